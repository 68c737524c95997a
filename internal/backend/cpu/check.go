package cpu

import (
	"slices"

	"gocc/internal/core/ir"
)

// checkAccesses shows the runtime every access and fence before it happens, if --check is given.
//
// The runtime also gets the pointer from which the address was derived. It says which allocation is meant, even where
// an index has led into another.
//
//	%q: ptr = index %p, %i of i32
//	store %v, %q align 4      =>    call @gocc.hook_access(%thread, %q, %p, i64 4, i32 17, i32 4, %v)
//	                                store %v, %q align 4
//
// The extent of a local array is known only here, so that is passed along in the function that declares it.
func checkAccesses(p *program) {
	if !p.Check {
		return
	}
	for _, f := range p.functions {
		f.Rewrite(func(b *ir.Builder, v *ir.Value) *ir.Value {
			if v.Op == ir.OpFence {
				p.hook(b, "fence")
			}
			for _, a := range accessesOf(v) {
				if f.needsCheck(a) {
					f.checkAccess(b, v, a)
				}
			}
			if f.isUsers && v.Callee() != nil && f.callsLibrary(v) {
				p.noteBase(b, v)
			}
			return v
		})
	}
}

// mayFault reports whether --check may have something to say of an instruction, or of a header's function in it.
func (f *function) mayFault(v *ir.Value) bool {
	return slices.ContainsFunc(accessesOf(v), f.needsCheck) || f.callsLibrary(v)
}

// callsLibrary reports whether an instruction may call a function of the headers or an emulation.
func (f *function) callsLibrary(v *ir.Value) bool {
	return slices.ContainsFunc(f.program.callees(v), func(callee *ir.Func) bool { return !f.program.isUsers(callee) })
}

func (f *function) needsCheck(a access) bool {
	return localOf(a.pointer) == nil || isOffset(a.pointer) && f.isUsers
}

// noteBase tells the runtime where a pointer came from that a function such as atomicAdd is given.
func (p *program) noteBase(b *ir.Builder, call *ir.Value) {
	for _, arg := range call.Args[1:] {
		if isOffset(arg) && localOf(arg) == nil {
			p.hook(b, "note_base", arg, rootOf(arg))
			return
		}
	}
}

// accessFlags are the runtime's AccessFlags.
type accessFlags int

const (
	accessWrites accessFlags = 1 << iota
	accessIsAtomic
	accessIsVolatile
	accessReleases
	accessHasValue
)

func (f *function) flagsOf(v *ir.Value, a access) accessFlags {
	var flags accessFlags
	if a.writes {
		flags |= accessWrites
	}
	// A volatile access is meant to be atomic if a loop waits on it, or if a header makes it.
	if a.isAtomic || a.isVolatile && (f.program.polls[v] || !f.isUsers) {
		flags |= accessIsAtomic
	}
	if a.isVolatile {
		flags |= accessIsVolatile
	}
	if a.releases {
		flags |= accessReleases
	}
	return flags
}

func (f *function) checkAccess(b *ir.Builder, v *ir.Value, a access) {
	p := f.program
	var size *ir.Value
	if a.typ != nil {
		size = i64(p.module.AccessSize(a.typ))
	} else {
		size = asWord(b, a.size)
	}
	flags := f.flagsOf(v, a)
	root := rootOf(a.pointer)
	if root.Op == ir.OpAlloca {
		if hasFixedSize(root) {
			p.hook(b, "access_local", a.pointer, root, size, i32(flags), i64(p.module.SizeOf(root.AuxType())))
		}
		return
	}
	// Two stores of one value are no race.
	value := i64(0)
	if a.stored != nil {
		if word := asWord(b, a.stored); word != nil {
			value = word
			flags |= accessHasValue
		}
	}
	p.hook(b, "access", a.pointer, root, size, i32(flags), i32(a.align), value)
}

func hasFixedSize(local *ir.Value) bool { return len(local.Args) == 0 }
