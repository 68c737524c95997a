package codegen

import (
	"gocc/codegen/internal/abi"
	"gocc/codegen/internal/llvm"
	"gocc/internal/core/target"
	"gocc/internal/core/tree"
)

// nextArgument steps a va_list over one argument, and returns its address. On NVPTX each
// argument has its own alignment, and on AMDGPU all take whole words.
func (c *builtinCall) nextArgument() llvm.Value {
	t := c.x.T.Elem
	switch c.Target.Arch {
	case target.X86:
		return c.nextHostArgument(c.args[0], t)
	case target.NVPTX:
		return c.stepOver(c.args[0], t.Align(), tree.AlignUp(t.Size(), t.Align()))
	}
	return c.stepOver(c.args[0], 1, tree.AlignUp(t.Size(), t.Align()))
}

// packedArguments evaluates those of a call to a variadic function. The last value points to a buffer that holds
// the ones for "...", where nextArgument will look for them.
func (f *function) packedArguments(in *invocation) (values []llvm.Value) {
	const amdWord = 4
	fixed := len(in.sig.params)
	for i := range fixed {
		values = f.argument(values, in, i)
	}
	var offsets []int64
	size, widest := int64(0), int64(1)
	for _, x := range in.args[fixed:] {
		align := x.Type().Align()
		if f.Target.Arch == target.AMDGCN {
			align = amdWord
		}
		offset := tree.AlignUp(size, align)
		offsets = append(offsets, offset)
		size = offset + x.Type().Size()
		widest = max(widest, align)
	}
	buffer := f.allocate(f.m.Array(llvm.I8, size), widest, "varargs")
	for i, x := range in.args[fixed:] {
		f.initialize(f.offset(buffer, offsets[i]), x.Type(), x)
	}
	return append(values, buffer.ptr)
}

// onPackedArguments lowers va_start, va_copy and va_end for that buffer, and reports whether the call is one of them.
func (c *builtinCall) onPackedArguments() bool {
	const pointerAlign = 8
	switch c.x.Builtin.Name {
	case "__builtin_va_start":
		params := c.b.Func.Params
		c.b.Store(params[len(params)-1], c.args[0], pointerAlign, false)
	case "__builtin_va_copy":
		c.b.Store(c.b.Load(c.bytePointer(), c.args[1], pointerAlign, false), c.args[0], pointerAlign, false)
	case "__builtin_va_end":
	default:
		return false
	}
	return true
}

// stepOver aligns the pointer at an address, returns it, and moves it on.
func (f *function) stepOver(cursor llvm.Value, align, size int64) llvm.Value {
	const pointerAlign = 8
	var current llvm.Value = f.b.Load(f.bytePointer(), cursor, pointerAlign, false)
	if align > 1 {
		current = f.alignedDown(f.b.Offset(current, align-1), i64(align))
	}
	f.b.Store(f.b.Offset(current, size), cursor, pointerAlign, false)
	return current
}

// nextHostArgument takes an argument from the registers that the prologue saved, or else from the stack. (System V ABI, 3.5.7)
func (f *function) nextHostArgument(list llvm.Value, t *tree.Type) llvm.Value {
	const stackField, savedField, integersEnd = 8, 16, 8 * abi.IntegerRegisters
	fromStack := func() llvm.Value {
		return f.stepOver(f.b.Offset(list, stackField), max(t.Align(), 8), tree.AlignUp(t.Size(), 8))
	}
	classes := abi.Classes(t)
	if classes[0] == abi.InMemory || classes[0] == abi.X87 {
		return fromStack()
	}
	integers, vectors := abi.Needs(classes)
	banks := [2]struct {
		field, step, needed, end int64
		next                     llvm.Value
	}{
		{field: 0, step: 8, needed: int64(integers), end: integersEnd},
		{field: 4, step: 16, needed: int64(vectors), end: integersEnd + 16*abi.VectorRegisters},
	}
	fits := boolean(true)
	for i := range banks {
		if b := &banks[i]; b.needed > 0 {
			b.next = f.b.Load(llvm.I32, f.b.Offset(list, b.field), 4, false)
			fits = f.b.Binary("and", fits, f.b.Compare("icmp ule", b.next, i32(b.end-b.needed*b.step), ""), "fits")
		}
	}
	inRegisters, onStack, done := llvm.NewBlock("vaarg.in_reg"), llvm.NewBlock("vaarg.in_mem"), llvm.NewBlock("vaarg.end")
	f.b.Branch(fits, inRegisters, onStack)
	f.b.Start(inRegisters)
	saved, gathered := f.b.Load(f.bytePointer(), f.b.Offset(list, savedField), 8, false), f.allocate(f.m.Array(llvm.I64, 2), 16, "vaarg.tmp")
	for half, class := range classes {
		if class != abi.Integer && class != abi.SSE {
			continue
		}
		b, size := &banks[map[abi.Class]int{abi.Integer: 0, abi.SSE: 1}[class]], int64(8)
		if classes[1] == abi.SSEUp {
			size = 16
		}
		f.copyBytes(f.offset(gathered, 8*int64(half)), address{ptr: f.b.Element(llvm.I8, saved, b.next, ""), align: 8}, size, false)
		b.next = f.b.Binary("add", b.next, i32(b.step), "")
		f.b.Store(b.next, f.b.Offset(list, b.field), 4, false)
	}
	first := f.b.Leaving(f.bytesAt(gathered))
	f.b.Jump(done)
	f.b.Start(onStack)
	second := f.b.Leaving(fromStack())
	f.b.Start(done)
	return f.b.Phi("vaarg.addr", first, second)
}
