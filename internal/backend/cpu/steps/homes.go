package steps

// This file places what outlives a step: steady values in slots, and others in arrays of the frame, as well as the
// variables that are still in memory.

import (
	"slices"

	"gocc/internal/core/ir"
)

type homes struct {
	slots, arrays        map[*ir.Value]int64 // offsets. The array of an alloca holds the variable itself
	slotsSize, frameSize int64
}

// storedType returns the type in which a value lies in its home.
func storedType(t *ir.Type) *ir.Type {
	if t == ir.I1 {
		return ir.I8
	}
	return t
}

func alignUp(n, align int64) int64 { return (n + align - 1) / align * align }

// The gaps between the arrays keep their starts from competing for the same lines of the cache, and let a shuffle read
// up to a warp beyond either end of one.
const line, gap = 64, 17 * 64

// reserve returns the offset of a new array.
func (s *splitter) reserve(size, align int64) int64 {
	offset := alignUp(s.frameSize, max(align, line))
	s.frameSize = offset + size*MaxThreads + gap
	return offset
}

func (s *splitter) arrayOf(v *ir.Value) int64 {
	if _, isPlaced := s.arrays[v]; !isPlaced {
		s.arrays[v] = s.reserve(s.Module.SizeOf(storedType(v.Type)), 1)
	}
	return s.arrays[v]
}

func (s *splitter) slotOf(v *ir.Value) int64 {
	if _, isPlaced := s.slots[v]; !isPlaced {
		t := storedType(v.Type)
		s.slots[v] = alignUp(s.slotsSize, s.Module.AlignOf(t))
		s.slotsSize = s.slots[v] + s.Module.SizeOf(t)
	}
	return s.slots[v]
}

// sizeInFrame returns the bytes from one thread's copy of a variable to the next.
func (s *splitter) sizeInFrame(alloca *ir.Value) int64 {
	return alignUp(max(s.Module.SizeOf(alloca.AuxType()), 1), max(alloca.AuxInt, 1))
}

// placeHomes does what cannot wait until a step asks.
func (s *splitter) placeHomes() {
	s.homes = homes{slots: map[*ir.Value]int64{}, arrays: map[*ir.Value]int64{}}
	s.slotsSize = 1 // see Company
	s.reserve(2, 1) // see Diverged
	users := s.Users()
	for _, v := range s.order[0].Values {
		if v.Op == ir.OpAlloca && !s.staysInStep(v, users) {
			s.arrays[v] = s.reserve(s.sizeInFrame(v), v.AuxInt)
		}
	}
	for _, l := range s.loops {
		if !s.isHead[l.Header] {
			continue
		}
		for _, phi := range l.Header.Phis() {
			if next := incoming(phi, l.latch()); s.mayOverwrite(phi, next, users) {
				s.arrays[next] = s.arrayOf(phi)
			}
		}
	}
	for _, r := range s.regions {
		if waitOf(r.head()) == nil {
			continue
		}
		for _, phi := range r.head().Phis() {
			if operand := phi.Args[0]; !operand.IsConst() && s.shapes[operand.ID].kind == held && !isPublished(phi) {
				s.arrays[phi] = s.arrayOf(operand)
			}
		}
	}
}

// isGiven reports whether a value is in its home before its step starts.
func (s *splitter) isGiven(v *ir.Value) bool {
	return isWait(v) || v.Op == ir.OpPhi && s.isHead[v.Block]
}

// mayOverwrite reports whether what a loop's phi is in the next round can go straight into the phi's array.
func (s *splitter) mayOverwrite(phi, next *ir.Value, users [][]*ir.Value) bool {
	if next.Block == nil || s.isGiven(next) || s.shapes[next.ID].kind != held {
		return false
	}
	_, isTaken := s.arrays[next]
	if isTaken || !s.loopOf(phi.Block).holds(s.place(next.Block)) {
		return false
	}
	// A step reads all its arrays before it writes any, so only the later ones matter.
	isLater := s.regionsAfter(s.regionOf[next.Block.ID], s.regionOf[phi.Block.ID])
	for _, user := range users[phi.ID] {
		if isLater[s.regionOf[user.Block.ID]] {
			return false
		}
		if user.Op != ir.OpPhi {
			continue
		}
		for i, from := range user.Edges() {
			if user.Args[i] == phi && isLater[s.regionOf[from.ID]] {
				return false
			}
		}
	}
	return true
}

// regionsAfter returns those to which a thread can come from one, without passing another.
func (s *splitter) regionsAfter(start, stop *region) map[*region]bool {
	found := map[*region]bool{}
	for queue := []*region{start}; len(queue) > 0; queue = queue[1:] {
		for _, exit := range queue[0].exits {
			if next := s.regionOf[exit.to().ID]; next != nil && next != stop && !found[next] {
				found[next] = true
				queue = append(queue, next)
			}
		}
	}
	return found
}

// staysInStep reports whether each life of a variable ends in the step in which it starts. The threads can then have
// it on the stack, one after another.
func (s *splitter) staysInStep(alloca *ir.Value, users [][]*ir.Value) bool {
	var starts []*ir.Value
	for _, user := range users[alloca.ID] {
		if user.Op == ir.OpLifetimeStart {
			starts = append(starts, user)
		}
	}
	if len(starts) != 1 {
		return false
	}
	r := s.regionOf[starts[0].Block.ID]
	var isUsedElsewhere func(pointer *ir.Value) bool
	isUsedElsewhere = func(pointer *ir.Value) bool {
		return slices.ContainsFunc(users[pointer.ID], func(user *ir.Value) bool {
			if isOffset(user) {
				return isUsedElsewhere(user)
			}
			return s.regionOf[user.Block.ID] != r
		})
	}
	if isUsedElsewhere(alloca) {
		return false
	}

	ends := func(v *ir.Value) bool { return v.Op == ir.OpLifetimeEnd && v.Args[0] == alloca }
	isSeen := map[*ir.Block]bool{}
	var outlives func(block *ir.Block, from int) bool
	outlives = func(block *ir.Block, from int) bool {
		if slices.ContainsFunc(block.Values[from:], ends) {
			return false
		}
		return slices.ContainsFunc(block.Succs, func(succ *ir.Block) bool {
			if isEnd(succ) || isSeen[succ] {
				return false
			}
			isSeen[succ] = true
			return s.isHead[succ] || outlives(succ, 0)
		})
	}
	return !outlives(starts[0].Block, slices.Index(starts[0].Block.Values, starts[0]))
}

// describeWait returns nil for a step that starts without one.
func (s *splitter) describeWait(r *region) *WaitSite {
	wait := waitOf(r.head())
	if wait == nil {
		return nil
	}
	site := &WaitSite{Tag: wait.Args[0].AuxInt}
	for _, operand := range wait.Args[1:] {
		switch {
		case operand.IsConst():
			site.Operands = append(site.Operands, Home{Constant, operand.AuxInt})
		case s.shapes[operand.ID].kind == steady:
			site.Operands = append(site.Operands, Home{InSlot, s.slotOf(operand)})
		default:
			site.Operands = append(site.Operands, Home{InArray, s.arrayOf(operand)})
		}
	}
	if wait.Type != ir.Void && !publishes(wait) {
		site.Result = Home{InArray, s.arrayOf(wait)}
	}
	return site
}
