package ptx

import "gocc/internal/core/ir"

// WidenCommon prepares modules for being linked. Their .common variables of one name may differ in size, and a linker
// takes the first, so each gets the largest size and alignment.
func WidenCommon(modules []*ir.Module) {
	isCommon := func(g *ir.Global) bool { return g.Linkage == ir.Weak && g.Init.Op == ir.OpZero }
	largest := map[string]Param{}
	for _, m := range modules {
		for _, g := range m.Globals {
			if known := largest[g.Name]; isCommon(g) {
				largest[g.Name] = Param{Size: max(known.Size, m.SizeOf(g.Content)), Align: max(known.Align, g.Align)}
			}
		}
	}
	for _, m := range modules {
		for _, g := range m.Globals {
			if isCommon(g) {
				g.Content = m.Array(ir.I8, largest[g.Name].Size)
				g.Init = ir.Zero(g.Content)
				g.Align = largest[g.Name].Align
			}
		}
	}
}
