package sema

import (
	"math"

	"strconv"
	"strings"

	"gocc/builtins"
	"gocc/frontend/internal/syntax"
	"gocc/internal/core/source"
	"gocc/internal/core/token"
	"gocc/internal/core/tree"
)

// builtInRule checks a builtin whose types depend on its arguments. A rule is a word, and perhaps a detail after it.
func (c *Checker) builtInRule(rule string, row *builtins.Builtin, e *syntax.Call) tree.Expr {
	pos := e.Pos()
	rule, detail, _ := strings.Cut(rule, " ")
	if least, most := ruleArguments(rule, detail); len(e.Args) < least || len(e.Args) > most {
		return c.wrongArgumentCount(row, len(e.Args), least, most, pos)
	}
	switch rule {
	case "atomic":
		return c.atomic(row, c.exprs(e.Args), pos)
	case "shufflevector":
		return c.shuffleVector(c.exprs(e.Args), pos)
	case "allocation":
		operators := c.allocationFunctions(row.Operand, c.basic.void, false, true, pos)
		return c.call(operators, c.exprs(e.Args), pos)
	case "va_start", "va_end", "va_copy", "va_arg":
		return c.argumentListCall(rule, row, e)
	case "LINE", "COLUMN", "FILE", "FILE_NAME", "FUNCTION", "source_location":
		return c.sourcePlace(rule, pos)
	case "addressof":
		return c.addressOf(c.resolved(c.expr(e.Args[0])), pos)
	case "launder":
		return c.value(c.expr(e.Args[0]))
	case "constant_p":
		return c.constantTest(row, e.Args[0], pos)
	case "bit_cast":
		t := c.typeArgument(e.Args[0])
		return c.bitCast(t, c.resolved(c.expr(e.Args[1])), pos)
	case "convertvector":
		x := c.value(c.expr(e.Args[0]))
		t := c.typeArgument(e.Args[1])
		if !x.Type().IsVector() || !t.IsVector() || x.Type().Len != t.Len {
			return c.badf(pos, "cannot convert the lanes of %s to those of %s", x.Type(), t)
		}
		return c.convertLanes(x, t)
	case "offsetof":
		offset, _ := c.offsetOf(c.typeArgument(e.Args[0]), e.Args[1])
		return offset
	case "types_compatible_p":
		a, b := c.typeArgument(e.Args[0]), c.typeArgument(e.Args[1])
		return constant(c.basic.integer, tree.BoolValue(c.areCompatible(a, b)), pos)
	case "classify_type":
		t := c.decayed(c.unevaluatedOperand(e.Args[0]).Type())
		if c.isC() {
			t = t.Underlying() // an enumeration is an integer type there
		}
		return c.intConstant(typeClass(t), pos)
	case "vectorelements":
		t := c.typeOperand(e.Args[0])
		if t == nil {
			t = c.unevaluatedOperand(e.Args[0]).Type()
		}
		if !t.IsVector() {
			return c.badf(pos, "argument to __builtin_vectorelements must be of vector type, not %s", t)
		}
		return c.sizeConstant(t.Len, pos)
	case "choose_expr":
		if holds, _ := c.constantCondition(e.Args[0], "the condition of __builtin_choose_expr"); holds {
			return c.expr(e.Args[1])
		}
		return c.expr(e.Args[2])
	}

	// All others take the values of their arguments, and remain calls.
	args := c.exprs(e.Args)
	for i, x := range args {
		args[i] = c.value(x)
	}
	if isBad(args...) {
		return c.bad(pos)
	}
	call := genericCall{Checker: c, row: row, args: args, pos: pos}
	t := call.check(rule, detail)
	if t == nil {
		return c.bad(pos)
	}
	return c.builtInResult(row, t, args, pos)
}

// ruleArguments returns how many arguments a rule takes.
func ruleArguments(rule, detail string) (least, most int) {
	switch rule {
	case "atomic", "shufflevector", "allocation":
		return 0, math.MaxInt
	case "LINE", "COLUMN", "FILE", "FILE_NAME", "FUNCTION", "source_location":
		return 0, 0
	case "count-zeros":
		return 1, 2
	case "bit_cast", "convertvector", "offsetof", "types_compatible_p", "va_start", "va_copy", "va_arg",
		"compare", "complex-pair", "isfpclass", "align", "elementwise-ldexp", "nontemporal-store":
		return 2, 2
	case "choose_expr", "overflow":
		return 3, 3
	case "fpclassify":
		return 6, 6
	case "elementwise":
		// The detail is the kind of number, and then the counts.
		counts := strings.Fields(detail)[1:]
		least, _ = strconv.Atoi(counts[0])
		most, _ = strconv.Atoi(counts[len(counts)-1])
		return least, most
	}
	return 1, 1
}

// constantTest is __builtin_constant_p. In a constexpr function the answer may depend on the call, and is left to
// the interpreter. For arithmetic on local variables it is left to the optimizer.
func (c *Checker) constantTest(row *builtins.Builtin, e syntax.Expr, pos source.Pos) tree.Expr {
	x := c.constantContext(func() tree.Expr { return c.value(c.expr(e)) })
	v, known := c.folded(x)
	inConstexpr := c.fn != nil && c.fn.Constexpr
	mayBecomeKnown := inConstexpr || c.fn != nil && c.Lang.Optimize && tree.IsLocalArithmetic(x, c.fn.Func)
	if !known && mayBecomeKnown && x.Type().IsScalar() && !c.hasSideEffects(x) {
		return &tree.BuiltinCall{Typed: prvalue(c.basic.integer, pos), Builtin: row, Args: []tree.Expr{x}}
	}
	// Of addresses, only that of a string literal counts.
	answer := known && (v.Object == nil || v.Object.IsString)
	return constant(c.basic.integer, tree.BoolValue(answer), pos)
}

// typeClass returns GCC's number for a kind of type.
func typeClass(t *tree.Type) int64 {
	switch {
	case t.Kind == tree.Void:
		return 0
	case t.Kind == tree.Bool:
		return 4
	case t.IsInteger():
		return 1
	case t.Kind == tree.Enumeration:
		return 3
	case t.Kind == tree.Pointer:
		return 5
	case t.IsMethodPointer():
		return 12
	case t.Kind == tree.MemberPointer:
		return 7
	case t.IsFloating():
		return 8
	case t.Kind == tree.Record && t.Class.IsUnion():
		return 13
	case t.Kind == tree.Record:
		return 12
	case t.IsVector():
		return 19
	}
	return -1
}

// typeArgument returns the type that an argument of a builtin or trait must be.
func (c *Checker) typeArgument(e syntax.Expr) *tree.Type {
	if t := c.typeOperand(e); t != nil {
		return t
	}
	return c.badTypef(e.Pos(), "expected a type")
}

// bitCast checks __builtin_bit_cast(T, x). [bit.cast]
func (c *Checker) bitCast(t *tree.Type, x tree.Expr, pos source.Pos) tree.Expr {
	from := x.Type()
	switch {
	case isBad(x),
		!c.complete(t, pos, "cannot bit cast to the incomplete type %s"),
		!c.complete(from, pos, "cannot bit cast from the incomplete type %s"):
		return c.bad(pos)
	case t.Size() != from.Size() || !c.isTriviallyCopyable(t) || !c.isTriviallyCopyable(from):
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
	var offset tree.Expr = c.sizeConstant(0, pos)
	name := syntax.NameOf(e)
	switch e := e.(type) {
	case *syntax.Member:
		offset, t = c.offsetOf(t, e.X)
		name = e.Name
	case *syntax.Index:
		offset, t = c.offsetOf(t, e.X)
		if t.Kind != tree.Array {
			return c.badf(pos, "offsetof cannot subscript the type %s", t), c.basic.invalid
		}
		// The index need not be a constant.
		bytes := c.binary(token.Star, c.expr(e.Index), c.sizeConstant(t.Elem.Size(), pos), pos)
		return c.binary(token.Plus, offset, bytes, pos), t.Elem
	}
	if name == nil || t.Kind != tree.Record || !c.tryComplete(t, pos) {
		return c.badf(pos, "offsetof needs a member of a complete class, and %s has none", t), c.basic.invalid
	}
	fields := fieldsTo(c.lookupMember(t.Class, name.Ident, false, false).decl)
	if fields == nil || fields[len(fields)-1].IsBitField {
		return c.badf(pos, "no member named %s in %s has an offset", name.Ident, t), c.basic.invalid
	}
	bytes, _ := c.fixedOffset(t.Class, fields[0].Owner(), false, pos)
	for _, f := range fields {
		bytes += f.Offset
	}
	return c.binary(token.Plus, offset, c.sizeConstant(bytes, pos), pos), fields[len(fields)-1].Type
}
