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
	either        // -DNAME or -D NAME, and nvcc's -D=NAME
	folder        // -Idir or -I dir, where a = belongs to the value and stands for the system's root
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

// topic is what the flags of a section are about.
type topic uint8

const (
	aboutSide    topic = iota // the compilation of one side, which may differ from the other's
	aboutSource               // how the source is read, which -Xcompiler sets for both sides
	aboutCommand              // what the command does as a whole
	ofNVCC                    // likewise, and a sign that the other flags are spelled for nvcc
)

// section is a group of flags in --help.
type section struct {
	title string
	topic topic
	flags []flag
}

func sections() []section {
	return []section{
		{"Output", aboutCommand, outputFlags()},
		{"Target", aboutSide, targetFlags()},
		{"Language", aboutSide, languageFlags()},
		{"Preprocessor", aboutSource, preprocessorFlags()},
		{"Rules for make", aboutCommand, dependencyFlags()},
		{"Code generation", aboutSide, codeFlags()},
		{"Code generation for the host", aboutSide, hostFlags()},
		{"Diagnostics", aboutSide, diagnosticFlags()},
		{"Linking", aboutSide, linkFlags()},
		{"Running kernels on the CPU", aboutCommand, cpuFlags()},
		{"Tools", aboutSide, toolFlags()},
		{"As in nvcc", ofNVCC, nvccFlags()},
		{"As in hipcc", aboutCommand, hipccFlags()},
		{"For gocc kernels and gocc embed", aboutCommand, subcommandFlags()},
		{"After -cc1", aboutSide, cc1Flags()},
	}
}

func sets(apply func(o *options, value string)) setter {
	return func(o *options, value string) error { apply(o, value); return nil }
}

func does(apply func(o *options)) setter {
	return func(o *options, _ string) error { apply(o); return nil }
}

// withoutEffect is for a flag that cannot change what the program does. Its row says why.
func withoutEffect(*options, string) error { return nil }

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
	name  string
	topic topic
	*flag
}

func spellings() (all []spelling) {
	for _, s := range sections() {
		for i := range s.flags {
			for name := range strings.SplitSeq(s.flags[i].names, " ") {
				all = append(all, spelling{name, s.topic, &s.flags[i]})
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
	case s.form == either:
		value = strings.TrimPrefix(value, "=")
	default:
		matches = s.form == folder
	}
	return value, isNext, matches
}

// parse reads the arguments. It returns the options even with an error, since they say how to show it.
func parse(args []string, m mode) (*options, error) {
	var responses responseFiles
	var err error
	if m != inLibrary {
		args, err = responses.expand(args, 0)
	}
	if m == inDriver && len(args) > 0 && args[0] == "-cc1" {
		args, m = args[1:], inCC1
	}
	o := newOptions(m)
	o.responses = responses
	err = errors.Join(err, o.readAll(args))
	if !o.deviceOnly && m != inLibrary && err == nil {
		o.forHost = newOptions(m)
		o.forHost.isForHost = true
		err = o.forHost.readAll(args)
		o.link = o.forHost.link
	}
	o.warnOfUnusedLinkWords()
	o.settleInputLanguages()
	return o, err
}

// settleInputLanguages applies a -x that does not stand before its inputs.
func (o *options) settleInputLanguages() {
	// For nvcc, whose name for CUDA is cu, and for -cc1, it holds wherever it stands.
	holdsForAll := o.mode == inCC1 || o.language == "cu"
	for i, in := range o.inputs {
		if holdsForAll && (in.language == "" || o.mode == inCC1) {
			o.inputs[i].language = o.language
		}
	}
	if last := len(o.inputs) - 1; last >= 0 && o.inputs[last].language != o.language && o.language != "none" {
		o.warn("unused-command-line-argument", fmt.Sprintf("'-x %s' after last input file has no effect", o.language))
	}
}

func (o *options) readAll(args []string) error {
	err := o.read(args, o.mode)
	if o.forCC1 != nil {
		err = errors.Join(err, o.read(o.forCC1, inCC1))
	}
	return err
}

// argument is an input, or a flag with its value.
type argument struct {
	spelling        // without a flag for an input or a mistake
	text     string // as it was written
	value    string
	err      error
}

// recognize takes a command line apart.
func recognize(words []string, m mode) (arguments []argument) {
	table := spellings()
	for ; len(words) > 0; words = words[1:] {
		word := words[0]
		switch {
		case word == "":
			continue
		case word == "--":
			for _, path := range words[1:] {
				arguments = append(arguments, argument{text: path})
			}
			return arguments
		case word == "-" || !strings.HasPrefix(word, "-"):
			arguments = append(arguments, argument{text: word})
			continue
		case isNVCCWerror(words):
			word = "-" + word
		}
		a := argument{spelling: longestMatch(word, table, m), text: word}
		isNext := false
		if a.flag == nil {
			a.err = unknownArgument(word, table, m)
		} else {
			a.value, isNext, _ = a.match(word)
		}
		if isNext && len(words) == 1 {
			a.err = fmt.Errorf("argument to '%s' is missing (expected 1 value)", word)
		} else if isNext {
			words = words[1:]
			a.value = words[0]
			a.text += " " + a.value
		}
		if a.err == nil && a.mode&m == 0 {
			a.err = misplaced(a.text, a.spelling, m)
		}
		arguments = append(arguments, a)
	}
	return arguments
}

// longestMatch returns the spelling that a word has, or none. Of two alike, it takes the one that the mode allows.
func longestMatch(word string, table []spelling, m mode) (best spelling) {
	for _, s := range table {
		_, _, matches := s.match(word)
		if matches && (len(s.name) > len(best.name) || s.name == best.name && s.mode&m != 0) {
			best = s
		}
	}
	return best
}

func (o *options) read(words []string, m mode) error {
	arguments := joinHostOptions(recognize(words, m))
	if m != inLibrary && slices.ContainsFunc(arguments, argument.isSpelledForNVCC) {
		o.isNVCC = true
	}
	if !o.isForHost && (o.forwardsToHost || slices.ContainsFunc(arguments, argument.asksForForwarding)) {
		arguments = slices.DeleteFunc(arguments, argument.isForwardedToHost)
	}
	return o.apply(arguments)
}

func (o *options) apply(arguments []argument) error {
	var errs []error
	for _, a := range arguments {
		switch {
		case a.err != nil:
			errs = append(errs, a.err)
		case a.flag == nil:
			o.addInput(a.text)
		default:
			if err := a.apply(o, a.value); err != nil {
				errs = append(errs, fmt.Errorf("invalid argument '%s': %w", a.text, err))
			}
		}
	}
	return errors.Join(errs...)
}

// applyToHost takes arguments that are meant for the host's side alone, where some would go unnoticed.
func (o *options) applyToHost(arguments []argument) error {
	for i, a := range arguments {
		isSource := a.flag == nil && !isBinaryName(a.text)
		if a.err == nil && (isSource || a.topic >= aboutCommand || a.name == "-x") {
			arguments[i].err = fmt.Errorf("'%s' concerns the whole command, so it cannot be given to one side", a.text)
		}
	}
	return o.apply(arguments)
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
				name, description = name+[...]string{separate: " ", either: " ", folder: " ", named: "="}[f.form]+value, rest
			}
			if description != "" {
				fmt.Fprintf(&text, "  %-32s %s\n", name, description)
			}
		}
	}
	return text.String()
}
