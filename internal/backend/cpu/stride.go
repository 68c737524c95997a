package cpu

import (
	"slices"

	"gocc/internal/core/ir"
)

// prepareStrides prepares a kernel that is a grid-stride loop for the sweeps of rows.go.
//
// In a loop such as for (i = id; i < n; i += threads), one thread touches a line of the cache in each round, and its
// neighbours share the lines. So the threads of a row take each round together, for as long as all of them have one,
// and then finish one by one. A thread starts each such round from the top of the kernel, which is repeatable, and
// then steps its counter by as many rounds as have passed. The other locals that it carries wait in slots.
//
//	i = id;                         i = id;
//	                                i += hook_round() * threads;  hook_restore(&sum);
//	while (i < n) {           =>    while (hook_steer(i < n, true)) {
//	                                  if (hook_turn(true)) return;
//	  sum += a[i];                    sum += a[i];
//	  i += threads;                   i += threads;
//	                                  hook_save(&sum);  if (hook_ends_round()) return;
//	}                               }
//	                                if (hook_turn(false)) return;
func prepareStrides(p *program) {
	for _, k := range p.kernels {
		if !p.canSweep(k) {
			continue
		}
		if s := k.function.findStride(); s != nil {
			s.apply()
		}
	}
}

const (
	mostSlots = 8 // as in hooks.cpp
	slotSize  = 8
	// With a smaller constant step, a thread's own rounds already read memory in order.
	leastStep = 16
)

// stride is a kernel's first loop.
type stride struct {
	*prologue
	loop    *loop
	entry   edge
	uses    map[*ir.Value]use // the strongest of each local within the loop
	carried []*ir.Value       // the locals that need slots

	counter, step *ir.Value
}

// findStride returns the kernel's first loop if its rounds can be taken together, or nil.
func (f *function) findStride() *stride {
	if len(f.loops) == 0 {
		return nil
	}
	s := &stride{prologue: f.findPrologue(), loop: f.loops[0], uses: map[*ir.Value]use{}}
	top := f.Blocks[s.loop.first]
	if !s.isEarly[top] || len(top.Phis()) > 0 || s.mayWait() || !s.isPlain() || !s.findCarried() {
		return nil
	}
	for i, local := range s.carried {
		if step := s.stepOf(local); step != nil {
			s.counter = local
			s.step = step
			s.carried = slices.Delete(s.carried, i, i+1)
			return s
		}
	}
	return nil
}

// mayWait overlooks that the loop itself is polled, if it is counted and nothing that it observes can end it: its
// rounds will take turns anyway.
func (s *stride) mayWait() bool {
	for v := range s.Values() {
		if e := s.effectsOf(v); e.has(waits) || e.has(observes) && s.program.polls[v] {
			return true
		}
	}
	return slices.ContainsFunc(s.loops, func(l *loop) bool { return l.isPolled && (l != s.loop || !l.isCounted) })
}

// isPlain reports whether the loop is entered by one jump, left only at its top, and repeated only at its end.
// It notes that jump.
func (s *stride) isPlain() bool {
	l := s.loop
	entries := 0
	for from, block := range s.Blocks {
		if l.holds(from) && block.Terminator().Op == ir.OpReturn {
			return false
		}
		for i, succ := range block.Succs {
			to := s.place(succ)
			if !l.holds(from) && to == l.first {
				s.entry = edge{block, i}
				entries++
				continue
			}
			crossesElsewhere := l.holds(from) != l.holds(to) && from != l.first
			repeatsEarly := to == l.first && from != l.last
			if crossesElsewhere || repeatsEarly {
				return false
			}
		}
	}
	ways := s.Blocks[l.first].Succs
	return entries == 1 && len(ways) == 2 && s.place(ways[0]) == l.first+1 && !l.holds(s.place(ways[1]))
}

// findCarried finds the locals that the loop may change, and a later round or the rest of the kernel may read.
// It reports whether they fit the slots.
func (s *stride) findCarried() bool {
	for i, param := range s.Params {
		if isInMemory(s.Sig.Params[i]) && !s.isUntouchedArgument(param) {
			return false
		}
	}
	anyEscapes := false
	for local := range s.Values() {
		if local.Op != ir.OpAlloca {
			continue
		}
		s.uses[local] = s.useInLoop(local)
		anyEscapes = anyEscapes || s.uses[local] == escapes
		if !s.isCarried(local) {
			continue
		}
		if !hasFixedSize(local) || s.Module.SizeOf(local.AuxType()) > slotSize {
			return false
		}
		s.carried = append(s.carried, local)
	}
	// A slot must not keep the address of a local, which differs from sweep to sweep.
	mayPoint := func(local *ir.Value) bool {
		kind := local.AuxType().Kind
		return kind != ir.KindInt && kind != ir.KindFloat
	}
	if anyEscapes && slices.ContainsFunc(s.carried, mayPoint) {
		return false
	}
	return len(s.carried) <= mostSlots
}

// useInLoop returns the strongest. A local that has escaped before the loop may be used in any way.
func (s *stride) useInLoop(local *ir.Value) use {
	strongest := isUnused
	for i, block := range s.Blocks[:s.loop.last+1] {
		for _, v := range block.Values {
			if u := useOf(v, local); s.loop.holds(i) || u == escapes {
				strongest = max(strongest, u)
			}
		}
	}
	return strongest
}

func (s *stride) isCarried(local *ir.Value) bool {
	if s.uses[local] < isWritten {
		return false
	}
	// Once a pointer to a local is about, only its scope says that it is no longer read.
	for v := range s.valuesOf(s.loop) {
		if v.Op == ir.OpLifetimeStart && rootOf(v.Args[0]) == local {
			return false
		}
	}
	return s.uses[local] == escapes || isLive(local, s.Blocks[s.loop.first], map[*ir.Block]bool{})
}

// isLive reports whether a local may be read, from the start of a block on, before it is replaced.
func isLive(local *ir.Value, from *ir.Block, seen map[*ir.Block]bool) bool {
	if seen[from] {
		return false
	}
	seen[from] = true
	for _, v := range from.Values {
		if u := useOf(v, local); u != isUnused {
			return u != isReplaced
		}
	}
	return slices.ContainsFunc(from.Succs, func(succ *ir.Block) bool { return isLive(local, succ, seen) })
}

// stepOf returns the amount, the same in every round, that each round ends by adding to a local, or nil.
func (s *stride) stepOf(local *ir.Value) *ir.Value {
	var changes []*ir.Value
	for v := range s.valuesOf(s.loop) {
		if useOf(v, local) >= isWritten {
			changes = append(changes, v)
		}
	}
	isSetOnce := s.uses[local] == isReplaced && len(changes) == 1 && changes[0].Op == ir.OpStore
	if !isSetOnce || !s.endsEachRound(changes[0]) {
		return nil
	}
	// A sum that is made in more bits has the same low ones.
	sum := changes[0].Args[0]
	if sum.Op == ir.OpTrunc {
		sum = sum.Args[0]
	}
	if sum.Op != ir.OpAdd || sum.Type.IsVector() {
		return nil
	}
	old, step := sum.Args[0], sum.Args[1]
	if old.Op == ir.OpSExt || old.Op == ir.OpZExt {
		old = old.Args[0]
	}
	readsLocal := old.Op == ir.OpLoad && useOf(old, local) == isRead && old.Type == local.AuxType()
	if !readsLocal || !s.computes(s.loop, old) || !s.isInvariant(step) {
		return nil
	}
	if n, isKnown := step.Int(); isKnown && n < leastStep {
		return nil
	}
	return step
}

// endsEachRound reports whether an instruction is in the straight run of blocks that closes the loop.
func (s *stride) endsEachRound(v *ir.Value) bool {
	cfg := ir.NewCFG(s.Func)
	for i := s.loop.last; i > s.loop.first && len(s.Blocks[i].Succs) == 1; i-- {
		if v.Block == s.Blocks[i] {
			return true
		}
		if !slices.Equal(cfg.Preds(s.Blocks[i]), s.Blocks[i-1:i]) {
			break
		}
	}
	return false
}

// isInvariant reports whether a value is the same in every round, and may be computed before the loop.
func (s *stride) isInvariant(v *ir.Value) bool {
	if !s.computes(s.loop, v) {
		local := localOf(v)
		return local == nil || s.uses[local] <= isRead
	}
	isVariant := func(arg *ir.Value) bool { return !s.isInvariant(arg) }
	return !v.Op.Is(ir.Pinned) && s.isRepeatable(v) && !slices.ContainsFunc(v.Args, isVariant)
}

// hoist computes an invariant value once more, where the builder stands.
func (s *stride) hoist(b *ir.Builder, v *ir.Value) *ir.Value {
	if !s.computes(s.loop, v) {
		return v
	}
	var args []*ir.Value
	for _, arg := range v.Args {
		args = append(args, s.hoist(b, arg))
	}
	hoisted := b.Duplicate(v)
	copy(hoisted.Args, args)
	return hoisted
}

// apply makes the loop start at the runtime's round, and lets the runtime end it after one.
func (s *stride) apply() {
	p := s.program
	top, last := s.Blocks[s.loop.first], s.Blocks[s.loop.last]
	s.rows = stridedRows
	s.effects &^= waits
	s.reportTurns(edge{top, 0})

	moveSlots := func(b *ir.Builder, hook string) {
		for i, local := range s.carried {
			p.hook(b, hook, local, i32(i), i64(s.Module.SizeOf(local.AuxType())))
		}
	}
	b := ir.NewBuilder(s.Func)
	b.Before(s.SplitEdge(s.entry.from, s.entry.succ, "resume").Terminator())
	s.skipRounds(b)
	moveSlots(b, "restore")

	s.divert(edge{last, 0}, func(b *ir.Builder) *ir.Value {
		moveSlots(b, "save")
		return p.hook(b, "ends_round")
	})
}

func (s *stride) skipRounds(b *ir.Builder) {
	t := s.counter.AuxType()
	align := s.counter.AuxInt
	step := s.hoist(b, s.step)
	rounds := resize(b, s.program.hook(b, "round"), step.Type)
	skipped := resize(b, b.Apply(ir.OpMul, rounds, step), t)
	b.Store(b.Apply(ir.OpAdd, b.Load(t, s.counter, align), skipped), s.counter, align)
}
