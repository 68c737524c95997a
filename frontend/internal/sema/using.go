package sema

import (
	"slices"

	"gocc/frontend/internal/syntax"
	"gocc/internal/core/token"
	"gocc/internal/core/tree"
)

// This file has the limits on a using-declaration. [namespace.udecl]

// memberUsing is a using-declaration in a class.
type memberUsing struct {
	base *tree.Class
	name token.Name
}

// admitUsingName reports whether a using-declaration can name n, which is in the scope from.
func (c *Checker) admitUsingName(n *syntax.Name, from *scope) bool {
	switch {
	case n.HasArgs:
		c.errorf(n.Pos(), "using declaration cannot refer to a template specialization")
	case n.Kind == syntax.DestructorName:
		c.errorf(n.Pos(), "using declaration cannot refer to a destructor")
	case c.repeatsMemberUsing(n, from):
		c.strictErrorf(n.Pos(), "using declaration of %s is repeated in the class", n.Ident)
	default:
		return true
	}
	return false
}

// repeatsMemberUsing records a using-declaration of the current class, and reports whether it had that one already.
// Two that differ in a template may become alike in an instance.
func (c *Checker) repeatsMemberUsing(n *syntax.Name, from *scope) bool {
	class := c.scope.class()
	if class == nil || from.class() == nil || n.Kind == syntax.ConversionName || c.inTemplate {
		return false
	}
	info := c.class(class)
	using := memberUsing{from.class(), n.Ident}
	if slices.Contains(info.usings, using) {
		return true
	}
	info.usings = append(info.usings, using)
	return false
}

// checkUsingIsType requires that "using typename n" has brought in a type.
func (c *Checker) checkUsingIsType(n *syntax.Name) {
	if newest := c.scope.names.Get(n.Ident); newest != nil && c.lookupIn(c.scope, n.Ident, true).decl == nil {
		c.pedanticf(n.Pos(), "%s follows 'typename', but is not a type", n.Ident).declaredHere(newest.decl)
	}
}

// checkUsingTarget looks at one of the declarations that n brings into the current scope, as lookup has found them.
func (c *Checker) checkUsingTarget(n *syntax.Name, target tree.Decl, f found) {
	if !c.isInUserCode(n.Pos()) {
		return
	}
	if f.naming != nil && isFunction(target) && n.Kind != syntax.ConversionName {
		c.checkAccess(target, f.naming, f.holder, n.Pos())
	}
	for e := c.declared(c.scope, n.Ident); e != nil; e = e.next {
		if c.canRedeclare(e) && c.conflictsWithUsing(e, target) {
			c.errorf(n.Pos(), "using declaration of %s conflicts with a declaration already in scope", n.Ident).
				previously(e.decl)
			return
		}
	}
}

// conflictsWithUsing reports whether the current scope cannot hold target beside what it has.
func (c *Checker) conflictsWithUsing(own *entry, target tree.Decl) bool {
	old := own.decl
	isClass := c.scope.kind == classScope
	switch {
	case old.Info().IsBuiltIn() || target.Info().IsBuiltIn() || old.Info().Invalid:
		return false
	case isFunction(old) && isFunction(target):
		return !isClass && !own.imported && c.areRivals(old, target)
	case namedType(old) != nil && namedType(old) == namedType(target):
		return false
	}
	return !mayShareName(old, target) && (!isClass || !own.imported)
}

// areRivals reports whether two functions or function templates are distinct, but no call could tell them apart.
func (c *Checker) areRivals(a, b tree.Decl) bool {
	f, g := c.prototypeOf(a), c.prototypeOf(b)
	if f.Parent == g.Parent || f.ExternC && g.ExternC || f.Side != g.Side || !c.hidesInherited(a, b) {
		return false
	}
	_, isTemplate := a.(*tree.Template)
	return !isTemplate || f.Type.Elem == g.Type.Elem
}

// checkAgainstUsings refuses a new function or function template that an earlier using-declaration in s rivals.
//
//	using n::f;  // void f(int)
//	void f(int);
func (c *Checker) checkAgainstUsings(s *scope, d tree.Decl) {
	if s.kind == classScope {
		return // a member hides what the base has
	}
	for e := s.names.Get(d.Info().Name); e != nil; e = e.next {
		if e.imported && isFunction(e.decl) && c.areRivals(d, e.decl) && c.isUsers(c.prototypeOf(e.decl)) {
			c.errorf(d.Info().Pos, "%s conflicts with the target of a using declaration in its scope", d).
				declaredHere(e.decl)
			return
		}
	}
}
