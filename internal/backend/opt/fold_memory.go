package opt

// This file has the rules of "fold" for addresses, loads and stores.
//
// The canonical address has only steps of the kind index. A constant number of bytes is the outermost of them, so that
// neighbours share all the rest, and an instruction can hold the constant:
//
//	index (index (index p, i of i32), j of [12 x i8]), i64 8 of i8

import "gocc/internal/core/ir"

// offset builds the address that lies some bytes after p.
func (f *folder) offset(p *ir.Value, bytes int64) *ir.Value {
	return f.index(p, f.constant(ir.I64, bytes), 1, 0)
}

func (f *folder) index(p, i *ir.Value, stride int64, flags ir.Flags) *ir.Value {
	v := f.newValue(ir.OpIndex, p.Type, p, i).With(flags)
	v.Aux = f.strideType(stride)
	return f.add(v)
}

// strideType returns the one type that stands for all of a size.
func (f *folder) strideType(stride int64) *ir.Type {
	if stride == 1 || stride == 2 || stride == 4 || stride == 8 {
		return f.Module.Int(8 * stride)
	}
	return f.Module.Array(ir.I8, stride)
}

func isStrideType(t *ir.Type) bool {
	if t.Kind == ir.KindArray {
		return t.Elem == ir.I8 && (t.Len > 8 || t.Len&(t.Len-1) != 0)
	}
	return t == ir.I8 || t == ir.I16 || t == ir.I32 || t == ir.I64
}

func (f *folder) simplifyStep(v *ir.Value) *ir.Value {
	p := v.Args[0]
	v.Flags &= ir.InBounds
	if f.forPTX {
		v.Flags = 0
	}
	base, offset := splitOffset(p)
	if bytes, isKnown := constantStep(f.Module, v); isKnown {
		switch {
		case offset+bytes == 0:
			return base
		case base.IsConst():
			return ir.ConstOffset(base, offset+bytes)
		case base != p:
			return f.index(base, f.constant(ir.I64, offset+bytes), 1, v.Flags&p.Flags)
		}
		becomeIndex(v, p, f.constant(ir.I64, bytes), ir.I8)
		return nil
	}

	i, stride := v.Args[1], strideOf(f.Module, v)
	if stride == 0 {
		return p
	}
	if base != p {
		return f.offset(f.index(base, i, stride, 0), offset)
	}
	// An index is extended by its sign anyway.
	if f.forPTX && isExtension(i) && i.Args[0].Type == ir.I32 && (i.Op == ir.OpSExt || f.isNonNegative(i.Args[0])) {
		i = i.Args[0]
	}
	if rest, n, isSum := byConstant(i, ir.OpAdd); isSum && f.forPTX && (i.Has(ir.NoSignedWrap) || i.Type == ir.I64) {
		return f.offset(f.index(p, rest, stride, 0), n*stride)
	}
	if v.Op == ir.OpIndex && isStrideType(v.AuxType()) {
		v.Args[1] = i
	} else {
		becomeIndex(v, p, i, f.strideType(stride))
	}
	return nil
}

// becomeIndex changes a step in place, which saves making a new instruction for each.
func becomeIndex(v, p, i *ir.Value, elem *ir.Type) {
	v.Op = ir.OpIndex
	v.Args = append(v.Args[:0], p, i)
	v.AuxInt = 0
	v.Aux = elem
}

// distance returns the bytes from one pointer to another that is derived from it, or nil.
func (f *folder) distance(from, to *ir.Value) *ir.Value {
	fromBase, m := splitOffset(from)
	toBase, n := splitOffset(to)
	switch {
	case same(fromBase, toBase):
		return f.constant(ir.I64, n-m)
	case toBase.Op == ir.OpIndex && same(toBase.Args[0], fromBase):
		count := f.resizeBy(ir.OpSExt, toBase.Args[1], ir.I64)
		return f.applyTo(ir.OpAdd, 0, f.applyTo(ir.OpMul, ir.NoSignedWrap, count, strideOf(f.Module, toBase)), n-m)
	}
	return nil
}

func (f *folder) simplifyAccess(v *ir.Value) *ir.Value {
	if !isPlain(v) {
		return nil
	}
	switch v.Op {
	case ir.OpLoad:
		v.AuxInt = f.alignment(v.Args[0], v.AuxInt)
		return f.loadConstant(v.Args[0], v.Type)
	case ir.OpStore:
		v.AuxInt = f.alignment(v.Args[1], v.AuxInt)
		if isUndefined(v.Args[0]) {
			return removed
		}
	default:
		v.AuxInt = f.alignment(v.Args[0], v.AuxInt)
		if isInt(v.Args[2], 0) || same(v.Args[0], v.Args[1]) {
			return removed
		}
	}
	return nil
}

// alignment returns that of a pointer, which is at least what its access has promised.
func (f *folder) alignment(p *ir.Value, promised int64) int64 {
	const widestLog2 = 4
	return max(promised, 1<<min(f.boundsOf(p).lowZeros(), widestLog2))
}

// loadConstant returns what lies at an address within a variable that never changes, or nil.
func (f *folder) loadConstant(p *ir.Value, t *ir.Type) *ir.Value {
	var offset int64
	for p.IsConst() && (p.Op == ir.OpIndex || p.Op == ir.OpSpaceCast) {
		if p.Op == ir.OpIndex {
			bytes, _ := constantStep(f.Module, p)
			offset += bytes
		}
		p = p.Args[0]
	}
	if p.Op != ir.OpAddr || !hasFixedContent(p.Symbol().Global) {
		return nil
	}
	init := p.Symbol().Global.Init
	if offset < 0 || offset+f.Module.AccessSize(t) > f.Module.SizeOf(init.Type) {
		return nil
	}
	return f.readConstant(init, offset, t)
}

func hasFixedContent(g *ir.Global) bool {
	return g != nil && g.ReadOnly && g.Init != nil && !g.HostVisible && g.Linkage != ir.Weak
}

func (f *folder) readConstant(whole *ir.Value, offset int64, t *ir.Type) *ir.Value {
	if !isCuttable(t) {
		return nil
	}
	if t.Kind >= ir.KindVector {
		parts := make([]*ir.Value, t.NumParts())
		for i := range t.NumParts() {
			parts[i] = f.readConstant(whole, offset+offsetOfPart(f.Module, t, i), t.Part(i))
			if parts[i] == nil {
				return nil
			}
		}
		return ir.ConstAggregate(t, parts...)
	}
	leaf, within := f.leafAt(whole, offset)
	switch {
	case leaf != nil && leaf.Type == t && within == 0:
		return leaf
	case t.Bits > 64:
		return nil
	}
	var bits int64
	for i := range f.Module.AccessSize(t) {
		b, isKnown := f.byteAt(whole, offset+i)
		if !isKnown {
			return nil
		}
		bits |= int64(b) << (8 * i)
	}
	if t.IsPointer() {
		return f.simplifyIntToPtr(f.constant(ir.I64, bits), t)
	}
	return f.constant(t, bits)
}

// leafAt returns the constant within an aggregate that holds some byte, and where. It returns nil for padding.
func (f *folder) leafAt(whole *ir.Value, offset int64) (leaf *ir.Value, within int64) {
	for whole.Op == ir.OpAggregate {
		t := whole.Type
		i := t.NumParts() - 1
		if t.Kind == ir.KindStruct {
			for i > 0 && f.Module.OffsetOf(t, i) > offset {
				i--
			}
		} else {
			i = min(i, offset/offsetOfPart(f.Module, t, 1))
		}
		offset -= offsetOfPart(f.Module, t, i)
		whole = whole.Args[i]
		if offset >= f.Module.AccessSize(whole.Type) {
			return nil, 0
		}
	}
	return whole, offset
}

func (f *folder) byteAt(whole *ir.Value, offset int64) (b byte, isKnown bool) {
	leaf, offset := f.leafAt(whole, offset)
	switch {
	case leaf == nil || leaf.Op == ir.OpZero || isUndefined(leaf):
		return 0, true
	case leaf.Op == ir.OpData:
		size := leaf.Type.Elem.Bits / 8
		return byte(leaf.DataBits(offset/size) >> (offset % size * 8)), true
	case leaf.Op == ir.OpConst && leaf.Type.Bits <= 64:
		return byte(unsigned(leaf.AuxInt, leaf.Type) >> (8 * offset)), true
	}
	return 0, false
}
