package codegen

import (
	"slices"
	"strconv"

	"github.com/llir/llvm/ir"

	"gocc/codegen/internal/llvm"
	"gocc/internal/core/token"
	"gocc/internal/core/tree"
)

func (f *function) block(b *tree.Block) {
	depth, mode, conditional := len(f.cleanups), f.floatMode, f.conditional
	f.changeFloatMode(b.Float)
	f.conditional = 0
	f.statements(b.Stmts)
	f.unwind(depth)
	f.setFloatMode(mode)
	f.conditional = conditional
}

func (f *function) statements(list []tree.Stmt) {
	lastEntry := len(list) - 1
	for lastEntry >= 0 && !canBeEntered(list[lastEntry]) {
		lastEntry--
	}
	for i, s := range list {
		f.at(statementPos(s))
		switch d, declares := s.(*tree.Declare); {
		case declares && d.Count != nil:
			f.declareVariableArray(d)
		case declares && f.b.Reachable():
			f.declare(d.Var, i < lastEntry)
		case declares && d.Var.Storage == tree.Automatic:
			f.destroyLater(f.local(d.Var), d.Var.Type, d.Var)
		case f.b.Reachable() || canBeEntered(s):
			f.statement(s)
		}
	}
}

// canBeEntered reports whether a jump may land in s.
func canBeEntered(s tree.Stmt) bool {
	switch s := s.(type) {
	case *tree.Label, *tree.Case:
		return true
	case *tree.Block:
		return s != nil && s.HasLabel
	case *tree.If:
		return canBeEntered(s.Then) || canBeEntered(s.Else)
	case *tree.Loop:
		return canBeEntered(s.Body)
	case *tree.Switch:
		return canBeEntered(s.Body)
	}
	return false
}

func (f *function) statement(s tree.Stmt) {
	switch s := s.(type) {
	case *tree.Eval:
		f.fullExpression(func() { f.discard(s.X) })
	case *tree.Block:
		f.block(s)
	case *tree.If:
		f.ifStatement(s)
	case *tree.Loop:
		f.loop(s)
	case *tree.Switch:
		f.switchStatement(s)
	case *tree.Case:
		f.b.Start(f.cases[s])
	case *tree.Label:
		f.b.Start(f.label(s))
	case *tree.Goto:
		f.leaveFor(s)
		f.b.Jump(f.label(s.Label))
	case *tree.ComputedGoto:
		targets := make([]*llvm.Block, len(s.Labels))
		for i, l := range s.Labels {
			targets[i] = f.label(l)
		}
		f.b.IndirectJump(f.fullValue(s.X, s.X.Type()), targets)
	case *tree.Defer:
		f.cleanups = append(f.cleanups, cleanup{run: func() { f.fullExpression(func() { f.discard(s.X) }) }, owner: s.Owner})
	case *tree.Break:
		f.jump(f.breaks, nil)
	case *tree.Continue:
		f.jump(f.continues, nil)
	case *tree.Return:
		f.returnStatement(s)
	case *tree.Asm:
		f.fullExpression(func() { f.asm(s) })
	}
}

func (f *function) label(l *tree.Label) *llvm.Block {
	if f.labels == nil {
		f.labels = map[*tree.Label]*llvm.Block{}
	}
	if f.labels[l] == nil && l.Address != nil {
		f.labels[l] = llvm.NewBlock(f.addressedName(l.Address.Decl))
	} else if f.labels[l] == nil {
		f.labels[l] = llvm.NewBlock(f.unit.Names.Text(l.Name))
	}
	return f.labels[l]
}

// addressedName is the name of a block that constants refer to. No other value has it, so the printer adds no suffix.
func (g *generator) addressedName(label tree.Decl) string {
	return g.text(label) + "." + strconv.Itoa(int(label.Info().Discriminator)) + ".addressed"
}

// branchOn evaluates a full-expression and branches, without computing a value for && and || unless temporaries must die first.
func (f *function) branchOn(cond tree.Expr, then, otherwise *llvm.Block) {
	if leavesTemporaries(cond) {
		f.b.Branch(f.fullValue(cond, cond.Type()), then, otherwise)
		return
	}
	// Only ends of lifetimes can be owed here, and those may be left out.
	depth := len(f.cleanups)
	f.branch(cond, then, otherwise)
	f.cleanups = f.cleanups[:depth]
}

func leavesTemporaries(x tree.Expr) bool {
	switch x.(type) {
	case *tree.Constant, *tree.VarRef:
		return false
	}
	return x.Type().Destructor() != nil && (x.Category() != tree.LValue) || slices.ContainsFunc(tree.Operands(x), leavesTemporaries)
}

func (f *function) branch(cond tree.Expr, then, otherwise *llvm.Block) {
	switch x := cond.(type) {
	case *tree.Logical:
		second := llvm.NewBlock("land.lhs.true")
		if x.Op == token.AndAnd {
			f.branch(x.X, second, otherwise)
		} else {
			second.LocalName = "lor.lhs.false"
			f.branch(x.X, then, second)
		}
		f.b.Start(second)
		f.conditional++
		f.branch(x.Y, then, otherwise)
		f.conditional--
	case *tree.Unary:
		f.branch(x.X, otherwise, then)
	default:
		f.b.Branch(f.scalar(cond), then, otherwise)
	}
}

func (f *function) ifStatement(s *tree.If) {
	if known, ok := s.Cond.(*tree.Constant); ok {
		taken, skipped := s.Then, s.Else
		if known.Value.IsZero() {
			taken, skipped = skipped, taken
		}
		if !canBeEntered(skipped) {
			if taken != nil {
				f.block(taken)
			}
			return
		}
	}
	then, done := llvm.NewBlock("if.then"), llvm.NewBlock("if.end")
	otherwise := done
	if s.Else != nil {
		otherwise = llvm.NewBlock("if.else")
	}
	if odds := likelihood(s.Then) - likelihood(s.Else); odds != 0 && f.Optimize {
		f.b.Branch(f.b.CallNamed("llvm.expect.i1", llvm.I1, f.fullValue(s.Cond, s.Cond.Type()), boolean(odds > 0)), then, otherwise)
	} else {
		f.branchOn(s.Cond, then, otherwise)
	}
	f.b.Start(then)
	f.block(s.Then)
	goesOn := f.b.Reachable() || s.Else == nil
	if s.Else != nil {
		f.b.Jump(done)
		f.b.Start(otherwise)
		f.block(s.Else)
	}
	if goesOn || f.b.Reachable() {
		f.b.Start(done)
	}
}

func likelihood(b *tree.Block) int {
	if b == nil {
		return 0
	}
	return int(b.Likely)
}

func (f *function) loop(s *tree.Loop) {
	prefix := s.Keyword.String()
	test, body, step, done := llvm.NewBlock(prefix+".cond"), llvm.NewBlock(prefix+".body"), llvm.NewBlock(prefix+".inc"), llvm.NewBlock(prefix+".end")
	defer func(breaks, continues jumpTarget) { f.breaks, f.continues = breaks, continues }(f.breaks, f.continues)
	depth := len(f.cleanups)
	known, isConstant := s.Cond.(*tree.Constant)
	isEndless := s.Cond == nil || isConstant && !known.Value.IsZero()
	if s.Keyword == token.Do {
		f.breaks, f.continues = jumpTarget{done, depth}, jumpTarget{test, depth}
		f.b.Start(body)
		f.block(s.Body)
		f.at(statementPos(s))
		if f.b.Start(test); !isConstant || isEndless {
			f.markLoop(&f.b.Branch(f.fullValue(s.Cond, s.Cond.Type()), body, done).Metadata, s, isEndless)
		}
		f.b.Start(done)
		return
	}
	f.b.Start(test)
	f.statements(s.Setup)
	if !isEndless && len(f.cleanups) == depth {
		f.branchOn(s.Cond, body, done)
	} else if !isEndless {
		leave := llvm.NewBlock(prefix + ".cond.cleanup")
		f.branchOn(s.Cond, body, leave)
		f.b.Start(leave)
		f.jump(jumpTarget{done, depth}, nil)
	}
	// Clang ends the loop's variable here, and ptxas unrolls and allocates registers by the order of the blocks.
	finish := f.b.Start
	if f.Optimize && s.HasVariable && !isEndless && !f.InSourceOrder {
		f.b.Reserve(done)
		finish = f.b.Resume
	}
	f.breaks, f.continues = jumpTarget{done, depth}, jumpTarget{step, len(f.cleanups)}
	f.b.Start(body)
	f.block(s.Body)
	f.at(statementPos(s))
	if f.b.Start(step); s.Step != nil {
		f.fullExpression(func() { f.discard(s.Step) })
	}
	f.unwind(depth)
	f.markLoop(&f.b.Jump(test).Metadata, s, isEndless)
	finish(done)
}

func (f *function) markLoop(backEdge *ir.Metadata, s *tree.Loop, isEndless bool) {
	var items []string
	if f.mustEnd() && !isEndless {
		items = append(items, f.m.Node(`!"llvm.loop.mustprogress"`).Ident())
	}
	for _, hint := range s.Hints {
		operands := []string{"!" + llvm.Quote("llvm.loop."+hint.Name)}
		if hint.Type != "" {
			operands = append(operands, hint.Type+" "+strconv.FormatInt(hint.Value, 10))
		}
		items = append(items, f.m.Node(operands...).Ident())
	}
	if items != nil {
		llvm.Attach(backEdge, "llvm.loop", f.m.SelfNode(items...))
	}
}

func (f *function) switchStatement(s *tree.Switch) {
	t, done := s.Cond.Type(), llvm.NewBlock("sw.epilog")
	v, otherwise := f.fullValue(s.Cond, t), done
	if f.cases == nil {
		f.cases = map[*tree.Case]*llvm.Block{}
	}
	var cases []*ir.Case
	for _, c := range s.Cases {
		block, low := llvm.NewBlock("sw.bb"), f.scalarConstant(c.Low, t, v.Type())
		switch f.cases[c] = block; {
		case c.IsDefault:
			block.LocalName, otherwise = "sw.default", block
		case c.Low == c.High:
			cases = append(cases, &ir.Case{X: low, Target: block})
		case c.Low.Big(t).Cmp(c.High.Big(t)) < 0:
			width, next := f.b.Binary("sub", f.scalarConstant(c.High, t, v.Type()), low, ""), llvm.NewBlock("sw.caserange")
			f.b.Branch(f.b.Compare("icmp ule", f.b.Binary("sub", v, low, ""), width, "inbounds"), block, next)
			f.b.Start(next)
		}
	}
	f.b.Switch(v, otherwise).Cases = cases
	defer func(outer jumpTarget) { f.breaks = outer }(f.breaks)
	f.breaks = jumpTarget{done, len(f.cleanups)}
	f.block(s.Body)
	f.b.Start(done)
}
