package sema

import (
	"cmp"
	"slices"

	"gocc/frontend/internal/eval"
	"gocc/frontend/internal/syntax"
	"gocc/internal/core/source"
	"gocc/internal/core/token"
	"gocc/internal/core/tree"
)

// jumps is what break, continue, goto and case need to know of a function.
type jumps struct {
	live       *liveVar
	loops      int
	switching  *openSwitch
	labels     token.Table[*label]
	gotos      []pendingGoto
	labelCount int
	// addressed are the labels whose addresses are taken, at which any of the computed gotos may arrive.
	addressed []pendingGoto
	computed  []computedGoto
}

// liveVar is a local variable that is in scope, and leads to those declared before it.
type liveVar struct {
	v     *tree.Var
	outer *liveVar
	// guard, if set, is why no jump may enter its scope. mustEnd says that leaving the scope takes work.
	guard   string
	mustEnd bool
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

type computedGoto struct {
	node *tree.ComputedGoto
	pos  source.Pos
	live *liveVar
}

// guardScope keeps jumps out of the rest of the current block.
func (c *Checker) guardScope(pos source.Pos, t *tree.Type, why string) {
	c.fn.live = &liveVar{v: &tree.Var{Symbol: tree.Symbol{Entity: tree.Entity{Pos: pos}, Type: t}}, outer: c.fn.live, guard: why}
}

// deferCleanup applies the cleanup attributes of a local variable.
func (c *Checker) deferCleanup(d *declarator, v *tree.Var) {
	for a := range d.attrs {
		switch {
		case a.Name != "cleanup" || v == nil || !c.hasArguments(a, 1, 1):
		case v.Storage != tree.Automatic:
			c.warnf(a.Pos(), "ignored-attributes", "the attribute 'cleanup' applies only to automatic variables")
		default:
			call := c.call(c.callee(a.Args[0]), []tree.Expr{c.addressOf(c.variableRef(v, a.Pos()), a.Pos())}, a.Pos())
			c.guardScope(v.Pos, c.basic.void, "jump bypasses a variable with the attribute 'cleanup'")
			c.fn.live.mustEnd = true
			c.emit(&tree.Defer{Owner: c.fn.live.v, X: c.discarded(call)})
		}
	}
}

// startLifetime adds the declaration of a local variable to the function.
func (c *Checker) startLifetime(v *tree.Var) {
	if c.fn == nil || v.Storage != tree.Automatic {
		return
	}
	c.emit(&tree.Declare{Var: v})
	if v.Init != nil && !c.isC() || v.Type.Kind == tree.Record && !c.isC() || v.Type.Destructor() != nil {
		c.fn.live = &liveVar{v: v, outer: c.fn.live, mustEnd: v.Type.Destructor() != nil}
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
	case s.Target != nil:
		c.needsHost(s.Pos(), "a computed goto")
		node := &tree.ComputedGoto{X: c.implicit(c.types.Pointer(c.types.Qualified(c.basic.void, tree.Const)), c.expr(s.Target), "the target of a goto")}
		f.computed = append(f.computed, computedGoto{node, s.Pos(), f.live})
		c.emit(node)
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
func bypassed(from, to *liveVar) *liveVar {
	for ; to != nil && to != from && !from.has(to.v); to = to.outer {
		if to.v.Init != nil || to.mustEnd || to.guard != "" {
			return to
		}
	}
	return nil
}

func (l *liveVar) explain(m message) {
	m.note(l.v.Pos, "%s", cmp.Or(l.guard, "jump bypasses variable initialization"))
}

// needsHost refuses what a GPU's back end cannot select.
func (c *Checker) needsHost(pos source.Pos, what string) {
	if !c.Target.IsHost() {
		c.deviceErrorf(pos, "cannot use %s in device code", what)
	}
}

func (c *Checker) labelAddress(e *syntax.LabelAddress) tree.Expr {
	f, pos := c.fn, e.Pos()
	if f == nil || f.Kind == tree.Constructor || f.Kind == tree.Destructor {
		return c.badf(pos, "the address of a label can be taken only in a function that is no constructor or destructor")
	}
	c.needsHost(pos, "the address of a label")
	l := c.labelNamed(e.Label)
	if l.node.Address == nil {
		place := &tree.LabelPlace{Entity: tree.Entity{Name: e.Label, Pos: pos, Parent: f.Func, Discriminator: int32(len(f.addressed))}}
		l.node.Address, f.addressed = &tree.Object{Type: c.basic.char, Decl: place}, append(f.addressed, pendingGoto{label: l, pos: pos})
	}
	return constant(c.types.Pointer(c.basic.void), tree.Value{Object: l.node.Address}, pos)
}

func (c *Checker) resolveComputedGoto(g computedGoto) {
	if c.fn.addressed == nil {
		c.errorf(g.pos, "computed goto in a function that takes the address of no label")
	}
	for _, to := range c.fn.addressed {
		g.node.Labels = append(g.node.Labels, to.label.node)
		const problem = "cannot jump from this computed goto to one of its possible targets"
		if l := bypassed(g.live, to.label.live); l != nil {
			l.explain(c.errorf(g.pos, problem))
			return
		}
		for l := g.live; l != nil && !to.label.live.has(l.v); l = l.outer {
			if l.mustEnd {
				c.errorf(g.pos, problem).note(l.v.Pos, "jump leaves the scope of a variable that must be cleaned up")
				return
			}
		}
	}
}

func (c *Checker) resolveGotos() {
	for _, g := range c.fn.addressed {
		if !g.label.defined {
			c.errorf(g.pos, "use of undeclared label %s", g.label.Name)
		}
	}
	for _, g := range c.fn.computed {
		c.resolveComputedGoto(g)
	}
	for _, g := range c.fn.gotos {
		if !g.label.defined {
			c.errorf(g.pos, "use of undeclared label %s", g.label.Name)
		} else if l := bypassed(g.live, g.label.live); l != nil {
			l.explain(c.errorf(g.pos, "cannot jump from this goto statement to its label"))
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
	if l := bypassed(open.live, c.fn.live); l != nil {
		l.explain(c.errorf(s.Pos(), "cannot jump from switch statement to this case label"))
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
