package reach

import (
	"strconv"
	"strings"

	"gocc/internal/core/tree"
)

// An alias, a weakref or an ifunc names its target by a symbol, and only codegen can mangle names:
//
//	static int twice(int x) { return 2 * x; }
//	int doubled(int) __attribute__((alias("_ZL5twicei")));
//
// So every definition that could have the symbol is checked and offered, and codegen chooses among them.

// emitAliasTargets does that for d, if it is one of those.
func (g *Graph) emitAliasTargets(d tree.Decl) {
	redirect := tree.SymbolOf(d).Redirect
	if redirect == nil {
		return
	}
	nodes := g.funcs
	if _, isVar := d.(*tree.Var); isVar {
		nodes = g.vars[1:]
	}
	for _, n := range nodes {
		other := n.Owner
		if other != d && g.canBeAliased(other) && g.couldHaveSymbol(tree.SymbolOf(other), redirect.Symbol) {
			redirect.Candidates = append(redirect.Candidates, other)
			g.emit(other, call{})
		}
	}
}

// canBeAliased reports whether this side of the unit can define a function or variable.
func (g *Graph) canBeAliased(d tree.Decl) bool {
	if v, isVar := d.(*tree.Var); isVar {
		return (v.Defined || v.Redirect != nil) && g.hasStorage(v) && !v.IsLocal()
	}
	f := d.(*tree.Func)
	facts := g.Program.Facts(f)
	isUsedInstance := facts.Templated && g.Request(f).isMade
	return (facts.Defined || isUsedInstance) && !f.Deleted && g.HasSide(f.Side)
}

// couldHaveSymbol reports whether the name of s is the symbol, or appears in it as a mangled name would have it.
func (g *Graph) couldHaveSymbol(s *tree.Symbol, symbol string) bool {
	name := g.Names.Text(s.Name)
	switch {
	case s.AsmLabel != "":
		return s.AsmLabel == symbol
	case !strings.HasPrefix(symbol, "_Z"):
		return name == symbol && s.Owner() == nil
	case strings.HasPrefix(name, "operator"):
		return !s.Inline && s.Template == nil
	}
	return strings.Contains(symbol, strconv.Itoa(len(name))+name)
}
