package codegen

import (
	"gocc/codegen/internal/llvm"
	"gocc/internal/core/token"
	"gocc/internal/core/tree"
)

// valueAs evaluates what initializes a scalar or a reference of type t.
func (f *function) valueAs(x tree.Expr, t *tree.Type) llvm.Value {
	if t.IsReference() {
		return f.b.Adapt(f.addressOf(x).ptr, f.Memory(t))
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
func (f *function) scalar(x tree.Expr) llvm.Value {
	outer := f.at(x.Pos())
	v := f.untypedScalar(x)
	f.b.Pos = outer
	if t := x.Type(); f.m.TypedPointers && t.Kind == tree.Pointer {
		return f.b.Adapt(v, f.Memory(t))
	}
	return v
}

func (f *function) untypedScalar(x tree.Expr) llvm.Value {
	switch x := x.(type) {
	case *tree.Load:
		return f.load(f.place(x.X))
	case *tree.Constant:
		return f.scalarConstant(x.Value, x.T, f.Value(x.T))
	case *tree.Cast:
		return f.cast(x)
	case *tree.Binary:
		return f.binaryExpr(x)
	case *tree.Call:
		return f.call(x, address{})
	case *tree.BuiltinCall:
		return f.builtin(x)
	case *tree.AddressOf:
		return f.addressOf(x.X).ptr
	case *tree.This:
		return f.this
	case *tree.Unary:
		return f.unary(x)
	case *tree.Logical:
		return f.logical(x)
	case *tree.Conditional:
		return f.conditionalScalar(x)
	case *tree.Assign:
		_, v := f.assign(x)
		return v
	case *tree.Step:
		_, v := f.step(x)
		return v
	}
	return f.rareScalar(x)
}

func (f *function) rareScalar(x tree.Expr) llvm.Value {
	switch x := x.(type) {
	case *tree.Comma:
		f.discard(x.X)
		return f.scalar(x.Y)
	case *tree.Lane:
		v := f.scalar(x.X)
		if x.X.Type().Kind == tree.Complex {
			return f.b.ExtractValue(v, int(x.Index.(*tree.Constant).Value.Lo))
		}
		return f.b.ExtractLane(v, f.scalar(x.Index))
	case *tree.Shuffle:
		v := f.scalar(x.X)
		if x.Y == nil {
			return f.b.Shuffle(v, nil, x.Lanes)
		}
		return f.b.Shuffle(v, f.scalar(x.Y), x.Lanes)
	case *tree.Aggregate:
		if x.T.Kind == tree.Complex {
			return f.complexOf(f.scalar(x.Elements[0].Value), f.scalar(x.Elements[1].Value))
		}
		return f.vector(x)
	case *tree.Zero:
		return f.scalarConstant(zeroOf(x.T), x.T, f.Value(x.T))
	case *tree.Uninitialized:
		return llvm.Undef(f.Value(x.T))
	case *tree.BaseCast:
		return f.rebaseScalar(x)
	case *tree.Let:
		f.bind(x.Bound)
		return f.scalar(x.Body)
	case *tree.Bound:
		return f.bound[x].value
	case *tree.DefaultInit:
		defer f.enterDefaultInit()()
		return f.scalar(x.X)
	case *tree.StmtExpr:
		var v llvm.Value
		f.statementExpr(x, func() { v = f.scalar(x.Result) })
		return v
	case *tree.Repeat:
		f.repeat(x, func(llvm.Value) { f.discard(x.Body) })
		return nil
	case *tree.New:
		return f.newExpr(x)
	case *tree.Delete:
		f.deleteExpr(x)
		return nil
	case *tree.Atomic:
		return f.atomic(x)
	}
	panic(unexpected(x))
}

func zeroOf(t *tree.Type) tree.Value {
	if t.HasLanes() {
		return tree.Value{Object: &tree.Object{}}
	}
	return tree.Value{}
}

func (f *function) statementExpr(x *tree.StmtExpr, result func()) {
	depth := len(f.cleanups)
	defer f.setFloatMode(f.floatMode)
	f.changeFloatMode(x.Body.Float)
	f.enclosing = append(f.enclosing, openStatementExpr{x.Body, depth})
	if f.statements(x.Body.Stmts); x.Result != nil {
		f.fullExpression(result)
	}
	f.enclosing = f.enclosing[:len(f.enclosing)-1]
	f.unwind(depth)
}

func (f *function) vector(x *tree.Aggregate) llvm.Value {
	v := llvm.Zero(f.Memory(x.T))
	for _, e := range x.Elements {
		v = f.b.InsertLane(v, f.scalar(e.Value), i32(e.Index))
	}
	return v
}

func (f *function) unary(x *tree.Unary) llvm.Value {
	v := f.scalar(x.X)
	switch t := v.Type(); {
	case x.Op == token.Not:
		return f.b.Binary("xor", v, boolean(true), "lnot")
	case x.Op == token.Tilde:
		return f.b.Binary("xor", v, f.constantOf(t, -1), "not")
	case llvm.IsFloat(t):
		return f.b.Negate(v)
	default:
		return f.arithmetic(token.Minus, llvm.Zero(t), v, x.T, x.At)
	}
}

// constantOf returns n as an integer, or in every lane of a vector.
func (f *function) constantOf(t llvm.Type, n int64) llvm.Value {
	lane, _ := llvm.Lanes(t)
	return f.m.Splat(t, llvm.ConstInt(lane, n))
}

func (f *function) logical(x *tree.Logical) llvm.Value {
	isAnd, prefix := x.Op == token.AndAnd, "lor"
	if isAnd {
		prefix = "land"
	}
	second, done := llvm.NewBlock(prefix+".rhs"), llvm.NewBlock(prefix+".end")
	first := f.scalar(x.X)
	early := f.b.Leaving(boolean(!isAnd))
	if isAnd {
		f.b.Branch(first, second, done)
	} else {
		f.b.Branch(first, done, second)
	}
	f.b.Start(second)
	f.conditional++
	late := f.b.Leaving(f.scalar(x.Y))
	f.conditional--
	f.b.Start(done)
	return f.b.Phi("", early, late)
}

func (f *function) conditionalScalar(x *tree.Conditional) llvm.Value {
	_, thenKnown := x.Then.(*tree.Constant)
	_, elseKnown := x.Else.(*tree.Constant)
	if !x.Cond.Type().IsVector() && (!thenKnown || !elseKnown) {
		return f.choose(x, f.scalar)
	}
	cond := f.scalar(x.Cond)
	if t := x.Cond.Type(); t.Kind == tree.ExtVector {
		// As in OpenCL, the highest bit of each lane decides.
		cond = f.b.Compare("icmp slt", cond, llvm.Zero(cond.Type()), "")
	} else if t.IsVector() {
		cond = f.b.Compare("icmp ne", cond, llvm.Zero(cond.Type()), "")
	}
	then := f.scalar(x.Then)
	return f.b.Select(cond, then, f.scalar(x.Else), "cond")
}

// choose emits the arms of a conditional, and joins their values unless those are nil.
func (f *function) choose(x *tree.Conditional, arm func(tree.Expr) llvm.Value) llvm.Value {
	if known, ok := x.Cond.(*tree.Constant); ok {
		if known.Value.IsZero() {
			return arm(x.Else)
		}
		return arm(x.Then)
	}
	then, otherwise, done := llvm.NewBlock("cond.true"), llvm.NewBlock("cond.false"), llvm.NewBlock("cond.end")
	f.branch(x.Cond, then, otherwise)
	f.conditional++
	f.b.Start(then)
	first := f.b.Leaving(arm(x.Then))
	f.b.Jump(done)
	f.b.Start(otherwise)
	second := f.b.Leaving(arm(x.Else))
	f.conditional--
	if f.b.Start(done); first.X == nil {
		return nil
	}
	return f.b.Phi("cond", first, second)
}

// unlessNull applies convert to a value, unless that equals null, for which it gives instead.
func (f *function) unlessNull(isNull, instead llvm.Value, convert func() llvm.Value) llvm.Value {
	notNull, done := llvm.NewBlock("cast.notnull"), llvm.NewBlock("cast.end")
	early := f.b.Leaving(instead)
	f.b.Branch(isNull, done, notNull)
	f.b.Start(notNull)
	late := f.b.Leaving(f.b.Adapt(convert(), instead.Type()))
	f.b.Start(done)
	return f.b.Phi("cast.result", late, early)
}
