package cparse

import (
	"strings"

	"gocc/frontend/internal/syntax"
	"gocc/internal/core/lang"
	"gocc/internal/core/token"
	"gocc/internal/core/tree"
)

// markKeywords gives each reserved word its kind.
func (p *Parser) markKeywords() {
	var kinds []token.Kind // by name; EOF where not known yet
	for i := range p.tokens {
		t := &p.tokens[i]
		if t.Kind != token.Ident {
			continue
		}
		if missing := int(t.Name) + 1 - len(kinds); missing > 0 {
			kinds = append(kinds, make([]token.Kind, missing)...)
		}
		if kinds[t.Name] == token.EOF {
			kinds[t.Name] = p.keyword(t.Name)
		}
		t.Kind = kinds[t.Name]
	}
}

// keyword returns the kind of a word in this mode of C. The table of keywords is C++'s, so C's share is picked here.
func (p *Parser) keyword(name token.Name) token.Kind {
	gnu := p.Lang.GNU && !p.Lang.NoAsmKeyword
	c99 := p.Lang.Year >= 1999
	text := p.Names.Text(name)
	kind := p.Keywords.Kind(name)
	switch text {
	case "_Bool":
		return token.Bool
	case "_Nonnull", "_Nullable", "_Null_unspecified":
		return token.Extension
	case "__noinline__":
		return keywordIf(p.Lang.Offload != lang.NoOffload, token.Noreturn) // another word that is an attribute
	case "asm":
		return keywordIf(gnu, token.Asm)
	case "typeof":
		return keywordIf(gnu, token.Typeof)
	case "inline":
		return keywordIf(gnu || c99, token.Inline)
	case "restrict":
		return keywordIf(c99, token.Restrict)
	case "__decltype", "__nullptr", "__null":
		return token.Ident
	case "auto", "break", "case", "char", "const", "continue", "default", "do", "double", "else", "enum", "extern",
		"float", "for", "goto", "if", "int", "long", "register", "return", "short", "signed", "sizeof", "static",
		"struct", "switch", "typedef", "union", "unsigned", "void", "volatile", "while":
		return kind
	}
	return keywordIf(strings.HasPrefix(text, "_"), kind)
}

func keywordIf(reserved bool, kind token.Kind) token.Kind {
	if reserved {
		return kind
	}
	return token.Ident
}

var storageFlags = [256]syntax.Flags{
	token.Typedef:     syntax.Typedef,
	token.Static:      syntax.Static,
	token.Extern:      syntax.Extern,
	token.Inline:      syntax.Inline,
	token.ThreadLocal: syntax.ThreadLocal,
	token.Register:    syntax.Register,
}

var qualifierBits = [256]tree.Quals{
	token.Const:    tree.Const,
	token.Volatile: tree.Volatile,
	token.Restrict: tree.Restrict,
}

// startsType reports whether a type name can start at a token.
func (s *scope) startsType(i int) bool {
	switch kind := s.kind(i); kind {
	case token.Ident:
		return s.isType(s.tokens[i].Name)
	case token.Struct, token.Union, token.Enum, token.Typeof, token.Atomic, token.AutoType:
		return true
	default:
		return syntax.IsBasicKeyword(kind) || qualifierBits[kind] != 0
	}
}

func (s *scope) startsDeclaration(i int) bool {
	return storageFlags[s.kind(i)] != 0 || s.kind(i) == token.Auto || s.startsType(i)
}
