package codegen

import (
	"gocc/internal/core/target"
	"gocc/internal/core/tree"
)

// A __grid_constant__ parameter is never copied: its address is that of the launch's own arguments, which is
// the same for all threads, and where the unit for tensor copies looks for a descriptor.

// gridConstants returns a byte for each parameter of f that is 1 if it is used in place, or "" if none is.
func (g *generator) gridConstants(f *tree.Func) string {
	var inPlace []byte
	for i, v := range f.Params {
		if v.Marks&tree.GridConstant == 0 || !g.canUseInPlace(f, v) {
			continue
		}
		if inPlace == nil {
			inPlace = make([]byte, len(f.Params))
		}
		inPlace[i] = 1
	}
	return string(inPlace)
}

// canUseInPlace leaves a scalar in its register unless its address is needed.
func (g *generator) canUseInPlace(f *tree.Func, v *tree.Var) bool {
	if v.Type.Kind == tree.Record {
		return true
	}
	if g.Target.Arch != target.NVPTX {
		return false
	}
	isVariable := func(x tree.Expr) bool {
		ref, ok := x.(*tree.VarRef)
		return ok && ref.Var == v
	}
	addresses := 0
	tree.Walk(f.Body, true, func(x tree.Expr, _ bool) {
		if load, ok := x.(*tree.Load); ok && isVariable(load.X) {
			addresses--
		} else if isVariable(x) {
			addresses++
		}
	})
	return addresses > 0
}

func (k signatureKey) isInPlace(param int) bool { return k.inPlace != "" && k.inPlace[param] != 0 }
