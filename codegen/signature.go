package codegen

import (
	"cmp"
	"slices"

	"gocc/codegen/internal/abi"
	"gocc/codegen/internal/mangle"
	"gocc/internal/core/ir"
	"gocc/internal/core/target"
	"gocc/internal/core/tree"
)

type signatureKey struct {
	t        *tree.Type
	this     *tree.Class // nil if there is none
	isKernel bool
	// neverThrows says so of a function whose type need not, such as a destructor.
	neverThrows bool
	// takesVTT says that the function builds or destroys a base that has virtual bases, and is told its tables.
	takesVTT bool
	// extra counts the parameters at the end that are one call's arguments for "...".
	extra int
	// inPlace has a byte for each parameter, which is 1 for a __grid_constant__ that is not copied, or is empty.
	inPlace string
	// vectorBytes is the size of the widest vector that travels in a register of the host.
	vectorBytes int64
}

// signature is a function type under the calling convention. In the IR its parameters are a pointer to the result,
// this, the VTT, and what the source's have become.
type signature struct {
	signatureKey
	result  abi.Passing
	params  []abi.Passing
	lowered *ir.Signature
	call    *ir.Call // of an ordinary call
}

func (g *generator) signatureOf(key funcKey) *signature {
	k := signatureKey{t: key.f.Type, isKernel: key.f.Side == tree.Kernel && !g.Target.IsHost()}
	k.vectorBytes = g.vectorBytesOf(key.f)
	k.neverThrows = g.Exceptions && !g.mayThrow(key.f)
	if k.isKernel {
		k.inPlace = g.gridConstants(key.f)
	}
	if key.f.HasThis() {
		k.this = key.f.Owner()
		k.takesVTT = key.variant == mangle.Base && len(k.this.VirtualBases) > 0
	}
	return g.signature(k)
}

func (g *generator) signature(key signatureKey) *signature {
	if known := g.signatures[key]; known != nil {
		return known
	}
	var hidden []ir.Param
	if key.this != nil {
		this := ir.Param{Type: g.pointerTo(key.this.Type), Flags: g.noUndef(), Pointee: g.pointeeHint(key.this.Type)}
		g.describeReferent(&this, key.this.Type, true)
		hidden = append(hidden, this)
	}
	if key.takesVTT {
		hidden = append(hidden, ir.Param{Type: ir.Ptr, Flags: g.noUndef()})
	}
	s := &signature{signatureKey: key, lowered: ir.NewSignature(ir.Void)}
	wide := abi.Vectors{Bytes: key.vectorBytes, Named: len(key.t.Params) - key.extra}
	s.result, s.params = abi.Classify(g, key.t, key.isKernel, len(hidden), wide)
	if g.Relocatable && g.Target.Arch == target.NVPTX && s.result.Way == abi.Coerced {
		s.result.Type = g.alignedAsByNVCC(s.result.Type, key.t.Elem)
	}

	var params []ir.Param
	switch t := key.t.Elem; s.result.Way {
	case abi.Indirect:
		params = append(params, g.inMemoryParam(t, s.result, ir.StructResult|ir.NoAlias))
	case abi.Direct:
		s.lowered.Result = g.scalarParam(t, s.result.Type, false)
	case abi.Coerced:
		s.lowered.Result.Type = s.result.Type
	}
	params = append(params, hidden...)
	fixed := len(params)
	for i := range s.params {
		params = g.appendParam(params, s, i)
		if i < len(s.params)-key.extra {
			fixed = len(params)
		}
	}
	if key.t.Variadic && g.PackVariadics {
		buffer := ir.Param{Type: ir.Ptr}
		if g.Relocatable && g.WritesPTX {
			buffer.Flags = ir.Packed
		}
		params = append(params, buffer)
		fixed = len(params)
	}
	s.lowered.Params = params[:fixed:fixed]
	s.lowered.Variadic = key.t.Variadic && !g.PackVariadics
	mayThrow := g.Exceptions && !key.neverThrows && !key.t.Noexcept
	s.call = &ir.Call{Sig: s.lowered, Extra: params[fixed:], Flags: g.callFlags(mayThrow)}
	g.signatures[key] = s
	return s
}

// alignedAsByNVCC returns the type of a result that may come from nvcc's code. The caller has a large one on its
// stack, where nvcc counts on the alignment of the class. LLVM knows only that of the members, so one is added.
func (g *generator) alignedAsByNVCC(lowered *ir.Type, t *tree.Type) *ir.Type {
	const surelyInRegisters = 32
	if t.Size() <= surelyInRegisters || t.Align() <= g.m.AlignOf(lowered) {
		return lowered
	}
	return g.m.Struct(g.m.Array(g.m.Vector(ir.I8, t.Align()), 0), lowered)
}

// appendParam adds what the i-th parameter of the source becomes: nothing, one parameter or several.
func (g *generator) appendParam(params []ir.Param, s *signature, i int) []ir.Param {
	t := s.t.Params[i]
	if s.isInPlace(i) && g.Target.Arch == target.NVPTX {
		s.params[i] = abi.Passing{Way: abi.ByValue}
		return append(params, g.inMemoryParam(t, s.params[i], ir.ByValue|ir.GridConstant))
	}
	switch passing := s.params[i]; passing.Way {
	case abi.Direct:
		param := g.scalarParam(t, passing.Type, true)
		if s.isKernel && g.Target.Arch == target.AMDGCN {
			param.Flags &^= ir.ZeroExtend | ir.SignExtend // it lies in memory, where nothing is extended
		}
		return append(params, param)
	case abi.Coerced:
		return append(params, ir.Param{Type: passing.Type})
	case abi.Flattened, abi.Paired:
		for _, field := range passing.Type.Fields {
			params = append(params, ir.Param{Type: field})
		}
	case abi.ByValue:
		return append(params, g.inMemoryParam(t, passing, ir.ByValue|g.noUndef()))
	case abi.ByRef:
		return append(params, g.inMemoryParam(t, passing, ir.ByRef|g.noUndef()))
	case abi.Indirect:
		return append(params, ir.Param{Type: ir.Ptr, Flags: g.noUndef(), Pointee: g.pointeeHint(t)})
	}
	return params
}

func (g *generator) inMemoryParam(t *tree.Type, passing abi.Passing, flags ir.ParamFlags) ir.Param {
	align := cmp.Or(passing.Align, t.Align())
	return ir.Param{Type: g.m.Pointer(passing.Space), Flags: flags, Pointee: g.Memory(t), Align: align}
}

// noUndef says that an argument has a value. On a GPU it need not: lanes pass what they never set to a shuffle,
// through any number of functions.
func (g *generator) noUndef() ir.ParamFlags {
	if g.Target.IsHost() {
		return ir.NoUndef
	}
	return 0
}

// scalarParam describes a parameter or a result that travels as itself. A result may be undefined, since real kernels
// fall off the end of functions whose value nobody uses.
func (g *generator) scalarParam(t *tree.Type, lowered *ir.Type, isArgument bool) ir.Param {
	param := ir.Param{Type: lowered}
	if isArgument && t.Kind != tree.MemberPointer && !t.IsVector() {
		param.Flags = g.noUndef()
	}
	isNarrow := t.IsIntegral() && t.Size() < 4
	switch {
	case t.Kind == tree.Pointer:
		param.Pointee = g.pointeeHint(t.Elem)
	case t.IsReference():
		param.Pointee = g.pointeeHint(t.Elem)
		g.describeReferent(&param, t.Elem, isArgument)
	case isNarrow && t.IsUnsigned():
		param.Flags |= ir.ZeroExtend
	case isNarrow:
		param.Flags |= ir.SignExtend
	}
	return param
}

// describeReferent says what is known of this, or of a reference to t. nvcc assumes nothing of either, so kernels test
// them for null and bind them to elements that they will not read.
func (g *generator) describeReferent(param *ir.Param, t *tree.Type, isReadable bool) {
	if g.followsNVCC() {
		return
	}
	if t.Quals.Space() == target.Generic {
		param.Flags |= ir.NonNull
	}
	class := t.Innermost().Class
	isIncomplete := class != nil && !class.Complete || t.Kind == tree.Enumeration && t.Enum.Underlying == nil
	if t.Kind == tree.Function || isIncomplete {
		return
	}
	size, align := t.Size(), t.Align()
	if t.Kind == tree.Record && !class.Final {
		// It may be a base, without its tail padding and virtual bases.
		size = min(dataSize(t), class.BaseSize)
		align = min(align, class.BaseAlign)
	}
	param.Align = align
	if isReadable && size > 0 {
		param.Readable = size
	}
}

func (s *signature) usesMemory() bool {
	isInMemory := func(p abi.Passing) bool { return p.Way >= abi.ByValue }
	return isInMemory(s.result) || slices.ContainsFunc(s.params, isInMemory)
}

// thisIndex is the place of this among the IR's parameters.
func (s *signature) thisIndex() int {
	if s.result.Way == abi.Indirect {
		return 1
	}
	return 0
}

// forCall extends a signature by the arguments that a call passes through "...". On the host they travel like
// any other.
func (g *generator) forCall(s *signature, x *tree.Call) *signature {
	key, traits := s.signatureKey, s.t.Traits
	// A function without a prototype may turn out to be variadic, and then wants to know how many vector registers are
	// in use.
	if cast, ok := x.Callee.(*tree.Cast); ok {
		from := cast.X.Type()
		if from.Kind == tree.Pointer && from.Elem.Kind == tree.Function && from.Elem.NoPrototype {
			traits.Variadic = true
		}
	}
	if !g.Target.IsHost() || !traits.Variadic {
		return s
	}
	params := slices.Clone(key.t.Params)
	for _, arg := range x.Args[len(params):] {
		params = append(params, arg.Type().Unqual)
		key.extra++
	}
	key.t = g.unit.Types.Function(key.t.Elem, params, traits)
	return g.signature(key)
}
