package llvm

import (
	"slices"

	"github.com/llir/llvm/ir/types"

	"gocc/internal/core/ir"
	"gocc/internal/core/target"
)

// In LLVM 14 a pointer's type names its pointee. A pointer gets the one that its definition suggests, or else i8, and
// a use that wants another gets a bitcast:
//
//	%s: ptr = alloca of $S          %s = alloca %S
//	                                %0 = bitcast %S* %s to float*
//	%x: f32 = load %s               %x = load float, float* %0
//
// A pointer within an aggregate or a variable always points to i8.

// typedPointers holds the types of one function's values.
type typedPointers struct {
	*Writer
	f     *ir.Func
	known map[*ir.Value]types.Type
}

// pointee returns what a typed pointer points to, and nil for any other type.
func pointee(t types.Type) types.Type {
	if pointer, ok := t.(*types.PointerType); ok {
		return pointer.ElemType
	}
	return nil
}

// typePointers adds the bitcasts.
func (w *Writer) typePointers(f *ir.Func) *typedPointers {
	p := &typedPointers{Writer: w, f: f, known: map[*ir.Value]types.Type{}}
	for i, param := range f.Params {
		p.known[param] = p.ownType().Params[i]
	}
	p.typeParameterHomes()
	f.Rewrite(func(b *ir.Builder, v *ir.Value) *ir.Value {
		// The clauses of a landing pad must stay constants.
		if v.Op == ir.OpPhi || v.Op == ir.OpLandingPad || v.Op == ir.OpTypeID {
			return v
		}
		for i, arg := range v.Args {
			if arg.Type.IsPointer() {
				v.Args[i] = p.convert(b, arg, p.wanted(v, i))
			}
		}
		if v.Op.Is(ir.Terminator) {
			p.convertIncoming(b)
		}
		return v
	})
	return p
}

func (p *typedPointers) ownType() *types.FuncType { return p.symbol(&p.f.Symbol).(*function).Sig }

// typeParameterHomes gives the alloca in which a pointer parameter is kept that parameter's type.
func (p *typedPointers) typeParameterHomes() {
	for _, v := range p.f.Blocks[0].Values {
		if v.Op != ir.OpStore || !v.Args[0].Type.IsPointer() {
			continue
		}
		stored, home := v.Args[0], withoutSpaceCast(v.Args[1])
		if withoutSpaceCast(stored).Op == ir.OpParam && home.Op == ir.OpAlloca && home.AuxType() == stored.Type {
			p.known[home] = p.pointer(p.typeOf(stored), home.Type.Space)
		}
	}
}

func withoutSpaceCast(v *ir.Value) *ir.Value {
	if v.Op == ir.OpSpaceCast {
		return v.Args[0]
	}
	return v
}

func (p *typedPointers) typeOf(v *ir.Value) types.Type {
	switch {
	case !v.Type.IsPointer():
		return p.typ(v.Type)
	case v.IsConst():
		return p.constant(v).Type()
	case p.known[v] == nil:
		p.known[v] = p.infer(v)
	}
	return p.known[v]
}

// infer returns the type of an instruction that gives a pointer.
func (p *typedPointers) infer(v *ir.Value) types.Type {
	space := v.Type.Space
	switch v.Op {
	case ir.OpAlloca, ir.OpIndex:
		return p.pointer(p.typ(v.AuxType()), space)
	case ir.OpElement, ir.OpField:
		return p.pointer(p.typ(v.AuxType().Part(v.AuxInt)), space)
	case ir.OpSpaceCast:
		return p.pointer(pointee(p.typeOf(v.Args[0])), space)
	case ir.OpLoad:
		loaded, ok := pointee(p.typeOf(v.Args[0])).(*types.PointerType)
		if ok && target.Space(loaded.AddrSpace) == space {
			return loaded
		}
	case ir.OpCall, ir.OpInvoke:
		return p.calleeType(v).RetType
	}
	return p.typ(v.Type)
}

// calleeType is the type of the function that is called, unless the call takes it for another.
func (w *Writer) calleeType(call *ir.Value) *types.FuncType {
	sig := call.Aux.(*ir.Call).Sig
	namesPointee := func(param ir.Param) bool { return param.Has(ir.ByValue | ir.ByRef | ir.StructResult) }
	if f := call.Callee(); f != nil && f.Sig.SameTypes(sig) && !slices.ContainsFunc(sig.Params, namesPointee) {
		return w.symbol(&f.Symbol).(*function).Sig
	}
	return w.signature(sig)
}

// wanted returns the type that an instruction needs for its i-th argument, which is a pointer.
func (p *typedPointers) wanted(v *ir.Value, i int) types.Type {
	arg := v.Args[i]
	pointerTo := func(t types.Type) types.Type { return p.pointer(t, arg.Type.Space) }
	hinted := func(pointees []*ir.Type) types.Type {
		if len(pointees) == 0 {
			return p.typ(arg.Type)
		}
		return p.hinted(arg.Type, pointees[i])
	}
	switch v.Op {
	case ir.OpSpaceCast, ir.OpPtrToInt, ir.OpAssumeAligned, ir.OpDescribe:
		return p.typeOf(arg)
	case ir.OpICmp:
		return p.typeOf(v.Args[0])
	case ir.OpIndex, ir.OpElement, ir.OpField:
		return pointerTo(p.typ(v.AuxType()))
	case ir.OpLoad:
		return pointerTo(p.typeOf(v))
	case ir.OpStore:
		if i == 0 {
			return p.typeOf(arg)
		}
		return pointerTo(p.typeOf(v.Args[0]))
	case ir.OpAtomic, ir.OpCompareSwap:
		if i == 0 {
			return pointerTo(p.typ(v.Args[1].Type))
		}
	case ir.OpReturn:
		return p.ownType().RetType
	case ir.OpIntrinsic:
		return hinted(v.Aux.(*ir.Intrinsic).Pointees)
	case ir.OpAsm:
		return hinted(v.Aux.(*ir.Asm).Pointees)
	case ir.OpCall, ir.OpInvoke:
		sig, extra := p.calleeType(v), v.Aux.(*ir.Call).Extra
		switch {
		case i == 0:
			return pointerTo(sig)
		case i <= len(sig.Params):
			return sig.Params[i-1]
		case len(extra) > 0:
			return p.hinted(arg.Type, extra[i-1-len(sig.Params)].Pointee)
		}
	}
	return p.typ(arg.Type)
}

func (p *typedPointers) convert(b *ir.Builder, v *ir.Value, to types.Type) *ir.Value {
	if p.typeOf(v) == to {
		return v
	}
	cast := b.Op(ir.OpBitCast, v.Type, v)
	p.known[cast] = to
	return cast
}

// convertIncoming converts, at the end of the current block, what it gives to the phis of its successors.
func (p *typedPointers) convertIncoming(b *ir.Builder) {
	for _, succ := range b.Here().Succs {
		for _, phi := range succ.Phis() {
			var converted *ir.Value // two edges from one block must bring the same value
			for i, from := range phi.Edges() {
				if from != b.Here() || !phi.Type.IsPointer() {
					continue
				}
				if converted == nil {
					converted = p.convert(b, phi.Args[i], p.typeOf(phi))
				}
				phi.Args[i] = converted
			}
		}
	}
}
