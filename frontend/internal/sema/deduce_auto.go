package sema

import (
	"gocc/frontend/internal/syntax"
	"gocc/internal/core/source"
	"gocc/internal/core/tree"
)

// deduceVariableType returns the type of a variable that is declared with auto, decltype(auto) or a class template.
// [dcl.type.auto.deduct]
//
//	auto a{1};     // int
//	auto b = {1};  // std::initializer_list<int>
func (c *Checker) deduceVariableType(t *tree.Type, in initializer, written *syntax.Initializer) *tree.Type {
	placeholder := placeholderIn(t)
	args := in.args
	switch {
	case placeholder.Kind == tree.Placeholder:
		return c.deduceClass(t, in)
	case in.list != nil && in.direct:
		args = in.list.elements
	case in.list != nil:
		list := c.stdTemplate(c.words.initializerList)
		if list == nil || len(in.list.elements) == 0 {
			return c.badTypef(in.pos,
				"cannot deduce the type of a braced list without elements, or without <initializer_list>")
		}
		bare := c.types.Unknown(placeholder.Kind, nil, nil, nil)
		elem := writtenArg{Arg: tree.TypeArg(c.deduceAuto(bare, c.resolved(in.list.elements[0])))}
		deduced := c.specializedType(list, []writtenArg{elem}, in.pos)
		return c.replacePlaceholder(t, c.deducedFor(placeholder, deduced, in.pos))
	}
	if len(args) != 1 {
		return c.badTypef(in.pos, "a variable of type %s requires an initializer with one expression", t)
	}
	x := c.resolved(args[0])
	if placeholder.Kind == tree.DecltypeAuto && written != nil {
		return c.deducedFor(placeholder, c.declaredType(written.Args[0], x), in.pos)
	}
	return c.withAlignments(c.deduceAuto(t, x), t, x.Type())
}

// withAlignments gives a type that has been deduced for written the alignments that typedefs have put into the
// initializer's, which deduction drops.
//
//	typedef int Loose __attribute__((aligned(1)));
//	auto p = (Loose *)bytes;  // *p may be anywhere
func (c *Checker) withAlignments(deduced, written, init *tree.Type) *tree.Type {
	switch {
	case c.types.Canonical(init) == init:
		return deduced
	case deduced.IsReference():
		return c.types.WithElem(deduced, c.withAlignments(deduced.Elem, written.NonReference(), init))
	case deduced.Kind == tree.Pointer && init.Kind == tree.Array:
		init = c.decayed(init)
	}
	if written.Kind == tree.Pointer && deduced.Kind == tree.Pointer && init.Kind == tree.Pointer {
		return c.types.WithElem(deduced, c.withAlignments(deduced.Elem, written.Elem, init.Elem))
	}
	if !c.sameUnqualified(deduced, init) {
		return deduced
	}
	return c.types.WithQuals(init, deduced.Quals|init.Quals&tree.AlignMask)
}

// deduceAuto deduces as the call f(x) would, where the parameter of f is t with a template parameter for its auto.
func (c *Checker) deduceAuto(t *tree.Type, x tree.Expr) *tree.Type {
	if isBad(x) {
		return x.Type()
	}
	kinds := []tree.Parameter{{Kind: tree.IsType}}
	d := c.newDeduction(kinds)
	p := c.replacePlaceholder(t, c.genericArg(0, kinds[0]).Type)
	if !d.argument(p, x, 0) || isMissing(d.args[0]) {
		return c.badTypef(x.Pos(), "cannot deduce %s from an initializer of type %s", t, x.Type())
	}
	return c.replacePlaceholder(t, c.deducedFor(placeholderIn(t), d.args[0].Type, x.Pos()))
}

// replacePlaceholder returns t with another type in the place of its auto.
func (c *Checker) replacePlaceholder(t, with *tree.Type) *tree.Type {
	if t.Kind >= tree.Auto {
		return c.types.Qualified(with, t.Quals)
	}
	return c.types.WithElem(t, c.replacePlaceholder(t.Elem, with))
}

// placeholderIn returns the auto or class template that is still to be deduced in t, or nil.
func placeholderIn(t *tree.Type) *tree.Type {
	for t.Kind >= tree.Pointer && t.Kind <= tree.Function {
		t = t.Elem
	}
	if t.Kind >= tree.Auto && t.Kind <= tree.Placeholder {
		return t
	}
	return nil
}

// withoutPlaceholder returns t, or reports that it has a placeholder where nothing can be deduced.
func (c *Checker) withoutPlaceholder(t *tree.Type, pos source.Pos) *tree.Type {
	switch p := placeholderIn(t); {
	case p == nil:
		return t
	case p.Kind == tree.Placeholder:
		return c.badTypef(pos, "use of template %s requires template arguments", p.Term.Decl)
	}
	return c.badTypef(pos, "'auto' is not allowed here")
}

func (c *Checker) autoType() *tree.Type { return c.types.Unknown(tree.Auto, nil, nil, nil) }
