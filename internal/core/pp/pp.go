// Package pp is the lexer and preprocessor of every language that gocc reads.
package pp

import (
	"slices"
	"strings"
	"unicode/utf8"

	"gocc/internal/core/diag"
	"gocc/internal/core/lang"
	"gocc/internal/core/source"
	"gocc/internal/core/token"
)

// Query is one of the questions that __has_builtin and its kin put to the compiler.
type Query uint8

// The queries.
const (
	HasBuiltin Query = iota
	HasAttribute
	HasBracketAttribute // __has_cpp_attribute and __has_c_attribute
	HasDeclspec
)

// Config is what a preprocessor works with.
type Config struct {
	Lang     lang.Options
	Names    *token.Names
	Keywords *token.Keywords
	Diags    *diag.List
	Search   []Dir
	Files    Files
	// Answer returns the value of a query about a name.
	Answer func(query Query, name string) int
	// Early names the standard headers that another compiler would have included before the program began.
	Early []string
	// Provisional is the path of the file whose macros stand for those of the early headers, until these are read.
	Provisional string
	// Companions gives, for a standard header, one in the same folder that is read right after it.
	Companions map[string]string
	// Clock returns the time of translation as C's asctime writes it.
	Clock func() string
}

// Pragma is a pragma that the preprocessor leaves to the parser.
type Pragma struct {
	Before int // the index of the token that follows it
	Pos    source.Pos
	Tokens []token.Token

	stretch int // of the output, in which it was written
}

// Output is a preprocessed text. Tokens ends with an EOF.
type Output struct {
	Tokens    []token.Token
	Pragmas   []Pragma
	Stretches []Stretch
}

// Preprocessor holds the macros of a compilation.
type Preprocessor struct {
	config  Config
	lang    lang.Options
	names   *token.Names
	diags   *diag.List
	sources *source.Map

	macros      []*macro // by name
	pushed      map[token.Name][]*macro
	poisoned    map[token.Name]bool
	words       words
	counter     int
	includes    includeState
	mainFile    *source.File
	diagnostics diagnosticState

	file  *openFile
	stack []*openFile // the files that include it

	contexts   []context
	carried    token.Flags // of a macro's name, owed to the next token
	argDepth   int
	work, held int  // toward their limits
	inCall     bool // the arguments of a macro are being read
	scratch    scratch
	out        Output
}

// words are the names that the preprocessor itself looks for.
type words struct{ defined, vaArgs, vaOpt token.Name }

// openFile is a file that is being read.
type openFile struct {
	lexer
	source       *source.File
	header       *header
	dir          int    // its place in the search path, or -1
	standard     string // its name as a header of the C or C++ library, if it is one
	conditionals []conditional
	guard        guardState
	hidden       []*macro // until the file ends
}

// New returns a preprocessor that knows only the macros that are computed, such as __LINE__.
func New(config Config) *Preprocessor {
	names := config.Names
	p := &Preprocessor{config: config, lang: config.Lang, names: names, diags: config.Diags, sources: config.Diags.Sources}
	p.words = words{names.Intern("defined"), names.Intern("__VA_ARGS__"), names.Intern("__VA_OPT__")}
	p.defineComputedMacros()
	return p
}

// Fork returns a preprocessor that starts with p's macros and then goes its own way.
func (p *Preprocessor) Fork() *Preprocessor {
	return &Preprocessor{
		config: p.config, lang: p.lang, names: p.names, diags: p.diags, sources: p.sources,
		words: p.words, macros: slices.Clone(p.macros),
	}
}

// ReadMain preprocesses the file that was named on the command line.
func (p *Preprocessor) ReadMain(name, text string) {
	h := p.includes.remember(name, p.decode(name, text, 0))
	if p.enter(h, 0, false, -1) {
		p.mainFile = p.file.source
		p.reserve(min(len(text), tokenLimit) / 4)
		p.run()
	}
}

// ReadText preprocesses a text that the compiler supplies, whose first line has the given number.
func (p *Preprocessor) ReadText(name, text string, line int, system bool) {
	if p.enter(&header{path: name, text: text}, 0, system, -1) {
		if line != 1 {
			p.file.source.Renumber(0, line, "", system)
		}
		p.run()
	}
}

// IsDefined reports whether a macro is defined now.
func (p *Preprocessor) IsDefined(name string) bool { return p.macro(p.names.Intern(name)) != nil }

// DefinedAfter reports whether a macro is defined now, by a file that was read after a position's.
func (p *Preprocessor) DefinedAfter(name string, pos source.Pos) bool {
	m := p.macro(p.names.Intern(name))
	return m != nil && m.pos > pos
}

// Take returns all that has been preprocessed since it was last called.
func (p *Preprocessor) Take() Output {
	out := p.out
	out.Tokens = append(out.Tokens, token.Token{Pos: p.includes.lastEnd, Flags: token.StartsLine | p.carried})
	p.out, p.carried = Output{Tokens: out.Tokens[len(out.Tokens):]}, 0
	out.Tokens = slices.Clip(out.Tokens)
	return out
}

func (p *Preprocessor) run() {
	for {
		t := p.expanded()
		if t.Kind == token.EOF {
			if !p.leave() {
				return
			}
			continue
		}
		if p.poisoned != nil {
			p.checkPoison(t)
		}
		if n := len(p.out.Pragmas); n > 0 && p.out.Pragmas[n-1].Before == len(p.out.Tokens) {
			t.Flags |= token.AfterPragma
		}
		if len(p.out.Tokens) == cap(p.out.Tokens) {
			p.growOutput(t.Pos)
		}
		p.out.Tokens = append(p.out.Tokens, t)
	}
}

func (p *Preprocessor) growOutput(pos source.Pos) {
	if len(p.out.Tokens) >= tokenLimit {
		p.diags.Fatalf(pos, "the file expands to more than %d tokens", tokenLimit)
		p.out = Output{}
	}
	const longestLeap = 1 << 19
	n := len(p.out.Tokens)
	p.reserve(min(max(1024, n, min(3*n, longestLeap)), tokenLimit-n))
}

// reserve makes room for more tokens. Unlike slices.Grow it does not touch that room, which costs nothing until it is used.
func (p *Preprocessor) reserve(more int) {
	p.out.Tokens = append(make([]token.Token, 0, len(p.out.Tokens)+more), p.out.Tokens...)
}

// fromFile returns the next token of the file after carrying out the directives before it.
func (p *Preprocessor) fromFile() token.Token {
	for !p.diags.Stopped() {
		f := p.file
		t := f.next()
		if t.Kind == token.Hash && t.Flags&token.StartsLine != 0 && !f.inDirective {
			p.directive(t)
			continue
		}
		if len(f.conditionals) == 0 && t.Kind != token.EOF && !f.inDirective {
			f.guard.state = unguarded
		}
		return t
	}
	if p.file.inDirective {
		return token.Token{Kind: token.EndOfLine}
	}
	return token.Token{}
}

// decode turns the bytes of a file into source text.
func (p *Preprocessor) decode(path, text string, includedAt source.Pos) string {
	switch nul := strings.IndexByte(text, 0); {
	case len(text) > FileSizeLimit:
		p.diags.Fatalf(includedAt, "'%s' is larger than %d MB", path, FileSizeLimit>>20)
		return ""
	case strings.HasPrefix(text, "\xff\xfe") || strings.HasPrefix(text, "\xfe\xff"):
		p.diags.Fatalf(includedAt, "'%s' is saved as UTF-16 or UTF-32; save it as UTF-8", path)
	case nul >= 0 && (nul < 16 || !utf8.ValidString(text)): // a stray one, as at the end of a dumped string, is only blank space
		p.diags.Fatalf(includedAt, "'%s' is not UTF-8 text: it is a binary file or UTF-16 (null byte at offset %d)", path, nul)
	}
	hasTrigraphs := !p.lang.GNU && (!p.lang.CXX || p.lang.Year < 2017)
	if hasTrigraphs && strings.Contains(text, "??") {
		text = strings.NewReplacer("??=", "#", "??/", `\`, "??'", "^", "??(", "[", "??)", "]", "??!", "|",
			"??<", "{", "??>", "}", "??-", "~").Replace(text)
	}
	return strings.TrimPrefix(text, "\ufeff")
}

func (p *Preprocessor) spelling(t token.Token) string { return t.Spelling(p.names) }

// joined returns tokens as text, with a space where there was any.
func (p *Preprocessor) joined(tokens []token.Token) string {
	var text strings.Builder
	for i, t := range tokens {
		if i > 0 && t.Flags&spacing != 0 {
			text.WriteByte(' ')
		}
		text.WriteString(p.spelling(t))
	}
	return text.String()
}

const spacing = token.AfterSpace | token.StartsLine
