package cpu

import (
	"slices"

	"gocc/internal/core/ir"
	"gocc/internal/core/target"
)

// replaceKernelAddresses gives device code that launches a kernel a handle in the place of its address. The runtime
// finds the kernel by that. So the code of a kernel is no part of the one that launches it, nor its shared memory.
//
//	call @launch(@child)      =>      global @child.handle: i8
//	                                  call @launch(@child.handle)
func replaceKernelAddresses(p *program) {
	// Only relocatable code can launch.
	if !slices.ContainsFunc(p.Units, func(u Unit) bool { return u.Relocatable }) {
		return
	}
	isKernel := map[*ir.Symbol]bool{}
	for _, k := range p.kernels {
		isKernel[k.symbol] = true
	}
	p.replaceSymbols(func(s *ir.Symbol) *ir.Symbol {
		if !isKernel[s] {
			return s
		}
		if handle := p.handleOf(s); handle != nil {
			return handle
		}
		handle := p.constant(s.Name+handleSuffix, ir.Zero(ir.I8)).Symbol()
		p.origins[handle] = origin{name: p.origins[s].name, unit: everyUnit, space: target.Global}
		return handle
	})
}

const handleSuffix = ".handle"

// handleOf returns nil for a kernel that no device code names.
func (p *program) handleOf(kernel *ir.Symbol) *ir.Symbol {
	return p.module.Lookup(kernel.Name + handleSuffix)
}
