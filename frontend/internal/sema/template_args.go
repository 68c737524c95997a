package sema

import (
	"slices"

	"gocc/frontend/internal/syntax"
	"gocc/internal/core/source"
	"gocc/internal/core/tree"
)

// writtenArg is a template argument before it has met its parameter. A value is still the expression x.
type writtenArg struct {
	tree.Arg
	x       tree.Expr
	written syntax.Expr // of x
	pos     source.Pos
	// namesTemplate says that the type is written as its class's own name, which can also stand for the template.
	namesTemplate bool
}

func (w writtenArg) isBad() bool {
	return w.x != nil && isBad(w.x) || w.Kind == tree.IsType && w.Type.Kind == tree.Invalid
}

func asArg(template *tree.Template) tree.Arg {
	return tree.Arg{Kind: tree.IsTemplate, Template: template}
}

// isMissing reports whether arg is the zero Arg, which stands for one that is not deduced yet, or is in error.
func isMissing(arg tree.Arg) bool { return arg.Kind == tree.NoArg }

func asWritten(args []tree.Arg, pos source.Pos) (written []writtenArg) {
	for _, arg := range flattened(args) {
		written = append(written, writtenArg{Arg: arg, pos: pos})
	}
	return written
}

// flattened returns args with the elements of each pack in its place.
func flattened(args []tree.Arg) []tree.Arg {
	if !slices.ContainsFunc(args, func(arg tree.Arg) bool { return arg.Kind == tree.IsPack }) {
		return args
	}
	var flat []tree.Arg
	for _, arg := range args {
		if arg.Kind == tree.IsPack {
			flat = append(flat, arg.Pack.List...)
		} else {
			flat = append(flat, arg)
		}
	}
	return flat
}

func (c *Checker) templateArgs(list []syntax.Expr) []writtenArg {
	written := make([]writtenArg, 0, len(list))
	c.eachExpanded(list, func(e syntax.Expr, stillPack bool) {
		w := c.templateArg(e)
		if stillPack && w.x == nil {
			w.Arg = c.expansionOf(w.Arg)
		}
		written = append(written, w)
	})
	return written
}

// templateArg decides whether e is a type, a template or a value, however the parser has read it. [temp.arg]
func (c *Checker) templateArg(e syntax.Expr) writtenArg {
	w := writtenArg{written: e, pos: syntax.Start(e)}
	id, isType := e.(*syntax.TypeID)
	check := func() tree.Expr { return c.expr(e) }
	if n := syntax.NameOf(e); n != nil && (!isType || id.Specs.Attrs == nil) {
		switch q := c.qualifierOf(n); {
		case q.failed:
			w.x = c.bad(w.pos)
			return w
		case q.dependent == nil:
			f := c.tryPart(q, &n.NamePart, false)
			if isTypeName(f.decl) {
				return c.namedArg(w, f, &n.NamePart)
			}
			if b, ok := f.decl.(*binding); ok {
				w.Arg = c.boundArg(b, w.pos)
				return w
			}
			isType = false
			check = func() tree.Expr { return c.foundExpr(n, q, f) }
		case isType:
			w.Arg = tree.TypeArg(c.dependentName(q.dependent, &n.NamePart))
			return w
		}
	}
	if isType {
		t := c.typeID(id)
		if t.IsVariablyModified() {
			t = c.badTypef(w.pos, "the variably modified type %s cannot be a template argument", t)
		}
		w.Arg = tree.TypeArg(c.types.Canonical(t))
	} else if term := c.dependentTerm(e); term != nil {
		w.Arg = tree.TermArg(term)
	} else {
		w.x = c.constantContext(check)
	}
	return w
}

// namedArg fills in w with the type or template that a lookup has found.
func (c *Checker) namedArg(w writtenArg, f found, part *syntax.NamePart) writtenArg {
	if f.naming != nil {
		c.checkAccess(f.decl, f.naming, f.holder, w.pos)
	}
	t := c.typeFrom(f, part)
	if t.Kind == tree.Placeholder {
		w.Arg = asArg(t.Term.Decl.(*tree.Template))
		return w
	}
	w.Arg = tree.TypeArg(c.types.Canonical(t))
	w.namesTemplate = !part.HasArgs && c.templateFrom(f.decl, w.pos) != nil
	return w
}

// matchArgs converts arguments to the parameters of a template and adds the defaults. It returns nil after an error.
// Where an expansion leaves open which parameter takes what, it returns the arguments as they are, and false.
func (c *Checker) matchArgs(
	template *tree.Template, written []writtenArg, pos source.Pos,
) (args *tree.Args, matched bool) {
	info := c.template(template)
	if slices.ContainsFunc(written, writtenArg.isBad) {
		return nil, false
	}
	if template.Kind == tree.ParamTemplate || expandsIntoFixed(written, info.kinds) {
		return c.unmatchedArgs(written), false
	}
	done := c.leadingArgs(template, written, pos)
	if done == nil {
		return nil, false
	}
	for i := len(done); i < len(info.kinds); i++ {
		arg := c.missingArg(info, done, pos)
		if isMissing(arg) {
			if !info.hasDefault(i) {
				c.errorf(pos, "too few template arguments for %s", template).declaredHere(template)
			}
			return nil, false
		}
		done = append(done, arg)
	}
	args = c.types.Args(done)
	if !c.admitArgs(template, args, pos) {
		return nil, false
	}
	return args, true
}

// expandsIntoFixed reports whether an expansion meets a parameter that is no pack, as in pair<Ts...>.
func expandsIntoFixed(written []writtenArg, kinds []tree.Parameter) bool {
	expansion := slices.IndexFunc(written, func(w writtenArg) bool { return w.IsExpansion() })
	pack := slices.IndexFunc(kinds, func(p tree.Parameter) bool { return p.IsPack })
	return expansion >= 0 && (pack < 0 || expansion < pack)
}

// unmatchedArgs keeps each value in its own type, since its parameter is not known. It returns nil after an error.
func (c *Checker) unmatchedArgs(written []writtenArg) *tree.Args {
	args := make([]tree.Arg, len(written))
	for i, w := range written {
		args[i] = w.Arg
		if w.x != nil {
			t := c.decayed(w.x.Type())
			if _, isText := w.x.(*tree.String); isText {
				t = c.genericArg(0, tree.Parameter{Kind: tree.IsType}).Type
			}
			args[i] = c.valueArg(w, t)
			if isMissing(args[i]) {
				return nil
			}
		}
	}
	return c.types.Args(args)
}

// leadingArgs converts written arguments, a pack taking all that are left. It returns nil after an error.
func (c *Checker) leadingArgs(template *tree.Template, written []writtenArg, pos source.Pos) []tree.Arg {
	info := c.template(template)
	done := make([]tree.Arg, 0, len(info.kinds))
	for len(written) > 0 {
		if len(done) == len(info.kinds) {
			c.errorf(pos, "too many template arguments for %s", template).declaredHere(template)
			return nil
		}
		count := 1
		if info.kinds[len(done)].IsPack {
			count = c.packTakes(&info.parameterList, len(done), len(written))
		}
		arg := c.parameterArg(&info.parameterList, done, written[:count])
		if isMissing(arg) {
			return nil
		}
		done = append(done, arg)
		written = written[count:]
	}
	return done
}

// packTakes returns how many of the arguments that are left go to the pack i. That is all of them, unless it expands
// a pack of the class around, which fixes its length. [temp.param]
//
//	template <class... Ts> struct Row { template <Ts... Values, class Tag> struct Filled; };
func (c *Checker) packTakes(list *parameterList, i, left int) int {
	defer c.restoreScope(c.scope)
	c.scope = list.scope
	for _, name := range list.params[i].Packs {
		if length, open, isPack := packLength(c.lookup(name, false).decl); isPack && open == nil {
			return min(length, left)
		}
	}
	return left
}

// parameterArg converts what is written for the parameter after those that are done.
func (c *Checker) parameterArg(list *parameterList, done []tree.Arg, written []writtenArg) tree.Arg {
	if !list.kinds[len(done)].IsPack {
		return c.elementArg(list, done, written[0], 0)
	}
	elements := make([]tree.Arg, len(written))
	for i, w := range written {
		elements[i] = c.elementArg(list, done, w, i)
		if isMissing(elements[i]) {
			return tree.Arg{}
		}
	}
	return c.packOf(elements...)
}

// elementArg converts one argument for the parameter after those that are done, or for one element if that is a pack.
func (c *Checker) elementArg(list *parameterList, done []tree.Arg, w writtenArg, element int) tree.Arg {
	if w.isBad() {
		return tree.Arg{}
	}
	kind := list.kinds[len(done)]
	param := list.params[len(done)]
	var wanted string
	switch kind.Kind {
	case tree.IsType:
		if w.Kind == tree.IsType {
			return w.Arg
		}
		wanted = "a type"
	case tree.IsTemplate:
		// Inside a class template, its own name serves as the template too. [temp.local]
		if w.namesTemplate && w.Type.Class != nil && w.Type.Class.Template != nil {
			return asArg(w.Type.Class.Template)
		}
		isDependentMember := w.Kind == tree.IsTerm && w.Term.Op == tree.NameTerm && w.Term.Type != nil
		if w.Kind == tree.IsTemplate && !c.fitsParameter(w.Template, kind) {
			c.pedanticf(w.pos, "%s has other template parameters than this argument must have", w.Template).
				note(param.Pos(), "template parameter is declared here")
		}
		if w.Kind == tree.IsTemplate && !c.checkAsConstrained(list, done, w) {
			return tree.Arg{}
		}
		if w.Kind == tree.IsTemplate || isDependentMember {
			return w.Arg
		}
		wanted = "a template"
	case tree.IsValue:
		if w.Kind == tree.IsTerm {
			return w.Arg
		}
		if w.x != nil || w.Kind == tree.IsValue {
			t := kind.Type
			// Its type may use the parameters before it: template <class T, T value>.
			if t.Dependent || param.Packs != nil {
				outer := c.substituting(c.bind(list, done))
				t = c.valueParameterType(param, element)
				c.leave(outer)
			}
			return c.valueArg(w, t)
		}
		wanted = "an expression"
	}
	c.errorf(w.pos, "template argument %d must be %s", len(done)+1, wanted).
		note(param.Pos(), "template parameter is declared here")
	return tree.Arg{}
}

// missingArg returns an empty pack or the default for the parameter after those that are done, or no argument.
func (c *Checker) missingArg(info *templateInfo, done []tree.Arg, pos source.Pos) tree.Arg {
	i := len(done)
	if kind := info.kinds[i]; kind.IsPack {
		// The type of an empty pack is still substituted, as libraries expect of enable_if_t<B, int>...
		if kind.Kind == tree.IsValue && kind.Type.Dependent {
			defer c.leave(c.substituting(c.bind(&info.parameterList, done)))
			c.valueParameterType(info.params[i], 0)
		}
		return c.packOf()
	}
	if !info.hasDefault(i) {
		return tree.Arg{}
	}
	list := info.defaults[i]
	defer c.leave(c.substituting(c.bind(list, done)))
	c.placeSignature(info.prototype)
	w := c.templateArg(list.params[i].Default)
	w.pos = pos
	return c.elementArg(list, done, w, 0)
}
