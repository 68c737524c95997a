package build

import (
	"errors"
	"fmt"
	"io/fs"
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"
	"sync"
)

// fileKind says how a file that a command writes is treated.
type fileKind uint8

const (
	plainFile        fileKind = iota
	programFile               // executable
	ruleFile                  // several inputs may add their make rules to one
	intermediateFile          // of -save-temps; kept after a failure, which it helps to explain
)

// pendingFile is a file that has not been written yet.
type pendingFile struct {
	path string
	kind fileKind
	data []byte
}

// Commit writes the command's files: all of them, or none. If the command has failed, only intermediate files count.
func (d *Disk) Commit(failed bool) error {
	files := d.pending
	if failed {
		files = slices.DeleteFunc(files, func(f pendingFile) bool { return f.kind != intermediateFile })
	}
	files, err := oneForEachPlace(files)
	if err != nil {
		return err
	}
	if err := d.checkNoneIsInput(files); err != nil {
		return err
	}
	return writeAll(files)
}

// oneForEachPlace joins the rules that go to one file, and refuses other outputs that would replace each other.
func oneForEachPlace(files []pendingFile) (distinct []pendingFile, err error) {
	if len(files) == 1 {
		return files, nil
	}
	taken := map[string]int{} // the index in distinct, by place
	for _, f := range files {
		if isSpecial(f.path) {
			distinct = append(distinct, f)
			continue
		}
		place := placeOf(f.path)
		i, isTaken := taken[place]
		switch {
		case !isTaken:
			taken[place] = len(distinct)
			distinct = append(distinct, f)
		case f.kind == ruleFile && distinct[i].kind == ruleFile:
			distinct[i].data = append(distinct[i].data, f.data...)
		case distinct[i].kind == intermediateFile:
			distinct[i] = f
		case f.kind != intermediateFile:
			return nil, fmt.Errorf("two outputs would be called '%s'", f.path)
		}
	}
	return distinct, nil
}

// placeOf returns a file's absolute path without symbolic links, as far as the file or its folder exists.
func placeOf(path string) string {
	folder, name := filepath.Split(path)
	if resolved, err := filepath.EvalSymlinks(path); err == nil {
		path = resolved
	} else if resolved, err := filepath.EvalSymlinks(folder + "."); err == nil {
		path = filepath.Join(resolved, name)
	}
	if absolute, err := filepath.Abs(path); err == nil {
		return absolute
	}
	return path
}

// isSpecial reports whether a path names something that is written to and not replaced, such as a device or a pipe.
func isSpecial(path string) bool {
	info, err := os.Stat(path)
	return err == nil && !info.Mode().IsRegular()
}

// checkNoneIsInput refuses to replace any file that the command has read, by whatever name.
func (d *Disk) checkNoneIsInput(files []pendingFile) error {
	inputs := sync.OnceValue(d.protectedFiles) // there may be hundreds, and a new file is none of them
	for _, f := range files {
		old, err := os.Stat(f.path)
		if err != nil || !old.Mode().IsRegular() {
			continue
		}
		if slices.ContainsFunc(inputs(), func(input fs.FileInfo) bool { return os.SameFile(input, old) }) {
			return fmt.Errorf("the output '%s' is also an input", f.path)
		}
	}
	return nil
}

func (d *Disk) protectedFiles() (files []fs.FileInfo) {
	for _, path := range d.protected {
		if info, err := d.stat(path); err == nil {
			files = append(files, info)
		}
	}
	return files
}

// stat also finds a file that the shell has made standard input.
func (d *Disk) stat(path string) (fs.FileInfo, error) {
	if stdin, isFile := d.Stdin.(*os.File); isFile && path == "-" {
		return stdin.Stat()
	}
	return os.Stat(path)
}

// draft is a whole file beside the one that it is to replace.
type draft struct {
	path, place string
	name        string // by which the command line knows the place
}

// writeAll replaces no file before all have been written beside their places, so a failure leaves the old ones.
func writeAll(files []pendingFile) error {
	var drafts []draft
	var special []pendingFile
	var errs []error
	for _, f := range files {
		if isSpecial(f.path) {
			special = append(special, f)
			continue
		}
		d, err := writeDraft(f)
		drafts = append(drafts, d)
		errs = append(errs, err)
	}
	if err := errors.Join(errs...); err != nil {
		undo(nil, drafts)
		return err
	}
	for _, f := range special {
		if err := os.WriteFile(f.path, f.data, 0o666); err != nil {
			undo(nil, drafts)
			return writeFailure(f.path, err)
		}
	}
	for i, d := range drafts {
		if err := os.Rename(d.path, d.place); err != nil {
			undo(drafts[:i], drafts[i:])
			return writeFailure(d.name, err)
		}
	}
	return nil
}

// undo removes the drafts that have taken their places, and those that still wait.
func undo(moved, waiting []draft) {
	// There is nothing more to do about a file that cannot be removed, or was never made.
	for _, d := range moved {
		_ = os.Remove(d.place)
	}
	for _, d := range waiting {
		_ = os.Remove(d.path)
	}
}

func writeDraft(f pendingFile) (draft, error) {
	d := draft{place: placeOf(f.path), name: f.path}
	// os.CreateTemp would ignore the umask.
	d.path = filepath.Join(filepath.Dir(d.place), fmt.Sprintf(".gocc-%x.tmp", rand.Uint64()))
	mode := fs.FileMode(0o666)
	if f.kind == programFile {
		mode = 0o777
	}
	return d, writeFailure(f.path, os.WriteFile(d.path, f.data, mode))
}
