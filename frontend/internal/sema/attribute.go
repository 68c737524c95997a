package sema

import (
	"iter"
	"slices"
	"strings"

	"gocc/frontend/internal/syntax"
	"gocc/internal/lang"
	"gocc/internal/target"
	"gocc/internal/token"
	"gocc/internal/tree"
)

const (
	// honoured attributes change the program.
	honoured = " abi_tag address_space aligned always_inline atomic may_alias amdgpu_flat_work_group_size amdgpu_num_sgpr amdgpu_num_vgpr " +
		"amdgpu_waves_per_eu cleanup cold const constant cluster_dims no_cluster maxnreg convergent device ext_vector_type flatten global host hot launch_bounds " +
		"malloc managed mode no_unique_address noconvergent noduplicate noinline noreturn optnone overloadable packed " +
		"property pure returns_twice constructor destructor init_priority section shared target used vector_size visibility weak internal_linkage " +
		"amdgpu_kernel device_kernel nvptx_kernel gnu_inline opencl_constant opencl_generic opencl_global opencl_local opencl_private "
	// harmless attributes give a hint or a warning, and can be ignored without changing what a program does.
	harmless = " access alloc_align alloc_size annotate artificial assume_aligned carries_dependency cdecl deprecated " +
		"device_builtin diagnose_if enum_extensibility exclude_from_explicit_instantiation fallthrough flag_enum format " +
		"format_arg loader_uninitialized grid_constant leaf lifetimebound likely maybe_unused maybe_undef minsize " +
		"no_instrument_function no_sanitize no_sanitize_address no_stack_protector nodebug nodiscard noescape nonnull " +
		"nonstring nothrow nv_weak preferred_name retain returns_nonnull tls_model sentinel standalone_debug " +
		"transparent_union type_visibility uninitialized unlikely unused warn_unused warn_unused_result warning cudart_builtin "
	// refused attributes would change the program in a way that gocc does not implement.
	refused = " alias enable_if ifunc ms_abi matrix_type ms_struct naked " +
		"pass_object_size trivial_abi weakref block_size " +
		"device_builtin_surface_type device_builtin_texture_type "
)

func isListed(list, name string) bool { return strings.Contains(list, " "+name+" ") }

// HasAttribute reports whether gocc accepts an attribute, by its name without scope or underscores.
func HasAttribute(name string) bool { return isListed(honoured, name) || isListed(harmless, name) }

// checkKnown reports an attribute that gocc cannot honour.
func (c *Checker) checkKnown(a *syntax.Attr) {
	switch {
	case isListed(refused, a.Name):
		c.unsupported(a.Pos(), "the attribute '"+a.Name+"'")
	case !HasAttribute(a.Name):
		c.warnf(a.Pos(), "unknown-attributes", "unknown attribute '%s' ignored", a.Name)
	}
}

func eachAttr(attrs []syntax.Attr) iter.Seq[*syntax.Attr] {
	return func(yield func(*syntax.Attr) bool) {
		for i := range attrs {
			if !yield(&attrs[i]) {
				return
			}
		}
	}
}

func hasAttr(attrs iter.Seq[*syntax.Attr], name string) bool {
	for a := range attrs {
		if a.Name == name {
			return true
		}
	}
	return false
}

func (c *Checker) hasArguments(a *syntax.Attr, least, most int) bool {
	if len(a.Args) < least || len(a.Args) > most {
		c.errorf(a.Pos(), "wrong number of arguments for the attribute '%s'", a.Name)
		return false
	}
	return true
}

// typeAttributes applies the attributes that make a new type.
func (c *Checker) typeAttributes(t *tree.Type, attrs []syntax.Attr) *tree.Type {
	for a := range eachAttr(attrs) {
		switch a.Name {
		case "address_space", "vector_size", "ext_vector_type", "mode":
			if t.Kind == tree.Invalid || !c.hasArguments(a, 1, 1) {
				return c.basic.invalid
			}
		}
		switch a.Name {
		case "address_space":
			t = c.addressSpace(t, a)
		case "vector_size":
			t = c.vectorType(tree.Vector, t, a.Args[0], a.Pos())
		case "ext_vector_type":
			t = c.vectorType(tree.ExtVector, t, a.Args[0], a.Pos())
		case "mode":
			t = c.machineMode(t, a)
		case "opencl_global", "opencl_local", "opencl_constant", "opencl_private":
			space := slices.Index([]string{target.Global: "opencl_global", target.Shared: "opencl_local", target.Constant: "opencl_constant", target.Private: "opencl_private"}, a.Name)
			t = c.types.Qualified(t, tree.InSpace(target.Space(space)))
		}
	}
	return t
}

func (c *Checker) addressSpace(t *tree.Type, a *syntax.Attr) *tree.Type {
	if c.dependentTerm(a.Args[0]) != nil {
		return c.badTypef(a.Pos(), "an address space that depends on a template parameter is not supported in a signature")
	}
	number, ok := c.integerConstant(a.Args[0], "address space")
	switch old := t.Quals.Space(); {
	case !ok:
		return c.basic.invalid
	case number < 0 || number > int64(tree.SpaceMask.Space()):
		return c.badTypef(a.Pos(), "address space %d is out of range", number)
	case old != target.Generic && old != target.Space(number):
		return c.badTypef(a.Pos(), "multiple address spaces specified for type")
	}
	return c.types.Qualified(t, tree.InSpace(target.Space(number)))
}

func (c *Checker) machineMode(t *tree.Type, a *syntax.Attr) *tree.Type {
	mode := ""
	if name := syntax.NameOf(a.Args[0]); name != nil {
		mode = syntax.AttributeName(c.text(name.Ident))
	}
	log := slices.Index([]string{"QI", "HI", "SI", "DI", "TI"}, mode)
	if mode == "word" || mode == "pointer" {
		log = 3
	}
	if log < 0 || !t.IsInteger() {
		return c.badTypef(a.Pos(), "the machine mode '%s' is not supported for %s", mode, t)
	}
	return c.types.Qualified(c.types.Integer(1<<log, t.IsUnsigned()), t.Quals)
}

func (c *Checker) typedefAttributes(t *tree.Type, attrs iter.Seq[*syntax.Attr]) *tree.Type {
	c.noteMayAlias(t, attrs)
	if align := c.alignment(attrs); align != 0 {
		return c.types.Qualified(t, tree.AlignedTo(align))
	}
	return t
}

func (c *Checker) noteMayAlias(t *tree.Type, attrs iter.Seq[*syntax.Attr]) {
	if hasAttr(attrs, "may_alias") {
		c.unit.MayAlias = appendUnique(c.unit.MayAlias, t.Unqual)
	}
}

// alignment returns the largest that attrs ask for, or 0. Every declaration passes its attributes through it once.
func (c *Checker) alignment(attrs iter.Seq[*syntax.Attr]) (align int64) {
	for a := range attrs {
		if c.checkKnown(a); a.Name != "aligned" {
			continue
		}
		if len(a.Args) == 0 {
			align = max(align, c.Target.LargestAlignment())
		}
		c.eachExpanded(a.Args, func(arg syntax.Expr, _ bool) { align = max(align, c.alignmentArgument(arg)) })
	}
	return align
}

func (c *Checker) alignmentArgument(arg syntax.Expr) int64 {
	if c.dependentTerm(arg) != nil {
		return 0
	}
	if t := c.typeOperand(arg); t != nil {
		if !c.complete(t, arg.Pos(), "invalid application of 'alignas' to an incomplete type %s") {
			return 0
		}
		return t.Align()
	}
	const largest = 1 << 32
	align, _ := c.integerConstant(arg, "alignment")
	if align < 0 || align&(align-1) != 0 || align > largest {
		c.errorf(arg.Pos(), "requested alignment is not a power of 2 up to %d", largest)
		return 0
	}
	return align
}

func (c *Checker) stringArgument(a *syntax.Attr) string {
	if c.hasArguments(a, 1, 1) {
		if s, ok := syntax.Unparen(a.Args[0]).(*syntax.StringLiteral); ok {
			return c.stringText(s)
		}
		c.errorf(a.Pos(), "the attribute '%s' requires a string", a.Name)
	}
	return ""
}

// abiTags takes the name of a namespace for a tag that is not given.
func (c *Checker) abiTags(attrs []syntax.Attr, fallback token.Name) (tags []string) {
	for a := range eachAttr(attrs) {
		if a.Name == "abi_tag" && len(a.Args) == 0 {
			tags = append(tags, c.text(fallback))
		}
		for _, arg := range a.Args {
			if s, ok := arg.(*syntax.StringLiteral); ok && a.Name == "abi_tag" {
				tags = append(tags, c.stringText(s))
			}
		}
	}
	slices.Sort(tags)
	return slices.Compact(tags)
}

// symbolAttributes applies what functions and variables have in common.
func (c *Checker) symbolAttributes(s *tree.Symbol, d *declarator) {
	s.Alignment = max(s.Alignment, c.alignment(d.attrs))
	if d.AsmLabel != nil {
		s.AsmLabel = c.stringText(d.AsmLabel)
	}
	for a := range d.attrs {
		switch a.Name {
		case "used":
			s.Used = true
		case "weak":
			s.Linkage = tree.Weak
		case "internal_linkage":
			s.Linkage = tree.Internal
		case "section":
			s.Section = c.stringArgument(a)
		case "visibility":
			if s.Visibility = c.stringArgument(a); s.Visibility == "internal" {
				s.Visibility = "hidden"
			} else if !isListed(" default hidden protected ", s.Visibility) {
				c.errorf(a.Pos(), "unknown visibility '%s'", s.Visibility)
			}
		case "abi_tag":
			s.ABITags = c.abiTags([]syntax.Attr{*a}, 0)
		case "constructor", "destructor", "init_priority":
			c.priority(s, a)
		}
	}
}

// priority applies an attribute that orders what runs around main.
func (c *Checker) priority(s *tree.Symbol, a *syntax.Attr) {
	const lowest = 65535
	if c.Lang.Offload == lang.NoOffload && !c.Target.IsHost() {
		c.unsupported(a.Pos(), "the attribute '"+a.Name+"' on a GPU")
	}
	if n := c.integerArguments(a, 0, 1); len(n) == 1 {
		s.Priority = int32(min(max(n[0], 1), lowest))
	}
	s.Used = s.Used || a.Name != "init_priority" && c.Target.IsHost()
}

var functionFlags = [...]struct {
	name string
	flag tree.FuncFlags
}{
	{"always_inline", tree.AlwaysInline}, {"noinline", tree.NoInline}, {"noreturn", tree.NoReturn}, {"const", tree.ConstFunc},
	{"pure", tree.PureFunc}, {"cold", tree.Cold}, {"hot", tree.Hot}, {"noduplicate", tree.NoDuplicate},
	{"noconvergent", tree.NoConvergent}, {"optnone", tree.OptNone}, {"flatten", tree.Flatten}, {"malloc", tree.Malloc},
	{"returns_twice", tree.ReturnsTwice}, {"constructor", tree.BeforeMain}, {"destructor", tree.AfterMain},
}

// functionAttributes applies the attributes of one declaration of f. Its template parameters must be bound.
func (c *Checker) functionAttributes(f *tree.Func, d *declarator) {
	c.symbolAttributes(&f.Symbol, d)
	for a := range d.attrs {
		for _, known := range functionFlags {
			if known.name == a.Name {
				f.Flags |= known.flag
			}
		}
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
		case "maxnreg":
			c.registerLimit(f, a)
		case "cluster_dims", "no_cluster":
			c.clusterShape(f, a)
		case "target":
			c.targetAttribute(f, a)
		}
	}
}

func (c *Checker) integerArguments(a *syntax.Attr, least, most int) (values []int64) {
	ok := true
	c.eachExpanded(a.Args, func(arg syntax.Expr, _ bool) {
		n, isConstant := c.integerConstant(arg, "the argument of '"+a.Name+"'")
		if isConstant && (n < 0 || n != int64(int32(n))) {
			c.errorf(arg.Pos(), "the argument of '%s' is out of range", a.Name)
		}
		values, ok = append(values, n), ok && isConstant
	})
	if len(values) < least || len(values) > most {
		c.errorf(a.Pos(), "wrong number of arguments for the attribute '%s'", a.Name)
	} else if ok {
		return values
	}
	return nil
}

func (c *Checker) targetAttribute(f *tree.Func, a *syntax.Attr) {
	for feature := range strings.SplitSeq(c.stringArgument(a), ",") {
		switch name, off := strings.CutPrefix(strings.TrimSpace(feature), "no-"); {
		case name == "" || !c.isEmittedHere(f.Side) || f.Side != tree.Host && c.Target.IsHost():
		case strings.Contains(name, "="):
			c.unsupported(a.Pos(), "'"+name+"' in the target attribute")
		case off:
			f.Features = append(f.Features, "-"+name)
		default:
			f.Features = append(f.Features, "+"+name)
		}
	}
	c.checkForcedFeatures(f, a.Pos())
}
