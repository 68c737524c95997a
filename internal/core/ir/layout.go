package ir

import (
	"math/bits"

	"gocc/internal/core/target"
)

// structLayout is where the target puts the fields of a struct.
type structLayout struct {
	size, align int64
	offsets     []int64
}

// SizeOf returns the bytes from one object of type t to the next in an array.
func (m *Module) SizeOf(t *Type) int64 {
	switch t.Kind {
	case KindVoid:
		return 0
	case KindArray:
		return t.Len * m.SizeOf(t.Elem)
	case KindStruct:
		return m.layoutOf(t).size
	}
	return 1 << bits.Len64(uint64(m.AccessSize(t)-1))
}

// AccessSize returns the bytes that a load or a store of type t touches.
func (m *Module) AccessSize(t *Type) int64 {
	switch t.Kind {
	case KindInt, KindFloat:
		return (t.Bits + 7) / 8
	case KindVector:
		return (t.Len*t.Elem.Bits + 7) / 8
	case KindPointer:
		return m.Target.PointerSize(t.Space)
	}
	return m.SizeOf(t)
}

// AlignOf returns the alignment that a field of type t gets in a struct that is not packed.
func (m *Module) AlignOf(t *Type) int64 {
	switch t.Kind {
	case KindVoid:
		return 1
	case KindInt:
		if m.Target.Arch == target.AMDGCN {
			return min(m.SizeOf(t), 8)
		}
		return min(m.SizeOf(t), 16)
	case KindArray:
		return m.AlignOf(t.Elem)
	case KindStruct:
		return m.layoutOf(t).align
	}
	return m.SizeOf(t)
}

// OffsetOf returns where a field of a struct starts.
func (m *Module) OffsetOf(t *Type, field int64) int64 { return m.layoutOf(t).offsets[field] }

func (m *Module) layoutOf(t *Type) *structLayout {
	if known, ok := m.layouts.Load(t); ok {
		return known.(*structLayout)
	}
	layout := &structLayout{align: 1, offsets: make([]int64, len(t.Fields))}
	for i, field := range t.Fields {
		align := int64(1)
		if !t.Packed {
			align = m.AlignOf(field)
		}
		layout.offsets[i] = alignUp(layout.size, align)
		layout.size = layout.offsets[i] + m.SizeOf(field)
		layout.align = max(layout.align, align)
	}
	layout.size = alignUp(layout.size, layout.align)
	if !t.Opaque {
		m.layouts.Store(t, layout)
	}
	return layout
}

func alignUp(n, align int64) int64 { return (n + align - 1) / align * align }
