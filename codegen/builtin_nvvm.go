package codegen

import (
	"gocc/internal/core/ir"
	"gocc/internal/core/target"
)

// nvvm lowers the builtins of NVIDIA's GPUs that are more than one operation.
func (c *builtinCall) nvvm(routine string) (*ir.Value, bool) {
	switch routine {
	case "barrier-reduce":
		return c.barrierReduce(), true
	case "mask-first":
		// The builtin has the mask of lanes as its first argument, and the operation as its last.
		return c.operation(c.detail, append(c.args[1:], c.args[0])...), true
	case "match":
		return c.match(), true
	case "bfloat-pair":
		if c.isLLVM14() {
			return c.bitCast(c.intrinsicOfType(c.detail, ir.I32), c.result), true
		}
		return c.intrinsic(c.detail), true
	case "matrix-load", "matrix-store", "matrix-multiply":
		c.tensorCore(routine)
		return nil, true

	case "nvvm-atomic":
		return c.nvvmAtomic(), true
	case "nvvm-swap-if-equal":
		swap := c.b.CompareSwap(c.args[0], c.args[1], c.args[2], ir.Relaxed, ir.Relaxed, ir.DeviceScope)
		return c.b.Extract(swap.With(ir.DefaultScope), 0), true
	case "unsigned-extreme":
		return c.unsignedExtreme(), true
	case "load-read-only":
		if c.isLLVM14() {
			return c.cachedLoad("ldg"), true
		}
		global := c.adapt(c.args[0], c.m.Pointer(target.Global))
		return c.b.Load(c.result, global, c.x.T.Align()).With(ir.Invariant), true
	case "load-uniform":
		return c.cachedLoad("ldu"), true
	case "copy-async":
		if len(c.args) == 2 {
			return c.intrinsic(c.detail), true
		}
		if c.isLLVM14() {
			c.Diags.Errorf(c.x.At, "'%s' with a source size is not available in LLVM 14", c.x.Builtin.Name)
		}
		return c.intrinsic(c.detail + ".s"), true
	case "map-to-cluster":
		if c.Target.Lacks(target.ClusterAddressSpace) {
			return c.intrinsic("nvvm.mapa.shared.cluster"), true
		}
		// The result lies in the cluster's shared memory, which the prototype passes off as the block's.
		const clusterShared target.Space = 7
		mapped := c.intrinsicOfType("nvvm.mapa.shared.cluster", c.m.Pointer(clusterShared))
		return c.b.Op(ir.OpIntToPtr, c.result, c.b.Op(ir.OpPtrToInt, ir.I64, mapped)), true
	}
	return nil, false
}

func (c *builtinCall) barrierReduce() *ir.Value {
	reduction, t := ir.ReduceCount, ir.I32
	switch c.detail {
	case "and":
		reduction, t = ir.ReduceAnd, ir.I1
	case "or":
		reduction, t = ir.ReduceOr, ir.I1
	}
	reduced := c.b.Variant(ir.OpBarrierReduce, int64(reduction), t, i32(0), c.isNonZero(c.args[0]))
	return c.zeroExtend(reduced, c.result)
}

// match finds the threads that hold the same value. With a third argument it also tells whether all do.
func (c *builtinCall) match() *ir.Value {
	mask := c.result
	if c.isLLVM14() {
		mask = c.args[1].Type
	}
	if len(c.args) == 2 {
		return c.zeroExtend(c.b.Intrinsic(c.detail, mask, c.args...), c.result)
	}
	pair := c.b.Intrinsic(c.detail, c.m.Struct(mask, ir.I1), c.args[:2]...)
	c.storeThrough(2, c.zeroExtend(c.b.Extract(pair, 1), ir.I32))
	return c.zeroExtend(c.b.Extract(pair, 0), c.result)
}

func (c *builtinCall) nvvmAtomic() *ir.Value {
	op := atomicOpNamed(c.detail)
	if c.Target.Lacks(target.WrappingAtomics) && op == ir.AtomicIncWrap {
		return c.intrinsic("nvvm.atomic.load.inc.32.{0}")
	}
	if c.Target.Lacks(target.WrappingAtomics) && op == ir.AtomicDecWrap {
		return c.intrinsic("nvvm.atomic.load.dec.32.{0}")
	}
	return c.b.Atomic(op, c.args[0], c.args[1], ir.Relaxed, ir.DeviceScope).With(ir.DefaultScope)
}

func atomicOpNamed(name string) ir.AtomicOp {
	_, op, ok := ir.OpNamed("atomic." + name)
	if !ok {
		panic("the IR has no atomic operation " + name)
	}
	return ir.AtomicOp(op)
}

// unsignedExtreme is assembly, since LLVM's scoped intrinsics compare with a sign and its atomicrmw drops the scope.
func (c *builtinCall) unsignedExtreme() *ir.Value {
	suffix, register := ".u32", "r"
	if c.result == ir.I64 {
		suffix, register = ".u64", "l"
	}
	asm := &ir.Asm{
		Template: "atom." + c.detail + suffix + " $0, [$1], $2;",
		Outputs:  []string{register},
		Inputs:   []string{"l", register},
		Clobbers: []string{"memory"},
		Volatile: true,
	}
	return c.b.Asm(asm, c.result, c.args...)
}

func (c *builtinCall) cachedLoad(instruction string) *ir.Value {
	kind := "i"
	if c.result.IsFloat() {
		kind = "f"
	}
	c.args = append(c.args, i32(c.x.T.Align()))
	return c.intrinsic("nvvm." + instruction + ".global." + kind + ".{r}.{0}")
}
