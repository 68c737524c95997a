package tree

// Coroutine is the only statement of a function that can suspend. [dcl.fct.def.coroutine]
//
// A call allocates a frame, moves the parameters there, builds Promise, and runs Start. It then runs Body up to the
// first suspension, and leaves by Return. From the copies on, a VarRef of a parameter means its copy.
type Coroutine struct {
	stmt
	// Frame and Size are the address and the bytes of the frame, which only codegen knows.
	Frame, Size  *Bound
	Allocation   Expr
	Deallocation Expr
	Failure      *Return // taken if Allocation is null; nil if that throws instead

	Copies  []Expr // each initializes the copy of a parameter
	Promise *Var
	Start   Stmt // gets the return object
	Return  *Return

	// Body has the initial suspension, what the user wrote, and the handler around both. Any Return leads to Final.
	Body *Block
	// Began is a variable of Body, which is set once the initial suspension is over.
	Began *Var
	Final Expr
}

// Suspend is the middle of a co_await, between the making of its awaiter and the call of await_resume. [expr.await]
type Suspend struct {
	Typed
	Ready Expr
	// Handover is the call of await_suspend. It is void, a bool that is false to go on after all, or the frame of the
	// coroutine to resume next.
	Handover Expr
	IsFinal  bool
}

// Coroutine returns the statement that a coroutine consists of, and nil for any other function.
func (f *Func) Coroutine() *Coroutine {
	if f.Body == nil || len(f.Body.Stmts) != 1 {
		return nil
	}
	s, _ := f.Body.Stmts[0].(*Coroutine)
	return s
}
