package pp

import (
	"path"
	"slices"
	"strconv"
	"strings"

	"gocc/internal/core/diag"
	"gocc/internal/core/token"
)

// computedMacro is a macro whose value the preprocessor works out at each use.
type computedMacro uint8

const (
	notComputed computedMacro = iota
	macroLine
	macroFile
	macroFileName
	macroBaseFile
	macroCounter
	macroIncludeLevel
	macroDate
	macroTime
	macroTimestamp
	macroPragma
	macroHasInclude
	macroHasIncludeNext
	macroHasBuiltin
	macroHasAttribute
	macroHasCppAttribute
	macroHasCAttribute
	macroHasDeclspec
	macroHasFeature
	macroHasExtension
	macroHasWarning
	macroIsIdentifier
	macroBuildingModule
)

var computedNames = [...]string{
	macroLine:            "__LINE__",
	macroFile:            "__FILE__",
	macroFileName:        "__FILE_NAME__",
	macroBaseFile:        "__BASE_FILE__",
	macroCounter:         "__COUNTER__",
	macroIncludeLevel:    "__INCLUDE_LEVEL__",
	macroDate:            "__DATE__",
	macroTime:            "__TIME__",
	macroTimestamp:       "__TIMESTAMP__",
	macroPragma:          "_Pragma",
	macroHasInclude:      "__has_include",
	macroHasIncludeNext:  "__has_include_next",
	macroHasBuiltin:      "__has_builtin",
	macroHasAttribute:    "__has_attribute",
	macroHasCppAttribute: "__has_cpp_attribute",
	macroHasCAttribute:   "__has_c_attribute",
	macroHasDeclspec:     "__has_declspec_attribute",
	macroHasFeature:      "__has_feature",
	macroHasExtension:    "__has_extension",
	macroHasWarning:      "__has_warning",
	macroIsIdentifier:    "__is_identifier",
	macroBuildingModule:  "__building_module",
}

func (p *Preprocessor) defineComputedMacros() {
	otherLanguage := macroHasCppAttribute
	if p.lang.CXX {
		otherLanguage = macroHasCAttribute
	}
	for kind := macroLine; int(kind) < len(computedNames); kind++ {
		if kind != otherLanguage {
			m := p.store.newMacro(p.names.Intern(computedNames[kind]), 0)
			m.computed = kind
			p.setMacro(m.name, m)
		}
	}
}

// compute returns the token that replaces t, or false if nothing does.
func (p *Preprocessor) compute(kind computedMacro, t token.Token) (token.Token, bool) {
	switch {
	case kind == macroPragma && (p.argDepth > 0 || p.file.inDirective):
		// In an argument it waits, to be carried out once for each use of the parameter.
		return t, true
	case kind == macroPragma:
		p.pragmaOperator(t)
		return t, false
	}
	if text, isString := p.computeString(kind, t); isString {
		t.Kind = token.StringLit
		t.Name = p.names.Intern(token.Quote(text))
	} else {
		number := p.computeNumber(kind, t)
		t.Kind = token.Number
		t.Name = p.names.Intern(strconv.Itoa(number))
	}
	return t, true
}

func (p *Preprocessor) computeString(kind computedMacro, t token.Token) (string, bool) {
	switch kind {
	case macroFile:
		return p.sources.MacroPaths.Apply(p.sources.Locate(t.Pos).File), true
	case macroFileName:
		return path.Base(p.sources.Locate(t.Pos).File), true
	case macroBaseFile:
		if p.mainFile == nil {
			return "", true
		}
		return p.sources.MacroPaths.Apply(p.mainFile.Name), true
	case macroDate:
		now := p.config.Clock()
		return now[len("Sun "):len("Sun Feb  3 ")] + now[len("Sun Feb  3 04:05:06 "):], true
	case macroTime:
		return p.config.Clock()[len("Sun Feb  3 "):len("Sun Feb  3 04:05:06")], true
	case macroTimestamp:
		return p.config.Clock(), true
	}
	return "", false
}

func (p *Preprocessor) computeNumber(kind computedMacro, t token.Token) int {
	switch kind {
	case macroLine:
		return p.sources.Locate(p.sources.ExpandedEnd(t.Pos)).Line
	case macroCounter:
		p.counter++
		return p.counter - 1
	case macroIncludeLevel:
		return len(p.stack)
	}
	// The others are queries, whose operand stands in parentheses.
	if !p.atOpenParen() {
		p.diags.Errorf(t.Pos, "missing '(' after '%s'", p.spelling(t))
		return 0
	}
	p.unexpanded()
	if kind == macroHasInclude || kind == macroHasIncludeNext {
		name, angled, ok := p.headerName()
		if !ok || p.expanded().Kind != token.RParen {
			p.diags.Errorf(t.Pos, `'%s' expects "FILENAME" or <FILENAME>`, p.spelling(t))
			return 0
		}
		found := p.find(name, angled, kind == macroHasIncludeNext, t.Pos)
		return oneIf(found.header != nil)
	}
	// As in Clang, macros are replaced in the name of an attribute, but not in other names.
	read := p.unexpanded
	if kind >= macroHasAttribute && kind <= macroHasDeclspec {
		read = p.expanded
	}
	name := ""
	for part := read(); part.Kind != token.RParen || name == ""; part = read() {
		if part.Kind == token.EOF || part.Kind == token.EndOfLine || part.Kind == token.RParen {
			p.diags.Errorf(t.Pos, "'%s' expects a name in parentheses", p.spelling(t))
			return 0
		}
		name += p.spelling(part)
	}
	return p.answer(kind, name)
}

func (p *Preprocessor) answer(kind computedMacro, name string) int {
	switch kind {
	case macroHasBuiltin:
		return p.config.Answer(HasBuiltin, name)
	case macroHasAttribute:
		return p.config.Answer(HasAttribute, name)
	case macroHasCppAttribute, macroHasCAttribute:
		return p.config.Answer(HasBracketAttribute, name)
	case macroHasDeclspec:
		return p.config.Answer(HasDeclspec, name)
	case macroHasFeature, macroHasExtension:
		return oneIf(p.hasFeature(strings.Trim(name, "_"), kind == macroHasExtension))
	case macroHasWarning:
		group, isWarning := strings.CutPrefix(strings.ReplaceAll(name, `"`, ""), "-W")
		return oneIf(isWarning && diag.IsGroup(group))
	case macroIsIdentifier:
		return oneIf(p.isIdentifier(name))
	}
	return 0 // no module is ever being built
}

func oneIf(holds bool) int {
	if holds {
		return 1
	}
	return 0
}

// isIdentifier reports whether a program is free to declare a name.
func (p *Preprocessor) isIdentifier(name string) bool {
	t, isOneToken := p.relex(name)
	if !isOneToken || t.Kind != token.Ident || p.isTrait(name) {
		return false
	}
	if p.config.Keywords.Kind(t.Name) == token.Ident {
		return true
	}
	return !p.lang.CXX && !isCKeyword(name)
}

// isTrait reports whether a builtin is a keyword to Clang, which is how libstdc++ asks for it.
func (p *Preprocessor) isTrait(name string) bool {
	looksLikeOne := strings.HasPrefix(name, "__is_") || strings.HasPrefix(name, "__has_") || name == "__underlying_type"
	return looksLikeOne && p.config.Answer(HasBuiltin, name) != 0
}

// isCKeyword reports whether one of the reserved words is reserved in C too.
func isCKeyword(name string) bool {
	const shared = `auto break case char const continue default do double else enum extern float for goto if inline
		int long register return short signed sizeof static struct switch typedef union unsigned void volatile while`
	return name[0] == '_' || hasWord(shared, name)
}

func hasWord(words, word string) bool { return slices.Contains(strings.Fields(words), word) }

// The names that __has_feature knows, by the language that has them.
const (
	commonFeatures = `attribute_deprecated_with_message attribute_ext_vector_type attribute_overloadable
		attribute_unavailable_with_message attribute_unused_on_fields enumerator_attributes`
	c11Features   = `c_alignas c_alignof c_atomic c_generic_selections c_static_assert`
	cxx11Features = `cxx_access_control_sfinae cxx_alias_templates cxx_alignas cxx_alignof cxx_attributes cxx_auto_type
		cxx_constexpr cxx_decltype cxx_decltype_incomplete_return_types cxx_default_function_template_args
		cxx_defaulted_functions cxx_delegating_constructors cxx_deleted_functions cxx_explicit_conversions
		cxx_generalized_initializers cxx_implicit_moves cxx_inheriting_constructors cxx_inline_namespaces cxx_lambdas
		cxx_local_type_template_args cxx_noexcept cxx_nonstatic_member_init cxx_nullptr cxx_override_control
		cxx_range_for cxx_raw_string_literals cxx_reference_qualified_functions cxx_rvalue_references
		cxx_static_assert cxx_strong_enums cxx_trailing_return cxx_unicode_literals cxx_unrestricted_unions
		cxx_user_literals cxx_variadic_templates has_trivial_destructor has_virtual_destructor is_abstract is_base_of
		is_class is_constructible is_convertible_to is_empty is_enum is_final is_literal is_pod is_polymorphic
		is_standard_layout is_trivial is_trivially_assignable is_trivially_constructible is_trivially_copyable
		is_union underlying_type`
	cxx14Features = `cxx_aggregate_nsdmi cxx_binary_literals cxx_contextual_conversions cxx_decltype_auto
		cxx_generic_lambdas cxx_init_captures cxx_relaxed_constexpr cxx_return_type_deduction cxx_variable_templates`
)

// hasFeature answers __has_feature, or __has_extension, which also counts what is borrowed from another standard.
func (p *Preprocessor) hasFeature(name string, asExtension bool) bool {
	switch {
	case name == "cxx_exceptions":
		return p.IsDefined("__cpp_exceptions")
	case name == "cxx_rtti":
		return p.IsDefined("__cpp_rtti")
	case name == "address_sanitizer" || name == "leak_sanitizer":
		return p.IsDefined("__SANITIZE_ADDRESS__")
	case name == "gnu_asm":
		return asExtension
	case hasWord(c11Features, name):
		return asExtension || !p.lang.CXX && p.lang.Year >= 2011
	case hasWord(cxx11Features, name):
		return p.lang.CXX
	case hasWord(cxx14Features, name):
		return p.lang.CXX && (asExtension || p.lang.Year >= 2014)
	}
	return hasWord(commonFeatures, name)
}
