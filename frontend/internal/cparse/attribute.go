package cparse

import (
	"maps"
	"slices"
	"strings"

	"gocc/frontend/internal/syntax"
	"gocc/internal/core/token"
)

// Attributes never reach modernc, which drops them in some places and refuses them in others. The skeleton leaves
// them out, and the node that they stand next to claims them.

// before appends the attributes that stand just before the token at i.
func (p *piece) before(attrs []syntax.Attr, i int) []syntax.Attr {
	if start, ok := p.attributeStarts[i]; ok {
		return p.after(attrs, start-1)
	}
	return attrs
}

// after appends the attributes that follow the token at i.
func (p *piece) after(attrs []syntax.Attr, i int) []syntax.Attr {
	if len(p.unclaimed) == 0 {
		return attrs
	}
	start := i + 1
	for end := p.attributeEnd(start); end > start; end = p.attributeEnd(start) {
		attrs = p.claim(attrs, start)
		start = end
	}
	return attrs
}

// afterBrace appends the attributes that belong to the type whose closing brace is at i.
func (p *piece) afterBrace(attrs []syntax.Attr, i int) []syntax.Attr {
	for next := i + 1; p.kind(next) == token.Attribute && p.unclaimed[next]; next = p.attributeEnd(next) {
		attrs = p.claim(attrs, next)
	}
	return attrs
}

// imply gives an item the attributes that pragmas imply for it.
func (p *piece) imply(d *syntax.SimpleDecl, item *syntax.Item, at int) {
	place := syntax.InNamespace
	if p.blocks > 0 {
		place = syntax.InBlock
	}
	item.Attrs = p.pragmas.Imply(item.Attrs, at, syntax.SubjectOf(d.Flags, item, place))
}

// refuseLeftovers reports what was left out of the skeleton and has found no place in the tree.
func (p *piece) refuseLeftovers() {
	if len(p.atomicPointers) > 0 {
		const message = "'* _Atomic' is supported only where one name is declared; write _Atomic(T *)"
		p.Diags.Errorf(p.atomicPointers[0].Pos(), message)
	}
	if len(p.detached) > 0 {
		p.report(p.detached[firstKey(p.detached)].cause)
	}
	if len(p.unclaimed) > 0 && p.Diags.Errors() == 0 {
		p.errorf(firstKey(p.unclaimed), "an attribute is not allowed here")
	}
}

func firstKey[V any](byToken map[int]V) int {
	return slices.Min(slices.Collect(maps.Keys(byToken)))
}

// claim appends the attributes of the specifier at i, unless another node has taken them.
func (p *piece) claim(attrs []syntax.Attr, i int) []syntax.Attr {
	if !p.unclaimed[i] {
		return attrs
	}
	delete(p.unclaimed, i)
	form := syntax.Bracketed
	switch p.kind(i) {
	case token.Noreturn:
		return append(attrs, syntax.Attr{At: p.at(i), Name: strings.ToLower(strings.Trim(p.spelling(i), "_"))})
	case token.Alignas:
		return append(attrs, syntax.Attr{At: p.at(i), Name: "aligned", Args: []syntax.Expr{p.operand(i + 1)}})
	case token.Declspec:
		end := p.closer(i + 1)
		for next := i + 2; next < end; {
			attrs, next = p.attribute(attrs, next, syntax.Declspec)
		}
		return attrs
	case token.Attribute:
		form = syntax.GNU
		i++
	}
	// What is left is ((a, b)) or [[a, b]].
	if p.kind(i+1) != p.kind(i) || p.closer(i+1)+1 != p.closer(i) {
		p.errorf(i+1, "expected a list of attributes in doubled brackets")
		return attrs
	}
	for _, item := range p.arguments(i + 1) {
		if item.from >= item.to {
			continue
		}
		var next int
		attrs, next = p.attribute(attrs, item.from, form)
		if next < item.to {
			p.errorf(next, "expected '%s'", closerOf(p.kind(i)))
		}
	}
	return attrs
}

// attribute: (scope ::)? name (( arguments ))?
func (p *piece) attribute(attrs []syntax.Attr, i int, form syntax.AttrForm) (_ []syntax.Attr, next int) {
	scope := ""
	if p.kind(i+1) == token.ColonColon {
		scope = p.spelling(i)
		i += 2
	}
	if p.kind(i) != token.Ident && !p.kind(i).IsKeyword() {
		p.errorf(i, "expected the name of an attribute")
		return attrs, len(p.tokens)
	}
	attr := syntax.Attr{At: p.at(i), Form: form, Name: syntax.AttributeName(form, scope, p.spelling(i))}
	i++
	if p.kind(i) == token.LParen {
		// Attributes that gocc does not know may have arguments that are no expressions.
		for _, arg := range p.arguments(i) {
			attr.Args = append(attr.Args, p.typeOrExpression(arg, false))
		}
		i = p.step(i)
	}
	return append(attrs, attr), i
}

// operand reads the type or expression in the parentheses at open.
func (p *piece) operand(open int) syntax.Expr {
	return p.typeOrExpression(span{open + 1, p.closer(open)}, true)
}

// typeOrExpression parses tokens that were left out of a skeleton, now that it is known which names are types there.
func (s *scope) typeOrExpression(tokens span, reportErrors bool) syntax.Expr {
	defer s.ascend()
	if !s.descend(tokens.from) {
		return &syntax.BadExpr{At: s.at(tokens.from)}
	}
	isType := s.startsType(s.skipAttributes(tokens.from))
	kind := s.kind(tokens.from)
	isLeaf := tokens.to == tokens.from+1 && kind >= token.Ident && kind <= token.StringLit
	if isLeaf && !isType {
		return s.leaf(tokens.from)
	}
	p := s.newPiece(expressionForm, tokens.from, tokens.to)
	if isType {
		p.form = typeForm
	}
	x, problem := p.wrappedOperand()
	if problem != nil && isType {
		// modernc reads a function type only as a parameter.
		p.form = parameterForm
		x, _ = p.wrappedOperand()
	}
	if x != nil {
		p.refuseLeftovers()
		return x
	}
	if reportErrors {
		p.report(problem)
	}
	return &syntax.BadExpr{At: s.at(tokens.from)}
}

// wrappedOperand parses the piece, and takes it out of its form.
func (p *piece) wrappedOperand() (syntax.Expr, *problem) {
	external, e := p.parse()
	if e != nil {
		return nil, e
	}
	item := external.Declaration.InitDeclaratorList.InitDeclarator
	if p.form == parameterForm {
		var f syntax.FuncChunk
		p.parameters(&f, item.Declarator.DirectDeclarator.ParameterTypeList)
		if len(f.Params) == 1 && f.Params[0].Name == nil {
			return &f.Params[0].TypeID, nil
		}
	} else {
		switch x := p.expr(item.Initializer.AssignmentExpression).(type) {
		case *syntax.Query:
			return x.X, nil
		case *syntax.Paren:
			return x.X, nil
		}
	}
	return nil, &problem{p.from, "expression"}
}
