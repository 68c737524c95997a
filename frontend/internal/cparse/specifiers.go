package cparse

import (
	"modernc.org/cc/v4"

	"gocc/frontend/internal/syntax"
	"gocc/internal/core/diag"
	"gocc/internal/core/token"
	"gocc/internal/core/tree"
)

// specifiers collects the specifiers of one declaration.
type specifiers struct {
	syntax.Specifiers
	basic        syntax.BasicKeywords
	atomic, auto bool
	first        int
}

// hasBasic reports whether there is a keyword such as int or unsigned among the specifiers.
func (s *specifiers) hasBasic() bool { return s.basic != syntax.BasicKeywords{} }

func (p *piece) startSpecifiers(first int) specifiers {
	s := specifiers{first: first}
	s.At = p.at(p.startWithAttributes(first))
	s.Attrs = p.before(nil, first)
	return s
}

// declarationSpecifiers maps a list, which may be empty, of the declaration that starts at first.
func (p *piece) declarationSpecifiers(n *cc.DeclarationSpecifiers, first int) syntax.Specifiers {
	s := p.startSpecifiers(first)
	if p.pragmas.ForcesHostDevice(first) && p.blocks == 0 && first == p.skipAttributes(p.from) {
		s.Flags |= syntax.ForcedHostDevice
	}
	for ; n != nil; n = n.DeclarationSpecifiers {
		switch {
		case n.TypeSpecifier != nil:
			p.addType(&s, n.TypeSpecifier)
		case n.TypeQualifier != nil:
			p.addKeyword(&s, n.TypeQualifier.Token)
		case n.StorageClassSpecifier != nil:
			p.addKeyword(&s, n.StorageClassSpecifier.Token)
		case n.FunctionSpecifier != nil:
			p.addKeyword(&s, n.FunctionSpecifier.Token)
		}
	}
	return p.finishSpecifiers(&s)
}

func (p *piece) typeSpecifiers(n *cc.SpecifierQualifierList, first int) syntax.Specifiers {
	s := p.startSpecifiers(first)
	for ; n != nil; n = n.SpecifierQualifierList {
		if n.TypeSpecifier != nil {
			p.addType(&s, n.TypeSpecifier)
		} else {
			p.addKeyword(&s, n.TypeQualifier.Token)
		}
	}
	return p.finishSpecifiers(&s)
}

func (p *piece) addKeyword(s *specifiers, t cc.Token) {
	i := p.index(t)
	kind := p.kind(i)
	const exclusive = syntax.Typedef | syntax.Static | syntax.Extern | syntax.Register
	if flag := storageFlags[kind]; flag&exclusive != 0 && s.Flags&exclusive&^flag != 0 {
		p.errorf(i, "cannot combine '%s' with the storage class before it", kind)
	}
	s.Flags |= storageFlags[kind]
	s.Quals |= qualifierBits[kind]
	switch kind {
	case token.Atomic:
		s.atomic = true
	case token.Auto:
		s.auto = true
	}
	s.Attrs = p.after(s.Attrs, i)
}

func (p *piece) addType(s *specifiers, n *cc.TypeSpecifier) {
	i := p.start(n)
	kind := p.kind(i)
	last := i // the token that attributes may follow
	if class, ok := s.Type.(*syntax.ClassSpec); ok && class.Defines {
		p.missingSemicolon(p.startWithAttributes(i), class.Key.String())
	} else if s.Type != nil || s.hasBasic() && !syntax.IsBasicKeyword(kind) {
		p.errorf(i, "cannot combine '%s' with the type before it", p.spelling(i))
	}
	switch {
	case n.StructOrUnionSpecifier != nil:
		class := n.StructOrUnionSpecifier
		s.Type = p.structSpecifier(class, i)
		last = p.last(class.Token3, class.Token)
	case n.EnumSpecifier != nil:
		s.Type = p.enumSpecifier(n.EnumSpecifier, i)
		last = p.last(n.EnumSpecifier.Token5, n.EnumSpecifier.Token)
	case kind == token.Ident:
		s.Type = &syntax.NamedType{Name: p.name(i)}
	case kind == token.AutoType:
		s.Type = &syntax.AutoType{At: p.at(i)}
	case p.isTypeOperator(i):
		s.Type = p.typeOperator(i)
		last = p.closer(i + 1)
	default:
		s.basic.Add(kind)
	}
	s.Attrs = p.after(s.Attrs, last)
}

// last returns the index of a closing token, or of another if there is none.
func (p *piece) last(closing, other cc.Token) int {
	if present(closing) {
		return p.index(closing)
	}
	return p.index(other)
}

func (p *piece) typeOperator(i int) syntax.TypeSpec {
	t := &syntax.TypeOf{At: p.at(i), Keyword: p.kind(i), X: p.operand(i + 1)}
	if _, isType := t.X.(*syntax.TypeID); !isType && t.Keyword == token.Atomic {
		p.errorf(i+2, "expected a type")
		return &syntax.BasicType{At: t.At}
	}
	return t
}

func (p *piece) finishSpecifiers(s *specifiers) syntax.Specifiers {
	s.PlaceDeclspecs()
	if s.Type == nil {
		s.Type = p.typeOfKeywords(s)
	}
	if s.auto && p.blocks == 0 && s.hasBasic() {
		p.errorf(s.first, "'auto' is a storage class only inside a function")
	}
	if s.atomic {
		// The qualifier, _Atomic T, becomes the specifier, _Atomic(T).
		plain := &syntax.TypeID{Specs: syntax.Specifiers{At: s.At, Type: s.Type}}
		s.Type = &syntax.TypeOf{At: s.At, Keyword: token.Atomic, X: plain}
	}
	return s.Specifiers
}

// typeOfKeywords returns the type of specifiers that have only keywords.
func (p *piece) typeOfKeywords(s *specifiers) syntax.TypeSpec {
	switch {
	case s.hasBasic():
		t := s.basic.Type(s.At)
		if t.Kind == tree.Invalid {
			p.errorf(s.first, "these type specifiers cannot be combined")
		}
		return t
	case s.auto && p.Lang.Year >= 1999:
		p.refuseCXX(s.first, "'auto' as a type")
		return &syntax.AutoType{At: s.At}
	}
	return p.implicitInt(p.at(s.first))
}

func (p *Parser) implicitInt(at syntax.At) syntax.TypeSpec {
	if p.Lang.Year >= 1999 {
		const message = "type specifier missing, defaults to 'int'; ISO C99 and later do not support implicit int"
		d := diag.New(diag.Error, at.Pos(), message)
		d.Group = "implicit-int"
		p.Diags.Report(d)
	}
	return &syntax.BasicType{At: at, Kind: tree.Int}
}
