package eval

import (
	"gocc/internal/core/source"
	"gocc/internal/core/token"
	"gocc/internal/core/tree"
)

// flow is how a statement ended.
type flow uint8

const (
	carryOn flow = iota
	broke
	continued
	returned // or failed
)

// seeker holds the label that a switch is jumping to. Statements before it are passed over.
type seeker struct{ label *tree.Case }

func (r *run) statements(list []tree.Stmt, seek *seeker) flow {
	for _, s := range list {
		if f := r.statement(s, seek); f != carryOn {
			return f
		}
	}
	return carryOn
}

func (r *run) statement(s tree.Stmt, seek *seeker) flow {
	if !r.step(r.position()) {
		return returned
	}
	if seek.label != nil && !mayHoldCase(s) {
		if passed, ok := s.(*tree.Declare); ok {
			r.declare(passed.Var, nil)
		}
		return carryOn
	}
	switch s := s.(type) {
	case *tree.Block:
		return r.block(s, seek)
	case *tree.Case:
		if seek.label == s {
			seek.label = nil
		}
	case *tree.If:
		return r.ifStatement(s, seek)
	case *tree.Loop:
		return r.loop(s, seek)
	case *tree.Eval:
		r.discardFully(s.X)
	case *tree.Declare:
		r.declare(s.Var, s.Var.Init)
	case *tree.Switch:
		return r.switchStatement(s)
	case *tree.Try:
		// Nothing can be thrown here, so no handler runs.
		return r.statement(s.Body, seek)
	case *tree.Break:
		return broke
	case *tree.Continue:
		return continued
	case *tree.Return:
		r.returnStatement(s)
		return returned
	case *tree.Label:
		// Only a goto to it would be an error.
	case *tree.Asm:
		r.fail(s.Pos, "asm is not allowed in a constant expression")
	case *tree.Goto, *tree.ComputedGoto:
		r.fail(r.position(), "goto is not allowed in a constant expression")
	default:
		r.fail(r.position(), notConstant)
	}
	return carryOn
}

func (r *run) block(b *tree.Block, seek *seeker) flow {
	if b.WhenConstant != nil && seek.label == nil && r.isConstantEvaluated(r.position()) {
		b = b.WhenConstant
	}
	first := len(r.locals)
	f := r.statements(b.Stmts, seek)
	r.endScope(first)
	return f
}

// discardFully evaluates a full-expression for its effects.
func (r *run) discardFully(x tree.Expr) {
	first := len(r.temporaries)
	r.discard(x)
	r.endTemporaries(first)
}

// test evaluates the condition of a statement.
func (r *run) test(x tree.Expr) bool { return r.fullExpression(x).Lo != 0 }

// statementExpr evaluates GNU's ({ ...; x; }), unless control jumps out of it.
func (r *run) statementExpr(x *tree.StmtExpr) (v tree.Value) {
	first := len(r.locals)
	switch f := r.statements(x.Body.Stmts, &seeker{}); {
	case f != carryOn && r.mode == Potential:
		r.giveUp()
	case f != carryOn:
		r.fail(x.At, "a jump out of a statement expression is not allowed in a constant expression")
	case x.Result != nil:
		v = r.fullExpression(x.Result)
	}
	r.endScope(first)
	return v
}

// mayHoldCase reports whether a label of the enclosing switch can be s or stand in it.
func mayHoldCase(s tree.Stmt) bool {
	switch s.(type) {
	case *tree.Block, *tree.Case, *tree.If, *tree.Loop:
		return true
	}
	return false
}

// position stands for that of a statement, which has none of its own.
func (r *run) position() source.Pos {
	if r.frame.fn != nil {
		return r.frame.fn.Pos
	}
	return 0
}

func (r *run) returnStatement(s *tree.Return) {
	switch {
	case r.frame.fn == nil: // from a statement expression
		r.fail(0, notConstant)
	case s.X == nil:
		return
	case r.frame.fn.Type.Elem.LivesInMemory():
		r.initializeFully(r.frame.result, r.frame.fn.Type.Elem, s.X)
	default:
		result := r.fullExpression(s.X)
		if r.frame.fn.Type.Elem.IsReference() {
			r.checkReferent(result, s.X.Pos())
		}
		r.frame.result = result
	}
}

func (r *run) ifStatement(s *tree.If, seek *seeker) flow {
	// A label may be in either branch, and a jump to it does not test the condition.
	if seek.label != nil || r.test(s.Cond) {
		f := r.statement(s.Then, seek)
		if seek.label == nil {
			return f
		}
	}
	if s.Else == nil {
		return carryOn
	}
	return r.statement(s.Else, seek)
}

func (r *run) loop(s *tree.Loop, seek *seeker) flow {
	skipsTest := s.Keyword == token.Do || seek.label != nil
	// The variable of a condition ends with each pass.
	first := len(r.locals)
	defer r.endScope(first)
	for {
		if !skipsTest && !r.loopContinues(s, seek) {
			return carryOn
		}
		skipsTest = false
		switch f := r.statement(s.Body, seek); {
		case f == returned:
			return f
		case f == broke || seek.label != nil:
			return carryOn
		}
		if s.Step != nil {
			r.discardFully(s.Step)
		}
		r.endScope(first)
	}
}

func (r *run) loopContinues(s *tree.Loop, seek *seeker) bool {
	if r.statements(s.Setup, seek) == returned {
		return false
	}
	return s.Cond == nil || r.test(s.Cond)
}

func (r *run) switchStatement(s *tree.Switch) flow {
	t := s.Cond.Type()
	v := r.fullExpression(s.Cond)
	var seek seeker
	for _, c := range s.Cases {
		switch {
		case c.IsDefault && seek.label == nil:
			seek.label = c
		case !c.IsDefault && !Less(v, c.Low, t) && !Less(c.High, v, t):
			seek.label = c
		}
	}
	if seek.label == nil {
		return carryOn
	}
	if f := r.statement(s.Body, &seek); f != broke {
		return f
	}
	return carryOn
}
