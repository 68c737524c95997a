package cpu

import (
	"fmt"
	"slices"
	"strings"
)

// A thread that waits in a loop for another must let that one run, and it is a deadlock if all of them wait for ever.
// So such a loop calls the runtime in each round. The round was idle if it read the same values as the last, and
// stored nothing that could end it. A counted loop, whose end depends on a local that it steps, is never idle.

// dependence finds what the end of one loop depends on. A local variable is named by its alloca.
type dependence struct {
	*flow
	inputs     map[string][]string // of each value and local that the loop sets
	isDecided  map[string]bool     // by the branches taken, as well as by its inputs
	isCarried  map[string]bool     // a local that is read before it is set
	conditions []string
}

func (w *flow) findWaitingLoops() {
	for _, l := range w.loops {
		var e effects
		for in := range w.within(l) {
			e |= w.effectsOf(in)
		}
		if e&observes == 0 && e&(stores|waits) != 0 {
			continue
		}
		d := w.dependenceIn(l, e&observes != 0)
		deciding := d.closure(w.exitConditions(l), true)
		// A branch or a call in the body may lead, in some later round, to a store that ends the loop.
		l.onlyWatches = !slices.ContainsFunc(d.conditions, func(name string) bool { return !deciding[name] }) && !w.callsUsersCode(l)
		for name := range deciding {
			l.onlyWatches = l.onlyWatches && !d.readsUnobserved(name)
			l.isCounted = l.isCounted || d.isCarried[name] && d.closure(d.inputs[name], false)[name]
			if in := w.values[name]; in != nil && d.inputs[name] != nil {
				w.markPolls(in)
			}
		}
		if l.isPolled = e&observes != 0 || !l.isCounted; l.isPolled {
			w.f.effects |= waits | needsSite
		}
	}
}

func (w *flow) callsUsersCode(l *loop) bool {
	for in := range w.within(l) {
		if slices.ContainsFunc(w.callees(in), func(f *symbol) bool { return f.hasLines }) {
			return true
		}
	}
	return false
}

// readsUnobserved reports whether a value or local may follow memory in a way that the runtime is not told of.
func (d *dependence) readsUnobserved(name string) bool {
	in := d.values[name]
	switch {
	case in == nil:
		return false
	case in.op == "alloca":
		return slices.ContainsFunc(slices.Collect(d.f.instructions), func(user *instruction) bool { return d.useOf(user, name) == escapes })
	case d.inputs[name] == nil: // it comes from before the loop
		return false
	}
	e := d.effectsOf(in)
	return e&acts != 0 && e&observes == 0
}

// markPolls notes that a loop waits on the result of an instruction, so that the volatile loads behind it are no race.
func (p *program) markPolls(in *instruction) {
	if in.isPoll {
		return
	}
	in.isPoll = true
	for _, f := range p.callees(in) {
		if f.effects&observes != 0 {
			for inner := range f.instructions {
				p.markPolls(inner)
			}
		}
	}
}

func conditionOf(b *block) []string {
	if last := b.terminator(); len(b.successors) > 1 {
		return namesIn(splitList(last.operands)[0], "%")
	}
	return nil
}

// exitConditions returns the values that choose between another round and leaving.
func (w *flow) exitConditions(l *loop) (conditions []string) {
	repeats := map[int]bool{l.first: true}
	for changed := true; changed; {
		changed = false
		for i := l.last; i > l.first; i-- {
			if !repeats[i] && slices.ContainsFunc(w.f.blocks[i].successors, func(to int) bool { return repeats[to] }) {
				repeats[i], changed = true, true
			}
		}
	}
	for i := l.first; i <= l.last; i++ {
		if b := w.f.blocks[i]; repeats[i] && slices.ContainsFunc(b.successors, func(to int) bool { return !repeats[to] }) {
			conditions = append(conditions, conditionOf(b)...)
		}
	}
	return conditions
}

func (w *flow) dependenceIn(l *loop, isObserving bool) *dependence {
	d := &dependence{flow: w, inputs: map[string][]string{}, isDecided: map[string]bool{}, isCarried: map[string]bool{}}
	touch := func(local string, reads bool) {
		if _, isKnown := d.isCarried[local]; !isKnown {
			d.isCarried[local] = reads
		}
	}
	for _, b := range w.f.blocks[l.first : l.last+1] {
		d.conditions = append(d.conditions, conditionOf(b)...)
	}
	for in := range w.within(l) {
		inputs := d.operandsOf(in)
		if in.result != "" {
			d.inputs[in.result], d.isDecided[in.result] = append(inputs, ""), in.op == "phi"
		}
		accesses := accessesOf(in)
		for _, a := range accesses {
			local := w.local(a.pointer)
			if local == nil {
				continue
			}
			// Setting one member says nothing of the others.
			_, isPart := w.root(a.pointer)
			if touch(local.result, a.reads || isPart); a.writes {
				others := slices.DeleteFunc(slices.Clone(inputs), func(name string) bool { return name == local.result && !a.reads })
				d.inputs[local.result] = append(d.inputs[local.result], others...)
				d.isDecided[local.result] = d.isDecided[local.result] || a.value != "" && a.value[0] != '%'
			}
		}
		if accesses != nil || !w.mayWork(in, isObserving) {
			continue
		}
		for _, name := range inputs {
			if local := w.values[name]; local != nil && local.op == "alloca" {
				touch(name, true)
				d.inputs[name] = append(d.inputs[name], inputs...)
			}
		}
	}
	return d
}

// operandsOf names a pointer into a local by that local too.
func (d *dependence) operandsOf(in *instruction) (names []string) {
	for _, name := range namesIn(in.operands, "%") {
		local := d.local(name)
		if local != nil {
			names = append(names, local.result)
		}
		if local == nil || in.op != "store" {
			names = append(names, name)
		}
	}
	return names
}

func (d *dependence) closure(names []string, throughBranches bool) map[string]bool {
	found := map[string]bool{}
	for queue := slices.Clone(names); len(queue) > 0; queue = queue[1:] {
		if name := queue[0]; !found[name] {
			found[name], queue = true, append(queue, d.inputs[name]...)
			if throughBranches && d.isDecided[name] {
				queue = append(queue, d.conditions...)
			}
		}
	}
	return found
}

// mayWork reports whether an instruction may change memory that is not a local of this function.
// What a function of the headers stores is taken to be its own business if the loop looks at other threads.
func (w *flow) mayWork(in *instruction, isObserving bool) bool {
	callees := w.callees(in)
	if isObserving && callees != nil && accessesOf(in) == nil && !slices.ContainsFunc(callees, func(f *symbol) bool { return f.hasLines }) {
		return false
	}
	return w.effectsOf(in)&stores != 0
}

func (w *flow) watchLoops() {
	for in := range w.f.instructions {
		w.observe(in)
	}
	for _, l := range w.loops {
		if !l.isPolled {
			continue
		}
		name := w.f.temp()
		watch := "ptr " + name
		w.f.prologue = append(w.f.prologue, name+" = alloca [4 x i64], align 8")
		w.onEntry(l, "store [4 x i64] zeroinitializer, "+watch)
		poll := []string{callHook("poll", watch, fmt.Sprint("i1 ", l.isCounted))}
		for in := range w.within(l) {
			if in.site != "" && len(poll) == 1 {
				poll = []string{w.setSite(in.site), poll[0]}
			}
			switch {
			case l.isCounted:
			case !l.onlyWatches && w.mayWork(in, true):
				in.after = append(in.after, callHook("work", watch))
			case l.onlyWatches && !in.isPoll && w.effectsOf(in)&observes != 0: // such as a count of the rounds
				seen := w.f.temp()
				in.before = append(in.before, fmt.Sprintf("%s = call i64 %s(%s)", seen, hook("seen"), threadArgument))
				in.after = append(in.after, callHook("set_seen", "i64 "+seen))
			}
		}
		w.top(l).before = slices.Insert(w.top(l).before, 0, poll...)
	}
}

// observe tells the runtime what an atomic or volatile read gave.
func (w *flow) observe(in *instruction) {
	for _, a := range accessesOf(in) {
		if !a.reads || !a.isAtomic && !a.isVolatile || w.local(a.pointer) != nil {
			continue
		}
		value := in.result
		if in.op == "cmpxchg" {
			value = w.f.temp()
			in.after = append(in.after, fmt.Sprintf("%s = extractvalue { %s, i1 } %s, 0", value, a.typ, in.result))
		}
		word := w.asWord(&in.after, a.typ, value)
		if !strings.HasPrefix(word, "%") {
			word = "0"
		}
		in.after = append(in.after, callHook("observe", "ptr "+a.pointer, "i64 "+word))
	}
}
