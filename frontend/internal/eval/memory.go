package eval

import (
	"math/big"
	"slices"

	"gocc/internal/core/source"
	"gocc/internal/core/tree"
)

// newObject returns storage for an object of type t, whose life has not begun.
func (r *run) newObject(t *tree.Type) tree.Value {
	// One allocation serves most objects.
	block := &struct {
		object tree.Object
		gaps   [1]tree.Gap
		bytes  [24]byte
	}{}
	block.object = tree.Object{Type: t, Epoch: r.epoch, Bytes: block.bytes[:0], Gaps: block.gaps[:0]}
	if size := t.Size(); size > 0 {
		block.object.Gaps = append(block.object.Gaps, tree.Gap{End: size, State: tree.Absent})
	}
	return tree.Value{Object: &block.object}
}

// copyBytes copies size bytes of objects of type t, with all that is known about them.
func (r *run) copyBytes(to, from tree.Value, t *tree.Type, size int64, pos source.Pos) {
	if r.hasRoom(to, int64(len(from.Object.BytesIn(from.Int(), size))), pos) {
		to.Object.Copy(to.Int(), from.Object, from.Int(), size)
		to.Object.CopyState(t, to.Int(), from.Object, from.Int(), size)
	}
}

func (r *run) load(at tree.Value, t *tree.Type, pos source.Pos) tree.Value {
	switch {
	case t.IsVolatile():
		return r.fail(pos, "read of a volatile object is not allowed in a constant expression")
	case t.Kind == tree.NullPtr:
		return tree.Value{} // [conv.lval]
	case holdsBytes(t):
		v := r.newObject(t)
		r.copyObject(v, at, t, pos)
		return v
	}
	size := t.Size()
	if !r.readable(at, size, pos) || !r.hasValue(at.Object, at.Int(), size, pos) {
		return tree.Value{}
	}
	v := at.Object.Load(at.Int(), size)
	isAddress := t.Kind >= tree.Pointer && t.Kind <= tree.MemberPointer
	const reach = 7 // an address that starts so many bytes earlier still overlaps
	switch {
	case !isAddress && len(at.Object.RelocsIn(at.Int()-reach, size+reach)) > 0:
		return r.fail(pos, "the bytes of an address are not known at compile time")
	case t.IsIntegral():
		return v.Wrapped(t)
	case t.Kind == tree.Float80:
		return v.Extended(t.Bits(), true)
	}
	return v
}

// store assigns a value to an object.
func (r *run) store(at tree.Value, t *tree.Type, v tree.Value, pos source.Pos) {
	if r.failure == nil && r.writable(at, t.Size(), pos) {
		r.put(at, t, v, pos)
	}
}

// put writes a value to storage that is known to be there, as for an initialization.
func (r *run) put(at tree.Value, t *tree.Type, v tree.Value, pos source.Pos) {
	if r.failure != nil {
		return
	}
	if holdsBytes(t) {
		r.copyBytes(at, tree.Value{Object: v.Object}, t, dataSize(t), pos)
		return
	}
	size := t.Size()
	takesNoBytes := v.IsZero() || v.Object != nil
	if takesNoBytes || r.hasRoom(at, size, pos) {
		at.Object.Store(at.Int(), size, v)
		at.Object.Mark(tree.Valued, at.Int(), size)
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

func isEmptyClass(t *tree.Type) bool { return t.Kind == tree.Record && t.Class.Empty }

// holdsNothing reports whether t has no scalar in it, though its members may take room. To copy it is to read nothing.
func holdsNothing(t *tree.Type) bool {
	class := t.Innermost().Class
	if class == nil || class.Dynamic || class.IsUnion() && len(class.Fields) > 0 {
		return false
	}
	isValuedField := func(f *tree.Field) bool { return !f.IsPadding() && !holdsNothing(f.Type) }
	isValuedBase := func(b *tree.Base) bool { return !holdsNothing(b.Class.Type) }
	return !slices.ContainsFunc(class.Fields, isValuedField) && !slices.ContainsFunc(class.Bases, isValuedBase)
}

// copyObject is a trivial copy, to storage that may be written. Members without a value are copied as such.
func (r *run) copyObject(to, from tree.Value, t *tree.Type, pos source.Pos) {
	size := dataSize(t)
	if size == 0 || holdsNothing(t) || !r.readable(from, size, pos) {
		return
	}
	if from.Object.IsAll(tree.Absent, from.Int(), size) {
		r.hasValue(from.Object, from.Int(), size, pos)
	}
	if r.isOutside(from.Object) && r.mutableMember(t) != nil {
		r.failOn(pos, "read of the mutable member '%s' is not allowed in a constant expression", r.mutableMember(t))
	}
	r.copyBytes(to, from, t, size, pos)
}

// bytesOfBits returns the bytes that hold some of a bit-field whose unit starts at an offset.
func bytesOfBits(offset int64, f *tree.Field) (start, size int64) {
	first := f.Shift / 8
	return offset + first, min((f.Shift+f.Width+7)/8, f.Unit) - first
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
	start, size := bytesOfBits(at.Int(), f)
	if !r.readable(at, f.Unit, pos) || !r.hasValue(at.Object, start, size, pos) {
		return tree.Value{}
	}
	unit := unitBits(at, f)
	return tree.BigValue(unit.Rsh(unit, uint(f.Shift))).Extended(int(f.Width), f.Type.IsUnsigned())
}

func (r *run) putBits(at tree.Value, f *tree.Field, v tree.Value, pos source.Pos) {
	if !r.hasRoom(at, f.Unit, pos) {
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
	start, size := bytesOfBits(at.Int(), f)
	at.Object.Mark(tree.Valued, start, size)
}

// read loads the glvalue x, whose address is at.
func (r *run) read(at tree.Value, x tree.Expr) tree.Value {
	if f := tree.BitField(x); f != nil {
		return r.loadBits(at, f, x.Pos())
	}
	return r.load(at, x.Type(), x.Pos())
}

// write stores v in the glvalue x, whose address is at.
func (r *run) write(at tree.Value, x tree.Expr, v tree.Value) {
	if x.Type().IsVolatile() {
		r.tolerate(x.Pos(), "assignment to a volatile object is not allowed in a constant expression")
	}
	if f := tree.BitField(x); f == nil {
		r.store(at, x.Type(), v, x.Pos())
	} else if r.writable(at, f.Unit, x.Pos()) {
		r.putBits(at, f, v, x.Pos())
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
	v := tree.Value{Object: &tree.Object{Type: t, Epoch: r.epoch}}
	for i := int64(0); i < t.Len && r.failure == nil; i++ {
		v.Object.Store(i*t.Elem.Size(), t.Elem.Size(), lane(i))
	}
	return v
}
