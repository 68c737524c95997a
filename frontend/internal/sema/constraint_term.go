package sema

import (
	"slices"

	"gocc/frontend/internal/syntax"
	"gocc/internal/core/tree"
)

// Constraints are compared and mangled as terms in which no parameter is substituted, not even those of the templates
// around. That tells these two apart for A<int, int>:
//
//	template <class T, class U> struct A { void f() requires C<T>; void f() requires C<U>; };
//
// The terms are made on demand, since few constraints are ever compared or mangled.

// unsubstituted runs check where each template parameter that cs can name stands for itself. It reports no error.
func (c *Checker) unsubstituted(cs *constraints, check func()) {
	list := cs.parameterList
	list.scope = c.genericScope(cs.scope)
	c.inConstraints(cs, &list, check)
}

func (c *Checker) inConstraints(cs *constraints, list *parameterList, check func()) {
	args := c.genericArgs(list.kinds)
	defer c.leave(c.enter(c.bind(list, args)))
	c.scope.dependent = true
	c.inTemplate = true
	c.evaluation = unevaluated
	c.rights = accessRights{all: true}
	c.withSFINAE(func() {
		if cs.guideFor != nil {
			c.enterGuide(cs.guideFor, args)
		}
		if cs.trailing() != nil {
			c.enterParameters(cs.function)
		}
		check()
	})
}

// genericScope returns s with the arguments of all its templates taken back.
func (c *Checker) genericScope(s *scope) *scope {
	if s.kind == namespaceScope {
		return s
	}
	generic := *s
	generic.parent = c.genericScope(s.parent)
	generic.dependent = true
	if s.kind != templateScope {
		return &generic
	}
	generic.region = &region{kind: templateScope, owner: s.owner}
	for _, e := range s.names.All {
		if b, ok := e.decl.(*binding); ok {
			kind := tree.Parameter{Kind: b.kind, IsPack: b.param.IsPack}
			c.bindOne(&generic, b.param, b.kind, c.parameterAsArg(b.param.Index, b.param.Depth+1, kind))
		}
	}
	return &generic
}

// sameConstraints reports whether two declarations have equivalent constraints. Either may be nil. [temp.over.link]
func (c *Checker) sameConstraints(a, b *constraints) bool {
	if a == nil || b == nil {
		return a == b
	}
	if a.friendOf != nil || b.friendOf != nil || len(a.all) != len(b.all) {
		return false
	}
	x, y := c.comparedTerms(a), c.comparedTerms(b)
	if x.Equal(y) {
		return true
	}
	// template <> void A<int>::f() requires C<int> is the member that A declares with C<T>.
	if a.scope.isTemplated() && b.isSpecialization {
		c.inConstraints(a, &a.parameterList, func() { x = c.constraintTerms(a, byMeaning) })
		c.inConstraints(b, &b.parameterList, func() { y = c.constraintTerms(b, byMeaning) })
	}
	return x.Equal(y)
}

// haveSameConstraints is sameConstraints for two functions or prototypes, of which f is the later. Two members of
// a class are told apart by their tokens, which spares each instantiation the terms.
func (c *Checker) haveSameConstraints(earlier, f *tree.Func) bool {
	old, own := c.function(earlier).constraints, c.function(f).constraints
	if old == nil || own == nil {
		return old == own
	}
	areSiblings := own.scope.kind == classScope && own.scope.region == old.scope.region && c.inTemplate
	if areSiblings && own.params == nil && old.params == nil {
		return old.trailing().Text.Equal(own.trailing().Text)
	}
	return c.sameConstraints(old, own)
}

func (c *Checker) comparedTerms(cs *constraints) *tree.Constraints {
	if cs.terms == nil {
		c.unsubstituted(cs, func() { cs.terms = c.constraintTerms(cs, byMeaning) })
	}
	return cs.terms
}

// constraintTerms writes down cs in the current scope.
func (c *Checker) constraintTerms(cs *constraints, naming naming) *tree.Constraints {
	b := termBuilder{Checker: c, naming: naming}
	terms := &tree.Constraints{Params: make([]*tree.Term, len(cs.params))}
	for i, p := range cs.params {
		if p.Concept != nil {
			terms.Params[i] = b.parameterConstraint(p)
		}
	}
	if cs.requires != nil {
		terms.Requires = b.asTerm(b.operand(cs.requires.X))
	}
	if trailing := cs.trailing(); trailing != nil {
		terms.Trailing = b.asTerm(b.operand(trailing.X))
	}
	return terms
}

// parameterConstraint writes down the type-constraint of a template parameter.
func (b *termBuilder) parameterConstraint(p *syntax.TemplateParam) (term *tree.Term) {
	var packs syntax.Packs
	if fold, ok := p.Constraint.X.(*syntax.Fold); ok {
		packs = fold.Packs
	}
	b.expand(packs, p.Pos(), func(bool) { term = b.typeConstraint(p.Concept) })
	return term
}

// requires writes down a requires-expression.
//
//	<expression> ::= rq <requirement>+ E | rQ <bare-function-type> _ <requirement>+ E
func (b *termBuilder) requires(e *syntax.Requires) tree.Arg {
	defer func(outer bool) { b.unknownType = outer }(b.unknownType)
	defer b.pop(b.push(paramScope))
	code := "rq"
	var operands []tree.Arg
	// What cannot be substituted only makes the expression false.
	b.withSFINAE(func() {
		if e.Params != nil {
			code = "rQ"
			operands = b.requirementParameters(e.Params)
		}
		for _, r := range e.Requirements {
			operands = append(operands, b.requirement(r))
		}
	})
	return b.listed(code, operands...)
}

func (b *termBuilder) requirementParameters(list *syntax.FuncChunk) (types []tree.Arg) {
	for _, p := range b.parameters(list) {
		types = append(types, b.typeArg(p.t.Unqual))
	}
	if types == nil {
		types = append(types, tree.TypeArg(b.basic.void))
	}
	return append(types, b.apply("_"))
}

// <requirement> ::= X <expression> [N] [R <type-constraint>] | T <type> | Q <constraint-expression>
func (b *termBuilder) requirement(r *syntax.Requirement) tree.Arg {
	switch {
	case r.Nested != nil:
		return b.apply("Q", b.operand(r.Nested.X))
	case r.Type != nil:
		return b.apply("T", b.typeArg(b.typeNamed(r.Type, false)))
	}
	operands := []tree.Arg{b.operand(r.X)}
	if r.Noexcept {
		operands = append(operands, b.apply("N"))
	}
	if r.Result != nil {
		if constraint := b.typeConstraint(r.Result); constraint != nil {
			b.dependent = b.dependent || constraint.Args.Dependent
			operands = append(operands, b.apply("R", tree.TermArg(constraint)))
		}
	}
	return b.apply("X", operands...)
}

// noteConstrained keeps a function whose symbol would show constraints, until the unit has shown whether it needs one.
func (c *Checker) noteConstrained(f *tree.Func) { c.work.constrained = append(c.work.constrained, f) }

// spellConstraints gives each function that may be named in the output the terms that its symbol shows.
func (c *Checker) spellConstraints() {
	for _, f := range slices.Clone(c.work.constrained) {
		if !f.Referenced && f.Body == nil && !f.Virtual {
			continue
		}
		cs := c.constraintsOfFunction(f)
		if cs.spelled == nil {
			c.unsubstituted(cs, func() { cs.spelled = c.constraintTerms(cs, asSpelled) })
			cs.spelled.Depth = cs.scope.templateDepth()
			cs.spelled.FriendOf = cs.friendOf
		}
		f.Constraints = cs.spelled
	}
}

// templateDepth counts the lists of template parameters around s.
func (s *scope) templateDepth() (depth int) {
	// A definition outside its class repeats the lists that are around the class.
	for s.kind == templateScope {
		s = s.parent
	}
	for ; s != nil; s = s.parent {
		if s.kind == templateScope {
			depth++
		}
	}
	return depth
}
