package pp

import (
	"gocc/internal/core/diag"
	"gocc/internal/core/lang"
	"gocc/internal/core/source"
	"gocc/internal/core/token"
)

// Lex cuts a file into tokens as they are written: directives stay, and no branch is skipped.
func Lex(file *source.File, sources *source.Map, names *token.Names, options lang.Options) (tokens []token.Token) {
	p := New(Config{Lang: options, Names: names, Diags: &diag.List{Sources: sources}})
	l := lexer{p: p, text: file.Text, base: file.Base, flags: token.StartsLine}
	for t := l.next(); t.Kind != token.EOF; t = l.next() {
		tokens = append(tokens, t)
	}
	return tokens
}
