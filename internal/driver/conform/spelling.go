package conform

import (
	"strings"

	"gocc/internal/core/token"
)

func isAsmQualifier(word string) bool {
	switch strings.Trim(word, "_") {
	case "volatile", "inline", "goto":
		return true
	}
	return false
}

// needsReservedSpelling returns the rows in which the token at i is meant as asm or typeof, but is no keyword.
func (h *header) needsReservedSpelling(i int, rows []row) (needing []row) {
	word := h.word(i)
	isPlainKeyword := word == "asm" || word == "typeof"
	if !isPlainKeyword || h.macros[word] || !h.isCode(i) {
		return nil
	}
	switch h.kind(i - 1) {
	case token.Dot, token.Arrow, token.HashHash, token.Hash:
		return nil
	}
	// A keyword has a parenthesis after it. That of asm may follow a qualifier, or a macro for one.
	isBeforeMacro := h.kind(i+1) == token.Ident && h.kind(i+2) == token.LParen
	isQualified := word == "asm" && (isAsmQualifier(h.word(i+1)) || isBeforeMacro)
	if h.kind(i+1) != token.LParen && !isQualified && !h.isWholeMacro(i) {
		return nil
	}
	for _, r := range rows {
		if !r.reserves(word) {
			needing = append(needing, r)
		}
	}
	return needing
}

func (h *header) plainSpellings(rows []row) (found []Finding) {
	for i := range h.tokens {
		if needing := h.needsReservedSpelling(i, rows); needing != nil {
			const format = "'%s' is not a keyword in every mode; write '__%[1]s__'"
			found = append(found, h.finding(i, reservedSpelling, needing, format, h.word(i)))
		}
	}
	return found
}

// withReservedSpellings returns the text with underscores added, and the number of words that got them.
func (h *header) withReservedSpellings(rows []row) (string, int) {
	var fixed strings.Builder
	fixed.WriteString(h.mark)
	copied := 0 // bytes of the text
	count := 0
	for i := range h.tokens {
		if h.needsReservedSpelling(i, rows) == nil {
			continue
		}
		// A line splice may stand inside the word, whose last letter occurs in it only once.
		word := h.word(i)
		start := h.offset(i)
		end := start + strings.IndexByte(h.file.Text[start:], word[len(word)-1]) + 1
		fixed.WriteString(h.file.Text[copied:start] + "__" + h.file.Text[start:end] + "__")
		copied = end
		count++
	}
	if count > 0 {
		fixed.WriteString(h.file.Text[copied:])
	}
	return fixed.String(), count
}
