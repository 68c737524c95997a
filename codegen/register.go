package codegen

import (
	"slices"
	"strings"

	"gocc/codegen/internal/mangle"
	"gocc/internal/core/ir"
	"gocc/internal/core/lang"
	"gocc/internal/core/source"
	"gocc/internal/core/target"
	"gocc/internal/core/tree"
)

// registry is what the host tells the GPU's runtime about.
type registry struct {
	stubs []*tree.Func
	// shadows are the host's variables whose addresses stand for those of the device.
	shadows []*tree.Var
	handle  *ir.Global
	managed map[*tree.Var]*ir.Global
	// linkages are those that the language gives to the entries.
	linkages map[tree.Decl]tree.Linkage
}

func (g *generator) declaredLinkages() map[tree.Decl]tree.Linkage {
	if g.linkages == nil {
		g.linkages = map[tree.Decl]tree.Linkage{}
		for _, e := range g.unit.Entries {
			g.linkages[e.Decl] = e.Linkage
		}
	}
	return g.linkages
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

// moduleHandle returns the variable that holds what the runtime has made of the device's code.
func (g *generator) moduleHandle() *ir.Value {
	if g.handle == nil {
		g.handle = g.zeroedGlobal(g.runtimeName("__%s_gpubin_handle"), ir.Ptr, pointerSize)
	}
	return g.handle.Addr()
}

const managedSuffix = ".managed"

// managedPointer returns the variable in which the runtime puts the address of a __managed__ one.
// As with the vendors' compilers, it is this that bears the name on the host.
func (g *generator) managedPointer(v *tree.Var) *ir.Global {
	shadow := g.variable(v)
	if g.managed[v] == nil {
		pointer := g.zeroedGlobal(strings.TrimSuffix(shadow.Name, managedSuffix), ir.Ptr, pointerSize)
		bindLike(&pointer.Symbol, &shadow.Symbol)
		if shadow.Init == nil {
			pointer.Init = nil
		}
		g.managed[v] = pointer
	}
	return g.managed[v]
}

// addDevicePointer adds the pointer that bears the name of v on an AMD GPU. HIP points it to a copy of initial.
func (g *generator) addDevicePointer(v *tree.Var, initial *ir.Global) {
	t := initial.Addr().Type
	pointer := g.m.NewGlobal(strings.TrimSuffix(initial.Name, managedSuffix), t, v.Space())
	bindLike(&pointer.Symbol, &initial.Symbol)
	pointer.Align = pointerSize
	pointer.HostVisible = true
	if initial.Init != nil {
		pointer.Init = ir.Zero(t)
		pointer.Used = true
	}
	g.managed[v] = pointer
}

// managedAddress loads the module first, as nvcc's code does, since CUDA allocates the variable only then.
func (f *function) managedAddress(v *tree.Var) *ir.Value {
	pointer := f.managedPointer(v)
	if f.Offload == lang.CUDA && f.Target.IsHost() {
		f.when(f.isZero(f.loadPointer(pointer.Addr())), "managed", func() {
			f.callLibrary("__cudaInitModule", ir.I8, f.loadPointer(f.moduleHandle()))
		})
	}
	return f.b.Load(pointer.Content, pointer.Addr(), pointerSize)
}

func (g *generator) bytesGlobal(name string, data []byte, align int64) *ir.Global {
	contents := g.bytesConstant(data, int64(len(data)))
	global := g.m.NewGlobal(name, contents.Type, target.Generic)
	global.Linkage = ir.Private
	global.ReadOnly = true
	global.Init = contents
	global.Align = align
	return global
}

// imageFormat is the form, and the sections, in which a vendor's runtime and tools expect the device's code.
type imageFormat struct {
	magic, align            int64
	section, wrapperSection string
}

var (
	cudaImage = imageFormat{0x466243b1, 8, ".nv_fatbin", ".nvFatBinSegment"}
	hipImage  = imageFormat{0x48495046, 4096, ".hip_fatbin", ".hipFatBinSegment"}
)

func (g *generator) imageFormat() imageFormat {
	if g.Offload == lang.HIP {
		return hipImage
	}
	return cudaImage
}

// embedImage puts the device's code into the object.
func (g *generator) embedImage() *ir.Global {
	format := g.imageFormat()
	image := g.bytesGlobal(g.runtimeName("__%s_fatbin"), g.Image.Code, format.align)
	image.Section = format.section
	return image
}

// The versions of a wrapper.
const (
	plainWrapper  = 1
	linkedWrapper = 2 // its last field lists the relocatable code, for the driver to link anew for a later GPU
)

// imageWrapper defines the struct that leads the runtime to the device's code.
func (g *generator) imageWrapper(name string, version int64, image, last *ir.Value) *ir.Global {
	format := g.imageFormat()
	fields := []*ir.Value{i32(format.magic), i32(version), image, last}
	wrapper := g.zeroedGlobal(name, g.m.Struct(typesOf(fields)...), pointerSize)
	wrapper.ReadOnly = true
	wrapper.Init = ir.ConstAggregate(wrapper.Content, fields...)
	wrapper.Section = format.wrapperSection
	return wrapper
}

func (g *generator) wrapperName() string { return g.runtimeName("__%s_fatbin_wrapper") }

// externalSymbol declares a variable of another object, of which only the address matters.
func (g *generator) externalSymbol(name string) *ir.Global {
	global := g.m.NewGlobal(name, ir.I8, target.Generic)
	global.Linkage = ir.External
	return global
}

func (g *generator) imageCompanion() *ir.Value {
	if g.Image.Companion == "" {
		return ir.Zero(ir.Ptr)
	}
	return g.externalSymbol(g.Image.Companion).Addr()
}

// register makes the runtime load the device's code before any of the program's own initializers can launch a kernel.
func (g *generator) register() {
	if !g.needsImage() {
		return
	}
	body := (*function).loadWholeImage
	switch isRelocatable := g.Image.Unit != ""; {
	case isRelocatable && g.Offload == lang.HIP:
		body = (*function).loadHIPUnit
	case isRelocatable:
		body = (*function).announceCUDAUnit
	}
	load := g.helper(g.runtimeName("__%s_module_ctor"), nil, body)
	g.m.Constructors = slices.Insert(g.m.Constructors, 0, hook(load, 0))
}

// needsImage reports whether anything can use the device's code: the host's, or the device code of another unit.
func (g *generator) needsImage() bool {
	if g.Image == nil {
		return false
	}
	return g.stubs != nil || g.shadows != nil || g.Relocatable && (!g.Image.IsEmpty || g.handle != nil)
}

func (f *function) loadWholeImage() {
	wrapper := f.imageWrapper(f.wrapperName(), plainWrapper, f.embedImage().Addr(), f.imageCompanion())
	module := f.loadModule(wrapper)
	f.b.Call(f.entryRegistrar(), module)
	if f.Offload == lang.CUDA {
		f.callLibrary("__cudaRegisterFatBinaryEnd", ir.Void, module)
	}
	f.unloadAtExit()
}

// loadModule hands the device's code to the runtime, and returns the handle.
func (f *function) loadModule(wrapper *ir.Global) *ir.Value {
	module := f.callLibrary(f.runtimeName("__%sRegisterFatBinary"), ir.Ptr, wrapper.Addr())
	f.b.Store(module, f.moduleHandle(), pointerSize)
	return module
}

func (f *function) unloadAtExit() {
	unload := f.helper(f.runtimeName("__%s_module_dtor"), nil, func(f *function) {
		f.callLibrary(f.runtimeName("__%sUnregisterFatBinary"), ir.Void, f.loadPointer(f.moduleHandle()))
	})
	f.callLibrary("atexit", ir.I32, unload.Addr())
}

func (g *generator) entryRegistrar() *ir.Func {
	return g.helper(g.runtimeName("__%s_register_globals"), []*ir.Type{ir.Ptr}, (*function).registerEntries)
}

// registerEntries pairs the address of each stub and each shadow with its symbol on the device.
func (f *function) registerEntries() {
	module, null, no := f.b.Func.Params[0], ir.Zero(ir.Ptr), i32(0)
	cString := func(text string) *ir.Value { return f.bytesGlobal(".name", append([]byte(text), 0), 1).Addr() }
	for _, kernel := range f.stubs {
		symbol := f.deviceSymbol(kernel)
		if symbol == "" {
			continue
		}
		name, anyThreads := cString(symbol), i32(-1)
		f.callLibrary(f.runtimeName("__%sRegisterFunction"), ir.I32,
			module, f.functionAddress(kernel), name, name, anyThreads, null, null, null, null, null)
	}
	for _, v := range f.shadows {
		symbol := f.deviceSymbol(v)
		if symbol == "" {
			continue
		}
		shadow, name, size := f.variable(v).Addr(), cString(symbol), i64(v.Type.Size())
		switch {
		case v.Storage != tree.ManagedMemory:
			isConstant := cBool(v.Storage == tree.ConstantMemory)
			f.callLibrary(f.runtimeName("__%sRegisterVar"), ir.Void,
				module, shadow, name, name, no, size, isConstant, no)
		case f.Offload == lang.CUDA:
			pointer := f.managedPointer(v).Addr()
			f.callLibrary("__cudaRegisterManagedVar", ir.Void, module, pointer, name, name, no, size, no, no)
		default:
			pointer := f.managedPointer(v).Addr()
			f.callLibrary("__hipRegisterManagedVar", ir.Void, module, pointer, shadow, name, size, i32(v.Align()))
		}
	}
}
