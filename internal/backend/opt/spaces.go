package opt

// The pass "spaces" gives generic pointers the address space that they are known to lead into, so that their accesses
// become ld.global and st.shared, and those into shared memory take one register.
//
// It starts from casts of variables and from a kernel's parameters, and goes through steps, selects and phis. Only the
// kernel itself can make a generic pointer to its shared or local memory. So if it never lets one out of sight, every
// other pointer is global, wherever it was loaded from.

import (
	"cmp"
	"slices"
	"strings"

	"gocc/internal/core/ir"
	"gocc/internal/core/target"
)

// undecided is the space of a pointer that depends only on itself so far, and of one that is undefined.
const undecided = ^target.Space(0)

type spaceFinder struct {
	*function
	spaces []target.Space // by ID
	// unseen is the space of a pointer that comes from memory or from an integer.
	unseen target.Space
	// fromHost lists the parameters of a kernel that are passed by value and stay as the host has filled them.
	fromHost []*ir.Value
}

func inferSpaces(f *function) bool {
	s := &spaceFinder{function: f, spaces: make([]target.Space, f.NumValues())}
	for _, x := range f.findVariables() {
		if x.home.Op == ir.OpParam && f.Flags.Has(ir.Kernel) && (!x.escapes || f.paramOf(x.home).Has(ir.GridConstant)) {
			s.fromHost = append(s.fromHost, x.home)
		}
	}
	var derived []*ir.Value
	for _, block := range f.graph().Order {
		for _, v := range block.Values {
			if isDerived(v) {
				derived = append(derived, v)
			}
		}
	}
	s.solve(derived)
	if f.Flags.Has(ir.Kernel) && !s.leaksPointer() {
		s.unseen = target.Global
		s.solve(derived)
	}
	return s.retype(derived)
}

// isDerived reports whether v is a generic pointer that has the space of those from which it is computed.
func isDerived(v *ir.Value) bool {
	return v.Type == ir.Ptr && (v.Op != ir.OpSpaceCast && sourcesOf(v) != nil || isRestriction(v))
}

func pointerArgs(derived *ir.Value) []*ir.Value {
	if isRestriction(derived) {
		return derived.Args[:1]
	}
	return sourcesOf(derived)
}

func (s *spaceFinder) solve(derived []*ir.Value) {
	for _, v := range derived {
		s.spaces[v.ID] = undecided
	}
	for hasChanged := true; hasChanged; {
		hasChanged = false
		for _, v := range derived {
			if space := s.join(v); space != s.spaces[v.ID] {
				s.spaces[v.ID] = space
				hasChanged = true
			}
		}
	}
}

func (s *spaceFinder) join(v *ir.Value) target.Space {
	all := s.spaces[v.ID]
	for _, arg := range pointerArgs(v) {
		switch space := s.spaceOf(arg); {
		case all == undecided:
			all = space
		case space != all && space != undecided:
			return target.Generic
		}
	}
	return all
}

// spaceOf takes a generic pointer.
func (s *spaceFinder) spaceOf(p *ir.Value) target.Space {
	switch {
	case isUndefined(p):
		return undecided
	case p.Op == ir.OpZero:
		return target.Global // whose null is the generic one
	case p.Op == ir.OpSpaceCast:
		return p.Args[0].Type.Space
	case p.IsConst() && p.Op == ir.OpIndex:
		return s.spaceOf(p.Args[0])
	case p.IsConst():
		return target.Generic
	case isDerived(p):
		return s.spaces[p.ID]
	case p.Op == ir.OpAlloca:
		return target.Private
	case p.Op == ir.OpParam && s.paramOf(p).Has(ir.ByValue):
		return parameterSpace
	case p.Op == ir.OpParam && s.Flags.Has(ir.Kernel):
		return target.Global
	case p.Op == ir.OpLoad && slices.Contains(s.fromHost, rootOf(p.Args[0])):
		return target.Global
	}
	return s.unseen
}

// parameterSpace stays generic in the IR. The emitter finds the parameter behind such a pointer.
const parameterSpace = undecided - 1

// leaksPointer reports whether a generic pointer to anything but global memory may come from an unknown place.
func (s *spaceFinder) leaksPointer() bool {
	for v := range s.Values() {
		if mayMakePointer(v) {
			return true
		}
		for i, arg := range v.Args {
			if arg.IsConst() && !arg.Type.IsPointer() && holdsAddress(arg) {
				return true
			}
			isAccess := isAddressOf(v, i) || i == 0 && takesAnySpace(v)
			if arg.Type != ir.Ptr || isAccess || isMarker(v) || v.Op == ir.OpICmp || v.Op == ir.OpSpaceCast {
				continue
			}
			space := s.spaceOf(arg)
			isOwn := space != target.Generic && space != target.Global && space != undecided
			if isOwn && (!isDerived(v) || s.spaces[v.ID] != space) && !isPrintf(v) {
				return true
			}
		}
	}
	return false
}

func holdsAddress(constant *ir.Value) bool {
	return constant.Op == ir.OpAddr || slices.ContainsFunc(constant.Args, holdsAddress)
}

func isPrintf(v *ir.Value) bool {
	callee := v.Callee()
	return callee != nil && !callee.HasBody() && (callee.Name == "vprintf" || callee.Name == "__assertfail")
}

func mayMakePointer(v *ir.Value) bool {
	switch v.Op {
	case ir.OpCall:
		return !isPrintf(v) && v.Traits()&(ir.Reads|ir.Writes) != 0
	case ir.OpAsm:
		template := v.Aux.(*ir.Asm).Template
		return strings.Contains(template, "cvta") || strings.Contains(template, "mapa")
	case ir.OpIntrinsic:
		return v.Type == ir.Ptr && !isRestriction(v)
	}
	return false
}

// usable returns the space that a pointer gets in the IR.
func (s *spaceFinder) usable(p *ir.Value) target.Space {
	switch space := s.spaceOf(p); space {
	case target.Global, target.Shared, target.Constant:
		return space
	}
	return target.Generic
}

// retype changes the derived pointers in place. Their other users get a cast back.
func (s *spaceFinder) retype(derived []*ir.Value) bool {
	types := make([]*ir.Type, s.NumValues())
	for _, v := range derived {
		if space := s.usable(v); space != target.Generic {
			types[v.ID] = s.Module.Pointer(space)
		}
	}
	// wanted returns the type that the i-th argument of v is to have.
	wanted := func(v *ir.Value, i int) *ir.Type {
		switch arg := v.Args[i]; {
		case entry(types, v) != nil:
			return types[v.ID]
		case isAddressOf(v, i) && allowsSpace(v, i, s.usable(arg)):
			return s.Module.Pointer(s.usable(arg))
		case i == 0 && takesAnySpace(v) && s.usable(arg) != target.Constant:
			return s.Module.Pointer(s.usable(arg))
		case v.Op == ir.OpICmp && s.usable(v.Args[0]) == s.usable(v.Args[1]):
			return s.Module.Pointer(s.usable(arg))
		}
		return ir.Ptr
	}
	type change struct {
		user *ir.Value
		arg  int
		to   *ir.Type
	}
	var changes []change
	for v := range s.Values() {
		for i, arg := range v.Args {
			if arg.Type != ir.Ptr {
				continue
			}
			if to := wanted(v, i); to != cmp.Or(entry(types, arg), ir.Ptr) {
				changes = append(changes, change{v, i, to})
			}
		}
	}
	for _, v := range derived {
		v.Type = cmp.Or(types[v.ID], ir.Ptr)
	}

	// A pointer is cast once, just after its definition.
	casts := make([]*ir.Value, s.NumValues())
	for _, c := range changes {
		c.user.Args[c.arg] = s.cast(c.user.Args[c.arg], c.to, casts)
	}
	s.insertAfterDefinitions(casts)
	return changes != nil
}

// takesAnySpace reports whether v is an intrinsic that accesses memory through its first argument, in any space.
func takesAnySpace(v *ir.Value) bool {
	if v.Op != ir.OpIntrinsic {
		return false
	}
	name := intrinsicName(v)
	return strings.HasPrefix(name, "nvvm.atomic.") || strings.HasPrefix(name, "nvvm.wmma.")
}

// allowsSpace reports whether PTX has an access of that kind for a space.
func allowsSpace(access *ir.Value, i int, space target.Space) bool {
	if space != target.Constant {
		return true
	}
	return isPlain(access) && (access.Op == ir.OpLoad || i == 1 && access.Op != ir.OpStore)
}

func (s *spaceFinder) cast(p *ir.Value, to *ir.Type, casts []*ir.Value) *ir.Value {
	switch {
	case isUndefined(p):
		return ir.Undef(to)
	case p.Op == ir.OpZero:
		return ir.Zero(to)
	case p.Op == ir.OpSpaceCast && p.Args[0].Type == to:
		return p.Args[0]
	case p.IsConst():
		offset, _ := constantStep(s.Module, p)
		return ir.ConstOffset(s.cast(p.Args[0], to, casts), offset)
	case casts[p.ID] == nil:
		casts[p.ID] = s.NewValue(ir.OpSpaceCast, to, p)
		casts[p.ID].Pos = p.Pos
	}
	return casts[p.ID]
}

// insertAfterDefinitions puts each of some new instructions after the value by whose ID it is listed.
func (f *function) insertAfterDefinitions(added []*ir.Value) {
	b := ir.NewBuilder(f.Func)
	addAfter := func(definitions ...*ir.Value) {
		for _, v := range definitions {
			if added[v.ID] != nil {
				b.Add(added[v.ID])
			}
		}
	}
	for _, block := range f.Blocks {
		numPhis := len(block.Phis())
		values := f.refill(b, block)
		for _, phi := range values[:numPhis] {
			b.Add(phi)
		}
		addAfter(values[:numPhis]...)
		if block == f.Blocks[0] {
			addAfter(f.Params...)
		}
		for _, v := range values[numPhis:] {
			addAfter(b.Add(v))
		}
	}
}
