package emit

import (
	"gocc/internal/core/ir"
	"gocc/internal/core/target"
)

// frame is the local memory of a function: one array, in which each variable has an offset.
type frame struct {
	base        operand
	size, align int64
}

const frameName = "__local_depot"

// openFrame loads its address, in the entry block.
func (f *function) openFrame() {
	f.frame.base = f.newRegister(b64)
	f.op("mov.u64").write(f.frame.base).next().say(frameName).sayNumber(int64(f.number))
}

func (f *function) reserve(size, align int64) place {
	offset := (f.frame.size + align - 1) &^ (align - 1)
	f.frame.size = offset + max(size, 1)
	f.frame.align = max(f.frame.align, align)
	return place{space: target.Private, base: f.frame.base, offset: offset}
}

func (f *function) allocate(v *ir.Value) place {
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
