package steps

// This file writes the function of one step:
//
//	entry:     the steady values
//	run:       for each run
//	piece:       for each piece of it: the values that its threads share, and where it ends
//	thread:        for each thread: what it needs from the arrays, the values that follow from its place,
//	               and the step's own blocks
//	done:      the slots, and the number of the next step
//
// The first four are filled as values are asked for, and get their terminators last.

import (
	"fmt"
	"slices"

	"gocc/internal/core/ir"
)

type emitter struct {
	*splitter
	region *region
	b      *ir.Builder // stands in the copy of one of the region's blocks

	frame, slotsAddress *ir.Value
	entry, thread       *ir.Builder
	piece               piece
	passed              *ir.Value // how many threads of the piece have come before the current one
	x, rank             *ir.Value

	values             map[*ir.Value]*ir.Value // as the current thread has them
	blocks             map[*ir.Block]*ir.Block
	hasWork, setsSlots bool
}

// The parameters of a step's function, after those of the thread's code.
const (
	frameParam = 2 + iota
	slotsParam
	runsParam
	runsEndParam
)

// The fields of a run.
const (
	rowField = iota
	firstField
	endField
	yField
	zField
	runFields
)

func (s *splitter) declare(r *region) {
	sig := ir.NewSignature(ir.I32, ir.Ptr, ir.Ptr, ir.Ptr, ir.Ptr, ir.Ptr, ir.Ptr)
	f := s.Module.NewFunc(fmt.Sprintf("%s.%d", s.Name, r.number), sig)
	f.Linkage = ir.Internal
	f.Flags = s.Flags
	r.function = f
}

func (s *splitter) emit(r *region) Step {
	f := r.function
	e := &emitter{
		splitter: s, region: r, entry: f.Define(nil), b: ir.NewBuilder(f),
		values: map[*ir.Value]*ir.Value{}, blocks: map[*ir.Block]*ir.Block{},
	}
	for i, name := range []string{s.Params[0].Name, s.Params[1].Name, "frame", "slots", "runs", "runs_end"} {
		f.Params[i].Name = name
	}
	e.frame = f.Params[frameParam]
	e.slotsAddress = f.Params[slotsParam]
	for i, param := range s.Params {
		e.values[param] = f.Params[i]
	}
	loop := e.emitBody()
	e.entry.Finish()
	return Step{Func: f, Loop: loop, Wait: s.describeWait(r), MayPause: r.mayPause, SetsSlots: e.setsSlots}
}

func (e *emitter) startBlock(name string) *ir.Builder {
	b := ir.NewBuilder(e.b.Func)
	b.Start(b.Func.NewBlock(name))
	return b
}

// loopOver is a loop that is being built: its first block, and the phi that counts there.
type loopOver struct {
	top     *ir.Block
	counter *ir.Value
}

func startLoop(b *ir.Builder, first ir.Incoming, name string) loopOver {
	return loopOver{b.Here(), b.Phi(first).Named(name)}
}

// repeat ends a round, and goes on behind the loop if the counter's next value is at the end.
func (l loopOver) repeat(b *ir.Builder, next, end *ir.Value) (branch *ir.Value) {
	l.counter.AddIncoming(b.Leaving(next))
	after := b.Func.NewBlock("")
	branch = b.Branch(b.ICmp(ir.NE, next, end), l.top, after)
	b.Start(after)
	return branch
}

// emitBody returns the hints of the loop over the threads, or nil if it needs none.
func (e *emitter) emitBody() *ir.LoopHints {
	f := e.b.Func
	run := e.startBlock("run")
	runs := startLoop(run, e.entry.Leaving(f.Params[runsParam]), "run")
	var fields [runFields]*ir.Value
	for i := range fields {
		fields[i] = run.Op(ir.OpZExt, ir.I32, run.Load(ir.I16, run.Offset(runs.counter, 2*int64(i)), 2))
	}

	e.piece = piece{builder: e.startBlock("piece"), y: fields[yField], z: fields[zField]}
	pieces := startLoop(e.piece.builder, run.Leaving(fields[firstField]), "first")
	e.piece.start(pieces.counter, fields[endField])

	e.thread = e.startBlock("thread")
	threads := startLoop(e.thread, e.piece.builder.Leaving(i64(0)), "passed")
	e.passed = threads.counter
	e.x = addSmall(e.thread, e.piece.first, e.thread.Op(ir.OpTrunc, ir.I32, e.passed)).Named("x")
	firstRank := e.piece.builder.Op(ir.OpZExt, ir.I64, addSmall(e.piece.builder, fields[rowField], e.piece.first))
	e.rank = addSmall(e.thread, firstRank, e.passed).Named("rank")

	nextSteps := e.copyBlocks()
	var tally *tally
	if e.diverges() {
		tally = e.tallyNextSteps(nextSteps)
	}
	count := e.piece.count()
	hints := &ir.LoopHints{MustProgress: true, Parallel: true, Unroll: ir.Disable, InterleaveCount: 1}
	threads.repeat(e.b, addSmall(e.b, e.passed, i64(1)), count).Aux = hints
	if e.piece.isLimited {
		pieces.repeat(e.b, addSmall(e.b, e.piece.first, e.b.Op(ir.OpTrunc, ir.I32, count)), fields[endField])
	}
	runs.repeat(e.b, e.b.Offset(runs.counter, 2*runFields), f.Params[runsEndParam])

	done := e.b.Here()
	if tally != nil {
		e.b.Return(tally.result(e.b))
	} else {
		e.leaveTogether()
	}
	run.Jump(pieces.top)
	e.piece.builder.Jump(threads.top)
	e.thread.Jump(e.blocks[e.region.head()])
	if !e.hasWork {
		e.entry.Jump(done)
		f.Blocks = slices.Delete(f.Blocks, 1, slices.Index(f.Blocks, done))
		return nil
	}
	f.Flags |= ir.NoInline // a jump to it costs little, and a copy would have to be compiled
	e.entry.Jump(runs.top)
	return hints
}

func i32(n int) *ir.Value { return ir.ConstInt(ir.I32, int64(n)) }

func i64(n int) *ir.Value { return ir.ConstInt(ir.I64, int64(n)) }

// addSmall adds numbers that are known to be far from the limits of their type.
func addSmall(b *ir.Builder, x, y *ir.Value) *ir.Value {
	return b.Apply(ir.OpAdd, x, y).With(ir.NoSignedWrap | ir.NoUnsignedWrap)
}

// diverges reports whether the threads may come to different steps.
func (e *emitter) diverges() bool {
	exits := e.region.exits
	leadsElsewhere := func(exit edge) bool { return e.numberOf(exit.to()) != e.numberOf(exits[0].to()) }
	return e.lastBlock(e.region) == nil && slices.ContainsFunc(exits, leadsElsewhere)
}

// copyBlocks leaves the builder where all ways out of the region meet. It returns the step that each leads to.
func (e *emitter) copyBlocks() (nextSteps []ir.Incoming) {
	b := e.b
	for _, block := range e.region.blocks {
		e.blocks[block] = b.Func.NewBlock(block.Name)
		b.Reserve(e.blocks[block])
	}
	onward := b.Func.NewBlock("onward")
	leave := func(exit edge) {
		e.fillArrays(exit)
		nextSteps = append(nextSteps, b.Leaving(ir.ConstInt(ir.I16, int64(e.numberOf(exit.to())))))
		b.Jump(onward)
	}
	last := e.lastBlock(e.region)
	for _, block := range e.region.blocks {
		b.AtEnd(e.blocks[block])
		e.copyValues(block)
		if block == last {
			leave(edge{block, 0}) // if there are others, none has an array to fill
			continue
		}
		e.copy(block.Terminator())
		for i, succ := range block.Succs {
			target := e.blocks[succ]
			if e.isHead[succ] || isEnd(succ) {
				target = b.Func.NewBlock("leave")
				b.Reserve(target)
				b.AtEnd(target)
				leave(edge{block, i})
			}
			e.blocks[block].Succs = append(e.blocks[block].Succs, target)
		}
		// A loop within the step might never end.
		e.hasWork = e.hasWork || len(block.Succs) != 1
	}
	for _, block := range e.region.blocks[1:] {
		for _, phi := range block.Phis() {
			for i, from := range phi.Edges() {
				e.values[phi].AddIncoming(ir.Incoming{Value: e.operand(phi.Args[i], from), From: e.blocks[from]})
			}
		}
	}
	b.Reserve(onward)
	b.AtEnd(onward)
	return nextSteps
}

// copyValues copies all but the terminator of a block, and saves the values that later steps have asked for.
func (e *emitter) copyValues(block *ir.Block) {
	if !e.isHead[block] {
		for _, phi := range block.Phis() {
			like := e.b.Op(ir.OpPhi, phi.Type).With(phi.Flags).Named(phi.Name)
			like.Aux = new(ir.Edges)
			e.values[phi] = like
		}
	}
	for _, v := range block.Values[:len(block.Values)-1] {
		isHeld := e.shapes[v.ID].kind == held
		switch {
		case v.Op == ir.OpAlloca || isHeld && e.isGiven(v):
			continue
		case isLifetime(v) && !e.isOnStack(v.Args[0]):
			continue
		case isHeld && v.Op != ir.OpPhi:
			e.values[v] = e.copy(v)
			e.hasWork = e.hasWork || v.Traits()&ir.Writes != 0
		}
		if _, isWanted := e.arrays[v]; isWanted {
			e.storeInArray(v, e.value(v))
		}
		if _, isWanted := e.slots[v]; isWanted && !e.isGiven(v) {
			e.storeInSlot(e.entry, v, e.value(v))
		}
	}
}

func (e *emitter) isOnStack(pointer *ir.Value) bool {
	root := rootOf(pointer)
	_, isInFrame := e.arrays[root]
	return root.Op == ir.OpAlloca && !isInFrame
}

// copy adds an instruction where the builder stands.
func (e *emitter) copy(v *ir.Value) *ir.Value {
	args := make([]*ir.Value, len(v.Args))
	for i, arg := range v.Args {
		args[i] = e.operand(arg, v.Block)
	}
	like := duplicate(e.b, v, args)
	// Other stores keep what the caller has said of them. A loop with one that is not marked counts as serial.
	switch pointer := pointerOf(v); {
	case pointer == nil:
	case e.isOnStack(pointer):
		like.Flags &^= ir.Parallel
	case v.Op == ir.OpLoad || rootOf(pointer).Op == ir.OpAlloca:
		like.Flags |= ir.Parallel
	}
	return like
}

func duplicate(b *ir.Builder, v *ir.Value, args []*ir.Value) *ir.Value {
	like := b.Duplicate(v)
	copy(like.Args, args)
	like.Pos = 0
	like.Scope = 0
	return like
}

// recompute adds an instruction where the program might not have run it.
func recompute(b *ir.Builder, v *ir.Value, args []*ir.Value) *ir.Value {
	if isDivision(v) {
		args[1] = safeDivisor(b, v, args[1])
	}
	return duplicate(b, v, args)
}

// safeDivisor gives 1 for a divisor with which the program cannot have come to a division.
func safeDivisor(b *ir.Builder, division, divisor *ir.Value) *ir.Value {
	if divisor.IsConst() {
		return divisor
	}
	divisor = b.Apply(ir.OpFreeze, divisor)
	one := ir.ConstInt(divisor.Type, 1)
	if !isSigned(division) {
		return b.Apply(ir.OpUMax, divisor, one)
	}
	// The pass "arithmetic" has seen to it that none is 0 or -1.
	traps := b.ICmp(ir.ULE, b.Apply(ir.OpAdd, divisor, one), one)
	return b.Select(traps, one, divisor)
}

func isSigned(division *ir.Value) bool { return division.Op == ir.OpSDiv || division.Op == ir.OpSRem }

func (e *emitter) isOwn(v *ir.Value) bool { return e.regionOf[v.Block.ID] == e.region }

// operand returns a value as the current thread has it in a block.
func (e *emitter) operand(v *ir.Value, user *ir.Block) *ir.Value {
	if v.Block != nil && !e.isOwn(v) && e.shapes[v.ID].kind != held && e.shapeAt(v, user).kind == held {
		return e.loadFromArray(v)
	}
	return e.value(v)
}

func (e *emitter) value(v *ir.Value) *ir.Value {
	if v.IsConst() {
		return v
	}
	if e.values[v] == nil {
		e.values[v] = e.fetch(v)
	}
	return e.values[v]
}

// fetch computes a value before the step's own blocks, or loads it from its home.
func (e *emitter) fetch(v *ir.Value) *ir.Value {
	shape := e.shapes[v.ID]
	b := e.thread
	switch {
	case shape.kind == held:
		return e.loadFromArray(v)
	case shape.isKept && (e.isGiven(v) || !e.isOwn(v)):
		return loadFromHome(e.entry, v, e.entry.Offset(e.slotsAddress, e.slotOf(v)), e.Module)
	case shape.kind == steady:
		b = e.entry
	case shape.isFlat():
		return e.atFirst(v)
	case v.Op == ir.OpThreadID:
		return e.x
	case publishes(v):
		last := v.Args[len(v.Args)-1]
		return e.element(last.Type, e.arrayOf(last))
	case v.Op == ir.OpAlloca && e.isOnStack(v):
		return e.entry.Alloca(v.AuxType(), v.AuxInt).Named(v.Name)
	case v.Op == ir.OpAlloca:
		variable := e.Module.Array(ir.I8, e.sizeInFrame(v))
		return b.Index(variable, b.Offset(e.frame, e.arrays[v]), e.rank).With(ir.InBounds).Named(v.Name)
	case shape.counts() && (e.cutOf(v).isRemainder || isExtension(v)):
		return e.countOn(v)
	}
	args := make([]*ir.Value, len(v.Args))
	for i, arg := range v.Args {
		args[i] = e.value(arg)
	}
	like := recompute(b, v, args)
	like.Flags &^= ir.Parallel
	return like
}

// element returns the address of the current thread's part of an array.
func (e *emitter) element(t *ir.Type, offset int64) *ir.Value {
	return e.thread.Index(storedType(t), e.thread.Offset(e.frame, offset), e.rank).With(ir.InBounds)
}

// loadFromArray loads before the thread does anything else, so that no load is masked or follows a store.
func (e *emitter) loadFromArray(v *ir.Value) *ir.Value {
	return loadFromHome(e.thread, v, e.element(v.Type, e.arrayOf(v)), e.Module)
}

func loadFromHome(b *ir.Builder, v, address *ir.Value, m *ir.Module) *ir.Value {
	stored := storedType(v.Type)
	loaded := b.Load(stored, address, homeAlign(m, stored)).With(ir.Parallel)
	return b.Cast(ir.OpTrunc, loaded, v.Type, "").Named(v.Name)
}

func storeInHome(b *ir.Builder, v, address *ir.Value, m *ir.Module) {
	stored := storedType(v.Type)
	b.Store(b.Cast(ir.OpZExt, v, stored, ""), address, homeAlign(m, stored)).With(ir.Parallel)
}

// homeAlign does not count on more than the runtime gives its copies of the slots.
func homeAlign(m *ir.Module, t *ir.Type) int64 { return min(m.AlignOf(t), 8) }

func (e *emitter) storeInArray(owner, v *ir.Value) {
	storeInHome(e.b, v, e.element(owner.Type, e.arrayOf(owner)), e.Module)
	e.hasWork = true
}

func (e *emitter) storeInSlot(b *ir.Builder, owner, v *ir.Value) {
	storeInHome(b, v, b.Offset(e.slotsAddress, e.slotOf(owner)), e.Module)
	e.setsSlots = true
}

// fillArrays sets the phis at the end of an edge that are not steady.
func (e *emitter) fillArrays(exit edge) {
	for _, phi := range exit.to().Phis() {
		v := incoming(phi, exit.from)
		if e.shapes[phi.ID].kind == steady || v.Op == ir.OpUndef || v.Op == ir.OpPoison {
			continue
		}
		if offset, hasArray := e.arrays[v]; !hasArray || offset != e.arrayOf(phi) {
			e.storeInArray(phi, e.operand(v, exit.from))
		}
	}
}

// leaveTogether ends a step whose threads all come to the same one, and sets the steady phis there.
func (e *emitter) leaveTogether() {
	b := e.b
	last := e.lastBlock(e.region)
	switch {
	case len(e.region.exits) == 0:
		b.Return(i32(len(e.regions)))
		return
	case last == nil:
		e.goOn(e.region.exits[0].to())
		return
	}
	choice := e.copy(last.Terminator())
	for _, succ := range last.Succs {
		way := b.Func.NewBlock("")
		choice.Block.Succs = append(choice.Block.Succs, way)
		b.Reserve(way)
		b.AtEnd(way)
		for _, phi := range succ.Phis() {
			if e.shapes[phi.ID].kind == steady {
				e.storeInSlot(b, phi, e.value(incoming(phi, last)))
			}
		}
		e.goOn(succ)
	}
}

// goOn returns the number of the next step, or takes that step if the runtime would do nothing else.
func (e *emitter) goOn(head *ir.Block) {
	b := e.b
	needed := Everyone
	if isEnd(head) || e.region.mayPause || e.regionOf[head.ID].mayPause {
		needed = Never
	} else if wait := waitOf(head); wait != nil {
		needed = e.Passes(wait)
	}
	if needed != Never {
		straight, back := b.Func.NewBlock("straight"), b.Func.NewBlock("back")
		company := b.Load(ir.I8, e.slotsAddress, 1)
		b.Branch(b.ICmp(ir.UGE, company, ir.ConstInt(ir.I8, int64(needed))), straight, back)
		b.Start(straight)
		next := e.regionOf[head.ID].function
		b.Return(b.CallAs(&ir.Call{Sig: next.Sig, Flags: ir.MustTailCall}, next.Addr(), b.Func.Params...))
		b.Start(back)
	}
	b.Return(i32(e.numberOf(head)))
}

// tally finds whether all threads have come to the same step. It keeps the bits that any of their numbers has,
// and those that all have, in variables.
type tally struct{ inAny, inAll *ir.Value }

func (e *emitter) tallyNextSteps(nextSteps []ir.Incoming) *tally {
	b := e.b
	next := b.Phi(nextSteps...).Named("next")
	b.Store(next, e.element(ir.I16, 0), 2).With(ir.Parallel)
	e.hasWork = true
	gather := func(op ir.Op, first int) *ir.Value {
		variable := e.entry.Alloca(ir.I32, 4)
		e.entry.Store(i32(first), variable, 4)
		b.Store(b.Apply(op, b.Load(ir.I32, variable, 4), b.Op(ir.OpZExt, ir.I32, next)), variable, 4)
		return variable
	}
	return &tally{inAny: gather(ir.OpOr, 0), inAll: gather(ir.OpAnd, -1)}
}

func (t *tally) result(b *ir.Builder) *ir.Value {
	inAny := b.Load(ir.I32, t.inAny, 4)
	return b.Select(b.ICmp(ir.EQ, inAny, b.Load(ir.I32, t.inAll, 4)), inAny, i32(Diverged))
}
