package codegen

import (
	"slices"
	"strconv"

	"gocc/internal/core/ir"
	"gocc/internal/core/token"
	"gocc/internal/core/tree"
)

func (f *function) block(b *tree.Block) {
	depth, mode, conditional := len(f.cleanups), f.floatMode, f.conditional
	f.changeFloatMode(b.Float)
	// In a statement expression within a branch, the block's own objects are built and destroyed for certain.
	f.conditional = 0
	scope := f.enterBlock(b)
	f.statements(b.Stmts)
	f.atEndOf(b)
	f.endScopes(depth)
	f.b.Scope = scope
	f.setFloatMode(mode)
	f.conditional = conditional
}

// statements leaves out those that cannot be reached.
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
			// A jump may still enter its scope.
			f.describeLocal(d.Var)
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
	f.Diags.PanicIfInterrupted()
	if f.suspensions != nil {
		defer f.suspensions.close(len(f.suspensions.open))
	}
	switch s := s.(type) {
	case *tree.Eval:
		f.evaluate(s.X)
	case *tree.Block:
		f.block(s)
	case *tree.If:
		f.ifStatement(s)
	case *tree.Loop:
		f.loop(s)
	case *tree.Switch:
		f.switchStatement(s)
	case *tree.Try:
		f.tryStatement(s)
	case *tree.Region:
		f.region(s)
	case *tree.Coroutine:
		f.ramp(f.coroutine)
	case *tree.Case:
		f.b.Start(f.cases[s])
	case *tree.Label:
		f.b.Start(f.label(s))
	case *tree.Goto:
		f.leaveFor(s)
		f.b.Jump(f.label(s.Label))
	case *tree.ComputedGoto:
		targets := make([]*ir.Block, len(s.Labels))
		for i, l := range s.Labels {
			targets[i] = f.label(l)
		}
		f.b.IndirectJump(f.fullValue(s.X, s.X.Type()), targets)
	case *tree.Defer:
		f.onExit(s.Owner, func() { f.evaluate(s.X) })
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

func (f *function) label(l *tree.Label) *ir.Block {
	if known := f.labels[l]; known != nil {
		return known
	}
	name := f.unit.Names.Text(l.Name)
	if l.Address != nil {
		name = f.addressedName(l.Address.Decl)
	}
	if f.labels == nil {
		f.labels = map[*tree.Label]*ir.Block{}
	}
	f.labels[l] = f.newBlock(name)
	return f.labels[l]
}

// addressedName is the name of a block that constants refer to. No other block or value has it.
func (g *generator) addressedName(label tree.Decl) string {
	return g.nameOf(label) + "." + strconv.Itoa(int(label.Info().Discriminator)) + ".addressed"
}

// branchOn evaluates a full-expression and branches. It computes a value only if temporaries must die first.
func (f *function) branchOn(cond tree.Expr, then, otherwise *ir.Block) {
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
	needsDestructor := x.Type().Destructor() != nil && x.Category() != tree.LValue
	return needsDestructor || slices.ContainsFunc(tree.Operands(x), leavesTemporaries)
}

// branch turns &&, || and ! into jumps.
func (f *function) branch(cond tree.Expr, then, otherwise *ir.Block) {
	switch x := cond.(type) {
	case *tree.Logical:
		var second *ir.Block
		if x.Op == token.AndAnd {
			second = f.newBlock("land.lhs.true")
			f.branch(x.X, second, otherwise)
		} else {
			second = f.newBlock("lor.lhs.false")
			f.branch(x.X, then, second)
		}
		f.b.Start(second)
		f.conditional++
		f.branch(x.Y, then, otherwise)
		f.conditional--
	case *tree.Unary: // only ! gives a bool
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
	then, done := f.newBlock("if.then"), f.newBlock("if.end")
	otherwise := done
	if s.Else != nil {
		otherwise = f.newBlock("if.else")
	}
	if odds := likelihood(s.Then) - likelihood(s.Else); odds != 0 && f.Optimize {
		cond := f.fullValue(s.Cond, s.Cond.Type())
		f.b.Branch(f.b.Apply(ir.OpExpect, cond, ir.ConstBool(odds > 0)), then, otherwise)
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

// likelihood is positive for [[likely]], and negative for [[unlikely]].
func likelihood(b *tree.Block) int {
	if b == nil {
		return 0
	}
	return int(b.Likely)
}

func (f *function) switchStatement(s *tree.Switch) {
	t := s.Cond.Type()
	v := f.fullValue(s.Cond, t)
	done := f.newBlock("sw.epilog")
	if f.cases == nil {
		f.cases = map[*tree.Case]*ir.Block{}
	}
	otherwise := done
	for _, c := range s.Cases {
		block := f.newBlock("sw.bb")
		f.cases[c] = block
		if c.IsDefault {
			block.Name = "sw.default"
			otherwise = block
		} else if c.Low != c.High && c.Low.Big(t).Cmp(c.High.Big(t)) < 0 {
			f.testRange(v, c, t)
		}
	}
	choice := f.b.Switch(v, otherwise)
	for _, c := range s.Cases {
		if !c.IsDefault && c.Low == c.High {
			choice.AddCase(f.scalarConstant(c.Low, t, v.Type), f.cases[c])
		}
	}

	outer := f.breaks
	f.breaks = jumpTarget{done, len(f.cleanups)}
	f.block(s.Body)
	f.breaks = outer
	f.b.Start(done)
}

// testRange goes to GNU's "case low ... high" if v lies within it.
func (f *function) testRange(v *ir.Value, c *tree.Case, t *tree.Type) {
	low, high := f.scalarConstant(c.Low, t, v.Type), f.scalarConstant(c.High, t, v.Type)
	width := f.b.Apply(ir.OpSub, high, low)
	isWithin := f.b.ICmp(ir.ULE, f.b.Apply(ir.OpSub, v, low), width).Named("inbounds")
	next := f.newBlock("sw.caserange")
	f.b.Branch(isWithin, f.cases[c], next)
	f.b.Start(next)
}
