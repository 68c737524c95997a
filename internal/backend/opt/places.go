package opt

// This file finds out which pointers lead into a function's own variables, and what is done with those.

import (
	"gocc/internal/core/ir"
)

// A variable is an alloca of a fixed size, or an object that is passed by value.
type variable struct {
	home *ir.Value
	size int64

	// escapes says that its address is used for more than to read and write it, so that it may have other accesses.
	escapes bool
	// isIndexed says that some access is at an unknown place, of an unknown size, volatile or out of bounds.
	isIndexed bool
	// accesses are in the order of the dominator tree. They include the starts of its lifetime.
	accesses []access
	markers  []*ir.Value
	// pieces is nil unless "scalars" is promoting it.
	pieces []piece
}

// A place is where a pointer points to.
type place struct {
	variable *variable
	offset   int64
}

// unknownOffset is beyond every variable, and stays so whatever is added to it.
const unknownOffset = 1 << 50

// An access reads or writes some bytes of a variable.
type access struct {
	by           *ir.Value
	offset, size int32
	writes       bool
}

// findVariables returns them, and leaves the place of each pointer in f.places.
func (f *function) findVariables() []*variable {
	homes := f.list[:0]
	for i, param := range f.Sig.Params {
		if param.Has(ir.ByValue) {
			homes = append(homes, f.Params[i])
		}
	}
	for _, v := range f.Blocks[0].Values {
		if v.Op == ir.OpAlloca && len(v.Args) == 0 {
			homes = append(homes, v)
		}
	}
	f.list = homes
	f.places = f.places[:0]
	if len(homes) == 0 {
		return nil
	}

	f.places = cleared(f.places, f.NumValues())
	room := make([]variable, len(homes))
	variables := make([]*variable, len(homes))
	for i, home := range homes {
		room[i] = variable{home: home, size: f.Module.SizeOf(f.contentOf(home))}
		variables[i] = &room[i]
		f.places[home.ID].variable = &room[i]
	}
	for _, block := range f.graph().TreeOrder() {
		for _, v := range block.Values {
			for i, arg := range v.Args {
				if at := f.places[arg.ID]; at.variable != nil {
					f.noteUse(v, i, at)
				}
			}
		}
	}
	// The argument of a phi may be defined further on.
	for _, block := range f.Blocks {
		for _, phi := range block.Phis() {
			for _, arg := range phi.Args {
				if at := f.places[arg.ID]; at.variable != nil {
					at.variable.escapes = true
				}
			}
		}
	}
	return variables
}

// contentOf returns the type of a variable.
func (f *function) contentOf(home *ir.Value) *ir.Type {
	if home.Op == ir.OpAlloca {
		return home.AuxType()
	}
	return f.paramOf(home).Pointee
}

// paramOf describes one of the function's parameters.
func (f *function) paramOf(v *ir.Value) ir.Param {
	for i, param := range f.Params {
		if param == v {
			return f.Sig.Params[i]
		}
	}
	panic("opt: the parameter is another function's")
}

// noteUse handles a place that is the i-th argument of v.
func (f *function) noteUse(v *ir.Value, i int, at place) {
	switch {
	case v.Op == ir.OpLoad:
		at.note(v, f.Module.AccessSize(v.Type), false)
	case v.Op == ir.OpStore && i == 1:
		at.note(v, f.Module.AccessSize(v.Args[0].Type), true)
	case isStep(v):
		step, isKnown := constantStep(f.Module, v)
		at.offset += step
		if !isKnown || max(at.offset, -at.offset) >= unknownOffset/2 {
			at.offset = unknownOffset
		}
		f.places[v.ID] = at
	case v.Op == ir.OpSpaceCast || v.Op == ir.OpBitCast || isRestriction(v):
		f.places[v.ID] = at
	case v.Op == ir.OpMemCopy || v.Op == ir.OpMemMove || v.Op == ir.OpMemSet:
		size, isKnown := v.Args[2].Int()
		if !isKnown {
			size = unknownOffset
		}
		at.note(v, size, i == 0)
	case v.Op == ir.OpLifetimeStart && at.offset == 0:
		at.note(v, at.variable.size, true)
		at.variable.markers = append(at.variable.markers, v)
	case isMarker(v):
		at.variable.markers = append(at.variable.markers, v)
	case v.Op == ir.OpCall && passesByValue(v, i):
		at.note(v, unknownOffset, false)
	default:
		at.variable.escapes = true
	}
}

// isAddressOf reports whether the i-th argument of v is a pointer through which v accesses memory.
func isAddressOf(v *ir.Value, i int) bool {
	switch v.Op {
	case ir.OpLoad, ir.OpMemSet, ir.OpAtomic, ir.OpCompareSwap:
		return i == 0
	case ir.OpStore:
		return i == 1
	case ir.OpMemCopy, ir.OpMemMove:
		return i < 2
	}
	return false
}

func passesByValue(call *ir.Value, arg int) bool {
	params := call.Aux.(*ir.Call).Sig.Params
	return 0 < arg && arg <= len(params) && params[arg-1].Has(ir.ByValue)
}

func (at place) note(by *ir.Value, size int64, writes bool) {
	x := at.variable
	if at.offset < 0 || size < 0 || size > x.size-at.offset || !isPlain(by) {
		x.isIndexed = true
	}
	x.accesses = append(x.accesses, access{by, int32(at.offset), int32(size), writes})
}

// isStep reports whether v moves a pointer, which is its first argument.
func isStep(v *ir.Value) bool {
	return v.Op == ir.OpIndex || v.Op == ir.OpElement || v.Op == ir.OpField
}

// strideOf returns the bytes by which an index or an element moves a pointer for each unit of its index.
func strideOf(m *ir.Module, step *ir.Value) int64 {
	switch t := step.AuxType(); {
	case t == ir.I8:
		return 1
	case step.Op == ir.OpElement:
		return m.SizeOf(t.Elem)
	default:
		return m.SizeOf(t)
	}
}

// constantStep returns the bytes by which a step moves its pointer, if they are known.
func constantStep(m *ir.Module, step *ir.Value) (bytes int64, isKnown bool) {
	if step.Op == ir.OpField {
		return m.OffsetOf(step.AuxType(), step.AuxInt), true
	}
	index, isKnown := step.Args[1].Int()
	if !isKnown {
		return 0, false
	}
	return index * strideOf(m, step), true
}

// rootOf returns the pointer from which p is derived by steps and casts. It gives up on a very long chain.
func rootOf(p *ir.Value) *ir.Value {
	const longestChain = 64
	for range longestChain {
		if !isStep(p) && p.Op != ir.OpSpaceCast && !isRestriction(p) {
			break
		}
		p = p.Args[0]
	}
	return p
}

// splitOffset returns p as a base and a constant number of bytes. "fold" has put those outermost.
func splitOffset(p *ir.Value) (base *ir.Value, offset int64) {
	for p.Op == ir.OpIndex && p.Aux == ir.Aux(ir.I8) {
		bytes, isKnown := p.Args[1].Int()
		if !isKnown {
			break
		}
		offset += bytes
		p = p.Args[0]
	}
	return p, offset
}

// alignAt returns the alignment of what lies some bytes after an address with a known one.
func alignAt(align, offset int64) int64 {
	both := align | offset
	return both & -both
}
