package sema

import (
	"slices"

	"gocc/frontend/internal/syntax"
	"gocc/internal/core/source"
	"gocc/internal/core/tree"
)

// baseClause adds the direct bases of a class. [class.derived]
func (c *Checker) baseClause(class *tree.Class, spec *syntax.ClassSpec) {
	for i := range spec.Bases {
		b := &spec.Bases[i]
		c.expand(b.Packs, b.Type.Pos(), func(bool) { c.addBase(class, b) })
	}
}

func (c *Checker) addBase(class *tree.Class, b *syntax.BaseSpec) {
	pos := b.Type.Pos()
	t := c.withoutPlaceholder(c.baseType(b.Type), pos)
	if t.Kind != tree.Record || t.Class.IsUnion() || class.IsUnion() {
		c.errorf(pos, "%s cannot be a base of %s", t, class)
		return
	}
	if !c.complete(t, pos, "base class has incomplete type %s") {
		return
	}
	if t.Class.Final {
		c.errorf(pos, "base %s is marked 'final'", t)
		return
	}
	if isDirectBaseOf(t.Class, class) {
		c.errorf(pos, "base class %s specified more than once as a direct base class", t)
		return
	}
	if n := len(t.Class.Fields); n > 0 && lacksBound(t.Class.Fields[n-1].Type) {
		c.strictErrorf(pos, "base class %s has a flexible array member", t)
	}
	base := &tree.Base{Class: t.Class, Access: b.Access, Virtual: b.Virtual}
	if !b.HasAccess && class.Key == tree.ClassKeyword {
		base.Access = tree.Private
	}
	class.Bases = append(class.Bases, base)
	if b.Dependent {
		info := c.class(class)
		info.dependentBases = append(info.dependentBases, t.Class)
	}
}

// baseType is typeID with a lookup that sees only types.
func (c *Checker) baseType(id *syntax.TypeID) *tree.Type {
	if name := syntax.NameOf(id); name != nil {
		return c.typeNamed(name, true)
	}
	return c.typeID(id)
}

func isDirectBaseOf(base, derived *tree.Class) bool {
	return slices.ContainsFunc(derived.Bases, func(b *tree.Base) bool { return b.Class == base })
}

func isBaseOf(base, derived *tree.Class) bool {
	for _, b := range derived.Bases {
		if b.Class == base || isBaseOf(base, b.Class) {
			return true
		}
	}
	return false
}

// derivesFrom reports whether both are classes, and base is a proper base of derived.
func (c *Checker) derivesFrom(derived, base *tree.Type) bool {
	if derived.Kind != tree.Record || base.Kind != tree.Record || derived.Class == base.Class {
		return false
	}
	c.tryComplete(derived, 0)
	return isBaseOf(base.Class, derived.Class)
}

// locateBase returns the one subobject of class base in derived, or reports that it is ambiguous or inaccessible.
func (c *Checker) locateBase(derived, base *tree.Class, checksAccess bool, pos source.Pos) (tree.Subobject, bool) {
	found := derived.Subobjects(base)
	switch {
	case len(found) != 1:
		c.errorf(pos, "ambiguous conversion between derived class %s and base class %s", derived, base)
	case checksAccess && !c.isAccessible(derived, base, tree.Public):
		c.errorf(pos, "%s is an inaccessible base of %s", base, derived)
	default:
		return found[0], true
	}
	return tree.Subobject{}, false
}

// rebased describes x, a pointer or glvalue of class type, as one of another class. It also returns the class of x.
func (c *Checker) rebased(x tree.Expr, to *tree.Class) (tree.Typed, *tree.Class) {
	t := x.Type()
	if t.Kind == tree.Pointer {
		return like(x, c.types.Pointer(c.types.WithQuals(to.Type, t.Elem.Quals&^tree.AlignMask))), t.Elem.Class
	}
	return like(x, c.types.WithQuals(to.Type, t.Quals&^tree.AlignMask)), t.Class
}

// toBase converts a pointer or glvalue to its own class or to a base of that.
func (c *Checker) toBase(x tree.Expr, base *tree.Class, checksAccess bool, pos source.Pos) tree.Expr {
	if x.Type().Class == base || isBad(x) {
		return x
	}
	result, derived := c.rebased(x, base)
	at, ok := c.locateBase(derived, base, checksAccess, pos)
	if !ok {
		return c.bad(pos)
	}
	return &tree.BaseCast{Typed: result, X: x, Virtual: at.Virtual, Offset: at.Offset}
}

// directBase converts to one of the bases that a constructor builds, which a lookup by class might find ambiguous.
func (c *Checker) directBase(x tree.Expr, base *tree.Base) tree.Expr {
	result, _ := c.rebased(x, base.Class)
	if base.Virtual {
		return &tree.BaseCast{Typed: result, X: x, Virtual: base.Class}
	}
	return &tree.BaseCast{Typed: result, X: x, Offset: base.Offset}
}

// toDerived is the static_cast of a pointer or glvalue to a derived class. [expr.static.cast]
func (c *Checker) toDerived(x tree.Expr, derived *tree.Class, checksAccess bool, pos source.Pos) tree.Expr {
	if isBad(x) {
		return x
	}
	result, base := c.rebased(x, derived)
	offset, ok := c.fixedOffset(derived, base, checksAccess, pos)
	if !ok {
		return c.bad(pos)
	}
	return &tree.BaseCast{Typed: result, X: x, Offset: -offset}
}

// fixedOffset returns the offset of a base that is not reached through a virtual one, or reports an error.
func (c *Checker) fixedOffset(derived, base *tree.Class, checksAccess bool, pos source.Pos) (int64, bool) {
	at, ok := c.locateBase(derived, base, checksAccess, pos)
	if at.Virtual != nil {
		c.errorf(pos, "cannot convert between %s and %s via virtual base %s", base, derived, at.Virtual)
	}
	return at.Offset, ok && at.Virtual == nil
}

// rebaseMemberPointer converts a member pointer to one of a derived class, or of a base. [conv.mem]
func (c *Checker) rebaseMemberPointer(x tree.Expr, t *tree.Type, checksAccess bool) tree.Expr {
	derived, base := t.Owner.Class, x.Type().Owner.Class
	toBase := !isBaseOf(base, derived)
	if toBase {
		derived, base = base, derived
	}
	offset, ok := c.fixedOffset(derived, base, checksAccess, x.Pos())
	if !ok {
		return c.bad(x.Pos())
	}
	if toBase {
		offset = -offset
	}
	return &tree.BaseCast{Typed: prvalue(t, x.Pos()), X: x, Offset: offset}
}

// hidesInherited reports whether a member function hides one that a using-declaration brings in. [namespace.udecl]
func (c *Checker) hidesInherited(own, inherited tree.Decl) bool {
	a, b := c.prototypeOf(own), c.prototypeOf(inherited)
	if a == nil || b == nil || !sameSignature(a, b) || c.overloadsBySide(a, b) || !c.haveSameConstraints(a, b) {
		return false
	}
	x, isTemplate := own.(*tree.Template)
	y, alsoTemplate := inherited.(*tree.Template)
	return isTemplate == alsoTemplate && (!isTemplate || sameTemplateParams(x.Params, y.Params))
}

// dropHidden forgets what a using-declaration has brought in and a new member hides.
func (c *Checker) dropHidden(s *scope, member tree.Decl) {
	for e := s.names.Get(member.Info().Name); e != nil; e = e.next {
		if e.imported && c.hidesInherited(member, e.decl) {
			e.hideFrom(firstUserOrder)
		}
	}
}
