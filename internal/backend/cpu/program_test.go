package cpu

import (
	"path/filepath"
	"strings"
	"testing"

	"gocc/codegen"
	"gocc/frontend"
	"gocc/internal/build/compile"
	"gocc/internal/build/toolchain"
	"gocc/internal/core/ir"
	"gocc/internal/core/lang"
	"gocc/internal/core/pp"
	"gocc/internal/core/target"
	"gocc/internal/testenv"
)

func compileToIR(t *testing.T, job compile.Job) *compile.Result {
	t.Helper()
	job.Goal = compile.Module
	job.Frontend.Files = pp.Disk{}
	job.Policy.NoWarnings = true
	result, err := job.Run(t.Context(), &toolchain.Runner{})
	if err != nil || result.Failed() {
		t.Fatal(err, result.Messages)
	}
	return result
}

// runtimes saves compiling one twice. No pass changes it.
var runtimes = map[Config]*ir.Module{}

func compiledRuntime(t *testing.T, c Config) *ir.Module {
	if runtimes[c] == nil {
		runtimes[c] = compileToIR(t, compile.Job{
			Name:     "<runtime>",
			Text:     RuntimeSource(c),
			Frontend: frontend.Config{Lang: lang.Defaults()},
			Codegen:  codegen.Config{Optimize: true, Aliasing: codegen.NoStrictAliasing},
			Build:    toolchain.Build{Target: target.NewHost(target.LLVM22, nil)},
		}).Module
	}
	return runtimes[c]
}

// launcher is a host side that reaches every kernel.
const launcher = `target x86 "x86-64" llvm 22 hosted
func @__cudaRegisterFunction()
func @cudaLaunchKernel()
`

// inputFor compiles the device side of one of test/programs.
func inputFor(t *testing.T, name, chip string, check bool) Input {
	gpu, err := target.New(target.ArchOfChip(chip), chip, target.LLVM22, nil)
	if err != nil {
		t.Fatal(err)
	}
	gpu.Hosted = true
	language := lang.Defaults()
	language.Offload = lang.CUDA
	path := filepath.Join("../../../test/programs", name+".cu")
	m := compileToIR(t, compile.Job{
		Name:     path,
		Text:     testenv.ReadFile(t, path),
		Frontend: frontend.Config{Lang: language, Prelude: true},
		Codegen:  codegen.Config{Optimize: true, LineTables: true, InSourceOrder: true, PackVariadics: true},
		Build:    toolchain.Build{Target: gpu, Closed: true},
	}).Module

	in := readInput(t, "-- host --\n"+launcher)
	in.Config = Config{GPU: GPUOf(gpu), Check: check}
	in.Units = []Unit{{GPU: in.GPU, Module: m, Kernels: kernelsOf(m)}}
	in.Runtime = compiledRuntime(t, in.Config)
	return in
}

// TestPrograms in package test runs these. Here the IR is verified after every pass.
func TestProgramsStayValid(t *testing.T) {
	for _, c := range []struct {
		name, chip string
		check      bool
	}{
		{"strides", "sm_80", false},
		{"strides", "gfx90a", false},
		{"waiting", "sm_80", true},
		{"warp-divergence", "gfx90a", false},
		{"groups", "sm_80", true},
		{"numbers", "sm_80", false},
		{"textures", "sm_80", false},
		{"tensor-cores", "sm_80", false},
		{"struct-arguments", "gfx90a", false},
	} {
		t.Run(c.name+"/"+c.chip, func(t *testing.T) { runUpTo(t, inputFor(t, c.name, c.chip, c.check), "split") })
	}
}

func TestHalvesDefineWhatTheOtherDeclares(t *testing.T) {
	out := runUpTo(t, inputFor(t, "tiled-matmul", "sm_80", false), "split").output
	for half, other := range map[*ir.Module]*ir.Module{out.Hot: out.Cold, out.Cold: out.Hot} {
		for s := range half.Symbols() {
			twin := other.Lookup(s.Name)
			isOurs := strings.HasPrefix(s.Name, runtimePrefix) || s.Name == "gocc_tables"
			switch {
			case isOurs && !s.IsDefined() && (twin == nil || !twin.IsDefined() || twin.Linkage != ir.External):
				t.Errorf("nothing defines %s", s.Name)
			case s.Global != nil && !s.Global.ReadOnly && s.IsDefined() && twin != nil && twin.IsDefined():
				t.Errorf("both halves have a copy of the variable %s", s.Name)
			case half == out.Cold && strings.HasPrefix(s.Name, "device"):
				t.Errorf("%s is not optimized", s.Name)
			}
		}
	}
}

func TestHostSitesLeadThroughHeaders(t *testing.T) {
	host, err := ir.Parse(`target x86 "x86-64" llvm 22 hosted
func @cudaIpcGetMemHandle()
func @wrapper() at "/usr/include/wrapper.h":1:1 {
entry:
  call @cudaIpcGetMemHandle() at 2:3
  return
}
func @main() at "a.cu":1:5 {
entry:
  call @wrapper() at 7:3
  return
}
`)
	if err != nil {
		t.Fatal(err)
	}
	got := WithHostSites([]Problem{{HostFunction: "cudaIpcGetMemHandle"}, {Text: "other"}}, []*ir.Module{host})
	if at := got[0].Site; at.File != "a.cu" || at.Line != 7 || got[1].Site.File != "" {
		t.Errorf("got %+v", got)
	}
}

// Only an intrinsic that is not pure, or a call, makes a program want the whole runtime.
func TestLeanRuntimeServesPureIntrinsics(t *testing.T) {
	for _, gpu := range []GPU{DefaultNVIDIA, DefaultAMD} {
		lean := compiledRuntime(t, Config{GPU: gpu, IsLean: true})
		for _, f := range compiledRuntime(t, Config{GPU: gpu}).Funcs {
			name, isEmulation := strings.CutPrefix(f.Name, "device_")
			if !isEmulation || lean.Lookup(f.Name) != nil {
				continue
			}
			intrinsic := ir.Value{Op: ir.OpIntrinsic, Aux: &ir.Intrinsic{Name: strings.ReplaceAll(name, "_", ".")}}
			if intrinsic.IsPure() || strings.HasPrefix(name, "cpu_") {
				t.Errorf("the lean runtime for %s lacks %s", gpu.Chip, f.Name)
			}
		}
	}
}
