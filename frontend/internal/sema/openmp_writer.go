package sema

import (
	"gocc/internal/core/source"
	"gocc/internal/core/token"
	"gocc/internal/core/tree"
)

// ompWriter adds the statements that an OpenMP directive stands for. They all have its position.
type ompWriter struct {
	*Checker
	pos source.Pos
}

// reusable makes a new node for the same object or value each time, since no node may be used twice.
type reusable func() tree.Expr

// named refers to the very variable, whatever constructs stand around.
func (w ompWriter) named(v *tree.Var) reusable {
	return func() tree.Expr { return w.plainRef(v, w.pos) }
}

func (c *Checker) plainRef(v *tree.Var, pos source.Pos) tree.Expr {
	if v.Invalid || v.Type.Kind == tree.Invalid {
		return c.bad(pos)
	}
	return &tree.VarRef{Typed: lvalue(v.Type.NonReference(), pos), Var: v}
}

// local declares a variable that starts as x.
func (w ompWriter) local(name string, t *tree.Type, x tree.Expr) reusable {
	return w.named(w.implicitVariable("omp."+name, t, x, w.pos))
}

// computed evaluates a scalar once. A constant stays one, which the optimizer could not see through libgomp.
func (w ompWriter) computed(name string, x tree.Expr) reusable {
	x = w.value(x)
	if isBad(x) {
		return func() tree.Expr { return x }
	}
	if v, isKnown := w.folded(x); isKnown && v.Object == nil {
		return func() tree.Expr { return constant(x.Type(), v, w.pos) }
	}
	return w.local(name, x.Type(), x)
}

// index is a number in the type that iterations and elements are counted in.
func (w ompWriter) index(n int64) tree.Expr { return w.sizeConstant(n, w.pos) }

func (w ompWriter) fixed(n int64) reusable { return func() tree.Expr { return w.index(n) } }

func (w ompWriter) asIndex(x tree.Expr) tree.Expr { return w.converted(x, w.basic.size) }

func (w ompWriter) anyPointer() *tree.Type { return w.types.Pointer(w.basic.void) }

func (w ompWriter) null() tree.Expr { return constant(w.anyPointer(), tree.Value{}, w.pos) }

func (w ompWriter) converted(x tree.Expr, t *tree.Type) tree.Expr {
	if isBad(x) {
		return x
	}
	return w.convertScalar(w.value(x), t)
}

func (w ompWriter) op(op token.Kind, x, y tree.Expr) tree.Expr { return w.binary(op, x, y, w.pos) }

// either is cond ? x : y, for two scalars of one type.
func (w ompWriter) either(cond, x, y tree.Expr) tree.Expr {
	if isBad(cond, x, y) {
		return w.bad(w.pos)
	}
	return w.choice(prvalue(x.Type().Unqual, w.pos), w.condition(cond), w.value(x), w.value(y))
}

func (w ompWriter) do(x tree.Expr) { w.emit(&tree.Eval{X: w.discarded(x)}) }

func (w ompWriter) set(x, y tree.Expr) { w.do(w.op(token.Assign, x, y)) }

// when returns the if statement that it has added.
func (w ompWriter) when(cond tree.Expr, then func()) *tree.If {
	s := &tree.If{Cond: w.condition(cond), Then: w.nested(then)}
	w.emit(s)
	return s
}

// repeat adds "for (; cond; step) body", where step may be nil, and returns it.
func (w ompWriter) repeat(cond, step tree.Expr, body func()) *tree.Loop {
	s := &tree.Loop{Keyword: token.For, Cond: w.condition(cond), Body: w.nested(body)}
	if step != nil {
		s.Step = w.discarded(step)
	}
	w.emit(s)
	return s
}

// runtime calls a function of libgomp, whose parameters have the types of the arguments.
func (w ompWriter) runtime(name string, result *tree.Type, args ...tree.Expr) tree.Expr {
	if isBad(args...) {
		return w.bad(w.pos)
	}
	var params []*tree.Type
	for i, arg := range args {
		args[i] = w.value(arg)
		params = append(params, args[i].Type())
	}
	f := &tree.Func{Side: tree.Host, Flags: tree.NoThrow}
	f.Symbol = tree.Symbol{
		Entity:  tree.Entity{Name: w.Names.Intern(name), Pos: w.pos, Parent: w.global.owner},
		Type:    w.types.Function(result, params, tree.Traits{Noexcept: true}),
		ExternC: true,
	}
	return &tree.Call{Typed: prvalue(result, w.pos), Func: w.registerFunc(f, funcInfo{}), Args: args}
}

// perform adds a call of one that has no result.
func (w ompWriter) perform(name string, args ...tree.Expr) {
	w.do(w.runtime(name, w.basic.void, args...))
}

// pointerArray declares a void *[] that holds some pointers or numbers, and returns its address.
func (w ompWriter) pointerArray(elements []tree.Expr) tree.Expr {
	v := newVar(w.entity(w.Names.Intern("omp.list"), w.pos), w.types.Array(w.anyPointer(), int64(len(elements))))
	v.Defined = true
	w.emit(&tree.Declare{Var: v})
	for i, x := range elements {
		w.set(w.subscript(w.named(v)(), w.index(int64(i)), w.pos), w.converted(x, w.anyPointer()))
	}
	return w.value(w.named(v)())
}

// elementCount returns the number of innermost elements in t, which is 1 unless t is an array.
func (w ompWriter) elementCount(t *tree.Type) tree.Expr {
	count := w.index(1)
	for ; t.Kind == tree.Array; t = t.Elem {
		count = w.op(token.Star, count, w.lengthOf(t, w.pos))
	}
	return count
}

// firstElement returns a pointer to the first innermost element of the glvalue x, or to x if that is no array.
func (w ompWriter) firstElement(x tree.Expr) reusable {
	if isBad(x) {
		return func() tree.Expr { return x }
	}
	return w.computed("first", w.converted(w.pointerTo(x, w.pos), w.types.Pointer(x.Type().Innermost())))
}

// eachElement adds a loop over count elements. Its body is given the means to turn a pointer into the current one.
func (w ompWriter) eachElement(count reusable, body func(element func(first reusable) tree.Expr)) {
	i := w.local("element", w.basic.size, w.index(0))
	w.repeat(w.op(token.Lt, i(), count()), w.unary(token.Inc, i(), false, w.pos), func() {
		body(func(first reusable) tree.Expr { return w.builtInSubscript(first(), i(), w.pos) })
	})
}

// setWhole is set for what may be an array.
func (w ompWriter) setWhole(to, from tree.Expr) {
	if to.Type().Kind != tree.Array {
		w.set(to, from)
		return
	}
	count := w.computed("count", w.elementCount(to.Type()))
	target, source := w.firstElement(to), w.firstElement(from)
	w.eachElement(count, func(element func(reusable) tree.Expr) { w.set(element(target), element(source)) })
}
