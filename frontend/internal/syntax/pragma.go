package syntax

import (
	"math"
	"slices"
	"sort"
	"strings"

	"gocc/internal/core/pp"
	"gocc/internal/core/source"
	"gocc/internal/core/token"
)

// Pragmas tells which pragmas are in force at a token, by the token's index.
type Pragmas struct {
	*Shared
	tokens  []token.Token
	all     []pp.Pragma
	changes []pragmaState
	floats  []floatState
	// misplaced are those that have been reported, since the body of a template is parsed more than once.
	misplaced []source.Pos
	// unchecked are the declarations that follow nv_exec_check_disable.
	unchecked []tokenRange
	symbols   []*SymbolPragma
}

type tokenRange struct{ from, to int }

// pragmaState holds from a token until the next change.
type pragmaState struct {
	from       int
	packing    int64
	hostDevice int
	implied    []impliedAttr
}

// pragmaReader goes through the pragmas of a file in order.
type pragmaReader struct {
	*Pragmas
	pragma     pp.Pragma
	packing    int64
	packings   []savedPacking
	hostDevice int
	implications
}

// NewPragmas reads the pragmas whose effect lasts.
func (s *Shared) NewPragmas(in pp.Output) *Pragmas {
	r := pragmaReader{Pragmas: &Pragmas{Shared: s, tokens: in.Tokens, all: in.Pragmas}}
	hasFloats := false
	for _, pragma := range in.Pragmas {
		r.pragma = pragma
		name, args := r.nameOf(pragma)
		switch {
		case isFloatPragma(name):
			hasFloats = true
		case r.changeState(name, args):
			r.changes = append(r.changes, pragmaState{r.pragma.Before, r.packing, r.hostDevice, r.inForce()})
		default:
			r.readOther(name, args)
		}
	}
	if hasFloats {
		r.readFloatPragmas()
	}
	return r.Pragmas
}

// nameOf returns the name of a pragma, with its family if it has one, and the names and literals that follow.
func (p *Pragmas) nameOf(pragma pp.Pragma) (name string, args []string) {
	for _, t := range pragma.Tokens {
		switch {
		case t.Name == 0:
			continue // punctuation
		case name == "":
			name = t.Spelling(p.names)
		case name == "GCC" || name == "clang" || name == "STDC":
			name += " " + t.Spelling(p.names)
		case name == "GCC diagnostic" || name == "clang diagnostic":
			return name, nil // they are many, and the preprocessor has read them
		default:
			args = append(args, t.Spelling(p.names))
		}
	}
	return name, args
}

// changeState carries out a pragma that holds until another undoes it, and reports whether it is one.
func (r *pragmaReader) changeState(name string, args []string) bool {
	switch name {
	case "pack":
		r.pack(args)
	case "options", "align":
		r.alignOption(args)
	case "clang force_cuda_host_device":
		r.forceHostDevice(args)
	case "GCC visibility", "clang visibility":
		r.changeVisibility(args)
	case "clang attribute":
		r.changeAttributes()
	case "clang optimize":
		r.optimizeOff = nil
		if r.setting(args, "on", "off") == "off" {
			r.optimizeOff = []impliedAttr{r.implied("optnone", anyFunction)}
		}
	case "ms_struct":
		r.microsoftLayout = nil
		if r.setting(args, "on", "off", "reset") == "on" {
			r.microsoftLayout = []impliedAttr{r.implied("ms_struct", structure|union)}
		}
	case "GCC optimize", "GCC target", "GCC push_options", "GCC pop_options", "GCC reset_options":
		r.changeOptions(strings.TrimPrefix(name, "GCC "))
	default:
		return false
	}
	return true
}

// readOther deals with the rest. A loop's pragmas are read with the loop. Those that no case names cannot change
// a program: they concern diagnostics (nv_diag_suppress, unused), guide the optimizer (GCC ivdep), are for people
// (region, ident), or are unknown to the vendors' compilers too.
func (r *pragmaReader) readOther(name string, args []string) {
	switch name {
	case "weak", "redefine_extname":
		r.symbolPragma(name == "weak", args)
	case "nv_exec_check_disable", "hd_warning_disable":
		r.disableExecutionCheck()
	case "scalar_storage_order":
		if slices.Contains(args, "big") {
			r.errorf("a scalar storage order other than little-endian is not supported")
		}
	case "clang section":
		if slices.ContainsFunc(args, func(arg string) bool { return arg[0] == '"' && arg != `""` }) {
			r.errorf("'#pragma clang section' is not supported; use the attribute 'section'")
		}
	case "clang module", "nv_abi", "GCC pch_preprocess":
		r.errorf("'#pragma %s' is not supported", name)
	}
}

func (r *pragmaReader) errorf(format string, args ...any) {
	r.diags.Errorf(r.pragma.Pos, format, args...)
}

// ignore warns of a malformed pragma that the vendors' compilers ignore too.
func (r *pragmaReader) ignore(problem string) {
	r.diags.Warnf(r.pragma.Pos, "ignored-pragmas", "%s", problem)
}

func (r *pragmaReader) forceHostDevice(args []string) {
	switch {
	case slices.Equal(args, []string{"begin"}):
		r.hostDevice++
	case !slices.Equal(args, []string{"end"}):
		r.ignore("expected 'begin' or 'end'")
	case r.hostDevice == 0:
		r.errorf("force_cuda_host_device end pragma without a matching begin")
	default:
		r.hostDevice--
	}
}

// symbol-pragma: weak name (= other)? | redefine_extname name other
func (r *pragmaReader) symbolPragma(isWeak bool, args []string) {
	isWellFormed := len(args) == 2 || len(args) == 1 && isWeak
	if !isWellFormed {
		r.errorf("expected the name of a function or variable, and perhaps another")
		return
	}
	p := &SymbolPragma{At: At(r.pragma.Pos), IsWeak: isWeak, Name: r.names.Intern(args[0])}
	if len(args) == 2 {
		p.Other = r.names.Intern(args[1])
	}
	r.symbols = append(r.symbols, p)
}

// SymbolPragma is "#pragma weak Name = Other" or "#pragma redefine_extname Name Other".
// It may stand before or after what it names, so a parser gives it before all other declarations.
type SymbolPragma struct {
	decl
	At
	IsWeak      bool
	Name, Other token.Name
}

// NextSymbolPragma returns one that it has not returned before, or nil.
func (p *Pragmas) NextSymbolPragma() *SymbolPragma {
	if len(p.symbols) == 0 {
		return nil
	}
	next := p.symbols[0]
	p.symbols = p.symbols[1:]
	return next
}

// disableExecutionCheck notes the head of the next declaration.
func (r *pragmaReader) disableExecutionCheck() {
	end := r.pragma.Before
	depth := 0
	for ; end < len(r.tokens); end++ {
		kind := r.tokens[end].Kind
		if depth == 0 && (kind == token.LBrace || kind == token.Semicolon) {
			break
		}
		switch kind {
		case token.LParen:
			depth++
		case token.RParen:
			depth--
		}
	}
	r.unchecked = append(r.unchecked, tokenRange{r.pragma.Before, end})
}

func (p *Pragmas) stateAt(index int) pragmaState {
	i := sort.Search(len(p.changes), func(i int) bool { return p.changes[i].from > index })
	if i == 0 {
		return pragmaState{}
	}
	return p.changes[i-1]
}

// Packing returns the alignment that #pragma pack allows at a token, or 0.
func (p *Pragmas) Packing(index int) int64 { return p.stateAt(index).packing }

// ForcesHostDevice reports whether functions declared at a token are made __host__ __device__.
func (p *Pragmas) ForcesHostDevice(index int) bool { return p.stateAt(index).hostDevice > 0 }

// Before returns the pragmas that stand just before a token.
func (p *Pragmas) Before(index int) []pp.Pragma {
	first := sort.Search(len(p.all), func(i int) bool { return p.all[i].Before >= index })
	end := first
	for end < len(p.all) && p.all[end].Before == index {
		end++
	}
	return p.all[first:end]
}

// readerOf returns a parser of a pragma's tokens that sees the names which p does.
func (p *Parser) readerOf(pragma pp.Pragma) *Parser {
	sub := p.later()
	sub.tokens = append(slices.Clone(pragma.Tokens), token.Token{Pos: pragma.Pos})
	sub.trials = p.trials
	p.markKeywords(sub.tokens)
	sub.seek(0)
	return sub
}

// arguments returns a parser of what follows the two words that name the current pragma.
func (r *pragmaReader) arguments() *Parser {
	p := &Parser{Shared: r.Shared, pragmas: &Pragmas{Shared: r.Shared}, scope: r.global, horizon: math.MaxInt32}
	return p.readerOf(pp.Pragma{Pos: r.pragma.Pos, Tokens: r.pragma.Tokens[2:]})
}
