package sema

import (
	"slices"
	"strconv"

	"gocc/frontend/internal/syntax"
	"gocc/internal/core/source"
	"gocc/internal/core/token"
	"gocc/internal/core/tree"
)

// lambda is a lambda-expression with what it has captured. [expr.prim.lambda]
type lambda struct {
	*syntax.Lambda
	class    *tree.Class
	outer    context
	thisType *tree.Type // of the object around it, or nil
	// fields holds the capture of each variable, and under nil that of this.
	fields map[*tree.Var]*tree.Field
	inits  []tree.Element
}

// closureKey is what the closures that are numbered together in mangled names have in common.
type closureKey struct {
	context   tree.Decl
	signature *tree.Type
	inDefault int32
}

// defaultLambda is a lambda in a default argument, which is checked at each call but has one type.
type defaultLambda struct {
	*syntax.Lambda
	scope *scope
}

func (c *Checker) inventedName(p *syntax.Param) token.Name {
	return c.Names.Intern("auto:" + strconv.Itoa(int(p.Pos())))
}

// inventedParameter returns the template parameter that an auto in a lambda's parameter stands for, or nil.
func (c *Checker) inventedParameter(p *syntax.Param) *binding {
	if _, isAuto := p.Specs.Type.(*syntax.AutoType); !isAuto {
		return nil
	}
	invented, _ := c.lookup(c.inventedName(p), true).decl.(*binding)
	return invented
}

func (c *Checker) lambdaExpr(e *syntax.Lambda) tree.Expr {
	pos := e.Pos()
	if c.isUnevaluated() && c.defaultFor.of == nil {
		return c.badf(pos, "lambda expression in an unevaluated operand")
	}
	if known := c.defaultClosures[defaultLambda{e, c.scope}]; known != nil {
		return &tree.Aggregate{Typed: prvalue(known.Type, pos)}
	}
	l := &lambda{Lambda: e, outer: c.context, thisType: c.thisType(), fields: map[*tree.Var]*tree.Field{}}
	inside := c.frozen().child(blockScope)
	l.class = c.newClass(c.entity(0, pos), tree.ClassKeyword, inside)
	l.class.Access = tree.Public
	_, inField := c.initializing.(*tree.Field)
	if f := c.defaultFor.of; f != nil {
		// Its name must not depend on the order of the calls, which another unit or the other side does not share.
		l.class.Parent = f
		l.class.InDefault = int32(len(f.Type.Params) - c.defaultFor.index)
	} else if c.fn == nil || inField {
		l.class.Context = c.initializing
	}
	c.class(l.class).defining = true
	if e.Default != token.EOF && c.fn == nil && c.this == nil {
		c.errorf(pos, "non-local lambda expression cannot have a capture-default")
	}
	for _, capture := range e.Captures {
		if capture.Name != 0 && capture.Init == nil && e.Default != token.EOF && capture.ByRef == (e.Default == token.Amp) {
			c.errorf(capture.Pos(), "%s is captured that way by default already", capture.Name)
		}
		c.explicitCapture(l, capture, inside)
	}
	inside.localLimit = c.nextOrder()
	operator := c.declareCallOperator(l)
	if operator == nil {
		return c.bad(pos)
	}
	prototype := c.prototypeOf(operator)
	signature := c.types.Function(c.basic.void, prototype.Type.Params, tree.Traits{Variadic: prototype.Type.Variadic})
	key := closureKey{l.class.Parent, signature, l.class.InDefault}
	if l.class.Context != nil {
		key.context = l.class.Context
	}
	l.class.CallOperator, l.class.Discriminator = operator, c.closures[key]
	c.closures[key]++
	if f, isPlain := operator.(*tree.Func); isPlain {
		c.needBody(f, pos)
	} else {
		c.captureMentioned(l)
	}
	if c.completeClass(l.class); e.Default == token.EOF && e.Captures == nil && operator == tree.Decl(prototype) {
		c.add(c.class(l.class).scope, c.pointerConversion(prototype))
	}
	if slices.ContainsFunc(l.inits, func(e tree.Element) bool { return isBad(e.Value) }) {
		return c.bad(pos)
	}
	if l.class.InDefault != 0 && l.inits == nil {
		c.defaultClosures[defaultLambda{e, c.scope}] = l.class
	}
	return &tree.Aggregate{Typed: prvalue(l.class.Type, pos), Elements: l.inits}
}

// declareCallOperator writes the declaration that the lambda stands for, and checks it like any member.
func (c *Checker) declareCallOperator(l *lambda) tree.Decl {
	inTemplate, waiting := c.inTemplate, len(c.work.inClass)
	members := c.class(l.class).scope
	around := c.side()
	defer c.leave(c.enter(members))
	c.placed = placedOn(around)
	c.inTemplate = inTemplate
	chunk, name := *l.Func, plainName(c.words.call, l.Pos())
	if name.Kind = syntax.OperatorName; !l.Mutable {
		chunk.Quals = tree.Const
	}
	item := &syntax.Item{At: l.At, Declarator: syntax.Declarator{Name: name, Chunks: []syntax.Chunk{&chunk}, Attrs: l.Attrs}}
	item.Body = syntax.NewBody(func() ([]syntax.MemberInit, *syntax.Block) { return nil, l.Body })
	h := header{params: slices.Clip(l.Template)}
	for _, p := range chunk.Params {
		if _, isAuto := p.Specs.Type.(*syntax.AutoType); isAuto {
			h.params = append(h.params, &syntax.TemplateParam{At: syntax.At(p.Pos()), Name: c.inventedName(p), IsPack: p.IsPack})
		}
	}
	if h.params != nil {
		h.kinds = c.openParameters(h.params)
	}
	specs := syntax.Specifiers{At: l.At, Flags: syntax.Constexpr, Type: &syntax.AutoType{At: l.At}}
	c.simpleDeclaration(&syntax.SimpleDecl{Specifiers: specs, Items: []*syntax.Item{item}}, h)
	c.work.inClass = c.work.inClass[:waiting]
	e := members.names.Get(c.words.call)
	if e == nil || !isFunction(e.decl) {
		return nil
	}
	c.function(c.prototypeOf(e.decl)).lambda = l
	return e.decl
}

func (c *Checker) explicitCapture(l *lambda, capture syntax.Capture, inside *scope) {
	pos := capture.Pos()
	if capture.Init != nil {
		t, in := c.types.Unknown(tree.Auto, nil, nil, nil), c.initializerOf(capture.Init)
		if capture.ByRef {
			t = c.types.Reference(tree.LValueRef, t)
		}
		v := &tree.Var{Symbol: tree.Symbol{Entity: tree.Entity{Name: capture.Name, Pos: pos, Parent: l.class}, Type: c.deduceVariableType(t, in, nil)}}
		c.addUnique(inside, v)
		c.addCapture(l, v, v.Type, c.initialize(v.Type, in, "a capture"))
		return
	}
	if capture.Name == 0 {
		c.captureThis(l, !capture.ByRef, pos)
		return
	}
	vars := c.capturable(capture.Name, capture.Pack)
	if vars == nil && !capture.Pack {
		c.errorf(pos, "%s in a capture list does not name a local variable", capture.Name)
	}
	for _, v := range vars {
		if l.fields[v] != nil {
			c.errorf(pos, "%s can appear only once in a capture list", capture.Name)
		}
		c.captureVariable(l, v, capture.ByRef, pos)
	}
}

// capturable returns the automatic variables that a name stands for.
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
		return []*tree.Var{d.variable}
	case *indirectField:
		if d.variable != nil {
			return []*tree.Var{d.variable}
		}
	}
	return nil
}

// captureMentioned captures for a generic lambda, whose body cannot be checked yet.
func (c *Checker) captureMentioned(l *lambda) {
	for _, name := range l.Free {
		if l.Default == token.EOF {
			return
		}
		if name == 0 || c.namesOwnMember(name) {
			if l.thisType != nil && l.fields[nil] == nil {
				c.captureThis(l, false, l.Pos())
			}
			continue
		}
		for _, v := range c.capturable(name, true) {
			if l.fields[v] == nil && (v.Value == nil || !v.Type.IsConst() || !v.Type.IsScalar()) && placeholderIn(v.Type) == nil {
				c.captureVariable(l, v, l.Default == token.Amp, l.Pos())
			}
		}
	}
}

func (c *Checker) namesOwnMember(name token.Name) bool {
	f := c.lookup(name, false)
	return f.naming != nil && (isInstanceMember(f.decl) || slices.ContainsFunc(f.overloads, func(d tree.Decl) bool { return c.prototypeOf(d).HasThis() }))
}

func (c *Checker) addCapture(l *lambda, v *tree.Var, t *tree.Type, init tree.Expr) {
	if t.Kind == tree.Invalid {
		t = c.basic.integer
	}
	f := &tree.Field{Entity: tree.Entity{Pos: init.Pos(), Parent: l.class, Access: tree.Private}, Type: t, Index: len(l.class.Fields)}
	if v != nil {
		f.Captured = v.Name
	} else {
		f.Captured = c.Names.Intern("this")
	}
	l.fields[v] = f
	l.class.Fields = append(l.class.Fields, f)
	l.inits = append(l.inits, tree.Element{Field: f, Value: init})
}

func (c *Checker) captureVariable(l *lambda, v *tree.Var, byRef bool, pos source.Pos) {
	defer c.leave(c.context)
	c.context = l.outer
	x := c.variableRef(v, pos)
	if t := v.Type.NonReference(); byRef || t.Kind == tree.Function || isBad(x) {
		c.addCapture(l, v, c.types.Reference(tree.LValueRef, x.Type()), x)
	} else {
		c.addCapture(l, v, t, c.copyParts(t, x, pos))
	}
}

func (c *Checker) captureThis(l *lambda, byCopy bool, pos source.Pos) {
	defer c.leave(c.context)
	c.context = l.outer
	switch x := c.thisExpr(pos); {
	case x == nil:
		c.errorf(pos, "'this' cannot be captured in this context")
	case byCopy:
		t := l.thisType.Unqual
		if c.addCapture(l, nil, t, c.copyParts(t, c.dereference(x, pos), pos)); !l.Mutable {
			l.thisType = c.types.Qualified(t, tree.Const)
		}
	default:
		c.addCapture(l, nil, x.Type(), x)
	}
}

func (c *Checker) capturedField(f *tree.Field, pos source.Pos) tree.Expr {
	return c.field(c.dereference(c.ownThis(pos), pos), f, pos)
}

// capturedThis is this inside a lambda. It returns nil if there is no object around it.
func (c *Checker) capturedThis(l *lambda, pos source.Pos) tree.Expr {
	switch {
	case l.thisType == nil:
		return nil
	case l.fields[nil] != nil:
	case !c.mayRun():
		return &tree.HostOnly{Typed: prvalue(c.types.Pointer(l.thisType), pos)}
	case l.Default == token.EOF || l.class.Complete:
		return c.badf(pos, "'this' cannot be implicitly captured in this context")
	default:
		c.captureThis(l, false, pos)
	}
	x := c.capturedField(l.fields[nil], pos)
	if x.Type().Kind == tree.Record {
		return c.pointerTo(x, pos)
	}
	return c.value(x)
}

// outerVariable refers to an automatic variable of a function around the one being checked.
func (c *Checker) outerVariable(ref *tree.VarRef) tree.Expr {
	l, v := c.fn.lambda, ref.Var
	switch {
	case v.Value != nil && v.Type.IsConst() && (l == nil || l.fields[v] == nil || !l.Mutable):
		// Whether a constant must be captured is known only when its use is.
		if c.mayRun() {
			c.usage.UseVar(ref)
		}
		return ref
	case l != nil && l.fields[v] != nil:
		return c.capturedField(l.fields[v], ref.At)
	case !c.mayRun():
		return ref
	}
	return c.capture(v, ref.At)
}

func (c *Checker) capture(v *tree.Var, pos source.Pos) tree.Expr {
	switch l := c.fn.lambda; {
	case l == nil:
		c.errorf(pos, "reference to local variable %s declared in enclosing function", v.Name).declaredHere(v)
	case l.fields[v] == nil && (l.Default == token.EOF || l.class.Complete):
		c.errorf(pos, "variable %s cannot be implicitly captured in a lambda with no capture-default specified", v.Name).declaredHere(v)
	default:
		if l.fields[v] == nil {
			c.captureVariable(l, v, l.Default == token.Amp, pos)
		}
		return c.capturedField(l.fields[v], pos)
	}
	return c.bad(pos)
}

// captureConstants makes the outer constants whose addresses turned out to be needed refer to captures.
func (c *Checker) captureConstants() {
	l, proxies := c.fn.lambda, map[*tree.Var]*tree.Var{}
	var prelude []tree.Stmt
	for _, u := range c.usage.Uses {
		v, ok := u.Decl.(*tree.Var)
		if !ok || v.Storage != tree.Automatic {
			continue
		}
		if proxies[v] == nil {
			proxy := *v
			// A generic lambda is closed by now, and makes do with a copy of the value.
			if proxy.Parent = c.fn.Func; l == nil || l.fields[v] != nil || !l.class.Complete || l.Default == token.EOF {
				proxy = tree.Var{Symbol: tree.Symbol{Entity: proxy.Entity, Type: c.types.Reference(tree.LValueRef, v.Type)}, Init: c.capture(v, u.Pos)}
			} else {
				value, _ := c.folded(&tree.Load{Typed: prvalue(v.Type, u.Pos), X: u.Ref})
				proxy.Init = constant(v.Type.Unqual, value, u.Pos)
			}
			proxies[v], prelude = &proxy, append(prelude, &tree.Declare{Var: &proxy})
		}
		u.Ref.Var = proxies[v]
	}
	c.fn.block.Stmts = append(prelude, c.fn.block.Stmts...)
}

// genericConversion returns the conversion of a generic lambda without captures to a pointer type, or nil.
func (c *Checker) genericConversion(class *tree.Class, to *tree.Type, pos source.Pos) *tree.Func {
	operator, isGeneric := class.CallOperator.(*tree.Template)
	if !isGeneric || to.Kind != tree.Pointer || to.Elem.Kind != tree.Function {
		return nil
	}
	if l := c.function(c.template(operator).prototype).lambda; l.Default != token.EOF || l.Captures != nil {
		return nil
	}
	f, _ := c.deduceFromType(operator, nil, to.Elem, pos)
	if f == nil || c.resultType(f, pos) != to.Elem.Elem {
		return nil
	}
	return c.pointerConversion(f)
}

// pointerConversion lets a lambda without captures become a pointer to a function.
func (c *Checker) pointerConversion(operator *tree.Func) *tree.Func {
	class, pos, info := operator.Owner(), operator.Pos, c.function(operator)
	if info.toPointer != nil {
		return info.toPointer
	}
	member := func(name token.Name, t *tree.Type, synthesize func(f *tree.Func)) *tree.Func {
		f := &tree.Func{Side: operator.Side, Flags: tree.MustProgress}
		f.Entity, f.Type, f.Inline, f.Constexpr = tree.Entity{Name: name, Pos: pos, Parent: class, Order: operator.Order}, t, true, true
		return c.registerFunc(f, funcInfo{
			authorship:      synthesized,
			definitionState: definitionState{stage: defined},
			synthesize:      func() { synthesize(f) },
		})
	}
	t := c.types.Function(operator.Type.Elem, operator.Type.Params, tree.Traits{Noexcept: operator.Type.Noexcept})
	invoke := member(c.Names.Intern("__invoke"), t, func(f *tree.Func) {
		closure := &tree.Aggregate{Typed: prvalue(class.Type, pos)}
		c.emit(&tree.Return{X: c.callChosen(operator, &overloadSet{object: closure}, c.handedOnParams(f), pos)})
	})
	conversion := member(c.words.conversion, c.types.Function(c.types.Pointer(t), nil, tree.Traits{ThisQuals: tree.Const, Noexcept: true}), func(*tree.Func) {
		c.emit(&tree.Return{X: c.value(c.functionOperand(c.overloadSetOf(found{}, pos), invoke))})
	})
	invoke.Static, conversion.Kind, conversion.Side = true, tree.Conversion, tree.HostDevice
	info.toPointer = conversion
	return conversion
}
