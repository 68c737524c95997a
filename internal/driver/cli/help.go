package cli

import (
	"fmt"
	"strings"

	"gocc/internal/build"
)

// Help lists the flags of some dialects, by section.
// Every run builds the table of flags, so that holds no help: the dialects are asked for their flags again.
func Help(dialects ...Dialect) string {
	c := &Command{Request: build.NewRequest(), Mode: InDriver, manual: &manual{}}
	for _, addFlags := range dialects {
		addFlags(c)
	}
	return c.manual.text.String()
}

// HelpLine lays out one line of --help.
func HelpLine(name, description string) string { return fmt.Sprintf("  %-32s %s\n", name, description) }

// manual is the text of --help so far.
type manual struct {
	text    strings.Builder
	section string
}

// list adds a flag under its first name, if it has help.
func (m *manual) list(section string, form Form, names, help string) {
	if section != m.section {
		m.section = section
		fmt.Fprintf(&m.text, "\n%s:\n", section)
	}
	if help != "" {
		name, _, _ := strings.Cut(names, " ")
		m.text.WriteString(HelpLine(synopsis(name, form, help)))
	}
}

// synopsis returns a flag with the name of its value, and the rest of its help.
func synopsis(name string, form Form, help string) (usage, description string) {
	value, description, namesValue := strings.Cut(help, ": ")
	switch {
	case !namesValue || form == Bare:
		return name, help
	case form == Joined:
		return name + value, description
	case form == Named:
		return name + "=" + value, description
	}
	return name + " " + value, description
}
