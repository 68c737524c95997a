package sema

import (
	"gocc/frontend/internal/syntax"
	"gocc/internal/core/token"
	"gocc/internal/core/tree"
)

// friendKey finds a function that has been declared in a namespace without becoming visible there.
type friendKey struct {
	home   tree.Decl
	name   token.Name
	params *tree.Type
}

func (c *Checker) friendKeyOf(f *tree.Func) friendKey {
	return friendKey{f.Parent, f.Name, c.types.Function(c.basic.void, f.Type.Params, tree.Traits{Variadic: f.Type.Variadic})}
}

func (c *Checker) befriend(d tree.Decl) {
	if class, ok := c.scope.declaring().owner.(*tree.Class); ok && c.scope.declaring().kind == classScope {
		c.class(class).friends = appendUnique(c.class(class).friends, d)
	} else {
		c.errorf(c.Where, "'friend' used outside of class")
	}
}

func (c *Checker) friendClass(d *syntax.SimpleDecl, h header) {
	spec, isClass := d.Type.(*syntax.ClassSpec)
	switch {
	case isClass && spec.Defines:
		c.errorf(spec.Pos(), "cannot define a type in a friend declaration")
	case isClass && h.params != nil:
		q := c.qualifierOf(spec.Name)
		template := c.templateFrom(c.tryPart(q, &spec.Name.NamePart, true).decl, spec.Pos())
		if template == nil {
			template = c.declareClassTemplate(spec, h, c.scope.enclosingNamespace())
		}
		if template != nil {
			c.befriend(template)
		}
	default:
		if t := c.specifiedType(&d.Specifiers); t.Kind == tree.Record {
			c.befriend(t.Class)
		}
	}
}

func (c *Checker) friendFunction(d *declarator) {
	if !d.qualified {
		d.home = c.scope.enclosingNamespace()
	}
	f := c.newFunction(d)
	if f == nil {
		return
	}
	f.Access = tree.Public
	var friend tree.Decl
	switch old := c.previousFunction(d.home, f); {
	case d.header.params != nil:
		if template := c.declareFunctionTemplate(d, f); template != nil {
			friend = template
		}
	case d.Name.HasArgs || d.qualified && old == nil:
		if instance := c.matchDeclaration(d, f); instance != nil {
			friend = instance
		}
	case d.qualified:
		friend = old
	default:
		if old == nil || c.yieldsToUser(old) && d.Body != nil {
			old = c.hiddenFunction(d.home, f)
		}
		if old == nil {
			c.hiddenFriends[c.friendKeyOf(f)] = f
		} else {
			c.redeclare(old, f)
			f = old
		}
		if friend = f; d.Body != nil {
			c.function(f).origin = c.originHere()
		} else if old == nil {
			c.function(f).origin = nonTemplate
		}
		c.finishDeclaration(f, d)
	}
	if friend != nil {
		c.befriend(friend)
	}
}
