package tree

import (
	"gocc/internal/core/source"
	"gocc/internal/core/token"
)

// Stmt is a statement.
type Stmt interface{ isStmt() }

type stmt struct{}

func (stmt) isStmt() {}

type (
	// Block is a scope: the variables declared in it die at its end.
	Block struct {
		stmt
		Stmts []Stmt
		// Start and End are its braces, or 0.
		Start, End source.Pos
		// Float is what pragmas say of its arithmetic, or nil if that is as in the block around.
		Float *FloatChanges
		// WhenConstant is what constant evaluation runs instead, for "if consteval". Nothing else looks into it.
		WhenConstant *Block
		// HasLabel says that a jump from outside may land inside, so that it is not dead code.
		HasLabel bool
		// Likely is 1 or -1 for a branch that is marked [[likely]] or [[unlikely]].
		Likely int8
	}

	// Eval evaluates a full-expression and discards it.
	Eval struct {
		stmt
		X Expr
	}

	// Declare starts the life of a local variable.
	Declare struct {
		stmt
		Var *Var
		// Count is the number of innermost elements in a variable-length array,
		// each of which Var.Init then initializes.
		Count Expr
	}

	// Defer evaluates X when the scope of Owner ends.
	Defer struct {
		stmt
		Owner *Var
		X     Expr
	}

	// If is if (Cond) Then else Else; Else may be nil.
	If struct {
		stmt
		Cond       Expr
		Then, Else *Block
	}

	// Loop is a for, while or do statement. Any of Setup, Cond and Step may be missing.
	Loop struct {
		stmt
		Keyword token.Kind
		Setup   []Stmt // declares the condition's variable, anew for each pass
		Cond    Expr
		Step    Expr
		Body    *Block
		Hints   []LoopHint
		// HasVariable says that a for loop declares one, just before itself.
		HasVariable bool
	}

	// Switch jumps to the one of Cases, which stand inside Body, that matches Cond.
	Switch struct {
		stmt
		Cond  Expr
		Body  *Block
		Cases []*Case
	}

	// Case is a label of a Switch, for the values from Low to High.
	Case struct {
		stmt
		Pos       source.Pos
		Low, High Value
		IsDefault bool
	}

	// Label is the target of a Goto.
	Label struct {
		stmt
		Name token.Name
		// Address is set if the program takes the label's address.
		Address *Object
	}

	// Goto jumps to Label, out of the scope of the variables in Leaves.
	Goto struct {
		stmt
		Pos    source.Pos
		Label  *Label
		Leaves []*Var
	}

	// ComputedGoto jumps to the one of Labels whose address is X. It leaves no scope that has work to do.
	ComputedGoto struct {
		stmt
		X      Expr
		Labels []*Label
	}

	// Break leaves the innermost Loop or Switch.
	Break struct {
		stmt
		Pos source.Pos
	}

	// Continue goes on with the next pass of the innermost Loop.
	Continue struct {
		stmt
		Pos source.Pos
	}

	// Return leaves the function. X, which may be nil, initializes the result,
	// unless Named is a variable that turned out to be the result itself.
	Return struct {
		stmt
		Pos   source.Pos
		X     Expr
		Named *Var
	}

	// Try runs Body, and for an exception from it the first of Handlers that matches.
	Try struct {
		stmt
		Body     *Block
		Handlers []*Handler
		Scope    *Var // stands for Body among the variables that a Goto leaves
		// CoversParts says that it is the whole of a constructor or destructor, with the work on bases and members.
		CoversParts bool
	}

	// Asm is an asm statement, with its template and constraints as LLVM writes them.
	Asm struct {
		stmt
		Pos             source.Pos
		Template        string
		Outputs, Inputs []AsmOperand
		Clobbers        []string
		Volatile        bool
	}
)

// Handler is a catch clause.
type Handler struct {
	Type *Type // without its reference and qualifiers; nil for catch (...)
	// Var, which may be nil, has an Init that reads the lvalue Exception.
	Var       *Var
	Exception *Bound
	Body      *Block
	Scope     *Var // stands for the handler among the variables that a Goto leaves
}

// LabelPlace is the Decl of a label's Address. Its Parent is the function, and its Discriminator is unique there.
type LabelPlace struct{ Entity }

// LabelDistance is the Decl of the object whose address stands for To minus From, in an integer of the object's type.
type LabelDistance struct {
	Entity
	From, To *Object
}

// AsmOperand is one operand of an Asm. An output, and an input in memory, is a glvalue.
type AsmOperand struct {
	Constraint string
	X          Expr
	ReadWrite  bool
	InMemory   bool
}

// LoopHint is one item of a loop's metadata: llvm.loop.Name, with a value if its Type is "i1" or "i32".
type LoopHint struct {
	Name  string
	Type  string
	Value int64
}
