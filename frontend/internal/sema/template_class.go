package sema

import (
	"slices"

	"gocc/frontend/internal/syntax"
	"gocc/internal/core/source"
	"gocc/internal/core/tree"
)

// pattern is the primary definition or a partial specialization of a class or variable template.
type pattern struct {
	parameterList
	pos      source.Pos
	written  []syntax.Expr // the arguments of a partial specialization
	args     *tree.Args    // the same, in terms of its parameters
	class    *syntax.ClassSpec
	variable *declarator
	members  []*outOfLine
}

func (c *Checker) classTemplateDeclaration(spec *syntax.ClassSpec, h header) {
	home := c.scope.declaring()
	if spec.Name == nil {
		c.errorf(spec.Pos(), "cannot declare a class template with no name")
		return
	}
	q := c.qualifierOf(spec.Name)
	if spec.Name.IsQualified() {
		if home = q.scope; home == nil {
			return
		}
		c.enterQualifier(home)
	}
	if !spec.Name.HasArgs {
		c.declareClassTemplate(spec, h, home)
		return
	}
	template := c.templateFrom(c.findPart(q, &spec.Name.NamePart, true, "unknown template").decl, spec.Pos())
	if template == nil || template.Kind != tree.ClassTemplate {
		c.errorf(spec.Pos(), "%s is not a class template", spec.Name.Ident)
		return
	}
	args, _ := c.matchArgs(template, c.templateArgs(spec.Name.Args), spec.Pos())
	switch {
	case args == nil:
	case h.params != nil:
		if p := c.partialFor(template, h, spec.Name, args); spec.Defines {
			c.definePattern(p, h, template, spec.Pos()).class = spec
		}
	default:
		class := c.classInstance(template, args)
		info := c.class(class)
		if class.Complete && !info.isSpecialized() {
			c.errorf(spec.Pos(), "explicit specialization of %s after instantiation", class)
			return
		}
		info.origin = explicitlySpecialized
		if spec.Defines {
			c.defineClass(class, spec, c.template(template).scope.view(c.scope.limit))
		} else {
			c.classAttributes(class, spec)
		}
	}
}

// specializeMemberClass checks template <> struct A<int>::B { ... }.
func (c *Checker) specializeMemberClass(spec *syntax.ClassSpec) {
	if class := c.declareClass(spec, c.scope.declaring()); class != nil {
		c.class(class).origin = explicitlySpecialized
		if spec.Defines {
			c.defineClass(class, spec, c.scope)
		}
	}
}

func (c *Checker) declareClassTemplate(spec *syntax.ClassSpec, h header, home *scope) *tree.Template {
	t := c.declaredTemplate(home, spec.Name.Ident, tree.ClassTemplate)
	switch {
	case t == nil || c.yieldsToUser(t) && spec.Defines:
		entity := c.entity(spec.Name.Ident, spec.Pos())
		entity.Parent = home.owner
		t = c.newTemplate(tree.ClassTemplate, entity, h)
		c.template(t).primary = &pattern{parameterList: c.listOf(h)}
		c.addUnique(home, t)
	case !sameTemplateParams(t.Params, h.kinds):
		c.errorf(spec.Pos(), "template parameters differ from those of the previous declaration").declaredHere(t)
		return nil
	default:
		c.addTemplateDefaults(t, h)
	}
	spec = c.withEarlierAttributes(t, spec)
	if primary := c.template(t).primary; spec.Defines {
		if h.specialization {
			*primary = pattern{}
		}
		c.definePattern(primary, h, t, spec.Pos()).class = spec
	}
	return t
}

func (c *Checker) definePattern(p *pattern, h header, template *tree.Template, pos source.Pos) *pattern {
	if p.pos != 0 {
		c.errorf(pos, "redefinition of %s", template).note(p.pos, "previous definition is here")
	}
	p.parameterList, p.pos = c.listOf(h), pos
	return p
}

// partialFor returns the partial specialization with these parameters and arguments, which is added if it is new.
func (c *Checker) partialFor(template *tree.Template, h header, name *syntax.Name, args *tree.Args) *pattern {
	info := c.template(template)
	i := slices.IndexFunc(info.partials, func(p *pattern) bool { return p.args == args && sameTemplateParams(p.kinds, h.kinds) })
	if i >= 0 && (info.partials[i].pos == 0 || !hasErasedArgs(args)) {
		info.partials[i].written = name.Args
		info.partials[i].parameterList = c.listOf(h)
		return info.partials[i]
	}
	p := &pattern{parameterList: c.listOf(h), written: name.Args, args: args}
	info.partials = append(info.partials, p)
	return p
}

// hasErasedArgs reports whether an alias such as void_t may have hidden what tells two patterns apart.
func hasErasedArgs(args *tree.Args) bool {
	return slices.ContainsFunc(args.List, func(arg tree.Arg) bool { return arg.Kind == tree.IsType && arg.Type.Kind == tree.Void })
}

func (c *Checker) classInstance(template *tree.Template, args *tree.Args) *tree.Class {
	info := c.template(template)
	if known := info.instances[args]; known != nil {
		return known.(*tree.Class)
	}
	key := tree.StructKeyword
	if info.primary.class != nil {
		key = info.primary.class.Key
	}
	class := c.newClass(template.Entity, key, info.scope)
	class.Instance = tree.Instance{Template: template, Args: args}
	c.class(class).origin = instantiated
	info.remember(args, class)
	return class
}

func (c *Checker) instantiateClass(class *tree.Class, pos source.Pos) {
	info := c.class(class)
	if info.defining || !info.isInstantiated() || !c.pushInstantiation(pos, class) {
		return
	}
	defer c.popInstantiation()
	switch {
	case info.late != nil:
		info.late()
	case class.Template == nil:
		c.applyOutOfLine(class)
	default:
		c.applyOutOfLine(class.Template)
		if p, bound := c.choosePattern(class.Template, class.Args, pos); p.class != nil && !class.Complete {
			info.pattern, info.bound = p, bound
			c.defineClass(class, p.class, c.bind(&p.parameterList, bound))
		}
	}
}

// choosePattern returns the most specialized pattern that matches, with the arguments of its own parameters. [temp.class.spec.match]
func (c *Checker) choosePattern(template *tree.Template, args *tree.Args, pos source.Pos) (*pattern, []tree.Arg) {
	info := c.template(template)
	best, bound := info.primary, args.List
	var matching []*pattern
	for _, p := range info.partials {
		if deduced := c.matchPattern(template, p, args); deduced != nil {
			if matching = append(matching, p); len(matching) == 1 || c.isMoreSpecialized(template, p, best) {
				best, bound = p, deduced
			}
		}
	}
	for _, p := range matching {
		if p != best && !c.isMoreSpecialized(template, best, p) {
			defer c.leave(c.enter(c.scope))
			c.errorf(pos, "ambiguous partial specializations of '%s%s'", c.printer.Name(template), c.printer.Args(args)).
				note(best.pos, "partial specialization matches").note(p.pos, "partial specialization matches")
			break
		}
	}
	return best, bound
}

func (c *Checker) isMoreSpecialized(template *tree.Template, a, b *pattern) bool {
	if c.matchPattern(template, a, b.args) != nil {
		return false
	}
	// T<X, Y> is more specialized than T<X>, which matches a template of two parameters only by its default.
	takesTemplate := slices.ContainsFunc(b.kinds, func(p tree.Parameter) bool { return p.Kind == tree.IsTemplate })
	return c.matchPattern(template, b, a.args) != nil || takesTemplate && len(a.kinds) > len(b.kinds) && c.newDeduction(b.kinds).list(b.args.List, a.args.List, false)
}

// matchPattern deduces the parameters of a partial specialization, and checks that they give args back. It returns nil if not.
func (c *Checker) matchPattern(template *tree.Template, p *pattern, args *tree.Args) (bound []tree.Arg) {
	d := c.newDeduction(p.kinds)
	if !d.list(p.args.List, args.List, false) {
		return nil
	}
	var again *tree.Args
	if c.withSFINAE(func() {
		if bound = d.complete(&templateInfo{parameterList: p.parameterList}, p.pos); bound != nil {
			defer c.leave(c.substituting(c.bind(&p.parameterList, bound)))
			if class, ok := c.template(template).instances[args].(*tree.Class); ok {
				c.rights = accessRights{of: class} // which may be a friend of its arguments
			}
			again, _ = c.matchArgs(template, c.templateArgs(p.written), p.pos)
		}
	}) != nil || again != args {
		return nil
	}
	return bound
}
