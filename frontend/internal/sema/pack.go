package sema

import (
	"slices"

	"gocc/frontend/internal/syntax"
	"gocc/internal/core/source"
	"gocc/internal/core/tree"
)

// A pattern is expanded by checking its syntax once for each element, in a scope that says which element each pack
// stands for. [temp.variadic] In a template's signature an element may itself be an expansion, and is then "open":
//
//	template <class... Ts> using Pointers = List<Ts*...>;
//	template <class... Us> void f(Pointers<int, Us...>);  // List<int*, Us*...>

// parameterPack is the name of a pack of function parameters.
type parameterPack struct {
	tree.Entity
	vars []*tree.Var
}

// packElement says which element of a pack a pattern is being checked for.
type packElement struct {
	pack  tree.Decl
	index int // or wholePack
	outer *packElement
}

// wholePack stands for all elements, while another pack of the same expansion is not known yet.
const wholePack = -1

func (c *Checker) packOf(elements ...tree.Arg) tree.Arg {
	return tree.Arg{Kind: tree.IsPack, Pack: c.types.Args(elements)}
}

// expansionOf returns "pattern...".
func (c *Checker) expansionOf(pattern tree.Arg) tree.Arg {
	if pattern.Kind == tree.IsType {
		return tree.TypeArg(c.types.Unknown(tree.Expansion, pattern.Type, nil, nil))
	}
	pattern.Expanded = true
	return pattern
}

// patternOf undoes expansionOf, and leaves any other argument as it is.
func patternOf(arg tree.Arg) tree.Arg {
	arg.Expanded = false
	if arg.Kind == tree.IsType && arg.Type.Kind == tree.Expansion {
		arg.Type = arg.Type.Elem
	}
	return arg
}

// packLength returns the number of elements of a pack, and which of them are open. That is nil if none is.
func packLength(d tree.Decl) (length int, open []bool, isPack bool) {
	markOpen := func(i int) {
		if open == nil {
			open = make([]bool, length)
		}
		open[i] = true
	}
	switch d := d.(type) {
	case *binding:
		if d.arg.Kind != tree.IsPack {
			return 0, nil, false
		}
		length = len(d.arg.Pack.List)
		if d.arg.Pack.Dependent {
			for i, element := range d.arg.Pack.List {
				if element.IsExpansion() {
					markOpen(i)
				}
			}
		}
	case *parameterPack:
		length = len(d.vars)
		for i, v := range d.vars {
			if v.Type.Kind == tree.Expansion {
				markOpen(i)
			}
		}
	default:
		return 0, nil, false
	}
	return length, open, true
}

// expand runs check for each element of some packs, or once if there are none.
// stillPack says that the element is itself an expansion.
func (c *Checker) expand(names syntax.Packs, pos source.Pos, check func(stillPack bool)) {
	if names == nil {
		check(false)
		return
	}
	var openPacks, others []tree.Decl
	var open []bool // which elements are, in all of openPacks
	length := -1
	for _, name := range names {
		d := c.lookup(name, false).decl
		n, ownOpen, isPack := packLength(d)
		if !isPack {
			continue
		}
		if ownOpen != nil && (open == nil || slices.Equal(open, ownOpen)) {
			open = ownOpen
			openPacks = append(openPacks, d)
			continue
		}
		if ownOpen == nil && length >= 0 && n != length {
			c.errorf(pos, "pack expansion contains parameter packs that have different lengths (%d vs. %d)", length, n)
			return
		}
		length = n
		others = append(others, d)
	}

	// The elements of the others cannot be paired with those of an open pack, so they stay whole beside one.
	stepped := others
	var whole []tree.Decl
	if open != nil {
		length = len(open)
		stepped = openPacks
		whole = others
	}
	if length > packLimit {
		c.exceeded(pos, "a pack has more than %d elements", packLimit)
		return
	}
	outer := c.scope
	defer c.restoreScope(outer)
	hadFailed := c.substitutionFailed()
	for i := range length {
		// Substitution stops at the first element that fails, and the later ones instantiate nothing. [temp.deduct]
		if !hadFailed && c.substitutionFailed() {
			return
		}
		c.countSize(nodeSize)
		if c.Diags.Stopped() {
			return
		}
		c.scope = outer.view(outer.limit)
		for _, pack := range stepped {
			c.scope.elements = &packElement{pack, i, c.scope.elements}
		}
		for _, pack := range whole {
			c.scope.elements = &packElement{pack, wholePack, c.scope.elements}
		}
		check(open != nil && (open[i] || whole != nil))
	}
}

// eachExpanded runs check for each expression of a list, and for each element of those that are expansions.
func (c *Checker) eachExpanded(list []syntax.Expr, check func(e syntax.Expr, stillPack bool)) {
	for _, e := range list {
		if expansion, ok := e.(*syntax.Expansion); ok {
			c.expand(expansion.Packs, expansion.Pos(), func(stillPack bool) { check(expansion.Pattern, stillPack) })
		} else {
			check(e, false)
		}
	}
}

// elementOf returns the index for which a pack is being expanded, and false if it stands for all its elements.
func (c *Checker) elementOf(pack tree.Decl, pos source.Pos) (index int, ok bool) {
	for e := c.scope.elements; e != nil; e = e.outer {
		if e.pack == pack {
			return e.index, e.index != wholePack
		}
	}
	c.errorf(pos, "unexpanded parameter pack %s", pack.Info().Name)
	return 0, false
}

// boundArg returns what a template parameter stands for here, which for a pack is the current element.
func (c *Checker) boundArg(b *binding, pos source.Pos) tree.Arg {
	if b.arg.Kind != tree.IsPack {
		return b.arg
	}
	if i, ok := c.elementOf(b, pos); ok {
		return patternOf(b.arg.Pack.List[i])
	}
	if !c.scope.dependent {
		return tree.TypeArg(c.basic.invalid)
	}
	whole := c.types.Term(tree.Term{Op: tree.ParamTerm, Index: wholePack, IsPack: true, Args: b.arg.Pack})
	if b.kind == tree.IsType {
		return tree.TypeArg(c.types.Unknown(tree.TemplateParam, nil, nil, whole))
	}
	return tree.TermArg(whole)
}
