package codegen

import (
	"slices"
	"strconv"
	"strings"

	"gocc/internal/core/ir"
)

// fragment is a thread's share of a matrix: some registers of one type, which the builtins keep in an array.
type fragment struct {
	count    int64
	register *ir.Type
}

// parseFragment reads a text such as 8*float.
func (g *generator) parseFragment(text string) fragment {
	digits, name, _ := strings.Cut(text, "*")
	count, _ := strconv.ParseInt(digits, 10, 64)
	switch name {
	case "int":
		return fragment{count, ir.I32}
	case "float":
		return fragment{count, ir.F32}
	case "double":
		return fragment{count, ir.F64}
	}
	return fragment{count, g.m.Vector(ir.F16, 2)}
}

// tensorCore loads, stores or multiplies fragments. The row's detail has the intrinsic, and then each fragment's shape:
//
//	load(fragment, memory, stride, isColumnMajor)
//	store(memory, fragment, stride, isColumnMajor)
//	multiply(d, a, b, c, layoutsOfAAndB, saturates)
func (c *builtinCall) tensorCore(routine string) {
	words := strings.Fields(c.detail)
	named := func(layout string) string { return "nvvm.wmma." + strings.Replace(words[0], "{layout}", layout, 1) }
	layouts, last := [...]string{"row", "col"}, c.parseFragment(words[len(words)-1])
	switch routine {
	case "matrix-load":
		load := c.matrixAccess(named(layouts[c.immediate(3)]), c.fragmentType(last), 1, c.args[1:3])
		c.writeFragment(load, last)
	case "matrix-store":
		args := slices.Concat(c.args[:1], c.readFragment(1, last), c.args[2:3])
		c.matrixAccess(named(layouts[c.immediate(3)]), ir.Void, 0, args)
	default:
		name := named(layouts[c.immediate(4)>>1] + "." + layouts[c.immediate(4)&1])
		if len(c.args) > 5 && c.immediate(5) != 0 {
			name += ".satfinite"
		}
		var args []*ir.Value
		for i := 1; i <= 3; i++ {
			args = append(args, c.readFragment(i, c.parseFragment(words[i]))...)
		}
		c.writeFragment(c.b.Intrinsic(name, c.fragmentType(last), args...), last)
	}
}

// matrixAccess calls an intrinsic whose first argument is the builtin's pointer to memory.
func (c *builtinCall) matrixAccess(name string, result *ir.Type, memory int, args []*ir.Value) *ir.Value {
	v := c.b.Intrinsic(name+".{0}", result, args...)
	if c.isLLVM14() {
		pointees := make([]*ir.Type, len(args))
		pointees[0] = c.pointees()[memory]
		v.Aux.(*ir.Intrinsic).Pointees = pointees
	}
	return v
}

func (g *generator) fragmentType(f fragment) *ir.Type {
	if f.count == 1 {
		return f.register
	}
	return g.m.Struct(slices.Repeat([]*ir.Type{f.register}, int(f.count))...)
}

func (c *builtinCall) fragmentElement(arg int, index int64) *ir.Value {
	return c.b.Index(c.Memory(c.typeOf(arg).Elem), c.args[arg], i32(index))
}

func (c *builtinCall) readFragment(arg int, f fragment) []*ir.Value {
	registers := make([]*ir.Value, f.count)
	for i := range f.count {
		registers[i] = c.b.Load(f.register, c.fragmentElement(arg, i), c.aligns[arg])
	}
	return registers
}

// writeFragment stores what an intrinsic has returned in the array that the first argument points to.
func (c *builtinCall) writeFragment(result *ir.Value, f fragment) {
	for i := range f.count {
		register := result
		if f.count > 1 {
			register = c.b.Extract(result, i)
		}
		element := c.bitCast(register, c.Memory(c.typeOf(0).Elem))
		c.b.Store(element, c.fragmentElement(0, i), c.aligns[0])
	}
}
