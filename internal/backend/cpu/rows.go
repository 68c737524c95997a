package cpu

import (
	"fmt"
	"slices"
	"strings"
)

// A kernel that never waits runs a row of its block at a time, in a loop that LLVM may vectorize. The usual test,
// whether a thread has any work, would make that a loop of masked accesses, which are slow. So the runtime first makes a
// pass over the row that only asks whether every thread passes the test, and if so a pass that assumes it.
// The kernel tells the runtime which way it turns, and LLVM makes one loop of each pass. See hook_run_rows.

// rowForm says which passes a kernel is prepared for. It is numbered as in program.h.
type rowForm int

const (
	plainRows   rowForm = iota
	guardedRows         // it starts with a test
	stridedRows         // the test is that of a loop; see stride.go
)

const (
	leaveLabel = "%cpu.leave"
	// A larger kernel spends its time elsewhere, and would take long to compile twice.
	mostInstructionsForPasses = 2000
)

// isCoordinate reports whether a function of the runtime gives a thread the same each time, and does nothing else.
func isCoordinate(name string) bool {
	return slices.ContainsFunc(strings.Fields("_sreg_tid _sreg_ntid _sreg_ctaid _sreg_nctaid _sreg_warpsize _sreg_lane "+
		"_workitem_id _workgroup_id _dispatch_ptr _implicitarg_ptr _wavefrontsize _mbcnt"), func(part string) bool { return strings.Contains(name, part) })
}

// actsBy reports whether an access is to memory that is no local, and that may change while the kernel runs.
func (w *flow) actsBy(in *instruction, a access) bool {
	root, _ := w.root(a.pointer)
	s := w.symbols[root]
	isFixed := s != nil && (s.isConstant || s.isInConstantSpace) || strings.Contains(in.metadata, "!invariant.load")
	return w.local(a.pointer) == nil && (a.writes || !isFixed)
}

// prepareRows adds the passes to a kernel that gains by them.
func (w *flow) prepareRows(reached []*symbol) {
	size, hasOtherLoops := 0, false
	for _, f := range reached {
		for _, b := range f.blocks {
			size += len(b.instructions)
		}
		hasOtherLoops = hasOtherLoops || f.isFunction && f.isDefined && len(w.flows[f].loops) > 0
	}
	if w.Check || size > mostInstructionsForPasses || w.f.rows != plainRows {
		return
	}
	early := w.earlyBlocks()
	if s := w.findStride(early); s != nil {
		w.f.rows, w.f.effects = stridedRows, w.f.effects&^waits
		w.divertTurns(early, s.first, s.body)
		s.apply()
	} else if from, to := w.mainTurn(early); from >= 0 && !hasOtherLoops && w.f.effects&waits == 0 {
		w.f.rows = guardedRows
		w.divertTurns(early, from, to)
	} else {
		return
	}
	w.f.blocks = append(w.f.blocks, &block{label: leaveLabel, instructions: []*instruction{parseInstruction("ret void")}})
	w.loops = nil // none of them waits
}

// isRepeatable reports whether an instruction may run again, or not at all, without anything but locals noticing.
func (w *flow) isRepeatable(in *instruction) bool {
	accesses := accessesOf(in)
	if accesses != nil && w.effectsOf(in)&^acts == 0 {
		return !slices.ContainsFunc(accesses, func(a access) bool { return w.actsBy(in, a) && (a.writes || !w.isUntouchedArgument(a.pointer)) })
	}
	return w.effectsOf(in) == 0 && in.op != "switch" && in.op != "indirectbr"
}

// isUntouchedArgument reports whether a pointer leads into an argument in memory that is only ever read.
func (w *flow) isUntouchedArgument(pointer string) bool {
	root, _ := w.root(pointer)
	i := slices.IndexFunc(w.f.params, func(param string) bool { return valueOf(param) == root })
	if i < 0 || !w.f.isInMemory[i] {
		return false
	}
	for in := range w.f.instructions {
		if w.useOf(in, root) >= isWritten {
			return false
		}
	}
	return true
}

// use is what an instruction does with a variable.
type use int

const (
	isUnused use = iota
	isRead
	isWritten // perhaps in part, or after being read
	isReplaced
	escapes
)

func (w *flow) useOf(in *instruction, variable string) use {
	isWithin := func(pointer string) bool { root, _ := w.root(pointer); return root == variable }
	if in.op == "bitcast" || in.op == "getelementptr" || !slices.ContainsFunc(namesIn(in.operands, "%"), isWithin) {
		return isUnused
	}
	if strings.HasPrefix(in.operands, "void @llvm.lifetime.") {
		return isReplaced
	}
	accesses, found := accessesOf(in), isUnused
	for _, a := range accesses {
		_, isPart := w.root(a.pointer)
		switch declared := w.values[variable]; {
		case a.isAtomic || a.value != "" && isWithin(a.value):
			return escapes
		case !isWithin(a.pointer):
		case in.op == "store" && !isPart && declared != nil && a.typ == splitList(declared.operands)[0]:
			return isReplaced
		case a.writes:
			found = isWritten
		default:
			found = max(found, isRead)
		}
	}
	if accesses == nil {
		return escapes
	}
	return found
}

// earlyBlocks returns those that a thread runs before anything that is not repeatable, and from which it may get further.
// The first block of a loop may be one, but not the rest.
func (w *flow) earlyBlocks() map[int]bool {
	early, isLate := map[int]bool{}, map[int]bool{}
	for i, b := range w.f.blocks {
		isInLoop := slices.ContainsFunc(w.loops, func(l *loop) bool { return l.first < i && i <= l.last || l.first == i && l.last == i })
		early[i] = !isLate[i] && !isInLoop && len(b.successors) > 0 && !slices.ContainsFunc(b.instructions, func(in *instruction) bool { return !w.isRepeatable(in) })
		for _, to := range b.successors {
			isLate[to] = isLate[to] || !early[i]
		}
	}
	return early
}

// mainTurn returns the first jump from an early block to one with something to do, or -1 if there is no choice to be made.
func (w *flow) mainTurn(early map[int]bool) (from, to int) {
	from, to, turns := -1, len(w.f.blocks), 0
	for i, b := range w.f.blocks {
		for _, next := range b.successors {
			if !early[i] || early[next] {
				continue
			}
			hasWork := len(w.f.blocks[next].successors) > 0 || len(w.f.blocks[next].instructions) > 1
			if turns++; hasWork && next < to {
				from, to = i, next
			}
		}
	}
	if turns < 2 {
		return -1, -1
	}
	return from, to
}

// divertTurns has each jump out of the early blocks tell the runtime whether it is the main one,
// and lets the runtime steer every branch before it that way.
func (w *flow) divertTurns(early map[int]bool, mainFrom, mainTo int) {
	leadsOn := map[int]bool{}
	for i := mainFrom; i >= 0; i-- {
		b := w.f.blocks[i]
		isRight := func(to int) bool { return i == mainFrom && to == mainTo || i != mainFrom && leadsOn[to] }
		leadsOn[i] = early[i] && slices.ContainsFunc(b.successors, isRight)
		if jump := b.terminator(); leadsOn[i] && len(b.successors) == 2 && isRight(b.successors[0]) != isRight(b.successors[1]) {
			condition, targets, _ := strings.Cut(jump.operands, ", ")
			steered := w.f.temp()
			jump.before = append(jump.before, fmt.Sprintf("%s = call i1 %s(%s, %s, i1 %t)", steered, hook("steer"), threadArgument, condition, isRight(b.successors[0])))
			jump.operands = "i1 " + steered + ", " + targets
		}
	}
	for i, b := range w.f.blocks {
		for _, next := range b.successors {
			if early[i] && (!early[next] || i == mainFrom) {
				w.divert(b, w.f.blocks[next], fmt.Sprintf("call i1 %s(%s, i1 %t)", hook("turn"), threadArgument, i == mainFrom && next == mainTo))
			}
		}
	}
}

// divert puts instructions on the way from one block to another. The last says whether to leave the kernel instead.
func (w *flow) divert(from, to *block, lines ...string) {
	between, leaves := &block{label: w.f.temp()}, w.f.temp()
	lines[len(lines)-1] = leaves + " = " + lines[len(lines)-1]
	for _, line := range append(lines, fmt.Sprintf("br i1 %s, label %s, label %s", leaves, leaveLabel, to.label)) {
		between.instructions = append(between.instructions, parseInstruction(line))
	}
	rename := func(in *instruction, label string) {
		in.operands = mapNames(in.operands, "%", func(name string) string {
			if name == label {
				return between.label
			}
			return name
		})
	}
	rename(from.terminator(), to.label)
	for _, in := range to.instructions {
		if in.op == "phi" {
			rename(in, from.label)
		}
	}
	w.f.blocks = append(w.f.blocks, between)
}

// node adds metadata, in which "self" stands for its own name, and returns that name.
func (p *program) node(text string) string {
	name := fmt.Sprint("!", len(p.nodes))
	p.nodes = append(p.nodes, strings.ReplaceAll(text, "self", name))
	return name
}

// markParallel says that a thread's plain accesses need no order against those of the rest of its row.
// All threads of a row share the memory of one set of locals, so a loop that still has those does not count as parallel.
func (w *flow) markParallel() {
	for in := range w.f.instructions {
		if in.op != "load" && in.op != "store" {
			continue
		}
		if a := accessesOf(in)[0]; w.local(a.pointer) == nil && !a.isAtomic && !a.isVolatile {
			in.metadata += ", !llvm.access.group " + w.parallel
		}
	}
}

// defineRow returns a function that runs the threads of a row. One block's row may be too short for several vectors at once.
func (p *program) defineRow(k kernel, thread string) string {
	row := &symbol{name: prefixed(k.name, "row."), typ: "void", params: []string{threadArgument, "ptr %arguments", "i32 %count"}, attributes: []string{"alwaysinline"}}
	p.define(row, "br label %next")
	body := &block{label: "%next"}
	for _, line := range []string{
		"%x = phi i32 [ 0, %entry ], [ %after, %next ]", callHook("begin_thread", "i32 %x"), fmt.Sprintf("call void %s(%s, ptr %%arguments)", thread, threadArgument),
		"%after = add nuw nsw i32 %x, 1", "%more = icmp slt i32 %after, %count", "br i1 %more, label %next, label %end",
	} {
		body.instructions = append(body.instructions, parseInstruction(line))
	}
	hints := []string{`!{!"llvm.loop.parallel_accesses", ` + p.parallel + `}`, `!{!"llvm.loop.unroll.disable"}`}
	vectors := 1
	if k.isFused && k.rows != plainRows {
		vectors = 2
	}
	hints = append(hints, fmt.Sprintf(`!{!"llvm.loop.interleave.count", i32 %d}`, vectors))
	body.terminator().metadata = ", !llvm.loop " + p.node("distinct !{self, "+strings.Join(hints, ", ")+"}")
	row.blocks = append(row.blocks, body, &block{label: "%end", instructions: []*instruction{parseInstruction("ret void")}})
	return row.name
}
