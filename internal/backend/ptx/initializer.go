package ptx

// This file lays out the initial values of variables.

import (
	"encoding/binary"
	"math"
	"slices"

	"gocc/internal/core/ir"
	"gocc/internal/core/target"
)

// initialize defines a variable, unless it is .extern. Its initializer sees the names of some scopes.
func initialize(m *ir.Module, g *ir.Global, d *declaration, v declarator, scopes []*scope) {
	switch {
	case d.linkage == "extern":
		refuseInitializer(d, v)
	case d.sizeOf(v) == 0:
		invalid(d.line, "the array '%s' needs a size", v.name)
	case g.Space() == target.Shared:
		refuseInitializer(d, v)
		g.Init = ir.Undef(g.Content)
	case v.initializer == nil:
		g.Init = ir.Zero(g.Content)
	default:
		extents := v.extents
		if d.length > 1 {
			extents = append(slices.Clone(extents), d.length)
		}
		l := layout{module: m, scopes: scopes, declaration: d, name: v.name}
		l.add(*v.initializer, extents, d.sizeOf(v))
		g.Init = l.finish()
		g.Content = g.Init.Type
	}
}

// A layout is an initial value in the making: runs of bytes, runs of zeros, and addresses.
type layout struct {
	*declaration
	module *ir.Module
	scopes []*scope
	name   string

	parts []*ir.Value
	data  []byte // that follows the parts
}

const addressSize = 8

// add takes the initializer of an array with some extents, or without any of a number. That has size bytes.
func (l *layout) add(o operand, extents []int64, size int64) {
	if len(extents) == 0 {
		l.addScalar(o)
		return
	}
	if o.kind != vectorOperand || int64(len(o.parts)) > extents[0] {
		invalid(l.line, "'%s' needs a list of at most %d initializers", l.name, extents[0])
	}
	each := size / extents[0]
	for rest := o.parts; len(rest) > 0; {
		if each == 1 && len(extents) == 1 && spellsAddress(rest) {
			l.addAddress(rest[0].parts[0])
			rest = rest[addressSize:]
			continue
		}
		l.add(rest[0], extents[1:], each)
		rest = rest[1:]
	}
	l.addZeros(size - each*int64(len(o.parts)))
}

// spellsAddress reports whether a list starts with all bytes of one address, as compilers write it in a packed struct.
func spellsAddress(list []operand) bool {
	if len(list) < addressSize {
		return false
	}
	for i, o := range list[:addressSize] {
		if o.kind != byteOperand || o.number != int64(i) {
			return false
		}
		first, this := list[0].parts[0], o.parts[0]
		if this.kind != first.kind || this.name != first.name || this.number != first.number {
			return false
		}
	}
	return true
}

func (l *layout) addScalar(o operand) {
	size := l.typ.bits() / 8
	switch o.kind {
	case byteOperand:
		unsupported(l.line, "a part of an address in the initializer of '%s'", l.name)
	case nameOperand, genericOperand:
		if size != addressSize {
			unsupported(l.line, "an address of %d bits in the initializer of '%s'", l.typ.bits(), l.name)
		}
		l.addAddress(o)
		return
	case integerOperand:
		if l.typ.in(floats) {
			o = operand{kind: doubleOperand, number: int64(math.Float64bits(float64(o.number)))}
		}
	}
	bits, fits := o.bitsAs(l.typ)
	if !fits {
		invalid(l.line, "an initializer of '%s' is no .%s", l.name, l.typ)
	}
	var bytes [16]byte
	binary.LittleEndian.PutUint64(bytes[:], uint64(bits))
	if !o.isUnsigned {
		binary.LittleEndian.PutUint64(bytes[8:], uint64(bits>>63))
	}
	l.data = append(l.data, bytes[:size]...)
}

func (l *layout) addAddress(o operand) {
	var address *ir.Value
	if s := l.module.Lookup(o.name); s != nil {
		address = s.Addr()
	}
	for _, scope := range l.scopes {
		if v := scope.variables[o.name]; v != nil {
			address = v.address
		}
	}
	if address == nil || !address.IsConst() || address.Type.Space == target.Shared {
		invalid(l.line, "the initializer of '%s' can name only functions, and .global and .const variables", l.name)
	}
	if o.kind == genericOperand {
		address = ir.ConstCast(ir.OpSpaceCast, address, ir.Ptr)
	}
	l.addPart(ir.ConstOffset(address, o.number))
}

func (l *layout) addZeros(count int64) {
	const worthAPart = 64
	if count < worthAPart {
		l.data = append(l.data, make([]byte, count)...)
	} else {
		l.addPart(ir.Zero(l.module.Array(ir.I8, count)))
	}
}

func (l *layout) addPart(part *ir.Value) {
	l.endData()
	l.parts = append(l.parts, part)
}

func (l *layout) endData() {
	if l.data != nil {
		l.parts = append(l.parts, ir.ConstData(l.module.Array(ir.I8, int64(len(l.data))), l.data))
		l.data = nil
	}
}

func (l *layout) finish() *ir.Value {
	l.endData()
	types := make([]*ir.Type, len(l.parts))
	for i, part := range l.parts {
		types[i] = part.Type
	}
	return ir.ConstAggregate(l.module.PackedStruct(types...), l.parts...)
}
