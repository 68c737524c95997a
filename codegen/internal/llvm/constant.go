package llvm

import (
	"fmt"
	"math"
	"math/big"
	"strconv"
	"strings"

	"github.com/llir/llvm/ir"
	"github.com/llir/llvm/ir/types"
)

// Integer is a constant of up to 64 bits.
type Integer struct {
	T Type
	N int64
}

// Literal is any other constant, as it is printed. llir's own would lose bits of floating-point numbers.
type Literal struct {
	T    Type
	Text string
}

// Type implements Value.
func (c *Integer) Type() Type { return c.T }

// Ident implements Value.
func (c *Integer) Ident() string { return string(c.append(nil)) }

func (c *Integer) String() string { return c.T.String() + " " + c.Ident() }

// IsConstant implements llir's Constant.
func (*Integer) IsConstant() {}

func (c *Integer) append(b []byte) []byte {
	if c.T == I1 {
		return strconv.AppendBool(b, c.N != 0)
	}
	return strconv.AppendInt(b, c.N, 10)
}

// Type implements Value.
func (c *Literal) Type() Type { return c.T }

// Ident implements Value.
func (c *Literal) Ident() string { return c.Text }

func (c *Literal) String() string { return c.T.String() + " " + c.Text }

// IsConstant implements llir's Constant.
func (*Literal) IsConstant() {}

// IsConstant reports whether v is known before the program runs.
func IsConstant(v Value) bool {
	switch v.(type) {
	case *Integer, *Literal, *ir.Global, *ir.Func:
		return true
	}
	return false
}

// ConstInt returns n, cut to the width of t.
func ConstInt(t Type, n int64) Value {
	shift := max(64-Width(t), 0)
	return &Integer{t, n << shift >> shift}
}

// Mask returns the integer with width bits set from bit shift on, or its complement.
func (*Module) Mask(t Type, shift, width int64, complement bool) Value {
	one := big.NewInt(1)
	mask := new(big.Int).Lsh(one, uint(width))
	if mask.Lsh(mask.Sub(mask, one), uint(shift)); complement {
		mask.Not(mask)
	}
	if Width(t) <= 64 {
		return ConstInt(t, int64(new(big.Int).And(mask, new(big.Int).SetUint64(math.MaxUint64)).Uint64()))
	}
	return &Literal{t, mask.String()}
}

// ConstFloat returns the number with these bits. A float is written as the double of the same value.
func ConstFloat(t Type, bits, high uint64, value float64) Value {
	switch t {
	case Half:
		return &Literal{t, fmt.Sprintf("0xH%04X", bits)}
	case FP80:
		return &Literal{t, fmt.Sprintf("0xK%04X%016X", high&0xffff, bits)}
	case FP128:
		return &Literal{t, fmt.Sprintf("0xL%016X%016X", bits, high)}
	case BFloat:
		return &Literal{t, fmt.Sprintf("0xR%04X", bits)}
	}
	text := strconv.FormatFloat(value, 'e', 6, 64)
	if back, _ := strconv.ParseFloat(text, 64); back != value || math.IsInf(value, 0) {
		text = fmt.Sprintf("0x%016X", math.Float64bits(value))
	}
	return &Literal{t, text}
}

// Zero returns the value whose bits are all clear.
func Zero(t Type) Value {
	switch t.(type) {
	case *types.IntType:
		return &Integer{t, 0}
	case *types.PointerType:
		return &Literal{t, "null"}
	case *types.FloatType:
		return ConstFloat(t, 0, 0, 0)
	}
	return &Literal{t, "zeroinitializer"}
}

// Undef returns a value that may be anything.
func Undef(t Type) Value { return &Literal{t, "undef"} }

// Poison returns a value that must not be used.
func Poison(t Type) Value { return &Literal{t, "poison"} }

// Aggregate returns a constant array, vector or struct. next yields its parts.
func (m *Module) Aggregate(t Type, count int, part func(i int) Value) Value {
	open, close := "[", "]"
	switch t := t.(type) {
	case *types.VectorType:
		open, close = "<", ">"
	case *Struct:
		open, close = braces(t)
	}
	b := []byte(open)
	for i := range count {
		b = m.appendTyped(appendComma(b, i), part(i))
	}
	return &Literal{t, string(append(b, close...))}
}

// Splat returns a constant of type t: lane itself, or a vector of it.
func (m *Module) Splat(t Type, lane Value) Value {
	if _, n := Lanes(t); n > 0 {
		return m.Aggregate(t, int(n), func(int) Value { return lane })
	}
	return lane
}

// Bytes returns an array of n bytes that starts with data and goes on with zeros.
func (m *Module) Bytes(data []byte, n int64) Value {
	b := append(appendEscaped([]byte(`c"`), string(data)), strings.Repeat(`\00`, int(n)-len(data))...)
	return &Literal{m.Array(I8, n), string(append(b, '"'))}
}

// ConstCast applies a cast instruction's operation to a constant.
func (m *Module) ConstCast(op string, v Value, to Type) Value {
	b := m.appendType(append(m.appendTyped([]byte(op+" ("), v), " to "...), to)
	return &Literal{to, string(append(b, ')'))}
}

// ConstPointer converts a constant pointer to another pointer type.
func (m *Module) ConstPointer(v Value, to Type) Value {
	from, _ := SpaceOf(v.Type())
	switch space, _ := SpaceOf(to); {
	case v.Type() == to:
		return v
	case from != space:
		return m.ConstCast("addrspacecast", v, to)
	}
	return m.ConstCast("bitcast", v, to)
}

// BlockAddress returns the address of the block of f that has a name.
func (m *Module) BlockAddress(f *ir.Func, block string) Value {
	b := appendName(append(m.appendValue([]byte("blockaddress("), f), ", %"...), block)
	return &Literal{&m.bytePointers[0], string(append(b, ')'))}
}

// ConstDistance returns the bytes from one constant pointer to another, as an integer of type t.
func (m *Module) ConstDistance(from, to Value, t Type) Value {
	operands := m.appendOperands(nil, m.ConstCast("ptrtoint", to, I64), m.ConstCast("ptrtoint", from, I64))
	distance := &Literal{I64, "sub (" + string(operands) + ")"}
	if t == I64 {
		return distance
	}
	return m.ConstCast("trunc", distance, t)
}

// ConstOffset moves a constant pointer by some bytes.
func (m *Module) ConstOffset(v Value, bytes int64) Value {
	if bytes == 0 {
		return v
	}
	space, _ := SpaceOf(v.Type())
	t := m.Pointer(I8, space)
	return &Literal{t, fmt.Sprintf("getelementptr (i8, %s, i64 %d)", m.appendTyped(nil, m.ConstPointer(v, t)), bytes)}
}

func appendEscaped(b []byte, text string) []byte {
	const digits = "0123456789ABCDEF"
	for i := range len(text) {
		if c := text[i]; c < ' ' || c > '~' || c == '"' || c == '\\' {
			b = append(b, '\\', digits[c>>4], digits[c&15])
		} else {
			b = append(b, c)
		}
	}
	return b
}

func appendQuoted(b []byte, text string) []byte {
	return append(appendEscaped(append(b, '"'), text), '"')
}

// Quote returns text as a string of LLVM's.
func Quote(text string) string { return string(appendQuoted(nil, text)) }

func needsQuotes(name string) bool {
	for i := range len(name) {
		if c := name[i]; (c|0x20 < 'a' || c|0x20 > 'z') && c != '_' && c != '.' && c != '$' && (i == 0 || c < '0' || c > '9') {
			return true
		}
	}
	return false
}

func appendName(b []byte, name string) []byte {
	if needsQuotes(name) {
		return appendQuoted(b, name)
	}
	return append(b, name...)
}
