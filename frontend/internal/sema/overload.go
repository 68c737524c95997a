package sema

import (
	"cmp"
	"fmt"

	"gocc/internal/core/source"
	"gocc/internal/core/tree"
)

// callSite is what candidates are tried against.
type callSite struct {
	object  tree.Expr // nil if there is none
	args    []tree.Expr
	written []writtenArg // template arguments
	hasArgs bool
	pos     source.Pos
	holder  *tree.Class // whose members the candidates count as
	// standardOnly forbids user-defined conversions of the arguments. [over.best.ics]
	standardOnly bool
}

// candidate is a function, template or built-in operator that a call might mean.
type candidate struct {
	decl        tree.Decl
	fn          *tree.Func
	builtIn     []*tree.Type // the operands of a built-in operator
	conversions []conversion // of the object, if there is one, and of the arguments
	result      conversion   // of a conversion function's result
	ordering    orderingContext
	viable      bool
	onlySide    bool // keeps it from being viable
	side        preference
	failure     *substitutionFailure
}

// orderingContext says which types take part in the partial ordering of templates. [temp.deduct.partial]
type orderingContext struct {
	arguments int  // in a call, the parameters that have an argument do
	wholeType bool // where an address is taken or a declaration matched, the function's type does
}

type resolution struct {
	all       []*candidate
	best      *candidate
	ambiguous bool
}

func failure(format string, args ...any) *substitutionFailure {
	return &substitutionFailure{format: format, args: args}
}

// arityProblem checks the number of arguments against a function that may be a template's prototype.
func (c *Checker) arityProblem(f *tree.Func, given int) *substitutionFailure {
	params, defaults := f.Type.Params, c.function(f).defaults
	least, most := 0, len(params)
	for i, param := range params {
		if param.Kind == tree.Expansion {
			most = given
		} else if i >= len(defaults) || defaults[i].x == nil {
			least++
		}
	}
	switch {
	case given < least:
		return failure("requires %d arguments, but %d were provided", least, given)
	case given > most && !f.Type.Variadic:
		return failure("takes at most %d arguments, but %d were provided", most, given)
	}
	return nil
}

func (c *Checker) candidateFor(d tree.Decl, call *callSite) *candidate {
	cand := &candidate{decl: d, ordering: orderingContext{arguments: len(call.args)}}
	prototype := c.prototypeOf(d)
	c.countCandidate(call.pos)
	if cand.failure = c.arityProblem(prototype, len(call.args)); cand.failure != nil {
		return cand
	}
	// Most candidates fail, and need no memory for their conversions.
	var few [6]conversion
	conversions := few[:0]
	if call.object != nil {
		conv := conversion{ignored: true}
		if prototype.HasThis() && prototype.Kind != tree.Destructor {
			if conv = c.objectConversion(call.object, prototype.Type, cmp.Or(call.holder, prototype.Owner())); conv.rank == impossible {
				cand.failure = failure("it cannot be called on an object of type %s", call.object.Type())
				return cand
			}
		}
		conversions = append(conversions, conv)
	}
	if template, ok := d.(*tree.Template); ok {
		if cand.fn, cand.failure = c.deduceCall(template, call); cand.fn != nil {
			cand.failure = c.arityProblem(cand.fn, len(call.args))
		}
	} else if cand.fn = prototype; call.hasArgs {
		cand.failure = failure("it is not a template")
	}
	if cand.failure == nil {
		c.rankArguments(cand, call, conversions)
	}
	return cand
}

func (c *Checker) rankArguments(cand *candidate, call *callSite, conversions []conversion) {
	f := cand.fn
	params := f.Type.Params
	if info := c.function(f); f.Kind == tree.Constructor && len(call.args) == 1 && len(params) > 0 &&
		(f.Template != nil && params[0].Class == f.Owner() || f.Inherited != nil && params[0].IsReference() &&
			params[0].Elem.Class == f.Inherited.Owner()) || f.Deleted && info.isDefaulted() && info.special.isMove() {
		cand.failure = failure("it is not used to copy or move")
		return
	}
	for i, arg := range call.args {
		conv := conversion{rank: ellipsis}
		if i < len(params) {
			if conv = c.conversionTo(arg, params[i], call.standardOnly); conv.rank == impossible {
				cand.failure = failure("no known conversion from %s to %s for argument %d", arg.Type(), params[i], i+1)
				return
			}
		}
		conversions = append(conversions, conv)
	}
	cand.viable, cand.conversions = true, append([]conversion(nil), conversions...)
	c.rankSide(cand)
}

// best finds the candidate that is better than all others. [over.match.best]
func (c *Checker) best(all []*candidate) resolution {
	r := resolution{all: all}
	for _, cand := range all {
		if cand.viable && (r.best == nil || c.compareCandidates(cand, r.best) < 0) {
			r.best = cand
		}
	}
	for _, cand := range all {
		if cand.viable && cand != r.best && c.compareCandidates(r.best, cand) >= 0 {
			r.ambiguous = true
		}
	}
	return r
}

// compareCandidates is negative if a is better than b, and positive if b is better than a.
func (c *Checker) compareCandidates(a, b *candidate) int {
	order := 0
	for i := range min(len(a.conversions), len(b.conversions)) {
		switch step := c.compareConversions(&a.conversions[i], &b.conversions[i]); {
		case step*order < 0:
			return 0
		case step != 0:
			order = step
		}
	}
	if order != 0 {
		return order
	}
	if a.fn == nil || b.fn == nil {
		isPlain := func(cand *candidate) bool { return cand.fn != nil && cand.fn.Template == nil }
		return cmp.Or(prefer(isPlain(a), isPlain(b)), prefer(a.fn == nil, b.fn == nil))
	}
	if a.fn.Kind == tree.Conversion && b.fn.Kind == tree.Conversion {
		order = c.compareStandard(&a.result, &b.result)
	}
	if order = cmp.Or(order, prefer(a.fn.Template == nil, b.fn.Template == nil)); order == 0 && a.fn.Template != nil {
		order = c.compareTemplates(a.fn.Template, b.fn.Template, a.ordering, b.ordering)
	}
	isWritten := func(f *tree.Func) bool {
		return f.Inherited == nil && (f.Template == nil || c.template(f.Template).guideFor == nil)
	}
	return cmp.Or(order, prefer(isWritten(a.fn), isWritten(b.fn)), prefer(c.isPlainGuide(a.fn), c.isPlainGuide(b.fn)),
		cmp.Compare(b.side, a.side), prefer(!a.fn.IsBuiltIn(), !b.fn.IsBuiltIn()))
}

func (c *Checker) resolve(overloads []tree.Decl, call *callSite) resolution {
	all := make([]*candidate, len(overloads))
	for i, d := range overloads {
		all[i] = c.candidateFor(d, call)
	}
	c.keepSideDependentConstants(all, call.args)
	return c.choose(all)
}

// chosen returns the function of a resolution, or reports why there is none.
func (c *Checker) chosen(r resolution, pos source.Pos, kind string, name any) *tree.Func {
	if f := c.acrossSides(r, pos); f != nil {
		return f
	}
	switch {
	case r.best == nil:
		c.noteCandidates(c.errorf(pos, "no matching "+kind+" %s", name), r)
	case r.ambiguous:
		c.noteCandidates(c.errorf(pos, "ambiguous "+kind+" %s", name), r)
	default:
		return r.best.fn
	}
	return nil
}

func (c *Checker) noteCandidates(m message, r resolution) {
	const most = 10
	shown := 0
	for _, cand := range r.all {
		if m.d == nil || cand.decl == nil || r.best != nil && !cand.viable {
			continue
		}
		if shown++; shown > most {
			continue
		}
		f := cmp.Or(cand.fn, c.prototypeOf(cand.decl))
		text := fmt.Sprintf("candidate '%s'", c.printer.Declaration(f.Type, c.printer.Unqualified(f)))
		if why := cand.failure; why != nil {
			if reason := c.compose(0, 0, why.format, why.args); reason != nil {
				text += " not viable: " + reason.Message
			}
		}
		m.note(f.Pos, "%s", text)
	}
	if shown > most {
		m.note(m.d.Pos, "and %d more candidates", shown-most)
	}
}
