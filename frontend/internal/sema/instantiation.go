package sema

import (
	"gocc/internal/core/diag"
	"gocc/internal/core/source"
	"gocc/internal/core/tree"
)

// The checker keeps a stack of the instantiations that are under way, to limit its depth and to say in a diagnostic
// how it has come there. Other work on demand goes on it too, such as checking a default argument.

// instantiation is one level of that stack.
type instantiation struct {
	pos  source.Pos // of the code that needs it; 0 if it is not worth a note
	decl tree.Decl
}

// pushInstantiation records that d is being instantiated for the code at pos. It refuses when that nests too deeply.
func (c *Checker) pushInstantiation(pos source.Pos, d tree.Decl) bool {
	depth := len(c.instantiations)
	switch d := d.(type) {
	case *tree.Class:
		c.countInstantiation(pos)
	case *tree.Var:
		if d.Template != nil {
			c.countInstantiation(pos)
		}
	case *tree.Func:
		// Bodies wait for the end of the unit, so those that have led to this one are on the stack no more.
		depth += c.graph.Request(d).Depth
	}
	if depth >= c.Lang.TemplateDepth {
		c.report(diag.New(diag.Fatal, pos, "recursive template instantiation exceeded maximum depth of %d; "+
			"use -ftemplate-depth=N to raise the limit", c.Lang.TemplateDepth))
	}
	if c.Diags.Stopped() {
		return false
	}
	c.instantiations = append(c.instantiations, instantiation{pos, d})
	return true
}

func (c *Checker) popInstantiation() { c.instantiations = c.instantiations[:len(c.instantiations)-1] }

// noteInstantiations adds both ends of the stack to d, and then the bodies that asked for the outermost.
func (c *Checker) noteInstantiations(d *diag.Diagnostic) {
	const shownAtEachEnd = 3
	stack := c.instantiations
	if len(stack) == 0 {
		return
	}
	for i := len(stack) - 1; i >= 0; i-- {
		level := stack[i]
		isInMiddle := i >= shownAtEachEnd && i < len(stack)-shownAtEachEnd
		if !isInMiddle && level.pos != level.decl.Info().Pos {
			c.noteInstantiation(d, level)
		}
	}
	f, isFunc := stack[0].decl.(*tree.Func)
	if !isFunc {
		return
	}
	for range shownAtEachEnd {
		f = c.graph.Request(f).By
		if f == nil {
			return
		}
		c.noteInstantiation(d, instantiation{c.graph.Request(f).Pos, f})
	}
}

func (c *Checker) noteInstantiation(d *diag.Diagnostic, level instantiation) {
	const longestName = 300
	if level.pos == 0 {
		return
	}
	name := c.printer.Name(level.decl)
	if len(name) > longestName {
		name = name[:longestName] + "..."
	}
	d.Notef(level.pos, "in instantiation of '%s' requested here", name)
}
