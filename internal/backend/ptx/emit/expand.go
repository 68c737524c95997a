package emit

import "gocc/internal/core/ir"

// The files expand*.go rewrite what PTX has no instruction for as simpler operations of the IR. Those may need it
// again, as a division of bfloats becomes conversions that an old chip lacks. Most functions need none of it.

// expander replaces one instruction.
type expander struct {
	*module
	b *ir.Builder
	v *ir.Value
}

// An expansion builds what takes the place of an instruction, and returns its result.
type expansion func(expander) *ir.Value

func (f *function) expand() {
	for f.needsExpansion() {
		f.fn.Rewrite(func(b *ir.Builder, v *ir.Value) *ir.Value {
			e := expander{f.module, b, v}
			switch expand := f.expansionOf(v); {
			case expand == nil:
				return v
			case v.Type.IsVector() && !f.expandsWhole(v):
				return e.laneByLane()
			default:
				return expand(e)
			}
		})
	}
	// A switch has no place for the moves of phis, so they get blocks of their own.
	for _, b := range f.fn.Blocks {
		if op := b.Terminator().Op; op == ir.OpSwitch || op == ir.OpIndirectJump {
			f.splitEdgesToPhis(b)
		}
	}
}

func (f *function) splitEdgesToPhis(b *ir.Block) {
	for i, to := range b.Succs {
		if to.Values[0].Op == ir.OpPhi {
			f.fn.SplitEdge(b, i, "")
		}
	}
}

func (f *function) needsExpansion() bool {
	for v := range f.fn.Values() {
		if f.expansionOf(v) != nil {
			return true
		}
	}
	return false
}

// expansionOf returns nil for an instruction that can be selected.
func (f *function) expansionOf(v *ir.Value) expansion {
	switch v.Op {
	case ir.OpIntrinsic:
		return intrinsicExpansion(v)
	case ir.OpAtomic, ir.OpCompareSwap:
		return f.atomicExpansion(v)
	case ir.OpMemCopy, ir.OpMemMove, ir.OpMemSet:
		return copyExpansion(v)
	case ir.OpBitCast:
		return expandIf(hasBitLanes(v.Type) || hasBitLanes(v.Args[0].Type), expander.castBitLanes)
	case ir.OpLoad:
		return expandIf(hasBitLanes(v.Type), expander.accessBitLanes)
	case ir.OpStore:
		return expandIf(hasBitLanes(v.Args[0].Type), expander.accessBitLanes)
	}
	switch {
	case ir.OpAdd <= v.Op && v.Op <= ir.OpFunnelRight:
		return integerExpansion(v)
	case ir.OpFAdd <= v.Op && v.Op <= ir.OpUIToFP:
		return f.floatExpansion(v)
	}
	return nil
}

// expandsWhole reports whether the expansion of an instruction takes a vector, and not one lane at a time.
func (m *module) expandsWhole(v *ir.Value) bool {
	if intrinsic, ok := v.Aux.(*ir.Intrinsic); ok {
		isExtreme := intrinsic.Name == "minimum.{0}" || intrinsic.Name == "maximum.{0}"
		return isExtreme && m.hasExtremesWithNaN(v.Type)
	}
	return v.Op == ir.OpAtomic || v.Op == ir.OpBitCast || v.Op == ir.OpLoad
}

func expandIf(isNeeded bool, expand expansion) expansion {
	if isNeeded {
		return expand
	}
	return nil
}

func (e expander) laneByLane() *ir.Value {
	result := ir.Poison(e.v.Type)
	for i := range e.v.Type.Len {
		index := ir.ConstInt(ir.I32, i)
		args := make([]*ir.Value, len(e.v.Args))
		for j, arg := range e.v.Args {
			args[j] = arg
			if arg.Type.IsVector() {
				args[j] = e.b.ExtractLane(arg, index)
			}
		}
		result = e.b.InsertLane(result, e.again(e.v.Type.Elem, args...), index)
	}
	return result
}

// again builds the instruction with another type and other arguments.
func (e expander) again(t *ir.Type, args ...*ir.Value) *ir.Value {
	like := e.b.Duplicate(e.v)
	like.Type = t
	copy(like.Args, args)
	return like
}

// with applies an operation to a value and a number.
func (e expander) with(op ir.Op, x *ir.Value, n int64) *ir.Value {
	return e.b.Apply(op, x, ir.ConstInt(x.Type, n))
}

func (e expander) is(x *ir.Value, p ir.Predicate, n int64) *ir.Value {
	return e.b.ICmp(p, x, ir.ConstInt(x.Type, n))
}

// resize converts an integer, which is extended by zeros.
func (e expander) resize(x *ir.Value, t *ir.Type) *ir.Value {
	if x.Type.Bits > t.Bits {
		return e.b.Cast(ir.OpTrunc, x, t, "")
	}
	return e.b.Cast(ir.OpZExt, x, t, "")
}

func (e expander) bitCast(x *ir.Value, t *ir.Type) *ir.Value { return e.b.Cast(ir.OpBitCast, x, t, "") }

func (e expander) pair(first, second *ir.Value) *ir.Value {
	return e.b.Insert(e.b.Insert(ir.Poison(e.v.Type), first, 0), second, 1)
}

func (e expander) newBlock() *ir.Block { return e.b.Func.NewBlock("") }

// A vector of i1 or of other odd integers is packed bit by bit where it is seen as a whole.
func hasBitLanes(t *ir.Type) bool { return t.IsVector() && t.Elem.Bits%8 != 0 }

func (e expander) castBitLanes() *ir.Value {
	x, t := e.v.Args[0], e.v.Type
	whole := e.Int(x.Type.Lane().Bits * max(x.Type.Len, 1))
	if hasBitLanes(x.Type) {
		bits := ir.Zero(whole)
		for i := range x.Type.Len {
			lane := e.resize(e.b.ExtractLane(x, ir.ConstInt(ir.I32, i)), whole)
			bits = e.b.Apply(ir.OpOr, bits, e.with(ir.OpShl, lane, i*x.Type.Elem.Bits))
		}
		return e.bitCast(bits, t)
	}
	x = e.bitCast(x, whole)
	result := ir.Poison(t)
	for i := range t.Len {
		lane := e.resize(e.with(ir.OpLShr, x, i*t.Elem.Bits), t.Elem)
		result = e.b.InsertLane(result, lane, ir.ConstInt(ir.I32, i))
	}
	return result
}

func (e expander) accessBitLanes() *ir.Value {
	if t := e.v.Type; e.v.Op == ir.OpLoad {
		return e.bitCast(e.again(e.Int(t.Len*t.Elem.Bits)), t)
	}
	t := e.v.Args[0].Type
	return e.again(ir.Void, e.bitCast(e.v.Args[0], e.Int(t.Len*t.Elem.Bits)))
}
