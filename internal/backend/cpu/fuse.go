package cpu

import (
	"slices"
	"strings"
)

// Most kernels know their place along x only as blockIdx.x * blockDim.x + threadIdx.x. Such a kernel cannot tell
// where one block ends, so the rows of neighbouring blocks run as one, with threadIdx.x counting on.

// coordinateOf returns the variable, such as threadIdx, whose x a function of the headers gives, or "".
func coordinateOf(f *symbol) string {
	rest, found := strings.CutSuffix(f.original, "3__xEv")
	if _, name, isOwn := strings.Cut(rest, "__gocc_"); found && isOwn && !f.hasLines {
		return name
	}
	return ""
}

// canFuse reports whether a kernel that never waits has no other way to learn of its block along x.
func (p *program) canFuse(k kernel) bool {
	if p.Check || k.usesShared() {
		return false
	}
	isPlace := func(f *symbol) bool { return coordinateOf(f) == "threadIdx" || coordinateOf(f) == "blockIdx" }
	for _, f := range p.reachUnless(func(s *symbol) bool { return isPlace(s) || s.unit == runtimeUnit }, k.symbol) {
		switch {
		case !f.isFunction || isPlace(f):
		case f.unit != runtimeUnit:
			if !f.isDefined || !p.flows[f].usesOnlyTheSum() {
				return false
			}
		case f.isDefined && len(f.params) > 0 && valueOf(f.params[0]) == "%t" && !isSameAlongX(f.original):
			return false
		}
	}
	return true
}

// isSameAlongX takes the name of a function of the runtime that is given the thread.
func isSameAlongX(name string) bool {
	return isCoordinate(name) && !slices.ContainsFunc([]string{"_tid_x", "_ctaid_x", "_id_x", "_lane", "_mbcnt"}, func(part string) bool { return strings.Contains(name, part) })
}

func (w *flow) usesOnlyTheSum() bool {
	uses := map[string]int{}
	for in := range w.f.instructions {
		for _, name := range namesIn(in.operands, "%") {
			uses[name]++
		}
	}
	// Each part must serve the sum alone.
	part := func(value string) *instruction {
		in := w.values[value]
		if in != nil && in.op == "zext" && uses[value] == 1 {
			from, _ := cutCast(withoutFlags(in.operands))
			value, in = valueOf(from), w.values[valueOf(from)]
		}
		if uses[value] != 1 {
			return nil
		}
		return in
	}
	is := func(variable string) func(*instruction) bool {
		return func(in *instruction) bool {
			return in != nil && len(w.callees(in)) == 1 && in.callee != nil && coordinateOf(in.callee) == variable
		}
	}
	combines := func(op string, left, right func(*instruction) bool) func(*instruction) bool {
		return func(in *instruction) bool {
			if in == nil || in.op != op {
				return false
			}
			items := splitList(withoutFlags(in.operands))
			a, b := part(valueOf(items[0])), part(items[1])
			return left(a) && right(b) || left(b) && right(a)
		}
	}
	isSum, loose := combines("add", combines("mul", is("blockIdx"), is("blockDim")), is("threadIdx")), 0
	for in := range w.f.instructions {
		switch {
		case in.op == "call" && w.callees(in) != nil && in.callee == nil:
			return false // it is indirect
		case is("threadIdx")(in) || is("blockIdx")(in):
			loose++
		case isSum(in):
			loose -= 2
		}
	}
	return loose == 0
}
