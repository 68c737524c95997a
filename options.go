package gocc

import (
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"path"
	"strings"

	"gocc/internal/build/toolchain"
	"gocc/internal/core/pp"
	"gocc/internal/core/target"
	"gocc/internal/driver"
)

// Source is what is compiled.
type Source struct {
	// Name is the file's name in diagnostics, and its place in FS. If it ends in .cu the source is CUDA,
	// and if in .hip, HIP; otherwise the language is that of the GPU's vendor.
	Name string
	// Text is the source. If it is empty and FS is set, the file Name is read from FS.
	Text string
	// FS holds the files that #include can find beside the built-in headers. Its root is searched
	// after any folder named with -I. No other source is ever read.
	FS fs.FS
}

// Format is a kind of output.
type Format int

// The formats.
const (
	IR       Format = iota // LLVM IR as text
	Bitcode                // LLVM bitcode
	Assembly               // PTX, which NVIDIA's driver loads, or AMDGCN assembly
	Binary                 // a cubin, or an AMD code object
)

// Options say how a source is compiled.
type Options struct {
	// Arch is the GPU, such as sm_80, gfx90a or gfx90a:xnack+. It must be given.
	Arch   string
	Format Format
	// Instantiate names instances of kernel templates, such as "reduce<float, 256>".
	// Each is looked up as if at the end of the source.
	Instantiate []string
	// Flags are any of the command's that neither name a file to write nor choose the kind of output,
	// such as -O3, -DN=4, -Iinclude, -std=c++14, -ffast-math or -Wall.
	// Without -O, Assembly and Binary are optimized as by -O3, and IR and Bitcode are not.
	Flags []string
}

func newRequest(source Source, options Options) (r driver.Request, err error) {
	arch := target.ArchOfChip(options.Arch)
	if arch == 0 {
		return r, fmt.Errorf("the architecture must be a GPU such as sm_80 or gfx90a, not %q", options.Arch)
	}
	product, known := map[Format]toolchain.Product{
		IR: toolchain.IR, Bitcode: toolchain.Bitcode, Assembly: toolchain.Assembly, Binary: toolchain.Loadable,
	}[options.Format]
	if !known {
		return r, fmt.Errorf("unknown format %d", options.Format)
	}
	extension := path.Ext(source.Name)
	if extension != ".cu" && extension != ".hip" {
		extension = map[target.Arch]string{target.NVPTX: ".cu", target.AMDGCN: ".hip"}[arch]
	}
	r = driver.Request{
		Name: cmp.Or(source.Name, "source"+extension), Text: source.Text, Files: files{source.FS}, Product: product, Instantiate: options.Instantiate,
		Flags: append([]string{"-x" + extension[1:], "--offload-arch=" + options.Arch}, options.Flags...),
	}
	if source.Text == "" && source.FS != nil {
		if r.Text, err = r.Files.Read(source.Name); err != nil {
			return r, fmt.Errorf("cannot read %q: %w", source.Name, err)
		}
	}
	return r, nil
}

// files serves the preprocessor from a file system, which may be nil.
type files struct{ fs.FS }

func inFS(name string) string { return strings.TrimPrefix(path.Clean(name), "/") }

func (f files) Read(name string) (string, error) {
	if name = inFS(name); f.FS == nil || !fs.ValidPath(name) {
		return "", fs.ErrNotExist
	}
	var text string
	file, err := f.Open(name)
	if err == nil {
		text, err = pp.ReadSource(file)
		err = errors.Join(err, file.Close())
	}
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		// A folder with a header's name does not end the search.
		if info, unknown := fs.Stat(f.FS, name); unknown == nil && info.IsDir() {
			err = fs.ErrNotExist
		}
	}
	return text, err
}

func (files) Same(a, b string) bool { return inFS(a) == inFS(b) }
