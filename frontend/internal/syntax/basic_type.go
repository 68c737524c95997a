package syntax

import (
	"gocc/internal/core/token"
	"gocc/internal/core/tree"
)

// IsBasicKeyword reports whether k is one that BasicKeywords collects.
func IsBasicKeyword(k token.Kind) bool {
	switch k {
	case token.Void, token.Bool, token.Char, token.Char8, token.Char16, token.Char32, token.Wchar,
		token.Short, token.Int, token.Long, token.Int128, token.Signed, token.Unsigned,
		token.Float, token.Double, token.Float16, token.Fp16, token.BFloat16, token.Float128, token.Complex:
		return true
	}
	return false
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
		if b.sign != 0 && b.sign != k {
			b.repeated = true
		}
		b.sign = k
	default:
		if b.base != 0 {
			b.repeated = true
		}
		b.base = k
	}
}

var singleKeywordTypes = [256]tree.Kind{
	token.Void:     tree.Void,
	token.Bool:     tree.Bool,
	token.Char8:    tree.Char8,
	token.Char16:   tree.Char16,
	token.Char32:   tree.Char32,
	token.Wchar:    tree.WChar,
	token.Float:    tree.Float,
	token.Double:   tree.Double,
	token.Float16:  tree.Float16,
	token.Fp16:     tree.Half,
	token.BFloat16: tree.BFloat16,
	token.Float128: tree.Float128,
}

// Type returns the type that the keywords name; its Kind is Invalid if they do not go together. [dcl.type.simple]
func (b *BasicKeywords) Type(at At) *BasicType {
	kind := b.signedKind()
	if b.sign == token.Unsigned && kind != tree.Invalid {
		kind = kind.Unsigned()
	}
	return &BasicType{At: at, Kind: kind, Complex: b.complex}
}

// signedKind reads "unsigned" as "signed".
func (b *BasicKeywords) signedKind() tree.Kind {
	if b.repeated || b.longs > 2 || b.short && b.longs > 0 {
		return tree.Invalid
	}
	isInt := b.base == 0 || b.base == token.Int
	hasSign := b.sign != 0
	switch {
	case isInt && b.short:
		return tree.Short
	case isInt && b.longs == 1:
		return tree.Long
	case isInt && b.longs == 2:
		return tree.LongLong
	case b.base == token.Double && b.longs == 1 && !hasSign:
		return tree.LongDouble
	case b.short || b.longs > 0:
		return tree.Invalid
	case b.base == 0 && !hasSign:
		return tree.Double // _Complex alone
	case isInt:
		return tree.Int
	case b.base == token.Char && hasSign:
		return tree.SChar
	case b.base == token.Char:
		return tree.Char
	case b.base == token.Int128:
		return tree.Int128
	case hasSign:
		return tree.Invalid
	}
	return singleKeywordTypes[b.base]
}
