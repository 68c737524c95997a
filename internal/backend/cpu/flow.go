package cpu

import (
	"slices"
	"strings"
)

// effects is what a function, or anything that it calls, may do.
type effects uint8

const (
	waits     effects = 1 << iota // hands the processor to another thread
	needsPath                     // must know how the thread came there; see converge.go
	needsSite                     // may name the source line in a report
	observes                      // reads what another thread may be writing, on purpose
	stores                        // writes memory other than its own locals
	acts                          // does more than compute a result from its arguments and the thread's place; see rows.go
)

// flow is the shape of one function.
type flow struct {
	*program
	f      *symbol
	values map[string]*instruction
	loops  []*loop // an outer one before those in it
}

// loop is a run of blocks that ends in a jump to its first. Blocks stand in the order of the source,
// so unlike a natural loop it includes the statements before a break.
type loop struct {
	first, last int
	isPolled    bool
	isCounted   bool
	onlyWatches bool // nothing that it stores can end it, but through what it observes
}

func (l *loop) holds(block int) bool { return l.first <= block && block <= l.last }

func (p *program) flowOf(f *symbol) *flow {
	w := &flow{program: p, f: f, values: map[string]*instruction{}}
	for in := range f.instructions {
		if in.result != "" {
			w.values[in.result] = in
		}
	}
	index := map[string]int{}
	for i, b := range f.blocks {
		index[b.label], b.successors = i, nil
	}
	for i, b := range f.blocks {
		for _, name := range namesIn(b.terminator().operands, "%") {
			to, isLabel := index[name]
			if !isLabel {
				continue
			}
			if b.successors = append(b.successors, to); to > i {
				continue
			}
			if old := slices.IndexFunc(w.loops, func(l *loop) bool { return l.first == to }); old >= 0 {
				w.loops[old].last = i
			} else {
				w.loops = append(w.loops, &loop{first: to, last: i})
			}
		}
	}
	slices.SortFunc(w.loops, func(a, b *loop) int { return a.first - b.first })
	return w
}

func (b *block) terminator() *instruction { return b.instructions[len(b.instructions)-1] }

// within visits the instructions of a loop.
func (w *flow) within(l *loop) func(yield func(*instruction) bool) {
	return (&symbol{blocks: w.f.blocks[l.first : l.last+1]}).instructions
}

// onEntry runs an instruction before any jump into a loop.
func (w *flow) onEntry(l *loop, line string) {
	w.f.prologue = append(w.f.prologue, line)
	for i, b := range w.f.blocks {
		if !l.holds(i) && slices.ContainsFunc(b.successors, l.holds) {
			b.terminator().before = append(b.terminator().before, line)
		}
	}
}

// top returns the instruction with which each round of a loop starts.
func (w *flow) top(l *loop) *instruction {
	all := w.f.blocks[l.first].instructions
	return all[slices.IndexFunc(all, func(in *instruction) bool { return in.op != "phi" })]
}

// root follows a pointer back through casts and offsets, and reports whether there was an offset.
func (w *flow) root(pointer string) (root string, isOffset bool) {
	for {
		in := w.values[pointer]
		switch {
		case in == nil && pointer[0] != '%':
			if names := namesIn(pointer, "@"); names != nil {
				return names[0], strings.Contains(pointer, "getelementptr")
			}
			return pointer, isOffset
		case in != nil && in.op == "bitcast":
			from, _ := cutCast(in.operands)
			pointer = valueOf(from)
		case in != nil && in.op == "getelementptr":
			pointer, isOffset = valueOf(splitList(withoutFlags(in.operands))[1]), true
		default:
			return pointer, isOffset
		}
	}
}

// local returns the variable on the stack that a pointer leads into, or nil.
func (w *flow) local(pointer string) *instruction {
	root, _ := w.root(pointer)
	if in := w.values[root]; in != nil && in.op == "alloca" {
		return in
	}
	return nil
}

// access is one use of memory by an instruction.
type access struct {
	pointer                             string
	typ                                 string // empty for a copy or a fill
	size                                string // of a copy or a fill, with its type
	align                               string
	value                               string // that is written
	reads, writes, isAtomic, isVolatile bool
	releases                            bool // it may hand a lock or a flag to another thread
}

func accessesOf(in *instruction) []access {
	switch in.op {
	case "load", "store", "atomicrmw", "cmpxchg":
	case "call":
		return copiesOf(in)
	default:
		return nil
	}
	operands := withoutFlags(in.operands)
	flags := in.operands[:len(in.operands)-len(operands)]
	items := splitList(operands)
	a := access{
		reads: in.op != "store", writes: in.op != "load", align: strings.TrimPrefix(items[len(items)-1], "align "),
		isAtomic: strings.Contains(flags, "atomic"), isVolatile: strings.Contains(flags, "volatile"),
	}
	last := len(items) - 2
	items[last], a.releases = cutOrdering(items[last])
	switch in.op {
	case "load":
		a.typ, a.pointer, a.releases = items[0], valueOf(items[1]), false
	case "store":
		a.typ, a.value, a.pointer = typeOf(items[0]), valueOf(items[0]), valueOf(items[1])
		a.releases = a.isAtomic || a.isVolatile
	default:
		op := "xchg"
		if in.op == "atomicrmw" {
			op, items[0] = cutWord(items[0])
		}
		a.typ, a.pointer, a.isAtomic, a.releases = typeOf(items[1]), valueOf(items[0]), true, a.releases || op == "xchg"
	}
	return []access{a}
}

// cutOrdering takes the scope and orderings off an operand, and reports whether one of them releases.
func cutOrdering(operand string) (rest string, releases bool) {
	for {
		at := strings.LastIndexByte(operand, ' ')
		switch operand[at+1:] {
		case "release", "acq_rel", "seq_cst":
			releases = true
		case "unordered", "monotonic", "acquire", `syncscope("singlethread")`:
		default:
			return operand, releases
		}
		operand = operand[:at]
	}
}

func copiesOf(in *instruction) (all []access) {
	if !strings.HasPrefix(in.operands, "void @llvm.mem") {
		return nil
	}
	c := parseCall(in.operands)
	for i := 1; i >= 0; i-- {
		if typeOf(c.args[i]) != "ptr" {
			continue
		}
		a := access{pointer: valueOf(c.args[i]), size: c.args[2], align: "1", reads: i == 1, writes: i == 0}
		if parts := words(c.args[i]); slices.Contains(parts, "align") {
			a.align = parts[slices.Index(parts, "align")+1]
		}
		all = append(all, a)
	}
	return all
}

// callees returns the functions that an instruction may call.
func (p *program) callees(in *instruction) []*symbol {
	if in.op != "call" {
		return nil
	}
	if in.callee == nil {
		in.callee = p.symbols[parseCall(in.operands).callee]
	}
	if in.callee != nil {
		return []*symbol{in.callee}
	}
	return p.addressTaken
}

func (p *program) effectsOfCall(in *instruction) (e effects) {
	for _, f := range p.callees(in) {
		e |= f.effects
	}
	return e
}

// effectsOf returns what one instruction may do.
func (w *flow) effectsOf(in *instruction) effects {
	e := w.effectsOfCall(in)
	if in.op == "fence" {
		e |= observes | acts
	}
	for _, a := range accessesOf(in) {
		if w.local(a.pointer) != nil {
			continue
		}
		if w.actsBy(in, a) {
			e |= acts
		}
		if a.writes && !a.isAtomic {
			e |= stores
		}
		if a.reads && (a.isAtomic || a.isVolatile) {
			e |= observes
		}
		if w.runsInStep(a) {
			e |= waits | needsPath | needsSite
		}
	}
	return e
}

// findEffects works out those of the runtime's functions from what they reach, and then those of the device's.
func (p *program) findEffects(functions []*symbol) {
	marks := map[string]effects{"gocc_park": waits | needsSite, "hook_path": needsPath, "gocc_fail": needsSite, "hook_access": needsSite, "hook_observe": observes}
	for _, f := range functions {
		p.flows[f] = p.flowOf(f)
		for _, callee := range p.referencesOf(f) {
			if callee.unit != runtimeUnit || callee.hasEffects {
				continue
			}
			if callee.hasEffects = true; !isCoordinate(callee.original) && !strings.HasPrefix(callee.original, "llvm.") {
				callee.effects = acts
			}
			for _, s := range p.reachUnless(func(s *symbol) bool { return s.section == coldSection }, callee) {
				callee.effects |= marks[s.original]
			}
		}
	}
	for _, f := range functions {
		if len(p.flows[f].loops) > 0 {
			f.effects |= acts
		}
		for in := range f.instructions {
			f.effects |= p.flows[f].effectsOf(in)
		}
	}
	p.spreadEffects(functions)
	for _, f := range functions {
		p.flows[f].findWaitingLoops()
	}
	p.spreadEffects(functions)
}

func (p *program) spreadEffects(functions []*symbol) {
	for changed := true; changed; {
		changed = false
		for _, f := range slices.Backward(functions) {
			old := f.effects
			for in := range f.instructions {
				f.effects |= p.effectsOfCall(in)
			}
			changed = changed || f.effects != old
		}
	}
}

// instrument adds what the runtime needs to know of a function as it runs.
func (p *program) instrument(f *symbol) {
	w := p.flows[f]
	for in := range f.instructions {
		if e := w.effectsOf(in); in.site != "" && (e&needsSite != 0 || p.Check && w.mayFault(in)) {
			in.before = append(in.before, w.setSite(in.site))
		}
	}
	w.trackPath()
	w.watchLoops()
	if p.Check {
		w.checkAccesses()
	}
	w.findShared()
	w.markParallel()
	if f.effects&waits != 0 {
		// Other threads use the same memory while this one waits.
		for i, param := range f.params {
			f.params[i] = strings.Replace(param, " noalias ", " ", 1)
		}
	}
	f.params, f.references = slices.Insert(f.params, 0, threadArgument), nil
}

func (w *flow) setSite(site string) string { return callHook("set_site", "ptr "+w.text(site)) }

// callHook returns a call that passes the thread first and has no result.
func callHook(name string, args ...string) string {
	return "call " + call{head: "void", callee: hook(name), args: append([]string{threadArgument}, args...)}.String()
}

// asWord adds the instructions that give a scalar's bits as an i64. Of any other value it returns "".
func (w *flow) asWord(lines *[]string, typ, value string) string {
	bits := scalarBits(typ)
	add := func(text string) {
		value = w.f.temp()
		*lines = append(*lines, value+" = "+text)
	}
	switch {
	case bits == 0 || bits > 64:
		return ""
	case typ == "ptr":
		add("ptrtoint ptr " + value + " to i64")
	case typ[0] != 'i':
		add("bitcast " + typ + " " + value + " to i" + strings.TrimLeft(mangled(typ), "bf"))
	}
	add(resize(value, bits, "i64"))
	add("freeze i64 " + value)
	return value
}
