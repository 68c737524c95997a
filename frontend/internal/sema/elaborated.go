package sema

import (
	"gocc/frontend/internal/syntax"
	"gocc/internal/core/token"
	"gocc/internal/core/tree"
)

// This file has the rules for a name that follows struct, class, union or enum. [dcl.type.elab]

// elaboratedType resolves such a name, which must be that of a class or an enumeration itself.
//
//	typedef struct {} T;
//	struct T x;
func (c *Checker) elaboratedType(n *syntax.Name, keyword string) *tree.Type {
	if n.Kind == syntax.DecltypeName {
		return c.badTypef(n.Pos(), "'%s' cannot be followed by decltype", keyword)
	}
	q := c.qualifierOf(n)
	if q.dependent != nil {
		return c.dependentName(q.dependent, &n.NamePart)
	}
	f := c.findPart(q, &n.NamePart, true, "unknown type name")
	if q.scope != nil && c.namespaceOf(f.decl) != nil {
		f = c.typeBehindNamespace(q.scope, n.Ident, f)
	}
	// A built-in header may have a typedef where the vendor's has a class.
	if isAlias(f.decl) && !f.decl.Info().IsBuiltIn() && !f.decl.Info().Invalid {
		c.errorf(n.Pos(), "the type alias %s cannot be referred to with '%s'", n.Ident, keyword).declaredHere(f.decl)
	}
	return c.typeFrom(f, &n.NamePart)
}

// typeBehindNamespace goes on to the using-directives of s, where the lookup f has found a namespace. That hides no
// type from an elaborated name. [basic.lookup.elab]
func (c *Checker) typeBehindNamespace(s *scope, name token.Name, f found) found {
	for _, u := range s.usings {
		if other := c.lookupIn(u.namespace, name, true); u.order <= c.scope.limit && isTag(other.decl) {
			return other
		}
	}
	return f
}

func isAlias(d tree.Decl) bool {
	switch d := d.(type) {
	case *tree.Alias:
		return true
	case *tree.Template:
		return d.Kind == tree.AliasTemplate
	}
	return false
}

// checkSameKey requires that all declarations of a class say union, or none does.
func (c *Checker) checkSameKey(old *tree.Class, spec *syntax.ClassSpec) {
	if old.IsUnion() != (spec.Key == tree.UnionKeyword) {
		c.errorf(spec.Pos(), "%s was declared as a %s, not a %s", old, old.Key.String(), spec.Key.String()).
			previously(old)
	}
}
