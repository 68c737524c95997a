package sema

import (
	"slices"

	"gocc/frontend/internal/syntax"
	"gocc/internal/core/source"
	"gocc/internal/core/tree"
)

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

func (c *Checker) expansionOf(pattern tree.Arg) tree.Arg {
	if pattern.Kind == tree.IsType {
		return tree.TypeArg(c.types.Unknown(tree.Expansion, pattern.Type, nil, nil))
	}
	pattern.Expanded = true
	return pattern
}

func patternOf(arg tree.Arg) tree.Arg {
	if arg.Expanded = false; arg.Kind == tree.IsType && arg.Type.Kind == tree.Expansion {
		arg.Type = arg.Type.Elem
	}
	return arg
}

// packLength returns the number of elements of a pack, and which of them are themselves expansions.
func packLength(d tree.Decl) (length int, open []bool, isPack bool) {
	note := func(i int, isOpen bool) {
		if isOpen {
			open = append(open, make([]bool, length-len(open))...)
			open[i] = true
		}
	}
	switch d := d.(type) {
	case *binding:
		if isPack = d.arg.Kind == tree.IsPack; isPack {
			length = len(d.arg.Pack.List)
			for i := 0; i < length && d.arg.Pack.Dependent; i++ {
				note(i, d.arg.Pack.List[i].IsExpansion())
			}
		}
	case *parameterPack:
		length, isPack = len(d.vars), true
		for i, v := range d.vars {
			note(i, v.Type.Kind == tree.Expansion)
		}
	}
	return length, open, isPack
}

// expand runs check for each element of some packs, or once if there are none. stillPack says that the element is itself an expansion.
func (c *Checker) expand(names syntax.Packs, pos source.Pos, check func(stillPack bool)) {
	if names == nil {
		check(false)
		return
	}
	var packs, known []tree.Decl
	var open []bool
	length := -1
	for _, name := range names {
		d := c.lookup(name, false).decl
		n, isOpen, isPack := packLength(d)
		switch {
		case !isPack:
			continue
		case isOpen != nil && (open == nil || slices.Equal(open, isOpen)):
			open, packs = isOpen, append(packs, d)
			continue
		case isOpen == nil && length >= 0 && n != length:
			c.errorf(pos, "pack expansion contains parameter packs that have different lengths (%d vs. %d)", length, n)
			return
		}
		length, known = n, append(known, d)
	}
	defer c.restoreScope(c.scope)
	outer := c.scope
	if open != nil {
		length = len(open)
	} else {
		packs, known = known, nil
	}
	if length > packLimit {
		c.exceeded(pos, "a pack has more than %d elements", packLimit)
		return
	}
	for i := range length {
		if c.countSize(nodeSize); c.Diags.Stopped() {
			return
		}
		c.scope = outer.view(outer.limit)
		for _, pack := range packs {
			c.scope.elements = &packElement{pack, i, c.scope.elements}
		}
		for _, pack := range known {
			c.scope.elements = &packElement{pack, wholePack, c.scope.elements}
		}
		check(open != nil && (open[i] || known != nil))
	}
}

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
