package sema

import (
	"slices"

	"gocc/frontend/internal/syntax"
	"gocc/internal/core/token"
	"gocc/internal/core/tree"
)

// outOfLine is the definition of a class template's member outside the class. It waits with
// the class's pattern, and is checked as an ordinary declaration when a specialization needs it. [temp.class]
//
//	template <class T> void A<T>::f() {}  // checked as "void A<int>::f() {}" when A<int>::f is used
type outOfLine struct {
	parameterList
	decl syntax.Decl
}

// declaredName returns the name that a declaration gives, if any, and whether it is a friend's.
func declaredName(d syntax.Decl) (name *syntax.Name, isFriend bool) {
	switch d := d.(type) {
	case *syntax.TemplateDecl:
		return declaredName(d.Decl)
	case *syntax.SimpleDecl:
		if len(d.Items) > 0 {
			name = d.Items[0].Name
		} else if class, ok := d.Type.(*syntax.ClassSpec); ok {
			name = class.Name
		} else if enum, ok := d.Type.(*syntax.EnumSpec); ok {
			name = enum.Name
		}
		return name, d.Flags&syntax.Friend != 0
	}
	return nil, false
}

// dependentOwner returns the first qualifier of a name that depends on a template parameter, or nil,
// and the name after it.
func (c *Checker) dependentOwner(name *syntax.Name) (*tree.Type, token.Name) {
	parts := append(slices.Clip(name.Qualifiers), name.NamePart)
	for i := 1; i < len(parts); i++ {
		if q := c.qualifierOf(&syntax.Name{Global: name.Global, Qualifiers: parts[:i]}); q.scope == nil {
			return q.dependent, c.keyOf(&parts[i])
		}
	}
	return nil, 0
}

// deferOutOfLine reports whether the parameters of d belong to a class that qualifies its name,
// and if so puts it aside with a pattern, which is nil after an error.
func (c *Checker) deferOutOfLine(d *syntax.TemplateDecl, h header) (with *pattern, isOutOfLine bool) {
	name, isFriend := declaredName(d.Decl)
	if name == nil {
		return nil, false
	}
	owner, member := c.dependentOwner(name)
	if owner == nil {
		return nil, false
	}
	template, args := specializationOf(owner)
	if template == nil || template.Kind != tree.ClassTemplate {
		c.errorf(name.Pos(), "the qualifier %s does not name a class template", owner)
		return nil, true
	}
	if member == template.Name {
		member = c.words.constructor
	}
	if isFriend {
		c.befriend(&memberFriend{Entity: tree.Entity{Name: member, Pos: name.Pos()}, of: template})
		return nil, true
	}
	info := c.template(template)
	p := info.primary
	cs := c.constraintsOf(h, nil)
	isNamed := func(p *pattern) bool { return p.args == args && c.sameConstraints(p.constraints, cs) }
	switch i := slices.IndexFunc(info.partials, isNamed); {
	case i >= 0:
		p = info.partials[i]
	case args != c.types.Args(c.genericArgs(template.Params)):
		c.errorf(name.Pos(), "the qualifier %s does not name a class template with its own parameters", owner)
		return nil, true
	case !sameTemplateParams(template.Params, h.kinds):
		c.errorf(d.Pos(), "template parameters differ from those of the class template").declaredHere(template)
		return nil, true
	case !c.sameConstraints(info.constraints, cs):
		c.errorf(d.Pos(), "the constraints differ from those of the class template").declaredHere(template)
		return nil, true
	}
	if here := c.scope.declaring(); !c.inTemplate && !encloses(here.owner, template.Parent) {
		c.errorf(name.Pos(), "cannot define %s here because %s does not enclose %s", name.Ident, here.owner, template)
	}
	p.members.Set(member, append(p.members.Get(member), &outOfLine{c.listOf(h), d.Decl}))
	return p, true
}

// applyOutOfLine checks the definitions, outside their classes, that could be d's.
func (c *Checker) applyOutOfLine(d tree.Decl) {
	class := d.Info().Owner()
	if class == nil || !c.class(class).isTemplated() {
		return
	}
	info := c.class(class)
	if info.pattern == nil {
		// The class is itself a member, and the definitions wait with the template around it.
		c.applyOutOfLine(class)
		return
	}
	c.applyOutOfLine(class.Template)
	for _, def := range info.pattern.members.Get(d.Info().Name) {
		if info.applied[def] {
			continue
		}
		if info.applied == nil {
			info.applied = map[*outOfLine]bool{}
		}
		info.applied[def] = true
		outer := c.enter(c.bind(&def.parameterList, info.bound))
		c.inTemplate = true
		c.scope.isHiddenByMember = slices.ContainsFunc(def.params, func(p *syntax.TemplateParam) bool {
			return p.Name != 0 && c.lookupMember(class, p.Name, false, true).decl != nil
		})
		c.declaration(def.decl)
		c.leave(outer)
	}
}
