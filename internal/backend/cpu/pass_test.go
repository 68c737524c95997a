package cpu

import (
	"bytes"
	"flag"
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"gocc/internal/core/ir"
	"gocc/internal/core/target"
)

var update = flag.Bool("update", false, "rewrite what the files in testdata expect")

// A file in testdata is named after a pass, perhaps with a suffix after a dash. It has a comment, and then sections:
//
//	-- check --         the program is built with --check
//	-- unit --          device code in the IR's text form; so are "relocatable" and "module", which stands for PTX
//	-- host --          the host's code
//	-- want --          what show prints after the passes up to the named one
const wantHeading = "-- want --\n"

func TestPasses(t *testing.T) {
	paths, _ := filepath.Glob("testdata/*.txt")
	for _, path := range paths {
		name := strings.TrimSuffix(filepath.Base(path), ".txt")
		t.Run(name, func(t *testing.T) {
			text, err := os.ReadFile(path)
			if err != nil {
				t.Fatal(err)
			}
			input, want, _ := strings.Cut(string(text), wantHeading)
			pass, _, _ := strings.Cut(name, "-")
			got := show(runUpTo(t, readInput(t, input), pass), pass)
			if *update {
				if err := os.WriteFile(path, []byte(input+wantHeading+got), 0o644); err != nil {
					t.Fatal(err)
				}
			} else if got != want {
				t.Errorf("got:\n%s\nwant:\n%s", got, want)
			}
		})
	}
}

func readInput(t *testing.T, text string) Input {
	in := Input{Config: Config{GPU: GPU{Chip: "sm_80", SM: 80, WarpSize: 32}}}
	heading := regexp.MustCompile(`(?m)^-- (\w+) --\n`)
	bodies := heading.Split(text, -1)[1:]
	for i, match := range heading.FindAllStringSubmatch(text, -1) {
		kind := match[1]
		if kind == "check" {
			in.Check = true
			continue
		}
		m, err := ir.Parse(bodies[i])
		if err != nil {
			t.Fatalf("section %d: %v", i+1, err)
		}
		if kind == "host" {
			in.Hosts = append(in.Hosts, m)
			continue
		}
		if m.Target.Arch == target.AMDGCN {
			in.GPU = GPUOf(m.Target)
		}
		unit := Unit{Key: int64(i), Relocatable: kind == "relocatable", Module: m, Kernels: kernelsOf(m)}
		if kind == "module" {
			unit.Key = ModuleKey(i)
			unit.Relocatable = true
		}
		in.Units = append(in.Units, unit)
	}
	in.Runtime = compiledRuntime(t, in.Config)
	return in
}

func kernelsOf(m *ir.Module) (kernels []Kernel) {
	for _, f := range m.Funcs {
		if !f.Flags.Has(ir.Kernel) || !f.HasBody() {
			continue
		}
		k := Kernel{Name: f.Name, Symbol: f.Name}
		for _, param := range f.Sig.Params {
			t := param.Type
			if isInMemory(param) {
				t = param.Pointee
			}
			k.Params = append(k.Params, Param{m.SizeOf(t), m.AlignOf(t)})
		}
		kernels = append(kernels, k)
	}
	return kernels
}

// runUpTo verifies the IR after every pass.
func runUpTo(t *testing.T, in Input, last string) *program {
	t.Helper()
	p := newProgram(in)
	for _, pass := range passes() {
		pass.run(p)
		if err := p.verify(); err != nil {
			t.Fatalf("after %s: %v", pass.name, err)
		}
		if pass.name == last {
			return p
		}
		if pass.isLastToRefuse && p.refusals != nil {
			t.Fatal(p.problems())
		}
	}
	t.Fatalf("there is no pass %s", last)
	return nil
}

// modules returns those on which the last pass worked.
func (p *program) modules() (modules []*ir.Module) {
	switch {
	case p.output.Hot != nil:
		return []*ir.Module{p.output.Hot, p.output.Cold}
	case p.module != nil:
		return []*ir.Module{p.module}
	}
	for _, unit := range p.Units {
		modules = append(modules, unit.Module)
	}
	return modules
}

// isRuntimes reports whether a symbol is, or is a copy of, one that the runtime's source defines or declares.
func (p *program) isRuntimes(s *ir.Symbol) bool {
	original := p.Runtime.Lookup(s.Name)
	isDeclared := original != nil && !original.IsDefined() && !s.IsDefined()
	return p.module != nil && (strings.HasPrefix(s.Name, runtimePrefix) || isDeclared)
}

// verify leaves the runtime to the end, since that is most of the module. It also holds each call of the runtime
// against its callee, which the IR does not demand.
func (p *program) verify() error {
	for _, m := range p.modules() {
		for s := range m.Symbols() {
			if p.isRuntimes(s) && p.output.Hot == nil {
				continue
			}
			if err := ir.VerifySymbol(m, s); err != nil {
				return err
			}
			if s.Func == nil {
				continue
			}
			for v := range s.Func.Values() {
				callee := v.Callee()
				if callee != nil && p.isRuntimes(&callee.Symbol) && !callee.Sig.SameTypes(v.Aux.(*ir.Call).Sig) {
					return fmt.Errorf("%s calls %s by another signature", s.Name, callee.Name)
				}
			}
		}
	}
	return nil
}

// show returns what a pass has found if it only analyses, and otherwise the program's own symbols and its problems.
func show(p *program, pass string) string {
	var out bytes.Buffer
	switch pass {
	case "effects":
		for _, f := range p.functions {
			names := strings.Fields("waits needsPath needsSite observes stores acts signals heeds fences")
			names = slices.DeleteFunc(slices.Clone(names), func(name string) bool {
				return !f.effects.has(1 << slices.Index(names, name))
			})
			fmt.Fprintln(&out, f.Name, names)
		}
	case "spin":
		for _, f := range p.functions {
			fmt.Fprintf(&out, "%s waits:%t %+v\n", f.Name, f.effects.has(waits), *f.loops[0])
		}
	case "lockstep":
		for _, k := range p.kernels {
			fmt.Fprintln(&out, k.Name, showSteps(k.function.lockstep))
		}
	case "fuse":
		for _, f := range p.functions {
			fmt.Fprintln(&out, f.Name, f.isFused)
		}
	case "split":
		for _, m := range p.modules() {
			fmt.Fprintln(&out, "a half defines:")
			for s := range m.Symbols() {
				if s.IsDefined() && !strings.HasPrefix(s.Name, runtimePrefix) {
					fmt.Fprintf(&out, "  %s local:%t\n", s.Name, s.Linkage.IsLocal())
				}
			}
		}
	default:
		for _, m := range p.modules() {
			p.showSymbols(&out, m)
		}
	}
	for _, problem := range p.problems() {
		fmt.Fprintf(&out, "%s:%d: %s\n", problem.Site.File, problem.Site.Line, problem.Text)
	}
	return out.String()
}

func showSteps(l *lockstep) string {
	if l == nil {
		return "is not split"
	}
	text := "has steps:"
	for _, step := range l.Steps {
		text += " ."
		if step.Wait != nil {
			text += l.waits[step.Wait.Tag].name
		}
		if step.MayPause {
			text += "(pauses)"
		}
	}
	return text
}

func (p *program) showSymbols(out *bytes.Buffer, m *ir.Module) {
	own := ir.Module{Target: m.Target}
	for _, g := range m.Globals {
		if !p.isRuntimes(&g.Symbol) {
			own.Globals = append(own.Globals, g)
		}
	}
	_, globals, _ := bytes.Cut(ir.Print(&own), []byte("\n"))
	out.Write(globals)
	for _, f := range m.Funcs {
		if !p.isRuntimes(&f.Symbol) {
			// The calls of the runtime are easier to read without what its ABI says of each argument.
			for line := range strings.Lines(f.String()) {
				if strings.Contains(line, "@"+runtimePrefix) {
					line = strings.NewReplacer(" noundef", "", " zeroext", "").Replace(line)
				}
				out.WriteString(line)
			}
		}
	}
}

func TestPassesStandInTheirOrder(t *testing.T) {
	var done []string
	for _, pass := range passes() {
		for _, earlier := range pass.after {
			if !slices.Contains(done, earlier) {
				t.Errorf("%s must come after %s", pass.name, earlier)
			}
		}
		done = append(done, pass.name)
	}
}

func TestEveryPassHasItsFiles(t *testing.T) {
	for _, pass := range passes() {
		for _, path := range []string{pass.name + ".go", "testdata/" + pass.name + ".txt"} {
			if _, err := os.Stat(path); err != nil {
				t.Error(err)
			}
		}
	}
}
