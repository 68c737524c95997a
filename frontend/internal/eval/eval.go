// Package eval interprets constant expressions on the typed tree. Memory is bytes,
// laid out as on the target, so a result can be written into the IR as it is.
//
// It is a recursive walk: operand evaluates an expression to a value or an address, initialize evaluates one into
// memory, and statement runs a statement. A pointer is an Object and an offset, so every access is checked against
// the bounds and the lifetime of its object. Each evaluation has an epoch, which the objects that it creates carry:
// those it may change, and of all others it may only read the constants. The rules are those of [expr.const].
package eval

import (
	"gocc/internal/core/lang"
	"gocc/internal/core/source"
	"gocc/internal/core/tree"
)

// Definitions supplies what sema works out on demand.
type Definitions interface {
	// NeedBody checks the body of f, if it has one.
	NeedBody(f *tree.Func)
	// NeedValue evaluates the initializer of v, if it has a constant one.
	NeedValue(v *tree.Var)
}

// Mode is how much an evaluation tolerates.
type Mode uint8

const (
	// Strict follows the standard's rules for a constant expression.
	Strict Mode = iota
	// Initial also takes pointer casts, signed overflow and any const variable, as a static initializer may.
	Initial
	// Fold is Initial for code that could as well run.
	Fold
)

// Failure says why an expression is not constant.
type Failure struct {
	Pos    source.Pos
	Reason string    // with %s for Decl, if there is one
	Decl   tree.Decl // may be nil
	Calls  []Call    // innermost first
	Cause  Cause
}

// Cause tells the limits of the interpreter from the rules of the language.
type Cause uint8

const (
	// NotConstant includes an evaluation that takes too many steps, where other compilers give up too.
	NotConstant Cause = iota
	// TooLarge says that the expression is a constant, whose bytes are too many to hold.
	TooLarge
	// Exhausted says that earlier evaluations have left too little for this one to tell.
	Exhausted
)

// Call is a call that was under way.
type Call struct {
	Pos  source.Pos
	Func *tree.Func
}

// Evaluator may be entered again from its Definitions.
type Evaluator struct {
	definitions Definitions
	types       *tree.Types
	limits      lang.Options
	epochs      int32 // how many evaluations have started
	// These count every evaluation so far. Folding is optional, so it must not use up what the others need.
	requiredSteps, foldingSteps, allBytes int64
}

// New returns an evaluator.
func New(definitions Definitions, types *tree.Types, limits lang.Options) *Evaluator {
	return &Evaluator{definitions: definitions, types: types, limits: limits}
}

// run is one evaluation. After a failure every method returns at once, with a zero value.
type run struct {
	*Evaluator
	mode    Mode
	epoch   int32
	steps   int64
	depth   int
	frame   *frame
	failure *Failure
	// droppedAt is the first write that lay beyond what an object can hold, or zero.
	droppedAt source.Pos
	// selfReferences counts how often the variable that is being initialized has been named.
	selfReferences int
	repeating      int // the loops over elements that are under way
}

// frame is one call that is under way, or the expression at which the evaluation started.
type frame struct {
	vars   map[*tree.Var]*tree.Object
	bound  map[*tree.Bound]tree.Value
	this   tree.Value
	result tree.Value // the returned value, or where a returned object is built
	fn     *tree.Func
	// aggregate is the innermost object that an Aggregate is initializing.
	aggregate tree.Value
}

func (e *Evaluator) start(mode Mode) *run {
	e.epochs++
	return &run{Evaluator: e, mode: mode, epoch: e.epochs, frame: &frame{}}
}

// Value returns the value of a prvalue, or the address of a glvalue.
func (e *Evaluator) Value(x tree.Expr, mode Mode) (tree.Value, *Failure) {
	if constant, ok := x.(*tree.Constant); ok {
		return constant.Value, nil
	}
	r := e.start(mode)
	v := r.operand(x)
	if x.Category() == tree.PRValue && holdsBytes(x.Type()) && r.failure == nil {
		r.checkContents(v.Object, x.Pos(), 0)
	} else {
		r.checkPointer(v, x.Pos(), 0)
	}
	r.finish()
	return v, r.failure
}

// Initialize evaluates the initializer of v into v.Address().
func (e *Evaluator) Initialize(v *tree.Var, init tree.Expr, mode Mode) *Failure {
	r := e.start(mode)
	// The variable belongs to this evaluation while it is being initialized.
	object := v.Address()
	object.Epoch = r.epoch
	r.initialize(tree.Value{Object: object}, v.Type, init)
	r.checkContents(object, init.Pos(), 0)
	r.finish()
	object.Epoch = 0
	if r.failure != nil {
		object.Bytes, object.Relocs = nil, nil
	}
	return r.failure
}

// holdsBytes reports whether a Value of type t has its contents in an Object, and not in its own two words.
func holdsBytes(t *tree.Type) bool { return t.LivesInMemory() || t.HasLanes() }

// fail ends the evaluation. The first reason is the one that is kept.
func (r *run) fail(pos source.Pos, reason string) tree.Value { return r.failOn(pos, reason, nil) }

func (r *run) failOn(pos source.Pos, reason string, decl tree.Decl) tree.Value {
	if r.failure == nil {
		r.failure = &Failure{Pos: pos, Reason: reason, Decl: decl}
	}
	return tree.Value{}
}

// tolerate fails only where the standard's rules hold.
func (r *run) tolerate(pos source.Pos, reason string) {
	if r.mode == Strict {
		r.fail(pos, reason)
	}
}

// checkPointer refuses an address that will not outlive the evaluation.
func (r *run) checkPointer(v tree.Value, pos source.Pos, depth int) {
	o := v.Object
	if o == nil || o.IsString || r.failure != nil {
		return
	}
	const deepestChain = 64
	owner, isVar := o.Decl.(*tree.Var)
	switch {
	case o.Decl == nil:
		r.fail(pos, "the address of a temporary or of an unknown object is not a constant")
	case isVar && owner.Storage == tree.Automatic:
		r.failOn(pos, "the address of the local variable '%s' is not a constant", owner)
	case isVar && owner.Roaming:
		r.failOn(pos, "the address of '%s' is known only when the program runs", owner)
	case o.IsTemporary && o.Epoch == r.epoch && depth < deepestChain:
		r.checkContents(o, pos, depth+1)
	}
}

func (r *run) checkContents(o *tree.Object, pos source.Pos, depth int) {
	for _, reloc := range o.Relocs {
		r.checkPointer(reloc.Value, pos, depth)
	}
}
