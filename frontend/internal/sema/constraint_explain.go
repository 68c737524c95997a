package sema

import (
	"slices"

	"gocc/frontend/internal/syntax"
	"gocc/internal/core/source"
	"gocc/internal/core/token"
	"gocc/internal/core/tree"
)

// unsatisfied is the part of a constraint that does not hold. Most are never shown, so it holds no message.
// The zero value follows from an error that has been reported.
type unsatisfied struct {
	pos     source.Pos
	text    syntax.Text          // of an atom or a requirement
	invalid *substitutionFailure // why that cannot be substituted; nil if it is false
	throws  bool                 // the requirement lacks only its noexcept

	concept *tree.Template // that args do not satisfy, because of cause
	args    *tree.Args

	cause       *unsatisfied
	alternative *unsatisfied // the other side of a disjunction
}

// unsatisfied adds the notes that lead from a constraint down to its parts that are false.
func (m message) unsatisfied(why *unsatisfied) {
	const mostNotes = 12
	if m.d != nil {
		m.explain(why, "because", len(m.d.Notes)+mostNotes)
	}
}

func (m message) explain(why *unsatisfied, link string, limit int) {
	if why == nil || len(m.d.Notes) >= limit {
		return
	}
	c := m.c
	text := c.quoted(why.text)
	switch {
	case why.concept != nil && len(why.args.List) == 1 && why.args.List[0].Kind == tree.IsType:
		m.note(why.pos, "%s %s does not satisfy %s", link, why.args.List[0].Type, why.concept)
	case why.concept != nil:
		m.note(why.pos, "%s '%s%s' is false", link, c.printer.Name(why.concept), c.printer.Args(why.args))
	case why.invalid != nil:
		if reason := c.compose(0, 0, why.invalid.format, why.invalid.args); reason != nil {
			m.note(why.pos, "%s %s would be invalid: %s", link, text, reason.Message)
		}
	case why.throws:
		m.note(why.pos, "%s %s may throw an exception", link, text)
	case why.text != nil:
		m.note(why.pos, "%s %s is false", link, text)
	}
	if why.alternative == nil {
		link = "because"
	}
	m.explain(why.cause, link, limit)
	m.explain(why.alternative, "and", limit)
}

func (c *Checker) quoted(text syntax.Text) string {
	if text == nil {
		return "the constraint"
	}
	return "'" + text.Spelling(c.Names) + "'"
}

// falsePart looks in a condition that is false, as that of a static_assert, for a concept-id or a requires-expression
// that makes it so. It returns nil if there is none.
func (c *Checker) falsePart(condition syntax.Expr) *unsatisfied {
	switch e := syntax.Unparen(condition).(type) {
	case *syntax.Requires:
		return c.unmetRequirement(e)
	case *syntax.NameExpr:
		if concept, part := c.conceptID(e); concept != nil {
			return c.unsatisfiedConceptID(concept, part, nil)
		}
	case *syntax.Binary:
		if e.Op != token.AndAnd && e.Op != token.OrOr {
			return nil
		}
		left := c.falsePart(e.X)
		if left == nil {
			return c.falsePart(e.Y)
		}
		if e.Op == token.OrOr {
			return &unsatisfied{cause: left, alternative: c.falsePart(e.Y)}
		}
		return left
	}
	return nil
}

// repeatedAtom explains an ambiguous call whose candidates each spell out one condition, which orders nothing.
// [temp.constr.atomic]
//
//	template <class T> requires is_integral_v<T> void f(T);
//	template <class T> requires is_integral_v<T> && is_signed_v<T> void f(T);
func (m message) repeatedAtom(r resolution) {
	if m.d == nil {
		return
	}
	var earlier []*syntax.Constraint
	for _, cand := range r.all {
		if !cand.viable || cand.fn == nil {
			continue
		}
		cs := m.c.constraintsOfFunction(cand.fn)
		if cs == nil {
			continue
		}
		atoms := m.c.writtenAtomsOf(cs)
		for _, atom := range atoms {
			isAlike := func(other *syntax.Constraint) bool { return other != atom && other.Text.Equal(atom.Text) }
			if i := slices.IndexFunc(earlier, isAlike); i >= 0 {
				m.note(atom.Pos(), "%s counts as the same constraint in two places only if a concept holds it",
					m.c.quoted(atom.Text))
				m.note(earlier[i].Pos(), "it is also written here")
				return
			}
		}
		earlier = append(earlier, atoms...)
	}
}

// writtenAtomsOf returns the operands of cs that are written out and are no concept-ids.
func (c *Checker) writtenAtomsOf(cs *constraints) (atoms []*syntax.Constraint) {
	defer c.leave(c.enter(cs.scope))
	var collect func(*syntax.Constraint)
	collect = func(constraint *syntax.Constraint) {
		switch {
		case constraint.Left != nil:
			collect(constraint.Left)
			collect(constraint.Right)
		case constraint.Text != nil && !c.isConceptID(constraint.X):
			atoms = append(atoms, constraint)
		}
	}
	for _, clause := range cs.all {
		collect(clause)
	}
	return atoms
}
