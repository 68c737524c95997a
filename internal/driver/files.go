package driver

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"math/rand/v2"
	"os"
	"path/filepath"
	"unsafe"
)

// diskFiles reads headers from the file system.
type diskFiles struct{}

func (diskFiles) Read(path string) (string, error) {
	text, err := os.ReadFile(path)
	return unsafe.String(unsafe.SliceData(text), len(text)), err // nothing else holds the bytes
}

func (diskFiles) Same(a, b string) bool {
	first, errA := os.Stat(a)
	second, errB := os.Stat(b)
	return errA == nil && errB == nil && os.SameFile(first, second)
}

// cause leaves out the operation and path that package os puts before an error.
func cause(err error) error { return cmp.Or(errors.Unwrap(err), err) }

// read returns an input, and the name by which messages call it.
func read(path string, stdin io.Reader) (name, text string, err error) {
	if path == "-" {
		bytes, err := io.ReadAll(stdin)
		return "<stdin>", string(bytes), err
	}
	if text, err = (diskFiles{}).Read(path); errors.Is(err, fs.ErrNotExist) {
		err = fmt.Errorf("no such file or directory: '%s'", path)
	} else if err != nil {
		err = fmt.Errorf("cannot read '%s': %w", path, cause(err))
	}
	return filepath.ToSlash(path), text, err
}

// write replaces a file in one step, so that a failure leaves the old one. A device or pipe is written as it is.
func write(path string, data []byte, stdout io.Writer) error {
	return writeWithMode(path, data, 0o666, stdout)
}

func writeWithMode(path string, data []byte, mode fs.FileMode, stdout io.Writer) (err error) {
	if path == "-" {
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
