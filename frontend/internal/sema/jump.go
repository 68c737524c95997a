package sema

import (
	"slices"

	"gocc/frontend/internal/eval"
	"gocc/frontend/internal/syntax"
	"gocc/internal/source"
	"gocc/internal/token"
	"gocc/internal/tree"
)

// jumps is what break, continue, goto and case need to know of a function.
type jumps struct {
	live       *liveVar
	loops      int
	switching  *openSwitch
	labels     token.Table[*label]
	gotos      []pendingGoto
	labelCount int
}

// liveVar is a local variable that is in scope, and leads to those declared before it.
type liveVar struct {
	v     *tree.Var
	outer *liveVar
}

func (l *liveVar) has(v *tree.Var) bool {
	for ; l != nil && l.v != v; l = l.outer {
	}
	return l != nil
}

type openSwitch struct {
	*tree.Switch
	live   *liveVar
	values map[tree.Value]*tree.Case
	wide   []*tree.Case // the ranges and the default
}

type label struct {
	tree.Entity
	node    *tree.Label
	defined bool
	live    *liveVar
}

type pendingGoto struct {
	node  *tree.Goto
	label *label
	pos   source.Pos
	live  *liveVar
}

// startLifetime adds the declaration of a local variable to the function.
func (c *Checker) startLifetime(v *tree.Var) {
	if c.fn == nil || v.Storage != tree.Automatic {
		return
	}
	c.emit(&tree.Declare{Var: v})
	if v.Init != nil && !c.isC() || v.Type.Kind == tree.Record && !c.isC() || v.Type.Destructor() != nil {
		c.fn.live = &liveVar{v, c.fn.live}
	}
}

// labelKey keeps the labels of a block apart from its other names.
func (c *Checker) labelKey(name token.Name) token.Name { return c.Names.Intern(c.text(name) + ":") }

func (c *Checker) newLabel(name token.Name) *label {
	return &label{Entity: tree.Entity{Name: name}, node: &tree.Label{Name: name}}
}

func (c *Checker) localLabels(s *syntax.LocalLabels) {
	for _, name := range s.Names {
		c.addAs(c.scope, c.labelKey(name), c.newLabel(name), false)
	}
}

func (c *Checker) labelNamed(name token.Name) *label {
	for s, key := c.scope, c.labelKey(name); s.kind == blockScope; s = s.parent {
		if e := s.names.Get(key); e != nil {
			return e.decl.(*label)
		}
	}
	if c.fn.labels.Get(name) == nil {
		c.fn.labels.Set(name, c.newLabel(name))
	}
	return c.fn.labels.Get(name)
}

func (c *Checker) defineLabel(s *syntax.Label) {
	l := c.labelNamed(s.Name)
	if l.defined {
		c.errorf(s.Pos(), "redefinition of label %s", s.Name).note(l.Pos, "previous definition is here")
		return
	}
	l.Pos, l.defined, l.live = s.Pos(), true, c.fn.live
	c.fn.labelCount++
	c.emit(l.node)
}

func (c *Checker) jump(s *syntax.Jump) {
	switch f := c.fn; {
	case s.Keyword == token.Goto:
		l := c.labelNamed(s.Label)
		node := &tree.Goto{Label: l.node}
		f.gotos = append(f.gotos, pendingGoto{node, l, s.Pos(), f.live})
		c.emit(node)
	case s.Keyword == token.Continue && f.loops > 0:
		c.emit(&tree.Continue{})
	case s.Keyword == token.Continue:
		c.errorf(s.Pos(), "'continue' statement not in loop statement")
	case f.loops > 0 || f.switching != nil:
		c.emit(&tree.Break{})
	default:
		c.errorf(s.Pos(), "'break' statement not in loop or switch statement")
	}
}

// bypassed returns a variable whose initialization a jump would skip, or nil. [stmt.dcl]
func bypassed(from, to *liveVar) *tree.Var {
	for ; to != nil && to != from && !from.has(to.v); to = to.outer {
		if to.v.Init != nil || to.v.Type.Destructor() != nil {
			return to.v
		}
	}
	return nil
}

func (c *Checker) resolveGotos() {
	for _, g := range c.fn.gotos {
		if !g.label.defined {
			c.errorf(g.pos, "use of undeclared label %s", g.label.Name)
		} else if v := bypassed(g.live, g.label.live); v != nil {
			c.errorf(g.pos, "cannot jump from this goto statement to its label").note(v.Pos, "jump bypasses variable initialization")
		}
		for l := g.live; l != nil && !g.label.live.has(l.v); l = l.outer {
			g.node.Leaves = append(g.node.Leaves, l.v)
		}
	}
}

func (c *Checker) switchStatement(s *syntax.Switch) {
	cond := c.contextualIntegral(c.conditionOperand(s.Cond))
	if !cond.Type().IsIntegral() {
		cond = c.badf(s.Pos(), "statement requires expression of integer type (%s invalid)", cond.Type())
	}
	f := c.fn
	defer func(outer *openSwitch) { f.switching = outer }(f.switching)
	node := &tree.Switch{Cond: c.promote(cond)}
	f.switching = &openSwitch{Switch: node, live: f.live, values: map[tree.Value]*tree.Case{}}
	node.Body = c.subStatement(s.Body)
	c.emit(node)
}

func (c *Checker) caseLabel(s *syntax.Case) {
	open := c.fn.switching
	if open == nil {
		c.errorf(s.Pos(), "a case or default label must be in a switch statement")
		return
	}
	if v := bypassed(open.live, c.fn.live); v != nil {
		c.errorf(s.Pos(), "cannot jump from switch statement to this case label").note(v.Pos, "jump bypasses variable initialization")
	}
	label, t := &tree.Case{Pos: s.Pos(), IsDefault: s.Value == nil}, open.Cond.Type()
	if !label.IsDefault {
		var ok bool
		if label.Low, ok = c.caseValue(s.Value, t); ok && s.Last != nil {
			label.High, ok = c.caseValue(s.Last, t)
		} else {
			label.High = label.Low
		}
		if !ok {
			return
		}
	}
	if old := open.clash(label); old != nil && label.IsDefault {
		c.errorf(s.Pos(), "multiple default labels in one switch").note(old.Pos, "previous case defined here")
	} else if old != nil {
		c.errorf(s.Pos(), "duplicate case value '%s'", c.printer.Value(label.Low, t)).note(old.Pos, "previous case defined here")
	}
	open.Cases = append(open.Cases, label)
	c.fn.labelCount++
	c.emit(label)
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

// clash records a label, and returns an earlier one that overlaps it.
func (s *openSwitch) clash(label *tree.Case) *tree.Case {
	isSingle := func(l *tree.Case) bool { return !l.IsDefault && l.Low == l.High }
	rivals, t := s.wide, s.Cond.Type()
	if !isSingle(label) {
		rivals, s.wide = s.Cases, append(s.wide, label)
	} else if old := s.values[label.Low]; old != nil {
		return old
	} else {
		s.values[label.Low] = label
	}
	i := slices.IndexFunc(rivals, func(old *tree.Case) bool {
		return old.IsDefault == label.IsDefault && !eval.Less(old.High, label.Low, t) && !eval.Less(label.High, old.Low, t)
	})
	if i < 0 {
		return nil
	}
	return rivals[i]
}
