package sema

import (
	"slices"

	"gocc/frontend/internal/syntax"
	"gocc/internal/core/source"
	"gocc/internal/core/tree"
)

// Most rules for the form of a declaration ask little about its type. The first phase applies the checker's own to
// a sketch, in which each type that it cannot write down is just some dependent one.
//
//	template <class T> struct A { static typename T::Size size() const; };  // wrong, whatever T::Size is

// checksForm reports whether the sketches are worth their time. In CUDA's libraries they are left to instantiation.
func (p *firstPhase) checksForm(pos source.Pos) bool { return !p.followsNVCC() || !p.isInHeader(pos) }

// sketch returns the declarator of an unqualified name.
func (p *firstPhase) sketch(specs *syntax.Specifiers, item *syntax.Item, t *tree.Type) *declarator {
	return &declarator{Item: item, specs: specs, name: p.keyOf(&item.Name.NamePart), t: t, home: p.scope.declaring()}
}

func (p *firstPhase) orSomeType(t *tree.Type) *tree.Type {
	if t == nil {
		return p.typeStandingFor(p.global.owner)
	}
	return t
}

// checkVariableForm is for a variable, a data member or a typedef, whose type t may be nil.
func (p *firstPhase) checkVariableForm(specs *syntax.Specifiers, item *syntax.Item, t *tree.Type, isField bool) {
	if !item.Name.IsPlain() || !p.checksForm(item.Pos()) || specs.Flags == 0 && !isField {
		return
	}
	d := p.sketch(specs, item, p.orSomeType(t))
	var problem string
	switch {
	case !p.admitSpecifiers(d) || d.t.Kind == tree.Function:
		return
	case d.has(syntax.Typedef):
		if item.Init != nil || item.BitWidth != nil {
			problem = "a typedef must be a plain name with no initializer"
		}
	case isField:
		problem = fieldProblem(d, &tree.Field{Type: d.t, Mutable: d.has(syntax.Mutable)}, p.enclosing.class)
	default:
		problem = variableProblem(d)
	}
	if problem != "" {
		p.errorf(d.Pos(), "%s", problem)
	}
}

// checkMethodForm is for a function that is declared in a generic class, and is no friend.
func (p *firstPhase) checkMethodForm(specs *syntax.Specifiers, item *syntax.Item, s *signature) {
	if item.Name.IsQualified() || item.Name.HasArgs || item.IsGuide || !p.checksForm(item.Pos()) {
		return
	}
	d := p.sketchFunction(specs, item, s)
	class := p.enclosing.class
	f := &tree.Func{Symbol: tree.Symbol{Entity: tree.Entity{Name: d.name, Parent: class}, Type: d.t}}
	f.Kind = functionKind(d, class)
	f.Static = d.has(syntax.Static) || isAllocationName(p.text(d.name))
	f.Constexpr = d.has(syntax.Constexpr)
	f.Virtual = d.has(syntax.Virtual)
	if !p.admitSpecifiers(d) {
		return
	}
	problem := p.functionProblem(d, f)
	if problem == "" {
		problem = p.methodProblem(d, f, s)
	}
	if problem != "" {
		p.errorf(d.Pos(), "%s", problem)
	}
}

func (p *firstPhase) sketchFunction(specs *syntax.Specifiers, item *syntax.Item, s *signature) *declarator {
	d := p.sketch(specs, item, nil)
	d.header.params = s.head
	types := make([]*tree.Type, len(s.params))
	for i, t := range s.params {
		types[i] = p.orSomeType(t)
		d.params = append(d.params, param{syntax: s.chunk.Params[i], t: types[i]})
	}
	traits := tree.Traits{Variadic: s.chunk.Variadic, Ref: s.chunk.Ref, ThisQuals: s.chunk.Quals & tree.CV}
	d.t = p.types.Function(p.orSomeType(s.result), types, traits)
	return d
}

// methodProblem has the rules that the checker applies only once it knows the types, or the class's bases.
func (p *firstPhase) methodProblem(d *declarator, f *tree.Func, s *signature) string {
	mayOverride := p.enclosing.class.Bases != nil || p.enclosing.hasUnknownBase()
	hasPack := slices.ContainsFunc(d.params, func(param param) bool { return param.syntax.IsPack })
	takesOwnClass := len(s.params) == 1 && s.head == nil && p.currentInstantiation(s.params[0]) == p.enclosing
	isOperator := d.Name.Kind == syntax.OperatorName && !f.Static
	switch {
	case d.Override && !mayOverride:
		return "a function that is marked 'override' must override one of a base class"
	case (d.Final || d.Definition == syntax.Pure) && !f.Virtual && !mayOverride:
		return "a function that is not virtual cannot be pure or final"
	case f.Kind == tree.Constructor && takesOwnClass:
		return "copy constructor must pass its first argument by reference"
	case d.Definition == syntax.Defaulted && f.Kind == tree.Ordinary && !isOperator:
		return "only a special member function or a comparison can be defaulted"
	case isOperator && !hasPack && !takesOperands(p.text(d.name)[len("operator"):], len(d.params)+1):
		return "overloaded '" + p.text(d.name) + "' has the wrong number of parameters"
	}
	for i := 1; i < len(d.params); i++ {
		if d.params[i-1].hasDefault() && !d.params[i].hasDefault() && !d.params[i].syntax.IsPack {
			return "a parameter after one with a default argument needs one too"
		}
	}
	return ""
}
