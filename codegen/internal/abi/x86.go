package abi

import (
	"gocc/internal/core/ir"
	"gocc/internal/core/tree"
)

// The registers that carry arguments under the System V ABI.
const (
	IntegerRegisters = 6
	VectorRegisters  = 8
)

// Class is the kind of register that eight bytes of a value travel in. The later of two wins where they share them.
type Class uint8

// The classes of the System V ABI, section 3.2.3.
const (
	NoClass Class = iota
	SSEUp         // the upper half of a vector register
	SSE
	X87
	Integer
	InMemory
)

// eightbyte gathers what lies in eight bytes of a value.
type eightbyte struct {
	class   Class
	only    *tree.Type // the scalar at its start, while nothing else is there
	scalars int
}

type classifier [2]eightbyte

// Classes returns those of the two halves of a value that may be copied byte by byte. Both are InMemory if either is.
func Classes(t *tree.Type) [2]Class {
	c := classify(t)
	return [2]Class{c[0].class, c[1].class}
}

func classify(t *tree.Type) (c classifier) {
	if t.Size() > 16 {
		c[0].class = InMemory
	} else {
		c.visit(t, 0)
	}
	return c.settled()
}

// settled applies the rules that look at both halves, which hold for each nested class as well as for the whole.
func (c classifier) settled() classifier {
	switch low, high := c[0].class, c[1].class; {
	case low == InMemory || high == InMemory || high == X87 && low != X87:
		return classifier{{class: InMemory}, {class: InMemory}}
	case high == SSEUp && low != SSE:
		c[1].class = SSE
	}
	return c
}

func (e *eightbyte) merge(other eightbyte) {
	// A long double shares its bytes with nothing that is not an integer.
	if e.class != other.class && max(e.class, other.class) == X87 && min(e.class, other.class) != NoClass {
		other.class = InMemory
	}
	if e.scalars == 0 {
		e.only = other.only
	} else if other.scalars > 0 {
		e.only = nil
	}
	e.class = max(e.class, other.class)
	e.scalars += other.scalars
}

func (c *classifier) add(offset int64, class Class, t *tree.Type) {
	if offset%8 != 0 {
		t = nil
	}
	c[offset/8].merge(eightbyte{class, t, 1})
}

func (c *classifier) visit(t *tree.Type, offset int64) {
	size := t.Size()
	isMisaligned := offset%t.Unqual.Align() != 0 && size > 0
	isLoneDouble := t.IsVector() && t.Len == 1 && t.Elem.Kind == tree.Double // as GCC has it
	switch {
	case isMisaligned || isLoneDouble:
		c.add(offset, InMemory, nil)
	case t.Kind == tree.Record:
		var inner classifier
		inner.visitClass(t.Class, offset)
		for half, e := range inner.settled() {
			c[half].merge(e)
		}
	case t.Kind == tree.Array || t.Kind == tree.Complex:
		for at := int64(0); at < size; at += t.Elem.Size() {
			c.visit(t.Elem, offset+at)
		}
	case size == 16:
		low, high := Integer, Integer
		if t.Kind == tree.Float80 {
			low, high = X87, X87
		} else if t.IsFloating() || t.IsVector() {
			low, high = SSE, SSEUp
		}
		c.add(0, low, t)
		c.add(8, high, nil)
	case t.IsFloating() || t.IsVector() && size == 8:
		c.add(offset, SSE, t)
	default:
		c.add(offset, Integer, t)
	}
}

func (c *classifier) visitClass(class *tree.Class, offset int64) {
	for _, base := range class.Bases {
		c.visitClass(base.Class, offset+base.Offset)
	}
	for _, f := range class.Fields {
		switch start := 8*(offset+f.Offset) + f.Shift; {
		case f.IsPadding():
			continue
		case f.IsBitField:
			c.add(start/8, Integer, nil)
			c.add((start+f.Width-1)/8, Integer, nil)
		case f.Type.Kind == tree.Array && f.Type.Len == tree.UnknownLen:
			c.add(0, InMemory, nil)
		default:
			c.visit(f.Type, offset+f.Offset)
		}
	}
}

// systemV counts the registers that are left, since a value goes to the stack as a whole if a part of it finds none.
type systemV struct {
	Types
	integers, vectors int
	wide              Vectors
}

// Vectors says which vectors of more than 16 bytes travel in a register of the host.
type Vectors struct {
	Bytes int64 // of the function's widest registers
	Named int   // the number of parameters before "...", through which such a vector goes in memory
}

// OneVector returns the vector that fills all of a value, or nil.
//
//	struct Packet { __m256 lanes[1]; };   union Either { __m256 floats; __m256i integers; };
func OneVector(t *tree.Type) (vector *tree.Type) {
	var parts []*tree.Type
	switch {
	case t.IsVector():
		return t.Unqual
	case t.Kind == tree.Array && t.Len == 1:
		return OneVector(t.Elem)
	case t.Kind != tree.Record:
		return nil
	}
	for _, base := range t.Class.Bases {
		parts = append(parts, base.Class.Type)
	}
	for _, f := range t.Class.Fields {
		if !f.IsPadding() {
			parts = append(parts, f.Type)
		}
	}
	for _, part := range parts {
		inner := OneVector(part)
		switch {
		case inner != nil && inner.Size() == t.Size():
			vector = inner
		case !sharesVectorRegister(part, t.Class):
			return nil
		}
	}
	return vector
}

// sharesVectorRegister reports whether a narrower part of a class leaves the classes of a wide vector as they are.
func sharesVectorRegister(part *tree.Type, whole *tree.Class) bool {
	if part.Size() > 16 {
		return whole.IsUnion() && OneVector(part) != nil
	}
	classes := Classes(part)
	isEmpty := classes == [2]Class{NoClass, NoClass}
	return isEmpty || whole.IsUnion() && classes[0] == SSE && classes[1] <= SSEUp
}

// inWideRegister returns the passing of a value that fills one of the registers of AVX or AVX-512.
func (s *systemV) inWideRegister(t *tree.Type) (p Passing, fills bool) {
	if t.Size() <= 16 || t.Size() > s.wide.Bytes {
		return p, false
	}
	switch vector := OneVector(t); {
	case vector == nil || vector.Elem.Size() > 8:
		return p, false
	case t.IsVector():
		return direct(s, t), true
	default:
		return Passing{Way: Coerced, Type: s.Memory(vector)}, true
	}
}

// registerType returns the type that brings the half at an offset of a value into the right register.
func (s *systemV) registerType(e eightbyte, t *tree.Type, offset int64) *ir.Type {
	m, size := s.Module(), min(t.Size()-offset, 8)
	switch {
	case e.only != nil && e.only.Size() <= 8 && !e.only.IsVector():
		return s.Memory(e.only)
	case e.class == Integer:
		return m.Int(8 * size)
	case size <= 4:
		return ir.F32
	case e.scalars == 2 && t.Align() >= 4:
		return m.Vector(ir.F32, 2)
	}
	return ir.F64
}

func (s *systemV) inRegisters(t *tree.Type, c classifier) Passing {
	low, high := c[0], c[1]
	p := Passing{Way: Coerced}
	switch {
	case low.class == NoClass && high.class == NoClass:
		return Passing{Way: Ignored}
	case !t.LivesInMemory() && !t.IsVector() && !t.IsMethodPointer() && t.Kind != tree.Complex:
		return direct(s, t)
	case low.class == X87:
		p.Type = ir.F80
	case high.class == SSEUp && low.only != nil:
		p.Type = s.Memory(low.only)
	case high.class == SSEUp:
		p.Type = s.Module().Vector(ir.F64, 2)
	case low.class == NoClass:
		p.Offset = 8
		p.Type = s.registerType(high, t, p.Offset)
	case high.class == NoClass:
		p.Type = s.registerType(low, t, 0)
	default:
		first := s.registerType(low, t, 0)
		// The second must still lie at offset 8.
		if s.Module().SizeOf(first) < 8 {
			first = ir.I64
			if low.class == SSE {
				first = ir.F64
			}
		}
		return Passing{Way: Paired, Type: s.Module().Struct(first, s.registerType(high, t, 8))}
	}
	if t.IsVector() && p.Type == s.Value(t) {
		p.Way = Direct
	}
	return p
}

func (s *systemV) result(t *tree.Type) Passing {
	if p, fills := s.inWideRegister(t); fills {
		return p
	}
	c := classify(t)
	switch {
	case t.Kind == tree.Complex && t.Elem.Kind == tree.Float80 || t.IsVector() && c[0].class == InMemory:
		return direct(s, t)
	case c[0].class == InMemory:
		return Passing{Way: Indirect}
	}
	p := s.inRegisters(t, c)
	if p.Way == Paired {
		p.Way = Coerced
	}
	return p
}

func (s *systemV) param(t *tree.Type) Passing {
	if p, fills := s.inWideRegister(t); fills && (s.vectors > 0 || p.Way == Direct) {
		s.vectors = max(s.vectors-1, 0)
		return p
	}
	c := classify(t)
	integers, vectors := Needs([2]Class{c[0].class, c[1].class})
	fits := c[0].class != InMemory && c[0].class != X87 && integers <= s.integers && vectors <= s.vectors
	if fits {
		s.integers -= integers
		s.vectors -= vectors
	}
	if c[0].class != InMemory {
		// LLVM itself puts a scalar on the stack.
		if p := s.inRegisters(t, c); fits || p.Way == Direct {
			return p
		}
	}
	return Passing{Way: ByValue, Align: max(t.Unqual.Align(), 8)}
}

func (s *systemV) takePointer() { s.integers = max(s.integers-1, 0) }

// Needs returns how many registers of each kind a value takes.
func Needs(classes [2]Class) (integers, vectors int) {
	for _, class := range classes {
		switch class {
		case Integer:
			integers++
		case SSE:
			vectors++
		}
	}
	return integers, vectors
}
