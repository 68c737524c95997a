package ir

import (
	"math/big"
	"slices"
)

// A number is kept as its bits, read as a signed integer of its width, so a NaN keeps its payload and true is -1.
// They are in AuxInt if they fit, and otherwise in Aux.
type wideBits struct{ big.Int }

// ConstInt returns the integer n, cut or sign-extended to the width of t. For a float, n is its bits.
func ConstInt(t *Type, n int64) *Value {
	unused := max(64-t.Bits, 0)
	return &Value{Op: OpConst, Type: t, AuxInt: n << unused >> unused}
}

// ConstInt is the function of that name for code that makes the same few constants again and again.
func (m *Module) ConstInt(t *Type, n int64) *Value {
	slot := &m.recent[uint64(n*7+t.Bits)%uint64(len(m.recent))]
	v := slot.Load()
	if v == nil || v.Type != t || v.AuxInt != n {
		v = ConstInt(t, n)
		slot.Store(v)
	}
	return v
}

// ConstBool returns an i1.
func ConstBool(b bool) *Value {
	if b {
		return constTrue
	}
	return constFalse
}

var (
	constTrue  = &Value{Op: OpConst, Type: I1, AuxInt: -1}
	constFalse = &Value{Op: OpConst, Type: I1}
)

// ConstBits is ConstInt for a number of any width.
func ConstBits(t *Type, bits *big.Int) *Value {
	modulus := powerOfTwo(t.Bits)
	wide := new(wideBits)
	wide.Mod(bits, modulus)
	if wide.Bit(int(t.Bits-1)) == 1 {
		wide.Sub(&wide.Int, modulus)
	}
	if wide.IsInt64() {
		return ConstInt(t, wide.Int64())
	}
	return &Value{Op: OpConst, Type: t, Aux: wide}
}

func powerOfTwo(exponent int64) *big.Int { return new(big.Int).Lsh(big.NewInt(1), uint(exponent)) }

// Int returns the signed value of v, if it is an integer constant that fits.
func (v *Value) Int() (n int64, ok bool) {
	if v.Op != OpConst || v.Type.Kind != KindInt || v.Aux != nil {
		return 0, false
	}
	return v.AuxInt, true
}

// Signed returns the bits of an OpConst as a signed integer.
func (v *Value) Signed() *big.Int {
	if wide, ok := v.Aux.(*wideBits); ok {
		return new(big.Int).Set(&wide.Int)
	}
	return big.NewInt(v.AuxInt)
}

// Unsigned returns the bits of an OpConst as an unsigned integer.
func (v *Value) Unsigned() *big.Int {
	bits := v.Signed()
	return bits.Mod(bits, powerOfTwo(v.Type.Bits))
}

// Zero returns the value whose bits are all clear.
func Zero(t *Type) *Value {
	if t.Kind == KindInt || t.Kind == KindFloat {
		return ConstInt(t, 0)
	}
	return &Value{Op: OpZero, Type: t}
}

// Undef returns a value that may be anything.
func Undef(t *Type) *Value { return &Value{Op: OpUndef, Type: t} }

// Poison returns a value that must not be used.
func Poison(t *Type) *Value { return &Value{Op: OpPoison, Type: t} }

// ConstAggregate returns a vector, array or struct of constants.
func ConstAggregate(t *Type, parts ...*Value) *Value {
	return &Value{Op: OpAggregate, Type: t, Args: parts}
}

// Splat returns lane itself if t is its type, and otherwise the vector t with lane everywhere.
func Splat(t *Type, lane *Value) *Value {
	if !t.IsVector() {
		return lane
	}
	return ConstAggregate(t, slices.Repeat([]*Value{lane}, int(t.Len))...)
}

// ConstData returns an array of numbers of 8 to 64 bits, whose bytes start with data and go on with zeros.
func ConstData(array *Type, data []byte) *Value {
	return &Value{Op: OpData, Type: array, Aux: Text(data)}
}

// DataBits returns the bits of an element of an OpData.
func (v *Value) DataBits(index int64) uint64 {
	data := v.Aux.(Text)
	size := v.Type.Elem.Bits / 8
	var bits uint64
	for i := min((index+1)*size, int64(len(data))) - 1; i >= index*size; i-- {
		bits = bits<<8 | uint64(data[i])
	}
	return bits
}

// ConstCast converts a constant by OpTrunc, OpPtrToInt, OpIntToPtr, OpBitCast or OpSpaceCast, unless it has the type.
func ConstCast(op Op, v *Value, to *Type) *Value {
	if v.Type == to {
		return v
	}
	return &Value{Op: op, Type: to, Args: []*Value{v}}
}

// ConstOffset moves a constant pointer by some bytes.
func ConstOffset(pointer *Value, bytes int64) *Value {
	if bytes == 0 {
		return pointer
	}
	return &Value{Op: OpIndex, Type: pointer.Type, Args: []*Value{pointer, ConstInt(I64, bytes)}, Aux: I8}
}

// ConstDistance returns the bytes from one constant pointer to another, as an integer of type t.
func ConstDistance(from, to *Value, t *Type) *Value {
	args := []*Value{ConstCast(OpPtrToInt, to, I64), ConstCast(OpPtrToInt, from, I64)}
	return ConstCast(OpTrunc, &Value{Op: OpSub, Type: I64, Args: args}, t)
}

// BlockAddr returns the address of the one block of f that has a name. The block need not exist yet.
func BlockAddr(f *Func, name string) *Value {
	return &Value{Op: OpBlockAddr, Type: Ptr, Args: []*Value{f.Addr()}, Aux: Text(name)}
}
