package ir

import (
	"slices"

	"gocc/internal/core/source"
)

// A Builder adds instructions to a function, at the end of its current block or before some instruction.
type Builder struct {
	Func *Func
	// Pos and Scope are given to each new instruction.
	Pos   source.Pos
	Scope SourceScope
	// Math is given to each new instruction on floating-point numbers: any of Contract, FastMath and Strict.
	Math Flags

	block *Block // nil after a terminator
	after int    // how many of the block's instructions stay after the new ones

	// These wait for Finish, so that the entry block is moved only once.
	allocas []*Value
	prelude Block
}

// NewBuilder returns one that stands nowhere yet.
func NewBuilder(f *Func) *Builder { return &Builder{Func: f} }

// Finish puts what Alloca and AtEntry have added into the entry block.
func (b *Builder) Finish() {
	if len(b.allocas)+len(b.prelude.Values) == 0 {
		return
	}
	entry := b.Func.Blocks[0]
	for _, v := range b.prelude.Values {
		v.Block = entry
	}
	n := 0
	for n < len(entry.Values) && entry.Values[n].Op == OpAlloca && len(entry.Values[n].Args) == 0 {
		n++
	}
	all := b.Func.memory().lists.take(len(entry.Values) + len(b.allocas) + len(b.prelude.Values))[:0]
	for _, part := range [...][]*Value{entry.Values[:n], b.allocas, b.prelude.Values, entry.Values[n:]} {
		all = append(all, part...)
	}
	entry.Values = all
	b.allocas = nil
	b.prelude.Values = nil
}

// Where the builder stands.

// AtEnd goes on at the end of a block that has no terminator yet.
func (b *Builder) AtEnd(block *Block) {
	b.block = block
	b.after = 0
}

// Before goes on just before an instruction, and at its position.
func (b *Builder) Before(v *Value) {
	b.block = v.Block
	b.after = len(v.Block.Values) - slices.Index(v.Block.Values, v)
	b.Pos = v.Pos
	b.Scope = v.Scope
}

// After goes on just after an instruction, and at its position.
func (b *Builder) After(v *Value) {
	b.Before(v)
	b.after--
}

// AtEntry runs build with the builder at the start of the function, after the allocas. It must add no terminator.
func (b *Builder) AtEntry(build func()) {
	block, after, pos := b.block, b.after, b.Pos
	b.AtEnd(&b.prelude)
	b.Pos = 0
	build()
	b.block, b.after, b.Pos = block, after, pos
}

// Start makes a new block the function's last, and goes on in it. The current block falls into it.
func (b *Builder) Start(next *Block) {
	b.Reserve(next)
	b.Resume(next)
}

// Reserve makes a new block the function's last, for Resume to fill later.
func (b *Builder) Reserve(later *Block) { b.Func.Blocks = append(b.Func.Blocks, later) }

// Resume goes on in a reserved block. The current block falls into it.
func (b *Builder) Resume(reserved *Block) {
	b.Jump(reserved)
	b.AtEnd(reserved)
}

// Reachable reports whether there is a current block.
func (b *Builder) Reachable() bool { return b.block != nil }

// Here returns the current block. After a terminator that is a new one, to which nothing leads.
func (b *Builder) Here() *Block {
	if b.block == nil {
		b.Start(b.Func.NewBlock(""))
	}
	return b.block
}

// Any instruction.

// Add puts an instruction that is in no block where the builder stands.
func (b *Builder) Add(v *Value) *Value {
	block := b.Here()
	v.Block = block
	if b.after == 0 {
		block.Values = b.Func.memory().push(block.Values, v)
	} else {
		block.Values = slices.Insert(block.Values, len(block.Values)-b.after, v)
	}
	return v
}

// Op adds an instruction whose result has type t. The methods below are shorter, and fill in the auxiliary data.
func (b *Builder) Op(op Op, t *Type, args ...*Value) *Value {
	v := b.Func.NewValue(op, t, args...)
	v.Pos = b.Pos
	v.Scope = b.Scope
	if b.Math != 0 {
		v.Flags = b.mathFlags(v)
	}
	return b.Add(v)
}

func (b *Builder) mathFlags(v *Value) Flags {
	flags := b.Math & ops[v.Op].flags
	switch v.Op {
	case OpFCmp:
		return flags
	case OpPhi, OpSelect, OpFPExt, OpFPTrunc:
		// These compute nothing that could be fused.
		if flags&FastMath == 0 {
			flags &^= Contract
		}
	}
	if !v.Type.IsFloat() {
		return flags & Strict
	}
	return flags
}

// Variant adds an instruction with an AuxInt, such as an Axis.
func (b *Builder) Variant(op Op, variant int64, t *Type, args ...*Value) *Value {
	v := b.Op(op, t, args...)
	v.AuxInt = variant
	return v
}

func (b *Builder) withAux(op Op, aux Aux, t *Type, args ...*Value) *Value {
	v := b.Op(op, t, args...)
	v.Aux = aux
	return v
}

// Arithmetic.

// Apply adds an instruction whose result has the type of its first argument, such as OpAdd or OpSqrt.
func (b *Builder) Apply(op Op, args ...*Value) *Value { return b.Op(op, args[0].Type, args...) }

// ICmp compares integers or pointers.
func (b *Builder) ICmp(p Predicate, x, y *Value) *Value {
	return b.Variant(OpICmp, int64(p), b.Func.Module.Like(x.Type, I1), x, y)
}

// FCmp compares floating-point numbers.
func (b *Builder) FCmp(p FloatPredicate, x, y *Value) *Value {
	return b.Variant(OpFCmp, int64(p), b.Func.Module.Like(x.Type, I1), x, y)
}

// Select chooses between two values.
func (b *Builder) Select(cond, then, otherwise *Value) *Value {
	return b.Op(OpSelect, then.Type, cond, then, otherwise)
}

// Cast converts v, unless it has the type already. A new instruction gets the name.
func (b *Builder) Cast(op Op, v *Value, to *Type, name string) *Value {
	if v.Type == to {
		return v
	}
	return b.Op(op, to, v).Named(name)
}

// Resize is Cast between integers of any two widths. It folds a constant.
func (b *Builder) Resize(v *Value, to *Type, signed bool, name string) *Value {
	from := v.Type.IntBits()
	if n, isKnown := v.Int(); isKnown && v.Type != to {
		switch {
		case signed || n >= 0:
			return b.Func.Module.ConstInt(to, n)
		case from < 64:
			return b.Func.Module.ConstInt(to, n&(1<<from-1))
		}
	}
	switch {
	case from > to.IntBits():
		return b.Cast(OpTrunc, v, to, name)
	case signed:
		return b.Cast(OpSExt, v, to, name)
	}
	return b.Cast(OpZExt, v, to, name)
}

// SpaceCast gives a pointer the address space of another pointer type. A constant stays one.
func (b *Builder) SpaceCast(pointer *Value, to *Type) *Value {
	if pointer.IsConst() {
		return ConstCast(OpSpaceCast, pointer, to)
	}
	return b.Cast(OpSpaceCast, pointer, to, "")
}

// Phi joins values. It must come before the block's other instructions.
func (b *Builder) Phi(incoming ...Incoming) *Value {
	phi := b.withAux(OpPhi, &Edges{}, incoming[0].Value.Type)
	for _, in := range incoming {
		phi.AddIncoming(in)
	}
	return phi
}

// Leaving pairs v with the current block, for a phi.
func (b *Builder) Leaving(v *Value) Incoming { return Incoming{v, b.Here()} }

// Aggregates and vectors.

// Extract reads a part of a struct or an array.
func (b *Builder) Extract(whole *Value, index int64) *Value {
	return b.Variant(OpExtract, index, whole.Type.Part(index), whole)
}

// Insert replaces a part of a struct or an array.
func (b *Builder) Insert(whole, part *Value, index int64) *Value {
	return b.Variant(OpInsert, index, whole.Type, whole, part)
}

// ExtractLane reads a lane of a vector.
func (b *Builder) ExtractLane(vector, index *Value) *Value {
	return b.Op(OpExtractLane, vector.Type.Elem, vector, index)
}

// InsertLane replaces a lane of a vector.
func (b *Builder) InsertLane(vector, lane, index *Value) *Value {
	return b.Apply(OpInsertLane, vector, lane, index)
}

// Permute picks lanes from x followed by y, which may be nil.
func (b *Builder) Permute(x, y *Value, lanes Lanes) *Value {
	if y == nil {
		y = Poison(x.Type)
	}
	return b.withAux(OpPermute, lanes, b.Func.Module.Vector(x.Type.Elem, int64(len(lanes))), x, y)
}

// Memory.

// Alloca reserves stack memory for the whole of a call, wherever the builder stands.
func (b *Builder) Alloca(t *Type, align int64) *Value {
	v := b.Func.NewValue(OpAlloca, b.stackPointer())
	v.AuxInt = align
	v.Aux = t
	v.Block = b.Func.Blocks[0]
	b.allocas = b.Func.memory().push(b.allocas, v)
	return v
}

// DynamicAlloca reserves stack memory for count objects, each time that it is reached.
func (b *Builder) DynamicAlloca(t *Type, count *Value, align int64) *Value {
	v := b.Variant(OpAlloca, align, b.stackPointer(), count)
	v.Aux = t
	return v
}

func (b *Builder) stackPointer() *Type {
	m := b.Func.Module
	return m.Pointer(m.Target.StackSpace())
}

// Index returns &pointer[index], within one array of elem.
func (b *Builder) Index(elem *Type, pointer, index *Value) *Value {
	return b.withAux(OpIndex, elem, pointer.Type, pointer, index).With(InBounds)
}

// Element returns &(*pointer)[index], for a pointer to an array.
func (b *Builder) Element(array *Type, pointer, index *Value) *Value {
	return b.withAux(OpElement, array, pointer.Type, pointer, index).With(InBounds)
}

// Field returns the address of a field of a struct.
func (b *Builder) Field(t *Type, pointer *Value, index int64) *Value {
	v := b.Variant(OpField, index, pointer.Type, pointer)
	v.Aux = t
	return v.With(InBounds | NoUnsignedWrap)
}

// Offset moves a pointer by some bytes within its object.
func (b *Builder) Offset(pointer *Value, bytes int64) *Value {
	if bytes == 0 {
		return pointer
	}
	return b.Index(I8, pointer, b.Func.Module.ConstInt(I64, bytes))
}

// Load reads a value. An Access as its Aux can make it atomic.
func (b *Builder) Load(t *Type, pointer *Value, align int64) *Value {
	return b.Variant(OpLoad, align, t, pointer)
}

// Store writes a value. An Access as its Aux can make it atomic.
func (b *Builder) Store(v, pointer *Value, align int64) *Value {
	return b.Variant(OpStore, align, Void, v, pointer)
}

// Copy adds an OpMemCopy or an OpMemMove.
func (b *Builder) Copy(op Op, to *Value, toAlign int64, from *Value, fromAlign int64, size *Value) *Value {
	v := b.Variant(op, toAlign, Void, to, from, size)
	v.Aux = &Access{FromAlign: fromAlign}
	return v
}

// MemSet fills memory with a byte.
func (b *Builder) MemSet(to *Value, align int64, filler, size *Value) *Value {
	return b.Variant(OpMemSet, align, Void, to, filler, size)
}

// Atomic changes memory that is aligned to the operand's size, and returns what it held.
func (b *Builder) Atomic(op AtomicOp, pointer, operand *Value, order Ordering, scope Scope) *Value {
	v := b.Variant(OpAtomic, int64(op), operand.Type, pointer, operand)
	v.Aux = &Access{Order: order, Scope: scope}
	return v
}

// AfterAtomic computes what an atomic operation leaves in memory that held old.
func (b *Builder) AfterAtomic(op AtomicOp, old, operand *Value) *Value {
	t := old.Type
	switch op {
	case AtomicExchange:
		return operand
	case AtomicNand:
		return b.Apply(OpXor, b.Apply(OpAnd, old, operand), ConstInt(t, -1))
	case AtomicIncWrap:
		wraps := b.ICmp(UGE, old, operand)
		return b.Select(wraps, Zero(t), b.Apply(OpAdd, old, ConstInt(t, 1)))
	case AtomicDecWrap:
		// Zero comes out of the subtraction above every limit.
		return b.Apply(OpUMin, b.Apply(OpSub, old, ConstInt(t, 1)), operand)
	}
	plain := [...]Op{
		AtomicAdd: OpAdd, AtomicSub: OpSub, AtomicAnd: OpAnd, AtomicOr: OpOr, AtomicXor: OpXor,
		AtomicSMin: OpSMin, AtomicSMax: OpSMax, AtomicUMin: OpUMin, AtomicUMax: OpUMax,
		AtomicFAdd: OpFAdd, AtomicFSub: OpFSub, AtomicFMin: OpMinNum, AtomicFMax: OpMaxNum,
	}
	return b.Apply(plain[op], old, operand)
}

// CompareSwap returns a struct of what the memory held, and whether it was replaced.
func (b *Builder) CompareSwap(pointer, expected, desired *Value, success, failure Ordering, scope Scope) *Value {
	access := &Access{Order: success, FailureOrder: failure, Scope: scope}
	return b.withAux(OpCompareSwap, access, b.Func.Module.Struct(expected.Type, I1), pointer, expected, desired)
}

// Fence orders the accesses around it.
func (b *Builder) Fence(order Ordering, scope Scope) *Value {
	return b.withAux(OpFence, &Access{Order: order, Scope: scope}, Void)
}

// Calls.

// Call calls a function by its own signature.
func (b *Builder) Call(callee *Func, args ...*Value) *Value {
	return b.CallAs(&Call{Sig: callee.Sig}, callee.Addr(), args...)
}

// CallAs calls a function, or a pointer to one, as call describes it.
func (b *Builder) CallAs(call *Call, callee *Value, args ...*Value) *Value {
	v := b.withAux(OpCall, call, call.Sig.Result.Type)
	v.Args = b.Func.memory().lists.take(1 + len(args))
	v.Args[0] = callee
	copy(v.Args[1:], args)
	return v
}

// Intrinsic adds the one that has a name; see [Intrinsic].
func (b *Builder) Intrinsic(name string, result *Type, args ...*Value) *Value {
	return b.withAux(OpIntrinsic, &Intrinsic{Name: name}, result, args...)
}

// Asm adds inline assembly.
func (b *Builder) Asm(asm *Asm, result *Type, args ...*Value) *Value {
	return b.withAux(OpAsm, asm, result, args...)
}

// Terminators.

func (b *Builder) terminate(op Op, succs []*Block, args ...*Value) *Value {
	v := b.Op(op, Void, args...)
	v.Block.Succs = succs
	b.block = nil
	return v
}

// Jump ends the current block. Where there is none it does nothing, and returns nil.
func (b *Builder) Jump(to *Block) *Value {
	if b.block == nil {
		return nil
	}
	return b.terminate(OpJump, []*Block{to})
}

// Branch ends the block with a choice.
func (b *Builder) Branch(cond *Value, then, otherwise *Block) *Value {
	return b.terminate(OpBranch, []*Block{then, otherwise}, cond)
}

// Switch ends the block with a switch, to which AddCase adds.
func (b *Builder) Switch(v *Value, otherwise *Block) *Value {
	return b.terminate(OpSwitch, []*Block{otherwise}, v)
}

// AddCase makes a switch go to a block for a constant.
func (v *Value) AddCase(constant *Value, to *Block) {
	v.Args = append(v.Args, constant)
	v.Block.Succs = append(v.Block.Succs, to)
}

// IndirectJump ends the block with a jump to the one of targets that has an address.
func (b *Builder) IndirectJump(address *Value, targets []*Block) {
	b.terminate(OpIndirectJump, targets, address)
}

// Return ends the block and the call. The result is nil for void.
func (b *Builder) Return(result *Value) {
	if result == nil {
		b.terminate(OpReturn, nil)
	} else {
		b.terminate(OpReturn, nil, result)
	}
}

// Unreachable ends a block whose end is never reached.
func (b *Builder) Unreachable() { b.terminate(OpUnreachable, nil) }
