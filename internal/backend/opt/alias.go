package opt

// This file says whether two accesses may touch the same memory. Like nvcc it never looks at types, since kernels
// read memory as other types all the time. It goes by address spaces, by constant offsets from one pointer, and by
// the origin of each pointer: the variable, parameter, load or call from which steps, selects and phis derive it.

import (
	"gocc/internal/core/ir"
	"gocc/internal/core/target"
)

// aliases is out of date once a pass adds a pointer or a use of one. It knows nothing of newer values.
type aliases struct {
	f *function
	// These are by ID. A phi or a select that mixes origins is its own.
	origins []*ir.Value
	// isPassedOn says of an origin that a pointer with another one, or a callee, may have its address.
	isPassedOn []bool
}

// A location is the memory of an access.
type location struct {
	base         *ir.Value
	offset, size int64
	origin       *ir.Value
	space        target.Space
}

// unknownSize reaches beyond every offset.
const unknownSize = 1 << 60

func (f *function) findAliases() *aliases {
	f.origins = cleared(f.origins, f.NumValues())
	a := &aliases{f: f, origins: f.origins, isPassedOn: make([]bool, f.NumValues())}
	var derived []*ir.Value
	for _, block := range f.graph().Order {
		for _, v := range block.Values {
			if v.Type.IsPointer() && sourcesOf(v) != nil {
				derived = append(derived, v)
			}
		}
	}
	// An origin starts unknown, and changes at most twice for each that it depends on.
	for hasChanged := true; hasChanged; {
		hasChanged = false
		for _, v := range derived {
			if origin := a.joinOrigins(v); origin != a.origins[v.ID] {
				a.origins[v.ID] = origin
				hasChanged = true
			}
		}
	}
	for v := range f.Values() {
		for i, arg := range v.Args {
			if arg.Type.IsPointer() && !arg.IsConst() && !a.keepsToItself(v, i) {
				a.passOn(arg)
			}
		}
	}
	return a
}

// sourcesOf returns the pointers from which v is derived, or nil if it is an origin.
func sourcesOf(v *ir.Value) []*ir.Value {
	switch v.Op {
	case ir.OpIndex, ir.OpElement, ir.OpField, ir.OpSpaceCast:
		return v.Args[:1]
	case ir.OpSelect:
		return v.Args[1:]
	case ir.OpPhi:
		return v.Args
	}
	return nil
}

func (a *aliases) joinOrigins(v *ir.Value) *ir.Value {
	if a.origins[v.ID] == v {
		return v
	}
	var only *ir.Value
	for _, source := range sourcesOf(v) {
		origin := a.origins[source.ID]
		if source.IsConst() || sourcesOf(source) == nil {
			origin = a.originOf(source)
		}
		switch {
		case origin == nil || origin == only:
		case only != nil:
			return v
		default:
			only = origin
		}
	}
	return only
}

func (a *aliases) originOf(p *ir.Value) *ir.Value {
	if p.IsConst() {
		return rootOf(p)
	}
	if origin := entry(a.origins, p); origin != nil {
		return origin
	}
	return p
}

// keepsToItself reports whether v does nothing with its i-th argument that lets a pointer of another origin alias it.
func (a *aliases) keepsToItself(v *ir.Value, i int) bool {
	if v.Type.IsPointer() && sourcesOf(v) != nil {
		return a.origins[v.ID] != v
	}
	return isAddressOf(v, i) || isMarker(v) || v.Op == ir.OpICmp || isRestriction(v)
}

func (a *aliases) passOn(p *ir.Value) {
	origin := a.originOf(p)
	a.isPassedOn[origin.ID] = true
	if isRestriction(origin) {
		a.passOn(origin.Args[0])
	}
}

// outermost returns an origin as it was before any restriction.
func (a *aliases) outermost(origin *ir.Value) *ir.Value {
	for isRestriction(origin) {
		origin = a.originOf(origin.Args[0])
	}
	return origin
}

func (a *aliases) locate(p *ir.Value, size int64) location {
	at := location{size: size, origin: a.originOf(p), space: p.Type.Space}
	for {
		base, offset := splitOffset(p)
		at.offset += offset
		if base.Op != ir.OpSpaceCast {
			at.base = base
			break
		}
		p = base.Args[0]
	}
	if at.space == target.Generic {
		at.space = a.spaceOf(a.outermost(at.origin))
	}
	return at
}

func (a *aliases) spaceOf(origin *ir.Value) target.Space {
	switch {
	case origin.Op == ir.OpAlloca:
		return target.Private
	case origin.Op == ir.OpParam && a.f.Flags.Has(ir.Kernel) && origin.Type == ir.Ptr && !a.has(origin, ir.ByValue):
		return target.Global
	}
	return origin.Type.Space
}

// has reports whether an origin is a parameter with any of the flags.
func (a *aliases) has(origin *ir.Value, flags ir.ParamFlags) bool {
	return origin.Op == ir.OpParam && a.f.paramOf(origin).Has(flags)
}

// locationOf returns the memory that v accesses through its i-th argument.
func (a *aliases) locationOf(v *ir.Value, i int) location {
	size := int64(unknownSize)
	switch v.Op {
	case ir.OpLoad, ir.OpStore:
		size = a.f.Module.AccessSize(accessedType(v))
	case ir.OpAtomic, ir.OpCompareSwap:
		size = a.f.Module.AccessSize(v.Args[1].Type)
	case ir.OpMemCopy, ir.OpMemMove, ir.OpMemSet:
		if n, isKnown := v.Args[2].Int(); isKnown && n >= 0 {
			size = min(n, size)
		}
	}
	return a.locate(v.Args[i], size)
}

// written returns the memory that v changes, if it is an access that writes.
func (a *aliases) written(v *ir.Value) (at location, writes bool) {
	switch v.Op {
	case ir.OpStore:
		return a.locationOf(v, 1), true
	case ir.OpMemCopy, ir.OpMemMove, ir.OpMemSet, ir.OpAtomic, ir.OpCompareSwap, ir.OpLifetimeStart:
		return a.locationOf(v, 0), true
	}
	return location{}, false
}

// read returns the memory on which v depends, if it is an access that reads.
func (a *aliases) read(v *ir.Value) (at location, reads bool) {
	switch v.Op {
	case ir.OpLoad, ir.OpAtomic, ir.OpCompareSwap:
		return a.locationOf(v, 0), true
	case ir.OpMemCopy, ir.OpMemMove:
		return a.locationOf(v, 1), true
	}
	return location{}, false
}

// isFence reports whether, after v, any memory that others can reach may have changed: by v itself, or by a thread
// that it has waited for. A volatile or atomic access counts, whatever its order.
func isFence(v *ir.Value) bool {
	switch v.Op {
	case ir.OpLoad, ir.OpStore, ir.OpMemCopy, ir.OpMemMove, ir.OpMemSet:
		return !isPlain(v)
	case ir.OpLifetimeStart, ir.OpLifetimeEnd, ir.OpAssumeAligned:
		return false
	}
	return hasEffect(v) && !v.Op.Is(ir.Terminator)
}

// isHidden reports whether only this function's own accesses can reach some memory.
func (a *aliases) isHidden(at location) bool {
	origin := a.outermost(at.origin)
	return (origin.Op == ir.OpAlloca || a.has(origin, ir.ByValue)) && a.isKept(origin)
}

func (a *aliases) isKept(origin *ir.Value) bool {
	return int(origin.ID) < len(a.isPassedOn) && !a.isPassedOn[origin.ID]
}

// neverChanges reports whether a load reads memory that stays as it is while the kernel runs.
func (a *aliases) neverChanges(load *ir.Value, at location) bool {
	if load.Has(ir.Invariant) || at.space == target.Constant || a.has(at.origin, ir.GridConstant) {
		return true
	}
	return at.origin.Op == ir.OpAddr && at.origin.Symbol().Global != nil && at.origin.Symbol().Global.ReadOnly
}

func (a *aliases) mayOverlap(x, y location) bool {
	if x.base == y.base {
		return x.offset < y.offset+y.size && y.offset < x.offset+x.size
	}
	return spacesOverlap(x.space, y.space) && a.mayShareObject(x.origin, y.origin)
}

func spacesOverlap(x, y target.Space) bool {
	// A space beyond the common ones, as that of a cluster's shared memory, may include others.
	return x.Overlaps(y) || max(x, y) > target.Private
}

func (a *aliases) mayShareObject(x, y *ir.Value) bool {
	for inner := x; isRestriction(inner); inner = a.originOf(inner.Args[0]) {
		for other := y; isRestriction(other); other = a.originOf(other.Args[0]) {
			if areRestricted(inner, other) {
				return false
			}
		}
	}
	x, y = a.outermost(x), a.outermost(y)
	return x == y || !a.excludes(x, y) && !a.excludes(y, x)
}

// excludes reports whether what is known of the origin x keeps another from leading to the same object.
func (a *aliases) excludes(x, other *ir.Value) bool {
	switch {
	case x.Op == ir.OpAlloca || a.has(x, ir.NoAlias|ir.ByValue):
		return other.Op == ir.OpParam || other.Op == ir.OpAlloca || other.Op == ir.OpAddr || a.isKept(x)
	case x.Op == ir.OpAddr && other.Op == ir.OpAddr:
		return hasOwnMemory(x.Symbol()) && other.Symbol().AliasOf == nil
	}
	return false
}

// hasOwnMemory rules out an alias, and the arrays that all name the start of dynamic shared memory.
func hasOwnMemory(s *ir.Symbol) bool {
	g := s.Global
	return g != nil && g.Init != nil && (g.Content.Kind != ir.KindArray || g.Content.Len > 0)
}
