package tree

import "slices"

// Walk calls visit for every expression in a statement, each before its operands, and says whether its value is used.
// The value that a Return gives is used if returnIsUsed. It does not enter the functions that are called.
func Walk(s Stmt, returnIsUsed bool, visit func(x Expr, isUsed bool)) {
	w := walker{returnIsUsed: returnIsUsed, visit: visit}
	w.statement(s)
}

// WalkFunc is Walk for a function's member initializers and body. It also calls visitAsm, unless that is nil.
func WalkFunc(f *Func, visitAsm func(*Asm), visit func(x Expr, isUsed bool)) {
	w := walker{returnIsUsed: true, visit: visit, visitAsm: visitAsm}
	for _, init := range f.Inits {
		w.expression(init.Value, true)
	}
	w.statement(f.Body)
}

type walker struct {
	returnIsUsed bool
	visit        func(x Expr, isUsed bool)
	visitAsm     func(*Asm)
}

func (w walker) statement(s Stmt) {
	switch s := s.(type) {
	case *Block:
		if s != nil {
			w.statements(s.Stmts)
		}
	case *Eval:
		w.expression(s.X, false)
	case *Declare:
		w.expression(s.Count, true)
		w.expression(s.Var.Init, true)
	case *Defer:
		w.expression(s.X, false)
	case *ComputedGoto:
		w.expression(s.X, true)
	case *If:
		w.expression(s.Cond, true)
		w.statement(s.Then)
		w.statement(s.Else)
	case *Loop:
		w.statements(s.Setup)
		w.expression(s.Cond, true)
		w.expression(s.Step, false)
		w.statement(s.Body)
	case *Switch:
		w.expression(s.Cond, true)
		w.statement(s.Body)
	case *Coroutine:
		for _, x := range slices.Concat([]Expr{s.Allocation, s.Deallocation, s.Promise.Init, s.Final}, s.Copies) {
			w.expression(x, true)
		}
		if s.Failure != nil {
			w.statement(s.Failure)
		}
		w.statements([]Stmt{s.Start, s.Body, s.Return})
	case *Region:
		for _, x := range s.Args {
			w.expression(x, true)
		}
		w.statement(s.Copies)
		w.statement(s.Body)
	case *Try:
		w.statement(s.Body)
		for _, h := range s.Handlers {
			if h.Var != nil {
				w.expression(h.Var.Init, true)
			}
			w.statement(h.Body)
		}
	case *Return:
		w.expression(s.X, w.returnIsUsed)
	case *Asm:
		if w.visitAsm != nil {
			w.visitAsm(s)
		}
		for _, operand := range slices.Concat(s.Outputs, s.Inputs) {
			w.expression(operand.X, true)
		}
	}
}

func (w walker) statements(list []Stmt) {
	for _, s := range list {
		w.statement(s)
	}
}

func (w walker) expression(x Expr, isUsed bool) {
	if x == nil {
		return
	}
	w.visit(x, isUsed)
	switch x := x.(type) {
	case *Cast:
		w.expression(x.X, isUsed && x.Kind != ToVoid)
	case *Comma:
		w.expression(x.X, false)
		w.expression(x.Y, isUsed)
	case *Conditional:
		w.expression(x.Cond, true)
		w.expression(x.Then, isUsed)
		w.expression(x.Else, isUsed)
	case *Let:
		w.expression(x.Bound.X, true)
		w.expression(x.Body, isUsed)
	case *StmtExpr:
		w.statement(x.Body)
		w.expression(x.Result, isUsed)
	default:
		var few [8]Expr // so that a walk allocates next to nothing
		for _, operand := range appendOperands(few[:0], x) {
			w.expression(operand, true)
		}
	}
}
