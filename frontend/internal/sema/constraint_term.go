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
//
// Symbols show the real depth of each parameter. Comparisons have the declaration's own at depth 0 and the others
// after them, since a friend can declare in a class template what is also declared outside.
func (c *Checker) unsubstituted(cs *constraints, naming naming, check func()) {
	ownDepth, outermostDepth := 0, 1
	if naming == asSpelled {
		ownDepth, outermostDepth = cs.scope.templateDepth(), 0
	}
	list := cs.parameterList
	list.scope = c.genericScope(cs, cs.scope, outermostDepth)
	args := make([]tree.Arg, len(list.kinds))
	for i, kind := range list.kinds {
		args[i] = c.parameterAsArg(i, ownDepth, kind)
	}
	c.inConstraints(c.bind(&list, args), naming, check)
}

// inConstraints runs check in a scope that binds the parameters of a constrained template, and of its function.
func (c *Checker) inConstraints(s *scope, naming naming, check func()) {
	defer c.leave(c.enterUnchecked(s))
	c.scope.dependent = true
	c.scope.naming = naming
	c.withSFINAE(check)
}

// enterUnchecked is enter for code that is only written down as terms.
func (c *Checker) enterUnchecked(s *scope) context {
	outer := c.enter(s)
	c.inTemplate = true
	c.evaluation = unevaluated
	c.rights = accessRights{all: true}
	return outer
}

// genericScope returns s, which lies around cs, with the arguments of all its templates taken back.
func (c *Checker) genericScope(cs *constraints, s *scope, outermostDepth int) *scope {
	if s.kind == namespaceScope {
		return s
	}
	generic := *s
	generic.parent = c.genericScope(cs, s.parent, outermostDepth)
	generic.dependent = true
	if class := s.class(); class != nil && c.class(class).isInstantiated() && cs.namesAliasIn(s) {
		return c.genericAliases(class, &generic, outermostDepth)
	}
	if s.kind != templateScope {
		return &generic
	}
	generic.region = &region{kind: templateScope, owner: s.owner}
	for _, e := range s.names.All {
		if b, ok := e.decl.(*binding); ok {
			kind := tree.Parameter{Kind: b.kind, IsPack: b.param.IsPack}
			c.bindOne(&generic, b.param, b.kind, c.parameterAsArg(b.param.Index, outermostDepth+b.param.Depth, kind))
		}
	}
	return &generic
}

// namesAliasIn reports whether the constraints name a typedef of the class whose members s holds, or that class.
// A type-constraint keeps no text, so any that has arguments is taken to.
func (cs *constraints) namesAliasIn(s *scope) bool {
	hasArguments := func(p *syntax.TemplateParam) bool { return p.Concept != nil && p.Concept.Args != nil }
	if slices.ContainsFunc(cs.params, hasArguments) {
		return true
	}
	for _, clause := range cs.all {
		for _, t := range clause.Text {
			e := s.names.Get(t.Name)
			if e == nil {
				continue
			}
			if _, isAlias := e.decl.(*tree.Alias); isAlias || e.decl == s.owner {
				return true
			}
		}
	}
	return false
}

// genericAliases returns a scope in members where the typedefs of an instantiated class, and its own name, are
// in terms of its template's parameters again.
func (c *Checker) genericAliases(class *tree.Class, members *scope, outermostDepth int) *scope {
	defer c.leave(c.enterUnchecked(members.child(blockScope)))
	info := c.class(class)
	if p := info.pattern; p != nil {
		c.withSFINAE(func() {
			self := c.specializedType(class.Template, c.patternArguments(p, outermostDepth), class.Pos)
			c.add(c.scope, &injectedName{tree.Entity{Name: class.Name}, class.Template, self})
		})
	}
	c.declareAliases(info.members)
	return c.scope
}

// declareAliases checks the typedefs among the members of a class in the current scope.
func (c *Checker) declareAliases(members []syntax.Decl) {
	for _, member := range members {
		member = likeliestDecl(member)
		if declaresAlias(member) {
			// One that fails matters only if a constraint uses it.
			c.withSFINAE(func() { c.declaration(member) })
		}
	}
}

func declaresAlias(d syntax.Decl) bool {
	switch d := d.(type) {
	case *syntax.AliasDecl:
		return true
	case *syntax.SimpleDecl:
		return d.Flags&syntax.Typedef != 0
	}
	return false
}

// patternArguments returns those of a partial specialization, or the parameters of a primary template, which need not
// have names.
func (c *Checker) patternArguments(p *pattern, outermostDepth int) []writtenArg {
	if p.written != nil {
		return c.templateArgs(p.written)
	}
	args := make([]tree.Arg, len(p.params))
	for i, param := range p.params {
		args[i] = c.parameterAsArg(i, outermostDepth+param.Depth, p.kinds[i])
	}
	return asWritten(args, 0)
}

// ownArguments writes the parameters of a template as its arguments.
func ownArguments(params []*syntax.TemplateParam) (args []syntax.Expr) {
	for _, p := range params {
		var arg syntax.Expr = &syntax.Ident{At: p.At, Name: p.Name}
		if p.IsPack {
			arg = &syntax.Expansion{At: p.At, Pattern: arg, Packs: syntax.Packs{p.Name}}
		}
		args = append(args, arg)
	}
	return args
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
	// template <> template <C<int> U> void A<int>::f() is the member that A declares with C<T>.
	if a.scope.isTemplated() && b.isSpecialization {
		return c.substitutedTerms(a).Equal(c.substitutedTerms(b))
	}
	return false
}

// substitutedTerms writes down cs with the arguments of the templates around.
func (c *Checker) substitutedTerms(cs *constraints) (terms *tree.Constraints) {
	s := c.bind(&cs.parameterList, c.genericArgs(cs.kinds))
	c.inConstraints(s, byMeaning, func() { terms = c.constraintTerms(cs) })
	return terms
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
		c.unsubstituted(cs, byMeaning, func() { cs.terms = c.constraintTerms(cs) })
	}
	return cs.terms
}

// constraintTerms writes down cs in the current scope.
func (c *Checker) constraintTerms(cs *constraints) *tree.Constraints {
	b := termBuilder{Checker: c}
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
		c.enterParameters(cs.function)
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
	defer b.pop(b.push(requirementScope))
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
	for _, f := range c.work.constrained {
		if f.Referenced || f.Body != nil {
			f.Constraints = c.spelledTerms(c.constraintsOfFunction(f))
		}
	}
}

func (c *Checker) spelledTerms(cs *constraints) *tree.Constraints {
	if cs.spelled == nil {
		c.unsubstituted(cs, asSpelled, func() { cs.spelled = c.constraintTerms(cs) })
		cs.spelled.FriendOf = cs.friendOf
	}
	return cs.spelled
}

// closureHead returns what the name of a lambda's closure shows of its "<...> requires ...", or nil if it has none.
func (c *Checker) closureHead(l *lambda, operator tree.Decl) *tree.ClosureHead {
	if l.Template == nil {
		return nil
	}
	t := operator.(*tree.Template)
	head := &tree.ClosureHead{Params: t.Params[:len(l.Template)]}
	if cs := c.template(t).constraints; cs != nil {
		head.Constraints = c.spelledTerms(cs)
	}
	return head
}

// headKey interns a closure's head, which may be nil.
func (c *Checker) headKey(head *tree.ClosureHead) *tree.Args {
	if head == nil {
		return nil
	}
	key := c.genericArgs(head.Params)
	for i, p := range head.Params {
		if p.Type != nil {
			key = append(key, tree.TypeArg(p.Type))
		}
		if head.Constraints != nil {
			key = append(key, tree.TermArg(head.Constraints.Params[i]), tree.TermArg(head.Constraints.Requires))
		}
	}
	return c.types.Args(key)
}

// parameterDepth returns the Depth of the term for a function's parameter that s declares. Those of
// a requires-expression lie one deeper if that stands in the signature of a function.
func (s *scope) parameterDepth() int16 {
	if s.kind != requirementScope {
		return 0
	}
	for s.kind == requirementScope {
		s = s.parent
	}
	if s.kind == paramScope {
		return 1
	}
	return 0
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
