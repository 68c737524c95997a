package sema

import (
	"slices"

	"gocc/frontend/internal/syntax"
	"gocc/internal/core/source"
	"gocc/internal/core/token"
	"gocc/internal/core/tree"
)

// parameterList is one "template <...>", with the scope around it.
type parameterList struct {
	params []*syntax.TemplateParam
	kinds  []tree.Parameter
	scope  *scope
}

// templateInfo is what only sema knows about a template.
type templateInfo struct {
	classAttrs     []syntax.Attr // of the declarations before the definition
	redeclarations []*definition // of a function, besides the first and the definition
	parameterList
	// defaults holds, for each parameter, the declaration that gives its default argument.
	defaults  []*parameterList
	instances map[*tree.Args]tree.Decl

	primary  *pattern // of a class or variable
	partials []*pattern
	alias    *syntax.AliasDecl
	builtIn  func(args []tree.Arg, pos source.Pos) *tree.Type

	prototype               *tree.Func
	declaration, definition *definition
	inherited               *tree.Template // the constructor of a base that this one stands for

	guides         []tree.Decl
	implicitGuides bool
	guideFor       *tree.Template // whose constructor this stands for
}

// binding is a template parameter with the argument that it stands for.
type binding struct {
	tree.Entity
	kind tree.ArgKind
	arg  tree.Arg
}

func (c *Checker) template(t *tree.Template) *templateInfo { return c.templates[t.ID] }

func (c *Checker) registerTemplate(t *tree.Template, info templateInfo) *tree.Template {
	c.countSize(templateSize)
	t.ID = int32(len(c.templates))
	c.templates = append(c.templates, &info)
	return t
}

func (c *Checker) newTemplate(kind tree.TemplateKind, entity tree.Entity, h header) *tree.Template {
	t := c.registerTemplate(&tree.Template{Entity: entity, Kind: kind, Params: h.kinds}, templateInfo{parameterList: c.listOf(h)})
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

func (c *Checker) addTemplateDefaults(t *tree.Template, h header) {
	info, list := c.template(t), c.listOf(h)
	if info.defaults == nil {
		info.defaults = make([]*parameterList, len(h.params))
	}
	for i, param := range h.params {
		if param.Default != nil {
			info.defaults[i] = &list
		}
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
	defer c.restoreScope(c.scope)
	if name, isFriend := declaredName(d.Decl); name != nil && !isFriend && (name.IsQualified() || name.HasArgs) {
		defer c.restoreRights(c.rights)
		c.rights = accessRights{all: true}
	}
	h := header{params: d.Params, specialization: specialized || d.Params == nil}
	if d.Params != nil {
		if h.kinds = c.openParameters(d.Params); c.deferOutOfLine(d, h) {
			return
		}
	}
	switch inner := d.Decl.(type) {
	case *syntax.SimpleDecl:
		c.simpleDeclaration(inner, h)
	case *syntax.TemplateDecl:
		if d.Params == nil {
			c.templateDeclaration(inner, true)
		} else {
			c.errorf(inner.Pos(), "extraneous template parameter list")
		}
	case *syntax.AliasDecl:
		if old := c.declaredTemplate(c.scope.declaring(), inner.Name, tree.AliasTemplate); old != nil && sameTemplateParams(old.Params, h.kinds) &&
			c.specializedType(old, asWritten(c.genericArgs(h.kinds), inner.Pos()), inner.Pos()) == c.aliasedType(inner, true) {
			return
		}
		t := c.newTemplate(tree.AliasTemplate, c.entity(inner.Name, inner.Pos()), h)
		c.template(t).alias = inner
		c.addUnique(c.scope.declaring(), t)
	default:
		c.errorf(d.Pos(), "this cannot be declared as a template")
	}
}

// openParameters enters a scope in which each parameter stands for itself.
func (c *Checker) openParameters(params []*syntax.TemplateParam) []tree.Parameter {
	c.push(templateScope).dependent = true
	kinds := make([]tree.Parameter, len(params))
	for i, p := range params {
		kind := &kinds[i]
		switch kind.Kind, kind.IsPack = tree.IsType, p.IsPack; {
		case p.IsTemplate:
			outer := c.scope
			kind.Kind, kind.Params = tree.IsTemplate, c.openParameters(p.Params)
			c.scope = outer
		case p.Type != nil:
			kind.Kind, kind.Type = tree.IsValue, c.valueParameterType(p, 0)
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
	t, n := c.basic.integer, 0
	c.expand(p.Packs, p.Pos(), func(bool) {
		if n++; n <= element+1 {
			t = c.deducibleTypeID(p.Type)
		}
	})
	switch t = c.types.Canonical(c.decayed(t)); {
	case t.IsFloating() || t.Kind == tree.Record || t.Kind == tree.Void || t.Kind == tree.RValueRef || t.HasLanes():
		return c.badTypef(p.Pos(), "a non-type template parameter cannot have type %s", t)
	case t.Kind == tree.DecltypeAuto:
		return c.types.Unknown(tree.Auto, nil, nil, nil)
	}
	return t
}

// genericArg is parameter i as an argument.
func (c *Checker) genericArg(i int, p tree.Parameter) tree.Arg {
	term := c.types.Term(tree.Term{Op: tree.ParamTerm, Index: i, IsPack: p.IsPack})
	arg := tree.TermArg(term)
	switch p.Kind {
	case tree.IsType:
		arg = tree.TypeArg(c.types.Unknown(tree.TemplateParam, nil, nil, term))
	case tree.IsTemplate:
		if c.paramTemplates[i] == nil {
			c.paramTemplates[i] = c.registerTemplate(&tree.Template{Kind: tree.ParamTemplate, Index: i}, templateInfo{})
		}
		arg = tree.Arg{Kind: tree.IsTemplate, Template: c.paramTemplates[i]}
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
	if s.dependent = s.dependent || arg.IsDependent(); p.Name != 0 {
		s.names.Set(p.Name, &entry{decl: &binding{tree.Entity{Name: p.Name, Pos: p.Pos()}, kind, arg}})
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

// substituting enters a scope for work whose errors belong to the code that asked for it. It returns the context to go back to.
func (c *Checker) substituting(s *scope) context {
	outer := c.context
	c.context = context{scope: s, usage: outer.usage, sfinae: outer.sfinae, evaluation: unevaluated, afterError: outer.afterError, inTemplate: true}
	return outer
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
func (c *Checker) specializedType(template *tree.Template, written []writtenArg, pos source.Pos) *tree.Type {
	args, matched := c.matchArgs(template, written, pos)
	if args == nil {
		return c.basic.invalid
	}
	info := c.template(template)
	switch {
	case !matched || args.Dependent && info.alias == nil:
		return c.types.Unknown(tree.Specialization, nil, nil, c.types.Term(tree.Term{Op: tree.NameTerm, Decl: template, Args: args}))
	case info.builtIn != nil:
		return info.builtIn(args.List, pos)
	case info.alias == nil:
		return c.classInstance(template, args).Type
	}
	if known := info.instances[args]; known != nil {
		return known.(*tree.Alias).Type
	}
	sided := sidedAlias{template, args, c.side()}
	if known := c.sidedAliases[sided]; known != nil {
		c.sidedChoices++
		return known
	}
	if !c.pushInstantiation(pos, template) {
		return c.basic.invalid
	}
	defer c.popInstantiation()
	defer c.leave(c.substituting(c.bind(&info.parameterList, args.List)))
	c.placed = placedOn(sided.side)
	choices := c.sidedChoices
	t := c.aliasedType(info.alias, true)
	switch {
	case t.Kind == tree.Invalid || c.substitutionFailed():
	case c.sidedChoices == choices:
		info.remember(args, &tree.Alias{Type: t})
	case c.sidedAliases == nil:
		c.sidedAliases = map[sidedAlias]*tree.Type{sided: t}
	default:
		c.sidedAliases[sided] = t
	}
	return t
}

func (c *Checker) predeclareTemplates() {
	isType, types := tree.Parameter{Kind: tree.IsType}, tree.Parameter{Kind: tree.IsType, IsPack: true}
	count := tree.Parameter{Kind: tree.IsValue, Type: c.types.Unknown(tree.Auto, nil, nil, nil)}
	c.predeclareTemplate("__make_integer_seq", c.integerSequence, tree.Parameter{Kind: tree.IsTemplate}, isType, count)
	c.predeclareTemplate("__type_pack_element", c.packElementType, count, types)
}

func (c *Checker) predeclareTemplate(name string, make func([]tree.Arg, source.Pos) *tree.Type, kinds ...tree.Parameter) {
	t := &tree.Template{Entity: c.entity(c.Names.Intern(name), 0), Kind: tree.AliasTemplate, Params: kinds}
	list := parameterList{params: slices.Repeat([]*syntax.TemplateParam{{}}, len(kinds)), kinds: kinds, scope: c.scope}
	c.add(c.global, c.registerTemplate(t, templateInfo{parameterList: list, builtIn: make}))
}

func (c *Checker) integerSequence(args []tree.Arg, pos source.Pos) *tree.Type {
	t, n := args[1].Type, args[2].Value.Int()
	if !t.IsInteger() || n < 0 || n > packLimit {
		return c.badTypef(pos, "an integer sequence needs an integer type, and a length from 0 to %d", packLimit)
	}
	written := []writtenArg{{Arg: args[1]}}
	for i := range n {
		written = append(written, writtenArg{Arg: tree.Arg{Kind: tree.IsValue, Type: t, Value: tree.IntValue(i)}})
	}
	return c.specializedType(args[0].Template, written, pos)
}

func (c *Checker) packElementType(args []tree.Arg, pos source.Pos) *tree.Type {
	if i, types := args[0].Value.Lo, args[1].Pack.List; i < uint64(len(types)) {
		return types[i].Type
	}
	return c.badTypef(pos, "a parameter pack may not be accessed at an out of bounds index")
}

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
