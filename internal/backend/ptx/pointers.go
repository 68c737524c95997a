package ptx

import (
	"gocc/internal/core/ir"
	"gocc/internal/core/target"
)

// recoverPointers turns the arithmetic on addresses, which in PTX is that of integers, back into offsets from a
// pointer. An optimizer can then tell objects apart and find strides, and --check knows which object is meant.
//
//	%0: i32 = ptrtoint @tile
//	%1: i32 = add %0, %n             =>    %3: i64 = sext %n
//	%2: ptr3 = inttoptr %1                 %2: ptr3 = index @tile, %3 of i8
//
// It first finds each integer's origin: the one pointer, if any, from which sums lead to it. The offset is the integer
// less that root, so the address is the same whatever root is chosen. What has no clear root stays an inttoptr.
func recoverPointers(f *ir.Func, slots slotSet) {
	p := &pointerFinder{
		slots:   slots,
		cfg:     ir.NewCFG(f),
		origins: make([]origin, f.NumValues()),
		offsets: make([]*ir.Value, f.NumValues()),
		repeats: findRepeated(f),
	}
	for _, param := range f.Params {
		p.origins[param.ID] = opaqueOrigin(param)
		p.offsets[param.ID] = ir.Zero(param.Type)
	}
	for changed := true; changed; {
		changed = p.trace(f)
	}
	f.Rewrite(p.rewrite)
}

type originKind uint8

const (
	unseen      originKind = iota
	plainNumber            // a constant, a product or the like
	opaqueRoot             // a number has been added to an argument or a loaded word, which may be an address
	unclear                // it has no address in it that is known to be one
	addressRoot            // a number has been added to a ptrtoint
	tangled                // it may have the addresses of several objects in it
)

type origin struct {
	kind originKind
	root *ir.Value // an integer
}

func opaqueOrigin(v *ir.Value) origin {
	if v.Type == ir.I64 {
		return origin{opaqueRoot, v}
	}
	return origin{kind: plainNumber}
}

// either returns the origin of a value that is one of two.
func either(a, b origin) origin {
	switch {
	case a.kind == unseen || a == b:
		return b
	case b.kind == unseen:
		return a
	case max(a.kind, b.kind) >= addressRoot:
		return origin{kind: tangled}
	}
	return origin{kind: unclear}
}

func sumOf(a, b origin) origin {
	if a.kind < b.kind {
		a, b = b, a
	}
	switch {
	case b.kind == unseen:
		return b
	case b.kind == plainNumber, a.kind >= addressRoot && b.kind < addressRoot:
		return a
	case a.kind >= addressRoot:
		return origin{kind: tangled}
	}
	return origin{kind: unclear}
}

// subtracted returns what a value brings to a difference from which it is taken.
func subtracted(o origin) origin {
	switch o.kind {
	case opaqueRoot:
		return origin{kind: unclear}
	case addressRoot:
		return origin{kind: tangled}
	}
	return o
}

// isWindow reports whether 32 bits are enough for the addresses in a space.
func isWindow(space target.Space) bool { return space != target.Generic && space != target.Global }

type pointerFinder struct {
	slots   slotSet
	cfg     *ir.CFG
	origins []origin    // by ID; that of a slot stands for all that it ever holds
	offsets []*ir.Value // by ID, of each integer that has a root
	repeats []bool      // by a block's ID
}

// findRepeated marks the blocks that a thread may run more than once: those that a jump backwards passes.
func findRepeated(f *ir.Func) []bool {
	places := make([]int, f.NumBlocks())
	for i, block := range f.Blocks {
		places[block.ID] = i
	}
	repeats := make([]bool, f.NumBlocks())
	earliest := len(f.Blocks)
	for i := len(f.Blocks) - 1; i >= 0; i-- {
		for _, succ := range f.Blocks[i].Succs {
			earliest = min(earliest, places[succ.ID])
		}
		repeats[f.Blocks[i].ID] = earliest <= i
	}
	return repeats
}

func (p *pointerFinder) originOf(v *ir.Value) origin {
	if v.IsConst() {
		return origin{kind: plainNumber}
	}
	return p.origins[v.ID]
}

// trace makes one round through the function, and reports whether a slot's origin has changed.
func (p *pointerFinder) trace(f *ir.Func) (changed bool) {
	for v := range f.Values() {
		slot := p.slots.of(v)
		switch {
		case slot == nil && v.Op != ir.OpAlloca:
			p.origins[v.ID] = p.derive(v)
		case slot != nil && v.Op == ir.OpLoad:
			p.origins[v.ID] = p.origins[slot.ID]
		case slot != nil:
			joined := either(p.origins[slot.ID], p.lasting(p.originOf(v.Args[0])))
			changed = changed || joined != p.origins[slot.ID]
			p.origins[slot.ID] = joined
		}
	}
	return changed
}

// lasting gives up a root that may be computed anew while a slot holds an address from the old one.
func (p *pointerFinder) lasting(o origin) origin {
	if o.root != nil && o.root.Block != nil && p.repeats[o.root.Block.ID] && !isFixedAddress(o.root) {
		return subtracted(o)
	}
	return o
}

func isFixedAddress(root *ir.Value) bool { return root.Op == ir.OpPtrToInt && root.Args[0].IsConst() }

func (p *pointerFinder) derive(v *ir.Value) origin {
	switch v.Op {
	case ir.OpPtrToInt:
		return origin{addressRoot, v}
	case ir.OpLoad, ir.OpCall:
		return opaqueOrigin(v)
	case ir.OpAdd:
		return sumOf(p.originOf(v.Args[0]), p.originOf(v.Args[1]))
	case ir.OpSub:
		return sumOf(p.originOf(v.Args[0]), subtracted(p.originOf(v.Args[1])))
	case ir.OpSelect:
		return either(p.originOf(v.Args[1]), p.originOf(v.Args[2]))
	case ir.OpTrunc, ir.OpZExt:
		o := p.originOf(v.Args[0])
		if o.kind == unseen || o.kind == tangled {
			return o
		}
		if o.kind == addressRoot && v.Type.Bits >= 32 && isWindow(o.root.Args[0].Type.Space) {
			return o
		}
	case ir.OpAnd, ir.OpOr, ir.OpXor:
		// These align an address, or swap two.
		o := either(p.originOf(v.Args[0]), p.originOf(v.Args[1]))
		if o.kind >= addressRoot {
			return origin{kind: tangled}
		}
		return subtracted(o)
	}
	return origin{kind: plainNumber}
}

// rewrite builds the offset of each integer that has a root beside it. removeUnused drops those that serve nothing.
func (p *pointerFinder) rewrite(b *ir.Builder, v *ir.Value) *ir.Value {
	if v.Op == ir.OpIntToPtr {
		return p.pointerFor(builder{b}, v)
	}
	if root := p.origins[v.ID].root; root != nil && v.Op != ir.OpAlloca {
		b.Add(v)
		p.offsets[v.ID] = p.buildOffset(builder{b}, v, root)
	}
	return v
}

// buildOffset returns nil if the root is not sure to have been computed.
func (p *pointerFinder) buildOffset(b builder, v, root *ir.Value) *ir.Value {
	switch {
	case v == root:
		return ir.Zero(v.Type)
	case p.offsets[root.ID] == nil || root.Block != nil && !p.cfg.Dominates(root.Block, b.Here()):
		return nil
	case v.Op == ir.OpLoad || v.Op == ir.OpSelect:
		if root.Op == ir.OpPtrToInt && isWindow(root.Args[0].Type.Space) {
			return b.resize(b.sub(b.resize(v, 32, false), b.resize(root, 32, false)), v.Type.Bits, true)
		}
		return b.sub(v, root)
	}
	address, other := v.Args[0], v.Args[len(v.Args)-1]
	if p.originOf(address).root != root {
		address, other = other, address
	}
	switch offset := p.offsets[address.ID]; {
	case offset == nil:
		return nil
	case v.Op == ir.OpTrunc || v.Op == ir.OpZExt:
		return b.resize(offset, v.Type.Bits, true)
	case v.Op == ir.OpAdd && offset.IsConst() && offset.AuxInt == 0:
		return other
	default:
		return b.Apply(v.Op, offset, other)
	}
}

// pointerFor returns what takes the place of an inttoptr.
func (p *pointerFinder) pointerFor(b builder, v *ir.Value) *ir.Value {
	root, offset := p.originOf(v.Args[0]).root, p.offsets[v.Args[0].ID]
	if root == nil || offset == nil {
		return v
	}
	var base *ir.Value
	switch to := v.Type.Space; {
	case root.Op == ir.OpPtrToInt && numbersAlike(root.Args[0].Type.Space, to):
		base = b.inSpace(root.Args[0], to)
	case root.Op != ir.OpPtrToInt && !isWindow(to):
		base = b.Op(ir.OpIntToPtr, v.Type, root)
	default:
		return v
	}
	// The whole offset is small, so a small constant can be taken out of it before it is extended.
	const small = 1 << 24
	last := ir.Zero(ir.I64)
	if offset.Op == ir.OpAdd {
		if n, isKnown := offset.Args[1].Int(); isKnown && -small < n && n < small {
			offset, last = offset.Args[0], like(last, n)
		}
	}
	return b.moved(b.moved(base, b.resize(offset, 64, true)), last)
}

// numbersAlike reports whether the number of an address in one space may serve in another. ld.param also reads the
// parameters of a function, whose addresses are local ones.
func numbersAlike(from, to target.Space) bool {
	return from == to || !isWindow(from) && !isWindow(to) || from == target.Private && to == ParamSpace
}
