package sema

import (
	"gocc/frontend/internal/eval"
	"gocc/frontend/internal/syntax"
	"gocc/internal/core/tree"
)

// needInitializer checks the initializer of a variable that is not local, if that is still to do.
func (c *Checker) needInitializer(v *tree.Var) {
	if v.ID == 0 {
		return // it is automatic
	}
	info := c.variable(v)
	if !info.hasDefinition() && info.isTemplated() {
		isInOtherUnit := c.Target.IsHost() && v.Template == nil && c.isExternal(v.Owner())
		if !isInOtherUnit {
			c.applyOutOfLine(v)
		}
	}
	def := info.definition
	if def == nil || info.isStarted() || !c.pushInstantiation(v.Pos, v) {
		return
	}
	defer c.popInstantiation()
	defer c.leave(c.enter(def.scope))
	c.usage = c.graph.Usage(v)
	c.initializing = v
	c.inTemplate = info.isTemplated()
	c.placeInitializer(v)
	info.stage = beingChecked
	c.initializeVariable(v, def.Init)
	info.stage = checked
}

// initializeVariable checks the initializer of v, which is nil if none is written.
func (c *Checker) initializeVariable(v *tree.Var, init *syntax.Initializer) {
	in := initializer{pos: v.Pos}
	switch {
	case init == nil:
		// It is default-initialized.
	case v.Constexpr && v.Type.IsScalar() && v.Type.Kind != tree.Pointer:
		// Only a number will be left of it, so the program needs nothing that it names.
		c.constantContext(func() tree.Expr {
			in = c.initializerOf(init)
			return nil
		})
	default:
		in = c.initializerOf(init)
	}
	c.initializeWith(v, in, init)
}

// initializeWith deduces the type of v if need be, and builds and evaluates its initializer. [dcl.init]
func (c *Checker) initializeWith(v *tree.Var, in initializer, written *syntax.Initializer) {
	if placeholderIn(v.Type) != nil {
		v.Type = c.deduceVariableType(v.Type, in, written)
	}
	// In int a[] = {1, 2} only the type of the elements has to be complete so far.
	t := v.Type
	takesLength := lacksBound(t) && in.given
	if takesLength {
		t = t.Elem
	}
	if t.Kind == tree.Function {
		t = c.badTypef(v.Pos, "a variable cannot have the function type %s", t)
	}
	if !c.completeObject(t, v.Pos, "variable") {
		v.Invalid = true
		return
	}
	if v.Constexpr && !c.isLiteral(t) {
		c.errorf(v.Pos, "constexpr variable cannot have non-literal type %s", t)
	}
	if in.list != nil {
		in.list.isStatic = v.Storage != tree.Automatic && !t.IsReference()
	}
	x := c.initialize(v.Type, in, "a variable")
	if isBad(x) {
		// Other code can go on using the variable, unless it might need its value or its length.
		v.Invalid = v.Constexpr || v.Type.IsConst() || takesLength
		return
	}
	c.checkConstructorAccess(x)
	if takesLength {
		v.Type = c.types.Array(t, x.Type().Len)
	}
	if v.Storage != tree.SharedMemory && v.Marks&tree.NoDestroy == 0 {
		c.needDestructor(v.Type, v.Pos)
	}
	if v.Type.IsReference() || v.Type.LivesInMemory() {
		extendTemporaries(x, v, v.Type.IsReference())
	}
	if _, isVacuous := x.(*tree.Uninitialized); !isVacuous {
		v.Init = x
		v.Extent = extent(x)
	}
	c.evaluateInitializer(v, in.given)
	if c.immediates.areUsed && !v.Invalid {
		c.settleImmediatesOf(v, x)
	}
}

// evaluateInitializer gives v its Value, if its initializer is a constant. [basic.start.static]
func (c *Checker) evaluateInitializer(v *tree.Var, given bool) {
	isAutomatic := v.Storage == tree.Automatic
	if v.Init == nil || v.Storage == tree.SharedMemory {
		c.checkStaticInitializer(v, given, nil)
		startsAsZeros := !isAutomatic && v.Storage != tree.SharedMemory
		if startsAsZeros || v.Constexpr {
			v.Value = v.Address()
			c.checkConstantDestruction(v)
		}
		return
	}
	if isAutomatic && !v.Constexpr && !c.isWorthFolding(v) {
		return
	}
	mode := eval.Initial
	isConstinit := v.Marks&tree.ConstantInit != 0
	if v.Constexpr || isConstinit {
		mode = eval.Strict
	} else if isAutomatic && !v.Type.IsIntegral() {
		mode = eval.Fold
	}
	failure := c.eval.Initialize(v, v.Init, mode)
	switch {
	case failure == nil && v.IsMerelyFolded && isAutomatic && c.fn != nil && c.fn.Constexpr:
		// A call may know more, as what this points to, and evaluates it anew.
	case failure == nil:
		v.Value = v.Address()
		c.checkConstantDestruction(v)
	case isConstinit:
		c.errorf(v.Init.Pos(), "constinit variable %s must be initialized by a constant expression", v.Name).
			because(failure)
		return
	case v.Constexpr:
		if !followsFromError(failure) {
			c.errorf(v.Pos, "constexpr variable %s must be initialized by a constant expression", v.Name).
				because(failure)
		}
		v.Invalid = true // only now, since the failure may be about v itself
		return
	case v.Storage == tree.HostMemory:
		c.keepInitializerStatic(v, failure)
	}
	c.checkStaticInitializer(v, given, failure)
	c.checkInClassInitializer(v, failure)
}

// isWorthFolding reports whether to try for the value of an automatic variable: a constant, which other constant
// expressions may read, or a list or a string, which can then be copied in one piece.
func (c *Checker) isWorthFolding(v *tree.Var) bool {
	_, isList := v.Init.(*tree.Aggregate)
	_, isString := v.Init.(*tree.Constant)
	isCopiedWhole := v.Type.LivesInMemory() && (isList || isString)
	return (v.Type.IsConst() || isCopiedWhole) && !c.roundsAtRunTime(v.Type.Innermost())
}

// keepInitializerStatic keeps a limit of the interpreter from changing when a variable gets its value:
// what might be a constant is initialized before all code that could tell.
func (c *Checker) keepInitializerStatic(v *tree.Var, failure *eval.Failure) {
	const beforeAllOthers = 1
	switch failure.Cause {
	case eval.TooLarge:
		v.Priority = beforeAllOthers
	case eval.Exhausted:
		c.errorf(v.Pos, "cannot tell whether the initializer of %s is a constant", v.Name).because(failure)
	}
}

// extendTemporaries makes those that the initializer of v binds references to live as long as v.
// bound says that a reference is bound to x. [class.temporary]
//
//	const int &r = Pair{1, 2}.first; // the whole Pair lives on
func extendTemporaries(x tree.Expr, v *tree.Var, bound bool) {
	switch x := x.(type) {
	case *tree.Temporary:
		if bound {
			x.Owner = v
			extendTemporaries(x.Init, v, false)
		}
	case *tree.Aggregate:
		for _, e := range x.Elements {
			// The array of an initializer_list is held by a pointer that comes straight from its decay.
			decay, isCast := e.Value.(*tree.Cast)
			holdsList := isCast && decay.Kind == tree.Decay && x.T.Class != nil && x.T.Class.Template != nil
			isReference := e.Field != nil && e.Field.Type.IsReference()
			extendTemporaries(e.Value, v, isReference || holdsList)
		}
	case *tree.Member:
		extendTemporaries(x.X, v, bound && !x.Field.Type.IsReference())
	case *tree.MemberAt:
		extendTemporaries(x.X, v, bound)
	case *tree.Index:
		if decay, ok := x.Pointer.(*tree.Cast); ok && decay.Kind == tree.Decay {
			extendTemporaries(decay.X, v, bound)
		}
	case *tree.BaseCast:
		extendTemporaries(x.X, v, bound)
	case *tree.Cast:
		extendTemporaries(x.X, v, bound)
	case *tree.DefaultInit:
		extendTemporaries(x.X, v, bound)
	case *tree.Comma:
		extendTemporaries(x.Y, v, bound)
	case *tree.Let:
		extendTemporaries(x.Body, v, bound)
	case *tree.Conditional:
		extendTemporaries(x.Then, v, bound)
		extendTemporaries(x.Else, v, bound)
	}
}
