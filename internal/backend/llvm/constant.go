package llvm

import (
	llir "github.com/llir/llvm/ir"
	"github.com/llir/llvm/ir/constant"
	"github.com/llir/llvm/ir/types"
	"github.com/llir/llvm/ir/value"

	"gocc/internal/core/ir"
	"gocc/internal/core/target"
)

// number is an integer of up to 64 bits, or a float by its bits. llir's own constants allocate a big.Int for each
// integer, and its floats lose the payload of a NaN.
type number struct {
	typ  types.Type
	bits int64  // as a signed integer
	high uint64 // of a float that has more than 64
}

func (n *number) Type() types.Type { return n.typ }
func (n *number) Ident() string    { return spellValue(n) }
func (n *number) String() string   { return spell(n.typ) + " " + n.Ident() }
func (n *number) IsConstant()      {}

// numbers is an array of them that reads its elements from the IR's bytes, since tables of constants can be huge.
type numbers struct {
	constant.Array
	data *ir.Value
}

func i32(n int64) *number { return &number{typ: types.I32, bits: n} }

// symbol returns the address of a variable or a function. It keeps the type that it had when it was first named.
func (w *Writer) symbol(s *ir.Symbol) constant.Constant {
	if known := w.symbols[s]; known != nil {
		return known
	}
	name := llir.GlobalIdent{GlobalName: s.Name}
	if g := s.Global; g != nil {
		content := w.typ(g.Content)
		w.symbols[s] = &variable{llir.Global{GlobalIdent: name, ContentType: content}, w.pointer(content, g.Space())}
	} else {
		sig := w.signature(s.Func.Sig)
		w.symbols[s] = &function{llir.Func{GlobalIdent: name, Sig: sig}, w.pointer(sig, target.Generic)}
	}
	return w.symbols[s]
}

// These add the type of an address that may be opaque.
type (
	variable struct {
		llir.Global
		address types.Type
	}
	function struct {
		llir.Func
		address types.Type
	}
	null struct {
		constant.Null
		address types.Type
	}
	blockAddress struct {
		constant.BlockAddress
		address types.Type
	}
)

func (v *variable) Type() types.Type     { return v.address }
func (f *function) Type() types.Type     { return f.address }
func (n *null) Type() types.Type         { return n.address }
func (b *blockAddress) Type() types.Type { return b.address }

// constant translates one. A typed pointer has the pointee that comes naturally.
func (w *Writer) constant(v *ir.Value) constant.Constant {
	t := w.typ(v.Type)
	switch v.Op {
	case ir.OpConst:
		return w.number(v)
	case ir.OpZero:
		if v.Type.IsPointer() {
			return &null{address: t}
		}
		return constant.NewZeroInitializer(t)
	case ir.OpUndef:
		return constant.NewUndef(t)
	case ir.OpPoison:
		return constant.NewPoison(t)
	case ir.OpAggregate:
		return w.aggregate(v)
	case ir.OpData:
		array := t.(*types.ArrayType)
		if v.Type.Elem != ir.I8 {
			return &numbers{constant.Array{Typ: array}, v}
		}
		bytes := make([]byte, v.Type.Len)
		copy(bytes, v.Aux.(ir.Text))
		return &constant.CharArray{Typ: array, X: bytes}
	case ir.OpAddr:
		return w.symbol(v.Symbol())
	case ir.OpBlockAddr:
		block := &llir.Block{LocalIdent: llir.LocalIdent{LocalName: string(v.Aux.(ir.Text))}}
		return &blockAddress{constant.BlockAddress{Func: w.constant(v.Args[0]), Block: block}, t}

	case ir.OpSub:
		return &constant.ExprSub{X: w.constant(v.Args[0]), Y: w.constant(v.Args[1]), Typ: t}
	case ir.OpTrunc:
		return &constant.ExprTrunc{From: w.constant(v.Args[0]), To: t}
	case ir.OpPtrToInt:
		return &constant.ExprPtrToInt{From: w.constant(v.Args[0]), To: t}
	case ir.OpIntToPtr:
		return &constant.ExprIntToPtr{From: w.constant(v.Args[0]), To: t}
	case ir.OpBitCast:
		return bitCast(w.constant(v.Args[0]), t)
	case ir.OpSpaceCast:
		from := w.constant(v.Args[0])
		return &constant.ExprAddrSpaceCast{From: from, To: w.pointer(pointee(from.Type()), v.Type.Space)}
	case ir.OpIndex:
		elem := w.typ(v.AuxType())
		t = w.pointer(elem, v.Type.Space)
		return &constant.ExprGetElementPtr{
			ElemType: elem,
			Src:      bitCast(w.constant(v.Args[0]), t),
			Indices:  []constant.Constant{w.constant(v.Args[1])},
			Typ:      t,
			InBounds: v.Has(ir.InBounds),
		}
	}
	panic("llvm: " + v.Op.String() + " is no constant")
}

// constantAs is constant for a place that has the plain type of v.
func (w *Writer) constantAs(v *ir.Value) constant.Constant {
	return bitCast(w.constant(v), w.typ(v.Type))
}

func bitCast(c constant.Constant, to types.Type) constant.Constant {
	if c.Type() == to {
		return c
	}
	return &constant.ExprBitCast{From: c, To: to}
}

func (w *Writer) number(v *ir.Value) constant.Constant {
	t := w.typ(v.Type)
	switch {
	case v.Type.Bits <= 64:
		return &number{typ: t, bits: v.AuxInt}
	case v.Type.Kind == ir.KindInt:
		return &constant.Int{Typ: t.(*types.IntType), X: v.Signed()}
	}
	bits := v.Unsigned()
	low := int64(bits.Uint64())
	return &number{typ: t, bits: low, high: bits.Rsh(bits, 64).Uint64()}
}

func (w *Writer) aggregate(v *ir.Value) constant.Constant {
	parts := make([]constant.Constant, len(v.Args))
	for i, part := range v.Args {
		parts[i] = w.constantAs(part)
	}
	switch t := w.typ(v.Type).(type) {
	case *types.VectorType:
		return &constant.Vector{Typ: t, Elems: parts}
	case *types.ArrayType:
		return &constant.Array{Typ: t, Elems: parts}
	default:
		s := t.(*types.StructType)
		s.Packed = v.Type.Packed // a named one learns it only here
		return &constant.Struct{Typ: s, Fields: parts}
	}
}

// mask returns the constant that says which lanes a shufflevector picks.
func mask(lanes ir.Lanes) value.Value {
	picks := &constant.Vector{Typ: types.NewVector(uint64(len(lanes)), types.I32)}
	for _, lane := range lanes {
		if lane < 0 {
			picks.Elems = append(picks.Elems, constant.NewUndef(types.I32))
		} else {
			picks.Elems = append(picks.Elems, i32(int64(lane)))
		}
	}
	return picks
}
