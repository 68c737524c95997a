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

// provider returns the runtime's function for a name that the host's code leaves undefined, or nil.
func (p *program) provider(name string) *symbol {
	names := []string{"host_" + name}
	if neutral, isAPI := cutVendor(name); isAPI {
		names = []string{name, neutral}
	}
	for _, name := range names {
		if f := p.symbols["@"+runtimePrefix+name]; f != nil {
			return f
		}
	}
	return nil
}

// exports returns what the host needs of the runtime, and refuses each function of the API that the runtime lacks.
func (p *program) exports(hosts [][]byte, wholeAPI bool, functions []*symbol) (all []export) {
	var wanted []string
	isDone := map[string]bool{}
	hasSmallFloats := wholeAPI || slices.ContainsFunc(functions, func(f *symbol) bool {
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
		_, isAPI := cutVendor(s.original)
		switch before, after, isNeutral := strings.Cut(s.original, "gpu"); {
		case s.unit != runtimeUnit || !s.isDefined:
		case hasSmallFloats && strings.HasPrefix(s.original, "host___"): // LLVM calls these to convert
			wanted = append(wanted, strings.TrimPrefix(s.original, "host_"))
		case wholeAPI && isAPI:
			wanted = append(wanted, s.original)
		case wholeAPI && isNeutral && (before == "" || before == "__"):
			wanted = append(wanted, before+"cuda"+after, before+"hip"+after)
		}
	}
	for _, name := range wanted {
		if isDone[name] {
			continue
		}
		isDone[name] = true
		if f := p.provider(name); f != nil {
			all = append(all, export{name, f})
		} else if _, isAPI := cutVendor(name); isAPI && (name[0] == '_' || headers.Find(name) != nil) {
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
