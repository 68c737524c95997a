package cpu

import (
	"fmt"
	"slices"
	"strings"

	"gocc/headers"
)

// export is a name by which the host's code knows a function of the runtime.
type export struct {
	name string
	f    *symbol
}

// cutVendor returns the name that the runtime gives a function which is the same under both vendors' names.
func cutVendor(name string) (neutral string, isAPI bool) {
	bare := strings.TrimPrefix(name, "__")
	for _, vendor := range []string{"cuda", "hip", "cu"} {
		if rest, found := strings.CutPrefix(bare, vendor); found && rest != "" && 'A' <= rest[0] && rest[0] <= 'Z' {
			if vendor == "cu" {
				return name, true
			}
			return name[:len(name)-len(bare)] + "gpu" + rest, true
		}
	}
	return "", false
}

// withoutStreamSuffix returns the plain name of a function's form for per-thread default streams.
func withoutStreamSuffix(name string) string {
	for _, suffix := range []string{"_ptds", "_ptsz", "_spt"} {
		name = strings.TrimSuffix(name, suffix)
	}
	return name
}

// perThreadForm returns the definition of a function such as cudaMemset_ptds: the plain one, during which stream 0
// means the calling thread's own.
func perThreadForm(e export, choose *symbol) string {
	const form = `define weak i32 @%s(%s) nounwind {
  %%cpu.before = call i32 %s(i32 1)
  %%cpu.error = call i32 %s(%[2]s)
  %%cpu.unused = call i32 %[3]s(i32 %%cpu.before)
  ret i32 %%cpu.error
}
`
	return fmt.Sprintf(form, e.name, strings.Join(e.f.params, ", "), choose.name, e.f.name)
}

// provider returns the runtime's function for a name that the host's code leaves undefined, or nil.
func (p *program) provider(name string) *symbol {
	names := []string{"host_" + name}
	name = withoutStreamSuffix(name)
	if neutral, isAPI := cutVendor(name); isAPI {
		names = []string{"host_" + name, name, neutral}
	}
	for _, name := range names {
		if f := p.symbols["@"+runtimePrefix+name]; f != nil {
			return f
		}
	}
	return nil
}

// exports returns what the host needs of the runtime, and refuses each function of the API that the runtime lacks.
func (p *program) exports(hosts [][]byte, undefined []string, functions []*symbol) (all []export) {
	wanted := slices.Clone(undefined)
	isDone := map[string]bool{}
	hasSmallFloats := undefined != nil || slices.ContainsFunc(functions, func(f *symbol) bool {
		for in := range f.instructions {
			if mentionsSmallFloats(in.operands) {
				return true
			}
		}
		return false
	})
	for _, host := range hosts {
		text := string(host)
		hasSmallFloats = hasSmallFloats || mentionsSmallFloats(text)
		for line := range strings.Lines(text) {
			if strings.HasPrefix(line, "declare ") {
				wanted = append(wanted, bareName(namesIn(line, "@")[0]))
			} else if strings.HasPrefix(line, "define ") {
				isDone[bareName(namesIn(line, "@")[0])] = true
			}
		}
	}
	for _, s := range p.order {
		if hasSmallFloats && s.unit == runtimeUnit && strings.HasPrefix(s.original, "host___") { // LLVM calls these to convert
			wanted = append(wanted, strings.TrimPrefix(s.original, "host_"))
		}
	}
	for _, name := range wanted {
		if isDone[name] {
			continue
		}
		isDone[name] = true
		if f := p.provider(name); f != nil {
			all = append(all, export{name, f})
		} else if _, isAPI := cutVendor(name); isAPI && (name[0] == '_' || headers.Find(withoutStreamSuffix(name)) != nil) {
			p.problems = append(p.problems, Problem{Text: fmt.Sprintf("the CPU runtime does not have '%s'", name), HostFunction: name})
		}
	}
	return all
}

func mentionsSmallFloats(text string) bool {
	return strings.Contains(text, "half") || strings.Contains(text, "bfloat")
}

// WithHostSites gives each missing function of the API the user's first line that leads to it. The hosts have line tables.
func WithHostSites(problems []Problem, hosts [][]byte) []Problem {
	problems = slices.Clone(problems)
	for _, host := range hosts {
		p := newProgram(Config{})
		p.units = []Unit{{}}
		p.read(string(host), 0)
		for i, problem := range problems {
			if f := p.deviceSymbol(0, problem.HostFunction); f != nil && problem.Site == "" {
				problems[i].Site = p.siteOfUse(f)
			}
		}
	}
	return problems
}

func (p *program) siteOfUse(function *symbol) string {
	for goals, i := []*symbol{function}, 0; i < len(goals); i++ {
		for _, f := range p.order {
			if slices.Contains(goals, f) || !slices.Contains(p.referencesOf(f), goals[i]) {
				continue
			}
			for in := range f.instructions {
				if in.site != "" && slices.Contains(namesIn(in.operands, "@"), goals[i].name) {
					return in.site
				}
			}
			goals = append(goals, f)
		}
	}
	return ""
}
