package sema

import (
	"slices"

	"gocc/frontend/internal/syntax"
	"gocc/internal/core/source"
	"gocc/internal/core/token"
	"gocc/internal/core/tree"
)

// The functions that initialize take a string called what, such as "a parameter", which is for their messages.

// initializer is a checked initializer, before it meets a type.
//
//	T x;           nothing is set
//	T x = a;       given, args
//	T x(a, b);     given, direct, args, of which T() has none
//	T x = {a, b};  given, list
//	T x{a, b};     given, direct, list
type initializer struct {
	pos    source.Pos
	given  bool
	direct bool
	args   []tree.Expr
	list   *braceList
}

func (c *Checker) initializerOf(init *syntax.Initializer) initializer {
	in := initializer{pos: init.Pos(), given: true, direct: init.Style != syntax.CopyInit, args: c.exprs(init.Args)}
	if init.Style == syntax.ParenInit {
		return in
	}
	if list, ok := in.args[0].(*braceList); ok {
		in.list = list
		in.args = nil
	}
	return in
}

// copyOf is the initializer "= x".
func copyOf(x tree.Expr) initializer {
	if list, ok := x.(*braceList); ok {
		return initializer{pos: x.Pos(), given: true, list: list}
	}
	return initializer{pos: x.Pos(), given: true, args: []tree.Expr{x}}
}

// directly is the initializer "(args)".
func directly(pos source.Pos, args ...tree.Expr) initializer {
	return initializer{pos: pos, given: true, direct: true, args: args}
}

// implicit copy-initializes something of type t from x.
func (c *Checker) implicit(t *tree.Type, x tree.Expr, what string) tree.Expr {
	// Most conversions are between scalars, and take a short way.
	toScalar := t.Kind <= tree.Pointer || t.Kind == tree.Enumeration
	if toScalar && x.Type().Kind != tree.Unresolved {
		return c.initializeScalar(t, x, false, what)
	}
	return c.initialize(t, copyOf(x), what)
}

// initializedAs is initialize for a result that has the category which a cast to t gives.
func (c *Checker) initializedAs(t *tree.Type, in initializer) tree.Expr {
	x := c.initialize(t, in, "a value")
	if t.IsReference() {
		result := resultOf(t, in.pos)
		return c.retyped(x, result.T, result.Cat)
	}
	return x
}

// initialize returns the prvalue that initializes an object of type t, or the glvalue that a reference is bound to.
// [dcl.init]
func (c *Checker) initialize(t *tree.Type, in initializer, what string) tree.Expr {
	switch {
	case t.Kind == tree.Invalid || isBad(in.args...):
		return c.bad(in.pos)
	case t.HasVariableSize():
		return c.badf(in.pos, "variable-sized object may not be initialized")
	case in.list != nil:
		return c.initializeFromList(t, in.list, in.direct, what)
	case len(in.args) == 0 && t.IsReference():
		return c.badf(in.pos, "a reference of type %s requires an initializer", t)
	case !in.given:
		return c.defaultInitialize(t, in.pos)
	case len(in.args) == 0:
		return c.valueInitialize(t, in.pos)
	case t.Kind == tree.Record:
		return c.initializeClass(t, in, what)
	case t.Kind == tree.Array && c.takesParentheses(t, in):
		return c.parenthesizedAggregate(t, in)
	case len(in.args) > 1:
		return c.badf(in.args[1].Pos(), "excess elements in the initializer of type %s", t)
	}
	switch x := in.args[0]; {
	case isList(x):
		return c.initializeFromList(t, x.(*braceList), false, what)
	case t.IsReference():
		return c.bindReference(t, x, in.direct, what)
	case t.Kind == tree.Array:
		return c.initializeFromString(t, x)
	default:
		return c.initializeScalar(t, x, in.direct, what)
	}
}

// initializeScalar converts x to t: by a conversion function if it is a class, and then by a standard conversion.
func (c *Checker) initializeScalar(t *tree.Type, x tree.Expr, direct bool, what string) tree.Expr {
	t = t.Unqual
	if x.Type().Kind == tree.Unresolved {
		x = c.functionFor(x, t)
	}
	from := x.Type()
	if from.Kind == tree.Record {
		r := c.userConversion(x, t, direct)
		if r.best == nil {
			return c.noViableConversion(x, t, r)
		}
		x = c.convertBy(r, x, t)
	}
	rank := c.standardRank(x, t)
	if rank == impossible && c.isC() {
		if result := c.convertAsInC(x, t, what); result != nil {
			return result
		}
	}
	// bool b(nullptr) is allowed, though bool b = nullptr is not.
	testsNull := direct && t.Kind == tree.Bool && from.Kind == tree.NullPtr
	switch {
	case isBad(x) || t.Kind == tree.Invalid:
		return c.bad(x.Pos())
	case rank == deprecated:
		c.warnf(x.Pos(), "writable-strings", "ISO C++11 does not allow conversion from string literal to %s", t)
	case rank == impossible && !testsNull:
		category := "an rvalue"
		if x.Category() == tree.LValue {
			category = "an lvalue"
		}
		return c.badf(x.Pos(), "cannot initialize %s of type %s with %s of type %s", what, t, category, from)
	}
	if !direct && from != t {
		c.warnChangedConstant(x, t)
	}
	return c.standardConversion(x, t)
}

func (c *Checker) noViableConversion(x tree.Expr, t *tree.Type, r resolution) tree.Expr {
	c.noteCandidates(c.errorf(x.Pos(), "no viable conversion from %s to %s", x.Type(), t), r)
	return c.bad(x.Pos())
}

// isStringFor reports whether x is a string literal of the right kind for the array type t.
func isStringFor(t *tree.Type, x tree.Expr) bool {
	_, isString := x.(*tree.String)
	if !isString || t.Kind != tree.Array {
		return false
	}
	unit, elem := x.Type().Elem.Kind, t.Elem.Kind
	switch unit {
	case tree.Char:
		return elem == tree.Char || elem == tree.SChar || elem == tree.UChar
	case tree.Char8:
		return elem == tree.Char8 || elem == tree.Char || elem == tree.UChar
	}
	return unit == elem
}

// initializeFromString initializes an array from an expression, which is a string literal unless it is a prvalue of
// the array's own type. [dcl.init.string]
func (c *Checker) initializeFromString(t *tree.Type, x tree.Expr) tree.Expr {
	if x.Category() == tree.PRValue && c.sameUnqualified(x.Type(), t) {
		return x
	}
	if !isStringFor(t, x) {
		return c.badf(x.Pos(), "array initializer must be an initializer list or a string literal")
	}
	switch length := x.Type().Len; {
	case t.Len == tree.UnknownLen:
		t = c.types.Array(t.Elem, length)
	case length > t.Len && !c.isC():
		const message = "initializer-string for char array is too long, array size is %d but initializer has size %d"
		return c.badf(x.Pos(), message, t.Len, length)
	case length-1 > t.Len: // C may drop the terminator
		c.warnf(x.Pos(), "excess-initializers", "initializer-string for char array is too long")
	}
	bytes := x.(*tree.String).Object.BytesIn(0, t.Size())
	return constant(t, tree.Value{Object: &tree.Object{Type: t, Bytes: bytes}}, x.Pos())
}

// isPlainData reports whether t, or its elements, can be made and copied with no thought of special members.
func (c *Checker) isPlainData(t *tree.Type) bool {
	class := t.Innermost().Class
	return class == nil || c.class(class).plain
}

// isCopiedAsBytes reports whether an object of a class can be copied or assigned with no thought of special members.
// In C++ none of the implicit ones takes a volatile object.
func (c *Checker) isCopiedAsBytes(t *tree.Type) bool {
	return c.class(t.Class).plain && (!t.IsVolatile() || c.isC() || t.Class.IsBuiltIn())
}

// defaultInitialize is for an object without an initializer: only a constructor gives it a value. [dcl.init]
func (c *Checker) defaultInitialize(t *tree.Type, pos source.Pos) tree.Expr {
	var x tree.Expr = &tree.Uninitialized{Typed: prvalue(t, pos)}
	if !c.isPlainData(t) {
		f := c.chooseConstructor(t.Innermost().Class, nil, pos)
		if f == nil {
			return c.bad(pos)
		}
		x = c.construct(f, t, nil, pos)
	}
	if t.IsConst() && !c.isC() && !isBad(x) && !c.isConstDefaultConstructible(t, pos) {
		return c.badf(pos, "default initialization of an object of const type %s", t)
	}
	return x
}

func isUninitialized(x tree.Expr) bool {
	_, ok := x.(*tree.Uninitialized)
	return ok
}

// valueInitialize is for T(): it gives zeros, unless the user has provided a constructor. [dcl.init]
func (c *Checker) valueInitialize(t *tree.Type, pos source.Pos) tree.Expr {
	if t.IsScalar() {
		return constant(t.Unqual, tree.Value{}, pos)
	}
	if c.isPlainData(t) {
		return &tree.Zero{Typed: prvalue(t, pos)}
	}
	f := c.chooseConstructor(t.Innermost().Class, nil, pos)
	if f == nil {
		return c.bad(pos)
	}
	x := c.construct(f, t, nil, pos)
	switch x := x.(type) {
	case *tree.Uninitialized:
		return &tree.Zero{Typed: x.Typed}
	case *tree.Construct:
		x.ZeroFirst = c.function(f).isDefaultedAtFirst()
		return c.immediately(f, x) // which without the zeros may have failed
	}
	return x
}

// initializeClass initializes a class from one or more expressions. [dcl.init]
func (c *Checker) initializeClass(t *tree.Type, in initializer, what string) tree.Expr {
	x := in.args[0]
	class := t.Class
	if !c.complete(t, in.pos, "initialization of incomplete type %s") {
		return c.bad(in.pos)
	}
	from := x.Type()
	if len(in.args) == 1 && from.Class == class {
		if x.Category() == tree.PRValue {
			return x // it initializes the object itself, and nothing is copied
		}
		if c.isCopiedAsBytes(from) {
			if literal, ok := x.(*tree.Temporary); ok && literal.InBlock {
				return literal.Init
			}
			return &tree.Load{Typed: prvalue(t.Unqual, x.Pos()), X: x}
		}
	}
	if in.direct && len(in.args) == 1 && from.Kind == tree.Record && !c.isRelated(from, t) {
		// The source's explicit conversion functions count too, unless a constructor takes it. [over.match.copy]
		toClass := func(result tree.Expr) conversion { return c.conversionTo(result, t, true) }
		byFunction := c.choose(c.conversionCandidates(x, t.Unqual, true, toClass))
		if byFunction.best != nil && !c.hasConstructorFor(class, x) {
			return c.initialize(t, directly(in.pos, c.convertBy(byFunction, x, t)), what)
		}
	}
	if c.takesParentheses(t, in) {
		return c.parenthesizedAggregate(t, in)
	}
	if in.direct {
		if f := c.chooseConstructor(class, in.args, in.pos); f != nil {
			return c.construct(f, t, in.args, in.pos)
		}
		return c.bad(in.pos)
	}
	if from.Class == class || c.derivesFrom(from, t) {
		// Copy-initialization passes over the explicit constructors. [over.match.ctor]
		var converting []tree.Decl
		for _, d := range c.constructors(class) {
			if !c.function(c.prototypeOf(d)).explicit {
				converting = append(converting, d)
			}
		}
		r := c.resolve(converting, &callSite{args: in.args, pos: in.pos, skipsExplicit: true})
		if f := c.chosen(r, in.pos, constructorOf, t); f != nil {
			return c.construct(f, t, in.args, in.pos)
		}
		return c.bad(in.pos)
	}
	r := c.userConversion(x, t.Unqual, false)
	if r.best == nil {
		return c.noViableConversion(x, t, r)
	}
	return c.initialize(t, directly(in.pos, c.convertBy(r, x, t)), what)
}

// hasConstructorFor reports whether a constructor takes x without a user-defined conversion.
func (c *Checker) hasConstructorFor(class *tree.Class, x tree.Expr) bool {
	r := c.resolve(c.constructors(class), &callSite{args: []tree.Expr{x}, pos: x.Pos()})
	return slices.ContainsFunc(r.all, func(cand *candidate) bool {
		return cand.viable && cand.conversions[0].rank < userDefined
	})
}

const constructorOf = "constructor for initialization of"

func (c *Checker) chooseConstructor(class *tree.Class, args []tree.Expr, pos source.Pos) *tree.Func {
	r := c.resolve(c.constructors(class), &callSite{args: args, pos: pos})
	return c.chosen(r, pos, constructorOf, class.Type)
}

// construct builds the call of a constructor that has been chosen, for an object or array of type t.
func (c *Checker) construct(f *tree.Func, t *tree.Type, args []tree.Expr, pos source.Pos) tree.Expr {
	c.checkAccess(f, f.Owner(), f.Owner(), pos)
	if f.Inherited != nil && !c.initializesOtherParts(f, pos) {
		return c.badf(pos, "the constructor that %s inherits is deleted, since another base or a member has no default",
			f.Owner())
	}
	if !c.useFunction(f, pos) {
		return c.bad(pos)
	}
	c.checkInitializersAreKnown(f, pos)
	const deepestConversion = syntax.NestingLimit / 8
	if c.converting >= deepestConversion {
		return c.badf(pos, "the arguments of %s need that constructor again, without end", f)
	}
	c.converting++
	args = c.arguments(f.Type, f, args, pos)
	c.converting--

	result := prvalue(t, pos)
	switch {
	case isBad(args...):
		return c.bad(pos)
	case f.Trivial && len(args) == 0:
		return &tree.Uninitialized{Typed: result}
	case f.Trivial:
		return &tree.Load{Typed: result, X: args[0]}
	}
	return c.immediately(f, &tree.Construct{Typed: result, Ctor: f, Args: args})
}

// copyParts initializes something of type t from the glvalue x, an array element by element.
func (c *Checker) copyParts(t *tree.Type, x tree.Expr, pos source.Pos) tree.Expr {
	return c.copyElements(t, x, directly(pos))
}

// copyElements is copyParts, by direct initialization only if form is one.
func (c *Checker) copyElements(t *tree.Type, x tree.Expr, form initializer) tree.Expr {
	pos := form.pos
	if t.Kind != tree.Array || t.HasVariableSize() {
		return c.initialize(t, initializer{pos: pos, given: true, direct: form.direct, args: []tree.Expr{x}}, "a copy")
	}
	if c.isPlainData(t) {
		return &tree.Load{Typed: prvalue(t, pos), X: x}
	}
	counter := &tree.Bound{Typed: prvalue(c.basic.size, pos)}
	source := &tree.Bound{Typed: like(x, x.Type()), X: x}
	body := c.copyElements(t.Elem, c.builtInSubscript(source, counter, pos), form)
	if isBad(body) {
		return body
	}
	loop := &tree.Repeat{Typed: prvalue(t, pos), Count: t.Len, Counter: counter, Body: body}
	return &tree.Let{Typed: prvalue(t, pos), Bound: source, Body: loop}
}

func (c *Checker) constructExpr(e *syntax.Construct) tree.Expr {
	t := c.deducibleTypeID(e.Type)
	return c.construction(t, c.initializerOf(e.Init), e.Pos())
}

// construction checks T(args) and T{args}. [expr.type.conv]
func (c *Checker) construction(t *tree.Type, in initializer, pos source.Pos) tree.Expr {
	if t.Kind == tree.Placeholder {
		t = c.deduceClass(t, in)
	}
	t = c.withoutPlaceholder(t, pos)
	isEmpty := len(in.args) == 0 && (in.list == nil || len(in.list.elements) == 0)
	listGivesBound := lacksBound(t) && (in.list != nil || !isEmpty)
	switch {
	case t.Kind == tree.Invalid || isBad(in.args...):
		return c.bad(pos)
	case len(in.args) == 1 && !isList(in.args[0]):
		return c.cast(token.LParen, t, in.args[0], pos)
	case t.Kind == tree.Void && isEmpty:
		return c.nothing(pos)
	case t.Kind == tree.Function:
		return c.badf(pos, "cannot make a value of the function type %s", t)
	case t.Kind == tree.Array && in.list == nil && c.inSFINAE():
		return c.badf(pos, "array types cannot be value-initialized")
	case !t.IsReference() && !listGivesBound && !c.completeObject(t, pos, "temporary"):
		return c.bad(pos)
	}
	if c.isUnevaluated() {
		// Only the result of a call is spared its destructor there. [dcl.type.decltype]
		c.needDestructor(t, pos)
	}
	in.pos = pos
	return c.initializedAs(t, in)
}
