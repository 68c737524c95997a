package codegen

import (
	"bytes"
	"strings"

	"github.com/llir/llvm/ir"

	"gocc/codegen/internal/llvm"
	"gocc/codegen/internal/mangle"
	"gocc/internal/core/target"
	"gocc/internal/core/tree"
)

// isPrintf reports whether x calls C's printf, which the program has not defined and a GPU has no symbol for.
func (f *function) isPrintf(x *tree.Call) bool {
	fn := x.Func
	return fn != nil && fn.Type.Variadic && fn.Body == nil && len(fn.Type.Params) == 1 && fn.Type.Params[0].Kind == tree.Pointer &&
		fn.Type.Elem.Kind == tree.Int && f.text(fn) == "printf" && mangle.Func(f.unit, fn, mangle.Complete) == "printf" && f.printsThroughRuntime()
}

// printsThroughRuntime is false for the host, and for AMDGPU outside HIP, where printf is an ordinary function of some C library.
func (g *generator) printsThroughRuntime() bool {
	return g.Target.Arch == target.NVPTX || g.Target.Arch == target.AMDGCN && g.Target.Hosted
}

// formattedOutput lowers printf, given its format and promoted arguments.
func (f *function) formattedOutput(args []tree.Expr) llvm.Value {
	values := make([]llvm.Value, len(args))
	for i, x := range args {
		t := f.computedAs(x.Type())
		if t.LivesInMemory() || t.IsMethodPointer() || f.Target.Arch == target.AMDGCN && f.Target.Hosted && (t.Size() > 8 || t.IsVector()) {
			f.Diags.Errorf(x.Pos(), "device printf cannot take an argument of type '%s'", tree.Printer{Names: f.unit.Names}.Type(t))
			return i32(0)
		}
		values[i] = f.scalar(x)
	}
	values[0] = f.b.Adapt(values[0], f.bytePointer())
	switch {
	case !f.printsThroughRuntime():
		return f.callVariadic("printf", llvm.I32, 1, values)
	case f.Target.Arch == target.NVPTX:
		return f.printFromBuffer(values[0], values[1:])
	}
	return f.printByHostCalls(args, values)
}

// printFromBuffer passes the arguments to vprintf in memory, each at its own alignment.
func (f *function) printFromBuffer(format llvm.Value, values []llvm.Value) llvm.Value {
	buffer := llvm.Zero(f.bytePointer())
	if len(values) > 0 {
		t := f.m.NamedStruct("printf_args")
		t.Opaque = false
		for i, v := range values {
			if v.Type() == llvm.I1 {
				values[i] = f.b.Resize(v, llvm.I32, false, "")
			}
			t.Fields = append(t.Fields, values[i].Type())
		}
		_, align := f.m.Measure(t)
		home := f.allocate(t, max(align, 8), "tmp")
		for i, v := range values {
			_, align := f.m.Measure(v.Type())
			f.b.Store(v, f.b.Field(t, home.ptr, i, ""), align, false)
		}
		buffer = f.b.Adapt(home.ptr, f.bytePointer())
	}
	return f.b.CallNamed("vprintf", llvm.I32, format, buffer)
}

// printByHostCalls sends the format and then each argument through the device library. The host cannot
// follow a pointer, so what a known format prints with %s goes as text.
func (f *function) printByHostCalls(args []tree.Expr, values []llvm.Value) llvm.Value {
	format, _ := knownString(args[0])
	isText := textArguments(format, len(args))
	var message llvm.Value = f.b.CallNamed("__ockl_printf_begin", llvm.I64, i64(0))
	for i, v := range values {
		isLast := i32(tree.BoolValue(i == len(values)-1).Int())
		if _, isPointer := llvm.SpaceOf(v.Type()); isPointer && isText[i] {
			v = f.b.Adapt(v, f.bytePointer())
			message = f.b.CallNamed("__ockl_printf_append_string_n", llvm.I64, message, v, f.sizeOfString(args[i], v), isLast)
		} else {
			unused := i64(0)
			message = f.b.CallNamed("__ockl_printf_append_args", llvm.I64, message, i32(1), f.asWord(v), unused, unused, unused, unused, unused, unused, isLast)
		}
	}
	return f.b.Resize(message, llvm.I32, false, "")
}

// knownString returns the text that x points to, if that is a literal or a constant array.
func knownString(x tree.Expr) (string, bool) {
	var data []byte
	switch x := x.(type) {
	case *tree.Cast:
		return knownString(x.X)
	case *tree.String:
		data = x.Object.Bytes
	case *tree.Constant:
		if o := x.Value.Object; o != nil && o.IsString {
			data = o.BytesIn(x.Value.Int(), o.Type.Size())
			break
		}
		return "", false
	case *tree.VarRef:
		if v := x.Var; v.Value != nil && v.Type.Kind == tree.Array && v.Type.IsConst() {
			data = v.Value.Bytes
			break
		}
		return "", false
	case *tree.Load:
		// A constant pointer to a literal.
		if ref, ok := x.X.(*tree.VarRef); ok && ref.Var.Value != nil && ref.Var.Type.Kind == tree.Pointer && ref.Var.Type.IsConst() {
			return knownString(&tree.Constant{Value: ref.Var.Value.Load(0, ref.T.Size())})
		}
		return "", false
	default:
		return "", false
	}
	data, _, _ = bytes.Cut(data, []byte{0})
	return string(data), true
}

// textArguments marks the format, and the arguments that it prints as strings.
func textArguments(format string, count int) []bool {
	isText := make([]bool, count)
	isText[0] = true
	for arg := 1; ; arg++ {
		_, rest, found := strings.Cut(format, "%")
		end := strings.IndexAny(rest, "%diouxXfFeEgGaAcspn")
		if !found || end < 0 {
			return isText
		}
		if format = rest[end+1:]; rest[end] == '%' {
			arg--
			continue
		}
		if arg += strings.Count(rest[:end], "*"); arg < count {
			isText[arg] = rest[end] == 's'
		}
	}
}

// sizeOfString counts the bytes of a string with its terminator. A null pointer has none.
func (f *function) sizeOfString(x tree.Expr, text llvm.Value) llvm.Value {
	if known, ok := knownString(x); ok {
		return i64(int64(len(known)) + 1)
	}
	loop, done := llvm.NewBlock("strlen.while"), llvm.NewBlock("strlen.join")
	isNull := f.isZero(text)
	empty, start := f.b.Leaving(i64(0)), f.b.Leaving(i64(0))
	f.b.Branch(isNull, done, loop)
	f.b.Start(loop)
	index := f.b.Phi("", start)
	character := f.b.Load(llvm.I8, f.b.Element(llvm.I8, text, index, ""), 1, false)
	size := f.withConstant("add", index, 1)
	index.Incs = append(index.Incs, f.b.Leaving(size))
	f.b.Branch(f.isZero(character), done, loop)
	f.b.Start(done)
	return f.b.Phi("", empty, &ir.Incoming{X: size, Pred: loop})
}

// asWord returns an argument as the 64 bits that the host reads.
func (f *function) asWord(v llvm.Value) llvm.Value {
	t := v.Type()
	if _, isPointer := llvm.SpaceOf(t); isPointer {
		return f.b.Cast("ptrtoint", v, llvm.I64, "")
	}
	if llvm.IsFloat(t) {
		return f.b.Cast("bitcast", f.b.Cast("fpext", v, llvm.Double, ""), llvm.I64, "")
	}
	return f.b.Resize(v, llvm.I64, false, "")
}
