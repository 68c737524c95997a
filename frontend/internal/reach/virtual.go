package reach

import "gocc/internal/core/tree"

// No code names the functions in a virtual table. They are emitted with the first constructor, destructor or virtual
// function of the class, or with a constant that holds an object of it.

// setsVirtualTable reports whether f stores the address of its class's table in the object.
func setsVirtualTable(f *tree.Func) bool {
	return (f.Kind == tree.Constructor || f.Kind == tree.Destructor) && f.Owner().Dynamic
}

// emitVirtuals emits what the virtual tables of a class point to. They leave out the other side's functions.
func (g *Graph) emitVirtuals(class *tree.Class, by call) {
	marks := g.classes[class]
	if marks.isEmitted {
		return
	}
	marks.isEmitted = true
	g.classes[class] = marks

	class.VTableLinkage = g.Program.Linkage(class)
	if class.VTableLinkage == tree.Elsewhere {
		// The tables of another unit may still point to a destructor of this one.
		for _, f := range class.Virtuals {
			if f.Kind == tree.Destructor && g.Program.Facts(f).Defined && g.HasSide(f.Side) {
				g.emitDeallocator(f, by)
			}
		}
		return
	}
	for _, f := range class.AllVirtuals() {
		if !g.HasSide(f.Side) || f.Pure || f.Deleted || f.Immediate {
			continue
		}
		g.emit(f, by)
		if f.Kind == tree.Destructor {
			g.emitDeallocator(f, by)
		}
	}
}

// emitDeallocator gives a virtual destructor the operator delete that its deleting variant calls. [class.dtor]
func (g *Graph) emitDeallocator(destructor *tree.Func, by call) {
	if destructor.Deallocator != nil {
		return
	}
	deallocator := g.Program.Deallocator(destructor)
	if deallocator != nil && g.HasSide(deallocator.Side) {
		destructor.Deallocator = deallocator
		g.emit(deallocator, by)
	}
}

// emitVirtualsOfParts does emitVirtuals for each class with a virtual table in an object of type t.
func (g *Graph) emitVirtualsOfParts(t *tree.Type, by call) {
	class := t.Innermost().Class
	if class == nil || !class.PassedIndirectly {
		return // what travels in registers has no table in it
	}
	if class.Dynamic {
		g.emitVirtuals(class, by)
	}
	for _, base := range class.Bases {
		g.emitVirtualsOfParts(base.Class.Type, by)
	}
	for _, field := range class.Fields {
		g.emitVirtualsOfParts(field.Type, by)
	}
}
