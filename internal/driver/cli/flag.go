package cli

import (
	"errors"
	"slices"
	"strconv"
	"strings"
)

// Flag is one name of a flag.
type Flag struct {
	Name  string
	Form  Form
	Topic Topic

	mode  Mode
	apply Setter
}

// Form is how a flag takes its value.
type Form uint8

// The forms.
const (
	Bare     Form = iota
	Joined        // -O2
	Separate      // -target amdgcn
	Either        // -DNAME or -D NAME, and nvcc's -D=NAME
	Folder        // -Idir or -I dir, where a = belongs to the value and stands for the system's root
	Named         // -arch=sm_80 or -arch sm_80
)

// Mode is a kind of command line, or the set of those that take a flag.
type Mode uint8

// The modes.
const (
	InDriver  Mode = 1 << iota // gocc and gocc run
	InCC1                      // gocc -cc1, and -Xclang
	InLibrary                  // Options.Flags of package gocc
	InKernels
	InEmbed
	InDoctor
	InToolkit

	InCommands = InDriver | InKernels | InEmbed | InDoctor | InToolkit
	InOffload  = InCommands | InLibrary
	InClang    = InDriver | InCC1
	InAll      = InOffload | InCC1
)

// Topic is what the flags of a section are about.
type Topic uint8

// The topics.
const (
	AboutSide    Topic = iota // the compilation of one side, which may differ from the other's
	AboutSource               // how the source is read, which -Xcompiler sets for both sides
	AboutCommand              // what the command does as a whole
	OfNVCC                    // likewise, and a sign that the other flags are spelled for nvcc
)

// Section adds flags to a command's table, under one heading of --help. It has a method for each form.
//
// A method takes the flag's names, separated by spaces, and its help. That starts with the name of any value and
// a colon, as in "FILE: write there". A flag without help is not listed.
type Section struct {
	command *Command
	title   string
	topic   Topic
	mode    Mode
}

// Section starts one whose flags are taken in a mode.
func (c *Command) Section(title string, topic Topic, mode Mode) Section {
	return Section{command: c, title: title, topic: topic, mode: mode}
}

// In returns the same section, for flags that are taken in another mode.
func (s Section) In(mode Mode) Section {
	s.mode = mode
	return s
}

// Bare adds a flag that takes no value.
func (s Section) Bare(names, help string, apply Setter) { s.add(Bare, names, help, apply) }

// Joined adds a flag whose value follows in the same word.
func (s Section) Joined(names, help string, apply Setter) { s.add(Joined, names, help, apply) }

// Separate adds a flag whose value is the next word.
func (s Section) Separate(names, help string, apply Setter) { s.add(Separate, names, help, apply) }

// Either adds a flag whose value is joined or separate.
func (s Section) Either(names, help string, apply Setter) { s.add(Either, names, help, apply) }

// Folder adds a flag that names a folder of headers.
func (s Section) Folder(names, help string, apply Setter) { s.add(Folder, names, help, apply) }

// Named adds a flag whose value follows a =, or is the next word.
func (s Section) Named(names, help string, apply Setter) { s.add(Named, names, help, apply) }

// Switch adds a flag that sets a field, and one that clears it again.
func (s Section) Switch(on, off, help string, field *bool) {
	s.Bare(on, help, Set(field, true))
	s.Bare(off, "", Set(field, false))
}

func (s Section) add(form Form, names, help string, apply Setter) {
	for name := range strings.SplitSeq(names, " ") {
		flag := Flag{Name: name, Form: form, Topic: s.topic, mode: s.mode, apply: apply}
		s.command.table = append(s.command.table, flag)
	}
	if s.command.manual != nil {
		s.command.manual.list(s.title, form, names, help)
	}
}

// match returns the value that a word gives a flag, and whether that is in the next word instead.
func (f *Flag) match(word string) (value string, isNext, matches bool) {
	rest, hasName := strings.CutPrefix(word, f.Name)
	switch {
	case !hasName:
		return "", false, false
	case f.Form == Joined:
		return rest, false, true
	case rest == "":
		return "", f.Form != Bare, true
	case f.Form == Named:
		value, matches = strings.CutPrefix(rest, "=")
		return value, false, matches
	case f.Form == Either:
		return strings.TrimPrefix(rest, "="), false, true
	}
	return rest, false, f.Form == Folder
}

// Flags returns the command's table.
func (c *Command) Flags() []Flag { return c.table }

// Setter is what a flag does. Its error completes "invalid argument '-flag': ".
type Setter func(value string) error

// Does returns a setter that ignores the value.
func Does(do func()) Setter {
	return Takes(func(string) { do() })
}

// Takes returns a setter that accepts any value.
func Takes(take func(value string)) Setter {
	return func(value string) error {
		take(value)
		return nil
	}
}

// Set gives a field a fixed value.
func Set[T any](field *T, value T) Setter {
	return func(string) error {
		*field = value
		return nil
	}
}

// Store gives a field the flag's value.
func Store(field *string) Setter {
	return Takes(func(value string) { *field = value })
}

// Append adds the flag's value to a list.
func Append(list *[]string) Setter {
	return Takes(func(value string) { *list = append(*list, value) })
}

// Number gives a field the flag's value, which must be a number.
func Number(field *int) Setter {
	return func(value string) error {
		n, err := strconv.ParseUint(value, 10, 31)
		if err != nil {
			return errors.New("expected a number")
		}
		*field = int(n)
		return nil
	}
}

// OneOf lets only some values through to a setter. They are separated by spaces.
func OneOf(values string, apply Setter) Setter {
	return func(value string) error {
		if !slices.Contains(strings.Fields(values), value) {
			return errors.New("expected one of " + strings.ReplaceAll(values, " ", ", "))
		}
		return apply(value)
	}
}

// Enum gives a field the meaning that stands in the same place as the flag's value does among the values.
func Enum[T any](field *T, values string, meanings ...T) Setter {
	return OneOf(values, Takes(func(value string) {
		*field = meanings[slices.Index(strings.Fields(values), value)]
	}))
}

// Each applies a setter to each item of a list.
func Each(apply Setter) Setter {
	return func(list string) error {
		var errs []error
		for _, item := range SplitList(list) {
			errs = append(errs, apply(item))
		}
		return errors.Join(errs...)
	}
}

// WithoutEffect is for a flag that cannot change what the program does. Its row says why.
func WithoutEffect(string) error { return nil }

// Refused is for a flag that is known and not supported.
func Refused(reason string) Setter {
	return func(string) error { return errors.New(reason) }
}
