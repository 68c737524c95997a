package ir

import "slices"

// RemoveSymbols takes out of the module the symbols that remove picks. Nothing that stays may refer to one.
func (m *Module) RemoveSymbols(remove func(*Symbol) bool) {
	forget := func(s *Symbol) bool {
		if !remove(s) {
			return false
		}
		delete(m.symbols, s.Name)
		return true
	}
	m.Globals = slices.DeleteFunc(m.Globals, func(g *Global) bool { return forget(&g.Symbol) })
	m.Funcs = slices.DeleteFunc(m.Funcs, func(f *Func) bool { return forget(&f.Symbol) })
}

// MapSymbols returns a constant with other symbols in the place of its own. One that does not change is returned.
func (v *Value) MapSymbols(replace func(*Symbol) *Symbol) *Value {
	if v.Op == OpAddr {
		return replace(v.Symbol()).Addr()
	}
	args := mapSlice(v.Args, func(arg *Value) *Value { return arg.MapSymbols(replace) })
	if slices.Equal(args, v.Args) {
		return v
	}
	changed := *v
	changed.Args = args
	return &changed
}

// References remembers what each symbol refers to. It is out of date once a definition changes.
type References map[*Symbol][]*Symbol

// Of is Symbol.References.
func (r References) Of(s *Symbol) []*Symbol {
	found, isKnown := r[s]
	if !isKnown {
		found = s.References()
		r[s] = found
	}
	return found
}

// Reach returns the roots and all that they lead to, nearer ones first.
// It does not look into a symbol for which stop, which may be nil, holds.
func (r References) Reach(roots []*Symbol, stop func(*Symbol) bool) []*Symbol {
	var found []*Symbol
	seen := map[*Symbol]bool{}
	visit := func(symbols []*Symbol) {
		for _, s := range symbols {
			if !seen[s] {
				seen[s] = true
				found = append(found, s)
			}
		}
	}
	visit(roots)
	for i := 0; i < len(found); i++ {
		if stop == nil || !stop(found[i]) {
			visit(r.Of(found[i]))
		}
	}
	return found
}
