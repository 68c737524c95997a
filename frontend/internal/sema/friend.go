package sema

import (
	"slices"

	"gocc/frontend/internal/syntax"
	"gocc/internal/core/token"
	"gocc/internal/core/tree"
)

// A function that is first declared as a friend belongs to the namespace around its class, but only the lookup by
// arguments finds it until that namespace declares it too. [namespace.memdef] Such a one is called hidden.

// friendKey finds a function that has been declared in a namespace without becoming visible there.
type friendKey struct {
	home   tree.Decl
	name   token.Name
	params *tree.Type
}

func (c *Checker) friendKeyOf(f *tree.Func) friendKey {
	params := c.types.Function(c.basic.void, f.Type.Params, tree.Traits{Variadic: f.Type.Variadic})
	return friendKey{f.Parent, f.Name, params}
}

// befriend makes d a friend of the class being defined.
func (c *Checker) befriend(d tree.Decl) {
	class := c.scope.declaring().class()
	if class == nil {
		c.errorf(c.Where, "'friend' used outside of class")
		return
	}
	info := c.class(class)
	info.friends = appendUnique(info.friends, d)
}

// friendClass checks a friend declaration without a declarator. One that names no class is ignored. [class.friend]
func (c *Checker) friendClass(d *syntax.SimpleDecl, h header) {
	spec, isClass := d.Type.(*syntax.ClassSpec)
	switch {
	case isClass && spec.Defines:
		c.errorf(spec.Pos(), "cannot define a type in a friend declaration")
	case isClass && h.params != nil:
		q := c.qualifierOf(spec.Name)
		template := c.templateFrom(c.tryPart(q, &spec.Name.NamePart, true).decl, spec.Pos())
		if template == nil {
			template = c.declareFriendTemplate(spec, h)
		}
		if template != nil {
			c.befriend(template)
		}
	case isClass && spec.Name.IsPlain():
		if class := c.elaboratedFriend(spec); class != nil {
			c.befriend(class)
		}
	case h.params != nil:
		c.errorf(d.Pos(), "a friend template must be a class with its keyword, or a function")
	default:
		c.forbidTypeDefinition(&d.Specifiers, "a friend declaration")
		if t := c.specifiedType(&d.Specifiers); t.Kind == tree.Record {
			c.befriend(t.Class)
		}
	}
}

// elaboratedFriend returns the class of "friend class X;", or nil. Lookup ends at the nearest namespace, or for a local
// class the nearest block. If X is new it belongs there, but stays hidden until that scope declares it too.
// [namespace.memdef], [class.friend]
func (c *Checker) elaboratedFriend(spec *syntax.ClassSpec) *tree.Class {
	name := spec.Name.Ident
	home := c.scope.nearestBlockOrNamespace()
	f := c.lookup(name, true)
	if f.decl != nil && (f.where.kind != namespaceScope || f.where.region == home.region || f.decl.Info().IsBuiltIn()) {
		return c.mentionedClass(spec).Class
	}
	for e := c.declared(home, name); e != nil; e = e.next {
		if old, isClass := e.decl.(*tree.Class); isClass && c.canRedeclare(e) {
			c.checkSameKey(old, spec)
			return old
		}
	}
	class := c.declareMentioned(spec)
	home.names.Get(name).isOnlyFriend = true
	return class
}

// friendProblem says what is wrong with the friend declaration d of a function or function template, or returns "".
// [class.friend], [dcl.fct.default]
func (c *Checker) friendProblem(d *declarator) string {
	class := c.scope.declaring().class()
	defines := d.Body != nil || d.Definition != syntax.NoDefinition
	switch {
	case defines && class != nil && class.IsLocal():
		return "a friend function cannot be defined in a local class"
	case defines && d.qualified && d.Definition != syntax.Defaulted:
		return "a friend function that is defined in the class cannot have a qualified name"
	case class != nil && class.IsLocal() && !d.qualified && !d.Name.HasArgs && !c.isDeclaredInBlock(d):
		return "a friend function of a local class must have been declared in the block around it"
	case !defines && slices.ContainsFunc(d.params, param.hasDefault):
		return "a friend declaration with a default argument must be a definition"
	}
	return ""
}

func (c *Checker) isDeclaredInBlock(d *declarator) bool {
	f := c.lookup(d.name, false)
	isSame := func(old tree.Decl) bool { return sameParameters(c.prototypeOf(old).Type, d.t) }
	return slices.ContainsFunc(f.overloads, isSame) && f.where.isLocal()
}

// declareFriendTemplate declares a class template in the namespace around, where lookup does not find it so far.
func (c *Checker) declareFriendTemplate(spec *syntax.ClassSpec, h header) *tree.Template {
	home := c.scope.enclosingNamespace()
	isNew := c.declaredTemplate(home, spec.Name.Ident, tree.ClassTemplate) == nil
	template := c.declareClassTemplate(spec, h, home)
	if isNew && template != nil && c.isPedantic(spec.Pos()) {
		home.names.Get(template.Name).isOnlyFriend = true
	}
	return template
}

// friendFunction checks the declaration of a function or function template as a friend. [class.friend], [temp.friend]
func (c *Checker) friendFunction(d *declarator) {
	if !d.qualified {
		d.home = c.scope.enclosingNamespace()
	}
	f := c.newFunction(d)
	if f == nil {
		return
	}
	if problem := c.friendProblem(d); problem != "" {
		c.errorf(d.Pos(), "%s", problem)
		return
	}
	f.Access = tree.Public
	old := c.previousFunction(d.home, d.qualified, f)
	switch {
	case d.header.params != nil:
		if template := c.declareFunctionTemplate(d, f); template != nil {
			c.befriend(template)
		}
	case d.Name.HasArgs && d.Body != nil:
		c.errorf(d.Pos(), "a friend that is a specialization of a function template cannot be defined")
	case d.Name.HasArgs || d.qualified && old == nil:
		if instance := c.matchDeclaration(d, f); instance != nil {
			c.befriend(instance)
		}
	case d.qualified:
		if class := old.Owner(); class != nil && c.isInUserCode(d.Pos()) {
			c.checkAccess(old, class, class, d.Pos())
		}
		if c.function(old).declared.Elem != c.function(f).declared.Elem && d.specs.Type != nil {
			c.pedanticf(d.Pos(), "the result type of %s differs from that of its declaration", old).previously(old)
		}
		c.befriend(old)
	default:
		c.befriend(c.declareFriend(d, f, old))
	}
}

// declareFriend declares f in its namespace, and returns the function that stands for it. old may be nil.
func (c *Checker) declareFriend(d *declarator, f, old *tree.Func) *tree.Func {
	if c.function(f).constraints != nil {
		// It is another function than any other class's friend. [temp.friend]
		c.finishDeclaration(f, d)
		return f
	}
	if old == nil || c.yieldsToUser(old) && d.Body != nil {
		old = c.hiddenFunction(f)
	}
	if old == nil {
		c.hiddenFriends[c.friendKeyOf(f)] = f
	} else {
		c.redeclare(old, f, d)
		f = old
	}
	// The friend of a template is instantiated with it only if it is defined there.
	if d.Body != nil || d.Definition == syntax.Defaulted {
		c.function(f).origin = c.originHere()
	} else if old == nil {
		c.function(f).origin = nonTemplate
	}
	c.finishDeclaration(f, d)
	c.function(f).hasFriendDefaults = slices.ContainsFunc(d.params, param.hasDefault)
	return f
}
