package sema

import (
	"slices"

	"gocc/frontend/internal/syntax"
	"gocc/internal/core/source"
	"gocc/internal/core/token"
	"gocc/internal/core/tree"
)

// A template keeps its syntax, and an instance is made by checking that syntax again in a scope where each parameter
// is bound to its argument. The declaration itself is checked with each parameter bound to itself, which gives the
// dependent types and terms that deduction, ordering and mangling work on. Arguments are interned, so a pointer to
// them finds an instance.

// parameterList is one "template <...>", with the scope around it.
type parameterList struct {
	params []*syntax.TemplateParam
	kinds  []tree.Parameter
	scope  *scope
}

// templateInfo is what only sema knows about a template.
type templateInfo struct {
	parameterList
	// defaults holds, for each parameter, the declaration that gives its default argument.
	defaults    []*parameterList
	instances   map[*tree.Args]tree.Decl
	constraints *constraints // nil if it has none; of a concept, its definition

	// Of a class or variable template.
	primary        *pattern
	partials       []*pattern
	classAttrs     []syntax.Attr  // of the declarations before the definition
	guides         []tree.Decl    // for class template argument deduction
	copyGuide      *tree.Template // the copy deduction candidate among them
	guideSetting   *guideSetting  // nil until a guide needs it
	implicitGuides bool           // those of the constructors have been added

	// Of an alias template, which has one of the first two.
	alias   *syntax.AliasDecl
	builtIn builtInAlias
	hidden  tree.Decl // what its name meant before it, or nil

	// Of a function template.
	prototype               *tree.Func // what all specializations have in common; its type is dependent
	declaration, definition *definition
	redeclarations          []*definition  // besides those two
	inherited               *tree.Template // the constructor of a base that this one stands for
	guideFor                *tree.Template // the class template whose constructor this implicit guide stands for
}

// hasDefault reports whether parameter i has a default argument.
func (info *templateInfo) hasDefault(i int) bool {
	return i < len(info.defaults) && info.defaults[i] != nil
}

// binding is a template parameter with the argument that it stands for.
type binding struct {
	tree.Entity
	param *syntax.TemplateParam
	kind  tree.ArgKind
	arg   tree.Arg
}

func (c *Checker) template(t *tree.Template) *templateInfo { return c.templates[t.ID] }

func (c *Checker) registerTemplate(t *tree.Template, info templateInfo) *tree.Template {
	c.countSize(templateSize)
	t.ID = int32(len(c.templates))
	c.templates = append(c.templates, &info)
	return t
}

func (c *Checker) newTemplate(kind tree.TemplateKind, entity tree.Entity, h header) *tree.Template {
	t := &tree.Template{Entity: entity, Kind: kind, Params: h.kinds}
	c.registerTemplate(t, templateInfo{parameterList: c.listOf(h), constraints: c.constraintsOf(h, nil)})
	c.addTemplateDefaults(t, h)
	return t
}

// listOf returns the parameter list of the declaration being checked, whose scope is the innermost one.
func (c *Checker) listOf(h header) parameterList {
	s := c.scope
	for s.kind != templateScope {
		s = s.parent
	}
	return parameterList{h.params, h.kinds, s.parent.view(min(c.scope.limit, c.order))}
}

// addTemplateDefaults merges the default arguments of one declaration with those of the earlier ones. [temp.param]
func (c *Checker) addTemplateDefaults(t *tree.Template, h header) {
	info := c.template(t)
	list := c.listOf(h)
	if info.defaults == nil {
		info.defaults = make([]*parameterList, len(h.params))
	}
	for i, param := range h.params {
		if param.Default == nil {
			continue
		}
		if old := info.defaults[i]; old != nil && !c.inTemplate && !c.yieldsToUser(t) && c.isUserCode(param.Pos()) {
			c.errorf(syntax.Start(param.Default), "redefinition of default template argument").
				note(old.params[i].Pos(), "previous definition is here")
		}
		info.defaults[i] = &list
	}
}

func (info *templateInfo) remember(args *tree.Args, d tree.Decl) {
	if info.instances == nil {
		info.instances = map[*tree.Args]tree.Decl{}
	}
	info.instances[args] = d
}

// templateDeclaration checks template <...> Decl. specialized says that a "template <>" stands before it.
func (c *Checker) templateDeclaration(d *syntax.TemplateDecl, specialized bool) {
	if c.scope.declaring().isLocal() {
		c.errorf(d.Pos(), "templates can only be declared in namespace or class scope")
		return
	}
	errors := c.Diags.Errors()
	owner := c.declareTemplate(d, specialized)
	if d.Params == nil && !specialized && c.Diags.Errors() == errors {
		c.checkEmptyHeads(d)
	}
	if d.Params != nil && c.Diags.Errors() == errors {
		c.checkTemplate(d, owner)
	}
}

// declareTemplate enters a template or a specialization. For the definition of a class template's member it returns
// the pattern which that waits with, and otherwise nil.
func (c *Checker) declareTemplate(d *syntax.TemplateDecl, specialized bool) *pattern {
	defer c.restoreScope(c.scope)
	// A specialization, or a member's definition, may name what is private. [temp.spec]
	if name, isFriend := declaredName(d.Decl); name != nil && !isFriend && (name.IsQualified() || name.HasArgs) {
		defer c.restoreRights(c.rights)
		c.rights = accessRights{all: true}
	}
	h := header{params: d.Params, requires: d.Requires, specialization: specialized || d.Params == nil}
	if d.Params == nil && d.Requires != nil {
		c.errorf(d.Requires.Pos(), "an explicit specialization cannot have a requires clause")
	}
	outer := c.scope
	if d.Params != nil {
		h.kinds = c.openParameters(d.Params)
		if owner, isOutOfLine := c.deferOutOfLine(d, h); isOutOfLine {
			return owner
		}
	}
	if abbreviated := withInvented(*d); abbreviated != nil {
		c.scope = outer
		if d.Params != nil {
			return c.declareTemplate(abbreviated, h.specialization)
		}
		c.templateDeclaration(abbreviated, true)
		return nil
	}
	switch inner := d.Decl.(type) {
	case *syntax.ConceptDecl:
		c.conceptDefinition(inner, h)
	case *syntax.SimpleDecl:
		c.simpleDeclaration(inner, h)
	case *syntax.TemplateDecl:
		if d.Params == nil {
			c.templateDeclaration(inner, true)
		} else {
			c.errorf(inner.Pos(), "extraneous template parameter list")
		}
	case *syntax.AliasDecl:
		c.aliasTemplateDeclaration(inner, h)
	default:
		c.errorf(d.Pos(), "this cannot be declared as a template")
	}
	return nil
}

// openParameters enters a scope in which each parameter stands for itself.
func (c *Checker) openParameters(params []*syntax.TemplateParam) []tree.Parameter {
	c.push(templateScope).dependent = true
	kinds := make([]tree.Parameter, len(params))
	for i, p := range params {
		kind := &kinds[i]
		kind.Kind = tree.IsType
		kind.IsPack = p.IsPack
		switch {
		case p.IsTemplate:
			kind.Kind = tree.IsTemplate
			c.expand(p.Packs, p.Pos(), func(bool) {
				defer c.restoreScope(c.scope)
				kind.Params = c.openParameters(p.Params)
			})
		case p.Type != nil:
			kind.Kind = tree.IsValue
			kind.Type = c.valueParameterType(p, 0)
		}
		if p.Concept != nil {
			c.typeConcept(p.Concept)
		}
		if p.Name != 0 && c.scope.names.Get(p.Name) != nil {
			c.errorf(p.Pos(), "declaration of %s shadows template parameter", p.Name)
		}
		c.bindOne(c.scope, p, kind.Kind, c.genericArg(i, *kind))
	}
	return kinds
}

// valueParameterType returns the type of a value parameter, or of one element if its type is a pack.
func (c *Checker) valueParameterType(p *syntax.TemplateParam, element int) *tree.Type {
	t := c.basic.integer // for an empty pack
	i := 0
	c.expand(p.Packs, p.Pos(), func(bool) {
		if i <= element {
			t = c.deducibleTypeID(p.Type)
		}
		i++
	})
	t = c.types.Canonical(c.decayed(t))
	if !c.mayBeValueParameter(t, p.Pos()) {
		return c.basic.invalid
	}
	return t
}

// genericArg is parameter i as an argument. Only its position counts, so that two declarations which name their
// parameters differently have the same types. [temp.over.link]
func (c *Checker) genericArg(i int, p tree.Parameter) tree.Arg { return c.parameterAsArg(i, 0, p) }

// parameterAsArg is genericArg for a parameter at any depth.
func (c *Checker) parameterAsArg(i, depth int, p tree.Parameter) tree.Arg {
	term := c.types.Term(tree.Term{Op: tree.ParamTerm, Index: i, Depth: int16(depth), IsPack: p.IsPack})
	arg := tree.TermArg(term)
	switch p.Kind {
	case tree.IsType:
		arg = tree.TypeArg(c.types.Unknown(tree.TemplateParam, nil, nil, term))
	case tree.IsTemplate:
		if c.paramTemplates[term] == nil {
			c.paramTemplates[term] = &tree.Template{Kind: tree.ParamTemplate, Index: i, Depth: depth}
			c.registerTemplate(c.paramTemplates[term], templateInfo{})
		}
		arg = asArg(c.paramTemplates[term])
	}
	if p.IsPack {
		return c.packOf(c.expansionOf(arg))
	}
	return arg
}

func (c *Checker) genericArgs(kinds []tree.Parameter) []tree.Arg {
	args := make([]tree.Arg, len(kinds))
	for i, p := range kinds {
		args[i] = c.genericArg(i, p)
	}
	return args
}

func (c *Checker) bindOne(s *scope, p *syntax.TemplateParam, kind tree.ArgKind, arg tree.Arg) {
	s.dependent = s.dependent || arg.IsDependent()
	if p.Name != 0 {
		s.names.Set(p.Name, &entry{decl: &binding{tree.Entity{Name: p.Name, Pos: p.Pos()}, p, kind, arg}})
	}
}

// bind returns a scope in which the first parameters of a list stand for args.
func (c *Checker) bind(list *parameterList, args []tree.Arg) *scope {
	s := list.scope.child(templateScope)
	for i, arg := range args {
		c.bindOne(s, list.params[i], list.kinds[i].Kind, arg)
	}
	return s
}

// substituting enters a scope for work whose errors belong to the code that asked for it: the "immediate context"
// of [temp.deduct]. It returns the context to go back to.
func (c *Checker) substituting(s *scope) context {
	outer := c.context
	c.context = context{
		scope:      s,
		usage:      outer.usage,
		sfinae:     outer.sfinae,
		evaluation: unevaluated,
		afterError: outer.afterError,
		inTemplate: true,
	}
	return outer
}

// namesParameter reports whether a type is written as the name of a template parameter.
func (c *Checker) namesParameter(spec syntax.TypeSpec) bool {
	named, ok := spec.(*syntax.NamedType)
	if !ok || !named.IsPlain() {
		return false
	}
	_, ok = c.lookup(named.Ident, true).decl.(*binding)
	return ok
}

func sameTemplateParams(a, b []tree.Parameter) bool {
	return slices.EqualFunc(a, b, func(x, y tree.Parameter) bool {
		return x.Kind == y.Kind && x.IsPack == y.IsPack && x.Type == y.Type && sameTemplateParams(x.Params, y.Params)
	})
}

// specializationOf returns the template and arguments of a class or of a dependent specialization, or nil.
func specializationOf(t *tree.Type) (*tree.Template, *tree.Args) {
	switch t.Kind {
	case tree.Record:
		return t.Class.Template, t.Class.Args
	case tree.Specialization:
		return t.Term.Decl.(*tree.Template), t.Term.Args
	}
	return nil, nil
}

// specializedType returns the type that a class or alias template gives for its arguments.
// An alias is substituted at once, even with dependent arguments. [temp.alias]
func (c *Checker) specializedType(template *tree.Template, written []writtenArg, pos source.Pos) *tree.Type {
	args, matched := c.matchArgs(template, written, pos)
	if args == nil {
		return c.basic.invalid
	}
	info := c.template(template)
	switch {
	case !matched || args.Dependent && info.alias == nil:
		term := c.types.Term(tree.Term{Op: tree.NameTerm, Decl: template, Args: args})
		return c.types.Unknown(tree.Specialization, nil, nil, term)
	case info.builtIn != nil:
		return info.builtIn(args.List, pos)
	case info.alias != nil:
		return c.aliasInstance(template, args, pos)
	}
	return c.classInstance(template, args).Type
}

// declaredTemplate returns the template that a declaration in home would redeclare, or nil.
func (c *Checker) declaredTemplate(home *scope, name token.Name, kind tree.TemplateKind) (found *tree.Template) {
	c.eachInline(home, func(s *scope) {
		for e := c.declared(s, name); e != nil && found == nil; e = e.next {
			if t, ok := e.decl.(*tree.Template); ok && t.Kind == kind && c.canRedeclare(e) {
				found = t
			}
		}
	})
	return found
}
