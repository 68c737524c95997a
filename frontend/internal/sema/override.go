package sema

import (
	"slices"

	"gocc/internal/core/tree"
)

// This file has the rules for virtual functions that need the whole class. [class.virtual], [class.abstract]

// checkOverriders looks at the virtual functions of a class that has just been completed.
func (c *Checker) checkOverriders(class *tree.Class) {
	if !c.isInUserCode(class.Pos) {
		return
	}
	for _, base := range class.VirtualBases {
		c.checkFinalOverriders(class, base.Class)
	}
	check := func() {
		for _, f := range class.Virtuals {
			c.checkAgainstOverridden(f)
		}
	}
	if pending := c.pendingChecks(class.Owner()); pending != nil {
		pending.signatures = append(pending.signatures, check)
		return
	}
	check()
}

// checkAgainstOverridden requires that f is deleted just if what it overrides is.
func (c *Checker) checkAgainstOverridden(f *tree.Func) {
	c.settle(f)
	for _, g := range f.Overrides {
		c.settle(g)
		var problem string
		switch {
		case f.Deleted && !g.Deleted:
			problem = "is deleted, and cannot override a function that is not"
		case g.Deleted && !f.Deleted:
			problem = "is not deleted, and cannot override a function that is"
		default:
			continue
		}
		c.errorf(f.Pos, "%s "+problem, f).note(g.Pos, "overridden virtual function is here")
	}
}

// virtualLike returns the virtual function that a class declares with the name and the signature of f, or nil.
func virtualLike(class *tree.Class, f *tree.Func) *tree.Func {
	for _, g := range class.VirtualsNamed(f.Name) {
		if sameSignature(g, f) {
			return g
		}
	}
	return nil
}

func hasVirtualBase(class, base *tree.Class) bool {
	return slices.ContainsFunc(class.VirtualBases, func(v tree.VirtualBase) bool { return v.Class == base })
}

// overrider is a function that overrides another for one subobject.
type overrider struct {
	fn *tree.Func
	at tree.Subobject
}

// checkFinalOverriders requires one final overrider for each function of a virtual base.
//
//	struct L : virtual V { void f(); };
//	struct R : virtual V { void f(); };
//	struct D : L, R {};  // must override f too
func (c *Checker) checkFinalOverriders(class, shared *tree.Class) {
	for _, f := range shared.AllVirtuals() {
		all := appendOverriders(nil, class, tree.Subobject{}, shared, f)
		final := slices.DeleteFunc(slices.Clone(all), func(o overrider) bool {
			return slices.ContainsFunc(all, func(other overrider) bool {
				return hasVirtualBase(other.fn.Owner(), o.at.Virtual)
			})
		})
		if len(final) > 1 {
			c.errorf(class.Pos, "virtual function %s has more than one final overrider in %s", f, class).
				declaredHere(final[0].fn).declaredHere(final[1].fn)
			return
		}
	}
}

// appendOverriders adds the first overrider of f on each path from the subobject part to the virtual base shared.
func appendOverriders(
	list []overrider, part *tree.Class, at tree.Subobject, shared *tree.Class, f *tree.Func,
) []overrider {
	if !hasVirtualBase(part, shared) {
		return list
	}
	if g := virtualLike(part, f); g != nil {
		return appendUnique(list, overrider{g, at})
	}
	for _, base := range part.Bases {
		next := tree.Subobject{Virtual: at.Virtual, Offset: at.Offset + base.Offset}
		if base.Virtual {
			next = tree.Subobject{Virtual: base.Class}
		}
		list = appendOverriders(list, base.Class, next, shared, f)
	}
	return list
}

// unimplemented returns a pure virtual function that is the final overrider for some subobject, or nil.
func unimplemented(class *tree.Class) *tree.Func {
	if f := pureIn(class, func(*tree.Func) bool { return false }); f != nil {
		return f
	}
	for _, base := range class.VirtualBases {
		isOverridden := func(f *tree.Func) bool {
			return appendOverriders(nil, class, tree.Subobject{}, base.Class, f) != nil
		}
		if f := pureIn(base.Class, isOverridden); f != nil {
			return f
		}
	}
	return nil
}

// pureIn is unimplemented for one subobject without its virtual bases. isOverridden speaks for the classes around it.
func pureIn(part *tree.Class, isOverridden func(*tree.Func) bool) *tree.Func {
	for _, f := range part.Virtuals {
		if f.Pure && !isOverridden(f) {
			return f
		}
	}
	isOverriddenHere := func(f *tree.Func) bool { return virtualLike(part, f) != nil || isOverridden(f) }
	for _, base := range part.Bases {
		if base.Virtual || !base.Class.Dynamic {
			continue
		}
		if f := pureIn(base.Class, isOverriddenHere); f != nil {
			return f
		}
	}
	return nil
}
