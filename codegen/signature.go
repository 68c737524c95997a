package codegen

import (
	"slices"
	"strconv"

	"github.com/llir/llvm/ir"

	"gocc/codegen/internal/abi"
	"gocc/codegen/internal/llvm"
	"gocc/codegen/internal/mangle"
	"gocc/internal/target"
	"gocc/internal/tree"
)

type signatureKey struct {
	t        *tree.Type
	this     *tree.Class // nil if there is none
	isKernel bool
	// takesVTT says that the function builds or destroys a base that has virtual bases, and is told which tables to use.
	takesVTT bool
}

// signature is a function type as LLVM sees it: a pointer to the result, this, the VTT, and the parameters.
type signature struct {
	signatureKey
	t           *llvm.Signature
	result      abi.Passing
	params      []abi.Passing
	attrs       []llvm.Attr
	resultAttrs llvm.Attr
}

func (g *generator) signatureOf(key funcKey) *signature {
	k := signatureKey{t: key.f.Type, isKernel: key.f.Side == tree.Kernel}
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
	s.result, s.params = abi.Classify(g, key.t, key.isKernel)
	var params []llvm.Type
	add := func(t llvm.Type, attr llvm.Attr) { params, s.attrs = append(params, t), append(s.attrs, attr) }
	result := llvm.Void
	switch t := key.t.Elem; s.result.Way {
	case abi.Indirect:
		add(g.m.Pointer(g.Memory(t), s.result.Space), llvm.Attr("noalias").With(g.m.TypeAttr("sret", g.Memory(t))).With(alignAttr(t.Align())))
	case abi.Direct:
		result, s.resultAttrs = s.result.Type, g.scalarAttrs(t, false)
	case abi.Coerced:
		result = s.result.Type
	}
	if key.this != nil {
		add(g.pointerTo(key.this.Type), g.defined())
	}
	if key.takesVTT {
		add(g.bytePointer(), g.defined())
	}
	for i, p := range s.params {
		switch t := key.t.Params[i]; p.Way {
		case abi.Direct:
			add(p.Type, g.scalarAttrs(t, true))
		case abi.Coerced:
			add(p.Type, "")
		case abi.Flattened:
			for _, field := range p.Type.(*llvm.Struct).Fields {
				add(field, "")
			}
		case abi.ByValue, abi.ByRef:
			kind := map[abi.Way]string{abi.ByValue: "byval", abi.ByRef: "byref"}[p.Way]
			add(g.m.Pointer(g.Memory(t), p.Space), g.defined().With(g.m.TypeAttr(kind, g.Memory(t))).With(alignAttr(t.Align())))
		case abi.Indirect:
			add(g.m.Pointer(g.pointee(t), target.Generic), g.defined())
		}
	}
	s.t = g.m.Signature(result, params, key.t.Variadic)
	g.signatures[key] = s
	return s
}

func (g *generator) defined() llvm.Attr {
	if g.isLLVM14() {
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
	case !t.IsIntegral() || t.Size() >= 4:
		return attrs
	case t.IsUnsigned():
		return attrs.With("zeroext")
	}
	return attrs.With("signext")
}

func (s *signature) describe(fn *ir.Func) {
	fn.ReturnAttrs = []ir.ReturnAttribute{s.resultAttrs}
	for i, p := range fn.Params {
		p.Attrs = []ir.ParamAttribute{s.attrs[i]}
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
