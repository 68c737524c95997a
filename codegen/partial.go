package codegen

import (
	"gocc/internal/core/ir"
	"gocc/internal/core/tree"
)

// An exception that leaves the initialization of an object destroys the parts that are complete. [except.ctor]
// So each is owed its destructor from the moment it is built, until the whole is, which then dismisses them all.

// undoes reports whether an object of type t takes a call to destroy when the operation that built it is abandoned.
func (f *function) undoes(t *tree.Type) bool {
	if !f.Exceptions {
		return false
	}
	destructor := t.Destructor()
	return destructor != nil && !destructor.Deleted && destructor.Side != tree.Device
}

// builtObject notes that a complete object, such as a member or an element, has been built.
func (f *function) builtObject(at address, t *tree.Type) {
	if f.undoes(t) {
		f.undoLater(func() { f.destroy(at, t) })
	}
}

// builtBase is the same for a base.
func (f *function) builtBase(at address, class *tree.Class, vtt *ir.Value) {
	if f.undoes(class.Type) {
		f.undoLater(func() { f.destroyBase(at, class, vtt) })
	}
}

// builtElements is the same for those of an array from first up to end.
func (f *function) builtElements(array address, elem *tree.Type, first, end *ir.Value) {
	if f.undoes(elem) {
		f.undoLater(func() {
			f.destroyElements(f.elementAt(array, elem, first), elem, f.b.Apply(ir.OpSub, end, first))
		})
	}
}

// buildElements emits a loop in which build initializes the elements of an array from first up to end.
func (f *function) buildElements(array address, elem *tree.Type, first, end *ir.Value, build func(address, *ir.Value)) {
	f.forEachIndex(first, end, func(index *ir.Value) {
		depth := len(f.cleanups)
		f.builtElements(array, elem, first, index)
		f.fullExpression(func() {
			at := f.elementAt(array, elem, index)
			build(at, index)
			f.builtObject(at, elem)
		})
		f.dismiss(depth)
	})
}

// fillElements is buildElements with one initializer for all.
func (f *function) fillElements(array address, elem *tree.Type, first, end *ir.Value, x tree.Expr) {
	f.buildElements(array, elem, first, end, func(at address, _ *ir.Value) { f.initialize(at, elem, x) })
}
