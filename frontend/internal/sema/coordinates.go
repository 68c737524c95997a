package sema

import (
	"gocc/frontend/internal/syntax"
	"gocc/internal/core/tree"
)

// In the built-in headers threadIdx is an empty object whose members read the hardware. To nvcc it is a const uint3,
// which a program may copy, store and hand to another thread. So wherever it is not just asked for a member, it yields
// its value.

// wholeProperty is the member by which such an object gives that value.
const wholeProperty = "__gocc_whole"

// isCoordinates reports whether d is threadIdx or one of its kind.
func (c *Checker) isCoordinates(d tree.Decl) bool {
	v, isVariable := d.(*tree.Var)
	if !isVariable || !v.IsBuiltIn() || c.isC() {
		return false
	}
	if v.Storage != tree.DeviceMemory || v.Type.Kind != tree.Record {
		return false
	}
	return c.lookupMember(v.Type.Class, c.Names.Intern(wholeProperty), false, false).decl != nil
}

// variableValue is variableRef for a name that stands by itself.
func (c *Checker) variableValue(v *tree.Var, name syntax.Node) tree.Expr {
	pos := name.Pos()
	ref := c.variableRef(v, pos)
	if !c.isCoordinates(v) {
		return ref
	}
	return c.member(ref, plainName(c.Names.Intern(wholeProperty), pos))
}

// objectOperand checks what stands before a dot or an arrow, where such an object stays itself.
func (c *Checker) objectOperand(e syntax.Expr) tree.Expr {
	id, isIdent := e.(*syntax.Ident)
	if !isIdent {
		return c.resolved(c.expr(e))
	}
	c.countSize(nodeSize)
	f := c.lookup(id.Name, false)
	if v, isVariable := f.decl.(*tree.Var); isVariable && f.naming == nil && f.rival == nil {
		return c.variableRef(v, id.Pos())
	}
	return c.resolved(c.expr(e))
}
