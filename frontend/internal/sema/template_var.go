package sema

import (
	"gocc/frontend/internal/syntax"
	"gocc/internal/core/source"
	"gocc/internal/core/tree"
)

func (c *Checker) variableTemplateDeclaration(d *declarator) {
	h, t := d.header, c.declaredTemplate(d.home, d.name, tree.VarTemplate)
	if !d.Name.HasArgs {
		if t == nil || c.yieldsToUser(t) {
			t = c.newTemplate(tree.VarTemplate, c.entity(d.name, d.Pos()), h)
			c.template(t).primary = &pattern{}
			c.addUnique(d.home, t)
		}
		if p := c.template(t).primary; p.variable == nil || p.variable.Init == nil {
			p.parameterList, p.variable = c.listOf(h), d
		} else if d.Init != nil {
			c.errorf(d.Pos(), "redefinition of %s", t).declaredHere(t)
		}
		return
	}
	if t == nil || h.params == nil && !h.specialization {
		c.errorf(d.Pos(), "no variable template matches this specialization")
		return
	}
	switch args, _ := c.matchArgs(t, c.templateArgs(d.Name.Args), d.Pos()); {
	case args == nil:
	case h.params != nil:
		c.definePattern(c.partialFor(t, h, d.Name, args), h, t, d.Pos()).variable = d
	case c.template(t).instances[args] != nil:
		c.errorf(d.Pos(), "explicit specialization of %s after instantiation", t)
	default:
		v := c.newInstanceVariable(t, args, d)
		c.variable(v).origin = explicitlySpecialized
		c.needInitializer(v)
		c.scheduleVariable(v)
	}
}

func (c *Checker) variableInstance(t *tree.Template, written []writtenArg, pos source.Pos) *tree.Var {
	args, _ := c.matchArgs(t, written, pos)
	if args == nil || args.Dependent {
		return nil
	}
	if known := c.template(t).instances[args]; known != nil {
		return known.(*tree.Var)
	}
	c.applyOutOfLine(t)
	p, bound := c.choosePattern(t, args, pos)
	defer c.leave(c.substituting(c.bind(&p.parameterList, bound)))
	d := *p.variable
	if d.t = c.declaratorType(c.specifiedType(d.specs), &d.Declarator, nil); d.t.Kind == tree.Invalid {
		return nil
	}
	return c.newInstanceVariable(t, args, &d)
}

func (c *Checker) newInstanceVariable(t *tree.Template, args *tree.Args, d *declarator) *tree.Var {
	v := c.registerVar(c.newVariable(d))
	v.Parent, v.Order, v.Access, v.Instance = t.Parent, t.Order, t.Access, tree.Instance{Template: t, Args: args}
	v.Static = v.Static || t.Owner() != nil
	isOnlyDeclared := d.has(syntax.Extern) || t.Owner() != nil && !d.qualified && !d.has(syntax.Inline)
	v.Defined = d.Init != nil || !isOnlyDeclared
	info := c.variable(v)
	info.origin = instantiated
	if v.Defined {
		info.setInitializer(&definition{d, c.frozen()})
	} else {
		info.stage = checked // there is no initializer to wait for
	}
	c.template(t).remember(args, v)
	return v
}
