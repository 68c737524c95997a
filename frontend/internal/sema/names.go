package sema

import (
	"gocc/frontend/internal/syntax"
	"gocc/internal/core/source"
	"gocc/internal/core/token"
	"gocc/internal/core/tree"
)

// qualifier is what stands before the last "::" of a name: a scope, a type that is not known yet, or an error.
type qualifier struct {
	scope     *scope
	dependent *tree.Type
	failed    bool
}

// qualifierOf resolves all but the last part of a name. The result is empty if the name has only that.
func (c *Checker) qualifierOf(n *syntax.Name) qualifier { return c.qualifierFrom(qualifier{}, n) }

// qualifierFrom looks for the first part in q before the scopes around, as after "." and "->". [basic.lookup.classref]
func (c *Checker) qualifierFrom(q qualifier, n *syntax.Name) qualifier {
	if n.Global {
		q.scope = c.global
	} else if q.scope != nil && len(n.Qualifiers) > 0 {
		first := c.lookupIn(q.scope, n.Qualifiers[0].Ident, true)
		if first.decl == nil {
			q.scope = nil
		}
	}
	for i := 0; i < len(n.Qualifiers) && !q.failed; i++ {
		part := &n.Qualifiers[i]
		var t *tree.Type
		switch {
		case part.Kind == syntax.DecltypeName:
			t = c.typeID(part.Type)
		case q.dependent != nil:
			t = c.dependentName(q.dependent, part)
		default:
			f := c.findPart(q, part, true, "undeclared identifier")
			if ns := c.namespaceOf(f.decl); ns != nil {
				q = qualifier{scope: ns}
				continue
			}
			t = c.typeFrom(f, part)
		}
		q = c.typeQualifier(t, part.Pos())
	}
	return q
}

// typeQualifier returns what "t::" opens.
func (c *Checker) typeQualifier(t *tree.Type, pos source.Pos) qualifier {
	switch {
	case t.Dependent:
		return qualifier{dependent: t.Unqual}
	case t.Kind == tree.Enumeration:
		if !t.Enum.Defined {
			c.applyOutOfLine(t.Enum)
		}
		return qualifier{scope: c.enums[t.Enum.ID]}
	case t.Kind != tree.Record:
		c.errorf(pos, "type %s cannot be used prior to '::' because it has no members", t)
	case c.class(t.Class).defining || c.complete(t, pos, "incomplete type %s named in nested name specifier"):
		return qualifier{scope: c.class(t.Class).scope}
	}
	return qualifier{failed: true}
}

// namespaceOf returns the namespace that d names, or nil.
func (c *Checker) namespaceOf(d tree.Decl) *scope {
	switch d := d.(type) {
	case *tree.Namespace:
		return c.namespaces[d.ID]
	case *namespaceAlias:
		return d.target
	}
	return nil
}

// keyOf returns the name under which a part is declared.
func (c *Checker) keyOf(part *syntax.NamePart) token.Name {
	if part.Kind == syntax.DestructorName {
		return c.words.destructor
	}
	return part.Ident
}

// tryPart looks a name up after its qualifier, and reports nothing but ambiguity.
func (c *Checker) tryPart(q qualifier, part *syntax.NamePart, typesOnly bool) (f found) {
	switch {
	case q.failed:
		return f
	case q.scope != nil:
		f = c.lookupIn(q.scope, c.keyOf(part), typesOnly)
	default:
		f = c.lookup(c.keyOf(part), typesOnly)
	}
	if f.rival != nil {
		c.errorf(part.Pos(), "reference to %s is ambiguous", part.Ident).declaredHere(f.decl).declaredHere(f.rival)
	}
	return f
}

// findPart is tryPart that reports a name which is missing or inaccessible.
// The access of a function is checked only once it is chosen.
func (c *Checker) findPart(q qualifier, part *syntax.NamePart, typesOnly bool, missing string) found {
	f := c.tryPart(q, part, typesOnly)
	if f.decl == nil && !q.failed {
		c.reportMissing(q, part, missing)
	} else if f.naming != nil && f.decl != nil && f.overloads == nil {
		c.checkAccess(f.decl, f.naming, f.holder, part.Pos())
	}
	return f
}

// reportMissing says that a name is not declared. missing words that for an unqualified one, as "unknown template".
func (c *Checker) reportMissing(q qualifier, part *syntax.NamePart, missing string) {
	if c.afterError && !c.inSFINAE() {
		return
	}
	format := "use of undeclared identifier %s"
	args := []any{part.Ident}
	from := c.scope
	switch {
	case q.scope != nil && q.scope.owner == c.global.owner:
		format = "no member named %s in the global namespace"
		from = q.scope
	case q.scope != nil:
		format = "no member named %s in %s"
		args = append(args, q.scope.owner)
		from = q.scope
	case missing != "undeclared identifier":
		format = missing + " %s"
	}
	if c.isLackedIntrinsic(part.Ident) {
		format += "; gocc has the intrinsics of x86 up to AVX2 and FMA, and none of AVX-512"
	} else if other := c.suggestion(part.Ident, from, q.scope == nil); other != 0 {
		format += "; did you mean %s?"
		args = append(args, other)
	}
	c.errorf(part.Pos(), format, args...)
}

// typeNamed resolves a name that must be a type. A class template without arguments gives a Placeholder.
func (c *Checker) typeNamed(n *syntax.Name, typesOnly bool) *tree.Type {
	if n.Kind == syntax.DecltypeName {
		return c.typeID(n.Type)
	}
	q := c.qualifierOf(n)
	if q.dependent != nil {
		return c.dependentName(q.dependent, &n.NamePart)
	}
	f := c.findPart(q, &n.NamePart, typesOnly, "unknown type name")
	if !typesOnly && namesConstructor(n, f) {
		return c.badTypef(n.Pos(), "the qualified name %s refers to the constructor, and not to the type", n.Ident)
	}
	c.noteTypedef(n, f.decl)
	return c.typeFrom(f, &n.NamePart)
}

// namesConstructor reports whether n, which lookup has taken for a class, is like A::A. [class.qual]
// After "typename A<T>::" all compilers let it mean the class.
func namesConstructor(n *syntax.Name, f found) bool {
	if len(n.Qualifiers) == 0 || f.naming == nil || f.decl != tree.Decl(f.naming) {
		return false
	}
	last := n.Qualifiers[len(n.Qualifiers)-1]
	return last.Ident == n.Ident && !last.HasArgs && f.naming.Template == nil
}

// typeFrom returns the type that a lookup has found, with the template arguments of part.
func (c *Checker) typeFrom(f found, part *syntax.NamePart) *tree.Type {
	if f.decl == nil || f.decl.Info().Invalid && !isTag(f.decl) {
		return c.bad(part.Pos()).Type()
	}
	// Without arguments, a class's own name is the class and not its template. [temp.local]
	if template := c.templateFrom(f.decl, part.Pos()); template != nil {
		if part.HasArgs {
			return c.specializedType(template, c.templateArgs(part.Args), part.Pos())
		}
		if namedType(f.decl) == nil {
			term := c.types.Term(tree.Term{Op: tree.NameTerm, Decl: template})
			return c.types.Unknown(tree.Placeholder, nil, nil, term)
		}
	}
	c.checkNameAvailable(f.decl, part.Pos())
	t := namedType(f.decl)
	if b, ok := f.decl.(*binding); ok && b.kind == tree.IsType {
		t = c.boundArg(b, part.Pos()).Type
		if t == nil {
			return c.basic.invalid
		}
	}
	switch member, isDependent := f.decl.(*dependentMember); {
	case isDependent && member.isType:
		return c.dependentName(member.owner, part)
	case t == nil:
		c.errorf(part.Pos(), "%s does not name a type", part.Ident).declaredHere(f.decl)
	case part.HasArgs:
		c.errorf(part.Pos(), "%s is not a template", part.Ident).declaredHere(f.decl)
	default:
		return t
	}
	return c.basic.invalid
}

// templateFrom returns the class or alias template that d can stand for, or nil.
func (c *Checker) templateFrom(d tree.Decl, pos source.Pos) *tree.Template {
	switch d := d.(type) {
	case *tree.Template:
		if isTypeName(d) {
			return d
		}
	case *tree.Class:
		return d.Template
	case *injectedName:
		return d.template
	case *binding:
		if d.kind == tree.IsTemplate {
			return c.boundArg(d, pos).Template
		}
	}
	return nil
}

// enterQualifier puts the members of target between the template parameters of a declaration and its namespace.
// [basic.lookup.unqual]
//
//	template <class U> void A::f(U, Member) {}  // looks among the parameters, then in A, then around A
func (c *Checker) enterQualifier(target *scope) {
	var rebuild func(s *scope) *scope
	rebuild = func(s *scope) *scope {
		if s.kind != templateScope {
			return target.view(c.scope.limit)
		}
		moved := *s
		moved.parent = rebuild(s.parent)
		if s.isHiddenByMember {
			// template <class T> void A<T>::f() { T x; }  // A::T, if there is one [temp.local]
			members := target.view(c.scope.limit)
			members.parent = &moved
			return members
		}
		return &moved
	}
	c.scope = rebuild(c.scope)
}

// isStd reports whether d is the namespace std, or an inline one in it.
func (c *Checker) isStd(d tree.Decl) bool {
	ns, ok := d.(*tree.Namespace)
	for ok && ns.Inline {
		ns, ok = ns.Parent.(*tree.Namespace)
	}
	return ok && ns.Name == c.words.std && ns.Parent == c.global.owner
}

// stdTemplate returns a class template of the standard library, or nil if it has not been declared.
func (c *Checker) stdTemplate(name token.Name) *tree.Template {
	template, _ := c.stdMember(name).(*tree.Template)
	return template
}

// stdMember returns a type or template of the standard library, or nil if it has not been declared.
func (c *Checker) stdMember(name token.Name) tree.Decl {
	defer c.restoreScope(c.scope)
	c.scope = c.scope.view(c.order)
	std := c.namespaceOf(c.lookupIn(c.global, c.words.std, true).decl)
	if std == nil {
		return nil
	}
	return c.lookupIn(std, name, true).decl
}
