package sema

import (
	"slices"

	"gocc/frontend/internal/syntax"
	"gocc/internal/core/token"
	"gocc/internal/core/tree"
)

// Class template argument deduction is overload resolution among guides: functions whose result is a specialization.
// Each constructor gives one, and the program may write more. [over.match.class.deduct], [temp.deduct.guide]
//
//	template <class T> struct Box { Box(T); };  // template <class T> Box(T) -> Box<T>;
//	Box b(1);                                   // Box<int>

// guidePrototype makes the function that a deduction guide, or a constructor that serves as one, stands for.
func (c *Checker) guidePrototype(d *declarator) *tree.Func {
	f := &tree.Func{Symbol: tree.Symbol{Entity: c.entity(d.name, d.Pos()), Type: d.t}}
	f.Side, _ = c.declaredSide(d)
	f.Parent = c.scope.enclosingNamespace().owner
	specifiers := funcSpecifiers{explicit: c.isExplicit(d), isGuide: true}
	return c.registerFunc(f, funcInfo{funcSpecifiers: specifiers, constraints: c.constraintsOf(d.header, d.Func())})
}

// guideResult is the result of an implicit guide, whose first parameters are those of the class.
func (c *Checker) guideResult(class *tree.Template, args []tree.Arg) *tree.Type {
	return c.specializedType(class, asWritten(args[:len(class.Params)], class.Pos), class.Pos)
}

// addImplicitGuides makes a guide of each constructor of the primary template. [over.match.class.deduct]
func (c *Checker) addImplicitGuides(class *tree.Template) {
	info := c.template(class)
	primary := info.primary
	if info.implicitGuides || primary.class == nil {
		return
	}
	info.implicitGuides = true
	setting := c.guideSettingOf(class)
	defer c.leave(c.enter(setting.members))
	hasConstructor := false
	for _, member := range primary.class.Members {
		member = likeliestDecl(member)
		h := header{params: setting.params}
		if template, ok := member.(*syntax.TemplateDecl); ok {
			h = header{params: slices.Concat(h.params, template.Params), requires: template.Requires}
			member = template.Decl
		}
		if d, ok := member.(*syntax.SimpleDecl); ok && declaresConstructor(d, class.Name) {
			hasConstructor = true
			h.params = slices.Concat(h.params, d.Items[0].Func().Invented())
			c.withSFINAE(func() { c.addImplicitGuide(class, h, &d.Specifiers, d.Items[0]) })
		}
	}
	if !hasConstructor {
		item := &syntax.Item{Declarator: syntax.Declarator{Chunks: []syntax.Chunk{&syntax.FuncChunk{}}}}
		c.addImplicitGuide(class, header{params: setting.params}, &syntax.Specifiers{}, item)
	}

	// The copy deduction candidate is the guide of a constructor C(C).
	original := &syntax.Param{}
	original.Specs.Type = &syntax.NamedType{Name: plainName(class.Name, class.Pos)}
	copying := &syntax.FuncChunk{Params: []*syntax.Param{original}}
	item := &syntax.Item{At: syntax.At(class.Pos), Declarator: syntax.Declarator{Chunks: []syntax.Chunk{copying}}}
	info.copyGuide = c.implicitGuide(class, header{params: setting.params}, &syntax.Specifiers{}, item)
	if info.copyGuide != nil {
		info.guides = append(info.guides, info.copyGuide)
	}
}

func declaresConstructor(d *syntax.SimpleDecl, class token.Name) bool {
	if d.Type != nil || len(d.Items) != 1 {
		return false
	}
	name := d.Items[0].Name
	return name.Kind == syntax.Identifier && name.Ident == class
}

// guidedClass returns the class template if f is the guide of one of its constructors, and otherwise nil.
func (c *Checker) guidedClass(f *tree.Func) *tree.Template {
	if f.Template == nil {
		return nil
	}
	return c.template(f.Template).guideFor
}

func (c *Checker) addImplicitGuide(class *tree.Template, h header, specs *syntax.Specifiers, item *syntax.Item) {
	if guide := c.implicitGuide(class, h, specs, item); guide != nil {
		info := c.template(class)
		info.guides = append(info.guides, guide)
	}
}

// implicitGuide returns the guide that a constructor stands for, or nil.
func (c *Checker) implicitGuide(
	class *tree.Template, h header, specs *syntax.Specifiers, item *syntax.Item,
) *tree.Template {
	defer c.restoreScope(c.scope)
	h.kinds = c.openParameters(h.params)
	d := &declarator{Item: item, specs: specs, name: class.Name, header: h}
	d.t = c.itemType(specs, item, c.basic.void, &d.params)
	if d.t.Kind != tree.Function {
		return nil
	}
	guide := c.newFunctionTemplate(d, c.guidePrototype(d))
	c.template(guide).guideFor = class
	c.constrainGuide(guide, class)
	copy(c.template(guide).defaults, c.template(class).defaults)
	return guide
}

// isPlainGuide reports whether f is the guide of a constructor that is no template itself.
func (c *Checker) isPlainGuide(f *tree.Func) bool {
	class := c.guidedClass(f)
	return class != nil && len(f.Template.Params) == len(class.Params)
}

// isCopyGuide reports whether f is the copy deduction candidate.
func (c *Checker) isCopyGuide(f *tree.Func) bool {
	class := c.guidedClass(f)
	return class != nil && c.template(class).copyGuide == f.Template
}

// deduceClass deduces the arguments of the class template in t from an initializer.
func (c *Checker) deduceClass(t *tree.Type, in initializer) *tree.Type {
	if t.Kind != tree.Placeholder {
		return c.withoutPlaceholder(t, in.pos)
	}
	named := t.Term.Decl.(*tree.Template)
	class := named
	if c.template(named).alias != nil {
		pattern := c.aliasPattern(named, in.pos)
		class, _ = specializationOf(pattern)
		t = c.types.Qualified(t, pattern.Quals)
	}
	if class == nil || class.Kind != tree.ClassTemplate {
		return c.withoutPlaceholder(t, in.pos)
	}
	args := in.args
	if in.list != nil {
		args = in.list.elements
	}
	if isBad(args...) {
		return c.basic.invalid
	}
	if len(args) == 1 && args[0].Type().Class != nil && args[0].Type().Class.Template == class {
		if own := c.deduceFromOwn(class, args[0], in); named == class || c.aliasCanName(named, own, in.pos) {
			return c.types.Qualified(own, t.Quals)
		}
	}
	c.addImplicitGuides(class)
	var guides, takingList []tree.Decl
	for _, guide := range c.template(class).guides {
		f := c.prototypeOf(guide)
		if c.function(f).explicit && !in.direct && in.list == nil {
			continue
		}
		guides = append(guides, guide)
		if len(f.Type.Params) > 0 && c.listElement(f.Type.Params[0].NonReference()) != nil {
			takingList = append(takingList, guide)
		}
	}
	if guide := c.aggregateGuideFor(class, in); guide != nil {
		guides = append(guides, guide)
		args = withoutDesignators(args)
	}
	// As with constructors, those that take a std::initializer_list come first. [over.match.list]
	var r resolution
	if in.list != nil {
		r = c.resolveGuides(named, takingList, &callSite{args: []tree.Expr{in.list}, pos: in.pos})
	}
	if r.best == nil {
		call := callSite{args: args, pos: in.pos, skipsExplicit: !in.direct && in.list == nil}
		r = c.resolveGuides(named, guides, &call)
	}
	f := c.chosen(r, in.pos, "constructor or deduction guide for the template arguments of", named)
	switch {
	case f == nil:
		return c.basic.invalid
	case c.function(f).explicit && !in.direct:
		return c.badTypef(in.pos, "the chosen deduction guide of %s is explicit in copy-initialization", named)
	}
	return c.types.Qualified(f.Type.Elem, t.Quals)
}

// deduceFromOwn deduces from a specialization of the same template. That is a copy, unless a written guide takes it
// as well and is as specialized. [over.match.best]
//
//	template <class T> Box(Box<T>) -> Box<Box<T>>;
func (c *Checker) deduceFromOwn(class *tree.Template, x tree.Expr, in initializer) *tree.Type {
	var rivals []tree.Decl
	for _, guide := range c.template(class).guides {
		f := c.prototypeOf(guide)
		template, isTemplate := guide.(*tree.Template)
		isImplicit := isTemplate && c.template(template).guideFor != nil
		if isImplicit || len(f.Type.Params) == 0 || c.function(f).explicit && !in.direct {
			continue
		}
		if taken, _ := specializationOf(f.Type.Params[0].NonReference()); taken == class {
			rivals = append(rivals, guide)
		}
	}
	r := c.resolve(rivals, &callSite{args: []tree.Expr{x}, pos: in.pos})
	if r.best == nil || r.ambiguous || r.best.conversions[0].rank != exact {
		return x.Type().Unqual
	}
	return r.best.fn.Type.Elem
}
