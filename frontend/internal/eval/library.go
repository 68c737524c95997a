package eval

import (
	"gocc/internal/core/source"
	"gocc/internal/core/tree"
)

// This file has what only the standard library may do. libstdc++ 12 is written for GCC, which begins an object's life
// at the first write to it, however that reaches the object. std::vector, std::string and std::variant count on it.

// isInStd reports whether d stands in the namespace std, or in that of a library which stands in for it on the GPU.
func (r *run) isInStd(d tree.Decl) bool {
	for d = d.Info().Parent; d != nil; d = d.Info().Parent {
		if _, isNamespace := d.(*tree.Namespace); isNamespace && r.names.Text(d.Info().Name) == "std" {
			return true
		}
	}
	return false
}

// runsLibrary reports whether the innermost call is of a function of the standard library.
func (r *run) runsLibrary() bool { return r.frame.fn != nil && r.isInStd(r.frame.fn) }

// activateForLibrary makes active those members on the Path p that belong to the library's own unions.
func (r *run) activateForLibrary(at tree.Value, p *tree.Path, pos source.Pos) {
	if p == nil || !p.InUnion {
		return
	}
	r.activateForLibrary(at, p.Parent, pos)
	if !p.IsUnionMember() {
		return
	}
	union := p.Field.Owner()
	if at.Object.ActiveMemberOf(union, p.Parent.Start(at)) != p.Field && r.isInStd(union) && r.runsLibrary() {
		r.activate(at, p, pos)
	}
}

// beginLifeForLibrary lets the library assign to storage that it has only allocated, as std::vector::resize does.
func (r *run) beginLifeForLibrary(at tree.Value, p *tree.Path) {
	if at.Object.IsAllocated && at.Object.IsAll(tree.Absent, at.Int(), ownSize(p)) && r.runsLibrary() {
		r.beginLife(at, p.Type)
	}
}
