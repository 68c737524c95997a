package codegen

import (
	"gocc/codegen/internal/llvm"
	"gocc/internal/core/source"
	"gocc/internal/core/tree"
)

func (f *function) cast(x *tree.Cast) llvm.Value {
	from := x.X.Type()
	switch x.Kind {
	case tree.ToVoid:
		f.discard(x.X)
		return nil
	case tree.Decay:
		array := f.addressOf(x.X).ptr
		if from.Kind == tree.Function || llvm.IsConstant(array) {
			return array
		}
		return f.b.ArrayElement(f.Memory(from), array, i64(0), "arraydecay")
	case tree.BitCast:
		return f.bitCast(x)
	}
	switch v, to := f.scalar(x.X), f.Value(x.T); x.Kind {
	case tree.Arithmetic, tree.ToBool:
		return f.convert(v, from, x.T, x.At)
	case tree.PointerToInt:
		return f.b.Cast("ptrtoint", v, to, "")
	case tree.IntToPointer:
		return f.b.Cast("inttoptr", f.b.Resize(v, f.m.Int(8*x.T.Size()), !from.IsUnsigned(), "conv"), to, "")
	case tree.Splat:
		return f.b.Shuffle(f.b.InsertLane(llvm.Poison(to), v, i32(0)), nil, make([]int, x.T.Len))
	default:
		return f.b.Adapt(v, to)
	}
}

func (f *function) bitCast(x *tree.Cast) llvm.Value {
	isPlain := func(t *tree.Type) bool {
		return t.IsFloating() && t.Kind != tree.Float80 || t.IsIntegral() && t.Bits() > 1 || t.IsVector() && t.Len*t.Elem.Size() == t.Size()
	}
	from := x.X.Type()
	if isPlain(from) && isPlain(x.T) {
		return f.b.Cast("bitcast", f.scalar(x.X), f.Memory(x.T), "")
	}
	return f.loadScalar(f.spill(x.X), x.T)
}

// spill evaluates a prvalue into memory of its own.
func (f *function) spill(x tree.Expr) address {
	home := f.temporary(x.Type(), "tmp")
	f.initialize(home, x.Type().Unqual, x)
	return home
}

// convert converts between numbers, lane by lane between vectors, or any scalar to bool.
func (f *function) convert(v llvm.Value, from, to *tree.Type, pos source.Pos) llvm.Value {
	from, to = f.computedAs(from), f.computedAs(to)
	t, a, b := f.Value(to), from.Lane(), to.Lane()
	switch {
	case from.Unqual == to.Unqual:
		return v
	case t == llvm.I1:
		return f.truth(v, from, pos)
	case !f.canCompute(from, pos) || !f.canCompute(to, pos):
		return llvm.Undef(t)
	case from.IsVector() && from.Len != to.Len:
		return f.b.Cast("bitcast", v, t, "")
	case !a.IsFloating() && !b.IsFloating():
		return f.b.Resize(v, t, !a.IsUnsigned(), "conv")
	case f.needsWideHelp(from):
		return f.wideToFloat(v, !from.IsUnsigned(), t)
	case !a.IsFloating():
		return f.b.Cast(bySign(a, "sitofp", "uitofp"), v, t, "conv")
	case !b.IsFloating():
		return f.floatToInteger(v, to)
	case a.Bits() < b.Bits():
		return f.b.Cast("fpext", v, t, "conv")
	case a.Bits() == b.Bits() && v.Type() != t:
		wide := llvm.Float
		if to.IsVector() {
			wide = f.m.Vector(wide, to.Len)
		}
		v = f.b.Cast("fpext", v, wide, "conv")
	}
	return f.b.Cast("fptrunc", v, t, "conv")
}

func bySign(t *tree.Type, signed, unsigned string) string {
	if t.IsUnsigned() {
		return unsigned
	}
	return signed
}

func (f *function) truth(v llvm.Value, t *tree.Type, pos source.Pos) llvm.Value {
	switch {
	case v.Type() == llvm.I1:
		return v
	case t.IsMethodPointer():
		return f.b.Compare("icmp ne", f.b.ExtractValue(v, 0), i64(0), "memptr.tobool")
	case t.IsFloating() && f.canCompute(t, pos):
		return f.b.Compare("fcmp une", v, llvm.Zero(v.Type()), "tobool")
	}
	return f.b.Compare("icmp ne", v, f.scalarConstant(tree.Value{}, t, v.Type()), "tobool")
}

// rebase moves the address of an object of a class to a base, or back.
func (f *function) rebase(object address, class *tree.Class, x *tree.BaseCast) address {
	if x.Virtual != nil {
		object = f.virtualBase(object, class, x.Virtual)
	}
	return f.offset(object, x.Offset)
}

func (f *function) rebaseScalar(x *tree.BaseCast) llvm.Value {
	from, v := x.X.Type(), f.scalar(x.X)
	if x.Virtual == nil && x.Offset == 0 {
		return v
	}
	if x.T.IsMethodPointer() {
		return f.b.InsertValue(v, f.b.Binary("add", f.b.ExtractValue(v, 1), i64(x.Offset), "adj"), 1)
	}
	null := f.scalarConstant(tree.Value{}, x.T, f.Value(x.T))
	return f.unlessNull(f.b.Compare("icmp eq", v, f.scalarConstant(tree.Value{}, from, v.Type()), ""), null, func() llvm.Value {
		if x.T.Kind == tree.MemberPointer {
			return f.b.Binary("add", v, i64(x.Offset), "adj")
		}
		return f.rebase(pointee(v, from.Elem).address, from.Elem.Class, x).ptr
	})
}
