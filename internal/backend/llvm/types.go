package llvm

import (
	"strconv"

	"github.com/llir/llvm/ir/types"

	"gocc/internal/core/ir"
	"gocc/internal/core/target"
)

// The types of llir are interned here too, so equal ones are ==.

// opaquePointer is the pointer without a pointee, which is newer than llir.
type opaquePointer struct{ types.PointerType }

// bfloat is newer than llir as well. It goes by its name.
var bfloat = &types.FloatType{TypeName: "bfloat"}

type pointerKey struct {
	pointee types.Type
	space   target.Space
}

// typ returns LLVM's type for t. A typed pointer points to bytes, unless typed.go knows better.
func (w *Writer) typ(t *ir.Type) types.Type {
	switch t {
	case ir.I32:
		return types.I32
	case ir.I64:
		return types.I64
	case ir.I1:
		return types.I1
	case ir.I8:
		return types.I8
	case ir.F32:
		return types.Float
	case ir.Void:
		return types.Void
	}
	known := w.types[t]
	if known == nil {
		known = w.newType(t)
		w.types[t] = known
	}
	return known
}

func (w *Writer) newType(t *ir.Type) types.Type {
	switch t.Kind {
	case ir.KindInt:
		return types.NewInt(uint64(t.Bits))
	case ir.KindPointer:
		return w.pointer(types.I8, t.Space)
	case ir.KindVector:
		return types.NewVector(uint64(t.Len), w.typ(t.Elem))
	case ir.KindArray:
		return types.NewArray(uint64(t.Len), w.typ(t.Elem))
	case ir.KindStruct:
		if t.Name != "" {
			// Its fields may not be known yet, and only its declaration needs them.
			return &types.StructType{TypeName: t.Name}
		}
		return w.fields(t)
	}
	switch t {
	case ir.BF16:
		return bfloat
	case ir.F16:
		return types.Half
	case ir.F64:
		return types.Double
	case ir.F80:
		return types.X86_FP80
	}
	return types.FP128
}

// fields returns a struct as if it had no name.
func (w *Writer) fields(t *ir.Type) *types.StructType {
	s := &types.StructType{Packed: t.Packed, Opaque: t.Opaque}
	for _, field := range t.Fields {
		s.Fields = append(s.Fields, w.typ(field))
	}
	return s
}

// pointer returns the dialect's type for a pointer to something.
func (w *Writer) pointer(pointee types.Type, space target.Space) types.Type {
	if !w.isLLVM14 {
		pointee = nil
	}
	key := pointerKey{pointee, space}
	if w.pointers[key] == nil {
		t := types.PointerType{ElemType: pointee, AddrSpace: types.AddrSpace(space)}
		if w.isLLVM14 {
			w.pointers[key] = &t
		} else {
			w.pointers[key] = &opaquePointer{t}
		}
	}
	return w.pointers[key]
}

// hinted is typ for a type that may be a pointer with a known pointee.
func (w *Writer) hinted(t, pointee *ir.Type) types.Type {
	if !t.IsPointer() || pointee == nil {
		return w.typ(t)
	}
	return w.pointer(w.typ(pointee), t.Space)
}

func (w *Writer) signature(sig *ir.Signature) *types.FuncType {
	if known := w.signatures[sig]; known != nil {
		return known
	}
	t := &types.FuncType{RetType: w.hinted(sig.Result.Type, sig.Result.Pointee), Variadic: sig.Variadic}
	for _, param := range sig.Params {
		t.Params = append(t.Params, w.hinted(param.Type, param.Pointee))
	}
	if w.isLLVM14 {
		// There a function's address has a type, and a call compares it.
		spelling := spell(t)
		if w.funcTypes[spelling] == nil {
			w.funcTypes[spelling] = t
		}
		t = w.funcTypes[spelling]
	}
	w.signatures[sig] = t
	return t
}

// appendSuffix spells t as the name of an overloaded intrinsic does.
func appendSuffix(name []byte, t types.Type) []byte {
	switch t := t.(type) {
	case *types.IntType:
		return strconv.AppendUint(append(name, 'i'), t.BitSize, 10)
	case *opaquePointer:
		return strconv.AppendUint(append(name, 'p'), uint64(t.AddrSpace), 10)
	case *types.PointerType:
		name = strconv.AppendUint(append(name, 'p'), uint64(t.AddrSpace), 10)
		return appendSuffix(name, t.ElemType)
	case *types.VectorType:
		name = strconv.AppendUint(append(name, 'v'), t.Len, 10)
		return appendSuffix(name, t.ElemType)
	}
	switch t {
	case bfloat:
		return append(name, "bf16"...)
	case types.Half:
		return append(name, "f16"...)
	case types.Float:
		return append(name, "f32"...)
	case types.Double:
		return append(name, "f64"...)
	case types.X86_FP80:
		return append(name, "f80"...)
	case types.FP128:
		return append(name, "f128"...)
	}
	panic("llvm: no intrinsic is overloaded on " + spell(t))
}
