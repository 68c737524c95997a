package opt

// The pass "vectors" merges the loads, or the stores, of neighbouring scalars in one block into one of up to 16 bytes,
// if the address is aligned to that size. The merged load stands where the first stood, and the store where the last
// did, so no access that may overlap must lie between. ptxas cannot do this for global memory: PTX has no alignments.

import (
	"cmp"
	"slices"

	"gocc/internal/core/ir"
)

// mostBundles bounds those that are open at a time.
const mostBundles = 32

// A bundle is accesses of one kind and size within an aligned window of memory.
type bundle struct {
	window  location
	size    int64 // of each
	members []member
}

type member struct {
	access *ir.Value
	offset int64 // within the window
}

// A phase says that base plus offset is a multiple of align.
type phase struct{ align, offset int64 }

type vectorizer struct {
	*function
	aliases *aliases
	phases  map[*ir.Value]phase // by base, within the block
	open    []*bundle
	// merges lists what is merged in the place of an access.
	merges map[*ir.Value][]member
}

func mergeAccesses(f *function) bool {
	if !hasRepeatedAccess(f) {
		return false
	}
	z := &vectorizer{function: f, aliases: f.findAliases(), phases: map[*ir.Value]phase{}}
	z.merges = map[*ir.Value][]member{}
	b := ir.NewBuilder(f.Func)
	for _, block := range f.Blocks {
		z.findMerges(block)
		if len(z.merges) == 0 {
			continue
		}
		for _, v := range f.refill(b, block) {
			if members := z.merges[v]; members != nil {
				standAt(b, v)
				z.merge(b, v, members)
			}
			b.Add(v)
		}
		clear(z.merges)
	}
	return f.applyReplacements()
}

// canMerge reports whether v is a load or a store that can be a lane of a vector.
func (z *vectorizer) canMerge(v *ir.Value) bool {
	t := accessedType(v)
	if t == nil || !isPlain(v) || !isScalar(t) || !isCuttable(t) || t == ir.I1 {
		return false
	}
	size := z.Module.AccessSize(t)
	return size < widestAccess && size&(size-1) == 0 && v.AuxInt >= size
}

func (z *vectorizer) findMerges(block *ir.Block) {
	clear(z.phases)
	for _, v := range block.Values {
		if t := accessedType(v); t != nil && v.AuxInt > z.Module.AccessSize(t) {
			base, offset := splitOffset(pointerOf(v))
			if align := min(v.AuxInt, widestAccess); align > z.phases[base].align {
				z.phases[base] = phase{align, offset}
			}
		}
	}
	if len(z.phases) == 0 {
		return
	}
	for _, v := range block.Values {
		joined := z.join(v)
		z.open = slices.DeleteFunc(z.open, func(b *bundle) bool {
			mustClose := b != joined && z.conflicts(b, v) || len(z.open) > mostBundles && b == z.open[0]
			if mustClose {
				z.close(b)
			}
			return mustClose
		})
	}
	for _, b := range z.open {
		z.close(b)
	}
	z.open = z.open[:0]
}

// join adds an access to its bundle and returns that, or nil.
func (z *vectorizer) join(v *ir.Value) *bundle {
	if !z.canMerge(v) {
		return nil
	}
	base, offset := splitOffset(pointerOf(v))
	size := z.Module.AccessSize(accessedType(v))
	known := z.phases[base]
	within := (offset - known.offset) & (known.align - 1)
	if known.align <= size || within%size != 0 || isFreeLoad(v) {
		return nil
	}
	window := z.aliases.locate(pointerOf(v), known.align)
	window.offset -= within
	for _, b := range z.open {
		first := b.members[0].access
		isTaken := func(m member) bool { return m.offset == within }
		if b.window == window && b.size == size && first.Op == v.Op && first.Flags == v.Flags &&
			pointerOf(first).Type == pointerOf(v).Type && !slices.ContainsFunc(b.members, isTaken) {
			b.members = append(b.members, member{v, within})
			return b
		}
	}
	b := &bundle{window, size, []member{{v, within}}}
	z.open = append(z.open, b)
	return b
}

// conflicts reports whether the members of a bundle must not move across v.
func (z *vectorizer) conflicts(b *bundle, v *ir.Value) bool {
	first := b.members[0].access
	if v.Traits()&(ir.Reads|ir.Writes) == 0 && !isFence(v) {
		return false
	}
	if isFence(v) {
		return true
	}
	if at, writes := z.aliases.written(v); writes && z.aliases.mayOverlap(at, b.window) {
		return first.Op == ir.OpStore || !z.aliases.neverChanges(first, b.window)
	}
	if first.Op == ir.OpLoad {
		return false
	}
	at, reads := z.aliases.read(v)
	if !reads {
		return v.Traits()&ir.Reads != 0 || v.Op == ir.OpLifetimeEnd
	}
	if v.Op == ir.OpLoad && z.aliases.neverChanges(v, at) {
		return false
	}
	return slices.ContainsFunc(b.members, func(m member) bool {
		return z.aliases.mayOverlap(at, z.aliases.locationOf(m.access, 1))
	})
}

// close plans the merges of a bundle's aligned halves, quarters and so on.
func (z *vectorizer) close(b *bundle) { z.plan(b.members, b.size, 0, min(b.window.size, widestAccess)) }

// plan takes the members, in the order of the block, that lie in some bytes of the window.
func (z *vectorizer) plan(members []member, size, start, length int64) {
	if len(members) < 2 {
		return
	}
	lanes := length / size
	// A load may read a lane that nobody wants, since it lies in the same aligned bytes.
	isLoad := members[0].access.Op == ir.OpLoad
	if int64(len(members)) == lanes || isLoad && 4*int64(len(members)) >= 3*lanes {
		at := members[len(members)-1].access
		if isLoad {
			at = members[0].access
		}
		for _, m := range members {
			z.merges[at] = append(z.merges[at], member{m.access, m.offset - start})
		}
		return
	}
	for _, half := range []int64{start, start + length/2} {
		isOutside := func(m member) bool { return m.offset < half || m.offset >= half+length/2 }
		z.plan(slices.DeleteFunc(slices.Clone(members), isOutside), size, half, length/2)
	}
}

// merge builds one access for several, in the place of one of them.
func (z *vectorizer) merge(b *ir.Builder, at *ir.Value, members []member) {
	lane := accessedType(at)
	size := z.Module.AccessSize(lane)
	var pointer *ir.Value
	for _, m := range members {
		if t := accessedType(m.access); t != lane || t.Kind >= ir.KindPointer {
			lane = z.Module.Int(8 * size)
		}
		if m.access == at {
			pointer = b.Offset(pointerOf(at), -m.offset)
		}
	}
	last := slices.MaxFunc(members, func(x, y member) int { return cmp.Compare(x.offset, y.offset) })
	length := size
	for length <= last.offset {
		length *= 2
	}
	t := z.Module.Vector(lane, length/size)

	if at.Op == ir.OpLoad {
		whole := b.Load(t, pointer, length).With(at.Flags)
		for _, m := range members {
			z.replace(m.access, reinterpret(b, extractPart(b, whole, m.offset/size), m.access.Type))
		}
		return
	}
	whole := ir.Undef(t)
	for _, m := range members {
		whole = insertPart(b, whole, reinterpret(b, m.access.Args[0], lane), m.offset/size)
		z.remove(m.access)
	}
	b.Store(whole, pointer, length).With(at.Flags)
}
