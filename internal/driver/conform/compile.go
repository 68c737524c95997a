package conform

import (
	"fmt"
	"slices"
	"strings"

	"gocc/frontend"
	"gocc/internal/core/diag"
	"gocc/internal/core/lang"
	"gocc/internal/core/pp"
	"gocc/internal/core/source"
	"gocc/internal/core/token"
	"gocc/internal/core/tree"
)

// mainName is the file that includes a header twice.
const mainName = "<check>"

// compilation is one header in one configuration.
type compilation struct{ *frontend.Source }

func (o *options) config(r row) frontend.Config {
	const mostErrors = 1000
	policy := diag.Policy{NoWarnings: true, ErrorLimit: mostErrors}
	return frontend.Config{
		Lang:             r.options,
		Target:           r.gpu,
		Names:            token.NewNames(),
		Diags:            &diag.List{Sources: &source.Map{}, Policy: policy},
		Files:            pp.Disk{},
		Search:           slices.Concat(o.search, o.systemSearch),
		Prelude:          r.options.Offload != lang.NoOffload && !o.noPrelude,
		Defines:          o.defines,
		Includes:         o.includes,
		CheckAll:         true,
		OnlyBodies:       r.gpu.IsHost(),
		NoImpliedHeaders: true,
		Clock:            func() string { return "Thu Jan  1 00:00:00 1970" },
	}
}

// compile checks a text, and returns the findings of inspect. A fault of the compiler is a finding about path.
func compile(config frontend.Config, path, text string, inspect func(compilation) []Finding) (found []Finding) {
	defer func() {
		if fault := recover(); fault != nil {
			message := fmt.Sprint("internal compiler error: ", fault)
			found = []Finding{findingAt(source.Location{}, path, selfContained, message)}
		}
	}()
	c := compilation{frontend.Preprocess(config, mainName, text)}
	c.Check()
	return inspect(c)
}

func (o *options) compileHeader(h *header, r row) []Finding {
	return compile(o.config(r), h.path, strings.Repeat(includeLine(h.path), 2), func(c compilation) []Finding {
		found := append(c.errors(h.path), c.clashes(h.path)...)
		if o.reservedNames && !c.Diags.Stopped() {
			found = append(found, h.unreservedNames(c)...)
		}
		return found
	})
}

// errors turns the compiler's errors into findings.
func (c compilation) errors(path string) (found []Finding) {
	// A program may call a __host__ __device__ function on the device, though the header itself does not.
	for _, d := range c.DeferredErrors() {
		if ruleOf(d.Message) != selfContained {
			c.Diags.Report(d)
		}
	}
	var again []Finding
	for _, m := range c.Diags.Messages(c.Names) {
		f := findingAt(m.Location, path, ruleOf(m.Text), m.Text)
		f.sourceLine = m.SourceLine
		isAboutGPU := f.Rule == builtinGuard || f.Rule == asmConstraint
		if m.Severity < diag.Error || isAboutGPU && c.Target.IsHost() {
			continue
		}
		if isInSecondInclusion(m) {
			again = append(again, f)
		} else {
			found = append(found, f)
		}
	}
	// Without a guard every definition clashes, so one finding is enough.
	for _, f := range again {
		isOnSameLine := func(first Finding) bool { return first.File == f.File && first.Line == f.Line }
		if !slices.ContainsFunc(found, isOnSameLine) {
			f.Rule = includeTwice
			f.Message = "when included a second time: " + f.Message
			return append(found, f)
		}
	}
	return found
}

func isInSecondInclusion(m diag.Message) bool {
	return len(m.IncludedFrom) > 0 && m.IncludedFrom[0].File == mainName && m.IncludedFrom[0].Line == 2
}

// ruleOf sorts the compiler's messages. The tests of the rules hold the two together.
func ruleOf(message string) rule {
	has := func(parts ...string) bool {
		return slices.ContainsFunc(parts, func(part string) bool { return strings.Contains(message, part) })
	}
	switch {
	case has("write '__asm__'", "write '__typeof__'"):
		return reservedSpelling
	case has("needs target feature", "undeclared identifier '__nvvm_", "undeclared identifier '__builtin_amdgcn_"):
		return builtinGuard
	case has("invalid operand number"):
		return asmOperands
	case has("inline assembly string"):
		return asmTemplate
	case has("constraint '", "' in asm"):
		return asmConstraint
	}
	return selfContained
}

// clashes finds the definitions that two units could not both have.
func (c compilation) clashes(path string) (found []Finding) {
	printer := tree.Printer{Names: c.Names}
	sources := c.Diags.Sources
	for _, d := range c.StrongDefinitions() {
		pos := d.Info().Pos
		if !c.comesFromHeader(pos) {
			continue
		}
		remedy := "static or inline"
		if _, isVariable := d.(*tree.Var); isVariable {
			remedy = "static, or extern with no initializer"
		}
		const format = "'%s' is defined in every translation unit that includes this; make it %s"
		f := findingAt(sources.Locate(pos), path, duplicateDefinition, fmt.Sprintf(format, printer.Name(d), remedy))
		f.sourceLine = sources.LineText(pos)
		found = append(found, f)
	}
	return found
}

// comesFromHeader reports whether the first inclusion of the header led to pos.
func (c compilation) comesFromHeader(pos source.Pos) bool {
	sources := c.Diags.Sources
	for file := sources.FileOf(pos); file != nil && file.IncludedAt != 0; file = sources.FileOf(pos) {
		pos = file.IncludedAt
	}
	at := sources.Locate(pos)
	return at.File == mainName && at.Line == 1
}

// findingAt puts what has no place of its own at the start of the header.
func findingAt(at source.Location, path string, r rule, message string) Finding {
	switch at.File {
	case "", mainName:
		at = source.Location{File: path, Line: 1, Column: 1}
	case "./" + path:
		at.File = path
	}
	return Finding{File: at.File, Line: at.Line, Column: at.Column, Rule: r, Message: message}
}
