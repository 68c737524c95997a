package codegen

import (
	"slices"
	"strings"

	"github.com/llir/llvm/ir"
	"github.com/llir/llvm/ir/enum"

	"gocc/codegen/internal/llvm"
	"gocc/codegen/internal/mangle"
	"gocc/internal/core/lang"
	"gocc/internal/core/source"
	"gocc/internal/core/target"
	"gocc/internal/core/tree"
)

// registry is what the host tells the GPU's runtime about.
type registry struct {
	stubs []*tree.Func
	// standIns are the host's variables whose addresses stand for those of the device.
	standIns []*tree.Var
	handle   *ir.Global
	managed  map[*tree.Var]*ir.Global
}

// EntrySymbol returns the symbol of a kernel or a device variable. If label is not nil, what it makes of their
// positions stands for the numbers of lambdas and of local and unnamed types.
func EntrySymbol(unit *tree.Unit, d tree.Decl, label func(source.Pos) string) string {
	return mangle.Entry(unit, d, label)
}

// deviceSymbol returns the name under which the device has a kernel or a variable, or "" if it is known to lack it.
func (g *generator) deviceSymbol(d tree.Decl) string {
	if symbol, isKnown := g.DeviceSymbols[d]; isKnown {
		return symbol
	}
	return mangle.Entry(g.unit, d, nil)
}

func (g *generator) moduleHandle() *ir.Global {
	if g.handle == nil {
		g.handle = g.zeroed(g.runtimeName("__%s_gpubin_handle"), g.bytePointer(), 8)
	}
	return g.handle
}

// managedPointer returns the variable in which the runtime puts the address of a __managed__ one.
func (g *generator) managedPointer(v *tree.Var) *ir.Global {
	if g.managed[v] == nil {
		g.managed[v] = g.zeroed(g.variable(v).GlobalName+managedSuffix, g.bytePointer(), 8)
	}
	return g.managed[v]
}

const managedSuffix = ".managed"

// addDevicePointer adds the pointer that bears the name of v on an AMD GPU. HIP points it to a copy of initial.
func (g *generator) addDevicePointer(v *tree.Var, initial *ir.Global) {
	p := g.m.NewGlobal(strings.TrimSuffix(initial.GlobalName, managedSuffix), initial.Type(), v.Space())
	p.Linkage, p.Visibility, p.Align, p.ExternallyInitialized = initial.Linkage, initial.Visibility, 8, true
	if g.managed[v] = p; initial.Init != nil {
		p.Init, g.used = asConstant(llvm.Zero(initial.Type())), append(g.used, p)
	}
}

// managedAddress loads the module first, as nvcc's code does, since CUDA allocates the variable only then.
func (f *function) managedAddress(v *tree.Var) llvm.Value {
	load := func(from *ir.Global) llvm.Value { return f.b.Load(from.ContentType, from, 8, false) }
	if f.Offload == lang.CUDA && f.Target.IsHost() {
		f.when(f.b.Compare("icmp eq", load(f.managedPointer(v)), llvm.Zero(f.bytePointer()), ""), "managed", func() {
			f.b.CallNamed("__cudaInitModule", llvm.I8, load(f.moduleHandle()))
		})
	}
	return load(f.managedPointer(v))
}

func (g *generator) bytesGlobal(name string, data []byte, align int64) *ir.Global {
	contents := g.m.Bytes(data, int64(len(data)))
	global := g.m.NewGlobal(name, contents.Type(), target.Generic)
	global.Linkage, global.Immutable, global.Init, global.Align = enum.LinkagePrivate, true, asConstant(contents), ir.Align(align)
	return global
}

// imageWrapper embeds the device's code in the form, and the sections, that each vendor's runtime and tools expect.
func (g *generator) imageWrapper() llvm.Value {
	magic, align, section, wrapperSection := int64(0x466243b1), int64(8), ".nv_fatbin", ".nvFatBinSegment"
	if g.Offload == lang.HIP {
		magic, align, section, wrapperSection = 0x48495046, 4096, ".hip_fatbin", ".hipFatBinSegment"
	}
	image, pointer := g.bytesGlobal(g.runtimeName("__%s_fatbin"), g.Image, align), g.bytePointer()
	fields := [...]llvm.Value{i32(magic), i32(1), g.m.ConstPointer(image, pointer), llvm.Zero(pointer)}
	t := g.m.Struct(false, llvm.I32, llvm.I32, pointer, pointer)
	wrapper := g.zeroed(g.runtimeName("__%s_fatbin_wrapper"), t, 8)
	wrapper.Immutable, wrapper.Init = true, asConstant(g.m.Aggregate(t, len(fields), func(i int) llvm.Value { return fields[i] }))
	image.Section, wrapper.Section = section, wrapperSection
	return g.m.ConstPointer(wrapper, pointer)
}

// register makes the runtime load the device's code before any of the program's own initializers can launch a kernel.
func (g *generator) register() {
	if g.Image == nil || g.stubs == nil && g.standIns == nil {
		return
	}
	pointer, handle := g.bytePointer(), g.moduleHandle()
	globals := g.helper(g.runtimeName("__%s_register_globals"), []llvm.Type{pointer}, (*function).registerGlobals)
	unload := g.helper(g.runtimeName("__%s_module_dtor"), nil, func(f *function) {
		f.b.CallNamed(g.runtimeName("__%sUnregisterFatBinary"), llvm.Void, f.b.Load(pointer, handle, 8, false))
	})
	load := g.helper(g.runtimeName("__%s_module_ctor"), nil, func(f *function) {
		module := f.b.CallNamed(g.runtimeName("__%sRegisterFatBinary"), pointer, g.imageWrapper())
		f.b.Store(module, handle, 8, false)
		if f.b.Call(globals.Sig, globals, []llvm.Value{module}, ""); g.Offload == lang.CUDA {
			f.b.CallNamed("__cudaRegisterFatBinaryEnd", llvm.Void, module)
		}
		f.b.CallNamed("atexit", llvm.I32, unload)
	})
	g.before = slices.Insert(g.before, 0, hook{fn: load})
}

func (f *function) registerGlobals() {
	module, null := f.b.Func.Params[0], llvm.Zero(f.bytePointer())
	bytes := func(v llvm.Value) llvm.Value { return f.b.Adapt(v, f.bytePointer()) }
	text := func(name string) llvm.Value { return bytes(f.bytesGlobal(".name", append([]byte(name), 0), 1)) }
	for _, kernel := range f.stubs {
		symbol := f.deviceSymbol(kernel)
		if symbol == "" {
			continue
		}
		name := text(symbol)
		f.b.CallNamed(f.runtimeName("__%sRegisterFunction"), llvm.I32, module, bytes(f.functionAddress(kernel)), name, name, i32(-1), null, null, null, null, null)
	}
	for _, v := range f.standIns {
		symbol := f.deviceSymbol(v)
		if symbol == "" {
			continue
		}
		standIn, name, size := bytes(f.variable(v)), text(symbol), i64(v.Type.Size())
		isConstant := i32(tree.BoolValue(v.Storage == tree.ConstantMemory).Int())
		switch {
		case v.Storage != tree.ManagedMemory:
			f.b.CallNamed(f.runtimeName("__%sRegisterVar"), llvm.Void, module, standIn, name, name, i32(0), size, isConstant, i32(0))
		case f.Offload == lang.CUDA:
			f.b.CallNamed("__cudaRegisterManagedVar", llvm.Void, module, bytes(f.managedPointer(v)), name, name, i32(0), size, i32(0), i32(0))
		default:
			f.b.CallNamed("__hipRegisterManagedVar", llvm.Void, module, bytes(f.managedPointer(v)), standIn, name, size, i32(v.Align()))
		}
	}
}
