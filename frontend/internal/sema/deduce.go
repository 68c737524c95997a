package sema

import (
	"slices"

	"gocc/internal/core/source"
	"gocc/internal/core/tree"
)

// deduction finds the arguments of one parameter list. As in the standard, p is a type that has the parameters
// in it, and a is the type that it must become. [temp.deduct.type]
//
//	template <class T, size_t N> void f(T (*)[N]);  // with a = int (*)[3], T is int and N is 3
//
// It may accept too much, since whoever asks checks the result by substituting it.
type deduction struct {
	c     *Checker
	kinds []tree.Parameter
	args  []tree.Arg // by parameter; the zero Arg until it is deduced
	// explicit holds the arguments that were written. Those of a pack are its first elements.
	explicit []tree.Arg
	fixed    []bool               // by parameter: its argument was written, and is not to be deduced
	conflict *substitutionFailure // says which parameter was deduced in two ways
	// afterConstraints is what is left to check once those are satisfied, or nil.
	afterConstraints func() *substitutionFailure
}

func (c *Checker) newDeduction(kinds []tree.Parameter) *deduction {
	return &deduction{c: c, kinds: kinds, args: make([]tree.Arg, len(kinds)), fixed: make([]bool, len(kinds))}
}

// setExplicit takes the arguments that were written after the template's name. [temp.arg.explicit]
func (d *deduction) setExplicit(explicit []tree.Arg) {
	d.explicit = explicit
	for i, arg := range explicit {
		if !d.kinds[i].IsPack {
			d.args[i] = arg
			d.fixed[i] = true
		}
	}
}

// explicitElements returns those that were written for the pack i.
func (d *deduction) explicitElements(i int) []tree.Arg {
	if i >= len(d.explicit) {
		return nil
	}
	return d.explicit[i].Pack.List
}

// sameArg compares values without their types, since a bound is a size_t whatever its parameter is.
func sameArg(a, b tree.Arg) bool {
	if a.Kind == tree.IsPack && b.Kind == tree.IsPack {
		return slices.EqualFunc(a.Pack.List, b.Pack.List, sameArg)
	}
	return a == b || a.Kind == tree.IsValue && b.Kind == tree.IsValue && a.Value == b.Value
}

// set deduces parameter i, and reports whether that agrees with what is known of it.
func (d *deduction) set(i int, arg tree.Arg) bool {
	if i == wholePack {
		return true
	}
	known := d.args[i]
	switch {
	case d.fixed[i] && arg.Kind == tree.IsType:
		// The type around the parameter may add a reference or qualifiers to what was written.
		return known.Type.NonReference().Unqual == arg.Type.NonReference().Unqual
	case isMissing(known):
		d.args[i] = arg
	case !sameArg(known, arg):
		d.conflict = failure("deduced conflicting arguments for parameter %d ('%s' vs. '%s')",
			i+1, d.c.printer.Arg(known), d.c.printer.Arg(arg))
		return false
	}
	return true
}

// isNonDeduced reports whether nothing can be deduced from t, as from T::type or decltype(x). [temp.deduct.type]
func isNonDeduced(t *tree.Type) bool {
	return t.Kind == tree.DependentName || t.Kind == tree.Decltype || t.Kind == tree.Trait || t.Kind == tree.Auto ||
		t.Kind == tree.DecltypeAuto
}

// eachParam visits the parameters that can be deduced from arg.
func eachParam(arg tree.Arg, visit func(index int, inExpansion bool), inExpansion bool) {
	if !arg.IsDependent() {
		return
	}
	inExpansion = inExpansion || arg.IsExpansion()
	var inner []tree.Arg
	switch t := arg.Type; {
	case arg.Kind == tree.IsPack:
		inner = arg.Pack.List
	case arg.Kind == tree.IsTemplate:
		visit(arg.Template.Index, inExpansion)
	case arg.Kind == tree.IsTerm:
		if arg.Term.Op == tree.ParamTerm && arg.Term.Index != wholePack {
			visit(arg.Term.Index, inExpansion)
		}
	case t.Kind == tree.Specialization:
		template, args := specializationOf(t)
		inner = []tree.Arg{asArg(template), {Kind: tree.IsPack, Pack: args}}
	case !isNonDeduced(t):
		inner = typeParts(t)
	}
	for _, part := range inner {
		eachParam(part, visit, inExpansion)
	}
}

// typeParts returns the types and terms that t is made of.
func typeParts(t *tree.Type) (parts []tree.Arg) {
	for _, part := range [...]*tree.Type{t.Elem, t.Owner} {
		if part != nil {
			parts = append(parts, tree.TypeArg(part))
		}
	}
	if t.Term != nil {
		parts = append(parts, tree.TermArg(t.Term))
	}
	if t.Kind == tree.Function {
		parts = append(parts, typeArgs(t.Params)...)
		if t.NoexceptIf != nil {
			parts = append(parts, tree.TermArg(t.NoexceptIf))
		}
	}
	return parts
}

func typeArgs(types []*tree.Type) []tree.Arg {
	args := make([]tree.Arg, len(types))
	for i, t := range types {
		args[i] = tree.TypeArg(t)
	}
	return args
}

// needs reports whether p has a parameter that is to be deduced from it.
func (d *deduction) needs(p *tree.Type) (found bool) {
	eachParam(tree.TypeArg(p), func(i int, _ bool) { found = found || !d.fixed[i] }, false)
	return found
}

// expansion deduces the packs of a pattern from n elements. match says also whether its element is an expansion.
//
// While one element is matched, each pack's place in d.args holds that element alone.
func (d *deduction) expansion(pattern tree.Arg, n int, match func(i int) (ok, open bool)) bool {
	var packs []int
	eachParam(pattern, func(i int, nested bool) {
		if d.kinds[i].IsPack && !nested {
			packs = appendUnique(packs, i)
		}
	}, false)
	before := slices.Clone(d.args)
	elements := make([][]tree.Arg, len(packs))
	for i := range n {
		for _, p := range packs {
			written := d.explicitElements(p)
			d.fixed[p] = i < len(written)
			d.args[p] = tree.Arg{}
			if d.fixed[p] {
				d.args[p] = written[i]
			}
		}
		ok, open := match(i)
		if !ok {
			return false
		}
		for j, p := range packs {
			if open {
				d.args[p] = d.c.expansionOf(d.args[p])
			}
			elements[j] = append(elements[j], d.args[p])
		}
	}
	for j, p := range packs {
		d.args[p] = before[p]
		d.fixed[p] = false
		if n < len(d.explicitElements(p)) {
			return false
		}
		if slices.ContainsFunc(elements[j], isMissing) {
			continue // another place may deduce it
		}
		if !d.set(p, d.c.packOf(elements[j]...)) {
			return false
		}
	}
	return true
}

// list matches two lists. With mayDefault, a may go on where p ends.
func (d *deduction) list(p, a []tree.Arg, mayDefault bool) bool {
	p = flattened(p)
	a = flattened(a)
	for i, param := range p {
		if param.IsExpansion() {
			if i < len(p)-1 {
				return true // an expansion that is not last is a non-deduced context
			}
			pattern := patternOf(param)
			rest := a[i:]
			return d.expansion(pattern, len(rest), func(j int) (ok, open bool) {
				return d.listedArg(pattern, patternOf(rest[j])), rest[j].IsExpansion()
			})
		}
		if i == len(a) || a[i].IsExpansion() || !d.listedArg(param, a[i]) {
			return false
		}
	}
	return len(a) == len(p) || mayDefault
}

// listedArg is arg within the arguments of a template, where a value must have the very type of the parameter that
// is deduced from it. nvcc converts it. [temp.deduct.type]
//
//	template <long n> void f(Bits<n>);  // cannot be deduced if Bits takes an int
func (d *deduction) listedArg(p, a tree.Arg) bool {
	if a.Kind == tree.IsValue && p.Kind == tree.IsTerm && p.Term.Op == tree.ParamTerm && p.Term.Index != wholePack {
		t := d.kinds[p.Term.Index].Type
		if t != a.Type && t.IsInteger() && !d.fixed[p.Term.Index] && !d.c.followsNVCC() {
			d.conflict = failure("the deduced argument has type %s, but its parameter has type %s", a.Type, t)
			return false
		}
	}
	return d.arg(p, a)
}

// arg matches two template arguments. An expression such as N + 1 deduces nothing, and matches anything.
func (d *deduction) arg(p, a tree.Arg) bool {
	switch {
	case p.Kind == tree.IsType:
		return a.Kind == tree.IsType && d.typ(p.Type, a.Type, false)
	case p.Kind == tree.IsTerm:
		return p.Term.Op != tree.ParamTerm || d.set(p.Term.Index, a)
	case p.Kind == tree.IsTemplate && p.Template.Kind == tree.ParamTemplate:
		i := p.Template.Index
		return a.Kind == tree.IsTemplate && d.c.fitsParameter(a.Template, d.kinds[i]) && d.set(i, a)
	case p.Kind == tree.IsValue && a.Kind == tree.IsValue && a.Type.IsReference() && !p.Type.IsReference():
		return true // p was read before the type of its parameter was known
	}
	return sameArg(p, a)
}

// typ matches two types. loose lets p be more qualified than a, as the target of a pointer or reference may be.
func (d *deduction) typ(p, a *tree.Type, loose bool) bool {
	switch {
	case !p.Dependent:
		return p == a || loose && d.c.onlyQualifies(a, p)
	case p.Kind == tree.TemplateParam:
		return d.typeParameter(p, a, loose)
	case isNonDeduced(p) || p.Kind == tree.Expansion:
		return true
	case !loose && p.Kind != tree.Array && p.Quals != a.Quals:
		return false
	case p.Kind == tree.Specialization:
		return d.specialization(p, a)
	case p.Kind != a.Kind:
		return false
	}
	switch p.Kind {
	case tree.MemberPointer:
		return d.typ(p.Owner, a.Owner, false) && d.typ(p.Elem, a.Elem, loose)
	case tree.Function:
		if p.Variadic != a.Variadic || p.Ref != a.Ref || p.ThisQuals != a.ThisQuals {
			return false
		}
		return d.noexcept(p, a) && d.typ(p.Elem, a.Elem, false) && d.list(typeArgs(p.Params), typeArgs(a.Params), false)
	case tree.Array, tree.Vector, tree.ExtVector:
		return d.length(p, a) && d.typ(p.Elem, a.Elem, loose)
	}
	return d.typ(p.Elem, a.Elem, loose)
}

// typeParameter deduces T from "const T" and the like. T takes the qualifiers of a that p does not have.
func (d *deduction) typeParameter(p, a *tree.Type, loose bool) bool {
	hasSpace := p.Quals.Space() != 0
	if !loose && (!a.Quals.Includes(p.Quals) || hasSpace && p.Quals.Space() != a.Quals.Space()) {
		return false
	}
	quals := a.Quals &^ (p.Quals & tree.CVR)
	if hasSpace {
		quals &^= tree.SpaceMask
	}
	return d.set(p.Term.Index, tree.TypeArg(d.c.types.WithQuals(a, quals)))
}

// noexcept matches the exception specifications of two function types, and deduces B from noexcept(B).
func (d *deduction) noexcept(p, a *tree.Type) bool {
	switch {
	case p.NoexceptIf == nil:
		return a.Noexcept || !p.Noexcept
	case a.NoexceptIf != nil:
		return d.arg(tree.TermArg(p.NoexceptIf), tree.TermArg(a.NoexceptIf))
	}
	value := tree.Arg{Kind: tree.IsValue, Type: d.c.basic.boolean, Value: tree.BoolValue(a.Noexcept)}
	return d.arg(tree.TermArg(p.NoexceptIf), value)
}

// length matches the bounds of two arrays or vectors. vector_size counts bytes, and so deduces nothing.
func (d *deduction) length(p, a *tree.Type) bool {
	switch {
	case p.Term == nil:
		return p.Len == a.Len && a.Term == nil
	case a.Term != nil:
		return d.arg(tree.TermArg(p.Term), tree.TermArg(a.Term))
	}
	return a.Len != tree.UnknownLen && (p.Kind == tree.Vector || d.arg(tree.TermArg(p.Term), d.c.sizeArg(a.Len)))
}

func (c *Checker) sizeArg(n int64) tree.Arg {
	return tree.Arg{Kind: tree.IsValue, Type: c.basic.size, Value: tree.IntValue(n)}
}

// specialization matches p, which is like A<T> or TT<T>.
func (d *deduction) specialization(p, a *tree.Type) bool {
	wanted, params := specializationOf(p)
	if wanted.Kind == tree.AliasTemplate {
		return true // an alias is never deduced [temp.alias]
	}
	template, args := specializationOf(a)
	if template == nil || !d.arg(asArg(wanted), asArg(template)) {
		return false
	}
	// TT<T> matches vector<int>, whose allocator is a default.
	return d.list(params.List, args.List, wanted.Kind == tree.ParamTemplate)
}

// attempt runs match on a copy of what has been deduced, and returns that copy, or nil if it fails.
func (d *deduction) attempt(match func() bool) []tree.Arg {
	before, fixed := slices.Clone(d.args), slices.Clone(d.fixed)
	ok := match()
	after := d.args
	d.args = before
	d.fixed = fixed
	if !ok {
		return nil
	}
	return after
}

// complete adds the defaults, and converts the values. It returns nil after an error.
func (d *deduction) complete(info *templateInfo, pos source.Pos) []tree.Arg {
	c := d.c
	for i, kind := range d.kinds {
		// The type of a value parameter is deduced from that of its value.
		if arg := d.args[i]; arg.Kind == tree.IsValue && kind.Type.Dependent && !d.fixed[i] {
			if args := d.attempt(func() bool { return d.typ(kind.Type, arg.Type, false) }); args != nil {
				d.args = args
			}
		}
	}
	for i, arg := range d.args {
		switch done := d.args[:i]; {
		case isMissing(arg) && i < len(d.explicit):
			arg = d.explicit[i]
		case isMissing(arg):
			arg = c.missingArg(info, done, pos)
			if isMissing(arg) {
				c.errorf(pos, "couldn't infer template argument %s", info.params[i].Name)
			}
		case d.kinds[i].Kind == tree.IsValue && !d.fixed[i]:
			arg = c.parameterArg(&info.parameterList, done, asWritten(d.args[i:i+1], pos))
		}
		d.args[i] = arg
		if isMissing(arg) {
			return nil
		}
	}
	return d.args
}
