package sema

import (
	"gocc/frontend/internal/syntax"
	"gocc/internal/core/tree"
)

// Where the grammar depends on a lookup that the parser cannot do, the tree holds every reading.
// This file does the lookups, anew in each instantiation.

// meaningOf says whether a name is a type or a template. One that is in error is reported where it is checked.
func (c *Checker) meaningOf(doubt *syntax.Doubt) (meaning syntax.Meaning, isKnown bool) {
	var d tree.Decl
	ok := c.succeeds(func() { d = c.doubtfulDecl(doubt) })
	if !ok || d == nil {
		return meaning, false
	}
	_, isTemplate := d.(*tree.Template)
	meaning.IsType = isTypeName(d)
	meaning.IsTemplate = isTemplate || c.templateFrom(d, doubt.Name.Pos()) != nil
	return meaning, true
}

// doubtfulDecl returns what a name refers to, or nil. Of several functions it prefers a template. [temp.names]
func (c *Checker) doubtfulDecl(doubt *syntax.Doubt) tree.Decl {
	q := c.qualifierOf(doubt.Name)
	if doubt.Object != nil {
		q = c.membersOf(doubt)
	}
	if q.dependent != nil {
		return nil
	}
	f := c.tryPart(q, &doubt.Name.NamePart, false)
	for _, overload := range f.overloads {
		if template, ok := overload.(*tree.Template); ok {
			return template
		}
	}
	return f.decl
}

// membersOf returns the scope of the object before a doubtful member's name.
func (c *Checker) membersOf(doubt *syntax.Doubt) qualifier {
	pos := doubt.Name.Pos()
	object := c.resolved(c.expr(doubt.Object))
	if doubt.Arrow {
		object = c.arrowOperand(object, pos)
	}
	return c.typeQualifier(object.Type(), pos)
}

// chosenStmt returns the reading of a statement that holds here.
func (c *Checker) chosenStmt(s syntax.Stmt) syntax.Stmt {
	ambiguous, isAmbiguous := s.(*syntax.AmbiguousStmt)
	if !isAmbiguous {
		return s
	}
	if chosen, ok := ambiguous.Choose(c.meaningOf); ok {
		return chosen
	}
	return &syntax.BadStmt{At: ambiguous.At}
}

func (c *Checker) chosenDecl(d *syntax.AmbiguousDecl) syntax.Decl {
	if chosen, ok := d.Choose(c.meaningOf); ok {
		return chosen
	}
	return &syntax.BadDecl{At: d.At}
}

func (c *Checker) chosenExpr(e *syntax.AmbiguousExpr) syntax.Expr {
	if chosen, ok := e.Choose(c.meaningOf); ok {
		return chosen
	}
	return &syntax.BadExpr{At: e.At}
}

// chosenMemberInit falls back on the parser's reading after a syntax error in another.
func (c *Checker) chosenMemberInit(init syntax.MemberInit) syntax.MemberInit {
	if init.Readings == nil {
		return init
	}
	if chosen, ok := init.Readings.Choose(c.meaningOf); ok {
		return chosen
	}
	return init
}

// likeliestDecl serves where a class's members are read though no specialization of it is at hand.
func likeliestDecl(d syntax.Decl) syntax.Decl {
	if ambiguous, ok := d.(*syntax.AmbiguousDecl); ok {
		return ambiguous.Likeliest()
	}
	return d
}
