package codegen

import (
	"cmp"
	"strings"

	"gocc/builtins"
	"gocc/internal/core/ir"
	"gocc/internal/core/tree"
)

// builtinCall is a call of a builtin whose arguments have been evaluated.
type builtinCall struct {
	*function
	x      *tree.BuiltinCall
	args   []*ir.Value
	result *ir.Type
	// aligns is the alignment of what each argument points to.
	aligns []int64
	// detail is what follows the routine's name in the row.
	detail string
}

// builtin lowers a call as its row in the package builtins says.
func (f *function) builtin(x *tree.BuiltinCall) *ir.Value {
	// These two do not evaluate their arguments as the rest do.
	switch x.Builtin.Operand {
	case "printf":
		return f.formattedOutput(x.Args)
	case "constant_p":
		return f.isConstant(x.Args[0])
	}
	c := &builtinCall{function: f, x: x, result: f.Value(x.T)}
	c.evaluateArguments()
	v := c.lower()
	if c.result == ir.Void {
		return nil
	}
	return v
}

func (c *builtinCall) lower() *ir.Value {
	if c.PackVariadics && c.onPackedArguments() {
		return nil
	}
	if name := c.x.LackedFunction(c.Target); name != "" {
		return c.withoutBackEnd(name)
	}
	row := c.x.Builtin
	// A bar at the end only says that LLVM 14 lacks the builtin, which sema has checked.
	operand := strings.TrimSuffix(row.Operand, "|")
	switch row.Lowering {
	case builtins.Operation:
		return c.operation(operand, c.args...)
	case builtins.Intrinsic:
		return c.intrinsic(row.Operand)
	case builtins.Library:
		if v := c.withoutLibrary(row.Operand); v != nil {
			return v
		}
		return c.library(row.Operand)
	}
	routine, detail, _ := strings.Cut(operand, " ")
	c.detail = detail
	families := [...]func(string) (*ir.Value, bool){
		c.generic, c.onIntegers, c.onFloats, c.onMemory, c.nvvm, c.amdgcn, c.onCoroutines, c.x86,
	}
	for _, family := range families {
		if v, ok := family(routine); ok {
			return v
		}
	}
	panic("no routine lowers " + row.Name)
}

// evaluateArguments adds no cast between address spaces: sema has converted each argument to the prototype.
func (c *builtinCall) evaluateArguments() {
	row := c.x.Builtin
	computes := row.Needs == "" && !strings.HasPrefix(row.Operand, "nontemporal")
	takesAnyPointer := row.Prototype[0] == '?' || strings.Contains(row.Prototype, "any ")
	c.args = make([]*ir.Value, len(c.x.Args))
	c.aligns = make([]int64, len(c.x.Args))
	for i, arg := range c.x.Args {
		t := arg.Type()
		switch object := addressedBy(arg); {
		case t.Kind != tree.Pointer:
			c.args[i] = c.scalar(arg)
			if computes {
				c.canCompute(t, c.x.At)
			}
		case takesAnyPointer && object != nil:
			// The object knows its alignment better than the type does.
			at := c.addressOf(object)
			c.args[i] = c.adapt(at.ptr, c.Value(t))
			c.aligns[i] = at.align
		default:
			c.args[i] = c.scalar(arg)
			c.aligns[i] = alignOf(t.Elem)
		}
	}
}

// pointer returns the memory that an argument points to.
func (c *builtinCall) pointer(i int) address { return address{ptr: c.args[i], align: c.aligns[i]} }

// storeThrough writes a further result to where an argument points.
func (c *builtinCall) storeThrough(i int, v *ir.Value) {
	c.storeScalar(v, c.pointer(i), c.typeOf(i).Elem)
}

func (c *builtinCall) typeOf(i int) *tree.Type { return c.x.Args[i].Type() }

// immediate returns an argument that sema has folded.
func (c *builtinCall) immediate(i int) int64 { return c.x.Args[i].(*tree.Constant).Value.Int() }

// operation emits the one that the IR's text form spells as name, with the builtin's result type.
func (c *builtinCall) operation(name string, args ...*ir.Value) *ir.Value {
	op, variant, ok := ir.OpNamed(name)
	if !ok {
		panic("the IR has no operation " + name)
	}
	return c.b.Variant(op, variant, c.result, args...)
}

// overloaded emits the operation that has a name, or else LLVM's intrinsic, on the type of its first argument.
func (f *function) overloaded(name string, args ...*ir.Value) *ir.Value {
	if op, _, ok := ir.OpNamed(name); ok {
		return f.b.Apply(op, args...)
	}
	return f.b.Intrinsic(name+".{0}", args[0].Type, args...)
}

// library calls a C function, which the program or a library linked to it must define.
func (c *builtinCall) library(name string) *ir.Value {
	if prototype := c.x.Builtin.Prototype; strings.HasSuffix(prototype, "...)") {
		return c.callVariadic(name, c.result, strings.Count(prototype, ","), c.args)
	}
	return c.callLibrary(name, c.result, c.args...)
}

// intrinsic calls the one that a row's operand names, with the arguments as they are.
func (c *builtinCall) intrinsic(operand string) *ir.Value {
	return c.intrinsicOfType(operand, c.result)
}

// intrinsicOfType is intrinsic for one whose result is not the builtin's.
func (c *builtinCall) intrinsicOfType(operand string, result *ir.Type) *ir.Value {
	name, older, differs := strings.Cut(operand, "|")
	if differs && c.x.Builtin.IsNewerThan(int(c.Target.LLVM)) {
		// Only the host's back end of an old release has va_start, which then had no suffix.
		name = cmp.Or(older, strings.TrimSuffix(name, ".{0}"))
	}
	if function, isLibrary := strings.CutPrefix(name, "@"); isLibrary {
		return c.library(function)
	}
	v := c.b.Intrinsic(name, result, c.args...)
	if c.isLLVM14() {
		v.Aux = &ir.Intrinsic{Name: name, Pointees: c.pointees()}
	}
	return v
}

// pointees returns the numbers that the arguments point to. LLVM 14's intrinsics take any other pointer as an i8*.
func (c *builtinCall) pointees() []*ir.Type {
	pointees := make([]*ir.Type, len(c.args))
	for i := range min(len(c.args), len(c.x.Args)) {
		t := c.typeOf(i)
		if c.args[i].Type.IsPointer() && t.Kind == tree.Pointer && t.Elem.Lane().IsArithmetic() {
			pointees[i] = c.Memory(t.Elem)
		}
	}
	return pointees
}
