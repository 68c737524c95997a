package driver

import (
	"errors"
	"slices"
	"strings"
	"unicode"
)

// nvcc takes a list wherever Clang takes one value, so -DA=1,B=2 is two macros to one and a single macro to the other.
// A command is read in nvcc's way if it has any flag that only nvcc has.

// isSpelledForNVCC reports whether only nvcc takes an argument, as with -arch=sm_80 or -D=NAME.
func (a argument) isSpelledForNVCC() bool {
	return a.flag != nil && (a.topic == ofNVCC || a.form == either && strings.HasPrefix(a.text, a.name+"="))
}

// splitList takes a list apart at its commas, other than those in double quotes or after a backslash.
func splitList(list string) (items []string) {
	var item []byte
	isQuoted := false
	for i := 0; i < len(list); i++ {
		switch c := list[i]; {
		case strings.HasPrefix(list[i:], `\,`):
			item = append(item, ',')
			i++
		case c == ',' && !isQuoted:
			items = append(items, string(item))
			item = nil
		default:
			isQuoted = isQuoted != (c == '"')
			item = append(item, c)
		}
	}
	return slices.DeleteFunc(append(items, string(item)), func(item string) bool { return item == "" })
}

// each applies a setter to each item of a list.
func each(apply setter) setter {
	return func(o *options, list string) (err error) {
		for _, item := range splitList(list) {
			err = errors.Join(err, apply(o, item))
		}
		return err
	}
}

// listForNVCC is for a flag that takes one value from Clang's users, and a list from nvcc's.
func listForNVCC(apply setter) setter {
	return func(o *options, value string) error {
		if o.isNVCC {
			return each(apply)(o, value)
		}
		return apply(o, value)
	}
}

// defineAll is -D. A value such as A=1,2 or F(x,y)=x is no list, since nvcc would refuse its items.
func (o *options) defineAll(value string) {
	definitions := splitList(value)
	isList := !slices.ContainsFunc(definitions, func(item string) bool { return !startsWithMacroName(item) })
	if !o.isNVCC || !isList && len(definitions) > 1 {
		definitions = []string{value}
	}
	for _, definition := range definitions {
		o.define(definition)
	}
}

// startsWithMacroName reports whether a text is a macro's name, with any parameters, up to its end or its first =.
func startsWithMacroName(text string) bool {
	head, _, _ := strings.Cut(text, "=")
	name, parameters, hasParameters := strings.Cut(head, "(")
	isOther := func(r rune) bool { return r != '_' && !unicode.IsLetter(r) && !unicode.IsDigit(r) }
	if name == "" || unicode.IsDigit(rune(name[0])) || strings.ContainsFunc(name, isOther) {
		return false
	}
	return !hasParameters || strings.HasSuffix(parameters, ")")
}

// toolOptions returns the words of a list that nvcc hands to another program, which it does through a shell.
func toolOptions(list string) (words []string) {
	for _, item := range splitList(list) {
		words = append(words, splitArguments(item)...)
	}
	return words
}

const hostOptionsNames = "-Xcompiler --compiler-options"

// joinHostOptions makes one list of neighboring ones, since an option's value may be in the next:
// -Xcompiler -isystem -Xcompiler DIR.
func joinHostOptions(arguments []argument) (joined []argument) {
	isList := func(a argument) bool { return a.err == nil && a.flag != nil && a.names == hostOptionsNames }
	for i, a := range arguments {
		if i == 0 || !isList(a) || !isList(arguments[i-1]) {
			joined = append(joined, a)
			continue
		}
		last := &joined[len(joined)-1]
		last.text += " " + a.text
		last.value += "," + a.value
	}
	return joined
}

// hostOptions is -Xcompiler. nvcc preprocesses the device's side with the host's compiler too, so the options
// that steer the preprocessor hold for both sides. The others cannot reach the device's code.
func (o *options) hostOptions(list string) error {
	// The host's compiler takes no lists.
	defer func(was bool) { o.isNVCC = was }(o.isNVCC)
	o.isNVCC = false

	words := toolOptions(list)
	if o.mode != inLibrary {
		var err error
		words, err = o.responses.expand(words, 0)
		if err != nil {
			return err
		}
	}
	var arguments []argument
	for _, a := range recognize(words, o.mode) {
		switch {
		case a.err == nil && (a.name == "-std" || a.name == "--std"):
			o.hostStandards = append(o.hostStandards, a.value)
		case o.isForHost || a.steersPreprocessor():
			arguments = append(arguments, a)
		}
	}
	if o.isForHost {
		return o.applyToHost(arguments)
	}
	return o.apply(arguments)
}

// steersPreprocessor also holds for those of GCC's options that gocc lacks, such as -imacros, so that they are refused.
func (a argument) steersPreprocessor() bool {
	if a.flag == nil {
		return strings.HasPrefix(a.text, "-i") || a.text == "-undef"
	}
	return a.topic == aboutSource || a.name == "-fno-exceptions" || a.name == "-fno-rtti"
}

const forwardingNames = "-forward-unknown-to-host-compiler --forward-unknown-to-host-compiler"

func (a argument) asksForForwarding() bool { return a.flag != nil && a.names == forwardingNames }

// isForwardedToHost reports whether a flag would change the device's code here, though nvcc hands it to GCC alone.
func (a argument) isForwardedToHost() bool {
	return a.err == nil && slices.Contains([]string{
		"-ffast-math", "-ffp-contract=", "-fstrict-aliasing", "-funsigned-char", "-fno-signed-char", "-fshort-enums",
	}, a.name)
}
