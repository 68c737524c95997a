package ptx

// This file reads the instructions that move matrices which are spread over a warp, and has what the products of
// mma.go, wmma.go and wgmma.go share.

import (
	"fmt"
	"slices"

	"gocc/internal/core/ir"
)

var matrixRows = []row{
	{"ldmatrix", types{b16}, func(in *instruction) { in.loadMatrices("m8n8", 16) }},
	{"ldmatrix", types{b8}, func(in *instruction) { in.loadMatrices("m16n16", 8) }},
	{"ldmatrix", types{b8x16}, loadPackedMatrices},
	{"stmatrix", types{b16}, func(in *instruction) { in.storeMatrices("m8n8") }},
	{"stmatrix", types{b8}, func(in *instruction) { in.storeMatrices("m16n8") }},
	{"movmatrix", types{b16}, transposeMatrix},
}

// The sets of types that products take.
const (
	floatSums     = f16 | f32
	byteFactors   = u8 | s8
	nibbleFactors = u4 | s4
	fp8Factors    = e4m3 | e5m2
	tinyFactors   = fp8Factors | e3m2 | e2m3 | e2m1
)

// matrixElements are numbered as the runtime's Element. Those that PTX has no name for come last.
var matrixElements = []string{
	"f16", "bf16", "tf32", "f32", "f64", "s32", "s8", "u8", "s4", "u4", "b1",
	"e4m3", "e5m2", "e3m2", "e2m3", "e2m1", "ue4m3", "ue8m0", paddedE2M1, "e4m3fnuz", "e5m2fnuz",
}

// paddedE2M1 lies in the middle of a byte.
const paddedE2M1 = "padded_e2m1"

// MatrixElement returns the constant by which an intrinsic on matrices names a type of element, or nil.
func MatrixElement(name string) *ir.Value {
	if number := slices.Index(matrixElements, name); number >= 0 {
		return i32(int64(number))
	}
	return nil
}

// A shape is that of a product of m by k and k by n elements.
type shape struct{ m, n, k int64 }

// shapeNamed returns zeros for a word that is not like m16n8k8.
func shapeNamed(word string) shape {
	var s shape
	if _, err := fmt.Sscanf(word, "m%dn%dk%d", &s.m, &s.n, &s.k); err != nil || s.String() != word {
		return shape{}
	}
	return s
}

func (s shape) String() string { return fmt.Sprintf("m%dn%dk%d", s.m, s.n, s.k) }

// mentions reports whether the opcode has a modifier, and leaves it to be taken.
func (in *instruction) mentions(modifier string) bool { return slices.Contains(in.modifiers, modifier) }

func (in *instruction) byWholeWarp() {
	in.choice("sync")
	in.choice("aligned")
}

// immediateAmong returns an operand that must be one of some constants.
func (in *instruction) immediateAmong(i int, choices ...int64) int64 {
	n := in.immediate(i)
	if !slices.Contains(choices, n) {
		in.fail("cannot take %d as operand %d", n, i+1)
	}
	return n
}

// A fragment is the registers in which a lane holds its part of a matrix.
type fragment struct {
	register dataType
	count    int
}

// fragmentOf returns the fragment for so many elements in a warp.
func fragmentOf(element dataType, elements int64) fragment {
	register := b32
	if element.in(floats) {
		register = element
	}
	return fragment{register, int(elements * element.bits() / warpSize / register.bits())}
}

func (in *instruction) fragment(i int, f fragment) []*ir.Value {
	return in.vector(in.operand(i), f.register, f.count)
}

// setFragment writes the first operand with the results of an intrinsic.
func (in *instruction) setFragment(f fragment, intrinsic string, args ...*ir.Value) {
	results := in.native(intrinsic, in.Func.Module.Array(in.irType(f.register), int64(f.count)), args...)
	for i, element := range in.exactly(f.count, in.operand(0)) {
		in.assign(element, f.register, in.Extract(results, int64(i)))
	}
}

// sparseSelector returns the operand that says which lanes of each four hold the metadata of a sparse factor.
// A row has k elements of so many bits before its zeros are left out.
func (in *instruction) sparseSelector(i int, k, bits int64) *ir.Value {
	choices := int64(1024) / (k * bits)
	if bits <= 8 {
		choices /= 2
	}
	return i32(in.immediateAmong(i, []int64{0, 1, 2, 3}[:choices]...))
}

// matrixCount takes the modifiers of ldmatrix or stmatrix, and returns how many matrices it moves.
func (in *instruction) matrixCount(size string) int {
	in.byWholeWarp()
	in.choice(size)
	return int(in.choice("x1", "x2", "x4")[1] - '0')
}

// loadMatrices reads ldmatrix, whose elements have so many bits in memory.
func (in *instruction) loadMatrices(size string, bits int64) {
	registers := in.matrixCount(size)
	isTransposed := in.has("trans")
	if size == "m16n16" {
		registers *= 2
	}
	if registers > 4 || bits < 16 && isTransposed != (size == "m16n16") {
		in.refuseWhole()
	}
	row := in.generic(in.address(1, in.space()))
	if !in.isForNVIDIA() && in.t == b16 {
		in.loadMatricesByLane(row, registers, isTransposed)
		return
	}
	in.setFragment(fragment{b32, registers}, "ptx.ldmatrix",
		row, i32(int64(registers)), i32(bits), ir.ConstBool(isTransposed))
}

// loadPackedMatrices widens elements of 4 or 6 bits to bytes.
func loadPackedMatrices(in *instruction) {
	size := "m8n16"
	if in.mentions("m16n16") {
		size = "m16n16"
	}
	in.loadMatrices(size, choose(in, []named[int64]{{"b4x16_p64", 4}, {"b6x16_p32", 6}}))
}

func (in *instruction) storeMatrices(size string) {
	count := in.matrixCount(size)
	isTransposed := in.has("trans")
	if in.t == b8 && !isTransposed {
		in.refuseWhole()
	}
	args := []*ir.Value{in.generic(in.address(0, in.space()))}
	args = append(args, in.fragment(1, fragment{b32, count})...)
	if !in.isForNVIDIA() && in.t == b16 {
		in.storeMatricesByLane(args[0], args[1:], isTransposed)
		return
	}
	in.native("ptx.stmatrix", ir.Void, append(args, i32(int64(count)), i32(in.t.bits()), ir.ConstBool(isTransposed))...)
}

func transposeMatrix(in *instruction) {
	in.byWholeWarp()
	in.choice("m8n8")
	in.choice("trans")
	in.set(b32, in.native("ptx.movmatrix", ir.I32, in.source(1, b32)))
}
