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
	h.file = h.sources.AddFile(path, body, 0, false)
	if h.file == nil {
		return h // compiling it says that it is too large
	}
	h.mark = text[:len(text)-len(body)]
	h.tokens = pp.Lex(h.file, &h.sources, h.names, lang.Defaults())
	directive := ""
	for i, t := range h.tokens {
		if t.Flags&token.StartsLine != 0 {
			directive = ""
			if t.Kind == token.Hash {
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

// kind returns that of the token at i, or EOF beyond either end.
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

// afterParentheses returns the token after the next ( and its ).
func (h *header) afterParentheses(i int) int {
	for depth := 0; h.kind(i) != token.EOF; i++ {
		switch h.kind(i) {
		case token.LParen:
			depth++
		case token.RParen:
			depth--
			if depth == 0 {
				return i + 1
			}
		}
	}
	return i
}

// isWholeMacro reports whether the token at i is all that an object-like macro stands for.
func (h *header) isWholeMacro(i int) bool {
	endsLine := i+1 == len(h.tokens) || h.tokens[i+1].Flags&token.StartsLine != 0
	return h.directives[i] != "" && h.word(i-2) == "define" && endsLine
}
