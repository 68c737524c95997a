package ptx

// This file reads the instructions on matrices that are spread over a warp.

import (
	"fmt"
	"slices"

	"gocc/internal/core/ir"
)

const (
	floatSums   = f16 | f32
	byteFactors = u8 | s8
	fp8Factors  = e4m3 | e5m2
)

var matrixRows = []row{
	{"ldmatrix", types{b16}, loadMatrices},
	{"stmatrix", types{b16}, storeMatrices},
	{"movmatrix", types{b16}, transposeMatrix},
	{"mma", types{floatSums, f16, f16, floatSums}, func(in *instruction) { in.multiply("m16n8k8", "m16n8k16") }},
	{"mma", types{f32, bf16, bf16, f32}, func(in *instruction) { in.multiply("m16n8k8", "m16n8k16") }},
	{"mma", types{f32, tf32, tf32, f32}, func(in *instruction) { in.multiply("m16n8k4", "m16n8k8") }},
	{"mma", types{floatSums, fp8Factors, fp8Factors, floatSums}, func(in *instruction) {
		in.multiply("m16n8k16", "m16n8k32")
	}},
	{"mma", types{f64, f64, f64, f64}, func(in *instruction) {
		in.has("rn")
		in.multiply("m8n8k4", "m16n8k4", "m16n8k8", "m16n8k16")
	}},
	{"mma", types{s32, byteFactors, byteFactors, s32}, func(in *instruction) {
		in.multiply("m8n8k16", "m16n8k16", "m16n8k32")
	}},
	{"mma", types{s32, u4 | s4, u4 | s4, s32}, func(in *instruction) {
		in.multiply("m8n8k32", "m16n8k32", "m16n8k64")
	}},
	{"mma", types{s32, b1, b1, s32}, func(in *instruction) { in.multiply("m8n8k128", "m16n8k128", "m16n8k256") }},
}

// matrixElements are numbered as the runtime's Element.
var matrixElements = []dataType{f16, bf16, tf32, f32, f64, s32, s8, u8, s4, u4, b1, e4m3, e5m2}

func (in *instruction) byWholeWarp() {
	in.choice("sync")
	in.choice("aligned")
}

// matrixCount takes the modifiers of ldmatrix or stmatrix, and returns how many matrices it moves.
func (in *instruction) matrixCount() int {
	in.byWholeWarp()
	in.choice("m8n8")
	return int(in.choice("x1", "x2", "x4")[1] - '0')
}

func loadMatrices(in *instruction) {
	count := in.matrixCount()
	row := in.generic(in.address(1, in.space()))
	all := in.native("ptx.ldmatrix", in.intType(128), row, i32(int64(count)), ir.ConstBool(in.has("trans")))
	in.assignVector(in.operand(0), b32, in.unpack(all, ir.I32)[:count])
}

func storeMatrices(in *instruction) {
	count := in.matrixCount()
	row := in.generic(in.address(0, in.space()))
	all := in.resize(in.pack(in.vector(in.operand(1), b32, count)...), 128, false)
	in.native("ptx.stmatrix", ir.Void, all, row, i32(int64(count)), ir.ConstBool(in.has("trans")))
}

func transposeMatrix(in *instruction) {
	in.byWholeWarp()
	in.choice("m8n8")
	in.choice("trans")
	in.set(b32, in.native("ptx.movmatrix", ir.I32, in.source(1, b32)))
}

// fragment returns the type and the number of the registers in which a lane holds its part of a matrix.
func fragment(element dataType, rows, columns int64) (register dataType, count int) {
	register = b32
	if element.in(floats) {
		register = element
	}
	return register, int(rows * columns * element.bits() / warpSize / register.bits())
}

// multiply reads mma, whose shape is one of some.
func (in *instruction) multiply(shapes ...string) {
	in.byWholeWarp()
	var m, n, k int64
	_, _ = fmt.Sscanf(in.choice(shapes...), "m%dn%dk%d", &m, &n, &k) // the rows have no other form
	if in.choice("row", "col") != "row" || in.choice("row", "col") != "col" {
		in.refuseWhole()
	}
	saturates := in.t == s32 && in.has("satfinite")
	isXor := false
	if in.types[1] == b1 {
		isXor = in.choice("xor", "and") == "xor"
		in.choice("popc")
	}
	var args []*ir.Value
	for i, size := range [][2]int64{{m, k}, {k, n}, {m, n}} {
		register, count := fragment(in.types[1+i], size[0], size[1])
		args = append(args, in.vector(in.operand(1+i), register, count)...)
	}
	args = append(args, i32(m), i32(k))
	for _, t := range in.types {
		args = append(args, i32(int64(slices.Index(matrixElements, t))))
	}
	args = append(args, ir.ConstBool(saturates), ir.ConstBool(isXor))

	register, count := fragment(in.types[0], m, n)
	sums := in.native("ptx.mma", in.Func.Module.Array(in.irType(register), int64(count)), args...)
	for i, element := range in.exactly(count, in.operand(0)) {
		in.assign(element, register, in.Extract(sums, int64(i)))
	}
}
