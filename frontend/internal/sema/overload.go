package sema

import (
	"cmp"
	"fmt"

	"gocc/internal/core/source"
	"gocc/internal/core/tree"
)

// Overload resolution has three steps: make a candidate of each function, keep those that are viable, and find the
// one that is better than all the others. [over.match] How the arguments rank is in rank.go, and what CUDA adds
// in side_choice.go.

// callSite is what candidates are tried against.
type callSite struct {
	object  tree.Expr // nil if there is none
	args    []tree.Expr
	written []writtenArg // template arguments
	hasArgs bool         // there is a list of them, if only <>
	pos     source.Pos
	holder  *tree.Class // whose members the candidates count as
	// standardOnly forbids user-defined conversions of the arguments. [over.best.ics]
	standardOnly bool
	// skipsExplicit says that only converting constructors and guides count, as in copy-initialization.
	skipsExplicit bool
}

// candidate is a function, template or built-in operator that a call might mean.
type candidate struct {
	decl        tree.Decl    // as lookup found it
	fn          *tree.Func   // decl, or its specialization; nil for a built-in operator, or if deduction failed
	builtIn     []*tree.Type // the operands of a built-in operator
	conversions []conversion // of the object, if there is one, and of the arguments
	result      conversion   // of a conversion function's result
	ordering    orderingContext
	viable      bool
	rewriting   rewriting
	onlySide    bool // its side is all that keeps it from being viable
	side        preference
	failure     *substitutionFailure // why it is not viable, unless that is a mismatch
	mismatch    argumentMismatch
}

// argumentMismatch is an argument that cannot be converted. Most candidates end so, and few are ever explained.
type argumentMismatch struct {
	from, to *tree.Type
	number   int // of the argument, counted from 1
}

// whyNotViable returns nil if no reason is known.
func (cand *candidate) whyNotViable() *substitutionFailure {
	if m := cand.mismatch; cand.failure == nil && m.number > 0 {
		return failure("no known conversion from %s to %s for argument %d", m.from, m.to, m.number)
	}
	return cand.failure
}

// resolution is the outcome of overload resolution. best is nil if no candidate is viable.
type resolution struct {
	all       []*candidate
	best      *candidate
	ambiguous bool
}

// winner returns the function that was chosen, or nil.
func (r resolution) winner() *tree.Func {
	if r.best == nil || r.ambiguous {
		return nil
	}
	return r.best.fn
}

func failure(format string, args ...any) *substitutionFailure {
	return &substitutionFailure{format: format, args: args}
}

// arityProblem checks the number of arguments against a function that may be a template's prototype.
func (c *Checker) arityProblem(f *tree.Func, given int) *substitutionFailure {
	params := f.Type.Params
	defaults := c.defaultsOf(f)
	least := 0
	most := len(params)
	for i, param := range params {
		if param.Kind == tree.Expansion {
			most = given // a pack takes any number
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

func (c *Checker) newCandidate() *candidate {
	last := len(c.spareCandidates) - 1
	if last < 0 {
		return new(candidate)
	}
	cand := c.spareCandidates[last]
	c.spareCandidates = c.spareCandidates[:last]
	return cand
}

// release has candidates that nothing refers to serve again. One operator on vectors tries a hundred.
func (c *Checker) release(all []*candidate) { c.spareCandidates = append(c.spareCandidates, all...) }

// candidateFor tries a function or template against a call. [over.match.viable]
func (c *Checker) candidateFor(d tree.Decl, call *callSite) *candidate {
	cand := c.newCandidate()
	*cand = candidate{decl: d, ordering: orderingContext{arguments: len(call.args)}}
	prototype := c.prototypeOf(d)
	c.countCandidate(call.pos)
	cand.failure = c.arityProblem(prototype, len(call.args))
	if cand.failure != nil {
		return cand
	}
	// Most candidates fail, and need no memory for their conversions.
	var few [6]conversion
	conversions := few[:0]
	if call.object != nil {
		conv := conversion{ignored: true}
		if prototype.HasThis() && prototype.Kind != tree.Destructor {
			class := call.holder
			if class == nil {
				class = prototype.Owner()
			}
			conv = c.objectConversion(call.object, prototype.Type, class)
			if conv.rank == impossible {
				cand.failure = failure("it cannot be called on an object of type %s", call.object.Type())
				return cand
			}
		}
		conversions = append(conversions, conv)
	}
	if template, ok := d.(*tree.Template); ok {
		cand.fn, cand.failure = c.deduceCall(template, call)
		if cand.fn != nil {
			// Only now are the lengths of its packs known.
			cand.failure = c.arityProblem(cand.fn, len(call.args))
		}
	} else {
		cand.fn = prototype
		if call.hasArgs {
			cand.failure = failure("it is not a template")
		} else {
			cand.failure = c.unsatisfiedFunction(prototype, call.pos).asFailure()
		}
	}
	if cand.failure == nil {
		c.rankArguments(cand, call, conversions)
	}
	if call.skipsExplicit {
		c.dropIfExplicit(cand)
	}
	return cand
}

// isExcludedCopy reports whether f is one of the functions that would copy or move, but are never candidates for it.
func (c *Checker) isExcludedCopy(f *tree.Func, arguments int) bool {
	// A defaulted move that is deleted leaves the work to the copy. [over.match.funcs]
	if info := c.function(f); f.Deleted && info.isDefaulted() && info.special.isMove() {
		return true
	}
	if f.Kind != tree.Constructor || arguments != 1 || len(f.Type.Params) == 0 {
		return false
	}
	param := f.Type.Params[0]
	// A template never gives the constructor S(S). [class.copy.ctor]
	if f.Template != nil && param.Class == f.Owner() {
		return true
	}
	if f.Inherited == nil || !param.IsReference() || param.Elem.Class == nil {
		return false
	}
	// An inherited constructor does not copy from its own class, the heir, or one between them. [over.match.funcs]
	original := f.Inherited
	for original.Inherited != nil {
		original = original.Inherited
	}
	return isSameOrBase(original.Owner(), param.Elem.Class) && isSameOrBase(param.Elem.Class, f.Owner())
}

// rankArguments makes cand viable if each argument converts. conversions has that of the object, if there is one.
func (c *Checker) rankArguments(cand *candidate, call *callSite, conversions []conversion) {
	f := cand.fn
	params := f.Type.Params
	if c.isExcludedCopy(f, len(call.args)) {
		cand.failure = failure("it is not used to copy or move")
		return
	}
	for i, arg := range call.args {
		conv := conversion{rank: ellipsis}
		if i < len(params) {
			conv = c.conversionTo(arg, params[i], call.standardOnly)
			if conv.rank == impossible {
				cand.mismatch = argumentMismatch{from: arg.Type(), to: params[i], number: i + 1}
				return
			}
		}
		conversions = append(conversions, conv)
	}
	cand.viable = true
	cand.conversions = append([]conversion(nil), conversions...)
	c.rankSide(cand)
}

// best finds the candidate that is better than all others. "Better" is no total order, so the one that is left
// after a first pass must still beat each of the rest. [over.match.best]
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

// compareCandidates is negative if a is better than b, and positive if b is better than a. [over.match.best]
func (c *Checker) compareCandidates(a, b *candidate) int {
	// The better one is no worse for any argument, and better for some.
	order := 0
	for i := range min(len(a.conversions), len(b.conversions)) {
		step := c.compareConversions(&a.conversions[i], &b.conversions[i])
		if disagree(step, order) {
			if differOnlyInOrder(a, b) {
				return cmp.Compare(a.rewriting, b.rewriting)
			}
			return 0
		}
		if step != 0 {
			order = step
		}
	}
	if order != 0 {
		return order
	}

	// A built-in operator comes before a template, and after a function that stands in its place. [over.match.oper]
	if a.fn == nil || b.fn == nil {
		isPlain := func(cand *candidate) bool { return cand.fn != nil && cand.fn.Template == nil }
		if (isPlain(a) || isPlain(b)) && convertDifferently(a, b) {
			return 0
		}
		return cmp.Or(prefer(isPlain(a), isPlain(b)), prefer(a.fn == nil, b.fn == nil))
	}
	f, g := a.fn, b.fn
	if f.Kind == tree.Conversion && g.Kind == tree.Conversion {
		if order := c.compareStandard(&a.result, &b.result); order != 0 {
			return order
		}
	}
	if order := prefer(f.Template == nil, g.Template == nil); order != 0 {
		return order
	}
	if f.Template != nil {
		if order := c.compareTemplates(f.Template, g.Template, a.ordering, b.ordering); order != 0 {
			return order
		}
	}
	if order := c.compareFunctionConstraints(f, g, a.ordering.isReversed != b.ordering.isReversed); order != 0 {
		return order
	}
	isWritten := func(f *tree.Func) bool { return f.Inherited == nil && c.guidedClass(f) == nil }
	return cmp.Or(
		prefer(isWritten(f), isWritten(g)),
		cmp.Compare(a.rewriting, b.rewriting),
		prefer(c.isCopyGuide(f), c.isCopyGuide(g)),
		prefer(c.isPlainGuide(f), c.isPlainGuide(g)),
		// The last two are not C++'s: the side that suits the caller, and the user's function before a built-in one.
		cmp.Compare(b.side, a.side),
		prefer(!f.IsBuiltIn(), !g.IsBuiltIn()),
	)
}

// resolve chooses among overloads for a call. It reports nothing; chosen does.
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
		m := c.errorf(pos, "ambiguous "+kind+" %s", name)
		c.noteCandidates(m, r)
		m.repeatedAtom(r)
	default:
		return r.best.fn
	}
	return nil
}

// noteCandidates lists under an error the viable candidates, or if there are none, why each one is not.
func (c *Checker) noteCandidates(m message, r resolution) {
	if m.d == nil {
		return
	}
	const most = 10
	count := 0
	for _, cand := range r.all {
		if cand.decl == nil || r.best != nil && !cand.viable {
			continue
		}
		count++
		if count > most {
			continue
		}
		f := cand.fn
		if f == nil {
			f = c.prototypeOf(cand.decl)
		}
		text := fmt.Sprintf("candidate '%s'", c.printerFor(cand.decl).Declaration(f.Type, c.printer.Unqualified(f)))
		why := cand.whyNotViable()
		if why != nil {
			if reason := c.compose(0, 0, why.format, why.args); reason != nil {
				text += " not viable: " + reason.Message
			}
		}
		m.note(f.Pos, "%s", text)
		if why != nil {
			m.unsatisfied(why.unsatisfied)
		}
	}
	if count > most {
		m.note(m.d.Pos, "and %d more candidates", count-most)
	}
}

// printerFor returns a printer that knows the names of the template parameters of d, if it has any.
func (c *Checker) printerFor(d tree.Decl) tree.Printer {
	printer := c.printer
	if t, ok := d.(*tree.Template); ok {
		for _, param := range c.template(t).params {
			printer.Params = append(printer.Params, param.Name)
		}
	}
	return printer
}
