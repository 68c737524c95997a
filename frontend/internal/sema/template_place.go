package sema

import (
	"slices"

	"gocc/frontend/internal/syntax"
	"gocc/internal/core/source"
	"gocc/internal/core/tree"
)

// Where a specialization or an explicit instantiation may stand, and how many "template <>" it takes.

// checkSpecializationScope demands a scope in which the template itself could be defined. [temp.expl.spec]
func (c *Checker) checkSpecializationScope(template tree.Decl, here *scope, pos source.Pos) {
	home := template.Info().Parent
	if here.kind == classScope && here.owner != home || here.kind == namespaceScope && !encloses(here.owner, home) {
		c.pedanticf(pos, "a specialization of %s must be declared in its scope, or around that", template).
			declaredHere(template)
	}
}

// checkInstantiationScope demands a namespace around the template, or for an unqualified name its own. [temp.explicit]
func (c *Checker) checkInstantiationScope(d tree.Decl, n *syntax.Name, here *scope) {
	home := d.Info().Parent
	for !n.IsQualified() && home != here.owner && isInlineNamespace(home) {
		home = home.Info().Parent
	}
	if !encloses(here.owner, home) || !n.IsQualified() && home != here.owner {
		c.pedanticf(n.Pos(), "the explicit instantiation of %s must stand in its namespace, or name that", d).
			declaredHere(d)
	}
}

func isInlineNamespace(d tree.Decl) bool {
	ns, ok := d.(*tree.Namespace)
	return ok && ns.Inline
}

// checkEmptyHeads compares the "template <>" before a declaration with the templates that it specializes: the
// instantiated classes in its name, and perhaps itself. [temp.expl.spec]
//
//	template <> template <> void A<int>::f<char>();
func (c *Checker) checkEmptyHeads(d *syntax.TemplateDecl) {
	n, isFriend := declaredName(d)
	if n == nil || c.inTemplate || !c.isUserCode(d.Pos()) {
		return
	}
	if isFriend {
		c.errorf(d.Pos(), "an explicit specialization cannot be declared as a friend")
		return
	}
	spare := 0
	level, isTemplate := d, true
	for isTemplate && level.Params == nil {
		spare++
		level, isTemplate = level.Decl.(*syntax.TemplateDecl)
	}
	var q qualifier
	if c.withSFINAE(func() { q = c.qualifierOf(n) }) != nil || q.dependent != nil {
		return
	}
	home := c.scope.declaring()
	if q.scope != nil {
		home = q.scope
		for class := home.class(); class != nil && !c.class(class).isSpecialized(); class = class.Owner() {
			if class.Template != nil {
				spare--
			}
		}
	}
	f := c.lookupIn(home, n.Ident, false)
	namesTemplate := n.HasArgs || n.Kind != syntax.Identifier || f.decl == nil || f.decl == home.owner ||
		slices.ContainsFunc(append(f.overloads, f.decl), isTemplateDecl)
	switch {
	case spare < 0 || spare == 0 && n.HasArgs && !isTemplate:
		c.pedanticf(d.Pos(), "the specialization of %s needs a 'template<>' for each template in its name", n.Ident)
	case spare > 1 || spare == 1 && (isTemplate || !namesTemplate):
		c.pedanticf(d.Pos(), "extraneous 'template<>' in the declaration of %s", n.Ident)
	case spare == 0 && !isTemplate && f.overloads != nil && !slices.ContainsFunc(f.overloads, isPlainFunction):
		c.pedanticf(d.Pos(), "the specialization of the member template %s needs one more 'template<>'", n.Ident)
	}
}

func isTemplateDecl(d tree.Decl) bool {
	_, ok := d.(*tree.Template)
	return ok
}

func isPlainFunction(d tree.Decl) bool { return !isTemplateDecl(d) }

// checkInstantiationForm refuses what an explicit instantiation cannot say. [temp.explicit]
func (c *Checker) checkInstantiationForm(d *syntax.SimpleDecl) bool {
	class, isClass := d.Type.(*syntax.ClassSpec)
	switch {
	case c.scope.kind != namespaceScope:
		c.errorf(d.Pos(), "an explicit instantiation must stand in a namespace")
	case isClass && class.Defines, len(d.Items) > 0 && (d.Items[0].Body != nil || d.Items[0].Init != nil):
		c.errorf(d.Pos(), "an explicit instantiation cannot have a definition; is '<>' missing after 'template'?")
	case len(d.Items) > 1:
		c.errorf(d.Items[1].Pos(), "an explicit instantiation can name only one entity")
	case d.Flags&(syntax.Typedef|syntax.Friend) != 0:
		c.errorf(d.Pos(), "an explicit instantiation cannot be a typedef or a friend")
	default:
		if d.Flags&(syntax.Inline|syntax.Constexpr) != 0 {
			c.pedanticf(d.Pos(), "an explicit instantiation cannot be 'inline' or 'constexpr'")
		}
		return true
	}
	return false
}
