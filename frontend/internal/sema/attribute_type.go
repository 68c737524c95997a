package sema

import (
	"iter"

	"gocc/frontend/internal/syntax"
	"gocc/internal/core/lang"
	"gocc/internal/core/target"
	"gocc/internal/core/tree"
)

// This file has the attributes that make a new type of the one that they stand on.

// typeAttributes applies the attributes that make a new type.
func (c *Checker) typeAttributes(t *tree.Type, attrs []syntax.Attr) *tree.Type {
	for a := range eachAttr(attrs) {
		switch a.Name {
		case "address_space", "vector_size", "ext_vector_type", "mode":
			if t.Kind == tree.Invalid || !c.hasOneArgument(a) {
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
		case "opencl_global":
			t = c.types.Qualified(t, tree.InSpace(target.Global))
		case "opencl_local":
			t = c.types.Qualified(t, tree.InSpace(target.Shared))
		case "opencl_constant":
			t = c.types.Qualified(t, tree.InSpace(target.Constant))
		case "opencl_private":
			t = c.types.Qualified(t, tree.InSpace(target.Private))
		}
	}
	return t
}

func (c *Checker) addressSpace(t *tree.Type, a *syntax.Attr) *tree.Type {
	if c.dependentTerm(a.Args[0]) != nil {
		const message = "an address space that depends on a template parameter is not supported in a signature"
		return c.badTypef(a.Pos(), message)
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

// machineMode applies GCC's mode, which keeps the kind and sign of a number and chooses its size:
//
//	typedef int int8 __attribute__((mode(QI)));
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

// typedefAttributes applies what a typedef can add to its type. Its alignment may be lower than the type's own.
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
	// nvcc takes an alignment here, and Clang does not.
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

// noteMayAlias exempts t from type-based alias analysis, if the attributes ask for that.
func (c *Checker) noteMayAlias(t *tree.Type, attrs iter.Seq[*syntax.Attr]) {
	if hasAttr(attrs, "may_alias") {
		c.unit.MayAlias = appendUnique(c.unit.MayAlias, t.Unqual)
	}
}
