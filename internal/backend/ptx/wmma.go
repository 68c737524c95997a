package ptx

// This file reads wmma, whose matrices lie in a warp's registers in a way that PTX leaves open. It becomes the
// intrinsics of LLVM that the builtins of <mma.h> become too.

import (
	"slices"
	"strings"

	"gocc/internal/core/ir"
)

const wmmaFactors = f16 | bf16 | tf32 | f64 | byteFactors | nibbleFactors | b1

var wmmaRows = []row{
	{"wmma.load.a", types{wmmaFactors}, func(in *instruction) { in.loadFragment("a") }},
	{"wmma.load.b", types{wmmaFactors}, func(in *instruction) { in.loadFragment("b") }},
	{"wmma.load.c", types{floatSums | f64 | s32}, func(in *instruction) { in.loadFragment("c") }},
	{"wmma.store.d", types{floatSums | f64 | s32}, storeFragment},
	{"wmma.mma", types{floatSums, floatSums}, func(in *instruction) { in.multiplyFragments(f16) }},
	{"wmma.mma", types{f32, bf16 | tf32, bf16 | tf32, f32}, multiplyNamedFragments},
	{"wmma.mma", types{f64, f64, f64, f64}, multiplyNamedFragments},
	{"wmma.mma", types{s32, byteFactors | nibbleFactors | b1, wmmaFactors, s32}, multiplyNamedFragments},
}

// wmmaShape takes a shape that matrices of a type may have.
func (in *instruction) wmmaShape(element dataType) shape {
	in.choice("sync")
	in.has("aligned") // early releases of PTX lack it
	var names []string
	for _, allowed := range []struct {
		elements dataType
		names    string
	}{
		{f16 | bf16 | byteFactors | f32 | s32, "m16n16k16 m8n32k16 m32n8k16"},
		{tf32 | f32, "m16n16k8"},
		{f64, "m8n8k4"},
		{nibbleFactors | s32, "m8n8k32"},
		{b1 | s32, "m8n8k128"},
	} {
		if element.in(allowed.elements) {
			names = append(names, strings.Fields(allowed.names)...)
		}
	}
	return shapeNamed(in.choice(names...))
}

// sizeOf returns that of the matrix a, b, c or d.
func (s shape) sizeOf(matrix string) (rows, columns int64) {
	switch matrix {
	case "a":
		return s.m, s.k
	case "b":
		return s.k, s.n
	}
	return s.m, s.n
}

func (s shape) wmmaFragment(matrix string, element dataType) fragment {
	// A factor of halves repeats its elements to fill eight registers.
	if element == f16 && (matrix == "a" || matrix == "b") {
		return fragment{b32, 8}
	}
	rows, columns := s.sizeOf(matrix)
	return fragmentOf(element, rows*columns)
}

// A fragmentMove is a load or a store.
type fragmentMove struct {
	fragment
	intrinsic string
	stride    *ir.Value
}

func (in *instruction) fragmentMove(action, matrix string) fragmentMove {
	s := in.wmmaShape(in.t)
	layout := in.choice("row", "col")
	rows, columns := s.sizeOf(matrix)
	stride := i32(columns)
	if in.hasOperand(2) {
		stride = in.source(2, u32)
	} else if layout == "col" {
		stride = i32(rows)
	}
	words := []string{"nvvm.wmma", s.String(), action, matrix, layout, "stride", in.t.String()}
	return fragmentMove{s.wmmaFragment(matrix, in.t), strings.Join(words, "."), stride}
}

func (in *instruction) loadFragment(matrix string) {
	move := in.fragmentMove("load", matrix)
	in.setFragment(move.fragment, move.intrinsic, in.generic(in.address(1, in.space())), move.stride)
}

func storeFragment(in *instruction) {
	move := in.fragmentMove("store", "d")
	args := append([]*ir.Value{in.generic(in.address(0, in.space()))}, in.fragment(1, move.fragment)...)
	in.native(move.intrinsic, ir.Void, append(args, move.stride)...)
}

func multiplyNamedFragments(in *instruction) {
	if in.types[1] != in.types[2] {
		in.refuseWhole()
	}
	in.multiplyFragments(in.types[1])
}

func (in *instruction) multiplyFragments(factor dataType) {
	s := in.wmmaShape(factor)
	result, addend := in.types[0], in.t
	words := []string{"nvvm.wmma", s.String(), "mma"}
	if factor == b1 {
		words = append(words, in.choice("xor", "and"), in.choice("popc"))
	}
	words = append(words, in.choice("row", "col"), in.choice("row", "col"))
	if factor == f64 && !in.has("rn") {
		words = append(words, in.option(roundings...))
	}
	if factor == f16 {
		words = append(words, result.String(), addend.String())
	} else {
		words = append(words, factor.String())
	}
	if result == s32 {
		words = append(words, in.option("satfinite"))
	}
	name := strings.Join(slices.DeleteFunc(words, func(word string) bool { return word == "" }), ".")
	in.setFragment(s.wmmaFragment("d", result), name, slices.Concat(in.fragment(1, s.wmmaFragment("a", factor)),
		in.fragment(2, s.wmmaFragment("b", factor)), in.fragment(3, s.wmmaFragment("c", addend)))...)
}
