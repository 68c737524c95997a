package driver

import (
	"cmp"
	"path/filepath"
	"strings"
)

// dependencyOptions is what the -M flags say.
type dependencyOptions struct {
	wanted, system, phony bool
	path                  string
	targets               []string
}

func dependencyFlags() []flag {
	lists := func(system, instead bool) setter {
		return does(func(o *options) {
			o.dependencies.wanted = true
			o.dependencies.system = system
			if instead {
				o.action = max(o.action, listDependencies)
			}
		})
	}
	setPath := sets(func(o *options, v string) { o.dependencies.path = v })
	addTarget := func(o *options, v string) { o.dependencies.targets = append(o.dependencies.targets, v) }
	return []flag{
		{"-MD --generate-dependencies-with-compile", bare, inDriver, "also write a make rule with the files that were read",
			lists(true, false)},
		{"-MMD --generate-nonsystem-dependencies-with-compile", bare, inDriver, "the same without system headers",
			lists(false, false)},
		{"-M --generate-dependencies", bare, inDriver, "write only the rule", lists(true, true)},
		{"-MM --generate-nonsystem-dependencies", bare, inDriver, "the same without system headers",
			lists(false, true)},
		{"-MF", either, inDriver, "FILE: write the rule there", setPath},
		{"--dependency-output", named, inDriver, "", setPath},
		{"-MT", either, inDriver, "TARGET: the target of the rule", sets(addTarget)},
		{"--dependency-target-name", named, inDriver, "", sets(addTarget)},
		{"-MQ", either, inDriver, "TARGET: the same, escaped for make",
			sets(func(o *options, v string) { addTarget(o, escapeForMake(v)) })},
		{"-MP --generate-dependency-targets", bare, inDriver, "add an empty rule for each header",
			does(func(o *options) { o.dependencies.phony = true })},
	}
}

func escapeForMake(path string) string {
	return strings.NewReplacer(" ", `\ `, "\t", "\\\t", "#", `\#`, "$", "$$").Replace(path)
}

func (o *options) rulePath(t *task) string {
	switch {
	case o.dependencies.path != "":
		return o.dependencies.path
	case o.action == listDependencies:
		return cmp.Or(o.output, "-")
	case o.output != "" && o.output != "-":
		return strings.TrimSuffix(o.output, filepath.Ext(o.output)) + ".d"
	}
	return filepath.Join(o.outputFolder, stem(t.input)+".d")
}

// rule returns a make rule with every file that was read for any GPU.
func (o *options) rule(t *task) []byte {
	targets := o.dependencies.targets
	if targets == nil && o.links() && o.output != "" {
		targets = []string{escapeForMake(o.output)}
	} else if targets == nil && o.action < preprocess {
		for _, out := range t.outputs {
			targets = append(targets, escapeForMake(out.path))
		}
	}
	if targets == nil {
		targets = []string{escapeForMake(filepath.Join(o.outputFolder, stem(t.input)+".o"))}
	}
	var headers strings.Builder
	rule, listed := strings.Join(targets, " ")+":", map[string]bool{}
	separator := " "
	for _, p := range t.parts {
		for _, file := range p.result.Sources.Files() {
			name := strings.TrimPrefix(file.Name, "./")
			// What the compiler supplies has its name in angle brackets.
			if listed[name] || strings.HasPrefix(name, "<") || file.SystemFrom == 0 && !o.dependencies.system {
				continue
			}
			rule, separator, listed[name] = rule+separator+escapeForMake(name), " \\\n  ", true
			if o.dependencies.phony && file.IncludedAt != 0 {
				headers.WriteString(escapeForMake(name) + ":\n")
			}
		}
	}
	return []byte(rule + "\n" + headers.String())
}
