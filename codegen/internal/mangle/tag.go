package mangle

import (
	"slices"

	"gocc/internal/core/tree"
)

// ABI tags make a symbol change when a type that it depends on does. A function that returns libstdc++'s std::string
// gets B5cxx11 after its name, unless its parameters show that tag already.

// tagsIn returns the ABI tags that writing something would mention, those of inline namespaces included.
func (m *mangler) tagsIn(write func(*mangler)) []string {
	trial := mangler{Unit: m.Unit, variant: m.variant, isTrial: true}
	write(&trial)
	return trial.mentioned
}

// tagsOf returns a declaration's own tags, and those of its result or type that its symbol would not show otherwise.
func (m *mangler) tagsOf(d tree.Decl) []string {
	own := d.Info().ABITags
	var hidden *tree.Type
	var shown func(*mangler)
	switch d := d.(type) {
	case *tree.Func:
		hidden = d.Type.Elem
		shown = func(trial *mangler) { trial.encoding(d) }
	case *tree.Var:
		hidden = d.Type
		shown = func(trial *mangler) { trial.name(d) }
	}
	if hidden == nil || m.isTrial || !namesClass(hidden) {
		return own
	}
	implied := m.tagsIn(func(trial *mangler) { trial.typ(hidden) })
	if implied == nil {
		return own
	}
	visible := m.tagsIn(shown)
	all := slices.DeleteFunc(implied, func(tag string) bool { return slices.Contains(visible, tag) })
	all = append(all, own...)
	slices.Sort(all)
	return slices.Compact(all)
}

// namesClass reports whether t could mention a tag: it is no basic type, nor a pointer to or array of one.
func namesClass(t *tree.Type) bool {
	for t.Elem != nil && t.Kind != tree.Function && t.Kind != tree.MemberPointer {
		t = t.Elem
	}
	return t.Kind > tree.NullPtr
}
