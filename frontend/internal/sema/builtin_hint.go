package sema

import (
	"math"

	"gocc/builtins"
	"gocc/internal/core/source"
	"gocc/internal/core/token"
	"gocc/internal/core/tree"
)

// refinedBuiltin applies the rules that a prototype cannot state: those of hints, whose operands
// must be known or must not run.
func (c *Checker) refinedBuiltin(row *builtins.Builtin, t *tree.Type, args []tree.Expr, pos source.Pos) tree.Expr {
	switch row.Operand {
	case "assume":
		if c.hasSideEffects(args[0]) {
			c.warnf(args[0].Pos(), "assume", "assumption is ignored because it contains (potential) side-effects")
			return c.nothing(pos)
		}
	case "expect with-probability":
		v, known := c.folded(args[2])
		if p := v.Float(tree.Double); !known || p < 0 || p > 1 || math.IsNaN(p) {
			return c.badf(args[2].Pos(), "the probability of '%s' must be a constant from 0.0 to 1.0", row.Name)
		}
		args[2] = constant(c.basic.double, v, pos)
	case "test-processor":
		return c.processorTest(row, t, args[0], pos)
	case "assume-aligned", "alloca":
		if row.Operand == "alloca" {
			c.refuseInCoroutine(pos, "alloca")
		}
		if len(args) > 1 && !c.isAlignment(args[1].(*tree.Constant), 64) {
			return c.bad(pos)
		}
	case "object-size static", "object-size dynamic":
		kind := args[1].(*tree.Constant).Value.Int()
		if size, known := c.objectSize(args[0], kind); known {
			return constant(t, tree.IntValue(size).Wrapped(t), pos)
		}
	}
	return c.builtInResult(row, t, args, pos)
}

// objectSize answers __builtin_object_size, unless only the optimizer can. The low bit of the
// kind asks about the innermost member, and the high one for a lower bound.
func (c *Checker) objectSize(pointer tree.Expr, kind int64) (size int64, known bool) {
	const ofMember, lowerBound = 1, 2
	whole, member, ok := roomAfter(pointer)
	switch {
	case ok && kind&ofMember != 0:
		return max(member, 0), true
	case ok:
		return max(whole, 0), true
	case kind == ofMember|lowerBound:
		return 0, true // LLVM has no such question
	case !c.hasSideEffects(pointer):
		return 0, false
	case kind == lowerBound:
		return 0, true
	}
	// The operand must not run, so the optimizer never sees it.
	return -1, true
}

// roomAfter returns the bytes from a pointer, or from the start of a glvalue, to the end of its variable and of its
// innermost member.
func roomAfter(x tree.Expr) (whole, member int64, ok bool) {
	moved := func(pointer, index tree.Expr) (int64, int64, bool) {
		count, isKnown := index.(*tree.Constant)
		if !isKnown || pointer.Type().Kind != tree.Pointer {
			return 0, 0, false
		}
		whole, member, ok := roomAfter(pointer)
		bytes := count.Value.Int() * pointer.Type().Elem.Size()
		return whole - bytes, member - bytes, ok
	}
	switch x := x.(type) {
	case *tree.VarRef:
		t := x.Var.Type
		return t.Size(), t.Size(), !t.IsReference() && t.Size() > 0
	case *tree.String:
		return x.T.Size(), x.T.Size(), true
	case *tree.Member:
		whole, _, ok = roomAfter(x.X)
		whole -= x.Field.Offset
		// A short array at the end of a struct stands for all that follows it.
		_, isThroughPointer := x.X.(*tree.Deref)
		isLast := x.Field.Index == len(x.Field.Owner().Fields)-1
		if x.T.Kind == tree.Array && x.T.Len <= 1 && isLast && isThroughPointer {
			return whole, whole, ok
		}
		return whole, x.T.Size(), ok && !x.Field.Type.IsReference()
	case *tree.AddressOf:
		return roomAfter(x.X)
	case *tree.Deref:
		return roomAfter(x.X)
	case *tree.Index:
		return moved(x.Pointer, x.Index)
	case *tree.Binary:
		if x.Op == token.Plus {
			return moved(x.X, x.Y)
		}
	case *tree.Cast:
		if x.Kind == tree.Decay || x.Kind == tree.PointerCast || x.Kind == tree.NoOp {
			return roomAfter(x.X)
		}
	}
	return 0, 0, false
}
