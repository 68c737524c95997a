package codegen

import (
	"math/big"

	"gocc/internal/core/ir"
	"gocc/internal/core/tree"
)

// This file reads and writes places. A bool is an i1 in a register and a byte in memory; long_double.go has the one
// other type with two forms.

func (f *function) loadScalar(from address, t *tree.Type) *ir.Value {
	return f.loadTagged(from, t, nil)
}

func (f *function) loadTagged(from address, t *tree.Type, tag *ir.Access) *ir.Value {
	v := f.b.Load(f.Memory(t), from.ptr, from.align).With(volatileIf(t))
	if tag != nil {
		v.Aux = tag
	}
	switch {
	case f.isNarrowed(t):
		return f.eachPart(v, t, f.x87ToDouble)
	case t.Underlying().Kind != tree.Bool:
		return v
	case f.Optimize && f.Target.IsHost():
		v.Aux = &ir.Access{Alias: v.Access().Alias, Low: 0, High: 2}
	}
	return f.isTrue(v)
}

func (f *function) storeScalar(v *ir.Value, to address, t *tree.Type) { f.storeTagged(v, to, t, nil) }

func (f *function) storeTagged(v *ir.Value, to address, t *tree.Type, tag *ir.Access) {
	store := f.b.Store(f.toMemory(v, t), to.ptr, to.align).With(volatileIf(t))
	if tag != nil {
		store.Aux = tag
	}
}

// toMemory gives a value of type t the form that it has in memory.
func (f *function) toMemory(v *ir.Value, t *tree.Type) *ir.Value {
	switch {
	case v.Type == ir.I1:
		return f.b.Resize(v, ir.I8, false, "storedv")
	case f.isNarrowed(t):
		return f.eachPart(v, t, f.doubleToX87)
	}
	return v
}

func (f *function) load(p place) *ir.Value {
	if p.bits != nil {
		return f.extractBits(f.loadUnit(p), p.bits, p.bits.Shift)
	}
	whole := f.loadTagged(p.address, p.t, f.aliasTag(p.t, p.path))
	switch {
	case p.lane != nil:
		return f.extractLane(whole, p.lane)
	case p.lanes != nil:
		return f.permute(whole, nil, p.lanes)
	}
	return whole
}

// store writes v, and returns what the place then holds.
func (f *function) store(v *ir.Value, p place) *ir.Value {
	whole := v
	switch {
	case p.bits != nil:
		return f.storeBits(v, p)
	case p.lane != nil && !p.t.IsVolatile():
		// Only the lane is written, since another thread may be writing its neighbour.
		ptr := f.b.Index(v.Type, p.ptr, f.b.Resize(p.lane, ir.I64, false, ""))
		f.b.Store(v, ptr, min(p.align, p.t.Elem.Size()))
		return v
	case p.lane != nil:
		whole = f.insertLane(f.loadScalar(p.address, p.t), v, p.lane)
	case p.lanes != nil:
		whole = f.loadScalar(p.address, p.t)
		for i, lane := range p.lanes {
			if lane >= 0 {
				whole = f.insertLane(whole, f.extractLane(v, i32(int64(i))), i32(int64(lane)))
			}
		}
	}
	f.storeTagged(whole, p.address, p.t, f.aliasTag(p.t, p.path))
	return v
}

// Vectors, under Clang's names.

func (f *function) extractLane(vector, index *ir.Value) *ir.Value {
	return f.b.ExtractLane(vector, index).Named("vecext")
}

func (f *function) insertLane(vector, lane, index *ir.Value) *ir.Value {
	return f.b.InsertLane(vector, lane, index).Named("vecins")
}

func (f *function) permute(x, y *ir.Value, lanes []int) *ir.Value {
	return f.b.Permute(x, y, lanes).Named("shuffle")
}

// Bit-fields. Each lies in a unit of whole bytes, which is read and written as one integer.

func (f *function) loadUnit(p place) *ir.Value {
	return f.b.Load(f.m.Int(8*p.bits.Unit), p.ptr, p.align).With(volatileIf(p.t)).Named("bf.load")
}

func (f *function) shiftBits(op ir.Op, v *ir.Value, by int64) *ir.Value {
	if by == 0 {
		return v
	}
	return f.withConstant(op, v, by).Named("bf." + op.String())
}

// extractBits takes a bit-field that starts at bit shift out of an integer, as a value of its type.
func (f *function) extractBits(unit *ir.Value, field *tree.Field, shift int64) *ir.Value {
	spare := unit.Type.Bits - field.Width
	atTop := f.shiftBits(ir.OpShl, unit, spare-shift)
	v := f.shiftBits(bySign(field.Type, ir.OpAShr, ir.OpLShr), atTop, spare)
	return f.b.Resize(v, f.Value(field.Type), !field.Type.IsUnsigned(), "bf.cast")
}

func (f *function) storeBits(v *ir.Value, p place) *ir.Value {
	field, t := p.bits, f.m.Int(8*p.bits.Unit)
	v = f.b.Resize(v, t, false, "")
	unit := v
	if field.Width < t.Bits {
		ones := new(big.Int).Lsh(big.NewInt(1), uint(field.Width))
		ones.Sub(ones, big.NewInt(1))
		others := new(big.Int).Lsh(ones, uint(field.Shift))
		others.Not(others)

		// The old bits are used only once, since they may be undefined.
		kept := f.b.Apply(ir.OpAnd, f.loadUnit(p), ir.ConstBits(t, others)).Named("bf.clear")
		value := f.b.Apply(ir.OpAnd, v, ir.ConstBits(t, ones)).Named("bf.value")
		unit = f.b.Apply(ir.OpOr, kept, f.shiftBits(ir.OpShl, value, field.Shift)).Named("bf.set")
	}
	f.b.Store(unit, p.ptr, p.align).With(volatileIf(p.t))
	return f.extractBits(v, field, 0)
}
