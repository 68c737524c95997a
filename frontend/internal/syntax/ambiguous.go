package syntax

import (
	"maps"
	"slices"

	"gocc/internal/core/token"
)

// A statement, declaration or condition with a Doubt in it stands in the tree as all its readings, and sema chooses.
// The readings beyond the first are parsed when sema asks for them, since there are exponentially many.

type (
	// AmbiguousStmt is a statement with several readings.
	AmbiguousStmt struct {
		stmt
		At
		*Readings[Stmt]
	}

	// AmbiguousDecl is a declaration with several readings.
	AmbiguousDecl struct {
		decl
		At
		*Readings[Decl]
	}

	// AmbiguousExpr is an expression with several readings. It is never part of another.
	AmbiguousExpr struct {
		expr
		At
		*Readings[Expr]
	}
)

// Readings are the ways to parse one run of tokens.
type Readings[T any] struct {
	first  *reading[T]
	reread func(answers assumptions) *reading[T]
}

// reading is one parse of a construct, with what it assumed.
type reading[T any] struct {
	node      T
	isValid   bool
	doubts    []*Doubt
	corrected map[answer]*reading[T] // the readings that have been made from this one, by the assumption put right
}

// answer is the kind of the name at a token's index.
type answer struct {
	index int
	kind  symbolKind
}

// assumptions gives the kinds of names by the index of their tokens.
type assumptions map[int]symbolKind

func (a assumptions) with(more answer) assumptions {
	all := assumptions{}
	maps.Copy(all, a)
	all[more.index] = more.kind
	return all
}

// Likeliest returns the reading that the parser has assumed.
func (r *Readings[T]) Likeliest() T { return r.first.node }

// Choose returns the reading in which each doubtful name has its real meaning, where meaningOf knows that.
// If the text is no C++ under those meanings, it reports the syntax error and returns false.
func (r *Readings[T]) Choose(meaningOf func(*Doubt) (Meaning, bool)) (node T, ok bool) {
	current := r.first
	var answers assumptions
	for current.isValid {
		correction, isWrong := current.firstMistake(answers, meaningOf)
		if !isWrong {
			break
		}
		answers = answers.with(correction)
		if current.corrected == nil {
			current.corrected = map[answer]*reading[T]{}
		}
		if current.corrected[correction] == nil {
			current.corrected[correction] = r.reread(answers)
		}
		current = current.corrected[correction]
	}
	return current.node, current.isValid
}

// firstMistake returns the right answer to the first doubt that r has got wrong. Those after it may be spurious.
func (r *reading[T]) firstMistake(answers assumptions, meaningOf func(*Doubt) (Meaning, bool)) (answer, bool) {
	for _, d := range r.doubts {
		if _, isAnswered := answers[d.index]; isAnswered || !d.isAnswerable {
			continue
		}
		meaning, isKnown := meaningOf(d)
		if kind := d.asRead(meaning.kind()); isKnown && kind != d.assumed {
			return answer{d.index, kind}, true
		}
	}
	return answer{}, false
}

// construct is the innermost statement, declaration or expression that can be read again.
type construct struct {
	scope  *scope // in which it starts
	doubts []*Doubt
	// isLastTry says that no other reading is left, so that an error is reported.
	isLastTry bool
}

// isTentative reports whether an error would only make the parser try something else.
func (p *Parser) isTentative() bool {
	return p.trials > 0 || p.construct.doubts != nil && !p.construct.isLastTry
}

// withReadings parses a construct. If that has no doubts, the Readings are nil.
func withReadings[T any](p *Parser, parse func(*Parser) T) (T, *Readings[T]) {
	start := p.mark()
	addedBefore := start.scope.added
	first := firstValidReading(p, parse)
	if first.doubts == nil || !first.isValid {
		return first.node, nil
	}
	saved := p.resumedAt(start, start.scope.added-addedBefore)
	end := p.index
	kept := first // a copy, so that first is allocated only here
	return first.node, &Readings[T]{first: &kept, reread: func(answers assumptions) *reading[T] {
		again := *saved
		again.given = answers
		other := firstValidReading(&again, parse)
		if other.isValid && again.index != end {
			again.fail("expected the end of the expression")
			other.isValid = false
		}
		return &other
	}}
}

// firstValidReading parses under the likeliest assumptions, and if that fails, under those nearest to them.
func firstValidReading[T any](p *Parser, parse func(*Parser) T) reading[T] {
	const mostReadings = 32
	start := p.mark()
	errors := p.diags.Errors()
	outer, given := p.construct, p.given
	defer func() {
		p.construct = outer
		p.given = given
	}()
	read := func(isLastTry bool) reading[T] {
		p.construct = construct{scope: start.scope, isLastTry: isLastTry}
		node := parse(p)
		return reading[T]{node: node, isValid: !p.failed, doubts: p.construct.doubts}
	}

	current := read(false)
	var untried []assumptions
	for tries := 0; !current.isValid && current.doubts != nil && p.diags.Errors() == errors; tries++ {
		untried = append(untried, neighbours(p.given, current.doubts)...)
		p.reset(start)
		p.parsedNames = nil
		if len(untried) == 0 || tries == mostReadings {
			// The error to report is that of the likeliest reading.
			p.given = given
			return read(true)
		}
		p.given = untried[0]
		untried = untried[1:]
		current = read(false)
	}
	return current
}

// neighbours returns the assumptions that differ from those of a reading in one name which was not given.
// The name nearest to where that reading failed comes first.
func neighbours(given assumptions, doubts []*Doubt) (all []assumptions) {
	for _, d := range slices.Backward(doubts) {
		if _, isGiven := given[d.index]; isGiven {
			continue
		}
		for _, kind := range meaningKinds {
			if kind != d.assumed && d.possible.has(kind) {
				all = append(all, given.with(answer{d.index, kind}))
			}
		}
	}
	return all
}

// resumedAt returns a parser for the tokens from start to the cursor, which sees no name that is declared after them.
// Nor does it see the ownNames that they have themselves added to a block, which may hide what they start with:
//
//	kernel<T::rows> kernel;
func (p *Parser) resumedAt(start mark, ownNames int) *Parser {
	again := *p
	again.cursor = start.cursor
	again.closesList = start.closesList
	again.scope = frozenBlocks(start.scope, p.tokens[start.index:p.index], ownNames)
	again.horizon = min(p.horizon, p.declarations)
	again.trials = 0
	again.packs = nil
	again.parsedNames = nil
	again.lastBlock = 0
	return &again
}

// frozenBlocks copies what the blocks around some tokens say about the names among them, without the last
// few names of the innermost.
func frozenBlocks(s *scope, tokens []token.Token, without int) *scope {
	if s.kind != blockScope {
		return s
	}
	frozen := *s
	frozen.parent = frozenBlocks(s.parent, tokens, 0)
	frozen.names = token.Table[*symbol]{}
	leftOut := s.lastNames(without)
	for _, t := range tokens {
		if sym := s.names.Get(t.Name); sym != nil && !slices.Contains(leftOut, t.Name) {
			frozen.names.Set(t.Name, sym)
		}
	}
	return &frozen
}

func (s *scope) lastNames(count int) (names []token.Name) {
	if count == 0 {
		return nil
	}
	for name := range s.names.All {
		names = append(names, name)
	}
	return names[len(names)-count:]
}

// ambiguousExpression parses an expression that sema checks by itself, in a scope that its construct has opened.
func (p *Parser) ambiguousExpression(parse func(*Parser) Expr) Expr {
	at := p.here()
	x, readings := withReadings(p, parse)
	if readings != nil {
		return &AmbiguousExpr{At: at, Readings: readings}
	}
	return x
}
