package sema

import (
	"cmp"
	"slices"

	"gocc/frontend/internal/syntax"
	"gocc/internal/core/source"
	"gocc/internal/core/tree"
)

// deduceFunction runs match between taking the written arguments and substituting. It returns why if there is no specialization.
func (c *Checker) deduceFunction(t *tree.Template, written []writtenArg, pos source.Pos, match func(*deduction) *substitutionFailure) (f *tree.Func, why *substitutionFailure) {
	info := c.template(t)
	if caught := c.withSFINAE(func() {
		d := c.newDeduction(t.Params)
		if len(written) > 0 {
			if d.give(c.leadingArgs(info, written, t, pos)); d.explicit == nil {
				why = failure("the template arguments are invalid")
				return
			}
		}
		if why = match(d); why != nil {
			why = cmp.Or(d.conflict, why)
		} else if args := d.complete(info, pos); args != nil {
			f = c.functionInstance(t, args, pos)
		}
	}); caught != nil {
		return nil, caught
	}
	if f == nil && why == nil {
		why = failure("substitution failed")
	}
	return f, why
}

// deduceCall deduces from the arguments of a call. [temp.deduct.call]
func (c *Checker) deduceCall(t *tree.Template, call *callSite) (*tree.Func, *substitutionFailure) {
	return c.deduceFunction(t, call.written, call.pos, func(d *deduction) *substitutionFailure {
		ownFrom := 0
		if class := c.template(t).guideFor; class != nil {
			ownFrom = len(class.Params)
		}
		params, args := t.Signature.Params, call.args
		for i, p := range params {
			count := min(len(args), 1)
			if p.Kind == tree.Expansion {
				if count = len(args); i < len(params)-1 {
					count = min(count, d.writtenLength(p.Elem))
				}
				if !d.expansion(tree.TypeArg(p.Elem), count, func(j int) (bool, bool) { return d.argument(p.Elem, args[j], ownFrom), false }) {
					return failure("could not match %s against the arguments", p)
				}
			} else if count == 1 && !d.argument(p, args[0], ownFrom) {
				return failure("could not match %s against %s", p, args[0].Type())
			} else if count == 1 && !p.Dependent && c.conversionTo(args[0], p, call.standardOnly).rank == impossible {
				return failure("no known conversion from %s to %s", args[0].Type(), p)
			}
			args = args[count:]
		}
		return nil
	})
}

// writtenLength returns how many elements were written for the pack in a pattern.
func (d *deduction) writtenLength(pattern *tree.Type) (n int) {
	if last := len(d.explicit) - 1; last >= 0 && d.kinds[last].IsPack {
		n = len(d.explicit[last].Pack.List)
	}
	eachParam(tree.TypeArg(pattern), func(i int, _ bool) {
		if d.kinds[i].IsPack && i >= len(d.explicit) {
			n = 0
		}
	}, false)
	return n
}

// argument deduces from one argument. Only the parameters from ownFrom on make forwarding references.
func (d *deduction) argument(p *tree.Type, x tree.Expr, ownFrom int) bool {
	if !p.Dependent || !d.needs(p) {
		return true
	}
	switch x := x.(type) {
	case *braceList:
		return d.listArgument(p.NonReference(), x)
	case *overloadSet:
		return d.overloadedArgument(p, x)
	}
	c, a := d.c, x.Type()
	switch {
	case a.Kind == tree.Unresolved:
		return false
	case !p.IsReference():
		a = c.decayed(a)
	case isForwarding(p) && p.Elem.Term.Index >= ownFrom && x.Category() == tree.LValue:
		a = c.types.Reference(tree.LValueRef, a)
	}
	p, a = p.NonReference(), c.types.Canonical(a)
	if p.Kind == tree.Pointer && a.Kind == tree.Pointer {
		if p, a = p.Elem, a.Elem; a.Kind == tree.Function && p.Quals != 0 {
			return false
		}
	}
	if p.Kind != tree.Specialization || a.Kind != tree.Record {
		return d.typ(p, a, true)
	}
	if args := d.fromClassOrBase(p, a.Class); args != nil {
		d.args = args
		return true
	}
	return false
}

func isForwarding(p *tree.Type) bool {
	return p.Kind == tree.RValueRef && p.Elem.Kind == tree.TemplateParam && p.Elem.Quals == 0
}

// fromClassOrBase returns the one deduction that a class, or else its bases, allow.
func (d *deduction) fromClassOrBase(p *tree.Type, class *tree.Class) []tree.Arg {
	found := d.attempt(func() bool { return d.typ(p, class.Type, true) })
	if found != nil || !d.c.tryComplete(class.Type, 0) {
		return found
	}
	for _, base := range class.Bases {
		if other := d.fromClassOrBase(p, base.Class); found == nil {
			found = other
		} else if other != nil && !slices.Equal(found, other) {
			return nil
		}
	}
	return found
}

func (d *deduction) listArgument(p *tree.Type, list *braceList) bool {
	elem := d.c.listElement(p)
	if p.Kind == tree.Array {
		if elem = p.Elem; p.Term != nil && len(list.elements) > 0 && !d.arg(tree.TermArg(p.Term), d.c.sizeArg(int64(len(list.elements)))) {
			return false
		}
	}
	return elem == nil || !slices.ContainsFunc(list.elements, func(x tree.Expr) bool { return !d.argument(elem.Unqual, x, 0) })
}

// overloadedArgument deduces from the one function of a set that fits, and from none if several do.
func (d *deduction) overloadedArgument(p *tree.Type, set *overloadSet) bool {
	functions := set.overloads
	if f := d.c.onlyFunction(set); f != nil {
		functions = []tree.Decl{f}
	}
	var found []tree.Arg
	for _, decl := range functions {
		f, ok := decl.(*tree.Func)
		if !ok {
			return true
		}
		if typed := d.c.operandType(set, f); typed != nil {
			if args := d.attempt(func() bool { return d.argument(p, &tree.HostOnly{Typed: *typed}, 0) }); args != nil && found != nil {
				return true
			} else if args != nil {
				found = args
			}
		}
	}
	if found != nil {
		d.args = found
	}
	return true
}

// deduceFromType deduces from a whole function type, which may be nil. [temp.deduct.funcaddr]
func (c *Checker) deduceFromType(t *tree.Template, written []writtenArg, target *tree.Type, pos source.Pos) (*tree.Func, *substitutionFailure) {
	return c.deduceFunction(t, written, pos, func(d *deduction) *substitutionFailure {
		p := t.Signature
		if target == nil || (!p.Elem.Dependent || d.typ(p.Elem, target.Elem, false)) && d.list(d.openParams(p.Params, target.Params), typeArgs(target.Params), false) {
			return nil
		}
		return failure("could not match %s against %s", p, target)
	})
}

// openParams replaces the parameter types that have nothing to deduce with the ones that they are to match.
func (d *deduction) openParams(params, targets []*tree.Type) []tree.Arg {
	args := typeArgs(params)
	for i, p := range params[:min(len(params), len(targets))] {
		if p.Kind != tree.Expansion && !d.needs(p) {
			args[i].Type = targets[i]
		} else if isForwarding(p) && targets[i].Kind == tree.LValueRef {
			args[i].Type = p.Elem
		}
	}
	return args
}

// deduceConversion deduces a conversion function from the type that is wanted. [temp.deduct.conv]
func (c *Checker) deduceConversion(t *tree.Template, to *tree.Type, pos source.Pos) (*tree.Func, *substitutionFailure) {
	return c.deduceFunction(t, nil, pos, func(d *deduction) *substitutionFailure {
		p, a := t.Signature.Elem, c.types.Canonical(to.NonReference())
		if !to.IsReference() || !p.IsReference() {
			a = a.Unqual
		}
		if !p.Dependent || d.typ(p.NonReference(), a, true) {
			return nil
		}
		return failure("could not match %s against %s", p, to)
	})
}

// orderingTypes returns the types by which a template is ordered against another.
func (c *Checker) orderingTypes(t, other *tree.Template, ordering orderingContext) []*tree.Type {
	f, params := c.template(t).prototype, t.Signature.Params
	switch {
	case f.Kind == tree.Conversion:
		return []*tree.Type{t.Signature.Elem}
	case ordering.wholeType:
		return append([]*tree.Type{t.Signature.Elem}, params...)
	}
	n := ordering.arguments
	if n < len(params) && params[n].Kind == tree.Expansion {
		n++
	}
	params = params[:min(n, len(params))]
	if f.HasThis() && c.template(other).prototype.Owner() == nil {
		object := c.types.Reference(tree.LValueRef, c.types.Qualified(f.Owner().Type, f.Type.ThisQuals))
		return append([]*tree.Type{object}, params...)
	}
	return params
}

// compareTemplates is negative if a is the more specialized. [temp.func.order]
func (c *Checker) compareTemplates(a, b *tree.Template, forA, forB orderingContext) int {
	x, y := c.orderingTypes(a, b, forA), c.orderingTypes(b, a, forB)
	aIsSpecial, bIsSpecial := c.isAsSpecialized(x, y, b), c.isAsSpecialized(y, x, a)
	if !aIsSpecial || !bIsSpecial {
		return prefer(aIsSpecial, bIsSpecial)
	}
	order := 0
	for i := range min(len(x), len(y)) {
		p, q := patternOf(tree.TypeArg(x[i])).Type, patternOf(tree.TypeArg(y[i])).Type
		if !p.IsReference() || !q.IsReference() {
			continue
		}
		step := cmp.Or(prefer(p.Kind == tree.LValueRef, q.Kind == tree.LValueRef), prefer(p.Elem.Quals.Includes(q.Elem.Quals), q.Elem.Quals.Includes(p.Elem.Quals)))
		if step*order < 0 {
			return 0
		}
		order = cmp.Or(order, step)
	}
	return cmp.Or(order, prefer(!endsInPack(a.Signature.Params), !endsInPack(b.Signature.Params)))
}

func endsInPack(params []*tree.Type) bool {
	return len(params) > 0 && params[len(params)-1].Kind == tree.Expansion
}

// isAsSpecialized reports whether the parameters params of a template can be deduced from the types args. [temp.deduct.partial]
func (c *Checker) isAsSpecialized(args, params []*tree.Type, template *tree.Template) bool {
	stripped := func(types []*tree.Type) []tree.Arg {
		list := typeArgs(types)
		for i, t := range types {
			if list[i].Type = patternOf(list[i]).Type.NonReference().Unqual; t.Kind == tree.Expansion {
				list[i] = c.expansionOf(list[i])
			}
		}
		return list
	}
	p, a := stripped(params), stripped(args)
	if endsInPack(args) && len(a) == len(p)+1 {
		a = a[:len(p)]
	}
	for i := range min(len(p), len(a)) {
		// Two types that depend on nothing have been ranked by their conversions already.
		if !p[i].IsDependent() && !a[i].IsDependent() {
			a[i] = p[i]
		}
	}
	d := c.newDeduction(template.Params)
	if !d.list(p, a, false) {
		return false
	}
	for i := range min(len(p), len(a)) {
		// A parameter that only stands where it cannot be deduced has no value.
		if t := p[i].Type; t.Kind >= tree.DependentName && t.Kind != tree.Expansion && t != a[i].Type && !slices.ContainsFunc(d.args, func(arg tree.Arg) bool { return arg.Kind != tree.NoArg }) {
			return false
		}
	}
	return true
}

// replacePlaceholder returns t with another type in the place of its auto.
func (c *Checker) replacePlaceholder(t, with *tree.Type) *tree.Type {
	if t.Kind >= tree.Auto {
		return c.types.Qualified(with, t.Quals)
	}
	return c.types.WithElem(t, c.replacePlaceholder(t.Elem, with))
}

// deduceAuto deduces as a call would. [dcl.type.auto.deduct]
func (c *Checker) deduceAuto(t *tree.Type, x tree.Expr) *tree.Type {
	if isBad(x) {
		return x.Type()
	}
	kinds := []tree.Parameter{{Kind: tree.IsType}}
	d := c.newDeduction(kinds)
	if !d.argument(c.replacePlaceholder(t, c.genericArg(0, kinds[0]).Type), x, 0) || d.args[0].Kind == tree.NoArg {
		return c.badTypef(x.Pos(), "cannot deduce %s from an initializer of type %s", t, x.Type())
	}
	return c.replacePlaceholder(t, d.args[0].Type)
}

func (c *Checker) deduceVariableType(t *tree.Type, in initializer, written *syntax.Initializer) *tree.Type {
	placeholder, args := placeholderIn(t), in.args
	switch {
	case placeholder.Kind == tree.Placeholder:
		return c.deduceClass(t, in)
	case in.list != nil && in.direct:
		args = in.list.elements
	case in.list != nil:
		list := c.stdTemplate(c.words.initializerList)
		if list == nil || len(in.list.elements) == 0 {
			return c.badTypef(in.pos, "cannot deduce the type of a braced list without elements, or without <initializer_list>")
		}
		elem := writtenArg{Arg: tree.TypeArg(c.deduceAuto(placeholder.Unqual, c.resolved(in.list.elements[0])))}
		return c.replacePlaceholder(t, c.specializedType(list, []writtenArg{elem}, in.pos))
	}
	if len(args) != 1 {
		return c.badTypef(in.pos, "a variable of type %s requires an initializer with one expression", t)
	}
	x := c.resolved(args[0])
	if placeholder.Kind == tree.DecltypeAuto && written != nil {
		return c.declaredType(written.Args[0], x)
	}
	return c.deduceAuto(t, x)
}
