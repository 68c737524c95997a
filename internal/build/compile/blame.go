package compile

import (
	"cmp"
	"context"
	"errors"
	"path"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"gocc/internal/backend/llvm"
	"gocc/internal/build/toolchain"
	"gocc/internal/core/diag"
	"gocc/internal/core/ir"
	"gocc/internal/core/source"
)

// Only a back end or an assembler knows everything that a chip lacks, and whether the text of an asm statement is
// right. When one refuses a module, it is built once more with line tables, to find the line to blame.

// blame returns the error for a tool's failure, or nil if no line of the source explains it.
func (j *Job) blame(ctx context.Context, finder *toolchain.Finder, err error, kernels []string) []diag.Message {
	first, isToolsFailure := errors.AsType[*toolchain.Failure](err)
	if !isToolsFailure || first.Said == "" {
		return nil
	}
	withLines := *j
	withLines.Goal = Module
	withLines.Codegen.LineTables = true
	withLines.Build.LineTables = true
	r := withLines.runStages(ctx)
	if r.Failed() || r.Module == nil {
		return nil
	}
	lines := indexLines(r.Module) // before writing changes the bodies
	module := toolchain.Module{Kernels: kernels}
	if j.Build.OwnBackend {
		withLines.Goal = Code
		module.Text = withLines.runStages(ctx).Output
	} else {
		writer := llvm.NewWriter(r.Module, withLines.LLVMOptions())
		module.Text = writer.Finish()
		module.Undefined = writer.Undefined()
	}
	tools := &toolchain.Runner{Finder: finder}
	defer tools.Close()
	_, err = tools.Run(ctx, &withLines.Build, module)
	failure, ok := errors.AsType[*toolchain.Failure](err)
	if !ok {
		return nil
	}
	said := firstError(failure.Said)
	pos := culprit(said, lines, string(tools.Assembled), r.Sources)
	if pos == 0 {
		return nil
	}
	diags := &diag.List{Sources: r.Sources}
	refusal := diags.Errorf(pos, "cannot compile this for %s: %s", j.Build.Target.Chip, reason(said))
	refusal.Notef(0, "%s", failure.Summary)
	return diags.Messages(r.Names)
}

// submatches returns the groups of the first match of a pattern, or nil.
func submatches(pattern, text string) []string {
	if match := regexp.MustCompile(pattern).FindStringSubmatch(text); match != nil {
		return match[1:]
	}
	return nil
}

func number(digits string) int {
	n, _ := strconv.Atoi(digits) // 0 if it is too long, which is no position
	return n
}

// firstError returns what a tool said from the line of its first error up to that of its second.
func firstError(said string) string {
	starts := regexp.MustCompile(`(?m)^.*\b(error|ERROR|fatal) *:`).FindAllStringIndex(said, 2)
	if len(starts) == 2 {
		said = said[:starts[1][0]]
	}
	if len(starts) > 0 {
		said = said[starts[0][0]:]
	}
	return said
}

// culprit returns the place that a tool's words point to, as exactly as they allow, or 0.
func culprit(said string, lines *lineIndex, ptx string, sources *source.Map) source.Pos {
	// LLVM repeats the cookie of an asm statement, which is its position.
	if asm := submatches(`(?m)(?:!srcloc = |error: .* at line )(\d+)$`, said); asm != nil {
		return source.Pos(number(asm[0]))
	}
	var places []source.Location
	// ptxas names a line of its input.
	if line := submatches(`input\.ptx, line (\d+);`, said); line != nil {
		places = append(places, placeOfPTX(ptx, number(line[0])))
	}
	// ptxas and the linker name a symbol that nothing defines.
	symbol := submatches(`(?:Unresolved extern \w+ '|undefined (?:\w+ )?symbol: )([^'\n]+)`, said)
	if symbol != nil {
		places = append(places, lines.firstUse[symbol[0]])
	}
	if use := submatches(`referenced by ([^\s:]+):(\d+)`, said); use != nil {
		// The linker gives only the base of the file's name.
		places = append(places, source.Location{File: lines.fileWithBase[use[0]], Line: number(use[1])})
	}
	// A back end names a place of the source, or at least the function.
	for _, place := range regexp.MustCompile(`([^\s\[]+):(\d+):(\d+)`).FindAllStringSubmatch(said, -1) {
		places = append(places, source.Location{File: place[1], Line: number(place[2]), Column: number(place[3])})
	}
	for _, function := range regexp.MustCompile(`function:? ['"]?@?([^\s'"]+)`).FindAllStringSubmatch(said, -1) {
		places = append(places, lines.start[function[1]])
	}
	for _, place := range places {
		if pos := sources.Find(place); pos != 0 {
			return pos
		}
	}
	return 0
}

// placeOfPTX reads the last .loc directive before a line.
func placeOfPTX(ptx string, line int) source.Location {
	lines := strings.Split(ptx, "\n")
	for _, text := range slices.Backward(lines[:min(line, len(lines))]) {
		words := strings.Fields(strings.ReplaceAll(text, ",", " "))
		switch {
		case text == "}" || strings.Contains(text, "-- Begin function"):
			return source.Location{}
		case len(words) < 4 || words[0] != ".loc" || words[2] == "0":
			continue
		}
		if file := submatches(`\.file\s+`+regexp.QuoteMeta(words[1])+` "(.*)"`, ptx); file != nil {
			return source.Location{File: file[0], Line: number(words[2]), Column: number(words[3])}
		}
	}
	return source.Location{}
}

// lineIndex leads from what a tool can name to the source.
type lineIndex struct {
	start        map[string]source.Location // of each function
	firstUse     map[string]source.Location // of each symbol
	fileWithBase map[string]string          // the first that has code
}

func indexLines(m *ir.Module) *lineIndex {
	lines := &lineIndex{map[string]source.Location{}, map[string]source.Location{}, map[string]string{}}
	for _, f := range m.Funcs {
		if f.Pos == 0 {
			continue
		}
		start := m.Positions.Locate(f.Pos)
		lines.start[f.Name] = source.Location{File: start.File, Line: start.Line}
		for v := range f.Values() {
			if v.Pos != 0 {
				lines.add(v, m.Positions.Locate(v.Pos))
			}
		}
	}
	return lines
}

func (lines *lineIndex) add(v *ir.Value, at source.Location) {
	if base := path.Base(at.File); lines.fileWithBase[base] == "" {
		lines.fileWithBase[base] = at.File
	}
	v.VisitSymbols(func(s *ir.Symbol) {
		if _, isKnown := lines.firstUse[s.Name]; !isKnown {
			lines.firstUse[s.Name] = at
		}
	})
}

// reason returns the first line of an error, without the tool's own idea of where it arose.
func reason(said string) string {
	said, _, _ = strings.Cut(said, "PLEASE submit")
	line, _, _ := strings.Cut(said, "\n")
	const heading = `^.*?(?:error|ERROR|fatal) *: +(?:\S+:\d+:\d+: )?(?:in function .*\): )?`
	const noise = heading + `| at line \d+$|0x[0-9a-f]{8,}[:,]? ?`
	const longest = 200
	line = regexp.MustCompile(noise).ReplaceAllString(line, "")
	return cmp.Or(line[:min(len(line), longest)], "the back end crashes on it")
}
