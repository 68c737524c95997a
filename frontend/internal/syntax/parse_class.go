package syntax

import (
	"gocc/internal/core/token"
	"gocc/internal/core/tree"
)

func accessOf(k token.Kind) tree.Access {
	switch k {
	case token.Protected:
		return tree.Protected
	case token.Private:
		return tree.Private
	}
	return tree.Public
}

// class-specifier: class-key attributes name? (final? (: bases)? { member* })?
func (p *Parser) classSpecifier(friend bool) (TypeSpec, *scope) {
	c := &ClassSpec{At: p.here(), Pack: p.pragmas.Packing(p.index)}
	switch p.advance().Kind {
	case token.Class:
		c.Key = tree.ClassKeyword
	case token.Union:
		c.Key = tree.UnionKeyword
	}
	c.Attrs = p.attributes(nil)
	n := parsedName{Name: &Name{}}
	if p.atName() {
		n = p.name(typeOnlyName)
		c.At, c.Name = n.At, n.Name
	}
	if next := p.peek(1); next == token.LBrace || next == token.Colon {
		c.Final = p.acceptWord("final")
	}
	if c.Defines = p.at(token.LBrace) || p.at(token.Colon) && p.scope.kind != blockScope || p.atBaseClause(); !c.Defines {
		if c.Name == nil {
			p.fail("expected a name or '{' after '%s'", c.Key)
		} else if n.IsPlain() && (n.symbol == nil || p.at(token.Semicolon) && !friend) {
			n.symbol = p.declareTag(n.Ident, !p.at(token.Semicolon) || friend)
		}
		return c, n.members()
	}
	c.Attrs = p.imply(c.Attrs, p.index, SubjectOfClass(c, p.place()))
	if n.IsPlain() {
		n.symbol = p.declareTag(n.Ident, false)
	}
	defer func(outer *scope) { p.scope = outer }(p.scope)
	if n.qualifier != nil {
		p.enterQualifier(n.qualifier)
	}
	members := p.openClass(n)
	for more := p.accept(token.Colon); more; more = p.accept(token.Comma) {
		c.Bases = append(c.Bases, p.baseSpecifier(members))
	}
	p.scope = members
	c.Members = p.declarationList()
	for p.at(token.Attribute) {
		c.Attrs = p.attributes(c.Attrs)
	}
	if n.members() != nil {
		members = n.members()
	}
	return c, members
}

// atBaseClause tells the colon of a local class from that of a label, a range or a conditional.
func (p *Parser) atBaseClause() bool {
	return p.at(token.Colon) && p.lookahead(func() bool {
		for p.advance(); !p.at(token.LBrace) && !p.at(token.Semicolon) && !p.at(token.RParen) && !p.at(token.EOF); {
			if p.at(token.LParen) {
				p.skipBrackets()
			} else {
				p.advance()
			}
		}
		return p.at(token.LBrace)
	})
}

// declareTag declares a class or enumeration, unless its scope already has it.
// One that is only mentioned belongs to the nearest namespace or block.
func (p *Parser) declareTag(name token.Name, mentioned bool) *symbol {
	s, kind := p.declaring(), typeName
	if p.scope.kind == templateScope && (!mentioned || p.at(token.Semicolon)) {
		kind = typeTemplate
	}
	for mentioned && s.parent != nil && (s.kind != namespaceScope && s.kind != blockScope || p.at(token.Star) || p.at(token.Amp)) {
		s = s.parent
	}
	old := p.own(s, name, true)
	if old != nil && old.members != nil && (old.order != 0 || s.kind != namespaceScope || p.builtIn || old.kind == kind) {
		return old
	}
	value := s.names.Get(name)
	sym := p.declare(s, name, symbol{kind: kind, members: &scope{kind: classScope, name: name, parent: s}})
	// A variable or function hides a class of its scope, whichever comes first. [basic.scope.hiding]
	if value != nil && value.kind == valueName && (value.order != 0 || s.kind != namespaceScope) {
		p.declare(s, name, *value)
	}
	return sym
}

// openClass returns a scope for one definition. The class's symbol sees the members of all its definitions.
func (p *Parser) openClass(n parsedName) *scope {
	members := &scope{kind: classScope, name: n.Ident, parent: p.scope}
	if all := n.members(); all != nil && !p.failed {
		all.inherited = append(all.inherited, members)
		members.names.Set(n.Ident, &symbol{kind: n.symbol.kind, members: all})
		p.members[n.Ident] |= setOf(n.symbol.kind)
	}
	return members
}

func (p *Parser) baseSpecifier(derived *scope) BaseSpec {
	var b BaseSpec
	p.attributes(nil)
	for p.at(token.Virtual) || p.at(token.Public) || p.at(token.Protected) || p.at(token.Private) {
		if kind := p.advance().Kind; kind == token.Virtual {
			b.Virtual = true
		} else {
			b.Access, b.HasAccess = accessOf(kind), true
		}
	}
	since, uses := len(p.packs), p.dependentUses
	n := p.name(typeOnlyName)
	b.Type, b.Packs = namedTypeID(n.Name), p.acceptExpansion(since)
	b.Dependent = p.dependentUses > uses
	derived.hasBases = derived.hasBases || !b.Dependent
	switch members := n.members(); {
	case members == nil:
	case b.Dependent:
		derived.dependentBases = append(derived.dependentBases, members)
	default:
		derived.inherited = append(derived.inherited, members)
	}
	return b
}

// enum-specifier: enum (class | struct)? attributes name? (: type)? ({ enumerators })?
func (p *Parser) enumSpecifier() (TypeSpec, *scope) {
	e := &EnumSpec{At: At(p.advance().Pos), Scoped: p.accept(token.Class) || p.accept(token.Struct)}
	e.Attrs = p.attributes(nil)
	n := parsedName{Name: &Name{}}
	if p.atName() {
		n = p.name(typeOnlyName)
		e.At, e.Name = n.At, n.Name
	}
	if p.at(token.Colon) && p.lookahead(func() bool { p.advance(); return p.startsType() != no }) {
		p.advance()
		e.Underlying = &TypeID{}
		p.typeSpecifiers(&e.Underlying.Specs)
	}
	e.Defines = p.at(token.LBrace)
	if e.Name == nil && !e.Defines {
		p.fail("expected a name or '{' after 'enum'")
	}
	if e.Name != nil && n.IsPlain() && (e.Defines || p.at(token.Semicolon)) {
		n.symbol = p.declareTag(n.Ident, false)
	}
	if e.Defines {
		p.enumerators(e, n.members())
	}
	return e, n.members()
}

func (p *Parser) enumerators(e *EnumSpec, members *scope) {
	enclosing := p.declaring()
	defer p.leave(p.push(blockScope))
	outer := p.open(token.LBrace)
	for more := true; more && !p.at(token.RBrace); more = p.accept(token.Comma) {
		item := Enumerator{At: p.here(), Name: p.expect(token.Ident).Name}
		if p.attributes(nil); p.accept(token.Assign) {
			item.Value = p.conditionalExpression()
		}
		if p.declareValue(p.scope, item.Name); !e.Scoped {
			p.declareValue(enclosing, item.Name)
		}
		if members != nil {
			members.names.Set(item.Name, &p.plainValue)
		}
		p.members[item.Name] |= setOf(valueName)
		e.Enumerators = append(e.Enumerators, item)
	}
	p.close(token.RBrace, outer)
	for p.at(token.Attribute) {
		e.Attrs = p.attributes(e.Attrs)
	}
}
