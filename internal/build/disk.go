package build

import (
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"os/signal"
	"path/filepath"
	"sync"
	"syscall"

	"gocc/internal/core/pp"
)

// Disk is the file system as a command sees it. It remembers what is read, and holds back what is written until
// [Disk.Commit]: only then is it known whether every step has succeeded, and which files were inputs.
// It is safe for concurrent use.
type Disk struct {
	pp.Disk
	Stdin  io.Reader
	Stdout io.Writer
	// ExpectLargeJob, if set, is called when so much has been included that the build will take a while.
	ExpectLargeJob func()

	mutex     sync.Mutex
	headers   int      // how many have been read
	protected []string // the paths that no output may replace
	pending   []pendingFile
}

// Read returns a header.
func (d *Disk) Read(path string) (string, error) {
	const many = 6
	text, err := d.Disk.Read(path)
	if err != nil {
		return "", err
	}
	d.mutex.Lock()
	defer d.mutex.Unlock()
	d.protected = append(d.protected, path)
	d.headers++
	if d.headers == many && d.ExpectLargeJob != nil {
		d.ExpectLargeJob()
	}
	return text, nil
}

// ReadInput returns a source, and the name by which messages call it.
func (d *Disk) ReadInput(path string) (name, text string, err error) {
	d.Protect(path)
	if path == "-" {
		data, err := io.ReadAll(io.LimitReader(d.Stdin, pp.FileSizeLimit+1))
		return "<stdin>", string(data), err
	}
	text, err = d.Disk.Read(path)
	return filepath.ToSlash(path), text, readFailure(path, err)
}

// Protect names files that the command reads in some other way.
func (d *Disk) Protect(paths ...string) {
	d.mutex.Lock()
	defer d.mutex.Unlock()
	d.protected = append(d.protected, paths...)
}

// Write adds a file to those that the command will write. Standard output, which is "-", does not wait.
func (d *Disk) Write(path string, data []byte) error { return d.write(path, plainFile, data) }

func (d *Disk) write(path string, kind fileKind, data []byte) error {
	if path == "-" {
		signal.Ignore(syscall.SIGPIPE) // a closed pipe is then an error like any other
		_, err := d.Stdout.Write(data)
		return writeFailure(path, err)
	}
	d.mutex.Lock()
	defer d.mutex.Unlock()
	d.pending = append(d.pending, pendingFile{path: path, kind: kind, data: data})
	return nil
}

// readBinary returns an input that is no source, and so may be of any size.
func readBinary(path string) ([]byte, error) {
	data, err := os.ReadFile(path)
	return data, readFailure(path, err)
}

func readFailure(path string, err error) error {
	switch {
	case err == nil:
		return nil
	case errors.Is(err, fs.ErrNotExist):
		return fmt.Errorf("no such file or directory: '%s'", path)
	}
	return fmt.Errorf("cannot read '%s': %w", path, Cause(err))
}

func writeFailure(path string, err error) error {
	if err == nil {
		return nil
	}
	return fmt.Errorf("unable to write output file '%s': %w", path, Cause(err))
}

// Cause leaves out the operation and path that package os puts before an error.
func Cause(err error) error {
	if inner := errors.Unwrap(err); inner != nil {
		return inner
	}
	return err
}
