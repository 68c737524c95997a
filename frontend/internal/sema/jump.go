package sema

import (
	"cmp"

	"gocc/frontend/internal/syntax"
	"gocc/internal/core/source"
	"gocc/internal/core/token"
	"gocc/internal/core/tree"
)

// A jump may not enter the scope of a variable past its initialization, and must end the variables whose scopes it
// leaves. [stmt.dcl], [stmt.jump] So each goto, label and switch remembers the variables that are live at it, and
// the two ends of a jump are compared once both are known.

// jumps is what break, continue, goto and case need to know of a function.
type jumps struct {
	live       *liveVar
	loops      int         // how many stand around the current statement
	switching  *openSwitch // the innermost, or nil
	labels     token.Table[*label]
	labelCount int // with case labels
	gotos      []pendingGoto
	// addressed are the labels whose addresses are taken, at which any of the computed gotos may arrive.
	addressed []addressedLabel
	computed  []computedGoto
}

// liveVar is a local variable that is in scope and matters to a jump. It leads to those declared before it.
type liveVar struct {
	v        *tree.Var
	outer    *liveVar
	guard    string // if set, why no jump may enter its scope
	mustEnd  bool   // leaving its scope takes work
	isSealed bool   // no jump may leave its scope
}

// has reports whether v is in the list, which may be nil.
func (l *liveVar) has(v *tree.Var) bool {
	for ; l != nil; l = l.outer {
		if l.v == v {
			return true
		}
	}
	return false
}

// label is declared by its first mention, which may be a goto.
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

// addressedLabel is GNU's &&label.
type addressedLabel struct {
	label *label
	pos   source.Pos
}

// computedGoto is GNU's goto *address.
type computedGoto struct {
	node *tree.ComputedGoto
	pos  source.Pos
	live *liveVar
}

// guardScope keeps jumps out of the rest of the current block.
func (c *Checker) guardScope(pos source.Pos, t *tree.Type, why string) {
	c.fn.live = &liveVar{v: newVar(tree.Entity{Pos: pos}, t), outer: c.fn.live, guard: why}
}

// deferCleanup applies the cleanup attributes of a local variable, which may be nil after an error.
//
//	__attribute__((cleanup(release))) int handle; // release(&handle) runs when the scope is left
func (c *Checker) deferCleanup(d *declarator, v *tree.Var) {
	if v == nil {
		return
	}
	for a := range d.attrs {
		if a.Name != "cleanup" || !c.hasOneArgument(a) {
			continue
		}
		pos := a.Pos()
		if v.Storage != tree.Automatic {
			c.warnf(pos, "ignored-attributes", "the attribute 'cleanup' applies only to automatic variables")
			continue
		}
		callee := c.callee(a.Args[0])
		address := c.addressOf(c.variableRef(v, pos), pos)
		call := c.call(callee, []tree.Expr{address}, pos)
		c.guardScope(v.Pos, c.basic.void, "jump bypasses a variable with the attribute 'cleanup'")
		c.fn.live.mustEnd = true
		c.emit(&tree.Defer{Owner: c.fn.live.v, X: c.discarded(call)})
	}
}

// startLifetime adds the declaration of a local variable to the function.
func (c *Checker) startLifetime(v *tree.Var) {
	if c.fn == nil || v.Storage != tree.Automatic {
		return
	}
	c.emit(&tree.Declare{Var: v})
	mustEnd := v.Type.Destructor() != nil
	// C lets a jump pass an initializer. An object of a class is listed for noteReturned too.
	if mustEnd || !c.isC() && (v.Init != nil || v.Type.Kind == tree.Record) {
		c.fn.live = &liveVar{v: v, outer: c.fn.live, mustEnd: mustEnd}
	}
}

// labelKey keeps the labels of a block apart from its other names.
func (c *Checker) labelKey(name token.Name) token.Name { return c.Names.Intern(c.text(name) + ":") }

func newLabel(name token.Name) *label {
	return &label{Entity: tree.Entity{Name: name}, node: &tree.Label{Name: name}}
}

// localLabels declares GNU's "__label__ a, b;", which belong to their block and not to the function.
func (c *Checker) localLabels(s *syntax.LocalLabels) {
	for _, name := range s.Names {
		c.addAs(c.scope, c.labelKey(name), newLabel(name), false)
	}
}

func (c *Checker) labelNamed(name token.Name) *label {
	key := c.labelKey(name)
	for s := c.scope; s.kind == blockScope; s = s.parent {
		if e := s.names.Get(key); e != nil {
			return e.decl.(*label)
		}
	}
	if c.fn.labels.Get(name) == nil {
		c.fn.labels.Set(name, newLabel(name))
	}
	return c.fn.labels.Get(name)
}

func (c *Checker) defineLabel(s *syntax.Label) {
	l := c.labelNamed(s.Name)
	if l.defined {
		c.errorf(s.Pos(), "redefinition of label %s", s.Name).note(l.Pos, "previous definition is here")
		return
	}
	l.Pos = s.Pos()
	l.defined = true
	l.live = c.fn.live
	c.fn.labelCount++
	c.emit(l.node)
}

func (c *Checker) jump(s *syntax.Jump) {
	switch f := c.fn; {
	case s.Target != nil:
		c.needsHost(s.Pos(), "a computed goto")
		address := c.types.Pointer(c.types.Qualified(c.basic.void, tree.Const))
		node := &tree.ComputedGoto{X: c.implicit(address, c.expr(s.Target), "the target of a goto")}
		f.computed = append(f.computed, computedGoto{node, s.Pos(), f.live})
		c.emit(node)
	case s.Keyword == token.Goto:
		l := c.labelNamed(s.Label)
		node := &tree.Goto{Pos: s.Pos(), Label: l.node}
		f.gotos = append(f.gotos, pendingGoto{node, l, s.Pos(), f.live})
		c.emit(node)
	case s.Keyword == token.Continue && f.loops > 0:
		c.emit(&tree.Continue{Pos: s.Pos()})
	case s.Keyword == token.Continue:
		c.errorf(s.Pos(), "'continue' statement not in loop statement")
	case f.breakLeavesConstruct():
		c.refuseInConstruct(s.Pos(), "'break'")
	case f.loops > 0 || f.switching != nil:
		c.emit(&tree.Break{Pos: s.Pos()})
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
	c.deviceErrorf(pos, "cannot use %s in device code", what)
}

func (c *Checker) labelAddress(e *syntax.LabelAddress) tree.Expr {
	f := c.fn
	pos := e.Pos()
	if f == nil {
		return c.badf(pos, "the address of a label can be taken only in a function")
	}
	if (f.Kind == tree.Constructor || f.Kind == tree.Destructor) && (f.Owner().VirtualBases != nil || f.Type.Variadic) {
		// The ABI has two entry points, and here neither can just call the other.
		c.unsupported(pos, "the address of a label in a variadic constructor, or in one with virtual bases,")
	}
	f.Flags |= tree.HasLabelAddress
	c.needsHost(pos, "the address of a label")
	c.refuseInCoroutine(pos, "the address of a label")
	c.refuseInConstruct(pos, "the address of a label")
	l := c.labelNamed(e.Label)
	if l.node.Address == nil {
		place := tree.Entity{Name: e.Label, Pos: pos, Parent: f.Func, Discriminator: int32(len(f.addressed))}
		l.node.Address = &tree.Object{Type: c.basic.char, Decl: &tree.LabelPlace{Entity: place}}
		f.addressed = append(f.addressed, addressedLabel{l, pos})
	}
	return constant(c.types.Pointer(c.basic.void), tree.Value{Object: l.node.Address}, pos)
}

// resolveComputedGoto checks every label at which g could arrive. It has no place to run a destructor on the way.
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

// resolveGotos checks the jumps of a function, at its end, and tells each which variables it leaves.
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
			if l.isSealed {
				c.errorf(g.pos, "a goto cannot leave an OpenMP construct").note(l.v.Pos, "the directive is here")
				break
			}
			g.node.Leaves = append(g.node.Leaves, l.v)
		}
	}
}
