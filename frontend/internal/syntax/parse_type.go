package syntax

import (
	"strings"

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

func isBasicKeyword(k token.Kind) bool {
	switch k {
	case token.Void, token.Bool, token.Char, token.Char16, token.Char32, token.Wchar, token.Short, token.Int, token.Long,
		token.Signed, token.Unsigned, token.Float, token.Double, token.Int128, token.Float16, token.Fp16, token.BFloat16,
		token.Float128, token.Complex:
		return true
	}
	return false
}

func specifierFlag(k token.Kind) Flags {
	return specifierFlags[k]
}

var specifierFlags = [256]Flags{
	token.Typedef: Typedef, token.Static: Static, token.Extern: Extern, token.Inline: Inline, token.Constexpr: Constexpr,
	token.Virtual: Virtual, token.Explicit: Explicit, token.Friend: Friend, token.Mutable: Mutable,
	token.ThreadLocal: ThreadLocal, token.Register: Register,
}

var qualifierBits = [256]tree.Quals{token.Const: tree.Const, token.Volatile: tree.Volatile, token.Restrict: tree.Restrict}

// startsType also accepts the specifiers that only a declaration may have.
func (p *Parser) startsType() certainty {
	switch kind := p.tok.Kind; kind {
	case token.Ident:
		if next := p.peek(1); next != token.ColonColon && next != token.Lt {
			return p.identStartsType()
		}
	case token.ColonColon, token.Decltype:
		if !p.atName() {
			return certainIf(kind == token.Decltype)
		}
	case token.Struct, token.Class, token.Union, token.Enum, token.Typename, token.Auto, token.AutoType, token.Typeof,
		token.Atomic, token.Attribute, token.Declspec, token.Alignas, token.Noreturn:
		return yes
	default:
		return certainIf(isBasicKeyword(kind) || specifierFlag(kind) != 0 || qualifierBits[kind] != 0)
	}
	result := no
	p.lookahead(func() bool {
		n := p.name(anyName)
		switch {
		case p.failed:
		case n.Kind == Identifier && p.at(token.Ident) && n.kind != valueName && n.kind != valueTemplate:
			result = yes
		case n.needsTypename:
		case n.kind.isType():
			result = yes
		case n.kind == unknown || n.kind == undeclared:
			result = perhaps
		}
		return true
	})
	return result
}

func (p *Parser) identStartsType() certainty {
	switch kind, _ := p.identMeaning(); {
	case kind != undeclared:
		return certainIf(kind.isType())
	case p.atTypeTrait() || p.peek(1) == token.Ident && p.tokens[p.index+1].Flags&token.StartsLine == 0:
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

// typeTraits are the built-ins that make one type from another.
const typeTraits = " __underlying_type __remove_cv __remove_const __remove_volatile __remove_reference_t __remove_cvref " +
	"__remove_pointer __remove_extent __remove_all_extents __add_pointer __add_lvalue_reference __add_rvalue_reference __decay "

// IsTypeTrait reports whether name is a built-in that yields a type.
func IsTypeTrait(name string) bool {
	return strings.HasPrefix(name, "__") && strings.Contains(typeTraits, " "+name+" ")
}

func (p *Parser) atTypeTrait() bool {
	return p.peek(1) == token.LParen && IsTypeTrait(p.names.Text(p.tok.Name))
}

// typeOrExpression reads a type if one stands before the next comma or closing bracket.
func (p *Parser) typeOrExpression(expression func() Expr) Expr {
	certain := p.startsType()
	if certain == no {
		return expression()
	}
	var t *TypeID
	if p.try(func() bool {
		t = p.typeID()
		ends := p.at(token.Comma) || p.at(token.RParen) || p.at(token.Ellipsis) || p.closesList && p.atListEnd()
		return ends && (certain == yes || t.Specs.Quals != 0 || endsInPointer(t))
	}) {
		return t
	}
	if certain == yes && !p.startsExpression() {
		return p.typeID()
	}
	return expression()
}

func endsInPointer(t *TypeID) bool {
	for _, c := range t.Chunks {
		if _, ok := c.(*PointerChunk); !ok {
			return false
		}
	}
	return len(t.Chunks) > 0
}

// typeID: type-specifiers abstract-declarator
func (p *Parser) typeID() *TypeID {
	t, _ := p.typeIDWithSymbol()
	return t
}

func (p *Parser) typeIDWithSymbol() (*TypeID, *scope) {
	t := &TypeID{}
	members := p.typeSpecifiers(&t.Specs)
	if p.declarator(&t.Declarator, abstractDeclarator); len(t.Chunks) > 0 {
		members = nil
	}
	return t, members
}

func (p *Parser) typeSpecifiers(specs *Specifiers) *scope {
	members := p.specifiers(specs, false)
	if specs.Type == nil {
		p.fail("expected a type")
	} else if specs.Flags != 0 {
		p.failAt(specs.Pos(), "a type name cannot have a storage class or function specifier")
	}
	return members
}

// BasicKeywords collects the keywords of a built-in type, in any order.
type BasicKeywords struct {
	base, sign token.Kind
	longs      int
	short      bool
	complex    bool
	repeated   bool
}

// Add takes one more keyword.
func (b *BasicKeywords) Add(k token.Kind) {
	switch k {
	case token.Long:
		b.longs++
	case token.Short:
		b.short = true
	case token.Complex:
		b.complex = true
	case token.Signed, token.Unsigned:
		b.repeated, b.sign = b.repeated || b.sign != 0 && b.sign != k, k
	default:
		b.repeated, b.base = b.repeated || b.base != 0, k
	}
}

var singleKeywordTypes = [256]tree.Kind{
	token.Void: tree.Void, token.Bool: tree.Bool, token.Char16: tree.Char16, token.Char32: tree.Char32, token.Wchar: tree.WChar,
	token.Float: tree.Float, token.Double: tree.Double, token.Float16: tree.Float16, token.Fp16: tree.Half,
	token.BFloat16: tree.BFloat16, token.Float128: tree.Float128,
}

// Type returns the type that the keywords name; its Kind is Invalid if they do not go together.
func (b *BasicKeywords) Type(at At) *BasicType {
	t := &BasicType{At: at, Complex: b.complex}
	sized := b.short || b.longs > 0
	switch {
	case b.repeated || b.longs > 2 || b.short && b.longs > 0:
		return t
	case b.base == token.Double && b.longs == 1 && b.sign == 0:
		t.Kind = tree.LongDouble
	case b.base == 0 && b.sign == 0 && !sized:
		t.Kind = tree.Double
	case b.base == token.Char && !sized:
		if t.Kind = tree.SChar; b.sign == 0 {
			t.Kind = tree.Char
		}
	case b.base == token.Int128 && !sized:
		t.Kind = tree.Int128
	case b.base == 0 || b.base == token.Int:
		if t.Kind = [...]tree.Kind{tree.Int, tree.Long, tree.LongLong}[b.longs]; b.short {
			t.Kind = tree.Short
		}
	case b.sign == 0 && !sized:
		t.Kind = singleKeywordTypes[b.base]
	}
	if b.sign == token.Unsigned && t.Kind != tree.Invalid {
		t.Kind = t.Kind.Unsigned()
	}
	return t
}

// specifiers reads decl-specifiers, and returns the members of the type that they name, if it knows them.
// With inDeclaration set it stops before a constructor's name.
func (p *Parser) specifiers(specs *Specifiers, inDeclaration bool) (members *scope) {
	specs.At = p.here()
	var basic BasicKeywords
	for more := true; more; {
		kind, hasType := p.tok.Kind, specs.Type != nil || basic != BasicKeywords{}
		switch {
		case specifierFlag(kind) != 0:
			specs.Flags |= specifierFlag(p.advance().Kind)
		case qualifierBits[kind] != 0:
			specs.Quals |= qualifierBits[p.advance().Kind]
		case isBasicKeyword(kind):
			if specs.Type != nil {
				p.failSecondType(specs.Type)
			}
			basic.Add(p.advance().Kind)
		case p.atAttribute():
			specs.Attrs = p.attributes(specs.Attrs)
		case kind == token.Noreturn:
			specs.Attrs = append(specs.Attrs, Attr{At: At(p.advance().Pos), Name: "noreturn"})
		case kind == token.Extension:
			p.advance()
		case hasType:
			more = false
		default:
			specs.Type, members = p.typeSpecifier(specs.Flags, inDeclaration)
			more = specs.Type != nil
		}
	}
	specs.PlaceDeclspecs()
	if basic != (BasicKeywords{}) && specs.Type == nil {
		t := basic.Type(specs.At)
		if specs.Type = t; t.Kind == tree.Invalid {
			p.failAt(specs.Pos(), "these type specifiers cannot be combined")
		}
	}
	return members
}

func (p *Parser) failSecondType(first TypeSpec) {
	if class, ok := first.(*ClassSpec); ok && class.Defines {
		p.failAt(p.tokens[p.index-1].Pos, "expected ';' after %s", class.Key)
	}
	p.fail("cannot combine '%s' with the type before it", p.tok.Kind)
}

// typeSpecifier reads a specifier that names a whole type, or returns nil.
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
		return &NamedType{Name: n.Name}, n.members()
	case token.Typeof, token.Atomic:
		return p.typeOf(), nil
	case token.Decltype:
		if !p.atName() {
			return p.typeOf(), nil
		}
	case token.Ident:
		if p.atTypeTrait() {
			t := &TraitType{At: at, Trait: p.advance().Spelling(p.names)}
			outer := p.open(token.LParen)
			t.Arg = p.typeID()
			p.close(token.RParen, outer)
			return t, nil
		}
	case token.ColonColon:
	default:
		return nil, nil
	}
	if inDeclaration && p.atTypelessDeclarator() {
		return nil, nil
	}
	n := p.name(anyName)
	switch {
	case n.Kind != Identifier || !n.needsTypename && (n.kind == valueName || n.kind == valueTemplate) && !p.at(token.Ident):
		p.failAt(at.Pos(), "expected a type")
	case n.needsTypename && flags&Friend == 0:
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
	if next := p.peek(1); p.at(token.Ident) && next != token.LParen && next != token.ColonColon && next != token.Lt {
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
			return n.Qualifiers[len(n.Qualifiers)-1].Ident == n.Ident
		case inside.kind == classScope && inside.name == n.Ident:
			p.advance()
			// In "A (max)()" the parentheses only keep a macro away from a member's name.
			return !p.atPointerOperator() && (p.peek(1) != token.RParen || p.peek(2) != token.LParen)
		}
		p.skipBrackets()
		return n.kind == typeTemplate && !n.HasArgs && p.at(token.Arrow)
	})
}

// typeOf: decltype ( expression | auto ) | typeof ( expression | type-id ) | _Atomic ( type-id )
func (p *Parser) typeOf() TypeSpec {
	t := &TypeOf{At: p.here(), Keyword: p.advance().Kind}
	outer := p.open(token.LParen)
	defer p.close(token.RParen, outer)
	if t.Keyword != token.Decltype {
		t.X = p.typeOrExpression(p.expression)
	} else if p.at(token.Auto) && p.peek(1) == token.RParen {
		p.advance()
		return &AutoType{At: t.At, Decltype: true}
	} else {
		t.X = p.expression()
	}
	return t
}
