package codegen

import (
	"slices"
	"strconv"
	"strings"

	"gocc/codegen/internal/mangle"
	"gocc/internal/core/ir"
	"gocc/internal/core/target"
	"gocc/internal/core/tree"
)

// targetAttributes returns some flags together with what every function is told of the target and the options.
func (g *generator) targetAttributes(flags ir.FuncFlags) ir.Attributes {
	flags |= ir.NoFloatTraps
	if g.FlushDenormals {
		flags |= ir.FlushDenormals
	}
	if g.FastMath {
		flags |= ir.FiniteMath
	}
	if g.NullIsValid || g.followsNVCC() {
		// nvcc keeps the test in: x = *p; if (p) use(x);
		flags |= ir.NullIsValid
	}
	return ir.Attributes{Flags: flags, Chip: g.Target.Chip, Features: g.Target.Features}
}

func (g *generator) attributesOf(f *tree.Func, isDefined bool) ir.Attributes {
	attrs := g.targetAttributes(g.flagsOf(f, isDefined))
	if f.Flags&tree.HasExactFloat != 0 {
		attrs.Flags &^= ir.FiniteMath
	}
	attrs.Features = g.featuresOf(f)
	if g.NoTailCalls && g.Target.IsHost() {
		attrs.Settings = append(attrs.Settings, ir.Setting{Name: "disable-tail-calls", Value: "true"})
	}
	if g.Target.TuneFor != "" {
		attrs.Settings = append(attrs.Settings, ir.Setting{Name: "tune-cpu", Value: g.Target.TuneFor})
	}
	if !g.Target.IsHost() {
		g.addLaunchBounds(&attrs, f)
	}
	for _, setting := range f.Settings {
		attrs.Settings = append(attrs.Settings, ir.Setting{Name: setting[0], Value: setting[1]})
	}
	return attrs
}

// plainFlags holds the attributes that go into the IR as they are.
var plainFlags = [...]struct {
	source  tree.FuncFlags
	lowered ir.FuncFlags
}{
	{tree.Cold, ir.Cold},
	{tree.Hot, ir.Hot},
	{tree.Naked, ir.Naked},
	{tree.NoMerge, ir.NoMerge},
	{tree.NoDuplicate, ir.NoDuplicate},
	{tree.NoReturn, ir.NoReturn},
	{tree.HardenLoads, ir.HardenLoads},
	{tree.HasStrictFloat, ir.StrictFloat},
}

func (g *generator) flagsOf(f *tree.Func, isDefined bool) ir.FuncFlags {
	var flags ir.FuncFlags
	add := func(holds bool, flag ir.FuncFlags) {
		if holds {
			flags |= flag
		}
	}
	has := func(flag tree.FuncFlags) bool { return f.Flags&flag != 0 }
	for _, row := range &plainFlags {
		add(has(row.source), row.lowered)
	}

	add(!g.mayThrow(f), ir.NoUnwind)

	// Without an optimizer a function stays out of line, unless it insists.
	alwaysInline := has(tree.AlwaysInline) && !has(tree.NoInline|tree.OptNone)
	add(alwaysInline, ir.AlwaysInline)
	add(g.Optimize && has(tree.InlineHint) && !has(tree.AlwaysInline|tree.NoInline|tree.OptNone), ir.InlineHint)
	add(has(tree.NoInline) || isDefined && !alwaysInline && (!g.Optimize || has(tree.OptNone)), ir.NoInline)
	add(isDefined && has(tree.OptNone), ir.NoOptimize)
	add(has(tree.MinSize) && !has(tree.OptNone), ir.MinSize)

	add(g.isAllocator(f), ir.NotBuiltin)
	add(isDefined && (g.NoBuiltins || has(tree.NoBuiltIns)), ir.NoBuiltins)
	add(g.returnsTwice(f), ir.ReturnsTwice)
	if has(tree.ConstFunc|tree.PureFunc) && !g.signatureOf(funcKey{f, mangle.Complete}).usesMemory() {
		add(has(tree.ConstFunc), ir.NoMemory)
		add(!has(tree.ConstFunc), ir.OnlyReads)
	}

	isKernel := f.Side == tree.Kernel
	add(isKernel, ir.NoRecurse)
	if g.Target.IsHost() {
		add(isDefined, g.frameFlags())
		add(isDefined && g.ChecksAddresses && !has(tree.NoAddressChecks|tree.Naked), ir.CheckAddresses)
		return flags
	}
	add(isKernel, ir.Kernel)
	add(isKernel && g.Target.Hosted, ir.UniformBlocks)
	add(!has(tree.NoConvergent), ir.MayConverge)
	add(g.UnsafeFPAtomics, ir.UnsafeFloatAtomics)
	return flags
}

// frameFlags returns what the options ask of the frame of a function that the host's side defines.
func (g *generator) frameFlags() ir.FuncFlags {
	protectors := [...]ir.FuncFlags{
		ProtectBuffers: ir.ProtectBuffers,
		ProtectStrong:  ir.ProtectStrong,
		ProtectAll:     ir.ProtectAll,
	}
	flags := ir.UnwindTable | protectors[g.StackProtector]
	if g.KeepsFramePointer {
		flags |= ir.FramePointer
	}
	if g.ProbesStack {
		flags |= ir.ProbeStack
	}
	return flags
}

// mayThrow reports whether an exception can leave f. As in Clang, none leaves a const or pure function.
func (g *generator) mayThrow(f *tree.Func) bool {
	return g.Exceptions && f.Flags&(tree.NoThrow|tree.ConstFunc|tree.PureFunc) == 0
}

// callFlags says what is known of a callee. On a GPU any may talk to other lanes.
func (g *generator) callFlags(mayThrow bool) ir.FuncFlags {
	switch {
	case !g.Target.IsHost():
		return ir.MayConverge | ir.NoUnwind
	case mayThrow:
		return 0
	}
	return ir.NoUnwind
}

// isAllocator reports whether f is a global operator new or delete, whose calls the optimizer would otherwise drop.
func (g *generator) isAllocator(f *tree.Func) bool {
	operator, isOperator := strings.CutPrefix(g.nameOf(f), "operator")
	if !isOperator || f.Owner() != nil {
		return false
	}
	operator = strings.Trim(operator, " []")
	return operator == "new" || operator == "delete"
}

// returnsTwice knows setjmp and its kin by name, as C's headers do not mark them.
func (g *generator) returnsTwice(f *tree.Func) bool {
	if f.Flags&tree.ReturnsTwice != 0 {
		return true
	}
	names := []string{"setjmp", "sigsetjmp", "vfork", "getcontext", "savectx"}
	return g.Target.IsHost() && f.ExternC && slices.Contains(names, strings.TrimLeft(g.nameOf(f), "_"))
}

func (g *generator) addLaunchBounds(attrs *ir.Attributes, f *tree.Func) {
	launch := &attrs.Launch
	launch.MaxThreads = f.Bounds.MaxThreads
	launch.MinBlocks = f.Bounds.MinBlocks
	if g.Target.Arch == target.NVPTX {
		launch.MaxClusterBlocks = f.Bounds.MaxClusterBlocks
		launch.MaxRegisters = g.registerLimit(f)
		for _, tuning := range f.Tuning {
			if tuning[0] == "nvvm.cluster_dim" {
				launch.Cluster = parseShape(tuning[1])
			}
		}
		if launch.Cluster[ir.X] != 0 && g.Target.Lacks(target.ClusterDimensions) {
			g.Diags.Errorf(f.Pos, "__cluster_dims__ needs LLVM 20 or later")
		}
		return
	}
	const largestBlock = 1024
	if launch.MaxThreads == 0 && f.Side == tree.Kernel && g.Target.Hosted {
		launch.MaxThreads = largestBlock
	}
	for _, tuning := range f.Tuning {
		attrs.Settings = append(attrs.Settings, ir.Setting{Name: tuning[0], Value: tuning[1]})
		switch tuning[0] {
		case "amdgpu-flat-work-group-size":
			launch.MaxThreads = 0
		case "amdgpu-waves-per-eu":
			if launch.MinBlocks != 0 { // the launch bounds win
				attrs.Settings = attrs.Settings[:len(attrs.Settings)-1]
			}
		}
	}
}

// parseShape reads three sizes, which sema has written with commas between them.
func parseShape(text string) (shape [3]int64) {
	for i, size := range strings.Split(text, ",") {
		shape[i], _ = strconv.ParseInt(size, 10, 64)
	}
	return shape
}

// registerLimit lets launch bounds override the command line, as nvcc does.
func (g *generator) registerLimit(f *tree.Func) int64 {
	if f.Side != tree.Kernel || f.Bounds.MaxThreads != 0 || f.MaxRegisters != 0 {
		return f.MaxRegisters
	}
	return int64(g.MaxRegisters)
}

// useOptionsOf changes the options for one function, as its attribute optimize asks.
func (g *generator) useOptionsOf(f *tree.Func) (restore func()) {
	wraps, aliasing := g.WrapSigned, g.Aliasing
	if f.Flags&tree.WrapsSigned != 0 {
		g.WrapSigned = true
	}
	if f.Flags&tree.AliasesFreely != 0 {
		g.Aliasing = NoStrictAliasing
	}
	return func() { g.WrapSigned, g.Aliasing = wraps, aliasing }
}
