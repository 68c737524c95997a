package mangle

import (
	"slices"

	"gocc/internal/core/tree"
)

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
		hidden, shown = d.Type.Elem, func(trial *mangler) { trial.encoding(d) }
	case *tree.Var:
		hidden, shown = d.Type, func(trial *mangler) { trial.name(d) }
	}
	if hidden == nil || m.isTrial || !namesClass(hidden) {
		return own
	}
	implied := m.tagsIn(func(trial *mangler) { trial.typ(hidden) })
	if implied == nil {
		return own
	}
	visible := m.tagsIn(shown)
	all := append(slices.DeleteFunc(implied, func(tag string) bool { return slices.Contains(visible, tag) }), own...)
	slices.Sort(all)
	return slices.Compact(all)
}

func namesClass(t *tree.Type) bool {
	for t.Elem != nil && t.Kind != tree.Function && t.Kind != tree.MemberPointer {
		t = t.Elem
	}
	return t.Kind > tree.NullPtr
}
