package sema

import (
	"slices"

	"gocc/frontend/internal/syntax"
	"gocc/internal/core/token"
	"gocc/internal/core/tree"
)

// routine is the function or lambda whose statements the first phase walks.
type routine struct {
	result          *tree.Type
	loops, switches int         // around the statement
	switching       *openSwitch // the innermost, or nil if the type of its condition is not known
	isCoroutine     bool
	hasLocalLabels  bool
	labels          []token.Name
	gotos           []*syntax.Jump
}

// visitBody walks the outermost block of p.routine.
func (p *firstPhase) visitBody(block *syntax.Block) {
	errors := p.errorsMet()
	p.routine.isCoroutine = block.Coroutine != 0
	p.visitStatement(block)
	for _, jump := range p.routine.gotos {
		if !slices.Contains(p.routine.labels, jump.Label) && p.errorsMet() == errors && !p.afterError {
			p.errorf(jump.Pos(), "use of undeclared label %s", jump.Label)
		}
	}
}

// visitStatement walks s, which may be nil.
func (p *firstPhase) visitStatement(s syntax.Stmt) {
	if s == nil || !p.deepen(s) {
		return
	}
	defer func() { p.effort.depth-- }()
	p.Where = s.Pos()
	switch s := s.(type) {
	case *syntax.ExprStmt:
		if s.X != nil && p.visitOperands(s.X) != typeDependent {
			p.discarded(p.expr(s.X))
		}
	case *syntax.DeclStmt:
		if s.Decl != nil {
			p.visitDeclaration(s.Decl)
		}
	case *syntax.Block:
		defer p.pop(p.push(blockScope))
		p.visitStatements(s.Stmts)
	case *syntax.Sequence:
		p.visitStatements(s.Stmts)
	case *syntax.If:
		defer p.pop(p.visitHeader(s.Init))
		p.visitCondition(s.Cond, s.Constexpr)
		p.visitSubStatement(s.Then)
		p.visitSubStatement(s.Else)
	case *syntax.Switch:
		p.visitSwitch(s)
	case *syntax.Loop:
		defer p.pop(p.visitHeader(s.Init))
		p.visitCondition(s.Cond, false)
		p.visitWhole(s.Step)
		p.visitLoopBody(s.Body)
	case *syntax.RangeFor:
		p.visitRangeFor(s)
	case *syntax.Return:
		p.visitReturn(s)
	case *syntax.CoReturn:
		p.visitWhole(s.X)
	case *syntax.Jump:
		p.visitJump(s)
	case *syntax.Case:
		p.visitCase(s)
	case *syntax.Label:
		if slices.Contains(p.routine.labels, s.Name) && !p.routine.hasLocalLabels {
			p.pedanticf(s.Pos(), "redefinition of label %s", s.Name)
		}
		p.routine.labels = append(p.routine.labels, s.Name)
	case *syntax.LocalLabels:
		p.routine.hasLocalLabels = true
	case *syntax.Attributed:
		p.visitStatement(s.Stmt)
	case *syntax.Asm:
		for _, operand := range slices.Concat(s.Outputs, s.Inputs) {
			p.visitWhole(operand.X)
		}
	case *syntax.Try:
		p.visitStatement(s.Body)
		for i, handler := range s.Handlers {
			if handler.Param == nil && i < len(s.Handlers)-1 {
				p.errorf(handler.Pos(), "'catch (...)' must be the last handler")
			}
			header := p.visitHeader(nil)
			if handler.Param != nil {
				p.declareUninitialized(handler.Param)
			}
			p.visitStatement(handler.Body)
			p.pop(header)
		}
	case *syntax.Directive:
		p.visitDirective(s)
	case *syntax.AmbiguousStmt:
		if chosen, ok := s.Choose(p.meaningOf); ok {
			p.visitStatement(chosen)
		} else {
			p.veil()
		}
	case *syntax.BadStmt:
		p.afterError = true
		p.veil()
	default:
		p.veil()
	}
}

func (p *firstPhase) visitStatements(list []syntax.Stmt) {
	for _, s := range list {
		p.visitStatement(s)
	}
}

// visitHeader enters the scope of a selection or loop.
func (p *firstPhase) visitHeader(init syntax.Stmt) *scope {
	header := p.push(blockScope)
	header.isHeader = true
	p.visitStatement(init)
	return header
}

func (p *firstPhase) visitSubStatement(s syntax.Stmt) {
	if _, isBlock := s.(*syntax.Block); !isBlock && s != nil {
		defer p.pop(p.push(blockScope))
	}
	p.visitStatement(s)
}

func (p *firstPhase) visitLoopBody(s syntax.Stmt) {
	p.routine.loops++
	p.visitSubStatement(s)
	p.routine.loops--
}

func (p *firstPhase) visitCondition(cond syntax.Condition, isConstexpr bool) {
	if cond.Decl != nil {
		p.visitDeclaration(cond.Decl)
	}
	if cond.X == nil {
		return
	}
	switch d := p.visitOperands(cond.X); {
	case d == independent && isConstexpr:
		p.constantCondition(cond.X, "constexpr if condition")
	case d != typeDependent:
		p.condition(p.expr(cond.X))
	}
}

func (p *firstPhase) visitRangeFor(s *syntax.RangeFor) {
	defer p.pop(p.visitHeader(nil))
	if p.visitOperands(s.Range) != typeDependent {
		if x := p.expr(s.Range); !isBad(x) && x.Type().Kind != tree.Unresolved && x.Type().Kind != tree.Void {
			whole := imagined(p.types.Reference(tree.LValueRef, x.Type()), s.Range.Pos())
			p.rangeEnds(whole, whole)
		}
	}
	p.declareUninitialized(s.Var)
	p.visitLoopBody(s.Body)
}

// visitReturn applies [stmt.return], where the result type is written out.
func (p *firstPhase) visitReturn(s *syntax.Return) {
	if p.routine.isCoroutine {
		p.errorf(s.Pos(), "'return' is not allowed in a coroutine")
		return
	}
	t := p.routine.result
	d := p.visitOperands(s.X)
	if d == typeDependent {
		return
	}
	x := p.nothing(s.Pos())
	if s.X != nil {
		x = p.expr(s.X)
	}
	switch {
	case !isKnown(t) || placeholderIn(t) != nil || isBad(x):
		// There is nothing to compare.
	case t.Kind == tree.Void && x.Type().Kind != tree.Void:
		p.pedanticf(s.Pos(), "a void function should not return a value")
	case t.Kind == tree.Void:
		// [stmt.return] allows an operand of that type.
	case s.X == nil:
		if !p.followsNVCC() {
			p.groupErrorf(s.Pos(), "return-mismatch", "a non-void function should return a value")
		}
	case x.Category() == tree.LValue && p.succeeds(func() { p.implicit(t, p.retyped(x, x.Type(), tree.XValue), "") }):
		// It may be a local variable, which is moved. [class.copy.elision]
	default:
		p.implicit(t, x, "the result")
	}
}

func (p *firstPhase) visitJump(s *syntax.Jump) {
	r := p.routine
	switch {
	case s.Target != nil:
		p.visitWhole(s.Target)
	case s.Keyword == token.Goto:
		r.gotos = append(r.gotos, s)
	case s.Keyword == token.Continue && r.loops == 0:
		p.errorf(s.Pos(), "'continue' statement not in loop statement")
	case s.Keyword == token.Break && r.loops+r.switches == 0:
		p.errorf(s.Pos(), "'break' statement not in loop or switch statement")
	}
}

func (p *firstPhase) visitSwitch(s *syntax.Switch) {
	defer p.pop(p.visitHeader(s.Init))
	r := p.routine
	outer := r.switching
	r.switching = nil
	if s.Cond.Decl != nil {
		p.visitDeclaration(s.Cond.Decl)
	} else if p.visitOperands(s.Cond.X) != typeDependent {
		r.switching = p.newSwitch(s, p.expr(s.Cond.X))
	}
	r.switches++
	p.visitSubStatement(s.Body)
	r.switches--
	r.switching = outer
}

func (p *firstPhase) visitCase(s *syntax.Case) {
	if p.routine.switches == 0 {
		p.errorf(s.Pos(), "a case label must be in a switch statement")
	}
	open := p.routine.switching
	if max(p.visitWhole(s.Value), p.visitWhole(s.Last)) == independent && open != nil && !isBad(open.Cond) {
		p.addCase(open, s)
	}
}
