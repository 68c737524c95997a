package sema

import (
	"gocc/frontend/internal/syntax"
	"gocc/internal/core/source"
	"gocc/internal/core/token"
	"gocc/internal/core/tree"
)

// prvalue describes a value of type t. Only a class or an array keeps its qualifiers. [expr.type]
func prvalue(t *tree.Type, pos source.Pos) tree.Typed {
	if !t.LivesInMemory() {
		t = t.Unqual
	}
	return tree.Typed{T: t, At: pos}
}

func lvalue(t *tree.Type, pos source.Pos) tree.Typed {
	return tree.Typed{T: t, At: pos, Cat: tree.LValue}
}

// like describes an expression of type t with the place and the category of x.
func like(x tree.Expr, t *tree.Type) tree.Typed {
	return tree.Typed{T: t, At: x.Pos(), Cat: x.Category()}
}

// resultOf describes a call that returns t, or a cast to t.
func resultOf(t *tree.Type, pos source.Pos) tree.Typed {
	switch {
	case t.Kind == tree.LValueRef || t.Kind == tree.RValueRef && t.Elem.Kind == tree.Function:
		return lvalue(t.Elem, pos)
	case t.Kind == tree.RValueRef:
		return tree.Typed{T: t.Elem, At: pos, Cat: tree.XValue}
	}
	return prvalue(t, pos)
}

// imagined is an expression like std::declval's, for asking what could be done with a type.
func imagined(t *tree.Type, pos source.Pos) tree.Expr {
	return &tree.HostOnly{Typed: resultOf(t, pos)}
}

// expr checks an expression. The result may still be an overload set or a braced list.
func (c *Checker) expr(e syntax.Expr) tree.Expr {
	if !c.deepen(e) {
		return c.bad(e.Pos())
	}
	x := c.nestedExpr(e)
	c.effort.depth--
	return x
}

// nestedExpr is expr once the depth has been counted. A long sum recurses through it for every term, so a case that
// needs much of the stack is a function of its own.
func (c *Checker) nestedExpr(e syntax.Expr) tree.Expr {
	switch e := e.(type) {
	case *syntax.Ident:
		return c.identifier(e)
	case *syntax.Literal:
		return c.literal(e)
	case *syntax.Paren:
		return c.expr(e.X)
	case *syntax.Binary:
		x := c.expr(e.X)
		y := c.expr(e.Y)
		return c.resultInC(e.Op, c.binary(e.Op, x, y, e.Pos()))
	case *syntax.Index:
		x := c.expr(e.X)
		return c.subscript(x, c.expr(e.Index), e.Pos())
	case *syntax.Call:
		return c.callExpr(e)
	case *syntax.Unary:
		return c.resultInC(e.Op, c.unaryExpr(e))
	case *syntax.Member:
		return c.memberExpr(e)
	case *syntax.NameExpr:
		return c.unlessOverloaded(c.nameExpr(e.Name))
	case *syntax.Cast:
		t, bounds := c.typeWithBounds(e.Type)
		return afterBounds(bounds, c.cast(e.Keyword, t, c.expr(e.X), e.Pos()))
	case *syntax.Conditional:
		return c.resultInC(token.Question, c.conditional(e))
	case *syntax.InitList:
		return c.braceListOf(e)
	case *syntax.StringLiteral:
		return c.stringLiteral(e)
	case *syntax.Construct:
		return c.constructExpr(e)
	case *syntax.CompoundLiteral:
		return c.compoundLiteral(e)
	case *syntax.LabelAddress:
		return c.labelAddress(e)
	case *syntax.Designated:
		return c.designatedOf(e)
	case *syntax.Query:
		return c.query(e)
	case *syntax.SizeofPack:
		return c.sizeofPack(e)
	case *syntax.Fold:
		return c.fold(e)
	case *syntax.New:
		return c.newExpr(e)
	case *syntax.Delete:
		return c.deleteExpr(e)
	case *syntax.Requires:
		return c.requiresExpr(e)
	case *syntax.Lambda:
		return c.lambdaExpr(e)
	case *syntax.StmtExpr:
		return c.statementExpr(e)
	case *syntax.Generic:
		return c.genericSelection(e)
	case *syntax.Suspension:
		return c.suspension(e)
	case *syntax.Throw:
		return c.throwExpr(e)
	case *syntax.TypeID:
		if name := syntax.NameOf(e); name != nil {
			return c.unlessOverloaded(c.nameExpr(name))
		}
		return c.badf(e.Pos(), "expected an expression, not a type")
	case *syntax.Expansion:
		return c.badf(e.Pos(), "a pack cannot be expanded here")
	case *syntax.AmbiguousExpr:
		return c.expr(c.chosenExpr(e))
	case *syntax.BadExpr:
		if c.Diags.Errors() > 0 {
			return c.bad(e.Pos())
		}
	}
	return c.badf(e.Pos(), "expected expression")
}

// exprs checks a list in which packs may be expanded.
func (c *Checker) exprs(list []syntax.Expr) []tree.Expr {
	xs := make([]tree.Expr, 0, len(list))
	c.eachExpanded(list, func(e syntax.Expr, _ bool) { xs = append(xs, c.expr(e)) })
	return xs
}

func (c *Checker) unevaluatedOperand(e syntax.Expr) tree.Expr {
	defer c.setEvaluation(c.setEvaluation(unevaluated))
	return c.resolved(c.expr(e))
}

// typeOperand returns the type that e names, or nil if it is an expression.
func (c *Checker) typeOperand(e syntax.Expr) *tree.Type {
	id, isType := e.(*syntax.TypeID)
	// The parser could not tell what a lone name is, where that depends on a template's arguments.
	if name := syntax.NameOf(e); name != nil {
		switch d := c.quietLookup(name); {
		case d != nil && !isTypeName(d):
			return nil
		case d != nil && !isType:
			return c.withoutPlaceholder(c.typeNamed(name, false), e.Pos())
		}
	}
	if isType {
		return c.typeID(id)
	}
	return nil
}

// quietLookup returns what a name means, or nil. An error in its qualifier is left for a later check to report.
func (c *Checker) quietLookup(name *syntax.Name) tree.Decl {
	var q qualifier
	failure := c.withSFINAE(func() { q = c.qualifierOf(name) })
	if failure != nil || q.dependent != nil {
		return nil
	}
	return c.tryPart(q, &name.NamePart, false).decl
}

// genericSelection checks _Generic, of whose choices only the one that is taken is checked. (C17 6.5.1.1)
func (c *Checker) genericSelection(e *syntax.Generic) tree.Expr {
	t := c.types.Canonical(c.decayed(c.unevaluatedOperand(e.X).Type()))
	var chosen syntax.Expr
	for _, choice := range e.Choices {
		isDefault := choice.Type == nil
		switch {
		case isDefault && chosen == nil:
			chosen = choice.Value
		case !isDefault && c.matchesChoice(c.typeID(choice.Type), t):
			chosen = choice.Value
		}
	}
	if chosen == nil {
		return c.badf(e.Pos(), "controlling expression type %s not compatible with any generic association type", t)
	}
	return c.expr(chosen)
}

func (c *Checker) matchesChoice(choice, t *tree.Type) bool {
	return choice.Quals&^tree.AlignMask == 0 && c.areCompatible(choice, t)
}

// fold checks (... op pack) and (pack op ...), each perhaps with a first or last operand. [expr.prim.fold]
func (c *Checker) fold(e *syntax.Fold) tree.Expr {
	var operands []tree.Expr
	if e.Init != nil && e.Left {
		operands = append(operands, c.expr(e.Init))
	}
	c.expand(e.Packs, e.Pos(), func(bool) { operands = append(operands, c.expr(e.Pattern)) })
	if e.Init != nil && !e.Left {
		operands = append(operands, c.expr(e.Init))
	}
	if len(operands) == 0 {
		return c.emptyFold(e)
	}
	if e.Left {
		x := operands[0]
		for _, y := range operands[1:] {
			x = c.binary(e.Op, x, y, e.Pos())
		}
		return x
	}
	last := len(operands) - 1
	y := operands[last]
	for i := last - 1; i >= 0; i-- {
		y = c.binary(e.Op, operands[i], y, e.Pos())
	}
	return y
}

// emptyFold returns the value that three of the operators have for an empty pack. [temp.variadic]
func (c *Checker) emptyFold(e *syntax.Fold) tree.Expr {
	switch e.Op {
	case token.AndAnd:
		return c.boolConstant(true, e.Pos())
	case token.OrOr:
		return c.boolConstant(false, e.Pos())
	case token.Comma:
		return c.nothing(e.Pos())
	}
	return c.badf(e.Pos(), "unary fold expression has empty expansion for operator '%s' with no fallback value", e.Op)
}
