package ptx

// This file gives instructions their positions: those that .loc names, or else their lines in the module.

import (
	"slices"
	"strings"

	"gocc/internal/core/ir"
	"gocc/internal/core/source"
)

// lines follows the .loc directives of a function.
type lines struct {
	module *ir.Module
	files  map[int64]string

	current source.Pos // or 0
	// shown has, for each place that has been named, the position that last stood for it.
	shown map[place]source.Pos
}

// start returns the position of a function, which is also that of what stands before its first .loc.
func (l *lines) start(f *function) source.Pos {
	l.shown = map[place]source.Pos{}
	for i := 0; i < len(f.body) && l.current == 0; i++ {
		if f.body[i].kind == locationStatement {
			l.moveTo(f.body[i].location)
		}
	}
	return l.position(f.line)
}

// moveTo shows what was inlined from a header of the system at the line that called it, as for code from source.
func (l *lines) moveTo(to *location) {
	file := l.files[to.file]
	if file == "" || to.line <= 0 {
		return // the compiler has made the code up
	}
	l.current = l.shown[to.inlinedAt]
	if l.current == 0 || !isSystemHeader(file) {
		l.current = l.module.Positions.At(source.Location{File: file, Line: int(to.line), Column: int(to.column)})
	}
	l.shown[to.place] = l.current
}

func isSystemHeader(path string) bool {
	marks := []string{"<gocc>", "/usr/include/", "/usr/local/cuda", "/bin/../", "/lib/clang/", "/x86_64-linux/include/"}
	return slices.ContainsFunc(marks, func(mark string) bool { return strings.Contains(path, mark) })
}

// position takes the line of the module in which a statement starts.
func (l *lines) position(line int) source.Pos {
	if l.current != 0 {
		return l.current
	}
	return l.module.Positions.At(source.Location{File: l.module.SourceName, Line: line, Column: 1})
}
