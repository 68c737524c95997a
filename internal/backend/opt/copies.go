package opt

// This file removes the variables that need not exist, before "scalars" cuts up the rest:
//
//   - One that is only ever a copy of a constant, or of an argument that never changes, is read in the original.
//     So a kernel's struct that is handed to a helper, and indexed there, stays in the space for parameters.
//   - One that is never read is not written.
//
// An argument that is passed by value and written gets a variable of its own, which may then be promoted.

import (
	"slices"

	"gocc/internal/core/ir"
)

// removeCopies reports whether the variables have changed.
func removeCopies(f *function, variables []*variable) bool {
	hasChanged := false
	for _, x := range variables {
		switch {
		case x.home.Op == ir.OpParam:
			hasChanged = copyIfWritten(f, x) || hasChanged
		case x.escapes:
		case isNeverRead(x):
			for _, a := range x.accesses {
				f.remove(a.by)
			}
		default:
			readInOriginal(f, x)
		}
	}
	return f.applyReplacements() || hasChanged
}

func isNeverRead(x *variable) bool {
	return x.isIndexed && !slices.ContainsFunc(x.accesses, func(a access) bool { return !a.writes || !isPlain(a.by) })
}

func (a access) changes() bool { return a.writes && a.by.Op != ir.OpLifetimeStart }

func readInOriginal(f *function, x *variable) {
	var fill *ir.Value
	for _, a := range x.accesses {
		if !isPlain(a.by) || a.changes() && fill != nil {
			return
		}
		if a.changes() {
			fill = a.by
		}
	}
	if fill == nil || fill.Op != ir.OpMemCopy || fill.Args[0] != x.home || !isInt(fill.Args[2], x.size) {
		return
	}
	source := fill.Args[1]
	base, offset := f.fixedPlace(source)
	if base == nil || source.Type != x.home.Type || fill.Access().FromAlign < x.neededAlign() {
		return
	}
	original := ir.ConstOffset(base, offset)
	if !base.IsConst() {
		b := ir.NewBuilder(f.Func)
		b.Before(f.Blocks[0].Values[0])
		original = b.Offset(base, offset)
	}
	for _, marker := range x.markers {
		f.remove(marker)
	}
	f.remove(fill)
	f.replace(x.home, original)
}

// neededAlign returns the most that an access takes for granted.
func (x *variable) neededAlign() int64 {
	align := int64(1)
	for _, a := range x.accesses {
		switch a.by.Op {
		case ir.OpLoad:
			align = max(align, a.by.AuxInt)
		case ir.OpMemCopy, ir.OpMemMove:
			align = max(align, a.by.Access().FromAlign)
		case ir.OpCall:
			align = max(align, x.home.AuxInt)
		}
	}
	return align
}

// fixedPlace splits a pointer to a known place in memory that never changes. The base is nil for any other.
func (f *function) fixedPlace(p *ir.Value) (base *ir.Value, offset int64) {
	if root := rootOf(p); p.IsConst() && root.Op == ir.OpAddr && root.Symbol().Global != nil {
		if root.Symbol().Global.ReadOnly {
			return p, 0
		}
		return nil, 0
	}
	at := entry(f.places, p)
	x := at.variable
	if x == nil || x.home.Op != ir.OpParam || x.escapes || at.offset < 0 || at.offset > x.size ||
		slices.ContainsFunc(x.accesses, access.changes) {
		return nil, 0
	}
	return x.home, at.offset
}

func copyIfWritten(f *function, x *variable) bool {
	if !slices.ContainsFunc(x.accesses, access.changes) || x.home.Type.Space != f.Module.Target.StackSpace() {
		return false
	}
	param := f.paramOf(x.home)
	align := max(param.Align, 1)
	b := ir.NewBuilder(f.Func)
	own := b.Alloca(param.Pointee, align)
	f.ReplaceUses(x.home, own)
	b.AtEntry(func() { b.Copy(ir.OpMemCopy, own, align, x.home, align, ir.ConstInt(ir.I64, x.size)) })
	b.Finish()
	return true
}
