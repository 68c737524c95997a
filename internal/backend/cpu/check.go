package cpu

import (
	"fmt"
	"slices"
	"strings"
)

// The bits that describe an access to the runtime's hook_access.
const (
	accessWrites = 1 << iota
	accessIsAtomic
	accessIsVolatile
	accessReleases
	accessHasValue
)

// mayFault reports whether --check may have something to say of an instruction, or of a function without lines that it calls.
func (w *flow) mayFault(in *instruction) bool {
	return slices.ContainsFunc(accessesOf(in), w.needsCheck) ||
		slices.ContainsFunc(w.callees(in), func(f *symbol) bool { return f.isDefined && !f.hasLines })
}

func (w *flow) needsCheck(a access) bool {
	_, isOffset := w.root(a.pointer)
	return w.local(a.pointer) == nil || isOffset && w.f.hasLines
}

func (w *flow) checkAccesses() {
	for in := range w.f.instructions {
		if in.op == "fence" {
			in.before = append(in.before, callHook("fence"))
		}
		for _, a := range accessesOf(in) {
			if w.needsCheck(a) {
				w.checkAccess(in, a)
			}
		}
		if w.f.hasLines && in.callee != nil && in.callee.isDefined && !in.callee.hasLines {
			w.noteBase(in)
		}
	}
}

// noteBase tells the runtime where a pointer came from that a function such as atomicAdd is given.
func (w *flow) noteBase(in *instruction) {
	for _, arg := range parseCall(in.operands).args {
		if typeOf(arg) != "ptr" {
			continue
		}
		if root, isOffset := w.root(valueOf(arg)); isOffset && w.local(root) == nil {
			in.before = append(in.before, callHook("note_base", "ptr "+valueOf(arg), "ptr "+root))
			return
		}
	}
}

func (w *flow) checkAccess(in *instruction, a access) {
	var size string
	if a.typ != "" {
		size = fmt.Sprint(w.accessSize(a.typ))
	} else {
		size = w.asWord(&in.before, typeOf(a.size), valueOf(a.size))
	}
	value, flags := "", 0
	if a.value != "" {
		value = w.asWord(&in.before, a.typ, a.value)
	}
	for bit, holds := range map[int]bool{
		accessWrites: a.writes, accessIsAtomic: a.isAtomic || a.isVolatile && (in.isPoll || !w.f.hasLines), accessIsVolatile: a.isVolatile,
		accessReleases: a.releases, accessHasValue: value != "",
	} {
		if holds {
			flags |= bit
		}
	}
	if value == "" {
		value = "0"
	}
	root, _ := w.root(a.pointer)
	args := []string{"ptr " + a.pointer, "ptr " + root, "i64 " + size, fmt.Sprint("i32 ", flags)}
	local := w.local(a.pointer)
	if local == nil {
		in.before = append(in.before, callHook("access", append(args, "i32 "+a.align, "i64 "+value)...))
	} else if items := splitList(local.operands); len(items) == 1 || strings.HasPrefix(items[1], "align ") {
		extent, _ := w.measure(items[0])
		in.before = append(in.before, callHook("access_local", append(args, fmt.Sprint("i64 ", extent))...))
	}
}
