package codegen

import (
	"gocc/codegen/internal/llvm"
	"gocc/internal/core/source"
	"gocc/internal/core/target"
	"gocc/internal/core/tree"
)

// startLineTables describes the unit. ptxas refuses to optimize PTX that has more than the .loc directives.
func (g *generator) startLineTables() {
	kind := "LineTablesOnly"
	if g.Target.Arch == target.NVPTX {
		kind = "DebugDirectivesOnly"
	}
	g.compileUnit = g.m.SpecialNode(`distinct !DICompileUnit(language: DW_LANG_C_plus_plus_14, file: %s, producer: "gocc", isOptimized: %t, emissionKind: %s, nameTableKind: None)`,
		g.fileNode(g.SourceName), g.Optimize, kind)
	g.m.NameNodes("llvm.dbg.cu", []llvm.Node{g.compileUnit})
}

func (g *generator) dwarfVersion() int64 {
	if g.Target.Arch == target.NVPTX {
		return 2
	}
	return 5
}

func (g *generator) fileNode(name string) string {
	return g.m.SpecialNode("!DIFile(filename: %s, directory: %s)", llvm.Quote(name), llvm.Quote(g.Directory)).Ident()
}

// describeLines gives a function its table. Those of the built-in headers have none, so that once inlined they count as their caller's line.
func (f *function) describeLines(def *tree.Func) {
	sources := f.Diags.Sources
	start := sources.Locate(def.Pos)
	if start.Line == 0 || isBuiltIn(def) && def.Side != tree.Kernel {
		return
	}
	flags := "DISPFlagDefinition"
	if f.Optimize {
		flags += " | DISPFlagOptimized"
	}
	file, signature := f.fileNode(start.File), f.m.SpecialNode("!DISubroutineType(types: %s)", f.m.Node().Ident())
	subprogram := f.m.SpecialNode("distinct !DISubprogram(name: %s, linkageName: %s, scope: %s, file: %[3]s, line: %d, type: %s, scopeLine: %[4]d, spFlags: %[6]s, unit: %s)",
		llvm.Quote(tree.Printer{Names: f.unit.Names}.Unqualified(def)), llvm.Quote(f.b.Func.GlobalName), file, start.Line, signature.Ident(), flags, f.compileUnit.Ident())
	f.b.Pos = def.Pos
	f.b.DescribeLines(subprogram, func(pos source.Pos) llvm.Node {
		at, scope := sources.Locate(pos), subprogram
		if at.File != start.File {
			scope = f.m.SpecialNode("!DILexicalBlockFile(scope: %s, file: %s, discriminator: 0)", subprogram.Ident(), f.fileNode(at.File))
		}
		const widest = 1<<16 - 1
		return f.m.SpecialNode("!DILocation(line: %d, column: %d, scope: %s)", at.Line, min(at.Column, widest), scope.Ident())
	})
}

// at makes pos the place of the instructions that follow, and returns the one before.
func (f *function) at(pos source.Pos) source.Pos {
	before := f.b.Pos
	if pos != 0 {
		f.b.Pos = pos
	}
	return before
}

// statementPos returns the place of what a statement evaluates first, or 0.
func statementPos(s tree.Stmt) source.Pos {
	var x tree.Expr
	switch s := s.(type) {
	case *tree.Declare:
		return s.Var.Pos
	case *tree.Case:
		return s.Pos
	case *tree.Eval:
		x = s.X
	case *tree.If:
		x = s.Cond
	case *tree.Loop:
		x = s.Cond
	case *tree.Switch:
		x = s.Cond
	case *tree.Return:
		x = s.X
	case *tree.Asm:
		return s.Pos
	}
	if x == nil {
		return 0
	}
	return x.Pos()
}
