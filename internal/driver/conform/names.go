package conform

import (
	"slices"
	"strings"

	"gocc/internal/core/source"
	"gocc/internal/core/token"
	"gocc/internal/core/tree"
)

// isReserved reports whether a name is the implementation's in every scope, by [lex.name].
func isReserved(name string) bool {
	if len(name) < 2 || name[0] != '_' {
		return false
	}
	return name[1] == '_' || 'A' <= name[1] && name[1] <= 'Z'
}

// unreservedNames finds the first use of each name of the header's own that a program may use too,
// or define as a macro. Parameters, locals and members therefore count.
func (h *header) unreservedNames(c compilation) (found []Finding) {
	var inclusions []*source.File
	for _, file := range c.Diags.Sources.Files() {
		if file.Name == h.path || file.Name == "./"+h.path {
			inclusions = append(inclusions, file)
		}
	}
	if inclusions == nil {
		return nil
	}
	keywords := token.NewKeywords(c.Names, c.Lang)
	isOfLanguage := func(word string) bool {
		isKeyword := keywords.Kind(c.Names.Intern(word)) != token.Ident
		return isKeyword || slices.Contains([]string{"restrict", "override", "final", "std"}, word)
	}
	isElsewhere := func(d tree.Decl) bool { return !slices.Contains(inclusions, c.Diags.Sources.FileOf(d.Info().Pos)) }
	isOfOtherHeader := func(word string) bool {
		isOthersMacro := c.IsMacro(word) && !h.macros[word]
		return isOthersMacro || slices.ContainsFunc(c.Declarations(c.Names.Intern(word)), isElsewhere)
	}

	seen := map[string]bool{}
	for i := 0; i < len(h.tokens); i++ {
		if h.startsAttribute(i) {
			i = h.afterAttribute(i) - 1
			continue
		}
		word := h.word(i)
		if word == "" || seen[word] || isReserved(word) {
			continue
		}
		if !h.introducesName(i) || inclusions[0].WasSkipped(h.offset(i)) {
			continue
		}
		seen[word] = true
		if !isOfOtherHeader(word) && !isOfLanguage(word) {
			const format = "'%s' is outside the implementation's namespace; write '__%s'"
			found = append(found, h.finding(i, reservedName, nil, format, word, strings.TrimLeft(word, "_")))
		}
	}
	return found
}

// introducesName reports whether the identifier at i may be one that the header declares.
func (h *header) introducesName(i int) bool {
	switch h.kind(i - 1) {
	case token.Dot, token.Arrow, token.ColonColon, token.Hash, token.HashHash:
		return false
	}
	// A macro's parameters are replaced before any other macro could be, so only its name counts.
	namesMacro := h.directives[i] == "#define" && h.word(i-1) == "define" && h.kind(i-2) == token.Hash
	return h.directives[i] == "" || namesMacro
}

func (h *header) startsAttribute(i int) bool {
	isStandard := h.kind(i) == token.LBracket && h.kind(i+1) == token.LBracket
	return isStandard || strings.HasPrefix(h.word(i), "__attribute")
}

func (h *header) afterAttribute(i int) int {
	if h.kind(i) != token.LBracket {
		return h.afterParentheses(i)
	}
	for h.kind(i) != token.EOF && (h.kind(i) != token.RBracket || h.kind(i+1) != token.RBracket) {
		i++
	}
	return i
}
