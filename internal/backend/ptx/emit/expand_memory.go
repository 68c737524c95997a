package emit

import (
	"strings"

	"gocc/internal/core/ir"
)

// This file makes loops of the copies that are long or of unknown length, and of the atomics that the chip lacks.

const longestUnrolledCopy = 256 // bytes

func copyExpansion(v *ir.Value) expansion {
	const mostAccesses = 64
	align := max(v.AuxInt, 1)
	if v.Op != ir.OpMemSet {
		align = min(align, max(v.Access().FromAlign, 1))
	}
	size, isKnown := v.Args[2].Int()
	isShort := isKnown && size >= 0 && size <= min(longestUnrolledCopy, mostAccesses*align)
	return expandIf(!isShort, expander.copyInLoop)
}

// copyInLoop moves as many bytes a round as the alignment and the size allow.
func (e expander) copyInLoop() *ir.Value {
	b, v := e.b, e.v
	step := min(max(v.AuxInt, 1), widestAccess)
	if v.Op != ir.OpMemSet {
		step = min(step, max(v.Access().FromAlign, 1))
	}
	size := e.resize(v.Args[2], ir.I64)
	if n, isKnown := v.Args[2].Int(); isKnown {
		step = lowestBit(step | n)
	} else {
		step = 1
	}
	var isBackwards *ir.Value
	if v.Op == ir.OpMemMove {
		isBackwards = b.ICmp(ir.UGT, b.SpaceCast(v.Args[0], ir.Ptr), b.SpaceCast(v.Args[1], ir.Ptr))
	}
	loop, done := e.newBlock(), e.newBlock()
	first := b.Leaving(ir.Zero(ir.I64))
	b.Branch(e.is(size, ir.NE, 0), loop, done)

	b.Start(loop)
	copied := b.Phi(first)
	next := e.with(ir.OpAdd, copied, step)
	offset := copied
	if isBackwards != nil {
		offset = b.Select(isBackwards, b.Apply(ir.OpSub, size, next), copied)
	}
	to, from := b.Index(ir.I8, v.Args[0], offset), v.Args[1]
	if v.Op != ir.OpMemSet {
		from = b.Index(ir.I8, from, offset)
	}
	piece := e.again(ir.Void, to, from, ir.ConstInt(ir.I64, step))
	piece.AuxInt = step
	if v.Op != ir.OpMemSet {
		piece.Aux = &ir.Access{FromAlign: step}
	}
	copied.AddIncoming(b.Leaving(next))
	b.Branch(b.ICmp(ir.ULT, next, size), loop, done)
	b.Start(done)
	return nil
}

func (f *function) atomicExpansion(v *ir.Value) expansion {
	if f.isOnStack(v.Args[0]) {
		return expander.withoutOthers
	}
	if operation, _ := f.atomicInstruction(v); operation != "" {
		return nil
	}
	if op := ir.AtomicOp(v.AuxInt); v.Op == ir.OpAtomic && (op == ir.AtomicSub || op == ir.AtomicFSub) {
		return expander.addNegated
	}
	return expander.swapInLoop
}

// withoutOthers does without atomics on the stack, which no other thread reaches and no atom does either.
func (e expander) withoutOthers() *ir.Value {
	pointer, t := e.v.Args[0], e.v.Args[1].Type
	updated, result := e.update(e.b.Load(t, pointer, e.SizeOf(t)))
	e.b.Store(updated, pointer, e.SizeOf(t))
	return result
}

func (e expander) addNegated() *ir.Value {
	pointer, x := e.v.Args[0], e.v.Args[1]
	op := ir.AtomicFAdd
	if x.Type.IsFloat() {
		x = e.b.Apply(ir.OpFNeg, x)
	} else {
		op = ir.AtomicAdd
		x = e.b.Apply(ir.OpSub, ir.Zero(x.Type), x)
	}
	sum := e.again(x.Type, pointer, x)
	sum.AuxInt = int64(op)
	return sum
}

// update returns what an atomic leaves in an object that held old, and the result that it then has.
func (e expander) update(old *ir.Value) (updated, result *ir.Value) {
	if e.v.Op == ir.OpAtomic {
		return e.b.AfterAtomic(ir.AtomicOp(e.v.AuxInt), old, e.v.Args[1]), old
	}
	isExpected := e.b.ICmp(ir.EQ, old, e.v.Args[1])
	return e.b.Select(isExpected, e.v.Args[2], old), e.pair(old, isExpected)
}

// swapInLoop compares and swaps the word that holds the object, until no other thread has come between.
func (e expander) swapInLoop() *ir.Value {
	const wordSize = 4
	b, pointer, t := e.b, e.v.Args[0], e.v.Args[1].Type
	size, access := e.SizeOf(t), e.v.Access()
	if size > 8 && e.Target.SM < 90 || size > 16 {
		refuse(e.v.Pos, "%s has no atomic operations on %d bytes", e.Target.Chip, size)
	}
	bits, word := e.Int(8*size), e.Int(8*max(size, wordSize))
	shift := ir.Zero(word) // of the object within the word
	if bits != word {
		offset := e.with(ir.OpAnd, b.Op(ir.OpPtrToInt, word, pointer), wordSize-1)
		pointer = b.Index(ir.I8, pointer, b.Apply(ir.OpSub, ir.Zero(word), offset))
		shift = e.with(ir.OpShl, offset, 3)
	}
	first := b.Leaving(b.Load(word, pointer, word.Bits/8).With(ir.Volatile))
	loop, done := e.newBlock(), e.newBlock()

	b.Start(loop)
	seen := b.Phi(first)
	old := e.resize(b.Apply(ir.OpLShr, seen, shift), bits)
	updated, result := e.update(e.bitCast(old, t))
	next := e.bitCast(updated, bits)
	if bits != word {
		changed := e.resize(b.Apply(ir.OpXor, old, next), word)
		next = b.Apply(ir.OpXor, seen, b.Apply(ir.OpShl, changed, shift))
	}
	swap := b.CompareSwap(pointer, seen, next, access.Order, access.FailureOrder, access.Scope)
	seen.AddIncoming(b.Leaving(b.Extract(swap, 0)))
	b.Branch(b.Extract(swap, 1), done, loop)
	b.Start(done)
	return result
}

// scopedAtomic makes an operation of the IR of an intrinsic such as nvvm.atomic.add.gen.i.cta.
func (e expander) scopedAtomic() *ir.Value {
	words := strings.Split(e.v.Aux.(*ir.Intrinsic).Name, ".")
	operation, args, scope := words[2], e.v.Args, ir.SystemScope
	if words[5] == "cta" {
		scope = ir.BlockScope
	}
	switch operation {
	case "cas":
		return e.b.Extract(e.b.CompareSwap(args[0], args[1], args[2], ir.Relaxed, ir.Relaxed, scope), 0)
	case "add":
		operation = when(e.v.Type.IsFloat(), "f") + operation
	case "exch":
		operation = "exchange"
	case "min", "max":
		operation = "s" + operation
	case "inc", "dec":
		operation += "_wrap"
	}
	_, op, _ := ir.OpNamed("atomic." + operation)
	return e.b.Atomic(ir.AtomicOp(op), args[0], args[1], ir.Relaxed, scope)
}
