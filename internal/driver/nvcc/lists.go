package nvcc

import (
	"slices"
	"strings"
	"unicode"

	"gocc/internal/driver/cli"
)

// nvcc takes a list wherever Clang takes one value, so -DA=1,B=2 is two macros to one and a single macro to the other.

// splitLists repeats each of Clang's flags for each item of its list.
func splitLists(arguments []cli.Argument) (split []cli.Argument) {
	for _, a := range arguments {
		for _, item := range itemsOf(a) {
			a.Value = item
			split = append(split, a)
		}
	}
	return split
}

func itemsOf(a cli.Argument) []string {
	switch {
	case a.Is("-D"):
		return definitions(a.Value)
	case a.Is("-I", "-isystem", "-iquote", "-idirafter"):
		return cli.SplitList(strings.TrimPrefix(a.Value, "="))
	case a.Is("-include", "--include", "-l", "-L"):
		return cli.SplitList(a.Value)
	case a.Is("-Xlinker"):
		return toolOptions(a.Value)
	}
	return []string{a.Value}
}

// definitions returns those of -D. A value such as A=1,2 or F(x,y)=x is no list, since nvcc would refuse its items.
func definitions(value string) []string {
	items := cli.SplitList(value)
	isNoDefinition := func(item string) bool { return !startsWithMacroName(item) }
	if len(items) > 1 && slices.ContainsFunc(items, isNoDefinition) {
		return []string{value}
	}
	return items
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
	for _, item := range cli.SplitList(list) {
		words = append(words, cli.SplitWords(item)...)
	}
	return words
}

func appendsToolOptions(words *[]string) cli.Setter {
	return cli.Takes(func(list string) { *words = append(*words, toolOptions(list)...) })
}
