package sema

import (
	"gocc/frontend/internal/syntax"
	"gocc/internal/core/source"
	"gocc/internal/core/token"
	"gocc/internal/core/tree"
)

// indirectField is a member of an anonymous struct or union, seen from outside it.
type indirectField struct {
	tree.Entity
	path     []*tree.Field
	variable *tree.Var // that holds it, if it is in no class
}

// property is a member that is read by calling a function, as threadIdx.x is.
type property struct {
	tree.Entity
	getter token.Name
}

// boundMethod is x.*p for a pointer to a member function, and pseudoDestructor is x.~T for a scalar.
// Both must be called.
type (
	boundMethod struct {
		tree.Typed
		object, pointer tree.Expr
	}
	pseudoDestructor struct {
		tree.Typed
		object tree.Expr
	}
)

// isInstanceMember reports whether d is a data member that needs an object.
func isInstanceMember(d tree.Decl) bool {
	switch d := d.(type) {
	case *tree.Field, *property:
		return true
	case *indirectField:
		return d.variable == nil
	}
	return false
}

func (c *Checker) memberExpr(e *syntax.Member) tree.Expr {
	x := c.objectOperand(e.X)
	if e.Arrow {
		x = c.arrowOperand(x, e.Pos())
	}
	return c.member(x, e.Name)
}

// arrowOperand returns the object that x-> leads to. [over.ref]
func (c *Checker) arrowOperand(x tree.Expr, pos source.Pos) tree.Expr {
	const longestChain = 256
	for n := 0; x.Type().Kind == tree.Record; n++ {
		set := c.memberFunctions(x, c.Names.Intern("operator->"), pos)
		if set == nil || n == longestChain {
			return c.badf(pos, "member reference type %s is not a pointer; did you mean to use '.'?", x.Type())
		}
		x = c.call(set, nil, pos)
	}
	x = c.value(x)
	if x.Type().Kind != tree.Pointer {
		return c.badf(pos, "member reference type %s is not a pointer", x.Type())
	}
	return c.dereference(x, pos)
}

// member checks x.n. [expr.ref]
func (c *Checker) member(x tree.Expr, n *syntax.Name) tree.Expr {
	t := x.Type()
	pos := n.Pos()
	switch {
	case isBad(x):
		return x
	case n.Kind == syntax.DestructorName:
		return c.destructorName(x, n)
	case t.Kind == tree.ExtVector && n.IsPlain():
		return c.swizzle(x, c.text(n.Ident), pos)
	case t.Kind == tree.Pointer && t.Elem.Kind == tree.Record:
		return c.badf(pos, "member reference type %s is a pointer; did you mean to use '->'?", t)
	case t.Kind != tree.Record:
		return c.badf(pos, "member reference base type %s is not a structure or union", t)
	case !c.class(t.Class).defining && !c.complete(t, pos, "member access into incomplete type %s"):
		return c.bad(pos)
	}
	q := qualifier{scope: c.class(t.Class).scope}
	if n.IsQualified() {
		// x.Base::n
		q = c.qualifierFrom(q, n)
		if q.scope == nil {
			return c.bad(pos)
		}
		if class, ok := q.scope.owner.(*tree.Class); !ok || !isSameOrBase(class, t.Class) {
			return c.badf(pos, "%s is not a base of %s", q.scope.owner, t)
		}
	}
	f := c.tryPart(q, &n.NamePart, false)
	switch {
	case f.decl == nil:
		c.reportMissing(q, &n.NamePart, "")
		return c.bad(pos)
	case f.isInError():
		return c.bad(pos)
	case f.overloads != nil:
		return c.namedFunctions(n, f, x)
	case isInstanceMember(f.decl):
		return c.dataMember(x, f, &n.NamePart)
	}
	// A static member or an enumerator needs no object, but x is still evaluated.
	c.checkAccess(f.decl, f.naming, f.holder, pos)
	return c.after(x, c.declExpr(f.decl, &n.NamePart))
}

// dataMember selects from x the instance member that lookup has found.
func (c *Checker) dataMember(x tree.Expr, f found, part *syntax.NamePart) tree.Expr {
	pos := part.Pos()
	if isBad(x) {
		return x
	}
	if part.HasArgs {
		return c.badf(pos, "%s is not a template", part.Ident)
	}
	c.checkMemberAccess(f.decl, f.naming, f.holder, x.Type().Class, pos)
	if p, ok := f.decl.(*property); ok {
		return c.call(c.member(x, plainName(p.getter, pos)), nil, pos)
	}
	if c.fn != nil && c.fn.omp != nil {
		if private := c.fn.omp.privateMember(x, f.decl, pos); private != nil {
			return private
		}
	}
	x = c.memberObject(c.materialize(x), f.naming, f.decl.Info().Owner(), pos)
	if indirect, ok := f.decl.(*indirectField); ok {
		c.checkNameAvailable(indirect.path[len(indirect.path)-1], pos)
		return c.fieldPath(x, indirect.path, pos)
	}
	c.checkNameAvailable(f.decl, pos)
	return c.field(x, f.decl.(*tree.Field), pos)
}

// memberObject converts an object to the class that declares a member, by way of the class that names it.
func (c *Checker) memberObject(x tree.Expr, naming, owner *tree.Class, pos source.Pos) tree.Expr {
	if naming != nil && !isBad(x) {
		x = c.toBase(x, naming, true, pos)
	}
	if isBad(x) {
		return x
	}
	return c.toBase(x, owner, false, pos)
}

// fieldsTo returns the anonymous members that lead to the field d, and then d. It is nil if d is no field.
func fieldsTo(d tree.Decl) []*tree.Field {
	switch d := d.(type) {
	case *tree.Field:
		return []*tree.Field{d}
	case *indirectField:
		return d.path
	}
	return nil
}

func (c *Checker) fieldPath(x tree.Expr, path []*tree.Field, pos source.Pos) tree.Expr {
	for _, f := range path {
		x = c.field(x, f, pos)
	}
	return x
}

// field selects a field of a glvalue of exactly its class.
func (c *Checker) field(x tree.Expr, f *tree.Field, pos source.Pos) tree.Expr {
	if isBad(x) {
		return x
	}
	if c.fn != nil && c.fn.Side != tree.Host && !c.isUnevaluated() && !c.inFirstPhase() {
		f.Owner().IsAccessedOnDevice = true
	}
	if f.Type.IsReference() {
		return &tree.Member{Typed: lvalue(f.Type.Elem, pos), X: x, Field: f}
	}
	return &tree.Member{Typed: tree.Typed{T: c.fieldType(f, x.Type()), At: pos, Cat: x.Category()}, X: x, Field: f}
}

// fieldType gives a field the qualifiers and the address space of the object that it is part of.
func (c *Checker) fieldType(f *tree.Field, object *tree.Type) *tree.Type {
	quals := object.Quals & (tree.CV | tree.SpaceMask)
	if f.Mutable {
		quals &^= tree.Const
	}
	return c.types.Qualified(f.Type, quals)
}

// destructorName checks x.~T, where x is a class or, in generic code, a scalar. [expr.prim.id.dtor]
func (c *Checker) destructorName(x tree.Expr, n *syntax.Name) tree.Expr {
	t := x.Type()
	pos := n.Pos()
	if t.Kind == tree.Record && !c.complete(t, pos, "member access into incomplete type %s") {
		return c.bad(pos)
	}
	named := c.destroyedType(t, n)
	if t.Kind == tree.Record && named.Kind == tree.Record && isSameOrBase(named.Class, t.Class) {
		destructor := c.destructor(named.Class)
		f := found{decl: destructor, overloads: []tree.Decl{destructor}, naming: named.Class, holder: named.Class}
		set := c.overloadSetOf(f, pos)
		set.object = x
		set.qualified = n.IsQualified()
		return set
	}
	matches := c.types.Canonical(named).Unqual == c.types.Canonical(t).Unqual
	if !matches || !t.IsScalar() && !t.HasLanes() {
		return c.badf(pos, "destructor type %s does not match the type %s of the object being destroyed", named, t)
	}
	if last := len(n.Qualifiers) - 1; last >= 0 && n.Qualifiers[last].Kind == syntax.Identifier {
		// In x.T::~T() both names are the type of x.
		written := &syntax.Name{NamePart: n.Qualifiers[last], Global: n.Global, Qualifiers: n.Qualifiers[:last]}
		isNamespace := c.namespaceOf(c.quietLookup(written)) != nil
		if !isNamespace && !c.sameUnqualified(c.typeNamed(written, true), t) {
			return c.badf(written.Pos(), "%s is not the type %s of the object being destroyed", written.Ident, t)
		}
	}
	return &pseudoDestructor{Typed: prvalue(c.basic.unresolved, pos), object: x}
}

// destroyedType returns the T of x.~T, which is looked up in the type of x and then around the expression.
// In x.N::T::~T it is looked up where the first T is. [basic.lookup.qual]
func (c *Checker) destroyedType(object *tree.Type, n *syntax.Name) *tree.Type {
	if n.Type != nil {
		return c.typeID(n.Type)
	}
	var q qualifier
	if object.Kind == tree.Record && c.lookupMember(object.Class, n.Ident, true, false).decl != nil {
		q.scope = c.class(object.Class).scope
	} else if last := len(n.Qualifiers) - 1; last > 0 {
		outer := c.qualifierOf(&syntax.Name{Global: n.Global, Qualifiers: n.Qualifiers[:last]})
		if outer.scope != nil && c.lookupIn(outer.scope, n.Ident, true).decl != nil {
			q = outer
		}
	}
	part := n.NamePart
	part.Kind = syntax.Identifier
	return c.typeFrom(c.findPart(q, &part, true, "unknown type name"), &part)
}

// memberPointer checks &Class::member for a data member. Its value is the offset plus one, so that zero is null.
func (c *Checker) memberPointer(f found, pos source.Pos) tree.Expr {
	path := fieldsTo(f.decl)
	if path == nil {
		return c.badf(pos, "cannot take the address of a property")
	}
	c.checkMemberAccess(f.decl, f.naming, f.holder, f.naming, pos)
	owner := path[0].Owner()
	last := path[len(path)-1]
	c.checkNameAvailable(last, pos)
	if last.IsBitField || last.Type.IsReference() {
		return c.badf(pos, "cannot form a pointer to the bit-field or reference member %s", last.Name)
	}
	if !owner.Complete {
		c.layOutEarly(path[0])
	}
	var offset int64
	for _, step := range path {
		offset += step.Offset
	}
	return constant(c.types.MemberPointer(owner.Type, last.Type), tree.IntValue(offset+1), pos)
}

// throughMemberPointer checks x.*p and x->*p. [expr.mptr.oper]
func (c *Checker) throughMemberPointer(op token.Kind, x, p tree.Expr, pos source.Pos) tree.Expr {
	if op == token.ArrowStar {
		x = c.dereference(x, pos)
	}
	p = c.value(p)
	t := x.Type()
	pointer := p.Type()
	if isBad(x, p) {
		return c.bad(pos)
	}
	if pointer.Kind != tree.MemberPointer || t.Kind != tree.Record {
		return c.invalidOperands(x, p, pos)
	}
	if t.Class != pointer.Owner.Class && !c.derivesFrom(t, pointer.Owner) {
		return c.invalidOperands(x, p, pos)
	}
	x = c.toBase(c.materialize(x), pointer.Owner.Class, true, pos)
	if member := pointer.Elem; member.Kind == tree.Function {
		if c.objectConversion(x, member, pointer.Owner.Class).rank == impossible {
			return c.badf(pos, "a member function of type %s cannot be called on an object of type %s", member, t)
		}
		return &boundMethod{Typed: prvalue(c.basic.unresolved, pos), object: x, pointer: p}
	}
	member := c.types.Qualified(pointer.Elem, t.Quals&(tree.CV|tree.SpaceMask))
	return &tree.MemberAt{Typed: like(x, member), X: x, Pointer: p}
}
