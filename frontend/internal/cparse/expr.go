package cparse

import (
	"modernc.org/cc/v4"

	"gocc/frontend/internal/syntax"
	"gocc/internal/core/token"
)

// expr returns nil for nil.
func (p *piece) expr(n cc.ExpressionNode) syntax.Expr {
	switch n := n.(type) {
	case nil:
		return nil
	case *cc.ConstantExpression:
		return p.expr(n.ConditionalExpression)
	case *cc.PrimaryExpression:
		return p.primary(n)
	case *cc.PostfixExpression:
		return p.postfix(n)
	case *cc.UnaryExpression:
		return p.unary(n)
	case *cc.CastExpression:
		i := p.index(n.Token)
		t := p.typeName(n.TypeName)
		return &syntax.Cast{At: p.at(i), Keyword: token.LParen, Type: t, X: p.nested(n.CastExpression, i)}
	case *cc.ConditionalExpression:
		i := p.index(n.Token)
		return &syntax.Conditional{
			At:   p.at(i),
			Cond: p.expr(n.LogicalOrExpression),
			Then: p.nested(n.ExpressionList, i),
			Else: p.nested(n.ConditionalExpression, i),
		}
	case *cc.ExpressionList:
		x := p.expr(n.AssignmentExpression)
		for n = n.ExpressionList; n != nil; n = n.ExpressionList {
			x = p.binary(x, n.Token, n.AssignmentExpression)
		}
		return x
	}
	return p.chain(n)
}

// nested is expr for an operand that counts towards the limit on nesting.
func (p *piece) nested(n cc.ExpressionNode, at int) syntax.Expr {
	defer p.ascend()
	if !p.descend(at) {
		return &syntax.BadExpr{At: p.at(at)}
	}
	return p.expr(n)
}

// operation is a binary operator with its operands. modernc has a node for each level of precedence.
type operation struct {
	left  cc.ExpressionNode
	op    cc.Token
	right cc.ExpressionNode
}

func operationOf(n cc.ExpressionNode) (o operation, ok bool) {
	switch n := n.(type) {
	case *cc.MultiplicativeExpression:
		o = operation{n.MultiplicativeExpression, n.Token, n.CastExpression}
	case *cc.AdditiveExpression:
		o = operation{n.AdditiveExpression, n.Token, n.MultiplicativeExpression}
	case *cc.ShiftExpression:
		o = operation{n.ShiftExpression, n.Token, n.AdditiveExpression}
	case *cc.RelationalExpression:
		o = operation{n.RelationalExpression, n.Token, n.ShiftExpression}
	case *cc.EqualityExpression:
		o = operation{n.EqualityExpression, n.Token, n.RelationalExpression}
	case *cc.AndExpression:
		o = operation{n.AndExpression, n.Token, n.EqualityExpression}
	case *cc.ExclusiveOrExpression:
		o = operation{n.ExclusiveOrExpression, n.Token, n.AndExpression}
	case *cc.InclusiveOrExpression:
		o = operation{n.InclusiveOrExpression, n.Token, n.ExclusiveOrExpression}
	case *cc.LogicalAndExpression:
		o = operation{n.LogicalAndExpression, n.Token, n.InclusiveOrExpression}
	case *cc.LogicalOrExpression:
		o = operation{n.LogicalOrExpression, n.Token, n.LogicalAndExpression}
	case *cc.AssignmentExpression:
		o = operation{n.UnaryExpression, n.Token, n.AssignmentExpression}
	}
	return o, o.left != nil
}

// chain maps a run of binary operators in a loop, since generated sums can be very long.
func (p *piece) chain(n cc.ExpressionNode) syntax.Expr {
	operations := make([]operation, 0, 4)
	for o, ok := operationOf(n); ok; o, ok = operationOf(n) {
		operations = append(operations, o)
		n = o.left
	}
	if len(operations) == 0 {
		p.errorf(p.start(n), "expected expression")
		return &syntax.BadExpr{At: p.at(p.start(n))}
	}
	x := p.expr(n)
	for i := len(operations) - 1; i >= 0; i-- {
		x = p.binary(x, operations[i].op, operations[i].right)
	}
	return x
}

func (p *piece) binary(x syntax.Expr, op cc.Token, y cc.ExpressionNode) syntax.Expr {
	i := p.index(op)
	return &syntax.Binary{At: p.at(i), Op: p.kind(i), X: x, Y: p.nested(y, i)}
}

func (p *piece) unary(n *cc.UnaryExpression) syntax.Expr {
	i := p.index(n.Token)
	operand := n.UnaryExpression
	if operand == nil {
		operand = n.CastExpression
	}
	switch n.Case {
	case cc.UnaryExpressionLabelAddr:
		return &syntax.LabelAddress{At: p.at(i), Label: p.tokens[i+1].Name}
	case cc.UnaryExpressionSizeofType:
		return &syntax.Query{At: p.at(i), Op: p.kind(i), X: p.typeName(n.TypeName)}
	case cc.UnaryExpressionSizeofExpr:
		return &syntax.Query{At: p.at(i), Op: p.kind(i), X: p.nested(operand, i)}
	}
	return &syntax.Unary{At: p.at(i), Op: p.kind(i), X: p.nested(operand, i)}
}

func (p *piece) postfix(n *cc.PostfixExpression) syntax.Expr {
	i := p.index(n.Token)
	if n.Case == cc.PostfixExpressionComplit {
		t := p.typeName(n.TypeName)
		return &syntax.CompoundLiteral{At: p.at(i), Type: t, List: p.initList(n.Token3, n.InitializerList)}
	}
	x := p.nested(n.PostfixExpression, i)
	switch n.Case {
	case cc.PostfixExpressionIndex:
		if p.boundStart(i) != i+1 {
			p.errorf(i+1, "expected expression")
		}
		return &syntax.Index{At: p.at(i), X: x, Index: p.nested(n.ExpressionList, i)}
	case cc.PostfixExpressionSelect, cc.PostfixExpressionPSelect:
		return &syntax.Member{X: x, Arrow: p.kind(i) == token.Arrow, Name: p.name(p.index(n.Token2))}
	case cc.PostfixExpressionCall:
		return p.call(n, x, i)
	}
	return &syntax.Unary{At: p.at(i), Op: p.kind(i), Postfix: true, X: x}
}

// call also takes the two calls as which a launch is written in the skeleton: k<<<g, b>>>(x) is k(g, b)(x).
func (p *piece) call(n *cc.PostfixExpression, fn syntax.Expr, open int) syntax.Expr {
	var args []syntax.Expr
	for list := n.ArgumentExpressionList; list != nil; list = list.ArgumentExpressionList {
		args = append(args, p.nested(list.AssignmentExpression, open))
	}
	call := &syntax.Call{At: syntax.At(fn.Pos()), Fn: fn, Args: args}
	launch, isCall := fn.(*syntax.Call)
	switch {
	case p.takesTypes(open):
		for _, arg := range p.arguments(open + 1) {
			call.Args = append(call.Args, p.typeOrExpression(arg, true))
		}
	case p.kind(open) == token.Shl:
		end := p.launchEnd(open)
		call.Args = nil
		call.Launch = args
		if args == nil {
			p.errorf(end.from, "expected expression")
		} else if p.kind(end.to) != token.LParen {
			p.errorf(end.to, "expected '(' after the launch configuration")
		}
	case isCall && launch.Launch != nil && launch.Args == nil:
		launch.Args = args
		return launch
	case p.refuseUnreserved(open - 1):
		return &syntax.BadExpr{At: call.At}
	}
	return call
}

func (p *piece) primary(n *cc.PrimaryExpression) syntax.Expr {
	if n.Case == cc.PrimaryExpressionGeneric {
		return p.genericSelection(n.GenericSelection)
	}
	i := p.index(n.Token)
	switch n.Case {
	case cc.PrimaryExpressionExpr:
		return &syntax.Paren{At: p.at(i), X: p.nested(n.ExpressionList, i)}
	case cc.PrimaryExpressionStmt:
		return &syntax.StmtExpr{Block: p.block(n.CompoundStatement, n.CompoundStatement.BlockItemList)}
	default:
		return p.leaf(i)
	}
}

// leaf returns the name or literal at i.
func (p *Parser) leaf(i int) syntax.Expr {
	switch t := p.tokens[i]; t.Kind {
	case token.Ident:
		return &syntax.Ident{At: p.at(i), Name: t.Name}
	case token.StringLit:
		return p.stringLiteral(i)
	default:
		return &syntax.Literal{At: p.at(i), Kind: t.Kind, Text: t.Name}
	}
}

func (p *Parser) stringLiteral(i int) *syntax.StringLiteral {
	s := &syntax.StringLiteral{At: p.at(i)}
	for ; p.kind(i) == token.StringLit; i++ {
		s.Parts = append(s.Parts, p.tokens[i].Name)
	}
	return s
}

func (p *piece) genericSelection(n *cc.GenericSelection) syntax.Expr {
	i := p.index(n.Token)
	g := &syntax.Generic{At: p.at(i), X: p.nested(n.AssignmentExpression, i)}
	for list := n.GenericAssociationList; list != nil; list = list.GenericAssociationList {
		var choice syntax.Association
		if t := list.GenericAssociation.TypeName; t != nil {
			choice.Type = p.typeName(t)
		}
		choice.Value = p.nested(list.GenericAssociation.AssignmentExpression, i)
		g.Choices = append(g.Choices, choice)
	}
	return g
}

func (p *piece) initializer(n *cc.Initializer) syntax.Expr {
	if n.Case == cc.InitializerInitList {
		return p.initList(n.Token, n.InitializerList)
	}
	return p.expr(n.AssignmentExpression)
}

func (p *piece) initList(brace cc.Token, n *cc.InitializerList) *syntax.InitList {
	i := p.index(brace)
	list := &syntax.InitList{At: p.at(i)}
	defer p.ascend()
	if !p.descend(i) {
		return list
	}
	for ; n != nil; n = n.InitializerList {
		if n.Designation == nil {
			list.Elements = append(list.Elements, p.initializer(n.Initializer))
			continue
		}
		path := p.designators(n.Designation.DesignatorList)
		value := p.initializer(n.Initializer)
		list.Elements = append(list.Elements, &syntax.Designated{At: path[0].At, Path: path, Value: value})
	}
	return list
}

func (p *piece) designators(n *cc.DesignatorList) (path []syntax.Designator) {
	for ; n != nil; n = n.DesignatorList {
		d := n.Designator
		i := p.index(d.Token)
		step := syntax.Designator{At: p.at(i), Index: p.expr(d.ConstantExpression), Last: p.expr(d.ConstantExpression2)}
		switch d.Case {
		case cc.DesignatorField:
			step.Field = p.tokens[p.index(d.Token2)].Name
		case cc.DesignatorField2: // GNU's old form, "field: value"
			step.Field = p.tokens[i].Name
		}
		path = append(path, step)
	}
	return path
}
