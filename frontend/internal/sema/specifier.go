package sema

import (
	"math/bits"

	"gocc/frontend/internal/syntax"
	"gocc/internal/core/tree"
)

// This file says which specifiers go together, and on what each may stand. [dcl.spec]
// Those that only a member function can have are in function.go.

const (
	// storageClasses exclude each other. thread_local is not among them, since it may join static or extern.
	storageClasses     = syntax.Static | syntax.Extern | syntax.Mutable | syntax.Register
	functionSpecifiers = syntax.Inline | syntax.Virtual | syntax.Explicit
)

// admitSpecifiers reports whether the specifiers of d suit each other and what it declares.
func (c *Checker) admitSpecifiers(d *declarator) bool {
	problem := combinationProblem(d.specs.Flags)
	if problem == "" && !c.isC() {
		problem = placeProblem(d)
	}
	if problem != "" {
		c.errorf(d.Pos(), "%s", problem)
	}
	return problem == ""
}

// combinationProblem says why a declaration cannot have all of these, or returns "". [dcl.stc], [dcl.typedef]
func combinationProblem(flags syntax.Flags) string {
	has := func(some syntax.Flags) bool { return flags&some != 0 }
	switch {
	case bits.OnesCount(uint(flags&(storageClasses|syntax.Typedef))) > 1,
		has(syntax.ThreadLocal) && has(syntax.Mutable|syntax.Register|syntax.Typedef):
		return "a declaration can have only one storage class"
	case has(syntax.Typedef) && has(functionSpecifiers|syntax.Constexpr|syntax.Friend):
		return "a typedef cannot be inline, virtual, explicit, constexpr or a friend"
	case has(syntax.Friend) && has(storageClasses|syntax.ThreadLocal):
		return "a friend declaration cannot have a storage class"
	}
	return ""
}

// placeProblem says why the specifiers of d cannot stand in its scope, or returns "". [dcl.stc], [dcl.inline]
//
//	static int S::count;  // static belongs to the declaration in S
func placeProblem(d *declarator) string {
	isFunction := d.t.Kind == tree.Function
	isMember := d.home.kind == classScope
	switch {
	case isMember && d.qualified && d.has(syntax.Static):
		return "'static' can only be specified inside the class definition"
	case isMember && d.has(syntax.Extern|syntax.Register) && !d.qualified:
		return "a member cannot be 'extern' or 'register'"
	case d.home.isLocal() && isFunction && d.has(syntax.Static):
		return "a function that is declared in a block cannot be static"
	case d.home.isLocal() && d.has(syntax.Inline):
		return "a declaration in a block cannot be inline"
	case d.has(syntax.Register) && !d.home.isLocal() && !isFunction && d.AsmLabel == nil:
		return "only a local variable or a parameter can be 'register'"
	case d.has(syntax.Constexpr) && d.has(syntax.Extern) && !isFunction && d.Init == nil:
		return "a constexpr variable declaration must be a definition"
	}
	return ""
}

// checkLoneSpecifiers looks at a declaration that has no declarator for its specifiers to apply to. [dcl.pre]
//
//	inline struct S {};
func (c *Checker) checkLoneSpecifiers(specs *syntax.Specifiers) {
	if specs.Flags&(functionSpecifiers|syntax.Constexpr) != 0 && !c.isC() {
		c.errorf(specs.Pos(), "only a function or a variable can be inline, virtual, explicit or constexpr")
	}
}

// checkParameterSpecifiers allows no storage class but register, and no definition of a type. [dcl.stc], [dcl.fct]
func (c *Checker) checkParameterSpecifiers(specs *syntax.Specifiers) {
	if specs.Flags&^syntax.Register != 0 {
		c.errorf(specs.Pos(), "a parameter cannot have a storage class or function specifier")
	}
	c.forbidTypeDefinition(specs, "a parameter type")
}

// checkHeadSpecifiers looks at the variable of a condition or a range-based for, which where names. [stmt.pre]
//
//	if (static int n = f()) {}
func (c *Checker) checkHeadSpecifiers(specs *syntax.Specifiers, where string) {
	if specs.Flags&^(syntax.Constexpr|syntax.Register) != 0 {
		c.errorf(specs.Pos(), "the variable of %s cannot have a storage class", where)
	}
	c.forbidTypeDefinition(specs, where)
}

// forbidTypeDefinition reports specifiers that define a class or an enumeration where C++ lets them only name one.
// [dcl.type], [dcl.fct]
//
//	sizeof(struct { int x; })
func (c *Checker) forbidTypeDefinition(specs *syntax.Specifiers, where string) {
	if definesType(specs.Type) && !c.isC() {
		c.errorf(specs.Type.Pos(), "a type cannot be defined in %s", where)
	}
}

func definesType(spec syntax.TypeSpec) bool {
	switch spec := spec.(type) {
	case *syntax.ClassSpec:
		return spec.Defines
	case *syntax.EnumSpec:
		return spec.Defines
	}
	return false
}
