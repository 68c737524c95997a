package cpu

import "gocc/internal/core/ir"

// inlineAccessors replaces each call of a function that only returns a coordinate by that coordinate. In the built-in
// headers, threadIdx.x is such a call. Afterwards fuse can see how a kernel combines its coordinates.
//
//	func @x() -> i32 {
//	  %0: i16 = block_dim.x
//	  %1: i32 = zext %0
//	  return %1
//	}
//	%n: i32 = call @x()       =>    %0: i16 = block_dim.x
//	                                %n: i32 = zext %0
func inlineAccessors(p *program) {
	for _, f := range p.module.Funcs {
		if f.HasBody() && p.isDeviceSymbol(&f.Symbol) && !isAccessor(f) {
			f.Rewrite(inlineAccessor)
		}
	}
}

func inlineAccessor(b *ir.Builder, v *ir.Value) *ir.Value {
	callee := v.Callee()
	if callee == nil || !isAccessor(callee) || callee.Sig.Result.Type != v.Type {
		return v
	}
	coordinate := callee.Blocks[0].Values[0]
	return resize(b, b.Variant(coordinate.Op, coordinate.AuxInt, coordinate.Type), v.Type)
}

// isAccessor reports whether a function does nothing but return a coordinate, perhaps extended with zeros.
func isAccessor(f *ir.Func) bool {
	if len(f.Blocks) != 1 || !isCoordinate(f.Blocks[0].Values[0].Op) {
		return false
	}
	values := f.Blocks[0].Values
	// Each value feeds the next, up to the return.
	for i, v := range values[1:] {
		if v.Op != ir.OpZExt && v.Op != ir.OpReturn || len(v.Args) != 1 || v.Args[0] != values[i] {
			return false
		}
	}
	return true
}
