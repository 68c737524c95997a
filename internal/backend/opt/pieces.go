package opt

// This file cuts a variable into the pieces that "scalars" keeps in registers.
//
// The cuts follow the accesses and not the declared type, so unions and type punning need no care. A word that is
// accessed whole stays whole, and a narrower access shifts and masks. Anything wider than a word is a run of registers
// on a GPU, so it is cut wherever another access starts or ends.

import "gocc/internal/core/ir"

const (
	wordSize = 4
	// largestPromoted is in bytes. A thread has 1,020 in registers, but much of a large variable may be dead.
	largestPromoted = 8192
)

// A piece is a part of a variable that becomes an SSA value.
type piece struct {
	t            *ir.Type
	offset, size int64

	// current is its value where the walk stands, or nil if nothing has written it.
	current *ir.Value

	// These find its phis.
	writers       []*ir.Block
	isReadEarly   bool // some block reads what it has not written
	lastWrite     *ir.Value
	firstWriter   *ir.Block
	hasOtherStart bool // firstWriter does not dominate every access
}

// A cell is what the accesses say about one byte of a variable.
type cell struct {
	t           *ir.Type // of a scalar that starts here
	startsPiece bool
	isInWord    bool // it continues a scalar that must not be cut
}

type cutter struct {
	m     *ir.Module
	cells []cell
}

// cut returns the pieces of a variable in order, or nil if it must stay in memory.
func (c *cutter) cut(x *variable) []piece {
	if x.escapes || x.isIndexed || x.home.Op != ir.OpAlloca || x.size > largestPromoted {
		return nil
	}
	whole, isUniform := uniformType(x)
	if isUniform && (whole.Kind < ir.KindArray || !isCuttable(whole)) {
		return []piece{{t: whole, size: c.m.AccessSize(whole)}}
	}

	c.cells = cleared(c.cells, int(x.size)+1)
	for _, a := range x.accesses {
		c.cells[a.offset].startsPiece = true
		c.cells[a.offset+a.size].startsPiece = true
		switch t := accessedType(a.by); {
		case t == nil:
		case !isCuttable(t):
			return nil
		case !a.writes || !isArbitrary(a.by.Args[0]):
			visitScalars(c.m, t, int64(a.offset), c.noteScalar)
		}
	}
	// What is only copied keeps its declared type, so that a pointer stays a pointer.
	if declared := x.home.AuxType(); isCuttable(declared) {
		visitScalars(c.m, declared, 0, c.noteIfUntouched)
	}
	return c.pieces(x.size)
}

// accessedType returns what a load or a store moves, and nil for any other instruction.
func accessedType(v *ir.Value) *ir.Type {
	switch v.Op {
	case ir.OpLoad:
		return v.Type
	case ir.OpStore:
		return v.Args[0].Type
	}
	return nil
}

// uniformType returns the one type with which a variable is loaded and stored from its start, if nothing else is done.
func uniformType(x *variable) (t *ir.Type, isUniform bool) {
	for _, a := range x.accesses {
		if a.by.Op == ir.OpLifetimeStart {
			continue
		}
		accessed := accessedType(a.by)
		if accessed == nil || a.offset != 0 || t != nil && t != accessed {
			return nil, false
		}
		t = accessed
	}
	return t, t != nil
}

// isCuttable reports whether the scalars of a type can be turned into integers of whole bytes.
func isCuttable(t *ir.Type) bool {
	switch t.Kind {
	case ir.KindVector:
		return t.Elem.Bits >= 8 && t.Elem.Bits%8 == 0 && isCuttable(t.Elem)
	case ir.KindArray:
		return isCuttable(t.Elem)
	case ir.KindStruct:
		for _, field := range t.Fields {
			if !isCuttable(field) {
				return false
			}
		}
	}
	return t != ir.F80
}

// isScalar reports whether a value of type t is moved as one. That includes a vector that fits in a word.
func isScalar(t *ir.Type) bool {
	return t.Kind < ir.KindVector || t.IsVector() && t.Len*t.Elem.Bits <= 8*wordSize
}

// wordsOf returns the vector of words as which a long vector of narrow lanes is moved, and else t.
func wordsOf(m *ir.Module, t *ir.Type) *ir.Type {
	const wordBits = 8 * wordSize
	if t.IsVector() && t.Elem.Bits < wordBits && t.Len*t.Elem.Bits%wordBits == 0 {
		return m.Vector(ir.I32, t.Len*t.Elem.Bits/wordBits)
	}
	return t
}

// offsetOfPart returns where a lane, an element or a field starts.
func offsetOfPart(m *ir.Module, t *ir.Type, i int64) int64 {
	switch t.Kind {
	case ir.KindStruct:
		return m.OffsetOf(t, i)
	case ir.KindVector:
		return i * m.AccessSize(t.Elem)
	}
	return i * m.SizeOf(t.Elem)
}

func visitScalars(m *ir.Module, t *ir.Type, offset int64, visit func(t *ir.Type, offset int64)) {
	if isScalar(t) {
		visit(t, offset)
		return
	}
	t = wordsOf(m, t)
	for i := range t.NumParts() {
		visitScalars(m, t.Part(i), offset+offsetOfPart(m, t, i), visit)
	}
}

func (c *cutter) noteScalar(t *ir.Type, offset int64) {
	size := c.m.AccessSize(t)
	if t.Kind == ir.KindInt {
		t = c.m.Int(8 * size)
	}
	first := &c.cells[offset]
	first.startsPiece = true
	c.cells[offset+size].startsPiece = true
	staysWhole := size == 1 || (size == 2 || size == wordSize) && offset%size == 0
	if staysWhole {
		for i := offset + 1; i < offset+size; i++ {
			c.cells[i].isInWord = true
		}
	}
	if first.t == nil || c.isBetter(t, first.t) {
		first.t = t
	}
}

// isBetter reports whether a piece is more likely to have one type than another that starts at the same place.
func (c *cutter) isBetter(t, than *ir.Type) bool {
	size, otherSize := c.m.AccessSize(t), c.m.AccessSize(than)
	switch {
	case size == otherSize:
		return than.Kind == ir.KindInt && t.Kind != ir.KindInt
	case max(size, otherSize) > wordSize:
		return size < otherSize
	}
	return size > otherSize
}

func (c *cutter) noteIfUntouched(t *ir.Type, offset int64) {
	size := c.m.AccessSize(t)
	if size < wordSize {
		return
	}
	for _, one := range c.cells[offset : offset+size] {
		if one.t != nil || one.isInWord {
			return
		}
	}
	c.noteScalar(t, offset)
}

func (c *cutter) pieces(size int64) []piece {
	pieces := make([]piece, 0, (size+wordSize-1)/wordSize)
	for start := int64(0); start < size; {
		end := start + 1
		for end < size && (!c.cells[end].startsPiece || c.cells[end].isInWord) {
			end++
		}
		if t := c.cells[start].t; t != nil && c.m.AccessSize(t) == end-start {
			pieces = append(pieces, piece{t: t, offset: start, size: end - start})
			start = end
		}
		for start < end {
			n := alignAt(wordSize, start)
			for n > end-start {
				n /= 2
			}
			pieces = append(pieces, piece{t: c.m.Int(8 * n), offset: start, size: n})
			start += n
		}
	}
	return pieces
}
