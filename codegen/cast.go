package codegen

import (
	"gocc/internal/core/ir"
	"gocc/internal/core/source"
	"gocc/internal/core/tree"
)

func (f *function) cast(x *tree.Cast) *ir.Value {
	from := x.X.Type()
	switch x.Kind {
	case tree.ToVoid:
		f.discard(x.X)
		return nil
	case tree.Decay:
		array := f.addressOf(x.X).ptr
		if from.Kind == tree.Function || array.IsConst() {
			return array
		}
		return f.b.Element(f.Memory(from), array, f.m.ConstInt(ir.I64, 0)).Named("arraydecay")
	case tree.BitCast:
		if hasPlainBits(from) && hasPlainBits(x.T) {
			return f.bitCast(f.scalar(x.X), f.Memory(x.T))
		}
		return f.loadScalar(f.spill(x.X), x.T)
	case tree.Arithmetic, tree.ToBool:
		return f.convert(f.scalar(x.X), from, x.T, x.At)
	case tree.PointerToInt:
		return f.b.Cast(ir.OpPtrToInt, f.scalar(x.X), f.Value(x.T), "")
	case tree.IntToPointer:
		bits := f.b.Resize(f.scalar(x.X), f.m.Int(8*x.T.Size()), !from.IsUnsigned(), "conv")
		return f.b.Cast(ir.OpIntToPtr, bits, f.Value(x.T), "")
	case tree.Splat:
		lane := f.scalar(x.X)
		first := f.insertLane(ir.Poison(f.Value(x.T)), lane, f.m.ConstInt(ir.I32, 0))
		return f.permute(first, nil, make([]int, x.T.Len))
	}
	v := f.scalar(x.X)
	if v == nil {
		return nil
	}
	return f.adapt(v, f.Value(x.T))
}

// hasPlainBits reports whether a value of type t has in a register just the bits that it has in memory.
func hasPlainBits(t *tree.Type) bool {
	switch {
	case t.IsFloating():
		return t.Kind != tree.Float80
	case t.IsIntegral():
		return t.Bits() > 1
	}
	return t.IsVector() && t.Len*t.Elem.Size() == t.Size()
}

// spill evaluates a prvalue into memory of its own.
func (f *function) spill(x tree.Expr) address {
	home := f.temporary(x.Type(), "tmp")
	f.initialize(home, x.Type().Unqual, x)
	return home
}

// convert converts between numbers, lane by lane between vectors, or any scalar to bool.
func (f *function) convert(v *ir.Value, from, to *tree.Type, pos source.Pos) *ir.Value {
	from, to = f.computedAs(from), f.computedAs(to)
	t, fromLane, toLane := f.Value(to), from.Lane(), to.Lane()
	switch {
	case from.Unqual == to.Unqual:
		return v
	case t == ir.I1:
		return f.truth(v, from, pos)
	case !f.canCompute(from, pos) || !f.canCompute(to, pos):
		return ir.Undef(t)
	case from.IsVector() && from.Len != to.Len:
		return f.bitCast(v, t)
	case !fromLane.IsFloating() && !toLane.IsFloating():
		return f.b.Resize(v, t, !fromLane.IsUnsigned(), "conv")
	case f.needsWideHelp(from):
		return f.wideToFloat(v, !from.IsUnsigned(), t)
	case !fromLane.IsFloating():
		return f.b.Cast(bySign(fromLane, ir.OpSIToFP, ir.OpUIToFP), v, t, "conv")
	case !toLane.IsFloating():
		return f.floatToInteger(v, to)
	case fromLane.Bits() < toLane.Bits():
		return f.b.Cast(ir.OpFPExt, v, t, "conv")
	case fromLane.Bits() == toLane.Bits() && v.Type != t:
		// Between the two formats of 16 bits the way leads through float.
		v = f.b.Cast(ir.OpFPExt, v, f.m.Like(t, ir.F32), "conv")
	}
	return f.b.Cast(ir.OpFPTrunc, v, t, "conv")
}

// truth converts a scalar to bool. [conv.bool]
func (f *function) truth(v *ir.Value, t *tree.Type, pos source.Pos) *ir.Value {
	switch {
	case v.Type == ir.I1:
		return v
	case t.IsMethodPointer():
		return f.isNonZero(f.b.Extract(v, 0)).Named("memptr.tobool")
	case t.IsFloating() && f.canCompute(t, pos):
		return f.b.FCmp(ir.FUNE, v, ir.Zero(v.Type)).Named("tobool")
	}
	return f.b.ICmp(ir.NE, v, f.scalarConstant(tree.Value{}, t, v.Type)).Named("tobool")
}

// rebase moves the address of an object of a class to a base, or back.
func (f *function) rebase(object address, class *tree.Class, x *tree.BaseCast) address {
	if x.Virtual != nil {
		object = f.virtualBase(object, class, x.Virtual)
	}
	return f.offset(object, x.Offset)
}

// rebaseScalar is rebase for a pointer or a pointer to a member. Null stays null. [conv.ptr] [conv.mem]
func (f *function) rebaseScalar(x *tree.BaseCast) *ir.Value {
	from, v := x.X.Type(), f.scalar(x.X)
	if x.Virtual == nil && x.Offset == 0 {
		return v
	}
	if x.T.IsMethodPointer() {
		adjustment := f.withConstant(ir.OpAdd, f.b.Extract(v, 1), x.Offset).Named("adj")
		return f.b.Insert(v, adjustment, 1)
	}
	isNull := f.b.ICmp(ir.EQ, v, f.scalarConstant(tree.Value{}, from, v.Type))
	null := f.scalarConstant(tree.Value{}, x.T, f.Value(x.T))
	return f.unless(isNull, null, func() *ir.Value {
		if x.T.Kind == tree.MemberPointer {
			return f.withConstant(ir.OpAdd, v, x.Offset).Named("adj")
		}
		return f.rebase(pointee(v, from.Elem).address, from.Elem.Class, x).ptr
	})
}
