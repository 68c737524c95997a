package conform

import (
	"slices"
	"strings"

	"gocc/internal/core/token"
	"gocc/internal/core/tree"
)

func isReserved(name string) bool {
	return len(name) > 1 && name[0] == '_' && (name[1] == '_' || name[1] >= 'A' && name[1] <= 'Z')
}

// unreservedNames finds the first use of each name of the header's own that a program may use too,
// or define as a macro. Parameters, locals and members therefore count.
func (h *header) unreservedNames(c compilation) (found []Finding) {
	files := c.Diags.Sources.Files()
	own := files[:0:0]
	for _, file := range files {
		if file.Name == h.path || file.Name == "./"+h.path {
			own = append(own, file)
		}
	}
	keywords, seen := token.NewKeywords(c.Names, true), map[string]bool{}
	for i := 0; i < len(h.tokens) && len(own) > 0; i++ {
		word := h.word(i)
		if strings.HasPrefix(word, "__attribute") || h.kind(i) == token.LBracket && h.kind(i+1) == token.LBracket {
			i = h.afterAttribute(i) - 1
			continue
		}
		if word == "" || seen[word] || isReserved(word) || !h.introducesName(i) || own[0].WasSkipped(h.offset(i)) {
			continue
		}
		seen[word] = true
		name := c.Names.Intern(word)
		foreign := c.IsMacro(word) && !h.macros[word] || slices.ContainsFunc(c.Declarations(name), func(d tree.Decl) bool {
			return !slices.Contains(own, c.Diags.Sources.FileOf(d.Info().Pos))
		})
		if !foreign && keywords.Kind(name) == token.Ident && !slices.Contains([]string{"restrict", "override", "final", "std"}, word) {
			found = append(found, h.finding(i, reservedName, nil, "'%s' is outside the implementation's namespace; write '__%s'", word, strings.TrimLeft(word, "_")))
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
	return h.directives[i] == "" || h.directives[i] == "#define" && h.word(i-1) == "define" && h.kind(i-2) == token.Hash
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
