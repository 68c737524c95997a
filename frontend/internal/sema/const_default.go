package sema

import (
	"slices"

	"gocc/internal/core/source"
	"gocc/internal/core/tree"
)

// isConstDefaultConstructible reports whether an object of type t has a value in every part without an initializer,
// and so may be const. [dcl.init]
//
//	struct S { std::string name; int count; };
//	const S s;  // count could never be given a value
func (c *Checker) isConstDefaultConstructible(t *tree.Type, pos source.Pos) bool {
	class := t.Innermost().Class
	if class == nil {
		return false
	}
	if !c.class(class).plain {
		f := c.resolve(c.constructors(class), &callSite{pos: pos}).winner()
		if f == nil || !c.function(f).isDefaultedAtFirst() {
			return true
		}
	}
	if class.IsUnion() {
		return class.Fields == nil || slices.ContainsFunc(class.Fields, c.hasDefaultInitializer)
	}
	return c.allParts(class, func(part *tree.Type, field *tree.Field) bool {
		needsNone := field != nil && (field.IsPadding() || field.Mutable || c.class(class).defaults[field].x != nil)
		return needsNone || c.isConstDefaultConstructible(part, pos)
	})
}
