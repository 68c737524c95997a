package toolchain

import (
	"cmp"
	"context"
	"io/fs"
	"path"
	"path/filepath"
	"strings"
)

// HostCompiler is what a program may know of the compiler that nvcc would give the host's side to.
type HostCompiler struct {
	IsClang             bool
	Major, Minor, Patch string   // of GCC
	Headers             []string // its folders of the C++ and C libraries; nil for the system's usual ones
}

// UsualHostCompiler returns the GCC whose C++ library a system has. It starts no program.
func UsualHostCompiler(root fs.FS) HostCompiler {
	const withoutLibrary = "12"
	version := withoutLibrary
	if folders := libstdcxx(root); folders != nil {
		version = strings.TrimPrefix(path.Base(folders[0]), "g++-v")
	}
	// Most systems name the folder for the major release alone, whose first edition is N.1.0.
	major, rest, _ := strings.Cut(version, ".")
	minor, patch, _ := strings.Cut(rest, ".")
	return HostCompiler{Major: major, Minor: cmp.Or(minor, "1"), Patch: cmp.Or(patch, "0")}
}

// AskHostCompiler describes the one that -ccbin names.
func AskHostCompiler(ctx context.Context, named string) (HostCompiler, error) {
	program, err := LinkerDriver(named, true)
	if err != nil {
		return HostCompiler{}, err
	}
	c := command{doing: "telling its version", path: program, args: []string{"-E", "-dM", "-v", "-x", "c++", "-"}}
	p := newProcess(ctx, c)
	p.Env = append(p.Env, "LC_ALL=C", "CPATH=", "CPLUS_INCLUDE_PATH=")
	definitions, err := p.Output()
	if err != nil {
		return HostCompiler{}, failure(ctx, c, err, p.said.String())
	}
	valueOf := func(macro string) string {
		_, rest, _ := strings.Cut(string(definitions), "#define "+macro+" ")
		value, _, _ := strings.Cut(rest, "\n")
		return value
	}
	return HostCompiler{
		IsClang: valueOf("__clang__") != "",
		Major:   valueOf("__GNUC__"),
		Minor:   valueOf("__GNUC_MINOR__"),
		Patch:   valueOf("__GNUC_PATCHLEVEL__"),
		Headers: libraryFoldersIn(p.said.String()),
	}, nil
}

// libraryFoldersIn reads the search path from what -v prints. It leaves out the compiler's own headers, such as
// stddef.h and the intrinsics, for which gocc has its own.
func libraryFoldersIn(log string) (folders []string) {
	_, list, _ := strings.Cut(log, "#include <...> search starts here:\n")
	list, _, _ = strings.Cut(list, "End of search list.")
	for line := range strings.Lines(list) {
		folder := filepath.Clean(strings.TrimSpace(line))
		isCompilers := isPresent(filepath.Join(folder, "xmmintrin.h")) || filepath.Base(folder) == "include-fixed"
		if !isCompilers {
			folders = append(folders, folder)
		}
	}
	return folders
}
