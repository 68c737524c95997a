package ptxrun

import "math/bits"

// integers are the sources of an instruction, extended to 64 bits.
type integers struct {
	*instruction
	format
	thread     *thread
	a, b, c, d uint64
}

var integerOperations = map[string]func(integers) uint64{
	"add":  func(x integers) uint64 { return x.sum(x.a, x.b, 0) },
	"addc": func(x integers) uint64 { return x.sum(x.a, x.b, x.thread.carry) },
	"sub":  func(x integers) uint64 { return x.a - x.b },
	"mul":  integers.product,
	"mad":  func(x integers) uint64 { return x.sum(x.product(), x.raw(3), 0) },
	"madc": func(x integers) uint64 { return x.sum(x.product(), x.c, x.thread.carry) },
	"neg":  func(x integers) uint64 { return -x.a },
	"abs":  func(x integers) uint64 { return uint64(max(int64(x.a), -int64(x.a))) },
	"min":  integers.smaller,
	"max":  integers.larger,
	"and":  func(x integers) uint64 { return x.a & x.b },
	"or":   func(x integers) uint64 { return x.a | x.b },
	"xor":  func(x integers) uint64 { return x.a ^ x.b },
	"not":  func(x integers) uint64 { return ^x.a },
	"shl":  func(x integers) uint64 { return x.a << uint32(x.raw(2)) },
	"shr":  func(x integers) uint64 { return x.shiftedRight(uint32(x.raw(2))) },
	"shf":  integers.funnel,
	"clz":  func(x integers) uint64 { return uint64(x.bits - bits.Len64(x.a)) },
	"popc": func(x integers) uint64 { return uint64(bits.OnesCount64(x.a)) },
	"brev": func(x integers) uint64 { return bits.Reverse64(x.a) >> (64 - x.bits) },
	"bfe":  integers.field,
	"bfi":  integers.inserted,
	"prmt": integers.permuted,

	"mul24":     integers.narrowProduct,
	"sad":       func(x integers) uint64 { return x.c + x.larger() - x.smaller() },
	"bfind":     integers.topBit,
	"lop3":      integers.lookedUp,
	"vabsdiff2": func(x integers) uint64 { return x.distances(16) },
	"vabsdiff4": func(x integers) uint64 { return x.distances(8) },
}

func computeInteger(t *thread, in *instruction) {
	f := in.types[0]
	var sources [4]uint64
	for i, o := range in.operands[1:] {
		sources[i] = f.extend(t.get(o))
	}
	value := integerOperations[in.name](integers{in, f, t, sources[0], sources[1], sources[2], sources[3]})
	if !in.has("wide") {
		value &= mask(f.bits)
	}
	t.set(in.operands[0], value)
}

// raw returns a source whose type is not the instruction's.
func (x integers) raw(index int) uint64 { return x.thread.get(x.operands[index]) }

func (x integers) sum(a, b, carry uint64) uint64 {
	if x.has("cc") {
		// With the sources in the top bits, and ones below them to pass the carry up, Add64 gives the carry out.
		unused := 64 - x.bits
		_, x.thread.carry = bits.Add64(a<<unused|(1<<unused-1), b<<unused, carry)
	}
	return a + b + carry
}

func (x integers) product() uint64 {
	switch {
	case !x.has("hi"):
		return x.a * x.b
	case x.bits < 64:
		return x.a * x.b >> x.bits
	}
	high, _ := bits.Mul64(x.a, x.b)
	if x.isSigned {
		high -= (x.a>>63)*x.b + (x.b>>63)*x.a // a negative factor counted 2^64 too much
	}
	return high
}

func (x integers) larger() uint64 {
	if x.isSigned {
		return uint64(max(int64(x.a), int64(x.b)))
	}
	return max(x.a, x.b)
}

func (x integers) smaller() uint64 {
	if x.isSigned {
		return uint64(min(int64(x.a), int64(x.b)))
	}
	return min(x.a, x.b)
}

func (x integers) shiftedRight(count uint32) uint64 {
	if x.isSigned {
		return uint64(int64(x.a) >> count)
	}
	return x.a >> count
}

// funnel shifts the two first sources as one of 64 bits, and keeps a half.
func (x integers) funnel() uint64 {
	count := x.c & 31
	if x.has("clamp") {
		count = min(x.c, 32)
	}
	if x.has("l") {
		count = 32 - count
	}
	return (x.b<<32 | x.a) >> count
}

func (x integers) field() uint64 {
	length := min(int(x.c&255), 64)
	if length == 0 {
		return 0
	}
	field := format{bits: length, lanes: 1, isSigned: x.isSigned}
	return field.extend(x.shiftedRight(uint32(x.b & 255)))
}

func (x integers) inserted() uint64 {
	start := x.c & 255
	place := (uint64(1)<<(x.d&255) - 1) << start
	return x.b&^place | x.a<<start&place
}

// permuted picks a byte for each nibble of the selector, or with the nibble's top bit that byte's sign.
func (x integers) permuted() uint64 {
	var value uint64
	for i := range 4 {
		selector := x.c >> (4 * i)
		picked := int8((x.b<<32 | x.a) >> (8 * (selector & 7)))
		if selector&8 != 0 {
			picked >>= 7
		}
		value |= uint64(uint8(picked)) << (8 * i)
	}
	return value
}

// narrowProduct is the low half of the product of 24 bits from each source.
func (x integers) narrowProduct() uint64 {
	narrow := format{bits: 24, lanes: 1, isSigned: x.isSigned}
	return narrow.extend(x.a) * narrow.extend(x.b)
}

// topBit finds the highest set bit of an unsigned source, and gives -1 if there is none.
func (x integers) topBit() uint64 {
	if x.has("shiftamt") && x.a != 0 {
		return uint64(x.bits - bits.Len64(x.a))
	}
	return uint64(bits.Len64(x.a) - 1)
}

// lookedUp takes each bit from the truth table in the fourth source.
func (x integers) lookedUp() uint64 {
	var value uint64
	for i := range x.bits {
		row := (x.a>>i&1)<<2 | (x.b>>i&1)<<1 | x.c>>i&1
		value |= (x.d >> row & 1) << i
	}
	return value
}

// distances gives the absolute difference in each unsigned lane, or adds them all to the third source.
func (x integers) distances(width int) uint64 {
	var packed, sum uint64
	for shift := 0; shift < 32; shift += width {
		a, b := x.a>>shift&mask(width), x.b>>shift&mask(width)
		distance := max(a, b) - min(a, b)
		packed |= distance << shift
		sum += distance
	}
	if x.has("add") {
		return x.c + sum
	}
	return packed
}
