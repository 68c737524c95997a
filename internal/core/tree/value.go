package tree

import (
	"cmp"
	"encoding/binary"
	"math"
	"math/big"
	"slices"
)

// Value is a constant, read according to its type:
//
//   - an integer is Lo and Hi, extended to 128 bits by its sign;
//   - a floating-point number is its bits in Lo and Hi, so that NaN payloads survive;
//   - a pointer or reference is Lo bytes into Object, with its Path in Hi, or the number Lo if there is no Object;
//   - a pointer to a data member is its offset plus one, so that null is zero;
//   - a pointer to a member function is the function's Object, and the adjustment of this in Lo;
//   - a class, array, vector or complex number is the contents of Object.
type Value struct {
	Lo, Hi uint64
	Object *Object
}

// IntValue returns n as a value.
func IntValue(n int64) Value { return Value{Lo: uint64(n), Hi: uint64(n >> 63)} }

// BoolValue returns b as a value.
func BoolValue(b bool) Value {
	if b {
		return Value{Lo: 1}
	}
	return Value{}
}

// Int returns the low 64 bits of an integer.
func (v Value) Int() int64 { return int64(v.Lo) }

// IsZero reports whether an integer is zero or a pointer is null.
func (v Value) IsZero() bool { return v == Value{} }

// IsNegative reports whether the integer v of type t is below zero.
func (v Value) IsNegative(t *Type) bool { return int64(v.Hi) < 0 && !t.IsUnsigned() }

// Extended returns the low width bits of v, extended by their sign unless unsigned.
func (v Value) Extended(width int, unsigned bool) Value {
	if width >= 128 {
		return v
	}
	shift := uint(-width & 63) // the unused bits of the highest word
	switch {
	case width > 64 && unsigned:
		v.Hi = v.Hi << shift >> shift
	case width > 64:
		v.Hi = uint64(int64(v.Hi<<shift) >> shift)
	case unsigned:
		v = Value{Lo: v.Lo << shift >> shift}
	default:
		v = IntValue(int64(v.Lo<<shift) >> shift)
	}
	return v
}

// Wrapped returns v reduced to the range of the integer type t.
func (v Value) Wrapped(t *Type) Value { return v.Extended(t.Bits(), t.IsUnsigned()) }

// Big returns the integer v of type t.
func (v Value) Big(t *Type) *big.Int {
	n := new(big.Int).SetUint64(v.Hi)
	if v.IsNegative(t) {
		n.SetInt64(int64(v.Hi))
	}
	return n.Add(n.Lsh(n, 64), new(big.Int).SetUint64(v.Lo))
}

// BigValue returns the low 128 bits of n.
func BigValue(n *big.Int) Value {
	mask := new(big.Int).SetUint64(math.MaxUint64)
	high := new(big.Int).Rsh(n, 64)
	return Value{Lo: new(big.Int).And(n, mask).Uint64(), Hi: high.And(high, mask).Uint64()}
}

// Object is a piece of memory known at compile time: what a constant pointer points into.
type Object struct {
	Type *Type
	// Decl is the variable or function that the object is; for a temporary, the variable that keeps it alive.
	Decl        Decl
	IsTemporary bool
	IsString    bool
	// IsAllocated says that the object's storage is from a new-expression or an allocator.
	IsAllocated bool
	Dead        bool // its storage is gone
	// Epoch is the evaluation that may write to the object, or 0 for none.
	Epoch int32
	// Bytes may be shorter than the object, whose rest is then zero.
	Bytes []byte
	// These are sorted by offset.
	Relocs []Reloc
	Gaps   []Gap
	Active []ActiveMember

	whole *Path
}

// Reloc is a pointer inside an object.
type Reloc struct {
	Offset int64
	Value  Value
}

// Address returns the object that stands for the storage of v.
func (v *Var) Address() *Object { return v.address(v) }

// Address returns the object that stands for the code of f.
func (f *Func) Address() *Object { return f.address(f) }

func (s *Symbol) address(self Decl) *Object {
	if s.object == nil {
		s.object = &Object{Decl: self}
	}
	s.object.Type = s.Type
	return s.object
}

func (o *Object) relocIndex(offset int64) (int, bool) {
	return slices.BinarySearchFunc(o.Relocs, offset, func(r Reloc, at int64) int { return cmp.Compare(r.Offset, at) })
}

// RelocsIn returns the pointers that start in a range of bytes.
func (o *Object) RelocsIn(offset, size int64) []Reloc {
	if o.Relocs == nil {
		return nil
	}
	first, _ := o.relocIndex(offset)
	end, _ := o.relocIndex(offset + size)
	return o.Relocs[first:end]
}

// BytesIn returns the start of a range of bytes; the rest of the range is zero.
func (o *Object) BytesIn(offset, size int64) []byte {
	stored := int64(len(o.Bytes))
	return o.Bytes[min(offset, stored):min(offset+size, stored)]
}

// IsZero reports whether a range of bytes holds nothing but zeros.
func (o *Object) IsZero(offset, size int64) bool {
	isSet := func(b byte) bool { return b != 0 }
	return len(o.RelocsIn(offset, size)) == 0 && !slices.ContainsFunc(o.BytesIn(offset, size), isSet)
}

// Load returns the pointer at offset, or else up to 16 bytes as an unsigned integer.
func (o *Object) Load(offset, size int64) Value {
	if relocs := o.RelocsIn(offset, 1); len(relocs) > 0 {
		return relocs[0].Value
	}
	var raw [16]byte
	copy(raw[:], o.BytesIn(offset, size))
	return Value{Lo: binary.LittleEndian.Uint64(raw[:]), Hi: binary.LittleEndian.Uint64(raw[8:])}
}

// Store is the reverse of Load.
func (o *Object) Store(offset, size int64, v Value) {
	o.Clear(offset, size)
	if v.Object != nil {
		i, _ := o.relocIndex(offset)
		o.Relocs = slices.Insert(o.Relocs, i, Reloc{offset, v})
	} else if !v.IsZero() {
		var raw [16]byte
		binary.LittleEndian.PutUint64(raw[:], v.Lo)
		binary.LittleEndian.PutUint64(raw[8:], v.Hi)
		o.write(offset, raw[:size])
	}
}

func (o *Object) write(offset int64, data []byte) {
	if len(data) == 0 {
		return
	}
	if missing := int(offset) + len(data) - len(o.Bytes); missing > 0 {
		o.Bytes = append(o.Bytes, make([]byte, missing)...)
	}
	copy(o.Bytes[offset:], data)
}

// Clear sets a range of bytes to zero.
func (o *Object) Clear(offset, size int64) {
	clear(o.BytesIn(offset, size))
	if o.Relocs != nil {
		first, _ := o.relocIndex(offset)
		o.Relocs = slices.Delete(o.Relocs, first, first+len(o.RelocsIn(offset, size)))
	}
}

// Copy copies size bytes of from, starting at start, to offset.
func (o *Object) Copy(offset int64, from *Object, start, size int64) {
	data := from.BytesIn(start, size)
	relocs := from.RelocsIn(start, size)
	if o == from {
		// The ranges may overlap.
		data = slices.Clone(data)
		relocs = slices.Clone(relocs)
	}
	o.Clear(offset, size)
	o.write(offset, data)
	for _, r := range relocs {
		o.Store(offset+r.Offset-start, 1, r.Value)
	}
}
