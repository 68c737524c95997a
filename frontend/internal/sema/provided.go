package sema

// The built-in headers define the functions of the vendors' math libraries, so that no build needs those installed.
// This file finds the definition for a program that only declares one, or that uses a builtin which becomes a call:
//
//	extern "C" __device__ float __nv_sinf(float);
//	__global__ void k(float *p) { *p = __nv_sinf(*p) + __builtin_tanf(*p); }

import (
	"cmp"
	"strings"

	"gocc/frontend/internal/reach"
	"gocc/internal/core/source"
	"gocc/internal/core/tree"
)

// vendorSymbol returns the symbol of f if it is of libdevice or OCML, or else "".
func (c *Checker) vendorSymbol(f *tree.Func) string {
	if !f.ExternC && f.AsmLabel == "" {
		return ""
	}
	symbol := cmp.Or(f.AsmLabel, c.text(f.Name))
	if !strings.HasPrefix(symbol, "__nv_") && !strings.HasPrefix(symbol, "__ocml_") {
		return ""
	}
	return symbol
}

// provideDeclared is for a function that emitted code uses, and that the unit has turned out not to define.
func (c *Checker) provideDeclared(f *tree.Func, pos source.Pos) {
	if symbol := c.vendorSymbol(f); symbol != "" && !c.Target.IsHost() {
		c.provide(symbol, c.graph.Usage(f), pos)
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
		c.provide(tree.VendorSymbol(c.Target, name, isDouble), c.usage, call.At)
	}
}

// provide makes some code use the built-in definition of a symbol, if there is one.
func (c *Checker) provide(symbol string, by *reach.Usage, pos source.Pos) {
	name := c.Names.Intern(symbol)
	c.loadLibrary(name)
	for e := c.global.names.Get(name); e != nil; e = e.next {
		if f, isFunc := e.decl.(*tree.Func); isFunc && f.IsBuiltIn() && c.function(f).hasDefinition() {
			if c.unit.Provided == nil {
				c.unit.Provided = map[string]*tree.Func{}
			}
			c.unit.Provided[symbol] = f
			c.graph.UseFunc(by, f, pos)
		}
	}
}
