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

// class-specifier: class-key attributes name? (final? (: base-specifier, ...)? declaration-list)?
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
		c.At = n.At
		c.Name = n.Name
	}
	if next := p.peek(1); next == token.LBrace || next == token.Colon {
		c.Final = p.acceptWord("final")
	}

	c.Defines = p.at(token.LBrace) || p.atBaseClause()
	if !c.Defines {
		// "struct S;" declares S in this scope. "struct S* p" does so only if no S is visible. [basic.scope.pdecl]
		standsAlone := p.at(token.Semicolon) && !friend
		if c.Name == nil {
			p.fail("expected a name or '{' after '%s'", c.Key)
		} else if n.IsPlain() && (n.symbol == nil || standsAlone) {
			n.symbol = p.declareTag(n.Ident, !standsAlone)
		}
		return c, n.members()
	}

	c.Attrs = p.imply(c.Attrs, p.index, SubjectOfClass(c, p.place()))
	if n.IsPlain() {
		n.symbol = p.declareTag(n.Ident, false)
	}
	defer p.restoreScope(p.scope)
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

// atBaseClause tells the colon of a class from that of a label, a range or a conditional.
func (p *Parser) atBaseClause() bool {
	if !p.at(token.Colon) {
		return false
	}
	if p.scope.kind != blockScope {
		return true
	}
	return p.lookahead(func() bool {
		for {
			switch p.tok.Kind {
			case token.LBrace:
				return true
			case token.Semicolon, token.RParen, token.EOF:
				return false
			case token.LParen:
				p.skipBrackets()
			default:
				p.advance()
			}
		}
	})
}

// declareTag declares a class or enumeration, unless its scope already has it.
// One that is only mentioned belongs to the nearest namespace or block.
func (p *Parser) declareTag(name token.Name, mentioned bool) *symbol {
	s := p.declaring()
	kind := typeName
	if p.scope.kind == templateScope && (!mentioned || p.at(token.Semicolon)) {
		kind = typeTemplate
	}
	if mentioned {
		s = p.homeOfMentioned(s)
	}
	isBuiltIn := func(sym *symbol) bool { return sym.order == 0 && s.kind == namespaceScope }
	old := p.own(s, name, true)
	if old != nil && old.members != nil && (!isBuiltIn(old) || p.builtIn || old.kind == kind) {
		return old
	}
	value := s.names.Get(name)
	sym := p.declare(s, name, symbol{kind: kind, members: &scope{kind: classScope, name: name, parent: s}})
	// A variable or function hides a class of its scope, whichever comes first. [basic.scope.hiding]
	if value != nil && value.kind == valueName && !isBuiltIn(value) {
		p.declare(s, name, *value)
	}
	return sym
}

// homeOfMentioned returns the scope that takes a class which is first mentioned in s.
func (p *Parser) homeOfMentioned(s *scope) *scope {
	// A parameter list is a block here, but the S of "void f(struct S*)" outlives it.
	if p.at(token.Star) || p.at(token.Amp) {
		for s.parent != nil {
			s = s.parent
		}
		return s
	}
	for s.parent != nil && s.kind != namespaceScope && s.kind != blockScope {
		s = s.parent
	}
	return s
}

// openClass returns a scope for one definition. The class's symbol sees the members of all its definitions.
func (p *Parser) openClass(n parsedName) *scope {
	members := &scope{kind: classScope, name: n.Ident, parent: p.scope}
	if all := n.members(); all != nil && !p.failed {
		all.inherited = append(all.inherited, members)
		// The injected class name.
		members.names.Set(n.Ident, &symbol{kind: n.symbol.kind, members: all})
		p.members[n.Ident] |= setOf(n.symbol.kind)
	}
	return members
}

// base-specifier: attributes (virtual | access)* name ...?
func (p *Parser) baseSpecifier(derived *scope) BaseSpec {
	var b BaseSpec
	p.attributes(nil)
	for p.at(token.Virtual) || p.at(token.Public) || p.at(token.Protected) || p.at(token.Private) {
		kind := p.advance().Kind
		if kind == token.Virtual && b.Virtual || kind != token.Virtual && b.HasAccess {
			p.fail("a base can have only one 'virtual' and one access specifier")
		}
		if kind == token.Virtual {
			b.Virtual = true
		} else {
			b.Access = accessOf(kind)
			b.HasAccess = true
		}
	}
	since := len(p.packs)
	uses := p.dependentUses
	n := p.name(typeOnlyName)
	b.Type = namedTypeID(n.Name)
	b.Packs = p.acceptExpansion(since)
	b.Dependent = p.dependentUses > uses
	derived.hasBases = derived.hasBases || !b.Dependent
	switch members := n.members(); {
	case members == nil:
	// The parser cannot see into it.
	case b.Dependent:
		derived.dependentBases = append(derived.dependentBases, members)
	default:
		derived.inherited = append(derived.inherited, members)
	}
	return b
}

// enum-specifier: enum (class | struct)? attributes name? (: type)? ({ enumerators })?
func (p *Parser) enumSpecifier() (TypeSpec, *scope) {
	e := &EnumSpec{At: At(p.advance().Pos)}
	e.Scoped = p.accept(token.Class) || p.accept(token.Struct)
	e.Attrs = p.attributes(nil)
	n := parsedName{Name: &Name{}}
	if p.atName() {
		n = p.name(typeOnlyName)
		e.At = n.At
		e.Name = n.Name
	}
	if p.atEnumBase() {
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

// atEnumBase tells "enum E : int" from the bit-field "enum E : 3".
func (p *Parser) atEnumBase() bool {
	return p.at(token.Colon) && p.lookahead(func() bool {
		p.advance()
		return p.startsType() != no
	})
}

// enumerators: { (identifier attributes (= conditional)? ,)* }
func (p *Parser) enumerators(e *EnumSpec, members *scope) {
	enclosing := p.declaring()
	defer p.leave(p.push(blockScope))
	outer := p.open(token.LBrace)
	for more := true; more && !p.at(token.RBrace); more = p.accept(token.Comma) {
		item := Enumerator{At: p.here(), Name: p.expect(token.Ident).Name}
		item.Attrs = p.attributes(nil)
		if p.accept(token.Assign) {
			item.Value = p.conditionalExpression()
		}
		p.declareValue(p.scope, item.Name)
		if !e.Scoped {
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
