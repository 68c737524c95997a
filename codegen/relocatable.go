package codegen

import (
	"fmt"
	"strings"

	"gocc/internal/core/diag"
	"gocc/internal/core/ir"
	"gocc/internal/core/lang"
	"gocc/internal/core/source"
	"gocc/internal/core/target"
	"gocc/internal/core/tree"
)

// Relocatable device code is linked apart from the host's, which gives one more object. This file has the host's code
// at both ends. Its symbols and sections are the vendors', so either end may be their compiler's.
//
// In CUDA each unit announces itself to a function of the linked object. When the last has, that loads the module and
// calls them all back. In HIP the linked object only has the code and a handle, and the first unit to start loads it.

// These start the symbols that tie a unit to the linked code. What follows is the unit's tag, which is its ID after an
// underscore.
const (
	CUDAUnitPrefix   = "__fatbinwrap"               // the unit defines it
	CUDALinkedPrefix = "__cudaRegisterLinkedBinary" // the linked object does
	HIPUnitPrefix    = "__hip_cuid"
	HIPLinkedPrefix  = "__hip_fatbin"
	hipHandlePrefix  = "__hip_gpubin_handle"
)

// moduleIDSection is where nvlink finds the tags of the units in an object, and of those that it has linked before.
const moduleIDSection = "__nv_module_id"

func (g *generator) unitTag() string { return "_" + g.Image.Unit }

func (g *generator) noteForNVLink(text string) *ir.Global {
	note := g.bytesGlobal("__nv_module_id", append([]byte(text), 0), 1)
	note.Section = moduleIDSection
	note.Used = true
	return note
}

func (f *function) announceCUDAUnit() {
	tag := f.unitTag()
	image := f.embedImage()
	image.Section = "__nv_relfatbin"
	wrapper := f.imageWrapper(CUDAUnitPrefix+tag, plainWrapper, image.Addr(), ir.Zero(ir.Ptr))
	wrapper.Linkage = ir.External

	onePointer := []*ir.Type{ir.Ptr}
	callback := f.helper("__cuda_module_loaded", onePointer, func(f *function) {
		module := f.b.Func.Params[0]
		f.b.Store(module, f.moduleHandle(), pointerSize)
		f.b.Call(f.entryRegistrar(), module)
	})
	// nvcc's linked object calls this only to keep a variable alive.
	ignore := f.helper("__cuda_ignore", onePointer, func(*function) {})
	f.callLibrary(CUDALinkedPrefix+tag, ir.Void,
		callback.Addr(), wrapper.Addr(), f.noteForNVLink(tag).Addr(), ignore.Addr())
}

func (f *function) loadHIPUnit() {
	tag := f.unitTag()
	for _, section := range f.Image.Sections {
		f.m.Asm = append(f.m.Asm, section.assembly())
	}
	// It shows in the index of an archive that there is device code.
	mark := f.zeroedGlobal(HIPUnitPrefix+tag, ir.I8, 1)
	mark.Linkage = ir.External

	image := f.externalSymbol(HIPLinkedPrefix + tag)
	wrapper := f.imageWrapper(f.wrapperName(), plainWrapper, image.Addr(), ir.Zero(ir.Ptr))
	f.handle = f.externalSymbol(hipHandlePrefix + tag)
	f.handle.Visibility = ir.Hidden
	handle := f.moduleHandle()

	f.when(f.isZero(f.loadPointer(handle)), "first", func() { f.loadModule(wrapper) })
	f.b.Call(f.entryRegistrar(), f.loadPointer(handle))
	unload := f.helper("__hip_module_dtor", nil, func(f *function) {
		module := f.loadPointer(handle)
		f.when(f.isNonZero(module), "loaded", func() {
			f.callLibrary("__hipUnregisterFatBinary", ir.Void, module)
			f.b.Store(ir.Zero(ir.Ptr), handle, pointerSize)
		})
	})
	f.callLibrary("atexit", ir.I32, unload.Addr())
}

// assembly returns the directives for a section, whose flag the IR cannot express.
func (s Section) assembly() string {
	var text strings.Builder
	fmt.Fprintf(&text, ".pushsection %q,\"e\",@progbits\n.ascii \"", s.Name)
	for _, b := range s.Data {
		text.Write([]byte{'\\', '0' + b>>6, '0' + b>>3&7, '0' + b&7})
	}
	text.WriteString("\"\n.popsection")
	return text.String()
}

// GenerateUnit adds to an empty module for the host what a source with only that relocatable device code would.
func GenerateUnit(m *ir.Module, offload lang.Offload, image *Image) {
	g := withoutSource(m, offload, image)
	g.register()
	g.drain()
}

// GenerateLinked adds to an empty module for the host the device code that was linked from the units with some tags.
func GenerateLinked(m *ir.Module, offload lang.Offload, code []byte, tags []string) {
	g := withoutSource(m, offload, &Image{Code: code})
	switch {
	case len(tags) == 0:
	case offload == lang.HIP:
		g.defineForHIPUnits(tags)
	default:
		g.defineForCUDAUnits(tags)
	}
	g.drain()
}

func withoutSource(m *ir.Module, offload lang.Offload, image *Image) *generator {
	config := Config{
		Target:        m.Target,
		Diags:         &diag.List{Sources: &source.Map{}},
		Offload:       offload,
		Image:         image,
		Relocatable:   true,
		SharedLibrary: true,
	}
	return newGenerator(m, &tree.Unit{}, config)
}

func (g *generator) defineForHIPUnits(tags []string) {
	image := g.embedImage()
	image.Linkage = ir.Internal
	handle := g.moduleHandle().Symbol().Global
	addAlias := func(name string, original *ir.Global) {
		alias := g.m.NewGlobal(name, original.Content, target.Generic)
		alias.Linkage = ir.External
		alias.Visibility = ir.Hidden // a shared library may have the same unit, linked with others
		alias.AliasOf = &original.Symbol
	}
	for _, tag := range tags {
		addAlias(HIPLinkedPrefix+tag, image)
		addAlias(hipHandlePrefix+tag, handle)
	}
}

func (g *generator) defineForCUDAUnits(tags []string) {
	count := int64(len(tags))
	callbacks := g.zeroedGlobal("__cuda_unit_callbacks", g.m.Array(ir.Ptr, count), pointerSize)
	images := g.zeroedGlobal("__cuda_unit_images", g.m.Array(ir.Ptr, count+1), pointerSize) // a null ends it
	announced := g.zeroedGlobal("__cuda_units_announced", ir.I64, 8)
	wrapper := g.imageWrapper(g.wrapperName(), linkedWrapper, g.embedImage().Addr(), images.Addr())
	slot := func(f *function, array *ir.Global, i int64) *ir.Value { return f.b.Offset(array.Addr(), i*pointerSize) }

	load := g.helper("__cuda_load_linked", nil, func(f *function) {
		module := f.loadModule(wrapper)
		f.unloadAtExit()
		callback := &ir.Call{Sig: ir.NewSignature(ir.Void, ir.Ptr)}
		for i := range count {
			f.b.CallAs(callback, f.loadPointer(slot(f, callbacks, i)), module)
		}
		f.callLibrary("__cudaRegisterFatBinaryEnd", ir.Void, module)
	})
	for i, tag := range tags {
		g.noteForNVLink("def " + tag)
		params := []*ir.Type{ir.Ptr, ir.Ptr, ir.Ptr, ir.Ptr}
		announce := g.helper(CUDALinkedPrefix+tag, params, func(f *function) {
			// The reference makes the linker take the unit from its archive, though the host may not need it.
			const imageOffset = 8
			image := f.loadPointer(f.b.Offset(f.externalSymbol(CUDAUnitPrefix+tag).Addr(), imageOffset))
			f.b.Store(image, slot(f, images, int64(i)), pointerSize)
			f.b.Store(f.b.Func.Params[0], slot(f, callbacks, int64(i)), pointerSize)
			soFar := f.b.Apply(ir.OpAdd, f.b.Load(ir.I64, announced.Addr(), 8), i64(1))
			f.b.Store(soFar, announced.Addr(), 8)
			f.when(f.b.ICmp(ir.EQ, soFar, i64(count)), "last", func() { f.b.Call(load) })
		})
		announce.Linkage = ir.External
		announce.Visibility = ir.Protected // a shared library may have the same unit, linked with others
	}
}
