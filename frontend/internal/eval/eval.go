// Package eval interprets constant expressions on the typed tree. Memory is bytes,
// laid out as on the target, so a result can be written into the IR as it is.
//
// It is a recursive walk: operand evaluates an expression to a value or an address, initialize evaluates one into
// memory, and statement runs a statement. A pointer is an Object, an offset and the Path to a subobject, and an Object
// knows which of its bytes hold a value, so every access is checked against bounds, lifetimes, qualifiers and the
// active members of unions. Each evaluation has an epoch, which the objects that it creates carry: those it may change,
// and of all others it may only read the constants. The rules are those of [expr.const].
package eval

import (
	"gocc/internal/core/lang"
	"gocc/internal/core/source"
	"gocc/internal/core/token"
	"gocc/internal/core/tree"
)

// Definitions supplies what sema works out on demand.
type Definitions interface {
	// NeedBody checks the body of f, if it has one.
	NeedBody(f *tree.Func)
	// NeedValue evaluates the initializer of v, if it has a constant one.
	NeedValue(v *tree.Var)
	// TypeInfo returns the variable that typeid gives for t.
	TypeInfo(t *tree.Type) *tree.Var
	// Destructor returns that of a complete class.
	Destructor(class *tree.Class) *tree.Func
	// HasTrivialDefault reports whether an object of a class can begin its life with nothing done.
	HasTrivialDefault(class *tree.Class) bool
	// IsStopped reports whether the compilation has ended, so that no value matters any more.
	IsStopped() bool
}

// Mode is how much an evaluation tolerates.
type Mode uint8

const (
	// Strict follows the standard's rules for a constant expression.
	Strict Mode = iota
	// Potential is Strict for the body of a function whose arguments are not known.
	Potential
	// Initial also takes pointer casts, signed overflow and any const variable, as a static initializer may.
	Initial
	// Fold is Initial for code that could as well run.
	Fold
)

// Failure says why an expression is not constant.
type Failure struct {
	Pos    source.Pos
	Reason string    // with '%s' for Decl, if there is one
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
	// undecided says that an evaluation in the mode Potential depends on what it cannot know.
	undecided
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
	paths       *tree.Paths
	names       *token.Names
	lang        lang.Options
	epochs      int32 // how many evaluations have started
	// These count every evaluation so far. Folding is optional, so it must not use up what the others need.
	requiredSteps, foldingSteps, allBytes int64

	// An evaluation keeps its own entries on these stacks above those of any that it has interrupted.
	locals      []local
	temporaries []temporary
	calls       []*tree.Func
	unfinished  []unfinished

	mutableIn map[*tree.Class]*tree.Field // remembers mutableMember
}

// New returns an evaluator.
func New(definitions Definitions, types *tree.Types, names *token.Names, options lang.Options) *Evaluator {
	return &Evaluator{definitions: definitions, types: types, paths: &types.Paths, names: names, lang: options}
}

// run is one evaluation. After a failure every method returns at once, with a zero value.
type run struct {
	*Evaluator
	mode    Mode
	epoch   int32
	steps   int64
	depth   int
	frame   frame
	failure *Failure
	// hasLapsed says that the evaluation has passed something which Strict would refuse.
	hasLapsed bool
	// claimedConstantAt is where it has told the program that it is constant evaluation, or zero.
	claimedConstantAt source.Pos
	// droppedAt is the first write that lay beyond what an object can hold, or zero.
	droppedAt source.Pos
	// selfReferences counts how often the variable that is being initialized has been named.
	selfReferences int
	repeating      int // the loops over elements that are under way

	allocations map[*tree.Object]allocation // that have not been freed
	extended    []*tree.Object              // the temporaries with destructors that a static variable keeps alive
	dying       *tree.Object                // the constant whose destruction is being tried
}

// frame is one call that is under way, or the expression at which the evaluation started.
type frame struct {
	firstLocal int // in the stack of locals
	bound      map[*tree.Bound]tree.Value
	this       tree.Value
	result     tree.Value // the returned value, or where a returned object is built
	fn         *tree.Func
	// aggregate is the innermost object that an Aggregate is initializing.
	aggregate tree.Value
}

func (e *Evaluator) start(mode Mode) *run {
	e.epochs++
	return &run{Evaluator: e, mode: mode, epoch: e.epochs, frame: frame{firstLocal: len(e.locals)}}
}

// Value returns the value of a prvalue, or the address of a glvalue.
func (e *Evaluator) Value(x tree.Expr, mode Mode) (tree.Value, *Failure) {
	if constant, ok := x.(*tree.Constant); ok && !constant.IsMerelyFolded {
		return constant.Value, nil
	}
	r := e.start(mode)
	v := r.result(x)
	return v, r.failure
}

// Folded returns the constant that the prvalue x folds to, or nil.
func (e *Evaluator) Folded(x tree.Expr) *tree.Constant {
	r := e.start(Fold)
	v := r.result(x)
	if r.failure != nil {
		return nil
	}
	return &tree.Constant{Typed: tree.Typed{T: x.Type(), At: x.Pos()}, Value: v, IsMerelyFolded: r.hasLapsed}
}

// result evaluates x as all of an evaluation.
func (r *run) result(x tree.Expr) tree.Value {
	v := r.fullExpression(x)
	r.endScope(r.frame.firstLocal)
	switch {
	case r.failure != nil:
	case x.Category() == tree.PRValue && holdsBytes(x.Type()):
		r.checkResult(v.Object, x.Type(), x.Pos())
	default:
		r.checkPointer(v, x.Pos(), 0)
	}
	r.finish()
	return v
}

// Initialize evaluates the initializer of v into v.Address(), and sets v.IsMerelyFolded.
func (e *Evaluator) Initialize(v *tree.Var, init tree.Expr, mode Mode) *Failure {
	r := e.start(mode)
	// The variable belongs to this evaluation while it is being initialized.
	object := v.Address()
	object.Epoch = r.epoch
	object.Mark(tree.Absent, 0, v.Type.Size())
	r.initializeFully(tree.Value{Object: object}, v.Type, init)
	r.endScope(r.frame.firstLocal)
	r.checkResult(object, v.Type, init.Pos())
	for _, temporary := range r.extended {
		r.tryDestruction(temporary, init.Pos())
	}
	r.finish()
	v.IsMerelyFolded = r.hasLapsed
	object.Epoch = 0
	if r.failure != nil {
		object.Reset(tree.Valued, v.Type, 0, max(v.Type.Size(), v.Extent))
		object.Bytes = nil
	}
	return r.failure
}

// Destroy checks that the destruction of the constant v is a constant expression too. [expr.const]
func (e *Evaluator) Destroy(v *tree.Var) *Failure {
	r := e.start(Strict)
	r.tryDestruction(v.Value, v.Pos)
	r.finish()
	return r.failure
}

// NeverConstant returns why no call of f can be a constant expression, whatever its arguments are, or nil.
// [dcl.constexpr]
func (e *Evaluator) NeverConstant(f *tree.Func, body *tree.Block) *Failure {
	r := e.start(Potential)
	r.frame.fn = f
	if f.Kind == tree.Constructor {
		r.frame.this = r.newObject(f.Owner().Type)
	} else if f.Type.Elem.LivesInMemory() {
		r.frame.result = r.newObject(f.Type.Elem)
	}
	r.runBody(f, body, f.Pos)
	r.endScope(r.frame.firstLocal)
	if r.failure != nil && r.failure.Cause != NotConstant {
		return nil
	}
	return r.failure
}

// finish applies the rules that only the end of an evaluation can.
func (r *run) finish() {
	r.checkLeaks()
	if r.hasLapsed && r.claimedConstantAt != 0 {
		// The initializer is no constant expression after all, so it has been given the wrong answer.
		r.fail(r.claimedConstantAt, "the expression asks whether it is a constant expression, and is none")
	}
	if r.failure == nil && r.droppedAt != 0 {
		r.failure = &Failure{Pos: r.droppedAt, Reason: tooLarge, Cause: TooLarge}
	}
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

// giveUp ends an evaluation in the mode Potential without a verdict.
func (r *run) giveUp() tree.Value {
	if r.failure == nil {
		r.failure = &Failure{Cause: undecided}
	}
	return tree.Value{}
}

// tolerate fails only where the standard's rules hold.
func (r *run) tolerate(pos source.Pos, reason string) { r.tolerateOn(pos, reason, nil) }

func (r *run) tolerateOn(pos source.Pos, reason string, decl tree.Decl) {
	r.hasLapsed = true
	if r.mode <= Potential {
		r.failOn(pos, reason, decl)
	}
}

// tolerateAsNVCC is tolerate for what nvcc takes for a constant expression, and so CUDA code may rely on.
func (r *run) tolerateAsNVCC(pos source.Pos, reason string, decl tree.Decl) {
	if r.lang.Offload != lang.CUDA {
		r.tolerateOn(pos, reason, decl)
	}
}

// isConstantEvaluated answers std::is_constant_evaluated() and "if consteval".
func (r *run) isConstantEvaluated(pos source.Pos) bool {
	switch r.mode {
	case Fold:
		r.fail(pos, "the code may yet be evaluated as a constant expression")
	case Potential:
		r.giveUp()
	}
	r.claimedConstantAt = pos
	return r.failure == nil
}
