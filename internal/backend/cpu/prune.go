package cpu

import (
	"slices"

	"gocc/internal/core/ir"
)

// prune removes the device code that neither a kernel nor the host can reach, so that what the CPU cannot run is
// refused only where it matters. It lists what is left, and what each kernel reaches.
//
// A kernel with an indirect call reaches every function whose address is taken. A function that a variable names,
// but that no kernel could call, keeps its address and loses its body:
//
//	global @table: ptr host_visible = @f
//	func @f() { asm "exit;"() ... }         =>    func @f() { unreachable }
func prune(p *program) {
	var roots []*ir.Symbol
	for _, k := range p.kernels {
		roots = append(roots, k.symbol)
	}
	for _, g := range p.module.Globals {
		if p.origins[&g.Symbol].isHostVisible {
			roots = append(roots, &g.Symbol)
		}
	}
	references := ir.References{}
	live := references.Reach(roots, nil)
	p.keepOnly(live)
	p.callsIndirectly = p.findAddressTaken(live)

	runs := map[*function]bool{}
	for _, k := range p.kernels {
		k.function = p.functionOf[k.symbol.Func]
		roots := []*ir.Symbol{k.symbol}
		reached := references.Reach(roots, nil)
		if slices.ContainsFunc(reached, func(s *ir.Symbol) bool { return p.callsIndirectly[s] }) {
			for _, f := range p.addressTaken {
				roots = append(roots, &f.Symbol)
			}
			reached = references.Reach(roots, nil)
		}
		for _, s := range reached {
			if f := p.functionOf[s.Func]; f != nil {
				k.reached = append(k.reached, f)
				runs[f] = true
			} else if p.isShared(s) {
				k.shared = append(k.shared, s.Global)
			}
		}
	}
	for _, f := range p.functions {
		if !runs[f] {
			f.Define(nil).Unreachable()
		}
	}
}

// keepOnly lists the live symbols of device code by kind, and removes the others.
func (p *program) keepOnly(live []*ir.Symbol) {
	isLive := map[*ir.Symbol]bool{}
	for _, s := range live {
		isLive[s] = true
		switch {
		case p.isShared(s):
			p.shared = append(p.shared, s.Global)
		case !s.IsDefined():
			continue // emulate finds it a definition, or refuses it
		case s.Global != nil:
			p.variables = append(p.variables, s.Global)
		default:
			f := &function{Func: s.Func, program: p, isUsers: isUsersCode(s.Func)}
			p.functions = append(p.functions, f)
			p.functionOf[s.Func] = f
		}
	}
	p.module.RemoveSymbols(func(s *ir.Symbol) bool { return p.isDeviceSymbol(s) && !isLive[s] })
}

// findAddressTaken lists the functions that an indirect call may reach, and returns those that make one.
func (p *program) findAddressTaken(live []*ir.Symbol) (callsIndirectly map[*ir.Symbol]bool) {
	callsIndirectly = map[*ir.Symbol]bool{}
	isTaken := map[*ir.Symbol]bool{}
	take := func(s *ir.Symbol) {
		if s.Func != nil && !isTaken[s] {
			isTaken[s] = true
			p.addressTaken = append(p.addressTaken, s.Func)
		}
	}
	for _, s := range live {
		if s.Global != nil {
			if s.IsDefined() {
				s.Global.Init.VisitSymbols(take)
			}
			continue
		}
		for v := range s.Func.Values() {
			if isIndirectCall(v) {
				callsIndirectly[s] = true
			}
			visitAddresses(v, take)
		}
	}
	return callsIndirectly
}

func isIndirectCall(v *ir.Value) bool { return v.Op == ir.OpCall && v.Callee() == nil }

// visitAddresses visits the symbols that an instruction names other than by calling them.
func visitAddresses(v *ir.Value, visit func(*ir.Symbol)) {
	args := v.Args
	if v.Callee() != nil {
		args = args[1:]
	}
	for _, arg := range args {
		if arg.IsConst() {
			arg.VisitSymbols(visit)
		}
	}
}
