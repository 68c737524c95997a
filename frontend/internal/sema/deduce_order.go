package sema

import (
	"cmp"
	"slices"

	"gocc/internal/core/tree"
)

// One function template is more specialized than another if the other's parameters can be deduced from its types,
// and not the reverse. [temp.func.order], [temp.deduct.partial]
//
//	template <class T> void f(T);
//	template <class T> void f(T*);  // more specialized: T can be a T*, but T* cannot be a T

// orderingContext says which types take part in the partial ordering of templates. [temp.deduct.partial]
type orderingContext struct {
	arguments  int  // in a call, the parameters that have an argument do
	wholeType  bool // where an address is taken or a declaration matched, the function's type does
	isReversed bool // it is an operator whose operands have been swapped
}

// compareTemplates is negative if a is the more specialized, and positive if b is.
func (c *Checker) compareTemplates(a, b *tree.Template, forA, forB orderingContext) int {
	x, y := c.orderingTypes(a, b, forA), c.orderingTypes(b, a, forB)
	if forA.isReversed != forB.isReversed {
		x, y = c.operandTypesOf(a), c.operandTypesOf(b)
		slices.Reverse(y)
	}
	aIsSpecial, bIsSpecial := c.isAsSpecialized(x, y, b), c.isAsSpecialized(y, x, a)
	if !aIsSpecial || !bIsSpecial {
		return prefer(aIsSpecial, bIsSpecial)
	}
	// Each deduces from the other, so the references that were stripped decide: T& wins over T&&, and const T& over T&.
	order := 0
	for i := range min(len(x), len(y)) {
		p, q := withoutEllipsis(x[i]), withoutEllipsis(y[i])
		if !p.IsReference() || !q.IsReference() {
			continue
		}
		step := cmp.Or(
			prefer(p.Kind == tree.LValueRef, q.Kind == tree.LValueRef),
			prefer(p.Elem.Quals.Includes(q.Elem.Quals), q.Elem.Quals.Includes(p.Elem.Quals)),
		)
		if disagree(step, order) {
			return 0
		}
		if step != 0 {
			order = step
		}
	}
	if order != 0 {
		return order
	}
	return prefer(!endsInPack(a.Signature.Params), !endsInPack(b.Signature.Params))
}

func withoutEllipsis(t *tree.Type) *tree.Type { return patternOf(tree.TypeArg(t)).Type }

// orderingTypes returns the types by which a template is ordered against another.
func (c *Checker) orderingTypes(t, other *tree.Template, ordering orderingContext) []*tree.Type {
	f := c.template(t).prototype
	params := t.Signature.Params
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
	// Against an operator that is no member, a member's object counts as its first parameter.
	if f.HasThis() && c.template(other).prototype.Owner() == nil {
		object := c.types.Reference(tree.LValueRef, c.types.Qualified(f.Owner().Type, f.Type.ThisQuals))
		return append([]*tree.Type{object}, params...)
	}
	return params
}

// operandTypesOf returns a new list of the parameters of an operator template, the object's first.
func (c *Checker) operandTypesOf(t *tree.Template) []*tree.Type {
	return c.withObject(c.template(t).prototype, t.Signature)
}

// isAsSpecialized reports whether the parameters params of a template can be deduced from the types args.
func (c *Checker) isAsSpecialized(args, params []*tree.Type, template *tree.Template) bool {
	stripped := func(types []*tree.Type) []tree.Arg {
		list := typeArgs(types)
		for i, t := range types {
			list[i].Type = withoutEllipsis(t).NonReference().Unqual
			if t.Kind == tree.Expansion {
				list[i] = c.expansionOf(list[i])
			}
		}
		return list
	}
	p, a := stripped(params), stripped(args)
	if endsInPack(args) && len(a) == len(p)+1 {
		a = a[:len(p)]
	}
	d := c.newDeduction(template.Params)
	if !d.list(p, a, false) {
		return false
	}
	for i := range min(len(p), len(a)) {
		// A parameter that only stands where it cannot be deduced has no value.
		if isNonDeduced(p[i].Type) && p[i].Type != a[i].Type && d.isEmpty() {
			return false
		}
	}
	return true
}

// isEmpty reports whether nothing has been deduced.
func (d *deduction) isEmpty() bool {
	return !slices.ContainsFunc(d.args, func(arg tree.Arg) bool { return !isMissing(arg) })
}

func endsInPack(params []*tree.Type) bool {
	return len(params) > 0 && params[len(params)-1].Kind == tree.Expansion
}
