package codegen

import (
	"gocc/internal/core/ir"
	"gocc/internal/core/token"
	"gocc/internal/core/tree"
)

// valueAs evaluates what initializes a scalar or a reference of type t.
func (f *function) valueAs(x tree.Expr, t *tree.Type) *ir.Value {
	if t.IsReference() {
		return f.adapt(f.addressOf(x).ptr, f.Memory(t))
	}
	return f.scalar(x)
}

// discard evaluates x for its effects.
func (f *function) discard(x tree.Expr) {
	switch t := x.Type(); {
	case x.Category() != tree.PRValue:
		f.place(x)
	case t.LivesInMemory():
		f.initialize(f.temporary(t, "agg.tmp"), t, x)
	default:
		f.scalar(x)
	}
}

// scalar evaluates a prvalue that is no class or array. It returns nil for void.
func (f *function) scalar(x tree.Expr) *ir.Value {
	outer := f.at(x.Pos())
	v := f.valueOf(x)
	f.b.Pos = outer
	return v
}

func (f *function) valueOf(x tree.Expr) *ir.Value {
	switch x := x.(type) {
	case *tree.Load:
		return f.load(f.place(x.X))
	case *tree.Constant:
		return f.scalarConstant(x.Value, x.T, f.Value(x.T))
	case *tree.Zero:
		return f.scalarConstant(zeroOf(x.T), x.T, f.Value(x.T))
	case *tree.Uninitialized:
		return ir.Undef(f.Value(x.T))
	case *tree.AddressOf:
		return f.addressOf(x.X).ptr
	case *tree.This:
		return f.this

	case *tree.Cast:
		return f.cast(x)
	case *tree.BaseCast:
		return f.rebaseScalar(x)
	case *tree.DynamicCast:
		return f.dynamicCastOfPointer(x)
	case *tree.Unary:
		return f.unary(x)
	case *tree.Binary:
		return f.binaryExpr(x)
	case *tree.Logical:
		return f.logical(x)
	case *tree.Conditional:
		return f.conditionalScalar(x)
	case *tree.Comma:
		f.discard(x.X)
		return f.scalar(x.Y)
	case *tree.Assign:
		_, v := f.assign(x)
		return v
	case *tree.Step:
		_, v := f.step(x)
		return v

	case *tree.Aggregate:
		return f.assemble(x)
	case *tree.Lane:
		whole := f.scalar(x.X)
		if x.X.Type().Kind == tree.Complex {
			return f.b.Extract(whole, x.Index.(*tree.Constant).Value.Int())
		}
		return f.extractLane(whole, f.scalar(x.Index))
	case *tree.Shuffle:
		first := f.scalar(x.X)
		if x.Y == nil {
			return f.permute(first, nil, x.Lanes)
		}
		return f.permute(first, f.scalar(x.Y), x.Lanes)

	case *tree.Call:
		return f.call(x, address{})
	case *tree.BuiltinCall:
		return f.builtin(x)
	case *tree.Atomic:
		return f.atomic(x)
	case *tree.New:
		return f.newExpr(x)
	case *tree.Suspend:
		f.suspend(x)
		return nil
	case *tree.Delete:
		f.deleteExpr(x)
		return nil

	case *tree.Let:
		f.bindOperand(x.Bound)
		return f.scalar(x.Body)
	case *tree.Bound:
		return f.bound[x].value
	case *tree.DefaultInit:
		outer := f.enterDefaultInit()
		v := f.scalar(x.X)
		f.this = outer
		return v
	case *tree.StmtExpr:
		var v *ir.Value
		f.statementExpr(x, func() { v = f.scalar(x.Result) })
		return v
	case *tree.Repeat:
		f.repeat(x)
		return nil
	case *tree.Throw:
		f.throw(x)
		return nil
	}
	panic(unexpected(x))
}

func zeroOf(t *tree.Type) tree.Value {
	if t.HasLanes() {
		return tree.Value{Object: &tree.Object{}}
	}
	return tree.Value{}
}

// statementExpr emits GNU's ({ statements; result; }).
func (f *function) statementExpr(x *tree.StmtExpr, result func()) {
	depth, mode := len(f.cleanups), f.floatMode
	f.changeFloatMode(x.Body.Float)
	f.enclosing = append(f.enclosing, openStatementExpr{x.Body, depth})
	scope := f.enterBlock(x.Body)
	f.statements(x.Body.Stmts)
	if x.Result != nil {
		f.fullExpression(result)
	}
	f.b.Scope = scope
	f.enclosing = f.enclosing[:len(f.enclosing)-1]
	f.endScopes(depth)
	f.setFloatMode(mode)
}

// assemble builds a vector or a complex number from its parts.
func (f *function) assemble(x *tree.Aggregate) *ir.Value {
	if x.T.Kind == tree.Complex {
		return f.complexOf(f.scalar(x.Elements[0].Value), f.scalar(x.Elements[1].Value))
	}
	v := ir.Zero(f.Memory(x.T))
	for _, e := range x.Elements {
		v = f.insertLane(v, f.scalar(e.Value), f.m.ConstInt(ir.I32, e.Index))
	}
	return v
}

// logical computes the value of && or ||. A condition needs none; see branch.
func (f *function) logical(x *tree.Logical) *ir.Value {
	first := f.scalar(x.X)
	early := f.b.Leaving(ir.ConstBool(x.Op == token.OrOr))
	var second, done *ir.Block
	if x.Op == token.AndAnd {
		second, done = f.newBlock("land.rhs"), f.newBlock("land.end")
		f.b.Branch(first, second, done)
	} else {
		second, done = f.newBlock("lor.rhs"), f.newBlock("lor.end")
		f.b.Branch(first, done, second)
	}
	f.b.Start(second)
	f.conditional++
	late := f.b.Leaving(f.scalar(x.Y))
	f.conditional--
	f.b.Start(done)
	return f.b.Phi(early, late)
}

// conditionalScalar needs no branch to choose between constants, or lane by lane.
func (f *function) conditionalScalar(x *tree.Conditional) *ir.Value {
	_, isThenKnown := x.Then.(*tree.Constant)
	_, isElseKnown := x.Else.(*tree.Constant)
	t := x.Cond.Type()
	if !t.IsVector() && (!isThenKnown || !isElseKnown) {
		return f.choose(x, f.scalar)
	}
	cond := f.scalar(x.Cond)
	if t.Kind == tree.ExtVector {
		// As in OpenCL, the highest bit of each lane decides.
		cond = f.b.ICmp(ir.SLT, cond, ir.Zero(cond.Type))
	} else if t.IsVector() {
		cond = f.b.ICmp(ir.NE, cond, ir.Zero(cond.Type))
	}
	then := f.scalar(x.Then)
	otherwise := f.adapt(f.scalar(x.Else), then.Type)
	return f.b.Select(cond, then, otherwise).Named("cond")
}

// choose emits the arms of a conditional, and joins their values unless those are nil.
func (f *function) choose(x *tree.Conditional, arm func(tree.Expr) *ir.Value) *ir.Value {
	if known, ok := x.Cond.(*tree.Constant); ok {
		if known.Value.IsZero() {
			return arm(x.Else)
		}
		return arm(x.Then)
	}
	then, otherwise, done := f.newBlock("cond.true"), f.newBlock("cond.false"), f.newBlock("cond.end")
	f.branch(x.Cond, then, otherwise)
	f.conditional++
	f.b.Start(then)
	first := f.b.Leaving(arm(x.Then))
	f.b.Jump(done)
	f.b.Start(otherwise)
	second := f.b.Leaving(arm(x.Else))
	f.conditional--
	f.b.Start(done)
	if first.Value == nil {
		return nil
	}
	return f.b.Phi(first, second).Named("cond")
}

// unless gives the value instead if cond holds, and otherwise what compute emits.
func (f *function) unless(cond, instead *ir.Value, compute func() *ir.Value) *ir.Value {
	otherwise, done := f.newBlock("cast.notnull"), f.newBlock("cast.end")
	early := f.b.Leaving(instead)
	f.b.Branch(cond, done, otherwise)
	f.b.Start(otherwise)
	late := f.b.Leaving(f.adapt(compute(), instead.Type))
	f.b.Start(done)
	return f.b.Phi(late, early).Named("cast.result")
}

// when emits code that runs only if cond holds.
func (f *function) when(cond *ir.Value, name string, emit func()) {
	then, done := f.newBlock(name+".action"), f.newBlock(name+".done")
	f.b.Branch(cond, then, done)
	f.b.Start(then)
	emit()
	f.b.Start(done)
}
