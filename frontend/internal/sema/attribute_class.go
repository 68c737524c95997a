package sema

import (
	"slices"

	"gocc/frontend/internal/syntax"
	"gocc/internal/core/lang"
	"gocc/internal/core/tree"
)

// classAttributes adds what one declaration of a class says to what the earlier ones did.
func (c *Checker) classAttributes(class *tree.Class, spec *syntax.ClassSpec) {
	if spec.Attrs == nil {
		return
	}
	attrs := eachAttr(spec.Attrs)
	info := c.class(class)
	c.checkAttributes(attrs, onClass)
	c.noteMayAlias(class.Type, attrs)
	c.noteNodiscard(class, attrs)
	c.noteUnavailable(class, attrs)
	if class.Complete {
		return
	}
	class.MinAlign = max(class.MinAlign, c.alignment(attrs))
	for a := range attrs {
		switch a.Name {
		case "packed":
			class.Packed = true
		case "abi_tag":
			class.ABITags = c.abiTags(attrs, 0)
		case "visibility":
			class.Visibility = c.visibility(a, class.Visibility)
		case "internal_linkage":
			info.privacy = privateToUnit
		case "ms_struct":
			info.microsoftLayout = a
		case "scalar_storage_order":
			c.checkByteOrder(a)
		case "transparent_union":
			c.makeTransparent(class.Type, a)
		case "trivial_abi":
			info.trivialABI = c.Lang.Offload != lang.CUDA
			if !info.trivialABI {
				c.ignoreAttribute(a, "nvcc does not have it")
			}
		}
	}
}

// checkByteOrder refuses scalar_storage_order unless it asks for the target's own. GCC has it only in C.
func (c *Checker) checkByteOrder(a *syntax.Attr) {
	if c.stringArgument(a) != "little-endian" {
		c.unsupported(a.Pos(), "a scalar storage order other than little-endian")
	}
}

// checkMicrosoftLayout refuses ms_struct where it makes a difference, which on these targets is in bit-fields alone.
func (c *Checker) checkMicrosoftLayout(class *tree.Class) {
	a := c.class(class).microsoftLayout
	if a != nil && slices.ContainsFunc(class.Fields, func(f *tree.Field) bool { return f.IsBitField }) {
		c.errorf(class.Pos, "Microsoft's layout of bit-fields is not supported").note(a.Pos(), "it is asked for here")
	}
}

// travelsInRegisters reports whether trivial_abi lets a class be passed as its bytes, despite its own special members.
func (c *Checker) travelsInRegisters(class *tree.Class) bool {
	info := c.class(class)
	travels := func(part *tree.Class) bool { return !part.PassedIndirectly }
	isCopyable := !info.cannotBeCopied() && c.allPartClasses(class, travels)
	hasVirtualDestructor := info.destructor != nil && info.destructor.Virtual
	hasOwnMembers := info.provided&(copyConstructor|moveConstructor|destructorMember) != 0 || hasVirtualDestructor
	return isCopyable && (info.trivialABI || !hasOwnMembers)
}

func (c *Checker) makeTransparent(t *tree.Type, a *syntax.Attr) {
	if t.Kind != tree.Record || !t.Class.IsUnion() {
		c.ignoreAttribute(a, "it applies only to a union")
		return
	}
	c.class(t.Class).transparent = true
}

// transparentArgument makes a transparent union of the first member that x converts to.
// It returns nil if there is none.
func (c *Checker) transparentArgument(t *tree.Type, x tree.Expr) tree.Expr {
	if !c.isC() || !c.class(t.Class).transparent || x.Type().Class == t.Class {
		return nil
	}
	for _, f := range t.Class.Fields {
		if c.succeeds(func() { c.implicit(f.Type, x, "a parameter") }) {
			return c.unionOf(t, f, x, "a parameter")
		}
	}
	return nil
}

// enumAttributes applies those of an enumeration whose underlying type has been chosen.
func (c *Checker) enumAttributes(enum *tree.Enum, spec *syntax.EnumSpec) {
	attrs := eachAttr(spec.Attrs)
	c.checkAttributes(attrs, onEnum)
	c.noteMayAlias(enum.Type, attrs)
	c.noteNodiscard(enum, attrs)
	c.noteUnavailable(enum, attrs)
	if align := c.alignment(attrs); align != 0 && align != enum.Underlying.Align() {
		c.unsupported(spec.Pos(), "an alignment on an enumeration")
	}
	for a := range attrs {
		switch {
		case a.Name == "abi_tag":
			enum.ABITags = c.abiTags(attrs, 0)
		case a.Name == "mode" && c.hasOneArgument(a):
			if t := c.machineMode(enum.Underlying, a); t.Kind != tree.Invalid {
				enum.Underlying = t
				enum.Promoted = c.promotedType(t)
			}
		}
	}
}
