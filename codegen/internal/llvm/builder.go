package llvm

import (
	"slices"

	"github.com/llir/llvm/ir"
	"github.com/llir/llvm/ir/enum"
	"github.com/llir/llvm/ir/types"

	"gocc/internal/core/source"
	"gocc/internal/core/target"
)

// Block is a basic block.
type Block = ir.Block

// The instructions that differ only in their opcode share one form, which also has room for the flags that llir lacks.
type (
	binary struct {
		ir.InstFAdd
		opcode string
	}
	cast struct {
		ir.InstBitCast
		opcode string
	}
	elementPointer struct {
		ir.InstGetElementPtr
		flags string
	}
	call struct {
		ir.InstCall
		sig *Signature
	}
	// ReadModifyWrite is atomicrmw, with the operations and the alignment that llir lacks.
	ReadModifyWrite struct {
		ir.InstAtomicRMW
		Operation string
		Align     int64
	}
	// CompareExchange is cmpxchg with its alignment.
	CompareExchange struct {
		ir.InstCmpXchg
		Align int64
	}
)

// Builder adds instructions to one function.
type Builder struct {
	*Module
	Func *ir.Func
	// MathFlags are the fast-math flags of floating-point operations.
	MathFlags []enum.FastMathFlag
	// Strict says that those operations depend on the rounding mode, and that their exceptions count.
	Strict bool
	// Pos is the place in the source of the instructions being added.
	Pos source.Pos

	locate           func(source.Pos) Node // nil without line tables
	lastPos          source.Pos
	block            *Block // nil after a terminator
	allocas, prelude []ir.Instruction
}

// Define starts the body of f. The one before must be finished.
func (m *Module) Define(f *ir.Func) *Builder {
	b := &Builder{Module: m, Func: f}
	b.Start(NewBlock("entry"))
	return b
}

// Finish prints the function. Its last block must have been ended.
func (b *Builder) Finish() {
	entry := b.Func.Blocks[0]
	entry.Insts = slices.Concat(b.allocas, b.prelude, entry.Insts)
	if b.Strict {
		b.markStrictCalls()
	}
	b.page = b.appendFunc(b.page, b.Func)
	b.defined[b.Func], b.Func.Blocks = true, nil
	b.reset()
}

// NewBlock returns a block that Start puts into the function.
func NewBlock(name string) *Block { return &Block{LocalIdent: named(name)} }

func named(name string) ir.LocalIdent { return ir.LocalIdent{LocalName: name} }

// Start goes on in a new block, into which the current one falls.
func (b *Builder) Start(next *Block) {
	b.Jump(next)
	b.block, b.Func.Blocks = next, append(b.Func.Blocks, next)
}

// Reserve gives a block its place in the function before Resume fills it.
func (b *Builder) Reserve(later *Block) { b.Func.Blocks = append(b.Func.Blocks, later) }

// Resume goes on in a reserved block, into which the current one falls.
func (b *Builder) Resume(reserved *Block) {
	b.Jump(reserved)
	b.block = reserved
}

// Reachable reports whether there is a current block.
func (b *Builder) Reachable() bool { return b.block != nil }

// Here returns the current block. After a terminator that is a new one, which nothing leads to.
func (b *Builder) Here() *Block {
	if b.block == nil {
		b.Start(NewBlock(""))
	}
	return b.block
}

// Add appends an instruction.
func (b *Builder) Add(inst ir.Instruction) {
	b.push(b.located(), inst)
}

func add[I ir.Instruction](b *Builder, inst I) I {
	b.Add(inst)
	return inst
}

// AtEntry runs build at the start of the function, after the allocas.
func (b *Builder) AtEntry(build func()) {
	current, entry := b.block, &Block{Insts: b.prelude, Parent: b.Func} // the Parent keeps locations out
	b.block = entry
	build()
	b.block, b.prelude = current, entry.Insts
}

func (b *Builder) end(t ir.Terminator) { b.located().Term, b.block = t, nil }

// Jump ends the current block, if there is one, and returns the branch.
func (b *Builder) Jump(to *Block) *ir.TermBr {
	t := &ir.TermBr{Target: to}
	if b.block != nil {
		b.end(t)
	}
	return t
}

// Branch ends the block with a choice.
func (b *Builder) Branch(cond Value, then, otherwise *Block) *ir.TermCondBr {
	t := &ir.TermCondBr{Cond: cond, TargetTrue: then, TargetFalse: otherwise}
	b.end(t)
	return t
}

// Switch ends the block with a switch, whose cases may be added later.
func (b *Builder) Switch(v Value, otherwise *Block) *ir.TermSwitch {
	t := &ir.TermSwitch{X: v, TargetDefault: otherwise}
	b.end(t)
	return t
}

// IndirectJump ends the block with a jump to the one of targets that has an address.
func (b *Builder) IndirectJump(address Value, targets []*Block) {
	t := &ir.TermIndirectBr{Addr: address}
	for _, block := range targets {
		t.ValidTargets = append(t.ValidTargets, block)
	}
	b.end(t)
}

// Return ends the function; v is nil for void.
func (b *Builder) Return(v Value) {
	if v != nil {
		v = b.Adapt(v, b.Func.Sig.RetType)
	}
	b.end(&ir.TermRet{X: v})
}

// Unreachable ends a block that never gets to its end.
func (b *Builder) Unreachable() { b.end(&ir.TermUnreachable{}) }

// Alloca reserves stack memory. It returns a generic pointer, and the one in the stack's own space.
func (b *Builder) Alloca(t Type, align int64, name string) (generic, stack Value) {
	space := b.Target.StackSpace()
	inst := &ir.InstAlloca{LocalIdent: named(name), ElemType: t, Align: ir.Align(align), AddrSpace: types.AddrSpace(space)}
	inst.Typ, b.allocas = b.Pointer(t, space).(*types.PointerType), append(b.allocas, inst)
	if space == target.Generic {
		return inst, inst
	}
	if name != "" {
		name += ".ascast"
	}
	toGeneric := &cast{ir.InstBitCast{LocalIdent: named(name), From: inst, To: b.Pointer(t, target.Generic)}, "addrspacecast"}
	b.prelude = append(b.prelude, toGeneric)
	return toGeneric, inst
}

// AllocaHere reserves stack memory for count objects, where a count is known only at run time.
func (b *Builder) AllocaHere(t Type, count Value, align int64, name string) Value {
	space := b.Target.StackSpace()
	inst := &ir.InstAlloca{LocalIdent: named(name), ElemType: t, NElems: count, Align: ir.Align(align), AddrSpace: types.AddrSpace(space)}
	inst.Typ = b.Pointer(t, space).(*types.PointerType)
	return b.Adapt(add(b, inst), b.Pointer(t, target.Generic))
}

// Adapt gives a pointer another type, and perhaps another address space.
func (b *Builder) Adapt(v Value, to Type) Value {
	if v.Type() == to {
		return v
	}
	if IsConstant(v) {
		return b.ConstPointer(v, to)
	}
	from, _ := SpaceOf(v.Type())
	if space, _ := SpaceOf(to); space != from {
		return b.Cast("addrspacecast", v, to, "")
	}
	return b.Cast("bitcast", v, to, "")
}

// PointingTo returns ptr as a pointer to elem, in its own space.
func (b *Builder) PointingTo(ptr Value, elem Type) Value {
	if !b.TypedPointers {
		return ptr
	}
	space, _ := SpaceOf(ptr.Type())
	return b.Adapt(ptr, b.Pointer(elem, space))
}

// Load reads a value.
func (b *Builder) Load(t Type, ptr Value, align int64, volatile bool) *ir.InstLoad {
	return add(b, b.loads.hold(ir.InstLoad{ElemType: t, Src: b.PointingTo(ptr, t), Align: ir.Align(align), Volatile: volatile}))
}

// Store writes a value.
func (b *Builder) Store(v, ptr Value, align int64, volatile bool) *ir.InstStore {
	return add(b, b.stores.hold(ir.InstStore{Src: v, Dst: b.PointingTo(ptr, v.Type()), Align: ir.Align(align), Volatile: volatile}))
}

func (b *Builder) elementPointer(t, result Type, ptr Value, flags, name string, indices ...Value) Value {
	space, _ := SpaceOf(ptr.Type())
	inst := ir.InstGetElementPtr{LocalIdent: named(name), ElemType: t, Src: b.PointingTo(ptr, t), Indices: append(b.Values(len(indices)), indices...), Typ: b.Pointer(result, space)}
	return add(b, b.elements.hold(elementPointer{inst, flags}))
}

// Element returns &ptr[index] for elements of type t.
func (b *Builder) Element(t Type, ptr, index Value, name string) Value {
	if t == Void {
		t = I8 // GNU C steps through void by bytes
	}
	return b.elementPointer(t, t, ptr, "inbounds ", name, index)
}

// ArrayElement returns &(*ptr)[index] for an array of type t.
func (b *Builder) ArrayElement(t Type, ptr, index Value, name string) Value {
	return b.elementPointer(t, t.(*types.ArrayType).ElemType, ptr, "inbounds ", name, &b.zero, index)
}

// NeverBackwards says of the result of Element or ArrayElement that its index has no sign.
func (b *Builder) NeverBackwards(element Value) Value {
	if !b.TypedPointers {
		element.(*elementPointer).flags = "inbounds nuw "
	}
	return element
}

// Field returns the address of one field of a struct.
func (b *Builder) Field(t *Struct, ptr Value, index int, name string) Value {
	flags := "inbounds nuw "
	if b.TypedPointers {
		flags = "inbounds "
	}
	return b.elementPointer(t, t.Fields[index], ptr, flags, name, &Integer{I32, 0}, &Integer{I32, int64(index)})
}

// Offset moves a pointer by some bytes.
func (b *Builder) Offset(ptr Value, bytes int64) Value {
	if bytes == 0 {
		return ptr
	}
	return b.Element(I8, ptr, &Integer{I64, bytes}, "")
}

func (b *Builder) fastMath(t Type) []enum.FastMathFlag {
	if len(b.MathFlags) == 0 || !IsFloat(t) {
		return nil
	}
	return b.MathFlags
}

// isRelaxed reports whether operations have any other flag than contract.
func (b *Builder) isRelaxed() bool {
	return slices.ContainsFunc(b.MathFlags, func(flag enum.FastMathFlag) bool { return flag != enum.FastMathFlagContract })
}

// Binary applies an opcode, which may have flags after it.
func (b *Builder) Binary(opcode string, x, y Value, name string) Value {
	if strict := b.constrained(opcode, x.Type(), x, y); strict != nil {
		return strict
	}
	return add(b, b.binaries.hold(binary{ir.InstFAdd{LocalIdent: named(name), X: x, Y: y, Typ: x.Type(), FastMathFlags: b.fastMath(x.Type())}, opcode}))
}

// Negate flips the sign of a floating-point number.
func (b *Builder) Negate(x Value) Value {
	return add(b, &ir.InstFNeg{LocalIdent: named("fneg"), X: x, Typ: x.Type(), FastMathFlags: b.fastMath(x.Type())})
}

// Freeze returns x, or some fixed value where x is undefined.
func (b *Builder) Freeze(x Value) Value { return add(b, &ir.InstFreeze{X: x, Typ: x.Type()}) }

// Compare applies "icmp slt", "fcmp oeq" or the like.
func (b *Builder) Compare(opcode string, x, y Value, name string) Value {
	t := I1
	if _, n := Lanes(x.Type()); n > 0 {
		t = b.Vector(I1, n)
	}
	if strict := b.constrained(opcode, t, x, y); strict != nil {
		return strict
	}
	return add(b, b.binaries.hold(binary{ir.InstFAdd{LocalIdent: named(name), X: x, Y: b.Adapt(y, x.Type()), Typ: t, FastMathFlags: b.fastMath(x.Type())}, opcode}))
}

// Cast applies a conversion, unless v has the type already.
func (b *Builder) Cast(opcode string, v Value, to Type, name string) Value {
	if v.Type() == to {
		return v
	}
	if strict := b.constrained(opcode, to, v); strict != nil {
		return strict
	}
	if b.isRelaxed() && !b.TypedPointers && (opcode == "fpext" || opcode == "fptrunc") {
		opcode = string(appendAttrs([]byte(opcode+" "), b.fastMath(to)))
		opcode = opcode[:len(opcode)-1]
	}
	return add(b, b.casts.hold(cast{ir.InstBitCast{LocalIdent: named(name), From: v, To: to}, opcode}))
}

// Resize converts between integer types.
func (b *Builder) Resize(v Value, to Type, signed bool, name string) Value {
	from := Width(v.Type())
	if known, ok := v.(*Integer); ok && (signed || known.N >= 0 || from < 64) {
		if signed || from >= 64 {
			return ConstInt(to, known.N)
		}
		return ConstInt(to, known.N&(1<<from-1))
	}
	switch {
	case from > Width(to):
		return b.Cast("trunc", v, to, name)
	case signed:
		return b.Cast("sext", v, to, name)
	}
	return b.Cast("zext", v, to, name)
}

// Select chooses between two values.
func (b *Builder) Select(cond, x, y Value, name string) Value {
	return add(b, &ir.InstSelect{LocalIdent: named(name), Cond: cond, ValueTrue: x, ValueFalse: b.Adapt(y, x.Type()), Typ: x.Type(), FastMathFlags: b.joinFlags(x.Type())})
}

// Phi joins values at the start of a block.
func (b *Builder) Phi(name string, incoming ...*ir.Incoming) *ir.InstPhi {
	return add(b, &ir.InstPhi{LocalIdent: named(name), Incs: incoming, Typ: incoming[0].X.Type(), FastMathFlags: b.joinFlags(incoming[0].X.Type())})
}

// joinFlags are those of a select or phi, for which contraction alone means nothing.
func (b *Builder) joinFlags(t Type) []enum.FastMathFlag {
	if !b.isRelaxed() {
		return nil
	}
	return b.fastMath(t)
}

// Leaving pairs v with the current block, for a phi.
func (b *Builder) Leaving(v Value) *ir.Incoming { return &ir.Incoming{X: v, Pred: b.Here()} }

// ExtractValue reads a field of a struct.
func (b *Builder) ExtractValue(v Value, index int) Value {
	return add(b, &ir.InstExtractValue{X: v, Indices: []uint64{uint64(index)}, Typ: v.Type().(*Struct).Fields[index]})
}

// InsertValue replaces a field of a struct.
func (b *Builder) InsertValue(v, field Value, index int) Value {
	return add(b, &ir.InstInsertValue{X: v, Elem: field, Indices: []uint64{uint64(index)}, Typ: v.Type()})
}

// ExtractLane reads a lane of a vector.
func (b *Builder) ExtractLane(v, index Value) Value {
	if _, n := Lanes(v.Type()); n == 3 && b.TypedPointers && !IsConstant(index) {
		v = b.Shuffle(v, nil, []int{0, 1, 2, -1}) // LLVM 14 cannot select this for three lanes
	}
	return add(b, &ir.InstExtractElement{LocalIdent: named("vecext"), X: v, Index: index, Typ: v.Type().(*types.VectorType).ElemType})
}

// InsertLane replaces a lane of a vector.
func (b *Builder) InsertLane(v, lane, index Value) Value {
	return add(b, &ir.InstInsertElement{LocalIdent: named("vecins"), X: v, Elem: lane, Index: index, Typ: v.Type().(*types.VectorType)})
}

// Shuffle picks lanes from x followed by y, which may be nil. A lane of -1 is undefined.
func (b *Builder) Shuffle(x, y Value, lanes []int) Value {
	if y == nil {
		y = Poison(x.Type())
	}
	elem, _ := Lanes(x.Type())
	mask := b.Aggregate(b.Vector(I32, int64(len(lanes))), len(lanes), func(i int) Value {
		if lanes[i] < 0 {
			return Undef(I32)
		}
		return &Integer{I32, int64(lanes[i])}
	})
	return add(b, &ir.InstShuffleVector{LocalIdent: named("shuffle"), X: x, Y: y, Mask: mask, Typ: b.Vector(elem, int64(len(lanes))).(*types.VectorType)})
}

// WithAttr gives an argument attributes.
func WithAttr(v Value, a Attr) Value {
	if a == "" {
		return v
	}
	return &ir.Arg{Value: v, Attrs: []ir.ParamAttribute{a}}
}

// Call calls a function or pointer as having a signature. The arguments must have its types.
func (b *Builder) Call(sig *Signature, callee Value, args []Value, name string) *ir.InstCall {
	if sig.RetType == Void {
		name = ""
	}
	inst := ir.InstCall{LocalIdent: named(name), Callee: b.PointingTo(callee, sig), Args: args, Typ: sig.RetType, FastMathFlags: b.fastMath(sig.RetType)}
	return &add(b, b.calls.hold(call{inst, sig})).InstCall
}

// CallNamed calls an intrinsic or a library's function, declaring it from the types of the arguments.
func (b *Builder) CallNamed(name string, result Type, args ...Value) *ir.InstCall {
	if strict := b.constrainedIntrinsic(name, result, args); strict != nil {
		return strict
	}
	params := make([]Type, len(args))
	for i, arg := range args {
		params[i] = arg.Type()
	}
	callee := b.Symbol(name)
	if f, ok := callee.(*ir.Func); ok && f.Sig.RetType == result && slices.Equal(f.Sig.Params, params) {
		return b.Call(f.Sig, f, args, "")
	}
	sig := b.Signature(result, params, false)
	if callee == nil {
		callee = b.NewFunc(name, sig)
	}
	return b.Call(sig, callee, args, "")
}

// InlineAsm returns assembly text as something to call.
func (b *Builder) InlineAsm(sig *Signature, text, constraints string, hasEffects bool) Value {
	return &ir.InlineAsm{Asm: text, Constraint: constraints, Typ: b.Pointer(sig, target.Generic), SideEffect: hasEffects}
}
