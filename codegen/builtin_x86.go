package codegen

import (
	"gocc/internal/core/ir"
	"gocc/internal/core/target"
)

// x86 lowers the builtins about the host's processor.
func (c *builtinCall) x86(routine string) (*ir.Value, bool) {
	switch routine {
	case "time-and-processor":
		both := c.b.Intrinsic("x86.rdtscp", c.m.Struct(ir.I64, ir.I32))
		c.storeThrough(0, c.b.Extract(both, 1))
		return c.b.Extract(both, 0), true
	case "test-processor":
		return c.testProcessor(), true
	}
	return nil, false
}

// testProcessor is __builtin_cpu_is or __builtin_cpu_supports. Its arguments are the fields of a target.ModelTest.
func (c *builtinCall) testProcessor() *ir.Value {
	name, index := "__cpu_model", c.immediate(0)
	if index >= target.ModelWords {
		name = "__cpu_features2"
		index -= target.ModelWords
	}
	variable := c.m.Lookup(name)
	if variable == nil {
		variable = &c.externalSymbol(name).Symbol
	}
	word := c.b.Load(ir.I32, c.b.Index(ir.I32, variable.Addr(), i32(index)), 4)
	return c.b.ICmp(ir.EQ, c.b.Apply(ir.OpAnd, word, c.args[1]), c.args[2])
}
