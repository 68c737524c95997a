package cpu

import (
	"slices"

	"gocc/internal/core/ir"
)

// prepareDebugger gives each function that has debug information the variables that a GPU's debugger has built in.
// They are locals, since the threads of a block take turns on one of the system's.
//
//	func @k(%thread: ptr) described #0 {      =>    %place: ptr = alloca of [12 x i32]
//	                                                memcpy %place, %thread, i64 48 volatile
//	                                                describe %place as #1 offsets 0         threadIdx
//	                                                describe %place as #2 offsets 12        blockIdx
//
// A function that is not to be optimized says so itself, since the command that links it may know nothing of that.
func prepareDebugger(p *program) {
	kernels := map[*function]bool{}
	for _, k := range p.kernels {
		kernels[k.function] = true
	}
	triples := map[*ir.Description]*ir.Description{} // by their units
	for _, f := range p.functions {
		if f.Description == nil {
			continue
		}
		unit := f.Description.Unit
		if triples[unit] == nil {
			triples[unit] = describeTriple()
		}
		isOptimized := unit.Has(ir.IsOptimized)
		if !isOptimized {
			f.Flags |= ir.NoOptimize | ir.FramePointer // by which gdb finds the end of the prologue
		}
		// The runtime's loops have no debug information, so a kernel that was inlined there would lose its own.
		staysWhole := !isOptimized || kernels[f]
		if staysWhole {
			f.Flags = f.Flags&^ir.AlwaysInline | ir.NoInline
		}
		f.describePlace(triples[unit], staysWhole)
	}
}

// placeNames are those of the triples with which the runtime's Thread starts.
var placeNames = [...]string{"threadIdx", "blockIdx", "blockDim", "gridDim"}

const (
	coordinateSize = 4
	tripleSize     = 3 * coordinateSize
)

func describeTriple() *ir.Description {
	const byteBits = 8
	const bits = coordinateSize * byteBits
	coordinate := &ir.Description{Tag: ir.TagBasic, Name: "unsigned int", Encoding: ir.AsUnsigned, Bits: bits}
	triple := &ir.Description{Tag: ir.TagStruct, Bits: tripleSize * byteBits}
	for axis := ir.X; axis <= ir.Z; axis++ {
		triple.Members = append(triple.Members, &ir.Description{
			Tag: ir.TagField, Name: axis.String(), Scope: triple, Type: coordinate,
			Bits: bits, Offset: int64(axis) * bits,
		})
	}
	return triple
}

// describePlace makes a copy that lasts for the whole call, unless the function is to be cheap.
func (f *function) describePlace(triple *ir.Description, copies bool) {
	b := ir.NewBuilder(f.Func)
	b.AtEntry(func() {
		place := thread(b)
		if copies {
			const size = len(placeNames) * tripleSize
			place = b.Alloca(f.Module.Array(ir.I32, int64(size/coordinateSize)), coordinateSize).Named("place")
			copied := b.Variant(ir.OpMemCopy, coordinateSize, ir.Void, place, thread(b), i64(size)).With(ir.Volatile)
			copied.Aux = &ir.Access{FromAlign: coordinateSize}
		}
		for i, name := range placeNames {
			if !f.hasVariable(name) {
				b.Describe(f.newLocal(name, triple), place, int64(i)*tripleSize)
			}
		}
	})
	b.Finish()
}

// hasVariable reports whether the outermost scope has one of that name.
func (f *function) hasVariable(name string) bool {
	return slices.ContainsFunc(f.Description.Members, func(v *ir.Description) bool {
		return v.Name == name && v.Scope == f.Description
	})
}

func (f *function) newLocal(name string, t *ir.Description) *ir.Description {
	return &ir.Description{Tag: ir.TagLocal, Name: name, Scope: f.Description, Type: t}
}

// describeShared makes a shared variable a local of a function that has found its address in the current block.
func (f *function) describeShared(b *ir.Builder, variable *ir.Description, address *ir.Value) {
	if f.Description == nil || variable == nil || f.hasVariable(variable.Name) {
		return
	}
	const pointerSize = 8
	slot := b.Alloca(ir.Ptr, pointerSize)
	b.Store(address, slot, pointerSize)
	b.Describe(f.newLocal(variable.Name, variable.Type), slot, 0, 0)
}
