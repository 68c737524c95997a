package gocc

import "io/fs"

// Source is what is compiled.
type Source struct {
	// Name is the file's name in diagnostics, and its place in FS. If it ends in .cu the source is CUDA,
	// and if in .hip, HIP; otherwise the language is that of the GPU's vendor.
	Name string
	// Text is the source. If it is empty and FS is set, the file Name is read from FS.
	Text string
	// FS holds the files that #include can find beside the built-in headers. Its root is searched
	// after any folder named with -I. No other source is read, unless [Options.ToolkitHeaders] is set.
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
	// ToolkitHeaders lets #include find what it finds for the command: the libraries of the installed CUDA toolkit or
	// ROCm, such as CUB and Thrust, and the system's C and C++ headers, on which those depend.
	// An absolute path, as after -I, then names a file of this machine rather than one of [Source.FS].
	ToolkitHeaders bool
}
