package sema

import (
	"gocc/frontend/internal/reach"
	"gocc/internal/core/source"
	"gocc/internal/core/target"
	"gocc/internal/core/token"
	"gocc/internal/core/tree"
)

// context is where the checker stands. Work done on demand saves it and starts afresh.
type context struct {
	scope  *scope
	fn     *body        // nil outside a function's body
	this   *tree.Type   // the type of *this where there is no body, or nil
	usage  *reach.Usage // gathers what the code being checked refers to
	rights accessRights
	sfinae *sfinaeContext // nil where errors are reported

	initializing tree.Decl  // the variable or field whose initializer is being checked
	defaultFor   parameter  // whose default argument is being checked
	signatureOf  *tree.Func // the prototype of the function template whose signature is being substituted
	usedAt       source.Pos // of the call whose default argument is being checked

	placed     placement
	atomics    target.AtomicChanges // made by the attributes of the blocks around
	evaluation evaluation
	purpose    purpose

	isUnused   bool // the code is checked only for its errors, and so belongs to neither side
	launching  bool // the next call is that of kernel<<<...>>>(...)
	externC    bool // inside extern "C"
	inTemplate bool // the code belongs to an instantiation, whose definitions other units may have too
	afterError bool // a declaration was lost to a syntax error, so a missing name proves nothing
}

// enter starts a fresh context in a scope, and returns the one to go back to.
func (c *Checker) enter(s *scope) context {
	outer := c.context
	c.context = context{
		scope:      s,
		usage:      &reach.Usage{},
		evaluation: potentiallyEvaluated,
		purpose:    forCode,
		afterError: outer.afterError,
	}
	return outer
}

func (c *Checker) leave(outer context) { c.context = outer }

// originHere returns the origin of what the code being checked declares.
func (c *context) originHere() origin {
	if c.inTemplate {
		return instantiated
	}
	return nonTemplate
}

// evaluation says whether and when the expression being checked is evaluated. [basic.def.odr]
type evaluation uint8

const (
	// potentiallyEvaluated may run in the program, which therefore needs all that it names.
	potentiallyEvaluated evaluation = iota
	// constantEvaluated runs only in the compiler, as an array's bound does.
	constantEvaluated
	// unevaluated never runs, as the operand of sizeof does not.
	unevaluated
)

func (c *context) isUnevaluated() bool       { return c.evaluation == unevaluated }
func (c *context) isConstantEvaluated() bool { return c.evaluation == constantEvaluated }
func (c *context) mayRun() bool              { return c.evaluation == potentiallyEvaluated }

// setEvaluation returns the evaluation that it replaces:
//
//	defer c.setEvaluation(c.setEvaluation(unevaluated))
func (c *context) setEvaluation(e evaluation) (outer evaluation) {
	outer = c.evaluation
	c.evaluation = e
	return outer
}

// purpose says why an initialization is being checked.
type purpose uint8

const (
	forCode purpose = iota
	// forRanking only tries it for an overload. Narrowing does not count there. [over.ics.list]
	forRanking
)

// accessRights is what the declaration being checked may name, besides what its scope may. [class.access]
type accessRights struct {
	of tree.Decl // it has those of this function, class or template
	// function is the name of one that is being declared outside any class, and that may be a friend.
	function token.Name
	// all turns the checks off, as for the type of a member that is being defined, or in an explicit instantiation.
	all bool
}

func (c *context) restoreRights(outer accessRights) { c.rights = outer }
