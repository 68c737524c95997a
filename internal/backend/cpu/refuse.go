package cpu

import (
	"fmt"
	"slices"

	"gocc/internal/core/ir"
	"gocc/internal/core/source"
)

// A refusal becomes a Problem once the passes have ended. One that lies in a header is then traced to the user's line.
type refusal struct {
	Problem
	// in and pos say where the instruction stood, if one is to blame.
	in  *function
	pos source.Pos
	// unsupported, if set, is what the instruction is, in the place of a Text.
	unsupported string
}

// refuse notes a problem of the program as a whole.
func (p *program) refuse(format string, args ...any) {
	p.refusals = append(p.refusals, refusal{Problem: Problem{Text: fmt.Sprintf(format, args...)}})
}

// refuseUndefined notes that an instruction names a symbol that no unit defines.
func (f *function) refuseUndefined(v *ir.Value, s *ir.Symbol) {
	p := f.program
	text := fmt.Sprintf("device code uses '%s', which is not defined", p.sourceName(s))
	p.refusals = append(p.refusals, refusal{Problem: Problem{Text: text}, in: f, pos: v.Pos})
}

// cannotRun notes that the CPU has nothing for an instruction, and returns what takes its place in Func.Rewrite.
func (f *function) cannotRun(v *ir.Value, what string) *ir.Value {
	f.program.refusals = append(f.program.refusals, refusal{in: f, pos: v.Pos, unsupported: what})
	if v.Type == ir.Void {
		return nil
	}
	return ir.Poison(v.Type)
}

// mention is an instruction that names a symbol.
type mention struct {
	in  *ir.Func
	pos source.Pos
}

// mentions holds for each symbol the first instruction of each other function that names it.
type mentions map[*ir.Symbol][]mention

func (m mentions) add(f *ir.Func) {
	for v := range f.Values() {
		v.VisitSymbols(func(s *ir.Symbol) {
			known := m[s]
			isNew := len(known) == 0 || known[len(known)-1].in != f
			if isNew && s != &f.Symbol {
				m[s] = append(known, mention{f, v.Pos})
			}
		})
	}
}

// nearestUse searches backwards from a symbol, through the headers' functions, for a line of the user's.
// It also returns the symbol that this line names. Without such a line, the location is zero.
func (m mentions) nearestUse(s *ir.Symbol) (source.Location, *ir.Symbol) {
	queue := []*ir.Symbol{s}
	for i := 0; i < len(queue); i++ {
		for _, use := range m[queue[i]] {
			if isUsersCode(use.in) && use.pos != 0 {
				return use.in.Module.Positions.Locate(use.pos), queue[i]
			}
			if !slices.Contains(queue, &use.in.Symbol) {
				queue = append(queue, &use.in.Symbol)
			}
		}
	}
	return source.Location{}, s
}

// problems returns the refusals, each once.
func (p *program) problems() []Problem {
	uses := mentions{}
	for _, f := range p.functions {
		uses.add(f.Func)
	}
	var problems []Problem
	for _, r := range p.refusals {
		problem := p.explain(r, uses)
		if !slices.Contains(problems, problem) {
			problems = append(problems, problem)
		}
	}
	return problems
}

func (p *program) explain(r refusal, uses mentions) Problem {
	problem := r.Problem
	if r.in == nil {
		return problem
	}
	called := &r.in.Symbol
	if r.in.isUsers && r.pos != 0 {
		problem.Site = p.module.Positions.Locate(r.pos)
	} else {
		problem.Site, called = uses.nearestUse(called)
	}
	switch {
	case r.unsupported == "":
		return problem
	case r.in.isUsers:
		problem.Text = r.unsupported + " cannot run on the CPU"
	default:
		// Within a header, it is the function that the user called that is named.
		problem.Text = fmt.Sprintf("'%s', which uses %s, cannot run on the CPU", p.sourceName(called), r.unsupported)
	}
	return problem
}

// WithHostSites gives each missing function of the API the user's first line that leads to it.
// The hosts have line tables.
func WithHostSites(problems []Problem, hosts []*ir.Module) []Problem {
	problems = slices.Clone(problems)
	for _, host := range hosts {
		uses := mentions{}
		for _, f := range host.Funcs {
			uses.add(f)
		}
		for i, problem := range problems {
			missing := host.Lookup(problem.HostFunction)
			if missing != nil && problem.Site.File == "" {
				problems[i].Site, _ = uses.nearestUse(missing)
			}
		}
	}
	return problems
}
