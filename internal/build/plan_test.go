package build

import (
	"fmt"
	"io/fs"
	"slices"
	"strings"
	"testing"

	"gocc/internal/build/toolchain"
	"gocc/internal/core/pp"
)

// requestFor returns one for both sides of some empty sources. Planning it looks at nothing of this machine.
func requestFor(action Action, paths ...string) *Request {
	r := NewRequest()
	host := DefaultOptions()
	r.Host = &host
	r.Action = action
	r.Hermetic = true
	for _, path := range paths {
		r.Inputs = append(r.Inputs, Input{Path: path})
	}
	r.ReadInput = func(path string) (name, text string, err error) {
		if strings.HasPrefix(path, "absent") {
			return "", "", readFailure(path, fs.ErrNotExist)
		}
		return path, "", nil
	}
	return r
}

func gpus(chips ...string) (list []GPU) {
	for _, chip := range chips {
		list = append(list, MachineCodeFor(chip))
	}
	return list
}

func onlyFor(r *Request, chips ...string) {
	r.Sides = DeviceOnly
	r.GPUs = gpus(chips...)
}

// outline returns a plan's steps, each as side:product, and then where they go.
func outline(p *Plan) string {
	products := map[toolchain.Product]string{
		toolchain.IR: "ir", toolchain.Bitcode: "bitcode", toolchain.Assembly: "assembly",
		toolchain.Object: "object", toolchain.Loadable: "loadable",
	}
	var words []string
	for _, t := range p.Tasks {
		for _, step := range t.Steps {
			side := step.Chip
			if step == t.Host {
				side = "host"
			}
			words = append(words, side+":"+products[step.Build.Product])
		}
		for _, out := range t.Outputs {
			words = append(words, fmt.Sprintf("%d>%s", len(out.Steps), out.Path))
		}
	}
	if p.Program != "" {
		words = append(words, "link>"+p.Program)
	}
	return strings.Join(words, " ")
}

func TestStepsAndOutputs(t *testing.T) {
	for _, c := range []struct {
		name   string
		action Action
		inputs string
		change func(r *Request)
		want   string
	}{
		{"a program", Link, "a.cu b.c", nil, "sm_52:loadable host:object host:object link>a.out"},
		{"an object embeds its GPUs", EmitObject, "dir/a.hip", func(r *Request) { r.GPUs = gpus("gfx90a", "gfx1100") },
			"gfx90a:loadable gfx1100:loadable host:object 1>a.o"},
		{"the host's IR embeds machine code", EmitAssembly, "a.cu", func(r *Request) { r.EmitLLVM = true },
			"sm_52:loadable host:ir 1>a.ll"},
		{"the host alone", EmitObject, "a.cu", func(r *Request) { r.Sides = HostOnly }, "host:object 1>a.o"},
		{"Clang's names", EmitAssembly, "a.cu", func(r *Request) { onlyFor(r, "sm_80") },
			"sm_80:assembly 1>a-cuda-nvptx64-nvidia-cuda-sm_80.s"},
		{"nvcc's names", EmitAssembly, "a.cu", func(r *Request) {
			onlyFor(r, "sm_80")
			r.DeviceFile = PTX
			r.OutputFolder = "out"
		}, "sm_80:assembly 1>out/a.ptx"},
		{"a GPU counts once", EmitObject, "a.hip", func(r *Request) { onlyFor(r, "gfx90a", "gfx942", "gfx90a") },
			"gfx90a:loadable gfx942:loadable 2>a.hip-hip-amdgcn-amd-amdhsa.hipfb"},
		{"a fat binary takes PTX", EmitObject, "a.cu", func(r *Request) {
			onlyFor(r, "sm_80")
			r.GPUs = append(r.GPUs, GPU{Chip: "sm_80"}, GPU{Chip: "sm_90"}) // the first comes with the cubin
			r.DeviceFile = FatBinary
		}, "sm_80:loadable sm_90:assembly 2>a.fatbin"},
		{"relocatable code", EmitObject, "a.cu", func(r *Request) {
			onlyFor(r, "gfx90a")
			r.Job.Codegen.Relocatable = true
			r.Output = "k"
		}, "gfx90a:bitcode 1>k"},
		{"preprocessed text", Preprocess, "a.cu", func(r *Request) { onlyFor(r, "sm_80", "gfx90a") },
			"sm_80:ir gfx90a:ir 2>-"},
		{"a dump shows each side", DumpTree, "a.cu", nil, "sm_52:ir host:ir 2>-"},
		{"a check writes nothing", CheckSyntax, "a.cu", nil, "sm_52:ir host:ir"},
	} {
		t.Run(c.name, func(t *testing.T) {
			r := requestFor(c.action, strings.Fields(c.inputs)...)
			if c.change != nil {
				c.change(r)
			}
			plan, err := NewPlan(r)
			if err != nil {
				t.Fatal(err)
			}
			if got := outline(plan); got != c.want {
				t.Errorf("got  %s\nwant %s", got, c.want)
			}
		})
	}
}

func TestMistakesAreFoundBeforeAnyWork(t *testing.T) {
	for _, c := range []struct {
		inputs string
		change func(r *Request)
		want   string
	}{
		{"", nil, "no input files"},
		{"absent.cu a.txt", nil, "no such file or directory: 'absent.cu'\ncannot tell the language of 'a.txt'"},
		{"a.cu dir/a.cu", nil, "two outputs would be called 'a.o'"},
		{"a.cu b.cu", func(r *Request) { r.Output = "x.o" }, "cannot specify -o"},
		{"a.cu", func(r *Request) { r.GPUs = gpus("gfx90a") }, "the runtime of CUDA cannot drive gfx90a"},
		{"a.hip", func(r *Request) { r.GPUs = gpus("gfx90a", "gfx90a:xnack+") }, "invalid offload arch combination"},
		{"a.c", func(r *Request) { r.Standard = "c++17" }, "not allowed with 'C'"},
		{"a.c", func(r *Request) { r.Host.Chip = "pentium9" }, "'pentium9'"},
		{"a.cu", func(r *Request) { r.CPU.Checks = true }, "--check needs"},
	} {
		r := requestFor(EmitObject, strings.Fields(c.inputs)...)
		if c.change != nil {
			c.change(r)
		}
		if _, err := NewPlan(r); err == nil || !strings.Contains(err.Error(), c.want) {
			t.Errorf("got %v, want %q", err, c.want)
		}
	}
}

func TestLevelOfEmbeddedCode(t *testing.T) {
	for _, c := range []struct {
		level     string
		isForHost bool
		want      string
	}{{"", false, "3"}, {"1", false, "1"}, {"1", true, "3"}, {"0", true, "0"}} {
		r := requestFor(EmitObject, "a.cu")
		r.Job.Build.Level = c.level
		r.LevelIsForHost = c.isForHost
		plan, err := NewPlan(r)
		if err != nil {
			t.Fatal(err)
		}
		if got := plan.Tasks[0].Steps[0].Build.Level; got != c.want {
			t.Errorf("%+v: got level %q", c, got)
		}
	}
}

func TestSearchPathHasEachFolderOnce(t *testing.T) {
	t.Setenv("CPATH", "unwanted")
	r := requestFor(CheckSyntax, "a.c")
	r.Host.Sysroot = "/root"
	r.Host.Search = SearchPath{Quoted: []string{"a"}, Angled: []string{"s/", "a", "=/b", "a"}, System: []string{"s"}}
	plan, err := NewPlan(r)
	if err != nil {
		t.Fatal(err)
	}
	want := []pp.Dir{{Path: "a", QuoteOnly: true}, {Path: "a"}, {Path: "/root/b"}, {Path: "s", System: true}}
	if got := plan.Tasks[0].Host.Frontend.Search; !slices.Equal(got, want) {
		t.Errorf("got %+v, want %+v", got, want)
	}
}

func TestRuleNamesTheOutput(t *testing.T) {
	r := requestFor(EmitObject, "a.c")
	r.Output = "my dir/x.o"
	r.Dependencies.Wanted = true
	plan, err := NewPlan(r)
	if err != nil {
		t.Fatal(err)
	}
	rule := plan.Tasks[0].Rule
	if rule.Path != "my dir/x.d" || !slices.Equal(rule.Targets, []string{`my\ dir/x.o`}) {
		t.Errorf("got %+v", rule)
	}
}
