package sema

import (
	"slices"

	"gocc/frontend/internal/syntax"
	"gocc/internal/token"
	"gocc/internal/tree"
)

// outOfLine is the definition of a class template's member outside the class. It waits with
// the class's pattern, and is checked as an ordinary declaration when a specialization needs it.
type outOfLine struct {
	parameterList
	member token.Name
	decl   syntax.Decl
}

func declaredName(d syntax.Decl) *syntax.Name {
	switch d := d.(type) {
	case *syntax.TemplateDecl:
		return declaredName(d.Decl)
	case *syntax.SimpleDecl:
		if d.Flags&syntax.Friend != 0 {
			return nil
		}
		if len(d.Items) > 0 {
			return d.Items[0].Name
		}
		if class, ok := d.Type.(*syntax.ClassSpec); ok {
			return class.Name
		}
	}
	return nil
}

// deferOutOfLine reports whether the parameters of d belong to a class that qualifies its name, and puts it aside if so.
func (c *Checker) deferOutOfLine(d *syntax.TemplateDecl, h header) bool {
	name := declaredName(d.Decl)
	if name == nil || len(name.Qualifiers) == 0 {
		return false
	}
	owner, member := c.qualifierOf(name).dependent, c.keyOf(&name.NamePart)
	if owner == nil {
		return false
	}
	for owner.Kind == tree.DependentName {
		owner, member = owner.Owner, owner.Term.Name
	}
	template, args := specializationOf(owner)
	if template == nil || template.Kind != tree.ClassTemplate {
		c.errorf(name.Pos(), "the qualifier %s does not name a class template", owner)
		return true
	}
	info := c.template(template)
	p := info.primary
	if i := slices.IndexFunc(info.partials, func(p *pattern) bool { return p.args == args }); i >= 0 {
		p = info.partials[i]
	} else if args != c.types.Args(c.genericArgs(template.Params)) {
		c.errorf(name.Pos(), "the qualifier %s does not name a class template with its own parameters", owner)
		return true
	}
	if member == template.Name {
		member = c.words.constructor
	}
	p.members = append(p.members, &outOfLine{c.listOf(h), member, d.Decl})
	return true
}

// applyOutOfLine checks the definitions, outside their classes, that could be d's.
func (c *Checker) applyOutOfLine(d tree.Decl) {
	class := d.Info().Owner()
	if class == nil || !c.class(class).inTemplate {
		return
	}
	info := c.class(class)
	if info.pattern == nil {
		c.applyOutOfLine(class)
		return
	}
	c.applyOutOfLine(class.Template)
	for _, def := range info.pattern.members {
		if def.member != d.Info().Name || info.applied[def] {
			continue
		}
		if info.applied == nil {
			info.applied = map[*outOfLine]bool{}
		}
		info.applied[def] = true
		outer := c.enter(c.bind(&def.parameterList, info.bound))
		c.inTemplate = true
		c.declaration(def.decl)
		c.leave(outer)
	}
}
