package driver

import (
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"strconv"
)

// diskFiles reads headers from the file system.
type diskFiles struct{}

func (diskFiles) Read(path string) (string, error) {
	text, err := os.ReadFile(path)
	return string(text), err
}

func (diskFiles) Same(a, b string) bool {
	first, errA := os.Stat(a)
	second, errB := os.Stat(b)
	return errA == nil && errB == nil && os.SameFile(first, second)
}

// read returns an input, and the name by which messages call it.
func read(path string, streams Streams) (name, text string, err error) {
	if path == "-" {
		bytes, err := io.ReadAll(streams.In)
		return "<stdin>", string(bytes), err
	}
	text, err = diskFiles{}.Read(path)
	return path, text, err
}

// write replaces a file in one step, so that a failure leaves the old one. A device or pipe is written as it is.
func write(path string, data []byte, streams Streams) error {
	if path == "-" {
		_, err := streams.Out.Write(data)
		return err
	}
	if info, err := os.Stat(path); err == nil && !info.Mode().IsRegular() {
		return os.WriteFile(path, data, 0o666)
	}
	if real, err := filepath.EvalSymlinks(path); err == nil {
		path = real
	}
	partial := path + ".tmp" + strconv.Itoa(os.Getpid())
	err := os.WriteFile(partial, data, 0o666)
	if err == nil {
		err = os.Rename(partial, path)
	}
	if err != nil {
		_ = os.Remove(partial) // it may never have been made
		return fmt.Errorf("cannot write '%s': %w", path, errors.Unwrap(err))
	}
	return nil
}
