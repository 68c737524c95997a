package cpu

import (
	"fmt"
	"slices"
	"strings"

	"gocc/internal/core/ir"
)

// matrixElements are numbered as the runtime's Element.
var matrixElements = []string{"f16", "bf16", "tf32", "f32", "f64", "s32", "s8", "u8", "s4", "u4", "b1"}

func matrixElement(name string) *ir.Value { return i32(slices.Index(matrixElements, name)) }

// emulateMatrix serves the several hundred intrinsics of wmma by three hooks, which take what the name says as
// arguments. Two such names are nvvm.wmma.m16n16k16.load.a.row.stride.f16 and nvvm.wmma.m8n8k32.mma.row.col.s4.
// It returns nil for another intrinsic, and for a variant that the hooks lack.
func (p *program) emulateMatrix(b *ir.Builder, name string, v *ir.Value) *ir.Value {
	var m, n, k int
	if _, err := fmt.Sscanf(name, "nvvm.wmma.m%dn%dk%d.", &m, &n, &k); err != nil {
		return nil
	}
	parts := strings.Split(name, ".")[3:]
	has := func(word string) bool { return slices.Contains(parts, word) }
	var types []string
	for _, word := range parts {
		if slices.Contains(matrixElements, word) {
			types = append(types, word)
		}
	}
	hasDirectedRounding := has("rz") || has("rm") || has("rp")
	if len(types) == 0 || hasDirectedRounding {
		return nil
	}
	if parts[0] == "mma" {
		factor, addend, result := productTypes(types)
		return p.callPacked(b, "matrix_multiply", v, i32(m), i32(n), i32(k),
			matrixElement(factor), matrixElement(addend), matrixElement(result),
			ir.ConstBool(has("satfinite")), ir.ConstBool(has("xor")))
	}
	if !has("stride") {
		return nil
	}
	rows, columns := m, n
	isTransposed := has("col")
	isAccumulator := false
	switch parts[1] {
	case "a":
		columns = k
	case "b": // it is held as its transpose
		rows, columns = n, k
		isTransposed = !isTransposed
	default:
		isAccumulator = true
	}
	return p.callPacked(b, "matrix_"+parts[0], v, i32(rows), i32(columns), matrixElement(types[0]),
		ir.ConstBool(isAccumulator), ir.ConstBool(isTransposed))
}

// productTypes completes the types in the name of a product. That of halves names the result and the addend, and
// any other only its factors.
func productTypes(named []string) (factor, addend, result string) {
	if len(named) == 2 {
		return "f16", named[1], named[0]
	}
	switch factor := named[0]; factor {
	case "f64":
		return factor, "f64", "f64"
	case "bf16", "tf32":
		return factor, "f32", "f32"
	default:
		return factor, "s32", "s32"
	}
}
