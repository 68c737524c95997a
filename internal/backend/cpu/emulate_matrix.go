package cpu

import (
	"fmt"
	"slices"
	"strings"

	"gocc/internal/backend/ptx"
	"gocc/internal/core/ir"
)

// emulateAsWarp serves an instruction that a whole warp carries out as one, if the runtime has warp_NAME for it, and
// otherwise returns nil. That function takes the registers of all lanes, and then the last arguments, which are
// constants that say the instruction's form. Each form gets a function of its own, so that LLVM folds them:
//
//	%d = intrinsic "ptx.mma"(%a, %b, %c, i32 16, i32 8)
//	    =>    call @gocc.hook_as_warp(%thread, %operands, %result, @warp_mma.16.8)
//
//	func @warp_mma.16.8(%thread, %lanes) { call @gocc.warp_mma(%thread, %lanes, i32 16, i32 8) }
func (p *program) emulateAsWarp(b *ir.Builder, name string, result *ir.Type, args []*ir.Value) *ir.Value {
	const threadAndLanes = 2
	general := p.runtime("warp_" + name)
	if general == nil {
		return nil
	}
	registers := len(args) - (len(general.Sig.Params) - threadAndLanes)
	return p.callPacked(b, "as_warp", result, args[:registers], p.specialize(general, args[registers:]).Addr())
}

// specialize returns a function that calls a general one with its own two parameters, and then some constants.
func (p *program) specialize(general *ir.Func, constants []*ir.Value) *ir.Func {
	words := []string{strings.TrimPrefix(general.Name, runtimePrefix)}
	for _, constant := range constants {
		n, _ := constant.Int()
		words = append(words, fmt.Sprint(uint32(n)))
	}
	name := strings.Join(words, ".")
	if known := p.module.Lookup(name); known != nil {
		return known.Func
	}
	b := p.defineInternal(name, ir.NewSignature(ir.Void, ir.Ptr, ir.Ptr), "thread", "lanes")
	b.Func.Flags |= ir.NoInline // a kernel has many products in a row
	b.Call(general, slices.Concat(b.Func.Params, constants)...)
	b.Return(nil)
	return b.Func
}

// emulateWMMA serves the several hundred intrinsics of NVIDIA's wmma by what their names say. Two such names are
// nvvm.wmma.m16n16k16.load.a.row.stride.f16 and nvvm.wmma.m8n8k32.mma.row.col.s4.
// It returns nil for another intrinsic, and for a variant that the runtime lacks.
func (p *program) emulateWMMA(b *ir.Builder, name string, v *ir.Value) *ir.Value {
	var product ptx.Product
	if _, err := fmt.Sscanf(name, "nvvm.wmma.m%dn%dk%d.", &product.M, &product.N, &product.K); err != nil {
		return nil
	}
	words := strings.Split(name, ".")[3:]
	types := slices.DeleteFunc(slices.Clone(words), func(word string) bool { return ptx.MatrixElement(word) == nil })
	switch {
	case len(types) == 0:
		return nil
	case words[0] == "mma":
		return p.multiplyFragments(b, v, product, words, types)
	case !slices.Contains(words, "stride"):
		return nil
	}
	rows, columns := product.M, product.N
	isTransposed := slices.Contains(words, "col")
	isAccumulator := false
	switch words[1] {
	case "a":
		columns = product.K
	case "b": // it is held as its transpose
		rows, columns = product.N, product.K
		isTransposed = !isTransposed
	default:
		isAccumulator = true
	}
	form := []*ir.Value{
		i32(rows), i32(columns), ptx.MatrixElement(types[0]), ir.ConstBool(isAccumulator), ir.ConstBool(isTransposed),
	}
	return p.emulateAsWarp(b, words[0]+"_fragment", v.Type, slices.Concat(v.Args, form))
}

// multiplyFragments carries out wmma as mma. The name of a product of halves has the types of the result and the
// addend, and that of any other only the type of its factors.
func (p *program) multiplyFragments(b *ir.Builder, v *ir.Value, product ptx.Product, words, types []string) *ir.Value {
	registers := v.Args
	factor, result, addend := types[0], "s32", "s32"
	switch {
	case len(types) == 2:
		factor, result, addend = "f16", types[0], types[1]
		// Each factor repeats its elements to fill eight registers.
		const filled, rowsForEach = 8, 4
		left, right := registers[:filled], registers[filled:2*filled]
		registers = slices.Concat(left[:product.M/rowsForEach], right[:product.N/rowsForEach], registers[2*filled:])
	case factor == "f64":
		result, addend = "f64", "f64"
		product.Rounding = words[len(words)-2]
	case factor == "bf16" || factor == "tf32":
		result, addend = "f32", "f32"
	}
	product.Left, product.Right = factor, factor
	product.Result, product.Addend = result, addend
	product.Saturates = slices.Contains(words, "satfinite")
	product.IsXor = slices.Contains(words, "xor")
	name, form := product.Intrinsic()
	return p.emulateAsWarp(b, strings.TrimPrefix(name, "ptx."), v.Type, slices.Concat(registers, form))
}
