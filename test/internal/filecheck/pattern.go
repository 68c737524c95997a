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
		if expression, err = b.translate(d.pattern); err != nil {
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
	compiled.Longest()
	return pattern{compiled, b.captures}, nil
}

func (b *patternBuilder) translate(text string) (expression string, err error) {
	for text != "" && err == nil {
		var piece string
		switch {
		case strings.HasPrefix(text, "{{"):
			body, rest, closed := strings.Cut(text[2:], "}}")
			if !closed {
				return "", errors.New("{{ is not closed")
			}
			piece, err = fromPOSIX(body)
			piece, text = "(?:"+piece+")", rest
		case strings.HasPrefix(text, "[[") && !strings.HasPrefix(text, "[[["):
			length := variableLength(text[2:])
			if length < 0 {
				return "", errors.New("[[ is not closed")
			}
			piece, err = b.variable(text[2 : 2+length])
			text = text[length+4:]
		default:
			piece, text = regexp.QuoteMeta(text[:1]), text[1:]
		}
		expression += piece
	}
	return expression, err
}

// variableLength finds the ]] that stands outside the brackets of the variable's own expression.
func variableLength(text string) int {
	for i, depth := 0, 0; i < len(text); i++ {
		switch {
		case depth == 0 && strings.HasPrefix(text[i:], "]]"):
			return i
		case text[i] == '\\':
			i++
		case text[i] == '[':
			depth++
		case text[i] == ']':
			depth--
		}
	}
	return -1
}

func (b *patternBuilder) variable(body string) (expression string, err error) {
	body, numeric := strings.CutPrefix(body, "#")
	name, definition, defines := strings.Cut(body, ":")
	switch {
	case defines && !regexp.MustCompile(`^\$?[A-Za-z_]\w*$`).MatchString(name):
		return "", fmt.Errorf("%q cannot name a variable", name)
	case defines && numeric:
		expression, err = b.number(definition)
	case defines:
		expression, err = fromPOSIX(definition)
	case b.defined[name] != "":
		expression = b.defined[name]
	case numeric || strings.HasPrefix(name, "@LINE"):
		return b.number(name)
	default:
		value, err := b.value(name)
		return regexp.QuoteMeta(value), err
	}
	b.defined[name], b.captures = expression, append(b.captures, name)
	return "(" + expression + ")", err
}

func (b *patternBuilder) value(name string) (string, error) {
	if name == "@LINE" {
		return strconv.Itoa(b.line), nil
	} else if value, ok := b.variables[name]; ok {
		return value, nil
	}
	return "", fmt.Errorf("the variable %q is not defined", name)
}

// number evaluates a sum of decimal numbers and variables. An empty one stands for any number.
func (b *patternBuilder) number(sum string) (string, error) {
	if sum = strings.ReplaceAll(sum, " ", ""); sum == "" {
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
		} else if negative {
			n = -n
		}
		total += n
	}
	return strconv.Itoa(total), nil
}

// fromPOSIX respells LLVM's regular expressions, in which a backslash only ever quotes, no negated set
// matches a line's end, and Perl's additions are errors.
func fromPOSIX(text string) (string, error) {
	pieces := regexp.MustCompile(`\\.|\[\^?\]?(?:\[:\w+:\]|[^\]])*\]|[*+?(]\?|.`)
	var out strings.Builder
	for _, piece := range pieces.FindAllString(text, -1) {
		switch {
		case piece == "(":
			piece = "(?:"
		case len(piece) == 1:
		case piece[0] == '\\':
			piece = regexp.QuoteMeta(piece[1:])
		case piece[0] == '[':
			if piece = strings.ReplaceAll(piece, `\`, `\\`); piece[1] == '^' {
				set := piece[2:]
				if set[0] == ']' || set[0] == '-' {
					set = `\` + set
				}
				piece = `[^\n` + set
			}
		case piece[1] == '?':
			return "", fmt.Errorf("%s is not POSIX syntax", piece)
		}
		out.WriteString(piece)
	}
	return out.String(), nil
}

// find returns the first match in text, and sets the variables that it defines.
func (p pattern) find(text string, variables map[string]string) (span, bool) {
search:
	for offset := 0; offset <= len(text); {
		m := p.regexp.FindStringSubmatchIndex(text[offset:])
		if m == nil {
			break
		}
		values := map[string]string{}
		for i, name := range p.captures {
			value := text[offset+m[2*i+2] : offset+m[2*i+3]]
			if first, isUse := values[name]; isUse && first != value {
				offset += m[0] + 1
				continue search
			}
			values[name] = value
		}
		maps.Copy(variables, values)
		return span{offset + m[0], offset + m[1]}, true
	}
	return span{}, false
}
