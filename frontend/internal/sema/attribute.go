package sema

import (
	"iter"
	"math"
	"slices"

	"gocc/frontend/internal/syntax"
	"gocc/internal/core/source"
	"gocc/internal/core/token"
	"gocc/internal/core/tree"
)

// attributeState is what the checker keeps about attributes for the whole unit.
type attributeState struct {
	reported  map[source.Pos]bool // the attributes that have had a diagnostic
	pragmas   []*syntax.SymbolPragma
	nodiscard map[tree.Decl]string // with the end of the warning, which gives the reason

	unavailable   map[tree.Decl]bool // the types, fields and enumerators that are
	inUnavailable bool               // the declaration being checked is
}

// attrsOf yields the attributes that apply to what a declarator declares.
func attrsOf(specs *syntax.Specifiers, d *syntax.Declarator) iter.Seq[*syntax.Attr] {
	return (&declarator{specs: specs, Item: &syntax.Item{Declarator: *d}}).attrs
}

// hasAttrs reports whether attrsOf yields any. It is the quicker, and most declarations have none.
func hasAttrs(specs *syntax.Specifiers, d *syntax.Declarator) bool {
	return specs.Attrs != nil || d.Attrs != nil || slices.ContainsFunc(d.Chunks, func(chunk syntax.Chunk) bool {
		pointer, ok := chunk.(*syntax.PointerChunk)
		return ok && pointer.Attrs != nil
	})
}

func eachAttr(attrs []syntax.Attr) iter.Seq[*syntax.Attr] {
	return func(yield func(*syntax.Attr) bool) {
		for i := range attrs {
			if !yield(&attrs[i]) {
				return
			}
		}
	}
}

func hasAttr(attrs iter.Seq[*syntax.Attr], name string) bool {
	for a := range attrs {
		if a.Name == name {
			return true
		}
	}
	return false
}

// hasOneArgument reports an error unless a has exactly one.
func (c *Checker) hasOneArgument(a *syntax.Attr) bool {
	if len(a.Args) != 1 {
		c.errorf(a.Pos(), "wrong number of arguments for the attribute '%s'", a.Name)
		return false
	}
	return true
}

// alignment returns the largest that attrs ask for, or 0.
func (c *Checker) alignment(attrs iter.Seq[*syntax.Attr]) (align int64) {
	for a := range attrs {
		if a.Name != "aligned" {
			continue
		}
		if len(a.Args) == 0 {
			align = max(align, c.Target.LargestAlignment())
		}
		c.eachExpanded(a.Args, func(arg syntax.Expr, _ bool) { align = max(align, c.alignmentArgument(arg)) })
	}
	return align
}

// alignmentArgument evaluates the type or the number in alignas. It is 0 after an error. [dcl.align]
func (c *Checker) alignmentArgument(arg syntax.Expr) int64 {
	if c.dependentTerm(arg) != nil {
		return 0
	}
	if t := c.typeOperand(arg); t != nil {
		if !c.complete(t, arg.Pos(), "invalid application of 'alignas' to an incomplete type %s") {
			return 0
		}
		return t.Align()
	}
	const largest = 1 << 32
	align, _ := c.integerConstant(arg, "alignment")
	if align < 0 || align&(align-1) != 0 || align > largest {
		c.errorf(arg.Pos(), "requested alignment is not a power of 2 up to %d", largest)
		return 0
	}
	return align
}

// stringArgument returns the one argument of an attribute, which a pragma gives as a word. It is empty after an error.
func (c *Checker) stringArgument(a *syntax.Attr) string {
	if !c.hasOneArgument(a) {
		return ""
	}
	if s, ok := syntax.Unparen(a.Args[0]).(*syntax.StringLiteral); ok {
		return c.stringText(s)
	}
	if word, ok := a.Args[0].(*syntax.Ident); ok && a.Form == syntax.Implied {
		return c.text(word.Name)
	}
	c.errorf(a.Pos(), "the attribute '%s' requires a string", a.Name)
	return ""
}

// abiTags returns the tags that the mangled name gets, in order. Where none is given it takes fallback, the name of
// a namespace.
func (c *Checker) abiTags(attrs iter.Seq[*syntax.Attr], fallback token.Name) (tags []string) {
	for a := range attrs {
		if a.Name != "abi_tag" {
			continue
		}
		if len(a.Args) == 0 {
			tags = append(tags, c.text(fallback))
		}
		for _, arg := range a.Args {
			if s, ok := arg.(*syntax.StringLiteral); ok {
				tags = append(tags, c.stringText(s))
			}
		}
	}
	slices.Sort(tags)
	return slices.Compact(tags)
}

// integerArguments evaluates arguments that may be packs. It returns nil unless they are constants, and their number
// is in a range.
func (c *Checker) integerArguments(a *syntax.Attr, least, most int) []int64 {
	var values []int64
	allKnown := true
	c.eachExpanded(a.Args, func(arg syntax.Expr, _ bool) {
		n, known := c.integerConstant(arg, "the argument of '"+a.Name+"'")
		if !known {
			allKnown = false
		} else if n < 0 || n > math.MaxInt32 {
			c.errorf(arg.Pos(), "the argument of '%s' is out of range", a.Name)
		}
		values = append(values, n)
	})
	if len(values) < least || len(values) > most {
		c.errorf(a.Pos(), "wrong number of arguments for the attribute '%s'", a.Name)
		return nil
	}
	if !allKnown {
		return nil
	}
	return values
}
