package driver

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"sync"

	"gocc/internal/core/pp"
)

// diskFiles reads headers, and remembers their paths. It is safe for concurrent use.
type diskFiles struct {
	pp.Disk
	expectLargeJob func() // is called once many have been read; may be nil

	mutex sync.Mutex
	paths []string
}

func (f *diskFiles) Read(path string) (string, error) {
	const many = 6
	text, err := f.Disk.Read(path)
	if err != nil {
		return "", err
	}
	f.mutex.Lock()
	defer f.mutex.Unlock()
	f.paths = append(f.paths, path)
	if len(f.paths) == many && f.expectLargeJob != nil {
		f.expectLargeJob()
	}
	return text, nil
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
