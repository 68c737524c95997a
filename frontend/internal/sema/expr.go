package sema

import (
	"gocc/frontend/internal/syntax"
	"gocc/internal/core/source"
	"gocc/internal/core/token"
	"gocc/internal/core/tree"
)

func prvalue(t *tree.Type, pos source.Pos) tree.Typed {
	if !t.LivesInMemory() {
		t = t.Unqual
	}
	return tree.Typed{T: t, At: pos}
}

func lvalue(t *tree.Type, pos source.Pos) tree.Typed {
	return tree.Typed{T: t, At: pos, Cat: tree.LValue}
}

func like(x tree.Expr, t *tree.Type) tree.Typed {
	return tree.Typed{T: t, At: x.Pos(), Cat: x.Category()}
}

// resultOf describes a call that returns t, or a cast to t.
func resultOf(t *tree.Type, pos source.Pos) tree.Typed {
	switch {
	case t.Kind == tree.LValueRef || t.Kind == tree.RValueRef && t.Elem.Kind == tree.Function:
		return lvalue(t.Elem, pos)
	case t.Kind == tree.RValueRef:
		return tree.Typed{T: t.Elem, At: pos, Cat: tree.XValue}
	}
	return prvalue(t, pos)
}

// imagined is an expression like std::declval's, for asking what could be done with a type.
func imagined(t *tree.Type, pos source.Pos) tree.Expr { return &tree.HostOnly{Typed: resultOf(t, pos)} }

// expr checks an expression. The result may still be an overload set or a braced list.
func (c *Checker) expr(e syntax.Expr) tree.Expr {
	if !c.deepen(e) {
		return c.bad(e.Pos())
	}
	x := c.nestedExpr(e)
	c.effort.depth--
	return x
}

func (c *Checker) nestedExpr(e syntax.Expr) tree.Expr {
	switch e := e.(type) {
	case *syntax.Ident:
		return c.identifier(e)
	case *syntax.Literal:
		return c.literal(e)
	case *syntax.Paren:
		return c.expr(e.X)
	case *syntax.Binary:
		x := c.expr(e.X)
		return c.inC(e.Op, c.binary(e.Op, x, c.expr(e.Y), e.Pos()))
	case *syntax.Index:
		x := c.expr(e.X)
		return c.subscript(x, c.expr(e.Index), e.Pos())
	case *syntax.Call:
		return c.callExpr(e)
	case *syntax.Unary:
		return c.inC(e.Op, c.unaryExpr(e))
	case *syntax.Member:
		return c.memberExpr(e)
	case *syntax.NameExpr:
		return c.single(c.nameExpr(e.Name))
	case *syntax.Cast:
		first := c.emitted()
		t := c.typeID(e.Type)
		bounds := c.takeBounds(first)
		return afterBounds(bounds, c.cast(e.Keyword, t, c.expr(e.X), e.Pos()))
	case *syntax.Conditional:
		return c.inC(token.Question, c.conditional(e))
	case *syntax.InitList:
		return c.braceListOf(e)
	case *syntax.StringLiteral:
		return c.stringLiteral(e)
	}
	return c.rareExpr(e)
}

func (c *Checker) rareExpr(e syntax.Expr) tree.Expr {
	switch e := e.(type) {
	case *syntax.Construct:
		t := c.deducibleTypeID(e.Type)
		return c.construction(t, c.initializerOf(e.Init), e.Pos())
	case *syntax.CompoundLiteral:
		first := c.emitted()
		t := c.typeID(e.Type)
		bounds := c.takeBounds(first)
		return afterBounds(bounds, c.compoundLiteral(t, c.construction(t, initializer{pos: e.Pos(), given: true, list: c.braceListOf(e.List)}, e.Pos())))
	case *syntax.LabelAddress:
		return c.labelAddress(e)
	case *syntax.Designated:
		return &designated{Typed: prvalue(c.basic.unresolved, e.Pos()), path: e.Path, value: c.expr(e.Value)}
	case *syntax.Query:
		return c.query(e)
	case *syntax.SizeofPack:
		return c.sizeofPack(e)
	case *syntax.Fold:
		return c.fold(e)
	case *syntax.New:
		return c.newExpr(e)
	case *syntax.Delete:
		return c.deleteExpr(e)
	case *syntax.Lambda:
		return c.lambdaExpr(e)
	case *syntax.StmtExpr:
		return c.statementExpr(e)
	case *syntax.Generic:
		return c.genericSelection(e)
	case *syntax.Throw:
		if e.X != nil {
			c.expr(e.X)
		}
		return c.hostOnly(c.basic.void, tree.PRValue, e.Pos(), "'throw'")
	case *syntax.TypeID:
		if name := syntax.NameOf(e); name != nil {
			return c.single(c.nameExpr(name))
		}
		return c.badf(e.Pos(), "expected an expression, not a type")
	case *syntax.Expansion:
		return c.badf(e.Pos(), "a pack cannot be expanded here")
	case *syntax.AmbiguousExpr:
		return c.expr(c.chosenExpr(e))
	case *syntax.BadExpr:
		if c.Diags.Errors() > 0 {
			return c.bad(e.Pos())
		}
	}
	return c.badf(e.Pos(), "expected expression")
}

// exprs checks a list in which packs may be expanded.
func (c *Checker) exprs(list []syntax.Expr) []tree.Expr {
	xs := make([]tree.Expr, 0, len(list))
	c.eachExpanded(list, func(e syntax.Expr, _ bool) { xs = append(xs, c.expr(e)) })
	return xs
}

// resolved returns x with a type of its own, where no context can give it one.
func (c *Checker) resolved(x tree.Expr) tree.Expr {
	if x.Type().Kind != tree.Unresolved {
		return x
	}
	switch x := x.(type) {
	case *overloadSet:
		if f := c.onlyFunction(x); f != nil {
			return c.functionOperand(x, f)
		}
		return c.badf(x.At, "reference to overloaded function %s could not be resolved; did you mean to call it?", x.name)
	case *braceList, *designated:
		return c.badf(x.Pos(), "an initializer list cannot be used here")
	}
	return c.badf(x.Pos(), "reference to non-static member function must be called")
}

// value applies the conversions that an operand undergoes: decay, or a load unless it is a class.
func (c *Checker) value(x tree.Expr) tree.Expr {
	switch t := x.Type(); t.Kind {
	case tree.Unresolved:
		return c.value(c.resolved(x))
	case tree.Array:
		return &tree.Cast{Typed: prvalue(c.types.Pointer(t.Elem), x.Pos()), Kind: tree.Decay, X: c.materialize(x)}
	case tree.Function:
		return &tree.Cast{Typed: prvalue(c.types.Pointer(t), x.Pos()), Kind: tree.Decay, X: x}
	case tree.Record, tree.Invalid, tree.Void:
		return x
	}
	if x.Category() == tree.PRValue {
		return x
	}
	return c.load(x)
}

// decayed returns the type of value(x) for an x of type t.
func (c *Checker) decayed(t *tree.Type) *tree.Type {
	switch t.Kind {
	case tree.Array:
		return c.types.Pointer(t.Elem)
	case tree.Function:
		return c.types.Pointer(t)
	}
	return t.Unqual
}

// load reads a scalar. Reading a constant gives its value, and is no use of the variable. [basic.def.odr]
func (c *Checker) load(x tree.Expr) tree.Expr {
	result := prvalue(x.Type(), x.Pos())
	if x.Type().Quals&tree.AtomicQual != 0 {
		return c.atomicAccess(tree.AtomicLoad, c.pointerTo(x, x.Pos()), nil, x.Pos())
	}
	switch x := x.(type) {
	case *tree.Conditional:
		return c.choice(result, x.Cond, c.value(x.Then), c.value(x.Else))
	case *tree.Comma:
		return &tree.Comma{Typed: result, X: x.X, Y: c.load(x.Y)}
	}
	if root := constantRoot(x); root != nil && !result.T.HasLanes() {
		if v, ok := c.folded(&tree.Load{Typed: result, X: x}); ok && (v.Object == nil || !v.Object.IsTemporary) {
			if !c.isUnevaluated() {
				c.forgetUse(root)
			}
			return c.knownValue(result.T, v, x.Pos())
		}
	}
	return &tree.Load{Typed: result, X: x}
}

// constantRoot returns the constant that x is, or is a fixed part of.
func constantRoot(x tree.Expr) *tree.VarRef {
	for whole := true; ; whole = false {
		switch e := x.(type) {
		case *tree.VarRef:
			if v := e.Var; v.Type.IsConst() && (whole || v.Constexpr) && (v.Value != nil || v.Storage != tree.Automatic) {
				return e
			}
			return nil
		case *tree.Member:
			x = e.X
		case *tree.BaseCast:
			x = e.X
		case *tree.Index:
			decay, isCast := e.Pointer.(*tree.Cast)
			if _, fixed := e.Index.(*tree.Constant); !fixed || !isCast || decay.Kind != tree.Decay {
				return nil
			}
			x = decay.X
		default:
			return nil
		}
	}
}

// knownValue returns a constant, recording the use of whatever it points to.
func (c *Checker) knownValue(t *tree.Type, v tree.Value, pos source.Pos) tree.Expr {
	if v.Object != nil {
		switch d := v.Object.Decl.(type) {
		case *tree.Func:
			c.useFunction(d, pos)
		case *tree.Var:
			c.useVariable(&tree.VarRef{Typed: lvalue(d.Type, pos), Var: d})
		}
	}
	return constant(t, v, pos)
}

// materialize gives a prvalue an object to initialize. [conv.rval]
func (c *Checker) materialize(x tree.Expr) tree.Expr {
	if x.Category() != tree.PRValue || isBad(x) {
		return x
	}
	return c.temporary(x.Type(), x)
}

func (c *Checker) temporary(t *tree.Type, init tree.Expr) tree.Expr {
	if isBad(init) || !c.complete(t, init.Pos(), "a temporary has incomplete type %s") {
		return c.bad(init.Pos())
	}
	c.needDestructor(t, init.Pos())
	return &tree.Temporary{Typed: tree.Typed{T: t, At: init.Pos(), Cat: tree.XValue}, Init: init}
}

// discarded prepares an expression whose value is not used. [expr]
func (c *Checker) discarded(x tree.Expr) tree.Expr {
	switch x = c.resolved(x); x.(type) {
	case *tree.VarRef, *tree.Member, *tree.Index, *tree.Deref, *tree.MemberAt:
		if t := x.Type(); t.IsVolatile() && !t.LivesInMemory() && t.Kind != tree.Void {
			return c.load(x)
		}
	}
	if ref, ok := x.(*tree.VarRef); ok && !c.isUnevaluated() {
		if ref.Var.ThreadLocal && !ref.Var.Constexpr {
			// Naming it is how a program has a thread construct it. [basic.start.dynamic]
			return c.pointerTo(x, x.Pos())
		}
		c.forgetUse(ref)
		return &tree.Zero{Typed: prvalue(c.basic.integer, x.Pos())}
	}
	if x.Type().LivesInMemory() {
		return c.materialize(x)
	}
	return x
}

// after returns y, preceded by whatever the evaluation of x does.
func (c *Checker) after(x, y tree.Expr) tree.Expr {
	if x = c.discarded(x); isBad(y) || doesNothingItself(x) {
		return y
	}
	return &tree.Comma{Typed: like(y, y.Type()), X: x, Y: y}
}

func doesNothingItself(x tree.Expr) bool {
	switch x := x.(type) {
	case *tree.Zero, *tree.Constant, *tree.This:
		return true
	case *tree.Deref:
		return doesNothingItself(x.X)
	case *tree.Member:
		return doesNothingItself(x.X)
	}
	return false
}

// condition converts to bool as if by direct initialization. [conv]
func (c *Checker) condition(x tree.Expr) tree.Expr {
	if x.Type().Kind == tree.Unresolved {
		x = c.resolved(x)
	}
	if widened, ok := x.(*tree.Cast); ok && widened.Kind == tree.Arithmetic && widened.X.Type().Kind == tree.Bool && widened.T.IsInteger() {
		return widened.X
	}
	return c.initializeScalar(c.basic.boolean, x, true, "a condition")
}

// contextually converts a class by its one conversion function to a wanted type. [conv]
func (c *Checker) contextually(x tree.Expr, wanted func(*tree.Type) bool) tree.Expr {
	if x = c.value(x); x.Type().Kind != tree.Record {
		return x
	}
	var targets []*tree.Type
	for _, t := range c.conversionTargets(x.Type(), x.Pos()) {
		if t = c.decayed(t.NonReference()); wanted(t) {
			targets = appendUnique(targets, t)
		}
	}
	if len(targets) != 1 {
		return x
	}
	return c.implicit(targets[0], x, "an operand")
}

func (c *Checker) contextualIntegral(x tree.Expr) tree.Expr {
	return c.contextually(x, (*tree.Type).IsIntegral)
}

func (c *Checker) unevaluatedOperand(e syntax.Expr) tree.Expr {
	defer c.setEvaluation(c.setEvaluation(unevaluated))
	return c.resolved(c.expr(e))
}

// typeOperand returns the type that e names, or nil if it is an expression.
func (c *Checker) typeOperand(e syntax.Expr) *tree.Type {
	id, isType := e.(*syntax.TypeID)
	if name := syntax.NameOf(e); name != nil {
		var q qualifier
		if c.withSFINAE(func() { q = c.qualifierOf(name) }) == nil && q.dependent == nil {
			if d := c.tryPart(q, &name.NamePart, false).decl; d != nil {
				if !isTypeName(d) {
					return nil
				}
				if !isType {
					return c.withoutPlaceholder(c.typeNamed(name, false), e.Pos())
				}
			}
		}
	}
	if isType {
		return c.typeID(id)
	}
	return nil
}

func (c *Checker) genericSelection(e *syntax.Generic) tree.Expr {
	t := c.types.Canonical(c.decayed(c.unevaluatedOperand(e.X).Type()))
	var chosen syntax.Expr
	for _, choice := range e.Choices {
		if choice.Type == nil && chosen == nil || choice.Type != nil && c.matchesChoice(c.typeID(choice.Type), t) {
			chosen = choice.Value
		}
	}
	if chosen == nil {
		return c.badf(e.Pos(), "controlling expression type %s not compatible with any generic association type", t)
	}
	return c.expr(chosen)
}

func (c *Checker) matchesChoice(choice, t *tree.Type) bool {
	return choice.Quals&^tree.AlignMask == 0 && c.areCompatible(choice, t)
}

func (c *Checker) fold(e *syntax.Fold) tree.Expr {
	var operands []tree.Expr
	if e.Init != nil && e.Left {
		operands = append(operands, c.expr(e.Init))
	}
	c.expand(e.Packs, e.Pos(), func(bool) { operands = append(operands, c.expr(e.Pattern)) })
	if e.Init != nil && !e.Left {
		operands = append(operands, c.expr(e.Init))
	}
	last := len(operands) - 1
	switch {
	case last >= 0:
	case e.Op == token.AndAnd || e.Op == token.OrOr:
		return c.boolConstant(e.Op == token.AndAnd, e.Pos())
	case e.Op == token.Comma:
		return c.nothing(e.Pos())
	default:
		return c.badf(e.Pos(), "unary fold expression has empty expansion for operator '%s' with no fallback value", e.Op)
	}
	if e.Left {
		x := operands[0]
		for _, y := range operands[1:] {
			x = c.binary(e.Op, x, y, e.Pos())
		}
		return x
	}
	y := operands[last]
	for i := last - 1; i >= 0; i-- {
		y = c.binary(e.Op, operands[i], y, e.Pos())
	}
	return y
}

// nothing is void().
func (c *Checker) nothing(pos source.Pos) tree.Expr { return c.toVoid(c.boolConstant(false, pos), pos) }

func (c *Checker) toVoid(x tree.Expr, pos source.Pos) tree.Expr {
	if x = c.discarded(x); isBad(x) {
		return x
	}
	return &tree.Cast{Typed: prvalue(c.basic.void, pos), Kind: tree.ToVoid, X: x}
}
