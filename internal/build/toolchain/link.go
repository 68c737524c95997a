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
	names, debian := []string{"cc", "gcc", "clang"}, "gcc"
	if isCXX {
		names, debian = []string{"c++", "g++", "clang++"}, "g++"
	}
	if named != "" {
		if path := cmp.Or(executable(named), inFolder(named, debian)); path != "" {
			return path, nil
		}
		return "", fmt.Errorf("-ccbin names no program: '%s'", named)
	}
	for _, name := range names {
		if path := executable(name); path != "" {
			return path, nil
		}
	}
	return "", fmt.Errorf("cannot find '%s' on PATH, which links the program; install it (on Debian: apt install %s), or name another with -ccbin", names[0], debian)
}

// Link returns the contents of the linked file.
func (r *Runner) Link(ctx context.Context, l Link) ([]byte, error) {
	s := step{doing: "linking"}
	output, err := r.temporary(finalFile, nil)
	if err != nil {
		return nil, err
	}
	if s.path, err = LinkerDriver(l.Driver, l.IsCXX); err != nil {
		return nil, err
	}
	for i, input := range l.Inputs {
		word := input.Word
		if input.Object != nil {
			if word, err = r.temporary(fmt.Sprintf("%d-%s", i, word), input.Object); err != nil {
				return nil, err
			}
		}
		s.args = append(s.args, word)
	}
	s.args = append(s.args, "-o", output)
	if r.announce(s); r.DryRun {
		return nil, nil
	}
	cmd, said := command(ctx, s)
	cmd.Stdout = said
	err = cmd.Run()
	text := strings.ReplaceAll(said.String(), r.scratch+string(filepath.Separator), "")
	if err != nil {
		return nil, failure(ctx, s, err, text)
	}
	r.Log.WriteString(text)
	return os.ReadFile(output)
}

// CUDALibraries returns the folder of libcudart.
func (p *Paths) CUDALibraries() (string, error) {
	roots, where := p.cudaRoots()
	if path := firstFile(roots, []string{"lib64", "lib", "targets/x86_64-linux/lib", "lib/" + multiarch}, "libcudart.so"); path != "" {
		return filepath.Dir(path), nil
	}
	return "", fmt.Errorf("cannot find libcudart %s; install the CUDA toolkit (from conda-forge: cuda-cudart-dev) "+
		"and name its folder with --cuda-path, or use 'gocc run', which needs no GPU", where)
}

// HIPLibraries returns the folder of libamdhip64. A named folder that has only the device libraries leaves it to the system.
func (p *Paths) HIPLibraries() (string, error) {
	roots := []string{"/opt/rocm", "/usr"}
	if root := cmp.Or(p.ROCmPath, os.Getenv("ROCM_PATH")); root != "" {
		roots = []string{root, "/usr"}
	}
	if path := firstFile(roots, []string{"lib", "lib64", "lib/" + multiarch}, "libamdhip64.so"); path != "" {
		return filepath.Dir(path), nil
	}
	return "", fmt.Errorf("cannot find libamdhip64 in '%s' or /usr; install HIP's runtime and name its folder with --rocm-path, "+
		"or use 'gocc run', which needs no GPU", roots[0])
}
