package sema

import (
	"gocc/frontend/internal/syntax"
	"gocc/internal/core/tree"
)

// visitConstraint walks a constraint, which may be nil, for what is wrong with it whatever the arguments will be.
//
//	template <class T> requires Same<T> void f();  // too few arguments
//	template <class T> requires (1 + 1) void f();  // not a bool
func (p *firstPhase) visitConstraint(constraint *syntax.Constraint) {
	if constraint == nil || !p.deepen(constraint.X) {
		return
	}
	defer func() { p.effort.depth-- }()
	if constraint.Left != nil {
		p.visitConstraint(constraint.Left)
		p.visitConstraint(constraint.Right)
		return
	}
	// The operand is checked for its type alone. Only satisfaction may evaluate it.
	defer p.setEvaluation(p.setEvaluation(unevaluated))
	if concept, part := p.conceptID(constraint.X); concept != nil {
		p.visitArguments(meaning{found: found{decl: concept}}, part)
	} else if p.visitOperands(constraint.X) != typeDependent {
		p.isBoolAtom(p.resolved(p.expr(constraint.X)), constraint.X)
	}
}

// visitTypeConstraint walks the arguments of a concept before a parameter, a placeholder or the end of
// a requirement, and reports whether none is dependent. n may be nil.
func (p *firstPhase) visitTypeConstraint(n *syntax.Name) (areKnown bool) {
	return n == nil || p.visitArguments(unknownMeaning, &n.NamePart)
}

// visitPlaceholder returns the type auto, with its constraint if that is known. It is nil for decltype(auto).
func (p *firstPhase) visitPlaceholder(spec *syntax.AutoType) *tree.Type {
	isKnown := p.visitTypeConstraint(spec.Concept)
	switch {
	case spec.Decltype:
		return nil
	case isKnown:
		return usable(p.placeholderType(spec))
	}
	return p.autoType()
}

// visitRequires walks a requires-expression. A requirement that no argument could meet is an error. [expr.prim.req]
func (p *firstPhase) visitRequires(e *syntax.Requires) {
	defer p.restoreScope(p.scope)
	defer p.setEvaluation(p.setEvaluation(unevaluated))
	if e.Params != nil {
		p.checkRequirementParameters(e.Params)
		p.visitParameters(e.Params)
	}
	for _, r := range e.Requirements {
		if r.Type != nil {
			p.visitTypeName(r.Type, false)
		}
		p.visitWhole(r.X)
		p.visitTypeConstraint(r.Result)
		p.visitConstraint(r.Nested)
	}
}
