package emit

import (
	"slices"

	"gocc/internal/core/ir"
	"gocc/internal/core/target"
)

// frame is the local memory of a function: one array, in which each variable has an offset.
type frame struct {
	base        operand
	size, align int64
	places      map[*ir.Value]place // of the variables that may share their bytes
}

const frameName = "__local_depot"

// openFrame loads its address, in the entry block.
func (f *function) openFrame() {
	f.frame.base = f.newRegister(b64)
	f.op("mov.u64").write(f.frame.base).next().say(frameName).sayNumber(int64(f.number))
	f.placeTenants()
}

func (f *function) reserve(size, align int64) place {
	offset := alignUp(f.frame.size, align)
	f.frame.size = offset + max(size, 1)
	f.frame.align = max(f.frame.align, align)
	return place{space: target.Private, base: f.frame.base, offset: offset}
}

func (f *function) allocate(v *ir.Value) place {
	if p, isPlaced := f.frame.places[v]; isPlaced {
		return p
	}
	size := f.SizeOf(v.AuxType())
	if len(v.Args) == 0 {
		return f.reserve(size, v.AuxInt)
	}
	if count, isKnown := v.Args[0].Int(); isKnown && f.here == 0 {
		return f.reserve(size*count, v.AuxInt)
	}
	f.requireStack()
	bytes := f.resizeWords(f.operands(v.Args[0]), v.Args[0].Type.Bits, 64, unsigned)[0]
	if size != 1 {
		bytes = f.op("mul.lo.s64").gives(b64, bytes, immediate(b64, size))
	}
	bytes = f.inRegister(bytes)
	return place{space: target.Private, base: f.op("alloca.u64").gives(b64, bytes, immediate(b32, v.AuxInt))}
}

func (f *function) moveStack(v *ir.Value) []operand {
	f.requireStack()
	if v.Op == ir.OpStackSave {
		return f.list(f.op("stacksave.u64").gives(b64))
	}
	saved := f.inRegister(f.operand(v.Args[0]))
	f.op("stackrestore.u64").read(saved)
	return nil
}

func (f *function) requireStack() {
	if f.Target.SM < 52 || f.Target.PTX < 73 {
		f.refuse("a stack allocation whose size is not constant needs sm_52 and PTX 7.3")
	}
}

// rootOf returns the pointer from which another is derived.
func rootOf(pointer *ir.Value) *ir.Value {
	for isAddressing(pointer) {
		pointer = pointer.Args[0]
	}
	return pointer
}

// isOnStack reports whether a pointer is known to lead to the thread's own memory.
func (f *function) isOnStack(pointer *ir.Value) bool {
	root := rootOf(pointer)
	param := slices.Index(f.fn.Params, root)
	isCopy := param >= 0 && f.fn.Sig.Params[param].Has(ir.ByValue)
	return isCopy || root.Op == ir.OpAlloca || pointer.Type.Space == target.Private || root.Type.Space == target.Private
}

func alignUp(n, align int64) int64 { return (n + align - 1) &^ (align - 1) }
