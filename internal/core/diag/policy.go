package diag

import (
	_ "embed"
	"iter"
	"slices"
	"strings"
)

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

const everything = "everything"

// Groups returns the names that may follow -W, whether or not gocc has a warning in them.
func Groups() iter.Seq[string] {
	return func(yield func(string) bool) {
		for line := range strings.Lines(groupTable) {
			if name, _, _ := strings.Cut(line, " "); name != "//" && !yield(name) {
				return
			}
		}
	}
}

// IsGroup reports whether a name may follow -W.
func IsGroup(name string) bool {
	return name == everything || strings.Contains(groupTable, "\n"+name+" ")
}

// group is what the policy makes of one group of warnings.
type group struct {
	names                     []string // its own, and those of the groups that contain it
	isOn                      bool
	isAlwaysError, isNotError bool
}

func (p *Policy) resolve(name string) group {
	g := group{names: []string{name}, isOn: true}
	if _, rest, known := strings.Cut(groupTable, "\n"+name+" "); known {
		line, _, _ := strings.Cut(rest, "\n")
		fields := strings.Fields(line)
		g.isOn, g.names = fields[0] == "on", append(g.names, fields[1:]...)
	}
	isNamed := false
	for _, s := range p.Settings {
		switch {
		case s.Group == everything && s.Change == Enable:
			g.isOn = g.isOn || !isNamed
		case s.Group != everything && !slices.Contains(g.names, s.Group):
		case s.Change == KeepWarning:
			g.isAlwaysError, g.isNotError = false, true
		case s.Change == MakeError:
			g.isOn, g.isAlwaysError, g.isNotError, isNamed = true, true, false, true
		default:
			g.isOn, g.isAlwaysError, isNamed = s.Change == Enable, g.isAlwaysError && s.Change == Enable, true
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
	if d.Severity != Warning && (d.Severity != Error || d.Group == "") {
		return true
	}
	g := l.group(d.Group)
	if !g.isOn || l.isSilenced(d, g) {
		return false
	}
	if d.Severity == Error && !g.isNotError {
		return true
	}
	if l.Policy.NoWarnings || !l.Policy.InSystemHeaders && d.Group != "#warnings" && l.Sources.InSystemHeader(d.Pos) {
		return false
	}
	d.Severity = Warning
	if g.isAlwaysError || l.Policy.WarningsAsErrors && !g.isNotError && d.Group != "#pragma-messages" {
		d.Severity, d.promoted = Error, true
	}
	return true
}

func (l *List) isSilenced(d *Diagnostic, g group) bool {
	pos := l.Sources.Expanded(d.Pos)
	return slices.ContainsFunc(l.silenced, func(s silence) bool {
		return s.from <= pos && pos < s.to && (slices.Contains(g.names, s.group) || s.group == everything && d.Severity == Warning)
	})
}
