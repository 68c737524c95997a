package codegen

import (
	"fmt"

	"gocc/codegen/internal/mangle"
	"gocc/internal/core/ir"
	"gocc/internal/core/lang"
	"gocc/internal/core/target"
	"gocc/internal/core/tree"
)

// On the host a kernel is a stub, which hands its arguments to the runtime.

// runtimeName returns a name of the runtime that the language uses, from a pattern with %s in place of cuda or hip.
func (g *generator) runtimeName(pattern string) string {
	if g.Offload == lang.HIP {
		return fmt.Sprintf(pattern, "hip")
	}
	return fmt.Sprintf(pattern, "cuda")
}

func (g *generator) isStub(f *tree.Func) bool { return f.Side == tree.Kernel && g.Target.IsHost() }

func (g *generator) symbolOf(key funcKey) string {
	if !g.isStub(key.f) || g.CallsStubsAsNVCC && g.Offload == lang.CUDA && !isDefinedHere(key.f) {
		return mangle.Func(g.unit, key.f, key.variant)
	}
	stub := *key.f
	stub.Name = g.unit.Names.Intern("__device_stub__" + g.nameOf(key.f))
	stub.AsmLabel = ""
	return mangle.Func(g.unit, &stub, key.variant)
}

// addStub notes the definition of one. It has Clang's name, and in CUDA also nvcc's, which is the kernel's own.
func (g *generator) addStub(kernel *tree.Func, stub *ir.Func) {
	g.stubs = append(g.stubs, kernel)
	if g.Offload != lang.CUDA || stub.Linkage == ir.Internal {
		return
	}
	name := mangle.Func(g.unit, kernel, mangle.Complete)
	alias := g.lookupFunc(name) // another declaration may have the symbol, through extern "C"
	if alias == nil || g.definitions[alias] {
		alias = g.m.NewFunc(name, stub.Sig)
	}
	g.definitions[alias] = true
	bindLike(&alias.Symbol, &stub.Symbol)
	alias.AliasOf = &stub.Symbol
	if alias.Linkage == ir.LinkOnce {
		alias.Linkage = ir.WeakODR // the linker may keep this copy for a unit that needs the name
	}
}

// functionAddress returns what a pointer to f holds. The runtime knows a kernel by it: in CUDA that is
// the stub, and in HIP a variable of the kernel's own name that points to the stub.
func (g *generator) functionAddress(f *tree.Func) *ir.Value {
	fn := g.function(f, mangle.Complete)
	if !g.isStub(f) || g.Offload != lang.HIP {
		return fn.Addr()
	}
	name := mangle.Func(g.unit, f, mangle.Complete)
	if known := g.m.Lookup(name); known != nil {
		return known.Addr()
	}
	handle := g.m.NewGlobal(name, ir.Ptr, target.Generic)
	handle.Visibility = fn.Visibility
	handle.ReadOnly = true
	handle.Align = pointerSize
	if g.definitions[fn] {
		handle.Linkage = fn.Linkage
		handle.Init = fn.Addr()
	}
	return handle.Addr()
}

// stubBody launches the kernel with the configuration that <<<...>>> has just pushed.
func (f *function) stubBody() {
	kernel := f.key.f
	args := f.allocate(f.m.Array(ir.Ptr, int64(max(len(kernel.Params), 1))), largeArray, "kernel_args")
	for i, v := range kernel.Params {
		f.b.Store(f.locals[v].ptr, f.b.Offset(args.ptr, pointerSize*int64(i)), pointerSize)
	}
	// A dim3 travels as two integers: x with y, and z.
	dim3 := f.m.Struct(ir.I64, ir.I32)
	grid := f.allocate(dim3, 8, "grid_dim")
	block := f.allocate(dim3, 8, "block_dim")
	shared := f.allocate(ir.I64, 8, "shmem_size")
	stream := f.allocate(ir.Ptr, pointerSize, "stream")
	f.callLibrary(f.runtimeName("__%sPopCallConfiguration"), ir.I32, grid.ptr, block.ptr, shared.ptr, stream.ptr)

	load := func(t *ir.Type, from address) *ir.Value { return f.b.Load(t, from.ptr, from.align) }
	values := []*ir.Value{f.functionAddress(kernel)}
	for _, size := range [...]address{grid, block} {
		values = append(values, load(ir.I64, size), load(ir.I32, f.offset(size, 8)))
	}
	values = append(values, args.ptr, load(ir.I64, shared), load(ir.Ptr, stream))
	f.callLibrary(f.launchFunction(), ir.I32, values...)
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
