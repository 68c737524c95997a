package eval

import (
	"gocc/internal/core/source"
	"gocc/internal/core/tree"
)

// checkActive checks that each member of a union on the Path p is the active one. Folding reads the bytes of another,
// as GNU C does. [class.union]
func (r *run) checkActive(at tree.Value, p *tree.Path, action string, pos source.Pos) {
	if p == nil || !p.InUnion {
		return
	}
	r.checkActive(at, p.Parent, action, pos)
	if !p.IsUnionMember() {
		return
	}
	switch active := at.Object.ActiveMemberOf(p.Field.Owner(), p.Parent.Start(at)); {
	case active == p.Field:
	case r.mode == Potential:
		r.giveUp() // as Clang does, since C++20 may allow it
	case active == nil:
		r.tolerateOn(pos, action+" '%s' in a union with no active member is not allowed in a constant expression",
			p.Field)
	default:
		r.tolerateOn(pos, action+" the inactive union member '%s' is not allowed in a constant expression", p.Field)
	}
}

// activateAssigned begins the life of the members of unions that the left operand x of an assignment names, whose
// address has the Path p. A union that is reached by a pointer or reference stays as it is. [class.union]
//
//	u.pair.first = 1; // makes u.pair active
func (r *run) activateAssigned(at tree.Value, p *tree.Path, x tree.Expr) {
	if !p.InUnion {
		return
	}
	switch x := x.(type) {
	case *tree.Member:
		if x.Field != p.Field {
			return // it is a reference
		}
		r.activateAssigned(at, p.Parent, x.X)
		if !p.IsUnionMember() {
			return
		}
		start := p.Parent.Start(at)
		if at.Object.ActiveMemberOf(p.Field.Owner(), start) != p.Field && r.hasTrivialDefault(p.Type) {
			r.activate(at, p, x.At)
		}
	case *tree.Index:
		if decay, ok := x.Pointer.(*tree.Cast); ok && decay.Kind == tree.Decay && p.Kind == tree.ElementPath {
			r.activateAssigned(at, p.Parent, decay.X)
		}
	case *tree.BaseCast:
		if p.Kind == tree.BasePath {
			p = p.Parent
		}
		r.activateAssigned(at, p, x.X)
	case *tree.Cast:
		if x.Kind == tree.NoOp {
			r.activateAssigned(at, p, x.X)
		}
	}
}

func (r *run) hasTrivialDefault(t *tree.Type) bool {
	class := t.Innermost().Class
	return class == nil || r.definitions.HasTrivialDefault(class)
}

// activate makes the member that p leads to the active one of its union, which must itself be in use.
func (r *run) activate(at tree.Value, p *tree.Path, pos source.Pos) {
	r.checkActive(at, p.Parent, "assignment to", pos)
	start := p.Parent.Start(at)
	if r.failure != nil {
		return
	}
	at.Object.Activate(p.Field, start)
}
