package sema

import (
	"slices"

	"gocc/frontend/internal/syntax"
	"gocc/internal/core/token"
	"gocc/internal/core/tree"
)

// Constraints stay syntax, and nothing is substituted into them until their satisfaction is asked for, not even the
// arguments of a class around them. [temp.inst] This file gathers them for a declaration. The rules are in:
//
//	phase_constraint.go    what is wrong with them whatever the arguments are
//	constraint_satisfy.go  whether they hold for some arguments
//	constraint_explain.go  the notes that say why not
//	constraint_order.go    which of two declarations is more constrained
//	constraint_term.go     whether two declarations have the same ones, and what of them goes into symbols

// constraints are the associated constraints of one declaration. [temp.constr.decl]
type constraints struct {
	parameterList                         // of which a function that is no template has only the scope
	requires         *syntax.Constraint   // after the template's parameters, or nil
	function         *syntax.FuncChunk    // with the trailing requires-clause and its parameters, or nil
	all              []*syntax.Constraint // in the order in which they are checked
	guideFor         *tree.Template       // the class template whose constructor they are taken from
	friendOf         *tree.Class          // whose arguments they depend on, which makes its friend one of a kind
	isSpecialization bool                 // they follow a "template <>"

	verdicts map[*tree.Args]*unsatisfied // nil where they hold
	normal   *normalForm
	terms    *tree.Constraints // for comparing
	spelled  *tree.Constraints // for symbols
}

func (h header) isConstrained() bool {
	isConstrained := func(p *syntax.TemplateParam) bool { return p.Constraint != nil }
	return h.requires != nil || slices.ContainsFunc(h.params, isConstrained) ||
		slices.ContainsFunc(h.kinds, hasConstrainedType)
}

// hasConstrainedType reports whether p is like "Concept auto N". Its constraint is checked as its type is deduced.
func hasConstrainedType(p tree.Parameter) bool {
	if p.Type == nil {
		return false
	}
	placeholder := placeholderIn(p.Type)
	return placeholder != nil && placeholder.Kind != tree.Placeholder && placeholder.Term != nil
}

// constraintsOf returns those of the declaration being checked, or nil if it has none. function may be nil.
func (c *Checker) constraintsOf(h header, function *syntax.FuncChunk) *constraints {
	hasTrailing := function != nil && function.Requires != nil
	if !hasTrailing && !h.isConstrained() {
		return nil
	}
	cs := &constraints{requires: h.requires, function: function, isSpecialization: h.specialization}
	if h.params == nil {
		cs.scope = c.frozen()
	} else {
		cs.parameterList = c.listOf(h)
	}
	written := len(h.params) - len(function.Invented())
	cs.addParameters(h.params[:written])
	cs.add(h.requires)
	cs.addParameters(h.params[written:])
	if hasTrailing {
		cs.add(function.Requires)
	}
	return cs
}

func (cs *constraints) add(constraint *syntax.Constraint) {
	if constraint != nil {
		cs.all = append(cs.all, constraint)
	}
}

func (cs *constraints) addParameters(params []*syntax.TemplateParam) {
	for _, p := range params {
		cs.add(p.Constraint)
	}
}

// trailing returns the requires-clause after a function's parameters, or nil.
func (cs *constraints) trailing() *syntax.Constraint {
	if cs.function == nil {
		return nil
	}
	return cs.function.Requires
}

// constraintsOfFunction returns those of f, or of its template. They are nil if there are none.
func (c *Checker) constraintsOfFunction(f *tree.Func) *constraints {
	if f.Template != nil {
		return c.template(f.Template).constraints
	}
	if f.Inherited != nil {
		return c.constraintsOfFunction(f.Inherited)
	}
	return c.function(f).constraints
}

// functionConstraints returns those that a declaration of f gives it, and checks that it may have them.
func (c *Checker) functionConstraints(d *declarator, f *tree.Func) *constraints {
	cs := c.constraintsOf(d.header, d.Func())
	if cs == nil {
		return nil
	}
	isTemplate := d.header.params != nil
	switch {
	case f.Virtual:
		c.errorf(d.Pos(), "a virtual function cannot have a requires clause")
	case d.header.specialization && !isTemplate:
		c.errorf(cs.trailing().Pos(), "an explicit specialization cannot have a requires clause")
	case !isTemplate && (!c.scope.isTemplated() || d.home.isLocal()):
		c.errorf(cs.trailing().Pos(), "a non-templated function cannot have a requires clause")
	case d.has(syntax.Friend) && (!isTemplate || cs.usesOuterParameters()):
		// Nothing can declare it again. [temp.friend]
		cs.friendOf = c.scope.declaring().class()
		if d.Body == nil && d.Definition == syntax.NoDefinition {
			c.errorf(d.Pos(), "a friend whose constraints depend on the enclosing template must be a definition")
		}
	}
	return cs
}

// constrainGuide adds those of a class template to the constraints that a guide has from its constructor.
// [over.match.class.deduct]
func (c *Checker) constrainGuide(guide, class *tree.Template) {
	info := c.template(guide)
	if info.constraints == nil && c.template(class).constraints != nil {
		info.constraints = &constraints{parameterList: info.parameterList}
	}
	if info.constraints != nil {
		info.constraints.guideFor = class
	}
}

// isTemplated reports whether s lies in a template, or in an instantiation of one. [temp.pre]
func (s *scope) isTemplated() bool {
	for s != nil && s.kind != templateScope {
		s = s.parent
	}
	return s != nil
}

// usesOuterParameters reports whether the constraints name a parameter of a template around their declaration.
func (cs *constraints) usesOuterParameters() bool {
	for s := cs.scope; s.kind != namespaceScope; s = s.parent {
		for name, e := range s.names.All {
			isDependent := s.kind == templateScope || isTypeName(e.decl) && s.isTemplated()
			mentions := func(constraint *syntax.Constraint) bool { return constraint.Text.Mentions(name) }
			if isDependent && slices.ContainsFunc(cs.all, mentions) {
				return true
			}
		}
	}
	return false
}

// usesConcept reports whether text has the unqualified name of a concept, with arguments.
func usesConcept(text syntax.Text, name token.Name) bool {
	for i, t := range text[:max(len(text)-1, 0)] {
		if t.Name == name && text[i+1].Kind == token.Lt && !isQualifiedAt(text, i) {
			return true
		}
	}
	return false
}

// isQualifiedAt reports whether the name at an index of text is a member of what stands before it.
func isQualifiedAt(text syntax.Text, i int) bool {
	if i == 0 {
		return false
	}
	switch text[i-1].Kind {
	case token.ColonColon, token.Dot, token.Arrow, token.Template:
		return true
	}
	return false
}

// withInvented returns the template that a declaration stands for if it has placeholders among its parameters, and
// otherwise nil. head is its own "template <...>", which may be empty. [dcl.fct]
func withInvented(head syntax.TemplateDecl) *syntax.TemplateDecl {
	d, ok := head.Decl.(*syntax.SimpleDecl)
	if !ok || len(d.Items) == 0 || d.Flags&syntax.Typedef != 0 {
		return nil
	}
	invented := d.Items[0].Func().Invented()
	if invented == nil || slices.Contains(head.Params, invented[0]) {
		return nil
	}
	params := slices.Concat(head.Params, invented)
	return &syntax.TemplateDecl{At: d.At, Params: params, Requires: head.Requires, Decl: d}
}

// inventedParameter returns the template parameter that the placeholder in the type of p stands for, or nil.
func (c *Checker) inventedParameter(p *syntax.Param) *binding {
	invented := p.Invented()
	if invented == nil {
		return nil
	}
	// Only the function that is declared has such parameters, and not a function type among its own.
	b, ok := c.lookup(invented.Name, true).decl.(*binding)
	if !ok || b.Pos != invented.Pos() {
		return nil
	}
	return b
}
