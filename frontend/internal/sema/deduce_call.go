package sema

import (
	"slices"

	"gocc/internal/core/source"
	"gocc/internal/core/tree"
)

// deduceFunction does the steps of [temp.deduct] in a SFINAE context: it takes the written arguments, has match
// deduce the others, adds the defaults and substitutes. If that gives no specialization, it returns why.
func (c *Checker) deduceFunction(
	t *tree.Template, written []writtenArg, pos source.Pos, match func(*deduction) *substitutionFailure,
) (f *tree.Func, why *substitutionFailure) {
	failed := c.withSFINAE(func() {
		d := c.newDeduction(t.Params)
		if len(written) > 0 {
			explicit := c.leadingArgs(t, written, pos)
			if explicit == nil {
				why = failure("the template arguments are invalid")
				return
			}
			d.setExplicit(explicit)
		}
		why = match(d)
		if why != nil {
			if d.conflict != nil {
				why = d.conflict // which says more
			}
			return
		}
		if slices.ContainsFunc(d.args, isVariablyModified) {
			why = failure("a variably modified type cannot be a template argument")
			return
		}
		args := d.complete(c.template(t), pos)
		if args == nil {
			return
		}
		if cs := c.template(t).constraints; cs != nil && !c.substitutionFailed() {
			why = c.unsatisfiedBy(cs, c.types.Args(args), t, pos).asFailure()
			if why == nil && d.afterConstraints != nil {
				why = d.afterConstraints()
			}
		}
		if why == nil {
			f = c.functionInstance(t, args, pos)
		}
	})
	if failed != nil {
		return nil, failed
	}
	if f == nil && why == nil {
		why = failure("substitution failed")
	}
	return f, why
}

func isVariablyModified(arg tree.Arg) bool {
	if arg.Kind == tree.IsPack {
		return slices.ContainsFunc(arg.Pack.List, isVariablyModified)
	}
	return arg.Kind == tree.IsType && arg.Type.IsVariablyModified()
}

// deduceCall deduces from the arguments of a call. [temp.deduct.call]
func (c *Checker) deduceCall(t *tree.Template, call *callSite) (*tree.Func, *substitutionFailure) {
	return c.deduceFunction(t, call.written, call.pos, func(d *deduction) *substitutionFailure {
		// In an implicit guide, T&& with the class's own T is no forwarding reference.
		ownFrom := 0
		if class := c.template(t).guideFor; class != nil {
			ownFrom = len(class.Params)
		}
		return d.arguments(t, t.Signature.Params, call, ownFrom)
	})
}

// arguments deduces from all the arguments of a call of t. ownFrom is as for argument.
func (d *deduction) arguments(
	t *tree.Template, params []*tree.Type, call *callSite, ownFrom int,
) *substitutionFailure {
	c := d.c
	args := call.args
	for i, p := range params {
		if p.Kind == tree.Expansion {
			// A pack that is not last takes only as many arguments as were written for it.
			count := len(args)
			if i < len(params)-1 {
				count = min(count, d.writtenLength(p.Elem))
			}
			element := func(j int) (ok, open bool) { return d.argument(p.Elem, args[j], ownFrom), false }
			if !d.expansion(tree.TypeArg(p.Elem), count, element) {
				return failure("could not match %s against the arguments", p)
			}
			args = args[count:]
			continue
		}
		if len(args) == 0 {
			continue // a default argument deduces nothing
		}
		arg := args[0]
		args = args[1:]
		if !d.argument(p, arg, ownFrom) {
			return failure("could not match %s against %s", p, arg.Type())
		}
		// This is checked before substitution, which might be a hard error. (CWG 1391)
		if p.Dependent {
			continue
		}
		if c.template(t).constraints != nil && c.mayConvertByUser(arg.Type(), p.NonReference()) {
			d.postponeConversion(arg, p, call)
		} else if why := c.conversionFailure(arg, p, call); why != nil {
			return why
		}
	}
	return nil
}

func (c *Checker) conversionFailure(arg tree.Expr, to *tree.Type, call *callSite) *substitutionFailure {
	if c.conversionTo(arg, to, call.standardOnly).rank == impossible {
		return failure("no known conversion from %s to %s", arg.Type(), to)
	}
	return nil
}

// mayConvertByUser reports whether a conversion may try constructors or conversion functions that the user declares.
func (c *Checker) mayConvertByUser(from, to *tree.Type) bool {
	if from.Class == to.Class {
		return false
	}
	if to.Class != nil && (!to.Class.Complete || c.class(to.Class).hasConstructor || to.Class.Bases != nil) {
		return true
	}
	return from.Class != nil && (!from.Class.Complete || c.conversionFunctions(from, 0) != nil)
}

// postponeConversion checks a conversion only if the constraints hold, which may be there to prevent it. (CWG 2369)
func (d *deduction) postponeConversion(arg tree.Expr, to *tree.Type, call *callSite) {
	earlier := d.afterConstraints
	standardOnly := call.standardOnly
	d.afterConstraints = func() *substitutionFailure {
		if earlier != nil {
			if why := earlier(); why != nil {
				return why
			}
		}
		return d.c.conversionFailure(arg, to, &callSite{standardOnly: standardOnly})
	}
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
		d.overloadedArgument(p, x)
		return true
	}
	c := d.c
	a := x.Type()
	switch {
	case a.Kind == tree.Unresolved:
		return false
	case !p.IsReference():
		a = c.decayed(a)
	case isForwarding(p) && p.Elem.Term.Index >= ownFrom && x.Category() == tree.LValue:
		a = c.types.Reference(tree.LValueRef, a) // so T&& deduces T = int& from an lvalue
	}
	p = p.NonReference()
	a = c.types.Canonical(a)
	// What a pointer points to may gain qualifiers or be a derived class, like the target of a reference.
	if p.Kind == tree.Pointer && a.Kind == tree.Pointer {
		p = p.Elem
		a = a.Elem
		if a.Kind == tree.Function && p.Quals != 0 {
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

// fromClassOrBase returns the one deduction that a class, or else its bases, allow. It is nil if two bases disagree,
// unless one derives from the other. (CWG 2303)
//
//	template <class T> void f(Base<T>&);
//	struct Derived : Base<int> {};  // f(derived) deduces T = int
func (d *deduction) fromClassOrBase(p *tree.Type, class *tree.Class) (found []tree.Arg) {
	matches := d.matchingClasses(nil, p, class)
	for _, m := range matches {
		derivesFromIt := func(other classMatch) bool { return isBaseOf(m.class, other.class) }
		if slices.ContainsFunc(matches, derivesFromIt) {
			continue
		}
		if found != nil && !slices.Equal(found, m.args) {
			return nil
		}
		found = m.args
	}
	return found
}

// classMatch is a class, with what is deduced from it.
type classMatch struct {
	class *tree.Class
	args  []tree.Arg
}

// matchingClasses appends class if it matches p, and otherwise the nearest base on each path that does.
func (d *deduction) matchingClasses(matches []classMatch, p *tree.Type, class *tree.Class) []classMatch {
	if args := d.attempt(func() bool { return d.typ(p, class.Type, true) }); args != nil {
		return append(matches, classMatch{class, args})
	}
	if d.c.tryComplete(class.Type, 0) {
		for _, base := range class.Bases {
			matches = d.matchingClasses(matches, p, base.Class)
		}
	}
	return matches
}

// listArgument deduces from each element of a braced list, if p is an array or a std::initializer_list.
func (d *deduction) listArgument(p *tree.Type, list *braceList) bool {
	elem := d.c.listElement(p)
	if p.Kind == tree.Array {
		elem = p.Elem
		length := int64(len(list.elements))
		if p.Term != nil && length > 0 && !d.arg(tree.TermArg(p.Term), d.c.sizeArg(length)) {
			return false
		}
	}
	if elem == nil {
		return true // a non-deduced context
	}
	for _, x := range list.elements {
		if !d.argument(elem.Unqual, x, 0) {
			return false
		}
	}
	return true
}

// overloadedArgument deduces from the one function of a set that fits. It deduces nothing if several do,
// or if the set has a template without arguments.
func (d *deduction) overloadedArgument(p *tree.Type, set *overloadSet) {
	functions := set.overloads
	if f := d.c.onlyFunction(set); f != nil {
		functions = []tree.Decl{f}
	} else if set.hasArgs {
		functions = nil
		for _, decl := range set.overloads {
			if f := d.c.functionIn(set, decl, nil); f != nil {
				functions = append(functions, f)
			}
		}
	}
	var found []tree.Arg
	for _, decl := range functions {
		f, ok := decl.(*tree.Func)
		if !ok {
			return
		}
		typed := d.c.operandType(set, f)
		if typed == nil {
			continue
		}
		args := d.attempt(func() bool { return d.argument(p, &tree.HostOnly{Typed: *typed}, 0) })
		if args == nil {
			continue
		}
		if found != nil {
			return
		}
		found = args
	}
	if found != nil {
		d.args = found
	}
}

// deduceFromType deduces from a whole function type, which may be nil. [temp.deduct.funcaddr]
func (c *Checker) deduceFromType(
	t *tree.Template, written []writtenArg, target *tree.Type, pos source.Pos,
) (*tree.Func, *substitutionFailure) {
	return c.deduceFunction(t, written, pos, func(d *deduction) *substitutionFailure {
		if target == nil {
			return nil
		}
		p := t.Signature
		resultMatches := !p.Elem.Dependent || d.typ(p.Elem, target.Elem, false)
		if resultMatches && d.list(d.openParams(p.Params, target.Params), typeArgs(target.Params), false) {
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
		p := t.Signature.Elem
		a := c.types.Canonical(to.NonReference())
		if !to.IsReference() || !p.IsReference() {
			a = a.Unqual
		}
		if !p.Dependent || d.typ(p.NonReference(), a, true) {
			return nil
		}
		return failure("could not match %s against %s", p, to)
	})
}
