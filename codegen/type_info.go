package codegen

import (
	"fmt"

	"gocc/codegen/internal/mangle"
	"gocc/internal/core/ir"
	"gocc/internal/core/target"
	"gocc/internal/core/tree"
)

// This file builds the std::type_info objects of the host. (Itanium C++ ABI, 2.9)
//
// Each is an object of a class in the runtime's namespace __cxxabiv1, chosen by the kind of type. It starts with that
// class's table pointer and the type's mangled name, and goes on with the bases of a class or the pointee of a pointer.

// typeInfo returns the address of the object that describes t, less its reference and its outermost qualifiers.
// It also serves under -fno-rtti, for exceptions.
func (g *generator) typeInfo(t *tree.Type) *ir.Value {
	t = g.unit.Types.Canonical(t.NonReference()).Unqual
	name := mangle.Type(g.unit, t)
	if known := g.m.Lookup("_ZTI" + name); known != nil {
		return known.Addr()
	}
	symbol := g.typeInfoSymbol(t)
	if symbol.Linkage == tree.Elsewhere {
		global := g.m.NewGlobal("_ZTI"+name, ir.Ptr, target.Generic)
		global.ReadOnly = true
		return global.Addr()
	}

	class, details := g.typeDetails(t)
	fields := append([]*ir.Value{g.runtimeTable(class), g.typeName(t, name, symbol)}, details...)
	value := ir.ConstAggregate(g.m.Struct(typesOf(fields)...), fields...)
	return g.typeConstant("_ZTI"+name, value, symbol).Addr()
}

// typeInfoSymbol says which unit defines the description of t, and who can see it.
func (g *generator) typeInfoSymbol(t *tree.Type) *tree.Symbol {
	switch {
	case isDescribedByRuntime(t):
		return &tree.Symbol{Linkage: tree.Elsewhere}
	case leadsToIncompleteClass(t):
		// It must not take the place of the description in a unit that has the class.
		return &tree.Symbol{Linkage: tree.Internal}
	}
	return &tree.Symbol{Linkage: g.unit.TypeLinkage(t), Visibility: typeVisibility(t)}
}

// isDescribedByRuntime reports whether t is T, T * or const T * for a fundamental type that every C++ runtime knows.
func isDescribedByRuntime(t *tree.Type) bool {
	if t.Kind == tree.Pointer && t.Elem.Quals&^tree.Const == 0 {
		t = t.Elem
	}
	isShortFloat := t.IsFloating() && t.Size() == 2
	return t.Kind <= tree.NullPtr && !isShortFloat
}

// leadsToIncompleteClass reports whether t is such a class, or reaches one through pointers of either kind.
func leadsToIncompleteClass(t *tree.Type) bool {
	switch t.Kind {
	case tree.Record:
		return !t.Class.Complete
	case tree.Pointer:
		return leadsToIncompleteClass(t.Elem)
	case tree.MemberPointer:
		return leadsToIncompleteClass(t.Owner) || leadsToIncompleteClass(t.Elem)
	}
	return false
}

// typeVisibility returns that of the class or enumeration which t is made from. Other types belong to no module.
func typeVisibility(t *tree.Type) string {
	switch {
	case t.Kind == tree.Record:
		return tree.VisibilityOf(t.Class)
	case t.Kind == tree.Enumeration:
		return tree.VisibilityOf(t.Enum)
	case t.Kind == tree.MemberPointer:
		return typeVisibility(t.Owner)
	case t.Elem != nil:
		return typeVisibility(t.Elem)
	}
	return "default"
}

// typeName returns the string by which the runtime compares types.
func (g *generator) typeName(t *tree.Type, name string, symbol *tree.Symbol) *ir.Value {
	text := name
	if g.unit.TypeLinkage(t) == tree.Internal {
		// A private type of another unit may have the same name. The star has libstdc++ compare addresses instead.
		text = "*" + name
	}
	return g.typeConstant("_ZTS"+name, g.bytesConstant([]byte(text), int64(len(text))+1), symbol).Addr()
}

func (g *generator) typeConstant(name string, value *ir.Value, symbol *tree.Symbol) *ir.Global {
	global := g.m.NewGlobal(name, value.Type, target.Generic)
	global.ReadOnly = true
	global.Align = g.m.AlignOf(value.Type)
	global.Init = value
	g.bind(&global.Symbol, symbol, true, false)
	return global
}

// runtimeTable returns the table pointer of an object of a class in __cxxabiv1.
func (g *generator) runtimeTable(class string) *ir.Value {
	name := fmt.Sprintf("_ZTVN10__cxxabiv1%d%sE", len(class), class)
	table := g.lookupGlobal(name)
	if table == nil {
		table = g.m.NewGlobal(name, g.m.Array(ir.Ptr, 0), target.Generic)
	}
	return ir.ConstOffset(table.Addr(), -offsetToTopEntry)
}

// typeDetails returns the class of the description of t, and the fields which that adds to std::type_info.
func (g *generator) typeDetails(t *tree.Type) (class string, fields []*ir.Value) {
	switch t.Kind {
	case tree.Record:
		return g.classDetails(t.Class)
	case tree.Pointer:
		flags, pointee := g.pointeeDetails(t.Elem)
		return "__pointer_type_info", []*ir.Value{i32(flags), pointee}
	case tree.MemberPointer:
		flags, pointee := g.pointeeDetails(t.Elem)
		if !t.Owner.Class.Complete {
			flags |= incompleteOwnerFlag
		}
		return "__pointer_to_member_type_info", []*ir.Value{i32(flags), pointee, g.typeInfo(t.Owner)}
	case tree.Array:
		return "__array_type_info", nil
	case tree.Function:
		return "__function_type_info", nil
	case tree.Enumeration:
		return "__enum_type_info", nil
	}
	return "__fundamental_type_info", nil
}

// The flags of a pointer say what its pointee has lost to become the type that is described beside them.
const (
	constFlag           = 0x01
	volatileFlag        = 0x02
	restrictFlag        = 0x04
	incompleteFlag      = 0x08
	incompleteOwnerFlag = 0x10
	noexceptFlag        = 0x40
)

func (g *generator) pointeeDetails(t *tree.Type) (flags int64, info *ir.Value) {
	if t.IsConst() {
		flags |= constFlag
	}
	if t.IsVolatile() {
		flags |= volatileFlag
	}
	if t.Quals&tree.Restrict != 0 {
		flags |= restrictFlag
	}
	if leadsToIncompleteClass(t) {
		flags |= incompleteFlag
	}
	if t.Kind == tree.Function && t.Noexcept {
		flags |= noexceptFlag
		traits := t.Traits
		traits.Noexcept = false
		t = g.unit.Types.Function(t.Elem, t.Params, traits)
	}
	return flags, g.typeInfo(t)
}

// The flags of a base stand below its offset.
const (
	virtualBaseFlag = 1
	publicBaseFlag  = 2
	baseOffsetShift = 8
)

func (g *generator) classDetails(class *tree.Class) (string, []*ir.Value) {
	if !class.Complete || len(class.Bases) == 0 {
		return "__class_type_info", nil
	}
	first := class.Bases[0]
	if len(class.Bases) == 1 && first.Access == tree.Public && !first.Virtual && first.Offset == 0 {
		return "__si_class_type_info", []*ir.Value{g.typeInfo(first.Class.Type)}
	}

	fields := []*ir.Value{i32(repetitionFlags(class)), i32(int64(len(class.Bases)))}
	for _, base := range class.Bases {
		where := base.Offset << baseOffsetShift
		if base.Virtual {
			where = baseOffsetEntry(class, base.Class)<<baseOffsetShift | virtualBaseFlag
		}
		if base.Access == tree.Public {
			where |= publicBaseFlag
		}
		fields = append(fields, g.typeInfo(base.Class.Type), i64(where))
	}
	return "__vmi_class_type_info", fields
}

// The flags of a class let the runtime end its search of the bases early, where they are clear.
const (
	repeatedFlag = 1 // two distinct bases have the same class
	diamondFlag  = 2 // several paths lead to one base
)

func repetitionFlags(class *tree.Class) (flags int64) {
	seen := map[*tree.Class]bool{}
	seenVirtual := map[*tree.Class]bool{}
	var visit func(*tree.Class)
	visit = func(derived *tree.Class) {
		for _, base := range derived.Bases {
			if base.Virtual && seenVirtual[base.Class] {
				flags |= diamondFlag
				continue
			}
			if seen[base.Class] {
				flags |= repeatedFlag
			}
			seen[base.Class] = true
			if base.Virtual {
				seenVirtual[base.Class] = true
			}
			visit(base.Class)
		}
	}
	visit(class)
	return flags
}
