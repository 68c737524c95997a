package tree

import "gocc/internal/core/source"

// Marks are the attributes of a function or variable that have no argument.
type Marks uint8

// The marks.
const (
	Retained        Marks = 1 << iota // the linker keeps it, though nothing refers to it
	NoDestroy                         // its destructor is never run
	GridConstant                      // a kernel's parameter that is used in place
	Unavailable                       // any use is an error
	ConstantInit                      // it is declared constinit
	ParameterObject                   // it is the value of template arguments of a class type
)

// TLSModel is how the address of a thread-local variable is found.
type TLSModel uint8

// The models, from the most general to the fastest.
const (
	GlobalDynamic TLSModel = iota
	LocalDynamic
	InitialExec
	LocalExec
)

// RedirectionKind is the attribute behind a Redirection.
type RedirectionKind uint8

// The kinds of redirection.
const (
	AliasOf    RedirectionKind = iota // alias: a second symbol for a definition of this unit
	WeakRefTo                         // weakref: no symbol, but a reference that may stay null
	ResolvedBy                        // ifunc: the loader asks a function of this unit for the address
)

// Redirection says that a function or variable is defined by naming another symbol.
type Redirection struct {
	Kind   RedirectionKind
	Symbol string
	Pos    source.Pos
	// Candidates are the definitions that could have that symbol. Only mangling tells which one does.
	Candidates []Decl
}

// SymbolOf returns the Symbol of a function or variable, and nil for anything else.
func SymbolOf(d Decl) *Symbol {
	switch d := d.(type) {
	case *Func:
		return &d.Symbol
	case *Var:
		return &d.Symbol
	}
	return nil
}

// VisibilityOf returns the visibility that d has asked for, or else the nearest class or function around it.
func VisibilityOf(d Decl) string {
	for ; d != nil; d = d.Info().Parent {
		if class, ok := d.(*Class); ok && class.Visibility != "" {
			return class.Visibility
		}
		if s := SymbolOf(d); s != nil && s.Visibility != "" {
			return s.Visibility
		}
	}
	return ""
}

// IsDestroyedByCallee reports whether a parameter of type t has a destructor, and yet travels as its bytes.
func (t *Type) IsDestroyedByCallee() bool {
	return t.Kind == Record && t.Class.Complete && !t.Class.PassedIndirectly && !t.Class.TrivialDestructor
}
