package sema

import (
	"gocc/frontend/internal/syntax"
	"gocc/internal/core/source"
	"gocc/internal/core/token"
	"gocc/internal/core/tree"
)

// body is the state of the function whose statements are being checked.
type body struct {
	*tree.Func
	lambda  *lambda
	block   *tree.Block // that statements are added to
	numbers token.Table[int32]
	jumps
	// placeholder is the return type as it was declared, if that is to be deduced.
	placeholder *tree.Type
	// shared holds the variables that cannot be built in the result, because something else is returned in their scope.
	shared   map[*tree.Var]bool
	returned []*tree.Var
	returns  bool // somewhere
	// inDiscardedBranch says that the statements belong to the arm that an "if constexpr" has not taken.
	inDiscardedBranch bool
}

func (c *Checker) emit(s tree.Stmt) { c.fn.block.Stmts = append(c.fn.block.Stmts, s) }

// needBody checks the body of f, if it has one and that has not been done. pos is the code that needs it.
func (c *Checker) needBody(f *tree.Func, pos source.Pos) {
	info := c.function(f)
	if info.isStarted() || f.Deleted || !c.pushInstantiation(instantiationPos(info, pos), f) {
		return
	}
	defer c.popInstantiation()
	switch {
	case info.definition != nil || info.synthesize != nil || info.isSpecialized():
	case f.Template != nil:
		c.instantiateDefinition(f)
	case info.isTemplated():
		c.applyOutOfLine(f)
	}
	if info.isStarted() || info.definition == nil && info.synthesize == nil {
		return
	}
	info.stage = beingChecked
	errors := c.Diags.Errors()
	block := c.checkBody(f, info)
	f.Body = block
	f.Invalid = c.Diags.Errors() > errors
	info.stage = checked
}

func instantiationPos(info *funcInfo, pos source.Pos) source.Pos {
	if info.isTemplated() || info.isImplicit() {
		return pos
	}
	return 0
}

func (c *Checker) checkBody(f *tree.Func, info *funcInfo) *tree.Block {
	def, home := info.definition, (*scope)(nil)
	if def != nil {
		home = def.scope
	} else {
		home = c.class(f.Owner()).scope
	}
	defer c.leave(c.enter(home.child(paramScope)))
	c.fn = &body{Func: f, lambda: info.lambda, block: &tree.Block{}}
	if c.scope.owner, c.usage, c.inTemplate = f, c.graph.Usage(f), info.isTemplated(); placeholderIn(f.Type.Elem) != nil {
		c.fn.placeholder = f.Type.Elem
	} else if f.Type.Elem.Kind == tree.Record {
		c.completeObject(f.Type.Elem, f.Pos, "the result")
	}
	if def == nil {
		for _, t := range f.Type.Params {
			f.Params = append(f.Params, &tree.Var{Symbol: tree.Symbol{Entity: tree.Entity{Pos: f.Pos, Parent: f}, Type: t}})
		}
		info.synthesize()
	} else {
		c.declareParams(f, def)
		if isStub := f.Side == tree.Kernel && c.Target.IsHost(); !isStub || !c.BothSides && !info.isTemplated() {
			c.writtenBody(f, def.Body, info.isTemplated() || info.lambda != nil)
		}
	}
	if f.Kind == tree.Destructor {
		c.needPartDestructors(f.Owner(), f.Pos)
	}
	return c.fn.block
}

func (c *Checker) declareParams(f *tree.Func, def *definition) {
	rest := def.params
	for i, p := range def.Func().Params {
		n := 0
		for n < len(rest) && rest[n].syntax == p {
			n++
		}
		if n == 0 && !p.IsPack {
			continue
		}
		switch d := c.parameterDecl(p, rest[:n], i); d := d.(type) {
		case *parameterPack:
			c.parameterAttributes(f, p, d.vars...)
			f.Params = append(f.Params, d.vars...)
			c.add(c.scope, d)
		case *tree.Var:
			c.parameterAttributes(f, p, d)
			c.evaluateBounds(d, p)
			f.Params = append(f.Params, d)
			c.add(c.scope, d)
		}
		rest = rest[n:]
	}
	for _, v := range f.Params {
		if v.Defined = true; !c.completeObject(v.Type, v.Pos, "parameter") {
			v.Invalid = true
		} else if v.Type.IsDestroyedByCallee() && f.Side != tree.Kernel {
			c.needDestructor(v.Type, v.Pos)
		}
	}
}

func (c *Checker) writtenBody(f *tree.Func, written *syntax.Body, again bool) {
	errors := c.Diags.Errors()
	inits, block := written.Parse(again)
	if c.afterError = c.afterError || c.Diags.Errors() > errors; f.Kind == tree.Constructor {
		c.memberInitializers(f, inits)
	} else if inits != nil {
		c.errorf(inits[0].Target.Pos(), "only constructors take base initializers")
	}
	bounds := c.fn.block.Stmts
	if c.fn.block = c.block(block); bounds != nil {
		c.fn.block.Stmts = append(bounds, c.fn.block.Stmts...)
	}
	if c.resolveGotos(); c.isMain(f) && f.Type.Elem == c.basic.integer {
		c.emit(&tree.Return{X: constant(c.basic.integer, tree.Value{}, block.End)})
	}
	if placeholderIn(f.Type.Elem) != nil {
		c.deduceResult(nil, c.nothing(block.End))
	}
	c.warnMissingReturn(f, block.End)
	c.warnUnusedLocals(c.scope, "unused-parameter", "parameter")
	c.checkConstexpr(f)
	c.checkNaked(f, c.fn.block)
	for _, v := range c.fn.returned {
		v.IsResult = !c.fn.shared[v]
	}
	if isLocal(f) {
		c.captureConstants()
	}
}

// deduceResult gives the function the type that one of its return statements implies. [dcl.spec.auto]
func (c *Checker) deduceResult(e syntax.Expr, x tree.Expr) {
	f, t := c.fn, x.Type()
	switch {
	case f.placeholder.Kind == tree.DecltypeAuto && e != nil:
		t = c.declaredType(e, x)
	case t.Kind != tree.Void || f.placeholder.Kind < tree.Auto:
		t = c.deduceAuto(f.placeholder, x)
	}
	if t = c.types.Canonical(t); !t.LivesInMemory() {
		t = t.Unqual
	}
	switch known := f.Type.Elem; {
	case t.Kind == tree.Invalid:
		f.Type = c.types.Function(t, f.Type.Params, f.Type.Traits)
	case placeholderIn(known) != nil:
		f.Type = c.types.WithElem(f.Type, t)
	case known != t:
		c.errorf(x.Pos(), "return type deduced as %s here but as %s in an earlier return statement", t, known)
	}
}

func (c *Checker) returnStatement(s *syntax.Return) {
	x := c.nothing(s.Pos())
	if c.fn.returns = true; s.X != nil {
		x = c.expr(s.X)
	}
	if c.fn.placeholder != nil {
		c.deduceResult(s.X, c.resolved(x))
	}
	result := &tree.Return{}
	switch t := c.fn.Type.Elem; {
	case isBad(x) || t.Kind == tree.Invalid:
	case t.Kind == tree.Void && x.Type().Kind != tree.Void:
		c.errorf(s.Pos(), "void function %s should not return a value", c.fn.Func)
	case t.Kind == tree.Void:
		if s.X != nil {
			result.X = x
		}
	case s.X == nil:
		c.groupErrorf(s.Pos(), "return-mismatch", "non-void function %s should return a value", c.fn.Func)
	case t.Kind == tree.Record:
		result.X, result.Named = c.returnedObject(t, x)
		c.noteReturned(result.Named)
	default:
		if result.X = c.implicit(t, x, "the result"); t.IsReference() && isLocalObject(result.X) {
			c.warnf(x.Pos(), "return-stack-address", "reference to a local variable or temporary is returned")
		}
	}
	c.emit(result)
}

func isTemporary(x tree.Expr) bool {
	_, ok := x.(*tree.Temporary)
	return ok
}

func isLocalObject(x tree.Expr) bool {
	ref, isVar := x.(*tree.VarRef)
	return isTemporary(x) || isVar && ref.Var.Storage == tree.Automatic && !ref.Var.Type.IsReference()
}

// returnedObject moves from a local variable if it can, and returns that variable if the copy may be elided. [class.copy.elision]
func (c *Checker) returnedObject(t *tree.Type, x tree.Expr) (tree.Expr, *tree.Var) {
	ref, ok := x.(*tree.VarRef)
	if !ok || ref.Var.Storage != tree.Automatic || ref.Var.Parent != tree.Decl(c.fn.Func) || ref.Var.Type.Kind == tree.LValueRef || ref.T.IsVolatile() {
		return c.implicit(t, x, "the result"), nil
	}
	if moved := c.retyped(x, x.Type(), tree.XValue); c.succeeds(func() { c.implicit(t, moved, "the result") }) {
		x = moved
	}
	v := ref.Var
	if v.Type.Class != t.Class || v.Align() > t.Align() || !c.fn.live.has(v) {
		v = nil
	}
	return c.implicit(t, x, "the result"), v
}

func (c *Checker) noteReturned(v *tree.Var) {
	f := c.fn
	if v != nil {
		f.returned = append(f.returned, v)
	}
	for other := f.live; other != nil; other = other.outer {
		if other.v != v && other.v.Type.Class == f.Type.Elem.Class {
			if f.shared == nil {
				f.shared = map[*tree.Var]bool{}
			}
			f.shared[other.v] = true
		}
	}
}
