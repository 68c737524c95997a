package eval

import (
	"gocc/internal/core/source"
	"gocc/internal/core/tree"
)

// convert converts a number, or each lane of a vector.
func (r *run) convert(v tree.Value, from, to *tree.Type, pos source.Pos) tree.Value {
	switch {
	case from.Unqual == to.Unqual || r.failure != nil:
		return v
	case to.IsVector():
		return r.vectorOf(to, func(i int64) tree.Value {
			return r.convert(laneOf(v, from, i), from.Elem, to.Elem, pos)
		})
	}
	result, trouble := Convert(v, from, to)
	if trouble != "" {
		return r.fail(pos, string(trouble))
	}
	return result
}

func (r *run) cast(x *tree.Cast) tree.Value {
	from := x.X.Type()
	v := r.operand(x.X)
	if r.failure != nil {
		return v
	}
	const reinterprets = "a cast that reinterprets a pointer is not allowed in a constant expression"
	switch x.Kind {
	case tree.Arithmetic:
		return r.convert(v, from, x.T, x.At)
	case tree.ToBool:
		if from.Kind == tree.Pointer && v.Object != nil && (isUnknown(v.Object) || isWeak(v.Object)) {
			return r.fail(x.At, "the pointer may be null")
		}
		return tree.BoolValue(IsTrue(v, from))
	case tree.ToVoid:
		return tree.Value{}
	case tree.PointerCast:
		toVoidPointer := x.T.Kind == tree.Pointer && x.Cat == tree.PRValue && x.T.Elem.Kind == tree.Void
		if !toVoidPointer {
			r.tolerate(x.At, reinterprets)
		}
		if v.Object == nil && v.Lo != 0 && x.T.Size() != from.Size() {
			return r.fail(x.At, reinterprets)
		}
	case tree.PointerToInt:
		r.tolerate(x.At, reinterprets)
		if v.Object != nil || from.Size() != 8 {
			return r.fail(x.At, "an address is not known as a number at compile time")
		}
		return v.Wrapped(x.T)
	case tree.IntToPointer:
		r.tolerate(x.At, reinterprets)
		if x.T.Size() != 8 {
			return r.fail(x.At, reinterprets)
		}
		return tree.Value{Lo: v.Lo}
	case tree.BitCast:
		return r.bitCast(v, from, x.T, x.At)
	case tree.Splat:
		return r.vectorOf(x.T, func(int64) tree.Value { return v })
	}
	return v
}

// bitCast stores v as one type and loads it as another. An address has no bytes yet, so it is refused ([bit.cast]).
func (r *run) bitCast(v tree.Value, from, to *tree.Type, pos source.Pos) tree.Value {
	bytes := r.newObject(from.Unqual)
	r.store(bytes, from, v, pos)
	if len(bytes.Object.Relocs) > 0 || to.Kind == tree.Pointer {
		return r.fail(pos, "a bit cast of a pointer is not allowed in a constant expression")
	}
	return r.load(bytes, to.Unqual, pos)
}

func (r *run) baseCast(x *tree.BaseCast) tree.Value {
	v := r.operand(x.X)
	switch {
	case x.Virtual != nil:
		return r.fail(x.At, "a conversion to a virtual base is not allowed in a constant expression")
	case v.IsZero() && x.Cat == tree.PRValue:
		// A null pointer stays null.
		return v
	}
	return moved(v, x.Offset)
}
