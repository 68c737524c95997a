package driver

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"math/rand/v2"
	"os"
	"os/signal"
	"path/filepath"
	"sync/atomic"
	"syscall"

	"gocc/internal/pp"
)

// countedFiles says once that many headers have been read.
type countedFiles struct {
	pp.Disk
	count   atomic.Int32
	isLarge func()
}

func (f *countedFiles) Read(path string) (string, error) {
	const many = 6
	text, err := f.Disk.Read(path)
	if err == nil && f.count.Add(1) == many && f.isLarge != nil {
		f.isLarge()
	}
	return text, err
}

// cause leaves out the operation and path that package os puts before an error.
func cause(err error) error { return cmp.Or(errors.Unwrap(err), err) }

// read returns an input, and the name by which messages call it.
func read(path string, stdin io.Reader) (name, text string, err error) {
	if path == "-" {
		bytes, err := io.ReadAll(io.LimitReader(stdin, pp.FileSizeLimit+1))
		return "<stdin>", string(bytes), err
	}
	text, err = pp.Disk{}.Read(path)
	return filepath.ToSlash(path), text, readFailure(path, err)
}

// readBinary returns an input that is no source, and so may be of any size.
func readBinary(path string) ([]byte, error) {
	data, err := os.ReadFile(path)
	return data, readFailure(path, err)
}

func readFailure(path string, err error) error {
	if errors.Is(err, fs.ErrNotExist) {
		return fmt.Errorf("no such file or directory: '%s'", path)
	} else if err != nil {
		return fmt.Errorf("cannot read '%s': %w", path, cause(err))
	}
	return nil
}

// write replaces a file in one step, so that a failure leaves the old one. A device or pipe is written as it is.
func write(path string, data []byte, stdout io.Writer) error {
	return writeWithMode(path, data, 0o666, stdout)
}

func writeWithMode(path string, data []byte, mode fs.FileMode, stdout io.Writer) (err error) {
	if path == "-" {
		signal.Ignore(syscall.SIGPIPE) // a closed pipe is then an error like any other
		_, err = stdout.Write(data)
	} else if info, missing := os.Stat(path); missing == nil && !info.Mode().IsRegular() {
		err = os.WriteFile(path, data, 0o666)
	} else {
		err = replace(path, data, mode)
	}
	if err != nil {
		return fmt.Errorf("unable to write output file '%s': %w", path, cause(err))
	}
	return nil
}

func replace(path string, data []byte, mode fs.FileMode) error {
	if real, err := filepath.EvalSymlinks(path); err == nil {
		path = real
	}
	// os.CreateTemp would ignore the umask.
	partial := filepath.Join(filepath.Dir(path), fmt.Sprintf(".gocc-%x.tmp", rand.Uint64()))
	err := os.WriteFile(partial, data, mode)
	if err == nil {
		err = os.Rename(partial, path)
	}
	if err != nil {
		_ = os.Remove(partial) // it may never have been made
	}
	return err
}
