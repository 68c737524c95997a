package codegen

import (
	"bytes"
	"strings"

	"gocc/codegen/internal/mangle"
	"gocc/internal/core/ir"
	"gocc/internal/core/target"
	"gocc/internal/core/tree"
)

// isPrintf reports whether x calls C's printf, which the program has not defined and a GPU has no symbol for.
func (f *function) isPrintf(x *tree.Call) bool {
	fn := x.Func
	if fn == nil || !fn.Type.Variadic || fn.Body != nil || !f.printsThroughRuntime() {
		return false
	}
	hasItsType := len(fn.Type.Params) == 1 && fn.Type.Params[0].Kind == tree.Pointer && fn.Type.Elem.Kind == tree.Int
	return hasItsType && f.nameOf(fn) == "printf" && mangle.Func(f.unit, fn, mangle.Complete) == "printf"
}

// printsThroughRuntime is false for the host, and for AMDGPU outside HIP, where printf is an ordinary C function.
func (g *generator) printsThroughRuntime() bool {
	return g.Target.Arch == target.NVPTX || g.printsByHostCalls()
}

func (g *generator) printsByHostCalls() bool {
	return g.Target.Arch == target.AMDGCN && g.Target.Hosted
}

// formattedOutput lowers printf, given its format and promoted arguments.
func (f *function) formattedOutput(args []tree.Expr) *ir.Value {
	values := make([]*ir.Value, len(args))
	for i, x := range args {
		t := f.computedAs(x.Type())
		isWord := t.Size() <= 8 && !t.IsVector()
		if t.LivesInMemory() || t.IsMethodPointer() || f.printsByHostCalls() && !isWord {
			f.Diags.Errorf(x.Pos(), "device printf cannot take an argument of type '%s'", f.printer().Type(t))
			return i32(0)
		}
		values[i] = f.scalar(x)
	}
	values[0] = f.adapt(values[0], ir.Ptr)
	switch {
	case f.printsByHostCalls():
		return f.printByHostCalls(args, values)
	case f.printsThroughRuntime():
		return f.printFromBuffer(values[0], values[1:])
	}
	return f.callVariadic("printf", ir.I32, 1, values)
}

// printFromBuffer passes the arguments to vprintf in memory, each at its own alignment.
func (f *function) printFromBuffer(format *ir.Value, values []*ir.Value) *ir.Value {
	if len(values) == 0 {
		return f.callLibrary("vprintf", ir.I32, format, ir.Zero(ir.Ptr))
	}
	for i, v := range values {
		if v.Type == ir.I1 {
			values[i] = f.zeroExtend(v, ir.I32)
		}
	}
	t := f.m.NewStruct("printf_args")
	t.SetFields(typesOf(values), false)
	buffer := f.allocate(t, max(f.m.AlignOf(t), 8), "tmp")
	for i, v := range values {
		f.b.Store(v, f.b.Field(t, buffer.ptr, int64(i)), f.m.AlignOf(v.Type))
	}
	return f.callLibrary("vprintf", ir.I32, format, buffer.ptr)
}

// printByHostCalls sends the format and then each argument through the device library. The host cannot
// follow a pointer, so what a known format prints with %s goes as text.
func (f *function) printByHostCalls(args []tree.Expr, values []*ir.Value) *ir.Value {
	format, _ := knownString(args[0])
	isText := textArguments(format, len(args))
	message := f.callLibrary("__ockl_printf_begin", ir.I64, i64(0))
	for i, v := range values {
		isLast := cBool(i == len(values)-1)
		if v.Type.IsPointer() && isText[i] {
			text := f.adapt(v, ir.Ptr)
			size := f.sizeOfString(args[i], text)
			message = f.callLibrary("__ockl_printf_append_string_n", ir.I64, message, text, size, isLast)
			continue
		}
		// The function has room for seven words.
		count, unused := i32(1), i64(0)
		message = f.callLibrary("__ockl_printf_append_args", ir.I64,
			message, count, f.asWord(v), unused, unused, unused, unused, unused, unused, isLast)
	}
	return f.zeroExtend(message, ir.I32)
}

// knownString returns the text that x points to, if that is a literal or a constant array.
func knownString(x tree.Expr) (string, bool) {
	switch x := x.(type) {
	case *tree.Cast:
		return knownString(x.X)
	case *tree.String:
		return beforeNUL(x.Object.Bytes), true
	case *tree.Constant:
		if o := x.Value.Object; o != nil && o.IsString {
			return beforeNUL(o.BytesIn(x.Value.Int(), o.Type.Size())), true
		}
	case *tree.VarRef:
		if isKnownConstant(x.Var, tree.Array) {
			return beforeNUL(x.Var.Value.Bytes), true
		}
	case *tree.Load:
		if ref, ok := x.X.(*tree.VarRef); ok && isKnownConstant(ref.Var, tree.Pointer) {
			return knownString(&tree.Constant{Value: ref.Var.Value.Load(0, ref.T.Size())})
		}
	}
	return "", false
}

func isKnownConstant(v *tree.Var, kind tree.Kind) bool {
	return v.Value != nil && v.Type.Kind == kind && v.Type.IsConst()
}

func beforeNUL(data []byte) string {
	data, _, _ = bytes.Cut(data, []byte{0})
	return string(data)
}

// textArguments marks the format, and the arguments that it prints as strings.
func textArguments(format string, count int) []bool {
	isText := make([]bool, count)
	isText[0] = true
	for arg := 0; ; {
		_, directive, found := strings.Cut(format, "%")
		end := strings.IndexAny(directive, "%diouxXfFeEgGaAcspn")
		if !found || end < 0 {
			return isText
		}
		format = directive[end+1:]
		if directive[end] == '%' {
			continue
		}
		// A star takes the width or the precision from an argument of its own.
		arg += strings.Count(directive[:end], "*") + 1
		if arg < count {
			isText[arg] = directive[end] == 's'
		}
	}
}

// sizeOfString counts the bytes of a string with its terminator. A null pointer has none.
func (f *function) sizeOfString(x tree.Expr, text *ir.Value) *ir.Value {
	if known, ok := knownString(x); ok {
		return i64(int64(len(known)) + 1)
	}
	loop, done := f.newBlock("strlen.while"), f.newBlock("strlen.join")
	none := f.b.Leaving(i64(0))
	f.b.Branch(f.isZero(text), done, loop)

	f.b.Start(loop)
	index := f.b.Phi(none)
	character := f.b.Load(ir.I8, f.b.Index(ir.I8, text, index), 1)
	size := f.b.Leaving(f.withConstant(ir.OpAdd, index, 1))
	index.AddIncoming(size)
	f.b.Branch(f.isZero(character), done, loop)

	f.b.Start(done)
	return f.b.Phi(none, size)
}

// asWord returns an argument as the 64 bits that the host reads.
func (f *function) asWord(v *ir.Value) *ir.Value {
	switch {
	case v.Type.IsPointer():
		return f.b.Op(ir.OpPtrToInt, ir.I64, v)
	case v.Type.IsFloat():
		return f.bitCast(f.b.Cast(ir.OpFPExt, v, ir.F64, ""), ir.I64)
	}
	return f.zeroExtend(v, ir.I64)
}
