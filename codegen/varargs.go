package codegen

import (
	"gocc/codegen/internal/abi"
	"gocc/internal/core/ir"
	"gocc/internal/core/target"
	"gocc/internal/core/tree"
)

// nextArgument steps a va_list over one argument, and returns its address. On NVPTX each
// argument has its own alignment, and on AMDGPU all take whole words.
func (c *builtinCall) nextArgument() *ir.Value {
	list, t := c.args[0], c.x.T.Elem
	size := tree.AlignUp(t.Size(), t.Align())
	switch c.Target.Arch {
	case target.X86:
		return c.nextHostArgument(list, t)
	case target.NVPTX:
		return c.stepOver(list, t.Align(), size)
	}
	return c.stepOver(list, 1, size)
}

// stepOver aligns the pointer at an address, returns it, and moves it on.
func (f *function) stepOver(cursor *ir.Value, align, size int64) *ir.Value {
	current := f.loadPointer(cursor)
	if align > 1 {
		current = f.alignedDown(f.b.Offset(current, align-1), i64(align))
	}
	f.b.Store(f.b.Offset(current, size), cursor, pointerSize)
	return current
}

// appendPackedArguments evaluates those of a call to a variadic function. The last value points to a buffer that holds
// the ones for "...", where nextArgument will look for them.
func (f *function) appendPackedArguments(values []*ir.Value, in *invocation) []*ir.Value {
	const amdWord = 4
	fixed := len(in.sig.params)
	for i := range fixed {
		values = f.appendArgument(values, in, i)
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
	buffer := f.allocate(f.m.Array(ir.I8, size), widest, "varargs")
	for i, x := range in.args[fixed:] {
		f.initialize(f.offset(buffer, offsets[i]), x.Type(), x)
	}
	return append(values, buffer.ptr)
}

// onPackedArguments lowers va_start, va_copy and va_end for that buffer, and reports whether the call is one of them.
func (c *builtinCall) onPackedArguments() bool {
	switch name := c.x.Builtin.Name; name {
	case "__builtin_va_start":
		params := c.b.Func.Params
		c.b.Store(params[len(params)-1], c.args[0], pointerSize)
		return true
	case "__builtin_va_copy":
		c.b.Store(c.loadPointer(c.args[1]), c.args[0], pointerSize)
		return true
	default:
		return name == "__builtin_va_end"
	}
}

// The host's va_list, by the offsets of its fields. (System V ABI, 3.5.7)
const (
	vaIntegerOffset = 0  // of the next integer register within the saved ones
	vaVectorOffset  = 4  // likewise
	vaStack         = 8  // the address of the next argument on the stack
	vaSaved         = 16 // the address of the registers that the prologue has saved
)

// savedRegisters is those of one kind, as a va_list sees them.
type savedRegisters struct {
	field     int64 // of the va_list
	size, end int64
	needed    int
	next      *ir.Value
}

// nextHostArgument takes an argument from the saved registers, or else from the stack.
func (f *function) nextHostArgument(list *ir.Value, t *tree.Type) *ir.Value {
	fromStack := func() *ir.Value {
		return f.stepOver(f.b.Offset(list, vaStack), max(t.Align(), 8), tree.AlignUp(t.Size(), 8))
	}
	classes := abi.Classes(t)
	if classes[0] == abi.InMemory || classes[0] == abi.X87 {
		return fromStack()
	}
	integers := &savedRegisters{field: vaIntegerOffset, size: 8, end: 8 * abi.IntegerRegisters}
	vectors := &savedRegisters{field: vaVectorOffset, size: 16, end: integers.end + 16*abi.VectorRegisters}
	integers.needed, vectors.needed = abi.Needs(classes)

	fits := ir.ConstBool(true)
	for _, r := range [...]*savedRegisters{integers, vectors} {
		if r.needed > 0 {
			r.next = f.b.Load(ir.I32, f.b.Offset(list, r.field), 4)
			hasRoom := f.b.ICmp(ir.ULE, r.next, i32(r.end-int64(r.needed)*r.size))
			fits = f.b.Apply(ir.OpAnd, fits, hasRoom).Named("fits")
		}
	}
	inRegisters, onStack, done := f.newBlock("vaarg.in_reg"), f.newBlock("vaarg.in_mem"), f.newBlock("vaarg.end")
	f.b.Branch(fits, inRegisters, onStack)

	// The two halves may come from registers of different kinds, so they are gathered in a temporary.
	f.b.Start(inRegisters)
	saved := f.loadPointer(f.b.Offset(list, vaSaved))
	gathered := f.allocate(f.m.Array(ir.I64, 2), 16, "vaarg.tmp")
	size := int64(8)
	if classes[1] == abi.SSEUp {
		size = 16
	}
	for half, class := range classes {
		r := integers
		if class == abi.SSE {
			r = vectors
		} else if class != abi.Integer {
			continue
		}
		to := f.offset(gathered, 8*int64(half))
		f.copyBytes(to, address{ptr: f.b.Index(ir.I8, saved, r.next), align: 8}, size)
		r.next = f.withConstant(ir.OpAdd, r.next, r.size)
		f.b.Store(r.next, f.b.Offset(list, r.field), 4)
	}
	first := f.b.Leaving(gathered.ptr)
	f.b.Jump(done)

	f.b.Start(onStack)
	second := f.b.Leaving(fromStack())
	f.b.Start(done)
	return f.b.Phi(first, second).Named("vaarg.addr")
}
