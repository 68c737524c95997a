package codegen

import (
	"fmt"

	"github.com/llir/llvm/ir/enum"

	"gocc/codegen/internal/llvm"
	"gocc/codegen/internal/mangle"
	"gocc/internal/core/lang"
	"gocc/internal/core/target"
	"gocc/internal/core/tree"
)

// runtimeName returns a name of the runtime that the language uses, from a pattern with %s in place of cuda or hip.
func (g *generator) runtimeName(pattern string) string {
	if g.Offload == lang.HIP {
		return fmt.Sprintf(pattern, "hip")
	}
	return fmt.Sprintf(pattern, "cuda")
}

func (g *generator) isStub(f *tree.Func) bool { return f.Side == tree.Kernel && g.Target.IsHost() }

func (g *generator) symbolOf(key funcKey) string {
	if !g.isStub(key.f) {
		return mangle.Func(g.unit, key.f, key.variant)
	}
	stub := *key.f
	stub.Name, stub.AsmLabel = g.unit.Names.Intern("__device_stub__"+g.text(key.f)), ""
	return mangle.Func(g.unit, &stub, key.variant)
}

// functionAddress returns what a pointer to f holds. The runtime knows a kernel by it: in CUDA that is
// the stub, and in HIP a variable of the kernel's own name that points to the stub.
func (g *generator) functionAddress(f *tree.Func) llvm.Value {
	fn := g.function(f, mangle.Complete)
	if !g.isStub(f) || g.Offload != lang.HIP {
		return fn
	}
	name := mangle.Func(g.unit, f, mangle.Complete)
	if known := g.m.Symbol(name); known != nil {
		return known
	}
	handle := g.m.NewGlobal(name, fn.Type(), target.Generic)
	handle.Linkage, handle.Visibility, handle.Immutable, handle.Align = enum.LinkageExternal, fn.Visibility, true, 8
	if g.definitions[fn] {
		handle.Linkage, handle.Init = fn.Linkage, fn
	}
	return handle
}

// stubBody launches the kernel with the configuration that <<<...>>> has just pushed.
func (f *function) stubBody() {
	kernel, pointer := f.key.f, f.bytePointer()
	args := f.allocate(f.m.Array(pointer, int64(max(len(kernel.Params), 1))), 16, "kernel_args")
	for i, v := range kernel.Params {
		f.b.Store(f.bytesAt(f.locals[v]), f.b.Offset(args.ptr, 8*int64(i)), 8, false)
	}
	// A dim3 travels as these two.
	extent := f.m.Struct(false, llvm.I64, llvm.I32)
	grid, block := f.allocate(extent, 8, "grid_dim"), f.allocate(extent, 8, "block_dim")
	shared, stream := f.allocate(llvm.I64, 8, "shmem_size"), f.allocate(pointer, 8, "stream")
	f.b.CallNamed(f.runtimeName("__%sPopCallConfiguration"), llvm.I32, grid.ptr, block.ptr, shared.ptr, stream.ptr)
	values := []llvm.Value{f.b.Adapt(f.functionAddress(kernel), pointer)}
	for _, dimensions := range [...]address{grid, block} {
		values = append(values, f.b.Load(llvm.I64, dimensions.ptr, 8, false), f.b.Load(llvm.I32, f.b.Offset(dimensions.ptr, 8), 8, false))
	}
	values = append(values, f.bytesAt(args), f.b.Load(llvm.I64, shared.ptr, 8, false), f.b.Load(pointer, stream.ptr, 8, false))
	f.b.CallNamed(f.launchFunction(), llvm.I32, values...)
}

// launchFunction returns the runtime's function that a stub calls, which decides what stream 0 means.
func (g *generator) launchFunction() string {
	switch {
	case !g.unit.PerThreadStream:
		return g.runtimeName("%sLaunchKernel")
	case g.Offload == lang.HIP:
		return "hipLaunchKernel_spt"
	}
	return "cudaLaunchKernel_ptsz"
}
