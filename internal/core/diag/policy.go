package diag

import (
	_ "embed"
	"iter"
	"slices"
	"sort"
	"strings"
)

// groupTable has the warning groups of Clang 22, as its diagtool lists them, and those of gocc. A line holds a name,
// "on" or "off" for its default, and every group that contains it. The lines are sorted.
//
//go:embed groups.txt
var groupTable string

// Policy is what the command line says about diagnostics.
type Policy struct {
	NoWarnings       bool
	WarningsAsErrors bool
	FatalErrors      bool
	InSystemHeaders  bool // warn there too
	ErrorLimit       int  // 0 for none
	// Settings are in the order of the command line, so a later one wins.
	Settings []Setting
}

// Setting is one -W option. It holds for every group that its own contains.
type Setting struct {
	Group  string
	Change Change
}

// Change is what a setting does.
type Change uint8

// The changes, for -WX, -Wno-X, -Werror=X and -Wno-error=X.
const (
	Enable Change = iota
	Disable
	MakeError
	KeepWarning
)

// everything is the group that contains all others.
const everything = "everything"

// Groups returns the names that may follow -W, whether or not gocc has a warning in them.
func Groups() iter.Seq[string] {
	return func(yield func(string) bool) {
		for line := range strings.Lines(groupTable) {
			name, _, _ := strings.Cut(line, " ")
			if !yield(name) {
				return
			}
		}
	}
}

// IsGroup reports whether a name may follow -W.
func IsGroup(name string) bool {
	_, known := findGroup(name)
	return known || name == everything
}

// findGroup returns what follows a name on its line of groupTable.
func findGroup(name string) (description string, known bool) {
	key := name + " "
	fromLineOf := func(offset int) string { return groupTable[strings.LastIndexByte(groupTable[:offset], '\n')+1:] }
	offset := sort.Search(len(groupTable), func(offset int) bool { return fromLineOf(offset) >= key })
	line, _, _ := strings.Cut(fromLineOf(offset), "\n")
	return strings.CutPrefix(line, key)
}

// group is what the policy makes of one group of warnings.
type group struct {
	names         []string // its own, and those of the groups that contain it
	isOn          bool
	isAlwaysError bool // by -Werror=X
	isNotError    bool // by -Wno-error=X, which -Werror does not override
}

// resolve applies the settings, in order, to the default of a group.
func (p *Policy) resolve(name string) group {
	g := group{names: []string{name}, isOn: true}
	if description, known := findGroup(name); known {
		fields := strings.Fields(description)
		g.isOn = fields[0] == "on"
		g.names = append(g.names, fields[1:]...)
	}
	wasDisabled := false
	for _, s := range p.Settings {
		if s.Group != everything && !slices.Contains(g.names, s.Group) {
			continue
		}
		switch s.Change {
		case Enable:
			// -Weverything does not undo an earlier -Wno-X.
			if s.Group != everything || !wasDisabled {
				g.isOn = true
			}
		case Disable:
			g.isOn = false
			g.isAlwaysError = false
			wasDisabled = true
		case MakeError:
			g.isOn = true
			g.isAlwaysError = true
			g.isNotError = false
		case KeepWarning:
			g.isAlwaysError = false
			g.isNotError = true
		}
	}
	return g
}

func (l *List) group(name string) group {
	g, known := l.groups[name]
	if !known {
		if l.groups == nil {
			l.groups = map[string]group{}
		}
		g = l.Policy.resolve(name)
		l.groups[name] = g
	}
	return g
}

// Enabled reports whether the warnings of a group can be seen, so that the search for them can be left out.
func (l *List) Enabled(name string) bool { return !l.Policy.NoWarnings && l.group(name).isOn }

// admit applies the policy to d, and reports whether it is to be shown. An error with a group is
// a warning that counts as an error unless the user says otherwise.
func (l *List) admit(d *Diagnostic) bool {
	isOptional := d.Severity == Warning || d.Severity == Error && d.Group != ""
	if !isOptional {
		return true
	}
	g := l.group(d.Group)
	if !g.isOn || l.isSuppressed(d, g) {
		return false
	}
	if d.Severity == Error && !g.isNotError {
		return true
	}
	if l.Policy.NoWarnings {
		return false
	}
	// As in Clang, #warning speaks even in a system header, and -Werror leaves #pragma message alone.
	if !l.Policy.InSystemHeaders && d.Group != "#warnings" && l.Sources.InSystemHeader(d.Pos) {
		return false
	}
	byWerror := l.Policy.WarningsAsErrors && !g.isNotError && d.Group != "#pragma-messages"
	d.Severity = Warning
	if g.isAlwaysError || byWerror {
		d.Severity = Error
		d.promoted = true
	}
	return true
}

func (l *List) isSuppressed(d *Diagnostic, g group) bool {
	pos := l.Sources.Expanded(d.Pos)
	isOff := func(group string) bool {
		ranges := l.suppressed[group]
		last := countStarted(ranges, pos) - 1
		return last >= 0 && pos < ranges[last].to
	}
	return slices.ContainsFunc(g.names, isOff) || d.Severity == Warning && isOff(everything)
}
