package reach

import (
	"slices"

	"gocc/internal/core/diag"
	"gocc/internal/core/source"
	"gocc/internal/core/tree"
)

// Usage is what the code of one function or initializer refers to, and what is wrong with it if it is emitted.
// One that is not the graph's gathers what does not count, such as the uses in an array's bound.
type Usage struct {
	Owner    tree.Decl
	Uses     []Use
	Deferred []*diag.Diagnostic
}

// Use is a place where code needs the definition of a function or variable: an odr-use. [basic.def.odr]
type Use struct {
	Decl tree.Decl
	Pos  source.Pos
	Ref  *tree.VarRef // of a variable, by which Forget finds the use
}

// Usage returns that of a function's body or of a variable's initializer.
func (g *Graph) Usage(d tree.Decl) *Usage { return &g.node(d).Usage }

// UseFunc records that code needs f.
func (g *Graph) UseFunc(by *Usage, f *tree.Func, pos source.Pos) {
	by.Uses = append(by.Uses, Use{Decl: f, Pos: pos})
	if g.funcs[f.ID].request.isMade {
		return
	}
	if f.Side == tree.Kernel || g.Program.Facts(f).Templated {
		g.request(f, by.Owner, pos)
		g.wanted = append(g.wanted, f)
	}
}

// UseVar records that code needs a variable.
func (u *Usage) UseVar(ref *tree.VarRef) {
	u.Uses = append(u.Uses, Use{Decl: ref.Var, Pos: ref.At, Ref: ref})
}

// Forget takes back the use of a constant of which only the value has turned out to be needed.
func (u *Usage) Forget(ref *tree.VarRef) {
	// The use is nearly always the last. Giving up keeps a long function from taking quadratic time.
	const farthest = 64
	for i := len(u.Uses) - 1; i >= max(len(u.Uses)-farthest, 0); i-- {
		if u.Uses[i].Ref == ref {
			u.Uses = slices.Delete(u.Uses, i, i+1)
			return
		}
	}
}

// Pin makes the use of a constant last, in its place among the others, even if ref is forgotten.
func (u *Usage) Pin(ref *tree.VarRef) {
	i := slices.IndexFunc(u.Uses, func(use Use) bool { return use.Ref == ref })
	if i < 0 {
		return
	}
	second := *ref
	u.Uses = slices.Insert(u.Uses, i, Use{Decl: ref.Var, Pos: ref.At, Ref: &second})
}

// Drop takes back all uses of d, which have been reported as errors already.
func (u *Usage) Drop(d tree.Decl) {
	u.Uses = slices.DeleteFunc(u.Uses, func(use Use) bool { return use.Decl == d })
}

// Defer keeps an error until the code is known to be emitted.
func (u *Usage) Defer(d *diag.Diagnostic) { u.Deferred = append(u.Deferred, d) }

// Unreported returns the deferred errors of the functions that are not emitted.
func (g *Graph) Unreported() []*diag.Diagnostic {
	var deferred []*diag.Diagnostic
	for _, n := range g.funcs {
		if !n.isEmitted {
			deferred = append(deferred, n.Deferred...)
		}
	}
	return deferred
}
