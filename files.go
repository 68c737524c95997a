package gocc

import (
	"errors"
	"io/fs"
	"path"
	"path/filepath"
	"strings"

	"gocc/internal/core/pp"
)

// files serves the preprocessor from a file system, which may be nil.
type files struct{ fs.FS }

// filesAndDisk reads absolute paths from this machine.
type filesAndDisk struct{ files }

func (f filesAndDisk) Read(name string) (string, error) {
	if filepath.IsAbs(name) {
		return pp.Disk{}.Read(name)
	}
	return f.files.Read(name)
}

func (f filesAndDisk) Same(a, b string) bool {
	if filepath.IsAbs(a) != filepath.IsAbs(b) {
		return false
	}
	return f.files.Same(a, b) || filepath.IsAbs(a) && pp.Disk{}.Same(a, b)
}

// inFS returns a path as package fs spells it. An absolute one starts at the root of the file system.
func inFS(name string) string { return strings.TrimPrefix(path.Clean(name), "/") }

func (files) Same(a, b string) bool { return inFS(a) == inFS(b) }

func (f files) Read(name string) (string, error) {
	name = inFS(name)
	if f.FS == nil || !fs.ValidPath(name) {
		return "", fs.ErrNotExist
	}
	text, err := f.readFile(name)
	// A folder with a header's name does not end the search.
	if err != nil && !errors.Is(err, fs.ErrNotExist) && f.isFolder(name) {
		return "", fs.ErrNotExist
	}
	return text, err
}

func (f files) readFile(name string) (string, error) {
	file, err := f.Open(name)
	if err != nil {
		return "", err
	}
	text, err := pp.ReadSource(file)
	return text, errors.Join(err, file.Close())
}

func (f files) isFolder(name string) bool {
	info, err := fs.Stat(f.FS, name)
	return err == nil && info.IsDir()
}
