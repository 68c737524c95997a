package llvm

import (
	"cmp"
	"fmt"

	"gocc/internal/core/ir"
	"gocc/internal/core/source"
	"gocc/internal/core/target"
)

// describeUnit starts the line tables. ptxas refuses to optimize PTX that has more than the .loc directives.
func (w *Writer) describeUnit() {
	kind := "LineTablesOnly"
	if w.m.Target.Arch == target.NVPTX {
		kind = "DebugDirectivesOnly"
	}
	w.unit = w.newNode(fmt.Sprintf(`distinct !DICompileUnit(language: DW_LANG_C_plus_plus_14, file: %s, `+
		`producer: "gocc", isOptimized: %t, emissionKind: %s, nameTableKind: None)`,
		w.file(cmp.Or(w.m.SourceName, "<unnamed>")), w.Optimized, kind))
}

func (w *Writer) file(name string) *node {
	return w.node(fmt.Sprintf("!DIFile(filename: %s, directory: %s)", quote(name), quote(w.Directory)))
}

// lineTable is that of one function.
type lineTable struct {
	subprogram *node // nil if the function has none
	fileName   string

	// Instructions come in runs of one position.
	lastPos      source.Pos
	lastLocation *node
}

func (w *Writer) newLineTable(f *ir.Func) lineTable {
	if !w.LineTables || f.Pos == 0 {
		return lineTable{}
	}
	flags := "DISPFlagDefinition"
	if w.Optimized {
		flags += " | DISPFlagOptimized"
	}
	start := w.m.Positions.Locate(f.Pos)
	file := w.file(start.File)
	signature := w.node(fmt.Sprintf("!DISubroutineType(types: %s)", w.tuple()))
	subprogram := w.newNode(fmt.Sprintf("distinct !DISubprogram(name: %s, linkageName: %s, scope: %s, file: %s, "+
		"line: %d, type: %s, scopeLine: %d, spFlags: %s, unit: %s)",
		quote(f.SourceName), quote(f.Name), file, file, start.Line, signature, start.Line, flags, w.unit))
	return lineTable{subprogram: subprogram, fileName: start.File}
}

// location returns the node for a position, or nil.
func (w *Writer) location(table *lineTable, pos source.Pos) *node {
	if table.subprogram == nil || pos == 0 {
		return nil
	}
	if pos != table.lastPos {
		const lastColumn = 1<<16 - 1
		at, scope := w.m.Positions.Locate(pos), table.subprogram
		if at.File != table.fileName {
			file := w.file(at.File)
			scope = w.node(fmt.Sprintf("!DILexicalBlockFile(scope: %s, file: %s, discriminator: 0)", scope, file))
		}
		text := fmt.Sprintf("!DILocation(line: %d, column: %d, scope: %s)", at.Line, min(at.Column, lastColumn), scope)
		table.lastPos = pos
		table.lastLocation = w.node(text)
	}
	return table.lastLocation
}
