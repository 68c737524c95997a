package conformance

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"gocc/builtins"
)

// parameter is a result or parameter of a prototype. It is read here afresh, so that a fault in sema's reading shows.
type parameter struct {
	pointee, stars string // the C++ type is pointee in space, then stars
	space          int
	isImmediate    bool
	keepsType      bool
	isOptional     bool
	least, most    int64
	hasRange       bool
}

// The address spaces, by LLVM's numbers.
const (
	generic  = 0
	global   = 1
	shared   = 3
	constant = 4
	private  = 5
	buffer   = 8
)

func parseParameter(text string) (p parameter) {
	spaces := map[string]int{
		"global": global, "shared": shared, "constant": constant, "private": private, "buffer": buffer,
	}
	for word := range strings.FieldsSeq(text) {
		least, most, isRange := strings.Cut(word, "..")
		switch {
		case word == "imm":
			p.isImmediate = true
		case word == "any":
			p.keepsType = true
		case word[0] == '=':
			p.isOptional = true
		case word == "const" || word == "volatile":
			p.pointee += word + " "
		case spaces[word] != generic:
			p.space = spaces[word]
		case isRange:
			p.least, _ = strconv.ParseInt(least, 0, 64)
			p.most, _ = strconv.ParseInt(most, 0, 64)
			p.hasRange = true
		default:
			name := strings.TrimRight(word, "*")
			p.pointee += typeName(name)
			p.stars = word[len(name):]
		}
	}
	return p
}

// typeName spells a word of a prototype with the help of testdata/prelude.h.
func typeName(word string) string {
	lane, lanes, isVector := strings.Cut(strings.TrimSuffix(word, ">"), "<")
	if !isVector {
		return "t_" + word
	}
	if count, isExtended := strings.CutSuffix(lanes, "e"); isExtended {
		return "typename extended<t_" + lane + ", " + count + ">::type"
	}
	return "typename vector<t_" + lane + ", " + lanes + ">::type"
}

func (p parameter) inSpace(space int) string {
	if space == generic {
		return p.pointee + p.stars
	}
	return fmt.Sprintf("%s __attribute__((address_space(%d)))%s", p.pointee, space, p.stars)
}

func (p parameter) String() string { return p.inSpace(p.space) }

// stored returns the type that a value is kept in. Clang's long double is a double in memory too, and gocc's is not.
func (p parameter) stored() string {
	if p.String() == "t_ldouble" {
		return "t_double"
	}
	return p.String()
}

type signature struct {
	result parameter
	params []parameter
}

func parseSignature(prototype string) (s signature) {
	result, params, _ := strings.Cut(strings.TrimSuffix(prototype, ")"), "(")
	s.result = parseParameter(result)
	for text := range strings.SplitSeq(params, ",") {
		text = strings.TrimSpace(text)
		if text != "" && text != "..." {
			s.params = append(s.params, parseParameter(text))
		}
	}
	return s
}

func hasPrototype(row *builtins.Builtin) bool { return row.Prototype[0] != '?' }

// call is one made-up call, which is the body of a function of its own.
type call struct {
	row    *builtins.Builtin
	sig    signature
	suffix string
	args   []string // an empty one is read from the function's parameter
}

// callsOf returns a call with the least of each constant, one with the greatest, and one without the optional
// arguments. Where there are several constants each also varies alone, so that a mix-up among them shows.
func callsOf(row *builtins.Builtin, known differences) []call {
	sig := parseSignature(row.Prototype)
	least := make([]string, len(sig.params))
	most := make([]string, len(sig.params))
	for i, p := range sig.params {
		switch fixed := known.argument(row.Name, i); {
		case fixed != "":
			least[i], most[i] = fixed, fixed
		case p.hasRange:
			least[i], most[i] = strconv.FormatInt(p.least, 10), strconv.FormatInt(p.most, 10)
		case p.isImmediate:
			least[i], most[i] = "0", "1"
		}
	}
	variants := [][]string{least, most}
	for i := range least {
		alone := slices.Clone(least)
		alone[i] = most[i]
		variants = append(variants, alone)
	}
	if i := slices.IndexFunc(sig.params, func(p parameter) bool { return p.isOptional }); i >= 0 {
		variants = append(variants, least[:i])
	}
	var calls []call
	for _, args := range variants {
		if !slices.ContainsFunc(calls, func(c call) bool { return slices.Equal(c.args, args) }) {
			calls = append(calls, call{row, sig, strconv.Itoa(len(calls)), args})
		}
	}
	return calls
}

// function names the test function. Its name leads back to the builtin's.
func (c call) function() string { return "t" + c.row.Name + "__" + c.suffix }

func builtinOf(function string) string { return function[1:strings.LastIndex(function, "__")] }

// passesOptional reports whether the call has an argument that it could leave out.
func (c call) passesOptional() bool { return len(c.args) > 0 && c.sig.params[len(c.args)-1].isOptional }

const noneMoved = -1

// source returns the function on one line. Values come and go by reference, which keeps calling conventions out of
// the comparison. If moved is a parameter's index, that one is a pointer named p into another space.
func (c call) source(moved, space int) string {
	var params, args []string
	for i, arg := range c.args {
		p := c.sig.params[i]
		switch {
		case i == moved:
			arg = "p"
			params = append(params, p.inSpace(space)+" "+arg)
		case arg == "":
			arg = "a" + strconv.Itoa(i)
			params = append(params, p.stored()+" &"+arg)
		}
		args = append(args, arg)
	}
	use := c.row.Name + "(" + strings.Join(args, ", ") + ")"
	check := ""
	if moved == noneMoved {
		check = fmt.Sprintf("static_assert(same<decltype(%s), %s>, %q);", use, c.sig.result, c.row.Name)
	}
	if c.sig.result.String() != "t_void" {
		params = append(params, c.sig.result.stored()+" &result")
		use = "result = " + use
	}
	return fmt.Sprintf("TEST %s(%s) { %s %s; }\n", c.function(), strings.Join(params, ", "), check, use)
}
