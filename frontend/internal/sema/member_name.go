package sema

import (
	"gocc/frontend/internal/syntax"
	"gocc/internal/core/source"
	"gocc/internal/core/tree"
)

// This file has the rules for the names that a class declares. [class.mem]

// checkMemberNames refuses a member that has the name of its class. A field may, as in C, unless a constructor is
// declared.
func (c *Checker) checkMemberNames(class *tree.Class) {
	info := c.class(class)
	if class.Name == 0 || c.isC() {
		return
	}
	for e := info.scope.names.Get(class.Name); e != nil; e = e.next {
		_, isField := e.decl.(*tree.Field)
		if e.decl == tree.Decl(class) || isField && (!info.hasConstructor || e.imported) {
			continue
		}
		c.errorf(e.decl.Info().Pos, "member %s has the same name as its class", class.Name)
	}
}

// checkSameAccess requires that a member type is declared again with the access that it had. [class.access.spec]
//
//	struct S { class C; private: class C {}; };
func (c *Checker) checkSameAccess(old tree.Decl, pos source.Pos) {
	here := c.scope.declaring()
	isInOwnClass := here.kind == classScope && here.owner == old.Info().Parent
	if isInOwnClass && here.access != old.Info().Access {
		c.strictErrorf(pos, "%s is declared again as %s", old.Info().Name, here.access.String()).previously(old)
	}
}

// checkMethodOverloads refuses the member functions that cannot overload each other. [over.load]
//
//	void f() const &;
//	void f();  // needs a ref-qualifier too
func (c *Checker) checkMethodOverloads(members *scope, f *tree.Func) {
	for e := members.names.Get(f.Name); e != nil; e = e.next {
		old, isFunc := e.decl.(*tree.Func)
		if !isFunc || e.imported || f.Kind != tree.Ordinary || !sameParameterTypes(old.Type, f.Type) {
			continue
		}
		switch {
		case c.overloadsBySide(old, f), !c.haveSameConstraints(old, f):
			continue
		case old.Static != f.Static:
			c.errorf(f.Pos, "static and non-static member functions with the same parameters cannot be overloaded").
				previously(old)
		case (old.Type.Ref == tree.AnyValue) != (f.Type.Ref == tree.AnyValue):
			c.errorf(f.Pos, "a member function with a ref-qualifier cannot overload one without").previously(old)
		}
	}
}

// checkStaticMember refuses a static data member that could not be defined, for lack of a name. [class.static.data]
func (c *Checker) checkStaticMember(v *tree.Var) {
	switch class := v.Owner(); {
	case class.IsLocal():
		c.errorf(v.Pos, "static data member %s is not allowed in a local class", v.Name)
	case class.Name == 0 && !mayBeIntegralConstant(v.Type):
		c.errorf(v.Pos, "static data member %s is not allowed in an unnamed class", v.Name)
	}
}

// checkAnonymousMembers allows an anonymous struct or union only public fields. [class.union.anon]
func (c *Checker) checkAnonymousMembers(class *tree.Class) {
	if c.isC() {
		return
	}
	for _, newest := range c.class(class).scope.names.All {
		switch d := newest.decl; d.(type) {
		case *tree.Field:
			if d.Info().Access != tree.Public {
				c.errorf(d.Info().Pos, "a member of an anonymous %s must be public", class.Key.String())
			}
		case *tree.Var:
			c.errorf(d.Info().Pos, "an anonymous %s cannot have a static data member", class.Key.String())
		default:
			if f := c.prototypeOf(d); f != nil && !c.function(f).isImplicit() {
				c.errorf(f.Pos, "functions cannot be declared in an anonymous %s", class.Key.String())
			}
		}
	}
}

// admitQualifier reports whether a declaration that stands in here may have a name that is qualified by home.
// [dcl.meaning]
//
//	struct A { void B::f(); };
func (c *Checker) admitQualifier(n *syntax.Name, here, home *scope) bool {
	switch {
	case here.kind == classScope && here.owner == home.owner:
		c.strictErrorf(n.Pos(), "extra qualification on member %s", n.Ident)
		return true
	case here.kind == classScope:
		c.errorf(n.Pos(), "a member that is no friend cannot have a qualified name")
	case here.isLocal() && !encloses(here.owner, home.owner):
		c.errorf(n.Pos(), "a qualified name cannot be defined or redeclared in a block")
	case !encloses(here.owner, home.owner):
		c.errorf(n.Pos(), "cannot define or redeclare %s here because %s does not enclose %s",
			n.Ident, here.owner, home.owner)
	default:
		return true
	}
	return false
}
