package sema

import (
	"slices"

	"gocc/frontend/internal/eval"
	"gocc/frontend/internal/syntax"
	"gocc/internal/core/lang"
	"gocc/internal/core/source"
	"gocc/internal/core/tree"
)

// This file has the rules for what may be declared constexpr or constinit. [dcl.constexpr], [dcl.constinit]

// isLiteral reports whether objects of a type can take part in constant expressions. [basic.types]
func (c *Checker) isLiteral(t *tree.Type) bool {
	class := t.Innermost().Class
	if class == nil || !class.Complete {
		return true
	}
	info := c.class(class)
	if !info.isKnownLiteral {
		info.isKnownLiteral = c.isLiteralClass(class)
	}
	return info.isKnownLiteral
}

func (c *Checker) isLiteralClass(class *tree.Class) bool {
	info := c.class(class)
	if len(class.VirtualBases) > 0 || !class.TrivialDestructor && !c.destructor(class).Constexpr {
		return false
	}
	// nvcc does not mind a volatile member.
	isLiteralPart := func(t *tree.Type) bool {
		return c.isLiteral(t) && (!t.IsVolatile() || c.Lang.Offload == lang.CUDA)
	}
	if class.IsUnion() {
		isLiteralMember := func(f *tree.Field) bool { return isLiteralPart(f.Type) }
		if len(class.Fields) > 0 && !slices.ContainsFunc(class.Fields, isLiteralMember) {
			return false
		}
	} else if !c.allParts(class, func(t *tree.Type, _ *tree.Field) bool { return isLiteralPart(t) }) {
		return false
	}
	if info.plain || info.aggregate || class.CallOperator != nil {
		return true
	}
	return slices.ContainsFunc(c.constructors(class), func(d tree.Decl) bool {
		f := c.prototypeOf(d)
		kind := c.function(f).special
		return kind != copyConstructor && kind != moveConstructor && (f.Trivial || c.countsAsConstexpr(f))
	})
}

// countsAsConstexpr is f.Constexpr, but for a defaulted function only if it could have been declared so. The
// interpreter tries any defaulted function, which lets it say what exactly is in the way.
func (c *Checker) countsAsConstexpr(f *tree.Func) bool {
	info := c.function(f)
	if !f.Constexpr || !info.isDefaulted() || info.special == 0 {
		return f.Constexpr
	}
	class := f.Owner()
	defer c.leave(c.enter(c.class(class).scope))
	c.evaluation = unevaluated
	mustInitializeAll := info.special == defaultConstructor && !c.Lang.HasCXX20()
	if class.IsUnion() {
		return !mustInitializeAll || len(class.Fields) == 0 || c.class(class).defaults != nil
	}
	return c.allParts(class, func(t *tree.Type, field *tree.Field) bool {
		callee, _ := c.partMember(f, t, field)
		switch {
		case field != nil && (field.IsPadding() || c.class(class).defaults[field].x != nil && callee == nil):
			return true
		case callee == nil:
			return !mustInitializeAll || c.isConstDefaultConstructible(t, f.Pos)
		}
		return callee.Trivial && !mustInitializeAll || c.countsAsConstexpr(callee)
	})
}

// settleConstexpr decides whether a defaulted special member, which has just been settled, is constexpr.
func (c *Checker) settleConstexpr(f *tree.Func) {
	saysSo := f.Constexpr
	f.Constexpr = len(f.Owner().VirtualBases) == 0
	if f.Kind == tree.Destructor {
		f.Constexpr = f.Constexpr && c.Lang.HasCXX20() && (f.Trivial || c.countsAsConstexpr(f))
	}
	mustBeSo := saysSo && !f.Deleted && !c.function(f).isTemplated() && c.isUsers(f)
	if mustBeSo && c.Lang.Offload != lang.CUDA && !c.countsAsConstexpr(f) {
		c.errorf(f.Pos, "%s cannot be defaulted as constexpr, since it would not be so implicitly", f)
	}
}

// checkConstexprSpecifiers applies those of a function's declaration.
func (c *Checker) checkConstexprSpecifiers(f *tree.Func, d *declarator) {
	if d.has(syntax.Constinit) {
		c.errorf(f.Pos, "'constinit' can only appear on a variable")
	}
	if !f.Constexpr {
		return
	}
	if d.has(syntax.Consteval) {
		c.declareConsteval(f)
	}
	isStructor := f.Kind == tree.Constructor || f.Kind == tree.Destructor
	switch {
	case f.Kind == tree.Destructor && !c.Lang.HasCXX20():
		c.errorf(f.Pos, "a destructor cannot be constexpr before C++20")
	case isStructor && !c.inTemplate && d.header.params == nil && hasAnyVirtualBase(f.Owner()):
		c.errorf(f.Pos, "a constructor or destructor of a class with a virtual base cannot be constexpr")
		f.Constexpr = false
	}
}

// hasAnyVirtualBase also works for a class that is not laid out yet.
func hasAnyVirtualBase(class *tree.Class) bool {
	return slices.ContainsFunc(class.Bases, func(b *tree.Base) bool { return b.Virtual || hasAnyVirtualBase(b.Class) })
}

// checkConstantSpecifiers applies those of a variable's declaration.
func (c *Checker) checkConstantSpecifiers(v *tree.Var, d *declarator) {
	isOnlyDeclared := d.Init == nil && d.isInOwnClass() && v.Type.Innermost().Class == nil
	// nvcc lets a template leave the value to its specializations.
	mayWait := c.Lang.Offload != lang.NoOffload && c.inTemplate
	switch {
	case d.has(syntax.Consteval):
		c.errorf(v.Pos, "'consteval' can only appear on a function")
	case v.Constexpr && isOnlyDeclared && !mayWait:
		c.errorf(v.Pos, "constexpr variable %s must be initialized where it is declared", v.Name)
	case d.has(syntax.Constinit) && v.Storage == tree.Automatic:
		c.errorf(v.Pos, "a local variable that is not static cannot be constinit")
	case d.has(syntax.Constinit):
		v.Marks |= tree.ConstantInit
	}
}

// checkConstantDestruction requires that a constexpr variable's destructor be a constant expression too. The program
// then need not run it.
func (c *Checker) checkConstantDestruction(v *tree.Var) {
	destructor := v.Type.Destructor()
	if !v.Constexpr || destructor == nil || !destructor.Constexpr {
		return
	}
	if failure := c.eval.Destroy(v); failure != nil && !followsFromError(failure) {
		c.errorf(v.Pos, "constexpr variable %s must have constant destruction", v.Name).because(failure)
	}
	if v.Storage != tree.Automatic {
		v.Marks |= tree.NoDestroy
	}
}

// checkInClassInitializer refuses "static const int n = f();" in a class, where no code can run it. [class.static.data]
func (c *Checker) checkInClassInitializer(v *tree.Var, failure *eval.Failure) {
	if failure == nil || v.Inline || v.Owner() == nil || v.Template != nil || followsFromError(failure) {
		return
	}
	if def := c.variable(v).definition; def != nil && def.isInOwnClass() {
		c.errorf(v.Pos, "the in-class initializer of %s is not a constant expression", v.Name).because(failure)
	}
}

// trivialDestruction is the call of a destructor that does nothing. In a constant expression it still ends the
// object's life. [basic.life]
func (c *Checker) trivialDestruction(object tree.Expr, pos source.Pos) tree.Expr {
	isTracked := c.Lang.HasCXX20() && c.fn != nil && c.fn.Constexpr
	if !isTracked || object.Category() == tree.PRValue || isBad(object) || !tree.HasAddress(object) {
		return c.toVoid(object, pos)
	}
	return &tree.Cast{Typed: prvalue(c.basic.void, pos), Kind: tree.ToVoid, Destroys: true, X: c.pointerTo(object, pos)}
}

// checkConstexpr refuses a function that says constexpr and never could be, as C++ does before C++23.
// A template need be so for some arguments only.
func (c *Checker) checkConstexpr(f *tree.Func) {
	if !f.Constexpr || c.fn.lambda != nil || !c.warnsHere() {
		return
	}
	errors := c.Diags.Errors()
	for _, t := range append([]*tree.Type{f.Type.Elem}, f.Type.Params...) {
		if !c.isLiteral(t) {
			c.errorf(f.Pos, "a constexpr function cannot take or return %s, which is not a literal type", t)
		}
	}
	if f.Kind == tree.Destructor && !f.Owner().IsUnion() {
		c.checkPartsDestruction(f)
	}
	if c.Diags.Errors() > errors {
		return
	}
	var unavoidable []tree.Expr
	for _, e := range f.Inits {
		unavoidable = append(unavoidable, e.Value)
	}
	unavoidable = append(unavoidable, leadingExprs(c.fn.block.Stmts)...)
	for _, x := range unavoidable {
		if culprit := c.certainRunTimeCall(x); culprit != nil {
			c.groupErrorf(f.Pos, "invalid-constexpr",
				"constexpr function never produces a constant expression, since it always calls %s", culprit)
			return
		}
	}
	// nvcc does not look any further.
	if c.Lang.Offload == lang.CUDA || c.afterError {
		return
	}
	if failure := c.eval.NeverConstant(f, c.fn.block); failure != nil {
		c.groupErrorf(f.Pos, "invalid-constexpr", "constexpr function never produces a constant expression").
			because(failure)
	}
}

func (c *Checker) checkPartsDestruction(destructor *tree.Func) {
	c.allParts(destructor.Owner(), func(t *tree.Type, _ *tree.Field) bool {
		class := t.Innermost().Class
		isConstexpr := class == nil || class.TrivialDestructor || c.destructor(class).Constexpr
		if !isConstexpr {
			c.errorf(destructor.Pos, "the destructor cannot be constexpr, since that of its part %s is not", t)
		}
		return isConstexpr
	})
}

// checkConstexprLocal refuses a variable that a constexpr function cannot define before C++23.
func (c *Checker) checkConstexprLocal(v *tree.Var) {
	f := c.fn
	if f == nil || !f.Constexpr || f.lambda != nil || !c.warnsHere() {
		return
	}
	if !v.Constexpr && !c.isLiteral(v.Type) {
		c.errorf(v.Pos, "a constexpr function cannot define a variable of type %s, which is not a literal type", v.Type)
		v.Invalid = true
	}
}

// barConstantEvaluation stops a constant expression at the definition of a static variable that is no constant. The
// program may have nothing to do there. [expr.const]
func (c *Checker) barConstantEvaluation(v *tree.Var) {
	if v.Storage == tree.Automatic || c.fn == nil || !c.fn.Constexpr {
		return
	}
	isConstant := v.Constexpr || v.Type.IsConst() && v.Value != nil
	if !isConstant {
		c.emit(&tree.Block{WhenConstant: &tree.Block{Stmts: []tree.Stmt{&tree.Declare{Var: v}}}})
	}
}

// awaitsEndOfClass reports whether the body of f stands in a class that is still open, and so is not there yet for a
// constant expression. [class.mem]
//
//	struct S { static constexpr int size() { return 4; }  char bytes[size()]; };
func (c *Checker) awaitsEndOfClass(f *tree.Func) bool {
	info := c.function(f)
	return !info.isStarted() && !info.isTemplated() && info.lambda == nil && !c.followsNVCC() &&
		c.isUserCode(f.Pos) && slices.Contains(c.work.inClass, f)
}

// leadingExprs returns the expressions that are evaluated before a function first branches.
func leadingExprs(stmts []tree.Stmt) (exprs []tree.Expr) {
	for _, s := range stmts {
		switch s := s.(type) {
		case *tree.Eval:
			exprs = append(exprs, s.X)
		case *tree.Declare:
			exprs = append(exprs, s.Var.Init)
		case *tree.Return:
			return append(exprs, s.X)
		default:
			return exprs
		}
	}
	return exprs
}

// certainRunTimeCall returns a function that is not constexpr and that x cannot avoid, or nil.
func (c *Checker) certainRunTimeCall(x tree.Expr) *tree.Func {
	var called *tree.Func
	operands := tree.Operands(x)
	switch x := x.(type) {
	case *tree.Call:
		if !x.Virtual { // or else its overrider may be constexpr
			called = x.Func
		}
	case *tree.Construct:
		called = x.Ctor
	case *tree.Logical, *tree.Conditional:
		operands = operands[:1] // the others may be skipped
	}
	// Clang lets the C library's math pass, which it can fold.
	if called != nil && !called.Constexpr && c.isUsers(called) {
		return called
	}
	for _, operand := range operands {
		if culprit := c.certainRunTimeCall(operand); culprit != nil {
			return culprit
		}
	}
	return nil
}
