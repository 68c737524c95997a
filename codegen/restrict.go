package codegen

import (
	"slices"
	"strings"

	"gocc/internal/core/tree"
)

// isExclusive reports whether a parameter of the function being emitted is noalias.
//
// To LLVM noalias also rules out other threads, so it would delete the first store here, which nvcc keeps:
//
//	p[tid] = x; __syncthreads(); y = p[tid ^ 1]; __syncthreads(); p[tid] = y;
//
// AMD's barriers come with fences, which keep it.
func (f *function) isExclusive(param *tree.Var) bool {
	if param.Type.Quals&tree.Restrict == 0 {
		return false
	}
	if !f.followsNVCC() || param.Type.Elem.IsConst() {
		return true
	}
	if f.otherUses == nil {
		f.otherUses = usesBesidesReading(f.key.f)
	}
	return f.otherUses[param] == 0 || !f.synchronizes(f.key.f)
}

// usesBesidesReading counts, for each restricted pointer, the uses that do not load from it as x = p[i].y does.
func usesBesidesReading(def *tree.Func) map[*tree.Var]int {
	uses := map[*tree.Var]int{}
	count := func(v *tree.Var, change int) {
		if v != nil && v.Type.Quals&tree.Restrict != 0 {
			uses[v] += change
		}
	}
	tree.WalkFunc(def, nil, func(x tree.Expr, _ bool) {
		switch x := x.(type) {
		case *tree.VarRef:
			count(x.Var, 1)
		case *tree.Load:
			count(pointerTo(x.X), -1)
		}
	})
	return uses
}

// pointerTo returns the variable p of a place such as p[i], p->m or *(p + i), and otherwise nil.
func pointerTo(place tree.Expr) *tree.Var {
	switch x := place.(type) {
	case *tree.Member:
		return pointerTo(x.X)
	case *tree.Index:
		return pointerIn(x.Pointer)
	case *tree.Deref:
		return pointerIn(x.X)
	}
	return nil
}

func pointerIn(pointer tree.Expr) *tree.Var {
	switch x := pointer.(type) {
	case *tree.Binary:
		return pointerIn(x.X)
	case *tree.Cast:
		if x.Kind == tree.Decay {
			return pointerTo(x.X)
		}
		return pointerIn(x.X)
	case *tree.Load:
		if name, ok := x.X.(*tree.VarRef); ok {
			return name.Var
		}
	}
	return nil
}

// synchronizes reports whether def, or a function that it calls, may publish its stores to other threads.
func (g *generator) synchronizes(def *tree.Func) bool {
	seen := map[*tree.Func]bool{}
	if g.reachesBarrier(def, seen) {
		return true
	}
	// A function in a cycle of calls is cleared only once the whole search has found nothing.
	for cleared := range seen {
		g.synchronizing[cleared] = false
	}
	return false
}

// reachesBarrier is the search of synchronizes, which leaves out the functions already seen.
func (g *generator) reachesBarrier(def *tree.Func, seen map[*tree.Func]bool) bool {
	if def == nil {
		return false
	}
	if answer, isKnown := g.synchronizing[def]; isKnown {
		return answer
	}
	if seen[def] {
		return false
	}
	seen[def] = true
	if def.Body == nil {
		return !isBuiltIn(def) && !def.Trivial
	}
	found := false
	visitAsm := func(s *tree.Asm) {
		found = found || slices.Contains(s.Clobbers, "memory") || namesBarrier(s.Template)
	}
	tree.WalkFunc(def, visitAsm, func(x tree.Expr, _ bool) {
		switch x := x.(type) {
		case *tree.Call:
			found = found || x.Func == nil || x.Virtual || g.reachesBarrier(x.Func, seen)
		case *tree.Construct:
			found = found || g.reachesBarrier(x.Ctor, seen)
		case *tree.BuiltinCall:
			found = found || namesBarrier(x.Builtin.Name)
		}
		found = found || g.reachesBarrier(x.Type().Destructor(), seen)
	})
	if found {
		g.synchronizing[def] = true
	}
	return found
}

// namesBarrier reports whether a builtin's name, or some PTX, holds that of a barrier or a fence.
func namesBarrier(text string) bool {
	return strings.Contains(text, "bar") || strings.Contains(text, "fence") || text == "__syncthreads"
}
