package filecheck

import (
	"errors"
	"fmt"
	"maps"
	"regexp"
	"strconv"
	"strings"
)

// A pattern is a directive's text, with the values that variables have now.
type pattern struct {
	regexp *regexp.Regexp
	// captures names the groups. A name's second group is a use, which must repeat the first.
	captures []string
}

// A patternBuilder turns a directive's text into one of Go's regular expressions.
type patternBuilder struct {
	variables map[string]string
	line      int
	defined   map[string]string // the expression of each variable that this pattern defines
	captures  []string
}

func (m *matcher) compile(d directive) (pattern, error) {
	b := patternBuilder{variables: m.variables, line: d.line, defined: map[string]string{}}
	expression := regexp.QuoteMeta(d.pattern)
	if !d.literal {
		var err error
		expression, err = b.translate(d.pattern)
		if err != nil {
			return pattern{}, err
		}
	}
	switch {
	case d.kind == empty:
		expression = "\n$"
	case m.fullLines && d.kind != not && m.strictWhitespace:
		expression = "^" + expression + "$"
	case m.fullLines && d.kind != not:
		expression = "^ *" + expression + " *$"
	}
	compiled, err := regexp.Compile("(?m)" + expression)
	if err != nil {
		return pattern{}, err
	}
	compiled.Longest() // as POSIX has it
	return pattern{compiled, b.captures}, nil
}

func (b *patternBuilder) translate(text string) (string, error) {
	var expression strings.Builder
	for text != "" {
		switch {
		case strings.HasPrefix(text, "{{"):
			body, rest, closed := strings.Cut(text[2:], "}}")
			if !closed {
				return "", errors.New("{{ is not closed")
			}
			piece, err := fromPOSIX(body)
			if err != nil {
				return "", err
			}
			expression.WriteString("(?:" + piece + ")")
			text = rest
		case strings.HasPrefix(text, "[[") && !strings.HasPrefix(text, "[[["):
			body, rest, closed := cutVariable(text[2:])
			if !closed {
				return "", errors.New("[[ is not closed")
			}
			piece, err := b.variable(body)
			if err != nil {
				return "", err
			}
			expression.WriteString(piece)
			text = rest
		default:
			expression.WriteString(regexp.QuoteMeta(text[:1]))
			text = text[1:]
		}
	}
	return expression.String(), nil
}

// cutVariable cuts text at the ]] that stands outside the brackets of the variable's own expression.
func cutVariable(text string) (body, rest string, closed bool) {
	depth := 0
	for i := 0; i < len(text); i++ {
		switch {
		case depth == 0 && strings.HasPrefix(text[i:], "]]"):
			return text[:i], text[i+2:], true
		case text[i] == '\\':
			i++
		case text[i] == '[':
			depth++
		case text[i] == ']':
			depth--
		}
	}
	return "", "", false
}

var variableName = regexp.MustCompile(`^\$?[A-Za-z_]\w*$`)

// variable translates what stands between [[ and ]]: NAME:regex, NAME, #NAME:sum, #sum or @LINE+n.
func (b *patternBuilder) variable(body string) (expression string, err error) {
	body, numeric := strings.CutPrefix(body, "#")
	name, definition, defines := strings.Cut(body, ":")
	switch {
	case defines && !variableName.MatchString(name):
		return "", fmt.Errorf("%q cannot name a variable", name)
	case defines && numeric:
		expression, err = b.number(definition)
	case defines:
		expression, err = fromPOSIX(definition)
	case b.defined[name] != "":
		// Go has no back-references, so this matches as the definition does, and find compares the two.
		expression = b.defined[name]
	case numeric || strings.HasPrefix(name, "@LINE"):
		return b.number(name)
	default:
		value, err := b.value(name)
		return regexp.QuoteMeta(value), err
	}
	b.defined[name] = expression
	b.captures = append(b.captures, name)
	return "(" + expression + ")", err
}

func (b *patternBuilder) value(name string) (string, error) {
	if name == "@LINE" {
		return strconv.Itoa(b.line), nil
	}
	if value, ok := b.variables[name]; ok {
		return value, nil
	}
	return "", fmt.Errorf("the variable %q is not defined", name)
}

// number evaluates a sum of decimal numbers and variables. An empty one stands for any number.
func (b *patternBuilder) number(sum string) (string, error) {
	sum = strings.ReplaceAll(sum, " ", "")
	if sum == "" {
		return "[0-9]+", nil
	}
	total := 0
	for term := range strings.SplitSeq(strings.ReplaceAll(sum, "-", "+-"), "+") {
		term, negative := strings.CutPrefix(term, "-")
		if value, err := b.value(term); err == nil {
			term = value
		}
		n, err := strconv.Atoi(term)
		if err != nil {
			return "", fmt.Errorf("%q is not a number", term)
		}
		if negative {
			n = -n
		}
		total += n
	}
	return strconv.Itoa(total), nil
}

// posixPiece matches an escape, a set in brackets, one of Perl's additions, or else a character.
var posixPiece = regexp.MustCompile(`\\.|\[\^?\]?(?:\[:\w+:\]|[^\]])*\]|[*+?(]\?|.`)

// fromPOSIX respells LLVM's regular expressions, in which a backslash only ever quotes and Perl's additions are errors.
func fromPOSIX(text string) (string, error) {
	var out strings.Builder
	for _, piece := range posixPiece.FindAllString(text, -1) {
		switch {
		case piece == "(":
			out.WriteString("(?:") // only variables capture
		case len(piece) == 1:
			out.WriteString(piece)
		case piece[0] == '\\':
			out.WriteString(regexp.QuoteMeta(piece[1:]))
		case piece[0] == '[':
			out.WriteString(setFromPOSIX(piece))
		case piece[1] == '?':
			return "", fmt.Errorf("%s is not POSIX syntax", piece)
		default:
			out.WriteString(piece) // a character of several bytes
		}
	}
	return out.String(), nil
}

// setFromPOSIX respells a set in brackets. There a backslash is itself, and a negated set matches no line's end.
func setFromPOSIX(set string) string {
	set = strings.ReplaceAll(set, `\`, `\\`)
	members, isNegated := strings.CutPrefix(set, "[^")
	if !isNegated {
		return set
	}
	// These two are plain characters only while they come first.
	if members[0] == ']' || members[0] == '-' {
		members = `\` + members
	}
	return `[^\n` + members
}

// find returns the first match in text, and sets the variables that it defines.
func (p pattern) find(text string, variables map[string]string) (span, bool) {
	for offset := 0; offset <= len(text); {
		rest := text[offset:]
		match := p.regexp.FindStringSubmatchIndex(rest)
		if match == nil {
			break
		}
		if values, agree := p.captured(rest, match); agree {
			maps.Copy(variables, values)
			return span{offset + match[0], offset + match[1]}, true
		}
		offset += match[0] + 1
	}
	return span{}, false
}

// captured returns the values that a match gives its variables, and whether each use agrees with its definition.
func (p pattern) captured(text string, match []int) (map[string]string, bool) {
	values := map[string]string{}
	groups := match[2:]
	for i, name := range p.captures {
		value := text[groups[2*i]:groups[2*i+1]]
		if first, isUse := values[name]; isUse && first != value {
			return nil, false
		}
		values[name] = value
	}
	return values, true
}
