package cpu

import (
	"errors"
	"fmt"
	"slices"

	"gocc/internal/core/ir"
	"gocc/internal/core/target"
)

// link copies the runtime and the units into one module for x86-64, in which every pointer is generic.
//
// A prefix keeps their names apart, from each other and from the host's. Only the external symbols of relocatable
// units share one, and so are joined:
//
//	global @count: i32 space 1      =>    global @device0.count: i32
//	func @twice(...)                =>    func @device.twice(...)       in a relocatable unit
//	func @hook_poll(...)            =>    func @gocc.hook_poll(...)     in the runtime
//
// What a symbol loses by that is kept as its origin.
func link(p *program) {
	p.module = ir.NewModule(p.Runtime.Target)
	linker := ir.Linker{Into: p.module, Rename: func(s *ir.Symbol) string {
		if !s.IsDefined() {
			return s.Name // of the C library
		}
		return runtimePrefix + s.Name
	}}
	p.linkFromRuntime = linker.Gradually(p.Runtime)
	for s := range p.Runtime.Symbols() {
		p.linkFromRuntime(s)
	}
	p.module.Asm = p.Runtime.Asm

	isLinked := map[int64]bool{}
	for _, unit := range p.Units {
		// An archive may be named twice.
		if !isLinked[unit.Key] {
			p.linkUnit(unit, fmt.Sprintf("device%d.", len(isLinked)))
		}
		isLinked[unit.Key] = true
	}
	for _, f := range p.module.Funcs {
		if f.HasBody() && p.isDeviceSymbol(&f.Symbol) {
			f.Rewrite(dropPointerCast)
		}
	}
}

func (p *program) linkUnit(unit Unit, prefix string) {
	isCommon := func(s *ir.Symbol) bool { return unit.Relocatable && !s.Linkage.IsLocal() }
	linker := ir.Linker{
		Into:     p.module,
		MapSpace: func(target.Space) target.Space { return target.Generic },
		Rename: func(s *ir.Symbol) string {
			if isCommon(s) {
				return "device." + s.Name
			}
			return prefix + s.Name
		},
	}
	symbols := slices.Collect(unit.Module.Symbols())
	linked, err := linker.LinkReached(unit.Module, symbols)
	p.refuseClashes(err)

	for _, s := range symbols {
		if p.isDeviceSymbol(linked[s]) && !s.IsDefined() {
			continue // a definition knows more
		}
		from := originOf(s, unit.Key)
		if isCommon(s) {
			from.unit = everyUnit
		}
		p.origins[linked[s]] = from
	}
	for _, k := range unit.Kernels {
		if s := unit.Module.Lookup(k.Symbol); s != nil && s.Func != nil && s.IsDefined() {
			listed := &kernel{Kernel: k, unit: unit.Key, symbol: linked[s], cluster: s.Func.Launch.Cluster}
			p.kernels = append(p.kernels, listed)
		}
	}
}

func originOf(s *ir.Symbol, unit int64) origin {
	from := origin{name: s.Name, unit: unit}
	if g := s.Global; g != nil {
		from.space = g.Space()
		from.isManaged = g.Managed
		// The host can read a constexpr variable of the device too, though it cannot change it.
		isExportedConstant := from.space == target.Constant && s.Linkage == ir.External
		from.isHostVisible = s.IsDefined() && (g.HostVisible || isExportedConstant)
	}
	return from
}

// refuseClashes takes the errors that a Linker has joined.
func (p *program) refuseClashes(err error) {
	joined, ok := err.(interface{ Unwrap() []error })
	if !ok {
		return
	}
	for _, err := range joined.Unwrap() {
		if clash, ok := errors.AsType[*ir.LinkError](err); ok && clash.Symbol.IsDefined() {
			p.refuse("device code defines '%s' in more than one file", clash.Symbol.Name)
		} else {
			p.refuse("in device code, %v", err)
		}
	}
}

// dropPointerCast removes what has become of a cast between address spaces.
func dropPointerCast(_ *ir.Builder, v *ir.Value) *ir.Value {
	if v.Op == ir.OpBitCast && v.Type == v.Args[0].Type {
		return v.Args[0]
	}
	return v
}
