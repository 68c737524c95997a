package test

import (
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"gocc/internal/testenv"
)

type gpu struct {
	chip, language, triple, chipFlag string
	// clangFeatures make up for the toolkit that Clang would ask for its PTX version.
	clangFeatures []string
}

func nvidia() gpu {
	return gpu{"sm_80", "cuda", "nvptx64-nvidia-cuda", "-march=", []string{"--cuda-feature=+ptx80"}}
}

func amd() gpu { return gpu{"gfx90a", "hip", "amdgcn-amd-amdhsa", "-mcpu=", nil} }

func isC(path string) bool { return filepath.Ext(path) == ".c" }

func (g gpu) offloadFlags(path string) []string {
	standard := "-std=c++17"
	if isC(path) {
		standard = "-std=gnu11"
	}
	return []string{"-x", g.language, standard, "--offload-arch=" + g.chip, "--cuda-device-only", "-nogpuinc"}
}

// clangFlags differ for C, which Clang takes only for a bare GPU triple.
func (g gpu) clangFlags(path string) []string {
	if isC(path) {
		return append([]string{"-std=gnu11", "--target=" + g.triple, g.chipFlag + g.chip}, g.clangFeatures...)
	}
	return append(g.offloadFlags(path), g.clangFeatures...)
}

func caseFlags(path string) []string {
	return []string{"-nogpulib", "-O0", "-w", "-S", "-emit-llvm", "-include", "run/Inputs/prelude.h", path, "-o", "-"}
}

func output(t *testing.T, input, program string, args ...string) string {
	t.Helper()
	text, err := testenv.Run(input, program, args...)
	if err != nil {
		t.Fatal(err)
	}
	return text
}

// onCPU rewrites device IR so that the host's JIT takes it, with run/Inputs/host.c in the place of the GPU.
func onCPU(ir string) string {
	for _, rule := range [][2]string{
		{`\n(target (triple|datalayout)|@llvm\.(compiler\.)?used).*`, ""},
		{`(ptx|amdgpu)_kernel `, ""},
		{`addrspacecast `, "bitcast "},
		{`,? addrspace\(\d+\)`, ""},
		{` syncscope\("[^"]*"\)`, ""},
		{`"target-(cpu|features)"="[^"]*"`, `"retargeted"`},
		{` (immarg\b|nocallback\b|speculatable\b|memory\(none\))`, ""}, // untrue of the functions below
		{`@llvm\.(nvvm\.read\.ptx\.sreg\.tid|amdgcn\.workitem\.id)\.x\(`, "@gpu_thread("},
		{`@llvm\.(nvvm\.read\.ptx\.sreg\.ctaid|amdgcn\.workgroup\.id)\.x\(`, "@gpu_block("},
		{`@llvm\.nvvm\.([fd]2(i|ll))\.rz\(`, "@llvm.fptosi.sat.$1("}, // LLVM puts the suffix right
		{`@llvm\.nvvm\.([fd]2u(i|ll))\.rz\(`, "@llvm.fptoui.sat.$1("},
		{`@__nv_fmodf\(`, "@fmodf("},
		{`@llvm\.(nvvm\.barrier[\w.]*|amdgcn\.s\.barrier)\(`, "@gpu_barrier("},
	} {
		ir = regexp.MustCompile(rule[0]).ReplaceAllString(ir, rule[1])
	}
	return ir
}

func externalFunctions(ir string) (names []string) {
	for _, m := range regexp.MustCompile(`\ndefine (internal|private|linkonce)?[^@]*@([\w$.]+)`).FindAllStringSubmatch(ir, -1) {
		if m[1] == "" {
			names = append(names, m[2])
		}
	}
	return names
}

func compareWords(t *testing.T, got, want string) {
	t.Helper()
	const shown = 8
	only := func(text, other string) string {
		lines := slices.DeleteFunc(slices.Collect(strings.Lines(text)), func(line string) bool { return strings.Contains(other, line) })
		return strings.Join(lines[:min(shown, len(lines))], "")
	}
	if want == "" {
		t.Error("the case writes nothing")
	} else if got != want {
		t.Errorf("only gocc's kernel writes:\n%sonly Clang's writes:\n%s", only(got, want), only(want, got))
	}
}

// TestRun executes the kernel of each file in run/ as gocc and as Clang compile it, and compares what they write.
func TestRun(t *testing.T) {
	clang, llc, lli := testenv.Need(t, "clang"), testenv.Need(t, "llc"), testenv.Need(t, "lli")
	gocc, host := testenv.Gocc(t), filepath.Join(t.TempDir(), "host.o")
	output(t, "", clang, "-O1", "-fPIC", "-c", "run/Inputs/host.c", "-o", host)
	execute := func(t *testing.T, ir string) string {
		t.Helper()
		return output(t, onCPU(ir), lli, "-O0", "--extra-object="+host, "-")
	}
	eachCase(t, "run", func(t *testing.T, path string) {
		for _, g := range []gpu{nvidia(), amd()} {
			flags := slices.Concat(g.offloadFlags(path), caseFlags(path))
			t.Run(g.chip, func(t *testing.T) {
				want := output(t, "", clang, slices.Concat(g.clangFlags(path), caseFlags(path))...)
				got := output(t, "", gocc, flags...)
				output(t, got, llc, "-O0", "-mcpu="+g.chip, "-filetype=null")
				compareWords(t, execute(t, got), execute(t, want))
				defined := externalFunctions(got)
				for _, name := range externalFunctions(want) {
					if !slices.Contains(defined, name) {
						t.Errorf("only Clang defines %s", name)
					}
				}
			})
			t.Run(g.chip+"-llvm14", func(t *testing.T) {
				opt := testenv.Need(t, "opt-14")
				output(t, output(t, "", gocc, append(flags, "--llvm-version=14")...), opt, "-passes=verify", "-disable-output")
			})
		}
	})
}
