package frontend

import (
	"strings"

	"gocc/builtins"
	"gocc/frontend/internal/sema"
	"gocc/frontend/internal/syntax"
	"gocc/internal/core/lang"
	"gocc/internal/core/pp"
)

// answer gives the value of __has_builtin or one of its kin, which only the later stages know.
func (s *Source) answer(query pp.Query, name string) int {
	switch query {
	case pp.HasAttribute:
		return s.answerAttribute(syntax.GNU, name)
	case pp.HasBracketAttribute:
		return s.answerAttribute(syntax.Bracketed, name)
	case pp.HasDeclspec:
		return s.answerAttribute(syntax.Declspec, name)
	}
	if s.hasBuiltin(name) || s.Lang.CXX && isCXXBuiltin(name) {
		return 1
	}
	return 0
}

func (s *Source) hasBuiltin(name string) bool {
	t := s.Target
	// The built-in headers must declare the same on both sides, so on the host they ask about the GPU.
	if s.library != nil && s.library.isReading && t.GPU != nil {
		t = t.GPU
	}
	row := builtins.Find(name)
	return row != nil && sema.BuiltinProblem(row, t, t.Features) == ""
}

// isCXXBuiltin reports whether a name is a trait or a built-in template, which have no row in the tables.
func isCXXBuiltin(name string) bool {
	isTemplate := name == "__make_integer_seq" || name == "__type_pack_element"
	return isTemplate || sema.IsTrait(name) || syntax.IsTypeTrait(name)
}

// answerAttribute gives the date of a standard attribute, such as 201603, and 1 or 0 for any other.
func (s *Source) answerAttribute(form syntax.AttrForm, spelling string) int {
	scope, name, isScoped := strings.Cut(spelling, "::")
	if !isScoped {
		scope, name = "", spelling
	}
	name = syntax.AttributeName(form, scope, name)
	switch {
	case form == syntax.Bracketed && !isScoped:
		return syntax.StandardAttribute(name)
	case name == "trivial_abi" && s.Lang.Offload == lang.CUDA:
		return 0
	case sema.HasAttribute(name) || form == syntax.Declspec && name == "thread":
		return 1
	}
	return 0
}
