package sema

import (
	"gocc/builtins"
	"gocc/frontend/internal/syntax"
	"gocc/internal/source"
	"gocc/internal/token"
	"gocc/internal/tree"
)

// builtInRule checks a builtin whose types depend on its arguments.
func (c *Checker) builtInRule(rule string, row *builtins.Builtin, e *syntax.Call) tree.Expr {
	pos := e.Pos()
	switch rule {
	case "atomic":
		return c.atomic(row, c.exprs(e.Args), pos)
	case "amdgcn-fence":
		return c.amdgcnFence(row, c.exprs(e.Args), pos)
	case "shufflevector":
		return c.shuffleVector(c.exprs(e.Args), pos)
	}
	count := map[string]int{"addressof": 1, "launder": 1, "constant_p": 1, "bit_cast": 2, "convertvector": 2, "offsetof": 2, "types_compatible_p": 2, "choose_expr": 3}[rule]
	if len(e.Args) != count {
		return c.badf(pos, "wrong number of arguments to '%s', expected %d, have %d", row.Name, count, len(e.Args))
	}
	switch rule {
	case "addressof":
		return c.addressOf(c.resolved(c.expr(e.Args[0])), pos)
	case "launder":
		return c.value(c.expr(e.Args[0]))
	case "constant_p":
		v, known := c.folded(c.constantContext(func() tree.Expr { return c.value(c.expr(e.Args[0])) }))
		return constant(c.basic.integer, tree.BoolValue(known && (v.Object == nil || v.Object.IsString)), pos)
	case "bit_cast":
		return c.bitCast(c.typeArgument(e.Args[0]), c.resolved(c.expr(e.Args[1])), pos)
	case "convertvector":
		x, t := c.value(c.expr(e.Args[0])), c.typeArgument(e.Args[1])
		if !x.Type().IsVector() || !t.IsVector() || x.Type().Len != t.Len {
			return c.badf(pos, "cannot convert the lanes of %s to those of %s", x.Type(), t)
		}
		return c.convertLanes(x, t)
	case "offsetof":
		offset, _ := c.offsetOf(c.typeArgument(e.Args[0]), e.Args[1])
		return offset
	case "types_compatible_p":
		return constant(c.basic.integer, tree.BoolValue(c.sameUnqualified(c.typeArgument(e.Args[0]), c.typeArgument(e.Args[1]))), pos)
	case "choose_expr":
		if holds, _ := c.constantCondition(e.Args[0], "the condition of __builtin_choose_expr"); holds {
			return c.expr(e.Args[1])
		}
		return c.expr(e.Args[2])
	}
	return c.sourcePlace(rule, pos)
}

func (c *Checker) typeArgument(e syntax.Expr) *tree.Type {
	if t := c.typeOperand(e); t != nil {
		return t
	}
	return c.badTypef(e.Pos(), "expected a type")
}

// sourcePlace is __builtin_LINE and its kin, which in a default argument describe the call.
func (c *Checker) sourcePlace(rule string, pos source.Pos) tree.Expr {
	at := c.Diags.Sources.Locate(pos)
	if c.usedAt != 0 {
		at = c.Diags.Sources.Locate(c.usedAt)
	}
	switch rule {
	case "LINE":
		return constant(c.types.Basic(tree.UInt), tree.IntValue(int64(at.Line)), pos)
	case "FILE":
		return c.value(c.narrowString(at.File, pos))
	}
	return c.value(c.narrowString(c.functionName(false), pos))
}

func (c *Checker) bitCast(t *tree.Type, x tree.Expr, pos source.Pos) tree.Expr {
	from := x.Type()
	if isBad(x) || !c.complete(t, pos, "cannot bit cast to the incomplete type %s") || !c.complete(from, pos, "cannot bit cast from the incomplete type %s") {
		return c.bad(pos)
	}
	if t.Size() != from.Size() || !c.isTriviallyCopyable(t) || !c.isTriviallyCopyable(from) {
		return c.badf(pos, "__builtin_bit_cast needs trivially copyable types of one size, not %s and %s", t, from)
	}
	if x.Category() != tree.PRValue {
		x = &tree.Load{Typed: prvalue(from, pos), X: x}
	}
	return &tree.Cast{Typed: prvalue(t, pos), Kind: tree.BitCast, X: x}
}

// offsetOf returns the offset of a member designator such as a.b[2] in t, and the type that it designates.
func (c *Checker) offsetOf(t *tree.Type, e syntax.Expr) (tree.Expr, *tree.Type) {
	pos := e.Pos()
	offset, name := tree.Expr(c.sizeConstant(0, pos)), syntax.NameOf(e)
	switch e := e.(type) {
	case *syntax.Member:
		offset, t = c.offsetOf(t, e.X)
		name = e.Name
	case *syntax.Index:
		if offset, t = c.offsetOf(t, e.X); t.Kind != tree.Array {
			return c.badf(pos, "offsetof cannot subscript the type %s", t), c.basic.invalid
		}
		return c.binary(token.Plus, offset, c.binary(token.Star, c.expr(e.Index), c.sizeConstant(t.Elem.Size(), pos), pos), pos), t.Elem
	}
	if name == nil || t.Kind != tree.Record || !c.tryComplete(t, pos) {
		return c.badf(pos, "offsetof needs a member of a complete class, and %s has none", t), c.basic.invalid
	}
	var path []*tree.Field
	switch d := c.lookupMember(t.Class, name.Ident, false, false).decl.(type) {
	case *tree.Field:
		path = []*tree.Field{d}
	case *indirectField:
		path = d.path
	}
	if path == nil || path[len(path)-1].IsBitField {
		return c.badf(pos, "no member named %s in %s has an offset", name.Ident, t), c.basic.invalid
	}
	bytes, _ := c.fixedOffset(t.Class, path[0].Owner(), false, pos)
	for _, f := range path {
		bytes, t = bytes+f.Offset, f.Type
	}
	return c.binary(token.Plus, offset, c.sizeConstant(bytes, pos), pos), t
}
