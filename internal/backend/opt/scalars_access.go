package opt

// This file reads, writes, copies and fills the pieces of a variable for "scalars". It builds plainly, and "fold"
// later takes out the shifts and masks that undo each other.

import (
	"math/bits"

	"gocc/internal/core/ir"
)

func (at place) plus(bytes int64) place { return place{at.variable, at.offset + bytes} }

// wholePiece returns the piece that is accessed as a whole with type t, or nil.
func (p *promoter) wholePiece(at place, t *ir.Type) *piece {
	if all := at.variable.pieces; len(all) == 1 && all[0].t == t {
		return &all[0]
	}
	if !isScalar(t) {
		return nil
	}
	size := p.Module.AccessSize(t)
	if parts := at.variable.overlapping(at.offset, size); parts[0].offset == at.offset && parts[0].size == size {
		return &parts[0]
	}
	return nil
}

func (p *promoter) read(at place, t *ir.Type) *ir.Value {
	if part := p.wholePiece(at, t); part != nil {
		return reinterpret(p.b, p.get(part), t)
	}
	if !isScalar(t) {
		return p.readParts(at, t)
	}
	size := p.Module.AccessSize(t)
	asInt := p.Module.Int(8 * size)
	var bits *ir.Value
	parts := at.variable.overlapping(at.offset, size)
	for i := range parts {
		some := p.moveBits(toBits(p.b, p.get(&parts[i])), parts[i].offset-at.offset, asInt)
		if bits != nil {
			some = p.b.Apply(ir.OpOr, bits, some)
		}
		bits = some
	}
	return reinterpret(p.b, bits, t)
}

func (p *promoter) readParts(at place, t *ir.Type) *ir.Value {
	moved := wordsOf(p.Module, t)
	whole := ir.Undef(moved)
	for i := range moved.NumParts() {
		whole = insertPart(p.b, whole, p.read(at.plus(offsetOfPart(p.Module, moved, i)), moved.Part(i)), i)
	}
	return p.b.Cast(ir.OpBitCast, whole, t, "")
}

func (p *promoter) write(at place, v *ir.Value) {
	if part := p.wholePiece(at, v.Type); part != nil {
		p.set(part, reinterpret(p.b, v, part.t))
		return
	}
	if !isScalar(v.Type) {
		whole := p.b.Cast(ir.OpBitCast, v, wordsOf(p.Module, v.Type), "")
		for i := range whole.Type.NumParts() {
			p.write(at.plus(offsetOfPart(p.Module, whole.Type, i)), extractPart(p.b, whole, i))
		}
		return
	}
	size := p.Module.AccessSize(v.Type)
	bits := toBits(p.b, v)
	parts := at.variable.overlapping(at.offset, size)
	for i := range parts {
		part := &parts[i]
		start := at.offset - part.offset
		covers := start <= 0 && start+size >= part.size
		if covers && isArbitrary(v) {
			p.set(part, p.b.Apply(ir.OpFreeze, ir.Undef(part.t)))
			continue
		}
		asInt := p.Module.Int(8 * part.size)
		some := p.moveBits(bits, start, asInt)
		if !covers {
			written := p.moveBits(ir.ConstInt(bits.Type, -1), start, asInt)
			kept := p.b.Apply(ir.OpXor, written, ir.ConstInt(asInt, -1))
			some = p.b.Apply(ir.OpOr, p.b.Apply(ir.OpAnd, toBits(p.b, p.get(part)), kept), some)
		}
		p.set(part, reinterpret(p.b, some, part.t))
	}
}

// isArbitrary reports whether v is what codegen gives a variable without an initializer.
func isArbitrary(v *ir.Value) bool {
	return isUndefined(v) || v.Op == ir.OpFreeze && isUndefined(v.Args[0])
}

// moveBits returns an integer of type t that has the bytes of another from an offset on, which may be negative.
func (p *promoter) moveBits(bits *ir.Value, offset int64, t *ir.Type) *ir.Value {
	if offset < 0 {
		bits = p.b.Apply(ir.OpLShr, bits, p.Module.ConstInt(bits.Type, -8*offset))
	}
	bits = p.b.Resize(bits, t, false, "")
	if offset > 0 {
		bits = p.b.Apply(ir.OpShl, bits, p.Module.ConstInt(t, 8*offset))
	}
	return bits
}

// toBits returns the bytes of a scalar as an integer.
func toBits(b *ir.Builder, v *ir.Value) *ir.Value {
	m := b.Func.Module
	asInt := m.Int(8 * m.AccessSize(v.Type))
	switch v.Type.Kind {
	case ir.KindInt:
		return b.Resize(v, asInt, false, "")
	case ir.KindPointer:
		return b.Cast(ir.OpPtrToInt, v, asInt, "")
	}
	return b.Cast(ir.OpBitCast, v, asInt, "")
}

// reinterpret returns the scalar of type t that has the same bytes as v.
func reinterpret(b *ir.Builder, v *ir.Value, t *ir.Type) *ir.Value {
	switch {
	case v.Type == t:
		return v
	case isUndefined(v):
		return ir.Undef(t)
	case t.Kind == ir.KindInt:
		return b.Resize(toBits(b, v), t, false, "")
	case t.Kind == ir.KindPointer:
		return b.Cast(ir.OpIntToPtr, toBits(b, v), t, "")
	}
	return b.Cast(ir.OpBitCast, toBits(b, v), t, "")
}

func extractPart(b *ir.Builder, whole *ir.Value, i int64) *ir.Value {
	if whole.Type.IsVector() {
		return b.ExtractLane(whole, b.Func.Module.ConstInt(ir.I32, i))
	}
	return b.Extract(whole, i)
}

func insertPart(b *ir.Builder, whole, part *ir.Value, i int64) *ir.Value {
	if whole.Type.IsVector() {
		return b.InsertLane(whole, part, b.Func.Module.ConstInt(ir.I32, i))
	}
	return b.Insert(whole, part, i)
}

// A chunk is a part of a copy or a fill that is moved as one value.
type chunk struct {
	offset int64
	t      *ir.Type
	value  *ir.Value
}

// widestAccess is the bytes that one instruction loads or stores.
const widestAccess = 16

// chunksOf divides some bytes of a variable. A chunk is a piece, or several if the memory on the other side of a copy
// is aligned well enough to move them together.
func (p *promoter) chunksOf(at place, size, align int64) []chunk {
	var chunks []chunk
	for done := int64(0); done < size; {
		n := min(alignAt(align, done), widestAccess)
		for n > size-done {
			n /= 2
		}
		t := p.chunkType(at.plus(done), n, size-done)
		chunks = append(chunks, chunk{offset: done, t: t})
		done += p.Module.AccessSize(t)
	}
	return chunks
}

// chunkType prefers a type of n bytes, and never exceeds the limit.
func (p *promoter) chunkType(at place, n, limit int64) *ir.Type {
	parts := at.variable.overlapping(at.offset, n)
	first := parts[0]
	if first.offset != at.offset || first.size > limit {
		rest := min(first.offset+first.size-at.offset, limit, wordSize)
		return p.Module.Int(8 << (bits.Len64(uint64(rest)) - 1))
	}
	lane := first.t
	for _, part := range parts {
		if part.t.IsPointer() || len(parts) == 1 {
			return first.t
		}
		if part.t != lane || part.size < wordSize || part.t.IsVector() {
			lane = ir.I32
		}
	}
	if n <= wordSize {
		return p.Module.Int(8 * n)
	}
	return p.Module.Vector(lane, n/p.Module.AccessSize(lane))
}

func (p *promoter) promoteCopy(v *ir.Value) bool {
	to, writesPieces := p.placeOf(v.Args[0])
	from, readsPieces := p.placeOf(v.Args[1])
	size, _ := v.Args[2].Int()
	toAlign, fromAlign := v.AuxInt, v.Access().FromAlign
	// Wide chunks would only get in the way if the other side is a variable too, or if LLVM is to see them.
	alignOf := func(pointer *ir.Value, align int64) int64 {
		if entry(p.places, pointer).variable != nil || !p.forPTX {
			return 1
		}
		return align
	}
	var chunks []chunk
	switch {
	case writesPieces:
		chunks = p.chunksOf(to, size, alignOf(v.Args[1], fromAlign))
	case readsPieces:
		chunks = p.chunksOf(from, size, alignOf(v.Args[0], toAlign))
	default:
		return false
	}

	// The two sides may overlap, so all is read first.
	for i, c := range chunks {
		if readsPieces {
			chunks[i].value = p.read(from.plus(c.offset), c.t)
		} else {
			chunks[i].value = p.b.Load(c.t, p.b.Offset(v.Args[1], c.offset), alignAt(fromAlign, c.offset))
		}
	}
	for _, c := range chunks {
		if writesPieces {
			p.write(to.plus(c.offset), c.value)
		} else {
			p.b.Store(c.value, p.b.Offset(v.Args[0], c.offset), alignAt(toAlign, c.offset))
		}
	}
	return true
}

func (p *promoter) promoteFill(v *ir.Value) bool {
	to, isPromoted := p.placeOf(v.Args[0])
	if !isPromoted {
		return false
	}
	size, _ := v.Args[2].Int()
	for _, c := range p.chunksOf(to, size, 1) {
		p.write(to.plus(c.offset), repeatByte(p.b, v.Args[1], c.t))
	}
	return true
}

// repeatByte returns the scalar of type t whose bytes are all the same.
func repeatByte(b *ir.Builder, filler *ir.Value, t *ir.Type) *ir.Value {
	if isInt(filler, 0) {
		return ir.Zero(t)
	}
	m := b.Func.Module
	bits := b.Resize(filler, m.Int(8*m.AccessSize(t)), false, "")
	for filled := int64(8); filled < bits.Type.Bits; filled *= 2 {
		bits = b.Apply(ir.OpOr, bits, b.Apply(ir.OpShl, bits, m.ConstInt(bits.Type, filled)))
	}
	return reinterpret(b, bits, t)
}
