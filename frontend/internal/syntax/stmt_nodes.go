package syntax

import (
	"gocc/internal/core/source"
	"gocc/internal/core/token"
	"gocc/internal/core/tree"
)

// Stmt is a statement.
type Stmt interface {
	Node
	isStmt()
}

type stmt struct{}

func (stmt) isStmt() {}

type (
	// BadStmt stands where an error has been reported.
	BadStmt struct {
		stmt
		At
	}

	// ExprStmt is X; with X nil for the empty statement.
	ExprStmt struct {
		stmt
		At
		X Expr
	}

	// DeclStmt is a declaration among statements.
	DeclStmt struct {
		stmt
		Decl
	}

	// Block is { Stmts }.
	Block struct {
		stmt
		At
		Stmts []Stmt
		End   source.Pos
		// Coroutine is the first co_await, co_yield or co_return in a function's outermost block, or 0.
		Coroutine source.Pos
		Float     *tree.FloatChanges // nil if no pragma for floating point stands before it
	}

	// If is if (Init; Cond) Then else Else.
	If struct {
		stmt
		At
		Constexpr  bool
		Init       Stmt
		Cond       Condition
		Then, Else Stmt
	}

	// Switch is switch (Init; Cond) Body.
	Switch struct {
		stmt
		At
		Init Stmt
		Cond Condition
		Body Stmt
	}

	// Loop is a for, while or do statement, as Keyword says.
	Loop struct {
		stmt
		At
		Keyword token.Kind
		Init    Stmt
		Cond    Condition
		Step    Expr
		Body    Stmt
		Hints   []LoopHint
	}

	// RangeFor is for (Var : Range) Body.
	RangeFor struct {
		stmt
		At
		Var   *SimpleDecl
		Range Expr
		Body  Stmt
		Hints []LoopHint
	}

	// Case is a case or default label. GNU's "case Value ... Last" gives a range.
	Case struct {
		stmt
		At
		Value, Last Expr
	}

	// Label is Name: alone; the statement that it marks follows it in a Sequence.
	Label struct {
		stmt
		At
		Name token.Name
	}

	// Sequence is labels and the statement after them. It opens no scope.
	Sequence struct {
		stmt
		At
		Stmts []Stmt
	}

	// LocalLabels is GNU's __label__ declaration.
	LocalLabels struct {
		stmt
		At
		Names []token.Name
	}

	// Jump is break, continue or goto Label.
	Jump struct {
		stmt
		At
		Keyword token.Kind
		Label   token.Name
		Target  Expr // of goto *Target
	}

	// Return is return X; X may be nil.
	Return struct {
		stmt
		At
		X Expr
	}

	// Try is a try block with its handlers.
	Try struct {
		stmt
		At
		Body     *Block
		Handlers []Handler
		// IsFunctionBody says that it is a function-try-block.
		IsFunctionBody bool
	}

	// Attributed is a statement with attributes before it.
	Attributed struct {
		stmt
		At
		Attrs []Attr
		Stmt  Stmt
	}

	// Asm is a GNU asm statement.
	Asm struct {
		stmt
		At
		Volatile        bool
		Extended        bool // it has a colon, so the template has escapes
		Template        *StringLiteral
		Outputs, Inputs []AsmOperand
		Clobbers        []*StringLiteral
		Labels          []Ident // of an asm goto
	}
)

// Condition is an expression or a declaration. Both are nil in "for (;;)".
type Condition struct {
	X    Expr
	Decl *SimpleDecl
}

// Handler is catch (Param) Body, with no Param for catch (...).
type Handler struct {
	At
	Param *SimpleDecl
	Body  *Block
}

// AsmOperand is [Name] "Constraint" (X).
type AsmOperand struct {
	Name       token.Name
	Constraint *StringLiteral
	X          Expr
}

// LoopHint is one option of a loop pragma, such as unroll(enable) or unroll_count(4).
type LoopHint struct {
	At
	Option string
	State  string
	Value  Expr
}
