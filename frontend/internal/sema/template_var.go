package sema

import (
	"gocc/frontend/internal/syntax"
	"gocc/internal/core/source"
	"gocc/internal/core/tree"
)

// variableTemplateDeclaration checks a primary template, a partial specialization or an explicit one.
func (c *Checker) variableTemplateDeclaration(d *declarator) {
	h := d.header
	t := c.declaredTemplate(d.home, d.name, tree.VarTemplate)
	if !d.Name.HasArgs {
		c.declareVariableTemplate(d, t)
		return
	}
	if t == nil || h.params == nil && !h.specialization {
		c.errorf(d.Pos(), "no variable template matches this specialization")
		return
	}
	args, _ := c.matchArgs(t, c.templateArgs(d.Name.Args), d.Pos())
	if args == nil {
		return
	}
	switch {
	case h.params != nil:
		partial := c.partialFor(t, h, d.Name, args)
		c.definePattern(partial, h, t, d.Pos())
		partial.variable = d
	case c.template(t).instances[args] != nil:
		c.errorf(d.Pos(), "explicit specialization of %s after instantiation", t)
	default:
		v := c.newInstanceVariable(t, args, d)
		c.variable(v).origin = explicitlySpecialized
		c.needInitializer(v)
		c.graph.DefineVar(v)
	}
}

// declareVariableTemplate declares a primary template. t is its earlier declaration, or nil.
func (c *Checker) declareVariableTemplate(d *declarator, t *tree.Template) {
	if t == nil || c.yieldsToUser(t) {
		if tag := c.lookupIn(d.home, d.name, true); isTag(tag.decl) && tag.decl.Info().Parent == d.home.owner {
			c.errorf(d.Pos(), "redefinition of %s", d.name).previously(tag.decl) // a template hides nothing [temp.pre]
		}
		t = c.newTemplate(tree.VarTemplate, c.entity(d.name, d.Pos()), d.header)
		c.template(t).primary = &pattern{}
		c.addUnique(d.home, t)
	}
	primary := c.template(t).primary
	if primary.variable == nil || primary.variable.Init == nil {
		primary.parameterList = c.listOf(d.header)
		primary.variable = d
	} else if d.Init != nil {
		c.errorf(d.Pos(), "redefinition of %s", t).declaredHere(t)
	}
}

// variableInstance returns the variable for some arguments, or nil after an error or if they are dependent.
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
	d.t = c.declaratorType(c.specifiedType(d.specs), &d.Declarator, nil)
	if d.t.Kind == tree.Invalid {
		return nil
	}
	return c.newInstanceVariable(t, args, &d)
}

func (c *Checker) newInstanceVariable(t *tree.Template, args *tree.Args, d *declarator) *tree.Var {
	v := c.registerVar(c.newVariable(d))
	v.Parent = t.Parent
	v.Order = t.Order
	v.Access = t.Access
	v.Instance = tree.Instance{Template: t, Args: args}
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
