package cpu

import (
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"
)

// In a loop such as for (i = id; i < n; i += threads), one thread touches a line of the cache in each round, and
// neighbours share the lines. So the threads of a row take each round together, for as long as all of them have one,
// and then finish one by one. A thread starts each such round from the top of the kernel, which is repeatable,
// and then steps its counter by as many rounds as have passed. The other locals that it carries wait in slots.

const mostSlots = 8 // as in hooks.cpp

type stride struct {
	*flow
	*loop
	body    int
	uses    map[string]use // the strongest of each local within the loop
	counter *instruction
	lines   []string // that step it
	carried []*instruction
}

// findStride returns the kernel's first loop if its rounds can be taken so, or nil.
func (w *flow) findStride(early map[int]bool) *stride {
	if len(w.loops) == 0 || !early[w.loops[0].first] || w.f.blocks[w.loops[0].first].instructions[0].op == "phi" {
		return nil
	}
	s := &stride{flow: w, loop: w.loops[0], body: w.loops[0].first + 1, uses: map[string]use{}}
	for in := range w.f.instructions {
		if w.effectsOf(in)&waits != 0 {
			return nil
		}
	}
	isWaiting := func(l *loop) bool { return l.isPolled && (l != s.loop || !l.isCounted) }
	if slices.ContainsFunc(w.loops, isWaiting) || !s.isPlain() || !s.findCarried() {
		return nil
	}
	for i, local := range s.carried {
		if s.findStep(local) {
			s.counter, s.carried = local, slices.Delete(s.carried, i, i+1)
			return s
		}
	}
	return nil
}

// isPlain reports whether the loop is entered by one jump, left only at its top, and repeated only at its end.
func (s *stride) isPlain() bool {
	entries := 0
	for i, b := range s.f.blocks {
		for _, to := range b.successors {
			switch {
			case !s.holds(i) && to == s.first:
				entries++
			case s.holds(i) != s.holds(to) && i != s.first, to == s.first && i != s.last, i < s.first && to <= i:
				return false
			}
		}
		if s.holds(i) && b.terminator().op == "ret" {
			return false
		}
	}
	top := s.f.blocks[s.first].successors
	return entries == 1 && len(top) == 2 && top[0] == s.body && !s.holds(top[1])
}

// findCarried finds the locals that the loop may change, and a later round or the rest of the kernel may read.
func (s *stride) findCarried() bool {
	for i, param := range s.f.params {
		if s.f.isInMemory[i] && !s.isUntouchedArgument(valueOf(param)) {
			return false
		}
	}
	for local := range s.f.instructions {
		if local.op != "alloca" {
			continue
		}
		for i, b := range s.f.blocks[:s.last+1] {
			for _, in := range b.instructions {
				u := s.useOf(in, local.result)
				if i >= s.first || u == escapes {
					s.uses[local.result] = max(s.uses[local.result], u)
				}
			}
		}
		// Once a pointer to it is about, only the end of its life says that it is no longer read.
		isScoped := slices.ContainsFunc(slices.Collect(s.within(s.loop)), func(in *instruction) bool {
			return strings.HasPrefix(in.operands, "void @llvm.lifetime.start") && s.useOf(in, local.result) != isUnused
		})
		if u := s.uses[local.result]; u < isWritten || isScoped || u != escapes && !s.isLive(local.result, s.first, map[int]bool{}) {
			continue
		}
		items := splitList(local.operands)
		if size, _ := s.measure(items[0]); size > 8 || !strings.HasPrefix(items[1], "align ") {
			return false
		}
		s.carried = append(s.carried, local)
	}
	// A slot must not keep the address of a local, which differs from pass to pass.
	mayPoint := func(local *instruction) bool {
		typ := splitList(local.operands)[0]
		return typ == "ptr" || scalarBits(typ) == 0
	}
	return len(s.carried) <= mostSlots && (!slices.Contains(slices.Collect(maps.Values(s.uses)), escapes) || !slices.ContainsFunc(s.carried, mayPoint))
}

// isLive reports whether a local may be read, from the start of a block on, before it is replaced.
func (s *stride) isLive(local string, from int, seen map[int]bool) bool {
	if seen[from] {
		return false
	}
	seen[from] = true
	for _, in := range s.f.blocks[from].instructions {
		if u := s.useOf(in, local); u != isUnused {
			return u != isReplaced
		}
	}
	return slices.ContainsFunc(s.f.blocks[from].successors, func(to int) bool { return s.isLive(local, to, seen) })
}

// findStep reports whether each round ends by adding the same large amount to a local, and if so sets the lines that skip rounds.
func (s *stride) findStep(local *instruction) bool {
	typ := splitList(local.operands)[0]
	changes := slices.DeleteFunc(slices.Collect(s.within(s.loop)), func(in *instruction) bool { return s.useOf(in, local.result) < isWritten })
	if s.uses[local.result] != isReplaced || len(changes) != 1 || changes[0].op != "store" || !s.endsEachRound(changes[0]) {
		return false
	}
	// A sum that is made in more bits has the same low ones.
	through := func(value string, casts ...string) *instruction {
		in := s.values[value]
		if in != nil && slices.Contains(casts, in.op) {
			from, _ := cutCast(withoutFlags(in.operands))
			return s.values[valueOf(from)]
		}
		return in
	}
	sum := through(accessesOf(changes[0])[0].value, "trunc")
	if sum == nil || sum.op != "add" || scalarBits(typ) == 0 {
		return false
	}
	items := splitList(withoutFlags(sum.operands))
	sumType, old := cutType(items[0])
	load := through(old, "sext", "zext")
	if load == nil || load.op != "load" || s.useOf(load, local.result) != isRead || accessesOf(load)[0].typ != typ || !s.isWithin(load) {
		return false
	}
	const leastStep = 16
	s.lines = nil
	step, isFixed := s.hoist(items[1])
	if n, err := strconv.Atoi(step); !isFixed || err == nil && n < leastStep {
		return false
	}
	round := s.compute("%s", resize(s.compute("call i64 %s(%s)", hook("round"), threadArgument), 64, sumType))
	skipped := s.compute("%s", resize(s.compute("mul %s %s, %s", sumType, round, step), scalarBits(sumType), typ))
	next := s.compute("add %s %s, %s", typ, s.compute("load %s, ptr %s", typ, local.result), skipped)
	s.lines = append(s.lines, fmt.Sprintf("store %s %s, ptr %s", typ, next, local.result))
	return true
}

// endsEachRound reports whether an instruction is in the straight run of blocks that closes the loop.
func (s *stride) endsEachRound(in *instruction) bool {
	for i := s.last; i > s.first && len(s.f.blocks[i].successors) == 1; i-- {
		if slices.Contains(s.f.blocks[i].instructions, in) {
			return true
		}
		if slices.ContainsFunc(s.f.blocks, func(b *block) bool { return slices.Contains(b.successors, i) != (b == s.f.blocks[i-1]) }) {
			break
		}
	}
	return false
}

func (s *stride) isWithin(in *instruction) bool {
	return slices.Contains(slices.Collect(s.within(s.loop)), in)
}

func (s *stride) compute(format string, args ...any) string {
	name := s.f.temp()
	s.lines = append(s.lines, name+" = "+fmt.Sprintf(format, args...))
	return name
}

// hoist computes a value before the loop, if it is the same in every round.
func (s *stride) hoist(value string) (copied string, isFixed bool) {
	in := s.values[value]
	if in == nil || !s.isWithin(in) {
		return value, s.local(value) == nil || s.uses[s.local(value).result] <= isRead
	}
	isFixed = in.op != "phi" && in.op != "alloca" && s.isRepeatable(in)
	operands := mapNames(in.operands, "%", func(name string) string {
		if isFixed {
			name, isFixed = s.hoist(name)
		}
		return name
	})
	return s.compute("%s %s", in.op, operands), isFixed
}

// apply makes the loop start at the runtime's round, and lets the runtime end it after one.
func (s *stride) apply() {
	top, last := s.f.blocks[s.first], s.f.blocks[s.last]
	var saves []string
	for i, local := range s.carried {
		size, _ := s.measure(splitList(local.operands)[0])
		args := []string{"ptr " + local.result, fmt.Sprint("i32 ", i), number(size)}
		s.lines, saves = append(s.lines, callHook("restore", args...)), append(saves, callHook("save", args...))
	}
	entry := slices.IndexFunc(s.f.blocks, func(b *block) bool { return slices.Contains(b.successors, s.first) })
	s.divert(s.f.blocks[entry], top, append(s.lines, "freeze i1 false")...)
	s.divert(last, top, append(saves, fmt.Sprintf("call i1 %s(%s)", hook("ends_round"), threadArgument))...)
}
