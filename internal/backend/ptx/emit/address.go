package emit

import (
	"math/bits"

	"gocc/internal/core/ir"
	"gocc/internal/core/target"
)

// A place is an address as a load or a store takes it: a symbol or a register, and an offset.
// Its space may say more than the pointer's type, since the address of a local variable is generic in the IR.
type place struct {
	space  target.Space
	symbol string
	base   operand
	offset int64
}

func (p place) plus(bytes int64) place {
	p.offset += bytes
	return p
}

func spaceName(space target.Space) string {
	switch space {
	case target.Global:
		return ".global"
	case target.Shared:
		return ".shared"
	case target.Constant:
		return ".const"
	case target.Private:
		return ".local"
	case clusterSpace:
		return ".shared::cluster"
	case paramSpace:
		return ".param"
	}
	return ""
}

// isAddressing reports whether v makes one pointer of another.
func isAddressing(v *ir.Value) bool {
	return v.Op == ir.OpIndex || v.Op == ir.OpElement || v.Op == ir.OpField || v.Op == ir.OpSpaceCast
}

// placeOf returns where a pointer points.
func (f *function) placeOf(pointer *ir.Value) place {
	var p place
	switch {
	case !pointer.IsConst():
		p = f.values[pointer.ID].place
	case pointer.Op == ir.OpAddr || isAddressing(pointer):
		p = f.locate(pointer)
	default:
		p = place{space: pointer.Type.Space, base: f.operand(pointer)}
	}
	if p.symbol == "" {
		p.base = f.inRegister(p.base)
	}
	return p
}

// locate computes the place of an alloca, a symbol, or a value that isAddressing.
func (f *function) locate(v *ir.Value) place {
	switch v.Op {
	case ir.OpAlloca:
		return f.allocate(v)
	case ir.OpAddr:
		return place{space: v.Type.Space, symbol: f.refer(v.Symbol())}
	case ir.OpSpaceCast:
		return f.inSpace(v.Args[0], v.Type.Space)
	}
	p := f.placeOf(v.Args[0])
	switch t := v.AuxType(); v.Op {
	case ir.OpField:
		p.offset += f.OffsetOf(t, v.AuxInt)
	case ir.OpElement:
		p = f.step(p, v.Args[1], f.SizeOf(t.Elem))
	default:
		p = f.step(p, v.Args[1], f.SizeOf(t))
	}
	// An instruction has 32 bits for the offset, and its access may add to that.
	const largestOffset = 1 << 30
	if p.offset > largestOffset || p.offset < -largestOffset {
		return place{space: p.space, base: f.addressOf(p)}
	}
	return p
}

func (f *function) inSpace(pointer *ir.Value, space target.Space) place {
	p := f.placeOf(pointer)
	if p.space == space || space == target.Generic {
		return p
	}
	generic := f.inRegister(f.pointerTo(p, ir.Ptr))
	specific := f.op("cvta.to", spaceName(space), ".u64").gives(b64, generic)
	return place{space: space, base: f.resize(specific, 64, addressClass(space).bits(), unsigned)}
}

// pointerTo returns a place as a pointer of type t.
func (f *function) pointerTo(p place, t *ir.Type) operand {
	address := f.addressOf(p)
	if p.space == t.Space {
		return address
	}
	address = f.inRegister(f.resize(address, address.class.bits(), 64, unsigned))
	return f.op("cvta", spaceName(p.space), ".u64").gives(b64, address)
}

// addressOf returns a place as a number within its space.
func (f *function) addressOf(p place) operand {
	base := f.baseOf(p)
	if p.offset == 0 {
		return base
	}
	return f.op("add", base.class.signed()).gives(base.class, base, immediate(base.class, p.offset))
}

func (f *function) baseOf(p place) operand {
	if p.symbol == "" {
		return p.base
	}
	return f.once(computation{symbol: p.symbol}, func() operand {
		address := f.newRegister(addressClass(p.space))
		f.op("mov", address.class.unsigned()).write(address).next().say(p.symbol)
		return address
	})
}

// A computation is the address of a symbol, or base + index*scale.
type computation struct {
	symbol   string
	base     int32
	index    *ir.Value
	extended sign // from 32 bits
	scale    int64
}

// once returns the register that has a computation on every path to here, and otherwise computes it.
func (f *function) once(key computation, compute func() operand) operand {
	if known, ok := f.shared[key]; ok {
		if from := f.registers[known.reg].block; f.cfg.Dominates(f.blocks[from].Block, f.blocks[f.here].Block) {
			return known
		}
	}
	result := compute()
	f.registers[result.reg].block = f.here
	f.shared[key] = result
	return result
}

// step moves a place by index*scale bytes. Constant terms of the index go into the offset, so that p[i] and p[i+1]
// share a register.
func (f *function) step(p place, index *ir.Value, scale int64) place {
	c := addressClass(p.space)
	extended := anySign
	if index.Type.Bits < c.bits() {
		extended = signed
	}
	for {
		// Arithmetic that is narrower than the address may be looked into only if it does not wrap.
		isExact := index.Type.Bits >= c.bits() || index.Has(ir.NoSignedWrap) && extended == signed ||
			index.Has(ir.NoUnsignedWrap) && extended == unsigned
		last := index
		if len(index.Args) > 0 {
			last = index.Args[len(index.Args)-1]
		}
		n, isKnown := last.Int()
		if index.Type.Bits < c.bits() {
			n = extendNumber(n, index.Type.Bits, extended)
		}
		switch {
		case index.Op == ir.OpConst && isKnown, scale == 0:
			return p.plus(extendNumber(n*scale, c.bits(), signed))
		case index.Op == ir.OpZExt, index.Op == ir.OpSExt && extended != unsigned:
			extended = signedIf(index.Op == ir.OpSExt)
		case index.Op == ir.OpAdd && isKnown && isExact:
			p.offset = extendNumber(p.offset+n*scale, c.bits(), signed)
		case index.Op == ir.OpShl && isKnown && index.Type.Bits >= c.bits() && n >= 0 && n < 32:
			scale <<= n
		case index.Op == ir.OpMul && isKnown && index.Type.Bits >= c.bits():
			scale *= n
		default:
			base := f.baseOf(p)
			key := computation{base: base.reg, index: index, extended: extended, scale: scale}
			sum := f.once(key, func() operand { return f.addScaled(base, index, extended, scale) })
			return place{space: p.space, base: sum, offset: p.offset}
		}
		index = index.Args[0]
	}
}

func (f *function) addScaled(base operand, index *ir.Value, extended sign, scale int64) operand {
	c, width := base.class, min(index.Type.Bits, 64)
	x := f.operands(index)[0]
	if c == b64 && width <= 32 && scale != 1 && scale == extendNumber(scale, 31, unsigned) {
		x = f.resize(x, width, 32, extended)
		x = f.op("mul.wide", b32.integer(extended)).gives(b64, x, immediate(b32, scale))
		return f.op("add.s64").gives(c, base, x)
	}
	x = f.resize(x, width, c.bits(), extended)
	if scale&(scale-1) != 0 {
		return f.op("mad.lo", c.signed()).gives(c, x, immediate(c, scale), base)
	}
	x = f.shift(ir.OpShl, c.bits(), x, immediate(b32, int64(bits.TrailingZeros64(uint64(scale)))))
	return f.op("add", c.signed()).gives(c, base, x)
}
