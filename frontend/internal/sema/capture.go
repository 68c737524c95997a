package sema

import (
	"cmp"
	"slices"

	"gocc/frontend/internal/eval"
	"gocc/frontend/internal/syntax"
	"gocc/internal/core/lang"
	"gocc/internal/core/source"
	"gocc/internal/core/token"
	"gocc/internal/core/tree"
)

// A lambda captures what its list names, and with a capture-default what its body uses. [expr.prim.lambda.capture]
// A capture is initialized in the context around the lambda, so a nested one makes those around it capture too.

func (c *Checker) explicitCaptures(l *lambda, inside *scope) {
	if l.hasCaptureDefault() && c.fn == nil && c.this == nil {
		c.errorf(l.Pos(), "non-local lambda expression cannot have a capture-default")
	}
	for i, capture := range l.Captures {
		isSame := func(other syntax.Capture) bool { return other.Name == capture.Name }
		isParameter := func(p *syntax.Param) bool { return p.Name != nil && p.Name.Ident == capture.Name }
		switch {
		case slices.ContainsFunc(l.Captures[:i], isSame):
			name := cmp.Or(capture.Name, c.Names.Intern("this"))
			c.errorf(capture.Pos(), "%s can appear only once in a capture list", name)
		case slices.ContainsFunc(l.Func.Params, isParameter):
			c.errorf(capture.Pos(), "%s is both captured and a parameter of the lambda", capture.Name)
		case capture.Init != nil:
			c.initCapture(l, capture, inside)
		case capture.Name == 0:
			c.captureThis(l, !capture.ByRef, capture.Pos())
		default:
			c.simpleCapture(l, capture)
		}
	}
}

// initCapture checks [name = x], or [...name = xs], which declares a pack.
func (c *Checker) initCapture(l *lambda, capture syntax.Capture, inside *scope) {
	if capture.Packs == nil {
		c.addUnique(inside, c.initCaptureVariable(l, capture))
		return
	}
	pack := &parameterPack{Entity: tree.Entity{Name: capture.Name, Pos: capture.Pos(), Parent: l.class}}
	c.expand(capture.Packs, capture.Pos(), func(bool) {
		pack.vars = append(pack.vars, c.initCaptureVariable(l, capture))
	})
	c.addUnique(inside, pack)
}

// initCaptureVariable captures the variable that "auto name = x;" would declare.
func (c *Checker) initCaptureVariable(l *lambda, capture syntax.Capture) *tree.Var {
	t := c.types.Unknown(tree.Auto, nil, nil, nil)
	in := c.initializerOf(capture.Init)
	if capture.ByRef {
		t = c.types.Reference(tree.LValueRef, t)
	}
	t = c.deduceVariableType(t, in, nil)
	v := newVar(tree.Entity{Name: capture.Name, Pos: capture.Pos(), Parent: l.class}, t)
	l.fields[v] = c.addCapture(l, v.Name, t, c.initialize(t, in, "a capture"))
	return v
}

// simpleCapture checks [name] or [&name].
func (c *Checker) simpleCapture(l *lambda, capture syntax.Capture) {
	pos := capture.Pos()
	if l.hasCaptureDefault() && capture.ByRef == l.defaultsToRef() {
		c.errorf(pos, "%s is captured that way by default already", capture.Name)
	}
	vars := c.capturable(capture.Name, capture.Pack)
	if vars == nil && !capture.Pack {
		c.errorf(pos, "%s in a capture list does not name a local variable", capture.Name)
	}
	for _, v := range vars {
		c.captureVariable(l, v, capture.ByRef, pos)
	}
}

// capturable returns the automatic variables that a name stands for. whole asks for all elements of a pack,
// and not just for the one that is being expanded.
func (c *Checker) capturable(name token.Name, whole bool) []*tree.Var {
	switch d := c.lookup(name, false).decl.(type) {
	case *tree.Var:
		if d.Storage == tree.Automatic {
			return []*tree.Var{d}
		}
	case *parameterPack:
		if whole {
			return d.vars
		}
		if i, ok := c.elementOf(d, c.Where); ok {
			return d.vars[i : i+1]
		}
	case *structuredBinding:
		if !d.Invalid && d.variable.Storage == tree.Automatic {
			return []*tree.Var{c.captureKey(d)}
		}
	case *indirectField:
		if d.variable != nil {
			return []*tree.Var{d.variable}
		}
	}
	return nil
}

// captureMentioned captures for a generic lambda, whose body cannot be checked yet, all that the body may evaluate.
func (c *Checker) captureMentioned(l *lambda, uses objectUses) {
	if !l.hasCaptureDefault() {
		return
	}
	needThis := func() {
		if l.thisType != nil && l.thisField == nil {
			c.captureThis(l, false, l.Pos())
		}
	}
	for _, name := range l.Members {
		if l.thisType != nil && !uses.areStatic(name) &&
			c.needsObject(c.lookupMember(l.thisType.Class, name, false, false)) {
			needThis()
		}
	}
	for _, name := range l.Free {
		if isThis := name == 0; isThis || !uses.areStatic(name) && c.needsObject(c.lookup(name, false)) {
			needThis()
			continue
		}
		for _, v := range c.capturable(name, true) {
			isConstant := v.Value != nil && v.Type.IsConst() && v.Type.IsScalar()
			isBeingDeduced := placeholderIn(v.Type) != nil // the lambda is its initializer
			if l.fields[v] == nil && !isConstant && !isBeingDeduced {
				c.captureVariable(l, v, l.defaultsToRef(), l.Pos())
			}
		}
	}
	// The size of a variable-length array is not known without it.
	for _, name := range l.Measured {
		for _, v := range c.capturable(name, true) {
			if l.fields[v] == nil && v.Type.IsVariablyModified() {
				c.captureVariable(l, v, l.defaultsToRef(), l.Pos())
			}
		}
	}
}

// needsObject reports whether a name that lookup has found may stand for this->name.
func (c *Checker) needsObject(f found) bool {
	hasThis := func(d tree.Decl) bool { return c.prototypeOf(d).HasThis() }
	return f.naming != nil && (isInstanceMember(f.decl) || slices.ContainsFunc(f.overloads, hasThis))
}

// addCapture adds a field to the closure.
func (c *Checker) addCapture(l *lambda, name token.Name, t *tree.Type, init tree.Expr) *tree.Field {
	if t.Kind == tree.Invalid {
		t = c.basic.integer // so that the closure can still be laid out
	}
	f := &tree.Field{
		Entity:   tree.Entity{Pos: init.Pos(), Parent: l.class, Access: tree.Private},
		Type:     t,
		Index:    len(l.class.Fields),
		Captured: name,
	}
	l.class.Fields = append(l.class.Fields, f)
	l.inits = append(l.inits, tree.Element{Field: f, Value: init})
	return f
}

func (c *Checker) captureVariable(l *lambda, v *tree.Var, byRef bool, pos source.Pos) {
	defer c.leave(c.context)
	c.context = l.outer
	var x tree.Expr
	if b := c.capturedBindings[v]; b != nil {
		x = c.bindingRef(b, pos)
	} else {
		x = c.variableRef(v, pos)
	}
	if byRef && tree.BitField(x) != nil {
		x = c.badf(pos, "the bit-field %s cannot be captured by reference", v.Name)
	}
	t := v.Type.NonReference()
	if byRef || t.Kind == tree.Function || isBad(x) {
		l.fields[v] = c.addCapture(l, v.Name, c.types.Reference(tree.LValueRef, x.Type()), x)
	} else {
		if t.Kind == tree.Record && !c.completeObject(t, pos, "capture") {
			x = c.bad(pos)
			t = x.Type()
		}
		l.fields[v] = c.addCapture(l, v.Name, t, c.copyParts(t, x, pos))
	}
	// The lengths of a variable-length array come with it.
	for ; t.IsVariablyModified(); t = t.Elem {
		if length := t.Bound; length != nil && length != &c.types.UnspecifiedBound && l.fields[length] == nil {
			l.fields[length] = c.addCapture(l, length.Name, length.Type, c.lengthOf(t, pos))
		}
	}
}

// captureKey returns the variable under which lambdas capture one name of a structured binding, apart from the others.
func (c *Checker) captureKey(b *structuredBinding) *tree.Var {
	if b.captureKey == nil {
		b.captureKey = newVar(b.Entity, b.declared)
		if c.capturedBindings == nil {
			c.capturedBindings = map[*tree.Var]*structuredBinding{}
		}
		c.capturedBindings[b.captureKey] = b
	}
	return b.captureKey
}

// bindingRef names a structured binding, which a lambda has to capture like a variable.
func (c *Checker) bindingRef(b *structuredBinding, pos source.Pos) tree.Expr {
	if c.fn == nil || b.variable.Storage != tree.Automatic || b.variable.Parent == tree.Decl(c.fn.Func) {
		return b.refer(pos)
	}
	isCaptured := c.fn.lambda != nil && c.fn.lambda.fields[b.captureKey] != nil
	if !isCaptured && !c.mayRun() {
		return b.refer(pos)
	}
	return c.capture(c.captureKey(b), pos)
}

// captureThis captures the pointer, or for [*this] a copy of the object.
func (c *Checker) captureThis(l *lambda, byCopy bool, pos source.Pos) {
	defer c.leave(c.context)
	c.context = l.outer
	x := c.thisExpr(pos)
	if x == nil {
		c.errorf(pos, "'this' cannot be captured in this context")
		return
	}
	t := x.Type()
	if byCopy {
		t = l.thisType.Unqual
		x = c.copyParts(t, c.dereference(x, pos), pos)
		if !l.Mutable {
			l.thisType = c.types.Qualified(t, tree.Const)
		}
	}
	l.thisField = c.addCapture(l, c.Names.Intern("this"), t, x)
}

// capturedField returns a field of the closure whose call operator is being checked.
func (c *Checker) capturedField(f *tree.Field, pos source.Pos) tree.Expr {
	return c.field(c.dereference(c.ownThis(pos), pos), f, pos)
}

// capturedThis is this inside a lambda. It returns nil if there is no object around it.
func (c *Checker) capturedThis(l *lambda, pos source.Pos) tree.Expr {
	if l.thisType == nil {
		return nil
	}
	if l.thisField == nil {
		if !c.mayRun() {
			// Only its type is needed.
			return &tree.HostOnly{Typed: prvalue(c.types.Pointer(l.thisType), pos)}
		}
		if !l.canCaptureMore() {
			return c.badf(pos, "'this' cannot be implicitly captured in this context")
		}
		c.captureThis(l, false, pos)
	}
	x := c.capturedField(l.thisField, pos)
	if x.Type().Kind == tree.Record {
		return c.pointerTo(x, pos)
	}
	return c.value(x)
}

// outerVariable refers to an automatic variable of a function around the one being checked.
func (c *Checker) outerVariable(ref *tree.VarRef) tree.Expr {
	l := c.fn.lambda
	v := ref.Var
	isCaptured := l != nil && l.fields[v] != nil
	isConstant := v.Value != nil && v.Type.IsConst()
	switch {
	case isConstant && (!isCaptured || !l.Mutable):
		// Whether a constant must be captured is known only when its use is. captureConstants sees to that.
		if c.mayRun() {
			c.usage.UseVar(ref)
		}
		return ref
	case !isCaptured && !c.mayRun():
		return ref
	case !isCaptured && v.Type.IsReference() && (l == nil || !l.canCaptureMore()):
		if referent := c.constantReferent(ref); referent != nil {
			return referent
		}
	}
	return c.capture(v, ref.At)
}

// constantReferent returns what a reference is bound to, if a constant expression has done that, and otherwise nil.
// Naming such a reference is no use of it. [basic.def.odr]
//
//	int &r = global;
//	[] { return r; };
func (c *Checker) constantReferent(ref *tree.VarRef) tree.Expr {
	pointer := c.pointerTo(ref, ref.At)
	address, failure := c.eval.Value(pointer, eval.Strict)
	if failure != nil {
		return nil
	}
	return &tree.Deref{Typed: ref.Typed, X: c.knownValue(pointer.Type(), address, ref.At)}
}

// wouldBeConstCopy reports whether a use of v here, if it were evaluated, would get the copy that a lambda which is not
// mutable has captured by default. [expr.prim.id.unqual]
//
//	int x;
//	[=] { decltype((x)) y = x; };  // const int &
func (c *Checker) wouldBeConstCopy(v *tree.Var) bool {
	for fn := c.fn; fn != nil && fn.lambda != nil && v.Parent != tree.Decl(fn.Func); fn = fn.lambda.outer.fn {
		if l := fn.lambda; l.hasCaptureDefault() && !l.defaultsToRef() {
			return v.Storage == tree.Automatic && !l.Mutable
		}
	}
	return false
}

// capture returns the field that holds v, which it adds if it may.
func (c *Checker) capture(v *tree.Var, pos source.Pos) tree.Expr {
	l := c.fn.lambda
	if l == nil {
		c.errorf(pos, "reference to local variable %s declared in enclosing function", v.Name).declaredHere(v)
		return c.bad(pos)
	}
	if l.fields[v] == nil {
		if !l.canCaptureMore() {
			const format = "variable %s cannot be implicitly captured in a lambda with no capture-default specified"
			c.errorf(pos, format, v.Name).declaredHere(v)
			return c.bad(pos)
		}
		c.captureVariable(l, v, l.defaultsToRef(), pos)
	}
	return c.capturedField(l.fields[v], pos)
}

// captureConstants captures, at the end of a body, the outer constants of which more than the value has turned out
// to be needed. Their uses are in the tree by now, so each is pointed to a new variable at the start of the body.
//
//	const int n = 4;
//	[=] { return n; };  // captures nothing
//	[=] { return &n; }; // captures n
func (c *Checker) captureConstants() {
	proxies := map[*tree.Var]*tree.Var{}
	var declarations []tree.Stmt
	for _, use := range c.usage.Uses {
		v, isVar := use.Decl.(*tree.Var)
		if !isVar || v.Storage != tree.Automatic {
			continue
		}
		if proxies[v] == nil {
			proxies[v] = c.proxyFor(use.Ref)
			declarations = append(declarations, &tree.Declare{Var: proxies[v]})
		}
		use.Ref.Var = proxies[v]
	}
	c.fn.block.Stmts = append(declarations, c.fn.block.Stmts...)
}

// proxyFor returns a local variable that can be used in place of the outer constant that ref names.
func (c *Checker) proxyFor(ref *tree.VarRef) *tree.Var {
	l := c.fn.lambda
	v, pos := ref.Var, ref.At
	if l != nil && l.fields[v] == nil && l.hasCaptureDefault() && l.class.Complete {
		// A generic lambda is closed by now, and makes do with a copy of the value.
		value, _ := c.folded(&tree.Load{Typed: prvalue(v.Type, pos), X: ref})
		proxy := *v
		proxy.Parent = c.fn.Func
		proxy.Init = constant(v.Type.Unqual, value, pos)
		return &proxy
	}
	proxy := newVar(v.Entity, c.types.Reference(tree.LValueRef, v.Type))
	proxy.Parent = c.fn.Func
	proxy.Init = c.capture(v, pos)
	return proxy
}

// keepSideDependentConstants makes a lambda capture the constants that it passes to a function which has an overload
// for each side. Otherwise one side might bind a reference, and so capture, where the other takes only the value.
// A closure that the host makes and a kernel reads would then have two layouts.
//
//	__host__ int larger(const int &, const int &);
//	__device__ int larger(int, int);
//	[=](int i) { return larger(least, i); }
func (c *Checker) keepSideDependentConstants(all []*candidate, args []tree.Expr) {
	if c.fn == nil || c.fn.lambda == nil || c.Lang.Offload == lang.NoOffload {
		return
	}
	if c.fn.Side != tree.HostDevice || !c.mayRun() || !c.fn.lambda.canCaptureMore() {
		return
	}
	hasDevice, hasReference := false, false
	for _, cand := range all {
		if cand.viable && cand.fn != nil {
			hasDevice = hasDevice || cand.fn.Side == tree.Device
			hasReference = hasReference || slices.ContainsFunc(cand.fn.Type.Params, (*tree.Type).IsReference)
		}
	}
	if !hasDevice || !hasReference {
		return
	}
	for _, arg := range args {
		if ref := constantRoot(arg); ref != nil && ref.Var.Storage == tree.Automatic {
			c.usage.Pin(ref)
		}
	}
}
