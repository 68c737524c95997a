package test

// What several suites share: finding cases, compiling them for a GPU, and executing the result on the CPU.

import (
	"io/fs"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"gocc/internal/testenv"
	"gocc/test/internal/retarget"
)

var caseExtensions = []string{".cu", ".hip", ".c", ".cpp", ".test"}

// eachCase runs a parallel subtest for each source file under dir. Folders named Inputs hold no cases.
func eachCase(t *testing.T, dir string, test func(t *testing.T, path string)) {
	root, err := filepath.Abs(dir)
	if err != nil {
		t.Fatal(err)
	}
	var paths []string
	err = filepath.WalkDir(root, func(path string, entry fs.DirEntry, err error) error {
		if err != nil {
			return err
		}
		if entry.Name() == "Inputs" {
			return fs.SkipDir
		}
		if slices.Contains(caseExtensions, filepath.Ext(path)) {
			paths = append(paths, path)
		}
		return nil
	})
	if err != nil || len(paths) == 0 {
		t.Fatalf("%d cases in %s: %v", len(paths), dir, err)
	}
	for _, path := range paths {
		t.Run(strings.TrimPrefix(path, root+"/"), func(t *testing.T) {
			t.Parallel()
			test(t, path)
		})
	}
}

func isC(path string) bool { return filepath.Ext(path) == ".c" }

type gpu struct {
	chip, language, triple string
	chipFlag               string // names the chip beside a bare triple
	// clangFeatures make up for the toolkit that Clang would ask for its PTX version.
	clangFeatures []string
}

func nvidia() gpu {
	return gpu{"sm_80", "cuda", "nvptx64-nvidia-cuda", "-march=", []string{"--cuda-feature=+ptx80"}}
}

func amd() gpu { return gpu{"gfx90a", "hip", "amdgcn-amd-amdhsa", "-mcpu=", nil} }

// gpuFor returns the GPU of a file's own language.
func gpuFor(path string) gpu {
	if filepath.Ext(path) == ".hip" {
		return amd()
	}
	return nvidia()
}

// gpuInTurn shares the cases of a suite between the vendors, where trying each on both would take too long.
func gpuInTurn(index int) gpu {
	if index%2 == 1 {
		return amd()
	}
	return nvidia()
}

func isCXX20(path string) bool { return strings.HasPrefix(filepath.Base(path), "cxx20-") }

// offloadFlags compile a file's device side, without the GPU's headers.
func (g gpu) offloadFlags(path string) []string {
	standard := "-std=c++17"
	switch {
	case isC(path):
		standard = "-std=gnu11"
	case isCXX20(path):
		standard = "-std=c++20"
	}
	return []string{"-x", g.language, standard, "--offload-arch=" + g.chip, "--cuda-device-only", "-nogpuinc"}
}

// goccArgs have gocc print the unoptimized IR of a case of run/ or errors/.
func (g gpu) goccArgs(path string, more ...string) []string {
	return slices.Concat(g.offloadFlags(path), caseArgs(path), more)
}

// clangArgs do that for Clang, which takes C only for a bare GPU triple.
func (g gpu) clangArgs(path string) []string {
	flags := g.offloadFlags(path)
	if isC(path) {
		flags = []string{"-std=gnu11", "--target=" + g.triple, g.chipFlag + g.chip}
	}
	return slices.Concat(flags, g.clangFeatures, caseArgs(path))
}

func caseArgs(path string) []string {
	return []string{"-nogpulib", "-O0", "-w", "-S", "-emit-llvm", "-include", "run/Inputs/prelude.h", path, "-o", "-"}
}

var fileNameLine = regexp.MustCompile(`(?m)^(; ModuleID|source_filename).*`)

// withoutFileName drops the lines of IR that name its source.
func withoutFileName(ir string) string { return fileNameLine.ReplaceAllString(ir, "") }

// kernelRules put the functions of run/Inputs/host.c in the place of the GPU.
var kernelRules = []retarget.Rule{
	retarget.Replace(`(ptx|amdgpu)_kernel `, ""),
	retarget.Replace(` (nocallback\b|speculatable\b|memory\(none\))`, ""), // untrue of the functions below
	retarget.Replace(`@llvm\.(nvvm\.read\.ptx\.sreg\.tid|amdgcn\.workitem\.id)\.x\(`, "@gpu_thread("),
	retarget.Replace(`@llvm\.(nvvm\.read\.ptx\.sreg\.ctaid|amdgcn\.workgroup\.id)\.x\(`, "@gpu_block("),
	retarget.Replace(`@llvm\.nvvm\.([fd]2(i|ll))\.rz\(`, "@llvm.fptosi.sat.$1("), // LLVM puts the suffix right
	retarget.Replace(`@llvm\.nvvm\.([fd]2u(i|ll))\.rz\(`, "@llvm.fptoui.sat.$1("),
	retarget.Replace(`@llvm\.nvvm\.rcp\.approx\.ftz\.f\(`, "@gpu_reciprocal("),
	retarget.Replace(`@llvm\.(nvvm\.barrier[\w.]*|amdgcn\.s\.barrier)\(`, "@gpu_barrier("),
}

// onCPU rewrites device IR so that the host's JIT takes it.
func onCPU(ir string) string { return retarget.ToCPU(ir, kernelRules) }

// A jit launches the kernel named test under lli.
type jit struct {
	lli  string
	host string // the object file of run/Inputs/host.c
}

func newJIT(t *testing.T) jit {
	t.Helper()
	j := jit{lli: testenv.Need(t, "lli"), host: filepath.Join(t.TempDir(), "host.o")}
	testenv.Output(t, "", testenv.Need(t, "clang"), "-O1", "-fPIC", "-c", "run/Inputs/host.c", "-o", j.host)
	return j
}

// run takes IR that has been through onCPU, and returns a line for each word that the kernel writes.
func (j jit) run(t *testing.T, ir string) string {
	t.Helper()
	return testenv.Output(t, ir, j.lli, "-O0", "--extra-object="+j.host, "-")
}

// compareWords compares two results of jit.run.
func compareWords(t *testing.T, got, want string) {
	t.Helper()
	if want == "" {
		t.Error("the case writes nothing")
	} else if got != want {
		t.Errorf("only gocc's kernel writes:\n%sonly the reference writes:\n%s", onlyIn(got, want), onlyIn(want, got))
	}
}

// onlyIn returns the first few lines of text that other lacks.
func onlyIn(text, other string) string {
	const shown = 8
	var lines []string
	for line := range strings.Lines(text) {
		if len(lines) < shown && !strings.Contains(other, line) {
			lines = append(lines, line)
		}
	}
	return strings.Join(lines, "")
}

// firstDifference returns the length of the longest prefix that two lists share.
func firstDifference(a, b []string) int {
	i := 0
	for i < min(len(a), len(b)) && a[i] == b[i] {
		i++
	}
	return i
}
