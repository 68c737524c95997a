package codegen

import (
	"cmp"
	"slices"
	"strconv"

	"github.com/llir/llvm/ir"

	"gocc/codegen/internal/abi"
	"gocc/codegen/internal/llvm"
	"gocc/codegen/internal/mangle"
	"gocc/internal/core/target"
	"gocc/internal/core/tree"
)

type signatureKey struct {
	t        *tree.Type
	this     *tree.Class // nil if there is none
	isKernel bool
	// takesVTT says that the function builds or destroys a base that has virtual bases, and is told which tables to use.
	takesVTT bool
	// inPlace has a byte for each parameter, which is 1 for a __grid_constant__ that is not copied, or is empty.
	inPlace string
	// extra counts the parameters at the end that are one call's arguments for "...".
	extra int
}

// signature is a function type as LLVM sees it: a pointer to the result, this, the VTT, and the parameters.
type signature struct {
	signatureKey
	t           *llvm.Signature
	result      abi.Passing
	params      []abi.Passing
	types       []llvm.Type // of all that a call passes
	attrs       []ir.ParamAttribute
	resultAttrs llvm.Attr
}

func (g *generator) signatureOf(key funcKey) *signature {
	k := signatureKey{t: key.f.Type, isKernel: key.f.Side == tree.Kernel && !g.Target.IsHost()}
	if k.isKernel {
		k.inPlace = g.gridConstants(key.f)
	}
	if key.f.HasThis() {
		k.this = key.f.Owner()
		k.takesVTT = key.variant == mangle.Base && len(k.this.VirtualBases) > 0
	}
	return g.signature(k)
}

func alignAttr(align int64) llvm.Attr { return llvm.Attr("align " + strconv.FormatInt(align, 10)) }

func (g *generator) signature(key signatureKey) *signature {
	if known := g.signatures[key]; known != nil {
		return known
	}
	s := &signature{signatureKey: key}
	s.result, s.params = abi.Classify(g, key.t, key.isKernel, int(tree.BoolValue(key.this != nil).Int()+tree.BoolValue(key.takesVTT).Int()))
	add := func(t llvm.Type, attr llvm.Attr) { s.types, s.attrs = append(s.types, t), append(s.attrs, attr) }
	result := llvm.Void
	switch t := key.t.Elem; s.result.Way {
	case abi.Indirect:
		add(g.m.Pointer(g.Memory(t), s.result.Space), g.resultPointerAttrs().With(g.m.TypeAttr("sret", g.Memory(t))).With(alignAttr(t.Align())))
	case abi.Direct:
		result, s.resultAttrs = s.result.Type, g.scalarAttrs(t, false)
	case abi.Coerced:
		result = s.result.Type
	}
	if key.this != nil {
		add(g.pointerTo(key.this.Type), g.defined().With(g.objectAttrs(key.this.Type, true)))
	}
	if key.takesVTT {
		add(g.bytePointer(), g.defined())
	}
	fixed := len(s.types)
	for i, p := range s.params {
		isGridConstant := key.isInPlace(i) && g.Target.Arch == target.NVPTX
		if isGridConstant {
			p = abi.Passing{Way: abi.ByValue}
			s.params[i] = p
		}
		switch t := key.t.Params[i]; p.Way {
		case abi.Direct:
			attrs := g.scalarAttrs(t, true)
			if key.isKernel && g.Target.Arch == target.AMDGCN && t.IsIntegral() {
				attrs = g.defined() // it lies in memory, where nothing is extended
			}
			add(p.Type, attrs)
		case abi.Coerced:
			add(p.Type, "")
		case abi.Flattened, abi.Paired:
			for _, field := range p.Type.(*llvm.Struct).Fields {
				add(field, "")
			}
		case abi.ByValue, abi.ByRef:
			kind := map[abi.Way]string{abi.ByValue: "byval", abi.ByRef: "byref"}[p.Way]
			add(g.m.Pointer(g.Memory(t), p.Space), g.defined().With(g.m.TypeAttr(kind, g.Memory(t))).With(alignAttr(cmp.Or(p.Align, t.Align()))))
		case abi.Indirect:
			add(g.m.Pointer(g.pointee(t), target.Generic), g.defined())
		}
		if last := len(s.attrs) - 1; isGridConstant {
			s.attrs[last] = s.attrs[last].(llvm.Attr).With(`"nvvm.grid_constant"`)
		}
		if i < len(s.params)-key.extra {
			fixed = len(s.types)
		}
	}
	if key.t.Variadic && g.PackVariadics {
		add(g.bytePointer(), "")
		fixed = len(s.types)
	}
	s.t = g.m.Signature(result, s.types[:fixed], key.t.Variadic && !g.PackVariadics)
	g.signatures[key] = s
	return s
}

// defined says that an argument has a value. On a GPU it need not: lanes pass what they never set to a shuffle,
// through any number of functions.
func (g *generator) defined() llvm.Attr {
	if g.isLLVM14() || !g.Target.IsHost() {
		return ""
	}
	return "noundef"
}

// scalarAttrs leaves noundef off a result, since real kernels fall off the end of functions whose value nobody uses.
func (g *generator) scalarAttrs(t *tree.Type, isParam bool) (attrs llvm.Attr) {
	if isParam && t.Kind != tree.MemberPointer && !t.IsVector() {
		attrs = g.defined()
	}
	switch {
	case t.IsReference():
		return attrs.With(g.objectAttrs(t.Elem, isParam))
	case !t.IsIntegral() || t.Size() >= 4:
		return attrs
	case t.IsUnsigned():
		return attrs.With("zeroext")
	}
	return attrs.With("signext")
}

func (g *generator) resultPointerAttrs() llvm.Attr {
	if g.isLLVM14() {
		return "noalias"
	}
	return "dead_on_unwind noalias writable"
}

// objectAttrs describes this, or a reference. A class may be a base, without its tail padding and virtual bases.
// nvcc assumes nothing of either, so kernels test them for null and bind them to elements that they will not read.
func (g *generator) objectAttrs(t *tree.Type, canRead bool) (attrs llvm.Attr) {
	if g.followsNVCC() {
		return ""
	}
	if t.Quals.Space() == target.Generic {
		attrs = "nonnull"
	}
	class := t.Innermost().Class
	if t.Kind == tree.Function || class != nil && !class.Complete || t.Kind == tree.Enumeration && t.Enum.Underlying == nil {
		return attrs
	}
	size, align := t.Size(), t.Align()
	if t.Kind == tree.Record && !class.Final {
		size, align = min(dataSize(t), class.BaseSize), min(align, class.BaseAlign)
	}
	if attrs = attrs.With(alignAttr(align)); canRead && size > 0 {
		attrs = attrs.With(llvm.Attr("dereferenceable(" + strconv.FormatInt(size, 10) + ")"))
	}
	return attrs
}

func (s *signature) describe(fn *ir.Func) {
	fn.ReturnAttrs = []ir.ReturnAttribute{s.resultAttrs}
	for i, p := range fn.Params {
		p.Attrs = s.attrs[i : i+1 : i+1]
	}
}

func (s *signature) usesMemory() bool {
	return s.result.Way == abi.Indirect || slices.ContainsFunc(s.params, func(p abi.Passing) bool { return p.Way >= abi.ByValue })
}

// thisIndex is the place of this among LLVM's parameters.
func (s *signature) thisIndex() int {
	if s.result.Way == abi.Indirect {
		return 1
	}
	return 0
}

// forCall extends a signature by the arguments that a call passes through "...", which on the host travel like any other.
func (g *generator) forCall(s *signature, x *tree.Call) *signature {
	key, traits := s.signatureKey, s.signatureKey.t.Traits
	// A function without a prototype may turn out to be variadic, and then wants to be told how many vector registers are in use.
	if cast, ok := x.Callee.(*tree.Cast); ok && cast.X.Type().Kind == tree.Pointer && cast.X.Type().Elem.Kind == tree.Function {
		traits.Variadic = traits.Variadic || cast.X.Type().Elem.NoPrototype
	}
	if !g.Target.IsHost() || !traits.Variadic {
		return s
	}
	params := slices.Clone(key.t.Params)
	for _, arg := range x.Args[len(params):] {
		params, key.extra = append(params, arg.Type().Unqual), key.extra+1
	}
	key.t = g.unit.Types.Function(key.t.Elem, params, traits)
	return g.signature(key)
}
