package codegen

import (
	"slices"
	"strings"

	"gocc/internal/core/tree"
)

// What PTX cannot express about a symbol makes LLVM abort without saying which one. nvcc refuses the same.

// checkPTXName refuses a symbol that must keep its name, and cannot.
func (g *generator) checkPTXName(d tree.Decl, symbol string) {
	isForeign := func(r rune) bool {
		isLetter := r|0x20 >= 'a' && r|0x20 <= 'z'
		return !isLetter && (r < '0' || r > '9') && r != '_' && r != '$'
	}
	reserved := []string{"_", "$", "WARP_SZ", "function_name", "inlined_at"}
	if !g.WritesPTX || strings.HasPrefix(symbol, "llvm.") {
		return
	}
	if slices.ContainsFunc([]rune(symbol), isForeign) || slices.Contains(reserved, symbol) {
		g.Diags.Errorf(d.Info().Pos, "PTX cannot spell the symbol '%s'", symbol)
	}
}

// checkPTXInitializer refuses a variable whose initializer leads back to it, since PTX declares nothing ahead.
func (g *generator) checkPTXInitializer(v *tree.Var) {
	if g.WritesPTX && v.Value != nil && v.Value.Relocs != nil && leadsTo(v.Value, v, map[*tree.Object]bool{}) {
		g.Diags.Errorf(v.Pos, "the initializer of '%s' leads back to its own address, which PTX cannot express",
			g.nameOf(v))
	}
}

func leadsTo(from *tree.Object, v *tree.Var, seen map[*tree.Object]bool) bool {
	if from == nil || seen[from] {
		return false
	}
	seen[from] = true
	return slices.ContainsFunc(from.Relocs, func(r tree.Reloc) bool {
		pointee := r.Value.Object
		if named, isVar := pointee.Decl.(*tree.Var); isVar && !pointee.IsTemporary {
			return named == v || leadsTo(named.Value, v, seen)
		}
		return leadsTo(pointee, v, seen)
	})
}
