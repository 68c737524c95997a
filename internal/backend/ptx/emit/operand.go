package emit

import (
	"strconv"

	"gocc/internal/core/ir"
	"gocc/internal/core/target"
)

// This file says how the IR's types lie in registers:
//
//	i1                   a predicate
//	i16, f16, bf16       16 bits
//	i32, and narrower    32 bits, of which those above the type's are arbitrary unless the operand says more
//	i64, and narrower    64 bits, likewise
//	wider integers       several of 64 bits, the lowest first
//	pointers             64 bits, or 32 into shared memory
//	the rest             the registers of their parts, in order

// class is a kind of register.
type class uint8

const (
	pred class = iota
	b16
	b32
	b64
	b128
	f32
	f64
	numClasses
)

// classes holds how registers are declared and named, and the types that instructions give them.
var classes = [numClasses]struct {
	declared, prefix          string
	bits                      int64
	untyped, signed, unsigned string
}{
	pred: {".pred", "%p", 1, ".pred", "", ""},
	b16:  {".b16", "%rs", 16, ".b16", ".s16", ".u16"},
	b32:  {".b32", "%r", 32, ".b32", ".s32", ".u32"},
	b64:  {".b64", "%rd", 64, ".b64", ".s64", ".u64"},
	b128: {".b128", "%rq", 128, ".b128", "", ""},
	f32:  {".f32", "%f", 32, ".b32", "", ""},
	f64:  {".f64", "%fd", 64, ".b64", "", ""},
}

func (c class) bits() int64      { return classes[c].bits }
func (c class) declared() string { return classes[c].declared }
func (c class) untyped() string  { return classes[c].untyped }
func (c class) signed() string   { return classes[c].signed }
func (c class) unsigned() string { return classes[c].unsigned }

// integer returns the type of an instruction that reads the register with some sign.
func (c class) integer(s sign) string {
	if s == signed {
		return c.signed()
	}
	return c.unsigned()
}

// sign is how an integer is extended.
type sign uint8

const (
	anySign sign = iota // it is not: the bits above it are arbitrary
	unsigned
	signed
)

func signedIf(isSigned bool) sign {
	if isSigned {
		return signed
	}
	return unsigned
}

// An operand is a register or a number.
type operand struct {
	class    class
	extended sign // what fills the register above an integer that is narrower
	isUndef  bool // a number whose value does not matter
	reg      int32
	number   int64 // if reg is 0; of a float, its bits
}

func immediate(c class, n int64) operand { return operand{class: c, number: n} }
func undefined(c class) operand          { return operand{class: c, isUndef: true} }

func (o operand) isNumber() bool  { return o.reg == 0 }
func (o operand) is(n int64) bool { return o.reg == 0 && o.number == n }

// extendedBy returns the operand with a promise about its upper bits.
func (o operand) extendedBy(s sign) operand {
	o.extended = s
	return o
}

// appendNumber spells an operand that is one.
func appendNumber(text []byte, o operand) []byte {
	switch o.class {
	case pred:
		return strconv.AppendInt(text, o.number&1, 10)
	case f32:
		return appendHex(append(text, "0f"...), o.number, 8)
	case f64:
		return appendHex(append(text, "0d"...), o.number, 16)
	}
	return strconv.AppendInt(text, extendNumber(o.number, o.class.bits(), signed), 10)
}

func appendHex(text []byte, n int64, digits int) []byte {
	for i := digits - 1; i >= 0; i-- {
		text = append(text, "0123456789ABCDEF"[n>>(4*i)&15])
	}
	return text
}

// extendNumber keeps the low bits of n.
func extendNumber(n, bits int64, s sign) int64 {
	unused := max(64-bits, 0)
	if s == unsigned {
		return int64(uint64(n) << unused >> unused)
	}
	return n << unused >> unused
}

// The address spaces that only NVIDIA has.
const (
	tensorSpace  target.Space = 6
	clusterSpace target.Space = 7
	paramSpace   target.Space = 101
)

// bitsOf returns the width of a scalar in registers.
func bitsOf(t *ir.Type) int64 {
	if t.IsPointer() {
		return addressClass(t.Space).bits()
	}
	return t.Bits
}

func addressClass(space target.Space) class {
	if space == target.Shared || space == tensorSpace {
		return b32
	}
	return b64
}

func integerClass(bits int64) class {
	switch {
	case bits == 1:
		return pred
	case bits == 16:
		return b16
	case bits <= 32:
		return b32
	}
	return b64
}

// classOf returns that of a scalar's registers.
func classOf(t *ir.Type) class {
	switch t {
	case ir.F32:
		return f32
	case ir.F64:
		return f64
	}
	return integerClass(bitsOf(t))
}

func isWide(t *ir.Type) bool      { return t.Bits > 64 }
func isHalf(t *ir.Type) bool      { return t == ir.F16 || t == ir.BF16 }
func isComposite(t *ir.Type) bool { return t.Kind >= ir.KindVector }

// isPacked reports whether a vector has narrow lanes that fill words of 32 bits.
func isPacked(t *ir.Type) bool {
	return t.IsVector() && (t.Elem.Bits == 8 || t.Elem.Bits == 16) && t.Len*t.Elem.Bits%32 == 0
}

// countOperands returns how many a value of type t takes.
func countOperands(t *ir.Type) int {
	switch t.Kind {
	case ir.KindVoid:
		return 0
	case ir.KindVector, ir.KindArray:
		return int(t.Len) * countOperands(t.Elem)
	case ir.KindStruct:
		return firstOperand(t, t.NumParts())
	}
	return int(bitsOf(t)+63) / 64
}

// firstOperand returns where a part starts among the operands of the whole.
func firstOperand(t *ir.Type, part int64) int {
	if t.Kind != ir.KindStruct {
		return int(part) * countOperands(t.Elem)
	}
	n := 0
	for _, field := range t.Fields[:part] {
		n += countOperands(field)
	}
	return n
}
