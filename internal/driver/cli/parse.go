package cli

import (
	"errors"
	"fmt"
	"iter"
	"slices"
	"strings"

	"github.com/agnivade/levenshtein"

	"gocc/internal/build"
)

// Argument is an input, a flag with its value, or a mistake.
type Argument struct {
	Flag         // without a name for an input or an unknown flag
	Text  string // as it was written
	Value string
	Err   error
}

// Is reports whether an argument is a flag with one of the names, and no mistake.
func (a Argument) Is(names ...string) bool { return a.Err == nil && slices.Contains(names, a.Name) }

// Read applies the arguments that some words spell.
func (c *Command) Read(words ...string) error { return c.Apply(c.Prepare(c.Recognize(words))) }

// Recognize takes words apart into arguments.
func (c *Command) Recognize(words []string) []Argument { return c.recognize(words, c.Mode) }

func (c *Command) recognize(words []string, mode Mode) (arguments []Argument) {
	for len(words) > 0 {
		switch word := words[0]; {
		case word == "":
			words = words[1:]
		case word == "--":
			for _, path := range words[1:] {
				arguments = append(arguments, Argument{Text: path})
			}
			return arguments
		case word == "-" || !strings.HasPrefix(word, "-"):
			arguments = append(arguments, Argument{Text: word})
			words = words[1:]
		default:
			var a Argument
			a, words = c.recognizeFlag(words, mode)
			arguments = append(arguments, a)
		}
	}
	return arguments
}

// recognizeFlag returns the flag that some words start with, and the words after it.
func (c *Command) recognizeFlag(words []string, mode Mode) (a Argument, rest []string) {
	a.Text = words[0]
	for _, rules := range c.rules {
		if rules.Respell != nil {
			a.Text = rules.Respell(words)
		}
	}
	rest = words[1:]
	a.Flag = c.longestMatch(a.Text)
	if a.Name == "" {
		a.Err = c.unknownArgument(a.Text, mode)
		return a, rest
	}
	value, isNext, _ := a.match(a.Text)
	switch {
	case !isNext:
		a.Value = value
	case len(rest) == 0:
		a.Err = fmt.Errorf("argument to '%s' is missing (expected 1 value)", a.Text)
		return a, nil
	default:
		a.Value = rest[0]
		a.Text += " " + a.Value
		rest = rest[1:]
	}
	if a.mode&mode == 0 {
		a.Err = misplaced(a, mode)
	}
	return a, rest
}

// longestMatch returns the flag that a word has, or none.
func (c *Command) longestMatch(word string) (best Flag) {
	for i := range c.table {
		f := &c.table[i]
		_, _, matches := f.match(word)
		if matches && len(f.Name) > len(best.Name) {
			best = *f
		}
	}
	return best
}

// Prepare passes arguments through the rules of each dialect.
func (c *Command) Prepare(arguments []Argument) []Argument {
	for _, rules := range c.rules {
		if rules.Prepare != nil {
			arguments = rules.Prepare(arguments)
		}
	}
	return arguments
}

// Apply does what arguments say, and returns all their mistakes.
func (c *Command) Apply(arguments []Argument) error {
	var errs []error
	for _, a := range arguments {
		switch {
		case a.Err != nil:
			errs = append(errs, a.Err)
		case a.Name == "":
			c.addInput(a.Text)
		default:
			if err := a.apply(a.Value); err != nil {
				errs = append(errs, fmt.Errorf("invalid argument '%s': %w", a.Text, err))
			}
		}
	}
	return errors.Join(errs...)
}

// ApplyToHost takes arguments that are meant for the host's side alone.
// Only the options and the linker's words of the host's reading are kept, so it refuses what would go unnoticed.
func (c *Command) ApplyToHost(arguments []Argument) error {
	for i, a := range arguments {
		isSource := a.Name == "" && !build.IsBinaryName(a.Text)
		isForCommand := a.Topic == AboutCommand || a.Topic == OfNVCC || a.Name == "-x"
		if a.Err == nil && (isSource || isForCommand) {
			arguments[i].Err = fmt.Errorf("'%s' concerns the whole command, so it cannot be given to one side", a.Text)
		}
	}
	return c.Apply(arguments)
}

// misplaced returns the error for a flag that another mode takes.
func misplaced(a Argument, mode Mode) error {
	switch {
	case mode == InDriver && a.mode == InCC1:
		passed := "-Xclang " + strings.Replace(a.Text, " ", " -Xclang ", 1)
		return fmt.Errorf("unknown argument '%s'; did you mean '%s'?", a.Text, passed)
	case mode == InDriver || mode == InCC1:
		return fmt.Errorf("unknown argument: '%s'", a.Text)
	}
	return fmt.Errorf("the argument '%s' is only for compiling on the command line", a.Text)
}

func (c *Command) unknownArgument(word string, mode Mode) error {
	name, value, hasValue := strings.Cut(word, "=")
	var candidates []string
	for _, f := range c.table {
		stem, needsValue := strings.CutSuffix(f.Name, "=")
		fits := needsValue == hasValue || hasValue && f.Form == Named
		if fits && f.mode&mode != 0 {
			candidates = append(candidates, stem)
		}
	}
	near := Nearest(name, slices.Values(candidates))
	if near == "" {
		return fmt.Errorf("unknown argument: '%s'", word)
	}
	if hasValue {
		near += "=" + value
	}
	return fmt.Errorf("unknown argument '%s'; did you mean '%s'?", word, near)
}

// Nearest returns the candidate that a word could be a slip for, or "".
func Nearest(word string, candidates iter.Seq[string]) (best string) {
	limit := min(len(word)/4, 2)
	for candidate := range candidates {
		if distance := levenshtein.ComputeDistance(word, candidate); distance <= limit {
			best = candidate
			limit = distance - 1
		}
	}
	return best
}
