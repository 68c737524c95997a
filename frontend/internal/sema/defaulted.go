package sema

import (
	"slices"

	"gocc/frontend/internal/syntax"
	"gocc/internal/core/source"
	"gocc/internal/core/tree"
)

// This file says which declarations may end in "= default" or "= delete".

// checkDefaultedSignature requires of a defaulted special member the type that it would have been declared with
// implicitly, but that it may copy from what is not const. [dcl.fct.def.default]
func (c *Checker) checkDefaultedSignature(f *tree.Func, d *declarator) {
	kind := c.function(f).special
	if kind == 0 {
		return
	}
	if problem := c.defaultedProblem(f, d, kind); problem != "" {
		c.errorf(d.Pos(), "a defaulted special member function %s", problem)
	} else if d.qualified && !c.inTemplate && !c.partsAllow(f) {
		c.errorf(d.Pos(), "%s cannot be defaulted after its first declaration, since it would be deleted", f)
		f.Deleted = true
	}
}

func (c *Checker) defaultedProblem(f *tree.Func, d *declarator, kind special) string {
	switch {
	case slices.ContainsFunc(d.params, param.hasDefault):
		return "cannot have default arguments"
	case f.Type.Variadic:
		return "cannot be variadic"
	case !kind.takesSource():
		return ""
	}
	source := f.Type.Params[0]
	switch {
	case !source.IsReference():
		return "must take its argument by reference"
	case kind.isAssignment() && f.Type.Elem != c.types.Reference(tree.LValueRef, f.Owner().Type):
		return "that assigns must return a reference to its class"
	case c.Lang.Year >= 2020 && !d.qualified:
		return "" // it is deleted if its type differs in another way
	case f.Type.ThisQuals != 0:
		return "cannot be const or volatile"
	case source.Elem.IsVolatile():
		return "cannot take a volatile object"
	case source.Elem.IsConst() && kind.isMove():
		return "cannot move from a const object"
	}
	return ""
}

// partsAllow reports whether each base and member has what the special member f does to it.
func (c *Checker) partsAllow(f *tree.Func) bool {
	defer c.leave(c.enter(c.class(f.Owner()).scope))
	c.evaluation = unevaluated
	c.placeSignature(f)
	return c.allHandledParts(f, func(t *tree.Type, field *tree.Field) bool {
		_, ok := c.partMember(f, t, field)
		return ok
	})
}

// initializesOtherParts reports whether an inherited constructor can initialize all that it passes no arguments to,
// as a defaulted default constructor would. [class.inhctor.init]
func (c *Checker) initializesOtherParts(f *tree.Func, pos source.Pos) bool {
	class := f.Owner()
	defer c.leave(c.enter(c.class(class).scope))
	c.evaluation = unevaluated
	c.isUnused = true
	return c.allParts(class, func(t *tree.Type, field *tree.Field) bool {
		switch {
		case field == nil && (t.Class == f.Inherited.Owner() || hasVirtualBase(class, t.Class)):
			return true
		case field != nil && (field.Name == 0 || c.hasDefaultInitializer(field)):
			return true
		}
		return !t.IsReference() && c.succeeds(func() { c.defaultInitialize(t, pos) })
	})
}

// checkDeletedFirst refuses "= delete" in d, which declares old again. [dcl.fct.def.delete]
func (c *Checker) checkDeletedFirst(old tree.Decl, d *declarator) {
	if d.Definition == syntax.Deleted && !c.inTemplate && !c.yieldsToUser(old) {
		c.errorf(d.Pos(), "a deleted definition must be the first declaration of its function").previously(old)
	}
}
