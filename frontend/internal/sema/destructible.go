package sema

import (
	"slices"

	"gocc/internal/core/source"
	"gocc/internal/core/tree"
)

// A destructor is potentially invoked where an exception could end an object that is only partly built. It must then
// be usable, though no code may call it. [class.dtor]

// unusableDestructor returns that of t, or of its elements, if it is deleted or inaccessible here, and otherwise nil.
func (c *Checker) unusableDestructor(t *tree.Type) *tree.Func {
	class := t.Innermost().Class
	if class == nil || !class.Complete || c.class(class).plain {
		return nil
	}
	if f := c.destructor(class); f.Deleted || !c.mayUse(class, f.Access) {
		return f
	}
	return nil
}

func (c *Checker) checkDestructible(t *tree.Type, pos source.Pos) {
	if c.unusableDestructor(t) != nil {
		c.needDestructor(t, pos) // which says what is wrong
	}
}

// checkPartsDestructible is for the code that initializes the bases and members of class.
func (c *Checker) checkPartsDestructible(class *tree.Class, pos source.Pos) {
	if class.IsUnion() || c.class(class).plain {
		return
	}
	for _, base := range class.Bases {
		if !c.leavesToDerived(class, base) {
			c.checkDestructible(base.Class.Type, pos)
		}
	}
	for _, field := range class.Fields {
		if !isAnonymousMember(field) {
			c.checkDestructible(field.Type, pos)
		}
	}
}

// canBeFreed reports whether a virtual destructor finds an operator delete that it may call. [class.dtor]
func (c *Checker) canBeFreed(class *tree.Class) bool {
	f := c.lookupMember(class, c.Names.Intern("operator delete"), false, false)
	isUsable := func(d tree.Decl) bool {
		op, isFunc := d.(*tree.Func)
		if !isFunc || op.Deleted || !c.isAccessible(class, f.holder, c.declaredAccess(op, f.holder)) {
			return false
		}
		rest := op.Type.Params[1:]
		return len(rest) == 0 || rest[0] == c.basic.size || c.isAlignmentType(rest[0]) || c.isDestroyingDelete(op)
	}
	return f.decl == nil || f.rival == nil && slices.ContainsFunc(f.overloads, isUsable)
}
