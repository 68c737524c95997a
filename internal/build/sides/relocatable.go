package sides

import (
	"gocc/codegen"
	"gocc/internal/core/tree"
)

// The device code of relocatable units becomes one module, in which the host finds every entry by its symbol. So an
// entry that is private to its unit gets the unit's ID into its symbol, and one that several units may define is weak:
//
//	static __global__ void fill();             _ZL4fillv__intern__5d41402abc4b2a76
//	template <class T> __global__ void sum();  _Z3sumIiEvv, of which the linker keeps one

// uniqueSymbol returns the symbol of an entry in a unit that has an ID, which is empty unless it is relocatable.
func uniqueSymbol(unit *tree.Unit, e tree.Entry, id string) string {
	symbol := codegen.EntrySymbol(unit, e.Decl, nil)
	if id == "" || e.Linkage != tree.Internal {
		return symbol
	}
	return symbol + "__intern__" + id
}

// Alone gives the entries of a side their symbols, where no other side is compiled with it.
func Alone(unit *tree.Unit, id string) {
	for _, e := range unit.Entries {
		if id != "" && e.Linkage == tree.Internal {
			symbolOf(e.Decl).AsmLabel = uniqueSymbol(unit, e, id)
		}
	}
}

// AllowCopies lets other units define those entries of a GPU's unit that are inline, or instances of templates.
func AllowCopies(unit *tree.Unit) {
	for _, e := range unit.Entries {
		if symbol := symbolOf(e.Decl); e.Linkage == tree.Discardable && symbol.Linkage == tree.External {
			symbol.Linkage = tree.Instantiated
		}
	}
}
