package sema

import "gocc/internal/core/tree"

// In C++20 an aggregate can be initialized in parentheses, so that generic code such as emplace_back can make one.
// Unlike in braces, an element may narrow, no braces are elided, and no temporary lives longer. [dcl.init.general]
//
//	struct Index { int x, y; };
//	Index i(1, 2.5);

// takesParentheses reports whether in gives the parts of an aggregate, and is not for a constructor or the whole array.
func (c *Checker) takesParentheses(t *tree.Type, in initializer) bool {
	if !c.Lang.HasCXX20() || !in.direct {
		return false
	}
	if t.Kind == tree.Array {
		x := in.args[0]
		isWhole := isStringFor(t, x) || c.sameUnqualified(x.Type(), t)
		return len(in.args) > 1 || !isWhole
	}
	if !c.class(t.Class).aggregate {
		return false
	}
	return c.resolve(c.constructors(t.Class), &callSite{args: in.args, pos: in.pos}).best == nil
}

// parenthesizedAggregate gives each part one argument, and value-initializes those that are left.
func (c *Checker) parenthesizedAggregate(t *tree.Type, in initializer) tree.Expr {
	if t.Kind == tree.Array && !c.complete(t.Elem, in.pos, "array has incomplete element type %s") {
		return c.bad(in.pos)
	}
	f := c.newFilling(t, in.pos)
	f.inParentheses = true
	for _, x := range in.args {
		if f.isFull() {
			return c.badf(x.Pos(), "excess elements in the initializer of %s", t)
		}
		part, partType := f.take()
		if lacksBound(partType) {
			return c.badf(x.Pos(), "a flexible array member cannot be initialized in parentheses")
		}
		part.Value = c.implicit(partType, x, "an element")
		if isBad(part.Value) {
			return part.Value
		}
		if partType.IsReference() {
			// By way of a pointer, extendTemporaries does not find what the reference is bound to.
			part.Value = c.dereference(c.pointerTo(part.Value, x.Pos()), x.Pos())
		}
	}
	return c.finishFilling(f)
}
