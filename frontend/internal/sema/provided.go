package sema

// The built-in headers define the functions of the vendors' math libraries, so that no build needs those installed.
// This file finds the definition for a program that only declares one, or that uses a builtin which becomes a call:
//
//	extern "C" __device__ float __nv_sinf(float);
//	__global__ void k(float *p) { *p = __nv_sinf(*p) + __builtin_tanf(*p); }

import (
	"cmp"
	"strings"

	"gocc/internal/core/source"
	"gocc/internal/core/tree"
)

// provideDeclared is for a use of f in code that may run.
func (c *Checker) provideDeclared(f *tree.Func, pos source.Pos) {
	if !f.ExternC && f.AsmLabel == "" || c.Target.IsHost() {
		return
	}
	symbol := cmp.Or(f.AsmLabel, c.text(f.Name))
	if strings.HasPrefix(symbol, "__nv_") || strings.HasPrefix(symbol, "__ocml_") {
		c.provide(symbol, pos)
	}
}

// provideLacked is for a call of a builtin.
func (c *Checker) provideLacked(call *tree.BuiltinCall) {
	name := call.LackedFunction(c.Target)
	if name == "" || !c.mayRun() {
		return
	}
	names := []string{name}
	if unit, isBoth := strings.CutPrefix(name, "sincos"); isBoth {
		names = []string{"sin" + unit, "cos" + unit}
	}
	isDouble := call.Args[0].Type().Lane().Size() >= 8
	for _, name := range names {
		c.provide(tree.VendorSymbol(c.Target, name, isDouble), call.At)
	}
}

// provide makes the code being checked use the built-in definition of a symbol, if there is one.
func (c *Checker) provide(symbol string, pos source.Pos) {
	if c.fn != nil && !c.graph.HasSide(c.fn.Side) {
		return
	}
	name := c.Names.Intern(symbol)
	c.loadLibrary(name)
	for e := c.global.names.Get(name); e != nil; e = e.next {
		if f, isFunc := e.decl.(*tree.Func); isFunc && f.IsBuiltIn() && c.function(f).hasDefinition() {
			if c.unit.Provided == nil {
				c.unit.Provided = map[string]*tree.Func{}
			}
			c.unit.Provided[symbol] = f
			c.graph.UseFunc(c.usage, f, pos)
		}
	}
}
