package tree

import (
	"slices"
	"strings"

	"gocc/internal/core/token"
)

// TemplateKind says what a template makes.
type TemplateKind uint8

// The kinds of template.
const (
	ClassTemplate TemplateKind = iota
	AliasTemplate
	FuncTemplate
	VarTemplate
	Concept
	ParamTemplate // a template template parameter, while it is unknown
)

// Template is what its specializations' names are made from. Sema holds its syntax.
type Template struct {
	Entity
	Kind   TemplateKind
	Params []Parameter
	// Signature is a function template's type in terms of its parameters.
	Signature *Type
	Index     int // of a ParamTemplate
	Depth     int // of a ParamTemplate, as in Term
}

// Parameter describes a template parameter.
type Parameter struct {
	Kind   ArgKind // IsType, IsValue or IsTemplate
	IsPack bool
	Type   *Type       // of a value
	Params []Parameter // of a template
}

// ArgKind is the form of a template argument.
type ArgKind uint8

// The forms of an argument. The zero Arg is one that has not been deduced.
const (
	NoArg ArgKind = iota
	IsType
	IsValue
	IsTemplate
	IsPack
	IsTerm // a value that depends on a template parameter
)

// Arg is a template argument, or an operand of a term. Equal arguments are ==.
type Arg struct {
	Kind     ArgKind
	Expanded bool  // a term or template followed by an ellipsis; types have the kind Expansion
	Type     *Type // the argument, or the type of the value
	Value    Value
	Template *Template
	Pack     *Args
	Term     *Term
}

// TypeArg returns t as an argument.
func TypeArg(t *Type) Arg { return Arg{Kind: IsType, Type: t} }

// TermArg returns t as an argument.
func TermArg(t *Term) Arg { return Arg{Kind: IsTerm, Term: t} }

// IsDependent reports whether a depends on a template parameter.
func (a Arg) IsDependent() bool {
	switch a.Kind {
	case IsType:
		return a.Type.Dependent
	case IsTemplate:
		return a.Template.Kind == ParamTemplate
	case IsPack:
		return a.Pack.Dependent
	}
	return a.Kind == IsTerm
}

// IsExpansion reports whether a stands for any number of arguments.
func (a Arg) IsExpansion() bool { return a.Expanded || a.Kind == IsType && a.Type.Kind == Expansion }

// Args is an interned list of arguments.
type Args struct {
	List      []Arg
	Dependent bool
}

// TermOp is the form of a term.
type TermOp uint8

// The forms of a term.
const (
	ParamTerm     TermOp = iota // template parameter Index
	FuncParamTerm               // function parameter Index, whose Type gives its qualifiers
	NameTerm                    // Type::Name<Args>, any of which may be missing; Decl if it is known
	OperatorTerm                // Code applied to Operands
)

// Term is an expression in a template's signature, with its names resolved. It is never
// evaluated: it is compared, deduced from and mangled. Terms are interned.
type Term struct {
	Op     TermOp
	IsPack bool
	// Depth tells apart the lists that a parameter may belong to. Only a constraint can name several.
	Depth    int16
	Index    int
	Code     string // the Itanium ABI's name for the operation
	Name     token.Name
	Decl     Decl
	Type     *Type
	Args     *Args
	Operands *Args
}

// Constraints are those of a function, as terms. A part that it does not have is nil.
type Constraints struct {
	Params   []*Term // the type-constraint of each template parameter: a concept with its arguments but the first
	Requires *Term   // after the template parameters
	Trailing *Term   // after the function's parameters
	FriendOf *Class  // on whose arguments they depend, which makes the function's symbol like a member's
}

// ClosureHead is the template parameters that a lambda declares. Constraints may be nil.
type ClosureHead struct {
	Params      []Parameter
	Constraints *Constraints
}

// OfParam returns the type-constraint of a template parameter, or nil. c may be nil.
func (c *Constraints) OfParam(index int) *Term {
	if c == nil {
		return nil
	}
	return c.Params[index]
}

// Equal reports whether two declarations with these constraints could declare the same thing.
func (c *Constraints) Equal(other *Constraints) bool {
	return slices.Equal(c.Params, other.Params) && c.Requires == other.Requires && c.Trailing == other.Trailing
}

// OperatorCode returns the Itanium ABI's name for an operator, given as it is spelled.
func OperatorCode(spelling string, unary bool) string {
	// Each spelling is followed by its code. Four have another code with one operand.
	const (
		unaryCodes = " + ps - ng & ad * de"
		codes      = " new nw new[] na delete dl delete[] da ~ co + pl - mi * ml / dv % rm & an | or ^ eo = aS " +
			"+= pL -= mI *= mL /= dV %= rM &= aN |= oR ^= eO << ls >> rs <<= lS >>= rS == eq != ne < lt > gt " +
			"<= le >= ge <=> ss ! nt && aa || oo ++ pp -- mm , cm ->* pm -> pt () cl [] ix .* ds co_await aw "
	)
	table := codes
	if unary {
		table = unaryCodes + codes
	}
	_, after, _ := strings.Cut(table, " "+strings.TrimSpace(spelling)+" ")
	code, _, _ := strings.Cut(after, " ")
	return code
}
