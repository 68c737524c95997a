package eval

import (
	"slices"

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

const reinterprets = "a cast that reinterprets a pointer is not allowed in a constant expression"

func (r *run) cast(x *tree.Cast) tree.Value {
	from := x.X.Type()
	if x.Kind == tree.ToVoid && !x.Destroys {
		r.discard(x.X)
		return tree.Value{}
	}
	if r.mode == Potential && x.Kind == tree.PointerCast && changesType(x) && !isVoidPointer(from) {
		return r.fail(x.At, reinterprets) // whatever the operand is
	}
	v := r.operand(x.X)
	if r.failure != nil {
		return v
	}
	switch x.Kind {
	case tree.Arithmetic:
		return r.convert(v, from, x.T, x.At)
	case tree.ToBool:
		if from.Kind == tree.Pointer && v.Object != nil && (isUnknown(v.Object) || isWeak(v.Object)) {
			return r.fail(x.At, "the pointer may be null")
		}
		return tree.BoolValue(IsTrue(v, from))
	case tree.ToVoid:
		r.destroy(v, from.Elem, x.At)
		return tree.Value{}
	case tree.Decay:
		if from.Kind == tree.Array {
			return r.firstElement(v, x.At)
		}
	case tree.PointerCast:
		return r.pointerCast(v, x)
	case tree.PointerToInt:
		r.tolerateAsNVCC(x.At, reinterprets, nil)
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

func isVoidPointer(t *tree.Type) bool { return t.Kind == tree.Pointer && t.Elem.Kind == tree.Void }

// referent returns the type of the object that a pointer or glvalue designates.
func referent(x tree.Expr) *tree.Type {
	if x.Category() == tree.PRValue && x.Type().Kind == tree.Pointer {
		return x.Type().Elem
	}
	return x.Type()
}

// changesType reports whether a PointerCast sees an object as another, and does not just forget its type or move it
// to another address space.
func changesType(x *tree.Cast) bool {
	return referent(x).Kind != tree.Void && !isSimilar(referent(x.X), referent(x))
}

func (r *run) pointerCast(v tree.Value, x *tree.Cast) tree.Value {
	if v.Object == nil && v.Lo != 0 && x.Cat == tree.PRValue && x.T.Size() != x.X.Type().Size() {
		return r.fail(x.At, reinterprets)
	}
	if referent(x.X).Kind == tree.Function && isVoidPointer(x.T) {
		r.tolerateAsNVCC(x.At, reinterprets, nil)
	}
	if !changesType(x) {
		return v
	}
	p := r.paths.Of(v)
	restoresType := p != nil && isSimilar(p.Type, referent(x))
	switch {
	case referent(x.X).Kind != tree.Void:
		r.tolerate(x.At, reinterprets)
	case !restoresType || !r.mayCastFromVoid():
		r.tolerate(x.At, "a cast from 'void *' is not allowed in a constant expression")
	}
	if restoresType {
		return v
	}
	return astray(v, 0)
}

// mayCastFromVoid reports whether the running function is one of the library that cannot be written otherwise.
func (r *run) mayCastFromVoid() bool {
	fn := r.frame.fn
	isSourceLocation := fn != nil && fn.Owner() != nil && r.names.Text(fn.Owner().Name) == "source_location"
	return isSourceLocation && r.isInStd(fn) || r.allocatorElement("allocate") != nil
}

// bitCast stores v as one type and loads it as another. An address has no bytes yet, so it is refused ([bit.cast]).
func (r *run) bitCast(v tree.Value, from, to *tree.Type, pos source.Pos) tree.Value {
	bytes := r.newObject(from.Unqual)
	bytes.Object.Mark(tree.Indeterminate, 0, from.Size())
	r.put(bytes, from, v, pos)
	if len(bytes.Object.Relocs) > 0 || to.Kind == tree.Pointer {
		return r.fail(pos, "a bit cast of a pointer is not allowed in a constant expression")
	}
	if !isPlainBits(from) || !isPlainBits(to) {
		r.tolerate(pos, "a bit cast of a union, pointer, reference or volatile member is not allowed "+
			"in a constant expression")
	}
	bytes.Object.Active = nil
	return r.load(astray(bytes, 0), to.Unqual, pos)
}

// isPlainBits reports whether the value of an object of type t is nothing but its bits.
func isPlainBits(t *tree.Type) bool {
	t = t.Innermost()
	if t.Kind != tree.Record {
		return t.Kind < tree.Pointer || t.Kind > tree.MemberPointer
	}
	isOpaqueField := func(f *tree.Field) bool { return f.Type.IsVolatile() || !isPlainBits(f.Type) }
	isOpaqueBase := func(b *tree.Base) bool { return !isPlainBits(b.Class.Type) }
	return !t.Class.IsUnion() && !slices.ContainsFunc(t.Class.Fields, isOpaqueField) &&
		!slices.ContainsFunc(t.Class.Bases, isOpaqueBase)
}

func (r *run) baseCast(x *tree.BaseCast) tree.Value {
	v := r.operand(x.X)
	switch {
	case v.IsZero() && x.Cat == tree.PRValue:
		// A null pointer stays null.
		return v
	case x.T.Kind == tree.MemberPointer:
		return moved(v, x.Offset)
	}
	return r.toBase(v, referent(x).Class, tree.Subobject{Virtual: x.Virtual, Offset: x.Offset}, x.At)
}

// toBase converts to the class that lies at some place in the object at, or around it.
func (r *run) toBase(at tree.Value, class *tree.Class, where tree.Subobject, pos source.Pos) tree.Value {
	if where.Virtual == nil {
		return r.asClass(at, class, where.Offset, pos)
	}
	whole, p := r.mostDerived(at)
	if p == nil || p.Type.Class == nil || at.IsPastEnd() {
		return r.fail(pos, "the place of the virtual base is not known at compile time")
	}
	return r.asClass(whole, class, p.Type.Class.VirtualOffset(where.Virtual)+where.Offset, pos)
}
