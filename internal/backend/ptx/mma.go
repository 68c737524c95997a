package ptx

// This file reads mma, the product of matrices that lie in the registers of a warp.

import (
	"slices"
	"strings"

	"gocc/internal/core/ir"
)

// shapes lists those that a product of some types may have.
type shapes struct{ dense, sparse string }

var (
	halfShapes   = shapes{"m16n8k8 m16n8k16", "m16n8k16 m16n8k32"}
	tf32Shapes   = shapes{"m16n8k4 m16n8k8", "m16n8k8 m16n8k16"}
	byteShapes   = shapes{"m8n8k16 m16n8k16 m16n8k32", "m16n8k32 m16n8k64"}
	nibbleShapes = shapes{"m8n8k32 m16n8k32 m16n8k64", "m16n8k64 m16n8k128"}
	bitShapes    = shapes{"m8n8k128 m16n8k128 m16n8k256", ""}
	fp8Shapes    = shapes{"m16n8k16 m16n8k32", "m16n8k64"}
	tinyShapes   = shapes{"m16n8k32", "m16n8k64"} // each element has a byte
	fp4Shapes    = shapes{"m16n8k64", "m16n8k128"}
)

var mmaRows = []row{
	{"mma", types{floatSums, f16, f16, floatSums}, multiplyHalves},
	{"mma", types{f32, bf16, bf16, f32}, func(in *instruction) { in.multiply(halfShapes) }},
	{"mma", types{f32, tf32, tf32, f32}, func(in *instruction) { in.multiply(tf32Shapes) }},
	{"mma", types{floatSums, tinyFactors, tinyFactors, floatSums}, multiplyTinyFloats},
	{"mma", types{f32, tinyFactors, tinyFactors, f32, ue8m0 | ue4m3}, multiplyScaled},
	{"mma", types{f64, f64, f64, f64}, multiplyDoubles},
	{"mma", types{s32, byteFactors, byteFactors, s32}, func(in *instruction) { in.multiply(byteShapes) }},
	{"mma", types{s32, nibbleFactors, nibbleFactors, s32}, func(in *instruction) { in.multiply(nibbleShapes) }},
	{"mma", types{s32, b1, b1, s32}, func(in *instruction) { in.multiply(bitShapes) }},
}

// A Product is the form of an mma, or of a wmma that is carried out as one.
type Product struct {
	M, N, K int64
	// These name the types of the elements; see MatrixElement.
	Result, Left, Right, Addend string
	Saturates                   bool
	IsXor                       bool   // of bits, which are otherwise joined by "and"
	Rounding                    string // of doubles: one of roundings, or ""

	selector    *ir.Value // of a sparse left factor
	scale       string    // the type of the scales, or ""
	scalesInRow int64
}

// roundings are numbered as x86 numbers them.
var roundings = []string{"rn", "rm", "rp", "rz"}

// Intrinsic returns the name of the one that works out the product, and the constants that follow a lane's registers.
// Those are the left factor, the right one and the addend, and then any metadata and scales.
func (p Product) Intrinsic() (name string, form []*ir.Value) {
	if p.Result == "f64" {
		return "ptx.mma_f64", []*ir.Value{i32(p.M), i32(p.K), i32(int64(max(slices.Index(roundings, p.Rounding), 0)))}
	}
	form = []*ir.Value{i32(p.M), i32(p.N), i32(p.K)}
	for _, element := range []string{p.Result, p.Left, p.Right, p.Addend} {
		form = append(form, MatrixElement(element))
	}
	selector, scale := dense(), MatrixElement("ue8m0")
	if p.selector != nil {
		selector = p.selector
	}
	if p.scale != "" {
		scale = MatrixElement(p.scale)
	}
	form = append(form, ir.ConstBool(p.Saturates), ir.ConstBool(p.IsXor))
	return "ptx.mma", append(form, selector, i32(p.scalesInRow), scale)
}

// dense returns the runtime's DENSE, which takes the place of a sparse factor's selector.
func dense() *ir.Value { return i32(-1) }

// isXor takes the operation of a product of bits.
func (in *instruction) isXor() bool {
	in.choice("popc")
	return in.choice("xor", "and") == "xor"
}

func multiplyHalves(in *instruction) {
	if !in.has("m8n8k4") {
		in.multiply(halfShapes)
		return
	}
	// Each eight lanes work out a product of their own.
	const products = 4
	in.byWholeWarp()
	isLeftByRows := in.choice("row", "col") == "row"
	isRightByRows := in.choice("row", "col") == "row"
	factor := fragmentOf(f16, products*8*4)
	result, addend := in.types[0], in.types[3]
	in.setFragment(fragmentOf(result, products*8*8), "ptx.mma_quads", slices.Concat(
		in.fragment(1, factor), in.fragment(2, factor), in.fragment(3, fragmentOf(addend, products*8*8)),
		[]*ir.Value{MatrixElement(result.String()), MatrixElement(addend.String())},
		[]*ir.Value{ir.ConstBool(isLeftByRows), ir.ConstBool(isRightByRows)},
	)...)
}

func multiplyDoubles(in *instruction) { in.multiply(shapes{dense: "m8n8k4 m16n8k4 m16n8k8 m16n8k16"}) }

func multiplyTinyFloats(in *instruction) {
	switch {
	case in.has("kind::f8f6f4"):
		in.multiply(tinyShapes)
	case in.types[1].in(fp8Factors) && in.types[2].in(fp8Factors):
		in.multiply(fp8Shapes)
	default:
		in.refuseWhole()
	}
}

// multiplyScaled reads a product whose factors have a scale for each block of a row.
func multiplyScaled(in *instruction) {
	in.choice("block_scale")
	p := Product{scale: in.t.String(), scalesInRow: 2}
	allowed := fp4Shapes
	switch kind := in.choice("kind::mxf8f6f4", "kind::mxf4", "kind::mxf4nvf4"); {
	case kind == "kind::mxf8f6f4":
		allowed = tinyShapes
		p.scalesInRow = 1
		in.has("scale_vec::1X")
	case in.types[1] != e2m1 || in.types[2] != e2m1:
		in.refuseWhole()
	case in.option("scale_vec::2X", "scale_vec::4X") == "scale_vec::4X":
		p.scalesInRow = 4
	}
	in.multiplyAs(p, allowed)
}

func (in *instruction) multiply(allowed shapes) { in.multiplyAs(Product{}, allowed) }

// multiplyAs completes the form of a product from the modifiers, and builds it.
func (in *instruction) multiplyAs(p Product, allowed shapes) {
	in.byWholeWarp()
	if in.choice("row", "col") != "row" || in.choice("row", "col") != "col" {
		in.refuseWhole()
	}
	isSparse := in.option("sp", "sp::ordered_metadata") != ""
	names := allowed.dense
	if isSparse {
		names = allowed.sparse
	}
	s := shapeNamed(in.choice(strings.Fields(names)...))
	p.M, p.N, p.K = s.m, s.n, s.k

	result, factor, addend := in.types[0], in.types[1], in.types[3]
	p.Result, p.Left, p.Right, p.Addend = result.String(), factor.String(), in.types[2].String(), addend.String()
	switch {
	case factor == f64:
		p.Rounding = in.option(roundings...)
	case factor == b1:
		p.IsXor = in.isXor()
	case result == s32:
		p.Saturates = in.has("satfinite")
	case allowed == tinyShapes:
		factor = b8
		p.Left = strings.Replace(p.Left, "e2m1", paddedE2M1, 1)
		p.Right = strings.Replace(p.Right, "e2m1", paddedE2M1, 1)
	}

	stored := s.m * s.k
	if isSparse {
		stored /= 2
	}
	left, right := in.fragment(1, fragmentOf(factor, stored)), in.fragment(2, fragmentOf(factor, s.k*s.n))
	sums := in.fragment(3, fragmentOf(addend, s.m*s.n))
	args := slices.Concat(left, right, sums)
	if isSparse {
		args = append(args, in.source(4, b32))
		p.selector = in.sparseSelector(5, s.k, factor.bits())
	}
	if p.scale != "" {
		args = append(args, in.nextScales()...)
		args = append(args, in.nextScales()...)
	}
	if !in.isForNVIDIA() {
		in.multiplyByLane(p, left, right, sums)
		return
	}
	name, form := p.Intrinsic()
	in.setFragment(fragmentOf(result, s.m*s.n), name, append(args, form...)...)
}

// nextScales returns the register with a factor's scales, and the numbers of the byte and the lane that count.
func (in *instruction) nextScales() []*ir.Value {
	scales := in.source(in.operandsRead, b32)
	return append([]*ir.Value{scales}, in.padded(in.vector(in.operand(in.operandsRead), u16, 2), 2)...)
}
