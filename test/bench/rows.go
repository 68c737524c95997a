package main

import (
	"embed"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"gocc/internal/testenv"
)

//go:embed inputs
var inputs embed.FS

// A command is a program, by its name for testenv or by its path, and the arguments.
type command []string

// A row is one job, as gocc and as a peer are asked to do it.
type row struct {
	name, peer   string
	ours, theirs command
	needs        []string // by their names for testenv
	// prepare makes what the commands read, in the working directory.
	prepare func() error
	// calls, if set, takes the place of callCount in the commands. The row then gives the time of one call in a process
	// that has made its first.
	calls int
}

const callCount = "CALLS"

func (r row) peerIsCompiler() bool {
	return slices.Contains([]string{"clang", "nvcc", "NVRTC", "nvcc -c"}, r.peer)
}

func rows() []row {
	return slices.Concat(frontEndRows(), backEndRows(), libraryRows(), rtcRows(), scalingRows(), cpuRows())
}

func deviceFlags(more ...string) []string {
	return append([]string{"-x", "cuda", "--cuda-device-only", "--offload-arch=sm_80", "-w", "-o", "output"}, more...)
}

func irFlags(more ...string) []string {
	return append(deviceFlags("-nogpulib", "-S", "-emit-llvm"), more...)
}

// besideClang returns a row in which both compilers get the same arguments.
func besideClang(name string, args []string, needs ...string) row {
	return row{
		name: name, peer: "clang", needs: append(needs, "cuda-headers"),
		ours:   append(command{"gocc"}, args...),
		theirs: slices.Concat(command{"clang"}, args, testenv.ClangToolkitFlags()),
	}
}

func hashcatKernels() []string { return []string{"m00000_a0-pure", "m01400_a3-optimized"} }

func hashcatPath(kernel string) string { return filepath.Join(testenv.Find("hashcat"), kernel+".cl") }

func frontEndRows() []row {
	all := []row{besideClang("small-ir", irFlags("small.cu")), besideClang("half-ir", irFlags("half.cu"))}
	for _, kernel := range hashcatKernels() {
		compile := besideClang("hashcat-ir-"+kernel[:6], irFlags("@hashcat.rsp", hashcatPath(kernel)), "hashcat")
		compile.ours = append(compile.ours, "-default-device")
		compile.theirs = append(compile.theirs, "-include", "default-device.h")
		// Without the toolkit's headers, both preprocess the same text.
		preprocess := deviceFlags("-nogpulib", "-nogpuinc", "-D__CUDACC__", "-E", "@hashcat.rsp", hashcatPath(kernel))
		all = append(all, compile, besideClang("hashcat-E-"+kernel[:6], preprocess, "hashcat"))
	}
	source := testenv.Find("cycles")
	kernel := filepath.Join(source, "kernel/device/cuda/kernel.cu")
	cycles := besideClang("cycles-ir", irFlags("-I", source, kernel), "cycles")
	cycles.theirs = append(cycles.theirs, "-include", "own-intrinsics.h")
	return append(all, cycles, besideClang("iostream-ir", irFlags("iostream.cu"), "libstdc++"))
}

func backEndRows() []row {
	toPTX := func(args ...string) command { return slices.Concat(command{"gocc"}, deviceFlags("-O3", "-S"), args) }
	besideNVRTC := func(name string, ours command, source string, options ...string) row {
		return row{
			name: name, peer: "NVRTC", needs: []string{"cuda-headers"}, prepare: buildNVRTC,
			ours:   ours,
			theirs: append(command{"./nvrtc", "1", source, "output", "-arch=compute_80", "-w"}, options...),
		}
	}
	all := []row{
		{
			name: "small-ptx-nvcc", peer: "nvcc",
			ours:   toPTX("small.cu"),
			theirs: command{"nvcc", "-arch=sm_80", "-O3", "-ptx", "small.cu", "-o", "output"},
		},
		besideNVRTC("small-ptx-nvrtc", toPTX("small.cu"), "small.cu"),
	}
	// NVRTC reads no response file.
	defines, _ := inputs.ReadFile("inputs/hashcat.rsp") // it is embedded
	options := strings.Fields(strings.ReplaceAll(string(defines), `"`, ""))
	options = append(options, "-default-device", "-I"+testenv.Find("hashcat"))
	for _, kernel := range hashcatKernels() {
		path := hashcatPath(kernel)
		ours := toPTX("@hashcat.rsp", "-default-device", path)
		all = append(all, besideNVRTC("hashcat-ptx-"+kernel[:6], ours, path, options...))
	}
	return all
}

func buildNVRTC() error { return linkWithNVRTC(testenv.CUDAPath(), "nvrtc") }

// linkWithNVRTC builds nvrtc.c with the library of a toolkit.
func linkWithNVRTC(toolkit, program string) error {
	libraries := filepath.Join(toolkit, "lib64")
	_, err := testenv.Run("", "cc", "nvrtc.c", "-I", testenv.Find("cuda-headers"),
		"-L", libraries, "-Wl,-rpath,"+libraries, "-lnvrtc", "-o", program)
	return err
}

// enterInputs writes them to a new folder in dir, and makes that the working directory.
func enterInputs(dir string) error {
	if err := os.CopyFS(dir, inputs); err != nil {
		return err
	}
	return os.Chdir(filepath.Join(dir, "inputs"))
}
