package toolchain

import (
	"cmp"
	"context"
	"fmt"
	"os"
	"path/filepath"
	"strings"
)

// Link says how the host's objects become a program or a shared library.
type Link struct {
	// Inputs are in the order in which the linker reads them.
	Inputs []LinkInput
	IsCXX  bool   // the C++ library is needed
	Driver string // the system's compiler that runs the linker; empty for the usual one
}

// LinkInput is an object that was just compiled, or else a word for the command line: a file, a library or an option.
type LinkInput struct {
	Word   string // for an object, the name by which the linker's messages call it
	Object []byte
}

// AddWords adds files, libraries or options.
func (l *Link) AddWords(words ...string) {
	for _, word := range words {
		l.Inputs = append(l.Inputs, LinkInput{Word: word})
	}
}

// AddObject adds an object that is in no file yet.
func (l *Link) AddObject(name string, object []byte) {
	l.Inputs = append(l.Inputs, LinkInput{Word: name, Object: object})
}

// LinkerDriver returns the path of the system's compiler, which knows where the C library's start-up files are.
func LinkerDriver(named string, isCXX bool) (string, error) {
	usual, gnu, clang := "cc", "gcc", "clang"
	if isCXX {
		usual, gnu, clang = "c++", "g++", "clang++"
	}
	if named != "" {
		// As for nvcc, it may be the folder of GCC.
		// And where it names a compiler of C, that one's fellow for C++ links.
		if path := cmp.Or(executable(fellowOf(named, isCXX)), executable(named), inFolder(named, gnu)); path != "" {
			return path, nil
		}
		return "", fmt.Errorf("-ccbin names no program: '%s'", named)
	}
	for _, name := range []string{usual, gnu, clang} {
		if path := executable(name); path != "" {
			return path, nil
		}
	}
	return "", fmt.Errorf("cannot find '%s' on PATH, which links the program; "+
		"install it (on Debian: apt install %s), or name another with -ccbin", usual, gnu)
}

// fellowOf returns the name of the driver for C++ that goes with one such as gcc-12, if C++ is wanted.
func fellowOf(driver string, isCXX bool) string {
	folder, name := filepath.Split(driver)
	if !isCXX || strings.Contains(name, "++") {
		return driver
	}
	return folder + strings.NewReplacer("gcc", "g++", "clang", "clang++", "cc", "c++").Replace(name)
}

// Link returns the contents of the linked file. The linker runs in the current folder, where its words hold.
func (r *Runner) Link(ctx context.Context, l Link) ([]byte, error) {
	output, err := r.temporary(outputFile, nil)
	if err != nil {
		return nil, err
	}
	path, err := LinkerDriver(l.Driver, l.IsCXX)
	if err != nil {
		return nil, err
	}
	c := command{doing: "linking", path: path}
	if err := r.addInputs(&c, l.Inputs); err != nil {
		return nil, err
	}
	c.add("-o", output)
	if err := r.inPlace(ctx, c); err != nil || r.DryRun {
		return nil, err
	}
	return os.ReadFile(output)
}

// addInputs puts them on a linker's command line, with a temporary file for each that has none.
func (r *Runner) addInputs(c *command, inputs []LinkInput) error {
	for i, input := range inputs {
		if input.Object == nil {
			c.add(input.Word)
			continue
		}
		object, err := r.temporary(fmt.Sprintf("%d-%s", i, input.Word), input.Object)
		if err != nil {
			return err
		}
		c.add(object)
	}
	return nil
}
