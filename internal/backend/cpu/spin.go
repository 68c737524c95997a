package cpu

import (
	"slices"

	"gocc/internal/core/ir"
)

// findSpinLoops finds the loops in which a thread may be waiting for another. It changes no code; watch.go does.
//
// Every loop that uses an atomic or volatile read, or has a fence, is polled: it lets the other threads and blocks run,
// whatever its shape. The rest of the pass only serves to notice sooner that a thread waits, and to tell a deadlock
// from work. It follows the conditions that end a loop back through its values and locals, and sorts it:
//
//	for (i = 0; i < n; i++) sum += a[i];          counted, and observes nothing: left alone
//	while (*volatile_flag == 0) tries++;          polled, and only watches: idle while the flag stays
//	while (atomicCAS(lock, 0, 1)) work();         polled: a round that stores something is not idle
//	for (i = 0; i < n; i++) atomicAdd(p, 1);      counted, and drops what it reads: left alone
//	for (i = 0; i < n; i++) sum += *volatile_p;   polled and counted: never idle, but lets others run now and then
//
// A function that observes and calls itself is such a loop too. One with a polled loop waits, and so do its callers.
func findSpinLoops(p *program) {
	for _, f := range p.functions {
		for _, l := range f.loops {
			f.classify(l)
		}
		if f.isUsers && f.effects.has(observes) && f.isRecursive() {
			f.waitsByRecursion = true
			f.effects |= waits | needsSite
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
	if !e.has(observes|waits) && e.has(stores) {
		return // it works
	}
	d := f.dependenceIn(l, e.has(observes))
	deciding := d.closure(f.exitConditions(l), true)
	if !e.has(observes) && e.has(waits) {
		// A warp operation makes it read plain memory anew, where another warp may have left what ends it.
		l.isPolled = !d.countsAny(deciding)
		l.isCounted = true // so that it never counts as idle
		return
	}
	l.isCounted = d.countsAny(deciding) || f.searches(l, d, deciding)

	// A branch or a call in the body may lead, in some later round, to a store that ends the loop.
	hasOtherBranches := slices.ContainsFunc(d.conditions, func(v *ir.Value) bool { return !deciding[v] })
	l.onlyWatches = !hasOtherBranches && !callsUsersCode
	for v := range deciding {
		if f.readsUnobserved(l, v) {
			l.onlyWatches = false
		}
		if f.computes(l, v) {
			f.program.markPolls(v)
		}
	}
	l.isPolled = e.has(heeds) || !l.isCounted
	if l.isPolled {
		f.effects |= waits | needsSite
	}
}

// searches reports whether what a loop writes may follow from a local that it steps. A later round may then end
// it, although this one changed no memory:
//
//	for (n = 0; !*volatile_found; n++) if (fits(n)) *volatile_found = 1;
func (f *function) searches(l *loop, d *dependence, deciding map[*ir.Value]bool) bool {
	var writes []*ir.Value
	for v := range f.valuesOf(l) {
		if !deciding[v] && f.effectsOf(v).has(signals) && !f.changesOnlyLocals(v) {
			writes = append(writes, v)
		}
	}
	return writes != nil && d.countsAny(d.closure(append(writes, d.conditions...), false))
}

// changesOnlyLocals reports whether an instruction is a call that writes to no more than the locals that it is handed,
// as backoff.pause() does.
func (f *function) changesOnlyLocals(call *ir.Value) bool {
	callee := f.program.functionOf[call.Callee()]
	if callee == nil {
		return false
	}
	for v := range callee.Values() {
		if !callee.effectsOf(v).has(signals) {
			continue
		}
		if v.Op != ir.OpStore {
			return false
		}
		i := slices.Index(callee.Params, callee.soleSource(rootOf(v.Args[1])))
		if i < 0 || localOf(call.Args[1+i]) == nil {
			return false
		}
	}
	return true
}

// soleSource returns what a load gives if it reads a local that is set only once, and otherwise the value itself.
func (f *function) soleSource(load *ir.Value) *ir.Value {
	if load.Op != ir.OpLoad || load.Args[0].Op != ir.OpAlloca {
		return load
	}
	source := load
	for v := range f.Values() {
		if useOf(v, load.Args[0]) <= isRead {
			continue
		}
		if v.Op != ir.OpStore || v.Args[1] != load.Args[0] || source != load {
			return load
		}
		source = v.Args[0]
	}
	return source
}

// isRecursive reports whether a function that observes may call itself.
func (f *function) isRecursive() bool {
	isReached := map[*function]bool{}
	for queue := []*function{f}; len(queue) > 0; queue = queue[1:] {
		for v := range queue[0].Values() {
			for _, callee := range f.program.callees(v) {
				next := f.program.functionOf[callee]
				if next != nil && next.effects.has(observes) && !isReached[next] {
					isReached[next] = true
					queue = append(queue, next)
				}
			}
		}
	}
	return isReached[f]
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
	leadsBack := f.leadingBack(l)
	repeats := func(block *ir.Block) bool { return leadsBack[block] }
	leaves := func(block *ir.Block) bool { return !leadsBack[block] }
	var conditions []*ir.Value
	for _, block := range f.blocksOf(l) {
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
		if v.Op == ir.OpPhi { // such as the element that the loop of an array's constructor has come to
			d.isDecided[v] = true
			d.isCarried[v] = true
		}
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

// countsAny reports whether the loop steps one of some locals: its new value follows from its old one.
func (d *dependence) countsAny(values map[*ir.Value]bool) bool {
	for v := range values {
		if d.isCarried[v] && d.closure(d.inputs[v], false)[v] {
			return true
		}
	}
	return false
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
