package syntax

import (
	"gocc/internal/core/token"
	"gocc/internal/core/tree"
)

// certainty is how sure the parser is that a type starts at the cursor.
type certainty uint8

const (
	no certainty = iota
	perhaps
	yes
)

var specifierFlags = [256]Flags{
	token.Typedef:     Typedef,
	token.Static:      Static,
	token.Extern:      Extern,
	token.Inline:      Inline,
	token.Constexpr:   Constexpr,
	token.Consteval:   Consteval | Constexpr,
	token.Constinit:   Constinit,
	token.Virtual:     Virtual,
	token.Explicit:    Explicit,
	token.Friend:      Friend,
	token.Mutable:     Mutable,
	token.ThreadLocal: ThreadLocal,
	token.Register:    Register,
}

const constantFlags = Constexpr | Consteval | Constinit

var qualifierBits = [256]tree.Quals{
	token.Const:    tree.Const,
	token.Volatile: tree.Volatile,
	token.Restrict: tree.Restrict,
}

// startsType tells whether a type starts at the cursor, or a specifier that only a declaration may have.
func (p *Parser) startsType() certainty {
	switch kind := p.tok.Kind; kind {
	case token.Ident:
		if p.atPlainIdent() {
			return p.identStartsType()
		}
		return p.nameStartsType()
	case token.ColonColon, token.Decltype:
		if p.atName() {
			return p.nameStartsType()
		}
		return certainIf(kind == token.Decltype)
	case token.Struct, token.Class, token.Union, token.Enum, token.Typename, token.Auto, token.AutoType, token.Typeof,
		token.Atomic, token.Attribute, token.Declspec, token.Alignas, token.Noreturn:
		return yes
	default:
		return certainIf(IsBasicKeyword(kind) || specifierFlags[kind] != 0 || qualifierBits[kind] != 0)
	}
}

// nameStartsType is startsType for a name with a qualifier or template arguments.
func (p *Parser) nameStartsType() certainty {
	result := no
	p.wouldParse(func() {
		n := p.name(anyName)
		switch {
		case p.failed:
			result = no
		case n.isConcept():
			result = certainIf(isPlaceholderKeyword(p.tok.Kind))
		case n.Kind == Identifier && p.at(token.Ident) && !n.kind.isValue():
			result = yes // two names in a row are no expression
		case n.IsDependent:
			result = no // a dependent name is a type only after "typename" [temp.res]
		case n.kind.isType():
			result = yes
		case n.kind == unknown || n.kind == undeclared:
			result = perhaps
		}
	})
	return result
}

func (p *Parser) identStartsType() certainty {
	kind, found := p.identMeaning()
	if kind == valueTemplate && found.symbol != nil && found.symbol.concept {
		return certainIf(isPlaceholderKeyword(p.peek(1)))
	}
	if kind != undeclared {
		return certainIf(kind.isType())
	}
	// "flaot x" is best reported as an unknown type, and "f(x)" as an unknown function.
	beforeName := p.peek(1) == token.Ident && p.tokens[p.index+1].Flags&token.StartsLine == 0
	switch {
	case beforeName || p.atTypeTrait():
		return yes
	case p.peek(1) == token.LParen:
		return no
	}
	return perhaps
}

func certainIf(b bool) certainty {
	if b {
		return yes
	}
	return no
}

// IsTypeTrait reports whether name is a built-in that makes one type from another.
func IsTypeTrait(name string) bool {
	switch name {
	case "__underlying_type", "__decay",
		"__remove_cv", "__remove_const", "__remove_volatile", "__remove_reference_t", "__remove_cvref",
		"__remove_pointer", "__remove_extent", "__remove_all_extents",
		"__add_pointer", "__add_lvalue_reference", "__add_rvalue_reference":
		return true
	}
	return false
}

func (p *Parser) atTypeTrait() bool {
	return p.peek(1) == token.LParen && IsTypeTrait(p.names.Text(p.tok.Name))
}

// typeOrExpression reads a type if one stands before the next comma or closing bracket.
// What can be either is a type: sizeof(int()) asks about a function. [dcl.ambig.res], [temp.arg]
func (p *Parser) typeOrExpression(expression func() Expr) Expr {
	certain := p.startsType()
	if certain == no {
		return expression()
	}
	var t *TypeID
	isType := p.try(func() bool {
		t = p.typeID()
		ends := p.at(token.Comma) || p.at(token.RParen) || p.at(token.Ellipsis) || p.closesList && p.atListEnd()
		return ends && (certain == yes || t.Specs.Quals != 0 || endsInPointer(t))
	})
	if isType {
		return t
	}
	if certain == yes && !p.startsExpression() {
		return p.typeID() // to report what is wrong with it
	}
	return expression()
}

// endsInPointer reports whether t is like "T*" or "T&", which no expression is.
func endsInPointer(t *TypeID) bool {
	for _, c := range t.Chunks {
		if _, ok := c.(*PointerChunk); !ok {
			return false
		}
	}
	return len(t.Chunks) > 0
}

// type-id: type-specifiers abstract-declarator
func (p *Parser) typeID() *TypeID {
	t, _ := p.typeIDWithMembers()
	return t
}

// typeIDWithMembers also returns the members of the type, if it knows them.
func (p *Parser) typeIDWithMembers() (*TypeID, *scope) {
	t := &TypeID{}
	members := p.typeSpecifiers(&t.Specs)
	p.declarator(&t.Declarator, abstractDeclarator)
	if len(t.Chunks) > 0 {
		p.rejectStrayArrow(t.Specs.Type, &t.Declarator)
		members = nil
	}
	return t, members
}

// type-specifiers: specifiers, with a type and without a storage class
func (p *Parser) typeSpecifiers(specs *Specifiers) *scope {
	members := p.specifiers(specs, false)
	if specs.Type == nil {
		p.fail("expected a type")
	} else if specs.Flags != 0 {
		p.failAt(specs.Pos(), "a type name cannot have a storage class or function specifier")
	}
	return members
}

// specifiers: (storage-class | function-specifier | qualifier | basic-keyword | attribute | type-specifier)*
//
// It returns the members of the type that they name, if it knows them.
// With inDeclaration set it stops before a constructor's name.
func (p *Parser) specifiers(specs *Specifiers, inDeclaration bool) (members *scope) {
	specs.At = p.here()
	isTypeOnly := p.typeOnlyAt == p.index
	var basic BasicKeywords
	for more := true; more; {
		kind := p.tok.Kind
		hasType := specs.Type != nil || basic != BasicKeywords{}
		switch {
		case kind == token.Explicit && p.atConditionalExplicit():
			specs.Flags |= Explicit
			at := At(p.advance().Pos)
			specs.Attrs = append(specs.Attrs, Attr{At: at, Name: ConditionalExplicit, Args: []Expr{p.parenthesized()}})
		case specifierFlags[kind]&constantFlags != 0 && specs.Flags&constantFlags != 0 &&
			specifierFlags[kind] != specs.Flags&constantFlags:
			p.fail("only one of 'constexpr', 'consteval' and 'constinit' can appear in a declaration")
		case specifierFlags[kind] != 0:
			specs.Flags |= specifierFlags[p.advance().Kind]
		case qualifierBits[kind] != 0:
			specs.Quals |= qualifierBits[p.advance().Kind]
		case IsBasicKeyword(kind):
			if specs.Type != nil {
				p.failSecondType(specs.Type)
			}
			basic.Add(p.advance().Kind)
		case p.atAttribute():
			specs.Attrs = p.attributesAt(specs.attrPosition(hasType), specs.Attrs)
		case kind == token.Noreturn:
			specs.Attrs = append(specs.Attrs, Attr{At: At(p.advance().Pos), Name: "noreturn"})
		case kind == token.Extension:
			p.advance()
		case hasType:
			more = false // a second name is the declarator's
		default:
			if isTypeOnly {
				p.implyTypename()
			}
			specs.Type, members = p.typeSpecifier(specs.Flags, inDeclaration)
			more = specs.Type != nil
		}
	}
	specs.PlaceDeclspecs()
	if basic != (BasicKeywords{}) && specs.Type == nil {
		t := basic.Type(specs.At)
		specs.Type = t
		if t.Kind == tree.Invalid {
			p.failAt(specs.Pos(), "these type specifiers cannot be combined")
		}
	}
	return members
}

// atConditionalExplicit tells explicit(condition) from "explicit (S)(int)", whose parentheses name a constructor.
func (p *Parser) atConditionalExplicit() bool {
	return p.peek(1) == token.LParen && p.lookahead(func() bool {
		p.advance()
		isName := p.peek(1) == token.Operator ||
			p.peek(1) == token.Ident && p.tokens[p.index+1].Name == p.declaring().name
		p.skipBrackets()
		return !isName || !p.at(token.LParen) && !p.at(token.Semicolon)
	})
}

// failSecondType blames the likeliest cause, a class whose definition lacks its semicolon.
func (p *Parser) failSecondType(first TypeSpec) {
	if class, ok := first.(*ClassSpec); ok && class.Defines {
		p.failAt(p.tokens[p.index-1].Pos, "expected ';' after %s", class.Key)
	}
	p.fail("cannot combine '%s' with the type before it", p.tok.Kind)
}

// type-specifier: class-specifier | enum-specifier | auto | type-of | trait ( type-id ) | typename? name
//
// It returns nil if none stands here.
func (p *Parser) typeSpecifier(flags Flags, inDeclaration bool) (TypeSpec, *scope) {
	at := p.here()
	switch p.tok.Kind {
	case token.Struct, token.Class, token.Union:
		return p.classSpecifier(flags&Friend != 0)
	case token.Enum:
		return p.enumSpecifier()
	case token.Auto, token.AutoType:
		p.advance()
		return &AutoType{At: at}, nil
	case token.Typename:
		p.advance()
		n := p.name(typeOnlyName)
		n.AfterTypename = true
		return &NamedType{Name: n.Name}, n.members()
	case token.Typeof, token.Atomic:
		return p.typeOf(), nil
	case token.Decltype:
		if !p.atName() {
			return p.typeOf(), nil
		}
		return p.namedType(flags, inDeclaration)
	case token.Ident:
		if !p.atTypeTrait() {
			return p.namedType(flags, inDeclaration)
		}
		t := &TraitType{At: at, Trait: p.advance().Spelling(p.names)}
		t.Arg = p.parenthesizedType()
		return t, nil
	case token.ColonColon:
		return p.namedType(flags, inDeclaration)
	}
	return nil, nil
}

// parenthesized-type: ( type-id )
func (p *Parser) parenthesizedType() *TypeID {
	outer := p.open(token.LParen)
	t := p.typeID()
	p.close(token.RParen, outer)
	return t
}

// implyTypename says that only a type can stand at the cursor, so that a dependent name is one. [temp.res.general]
//
//	template <class T> T::type f(); // is typename T::type
func (p *Parser) implyTypename() { p.typeOnlyAt = p.index }

// namedType reads a name as a type, or returns nil if it is the declarator of something that has none.
func (p *Parser) namedType(flags Flags, inDeclaration bool) (TypeSpec, *scope) {
	at := p.here()
	isTypeOnly := p.typeOnlyAt == p.index
	if inDeclaration && p.atTypelessDeclarator() {
		return nil, nil
	}
	start := p.mark()
	n := p.name(anyName)
	if n.isConcept() {
		return p.constrainedPlaceholder(n.Name), nil
	}
	if n.IsDependent && isTypeOnly && n.Kind == Identifier {
		p.reset(start)
		n = p.name(typeOnlyName)
		return &NamedType{Name: n.Name}, n.members()
	}
	// Before another name even a value is let through, since sema has the better message.
	isValue := n.kind.isValue() && !n.IsDependent && !p.at(token.Ident)
	switch {
	case n.Kind != Identifier || isValue:
		p.failAt(at.Pos(), "expected a type")
	case n.IsDependent && flags&Friend == 0:
		if p.isTentative() {
			p.fail("")
		} else if !p.failed {
			p.diags.Errorf(at.Pos(), "missing 'typename' prior to dependent type name '%s'", p.names.Text(n.Ident))
		}
	}
	return &NamedType{Name: n.Name}, n.members()
}

// atTypelessDeclarator recognizes a constructor, destructor, conversion function or deduction guide.
func (p *Parser) atTypelessDeclarator() bool {
	if p.atPlainIdent() && p.peek(1) != token.LParen {
		return false
	}
	inside := p.declaring()
	return p.lookahead(func() bool {
		n := p.name(anyName)
		switch {
		case n.Kind != Identifier:
			return true
		case !p.at(token.LParen) || p.peek(1) == token.Star || p.peek(1) == token.Amp:
			return false
		case len(n.Qualifiers) > 0:
			return n.repeatsQualifier()
		case inside.kind == classScope && inside.name == n.Ident:
			if p.peek(1) == token.ColonColon || p.peek(1) == token.Operator {
				// "friend A (::operator- <>)(A)" has its parameters after these parentheses.
				p.skipBrackets()
				return !p.at(token.LParen)
			}
			p.advance()
			// In "A (max)()" the parentheses only keep a macro away from a member's name.
			return !p.atPointerOperator() && (p.peek(1) != token.RParen || p.peek(2) != token.LParen)
		}
		p.skipBrackets()
		return n.kind == typeTemplate && !n.HasArgs && p.at(token.Arrow)
	})
}

// type-of: decltype ( expression | auto ) | typeof ( expression | type-id ) | typeof unary | _Atomic ( type-id )
func (p *Parser) typeOf() TypeSpec {
	t := &TypeOf{At: p.here(), Keyword: p.advance().Kind}
	if t.Keyword == token.Typeof && !p.at(token.LParen) {
		t.X = p.unary()
		return t
	}
	outer := p.open(token.LParen)
	defer p.close(token.RParen, outer)
	switch {
	case t.Keyword != token.Decltype:
		t.X = p.typeOrExpression(p.expression)
	case p.at(token.Auto) && p.peek(1) == token.RParen:
		p.advance()
		return &AutoType{At: t.At, Decltype: true}
	default:
		defer p.setUnevaluated(p.setUnevaluated(true))
		t.X = p.expression()
	}
	return t
}
