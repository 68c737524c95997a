package driver

import (
	"errors"
	"fmt"
	"iter"
	"slices"
	"strconv"
	"strings"

	"github.com/agnivade/levenshtein"
)

// form is how a flag takes its value.
type form uint8

const (
	bare     form = iota
	joined        // -std=c++17
	separate      // -triple amdgcn
	either        // -Idir or -I dir
	named         // -arch=sm_80 or -arch sm_80
)

// mode says which command lines take a flag.
type mode uint8

const (
	inDriver mode = 1 << iota
	inCC1
	inLibrary
	inKernels
	inEmbed
	inDoctor

	inCommands = inDriver | inKernels | inEmbed | inDoctor
	inOffload  = inCommands | inLibrary
	inClang    = inDriver | inCC1
	inAll      = inOffload | inCC1
)

type flag struct {
	names string // separated by spaces
	form  form
	mode  mode
	help  string // with the name of any value before a colon; empty to leave the flag out of --help
	apply setter
}

type setter func(o *options, value string) error

// section is a group of flags in --help.
type section struct {
	title string
	flags []flag
}

func sections() []section {
	return []section{
		{"Output", outputFlags()}, {"Target", targetFlags()}, {"Language", languageFlags()}, {"Preprocessor", preprocessorFlags()},
		{"Code generation", codeFlags()}, {"Diagnostics", diagnosticFlags()}, {"Linking", linkFlags()}, {"Running kernels on the CPU", cpuFlags()},
		{"Tools", toolFlags()},
		{"As in nvcc and hipcc", vendorFlags()}, {"For gocc kernels and gocc embed", subcommandFlags()}, {"After -cc1", cc1Flags()},
	}
}

func sets(apply func(o *options, value string)) setter {
	return func(o *options, value string) error { apply(o, value); return nil }
}

func does(apply func(o *options)) setter {
	return func(o *options, _ string) error { apply(o); return nil }
}

func ignored(*options, string) error { return nil }

func refused(reason string) setter {
	return func(*options, string) error { return errors.New(reason) }
}

func number(field func(o *options) *int) setter {
	return func(o *options, value string) error {
		n, err := strconv.ParseUint(value, 10, 31)
		if *field(o) = int(n); err != nil {
			return errors.New("expected a number")
		}
		return nil
	}
}

func oneOf(values string, apply func(o *options, value string)) setter {
	return func(o *options, value string) error {
		if !slices.Contains(strings.Fields(values), value) {
			return errors.New("expected one of " + strings.ReplaceAll(values, " ", ", "))
		}
		apply(o, value)
		return nil
	}
}

// spelling is one name of a flag.
type spelling struct {
	name string
	*flag
}

func spellings() (all []spelling) {
	for _, s := range sections() {
		for i := range s.flags {
			for name := range strings.SplitSeq(s.flags[i].names, " ") {
				all = append(all, spelling{name, &s.flags[i]})
			}
		}
	}
	return all
}

// match returns the value that a word gives a flag, and whether that is in the next word instead.
func (s spelling) match(word string) (value string, isNext, matches bool) {
	value, matches = strings.CutPrefix(word, s.name)
	switch {
	case !matches || s.form == joined:
	case value == "":
		isNext = s.form != bare
	case s.form == named:
		value, matches = strings.CutPrefix(value, "=")
	default:
		matches = s.form == either
	}
	return value, isNext, matches
}

// parse reads the arguments. It returns the options even with an error, since they say how to show it.
func parse(args []string, m mode) (*options, error) {
	var err error
	if m != inLibrary {
		args, err = expandResponseFiles(args, 0)
	}
	if m == inDriver && len(args) > 0 && args[0] == "-cc1" {
		args, m = args[1:], inCC1
	}
	o := newOptions(m)
	if err = errors.Join(err, o.readAll(args)); !o.deviceOnly && m != inLibrary && err == nil {
		o.forHost = newOptions(m)
		o.forHost.isForHost = true
		err = o.forHost.readAll(args)
		o.link.words = o.forHost.link.words
	}
	o.warnOfUnusedLinkWords()
	for i := 0; m == inCC1 && i < len(o.inputs); i++ {
		o.inputs[i].language = o.language
	}
	return o, err
}

func (o *options) readAll(args []string) error {
	err := o.read(args, o.mode)
	if o.forCC1 != nil {
		err = errors.Join(err, o.read(o.forCC1, inCC1))
	}
	return err
}

func (o *options) read(args []string, m mode) error {
	var errs []error
	table := spellings()
	for ; len(args) > 0; args = args[1:] {
		word := args[0]
		switch {
		case word == "--":
			for _, path := range args[1:] {
				o.addInput(path)
			}
			return errors.Join(errs...)
		case word == "-" || !strings.HasPrefix(word, "-"):
			if word != "" {
				o.addInput(word)
			}
			continue
		}
		var best spelling
		for _, s := range table {
			if _, _, matches := s.match(word); matches && (len(s.name) > len(best.name) || s.name == best.name && s.mode&m != 0) {
				best = s
			}
		}
		if best.flag == nil {
			errs = append(errs, unknownArgument(word, table, m))
			continue
		}
		value, isNext, _ := best.match(word)
		if isNext && len(args) == 1 {
			return errors.Join(append(errs, fmt.Errorf("argument to '%s' is missing (expected 1 value)", word))...)
		} else if isNext {
			value, args, word = args[1], args[1:], word+" "+args[1]
		}
		if word == "-Werror" && len(args) > 1 && isNVCCWarningKind(args[1]) {
			args = args[1:]
		}
		if best.mode&m == 0 {
			errs = append(errs, misplaced(word, best, m))
		} else if err := best.apply(o, value); err != nil {
			errs = append(errs, fmt.Errorf("invalid argument '%s': %w", word, err))
		}
	}
	return errors.Join(errs...)
}

func misplaced(word string, s spelling, m mode) error {
	switch {
	case m == inDriver && s.mode == inCC1:
		return fmt.Errorf("unknown argument '%s'; did you mean '-Xclang %s'?", word, strings.Replace(word, " ", " -Xclang ", 1))
	case m == inDriver || m == inCC1:
		return fmt.Errorf("unknown argument: '%s'", word)
	}
	return fmt.Errorf("the argument '%s' is only for compiling on the command line", word)
}

func unknownArgument(word string, table []spelling, m mode) error {
	name, value, hasValue := strings.Cut(word, "=")
	names := func(yield func(string) bool) {
		for _, s := range table {
			if s.mode&m != 0 && hasValue == (strings.HasSuffix(s.name, "=") || hasValue && s.form == named) && !yield(strings.TrimSuffix(s.name, "=")) {
				return
			}
		}
	}
	switch near := nearest(name, names); {
	case near == "":
		return fmt.Errorf("unknown argument: '%s'", word)
	case hasValue:
		return fmt.Errorf("unknown argument '%s'; did you mean '%s=%s'?", word, near, value)
	default:
		return fmt.Errorf("unknown argument '%s'; did you mean '%s'?", word, near)
	}
}

// nearest returns the candidate that a word could be a slip for, or "".
func nearest(word string, candidates iter.Seq[string]) (best string) {
	limit := min(len(word)/4, 2)
	for candidate := range candidates {
		if distance := levenshtein.ComputeDistance(word, candidate); distance <= limit {
			best, limit = candidate, distance-1
		}
	}
	return best
}

func help() string {
	var text strings.Builder
	text.WriteString("Usage: gocc [options] file...\n       gocc run [options] file... [-- argument...]\n       gocc COMMAND [options] ...\n\n" +
		"gocc compiles CUDA, HIP, C and C++. @FILE reads more options from a file.\n\nCommands:\n")
	for _, command := range subcommands() {
		fmt.Fprintf(&text, "  %-32s %s\n", command.name, command.help)
	}
	for _, s := range sections() {
		fmt.Fprintf(&text, "\n%s:\n", s.title)
		for _, f := range s.flags {
			name, description := strings.Fields(f.names)[0], f.help
			if value, rest, takesValue := strings.Cut(f.help, ": "); takesValue && f.form != bare {
				name, description = name+[...]string{separate: " ", either: " ", named: "="}[f.form]+value, rest
			}
			if description != "" {
				fmt.Fprintf(&text, "  %-32s %s\n", name, description)
			}
		}
	}
	return text.String()
}
