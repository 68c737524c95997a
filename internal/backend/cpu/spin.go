package cpu

import (
	"slices"

	"gocc/internal/core/ir"
)

// findSpinLoops finds the loops in which a thread may be waiting for another. It changes no code; watch.go does.
//
// The threads of a block run one after another, so such a loop must hand the processor on. The pass follows the
// conditions that end a loop back through its values and locals, and sorts it:
//
//	for (i = 0; i < n; i++) sum += a[i];          counted, and observes nothing: left alone
//	while (*volatile_flag == 0) tries++;          polled, and only watches: idle while the flag stays
//	while (atomicCAS(lock, 0, 1)) work();         polled: a round that stores something is not idle
//	for (i = 0; i < n; i++) atomicAdd(p, 1);      polled and counted: never idle, but lets others run now and then
//
// A function with a polled loop waits, and so do its callers.
func findSpinLoops(p *program) {
	for _, f := range p.functions {
		for _, l := range f.loops {
			f.classify(l)
		}
	}
	p.spreadEffects()
}

func (f *function) classify(l *loop) {
	var e effects
	callsUsersCode := false
	for v := range f.valuesOf(l) {
		e |= f.effectsOf(v)
		callsUsersCode = callsUsersCode || slices.ContainsFunc(f.program.callees(v), f.program.isUsers)
	}
	if !e.has(observes) && e.has(stores|waits) {
		return // it works, or lets others run anyway
	}
	d := f.dependenceIn(l, e.has(observes))
	deciding := d.closure(f.exitConditions(l), true)

	// A branch or a call in the body may lead, in some later round, to a store that ends the loop.
	hasOtherBranches := slices.ContainsFunc(d.conditions, func(v *ir.Value) bool { return !deciding[v] })
	l.onlyWatches = !hasOtherBranches && !callsUsersCode
	for v := range deciding {
		if f.readsUnobserved(l, v) {
			l.onlyWatches = false
		}
		if d.isCarried[v] && d.closure(d.inputs[v], false)[v] {
			l.isCounted = true
		}
		if f.computes(l, v) {
			f.program.markPolls(v)
		}
	}
	l.isPolled = e.has(observes) || !l.isCounted
	if l.isPolled {
		f.effects |= waits | needsSite
	}
}

// readsUnobserved reports whether a value or a local may follow memory in a way that the runtime is not told of.
func (f *function) readsUnobserved(l *loop, v *ir.Value) bool {
	if v.Op == ir.OpAlloca {
		return f.strongestUse(v) == escapes
	}
	if !f.computes(l, v) {
		return false
	}
	e := f.effectsOf(v)
	return e.has(acts) && !e.has(observes)
}

// markPolls notes that a loop waits on the result of an instruction, so that the volatile loads behind it are no race.
func (p *program) markPolls(v *ir.Value) {
	if p.polls[v] {
		return
	}
	p.polls[v] = true
	for _, callee := range p.callees(v) {
		if f := p.functionOf[callee]; f != nil && f.effects.has(observes) {
			for inner := range f.Values() {
				p.markPolls(inner)
			}
		}
	}
}

// conditionOf returns the value on which a block's successor depends, or nil.
func conditionOf(block *ir.Block) *ir.Value {
	if len(block.Succs) < 2 || block.Terminator().Args[0].IsConst() {
		return nil
	}
	return block.Terminator().Args[0]
}

// exitConditions returns the values that choose between another round and leaving.
func (f *function) exitConditions(l *loop) []*ir.Value {
	blocks := f.blocksOf(l)
	leadsBack := map[*ir.Block]bool{blocks[0]: true}
	repeats := func(block *ir.Block) bool { return leadsBack[block] }
	leaves := func(block *ir.Block) bool { return !leadsBack[block] }
	for changed := true; changed; {
		changed = false
		for _, block := range slices.Backward(blocks) {
			if leaves(block) && slices.ContainsFunc(block.Succs, repeats) {
				leadsBack[block] = true
				changed = true
			}
		}
	}
	var conditions []*ir.Value
	for _, block := range blocks {
		condition := conditionOf(block)
		if condition != nil && repeats(block) && slices.ContainsFunc(block.Succs, leaves) {
			conditions = append(conditions, condition)
		}
	}
	return conditions
}

// dependence says what the values and locals that one loop sets depend on. A local is named by its alloca.
type dependence struct {
	inputs     map[*ir.Value][]*ir.Value
	isDecided  map[*ir.Value]bool // by the branches taken, as well as by its inputs
	isCarried  map[*ir.Value]bool // of each local that the loop touches, whether it is read before it is set
	conditions []*ir.Value        // of all the loop's branches
}

func (f *function) dependenceIn(l *loop, isObserving bool) *dependence {
	d := &dependence{
		inputs:    map[*ir.Value][]*ir.Value{},
		isDecided: map[*ir.Value]bool{},
		isCarried: map[*ir.Value]bool{},
	}
	for _, block := range f.blocksOf(l) {
		if condition := conditionOf(block); condition != nil {
			d.conditions = append(d.conditions, condition)
		}
	}
	for v := range f.valuesOf(l) {
		inputs := inputsOf(v)
		d.inputs[v] = inputs
		d.isDecided[v] = v.Op == ir.OpPhi
		accesses := accessesOf(v)
		for _, a := range accesses {
			d.addAccess(a, inputs)
		}
		if accesses != nil || !f.mayWork(v, isObserving) {
			continue
		}
		// A call may compute any local that it is handed from all its arguments.
		for _, input := range inputs {
			if input.Op == ir.OpAlloca {
				d.touch(input, true)
				d.inputs[input] = append(d.inputs[input], inputs...)
			}
		}
	}
	return d
}

func (d *dependence) addAccess(a access, inputs []*ir.Value) {
	local := localOf(a.pointer)
	if local == nil {
		return
	}
	// Setting one member says nothing of the others.
	d.touch(local, a.reads || a.pointer != local)
	if !a.writes {
		return
	}
	for _, input := range inputs {
		if input != local || a.reads {
			d.inputs[local] = append(d.inputs[local], input)
		}
	}
	if a.stored != nil && a.stored.IsConst() {
		d.isDecided[local] = true
	}
}

func (d *dependence) touch(local *ir.Value, keepsOldValue bool) {
	if _, isKnown := d.isCarried[local]; !isKnown {
		d.isCarried[local] = keepsOldValue
	}
}

// inputsOf returns an instruction's arguments that are no constants. A pointer into a local also stands for that local.
func inputsOf(v *ir.Value) []*ir.Value {
	var inputs []*ir.Value
	for _, arg := range v.Args {
		local := localOf(arg)
		if local != nil {
			inputs = append(inputs, local)
		}
		if !arg.IsConst() && (local == nil || v.Op != ir.OpStore) {
			inputs = append(inputs, arg)
		}
	}
	return inputs
}

// closure returns some values and all that they depend on.
func (d *dependence) closure(values []*ir.Value, throughBranches bool) map[*ir.Value]bool {
	found := map[*ir.Value]bool{}
	for queue := slices.Clone(values); len(queue) > 0; queue = queue[1:] {
		v := queue[0]
		if found[v] {
			continue
		}
		found[v] = true
		queue = append(queue, d.inputs[v]...)
		if throughBranches && d.isDecided[v] {
			queue = append(queue, d.conditions...)
		}
	}
	return found
}

// mayWork reports whether an instruction may change memory that is not a local of this function.
// What a function of the headers stores is taken to be its own business if the loop looks at other threads.
func (f *function) mayWork(v *ir.Value, isObserving bool) bool {
	callees := f.program.callees(v)
	if isObserving && callees != nil && !slices.ContainsFunc(callees, f.program.isUsers) {
		return false
	}
	return f.effectsOf(v).has(stores)
}
