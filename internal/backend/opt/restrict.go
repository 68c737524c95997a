package opt

// The promise of a __restrict__ parameter holds only for one call, so it would be lost with the call. The inliner keeps
// it by passing each pointer through an intrinsic that names the call, and the parameter if that is restricted:
//
//	%call: i32 = intrinsic "restrict.scope"()
//	%in: ptr = intrinsic "restrict"(%a, %call, i32 1)
//	%out: ptr = intrinsic "restrict"(%b, %call, i32 0)
//
// Two of these with one scope and different numbers do not alias. A copy of the code has a scope of its own, as it
// should. The pass "unrestrict" removes them when the passes on memory are done.

import "gocc/internal/core/ir"

const (
	restriction      = "restrict"
	restrictionScope = "restrict.scope"
)

func isRestriction(v *ir.Value) bool {
	return v.Op == ir.OpIntrinsic && intrinsicName(v) == restriction
}

// canKeepRestrictions reports whether a function has any, and none of its pointers outlives the call.
func canKeepRestrictions(f *function) bool {
	pointers, restricted := 0, 0
	for _, param := range f.Sig.Params {
		if param.Type == ir.Ptr && !param.Has(ir.ByValue|ir.StructResult) {
			pointers++
			if param.Has(ir.NoAlias) {
				restricted++
			}
		}
	}
	if restricted == 0 || pointers < 2 {
		return false
	}
	a := f.findAliases()
	for _, param := range f.Params {
		if a.isPassedOn[param.ID] {
			return false
		}
	}
	return true
}

func restrictArguments(b *ir.Builder, c *cloner, callee *ir.Func) {
	scope := b.Intrinsic(restrictionScope, ir.I32)
	for i, param := range callee.Sig.Params {
		if param.Type != ir.Ptr || param.Has(ir.ByValue|ir.StructResult) {
			continue
		}
		number := int64(0)
		if param.Has(ir.NoAlias) {
			number = int64(1 + i)
		}
		arg := c.value(callee.Params[i])
		c.setValue(callee.Params[i], b.Intrinsic(restriction, arg.Type, arg, scope, ir.ConstInt(ir.I32, number)))
	}
}

// areRestricted reports whether two restrictions promise not to alias.
func areRestricted(x, y *ir.Value) bool {
	return x.Args[1] == y.Args[1] && x.Args[1].Op == ir.OpIntrinsic && !same(x.Args[2], y.Args[2])
}

func removeRestrictions(f *function) bool {
	for v := range f.Values() {
		if isRestriction(v) {
			f.replace(v, v.Args[0])
		}
	}
	return f.applyReplacements()
}
