package syntax

import (
	"slices"
	"strings"

	"gocc/internal/core/source"
	"gocc/internal/core/token"
)

// The clauses of an OpenMP directive are the same in C and C++. This file takes them apart by their punctuation, and
// leaves the expressions in them to the parser of the language.

// clauseForm is what stands in the parentheses of a clause.
type clauseForm uint8

const (
	noArgument    clauseForm = iota
	oneValue                 // expression
	oneWord                  // word
	namedValue               // (word :)? expression
	scheduleKind             // (modifier, ... :)? word (, expression)?
	variables                // item, ...
	variablesWith            // item, ... (: expression)?
	labeledItems             // word : item, ...
)

type clauseRow struct {
	name  string
	form  clauseForm
	on    Constructs
	words string // those that it takes; empty for any
}

const ompPrivatizing = OMPParallel | OMPWorksharing | OMPTask

var clauses = [...]clauseRow{
	{"private", variables, ompPrivatizing | OMPSimd, ""},
	{"firstprivate", variables, ompPrivatizing, ""},
	{"lastprivate", variables, OMPFor | OMPSimd | OMPSections, ""},
	{"shared", variables, OMPParallel | OMPTask, ""},
	{"default", oneWord, OMPParallel | OMPTask, "shared none private firstprivate"},
	{"reduction", labeledItems, OMPParallel | OMPFor | OMPSimd | OMPSections, "+ - * & | ^ && || min max"},
	{"linear", variablesWith, OMPFor | OMPSimd, ""},
	{"copyin", variables, OMPParallel, ""},
	{"copyprivate", variables, OMPSingle, ""},

	{"if", namedValue, OMPParallel | OMPSimd | OMPTask, "parallel simd task"},
	{"num_threads", oneValue, OMPParallel, ""},
	{"proc_bind", oneWord, OMPParallel, "primary master close spread"},
	{"filter", oneValue, OMPMasked, ""},
	{"nowait", noArgument, OMPWorksharing, ""},

	{"schedule", scheduleKind, OMPFor, "static dynamic guided runtime auto"},
	{"collapse", oneValue, OMPFor | OMPSimd, ""},
	{"ordered", noArgument, OMPFor, ""},
	{"safelen", oneValue, OMPSimd, ""},
	{"simdlen", oneValue, OMPSimd, ""},
	{"aligned", variablesWith, OMPSimd, ""},
	{"nontemporal", variables, OMPSimd, ""},
	{"threads", noArgument, OMPOrdered, ""},
	{"simd", noArgument, OMPOrdered, ""},

	{"depend", labeledItems, OMPTask, "in out inout"},
	{"final", oneValue, OMPTask, ""},
	{"priority", oneValue, OMPTask, ""},
	{"untied", noArgument, OMPTask, ""},
	{"mergeable", noArgument, OMPTask, ""},

	{"read", noArgument, OMPAtomic, ""},
	{"write", noArgument, OMPAtomic, ""},
	{"update", noArgument, OMPAtomic, ""},
	{"capture", noArgument, OMPAtomic, ""},
	{"seq_cst", noArgument, OMPAtomic | OMPFlush, ""},
	{"acq_rel", noArgument, OMPAtomic | OMPFlush, ""},
	{"acquire", noArgument, OMPAtomic | OMPFlush, ""},
	{"release", noArgument, OMPAtomic | OMPFlush, ""},
	{"relaxed", noArgument, OMPAtomic, ""},
	{"hint", oneValue, OMPAtomic | OMPCritical, ""},

	// The arguments of directives.
	{"critical", oneWord, OMPCritical, ""},
	{"flush", variables, OMPFlush, ""},
	{"threadprivate", variables, OMPThreadPrivate, ""},
}

// DirectiveText is a directive among the tokens of a file, with the means of its language to read it.
type DirectiveText struct {
	Tokens []token.Token
	Start  int // the index of its token OpenMP
	// Operand parses the tokens from one index up to another as an expression.
	Operand func(from, to int) Expr
	Fail    func(pos source.Pos, format string, args ...any)
}

type directiveReader struct {
	DirectiveText
	*Directive
	names *token.Names
}

// ReadDirective returns a directive without its statement. After an error it has no constructs.
func (s *Shared) ReadDirective(text DirectiveText) *Directive {
	r := &directiveReader{text, &Directive{At: At(text.Tokens[text.Start].Pos)}, s.names}
	all := r.inside(text.Start + 1)
	row := s.directiveAt(r.Tokens[all.from:all.to])
	r.Name = row.name
	r.Constructs = row.constructs
	switch {
	case r.Name == "":
		r.fail(r.Start, "expected the name of an OpenMP directive")
	case r.Constructs == 0:
		r.fail(r.Start, "'#pragma omp %s' is not supported", r.Name)
	}

	i := all.from + len(strings.Fields(r.Name))
	hasArgument := i < all.to && r.Tokens[i].Kind == token.LParen
	if r.Constructs == OMPThreadPrivate || r.Constructs.Has(OMPCritical|OMPFlush) && hasArgument {
		i--
	}
	for i < all.to && r.Constructs != 0 {
		if r.Tokens[i].Kind == token.Comma {
			i++
		} else {
			i = r.clause(i)
		}
	}
	return r.Directive
}

// fail reports the first mistake.
func (r *directiveReader) fail(at int, format string, args ...any) {
	if r.Constructs != 0 || at == r.Start {
		r.Fail(r.Tokens[at].Pos, format, args...)
	}
	r.Constructs = 0
}

func (r *directiveReader) spelling(i int) string { return r.Tokens[i].Spelling(r.names) }

// inside returns what the bracket at open encloses.
func (r *directiveReader) inside(open int) tokenRange {
	end := open + 1
	for !isCloser(r.Tokens[end].Kind) {
		end = r.after(end)
	}
	return tokenRange{open + 1, end}
}

// after returns the token after the one at i, or after its partner if it opens a bracket.
func (r *directiveReader) after(i int) int {
	for depth := 0; ; i++ {
		switch kind := r.Tokens[i].Kind; {
		case isOpener(kind):
			depth++
		case isCloser(kind):
			depth--
		}
		if depth <= 0 {
			return i + 1
		}
	}
}

// cut splits tokens around the first separator that stands outside brackets and conditional expressions.
func (r *directiveReader) cut(all tokenRange, separator token.Kind) (before, after tokenRange, found bool) {
	questions := 0
	for i := all.from; i < all.to; i = r.after(i) {
		switch kind := r.Tokens[i].Kind; {
		case kind == token.Question:
			questions++
		case kind == token.Colon && questions > 0:
			questions--
		case kind == separator:
			return tokenRange{all.from, i}, tokenRange{i + 1, all.to}, true
		}
	}
	return all, tokenRange{all.to, all.to}, false
}

// clause reads the one at i, and returns the token after it.
func (r *directiveReader) clause(i int) int {
	c := Clause{At: At(r.Tokens[i].Pos), Name: r.spelling(i)}
	n := slices.IndexFunc(clauses[:], func(row clauseRow) bool { return row.name == c.Name })
	if n < 0 || !r.Constructs.Has(clauses[n].on) {
		r.fail(i, "the clause '%s' is not supported on '#pragma omp %s'", c.Name, r.Name)
		return i
	}
	row := clauses[n]
	hasArguments := r.Tokens[i+1].Kind == token.LParen
	switch {
	case hasArguments && row.form == noArgument:
		r.fail(i, "an argument of the clause '%s' is not supported", c.Name)
	case !hasArguments && row.form != noArgument:
		r.fail(i, "expected '(' after '%s'", c.Name)
	case hasArguments:
		r.arguments(&c, row, r.inside(i+1))
	}
	isRepeated := func(other Clause) bool {
		return other.Name == c.Name && (row.form != namedValue || other.Word == c.Word)
	}
	if c.Items == nil && slices.ContainsFunc(r.Clauses, isRepeated) {
		r.fail(i, "the clause '%s' can appear only once", c.Name)
	}
	r.Clauses = append(r.Clauses, c)
	if hasArguments {
		return r.after(i + 1)
	}
	return i + 1
}

func (r *directiveReader) arguments(c *Clause, row clauseRow, all tokenRange) {
	before, after, hasColon := r.cut(all, token.Colon)
	last := all // what follows any colon
	if hasColon {
		last = after
	}
	switch row.form {
	case oneValue:
		c.Value = r.value(all)
	case oneWord:
		c.Word = r.word(row, all)
	case namedValue:
		if hasColon {
			c.Word = r.word(row, before)
		}
		c.Value = r.value(last)
	case scheduleKind:
		// libgomp's plain schedules are monotonic, which satisfies every modifier.
		for modifiers, more := before, hasColon; more; {
			var modifier tokenRange
			modifier, modifiers, more = r.cut(modifiers, token.Comma)
			r.word(clauseRow{name: row.name, words: "monotonic nonmonotonic simd"}, modifier)
		}
		kind, chunk, hasChunk := r.cut(last, token.Comma)
		c.Word = r.word(row, kind)
		if hasChunk {
			c.Value = r.value(chunk)
		}
	case variables:
		if hasColon {
			r.fail(all.from, "a modifier of the clause '%s' is not supported", c.Name)
			return
		}
		c.Items = r.items(all)
	case variablesWith:
		c.Items = r.items(before)
		if hasColon {
			c.Value = r.value(after)
		}
	case labeledItems:
		c.Word = r.word(row, before)
		c.Items = r.items(after)
	}
}

func (r *directiveReader) word(row clauseRow, at tokenRange) string {
	word := r.spelling(at.from)
	choices := strings.Fields(row.words)
	switch isOneToken := at.to == at.from+1; {
	case row.words == "" && !isOneToken:
		r.fail(at.from, "expected a name")
	case row.words != "" && (!isOneToken || !slices.Contains(choices, word)):
		r.fail(at.from, "the clause '%s' supports only these here: %s", row.name, row.words)
	}
	return word
}

func (r *directiveReader) value(at tokenRange) Expr {
	if at.from == at.to {
		r.fail(at.from, "expected expression")
	}
	if r.Constructs == 0 {
		return &BadExpr{At: r.At}
	}
	return r.Operand(at.from, at.to)
}

// items: (expression section*), ...
func (r *directiveReader) items(rest tokenRange) (items []ListItem) {
	for more := true; more; {
		var item tokenRange
		item, rest, more = r.cut(rest, token.Comma)

		// The sections are the brackets at its end, unless an operator such as * applies to them.
		base := item.to
		for i := item.from; i < item.to; i = r.after(i) {
			if r.Tokens[i].Kind != token.LBracket || r.Tokens[item.from].Kind == token.Star {
				base = item.to
			} else {
				base = min(base, i)
			}
		}
		next := ListItem{X: r.value(tokenRange{item.from, base})}
		for i := base; i < item.to; i = r.after(i) {
			next.Sections = append(next.Sections, r.section(r.inside(i)))
		}
		items = append(items, next)
	}
	return items
}

// section: [ expression ] | [ expression? : expression? ]
func (r *directiveReader) section(all tokenRange) Section {
	lower, length, hasColon := r.cut(all, token.Colon)
	s := Section{IsElement: !hasColon}
	if lower.from < lower.to || s.IsElement {
		s.Lower = r.value(lower)
	}
	if length.from < length.to {
		s.Length = r.value(length)
	}
	return s
}
