package sema

import (
	"gocc/frontend/internal/syntax"
	"gocc/internal/core/tree"
)

// The typed tree holds what later stages need to know about a declaration. This file has what only sema needs.
// It stands in slices of the Checker, by the ID of the declaration. Who uses what is kept by package reach.

// origin says what a function, variable or class has to do with templates.
type origin uint8

const (
	// nonTemplate is written outside all templates.
	nonTemplate origin = iota
	// instantiated is made from a template, or is a member of a class that is. [temp.inst]
	instantiated
	// explicitlySpecialized has a definition of its own, after "template <>". [temp.expl.spec]
	explicitlySpecialized
)

func (o origin) isTemplated() bool    { return o != nonTemplate }
func (o origin) isInstantiated() bool { return o == instantiated }
func (o origin) isSpecialized() bool  { return o == explicitlySpecialized }

// stage is how far the body of a function, or the initializer of a variable, has got.
type stage uint8

const (
	undefined    stage = iota // the unit has shown no definition so far
	defined                   // it has one, which is checked when something needs it
	beingChecked              // so a use now is a recursive one
	checked
)

// definitionState is the definition of a function or variable, and how far it has got.
type definitionState struct {
	stage stage
	// definition is nil where there is no syntax to check, as for a function that the compiler writes.
	definition *definition
}

func (s *definitionState) hasDefinition() bool { return s.stage != undefined }
func (s *definitionState) isStarted() bool     { return s.stage >= beingChecked }

// markDefined records that the unit has a definition.
func (s *definitionState) markDefined() {
	if s.stage == undefined {
		s.stage = defined
	}
}

// definition is a declaration, with the scope in which to check its body or initializer.
type definition struct {
	*declarator
	scope *scope
}

// lateExpr is an expression that is checked anew at each use, in the scope where it was written.
type lateExpr struct {
	x     syntax.Expr
	scope *scope
}

// funcInfo is what only sema knows about a function.
type funcInfo struct {
	decl *tree.Func
	origin
	authorship
	definitionState
	funcSpecifiers
	functionMarks
	sideSource    sideSource
	exceptionSpec exceptionSpec
	constraints   *constraints // nil if it has none, or is a specialization

	declared *tree.Type   // its type before the result was deduced
	defaults []defaultArg // the default arguments, by parameter
	// inBlocks has those of each block that declares it, which owe nothing to the ones outside. [dcl.fct.default]
	inBlocks map[*region][]defaultArg
	// synthesize makes the body of a function that has no syntax.
	synthesize func()

	special special // which special member it is, if any
	// unsettled says that it is still to be worked out whether the defaulted function is deleted or trivial.
	unsettled  bool
	comparison *defaultedComparison // that it is, or nil

	isCalledAtRunTime bool      // so it is too late for it to become immediate
	escalatedBy       tree.Expr // the use that has made it immediate, or nil

	lambda    *lambda    // whose call operator it is
	toPointer *tree.Func // the closure's conversion that leads to this call operator
}

// authorship says who declares a function, and who defines it. [dcl.fct.def.default]
type authorship uint8

const (
	userWritten         authorship = iota
	defaultedInClass               // S() = default;
	defaultedOutOfClass            // S::S() = default; which counts as user-provided
	implicitlyDeclared             // a special member that the class does not mention
	synthesized                    // an inherited constructor, or a closure's conversion to a pointer
)

// isDefaulted reports whether the function is a special member or a comparison whose body the compiler writes.
func (a authorship) isDefaulted() bool {
	return a == defaultedInClass || a == defaultedOutOfClass || a == implicitlyDeclared
}

// isDefaultedAtFirst reports whether it is defaulted by its first declaration, and so is not user-provided.
func (a authorship) isDefaultedAtFirst() bool {
	return a == defaultedInClass || a == implicitlyDeclared
}

// isImplicit reports whether the program has no declaration of the function.
func (a authorship) isImplicit() bool { return a == implicitlyDeclared || a == synthesized }

// funcSpecifiers is what the declarations of a function say with keywords, or by their form.
type funcSpecifiers struct {
	explicit        bool
	final           bool
	isGuide         bool // it is a deduction guide
	definesExternal bool // though it is inline, by the rules of C
	// hasFriendDefaults says that a friend declaration gives it default arguments, and so must be its only one.
	hasFriendDefaults bool
}

// sideSource says how a function came by its side.
type sideSource uint8

const (
	sideDeclared sideSource = iota
	// sideImplied is __host__ __device__ without saying so, as a constexpr function is.
	sideImplied
	// sideAwaited is declared for the host but called from the device, so a later declaration has to add that side.
	sideAwaited
)

// exceptionSpec is the state of a noexcept(condition), which is evaluated only when it is needed. [except.spec]
type exceptionSpec struct {
	isConditional bool
	pending       *definition // whose condition has still to be evaluated
}

// varInfo is what only sema knows about a variable that is not automatic.
type varInfo struct {
	decl *tree.Var
	origin
	definitionState
	extern          bool // some declaration says so
	isThreadPrivate bool // OpenMP has made it thread-local, though no declaration says so
}

// setInitializer gives a variable the declaration whose initializer is checked when it is needed.
func (info *varInfo) setInitializer(def *definition) {
	info.definitionState = definitionState{defined, def}
}

// classInfo is what only sema knows about a class.
type classInfo struct {
	origin
	classProperties
	classMarks
	specials
	classInstantiation
	intricacy intricacy
	privacy   privacy
	scope     *scope
	defining  bool // the checker is between its braces

	dependentBases []*tree.Class
	friends        []tree.Decl
	comparisons    []*defaultedComparison // its own, and those of its friends
	inheritsFrom   []*tree.Class          // the bases whose constructors it inherits
	defaults       map[*tree.Field]lateExpr
	usings         []memberUsing
	pending        *classChecks          // nil if nothing waits for its closing brace
	promised       map[*tree.Field]int64 // the offsets that were needed before the class was complete
}

// classProperties are worked out when a class is complete.
type classProperties struct {
	// plain says that it is like a struct of C: its special members are implicit, trivial and usable.
	plain          bool
	aggregate      bool
	isKnownLiteral bool       // it has been asked whether it is a literal type, and is
	pure           *tree.Func // a pure virtual function that has no overrider, which makes the class abstract
}

// classMarks is what the attributes of a class say.
type classMarks struct {
	trivialABI      bool
	transparent     bool
	microsoftLayout *syntax.Attr
}

// classInstantiation is where an instantiated class gets its members from.
type classInstantiation struct {
	late    func()        // defines a member class of a template when it is first needed
	members []syntax.Decl // as they are written
	pattern *pattern      // that it was instantiated from
	bound   []tree.Arg    // to the parameters of the pattern
	applied map[*outOfLine]bool
	// explicitly is the kind of the last explicit instantiation that has named it.
	explicitly explicitKind
}

// privacy says whether another unit can name a class. It is worked out on demand.
type privacy uint8

const (
	privacyUnknown privacy = iota
	sharedAmongUnits
	privateToUnit
)

func (c *Checker) function(f *tree.Func) *funcInfo    { return c.funcs[f.ID] }
func (c *Checker) variable(v *tree.Var) *varInfo      { return c.vars[v.ID] }
func (c *Checker) class(class *tree.Class) *classInfo { return c.classes[class.ID] }
