package codegen

import (
	"gocc/internal/core/ir"
	"gocc/internal/core/tree"
)

// This file asks an object for its type, through the two entries before the functions of its virtual table.

// typeInfoEntry is where a table points to the description of the complete object's class.
const typeInfoEntry = -pointerSize

// dynamicType evaluates typeid of a polymorphic object. [expr.typeid]
func (f *function) dynamicType(x *tree.DynamicType) place {
	object := f.addressOf(x.X).ptr
	if x.MayBeNull {
		f.throwIfNull(object, "__cxa_bad_typeid")
	}
	return pointee(f.loadPointer(f.b.Offset(f.loadTable(object), typeInfoEntry)), x.T)
}

// dynamicCastOfPointer leaves null as it is. [expr.dynamic.cast]
func (f *function) dynamicCastOfPointer(x *tree.DynamicCast) *ir.Value {
	object := f.scalar(x.X)
	return f.unless(f.isZero(object), ir.Zero(ir.Ptr), func() *ir.Value {
		if x.T.Elem.Kind == tree.Void {
			return f.byEntry(object, offsetToTopEntry)
		}
		return f.findSubobject(object, x.X.Type().Elem.Class, x.T.Elem.Class)
	})
}

func (f *function) dynamicCastOfReference(x *tree.DynamicCast) place {
	found := f.findSubobject(f.addressOf(x.X).ptr, x.X.Type().Class, x.T.Class)
	f.throwIfNull(found, "__cxa_bad_cast")
	return pointee(found, x.T)
}

// findSubobject has the runtime search the complete object. It gives null if that fails.
func (f *function) findSubobject(object *ir.Value, from, to *tree.Class) *ir.Value {
	hint := i64(castHint(from, to))
	return f.callLibrary("__dynamic_cast", ir.Ptr, object, f.typeInfo(from.Type), f.typeInfo(to.Type), hint)
}

// throwIfNull calls a function of the runtime that throws a standard exception.
func (f *function) throwIfNull(pointer *ir.Value, thrower string) {
	f.when(f.isZero(pointer), "null", func() { f.raise(thrower) })
}

// A hint is the offset of the source in the target, if that has it once as a public base, or else one of these.
// (Itanium C++ ABI, 2.9.7)
const (
	virtualBaseHint  = -1
	noPublicBaseHint = -2
	severalBasesHint = -3
)

func castHint(from, to *tree.Class) int64 {
	var offsets []int64
	isVirtual := false
	var visit func(class *tree.Class, offset int64, inVirtual bool)
	visit = func(class *tree.Class, offset int64, inVirtual bool) {
		if class == from {
			offsets = append(offsets, offset)
			isVirtual = isVirtual || inVirtual
		}
		for _, base := range class.Bases {
			if base.Access == tree.Public {
				visit(base.Class, offset+base.Offset, inVirtual || base.Virtual)
			}
		}
	}
	visit(to, 0, false)
	switch {
	case isVirtual:
		return virtualBaseHint
	case len(offsets) == 0:
		return noPublicBaseHint
	case len(offsets) > 1:
		return severalBasesHint
	}
	return offsets[0]
}
