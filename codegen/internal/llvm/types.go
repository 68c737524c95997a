// Package llvm builds llir's model of LLVM IR and prints it. It hides the difference between
// the dialects' pointers: with typed ones it inserts the bitcasts, and with opaque ones there are none.
package llvm

import (
	"math/bits"
	"strconv"

	"github.com/llir/llvm/ir/types"
	"github.com/llir/llvm/ir/value"

	"gocc/internal/core/target"
)

type (
	// Type is interned by its Module, so equal types are ==.
	Type = types.Type
	// Value is a constant, a global, a parameter or the result of an instruction.
	Value = value.Value
	// Struct is a struct type.
	Struct = types.StructType
	// Signature is a function type.
	Signature = types.FuncType
)

// The types that need no interning.
var (
	Void   Type = types.Void
	I1     Type = types.I1
	I8     Type = types.I8
	I16    Type = types.I16
	I32    Type = types.I32
	I64    Type = types.I64
	Half   Type = types.Half
	Float  Type = types.Float
	Double Type = types.Double
	FP80   Type = types.X86_FP80
	FP128  Type = types.FP128
	BFloat Type = &types.FloatType{TypeName: "bfloat", Kind: types.FloatKindHalf}
)

type typeKey struct {
	form byte
	elem Type
	n    int64
}

func (m *Module) intern(key typeKey, make func() Type) Type {
	t := m.types[key]
	if t == nil {
		t = make()
		m.types[key] = t
	}
	return t
}

// Int returns the integer type of a width.
func (m *Module) Int(width int64) Type {
	switch width {
	case 1:
		return I1
	case 8:
		return I8
	case 16:
		return I16
	case 32:
		return I32
	case 64:
		return I64
	}
	return m.intern(typeKey{'i', nil, width}, func() Type { return types.NewInt(uint64(width)) })
}

// Pointer returns the type of a pointer to elem in a space.
func (m *Module) Pointer(elem Type, space target.Space) Type {
	if !m.TypedPointers || elem == Void {
		elem = I8
	}
	if elem == I8 && int(space) < len(m.bytePointers) {
		return &m.bytePointers[space]
	}
	return m.intern(typeKey{'p', elem, int64(space)}, func() Type { return &types.PointerType{ElemType: elem, AddrSpace: types.AddrSpace(space)} })
}

// Array returns the type of n elements.
func (m *Module) Array(elem Type, n int64) Type {
	return m.intern(typeKey{'a', elem, n}, func() Type { return types.NewArray(uint64(n), elem) })
}

// Vector returns the type of n lanes.
func (m *Module) Vector(elem Type, n int64) Type {
	return m.intern(typeKey{'v', elem, n}, func() Type { return types.NewVector(uint64(n), elem) })
}

// Struct returns a struct type that has no name.
func (m *Module) Struct(packed bool, fields ...Type) Type {
	return m.bySpelling(&Struct{Packed: packed, Fields: fields})
}

// Signature returns a function type.
func (m *Module) Signature(result Type, params []Type, variadic bool) *Signature {
	return m.bySpelling(&Signature{RetType: result, Params: params, Variadic: variadic}).(*Signature)
}

func (m *Module) bySpelling(t Type) Type {
	text := m.appendType(nil, t)
	if known := m.spelled[string(text)]; known != nil {
		return known
	}
	m.spelled[string(text)] = t
	return t
}

// NamedStruct returns a new type, which is opaque until it is given its fields.
func (m *Module) NamedStruct(name string) *Struct {
	t := &Struct{TypeName: m.unique("%" + name)[1:], Opaque: true}
	m.structs = append(m.structs, t)
	return t
}

// SpaceOf returns the address space of a pointer type, and whether t is one.
func SpaceOf(t Type) (target.Space, bool) {
	if p, ok := t.(*types.PointerType); ok {
		return target.Space(p.AddrSpace), true
	}
	return 0, false
}

// Lanes returns the element type and the length of a vector, and any other type with 0.
func Lanes(t Type) (Type, int64) {
	if v, ok := t.(*types.VectorType); ok {
		return v.ElemType, int64(v.Len)
	}
	return t, 0
}

// IsFloat reports whether t, or its lanes, are floating-point numbers.
func IsFloat(t Type) bool {
	lane, _ := Lanes(t)
	return types.IsFloat(lane)
}

// Width returns the bits of an integer type, or of its lanes, and 0 for any other.
func Width(t Type) int64 {
	lane, _ := Lanes(t)
	if integer, ok := lane.(*types.IntType); ok {
		return int64(integer.BitSize)
	}
	return 0
}

// Measure returns the size and alignment that LLVM gives t on the target.
func (m *Module) Measure(t Type) (size, align int64) {
	roundUp := func(n int64) int64 { return 1 << bits.Len64(uint64(n-1)) }
	switch t := t.(type) {
	case *types.IntType:
		if size = roundUp(int64(t.BitSize+7) / 8); m.Target.Arch == target.AMDGCN {
			return size, min(size, 8)
		}
		return size, min(size, 16)
	case *types.FloatType:
		size = map[types.FloatKind]int64{types.FloatKindHalf: 2, types.FloatKindFloat: 4, types.FloatKindDouble: 8, types.FloatKindX86_FP80: 16, types.FloatKindFP128: 16}[t.Kind]
	case *types.PointerType:
		size = m.Target.PointerSize(target.Space(t.AddrSpace))
	case *types.VectorType:
		size, _ = m.Measure(t.ElemType)
		size = roundUp(size * int64(t.Len))
	case *types.ArrayType:
		size, align = m.Measure(t.ElemType)
		return size * int64(t.Len), align
	case *Struct:
		return m.measureStruct(t)
	}
	return size, size
}

func (m *Module) measureStruct(t *Struct) (size, align int64) {
	if known, ok := m.measured[t]; ok {
		return known[0], known[1]
	}
	align = 1
	for _, field := range t.Fields {
		fieldSize, fieldAlign := m.Measure(field)
		if t.Packed {
			fieldAlign = 1
		}
		size, align = (size+fieldAlign-1)/fieldAlign*fieldAlign+fieldSize, max(align, fieldAlign)
	}
	size = (size + align - 1) / align * align
	m.measured[t] = [2]int64{size, align}
	return size, align
}

// Suffix returns the spelling of t in the name of an overloaded intrinsic.
func (m *Module) Suffix(t Type) string {
	switch t := t.(type) {
	case *types.PointerType:
		if m.TypedPointers {
			return "p" + strconv.Itoa(int(t.AddrSpace)) + m.Suffix(t.ElemType)
		}
		return "p" + strconv.Itoa(int(t.AddrSpace))
	case *types.VectorType:
		return "v" + strconv.FormatUint(t.Len, 10) + m.Suffix(t.ElemType)
	case *types.FloatType:
		if Type(t) == FP80 {
			return "f80"
		}
		if size, _ := m.Measure(t); Type(t) != BFloat {
			return "f" + strconv.FormatInt(8*size, 10)
		}
		return "bf16"
	}
	return string(m.appendType(nil, t))
}

func (m *Module) appendType(b []byte, t Type) []byte {
	switch t := t.(type) {
	case *types.IntType:
		return strconv.AppendUint(append(b, 'i'), t.BitSize, 10)
	case *types.PointerType:
		if !m.TypedPointers {
			return appendSpace(append(b, "ptr"...), " ", t.AddrSpace)
		}
		return append(appendSpace(m.appendType(b, t.ElemType), " ", t.AddrSpace), '*')
	case *types.FloatType:
		if t.TypeName != "" {
			return append(b, t.TypeName...)
		}
		return append(b, t.Kind.String()...)
	case *types.ArrayType:
		return append(m.appendType(append(strconv.AppendUint(append(b, '['), t.Len, 10), " x "...), t.ElemType), ']')
	case *types.VectorType:
		return append(m.appendType(append(strconv.AppendUint(append(b, '<'), t.Len, 10), " x "...), t.ElemType), '>')
	case *Struct:
		if t.TypeName != "" {
			return appendName(append(b, '%'), t.TypeName)
		}
		return m.appendFields(b, t)
	case *types.MetadataType:
		return append(b, "metadata"...)
	case *Signature:
		b = m.appendTypes(append(m.appendType(b, t.RetType), " ("...), t.Params)
		return append(appendEllipsis(b, t), ')')
	}
	return append(b, "void"...)
}

func appendEllipsis(b []byte, t *Signature) []byte {
	switch {
	case !t.Variadic:
		return b
	case len(t.Params) > 0:
		b = append(b, ", "...)
	}
	return append(b, "..."...)
}

func appendSpace(b []byte, before string, space types.AddrSpace) []byte {
	if space == 0 {
		return b
	}
	return append(strconv.AppendUint(append(append(b, before...), "addrspace("...), uint64(space), 10), ')')
}

func (m *Module) appendTypes(b []byte, list []Type) []byte {
	for i, t := range list {
		b = m.appendType(appendComma(b, i), t)
	}
	return b
}

func appendComma(b []byte, index int) []byte {
	if index > 0 {
		return append(b, ", "...)
	}
	return b
}

func braces(t *Struct) (open, close string) {
	if t.Packed {
		return "<{ ", " }>"
	}
	return "{ ", " }"
}

func (m *Module) appendFields(b []byte, t *Struct) []byte {
	if t.Opaque {
		return append(b, "opaque"...)
	}
	open, close := braces(t)
	return append(m.appendTypes(append(b, open...), t.Fields), close...)
}
