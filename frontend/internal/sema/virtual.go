package sema

import (
	"slices"

	"gocc/frontend/internal/syntax"
	"gocc/internal/core/tree"
)

// declareMethod adds a member function that is new to what its class knows.
func (c *Checker) declareMethod(d *declarator, f *tree.Func) {
	c.dropHidden(d.home, f)
	c.checkMethodOverloads(d.home, f)
	c.noteSpecial(f, d)
	c.findOverridden(f)
	f.Pure = d.Definition == syntax.Pure
	switch {
	case d.Override && f.Overrides == nil:
		c.errorf(f.Pos, "%s marked 'override' but does not override any member functions", f.Name)
	case (f.Pure || d.Final) && !f.Virtual:
		c.errorf(f.Pos, "%s is not virtual, so it cannot be pure or final", f.Name)
	}
}

// findOverridden makes f virtual if it overrides something: the nearest function like it on each path through
// the bases. [class.virtual]
func (c *Checker) findOverridden(f *tree.Func) {
	var search func(class *tree.Class)
	search = func(class *tree.Class) {
		for _, base := range class.Bases {
			if alike := virtualLike(base.Class, f); alike != nil {
				f.Overrides = appendUnique(f.Overrides, alike)
			} else if base.Class.Dynamic {
				search(base.Class)
			}
		}
	}
	search(f.Owner())
	for _, g := range f.Overrides {
		if problem := c.overrideProblem(f, g); problem != "" {
			c.errorf(f.Pos, "%s "+problem, f).note(g.Pos, "overridden virtual function is here")
		} else if f.Type.Elem != g.Type.Elem {
			c.checkCovariantBase(f, g)
		}
	}
	f.Virtual = f.Virtual || f.Overrides != nil
	if f.Virtual {
		f.Owner().AddVirtual(f)
	}
}

// overrideAssignments lets the implicit assignment operators of a complete class override a base's. [class.copy.assign]
func (c *Checker) overrideAssignments(class *tree.Class) {
	isInherited := func(f *tree.Func) bool { return f.Name == c.words.assign && f.Owner() != class }
	if !slices.ContainsFunc(class.AllVirtuals(), isInherited) {
		return
	}
	c.declareImplicitAssignments(class)
	for e := c.class(class).scope.names.Get(c.words.assign); e != nil; e = e.next {
		if f, ok := e.decl.(*tree.Func); ok && f.Owner() == class && c.function(f).isImplicit() {
			c.findOverridden(f)
		}
	}
}

// overrideProblem says why f cannot override g, or returns "".
func (c *Checker) overrideProblem(f, g *tree.Func) string {
	switch {
	case f.Static:
		return "is static, and cannot override a virtual function"
	case c.function(g).final:
		return "overrides a 'final' function"
	case f.Type.Elem != g.Type.Elem && !c.isCovariant(f.Type.Elem, g.Type.Elem):
		return "has a different return type than the function it overrides"
	case f.Immediate != g.Immediate:
		return "must be consteval just if the function that it overrides is"
	case f.Side != g.Side && f.Side != tree.HostDevice && g.Side != tree.HostDevice:
		return "runs on another side than the function it overrides"
	}
	return ""
}

// isCovariant reports whether an overrider may return own, as a Derived* in the place of a Base*. [class.virtual]
func (c *Checker) isCovariant(own, overridden *tree.Type) bool {
	isIndirect := own.Kind == tree.Pointer || own.IsReference()
	if !isIndirect || own.Kind != overridden.Kind || own.Elem.Kind != tree.Record {
		return false
	}
	return c.isRelated(own.Elem, overridden.Elem) && keepsQualifiers(own.Elem, overridden.Elem)
}

// checkCovariantBase requires that the class which g returns is an unambiguous and accessible base of that of f.
func (c *Checker) checkCovariantBase(f, g *tree.Func) {
	derived, base := f.Type.Elem.Elem.Class, g.Type.Elem.Elem.Class
	switch {
	case derived == base:
		return
	case !c.isAccessible(derived, base, tree.Public):
		c.errorf(f.Pos, "invalid covariant return type of %s: %s is an inaccessible base of %s", f, base, derived)
	case derived.Complete && len(derived.Subobjects(base)) > 1:
		c.errorf(f.Pos, "invalid covariant return type of %s: %s is an ambiguous base of %s", f, base, derived)
	}
}

func (c *Checker) hasVirtualDestructor(class *tree.Class) bool {
	d := c.class(class).destructor
	return d != nil && d.Virtual
}

// virtualDeallocator returns the operator delete that a virtual destructor calls for a delete-expression, or nil.
func (c *Checker) virtualDeallocator(destructor *tree.Func) (deallocator *tree.Func) {
	class := destructor.Owner()
	defer c.leave(c.enter(c.class(class).scope.view(c.order)))
	c.placeSignature(destructor)
	if !c.succeeds(func() { deallocator = c.deallocator(class.Type, false, false, destructor.Pos) }) {
		return nil
	}
	return deallocator
}
