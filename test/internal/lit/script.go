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

// A directive is a line such as "RUN: true", joined with those that continue it.
type directive struct {
	keyword, text string
	line          int
}

var directivePattern = regexp.MustCompile(`(RUN:|DEFINE:|REDEFINE:|REQUIRES:|UNSUPPORTED:|XFAIL:|END\.)(.*)`)

// Load reads the case at an absolute path.
func Load(path string) (*Case, error) {
	text, err := os.ReadFile(path)
	if err != nil {
		return nil, err
	}
	c := &Case{path: path}
	if err := c.parseDirectives(string(text)); err != nil {
		return nil, err
	}
	if !slices.ContainsFunc(c.directives, func(d directive) bool { return d.keyword == "RUN:" }) {
		return nil, fmt.Errorf("%s has no RUN line", path)
	}
	if err := c.parseConditions(); err != nil {
		return nil, err
	}
	return c, nil
}

func (c *Case) parseDirectives(text string) error {
	var open *directive // the last one, if its line ends in a backslash
	for i, line := range strings.Split(text, "\n") {
		m := directivePattern.FindStringSubmatch(line)
		if m == nil {
			continue
		}
		keyword := m[1]
		rest := strings.TrimSpace(m[2])
		if keyword == "END." && rest == "" {
			break
		}
		if open != nil && open.keyword != keyword {
			break // and report it below
		}
		rest, continues := strings.CutSuffix(rest, `\`)
		if open != nil {
			open.text += " " + rest
		} else {
			c.directives = append(c.directives, directive{keyword, rest, i + 1})
		}
		open = nil
		if continues {
			open = &c.directives[len(c.directives)-1]
		}
	}
	if open != nil {
		return c.errorAt(*open, errors.New("nothing continues the line after its backslash"))
	}
	return nil
}

func (c *Case) errorAt(d directive, err error) error {
	return fmt.Errorf("%s:%d: %w", c.path, d.line, err)
}

// Lit's conditions are Go's build constraints, except that a name can hold these two characters.
func toTag(feature string) string { return strings.NewReplacer("-", "_", "+", ".").Replace(feature) }
func toFeature(tag string) string { return strings.NewReplacer("_", "-", ".", "+").Replace(tag) }

func (c *Case) parseConditions() error {
	for _, d := range c.directives {
		var list *[]constraint.Expr
		switch d.keyword {
		case "REQUIRES:":
			list = &c.requires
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

// declares reports whether a REQUIRES line names the feature.
func (c *Case) declares(feature string) bool {
	found := false
	for _, condition := range c.requires {
		// Eval visits every tag, whatever the answers.
		condition.Eval(func(tag string) bool {
			found = found || tag == toTag(feature)
			return true
		})
	}
	return found
}

// commands returns the RUN lines, expanded. As in lit, each substitution is made once, the latest DEFINE first.
func (c *Case) commands(given []Substitution, temporary string) ([]directive, error) {
	const percent = "\x00" // hides %% from the substitutions
	builtin := []Substitution{{"%s", c.path}, {"%S", filepath.Dir(c.path)}, {"%t", temporary}}
	substitutions := slices.Concat(given, builtin)
	var commands []directive
	for _, d := range c.directives {
		d.text = strings.ReplaceAll(d.text, "%%", percent)
		switch d.keyword {
		case "DEFINE:", "REDEFINE:":
			var err error
			substitutions, err = define(substitutions, d)
			if err != nil {
				return nil, c.errorAt(d, err)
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

var definableName = regexp.MustCompile(`^%\{[A-Za-z_][-\w:]*\}$`)

// define applies a DEFINE or a REDEFINE to the list.
func define(list []Substitution, d directive) ([]Substitution, error) {
	name, value, _ := strings.Cut(d.text, "=")
	s := Substitution{strings.TrimSpace(name), strings.TrimSpace(value)}
	if !definableName.MatchString(s.Name) {
		return nil, fmt.Errorf("%q is not of the form %%{name}", s.Name)
	}
	i := slices.IndexFunc(list, func(old Substitution) bool { return old.Name == s.Name })
	switch {
	case i < 0 && d.keyword == "DEFINE:":
		return slices.Insert(list, 0, s), nil
	case i >= 0 && d.keyword == "REDEFINE:":
		list[i] = s
		return list, nil
	}
	return nil, fmt.Errorf("%s needs one DEFINE, before any REDEFINE", s.Name)
}
