package sema

import (
	"slices"

	"gocc/frontend/internal/syntax"
	"gocc/internal/core/token"
	"gocc/internal/core/tree"
)

// One declaration is more constrained than another if its constraints imply the other's by their form alone, once
// every concept is replaced by its definition. [temp.constr.order]
//
//	template <class T> concept Signed = Integral<T> && T(-1) < 0;
//	void f(Integral auto);
//	void f(Signed auto);  // is chosen for int

// normalForm is a constraint without concept-ids: an atom, or two forms that op joins. [temp.constr.normal]
// Forms are interned.
type normalForm struct {
	op          token.Kind
	left, right *normalForm
	// An atom is one expression of the source, with the arguments of the parameters that it names.
	atom    syntax.Expr
	mapping *tree.Args
}

// constraintOrder is what has been worked out about normal forms.
type constraintOrder struct {
	forms    map[normalForm]*normalForm
	concepts map[tree.Instance]*normalForm
	subsumes map[[2]*normalForm]bool
}

// compareConstraints is negative if a is more constrained than b, and positive if b is. Either may be nil.
func (c *Checker) compareConstraints(a, b *constraints) int {
	if a == nil || b == nil {
		return prefer(a != nil, b != nil)
	}
	return prefer(c.isAsConstrained(a, b), c.isAsConstrained(b, a))
}

func (c *Checker) isAsConstrained(a, b *constraints) bool {
	p, q := c.normalFormOf(a), c.normalFormOf(b)
	known, ok := c.constraintOrder.subsumes[[2]*normalForm{p, q}]
	if !ok {
		known = c.subsumes([]*normalForm{p}, []*normalForm{q})
		c.constraintOrder.subsumes[[2]*normalForm{p, q}] = known
	}
	return known
}

// compareFunctionConstraints orders two functions that nothing else tells apart. It applies only where their
// parameters correspond, which isReversed says that they do in the opposite order. [over.match.best], [temp.func.order]
func (c *Checker) compareFunctionConstraints(f, g *tree.Func, isReversed bool) int {
	a, b := c.constraintsOfFunction(f), c.constraintsOfFunction(g)
	if a == nil && b == nil {
		return 0
	}
	x, y := f.Type, g.Type
	if f.Template != nil {
		if !c.haveLikeParameters(f.Template.Params, g.Template.Params) {
			return 0
		}
		x, y = f.Template.Signature, g.Template.Signature
	} else if f.Owner() != g.Owner() && f.HasThis() && g.HasThis() {
		return 0 // CWG 2789
	}
	first, second := x.Params, y.Params
	if isReversed || f.HasThis() != g.HasThis() && len(first) != len(second) {
		first, second = c.withObject(f, x), c.withObject(g, y)
	}
	if isReversed {
		slices.Reverse(second)
	}
	if !slices.Equal(first, second) || x.Variadic != y.Variadic || f.Kind == tree.Conversion && x.Elem != y.Elem {
		return 0
	}
	return c.compareConstraints(a, b)
}

// withObject returns a new list of the parameters in a type of f, the object's first.
func (c *Checker) withObject(f *tree.Func, t *tree.Type) []*tree.Type {
	if !f.HasThis() {
		return slices.Clone(t.Params)
	}
	object := c.types.Reference(tree.LValueRef, c.types.Qualified(f.Owner().Type, t.ThisQuals))
	return append([]*tree.Type{object}, t.Params...)
}

// haveLikeParameters reports whether two templates have the same parameters but for their constraints.
func (c *Checker) haveLikeParameters(a, b []tree.Parameter) bool {
	unconstrained := func(params []tree.Parameter) []tree.Parameter {
		params = slices.Clone(params)
		for i, p := range params {
			if hasConstrainedType(p) {
				params[i].Type = c.replacePlaceholder(p.Type, c.autoType())
			}
		}
		return params
	}
	return sameTemplateParams(unconstrained(a), unconstrained(b))
}

func (c *Checker) normalFormOf(cs *constraints) *normalForm {
	if cs.normal != nil {
		return cs.normal
	}
	if c.constraintOrder.forms == nil {
		c.constraintOrder = constraintOrder{
			forms:    map[normalForm]*normalForm{},
			concepts: map[tree.Instance]*normalForm{},
			subsumes: map[[2]*normalForm]bool{},
		}
	}
	var normal *normalForm
	if class := cs.guideFor; class != nil && c.template(class).constraints != nil {
		normal = c.normalFormOf(c.template(class).constraints)
	}
	c.unsubstituted(cs, byMeaning, func() {
		for i, p := range cs.kinds {
			if hasConstrainedType(p) {
				ofPlaceholder := c.normalizePlaceholder(cs.params[i], placeholderIn(p.Type).Term)
				normal = c.joined(token.AndAnd, normal, ofPlaceholder)
			}
		}
		for _, clause := range cs.all {
			normal = c.joined(token.AndAnd, normal, c.normalize(clause))
		}
	})
	cs.normal = normal
	return normal
}

// joined returns "left op right", or right if left is nil.
func (c *Checker) joined(op token.Kind, left, right *normalForm) *normalForm {
	if left == nil {
		return right
	}
	return c.internForm(normalForm{op: op, left: left, right: right})
}

func (c *Checker) internForm(form normalForm) *normalForm {
	known := c.constraintOrder.forms[form]
	if known == nil {
		known = &form
		c.constraintOrder.forms[form] = known
	}
	return known
}

func (c *Checker) normalize(constraint *syntax.Constraint) *normalForm {
	if constraint.Left != nil {
		return c.joined(constraint.Op, c.normalize(constraint.Left), c.normalize(constraint.Right))
	}
	if concept, part := c.conceptID(constraint.X); concept != nil && !concept.Invalid {
		var args *tree.Args
		matched := false
		c.withSFINAE(func() { args, matched = c.matchArgs(concept, c.templateArgs(part.Args), part.Pos()) })
		if matched {
			return c.normalizeConcept(concept, args)
		}
	}
	var mapping []tree.Arg
	for _, t := range constraint.Text {
		if t.Kind != token.Ident {
			continue
		}
		if b, ok := c.lookup(t.Name, false).decl.(*binding); ok {
			mapping = append(mapping, b.arg)
		}
	}
	return c.internForm(normalForm{atom: constraint.X, mapping: c.types.Args(mapping)})
}

// normalizePlaceholder takes the parameter "Concept auto N" for Concept<decltype(N)>.
func (c *Checker) normalizePlaceholder(p *syntax.TemplateParam, constraint *tree.Term) *normalForm {
	value := c.types.Term(tree.Term{Op: tree.ParamTerm, Index: p.Index})
	concept := constraint.Decl.(*tree.Template)
	args := c.constrainedArgs(constraint, c.types.Unknown(tree.Decltype, nil, nil, value), p.Pos())
	if args == nil || len(args.List) != len(concept.Params) {
		return c.internForm(normalForm{atom: p.Type})
	}
	return c.normalizeConcept(concept, args)
}

func (c *Checker) normalizeConcept(concept *tree.Template, args *tree.Args) *normalForm {
	key := tree.Instance{Template: concept, Args: args}
	if known := c.constraintOrder.concepts[key]; known != nil {
		return known
	}
	cs := c.template(concept).constraints
	defer c.leave(c.substituting(c.bind(&cs.parameterList, args.List)))
	normal := c.normalize(cs.requires)
	c.constraintOrder.concepts[key] = normal
	return normal
}

// subsumes reports whether all of the premises together imply one of the conclusions. The standard words that by
// disjunctive and conjunctive normal forms, which grow exponentially. This splits a case only as a last resort.
func (c *Checker) subsumes(premises, conclusions []*normalForm) bool {
	premises = splitAt(token.AndAnd, premises)
	conclusions = splitAt(token.OrOr, conclusions)
	if slices.ContainsFunc(conclusions, func(q *normalForm) bool { return isImplied(q, premises) }) {
		return true
	}
	c.countSize(nodeSize)
	if c.Diags.Stopped() {
		return false
	}
	isCompound := func(form *normalForm) bool { return form.left != nil }
	// A conjunction follows if each side does.
	if i := slices.IndexFunc(conclusions, isCompound); i >= 0 {
		q := conclusions[i]
		return c.subsumes(premises, replaced(conclusions, i, q.left)) &&
			c.subsumes(premises, replaced(conclusions, i, q.right))
	}
	// The conclusions are atoms now, and the premises give one only if some premise does by itself.
	return slices.ContainsFunc(premises, func(p *normalForm) bool { return impliesOneOf(p, conclusions) })
}

// splitAt returns forms with the operands of each op in its place.
func splitAt(op token.Kind, forms []*normalForm) (operands []*normalForm) {
	seen := map[*normalForm]bool{}
	var add func(form *normalForm)
	add = func(form *normalForm) {
		if seen[form] {
			return
		}
		seen[form] = true
		if form.op == op {
			add(form.left)
			add(form.right)
		} else {
			operands = append(operands, form)
		}
	}
	for _, form := range forms {
		add(form)
	}
	return operands
}

func replaced(forms []*normalForm, i int, with *normalForm) []*normalForm {
	return slices.Concat(forms[:i], []*normalForm{with}, forms[i+1:])
}

// isImplied reports whether q is made of premises, without any case being split.
func isImplied(q *normalForm, premises []*normalForm) bool {
	switch {
	case slices.Contains(premises, q):
		return true
	case q.op == token.AndAnd:
		return isImplied(q.left, premises) && isImplied(q.right, premises)
	case q.op == token.OrOr:
		return isImplied(q.left, premises) || isImplied(q.right, premises)
	}
	return false
}

// impliesOneOf reports whether every way to satisfy p satisfies one of atoms.
func impliesOneOf(p *normalForm, atoms []*normalForm) bool {
	switch p.op {
	case token.AndAnd:
		return impliesOneOf(p.left, atoms) || impliesOneOf(p.right, atoms)
	case token.OrOr:
		return impliesOneOf(p.left, atoms) && impliesOneOf(p.right, atoms)
	}
	return slices.Contains(atoms, p)
}
