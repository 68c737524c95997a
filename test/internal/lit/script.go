// Package lit runs test cases written for LLVM's lit, without lit.
package lit

import (
	"errors"
	"fmt"
	"go/build/constraint"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
)

// A Substitution is text that RUN lines abbreviate.
type Substitution struct{ Name, Value string }

// A Case is the script in the comments of one file.
type Case struct {
	path                  string
	directives            []directive
	requires, unsupported []constraint.Expr
}

type directive struct {
	keyword, text string
	line          int
}

// Load reads the case at an absolute path.
func Load(path string) (*Case, error) {
	text, err := os.ReadFile(path)
	if err != nil {
		return nil, err
	}
	c := &Case{path: path}
	finder := regexp.MustCompile(`(RUN:|DEFINE:|REDEFINE:|REQUIRES:|UNSUPPORTED:|XFAIL:|END\.)(.*)`)
	continued := false
	for i, line := range strings.Split(string(text), "\n") {
		m := finder.FindStringSubmatch(line)
		if m == nil {
			continue
		} else if m[1] == "END." && strings.TrimSpace(m[2]) == "" {
			break
		}
		rest, continues := strings.CutSuffix(strings.TrimSpace(m[2]), `\`)
		if !continued {
			c.directives = append(c.directives, directive{m[1], rest, i + 1})
		} else if last := &c.directives[len(c.directives)-1]; last.keyword == m[1] {
			last.text += " " + rest
		} else {
			break
		}
		continued = continues
	}
	if continued {
		return nil, c.errorAt(c.directives[len(c.directives)-1], errors.New("nothing continues the line after its backslash"))
	}
	if !slices.ContainsFunc(c.directives, func(d directive) bool { return d.keyword == "RUN:" }) {
		return nil, fmt.Errorf("%s has no RUN line", path)
	}
	return c, c.parseConditions()
}

func (c *Case) errorAt(d directive, err error) error {
	return fmt.Errorf("%s:%d: %w", c.path, d.line, err)
}

// Lit's conditions are Go's build constraints, except that a name can hold these two characters.
func toTag(feature string) string { return strings.NewReplacer("-", "_", "+", ".").Replace(feature) }
func toFeature(tag string) string { return strings.NewReplacer("_", "-", ".", "+").Replace(tag) }

func (c *Case) parseConditions() error {
	for _, d := range c.directives {
		list := &c.requires
		switch d.keyword {
		case "REQUIRES:":
		case "UNSUPPORTED:":
			list = &c.unsupported
		case "XFAIL:":
			return c.errorAt(d, errors.New("no case may be expected to fail"))
		default:
			continue
		}
		for text := range strings.SplitSeq(d.text, ",") {
			condition, err := constraint.Parse("//go:build " + toTag(text))
			if err != nil {
				return c.errorAt(d, err)
			}
			*list = append(*list, condition)
		}
	}
	return nil
}

// Skip returns why the case cannot run with these features, or "". A feature that is not in the map is a mistake.
func (c *Case) Skip(features map[string]bool) (reason string, err error) {
	has := func(tag string) bool {
		present, known := features[toFeature(tag)]
		if !known {
			err = fmt.Errorf("%s: there is no feature %q", c.path, toFeature(tag))
		}
		return present
	}
	for _, condition := range c.requires {
		if !condition.Eval(has) {
			reason = "requires " + toFeature(condition.String())
		}
	}
	for _, condition := range c.unsupported {
		if condition.Eval(has) {
			reason = "unsupported with " + toFeature(condition.String())
		}
	}
	return reason, err
}

func (c *Case) declares(feature string) (found bool) {
	for _, condition := range c.requires {
		condition.Eval(func(tag string) bool { found = found || tag == toTag(feature); return true })
	}
	return found
}

// commands returns the RUN lines, expanded. As in lit, each substitution is made once, the latest DEFINE first.
func (c *Case) commands(given []Substitution, temporary string) ([]directive, error) {
	const percent = "\x00"
	substitutions := append(slices.Clone(given), Substitution{"%s", c.path}, Substitution{"%S", filepath.Dir(c.path)}, Substitution{"%t", temporary})
	var commands []directive
	for _, d := range c.directives {
		d.text = strings.ReplaceAll(d.text, "%%", percent)
		switch d.keyword {
		case "DEFINE:", "REDEFINE:":
			name, value, _ := strings.Cut(d.text, "=")
			s := Substitution{strings.TrimSpace(name), strings.TrimSpace(value)}
			i := slices.IndexFunc(substitutions, func(old Substitution) bool { return old.Name == s.Name })
			switch {
			case !regexp.MustCompile(`^%\{[A-Za-z_][-\w:]*\}$`).MatchString(s.Name):
				return nil, c.errorAt(d, fmt.Errorf("%q is not of the form %%{name}", s.Name))
			case i < 0 && d.keyword == "DEFINE:":
				substitutions = slices.Insert(substitutions, 0, s)
			case i >= 0 && d.keyword == "REDEFINE:":
				substitutions[i] = s
			default:
				return nil, c.errorAt(d, fmt.Errorf("%s needs one DEFINE, before any REDEFINE", s.Name))
			}
		case "RUN:":
			for _, s := range substitutions {
				d.text = strings.ReplaceAll(d.text, s.Name, s.Value)
			}
			d.text = strings.ReplaceAll(d.text, percent, "%")
			commands = append(commands, d)
		}
	}
	return commands, nil
}
