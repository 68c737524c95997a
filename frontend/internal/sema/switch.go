package sema

import (
	"gocc/frontend/internal/eval"
	"gocc/frontend/internal/syntax"
	"gocc/internal/core/tree"
)

// openSwitch is a switch statement whose body is being checked.
type openSwitch struct {
	*tree.Switch
	live   *liveVar
	values map[tree.Value]*tree.Case // the labels that have one value
	wide   []*tree.Case              // the others: GNU's ranges, and the default
}

// switchStatement applies [stmt.switch].
func (c *Checker) switchStatement(s *syntax.Switch) {
	open := c.newSwitch(s, c.conditionOperand(s.Cond))
	outer := c.fn.switching
	c.fn.switching = open
	open.Body = c.subStatement(s.Body)
	c.fn.switching = outer
	c.emit(open.Switch)
}

func (c *Checker) newSwitch(s *syntax.Switch, cond tree.Expr) *openSwitch {
	cond = c.contextualIntegral(cond)
	if !cond.Type().IsIntegral() {
		cond = c.badf(s.Pos(), "statement requires expression of integer type (%s invalid)", cond.Type())
	}
	node := &tree.Switch{Cond: c.promote(cond)}
	return &openSwitch{Switch: node, live: c.fn.live, values: map[tree.Value]*tree.Case{}}
}

func (c *Checker) caseLabel(s *syntax.Case) {
	open := c.fn.switching
	if open == nil {
		c.errorf(s.Pos(), "a case or default label must be in a switch statement")
		return
	}
	if l := bypassed(open.live, c.fn.live); l != nil {
		l.explain(c.errorf(s.Pos(), "cannot jump from switch statement to this case label"))
	}
	if label := c.addCase(open, s); label != nil {
		c.fn.labelCount++
		c.emit(label)
	}
}

// addCase gives a switch one more label, which no other may overlap. It returns nil if that has no value.
func (c *Checker) addCase(open *openSwitch, s *syntax.Case) *tree.Case {
	t := open.Cond.Type()
	label := c.newCase(s, t)
	if label == nil {
		return nil
	}
	if old := open.add(label); old != nil {
		var m message
		if label.IsDefault {
			m = c.errorf(s.Pos(), "multiple default labels in one switch")
		} else {
			m = c.errorf(s.Pos(), "duplicate case value '%s'", c.printer.Value(label.Low, t))
		}
		m.note(old.Pos, "previous case defined here")
	}
	return label
}

// newCase evaluates a label for a condition of type t. It returns nil after an error.
func (c *Checker) newCase(s *syntax.Case, t *tree.Type) *tree.Case {
	if s.Value == nil {
		return &tree.Case{Pos: s.Pos(), IsDefault: true}
	}
	low, ok := c.caseValue(s.Value, t)
	high := low
	if ok && s.Last != nil {
		high, ok = c.caseValue(s.Last, t)
	}
	if !ok {
		return nil
	}
	return &tree.Case{Pos: s.Pos(), Low: low, High: high}
}

func (c *Checker) caseValue(e syntax.Expr, t *tree.Type) (tree.Value, bool) {
	x := c.constantContext(func() tree.Expr {
		x := c.contextualIntegral(c.expr(e))
		if !x.Type().IsIntegral() {
			return c.badf(e.Pos(), "case value of type %s is not an integer", x.Type())
		}
		return c.withoutNarrowing(t, x, "a case value")
	})
	return c.require(x, eval.Initial, "case value")
}

// add records a label, and returns an earlier one that overlaps it, or nil.
func (s *openSwitch) add(label *tree.Case) *tree.Case {
	earlier := s.Cases
	s.Cases = append(s.Cases, label)
	if label.IsDefault || label.Low != label.High {
		s.wide = append(s.wide, label)
		return s.firstOverlap(earlier, label)
	}
	// The map keeps a switch of many plain labels from taking quadratic time.
	if old := s.values[label.Low]; old != nil {
		return old
	}
	s.values[label.Low] = label
	return s.firstOverlap(s.wide, label)
}

func (s *openSwitch) firstOverlap(others []*tree.Case, label *tree.Case) *tree.Case {
	t := s.Cond.Type()
	for _, old := range others {
		areApart := eval.Less(old.High, label.Low, t) || eval.Less(label.High, old.Low, t)
		if old.IsDefault == label.IsDefault && !areApart {
			return old
		}
	}
	return nil
}
