package codegen

import (
	"strings"

	"github.com/llir/llvm/ir"
	"github.com/llir/llvm/ir/enum"

	"gocc/codegen/internal/llvm"
	"gocc/internal/core/target"
	"gocc/internal/core/tree"
)

// nvvm lowers the builtins of NVIDIA's GPUs that are more than one intrinsic.
func (c *builtinCall) nvvm(routine string) (llvm.Value, bool) {
	switch routine {
	case "syncthreads":
		if c.isLLVM14() {
			return c.b.CallNamed("llvm.nvvm.barrier0", llvm.Void), true
		}
		return c.b.CallNamed("llvm.nvvm.barrier.cta.sync.aligned.all", llvm.Void, i32(0)), true
	case "numbered-barrier":
		if llvm.IsConstant(c.args[0]) {
			return c.intrinsic("nvvm.barrier.cta.sync.aligned.all|nvvm.bar.sync"), true
		}
		return c.intrinsic("nvvm.barrier.cta.sync.aligned.all|nvvm.barrier.n"), true
	case "barrier-reduce":
		return c.barrierReduce(), true
	case "match":
		return c.match(), true
	case "bfloat-pair":
		if c.isLLVM14() {
			return c.b.Cast("bitcast", c.b.CallNamed("llvm."+c.detail, llvm.I32, c.args...), c.result, ""), true
		}
		return c.intrinsic(c.detail), true
	case "matrix-load", "matrix-store", "matrix-multiply":
		c.tensorCore(routine)
		return nil, true
	}
	return c.nvvmMemory(routine)
}

// match finds the threads that hold the same value. With a third argument it also tells whether all do.
func (c *builtinCall) match() llvm.Value {
	mask := c.result
	if c.isLLVM14() {
		mask = c.args[1].Type()
	}
	if len(c.args) == 2 {
		return c.b.Resize(c.b.CallNamed("llvm."+c.detail, mask, c.args...), c.result, false, "")
	}
	pair := c.b.CallNamed("llvm."+c.detail, c.m.Struct(false, mask, llvm.I1), c.args[:2]...)
	c.b.Store(c.b.Resize(c.b.ExtractValue(pair, 1), llvm.I32, false, ""), c.args[2], c.aligns[2], false)
	return c.b.Resize(c.b.ExtractValue(pair, 0), c.result, false, "")
}

func (c *builtinCall) barrierReduce() llvm.Value {
	if c.isLLVM14() {
		return c.intrinsic("nvvm.barrier0." + c.detail)
	}
	t := llvm.I1
	if c.detail == "popc" {
		t = llvm.I32
	}
	vote := c.b.Compare("icmp ne", c.args[0], i32(0), "")
	return c.b.Resize(c.b.CallNamed("llvm.nvvm.barrier.cta.red."+c.detail+".aligned.all", t, i32(0), vote), c.result, false, "")
}

func (c *builtinCall) nvvmMemory(routine string) (llvm.Value, bool) {
	switch routine {
	case "nvvm-atomic":
		if name, wraps := strings.CutSuffix(c.detail, "_wrap"); wraps && c.isLLVM14() {
			return c.intrinsic("nvvm.atomic.load." + name[len("u"):] + ".32.{0}"), true
		}
		return c.readModifyWrite(c.detail, c.args[0], c.args[1], enum.AtomicOrderingMonotonic, tree.SystemScope), true
	case "nvvm-swap-if-equal":
		inst := &llvm.CompareExchange{Align: c.x.T.Size(), InstCmpXchg: ir.InstCmpXchg{
			Ptr: c.args[0], Cmp: c.args[1], New: c.args[2], SuccessOrdering: enum.AtomicOrderingMonotonic, FailureOrdering: enum.AtomicOrderingMonotonic,
			Typ: c.m.Struct(false, c.result, llvm.I1).(*llvm.Struct),
		}}
		c.b.Add(inst)
		return c.b.ExtractValue(inst, 0), true
	case "unsigned-extreme":
		return c.unsignedExtreme(), true
	case "load-read-only":
		if c.isLLVM14() {
			return c.cachedLoad("ldg"), true
		}
		load := c.b.Load(c.result, c.b.Adapt(c.args[0], c.m.Pointer(c.result, target.Global)), c.x.T.Align(), false)
		llvm.Attach(&load.Metadata, "invariant.load", c.m.Node())
		return load, true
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
		// The result is an address in the cluster's shared memory, which the prototype passes off as one in the block's.
		const clusterShared target.Space = 7
		mapped := c.b.CallNamed("llvm.nvvm.mapa.shared.cluster", c.m.Pointer(llvm.I8, clusterShared), c.args...)
		return c.b.Cast("inttoptr", c.b.Cast("ptrtoint", mapped, llvm.I64, ""), c.result, ""), true
	}
	return nil, false
}

// unsignedExtreme is assembly, since LLVM's scoped intrinsics compare with a sign and its atomicrmw drops the scope.
func (c *builtinCall) unsignedExtreme() llvm.Value {
	suffix, constraints := ".u32", "=r,l,r,~{memory}"
	if c.result == llvm.I64 {
		suffix, constraints = ".u64", "=l,l,l,~{memory}"
	}
	sig := c.m.Signature(c.result, []llvm.Type{c.args[0].Type(), c.result}, false)
	return c.b.Call(sig, c.b.InlineAsm(sig, "atom."+c.detail+suffix+" $0, [$1], $2;", constraints, true), c.args, "")
}

func (c *builtinCall) cachedLoad(instruction string) llvm.Value {
	kind := "i"
	if llvm.IsFloat(c.result) {
		kind = "f"
	}
	c.args = append(c.args, i32(c.x.T.Align()))
	return c.intrinsic("nvvm." + instruction + ".global." + kind + ".{r}.{0}")
}
