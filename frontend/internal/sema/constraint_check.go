package sema

import (
	"gocc/frontend/internal/syntax"
	"gocc/internal/core/tree"
)

// checkConstraints reports what is wrong with the user's constraints whatever the arguments will be. The scope is that
// of their declaration, in which the template's parameters stand for themselves.
//
//	template <class T> requires Same<T> void f();  // too few arguments
//	template <class T> requires (1 + 1) void f();  // not a bool
func (c *Checker) checkConstraints(cs *constraints) {
	if c.inTemplate || c.inSFINAE() || cs.params == nil {
		return
	}
	defer c.restoreScope(c.scope)
	for _, clause := range cs.all {
		if c.Diags.Sources.InSystemHeader(clause.Pos()) {
			return
		}
		if clause.Text == nil {
			continue // a type-constraint, which has been checked with its parameter
		}
		if clause == cs.trailing() {
			c.withSFINAE(func() { c.enterParameters(cs.function) })
		}
		c.checkConstraint(clause)
	}
}

func (c *Checker) checkConstraint(constraint *syntax.Constraint) {
	for ; constraint.Left != nil; constraint = constraint.Left {
		defer c.checkConstraint(constraint.Right)
	}
	x := constraint.X
	if concept, part := c.conceptID(x); concept != nil {
		c.checkConceptID(concept, part)
		return
	}
	var term *tree.Term
	if _, isRequires := x.(*syntax.Requires); isRequires || !c.succeeds(func() { term = c.dependentTerm(x) }) {
		return
	}
	if term == nil {
		c.isBoolAtom(c.unevaluatedOperand(x), x)
	}
}

func (c *Checker) checkConceptID(concept *tree.Template, part *syntax.NamePart) {
	var written []writtenArg
	if concept.Invalid || !c.succeeds(func() { written = c.templateArgs(part.Args) }) {
		return
	}
	if expandsIntoFixed(written, concept.Params) {
		c.errorf(part.Pos(), "pack expansion used as argument for a parameter of %s that is not a pack", concept)
		return
	}
	// A default argument is left out, since it fails only the atoms that use it.
	given := len(c.leadingArgs(concept, written, part.Pos()))
	isShort := given == len(written) && given < len(concept.Params) && !concept.Params[given].IsPack
	if isShort && !c.template(concept).hasDefault(given) {
		c.errorf(part.Pos(), "too few template arguments for %s", concept).declaredHere(concept)
	}
}

// isBoolAtom reports whether x, which is written as e, has the type that an atomic constraint must have.
// [temp.constr.atomic]
func (c *Checker) isBoolAtom(x tree.Expr, e syntax.Expr) bool {
	if x.Type().Kind != tree.Bool {
		c.errorf(syntax.Start(e), "atomic constraint must be of type 'bool' (found %s)", x.Type())
	}
	return x.Type().Kind == tree.Bool
}

// checkAsConstrained demands that a template template parameter with constraints takes no template that has more.
// The parameter follows those of list that are done. [temp.arg.template]
func (c *Checker) checkAsConstrained(list *parameterList, done []tree.Arg, w writtenArg) bool {
	param := list.params[len(done)]
	own := c.template(w.Template).constraints
	h := header{params: param.Params, requires: param.Requires}
	if own == nil || !h.isConstrained() {
		return true
	}
	outer := c.substituting(c.bind(list, done))
	h.kinds = c.openParameters(param.Params)
	wanted := c.constraintsOf(h, nil)
	c.leave(outer)
	if c.isAsConstrained(wanted, own) {
		return true
	}
	c.errorf(w.pos, "%s is more constrained than the template template parameter", w.Template).
		note(param.Pos(), "template parameter is declared here")
	return false
}
