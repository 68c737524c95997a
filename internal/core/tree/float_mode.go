package tree

// FloatMode says how far floating-point code may stray from computing each operation as it is written.
type FloatMode uint16

// The parts of a mode.
const (
	FuseAnywhere    FloatMode = 1 << iota // a product and a sum, wherever they meet
	FuseInStatement                       // those of one expression
	Reassociate
	IgnoreZeroSign
	UseReciprocal
	Approximate
	AssumeFinite
	LimitedComplex // a complex product need not recover infinities
	// StrictFloat says that the program may change the rounding mode, or read the flags of exceptions.
	StrictFloat

	// AnyFusion is both ways to fuse, and FastMath all else that -ffast-math allows.
	AnyFusion = FuseAnywhere | FuseInStatement
	FastMath  = Reassociate | IgnoreZeroSign | UseReciprocal | Approximate | AssumeFinite | LimitedComplex
)

// FloatChanges is what pragmas have made of the command line's mode.
type FloatChanges struct{ On, Off FloatMode }

// Then returns the changes of c, followed by later ones.
func (c FloatChanges) Then(later FloatChanges) FloatChanges {
	return FloatChanges{On: c.On&^later.Off | later.On, Off: c.Off&^later.On | later.Off}
}

// Apply returns mode with the changes.
func (c FloatChanges) Apply(mode FloatMode) FloatMode { return mode&^c.Off | c.On }
