package codegen

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"github.com/llir/llvm/ir"
	"github.com/llir/llvm/ir/enum"

	"gocc/codegen/internal/llvm"
	"gocc/codegen/internal/mangle"
	"gocc/internal/core/target"
	"gocc/internal/core/tree"
)

type funcKey struct {
	f       *tree.Func
	variant mangle.Variant
}

// binding returns how a symbol is linked and seen. isEntry says that the host looks it up.
func (g *generator) binding(s *tree.Symbol, defined, isEntry bool) (linkage enum.Linkage, local enum.Preemption, visibility enum.Visibility) {
	wanted := cmp.Or(s.Visibility, tree.VisibilityOf(s.Parent))
	switch {
	case !defined && s.Linkage == tree.Weak:
		linkage = enum.LinkageExternWeak
	case defined:
		linkage = [...]enum.Linkage{
			tree.Internal: enum.LinkageInternal, tree.Discardable: enum.LinkageLinkOnceODR,
			tree.Instantiated: enum.LinkageWeakODR, tree.Weak: enum.LinkageWeak, tree.Elsewhere: enum.LinkageNone,
		}[s.Linkage]
	}
	switch {
	case linkage == enum.LinkageInternal:
	case g.Target.IsHost():
		if visibility = map[string]enum.Visibility{"hidden": enum.VisibilityHidden, "protected": enum.VisibilityProtected}[wanted]; defined && wanted == "" && g.HiddenByDefault {
			visibility = enum.VisibilityHidden
		}
		if defined && !g.SharedLibrary && visibility == enum.VisibilityNone {
			local = enum.PreemptionDSOLocal
		}
	case g.Target.Arch == target.NVPTX:
		if linkage != enum.LinkageExternWeak {
			local = enum.PreemptionDSOLocal
		}
	case wanted == "protected" || isEntry && wanted != "default":
		visibility = enum.VisibilityProtected
	case wanted != "default":
		visibility = enum.VisibilityHidden
	}
	return linkage, local, visibility
}

// linked returns s as the linker is to see it. Sema makes external what the host looks up,
// but among relocatable units several may define the same instance of a template.
func (g *generator) linked(s *tree.Symbol, name string) *tree.Symbol {
	if !g.Relocatable || g.Target.IsHost() || s.Linkage != tree.External || s.Template == nil && !s.Inline || s.Static && s.Owner() == nil || s.ExternC || mangle.NamesPrivate(name) {
		return s
	}
	return &tree.Symbol{Linkage: tree.Instantiated, Visibility: s.Visibility}
}

// alignOfVar gives a large array the alignment that the host's ABI asks for. Clang does so on AMDGPU too, where kernels read such arrays by vectors.
func (g *generator) alignOfVar(v *tree.Var) int64 {
	const large = 16
	if g.Target.Arch != target.NVPTX && g.Target.Hosted && v.Type.Kind == tree.Array && v.Type.Size() >= large && v.Alignment == 0 && (v.Defined || v.Storage == tree.Automatic) {
		return max(v.Align(), large)
	}
	return v.Align()
}

// isReadOnly reports whether no part of an object with a constant initializer can be written.
func isReadOnly(t *tree.Type) bool { return t.IsConst() && !t.IsVolatile() && !hasMutable(t) }

func hasMutable(t *tree.Type) bool {
	class := t.Innermost().Class
	return class != nil && (slices.ContainsFunc(class.Bases, func(b *tree.Base) bool { return hasMutable(b.Class.Type) }) ||
		slices.ContainsFunc(class.Fields, func(f *tree.Field) bool { return f.Mutable || hasMutable(f.Type) }))
}

func (g *generator) variable(v *tree.Var) *ir.Global {
	global := g.objects[v.Address()]
	if global != nil {
		return global
	}
	if v.Redirect != nil {
		g.objects[v.Address()] = g.redirectedVariable(v)
		return g.objects[v.Address()]
	}
	name, defined := mangle.Var(g.unit, v), v.Defined || v.Value != nil || g.definesExternShared(v)
	if known, ok := g.m.Symbol(name).(*ir.Global); ok && !defined {
		known.Align, g.objects[v.Address()] = max(known.Align, ir.Align(v.Align())), known
		return known
	}
	t, build := g.Memory(v.Type), func() llvm.Value { return g.objectConstant(&tree.Object{}, 0, v.Type, nil) }
	switch types := g.unit.Types; {
	case v.Value == nil || g.Target.IsHost() && v.Storage != tree.HostMemory && v.Value.Relocs != nil:
		// The pointers in a variable of the device lead to what the host does not have.
	case v.Extent != 0:
		t, build = g.contents(v.Value, types.Array(types.Basic(tree.UChar), v.Extent))
	default:
		t, build = g.contents(v.Value, v.Type)
	}
	if g.Target.IsHost() {
		return g.hostVariable(v, g.m.NewGlobal(name, t, target.Generic), build)
	}
	if v.Roaming && v.Storage == tree.ManagedMemory {
		name += managedSuffix
	}
	global = g.m.NewGlobal(name, t, v.Space())
	g.objects[v.Address()] = global
	onlyHere := v.Storage == tree.SharedMemory || v.Promoted && v.Linkage != tree.External || v.Storage == tree.HostMemory
	_, isLocal := v.Parent.(*tree.Func)
	isEntry := !onlyHere && (!isLocal || v.Linkage == tree.External) && g.Target.Hosted
	global.Linkage, global.Preemption, global.Visibility = g.binding(g.linked(&v.Symbol, name), defined, isEntry)
	if global.Linkage != enum.LinkageInternal && (isEntry || g.Relocatable) {
		g.checkPTXName(v, name)
	}
	g.checkPTXInitializer(v)
	global.Align, global.Section, global.Immutable = ir.Align(g.alignOfVar(v)), v.Section, v.Space() == target.Constant
	global.ExternallyInitialized = defined && isEntry && !v.Promoted && global.Linkage != enum.LinkageInternal
	if defined && v.Space() == target.Global && !global.ExternallyInitialized && isReadOnly(v.Type) {
		global.Immutable = true
	}
	switch {
	case !defined && global.Linkage == enum.LinkageNone:
		global.Linkage = enum.LinkageExternal
	case !defined:
	case v.Storage == tree.SharedMemory || v.Space() == target.Shared:
		global.Init = asConstant(llvm.Undef(t))
	default:
		global.Init = asConstant(build())
	}
	if v.Storage == tree.ManagedMemory && v.Roaming {
		g.addDevicePointer(v, global)
	} else if v.Storage == tree.ManagedMemory {
		g.annotate(global, "managed", 1)
	}
	return global
}

// hostVariable completes the global of v. One that stands in for a variable of the device is private to the unit, as that is.
func (g *generator) hostVariable(v *tree.Var, global *ir.Global, build func() llvm.Value) *ir.Global {
	symbol, defined := &v.Symbol, v.Defined || v.Value != nil
	if g.objects[v.Address()] = global; v.Storage != tree.HostMemory {
		symbol = &tree.Symbol{Linkage: tree.Internal}
		// The runtime finds one of another unit by its name.
		if !defined && g.Relocatable && v.Storage != tree.SharedMemory {
			defined, g.standIns = true, append(g.standIns, v)
		}
	}
	global.Linkage, global.Preemption, global.Visibility = g.binding(symbol, defined, false)
	global.Align, global.Section = ir.Align(g.alignOfVar(v)), v.Section
	global.Immutable = v.Value != nil && (isReadOnly(v.Type) || v.Type.IsReference()) && !v.RunsCode()
	if v.ThreadLocal {
		global.TLSModel = tlsModel(v.TLSModel)
	}
	if defined {
		global.Init = asConstant(build())
	} else if global.Linkage == enum.LinkageNone {
		global.Linkage = enum.LinkageExternal
	}
	if _, isLocal := v.Parent.(*tree.Func); v.RunsCode() && !isLocal {
		g.unordered = append(g.unordered, v)
	}
	return global
}

func (g *generator) annotate(symbol llvm.Value, key string, value int64) {
	g.annotations = append(g.annotations, g.m.Node(g.m.Operand(symbol), "!"+llvm.Quote(key), g.m.Operand(i32(value))))
}

// entryPoint leaves out the complete variant where it would equal the base one, and no other unit can ask for it.
func entryPoint(f *tree.Func, variant mangle.Variant) funcKey {
	switch {
	case f.Kind != tree.Constructor && f.Kind != tree.Destructor:
		variant = mangle.Complete
	case variant == mangle.Complete && len(f.Owner().VirtualBases) == 0 && f.Body != nil && (f.Linkage == tree.Discardable || f.Linkage == tree.Internal):
		variant = mangle.Base
	}
	return funcKey{f, variant}
}

// function declares an entry point of f, and queues its definition if it has one.
func (g *generator) function(f *tree.Func, variant mangle.Variant) *ir.Func {
	key := entryPoint(f, variant)
	fn := g.funcs[key]
	if fn != nil {
		return fn
	}
	switch {
	case f.Flags&tree.Traps != 0:
		g.funcs[key] = g.trappingFunction(key)
		return g.funcs[key]
	case f.Redirect != nil:
		g.funcs[key] = g.redirectedFunction(f)
		return g.funcs[key]
	}
	name, defined := g.symbolOf(key), f.Body != nil && f.Linkage != tree.Elsewhere
	sig := g.signatureOf(key)
	fn, known := g.m.Symbol(name).(*ir.Func)
	if known && (!defined || fn.Sig == sig.t && !g.definitions[fn]) {
		if g.funcs[key] = fn; !defined {
			return fn
		}
	} else if fn = g.m.NewFunc(name, sig.t); known && f.Linkage != tree.Internal {
		g.Diags.Errorf(f.Pos, "another function already has the symbol '%s'", name)
	}
	g.funcs[key] = fn
	sig.describe(fn)
	fn.Linkage, fn.Preemption, fn.Visibility = g.binding(g.linked(&f.Symbol, name), defined, f.Side == tree.Kernel)
	if defined && g.isHiddenInline(f) {
		fn.Preemption = enum.PreemptionNone
		fn.Visibility = enum.VisibilityHidden
	}
	if fn.Linkage != enum.LinkageInternal && (f.Side == tree.Kernel || !defined || g.Relocatable) {
		g.checkPTXName(f, name)
	}
	fn.Section, fn.Align, fn.FuncAttrs = f.Section, ir.Align(f.Alignment), []ir.FuncAttribute{g.functionAttrs(f, defined)}
	if f.Flags&tree.Malloc != 0 && f.Type.Elem.Kind == tree.Pointer {
		fn.ReturnAttrs = append(fn.ReturnAttrs, llvm.Attr("noalias"))
	}
	if f.HasThis() && defined {
		// A pointer to a member function keeps its low bit for virtual ones.
		fn.Align = max(fn.Align, 2)
	}
	if g.isStub(f) && defined {
		g.stubs = append(g.stubs, f)
	} else if f.Side == tree.Kernel && !g.Target.IsHost() {
		g.markKernel(fn, f)
	}
	if defined {
		g.definitions[fn], g.queue = true, append(g.queue, func() { g.define(fn, key, sig) })
	}
	return fn
}

func (g *generator) markKernel(fn *ir.Func, f *tree.Func) {
	switch {
	case g.Target.Arch == target.AMDGCN:
		fn.CallingConv = enum.CallingConvAMDGPUKernel
	case !g.isLLVM14():
		fn.CallingConv = enum.CallingConvPTXKernel
	default:
		g.annotate(fn, "kernel", 1)
		if f.Bounds.MaxThreads != 0 {
			g.annotate(fn, "maxntidx", f.Bounds.MaxThreads)
		}
		if f.Bounds.MinBlocks != 0 {
			g.annotate(fn, "minctasm", f.Bounds.MinBlocks)
		}
		if n := g.registerLimit(f); n != 0 {
			g.annotate(fn, "maxnreg", n)
		}
	}
}

// registerLimit lets launch bounds override the command line, as nvcc does.
func (g *generator) registerLimit(f *tree.Func) int64 {
	if f.Side != tree.Kernel || f.Bounds.MaxThreads != 0 || f.MaxRegisters != 0 {
		return f.MaxRegisters
	}
	return int64(g.MaxRegisters)
}

func (g *generator) floatAttrs(isFast bool) (attrs llvm.Attr) {
	if g.FlushDenormals {
		attrs = llvm.Setting("denormal-fp-math-f32", "preserve-sign,preserve-sign")
	}
	if isFast {
		attrs = attrs.With(`"no-infs-fp-math"="true" "no-nans-fp-math"="true" "no-signed-zeros-fp-math"="true"`)
	}
	if isFast && g.isLLVM14() {
		attrs = attrs.With(`"unsafe-fp-math"="true"`)
	}
	return attrs.With(`"no-trapping-math"="true"`)
}

func (g *generator) featureAttrs(features target.Features, isFast bool) (attrs llvm.Attr) {
	if attrs = g.floatAttrs(isFast); g.Target.Chip != "" {
		attrs = attrs.With(llvm.Setting("target-cpu", g.Target.Chip))
	}
	if g.followsNVCC() {
		// nvcc keeps the test in: x = *p; if (p) use(x);
		attrs = attrs.With("null_pointer_is_valid")
	}
	if spelled := g.Target.Spelled(features); spelled != "" {
		attrs = attrs.With(llvm.Setting("target-features", spelled))
	}
	return attrs
}

// memoryAttr says that a function or asm statement writes nothing, and perhaps reads nothing either.
func (g *generator) memoryAttr(reads bool) llvm.Attr {
	return map[[2]bool]llvm.Attr{
		{false, false}: "memory(none)", {false, true}: "memory(read)", {true, false}: "readnone", {true, true}: "readonly",
	}[[2]bool{g.isLLVM14(), reads}]
}

func (g *generator) functionAttrs(f *tree.Func, defined bool) (attrs llvm.Attr) {
	add := func(holds bool, more llvm.Attr) {
		if holds {
			attrs = attrs.With(more)
		}
	}
	has := func(flag tree.FuncFlags) bool { return f.Flags&flag != 0 }
	inlines := has(tree.AlwaysInline) && !has(tree.NoInline|tree.OptNone)
	add(inlines, "alwaysinline")
	add(has(tree.Cold), "cold")
	add(!has(tree.NoConvergent) && !g.Target.IsHost(), "convergent")
	add(has(tree.Hot), "hot")
	add(g.Optimize && has(tree.InlineHint) && !has(tree.AlwaysInline|tree.NoInline|tree.OptNone), "inlinehint")
	add(g.isAllocator(f), "nobuiltin")
	add(defined && (g.NoBuiltins || has(tree.NoBuiltIns)), `"no-builtins"`)
	add(has(tree.MinSize) && !has(tree.OptNone), "minsize optsize")
	add(has(tree.Naked), "naked")
	add(has(tree.NoMerge), "nomerge")
	add(has(tree.HardenLoads), "speculative_load_hardening")
	add(has(tree.HasStrictFloat), "strictfp")
	add(has(tree.NoDuplicate), "noduplicate")
	add(has(tree.NoInline) || defined && !inlines && (!g.Optimize || has(tree.OptNone)), "noinline")
	add(f.Side == tree.Kernel, "norecurse")
	add(has(tree.NoReturn), "noreturn")
	add(true, "nounwind")
	add(defined && has(tree.OptNone), "optnone")
	add(g.returnsTwice(f), "returns_twice")
	add(defined && g.Target.IsHost(), llvm.Attr("uwtable").With(g.frameAttrs()))
	if has(tree.ConstFunc|tree.PureFunc) && !g.signatureOf(funcKey{f, mangle.Complete}).usesMemory() {
		add(true, g.memoryAttr(!has(tree.ConstFunc)))
	}
	if !g.Target.IsHost() {
		attrs = attrs.With(g.launchAttrs(f))
	}
	add(g.UnsafeFPAtomics && g.isLLVM14() && g.Target.Arch == target.AMDGCN, llvm.Setting("amdgpu-unsafe-fp-atomics", "true"))
	common := g.targetAttrs
	if f.Features != nil || has(tree.HasExactFloat) {
		common = g.featureAttrs(g.Target.Features.With(f.Features...), g.FastMath && !has(tree.HasExactFloat))
	}
	return attrs.With(common).With(settings(f))
}

// isAllocator reports whether f is a global operator new or delete, whose calls the optimizer would otherwise feel free to drop.
func (g *generator) isAllocator(f *tree.Func) bool {
	name := strings.ReplaceAll(g.text(f), " ", "")
	name = strings.TrimSuffix(name, "[]")
	return f.Owner() == nil && (name == "operatornew" || name == "operatordelete")
}

func (g *generator) launchAttrs(f *tree.Func) (attrs llvm.Attr) {
	set := func(name, prefix string, n int64) {
		if n != 0 {
			attrs = attrs.With(llvm.Setting(name, prefix+strconv.FormatInt(n, 10)))
		}
	}
	if g.Target.Arch == target.NVPTX {
		if !g.isLLVM14() {
			for _, tuning := range f.Tuning {
				if strings.HasPrefix(tuning[0], "nvvm.") {
					attrs = attrs.With(llvm.Setting(tuning[0], tuning[1]))
				}
			}
			set("nvvm.maxclusterrank", "", f.Bounds.MaxClusterBlocks)
			set("nvvm.maxnreg", "", g.registerLimit(f))
			set("nvvm.maxntid", "", f.Bounds.MaxThreads)
			set("nvvm.minctasm", "", f.Bounds.MinBlocks)
		}
	} else {
		const flatSize, largestBlock = "amdgpu-flat-work-group-size", 1024
		threads := f.Bounds.MaxThreads
		if threads == 0 && f.Side == tree.Kernel && g.Target.Hosted {
			threads = largestBlock
		}
		for _, tuning := range f.Tuning {
			if attrs = attrs.With(llvm.Setting(tuning[0], tuning[1])); tuning[0] == flatSize {
				threads = 0
			}
		}
		set(flatSize, "1,", threads)
		set("amdgpu-waves-per-eu", "", f.Bounds.MinBlocks)
	}
	if f.Side == tree.Kernel && g.Target.Hosted {
		attrs = attrs.With(llvm.Setting("uniform-work-group-size", "true"))
	}
	return attrs
}
