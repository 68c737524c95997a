package sema

import (
	"gocc/frontend/internal/syntax"
	"gocc/internal/core/token"
	"gocc/internal/core/tree"
)

// query checks sizeof, alignof, noexcept and typeid. [expr.sizeof], [expr.alignof], [expr.unary.noexcept]
func (c *Checker) query(e *syntax.Query) tree.Expr {
	if x := c.measured(e); x != nil {
		return x
	}
	if e.Op == token.Typeid {
		return c.typeid(e)
	}
	pos := e.Pos()
	if e.Op == token.Noexcept {
		x := c.unevaluatedOperand(e.X)
		if isBad(x) {
			return x
		}
		return c.boolConstant(!c.mayThrow(c.materializeClass(x)), pos)
	}
	first := c.emitted()
	t := c.measuredType(e.X)
	bounds := c.takeBounds(first)
	var x tree.Expr // the operand, unless it is a type
	if t == nil {
		x = c.unevaluatedOperand(e.X)
		t = x.Type()
	}
	t = t.NonReference()
	if e.Op == token.Alignof && t.Kind == tree.Array {
		t = t.Innermost()
	}
	switch {
	case c.isC() && (t.Kind == tree.Void || t.Kind == tree.Function):
		return c.sizeConstant(1, pos) // GNU C, which lets such pointers be added to
	case t.Kind == tree.Function || x != nil && tree.BitField(x) != nil:
		return c.badf(pos, "invalid application of '%s' to a function or bit-field", e.Op)
	case !c.complete(t, pos, "invalid application of '"+e.Op.String()+"' to an incomplete type %s"):
		return c.bad(pos)
	case e.Op == token.Sizeof && t.HasVariableSize() && x != nil:
		// An operand that is a variable-length array is evaluated after all. (C17 6.5.3.4)
		x = c.resolved(c.expr(e.X))
		return c.after(x, c.sizeOf(x.Type(), pos))
	case e.Op == token.Sizeof && t.HasVariableSize():
		return afterBounds(bounds, c.sizeOf(t, pos))
	case e.Op == token.Sizeof:
		return c.sizeConstant(t.Size(), pos)
	}
	return c.sizeConstant(declaredAlignment(x, t), pos)
}

// measuredType returns the operand of sizeof or alignof if it is a type, and otherwise nil. Outside a substitution nvcc
// needs no "typename" there.
//
//	template <class T> int f() { return sizeof(T::type); }
func (c *Checker) measuredType(operand syntax.Expr) *tree.Type {
	inner := syntax.Unparen(operand)
	if n, ok := inner.(*syntax.NameExpr); ok && n.IsDependent && c.followsNVCC() && !c.inSFINAE() {
		operand = inner
	}
	return c.typeOperand(operand)
}

// declaredAlignment is GNU's __alignof__(x), for which the attributes of a variable or field count. x may be nil.
func declaredAlignment(x tree.Expr, t *tree.Type) int64 {
	switch x := x.(type) {
	case *tree.VarRef:
		if !x.Var.Type.IsReference() {
			return x.Var.Align()
		}
	case *tree.Member:
		if x.Field.Packed || x.Field.Owner().Packed {
			return max(x.Field.Alignment, 1)
		}
		return max(x.Field.Alignment, t.Align())
	}
	return t.Align()
}

// materializeClass makes a temporary of a class, so that its destructor counts for noexcept.
func (c *Checker) materializeClass(x tree.Expr) tree.Expr {
	result := x
	if x.Type().Kind == tree.Record {
		c.succeeds(func() { result = c.materialize(x) })
	}
	return result
}

func (c *Checker) sizeofPack(e *syntax.SizeofPack) tree.Expr {
	length, _, isPack := packLength(c.lookup(e.Name, false).decl)
	if !isPack {
		return c.badf(e.Pos(), "%s does not refer to the name of a parameter pack", e.Name)
	}
	return c.sizeConstant(int64(length), e.Pos())
}
