package sema

import (
	"slices"
	"strconv"
	"strings"

	"gocc/frontend/internal/syntax"
	"gocc/internal/core/target"
	"gocc/internal/core/tree"
)

// functionMarks is what attributes say of a function that only sema needs to know.
type functionMarks struct {
	nothrow      bool
	overloadable bool // in C
	excluded     bool // from the explicit instantiations of its class
	unchecked    bool // it follows #pragma nv_exec_check_disable
	// gridConstants are the positions of such parameters in the first declaration of a kernel.
	gridConstants *[]int
	// instantiation is the explicit one, if that has attributes.
	instantiation *definition
}

// functionFlag returns the flag that an attribute without arguments sets, or 0.
func functionFlag(name string) tree.FuncFlags {
	switch name {
	case "always_inline":
		return tree.AlwaysInline
	case "noinline", "noipa":
		return tree.NoInline
	case "nv_inline_hint":
		return tree.InlineHint
	case "noreturn":
		return tree.NoReturn
	case "const":
		return tree.ConstFunc
	case "pure", "nv_pure":
		return tree.PureFunc
	case "cold":
		return tree.Cold
	case "hot":
		return tree.Hot
	case "noduplicate":
		return tree.NoDuplicate
	case "noconvergent":
		return tree.NoConvergent
	case "flatten":
		return tree.Flatten
	case "malloc":
		return tree.Malloc
	case "returns_twice":
		return tree.ReturnsTwice
	case "minsize":
		return tree.MinSize
	case "nomerge":
		return tree.NoMerge
	case "not_tail_called":
		return tree.NotTailCalled
	case "no_builtin":
		return tree.NoBuiltIns
	case "speculative_load_hardening":
		return tree.HardenLoads
	case "no_sanitize_address", "no_address_safety_analysis", "disable_sanitizer_instrumentation":
		return tree.NoAddressChecks
	case "constructor":
		return tree.BeforeMain
	case "destructor":
		return tree.AfterMain
	}
	return 0
}

// functionAttributes applies the attributes of one declaration of f. Its template parameters must be bound.
func (c *Checker) functionAttributes(f *tree.Func, d *declarator) {
	redirect := f.Redirect
	c.symbolAttributes(&f.Symbol, d)
	if f.Redirect != redirect {
		c.defineRedirectedFunction(f)
	}
	if c.Lang.RoundingMath && c.Target.IsHost() {
		f.Float = f.Float.Then(tree.FloatChanges{On: tree.StrictFloat})
		c.noteFloatChanges(f, &f.Float)
	}
	for a := range d.attrs {
		f.Flags |= functionFlag(a.Name)
		c.functionAttribute(f, d, a)
	}
	// Nothing else would emit a definition that came earlier, or a member of a class template.
	info := c.function(f)
	isDefinedEarlier := info.hasDefinition() && !info.isTemplated()
	isUsedMember := d.Body != nil && info.isTemplated() && d.hasAttr("used")
	if isDefinedEarlier || isUsedMember {
		c.graph.KeepFuncIfUsed(f)
	}
}

// functionAttribute applies one that does more than set a flag.
func (c *Checker) functionAttribute(f *tree.Func, d *declarator, a *syntax.Attr) {
	switch a.Name {
	case "launch_bounds":
		if n := c.integerArguments(a, 1, 3); n != nil {
			n = append(n, 0, 0)
			f.Bounds = tree.LaunchBounds{MaxThreads: n[0], MinBlocks: n[1], MaxClusterBlocks: n[2]}
		}
	case "amdgpu_flat_work_group_size":
		c.tuning(f, a, 2, 2)
	case "amdgpu_waves_per_eu":
		c.tuning(f, a, 1, 2)
	case "amdgpu_num_sgpr", "amdgpu_num_vgpr":
		c.tuning(f, a, 1, 1)
	case "amdgpu_max_num_work_groups":
		c.gridLimit(f, a)
	case "maxnreg":
		c.registerLimit(f, a)
	case "cluster_dims", "no_cluster":
		c.clusterShape(f, a)
	case "target":
		c.targetAttribute(f, a)
	case "optimize":
		c.optimizeAttribute(f, a)
	case "no_sanitize":
		if names := c.attributeOptions(a); slices.Contains(names, "address") || slices.Contains(names, "all") {
			f.Flags |= tree.NoAddressChecks
		}
	case "optnone":
		// The pragma gives way to the function's own wish.
		if a.Form != syntax.Implied || !d.hasAttr("always_inline") {
			f.Flags |= tree.OptNone
		}
	case "constructor", "destructor":
		if f.Side == tree.Device || f.Side == tree.Kernel {
			c.unsupported(a.Pos(), "the attribute '"+a.Name+"' on a GPU")
		}
	case "naked":
		f.Flags |= tree.Naked | tree.NoInline
		if f.Side != tree.Host {
			c.unsupported(a.Pos(), "the attribute 'naked' on a GPU")
		}
	case "nothrow":
		c.function(f).nothrow = true
	case "exclude_from_explicit_instantiation":
		c.function(f).excluded = true
	case syntax.NoExecutionCheck:
		c.function(f).unchecked = true
	case "error":
		addSetting(f, "dontcall-error", c.stringArgument(a))
	case "disable_tail_calls":
		addSetting(f, "disable-tail-calls", "true")
	case "force_align_arg_pointer":
		addSetting(f, "stackrealign", "")
	case "zero_call_used_regs":
		addSetting(f, "zero-call-used-regs", c.stringArgument(a))
	case "patchable_function_entry":
		c.patchableEntry(f, a)
	}
}

// addSetting passes something on to LLVM. It copies the list, which the specializations of a template may share.
func addSetting(f *tree.Func, name, value string) {
	f.Settings = append(slices.Clip(f.Settings), [2]string{name, value})
}

// patchableEntry takes the number of no-ops at the start of a function, and how many of them stand before it.
func (c *Checker) patchableEntry(f *tree.Func, a *syntax.Attr) {
	counts := c.integerArguments(a, 1, 2)
	if counts == nil || !c.Target.IsHost() {
		return
	}
	counts = append(counts, 0)
	total, before := counts[0], counts[1]
	if before > total {
		c.errorf(a.Pos(), "the argument of '%s' is out of range", a.Name)
	}
	addSetting(f, "patchable-function-entry", strconv.FormatInt(total-before, 10))
	addSetting(f, "patchable-function-prefix", strconv.FormatInt(before, 10))
}

// attributeOptions returns the items in the arguments of target and optimize, each a number or a string with commas.
func (c *Checker) attributeOptions(a *syntax.Attr) (items []string) {
	for _, arg := range a.Args {
		literal, isString := syntax.Unparen(arg).(*syntax.StringLiteral)
		if !isString {
			level, _ := c.integerConstant(arg, "the argument of '"+a.Name+"'")
			items = append(items, strconv.FormatInt(level, 10))
			continue
		}
		items = append(items, strings.Fields(strings.ReplaceAll(c.stringText(literal), ",", " "))...)
	}
	return items
}

// targetAttribute applies target("avx2,no-sse4a"), which turns features on and off for one function.
func (c *Checker) targetAttribute(f *tree.Func, a *syntax.Attr) {
	// The pragma is for the host's compiler, and the attribute of a function on both sides for the device's.
	isForHost := f.Side == tree.Host || a.Form == syntax.Implied
	if !c.graph.HasSide(f.Side) || isForHost != c.Target.IsHost() {
		return
	}
	for _, item := range c.attributeOptions(a) {
		key, value, hasValue := strings.Cut(item, "=")
		feature, isOff := strings.CutPrefix(item, "no-")
		switch {
		case item == "default" || key == "tune" || key == "prefer-vector-width" || item == "fpmath=sse":
			// These ask for what holds already, or only tune the code.
		case key == "arch" && isForHost:
			changes, err := c.Target.ProcessorChanges(value)
			if err != nil {
				c.errorf(a.Pos(), "%s", err.Error())
			}
			addSetting(f, "target-cpu", value)
			f.Features = slices.Concat(f.Features, changes)
		case hasValue:
			c.unsupported(a.Pos(), "'"+item+"' in the target attribute")
		case isOff:
			c.changeFeature(f, a, "-"+feature)
		default:
			c.changeFeature(f, a, "+"+feature)
		}
	}
	// Some features would make the back end crash.
	if err := c.Target.CheckForced(f.Features); err != nil {
		c.errorf(a.Pos(), "%s", err.Error())
	}
}

// changeFeature applies one item of the attribute target. On the host one feature may imply others.
func (c *Checker) changeFeature(f *tree.Func, a *syntax.Attr, change string) {
	changes := []string{change}
	if c.Target.IsHost() {
		changes = target.HostChanges(change)
	}
	switch {
	case changes == nil && change[0] == '-':
		c.unsupported(a.Pos(), "'no-"+change[1:]+"' in the target attribute")
	case changes == nil:
		// It allows instructions, which gocc then does not use.
		c.warnf(a.Pos(), "ignored-attributes", "the target feature '%s' is not known, and is ignored", change[1:])
	}
	f.Features = slices.Concat(f.Features, changes)
}

// optimizeAttribute applies the options of GCC's that decide what a function computes.
// The others turn its passes on and off, or allow what gocc need not do.
func (c *Checker) optimizeAttribute(f *tree.Func, a *syntax.Attr) {
	forbid := func(mode tree.FloatMode) { f.Float = f.Float.Then(tree.FloatChanges{Off: mode}) }
	for _, item := range c.attributeOptions(a) {
		item = strings.TrimPrefix(item, "-f")
		switch option := strings.TrimPrefix(item, "-"); option {
		case "0", "O0":
			if c.Target.IsHost() && f.Flags&tree.AlwaysInline == 0 {
				f.Flags |= tree.OptNone
			}
		case "no-fast-math":
			forbid(tree.FastMath)
		case "no-unsafe-math-optimizations":
			forbid(tree.Reassociate | tree.IgnoreZeroSign | tree.UseReciprocal | tree.Approximate)
		case "no-associative-math":
			forbid(tree.Reassociate)
		case "no-reciprocal-math":
			forbid(tree.UseReciprocal)
		case "no-finite-math-only":
			forbid(tree.AssumeFinite)
		case "signed-zeros":
			forbid(tree.IgnoreZeroSign | tree.Reassociate)
		case "no-cx-limited-range":
			forbid(tree.LimitedComplex)
		case "fp-contract=off":
			forbid(tree.AnyFusion)
		case "fp-contract=on":
			forbid(tree.FuseAnywhere)
		case "rounding-math", "signaling-nans":
			f.Float = f.Float.Then(tree.FloatChanges{On: tree.StrictFloat})
		case "wrapv", "no-strict-overflow":
			f.Flags |= tree.WrapsSigned
		case "no-strict-aliasing":
			f.Flags |= tree.AliasesFreely
		case "no-tree-loop-distribute-patterns", "no-builtin":
			f.Flags |= tree.NoBuiltIns
		case "no-optimize-sibling-calls":
			addSetting(f, "disable-tail-calls", "true")
		case "no-omit-frame-pointer":
			addSetting(f, "frame-pointer", "all")
		case "no-delete-null-pointer-checks", "trapv", "wrapv-pointer", "short-enums", "short-wchar", "pack-struct",
			"single-precision-constant", "non-call-exceptions", "no-lifetime-dse", "stack-protector",
			"stack-protector-all", "stack-protector-strong":
			c.unsupported(a.Pos(), "the option '"+option+"' of 'optimize'")
		}
	}
	c.noteFloatChanges(f, &f.Float)
}

// checkNaked demands that a function without a prologue has nothing but asm statements, which use no parameter.
func (c *Checker) checkNaked(f *tree.Func, block *tree.Block) {
	if f.Flags&tree.Naked == 0 {
		return
	}
	isOther := func(s tree.Stmt) bool {
		asm, ok := s.(*tree.Asm)
		return !ok || asm.Outputs != nil
	}
	isUsed := func(v *tree.Var) bool { return v.Referenced }
	if slices.ContainsFunc(block.Stmts, isOther) || slices.ContainsFunc(f.Params, isUsed) {
		c.errorf(f.Pos, "a naked function can have only asm statements, without outputs or its parameters")
	}
}
