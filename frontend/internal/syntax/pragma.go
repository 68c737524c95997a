package syntax

import (
	"slices"
	"sort"
	"strconv"

	"gocc/internal/diag"
	"gocc/internal/pp"
	"gocc/internal/token"
	"gocc/internal/tree"
)

// Pragmas tells which pragmas are in force at a token, by the token's index.
type Pragmas struct {
	all     []pp.Pragma
	names   *token.Names
	diags   *diag.List
	changes []pragmaState
}

// pragmaState holds from a token until the next change.
type pragmaState struct {
	from       int
	packing    int64
	hostDevice int
}

type savedPacking struct {
	label   string
	packing int64
}

// NewPragmas reads the pragmas whose effect lasts.
func NewPragmas(all []pp.Pragma, names *token.Names, diags *diag.List) *Pragmas {
	p := &Pragmas{all: all, names: names, diags: diags}
	var state pragmaState
	var saved []savedPacking
	for _, pragma := range all {
		switch words := p.words(pragma); {
		case words[0] == "pack":
			state.packing, saved = p.pack(pragma, words[1:], state.packing, saved)
		case slices.Equal(words, []string{"clang", "force_cuda_host_device", "begin"}):
			state.hostDevice++
		case slices.Equal(words, []string{"clang", "force_cuda_host_device", "end"}):
			if state.hostDevice == 0 {
				diags.Errorf(pragma.Pos, "force_cuda_host_device end pragma without a matching begin")
			}
			state.hostDevice = max(state.hostDevice-1, 0)
		case words[0] == "weak" || words[0] == "redefine_extname" || len(words) > 1 && words[0] == "clang" &&
			(words[1] == "attribute" || words[1] == "section"):
			diags.Errorf(pragma.Pos, "this pragma is not supported")
		default:
			continue
		}
		state.from = pragma.Before
		p.changes = append(p.changes, state)
	}
	return p
}

// words returns the names and numbers of a pragma, and one empty word if it has none.
func (p *Pragmas) words(pragma pp.Pragma) (words []string) {
	for _, t := range pragma.Tokens {
		if t.Name != 0 {
			words = append(words, t.Spelling(p.names))
		}
	}
	if words == nil {
		return []string{""}
	}
	return words
}

// pack: pack ( (push | pop)? label? alignment? )
func (p *Pragmas) pack(pragma pp.Pragma, args []string, packing int64, saved []savedPacking) (int64, []savedPacking) {
	if len(args) == 0 {
		return 0, saved
	}
	size, err := strconv.ParseInt(args[len(args)-1], 0, 8)
	if err == nil {
		if size > 16 || size&(size-1) != 0 {
			p.diags.Warnf(pragma.Pos, "ignored-pragmas", "expected #pragma pack parameter to be 1, 2, 4, 8, or 16")
			return packing, saved
		}
		args = args[:len(args)-1]
	}
	args = append(args, "", "")
	switch label := args[1]; args[0] {
	case "push":
		saved = append(saved, savedPacking{label, packing})
	case "pop":
		i := len(saved) - 1
		for i >= 0 && label != "" && saved[i].label != label {
			i--
		}
		if i < 0 {
			p.diags.Warnf(pragma.Pos, "ignored-pragmas", "#pragma pack(pop) has no matching push")
			break
		}
		packing, saved = saved[i].packing, saved[:i]
	case "", "show":
	default:
		p.diags.Warnf(pragma.Pos, "ignored-pragmas", "unknown action for '#pragma pack'")
	}
	if err == nil {
		packing = size
	}
	return packing, saved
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

// Contraction returns what the pragmas just before a token say about fusing a*b+c.
func (p *Pragmas) Contraction(index int) tree.Contraction {
	result := tree.ContractInherited
	for _, pragma := range p.Before(index) {
		words := p.words(pragma)
		i := slices.Index(words, "FP_CONTRACT")
		if len(words) > 1 && words[0] == "clang" && words[1] == "fp" {
			i = slices.Index(words, "contract")
		}
		if i > 0 && i+1 < len(words) {
			if result = tree.ContractOn; words[i+1] == "off" || words[i+1] == "OFF" {
				result = tree.ContractOff
			}
		}
	}
	return result
}

// loopHints reads the loop pragmas before the cursor.
func (p *Parser) loopHints() (hints []LoopHint) {
	for _, pragma := range p.pragmas.Before(p.index) {
		hints = append(hints, p.hintsOf(pragma)...)
	}
	return hints
}

func (p *Parser) hintsOf(pragma pp.Pragma) []LoopHint {
	sub := p.later()
	sub.tokens, sub.trials = append(slices.Clone(pragma.Tokens), token.Token{Pos: pragma.Pos}), p.trials
	p.markKeywords(sub.tokens)
	sub.seek(0)
	return sub.loopPragma()
}

// expandedPragma reads a loop pragma that a macro has expanded to. nvcc takes it, since it reads the preprocessor's output as text.
func (p *Parser) expandedPragma() []LoopHint {
	if p.advance(); !p.acceptWord("pragma") {
		p.fail("expected a statement, and not '#'")
	}
	first := p.index
	for !p.at(token.For) && !p.at(token.While) && !p.at(token.Do) && !p.at(token.EOF) {
		p.advance()
	}
	hints := p.hintsOf(pp.Pragma{Pos: p.tok.Pos, Tokens: p.tokens[first:max(first, p.index)]})
	if hints == nil {
		p.failAt(p.tokens[first-1].Pos, "a macro can expand only to a loop's #pragma; use _Pragma")
	}
	return hints
}

// loopPragma: GCC? unroll count? | nounroll | clang loop (option ( state | count ))+
func (p *Parser) loopPragma() (hints []LoopHint) {
	at := p.here()
	p.acceptWord("GCC")
	switch {
	case p.acceptWord("nounroll"):
		hints = []LoopHint{{At: at, Option: "unroll", State: "disable"}}
	case p.acceptWord("unroll"):
		if p.at(token.EOF) {
			return []LoopHint{{At: at, Option: "unroll", State: "enable"}}
		}
		hints = []LoopHint{{At: at, Option: "unroll_count", Value: p.expression()}}
		p.accept(token.Semicolon)
	case p.acceptWord("clang") && p.acceptWord("loop"):
		for p.at(token.Ident) {
			hint := LoopHint{At: p.here(), Option: p.advance().Spelling(p.names)}
			p.expect(token.LParen)
			if p.atWord("enable") || p.atWord("disable") || p.atWord("full") || p.atWord("assume_safety") {
				hint.State = p.advance().Spelling(p.names)
			} else {
				hint.Value = p.assignment()
			}
			p.expect(token.RParen)
			hints = append(hints, hint)
		}
	default:
		return nil
	}
	if !p.at(token.EOF) {
		p.fail("extra tokens at the end of the pragma")
	}
	if p.failed {
		return nil
	}
	return hints
}
