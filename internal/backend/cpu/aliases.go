package cpu

import (
	"slices"

	"gocc/internal/core/ir"
)

// resolveAliases makes code and data name the definitions that aliases stand for, so that later passes know every
// direct callee. It cannot run on a single unit, since linking may replace a weak alias.
//
//	func @other() alias @run
//	call @other()                 =>    call @run()
func resolveAliases(p *program) {
	isAlias := func(s *ir.Symbol) bool { return s.AliasOf != nil && p.isDeviceSymbol(s) }
	if !slices.ContainsFunc(slices.Collect(p.module.Symbols()), isAlias) {
		return
	}
	p.replaceSymbols(aliasee)
	for _, k := range p.kernels {
		k.symbol = aliasee(k.symbol)
	}
	p.module.RemoveSymbols(isAlias)
}

// replaceSymbols changes what code and data refer to.
func (p *program) replaceSymbols(replacement func(*ir.Symbol) *ir.Symbol) {
	for _, g := range p.module.Globals {
		if g.Init != nil {
			g.Init = g.Init.MapSymbols(replacement)
		}
	}
	for _, f := range p.module.Funcs {
		for v := range f.Values() {
			for i, arg := range v.Args {
				if arg.IsConst() {
					v.Args[i] = arg.MapSymbols(replacement)
				}
			}
		}
	}
}

func aliasee(s *ir.Symbol) *ir.Symbol {
	for s.AliasOf != nil {
		s = s.AliasOf
	}
	return s
}
