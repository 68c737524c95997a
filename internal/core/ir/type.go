package ir

import (
	"strconv"
	"sync"

	"gocc/internal/core/target"
)

// Kind is the form of a type.
type Kind uint8

// The kinds.
const (
	KindVoid Kind = iota
	KindInt
	KindFloat
	KindPointer
	KindVector
	KindArray
	KindStruct
)

// A Type is interned by its module's [Types], so equal types are ==. An integer has no sign, and a pointer no pointee.
type Type struct {
	Kind   Kind
	Packed bool         // a struct whose fields have no padding between them
	Opaque bool         // a named struct that has not been given its fields
	Space  target.Space // of a pointer
	Bits   int64        // of an integer or a float
	Len    int64        // of a vector or an array
	Elem   *Type        // likewise
	Fields []*Type
	Name   string // of a named struct, which differs from every other type
}

// The types that all modules share.
var (
	Void = &Type{Kind: KindVoid}
	I1   = &Type{Kind: KindInt, Bits: 1}
	I8   = &Type{Kind: KindInt, Bits: 8}
	I16  = &Type{Kind: KindInt, Bits: 16}
	I32  = &Type{Kind: KindInt, Bits: 32}
	I64  = &Type{Kind: KindInt, Bits: 64}
	BF16 = &Type{Kind: KindFloat, Bits: 16}
	F16  = &Type{Kind: KindFloat, Bits: 16}
	F32  = &Type{Kind: KindFloat, Bits: 32}
	F64  = &Type{Kind: KindFloat, Bits: 64}
	F80  = &Type{Kind: KindFloat, Bits: 80}
	F128 = &Type{Kind: KindFloat, Bits: 128}
	Ptr  = &Type{Kind: KindPointer} // into the generic space
)

// Lane returns the element of a vector, and any other type itself.
func (t *Type) Lane() *Type {
	if t.Kind == KindVector {
		return t.Elem
	}
	return t
}

// IsInt reports whether t is an integer or a vector of them.
func (t *Type) IsInt() bool { return t.Lane().Kind == KindInt }

// IsFloat reports whether t is a floating-point number or a vector of them.
func (t *Type) IsFloat() bool { return t.Lane().Kind == KindFloat }

// IsPointer reports whether t is a pointer.
func (t *Type) IsPointer() bool { return t.Kind == KindPointer }

// IsVector reports whether t is a vector.
func (t *Type) IsVector() bool { return t.Kind == KindVector }

// IntBits returns the width of an integer or of its lanes, and 0 for any other type.
func (t *Type) IntBits() int64 {
	if t.IsInt() {
		return t.Lane().Bits
	}
	return 0
}

// NumParts counts the lanes, elements or fields of t.
func (t *Type) NumParts() int64 {
	if t.Kind == KindStruct {
		return int64(len(t.Fields))
	}
	return t.Len
}

// Part returns the type of a lane, element or field.
func (t *Type) Part(i int64) *Type {
	if t.Kind == KindStruct {
		return t.Fields[i]
	}
	return t.Elem
}

// String spells t as the text form does.
func (t *Type) String() string { return string(appendType(nil, t)) }

// Types interns those of one module. Passes that run side by side may ask for any type but a new named struct.
type Types struct {
	lock    sync.Mutex // of the two maps below
	simple  map[typeKey]*Type
	structs map[string]*Type // without names, by their spelling
	named   []*Type
	byName  map[string]*Type
	names   uniqueNames
}

type typeKey struct {
	kind Kind
	n    int64
	elem *Type
}

func (ts *Types) intern(key typeKey, like Type) *Type {
	ts.lock.Lock()
	defer ts.lock.Unlock()
	if known := ts.simple[key]; known != nil {
		return known
	}
	if ts.simple == nil {
		ts.simple = map[typeKey]*Type{}
	}
	t := new(Type)
	*t = like
	ts.simple[key] = t
	return t
}

// Int returns the integer type of a width.
func (ts *Types) Int(bits int64) *Type {
	switch bits {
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
	return ts.intern(typeKey{KindInt, bits, nil}, Type{Kind: KindInt, Bits: bits})
}

// Pointer returns the type of a pointer into a space.
func (ts *Types) Pointer(space target.Space) *Type {
	if space == target.Generic {
		return Ptr
	}
	return ts.intern(typeKey{KindPointer, int64(space), nil}, Type{Kind: KindPointer, Space: space})
}

// Vector returns the type of n lanes.
func (ts *Types) Vector(lane *Type, n int64) *Type {
	return ts.intern(typeKey{KindVector, n, lane}, Type{Kind: KindVector, Len: n, Elem: lane})
}

// Like returns lane, or a vector of it if shape is a vector.
func (ts *Types) Like(shape, lane *Type) *Type {
	if shape.IsVector() {
		return ts.Vector(lane, shape.Len)
	}
	return lane
}

// Array returns the type of n elements.
func (ts *Types) Array(elem *Type, n int64) *Type {
	return ts.intern(typeKey{KindArray, n, elem}, Type{Kind: KindArray, Len: n, Elem: elem})
}

// Struct returns the struct that has these fields and no name.
func (ts *Types) Struct(fields ...*Type) *Type {
	return ts.internStruct(&Type{Kind: KindStruct, Fields: fields})
}

// PackedStruct is Struct without padding.
func (ts *Types) PackedStruct(fields ...*Type) *Type {
	return ts.internStruct(&Type{Kind: KindStruct, Fields: fields, Packed: true})
}

func (ts *Types) internStruct(t *Type) *Type {
	spelling := t.String()
	ts.lock.Lock()
	defer ts.lock.Unlock()
	if known := ts.structs[spelling]; known != nil {
		return known
	}
	if ts.structs == nil {
		ts.structs = map[string]*Type{}
	}
	ts.structs[spelling] = t
	return t
}

// NewStruct returns a new type, which is opaque until SetFields. It gets another name if its own is taken.
func (ts *Types) NewStruct(name string) *Type {
	t := &Type{Kind: KindStruct, Opaque: true, Name: ts.names.take(name)}
	ts.named = append(ts.named, t)
	if ts.byName == nil {
		ts.byName = map[string]*Type{}
	}
	ts.byName[t.Name] = t
	return t
}

// SetFields completes a named struct, before anything asks for its size.
func (t *Type) SetFields(fields []*Type, packed bool) {
	t.Fields = fields
	t.Packed = packed
	t.Opaque = false
}

// NamedStructs returns all that NewStruct has made, in order.
func (ts *Types) NamedStructs() []*Type { return ts.named }

// uniqueNames counts how often each name has been asked for.
type uniqueNames map[string]int

// take returns name the first time, and then name.1, name.2 and so on.
func (u *uniqueNames) take(name string) string {
	if *u == nil {
		*u = uniqueNames{}
	}
	for {
		n := (*u)[name]
		(*u)[name] = n + 1
		if n == 0 {
			return name
		}
		name += "." + strconv.Itoa(n)
	}
}
