package syntax

import "gocc/internal/core/token"

// Suspension is co_await X or co_yield X.
type Suspension struct {
	expr
	At
	Keyword token.Kind
	X       Expr
}

// CoReturn is co_return X; X may be nil.
type CoReturn struct {
	stmt
	At
	X Expr
}

// lambdaBody reads a block whose keywords make a coroutine of the lambda, and not of the function around it.
func (p *Parser) lambdaBody() *Block {
	outer := p.coroutineKeyword
	p.coroutineKeyword = 0
	block := p.block()
	block.Coroutine = p.coroutineKeyword
	p.coroutineKeyword = outer
	return block
}

func (p *Parser) takeCoroutineKeyword() token.Token {
	if p.coroutineKeyword == 0 {
		p.coroutineKeyword = p.tok.Pos
	}
	return p.advance()
}

// suspension: co_await unary | co_yield initializer-clause
func (p *Parser) suspension() Expr {
	p.descend()
	defer p.ascend()
	s := &Suspension{At: p.here(), Keyword: p.takeCoroutineKeyword().Kind}
	if s.Keyword == token.CoAwait {
		s.X = p.unary()
	} else {
		s.X = p.initializerClause()
	}
	return s
}

// coroutine-return: co_return (expression | init-list)? ;
func (p *Parser) coroutineReturn() Stmt {
	s := &CoReturn{At: At(p.takeCoroutineKeyword().Pos)}
	if !p.at(token.Semicolon) {
		s.X = p.commaTail(p.initializerClause())
	}
	p.expectSemicolon("co_return statement")
	return s
}
