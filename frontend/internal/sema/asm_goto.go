package sema

import (
	"fmt"
	"strings"

	"gocc/frontend/internal/syntax"
	"gocc/internal/core/token"
	"gocc/internal/core/tree"
)

// An asm goto becomes a plain asm with one more output, which says by which label it was left, and a goto for each.
//
//	asm goto("jc %l0" :::: full);    asm volatile("jc L1; mov $0, %0; jmp End; L1: mov $1, %0; End:" : "=r"(exit));
//	                                 if (exit == 1) goto full;

// asmExit returns the name in the assembly of the exit with some number, of which 0 is the end of the statement.
func asmExit(n int) string { return fmt.Sprintf(".Lasm_exit${:uid}_%d", n) }

// emitAsmGoto emits asm, whose template has been rewritten for that output, and the jumps.
func (c *Checker) emitAsmGoto(s *syntax.Asm, asm *tree.Asm) {
	pos := s.Pos()
	if !c.Target.IsHost() {
		c.targetErrorf(pos, "asm goto is not supported on the device")
		return
	}
	exit := newVar(c.entity(c.Names.Intern("asm.exit"), pos), c.basic.integer)
	exit.Defined = true
	var exits strings.Builder
	for n := range len(s.Labels) + 1 {
		if n > 0 {
			fmt.Fprintf(&exits, "\n%s:", asmExit(n))
		}
		fmt.Fprintf(&exits, "\n\tmovl $$%d, $%d\n\tjmp %s", n, len(s.Outputs), asmExit(0))
	}
	asm.Template += exits.String() + "\n" + asmExit(0) + ":"
	asm.Outputs = append(asm.Outputs, tree.AsmOperand{Constraint: "r", X: c.variableRef(exit, pos)})
	asm.Volatile = true
	c.emit(asm)

	for i, label := range s.Labels {
		jump := &syntax.Jump{At: label.At, Keyword: token.Goto, Label: label.Name}
		isTaken := c.binary(token.Eq, c.variableRef(exit, pos), c.intConstant(int64(i+1), pos), pos)
		then := c.block(&syntax.Block{At: label.At, Stmts: []syntax.Stmt{jump}})
		c.emit(&tree.If{Cond: c.condition(isTaken), Then: then})
	}
}
