package cparse

import (
	"slices"

	"modernc.org/cc/v4"

	"gocc/frontend/internal/syntax"
	"gocc/internal/core/token"
)

// body keeps the means to parse the function body whose brace is at open.
func (s *scope) body(open int, params []*syntax.Param, prologue []syntax.Stmt) *syntax.Body {
	end := s.next
	return syntax.NewBodyOf(s.tokens[open:end], func() *syntax.Block {
		inner := &scope{Parser: s.Parser, horizon: s.horizon, blocks: 1}
		for _, param := range params {
			if param.Name != nil {
				inner.declare(param.Name.Ident, global{})
			}
		}
		block := inner.newPiece(bodyForm, open, end).functionBody()
		block.Stmts = slices.Concat(prologue, block.Stmts)
		return block
	})
}

// functionBody leaves out each statement that has an error and tries again, so that the others are still checked.
func (p *piece) functionBody() *syntax.Block {
	const mostAttempts = 20
	settled := 0 // errors up to this token have been dealt with
	for attempt := 0; attempt < mostAttempts && !p.Diags.Stopped(); attempt++ {
		external, problem := p.parse()
		if problem == nil {
			// The first item is modernc's own declaration of __func__.
			compound := external.FunctionDefinition.CompoundStatement
			block := p.block(compound, compound.BlockItemList.BlockItemList)
			p.refuseLeftovers()
			return block
		}
		i := problem.index
		if i <= settled {
			break
		}
		lacksSemicolon := p.report(problem)
		if lacksSemicolon {
			p.semicolons = append(p.semicolons, p.startWithAttributes(i))
			settled = i
			continue
		}
		around := p.statementAround(i)
		if around.to <= around.from {
			break
		}
		put(&p.dropped, around.from, around.to)
		settled = around.to
	}
	return &syntax.Block{At: p.at(p.from), Stmts: []syntax.Stmt{&syntax.BadStmt{At: p.at(p.from)}}}
}

// startWithAttributes returns the first token of the attributes that stand before the token at i, or i.
func (p *piece) startWithAttributes(i int) int {
	if start, ok := p.attributeStarts[i]; ok {
		return start
	}
	return i
}

func (p *piece) block(n *cc.CompoundStatement, items *cc.BlockItemList) *syntax.Block {
	open := p.index(n.Token)
	b := &syntax.Block{At: p.at(open), End: p.tokens[p.index(n.Token2)].Pos}
	b.Float = p.pragmas.Float(open + 1)
	defer p.pop(p.push())
	defer p.ascend()
	if !p.descend(open) {
		return b
	}
	for ; items != nil; items = items.BlockItemList {
		b.Stmts = append(b.Stmts, p.blockItem(items.BlockItem))
	}
	return b
}

func (p *piece) blockItem(n *cc.BlockItem) syntax.Stmt {
	switch n.Case {
	case cc.BlockItemDecl:
		p.pragmas.CheckStatement(p.startWithAttributes(p.start(n.Declaration)))
		return &syntax.DeclStmt{Decl: p.declaration(n.Declaration)}
	case cc.BlockItemLabel:
		labels := &syntax.LocalLabels{At: p.at(p.index(n.LabelDeclaration.Token))}
		for list := n.LabelDeclaration.IdentifierList; list != nil; list = list.IdentifierList {
			labels.Names = append(labels.Names, p.tokens[p.index(list.Token2)].Name)
		}
		return labels
	case cc.BlockItemFuncDef:
		return p.badStatement(p.index(n.CompoundStatement.Token), "function definition is not allowed here")
	}
	return p.statement(n.Statement)
}

func (p *piece) badStatement(i int, message string) syntax.Stmt {
	p.errorf(i, "%s", message)
	return &syntax.BadStmt{At: p.at(i)}
}

// subStatement is the body of a selection or loop, which has a scope of its own (C17 6.8.4, 6.8.5).
func (p *piece) subStatement(n *cc.Statement, at int) syntax.Stmt {
	defer p.pop(p.push())
	if n.Case != cc.StatementCompound {
		defer p.ascend()
		if !p.descend(at) {
			return &syntax.BadStmt{At: p.at(at)}
		}
	}
	return p.statement(n)
}

func (p *piece) statement(n *cc.Statement) syntax.Stmt {
	i := p.start(n)
	if _, isDropped := p.dropped[i]; isDropped {
		return &syntax.BadStmt{At: p.at(i)}
	}
	first := p.startWithAttributes(i)
	var hints []syntax.LoopHint
	if p.tokens[first].Flags&token.AfterPragma != 0 {
		hints = p.BuiltIn.LoopHints(p.pragmas, first)
		if hints != nil && n.Case != cc.StatementIteration {
			const message = "the pragma is ignored, because no for, while or do loop follows it"
			p.Diags.Warnf(hints[0].Pos(), "ignored-pragmas", message)
		}
	}
	if attrs := p.before(nil, i); attrs != nil {
		return &syntax.Attributed{At: p.at(first), Attrs: attrs, Stmt: p.plainStatement(n, i, hints)}
	}
	return p.plainStatement(n, i, hints)
}

func (p *piece) plainStatement(n *cc.Statement, i int, hints []syntax.LoopHint) syntax.Stmt {
	switch n.Case {
	case cc.StatementCompound:
		return p.block(n.CompoundStatement, n.CompoundStatement.BlockItemList)
	case cc.StatementLabeled:
		return p.labeled(n, i)
	case cc.StatementSelection:
		return p.selection(n.SelectionStatement, i)
	case cc.StatementIteration:
		return p.loop(n.IterationStatement, i, hints)
	case cc.StatementJump:
		return p.jump(n.JumpStatement, i)
	case cc.StatementAsm:
		return p.asm(n.AsmStatement.Asm, i)
	}
	return &syntax.ExprStmt{At: p.at(i), X: p.expr(n.ExpressionStatement.ExpressionList)}
}

// labeled reads a run of labels in a loop, since switches list them by the thousand.
func (p *piece) labeled(n *cc.Statement, first int) syntax.Stmt {
	s := &syntax.Sequence{At: p.at(first)}
	for ; n.Case == cc.StatementLabeled; n = n.LabeledStatement.Statement {
		label := n.LabeledStatement
		i := p.index(label.Token)
		p.before(nil, i) // attributes are allowed, and mean nothing
		if label.Case == cc.LabeledStatementLabel {
			s.Stmts = append(s.Stmts, &syntax.Label{At: p.at(i), Name: p.tokens[i].Name})
		} else {
			value, last := p.expr(label.ConstantExpression), p.expr(label.ConstantExpression2)
			s.Stmts = append(s.Stmts, &syntax.Case{At: p.at(i), Value: value, Last: last})
		}
	}
	defer p.ascend()
	if p.descend(first) {
		s.Stmts = append(s.Stmts, p.statement(n))
	}
	return s
}

// selection reads a chain of "else if" in a loop, so that its length does not count as nesting.
func (p *piece) selection(n *cc.SelectionStatement, i int) syntax.Stmt {
	defer p.pop(p.push())
	if n.Case == cc.SelectionStatementSwitch {
		return &syntax.Switch{At: p.at(i), Cond: p.condition(n.ExpressionList), Body: p.subStatement(n.Statement, i)}
	}
	var first syntax.Stmt
	link := &first // where the next if goes
	for {
		s := &syntax.If{At: p.at(i), Cond: p.condition(n.ExpressionList), Then: p.subStatement(n.Statement, i)}
		*link = s
		if n.Statement2 == nil {
			return first
		}
		next := n.Statement2.SelectionStatement
		if next == nil || p.kind(p.index(n.Token4)+1) != token.If {
			s.Else = p.subStatement(n.Statement2, i)
			return first
		}
		link = &s.Else
		n = next
		i = p.index(next.Token)
	}
}

func (p *piece) condition(n cc.ExpressionNode) syntax.Condition {
	return syntax.Condition{X: p.expr(n)}
}

func (p *piece) loop(n *cc.IterationStatement, i int, hints []syntax.LoopHint) syntax.Stmt {
	if p.kind(i) == token.OpenMP {
		d := p.directive(i)
		d.Body = p.subStatement(n.Statement, i)
		return d
	}
	defer p.pop(p.push())
	loop := &syntax.Loop{At: p.at(i), Keyword: p.kind(i), Hints: hints}
	switch n.Case {
	case cc.IterationStatementFor:
		loop.Init = &syntax.ExprStmt{At: p.at(i + 2), X: p.expr(n.ExpressionList)}
		loop.Cond = p.condition(n.ExpressionList2)
		loop.Step = p.expr(n.ExpressionList3)
	case cc.IterationStatementForDecl:
		loop.Init = &syntax.DeclStmt{Decl: p.declaration(n.Declaration)}
		loop.Cond = p.condition(n.ExpressionList)
		loop.Step = p.expr(n.ExpressionList2)
	default:
		loop.Cond = p.condition(n.ExpressionList)
	}
	loop.Body = p.subStatement(n.Statement, i)
	return loop
}

// jump takes the keyword from the tokens, since the skeleton spells goto as continue or return.
func (p *piece) jump(n *cc.JumpStatement, i int) syntax.Stmt {
	jump := &syntax.Jump{At: p.at(i), Keyword: p.kind(i)}
	switch {
	case jump.Keyword == token.Return:
		return &syntax.Return{At: jump.At, X: p.expr(n.ExpressionList)}
	case jump.Keyword == token.Goto && p.kind(i+1) != token.Ident:
		jump.Target = p.expr(n.ExpressionList)
		if jump.Target == nil {
			return p.badStatement(i+2, "expected expression")
		}
	case jump.Keyword == token.Goto:
		jump.Label = p.tokens[i+1].Name
	}
	return jump
}

func (p *piece) asm(n *cc.Asm, i int) syntax.Stmt {
	a := &syntax.Asm{At: p.at(i), Template: p.stringLiteral(p.index(n.Token3)), Extended: n.AsmArgList != nil}
	isGoto := false
	for list := n.AsmQualifierList; list != nil; list = list.AsmQualifierList {
		isGoto = isGoto || list.AsmQualifier.Case == cc.AsmQualifierGoto
		a.Volatile = a.Volatile || list.AsmQualifier.Case == cc.AsmQualifierVolatile
	}
	const outputs, inputs, clobbers, labels = 0, 1, 2, 3
	section := outputs
	for list := n.AsmArgList; list != nil; list = list.AsmArgList {
		if section > labels || section == labels && !isGoto {
			return p.badStatement(p.index(list.Token), "expected ')'")
		}
		for item := list.AsmExpressionList; item != nil; item = item.AsmExpressionList {
			x := p.expr(item.AssignmentExpression)
			clobber, isString := x.(*syntax.StringLiteral)
			label, isName := x.(*syntax.Ident)
			operand, isOperand := p.asmOperand(item, x)
			start := p.start(item.AssignmentExpression)
			switch {
			case section == outputs && isOperand:
				a.Outputs = append(a.Outputs, operand)
			case section == inputs && isOperand:
				a.Inputs = append(a.Inputs, operand)
			case section == clobbers && isString && item.AsmIndex == nil:
				a.Clobbers = append(a.Clobbers, clobber)
			case section == labels && isName:
				a.Labels = append(a.Labels, *label)
			case section == labels:
				return p.badStatement(start, "expected the name of a label")
			case section == clobbers:
				return p.badStatement(start, "expected string literal")
			default:
				return p.badStatement(start, "expected a constraint and its operand in parentheses")
			}
		}
		section++
	}
	return a
}

// asmOperand takes apart the call as which modernc reads "constraint"(x).
func (p *piece) asmOperand(item *cc.AsmExpressionList, x syntax.Expr) (operand syntax.AsmOperand, ok bool) {
	call, isCall := x.(*syntax.Call)
	if !isCall || len(call.Args) == 0 {
		return operand, false
	}
	operand.X = call.Args[0]
	for _, y := range call.Args[1:] {
		operand.X = &syntax.Binary{At: syntax.At(y.Pos()), Op: token.Comma, X: operand.X, Y: y}
	}
	if item.AsmIndex != nil {
		name, isName := p.expr(item.AsmIndex.ExpressionList).(*syntax.Ident)
		if !isName {
			return operand, false
		}
		operand.Name = name.Name
	}
	operand.Constraint, ok = call.Fn.(*syntax.StringLiteral)
	return operand, ok
}
