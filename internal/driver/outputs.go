package driver

import (
	"errors"
	"fmt"
	"io"
	"io/fs"
	"math/rand/v2"
	"os"
	"os/signal"
	"path/filepath"
	"slices"
	"sync"
	"syscall"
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

// pendingFiles holds back all that a command writes until its end. Only then is it known whether every step has
// succeeded, and which files were inputs. It is safe for concurrent use.
type pendingFiles struct {
	mutex sync.Mutex
	files []pendingFile
}

// emit adds a file to those that the command will write. Standard output does not wait.
func (s *session) emit(path string, kind fileKind, data []byte) error {
	if path == "-" {
		return writeToStream(s.streams.Out, data)
	}
	s.pending.mutex.Lock()
	defer s.pending.mutex.Unlock()
	s.pending.files = append(s.pending.files, pendingFile{path, kind, data})
	return nil
}

func writeToStream(out io.Writer, data []byte) error {
	signal.Ignore(syscall.SIGPIPE) // a closed pipe is then an error like any other
	_, err := out.Write(data)
	return writeFailure("-", err)
}

func writeFailure(path string, err error) error {
	if err == nil {
		return nil
	}
	return fmt.Errorf("unable to write output file '%s': %w", path, cause(err))
}

// commit writes the command's files: all of them, or none.
func (s *session) commit() error {
	files := s.pending.files
	if s.failed {
		files = slices.DeleteFunc(files, func(f pendingFile) bool { return f.kind != intermediateFile })
	}
	files, err := oneForEachPlace(files)
	if err != nil {
		return err
	}
	if err := s.protectInputs(files); err != nil {
		return err
	}
	return writeAll(files)
}

// oneForEachPlace joins the rules that go to one file, and refuses other outputs that would replace each other.
func oneForEachPlace(files []pendingFile) (distinct []pendingFile, err error) {
	taken := map[string]int{}
	for _, f := range files {
		i, isTaken := 0, false
		if len(files) > 1 && !isSpecial(f.path) {
			place := placeOf(f.path)
			i, isTaken = taken[place]
			if !isTaken {
				taken[place] = len(distinct)
			}
		}
		switch {
		case !isTaken:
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
	if real, err := filepath.EvalSymlinks(path); err == nil {
		path = real
	} else if real, err := filepath.EvalSymlinks(folder + "."); err == nil {
		path = filepath.Join(real, name)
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

// protectInputs refuses to replace any file that the command has read, by whatever name.
func (s *session) protectInputs(files []pendingFile) error {
	inputs := sync.OnceValue(s.inputFiles)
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

// inputFiles returns the sources, headers, files of options and the linker's inputs.
func (s *session) inputFiles() (files []fs.FileInfo) {
	paths := slices.Concat([]string(s.responses), s.headers.paths, s.linkerScripts(), []string{s.imagePath})
	for _, linked := range s.linkedFiles() {
		paths = append(paths, linked.path)
	}
	for _, in := range s.inputs {
		paths = append(paths, in.path)
	}
	for _, path := range paths {
		stat := func() (fs.FileInfo, error) { return os.Stat(path) }
		if stdin, isFile := s.streams.In.(*os.File); isFile && path == "-" {
			stat = stdin.Stat
		}
		if info, err := stat(); err == nil {
			files = append(files, info)
		}
	}
	return files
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
	var err error
	for _, f := range files {
		if isSpecial(f.path) {
			special = append(special, f)
			continue
		}
		d, failure := writeDraft(f)
		drafts = append(drafts, d)
		err = errors.Join(err, failure)
	}
	for _, f := range special {
		if err == nil {
			err = writeFailure(f.path, os.WriteFile(f.path, f.data, 0o666))
		}
	}
	moved := 0
	for err == nil && moved < len(drafts) {
		d := drafts[moved]
		err = writeFailure(d.name, os.Rename(d.path, d.place))
		if err == nil {
			moved++
		}
	}
	if err == nil {
		return nil
	}
	// There is nothing more to do about a file that cannot be removed, or was never made.
	for _, d := range drafts[:moved] {
		_ = os.Remove(d.place)
	}
	for _, d := range drafts[moved:] {
		_ = os.Remove(d.path)
	}
	return err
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
