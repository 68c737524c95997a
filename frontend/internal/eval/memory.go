package eval

import (
	"math/big"

	"gocc/internal/core/source"
	"gocc/internal/core/tree"
)

func (r *run) newObject(t *tree.Type) tree.Value {
	return tree.Value{Object: &tree.Object{Type: t, Epoch: r.epoch}}
}

// unknownObject stands for what a reference parameter or this refers to. It can be named but not read.
func unknownObject() tree.Value { return tree.Value{Object: &tree.Object{}} }

func isUnknown(o *tree.Object) bool { return o != nil && o.Type == nil }

func moved(pointer tree.Value, bytes int64) tree.Value {
	pointer.Lo += uint64(bytes)
	return pointer
}

func (r *run) inBounds(at tree.Value, size int64, pos source.Pos) bool {
	switch o := at.Object; {
	case r.failure != nil:
		return false
	case o == nil:
		r.fail(pos, "dereferencing a null pointer is not allowed in a constant expression")
	case isUnknown(o):
		r.fail(pos, "the object's value is not known at compile time")
	case o.Dead:
		r.fail(pos, "the object's lifetime has ended")
	case at.Int() < 0 || at.Int()+size > o.Type.Size() && !hasOpenEnd(o.Type):
		r.fail(pos, "access outside the bounds of an object is not allowed in a constant expression")
	}
	return r.failure == nil
}

// hasOpenEnd reports whether t is, or ends in, an array with no bound.
func hasOpenEnd(t *tree.Type) bool {
	if t.Kind == tree.Record && len(t.Class.Fields) > 0 {
		t = t.Class.Fields[len(t.Class.Fields)-1].Type
	}
	return t.Kind == tree.Array && t.Len == tree.UnknownLen
}

// readable reports whether size bytes may be read: they are this evaluation's own, or those of a constant.
func (r *run) readable(at tree.Value, size int64, pos source.Pos) bool {
	o := at.Object
	if r.droppedAt != 0 && o != nil && !isUnknown(o) && o.Type.Size() > largestStored {
		r.fail(r.droppedAt, tooLarge)
	}
	if o != nil && o.Epoch != r.epoch && r.failure == nil {
		if v, ok := o.Decl.(*tree.Var); ok && !r.isConstant(v, o) {
			r.failOn(pos, "read of '%s', which is not a constant, is not allowed in a constant expression", v)
		}
	}
	return r.inBounds(at, size, pos)
}

// isConstant reports whether the storage of v, or a temporary that it keeps alive, may be read.
func (r *run) isConstant(v *tree.Var, o *tree.Object) bool {
	t := o.Type
	isFixed := t.IsReference() || t.IsConst()
	if !isFixed || t.IsVolatile() || v.Linkage == tree.Weak {
		return false
	}
	// [expr.const]: without constexpr, only integers and references are usable in constant expressions.
	if r.mode == Strict && !v.Constexpr && !t.IsIntegral() && !t.IsReference() {
		return false
	}
	r.definitions.NeedValue(v)
	return v.Value != nil
}

func (r *run) writable(at tree.Value, size int64, pos source.Pos) bool {
	if at.Object != nil && at.Object.Epoch != r.epoch {
		r.fail(pos, "a constant expression cannot modify an object that is visible outside it")
	}
	return r.inBounds(at, size, pos)
}

func (r *run) copyBytes(to, from tree.Value, size int64, pos source.Pos) {
	if r.hasRoom(to, int64(len(from.Object.BytesIn(from.Int(), size))), pos) {
		to.Object.Copy(to.Int(), from.Object, from.Int(), size)
	}
}

func (r *run) load(at tree.Value, t *tree.Type, pos source.Pos) tree.Value {
	if t.IsVolatile() {
		return r.fail(pos, "read of a volatile object is not allowed in a constant expression")
	}
	if holdsBytes(t) {
		v := r.newObject(t)
		r.copyObject(v, at, t, pos)
		return v
	}
	if !r.readable(at, t.Size(), pos) {
		return tree.Value{}
	}
	v := at.Object.Load(at.Int(), t.Size())
	isAddress := t.Kind >= tree.Pointer && t.Kind <= tree.MemberPointer
	const reach = 7 // an address that starts so many bytes earlier still overlaps
	switch {
	case !isAddress && len(at.Object.RelocsIn(at.Int()-reach, t.Size()+reach)) > 0:
		return r.fail(pos, "the bytes of an address are not known at compile time")
	case t.IsIntegral():
		return v.Wrapped(t)
	case t.Kind == tree.Float80:
		return v.Extended(t.Bits(), true)
	}
	return v
}

func (r *run) store(at tree.Value, t *tree.Type, v tree.Value, pos source.Pos) {
	if r.failure != nil || !r.writable(at, t.Size(), pos) {
		return
	}
	if holdsBytes(t) {
		r.copyBytes(at, tree.Value{Object: v.Object}, dataSize(t), pos)
		return
	}
	takesNoBytes := v.IsZero() || v.Object != nil
	if takesNoBytes || r.hasRoom(at, t.Size(), pos) {
		at.Object.Store(at.Int(), t.Size(), v)
	}
}

// dataSize leaves out the bytes that may belong to a neighbour.
func dataSize(t *tree.Type) int64 {
	switch {
	case t.Kind != tree.Record:
		return t.Size()
	case t.Class.Empty:
		return 0
	}
	return t.Class.DataSize
}

func (r *run) copyObject(to, from tree.Value, t *tree.Type, pos source.Pos) {
	if size := dataSize(t); size > 0 && r.readable(from, size, pos) && r.writable(to, size, pos) {
		r.copyBytes(to, from, size, pos)
	}
}

// unitBits reads the bytes that hold a bit-field as one number.
func unitBits(at tree.Value, f *tree.Field) *big.Int {
	raw := make([]byte, f.Unit)
	for i, b := range at.Object.BytesIn(at.Int(), f.Unit) {
		raw[len(raw)-1-i] = b
	}
	return new(big.Int).SetBytes(raw)
}

func (r *run) loadBits(at tree.Value, f *tree.Field, pos source.Pos) tree.Value {
	if !r.readable(at, f.Unit, pos) {
		return tree.Value{}
	}
	unit := unitBits(at, f)
	return tree.BigValue(unit.Rsh(unit, uint(f.Shift))).Extended(int(f.Width), f.Type.IsUnsigned())
}

func (r *run) storeBits(at tree.Value, f *tree.Field, v tree.Value, pos source.Pos) {
	if !r.writable(at, f.Unit, pos) || !r.hasRoom(at, f.Unit, pos) {
		return
	}
	unit := unitBits(at, f)
	bits := v.Big(f.Type)
	for i := range int(f.Width) {
		unit.SetBit(unit, int(f.Shift)+i, bits.Bit(i))
	}
	for i, b := range unit.FillBytes(make([]byte, f.Unit)) {
		at.Object.Store(at.Int()+f.Unit-1-int64(i), 1, tree.Value{Lo: uint64(b)})
	}
}

// read loads the glvalue x, whose address is at.
func (r *run) read(at tree.Value, x tree.Expr) tree.Value {
	if m, ok := x.(*tree.Member); ok && m.Field.Mutable && at.Object != nil && at.Object.Epoch != r.epoch {
		return r.fail(x.Pos(), "read of a mutable member is not allowed in a constant expression")
	}
	if f := tree.BitField(x); f != nil {
		return r.loadBits(at, f, x.Pos())
	}
	return r.load(at, x.Type(), x.Pos())
}

// write stores v in the glvalue x, whose address is at.
func (r *run) write(at tree.Value, x tree.Expr, v tree.Value) {
	if f := tree.BitField(x); f != nil {
		r.storeBits(at, f, v, x.Pos())
	} else {
		r.store(at, x.Type(), v, x.Pos())
	}
}

func laneOf(vector tree.Value, t *tree.Type, i int64) tree.Value {
	v := vector.Object.Load(i*t.Elem.Size(), t.Elem.Size())
	if t.Elem.IsIntegral() {
		return v.Wrapped(t.Elem)
	}
	return v
}

// vectorOf builds a vector from the value of each lane.
func (r *run) vectorOf(t *tree.Type, lane func(i int64) tree.Value) tree.Value {
	v := r.newObject(t)
	for i := int64(0); i < t.Len && r.failure == nil; i++ {
		v.Object.Store(i*t.Elem.Size(), t.Elem.Size(), lane(i))
	}
	return v
}
