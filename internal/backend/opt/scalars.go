package opt

// The pass "scalars" moves variables from memory into SSA values. It takes each alloca that is only loaded, stored,
// copied and filled at known places, and cuts it into pieces. Then it does what Cytron and others describe: a piece
// gets a phi at the iterated dominance frontier of its writes, and a walk of the dominator tree tracks its value.
//
//	%v: ptr = alloca of {f32, f32}
//	memcpy %v, %p, i64 8 align 8 from_align 8        %both: <2 x f32> = load %p align 8
//	%y: f32 = load (field %v part 1)                 %y: f32 = extract_lane %both, i32 1

import (
	"cmp"
	"slices"

	"gocc/internal/core/ir"
)

// A promoter moves the variables of one function.
type promoter struct {
	*function
	b *ir.Builder
	// phis are the new ones of each block, by its ID.
	phis [][]piecePhi
}

type piecePhi struct {
	piece *piece
	phi   *ir.Value
}

type pieceValue struct {
	piece *piece
	value *ir.Value
}

func promoteScalars(f *function) bool {
	variables := f.findVariables()
	hasChanged := false
	// The copy of a copy goes in the next round.
	const mostRounds = 4
	for round := 0; round < mostRounds && removeCopies(f, variables); round++ {
		variables = f.findVariables()
		hasChanged = true
	}
	c := cutter{m: f.Module}
	for _, x := range variables {
		x.pieces = c.cut(x)
	}
	variables = slices.DeleteFunc(variables, func(x *variable) bool { return x.pieces == nil })
	if len(variables) == 0 {
		return hasChanged
	}
	p := &promoter{function: f, b: ir.NewBuilder(f.Func), phis: make([][]piecePhi, f.NumBlocks())}
	if len(f.Blocks) > 1 {
		p.placePhis(variables)
	}
	p.walk()
	return true
}

// overlapping returns the pieces that hold some bytes of a variable.
func (x *variable) overlapping(offset, size int64) []piece {
	endsAfter := func(p piece, offset int64) int { return cmp.Compare(p.offset+p.size, offset+1) }
	first := 0
	if len(x.pieces) > 1 {
		first, _ = slices.BinarySearchFunc(x.pieces, offset, endsAfter)
	}
	end := first
	for end < len(x.pieces) && x.pieces[end].offset < offset+size && size > 0 {
		end++
	}
	return x.pieces[first:end]
}

func (p *promoter) placePhis(variables []*variable) {
	cfg := p.graph()
	frontiers := p.dominanceFrontiers()
	hasPhi := make([]*piece, p.NumBlocks())
	for _, x := range variables {
		for _, a := range x.accesses {
			touched := x.overlapping(int64(a.offset), int64(a.size))
			for i := range touched {
				touched[i].note(cfg, a)
			}
		}
		for i := range x.pieces {
			part := &x.pieces[i]
			for work := part.writers; len(work) > 0 && part.isReadEarly; work = work[1:] {
				for _, join := range frontiers[work[0].ID] {
					if hasPhi[join.ID] != part && part.mayLiveInto(cfg, join) {
						hasPhi[join.ID] = part
						phi := p.newPhi(part.t, join).Named(x.name())
						p.phis[join.ID] = append(p.phis[join.ID], piecePhi{part, phi})
						work = append(work, join)
					}
				}
			}
		}
	}
}

func (x *variable) name() string {
	if len(x.pieces) > 1 {
		return ""
	}
	return x.home.Name
}

// note takes the accesses in the order of the dominator tree.
func (p *piece) note(cfg *ir.CFG, a access) {
	block := a.by.Block
	isWritten := len(p.writers) > 0 && p.writers[len(p.writers)-1] == block
	covers := int64(a.offset) <= p.offset && p.offset+p.size <= int64(a.offset+a.size)
	// A copy within one variable is listed as a write first, and an aggregate leaves its padding alone.
	t := accessedType(a.by)
	overwrites := a.writes && covers && (t == nil || t.Kind < ir.KindArray)
	isCopy := a.by.Op == ir.OpMemCopy || a.by.Op == ir.OpMemMove
	if !overwrites && (!isWritten || isCopy && p.lastWrite == a.by) {
		p.isReadEarly = true
	}
	switch {
	case p.firstWriter == nil && overwrites:
		p.firstWriter = block
	case p.firstWriter == nil || !cfg.Dominates(p.firstWriter, block) || p.lastWrite == a.by:
		p.hasOtherStart = true
	}
	if a.writes {
		p.lastWrite = a.by
		if !isWritten {
			p.writers = append(p.writers, block)
		}
	}
}

// mayLiveInto rules out the blocks outside the scope of a variable, which would else get phis that nothing uses.
func (p *piece) mayLiveInto(cfg *ir.CFG, block *ir.Block) bool {
	return p.hasOtherStart || block != p.firstWriter && cfg.Dominates(p.firstWriter, block)
}

// dominanceFrontiers returns for each block, by its ID, those where its dominance ends.
func (f *function) dominanceFrontiers() [][]*ir.Block {
	cfg := f.graph()
	frontiers := make([][]*ir.Block, f.NumBlocks())
	for _, join := range cfg.Order {
		for _, runner := range cfg.Preds(join) {
			for runner != cfg.Idom(join) {
				known := frontiers[runner.ID]
				if len(known) > 0 && known[len(known)-1] == join {
					break
				}
				frontiers[runner.ID] = append(known, join)
				runner = cfg.Idom(runner)
			}
		}
	}
	return frontiers
}

func (p *promoter) walk() {
	type visit struct {
		block *ir.Block
		undo  int
	}
	var path []visit
	cfg := p.graph()
	for _, block := range cfg.TreeOrder() {
		for len(path) > 0 && path[len(path)-1].block != cfg.Idom(block) {
			p.undoTo(path[len(path)-1].undo)
			path = path[:len(path)-1]
		}
		path = append(path, visit{block, len(p.undo)})

		values := p.refill(p.b, block)
		for _, joined := range p.phis[block.ID] {
			p.set(joined.piece, p.b.Add(joined.phi))
		}
		for _, v := range values {
			p.resolveArgs(v)
			if p.promote(v) {
				p.dropped = append(p.dropped, v)
			} else {
				p.b.Add(v)
			}
		}
		for _, succ := range block.Succs {
			for _, joined := range p.phis[succ.ID] {
				joined.phi.AddIncoming(ir.Incoming{Value: p.get(joined.piece), From: block})
			}
		}
	}
	p.undo = p.undo[:0]
	p.resolvePhis()
}

// resolvePhis ends a walk that has resolved the arguments of each instruction as it came by.
func (f *function) resolvePhis() {
	for _, block := range f.Blocks {
		for _, phi := range block.Phis() {
			f.resolveArgs(phi)
		}
	}
	f.replacements = f.replacements[:0]
}

func (p *promoter) undoTo(n int) {
	for _, old := range slices.Backward(p.undo[n:]) {
		old.piece.current = old.value
	}
	p.undo = p.undo[:n]
}

func (p *promoter) set(part *piece, v *ir.Value) {
	if len(p.Blocks) > 1 {
		p.undo = append(p.undo, pieceValue{part, part.current})
	}
	part.current = v
}

func (p *promoter) get(part *piece) *ir.Value {
	if part.current == nil {
		part.current = ir.Undef(part.t)
	}
	return part.current
}

// placeOf returns where a pointer points, if that is into a variable that is being promoted.
func (p *promoter) placeOf(pointer *ir.Value) (at place, isPromoted bool) {
	at = entry(p.places, pointer)
	return at, at.variable != nil && at.variable.pieces != nil
}

// promote does to the pieces what v does to their memory, and reports whether v has become needless.
func (p *promoter) promote(v *ir.Value) bool {
	standAt(p.b, v)
	switch v.Op {
	case ir.OpLoad:
		at, isPromoted := p.placeOf(v.Args[0])
		if isPromoted {
			p.replace(v, p.read(at, v.Type))
		}
		return isPromoted
	case ir.OpStore:
		at, isPromoted := p.placeOf(v.Args[1])
		if isPromoted {
			p.write(at, v.Args[0])
		}
		return isPromoted
	case ir.OpMemCopy, ir.OpMemMove:
		return p.promoteCopy(v)
	case ir.OpMemSet:
		return p.promoteFill(v)
	case ir.OpLifetimeStart, ir.OpLifetimeEnd, ir.OpDescribe:
		at, isPromoted := p.placeOf(v.Args[0])
		if isPromoted && v.Op == ir.OpLifetimeStart && at.offset == 0 {
			for i := range at.variable.pieces {
				p.set(&at.variable.pieces[i], nil)
			}
		}
		return isPromoted
	}
	_, isPromoted := p.placeOf(v)
	return isPromoted
}
