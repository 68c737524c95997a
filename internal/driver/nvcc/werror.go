package nvcc

import (
	"fmt"
	"strings"

	"gocc/internal/core/diag"
)

// warningOption returns what follows -W in Clang for a kind of warning that nvcc takes after -Werror.
func warningOption(kind string) (option string, isKind bool) {
	switch kind {
	case "all-warnings":
		return "error", true
	case "reorder", "deprecated-declarations":
		return "error=" + kind, true
	case "cross-execution-space-call", "default-stream-launch", "missing-launch-bounds", "ext-lambda-captures-this":
		return "", true // an error already, or a warning that gocc does not have
	}
	return "", false
}

// respellWerror gives nvcc's -Werror KIND its long name. Clang would see an input there, or an unknown group.
func respellWerror(words []string) string {
	word := words[0]
	kinds, isJoined := strings.CutPrefix(word, "-Werror=")
	switch {
	case isJoined && diag.IsGroup(kinds):
		return word
	case word == "-Werror" && len(words) > 1:
		kinds = words[1]
	case !isJoined:
		return word
	}
	first, _, _ := strings.Cut(kinds, ",")
	if _, isKind := warningOption(first); isKind {
		return "-" + word
	}
	return word
}

func (d *dialect) makeErrors(kind string) error {
	option, isKind := warningOption(kind)
	if !isKind {
		return fmt.Errorf("nvcc has no kind of warning '%s'", kind)
	}
	if option != "" {
		d.SetWarning(option)
	}
	return nil
}

// suppress takes the number or the tag of one of nvcc's messages.
func (d *dialect) suppress(message string) {
	if group := diag.GroupForNVCC(message); group != "" {
		d.SetWarning("no-" + group)
	}
}

// readFrontEndOptions is -Xcudafe. It accepts those that concern messages, since they cannot change the program.
func (d *dialect) readFrontEndOptions(list string) error {
	var option string
	for _, word := range toolOptions(list) {
		value := word // of a list such as --diag_suppress=177,940
		if strings.HasPrefix(word, "-") {
			option, value, _ = strings.Cut(word, "=")
		}
		switch {
		case option == "--diag_suppress":
			d.suppress(value)
		case option == "--promote_warnings":
			d.SetWarning("error")
		case !strings.HasPrefix(option, "--diag_") && option != "--display_error_number" && option != "-w":
			return fmt.Errorf("gocc has no counterpart of '%s'", word)
		}
	}
	return nil
}
