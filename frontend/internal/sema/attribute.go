package sema

import (
	"iter"
	"slices"
	"strings"

	"gocc/frontend/internal/syntax"
	"gocc/internal/core/lang"
	"gocc/internal/core/source"
	"gocc/internal/core/target"
	"gocc/internal/core/token"
	"gocc/internal/core/tree"
)

// attributeState is what the checker keeps about attributes for the whole unit.
type attributeState struct {
	reported map[source.Pos]bool
	pragmas  []*syntax.SymbolPragma
}

func isListed(list, name string) bool { return strings.Contains(list, " "+name+" ") }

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

func (c *Checker) hasArguments(a *syntax.Attr, least, most int) bool {
	if len(a.Args) < least || len(a.Args) > most {
		c.errorf(a.Pos(), "wrong number of arguments for the attribute '%s'", a.Name)
		return false
	}
	return true
}

// typeAttributes applies the attributes that make a new type.
func (c *Checker) typeAttributes(t *tree.Type, attrs []syntax.Attr) *tree.Type {
	for a := range eachAttr(attrs) {
		switch a.Name {
		case "address_space", "vector_size", "ext_vector_type", "mode":
			if t.Kind == tree.Invalid || !c.hasArguments(a, 1, 1) {
				return c.basic.invalid
			}
		}
		switch a.Name {
		case "address_space":
			t = c.addressSpace(t, a)
		case "vector_size":
			t = c.vectorType(tree.Vector, t, a.Args[0], a.Pos())
		case "ext_vector_type":
			t = c.vectorType(tree.ExtVector, t, a.Args[0], a.Pos())
		case "mode":
			t = c.machineMode(t, a)
		case "opencl_global", "opencl_local", "opencl_constant", "opencl_private":
			space := slices.Index([]string{target.Global: "opencl_global", target.Shared: "opencl_local", target.Constant: "opencl_constant", target.Private: "opencl_private"}, a.Name)
			t = c.types.Qualified(t, tree.InSpace(target.Space(space)))
		}
	}
	return t
}

func (c *Checker) addressSpace(t *tree.Type, a *syntax.Attr) *tree.Type {
	if c.dependentTerm(a.Args[0]) != nil {
		return c.badTypef(a.Pos(), "an address space that depends on a template parameter is not supported in a signature")
	}
	number, ok := c.integerConstant(a.Args[0], "address space")
	switch old := t.Quals.Space(); {
	case !ok:
		return c.basic.invalid
	case number < 0 || number > int64(tree.SpaceMask.Space()):
		return c.badTypef(a.Pos(), "address space %d is out of range", number)
	case old != target.Generic && old != target.Space(number):
		return c.badTypef(a.Pos(), "multiple address spaces specified for type")
	}
	return c.types.Qualified(t, tree.InSpace(target.Space(number)))
}

func (c *Checker) machineMode(t *tree.Type, a *syntax.Attr) *tree.Type {
	mode := ""
	if name := syntax.NameOf(a.Args[0]); name != nil {
		mode = syntax.WithoutUnderscores(c.text(name.Ident))
	}
	size, kind := modeOf(mode)
	switch {
	case t.Dependent:
		return t
	case size != 0 && t.IsIntegral():
		return c.types.Qualified(c.types.Integer(size, t.IsUnsigned()), t.Quals)
	case kind != tree.Invalid && t.IsFloating() && mode[1] == 'F':
		return c.types.Qualified(c.types.Basic(kind), t.Quals)
	case kind != tree.Invalid && t.Kind == tree.Complex && mode[1] == 'C':
		return c.types.Qualified(c.complexType(c.types.Basic(kind), a.Pos()), t.Quals)
	}
	return c.badTypef(a.Pos(), "the machine mode '%s' is not supported for %s", mode, t)
}

// modeOf returns the size of one of GCC's modes for integers, or else the kind of its floating-point parts.
func modeOf(mode string) (size int64, kind tree.Kind) {
	switch mode {
	case "QI", "byte":
		return 1, tree.Invalid
	case "HI":
		return 2, tree.Invalid
	case "SI":
		return 4, tree.Invalid
	case "DI", "word", "pointer", "unwind_word":
		return 8, tree.Invalid
	case "TI":
		return 16, tree.Invalid
	case "SF", "SC":
		return 0, tree.Float
	case "DF", "DC":
		return 0, tree.Double
	case "TF", "TC":
		return 0, tree.Float128
	}
	return 0, tree.Invalid
}

func (c *Checker) typedefAttributes(t *tree.Type, attrs iter.Seq[*syntax.Attr]) *tree.Type {
	c.noteMayAlias(t, attrs)
	for a := range attrs {
		switch a.Name {
		case "transparent_union":
			c.makeTransparent(t, a)
		case "scalar_storage_order":
			c.checkByteOrder(a)
		}
	}
	if align := c.alignment(attrs); align != 0 {
		return c.types.Qualified(t, tree.AlignedTo(align))
	}
	return t
}

// typeNameAttributes applies what is left of those in a cast, in sizeof or the like.
func (c *Checker) typeNameAttributes(t *tree.Type, id *syntax.TypeID) *tree.Type {
	attrs := attrsOf(&id.Specs, &id.Declarator)
	c.checkAttributes(attrs, onTypeName)
	if c.Lang.Offload == lang.CUDA && t.Kind != tree.Invalid {
		return c.typedefAttributes(t, attrs)
	}
	c.ignoreAlignment(attrs)
	c.noteMayAlias(t, attrs)
	return t
}

func (c *Checker) ignoreAlignment(attrs iter.Seq[*syntax.Attr]) {
	for a := range attrs {
		if a.Name == "aligned" {
			c.ignoreAttribute(a, "it does not apply to a type; use a typedef")
		}
	}
}

func (c *Checker) noteMayAlias(t *tree.Type, attrs iter.Seq[*syntax.Attr]) {
	if hasAttr(attrs, "may_alias") {
		c.unit.MayAlias = appendUnique(c.unit.MayAlias, t.Unqual)
	}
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

func (c *Checker) stringArgument(a *syntax.Attr) string {
	if c.hasArguments(a, 1, 1) {
		if s, ok := syntax.Unparen(a.Args[0]).(*syntax.StringLiteral); ok {
			return c.stringText(s)
		}
		if word, ok := a.Args[0].(*syntax.Ident); ok && a.Form == syntax.Implied {
			return c.text(word.Name)
		}
		c.errorf(a.Pos(), "the attribute '%s' requires a string", a.Name)
	}
	return ""
}

// abiTags takes the name of a namespace for a tag that is not given.
func (c *Checker) abiTags(attrs iter.Seq[*syntax.Attr], fallback token.Name) (tags []string) {
	for a := range attrs {
		if a.Name == "abi_tag" && len(a.Args) == 0 {
			tags = append(tags, c.text(fallback))
		}
		for _, arg := range a.Args {
			if s, ok := arg.(*syntax.StringLiteral); ok && a.Name == "abi_tag" {
				tags = append(tags, c.stringText(s))
			}
		}
	}
	slices.Sort(tags)
	return slices.Compact(tags)
}

func (c *Checker) integerArguments(a *syntax.Attr, least, most int) (values []int64) {
	ok := true
	c.eachExpanded(a.Args, func(arg syntax.Expr, _ bool) {
		n, isConstant := c.integerConstant(arg, "the argument of '"+a.Name+"'")
		if isConstant && (n < 0 || n != int64(int32(n))) {
			c.errorf(arg.Pos(), "the argument of '%s' is out of range", a.Name)
		}
		values, ok = append(values, n), ok && isConstant
	})
	if len(values) < least || len(values) > most {
		c.errorf(a.Pos(), "wrong number of arguments for the attribute '%s'", a.Name)
	} else if ok {
		return values
	}
	return nil
}
