// Package pp is the lexer and preprocessor of every language that gocc reads.
//
// Tokens are pulled through four functions, each of which calls the one before:
//
//	lexer.next   cuts a token from the text
//	fromFile     carries out the directives in the way
//	unexpanded   takes from the macros that are being expanded first, and from the file when there are none
//	expanded     replaces a macro's name, by pushing its replacement as a context to be read again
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
	// InMemory holds headers that the program finds by their names, before any search.
	InMemory map[string]string
	// NoSourceFolder keeps the program's #include "name" from looking beside the current file.
	NoSourceFolder bool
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

	macros          []*macro // by name
	replacesNothing bool
	store           macroStore
	disguise        disguise
	pushed          map[token.Name][]*macro // by #pragma push_macro
	poisoned        map[token.Name]bool
	words           words
	counter         int // the next value of __COUNTER__
	includes        includeState
	mainFile        *source.File
	diagnostics     diagnosticState

	file  *openFile
	stack []*openFile // the files that include it

	contexts []context   // innermost last
	carried  token.Flags // the spacing of a macro's name, owed to the next token
	argDepth int         // the arguments that are being expanded, one inside the other
	inCall   bool        // the arguments of a macro are being read
	scratch  scratch
	out      Output

	// These count toward the limits.
	expansions, work, buffered int
}

// words are the names that the preprocessor itself looks for.
type words struct{ defined, vaArgs, vaOpt token.Name }

// openFile is a file that is being read.
type openFile struct {
	lexer
	source       *source.File
	header       *header
	dir          int    // its place in the search path, or notSearched
	standard     string // its name as a header of the C or C++ library, if it is one
	conditionals []conditional
	guard        guardState
	hidden       []*macro // until the file ends
}

// New returns a preprocessor that knows only the macros that are computed, such as __LINE__.
func New(config Config) *Preprocessor {
	names := config.Names
	p := &Preprocessor{
		config: config, lang: config.Lang, names: names, diags: config.Diags, sources: config.Diags.Sources,
	}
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
	if p.enter(h, 0, false, notSearched) {
		p.mainFile = p.file.source
		const bytesPerToken = 4 // a guess
		p.reserve(min(len(text), tokenLimit) / bytesPerToken)
		p.run()
	}
}

// StopReplacing keeps the macros so far defined, but has none replaced any more. It suits text that -E has written.
func (p *Preprocessor) StopReplacing() { p.replacesNothing = true }

// ReadText preprocesses a text that the compiler supplies, whose first line has the given number.
func (p *Preprocessor) ReadText(name, text string, line int, system bool) {
	if p.enter(&header{path: name, text: text}, 0, system, notSearched) {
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

// Finish returns all that has been preprocessed, and gives up the buffer that holds it.
func (p *Preprocessor) Finish() Output {
	out := p.out
	out.Tokens = append(out.Tokens, token.Token{Pos: p.includes.lastEnd, Flags: token.StartsLine | p.carried})
	p.carried = 0
	p.out = Output{}
	return out
}

// Take is Finish for one of many short texts: the next goes on in the same buffer.
func (p *Preprocessor) Take() Output {
	out := p.Finish()
	p.out.Tokens = out.Tokens[len(out.Tokens):]
	out.Tokens = slices.Clip(out.Tokens)
	return out
}

// run preprocesses the file that has been entered, to its end.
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
	// Each move leaves the old buffer behind, so a small one grows fourfold, and a large one doubles.
	const shortestLeap, longestLeap = 1 << 10, 3 << 18
	n := len(p.out.Tokens)
	more := max(shortestLeap, n, min(3*n, longestLeap))
	p.reserve(min(more, tokenLimit-n))
}

// reserve makes room for more tokens. Unlike slices.Grow it does not touch that room,
// which costs nothing until it is used.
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
			f.guard.state = unguarded // this token stands outside every #if
		}
		return t
	}
	if p.file.inDirective {
		return token.Token{Kind: token.EndOfLine}
	}
	return token.Token{}
}

// decode turns the bytes of a file into source text: the first of the phases of translation [lex.phases].
func (p *Preprocessor) decode(path, text string, includedAt source.Pos) string {
	// A stray null byte, as at the end of a dumped string, is only blank space.
	const earliestStrayNull = 16
	null := strings.IndexByte(text, 0)
	switch {
	case len(text) > FileSizeLimit:
		p.diags.Fatalf(includedAt, "'%s' is larger than %d MB", path, FileSizeLimit>>20)
		return ""
	case strings.HasPrefix(text, "\xff\xfe") || strings.HasPrefix(text, "\xfe\xff"):
		p.diags.Fatalf(includedAt, "'%s' is saved as UTF-16 or UTF-32; save it as UTF-8", path)
	case null >= 0 && (null < earliestStrayNull || !utf8.ValidString(text)):
		p.diags.Fatalf(includedAt, "'%s' is not UTF-8 text: it is a binary file or UTF-16 (null byte at offset %d)",
			path, null)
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

// spacing is the flags that say that white space stands before a token.
const spacing = token.AfterSpace | token.StartsLine
