package frontend

import (
	"strings"

	"gocc/frontend/internal/sema"
	"gocc/frontend/internal/syntax"
	"gocc/internal/core/lang"
	"gocc/internal/core/pp"
)

// answerAttribute gives the value of __has_attribute, or of its kin for the other spellings.
func (s *Source) answerAttribute(query pp.Query, spelling string) int {
	form := syntax.GNU
	switch query {
	case pp.HasBracketAttribute:
		form = syntax.Bracketed
	case pp.HasDeclspec:
		form = syntax.Declspec
	}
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
