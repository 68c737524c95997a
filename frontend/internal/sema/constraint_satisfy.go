package sema

import (
	"slices"

	"gocc/frontend/internal/eval"
	"gocc/frontend/internal/syntax"
	"gocc/internal/core/source"
	"gocc/internal/core/token"
	"gocc/internal/core/tree"
)

// Satisfaction follows the syntax of a constraint, which gives the same result as its normal form would: && and ||
// short-circuit, a concept-id leads into its concept, and anything else is an atom, which is substituted and then
// evaluated. [temp.constr.constr] Each function here returns why a constraint is not satisfied, or nil if it is.

// unsatisfiedBy checks the constraints of d for its template arguments, which are nil if it is no template.
// pos is the code that asks. The verdict is remembered.
func (c *Checker) unsatisfiedBy(cs *constraints, args *tree.Args, d tree.Decl, pos source.Pos) *unsatisfied {
	why, isKnown := cs.verdicts[args]
	if isKnown && why != beingSatisfied {
		return why
	}
	if !c.pushInstantiation(pos, d) {
		return &unsatisfied{}
	}
	defer c.popInstantiation()
	defer c.leave(c.enter(cs.scope))
	if isKnown {
		c.errorf(pos, "satisfaction of the constraints of %s depends on itself", d)
		return &unsatisfied{}
	}
	if cs.verdicts == nil {
		cs.verdicts = map[*tree.Args]*unsatisfied{}
	}
	cs.verdicts[args] = beingSatisfied
	if args != nil {
		c.scope = c.bind(&cs.parameterList, args.List)
	}
	c.standIn(d)
	why = c.unsatisfiedClauses(cs, args)
	cs.verdicts[args] = why
	return why
}

// beingSatisfied is the verdict while it is being worked out.
var beingSatisfied = new(unsatisfied)

// standIn gives the constraints of d its access, its side and its object.
func (c *Checker) standIn(d tree.Decl) {
	c.inTemplate = true
	c.evaluation = unevaluated
	c.rights = accessRights{of: d}
	f := c.prototypeOf(d)
	c.placeSignature(f)
	if f != nil && f.HasThis() {
		c.this = c.types.Qualified(f.Owner().Type, f.Type.ThisQuals)
	}
}

func (c *Checker) unsatisfiedClauses(cs *constraints, args *tree.Args) *unsatisfied {
	if cs.guideFor != nil {
		return c.unsatisfiedGuide(cs, args)
	}
	return c.unsatisfiedAmong(cs.all, cs)
}

// unsatisfiedAmong checks some of the clauses of cs in turn.
func (c *Checker) unsatisfiedAmong(clauses []*syntax.Constraint, cs *constraints) *unsatisfied {
	for _, clause := range clauses {
		if clause == cs.trailing() {
			if failed := c.withSFINAE(func() { c.enterParameters(cs.function) }); failed != nil {
				return &unsatisfied{pos: clause.Pos(), text: clause.Text, invalid: failed}
			}
		}
		if why := c.unsatisfiedConstraint(clause); why != nil {
			return why
		}
	}
	return nil
}

// enterParameters declares the parameters of a function if its trailing requires-clause names one. Their types are
// otherwise substituted only once the constraints hold. (CWG 2369)
func (c *Checker) enterParameters(function *syntax.FuncChunk) {
	isNamed := func(p *syntax.Param) bool { return p.Name != nil && function.Requires.Text.Mentions(p.Name.Ident) }
	c.push(paramScope)
	if slices.ContainsFunc(function.Params, isNamed) {
		c.parameters(function)
	}
}

// unsatisfiedGuide checks the constraints of a class template, and then those of its constructor.
func (c *Checker) unsatisfiedGuide(cs *constraints, args *tree.Args) *unsatisfied {
	class := cs.guideFor
	if own := c.template(class).constraints; own != nil {
		if why := c.unsatisfiedBy(own, c.types.Args(args.List[:len(class.Params)]), class, 0); why != nil {
			return why
		}
	}
	return c.unsatisfiedAmong(cs.all, cs)
}

// unsatisfiedConstraint applies [temp.constr.op].
func (c *Checker) unsatisfiedConstraint(constraint *syntax.Constraint) *unsatisfied {
	if constraint.Left == nil {
		return c.unsatisfiedOperand(constraint.X, constraint.Text)
	}
	if !c.deepen(constraint.X) {
		return &unsatisfied{}
	}
	defer func() { c.effort.depth-- }()
	left := c.unsatisfiedConstraint(constraint.Left)
	isDecided := (left == nil) == (constraint.Op == token.OrOr)
	if isDecided {
		return left
	}
	right := c.unsatisfiedConstraint(constraint.Right)
	if left == nil || right == nil {
		return right
	}
	return &unsatisfied{cause: left, alternative: right}
}

// unsatisfiedOperand checks a constraint that is neither a conjunction nor a disjunction.
func (c *Checker) unsatisfiedOperand(x syntax.Expr, text syntax.Text) (why *unsatisfied) {
	if concept, part := c.conceptID(x); concept != nil {
		return c.unsatisfiedConceptID(concept, part, text)
	}
	fold, isFold := x.(*syntax.Fold)
	if !isFold || fold.Op != token.AndAnd || fold.Init != nil || !c.isConceptID(fold.Pattern) {
		return c.unsatisfiedAtom(x, text)
	}
	// (C<Ts> && ...) is an atom too, but taking its elements one by one tells which of them fails.
	failed := c.withSFINAE(func() {
		c.expand(fold.Packs, fold.Pos(), func(bool) {
			if why == nil {
				why = c.unsatisfiedOperand(syntax.Unparen(fold.Pattern), text)
			}
		})
	})
	if failed != nil {
		return &unsatisfied{pos: fold.Pos(), text: text, invalid: failed}
	}
	return why
}

// conceptID returns the concept that x applies, and its name with the arguments, or nil.
func (c *Checker) conceptID(x syntax.Expr) (*tree.Template, *syntax.NamePart) {
	id, ok := syntax.Unparen(x).(*syntax.NameExpr)
	if !ok || !id.HasArgs {
		return nil, nil
	}
	return c.conceptNamed(id.Name), &id.NamePart
}

func (c *Checker) isConceptID(x syntax.Expr) bool {
	concept, _ := c.conceptID(x)
	return concept != nil
}

func (c *Checker) unsatisfiedConceptID(concept *tree.Template, part *syntax.NamePart, text syntax.Text) *unsatisfied {
	pos := part.Pos()
	if concept.Invalid {
		return &unsatisfied{}
	}
	var args *tree.Args
	failed := c.withSFINAE(func() { args, _ = c.matchArgs(concept, c.templateArgs(part.Args), pos) })
	if failed == nil && args != nil {
		return c.conceptFailure(concept, args, pos)
	}
	args = c.partialMapping(concept, part)
	if args != nil && c.conceptFailure(concept, args, pos) == nil {
		return nil
	}
	return &unsatisfied{pos: pos, text: text, invalid: failed}
}

// partialMapping returns the arguments of a concept-id with an invalid type in the place of each that cannot be
// substituted, or nil. Such an argument fails only the atoms that use it. [temp.constr.atomic]
//
//	template <class T, class U> concept Either = Small<T> || Small<U>;
//	template <class T> concept C = Either<T, typename T::type>;  // holds for char
func (c *Checker) partialMapping(concept *tree.Template, part *syntax.NamePart) *tree.Args {
	info := c.template(concept)
	isExpansion := func(e syntax.Expr) bool {
		_, ok := e.(*syntax.Expansion)
		return ok
	}
	isPack := func(p tree.Parameter) bool { return p.IsPack }
	if len(part.Args) > len(info.kinds) || slices.ContainsFunc(part.Args, isExpansion) ||
		slices.ContainsFunc(info.kinds, isPack) {
		return nil
	}
	var done []tree.Arg
	for i := range info.kinds {
		var arg tree.Arg
		failed := c.withSFINAE(func() {
			if i < len(part.Args) {
				arg = c.elementArg(&info.parameterList, done, c.templateArg(part.Args[i]), 0)
			} else {
				arg = c.missingArg(info, done, part.Pos())
			}
		})
		if failed != nil || isMissing(arg) {
			arg = tree.TypeArg(c.basic.invalid)
		}
		done = append(done, arg)
	}
	return c.types.Args(done)
}

// usesInvalidArg reports whether text names a parameter to which partialMapping has given no argument.
func (c *Checker) usesInvalidArg(text syntax.Text) bool {
	if c.scope.kind != templateScope {
		return false
	}
	for name, e := range c.scope.names.All {
		if b, ok := e.decl.(*binding); ok && b.arg.Type == c.basic.invalid && text.Mentions(name) {
			return true
		}
	}
	return false
}

// unsatisfiedAtom applies [temp.constr.atomic]. An atom that cannot be substituted is false, but one that is no
// constant of type bool is an error.
func (c *Checker) unsatisfiedAtom(e syntax.Expr, text syntax.Text) *unsatisfied {
	pos := syntax.Start(e)
	if c.usesInvalidArg(text) {
		return &unsatisfied{pos: pos, text: text}
	}
	if requires, ok := e.(*syntax.Requires); ok {
		return c.unmetRequirement(requires)
	}
	var x tree.Expr
	failed := c.withSFINAE(func() { x = c.constantContext(func() tree.Expr { return c.atomValue(e) }) })
	if failed != nil || isBad(x) {
		return &unsatisfied{pos: pos, text: text, invalid: failed}
	}

	defer func(outer *sfinaeContext) { c.sfinae = outer }(c.sfinae)
	c.sfinae = nil
	if !c.isBoolAtom(x, e) {
		return &unsatisfied{}
	}
	v, ok := c.require(x, eval.Strict, "the constraint")
	if ok && !v.IsZero() {
		return nil
	}
	return &unsatisfied{pos: pos, text: text}
}

// isBoolAtom reports whether x, which is written as e, has the type that an atomic constraint must have.
// [temp.constr.atomic]
func (c *Checker) isBoolAtom(x tree.Expr, e syntax.Expr) bool {
	if x.Type().Kind != tree.Bool {
		c.errorf(syntax.Start(e), "atomic constraint must be of type 'bool' (found %s)", x.Type())
	}
	return x.Type().Kind == tree.Bool
}

// atomValue checks an atom, to which only the lvalue-to-rvalue conversion applies.
func (c *Checker) atomValue(e syntax.Expr) tree.Expr {
	x := c.resolved(c.expr(e))
	if x.Type().Kind != tree.Bool {
		return x
	}
	return c.value(x)
}

// unsatisfiedFunction checks the trailing requires-clause of a function that is no template's specialization.
func (c *Checker) unsatisfiedFunction(f *tree.Func, pos source.Pos) *unsatisfied {
	if f.Template != nil {
		return nil
	}
	cs := c.constraintsOfFunction(f)
	if cs == nil {
		return nil
	}
	for f.Inherited != nil {
		f = f.Inherited
	}
	return c.unsatisfiedBy(cs, nil, f, pos)
}

// asFailure returns why as the reason that a candidate is not viable, or nil.
func (why *unsatisfied) asFailure() *substitutionFailure {
	if why == nil {
		return nil
	}
	return &substitutionFailure{format: "constraints not satisfied", unsatisfied: why}
}

// admitArgs reports whether the arguments of a class, alias or variable template satisfy its constraints. [temp.names]
func (c *Checker) admitArgs(t *tree.Template, args *tree.Args, pos source.Pos) bool {
	cs := c.template(t).constraints
	if cs == nil || args.Dependent || t.Kind == tree.Concept {
		return true
	}
	why := c.unsatisfiedBy(cs, args, t, pos)
	if why != nil {
		c.errorf(pos, "constraints not satisfied for %s with the arguments %s", t, args).unsatisfied(why)
	}
	return why == nil
}
