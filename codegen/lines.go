package codegen

import (
	"gocc/internal/core/source"
	"gocc/internal/core/tree"
)

// startLineTable gives the function one. Those of the built-in headers have none, so that once inlined they count as
// their caller's line.
func (f *function) startLineTable() {
	def := f.key.f
	if !f.LineTables || isBuiltIn(def) && def.Side != tree.Kernel || f.Diags.Sources.Locate(def.Pos).Line == 0 {
		return
	}
	f.b.Func.Pos = def.Pos
	f.b.Func.SourceName = f.printer().Unqualified(def)
	f.b.Pos = def.Pos
	if f.DebugInfo {
		f.describeFunction()
	}
}

// at makes pos the position of the instructions that follow, unless it is nowhere. It returns the one before.
func (f *function) at(pos source.Pos) source.Pos {
	before := f.b.Pos
	if pos != 0 {
		f.b.Pos = pos
	}
	return before
}

// statementPos returns the position of what a statement evaluates first, or 0.
func statementPos(s tree.Stmt) source.Pos {
	var x tree.Expr
	switch s := s.(type) {
	case *tree.Declare:
		return s.Var.Pos
	case *tree.Case:
		return s.Pos
	case *tree.Asm:
		return s.Pos
	case *tree.Break:
		return s.Pos
	case *tree.Continue:
		return s.Pos
	case *tree.Goto:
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
		if s.X == nil {
			return s.Pos
		}
		x = s.X
	}
	if x == nil {
		return 0
	}
	return x.Pos()
}
