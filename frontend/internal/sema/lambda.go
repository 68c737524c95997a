package sema

import (
	"slices"

	"gocc/frontend/internal/syntax"
	"gocc/internal/core/source"
	"gocc/internal/core/token"
	"gocc/internal/core/tree"
)

// A lambda-expression becomes an aggregate of its closure class, which has a field for each capture and a call
// operator that is declared and checked like any member. [expr.prim.lambda] capture.go adds the fields.

// lambda is a lambda-expression with what it has captured.
type lambda struct {
	*syntax.Lambda
	class    *tree.Class
	outer    context    // where it stands, and where its captures are initialized
	thisType *tree.Type // of the object around it, or nil

	fields    map[*tree.Var]*tree.Field // the capture of each variable
	thisField *tree.Field
	inits     []tree.Element // of all fields

	readsVariableArguments bool // which a function that stands for it could not hand on
}

func (l *lambda) hasCaptureDefault() bool { return l.Default != token.EOF }
func (l *lambda) defaultsToRef() bool     { return l.Default == token.Amp }

// isCaptureless reports whether it starts with [], and so converts to a pointer.
func (l *lambda) isCaptureless() bool { return !l.hasCaptureDefault() && l.Captures == nil }

// canCaptureMore reports whether a use in its body can still add a capture. The body of a generic lambda is checked
// when its closure is complete already.
func (l *lambda) canCaptureMore() bool { return l.hasCaptureDefault() && !l.class.Complete }

// isUnassignableClosure reports whether a class is a closure that has neither a default constructor nor an assignment.
// In C++20 one without captures has both. [expr.prim.lambda.closure]
func (c *Checker) isUnassignableClosure(class *tree.Class) bool {
	if class.CallOperator == nil {
		return false
	}
	return !c.Lang.HasCXX20() || !c.function(c.prototypeOf(class.CallOperator)).lambda.isCaptureless()
}

// closureKey is what the closures that are numbered together in mangled names have in common.
type closureKey struct {
	context   tree.Decl
	signature *tree.Type
	head      *tree.Args
	inDefault int32
}

// defaultLambda is a lambda in a default argument, which is checked at each call but has one type.
type defaultLambda struct {
	*syntax.Lambda
	scope *scope
}

func (c *Checker) lambdaExpr(e *syntax.Lambda) tree.Expr {
	pos := e.Pos()
	if c.isUnevaluated() && c.defaultFor.of == nil && !c.Lang.HasCXX20() {
		return c.badf(pos, "lambda expression in an unevaluated operand")
	}
	if e.Static && (e.Mutable || e.Default != token.EOF || e.Captures != nil) {
		return c.badf(pos, "a static lambda can neither capture nor be mutable")
	}
	if known := c.defaultClosures[defaultLambda{e, c.scope}]; known != nil {
		return &tree.Aggregate{Typed: prvalue(known.Type, pos)}
	}
	l := &lambda{Lambda: e, outer: c.context, thisType: c.thisType(), fields: map[*tree.Var]*tree.Field{}}
	inside := c.frozen().child(blockScope) // holds the init-captures
	l.class = c.newClosure(inside, pos)
	c.explicitCaptures(l, inside)
	inside.localLimit = c.nextOrder()

	operator := c.declareCallOperator(l)
	if operator == nil {
		return c.bad(pos)
	}
	l.class.CallOperator = operator
	l.class.Head = c.closureHead(l, operator)
	c.numberClosure(l.class, c.prototypeOf(operator).Type)
	plain, isPlain := operator.(*tree.Func)
	if isPlain {
		c.needBody(plain, pos) // which makes the implicit captures
	} else {
		c.captureMentioned(l, c.checkGenericLambda(l, inside))
	}
	c.completeClass(l.class)
	c.runPendingChecks(l.class)
	if isPlain && l.isCaptureless() && c.unsatisfiedFunction(plain, pos) == nil {
		c.add(c.class(l.class).scope, c.pointerConversion(plain))
	}

	if slices.ContainsFunc(l.inits, func(e tree.Element) bool { return isBad(e.Value) }) {
		return c.bad(pos)
	}
	if l.class.InDefault != 0 && l.inits == nil {
		c.defaultClosures[defaultLambda{e, c.scope}] = l.class
	}
	return &tree.Aggregate{Typed: prvalue(l.class.Type, pos), Elements: l.inits}
}

// newClosure opens the class of a lambda, and says what its mangled name is relative to.
func (c *Checker) newClosure(inside *scope, pos source.Pos) *tree.Class {
	class := c.newClass(c.entity(0, pos), tree.ClassKeyword, inside)
	class.Access = tree.Public
	_, isInField := c.initializing.(*tree.Field)
	if f := c.defaultFor.of; f != nil {
		// Its name must not depend on the order of the calls, which another unit or the other side does not share.
		class.Parent = f
		class.InDefault = int32(len(f.Type.Params) - c.defaultFor.index)
	} else if c.fn == nil || isInField {
		class.Context = c.initializing
	}
	c.class(class).defining = true
	return class
}

// numberClosure counts the closures with the same parameters in the same place, as the Itanium ABI does.
func (c *Checker) numberClosure(class *tree.Class, operator *tree.Type) {
	signature := c.types.Function(c.basic.void, operator.Params, tree.Traits{Variadic: operator.Variadic})
	key := closureKey{class.Parent, signature, c.headKey(class.Head), class.InDefault}
	if class.Context != nil {
		key.context = class.Context
	}
	class.Discriminator = c.closures[key]
	c.closures[key]++
}

// declareCallOperator checks the declaration that the lambda stands for, like that of any member.
// It returns the function or template, or nil after an error.
func (c *Checker) declareCallOperator(l *lambda) tree.Decl {
	members := c.class(l.class).scope
	side := c.side()
	defer c.leave(c.enter(members))
	c.placed = placedOn(side)
	c.inTemplate = l.outer.inTemplate

	h := header{params: slices.Concat(l.Template, l.Func.Invented()), requires: l.Requires}
	if h.params != nil {
		h.kinds = c.openParameters(h.params)
	}
	// The body does not wait for the end of the class, as a member's does: it decides what the fields are.
	waiting := len(c.work.inClass)
	c.simpleDeclaration(c.callOperatorSyntax(l), h)
	c.work.inClass = c.work.inClass[:waiting]

	e := members.names.Get(c.words.call)
	if e == nil || !isFunction(e.decl) {
		return nil
	}
	operator := c.prototypeOf(e.decl)
	c.function(operator).lambda = l
	if around := l.outer.fn; around != nil && c.Target.IsHost() && operator.Features == nil {
		operator.Features = around.Features // as with GCC, it may use what the function around it may
	}
	return e.decl
}

// callOperatorSyntax writes "constexpr auto operator()(params) const { body }". [expr.prim.lambda.closure]
func (c *Checker) callOperatorSyntax(l *lambda) *syntax.SimpleDecl {
	name := plainName(c.words.call, l.Pos())
	name.Kind = syntax.OperatorName
	chunk := *l.Func
	if !l.Mutable && !l.Static {
		chunk.Quals = tree.Const
	}
	item := &syntax.Item{At: l.At}
	item.Declarator = syntax.Declarator{Name: name, Chunks: []syntax.Chunk{&chunk}, Attrs: l.Attrs}
	item.Body = syntax.NewBody(func() ([]syntax.MemberInit, *syntax.Block) { return nil, l.Body })
	specs := syntax.Specifiers{At: l.At, Flags: syntax.Constexpr, Type: &syntax.AutoType{At: l.At}}
	if l.Consteval {
		specs.Flags |= syntax.Consteval
	}
	if l.Static {
		specs.Flags |= syntax.Static
	}
	return &syntax.SimpleDecl{Specifiers: specs, Items: []*syntax.Item{item}}
}

// genericConversion returns the conversion of a generic lambda without captures to a pointer type, or nil.
func (c *Checker) genericConversion(class *tree.Class, to *tree.Type, pos source.Pos) *tree.Func {
	operator, isGeneric := class.CallOperator.(*tree.Template)
	if !isGeneric || to.Kind != tree.Pointer || to.Elem.Kind != tree.Function {
		return nil
	}
	if !c.function(c.prototypeOf(operator)).lambda.isCaptureless() {
		return nil
	}
	f, _ := c.deduceFromType(operator, nil, to.Elem, pos)
	if f == nil || c.resultType(f, pos) != to.Elem.Elem {
		return nil
	}
	return c.pointerConversion(f)
}

// pointerConversion lets a lambda without captures become a pointer to a function. [expr.prim.lambda.closure]
//
//	static R __invoke(params) { return Closure{}(params); }
//	operator R (*)(params)() const noexcept { return __invoke; }
func (c *Checker) pointerConversion(operator *tree.Func) *tree.Func {
	info := c.function(operator)
	if info.toPointer != nil {
		return info.toPointer
	}
	pos := operator.Pos

	inherited := tree.Traits{Noexcept: c.isNoexcept(operator), Variadic: operator.Type.Variadic}
	t := c.types.Function(operator.Type.Elem, operator.Type.Params, inherited)
	invoke := c.closureMember(operator, c.Names.Intern("__invoke"), t)
	invoke.Static = true
	c.function(invoke).synthesize = func() {
		if t.Variadic {
			c.needBody(operator, pos)
		}
		if info.lambda.readsVariableArguments {
			c.errorf(pos, "a pointer to a lambda that uses 'va_start' is not supported")
		}
		closure := &tree.Aggregate{Typed: prvalue(operator.Owner().Type, pos)}
		c.emit(&tree.Return{X: c.callChosen(operator, &overloadSet{object: closure}, c.handedOnParams(invoke), pos)})
	}

	traits := tree.Traits{ThisQuals: tree.Const, Noexcept: true}
	conversion := c.closureMember(operator, c.words.conversion, c.types.Function(c.types.Pointer(t), nil, traits))
	conversion.Kind = tree.Conversion
	conversion.Side = tree.HostDevice
	c.function(conversion).synthesize = func() {
		c.emit(&tree.Return{X: c.value(c.functionOperand(c.overloadSetOf(found{}, pos), invoke))})
	}
	info.toPointer = conversion
	return conversion
}

// closureMember declares a function that the compiler writes beside a call operator.
func (c *Checker) closureMember(operator *tree.Func, name token.Name, t *tree.Type) *tree.Func {
	f := &tree.Func{Side: operator.Side, Flags: tree.MustProgress, Immediate: operator.Immediate}
	f.Symbol = tree.Symbol{
		Entity:    tree.Entity{Name: name, Pos: operator.Pos, Parent: operator.Owner(), Order: operator.Order},
		Type:      t,
		Inline:    true,
		Constexpr: true,
	}
	return c.registerFunc(f, funcInfo{authorship: synthesized, definitionState: definitionState{stage: defined}})
}
