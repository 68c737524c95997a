package sema

import (
	"slices"

	"gocc/frontend/internal/syntax"
	"gocc/internal/core/token"
	"gocc/internal/core/tree"
)

// In C++20 an aggregate without written guides has one more, whose parameters are the parts that the initializer gives.
// [over.match.class.deduct] It is written out as a constructor for each initializer, since elided braces shape it.
//
//	template <class T> struct Span { T ends[2]; int step; };
//	Span s{0.5, 9.5, 2};  // template <class T> Span(T, T, int) -> Span<T>;

// aggregateGuide is such a guide while its parameters are being chosen.
type aggregateGuide struct {
	*Checker
	params      []*syntax.Param
	args        []tree.Expr // that have no parameter yet
	elideBraces bool
}

// aggregateGuideFor returns the guide for an initializer, or nil.
func (c *Checker) aggregateGuideFor(class *tree.Template, in initializer) (guide *tree.Template) {
	info := c.template(class)
	isWritten := func(d tree.Decl) bool {
		t, isTemplate := d.(*tree.Template)
		return !isTemplate || c.template(t).guideFor == nil
	}
	if !c.Lang.HasCXX20() || info.primary.class == nil || slices.ContainsFunc(info.guides, isWritten) {
		return nil
	}
	parts := aggregateParts(info.primary.class, class.Name)
	g := aggregateGuide{Checker: c, args: in.args}
	if in.list != nil {
		g.args = in.list.elements
		g.elideBraces = true
	}
	if parts == nil || len(g.args) == 0 {
		return nil
	}

	setting := c.guideSettingOf(class)
	defer c.leave(c.enter(setting.members))
	c.withSFINAE(func() {
		c.openParameters(setting.params)
		g.addParts(parts)
		c.scope = setting.members
		if len(g.args) == 0 && !c.substitutionFailed() {
			chunks := []syntax.Chunk{&syntax.FuncChunk{Params: g.params}}
			item := &syntax.Item{At: info.primary.class.At, Declarator: syntax.Declarator{Chunks: chunks}}
			guide = c.implicitGuide(class, header{params: setting.params}, &syntax.Specifiers{}, item)
		}
	})
	return guide
}

// aggregateParts returns the bases and the fields of a class template as parameters, or nil if it is no aggregate.
func aggregateParts(class *syntax.ClassSpec, name token.Name) (parts []*syntax.Param) {
	for _, base := range class.Bases {
		part := &syntax.Param{TypeID: *base.Type, Packs: base.Packs}
		part.IsPack = base.Packs != nil
		parts = append(parts, part)
	}
	for _, member := range class.Members {
		member = likeliestDecl(member)
		template, isTemplate := member.(*syntax.TemplateDecl)
		if isTemplate {
			member = template.Decl
		}
		d, ok := member.(*syntax.SimpleDecl)
		if ok && declaresConstructor(d, name) {
			return nil
		}
		if !ok || isTemplate || d.Flags&^(syntax.Mutable|syntax.ForcedHostDevice) != 0 {
			continue
		}
		if spec, isClass := d.Type.(*syntax.ClassSpec); isClass && spec.Name == nil && len(d.Items) == 0 {
			parts = append(parts, &syntax.Param{TypeID: syntax.TypeID{Specs: d.Specifiers}})
		}
		for _, item := range d.Items {
			if item.Func() == nil && item.Name != nil {
				specs := syntax.Specifiers{At: d.At, Quals: d.Quals, Type: d.Type}
				declarator := syntax.Declarator{Name: item.Name, Chunks: item.Chunks}
				parts = append(parts, &syntax.Param{TypeID: syntax.TypeID{Specs: specs, Declarator: declarator}})
			}
		}
	}
	return parts
}

// addParts takes the parts in order, but for those that a designator passes over.
func (g *aggregateGuide) addParts(parts []*syntax.Param) {
	for i, part := range parts {
		if len(g.args) == 0 {
			return
		}
		if spec, isClass := part.Specs.Type.(*syntax.ClassSpec); isClass && part.Name == nil {
			g.addAnonymous(spec)
			continue
		}
		if d, ok := g.args[0].(*designated); ok {
			if part.Name == nil || d.path[0].Field != part.Name.Ident {
				continue
			}
			g.args = append([]tree.Expr{d.value}, g.args[1:]...)
		}
		switch {
		case !part.IsPack:
			id := part.TypeID
			id.Name = nil
			g.add(id)
		case i == len(parts)-1:
			g.params = append(g.params, part)
			g.args = nil
		}
	}
}

// addAnonymous adds the members of an anonymous union or struct, whose own type no parameter can name.
func (g *aggregateGuide) addAnonymous(spec *syntax.ClassSpec) {
	parts := aggregateParts(spec, 0)
	_, isDesignated := g.args[0].(*designated)
	switch {
	case isDesignated:
		g.addParts(parts)
	case spec.Key == tree.UnionKeyword:
		g.addParts(parts[:min(len(parts), 1)])
	case isList(g.args[0]):
		// The list deduces nothing, so a struct with the same members will do.
		t := g.classSpecifier(spec, false)
		g.add(syntax.TypeID{Specs: syntax.Specifiers{At: spec.At, Type: &syntax.KnownType{Type: t}}})
	default:
		g.addParts(parts)
	}
}

// add makes a parameter of one part, or with elided braces one of each part of that.
func (g *aggregateGuide) add(id syntax.TypeID) {
	t := g.typeID(&id)
	x := g.args[0]
	_, isString := x.(*tree.String)
	isText := isString && t.Kind == tree.Array && (t.Elem.Dependent && t.Elem.Kind != tree.Array || isStringFor(t, x))
	reference := func(op token.Kind) []syntax.Chunk {
		return append(slices.Clip(id.Chunks), &syntax.PointerChunk{At: id.Specs.At, Op: op})
	}
	switch {
	case t.Kind == tree.Array && isList(x):
		id.Chunks = reference(token.AndAnd)
	case isText:
		id.Specs.Quals |= tree.Const
		id.Chunks = reference(token.Amp)
	case g.elideBraces && t.Kind == tree.Array && t.Term == nil:
		g.addElements(id, t.Len)
		return
	case g.elideBraces && t.Kind == tree.Record && g.tryComplete(t, x.Pos()) && !g.initializesWhole(t, x):
		g.allParts(t.Class, func(part *tree.Type, field *tree.Field) bool {
			if field == nil || !field.IsPadding() {
				g.add(syntax.TypeID{Specs: syntax.Specifiers{At: id.Specs.At, Type: &syntax.KnownType{Type: part}}})
			}
			return len(g.args) > 0 && !t.Class.IsUnion()
		})
		return
	}
	g.params = append(g.params, &syntax.Param{TypeID: id})
	g.args = g.args[1:]
}

// addElements adds the elements of an array, as far as there are arguments.
func (g *aggregateGuide) addElements(array syntax.TypeID, length int64) {
	at := array.Specs.At
	elem := syntax.Specifiers{At: at, Type: &syntax.TraitType{At: at, Trait: "__remove_extent", Arg: &array}}
	for i := int64(0); i < length && len(g.args) > 0; i++ {
		g.add(syntax.TypeID{Specs: elem})
	}
}

// withoutDesignators returns the values of a list's elements.
func withoutDesignators(elements []tree.Expr) []tree.Expr {
	values := slices.Clone(elements)
	for i, x := range values {
		if d, ok := x.(*designated); ok {
			values[i] = d.value
		}
	}
	return values
}
