package codegen

import (
	"slices"
	"strconv"
	"strings"

	"gocc/codegen/internal/llvm"
)

// fragment is a thread's share of a matrix: some registers of one type, which the builtins keep in an array.
type fragment struct {
	count    int
	register llvm.Type
}

// parseFragment reads a text such as 8*float.
func (g *generator) parseFragment(text string) fragment {
	digits, name, _ := strings.Cut(text, "*")
	count, _ := strconv.Atoi(digits)
	switch name {
	case "int":
		return fragment{count, llvm.I32}
	case "float":
		return fragment{count, llvm.Float}
	case "double":
		return fragment{count, llvm.Double}
	}
	return fragment{count, g.m.Vector(llvm.Half, 2)}
}

// tensorCore loads, stores or multiplies fragments.
func (c *builtinCall) tensorCore(routine string) {
	words := strings.Fields(c.detail)
	named := func(layout string) string {
		return "llvm.nvvm.wmma." + strings.Replace(words[0], "{layout}", layout, 1)
	}
	layouts, last := [...]string{"row", "col"}, c.parseFragment(words[len(words)-1])
	switch routine {
	case "matrix-load":
		c.callForFragment(named(layouts[c.immediate(3)])+"."+c.m.Suffix(c.args[1].Type()), last, c.args[1:3])
	case "matrix-store":
		args := slices.Concat(c.args[:1], c.readFragment(1, last), c.args[2:3])
		c.b.CallNamed(named(layouts[c.immediate(3)])+"."+c.m.Suffix(c.args[0].Type()), llvm.Void, args...)
	default:
		name := named(layouts[c.immediate(4)>>1] + "." + layouts[c.immediate(4)&1])
		if len(c.args) > 5 && c.immediate(5) != 0 {
			name += ".satfinite"
		}
		var args []llvm.Value
		for i := 1; i <= 3; i++ {
			args = append(args, c.readFragment(i, c.parseFragment(words[i]))...)
		}
		c.callForFragment(name, last, args)
	}
}

func (c *builtinCall) fragmentElement(arg, index int) llvm.Value {
	return c.b.Element(c.Memory(c.typeOf(arg).Elem), c.args[arg], i32(int64(index)), "")
}

func (c *builtinCall) readFragment(arg int, f fragment) []llvm.Value {
	registers := make([]llvm.Value, f.count)
	for i := range registers {
		registers[i] = c.b.Load(f.register, c.fragmentElement(arg, i), c.aligns[arg], false)
	}
	return registers
}

// callForFragment stores what an intrinsic returns in the array that the first argument points to.
func (c *builtinCall) callForFragment(name string, f fragment, args []llvm.Value) {
	t := f.register
	if f.count > 1 {
		t = c.m.Struct(false, slices.Repeat([]llvm.Type{t}, f.count)...)
	}
	result := c.b.CallNamed(name, t, args...)
	for i := range f.count {
		var register llvm.Value = result
		if f.count > 1 {
			register = c.b.ExtractValue(result, i)
		}
		c.b.Store(c.b.Cast("bitcast", register, c.Memory(c.typeOf(0).Elem), ""), c.fragmentElement(0, i), c.aligns[0], false)
	}
}
