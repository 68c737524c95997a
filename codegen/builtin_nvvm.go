package codegen

import "gocc/codegen/internal/llvm"

// nvvm lowers the builtins of NVIDIA's GPUs that are more than one intrinsic.
func (c *builtinCall) nvvm(routine string) (llvm.Value, bool) {
	if routine != "syncthreads" {
		return nil, false
	}
	if c.isLLVM14() {
		return c.b.CallNamed("llvm.nvvm.barrier0", llvm.Void), true
	}
	return c.b.CallNamed("llvm.nvvm.barrier.cta.sync.aligned.all", llvm.Void, i32(0)), true
}
