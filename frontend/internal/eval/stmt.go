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
	switch s := s.(type) {
	case *tree.Block:
		return r.statements(s.Stmts, seek)
	case *tree.Case:
		if seek.label == s {
			seek.label = nil
		}
	case *tree.If:
		return r.ifStatement(s, seek)
	case *tree.Loop:
		return r.loop(s, seek)
	default:
		if seek.label == nil {
			return r.simple(s)
		}
	}
	return carryOn
}

func (r *run) position() source.Pos {
	if r.frame.fn != nil {
		return r.frame.fn.Pos
	}
	return 0
}

func (r *run) simple(s tree.Stmt) flow {
	switch s := s.(type) {
	case *tree.Eval:
		r.operand(s.X)
	case *tree.Declare:
		r.declare(s.Var)
	case *tree.Switch:
		return r.switchStatement(s)
	case *tree.Break:
		return broke
	case *tree.Continue:
		return continued
	case *tree.Return:
		r.returnStatement(s)
		return returned
	case *tree.Label:
	default:
		r.fail(r.position(), "goto and asm are not allowed in a constant expression")
	}
	return carryOn
}

func (r *run) declare(v *tree.Var) {
	switch {
	case v.Storage != tree.Automatic:
		return
	case v.Type.Destructor() != nil:
		r.failOn(v.Pos, "'%s' has a destructor, which is not allowed in a constant expression", v)
	case v.Init == nil && (v.Type.Kind != tree.Record || !v.Type.Class.Empty):
		r.failOn(v.Pos, "the uninitialized variable '%s' is not allowed in a constant expression", v)
	}
	at := r.newObject(v.Type)
	if r.frame.vars == nil {
		r.frame.vars = map[*tree.Var]*tree.Object{}
	}
	if r.frame.vars[v] = at.Object; v.Init != nil {
		r.initialize(at, v.Type, v.Init)
	}
}

func (r *run) returnStatement(s *tree.Return) {
	switch {
	case r.frame.fn == nil:
		r.fail(0, notConstant)
	case s.X == nil:
	case r.frame.fn.Type.Elem.LivesInMemory():
		r.initialize(r.frame.result, r.frame.fn.Type.Elem, s.X)
	default:
		r.frame.result = r.operand(s.X)
	}
}

func (r *run) ifStatement(s *tree.If, seek *seeker) flow {
	if seek.label != nil || r.condition(s.Cond) {
		if f := r.statement(s.Then, seek); seek.label == nil {
			return f
		}
	}
	if s.Else == nil {
		return carryOn
	}
	return r.statement(s.Else, seek)
}

func (r *run) loop(s *tree.Loop, seek *seeker) flow {
	for tests := s.Keyword != token.Do && seek.label == nil; ; tests = true {
		if tests && (r.statements(s.Setup, seek) == returned || s.Cond != nil && !r.condition(s.Cond)) {
			return carryOn
		}
		switch f := r.statement(s.Body, seek); {
		case f == returned:
			return f
		case f == broke || seek.label != nil:
			return carryOn
		}
		if s.Step != nil {
			r.operand(s.Step)
		}
	}
}

func (r *run) switchStatement(s *tree.Switch) flow {
	t, v := s.Cond.Type(), r.operand(s.Cond)
	var seek seeker
	for _, c := range s.Cases {
		if c.IsDefault && seek.label == nil || !c.IsDefault && !Less(v, c.Low, t) && !Less(c.High, v, t) {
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
