package codegen

import (
	"cmp"
	"strconv"
	"strings"

	"gocc/builtins"
	"gocc/codegen/internal/llvm"
	"gocc/internal/core/tree"
)

// builtinCall is a call of a builtin whose arguments have been evaluated.
type builtinCall struct {
	*function
	x      *tree.BuiltinCall
	args   []llvm.Value
	result llvm.Type
	// aligns is the alignment of what each argument points to, for the builtins that take any pointer.
	aligns []int64
	// detail is what follows the routine's name in the row.
	detail string
}

func (f *function) builtin(x *tree.BuiltinCall) llvm.Value {
	c := &builtinCall{function: f, x: x, result: f.Value(x.T)}
	row := x.Builtin
	switch row.Operand {
	case "printf":
		return f.formattedOutput(x.Args)
	case "constant_p":
		return i32(0)
	}
	c.evaluateArguments()
	if f.PackVariadics && c.onPackedArguments() {
		return nil
	}
	if name := c.lackedFunction(); name != "" {
		return c.withoutBackEnd(name)
	}
	var v llvm.Value
	switch row.Lowering {
	case builtins.Intrinsic:
		v = c.intrinsic(row.Operand)
	case builtins.Library:
		if v = c.withoutLibrary(row.Operand); v == nil {
			v = c.library(row.Operand)
		}
	default:
		var routine string
		routine, c.detail, _ = strings.Cut(row.Operand, " ")
		v = c.custom(strings.TrimSuffix(routine, "|"))
	}
	if c.result == llvm.Void {
		return nil
	}
	return v
}

func (c *builtinCall) evaluateArguments() {
	row := c.x.Builtin
	computes := row.Needs == "" && !strings.HasPrefix(row.Operand, "nontemporal")
	keepsPointers := row.Prototype[0] == '?' || strings.Contains(row.Prototype, "any ")
	c.args, c.aligns = make([]llvm.Value, len(c.x.Args)), make([]int64, len(c.x.Args))
	for i, arg := range c.x.Args {
		t := arg.Type()
		if t.Kind == tree.Pointer && keepsPointers {
			at := c.pointerWithAlignment(arg)
			c.args[i], c.aligns[i] = c.b.Adapt(at.ptr, c.Value(t)), at.align
			continue
		}
		if c.args[i] = c.scalar(arg); t.Kind == tree.Pointer {
			c.aligns[i] = alignOf(t.Elem)
		} else if computes {
			c.canCompute(t, c.x.At)
		}
	}
}

// pointerWithAlignment evaluates a pointer. Where it is the address of an object, that knows its alignment better than the type does.
func (f *function) pointerWithAlignment(x tree.Expr) address {
	switch x := x.(type) {
	case *tree.AddressOf:
		return f.addressOf(x.X)
	case *tree.Cast:
		if x.Kind == tree.Decay {
			return f.addressOf(x.X)
		}
	}
	return pointee(f.scalar(x), x.Type().Elem).address
}

// pointer returns the memory that an argument points to.
func (c *builtinCall) pointer(i int) address { return address{ptr: c.args[i], align: c.aligns[i]} }

func (c *builtinCall) typeOf(i int) *tree.Type { return c.x.Args[i].Type() }

// immediate returns an argument that sema has folded.
func (c *builtinCall) immediate(i int) int64 { return c.x.Args[i].(*tree.Constant).Value.Int() }

// library calls a C function, which the program or a library linked to it must define.
func (c *builtinCall) library(name string) llvm.Value {
	prototype := c.x.Builtin.Prototype
	if !strings.HasSuffix(prototype, "...)") {
		return c.b.CallNamed(name, c.result, c.args...)
	}
	return c.callVariadic(name, c.result, strings.Count(prototype, ","), c.args)
}

// callVariadic calls a C function whose first few parameters are fixed.
func (f *function) callVariadic(name string, result llvm.Type, fixed int, args []llvm.Value) llvm.Value {
	params := make([]llvm.Type, fixed)
	for i := range params {
		params[i] = args[i].Type()
	}
	sig, callee := f.m.Signature(result, params, true), f.m.Symbol(name)
	if callee == nil {
		callee = f.m.NewFunc(name, sig)
	}
	return f.b.Call(sig, callee, args, "call")
}

// intrinsic calls the one that a row's operand names, with the arguments as they are.
func (c *builtinCall) intrinsic(operand string) llvm.Value {
	name, old, differs := strings.Cut(operand, "|")
	if differs && c.isLLVM14() {
		// Only the host's back end of that release has va_start, which then had no suffix.
		name = cmp.Or(old, strings.TrimSuffix(name, ".{0}"))
	}
	if function, isLibrary := strings.CutPrefix(name, "@"); isLibrary {
		return c.library(function)
	}
	if strings.Contains(name, "{") {
		name = strings.ReplaceAll(name, "{r}", c.m.Suffix(c.result))
		for i, arg := range c.args {
			name = strings.ReplaceAll(name, "{"+strconv.Itoa(i)+"}", c.m.Suffix(arg.Type()))
		}
	}
	return c.b.CallNamed("llvm."+name, c.result, c.args...)
}

func (c *builtinCall) custom(routine string) llvm.Value {
	for _, family := range [...]func(string) (llvm.Value, bool){c.generic, c.onIntegers, c.onFloats, c.onMemory, c.nvvm, c.amdgcn} {
		if v, ok := family(routine); ok {
			return v
		}
	}
	panic("no routine lowers " + c.x.Builtin.Name)
}

// overloaded calls an intrinsic whose result and name have the type of its first argument.
func (f *function) overloaded(name string, args ...llvm.Value) llvm.Value {
	return f.b.CallNamed("llvm."+name+"."+f.m.Suffix(args[0].Type()), args[0].Type(), args...)
}
