package build

import (
	"cmp"
	"path/filepath"
	"strings"
)

// DependencyOptions ask for a make rule with the files that were read.
type DependencyOptions struct {
	Wanted  bool
	System  bool // system headers are listed too
	Phony   bool // each header gets an empty rule, so that make does not mind if it is deleted
	Path    string
	Targets []string // as make reads them
}

// Rule is the make rule of a task. Its prerequisites are known once the task has run.
type Rule struct {
	Path    string
	Targets []string
}

// EscapeForMake returns a path as a rule spells it.
func EscapeForMake(path string) string {
	return strings.NewReplacer(" ", `\ `, "\t", "\\\t", "#", `\#`, "$", "$$").Replace(path)
}

func (p *Plan) ruleFor(t *Task) *Rule { return &Rule{Path: p.rulePath(t), Targets: p.ruleTargets(t)} }

func (p *Plan) rulePath(t *Task) string {
	switch {
	case p.Dependencies.Path != "":
		return p.Dependencies.Path
	case p.Action == ListDependencies:
		return cmp.Or(p.Output, "-")
	case p.Output != "" && p.Output != "-":
		return strings.TrimSuffix(p.Output, filepath.Ext(p.Output)) + ".d"
	}
	return filepath.Join(p.OutputFolder, Stem(t.Input)+".d")
}

func (p *Plan) ruleTargets(t *Task) (targets []string) {
	switch {
	case p.Dependencies.Targets != nil:
		return p.Dependencies.Targets
	case p.Program != "" && p.Output != "":
		return []string{EscapeForMake(p.Output)}
	case !p.Action.makesCode() || t.Outputs == nil:
		return []string{EscapeForMake(filepath.Join(p.OutputFolder, Stem(t.Input)+".o"))}
	}
	for _, out := range t.Outputs {
		targets = append(targets, EscapeForMake(out.Path))
	}
	return targets
}

// ruleText returns a task's rule, with every file that was read for any side.
func (p *Plan) ruleText(t *Task) []byte {
	var rule, emptyRules strings.Builder
	rule.WriteString(strings.Join(t.Rule.Targets, " ") + ":")
	separator := " "
	listed := map[string]bool{}
	for _, step := range t.Steps {
		for _, file := range step.Result.Sources.Files() {
			name := strings.TrimPrefix(file.Name, "./")
			isBuiltIn := strings.HasPrefix(name, "<") // as in <stdin>, too
			isSystem := file.SystemFrom == 0
			if listed[name] || isBuiltIn || isSystem && !p.Dependencies.System {
				continue
			}
			listed[name] = true
			rule.WriteString(separator + EscapeForMake(name))
			separator = " \\\n  "
			if p.Dependencies.Phony && file.IncludedAt != 0 {
				emptyRules.WriteString(EscapeForMake(name) + ":\n")
			}
		}
	}
	return []byte(rule.String() + "\n" + emptyRules.String())
}
