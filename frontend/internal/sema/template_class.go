package sema

import (
	"slices"

	"gocc/frontend/internal/syntax"
	"gocc/internal/core/source"
	"gocc/internal/core/token"
	"gocc/internal/core/tree"
)

// pattern is the primary definition or a partial specialization of a class or variable template.
type pattern struct {
	parameterList
	pos         source.Pos    // of the definition
	written     []syntax.Expr // the arguments of a partial specialization
	args        *tree.Args    // the same, in terms of its parameters
	class       *syntax.ClassSpec
	variable    *declarator
	constraints *constraints              // of a partial specialization, or nil
	members     token.Table[[]*outOfLine] // defined outside the class
	origin      origin                    // in a class template: whether it comes from there, or replaces one
}

func (p *pattern) isDefined() bool { return p.pos != 0 }

// classTemplateDeclaration checks a primary template, a partial specialization or an explicit one.
func (c *Checker) classTemplateDeclaration(spec *syntax.ClassSpec, h header) {
	here := c.scope.declaring()
	home := here
	if spec.Name == nil {
		c.errorf(spec.Pos(), "cannot declare a class template with no name")
		return
	}
	q := c.qualifierOf(spec.Name)
	if spec.Name.IsQualified() {
		home = q.scope
		if home == nil {
			return
		}
		c.enterQualifier(home)
	}
	if !spec.Name.HasArgs {
		if c.declareClassTemplate(spec, h, home) != nil {
			c.revealFriend(home, spec.Name.Ident)
		}
		return
	}

	named := c.findPart(q, &spec.Name.NamePart, true, "unknown template")
	template := c.templateFrom(named.decl, spec.Pos())
	if template == nil || template.Kind != tree.ClassTemplate {
		c.errorf(spec.Pos(), "%s is not a class template", spec.Name.Ident)
		return
	}
	if !c.inTemplate || !spec.Name.IsQualified() {
		c.checkSpecializationScope(template, here, spec.Pos())
	}
	args, _ := c.matchArgs(template, c.templateArgs(spec.Name.Args), spec.Pos())
	if args == nil {
		return
	}
	if h.params == nil {
		c.specializeClass(c.classInstance(template, args), spec)
		return
	}
	partial := c.partialFor(template, h, spec.Name, args)
	if spec.Defines {
		c.definePattern(partial, h, template, spec.Pos())
		partial.class = spec
	}
}

// revealFriend lets lookup find a template that only friend declarations had declared. [namespace.memdef]
func (c *Checker) revealFriend(home *scope, name token.Name) {
	for e := home.names.Get(name); e != nil; e = e.next {
		e.isOnlyFriend = false
	}
}

// specializeClass checks template <> struct A<int> { ... }. [temp.expl.spec]
func (c *Checker) specializeClass(class *tree.Class, spec *syntax.ClassSpec) {
	info := c.class(class)
	if class.Complete && !info.isSpecialized() {
		c.errorf(spec.Pos(), "explicit specialization of %s after instantiation", class)
		return
	}
	info.origin = explicitlySpecialized
	if spec.Defines {
		c.defineClass(class, spec, c.template(class.Template).scope.view(c.scope.limit))
	} else {
		c.classAttributes(class, spec)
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

// declareClassTemplate declares or defines a primary template in home. It returns nil after an error.
func (c *Checker) declareClassTemplate(spec *syntax.ClassSpec, h header, home *scope) *tree.Template {
	t := c.declaredTemplate(home, spec.Name.Ident, tree.ClassTemplate)
	switch {
	case t == nil && spec.Name.IsQualified():
		c.errorf(spec.Pos(), "no class template named %s in %s", spec.Name.Ident, home.owner)
		return nil
	case t == nil || c.yieldsToUser(t) && spec.Defines:
		entity := c.entity(spec.Name.Ident, spec.Pos())
		entity.Parent = home.owner
		t = c.newTemplate(tree.ClassTemplate, entity, h)
		c.template(t).primary = &pattern{parameterList: c.listOf(h)}
		c.addUnique(home, t)
	case !sameTemplateParams(t.Params, h.kinds):
		c.errorf(spec.Pos(), "template parameters differ from those of the previous declaration").declaredHere(t)
		return nil
	case !c.sameConstraints(c.template(t).constraints, c.constraintsOf(h, nil)):
		c.errorf(spec.Pos(), "the constraints differ from those of the previous declaration").declaredHere(t)
		return nil
	default:
		c.addTemplateDefaults(t, h)
	}
	spec = c.withEarlierAttributes(t, spec)
	if spec.Defines {
		primary := c.template(t).primary
		if h.specialization {
			// template <> template <class U> struct A<int>::B replaces the B that A gave.
			*primary = pattern{origin: explicitlySpecialized}
		}
		c.definePattern(primary, h, t, spec.Pos())
		primary.class = spec
	}
	return t
}

// definePattern gives p the parameters of its definition, whose names are those that its body uses.
func (c *Checker) definePattern(p *pattern, h header, template *tree.Template, pos source.Pos) {
	if p.isDefined() {
		c.errorf(pos, "redefinition of %s", template).note(p.pos, "previous definition is here")
	}
	p.parameterList = c.listOf(h)
	p.pos = pos
}

// partialFor returns the partial specialization with these parameters and arguments, which is added if it is new.
func (c *Checker) partialFor(template *tree.Template, h header, name *syntax.Name, args *tree.Args) *pattern {
	info := c.template(template)
	cs := c.constraintsOf(h, nil)
	i := slices.IndexFunc(info.partials, func(p *pattern) bool {
		return p.args == args && sameTemplateParams(p.kinds, h.kinds) && c.sameConstraints(p.constraints, cs)
	})
	if i >= 0 && (!info.partials[i].isDefined() || !hasErasedArgs(args)) {
		old := info.partials[i]
		old.written = name.Args
		old.parameterList = c.listOf(h)
		return old
	}
	p := &pattern{parameterList: c.listOf(h), written: name.Args, args: args, constraints: cs, origin: c.originHere()}
	c.checkPartial(template, p, name.Pos())
	info.partials = append(info.partials, p)
	return p
}

// hasErasedArgs reports whether an alias such as void_t may have hidden what tells two patterns apart.
func hasErasedArgs(args *tree.Args) bool {
	isVoid := func(arg tree.Arg) bool { return arg.Kind == tree.IsType && arg.Type.Kind == tree.Void }
	return slices.ContainsFunc(args.List, isVoid)
}

// classInstance returns the class for some arguments. It stays incomplete until instantiateClass is called.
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

// instantiateClass defines a specialization, or a member class of one, if there is a definition to take. [temp.inst]
func (c *Checker) instantiateClass(class *tree.Class, pos source.Pos) {
	info := c.class(class)
	if info.defining || !info.isInstantiated() {
		return
	}
	if !c.pushInstantiation(pos, class) {
		return
	}
	defer c.popInstantiation()
	switch {
	case info.late != nil:
		info.late() // a member class that is defined in its class
	case class.Template == nil:
		c.applyOutOfLine(class) // one that is defined outside
	default:
		c.applyOutOfLine(class.Template)
		p, bound := c.choosePattern(class.Template, class.Args, pos)
		if p.class != nil && !class.Complete {
			info.pattern = p
			info.bound = bound
			c.defineClass(class, p.class, c.bind(&p.parameterList, bound))
		}
	}
}

// choosePattern returns the most specialized pattern that matches, with the arguments of its own parameters.
// [temp.class.spec.match]
//
//	template <class T> struct A<T*>;  // for A<int*>, with T = int
func (c *Checker) choosePattern(template *tree.Template, args *tree.Args, pos source.Pos) (*pattern, []tree.Arg) {
	info := c.template(template)
	best := info.primary
	bound := args.List
	var matching []*pattern
	for _, p := range info.partials {
		if info.primary.origin.isSpecialized() && p.origin.isInstantiated() {
			continue // it went with the primary template that has been replaced [temp.class.spec.mfunc]
		}
		if deduced := c.matchPattern(template, p, args); deduced != nil {
			matching = append(matching, p)
			if len(matching) == 1 || c.isMoreSpecialized(template, p, best) {
				best = p
				bound = deduced
			}
		}
	}
	for _, p := range matching {
		if p != best && !c.isMoreSpecialized(template, best, p) {
			// This is an error even during substitution.
			defer c.leave(c.enter(c.scope))
			name := c.printer.Name(template)
			c.errorf(pos, "ambiguous partial specializations of '%s%s'", name, c.printer.Args(args)).
				note(best.pos, "partial specialization matches").note(p.pos, "partial specialization matches")
			break
		}
	}
	return best, bound
}

// isMoreSpecialized reports whether b matches the arguments of a, and a does not match those of b. [temp.class.order]
func (c *Checker) isMoreSpecialized(template *tree.Template, a, b *pattern) bool {
	if c.matchPattern(template, a, b.args) != nil {
		if a.args == b.args && valueTypesFit(a.kinds, b.kinds) && !valueTypesFit(b.kinds, a.kinds) {
			return true
		}
		areAlike := a.args == b.args && c.haveLikeParameters(a.kinds, b.kinds)
		return areAlike && c.compareConstraints(a.constraints, b.constraints) < 0
	}
	if c.matchPattern(template, b, a.args) != nil {
		return true
	}
	// T<X, Y> is more specialized than T<X>, which matches a template of two parameters only by its default.
	takesTemplate := slices.ContainsFunc(b.kinds, func(p tree.Parameter) bool { return p.Kind == tree.IsTemplate })
	return takesTemplate && len(a.kinds) > len(b.kinds) && c.newDeduction(b.kinds).list(b.args.List, a.args.List, false)
}

// matchPattern deduces the parameters of a partial specialization, and checks that they give args back.
// It returns nil if not. That check is where void_t<typename T::type> fails.
func (c *Checker) matchPattern(template *tree.Template, p *pattern, args *tree.Args) (bound []tree.Arg) {
	d := c.newDeduction(p.kinds)
	if !d.list(p.args.List, args.List, false) {
		return nil
	}
	var substituted *tree.Args
	failed := c.withSFINAE(func() {
		bound = d.complete(&templateInfo{parameterList: p.parameterList}, p.pos)
		if bound == nil {
			return
		}
		// Constraints have no say in partial ordering, where the arguments are dependent.
		isChecked := p.constraints != nil && !args.Dependent
		if isChecked && c.unsatisfiedBy(p.constraints, c.types.Args(bound), template, p.pos) != nil {
			return
		}
		defer c.leave(c.substituting(c.bind(&p.parameterList, bound)))
		if class, ok := c.template(template).instances[args].(*tree.Class); ok {
			c.rights = accessRights{of: class} // which may be a friend of its arguments
		}
		substituted, _ = c.matchArgs(template, c.templateArgs(p.written), p.pos)
	})
	if failed != nil || substituted != args {
		return nil
	}
	return bound
}
