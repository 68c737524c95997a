package syntax

import (
	"slices"
	"strconv"

	"gocc/internal/core/token"
)

// concept-definition: concept identifier attributes = constraint-expression ;
func (p *Parser) conceptDefinition() Decl {
	p.advance()
	d := &ConceptDecl{At: p.here(), Name: p.expect(token.Ident).Name}
	p.attributes(nil)
	p.expect(token.Assign)
	p.declare(p.declaring(), d.Name, symbol{kind: valueTemplate, concept: true})
	d.Constraint = p.constraintExpression()
	p.expectSemicolon("concept definition")
	return d
}

// constraint-expression: logical-or-expression
func (p *Parser) constraintExpression() *Constraint {
	start := p.mark()
	return p.constraintSince(start, p.binary(token.OrOr.Precedence()))
}

// constraintSince makes a constraint of the expression that has been read since start.
func (p *Parser) constraintSince(start mark, x Expr) *Constraint {
	if p.failed {
		return &Constraint{X: x}
	}
	return newConstraint(x, p.tokens[start.index:p.index])
}

// requires-clause: requires constraint-or
//
// It returns nil if none stands here.
func (p *Parser) requiresClause() *Constraint {
	if !p.accept(token.Requires) {
		return nil
	}
	start := p.mark()
	x := p.constraintOperands(token.OrOr)
	if len(p.packs) > start.packs && !p.mayBeExpandedOutside() {
		pack := p.names.Text(p.packs[start.packs])
		p.failAt(Start(x), "the constraint contains the unexpanded parameter pack '%s'", pack)
	}
	return p.constraintSince(start, x)
}

// trailing-requires: requires-clause item-suffixes
//
// params is the scope of the function's parameters.
func (p *Parser) trailingRequires(item *Item, params *scope) {
	f := item.Func()
	if f == nil {
		p.fail("a trailing requires clause can only be used when declaring a function")
		return
	}
	outer := p.scope
	p.scope = params
	f.Requires = p.requiresClause()
	p.scope = outer
	if p.at(token.Arrow) {
		p.fail("the trailing return type must appear before the trailing requires clause")
	}
	p.itemSuffixes(item)
}

// mayBeExpandedOutside reports whether the parser is in a lambda, which can be part of a pattern as a whole.
func (p *Parser) mayBeExpandedOutside() bool {
	for s := p.scope; s != nil; s = s.parent {
		if s.lambda != nil {
			return true
		}
	}
	return false
}

// constraint-or: constraint-and (|| constraint-and)*
// constraint-and: constraint-primary (&& constraint-primary)*
func (p *Parser) constraintOperands(op token.Kind) Expr {
	operand := p.constraintPrimary
	if op == token.OrOr {
		operand = func() Expr { return p.constraintOperands(token.AndAnd) }
	}
	x := operand()
	length := 0
	for p.at(op) {
		x = &Binary{At: At(p.advance().Pos), Op: op, X: x, Y: operand()}
		p.link(&length)
	}
	return x
}

// constraint-primary: primary
//
// Anything more needs parentheses, since the rest of a declaration follows. [temp.pre]
func (p *Parser) constraintPrimary() Expr {
	const needsParentheses = "parentheses are required around this expression in a requires clause"
	p.descend()
	defer p.ascend()
	at := p.here()
	var x Expr
	switch p.tok.Kind {
	case token.Ident, token.ColonColon, token.Decltype:
		// Not primary, which would take the body in "requires T::value {}" for an initializer.
		n := p.name(anyName)
		x = &NameExpr{Name: n.Name}
		if id := (&Ident{At: at, Name: n.Ident}); n.IsPlain() && p.at(token.LParen) && p.isBuiltinName(id) {
			// A trait, such as __is_same(T, U), is no call.
			x = &Call{At: at, Fn: id, Args: p.typeOrExpressionArguments()}
		} else if p.at(token.LParen) && !n.isConcept() && !p.mayBeExpandedOutside() {
			p.failAt(at.Pos(), needsParentheses)
		}
	case token.LParen, token.LBracket, token.Requires, token.True, token.False, token.Number, token.CharLit,
		token.StringLit, token.Nullptr, token.This:
		x = p.primary()
	default:
		if p.startsExpression() {
			p.fail(needsParentheses)
		}
		p.fail("expected expression")
		return &BadExpr{At: at}
	}
	goesOn := p.tok.Kind.Precedence() > token.AndAnd.Precedence() && !p.atListEnd()
	if goesOn || p.at(token.Dot) || p.at(token.Question) {
		p.failAt(at.Pos(), needsParentheses)
	}
	return x
}

// requires-expression: requires parameters? { requirement+ }
func (p *Parser) requiresExpression() Expr {
	e := &Requires{At: At(p.advance().Pos)}
	defer p.setUnevaluated(p.setUnevaluated(true))
	defer p.restoreScope(p.scope)
	if p.at(token.LParen) {
		e.Params = &FuncChunk{At: p.here()}
		p.parameters(e.Params, typeOnly)
	}
	outer := p.open(token.LBrace)
	if p.at(token.RBrace) {
		p.fail("a requires expression must contain at least one requirement")
	}
	for !p.at(token.RBrace) && !p.at(token.EOF) {
		e.Requirements = append(e.Requirements, p.requirement())
		p.expectSemicolon("requirement")
	}
	p.close(token.RBrace, outer)
	return e
}

// requirement: requires constraint-expression | typename name | expression |
// { expression } noexcept? (-> type-constraint)?
func (p *Parser) requirement() *Requirement {
	r := &Requirement{At: p.here()}
	if p.accept(token.Requires) {
		r.Nested = p.constraintExpression()
		return r
	}
	isCompound := p.accept(token.LBrace)
	start := p.index
	if !isCompound && p.atTypeRequirement() {
		p.advance()
		r.Type = p.name(typeOnlyName).Name
	} else {
		r.X = p.ambiguousExpression((*Parser).expression)
	}
	r.Text = p.tokens[start:p.index]
	if !isCompound {
		return r
	}
	p.expect(token.RBrace)
	r.Noexcept = p.accept(token.Noexcept)
	if p.accept(token.Arrow) {
		if !p.atConcept() {
			p.fail("expected concept name with optional arguments")
		}
		r.Result = p.name(anyName).Name
	}
	return r
}

// atTypeRequirement tells "typename T::type;" from the expression "typename T::type();".
func (p *Parser) atTypeRequirement() bool {
	return p.at(token.Typename) && p.lookahead(func() bool {
		p.advance()
		p.name(typeOnlyName)
		return !p.at(token.LParen) && !p.at(token.LBrace)
	})
}

func (n *parsedName) isConcept() bool { return n.symbol != nil && n.symbol.concept }

// atConcept reports whether a concept's name, perhaps with arguments, stands at the cursor.
func (p *Parser) atConcept() bool {
	if p.atPlainIdent() {
		sym := p.lookup(p.tok.Name, false).symbol
		return sym != nil && sym.concept
	}
	return p.atName() && p.lookahead(func() bool {
		n := p.name(anyName)
		return n.isConcept()
	})
}

// isPlaceholderKeyword reports whether k makes the concept before it the constraint of a placeholder.
func isPlaceholderKeyword(k token.Kind) bool { return k == token.Auto || k == token.Decltype }

// constrained-placeholder: type-constraint (auto | decltype ( auto )), after the type-constraint
func (p *Parser) constrainedPlaceholder(concept *Name) TypeSpec {
	t := &AutoType{At: concept.At, Concept: concept, Decltype: p.accept(token.Decltype)}
	if t.Decltype {
		p.expect(token.LParen)
	}
	if !p.accept(token.Auto) {
		p.fail("expected 'auto' or 'decltype(auto)' after concept name")
	}
	if t.Decltype {
		p.expect(token.RParen)
	}
	return t
}

// atTypeConstraint tells "Concept T" from the value parameter "Concept auto N".
func (p *Parser) atTypeConstraint() bool {
	return p.atConcept() && p.lookahead(func() bool {
		p.name(anyName)
		return !isPlaceholderKeyword(p.tok.Kind)
	})
}

// constrained-parameter: type-constraint ...? identifier?
func (p *Parser) constrainedParameter(param *TemplateParam) {
	since := len(p.packs)
	concept := p.name(anyName).Name
	param.IsPack = p.accept(token.Ellipsis)
	if p.at(token.Ident) {
		param.At = p.here()
		param.Name = p.advance().Name
	} else {
		param.Name = p.inventedName(p.index)
	}
	var packs Packs
	if len(p.packs) > since && param.IsPack {
		packs = p.takePacks(since, param.Pos())
	}
	param.constrain(concept, packs)
}

// constrain gives a parameter its immediately-declared constraint. packs are those in the concept's arguments.
// [temp.param]
//
//	template <C<int> T>    // C<T, int>
//	template <C<int>... T> // (C<T, int> && ...)
func (param *TemplateParam) constrain(concept *Name, packs Packs) {
	own := namedTypeID(&Name{NamePart: NamePart{At: concept.At, Ident: param.Name}})
	id := *concept
	id.HasArgs = true
	id.Args = slices.Concat([]Expr{own}, concept.Args)
	var x Expr = &NameExpr{Name: &id}
	if param.IsPack {
		x = &Fold{At: concept.At, Op: token.AndAnd, Pattern: x, Packs: slices.Concat(packs, Packs{param.Name})}
	}
	param.Concept = concept
	param.Constraint = &Constraint{X: x}
}

// inventedName names a template parameter for which the program has no name.
func (p *Parser) inventedName(number int) token.Name {
	return p.names.Intern("auto:" + strconv.Itoa(number))
}

// invent gives a parameter whose type has a placeholder the template parameter that this stands for. [dcl.fct]
//
//	void f(Concept auto x);  // template <Concept T> void f(T x);
func (p *Parser) invent(param *Param, position int) {
	auto, isAuto := param.Specs.Type.(*AutoType)
	if !isAuto || auto.Decltype {
		return
	}
	if len(param.Chunks) > 0 {
		if f, ok := param.Chunks[0].(*FuncChunk); ok && f.Trailing != nil {
			return // auto (*f)() -> int
		}
	}
	name := p.inventedName(position + 1)
	auto.Invented = &TemplateParam{At: auto.At, Name: name, IsPack: param.IsPack, IsInvented: true}
	if auto.Concept != nil {
		auto.Invented.constrain(auto.Concept, param.Packs)
	}
}

// Invented returns the template parameter that the placeholder in the type of p stands for, or nil.
func (p *Param) Invented() *TemplateParam {
	if auto, ok := p.Specs.Type.(*AutoType); ok {
		return auto.Invented
	}
	return nil
}

// Invented returns the template parameters that the placeholders among the parameters of f stand for. f may be nil.
func (f *FuncChunk) Invented() (invented []*TemplateParam) {
	if f == nil {
		return nil
	}
	for _, p := range f.Params {
		if param := p.Invented(); param != nil {
			invented = append(invented, param)
		}
	}
	return invented
}
