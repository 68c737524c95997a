package conform

import (
	"fmt"
	"strings"

	"gocc/internal/core/lang"
	"gocc/internal/core/pp"
	"gocc/internal/core/source"
	"gocc/internal/core/token"
)

// header is a file as it is written, with every branch of its conditionals.
type header struct {
	path    string
	mark    string // the byte order mark, which file does not have
	sources source.Map
	file    *source.File
	names   *token.Names
	tokens  []token.Token
	// directives has, for each token, the name of the directive that it stands in, or "".
	directives []string
	macros     map[string]bool // that it defines
}

func lexHeader(path, text string) *header {
	h := &header{path: path, names: token.NewNames(), macros: map[string]bool{}}
	body := strings.TrimPrefix(text, "\ufeff")
	if h.file = h.sources.AddFile(path, body, 0, false); h.file == nil {
		return h // compiling it says that it is too large
	}
	h.mark, h.tokens = text[:len(text)-len(body)], pp.Lex(h.file, &h.sources, h.names, lang.Defaults())
	directive := ""
	for i, t := range h.tokens {
		if t.Flags&token.StartsLine != 0 {
			if directive = ""; t.Kind == token.Hash {
				directive = "#" + h.word(i+1)
			}
			if directive == "#define" {
				h.macros[h.word(i+2)] = true
			}
		}
		h.directives = append(h.directives, directive)
	}
	return h
}

func (h *header) kind(i int) token.Kind {
	if i < 0 || i >= len(h.tokens) {
		return token.EOF
	}
	return h.tokens[i].Kind
}

// word returns the identifier at i, or "".
func (h *header) word(i int) string {
	if h.kind(i) != token.Ident {
		return ""
	}
	return h.names.Text(h.tokens[i].Name)
}

func (h *header) offset(i int) int { return int(h.tokens[i].Pos - h.file.Base) }

// isCode reports whether the token at i can reach the parser.
func (h *header) isCode(i int) bool { return h.directives[i] == "" || h.directives[i] == "#define" }

func (h *header) finding(i int, r rule, rows []row, format string, args ...any) Finding {
	pos := h.tokens[i].Pos
	f := findingAt(h.sources.Locate(pos), h.path, r, fmt.Sprintf(format, args...))
	f.sourceLine = h.sources.LineText(pos)
	for _, row := range rows {
		f.Configurations = append(f.Configurations, row.String())
	}
	return f
}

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
	if word != "asm" && word != "typeof" || h.macros[word] || !h.isCode(i) {
		return nil
	}
	switch h.kind(i - 1) {
	case token.Dot, token.Arrow, token.HashHash, token.Hash:
		return nil
	}
	// It may also be all that a macro stands for, or be followed by a macro for its qualifier.
	endsMacro := h.directives[i] != "" && h.word(i-2) == "define" && (i+1 == len(h.tokens) || h.tokens[i+1].Flags&token.StartsLine != 0)
	qualified := word == "asm" && (isAsmQualifier(h.word(i+1)) || h.kind(i+1) == token.Ident && h.kind(i+2) == token.LParen)
	if h.kind(i+1) != token.LParen && !endsMacro && !qualified {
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
			found = append(found, h.finding(i, reservedSpelling, needing, "'%s' is not a keyword in every mode; write '__%[1]s__'", h.word(i)))
		}
	}
	return found
}

// withReservedSpellings returns the text with underscores added, and the number of words that got them.
func (h *header) withReservedSpellings(rows []row) (string, int) {
	var fixed strings.Builder
	fixed.WriteString(h.mark)
	copied, count := 0, 0
	for i := range h.tokens {
		if h.needsReservedSpelling(i, rows) == nil {
			continue
		}
		// A line splice may stand inside the word, whose last letter occurs in it only once.
		start, word := h.offset(i), h.word(i)
		end := start + strings.IndexByte(h.file.Text[start:], word[len(word)-1]) + 1
		fixed.WriteString(h.file.Text[copied:start] + "__" + h.file.Text[start:end] + "__")
		copied, count = end, count+1
	}
	if count > 0 {
		fixed.WriteString(h.file.Text[copied:])
	}
	return fixed.String(), count
}
