package sema

import (
	"slices"

	"gocc/frontend/internal/syntax"
	"gocc/internal/core/source"
	"gocc/internal/core/tree"
)

// builtInAlias computes the type of an alias template that the compiler declares.
type builtInAlias func(args []tree.Arg, pos source.Pos) *tree.Type

// aliasTemplateDeclaration checks template <...> using Name = Type. It may be repeated with the same type. [temp.alias]
func (c *Checker) aliasTemplateDeclaration(d *syntax.AliasDecl, h header) {
	c.forbidTypeDefinition(&d.Type.Specs, "an alias template")
	home := c.scope.declaring()
	old := c.declaredTemplate(home, d.Name, tree.AliasTemplate)
	if old != nil && sameTemplateParams(old.Params, h.kinds) {
		args := asWritten(c.genericArgs(h.kinds), d.Pos())
		if c.specializedType(old, args, d.Pos()) == c.aliasedType(d, true) {
			return
		}
	}
	t := c.newTemplate(tree.AliasTemplate, c.entity(d.Name, d.Pos()), h)
	c.template(t).alias = d
	c.template(t).hidden = c.lookup(d.Name, false).decl
	c.addUnique(home, t)
}

// unhide gives the name of an alias template, in s, the meaning that it had before. The alias is declared only after
// its type. [basic.scope.pdecl]
//
//	namespace lazy { template <class T> using fold = defer<fold, T>; }  // the fold of the namespace around
func (c *Checker) unhide(s *scope, alias *tree.Template) {
	if hidden := c.template(alias).hidden; hidden != nil {
		c.addAs(s, alias.Name, hidden, false)
	}
}

// aliasInstance substitutes args into an alias template.
//
// The result can differ between host and device code, if it takes the decltype of a call that is overloaded by side.
// Such a result is remembered for its side alone.
func (c *Checker) aliasInstance(template *tree.Template, args *tree.Args, pos source.Pos) *tree.Type {
	info := c.template(template)
	if known := info.instances[args]; known != nil {
		return known.(*tree.Alias).Type
	}
	sided := sidedAlias{template, args, c.side()}
	if known := c.sidedAliases[sided]; known != nil {
		c.sidedChoices++ // an alias that uses this one depends on the side too
		return known
	}
	if !c.pushInstantiation(pos, template) {
		return c.basic.invalid
	}
	defer c.popInstantiation()
	defer c.leave(c.substituting(c.bind(&info.parameterList, args.List)))
	c.unhide(c.scope, template)
	c.placed = placedOn(sided.side)
	choices := c.sidedChoices
	t := c.aliasedType(info.alias, true)
	if t.Kind == tree.Invalid || c.substitutionFailed() {
		return t // not remembered, since each use has to fail
	}
	if c.sidedChoices == choices {
		info.remember(args, &tree.Alias{Type: t})
		return t
	}
	if c.sidedAliases == nil {
		c.sidedAliases = map[sidedAlias]*tree.Type{}
	}
	c.sidedAliases[sided] = t
	return t
}

// predeclareTemplates declares the built-in aliases with which standard libraries avoid deep recursion.
func (c *Checker) predeclareTemplates() {
	aType := tree.Parameter{Kind: tree.IsType}
	types := tree.Parameter{Kind: tree.IsType, IsPack: true}
	aTemplate := tree.Parameter{Kind: tree.IsTemplate}
	count := tree.Parameter{Kind: tree.IsValue, Type: c.autoType()}
	c.predeclareTemplate("__make_integer_seq", c.integerSequence, aTemplate, aType, count)
	c.predeclareTemplate("__type_pack_element", c.packElementType, count, types)
}

func (c *Checker) predeclareTemplate(name string, compute builtInAlias, kinds ...tree.Parameter) {
	t := &tree.Template{Entity: c.entity(c.Names.Intern(name), 0), Kind: tree.AliasTemplate, Params: kinds}
	unnamed := slices.Repeat([]*syntax.TemplateParam{{}}, len(kinds))
	list := parameterList{params: unnamed, kinds: kinds, scope: c.scope}
	c.registerTemplate(t, templateInfo{parameterList: list, builtIn: compute})
	c.add(c.global, t)
}

// integerSequence is __make_integer_seq<S, T, N>, which is S<T, 0, ..., N - 1>.
func (c *Checker) integerSequence(args []tree.Arg, pos source.Pos) *tree.Type {
	t := args[1].Type
	n := args[2].Value.Int()
	if !t.IsInteger() || n < 0 || n > packLimit {
		return c.badTypef(pos, "an integer sequence needs an integer type, and a length from 0 to %d", packLimit)
	}
	written := []writtenArg{{Arg: args[1]}}
	for i := range n {
		written = append(written, writtenArg{Arg: tree.Arg{Kind: tree.IsValue, Type: t, Value: tree.IntValue(i)}})
	}
	return c.specializedType(args[0].Template, written, pos)
}

// packElementType is __type_pack_element<I, Types...>, which is the type at index I.
func (c *Checker) packElementType(args []tree.Arg, pos source.Pos) *tree.Type {
	index := args[0].Value.Lo
	types := args[1].Pack.List
	if index >= uint64(len(types)) {
		return c.badTypef(pos, "a parameter pack may not be accessed at an out of bounds index")
	}
	return types[index].Type
}
