package sema

import (
	"slices"

	"gocc/frontend/internal/syntax"
	"gocc/internal/core/target"
	"gocc/internal/core/tree"
)

// parameterAttributes applies those of p to the variables that it stands for in the definition of f.
func (c *Checker) parameterAttributes(f *tree.Func, p *syntax.Param, vars ...*tree.Var) {
	for _, v := range vars {
		if f.Side == tree.Kernel && c.mayHoldTensorMap(v) {
			c.markGridConstant(f, v)
		}
	}
	if !hasAttrs(&p.Specs, &p.Declarator) {
		return
	}
	attrs := attrsOf(&p.Specs, &p.Declarator)
	for _, v := range vars {
		v.Alignment = c.alignment(attrs)
		if hasAttr(attrs, "grid_constant") {
			c.markGridConstant(f, v)
		}
	}
}

// mayHoldTensorMap reports whether a kernel's parameter is constant, and aligned as a tensor map is. Such a one is
// used in place unasked: the GPU cannot read a map from a thread's copy, and CUTLASS writes __grid_constant__
// only when it takes the compiler for nvcc.
func (c *Checker) mayHoldTensorMap(v *tree.Var) bool {
	const mapAlignment = 64
	t := v.Type
	gpu := c.Target
	if t.Kind != tree.Record || !t.IsConst() || gpu.Arch != target.NVPTX {
		return false
	}
	if !gpu.Supports(gpu.Features, "sm_90") || !c.tryComplete(t, v.Pos) {
		return false
	}
	return t.Align() >= mapAlignment && !c.hasMutable(t)
}

// markGridConstant applies __grid_constant__, by which a kernel uses its parameter in place and makes no copy.
func (c *Checker) markGridConstant(f *tree.Func, v *tree.Var) {
	gpu := c.gpu()
	switch {
	case f.Side != tree.Kernel:
		c.errorf(v.Pos, "only a parameter of a __global__ function can be __grid_constant__")
	case v.Type.IsReference() || !v.Type.IsConst():
		c.errorf(v.Pos, "a __grid_constant__ parameter must be const, and no reference")
	case c.Target.IsHost():
		// The host only passes it on.
	case gpu.Arch == target.NVPTX && (!gpu.Supports(gpu.Features, "sm_70") || gpu.Lacks(target.GridConstants)):
		c.errorf(v.Pos, "__grid_constant__ needs sm_70 or later, and LLVM 19 or later")
	default:
		v.Marks |= tree.GridConstant
	}
}

// checkGridConstantsAgree demands that all declarations of a kernel mark the same parameters, as nvcc does.
// The definition's marks then speak for all of them.
func (c *Checker) checkGridConstantsAgree(f *tree.Func, d *declarator) {
	if f.Side != tree.Kernel || d.Func() == nil {
		return
	}
	var marked []int
	for i, p := range d.Func().Params {
		if hasAttr(attrsOf(&p.Specs, &p.Declarator), "grid_constant") {
			marked = append(marked, i)
		}
	}
	info := c.function(f)
	if info.gridConstants == nil {
		info.gridConstants = &marked
	} else if !slices.Equal(*info.gridConstants, marked) {
		c.errorf(d.Pos(), "every declaration of %s must have __grid_constant__ on the same parameters", f).
			declaredHere(f)
	}
}
