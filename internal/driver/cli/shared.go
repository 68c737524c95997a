package cli

import (
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"gocc/internal/build"
	"gocc/internal/core/diag"
)

// This file holds what the flags of more than one dialect do.

// Asks returns a setter for an action, which holds unless one that stops earlier is asked for too.
func (c *Command) Asks(action build.Action) Setter {
	return Does(func() { c.Action = max(c.Action, action) })
}

// Answers returns a setter for a flag that asks a question.
func (c *Command) Answers(text string) Setter { return Does(func() { c.Answer += text }) }

// HasAnyPrefix reports whether a word starts with one of some texts.
func HasAnyPrefix(word string, prefixes ...string) bool {
	return slices.ContainsFunc(prefixes, func(prefix string) bool { return strings.HasPrefix(word, prefix) })
}

// Writes returns a setter for a vendor's flag that chooses an output of the device's side.
func (c *Command) Writes(file build.DeviceFile, action build.Action) Setter {
	return func(string) error {
		if c.DeviceFile != "" && c.DeviceFile != file {
			return fmt.Errorf("%s has chosen the output already", c.DeviceFile)
		}
		c.DeviceFile = file
		c.Sides = build.DeviceOnly
		c.Action = max(c.Action, action)
		return nil
	}
}

// DefaultStream returns a setter for the macro by which a vendor's headers give each thread a default stream.
func (c *Command) DefaultStream(macro string) Setter {
	return Takes(func(stream string) {
		if stream == "per-thread" {
			c.Define(macro)
		} else {
			c.Undefine(macro)
		}
	})
}

// SetLevel takes what follows -O.
func (c *Command) SetLevel(level string) error {
	level = strings.TrimPrefix(level, "=") // as nvcc allows
	c.LevelIsImplied = false
	switch level {
	case "s", "z":
		c.Job.Build.Level = level
	case "", "g":
		c.Job.Build.Level = "1"
	case "fast":
		c.Job.Build.Level = "3"
		c.Job.Codegen.FastMath = true
	default:
		n, err := strconv.ParseUint(level, 10, 31)
		if err != nil {
			return errors.New("the levels are 0 to 3, s, z, g and fast")
		}
		c.Job.Build.Level = strconv.FormatUint(min(n, 3), 10)
	}
	return nil
}

// SetWarning takes what follows -W, which is [no-][error=]GROUP[=LEVEL].
func (c *Command) SetWarning(option string) {
	if option == "" {
		option = "extra"
	}
	name, isOff := strings.CutPrefix(option, "no-")
	name, isAboutErrors := strings.CutPrefix(name, "error=")
	group, _, _ := strings.Cut(name, "=")

	policy := &c.Job.Policy
	switch {
	case name == "error":
		policy.WarningsAsErrors = !isOff
	case name == "fatal-errors":
		policy.FatalErrors = !isOff
	case name == "system-headers":
		policy.InSystemHeaders = !isOff
	case diag.IsGroup(group):
		policy.Settings = append(policy.Settings, diag.Setting{Group: group, Change: changeOf(isOff, isAboutErrors)})
	default:
		text := fmt.Sprintf("unknown warning option '-W%s'", option)
		if near := Nearest(name, diag.Groups()); near != "" {
			text += fmt.Sprintf("; did you mean '-W%s'?", strings.TrimSuffix(option, name)+near)
		}
		c.warn("unknown-warning-option", text)
	}
}

func changeOf(isOff, isAboutErrors bool) diag.Change {
	switch {
	case isAboutErrors && isOff:
		return diag.KeepWarning
	case isAboutErrors:
		return diag.MakeError
	case isOff:
		return diag.Disable
	}
	return diag.Enable
}
