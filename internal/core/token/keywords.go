package token

import "gocc/internal/core/lang"

// Keywords tells which names are reserved in C++.
type Keywords struct{ kinds []Kind }

type alias struct {
	spelling string
	kind     Kind
}

var keywordAliases = [...]alias{
	{"__asm", Asm}, {"__asm__", Asm}, {"__attribute", Attribute}, {"__const", Const}, {"__const__", Const},
	{"__volatile", Volatile}, {"__volatile__", Volatile}, {"__inline", Inline}, {"__inline__", Inline},
	{"__signed", Signed}, {"__signed__", Signed}, {"__restrict__", Restrict}, {"__typeof", Typeof},
	{"__alignof", Alignof}, {"__alignof__", Alignof}, {"_Alignof", Alignof}, {"_Alignas", Alignas},
	{"_Static_assert", StaticAssert}, {"__decltype", Decltype}, {"__nullptr", Nullptr},
	{"__thread", ThreadLocal}, {"_Thread_local", ThreadLocal}, {"__complex", Complex}, {"__complex__", Complex},
	{"__real", Real}, {"__imag", Imag},
	// The alternative tokens [lex.digraph].
	{"and", AndAnd}, {"or", OrOr}, {"not", Not}, {"not_eq", Ne}, {"bitand", Amp}, {"bitor", Pipe}, {"xor", Caret},
	{"compl", Tilde}, {"and_eq", AmpAssign}, {"or_eq", PipeAssign}, {"xor_eq", CaretAssign},
}

// NewKeywords interns the words that a language reserves.
func NewKeywords(names *Names, language lang.Options) *Keywords {
	k := &Keywords{}
	reserve := func(spelling string, kind Kind) {
		name := names.Intern(spelling)
		for int(name) >= len(k.kinds) {
			k.kinds = append(k.kinds, Ident)
		}
		k.kinds[name] = kind
	}
	for kind := Alignas; kind < kindCount; kind++ {
		if isKeywordOf(language, kind) {
			reserve(kind.String(), kind)
		}
	}
	for _, a := range keywordAliases {
		reserve(a.spelling, a.kind)
	}
	if language.GNU && !language.NoAsmKeyword {
		reserve("typeof", Typeof)
	}
	return k
}

func isKeywordOf(language lang.Options, kind Kind) bool {
	switch kind {
	case Char8:
		return language.HasChar8()
	case CoAwait, CoReturn, CoYield:
		return language.HasCoroutines()
	case Concept, Consteval, Constinit, Requires:
		return language.HasCXX20()
	}
	return true
}

// Kind returns the keyword or operator that name spells, or Ident.
func (k *Keywords) Kind(name Name) Kind {
	if int(name) < len(k.kinds) {
		return k.kinds[name]
	}
	return Ident
}
