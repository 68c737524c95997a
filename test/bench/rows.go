package main

import (
	"embed"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"gocc/internal/testenv"
)

//go:embed inputs
var inputs embed.FS

// A row is one job, as gocc and as a peer are asked to do it.
type row struct {
	name     string
	goccArgs []string
	peer     string
	peerArgs []string
	needs    []string // besides the peer
}

func rows() []row {
	device := []string{"-x", "cuda", "--cuda-device-only", "--offload-arch=sm_80", "-w"}
	toIR := []string{"-nogpulib", "-S", "-emit-llvm"}
	withToolkit := func(name string, needs []string, args ...string) row {
		args = slices.Concat(device, args)
		return row{name, args, "clang", slices.Concat(args, testenv.ClangToolkitFlags()), append(needs, "cuda-headers")}
	}
	all := []row{withToolkit("small-ir", nil, append(toIR, "small.cu")...)}
	for _, kernel := range []string{"m00000_a0-pure", "m01400_a3-optimized"} {
		source := []string{"@hashcat.rsp", filepath.Join(testenv.Find("hashcat"), kernel+".cl")}
		compile := withToolkit("hashcat-ir-"+kernel[:6], []string{"hashcat"}, slices.Concat(toIR, source)...)
		compile.goccArgs, compile.peerArgs = append(compile.goccArgs, "-default-device"), append(compile.peerArgs, "-include", "default-device.h")
		all = append(all, compile,
			// Without the toolkit's headers, both preprocess the same text.
			withToolkit("hashcat-E-"+kernel[:6], []string{"hashcat"}, append([]string{"-nogpulib", "-nogpuinc", "-D__CUDACC__", "-E"}, source...)...))
	}
	for _, count := range templateCounts() {
		name := fmt.Sprint("templates-", count)
		all = append(all, withToolkit(name, nil, append(toIR, "-nogpuinc", name+".cu")...))
	}
	return append(all,
		withToolkit("iostream", []string{"libstdc++"}, append(toIR, "iostream.cu")...),
		row{"small-ptx", append(device, "-O3", "-S", "small.cu"), "nvcc", []string{"-arch=sm_80", "-O3", "-ptx", "small.cu"}, []string{"llc"}})
}

func templateCounts() []int { return []int{1000, 10000} }

// writeInputs writes them to a new folder in the working directory, and enters it.
func writeInputs() error {
	if err := os.CopyFS(".", inputs); err != nil {
		return err
	}
	if err := os.Chdir("inputs"); err != nil {
		return err
	}
	for _, count := range templateCounts() {
		var text strings.Builder
		text.WriteString("#include \"templates.cu\"\n__attribute__((global)) void steps(int *x) {\n")
		for n := range count {
			fmt.Fprintf(&text, "  *x = step<%d>(*x);\n", n)
		}
		if err := os.WriteFile(fmt.Sprint("templates-", count, ".cu"), []byte(text.String()+"}\n"), 0o666); err != nil {
			return err
		}
	}
	return nil
}
