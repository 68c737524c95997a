package cpu

import (
	"slices"

	"gocc/internal/core/ir"
)

// findFusedKernels finds the kernels that know their place along x only as blockIdx.x * blockDim.x + threadIdx.x.
// Such a kernel cannot tell where one block ends, so the runtime runs the rows of neighbouring blocks as one, with
// threadIdx.x counting on. That gives the vectorizer long loops even where blocks are narrow. No code changes.
//
//	%b: i32 = block_id.x
//	%n: i32 = block_dim.x
//	%t: i32 = thread_id.x
//	%first: i32 = mul %b, %n
//	%i: i32 = add %first, %t        fused, unless %b, %t or %first has another use
//
// Shared memory, the lane, and whatever hands the thread to the runtime would give the block away too.
// So would a debugger.
func findFusedKernels(p *program) {
	if p.Check {
		return
	}
	seesBlock := map[*function]bool{}
	for _, f := range p.functions {
		seesBlock[f] = f.Description != nil || f.seesBlock()
	}
	for _, k := range p.kernels {
		anySeesBlock := slices.ContainsFunc(k.reached, func(f *function) bool { return seesBlock[f] })
		k.function.isFused = k.shared == nil && !anySeesBlock
	}
}

// seesBlock reports whether a function can learn of its block along x.
func (f *function) seesBlock() bool {
	places := 0 // uses of threadIdx.x and blockIdx.x that no sum accounts for
	for v := range f.Values() {
		switch {
		case isAlongX(v, ir.OpThreadID) || isAlongX(v, ir.OpBlockID):
			places++
		case v.Op == ir.OpLaneID || isCollective(v.Op) || isIndirectCall(v):
			return true
		case v.Op == ir.OpCall && f.program.functionOf[v.Callee()] == nil:
			if slices.Contains(v.Args, f.Params[0]) && !isLaunchData(v) {
				return true
			}
		}
	}
	if places == 0 {
		return false
	}
	users := f.Users()
	for v := range f.Values() {
		if isGlobalIndex(v, users) {
			places -= 2
		}
	}
	return places != 0
}

func isAlongX(v *ir.Value, op ir.Op) bool { return v != nil && v.Op == op && ir.Axis(v.AuxInt) == ir.X }

// isGlobalIndex reports whether v is blockIdx.x * blockDim.x + threadIdx.x in any order, and its parts serve it alone.
func isGlobalIndex(v *ir.Value, users [][]*ir.Value) bool {
	// part looks through extensions, and gives nil for a value that has other uses.
	part := func(v *ir.Value) *ir.Value {
		for !v.IsConst() && len(users[v.ID]) == 1 {
			if v.Op != ir.OpZExt {
				return v
			}
			v = v.Args[0]
		}
		return nil
	}
	// beside takes an operation with a coordinate as one operand, and returns the other.
	beside := func(v *ir.Value, op, coordinate ir.Op) *ir.Value {
		if v == nil || v.Op != op {
			return nil
		}
		left, right := part(v.Args[0]), part(v.Args[1])
		if isAlongX(left, coordinate) {
			return right
		}
		if isAlongX(right, coordinate) {
			return left
		}
		return nil
	}
	product := beside(v, ir.OpAdd, ir.OpThreadID)
	return isAlongX(beside(product, ir.OpMul, ir.OpBlockID), ir.OpBlockDim)
}
