package reach

import "gocc/internal/core/tree"

// An exception that leaves an initialization destroys the parts that are complete, so the host needs destructors
// that no code names. [except.ctor] Like the functions of a virtual table, they are found only for what is emitted.

// emitUndoing emits the destructors that an exception calls when it interrupts the work of f.
func (g *Graph) emitUndoing(f *tree.Func, by call) {
	for _, init := range f.Inits {
		switch {
		case init.Field != nil:
			g.emitPartDestructor(init.Field.Type, by)
		case init.Base != nil:
			g.emitPartDestructor(init.Base.Class.Type, by)
		default:
			g.emitPartDestructor(f.Owner().Type, by) // it delegates
		}
	}
	g.emitPartDestructor(f.Type.Elem, by)
	tree.WalkFunc(f, nil, func(x tree.Expr, _ bool) { g.emitUndoingOf(x, by) })
}

// emitUndoingOf does the same for one expression, without its operands.
func (g *Graph) emitUndoingOf(x tree.Expr, by call) {
	switch x := x.(type) {
	case *tree.Aggregate:
		for _, e := range x.Elements {
			switch {
			case e.Field != nil:
				g.emitPartDestructor(e.Field.Type, by)
			case e.Base != nil:
				g.emitPartDestructor(e.Base.Class.Type, by)
			}
		}
	case *tree.New:
		if x.Count != nil {
			g.emitPartDestructor(x.T.Elem, by)
		}
	}
	// The elements of an array, and an argument until its callee takes it over.
	if t := x.Type(); x.Category() == tree.PRValue && (t.Kind == tree.Array || t.IsDestroyedByCallee()) {
		g.emitPartDestructor(t, by)
	}
}

func (g *Graph) emitPartDestructor(t *tree.Type, by call) {
	class := t.Innermost().Class
	if class == nil || !class.Complete || class.TrivialDestructor {
		return
	}
	class.Destructor = g.Program.Destructor(class)
	if !class.Destructor.Deleted && g.HasSide(class.Destructor.Side) {
		g.emit(class.Destructor, by)
	}
}
