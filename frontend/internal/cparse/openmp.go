package cparse

import (
	"gocc/frontend/internal/syntax"
	"gocc/internal/core/source"
)

// An OpenMP directive stands in a skeleton as a while, which takes one statement too.
const directiveSkeleton = "while(0)"

// directive reads the one at start, without its statement.
func (s *scope) directive(start int) *syntax.Directive {
	return s.BuiltIn.ReadDirective(syntax.DirectiveText{
		Tokens:  s.tokens,
		Start:   start,
		Operand: func(from, to int) syntax.Expr { return s.typeOrExpression(span{from, to}, true) },
		Fail:    func(pos source.Pos, format string, args ...any) { s.Diags.Errorf(pos, format, args...) },
	})
}
