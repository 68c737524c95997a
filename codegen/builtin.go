package codegen

import (
	"strconv"
	"strings"

	"gocc/builtins"
	"gocc/codegen/internal/llvm"
	"gocc/internal/tree"
)

// builtinCall is a call of a builtin whose arguments have been evaluated.
type builtinCall struct {
	*function
	x      *tree.BuiltinCall
	args   []llvm.Value
	result llvm.Type
	// detail is what follows the routine's name in the row.
	detail string
}

func (f *function) builtin(x *tree.BuiltinCall) llvm.Value {
	c := &builtinCall{function: f, x: x, result: f.Value(x.T)}
	row := x.Builtin
	for _, arg := range x.Args {
		c.args = append(c.args, f.scalar(arg))
	}
	var v llvm.Value
	switch row.Lowering {
	case builtins.Intrinsic:
		v = c.intrinsic(row.Operand)
	case builtins.Library:
		v = f.b.CallNamed(row.Operand, c.result, c.args...)
	default:
		var routine string
		routine, c.detail, _ = strings.Cut(row.Operand, " ")
		v = c.custom(routine)
	}
	if c.result == llvm.Void {
		return nil
	}
	return v
}

// intrinsic calls the one that a row's operand names, with the arguments as they are.
func (c *builtinCall) intrinsic(operand string) llvm.Value {
	name, old, differs := strings.Cut(operand, "|")
	if differs && c.isLLVM14() {
		name = old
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
	for _, family := range [...]func(string) (llvm.Value, bool){c.generic, c.nvvm, c.amdgcn} {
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
