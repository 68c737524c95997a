package conform

import (
	"fmt"
	"slices"
	"strings"

	"gocc/frontend"
	"gocc/headers"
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
type compilation struct {
	*frontend.Source
	row row
}

func (o *options) config(r row) frontend.Config {
	const mostErrors = 1000
	return frontend.Config{
		Lang: r.options, Target: r.gpu, Names: token.NewNames(), Files: pp.Disk{}, Search: slices.Concat(o.search, o.systemSearch),
		Diags:   &diag.List{Sources: &source.Map{}, Policy: diag.Policy{NoWarnings: true, ErrorLimit: mostErrors}},
		Prelude: r.options.Offload != lang.NoOffload && !o.noPrelude, Defines: o.defines, Includes: o.includes, CheckAll: true, OnlyBodies: r.gpu.IsHost(),
		NoImpliedHeaders: true,
		Clock:            func() string { return "Thu Jan  1 00:00:00 1970" },
	}
}

// compile checks a text, and returns the findings of inspect. A fault of the compiler is a finding about path.
func compile(config frontend.Config, r row, path, text string, inspect func(compilation) []Finding) (found []Finding) {
	defer func() {
		if fault := recover(); fault != nil {
			found = []Finding{{File: path, Line: 1, Column: 1, Rule: selfContained, Message: fmt.Sprint("internal compiler error: ", fault)}}
		}
	}()
	c := compilation{frontend.Preprocess(config, mainName, text), r}
	c.Check()
	return inspect(c)
}

func (o *options) compileHeader(h *header, r row) []Finding {
	return compile(o.config(r), r, h.path, strings.Repeat(includeLine(h.path), 2), func(c compilation) []Finding {
		found := append(c.errors(h.path), c.clashes(h.path)...)
		if o.reservedNames && !c.Diags.Stopped() {
			found = append(found, h.unreservedNames(c)...)
		}
		return found
	})
}

// errors turns the compiler's errors into findings.
func (c compilation) errors(path string) (found []Finding) {
	for _, d := range c.DeferredErrors() {
		if ruleOf(d.Message) != selfContained {
			c.Diags.Report(d)
		}
	}
	var again []Finding
	for _, m := range c.Diags.Messages(c.Names) {
		f := findingAt(m.Location, path, ruleOf(m.Text), m.Text)
		switch f.sourceLine = m.SourceLine; {
		case m.Severity < diag.Error:
		case c.row.gpu.IsHost() && (f.Rule == builtinGuard || f.Rule == asmConstraint):
			// These are about a GPU, and the host's pass has none.
		case len(m.IncludedFrom) > 0 && m.IncludedFrom[0].File == mainName && m.IncludedFrom[0].Line == 2:
			again = append(again, f)
		default:
			found = append(found, f)
		}
	}
	for _, f := range again {
		if !slices.ContainsFunc(found, func(first Finding) bool { return first.File == f.File && first.Line == f.Line }) {
			f.Rule, f.Message = includeTwice, "when included a second time: "+f.Message
			return append(found, f)
		}
	}
	return found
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
	printer, sources := tree.Printer{Names: c.Names}, c.Diags.Sources
	for _, d := range c.StrongDefinitions() {
		pos, remedy := d.Info().Pos, "static or inline"
		if _, isVariable := d.(*tree.Var); isVariable {
			remedy = "static, or extern with no initializer"
		}
		if c.comesFromHeader(pos) {
			message := fmt.Sprintf("'%s' is defined in every translation unit that includes this; make it %s", printer.Name(d), remedy)
			f := findingAt(sources.Locate(pos), path, duplicateDefinition, message)
			f.sourceLine = sources.LineText(pos)
			found = append(found, f)
		}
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

// checkBuiltIn forces every declaration of the library in every row, and includes each header alone on each vendor's first GPU.
func (o *options) checkBuiltIn(r *report, rows []row) {
	rows = slices.DeleteFunc(slices.Clone(rows), func(r row) bool { return !r.options.CXX })
	everything := ""
	for _, file := range headers.List("library") {
		everything += "#define __gocc_" + strings.TrimSuffix(file, ".h") + "\n"
	}
	includes := slices.DeleteFunc(headers.List("include"), func(name string) bool { return strings.Contains(name, "__gocc_") })
	r.Headers += len(includes)
	for i, found := range inParallel(rows, func(row row) []Finding {
		config := o.config(row)
		config.Prelude, config.Defines = false, o.defines+everything
		found := compile(config, row, headers.Root, "", func(c compilation) []Finding {
			c.CheckLibrary()
			return c.errors(headers.Root)
		})
		if !isFirstOfItsKind(row, rows) {
			return found
		}
		for _, name := range includes {
			if row.options.Offload == lang.HIP || !strings.HasPrefix(name, "hip/") {
				found = append(found, o.compileHeader(&header{path: headers.Root + "/include/" + name}, row)...)
			}
		}
		return found
	}) {
		for _, f := range found {
			f.Configurations = []string{rows[i].String()}
			r.add(f)
		}
	}
}

func isFirstOfItsKind(r row, rows []row) bool {
	return rows[slices.IndexFunc(rows, func(other row) bool { return other.options == r.options })].gpu == r.gpu
}
