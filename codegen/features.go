package codegen

import (
	"slices"

	"gocc/codegen/internal/abi"
	"gocc/internal/core/target"
	"gocc/internal/core/tree"
)

// The attribute target gives one function other features than the rest have. On the host that decides what it may
// call, and in which registers its vectors travel.

// featuresOf returns those that a function may use. It is nil for code that the compiler makes up.
func (g *generator) featuresOf(f *tree.Func) target.Features {
	if f == nil || f.Features == nil {
		return g.Target.Features
	}
	return g.Target.Features.With(f.Features...)
}

// vectorBytesOf returns the size of the widest vector that a function takes in a register.
func (g *generator) vectorBytesOf(f *tree.Func) int64 {
	if !g.Target.IsHost() {
		return 0
	}
	return g.featuresOf(f).VectorBytes()
}

// checkFeatures refuses a call on the host that the caller's features do not allow.
func (f *function) checkFeatures(x *tree.Call, sig *signature) {
	caller, callee := f.key.f, x.Func
	haveSameFeatures := callee == nil || callee.Features == nil && (caller == nil || caller.Features == nil)
	if haveSameFeatures || !f.Target.IsHost() {
		return
	}
	available := f.featuresOf(caller)
	if callee.Flags&tree.AlwaysInline != 0 {
		// The feature that the attribute names comes after those that it implies.
		for _, change := range slices.Backward(callee.Features) {
			if name := change[1:]; change[0] == '+' && !available.Has(name) && f.featuresOf(callee).Has(name) {
				f.Diags.Errorf(x.At, "'%s' needs the target feature %s; pass -m%[2]s, or give the caller "+
					`__attribute__((target("%[2]s")))`, f.nameOf(callee), name)
				return
			}
		}
	}
	if own := available.VectorBytes(); own != sig.vectorBytes {
		f.checkVectors(x, own, sig.vectorBytes)
	}
}

// checkVectors refuses a vector that only one of the caller and the callee has a register for.
//
//	__m256 twice(__m256);                                               // in memory, or does it have AVX too?
//	__attribute__((target("avx"))) void f(__m256 v) { twice(v); }
func (f *function) checkVectors(x *tree.Call, callerBytes, calleeBytes int64) {
	for _, t := range append([]*tree.Type{x.Func.Type.Elem}, x.Func.Type.Params...) {
		// A class in memory is no trouble for a caller that has wider registers.
		isInDoubt := t.IsVector() || t.Kind == tree.Record && calleeBytes > callerBytes && abi.OneVector(t) != nil
		if isInDoubt && t.Size() > min(callerBytes, calleeBytes) && t.Size() <= max(callerBytes, calleeBytes) {
			f.Diags.Errorf(x.At, "'%s' and its caller pass a vector of %d bytes in different ways, "+
				"since their target features differ", f.nameOf(x.Func), t.Size())
			return
		}
	}
}
