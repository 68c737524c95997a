package sema

import (
	"slices"
	"strings"

	"gocc/frontend/internal/syntax"
	"gocc/internal/core/lang"
	"gocc/internal/core/source"
	"gocc/internal/core/token"
	"gocc/internal/core/tree"
)

// allocationFunctions looks for operator new or delete in the class of t, and then globally. [expr.new]
func (c *Checker) allocationFunctions(text string, t *tree.Type, array, global bool, pos source.Pos) *overloadSet {
	if array {
		text += "[]"
	}
	name := c.Names.Intern(text)
	if class := t.Innermost().Class; class != nil && !global {
		if f := c.lookupMember(class, name, false, false); f.overloads != nil {
			c.checkUnambiguous(f, pos)
			return c.overloadSetOf(f, pos)
		}
	}
	if c.isOverAligned(t) && c.Target.IsHost() {
		c.declareAlignedAllocation(name, pos)
	}
	defer c.restoreScope(c.scope)
	c.scope = c.scope.view(c.order)
	c.declareAllocation(name)
	return c.overloadSetOf(c.lookupIn(c.global, name, false), pos)
}

// declareAllocation declares the usual forms of a global operator new or delete on each side, unless a header has.
// [basic.stc.dynamic]
func (c *Checker) declareAllocation(name token.Name) {
	pointer := c.types.Pointer(c.basic.void)
	isNew := strings.HasPrefix(c.text(name), "operator new")
	usual := c.types.Function(c.basic.void, []*tree.Type{pointer}, tree.Traits{Noexcept: true})
	if isNew {
		usual = c.types.Function(pointer, []*tree.Type{c.basic.size}, tree.Traits{})
	}
	c.declareAllocationForm(name, usual, tree.Host)
	if c.Lang.Offload != lang.NoOffload || !c.Target.IsHost() {
		c.declareAllocationForm(name, usual, tree.Device)
	}
	if !isNew && c.Lang.Year >= 2014 {
		sized := c.types.Function(c.basic.void, []*tree.Type{pointer, c.basic.size}, usual.Traits)
		c.declareAllocationForm(name, sized, tree.Host)
	}
}

func (c *Checker) declareAllocationForm(name token.Name, t *tree.Type, side tree.Side) {
	isSameForm := func(d tree.Decl) bool {
		f := c.prototypeOf(d)
		return slices.Equal(f.Type.Params, t.Params) && (f.Side == side || f.Side == tree.HostDevice)
	}
	if slices.ContainsFunc(c.lookupIn(c.global, name, false).overloads, isSameForm) {
		return
	}
	f := &tree.Func{Side: side}
	f.Entity = tree.Entity{Name: name, Parent: c.global.owner}
	f.Type = t
	c.add(c.global, c.registerFunc(f, funcInfo{}))
}

// deallocator chooses among the usual forms of operator delete. [expr.delete]
func (c *Checker) deallocator(t *tree.Type, array, global bool, pos source.Pos) *tree.Func {
	return c.deallocatorIn(c.allocationFunctions("operator delete", t, array, global, pos), t, array, pos)
}

func (c *Checker) deallocatorIn(set *overloadSet, t *tree.Type, array bool, pos source.Pos) *tree.Func {
	leading := c.leadingDeleteArguments(set, pos)
	size := imagined(c.basic.size, pos)
	class := t.Innermost().Class
	knowsSize := t.Kind != tree.Void && (class == nil || class.Complete)
	if array {
		knowsSize = knowsSize && class != nil && !class.TrivialDestructor
	}
	// A class's operator takes the size only if it must, and a global one whenever it can.
	prefersSize := set.naming == nil && knowsSize && c.Lang.Year >= 2014

	// The forms with an alignment come first. A function of the wrong side is kept only to explain the error.
	var fallback resolution
	alignments := append(c.newAlignments(t, pos), nil)
	if set.naming != nil {
		// A class may have only those.
		if enum := namedType(c.stdMember(c.Names.Intern("align_val_t"))); enum != nil {
			alignments = append(alignments, []tree.Expr{imagined(enum, pos)})
		}
	}
	for _, alignment := range alignments {
		plain := slices.Concat(leading, alignment)
		sized := slices.Concat(leading, []tree.Expr{size}, alignment)
		r := c.resolve(set.overloads, &callSite{args: plain, pos: pos})
		withSize := c.resolve(set.overloads, &callSite{args: sized, pos: pos})
		// The built-in form with a size would pass over the program's own without one.
		if withSize.isOnSide() && (!r.isOnSide() || prefersSize && !withSize.best.fn.IsBuiltIn()) {
			r = withSize
		}
		if r.isOnSide() {
			return c.chosen(r, pos, "function for call to", set.name)
		}
		if r.best == nil && withSize.best != nil {
			r = withSize
		}
		if fallback.best == nil {
			fallback = r
		}
	}
	return c.chosen(fallback, pos, "function for call to", set.name)
}

// isOnSide reports whether the best function is one that the code being checked can call.
func (r resolution) isOnSide() bool { return r.best != nil && r.best.side > wrongSide }

// isOverAligned reports whether t needs more than plain operator new gives, and the language has a way to ask for it.
func (c *Checker) isOverAligned(t *tree.Type) bool {
	const plainAlignment = 16
	class := t.Innermost().Class
	isIncomplete := class != nil && !class.Complete
	return c.Lang.Year >= 2017 && !isIncomplete && t.Align() > plainAlignment
}

// declareAlignedAllocation declares std::align_val_t, and the host's form of an operator that takes it, unless <new>
// has. [basic.stc.dynamic]
func (c *Checker) declareAlignedAllocation(name token.Name, pos source.Pos) {
	defer c.leave(c.enter(c.global.view(seesEverything)))
	c.scope = c.stdNamespace(pos).view(seesEverything)
	at := syntax.At(pos)
	size := &syntax.TypeID{Specs: syntax.Specifiers{At: at, Type: &syntax.BasicType{Kind: c.basic.size.Kind}}}
	enumName := plainName(c.Names.Intern("align_val_t"), pos)
	alignment := namedType(c.lookupIn(c.scope, enumName.Ident, true).decl)
	if alignment == nil {
		alignment = c.declareEnum(&syntax.EnumSpec{At: at, Name: enumName, Scoped: true, Underlying: size}).Type
	}

	memory := c.types.Pointer(c.basic.void)
	t := c.types.Function(c.basic.void, []*tree.Type{memory, alignment}, tree.Traits{Noexcept: true})
	if strings.HasPrefix(c.text(name), "operator new") {
		t = c.types.Function(memory, []*tree.Type{c.basic.size, alignment}, tree.Traits{})
	}
	f := &tree.Func{Symbol: tree.Symbol{Entity: tree.Entity{Name: name, Parent: c.global.owner}, Type: t}}
	isDeclared := func(d tree.Decl) bool { return hasSignatureOf(d, f) }
	if !slices.ContainsFunc(c.lookupIn(c.global, name, false).overloads, isDeclared) {
		c.add(c.global, c.registerFunc(f, funcInfo{}))
	}
}

// newAlignments returns the arguments, best first, that can pass the alignment of a type which needs more than
// plain operator new gives: a std::align_val_t, and the enumeration that the device's built-in operators take.
func (c *Checker) newAlignments(t *tree.Type, pos source.Pos) (alignments [][]tree.Expr) {
	if !c.isOverAligned(t) {
		return nil
	}
	add := func(s *scope, name string) {
		if enum := namedType(c.lookupIn(s, c.Names.Intern(name), true).decl); enum != nil {
			alignments = append(alignments, []tree.Expr{constant(enum, tree.IntValue(t.Align()), pos)})
		}
	}
	defer c.restoreScope(c.scope)
	c.scope = c.scope.view(c.order)
	if std := c.namespaceOf(c.lookupIn(c.global, c.words.std, true).decl); std != nil {
		add(std, "align_val_t")
	}
	add(c.global, "__gocc_alignment")
	return alignments
}

// allocation calls operator new, with the alignment if that is needed and a form takes it.
func (c *Checker) allocation(
	set *overloadSet, t *tree.Type, size tree.Expr, placement []tree.Expr, pos source.Pos,
) tree.Expr {
	for _, alignment := range c.newAlignments(t, pos) {
		args := slices.Concat([]tree.Expr{size}, alignment, placement)
		if c.resolve(set.overloads, &callSite{args: args, pos: pos}).isOnSide() {
			return c.call(set, args, pos)
		}
	}
	return c.call(set, append([]tree.Expr{size}, placement...), pos)
}

// cookieSize returns the bytes before an array that hold its length, which the Itanium ABI keeps where delete needs
// it: to run destructors, or to pass the size.
func (c *Checker) cookieSize(elem *tree.Type, global bool, pos source.Pos) int64 {
	class := elem.Innermost().Class
	takesSize := false
	c.succeeds(func() {
		f := c.deallocator(elem, true, global, pos)
		takesSize = f != nil && f.Owner() != nil && slices.Contains(f.Type.Params, c.basic.size)
	})
	if takesSize || class != nil && !class.TrivialDestructor {
		return max(c.basic.size.Size(), elem.Align())
	}
	return 0
}

// allocatedType returns the type of the object or of the array's elements, and for an array its length.
func (c *Checker) allocatedType(e *syntax.New) (*tree.Type, tree.Expr) {
	id := *e.Type
	if n := len(id.Chunks) - 1; n >= 0 {
		if array, ok := id.Chunks[n].(*syntax.ArrayChunk); ok && array.Size != nil {
			id.Chunks = id.Chunks[:n]
			count := c.contextualIntegral(c.expr(array.Size))
			if !count.Type().IsUnscopedIntegral() {
				count = c.badf(array.Size.Pos(), "array size has non-integer type %s", count.Type())
			}
			return c.typeID(&id), c.convertScalar(count, c.basic.size)
		}
	}
	t := c.deducibleTypeID(&id)
	if t.Kind == tree.Array && t.Len != tree.UnknownLen {
		return t.Elem, c.sizeConstant(t.Len, e.Pos())
	}
	return t, nil
}

// newExpr checks new (placement) T(init) and new T[count]{init}. [expr.new]
func (c *Checker) newExpr(e *syntax.New) tree.Expr {
	pos := e.Pos()
	placement := c.exprs(e.Placement)
	t, count := c.allocatedType(e)
	in := initializer{pos: pos}
	if e.Init != nil {
		in = c.initializerOf(e.Init)
	}
	if placeholderIn(t) != nil {
		t = c.deduceVariableType(t, in, e.Init)
	}
	var elements []tree.Expr
	if lacksBound(t) && count == nil && in.given {
		// new int[]{1, 2} takes its length from the initializer.
		t = t.Elem
		elements = c.newElements(t, in)
		count = c.sizeConstant(int64(len(elements)), pos)
	} else if count != nil && (in.list != nil || c.Lang.HasCXX20()) {
		elements = c.newElements(t, in)
	}
	if t.IsReference() || t.Kind == tree.Function {
		return c.badf(pos, "cannot allocate an object of type %s", t)
	}
	isArray := count != nil
	if isArray && isBad(count) || !c.completeObject(t, pos, "allocation") {
		return c.bad(pos)
	}

	if isArray {
		c.checkNewLength(t, count)
		c.checkDestructible(t, pos)
	}
	size := &tree.Bound{Typed: prvalue(c.basic.size, pos)}
	x := &tree.New{Typed: prvalue(c.types.Pointer(t), pos), Count: count, Size: size}
	operators := c.allocationFunctions("operator new", t, isArray, e.Global, pos)
	x.Allocation = c.allocation(operators, t, size, placement, pos)
	call, ok := x.Allocation.(*tree.Call)
	if !ok {
		return c.bad(pos)
	}
	params := call.Func.Type.Params
	inPlace := call.Func.Owner() == nil && len(params) == 2 && params[1] == c.types.Pointer(c.basic.void)
	// The standard's placement form never returns null, and leaves no room for a cookie.
	if !inPlace {
		x.MayBeNull = c.isNoexcept(call.Func)
		if isArray {
			x.Cookie = c.cookieSize(t, e.Global, pos)
		}
		c.matchDeallocator(x, call, len(placement), e.Global)
	}

	switch {
	case isArray && (in.list != nil || len(in.args) > 0 && c.Lang.HasCXX20()):
		x.Listed = elements
		listed := int64(len(x.Listed))
		if known, ok := count.(*tree.Constant); !ok || known.Value.Int() > listed {
			x.Init = c.omittedFrom(&filling{Typed: x.Typed, inParentheses: in.list == nil}, t)
		} else if known.Value.Int() < listed {
			return c.badf(pos, "excess elements in array initializer")
		}
	case isArray && len(in.args) > 0:
		return c.badf(pos, "array 'new' cannot have initialization arguments")
	default:
		x.Init = c.initialize(t, in, "a new value")
		c.checkConstructorAccess(x.Init)
	}
	if isBad(x.Listed...) || x.Init != nil && isBad(x.Init) {
		return c.bad(pos)
	}
	return x
}

// checkNewLength refuses a constant length that no array can have. [expr.new]
func (c *Checker) checkNewLength(elem *tree.Type, count tree.Expr) {
	known, isConstant := count.(*tree.Constant)
	if !isConstant {
		return
	}
	if length := known.Value.Int(); length < 0 || length > objectSizeLimit/max(elem.Size(), 1) {
		c.strictErrorf(count.Pos(), "the length of the array is negative or too large")
	}
}

// newElements returns the initializers of the first elements of a new array. It takes a string literal apart.
func (c *Checker) newElements(elem *tree.Type, in initializer) (elements []tree.Expr) {
	written := in.args
	if in.list != nil {
		written = in.list.elements
	}
	unbounded := c.types.Array(elem, tree.UnknownLen)
	if len(written) == 0 {
		return nil
	}
	if len(written) > 1 || !isStringFor(unbounded, written[0]) {
		return elementValues(c.initialize(unbounded, in, "an element"))
	}
	text := written[0].(*tree.String)
	for i := range text.T.Len {
		unit := text.Object.Load(i*elem.Size(), elem.Size())
		elements = append(elements, constant(elem.Unqual, unit.Wrapped(elem), text.At))
	}
	return elements
}

// elementValues returns those of an array that has been initialized in order, or else what stands in its place.
func elementValues(array tree.Expr) (values []tree.Expr) {
	aggregate, ok := array.(*tree.Aggregate)
	if !ok {
		return []tree.Expr{array}
	}
	for _, element := range aggregate.Elements {
		for int64(len(values)) < element.Index {
			values = append(values, aggregate.Filler) // a designator has passed over it
		}
		values = append(values, element.Value)
	}
	return values
}

// deleteExpr checks delete p and delete[] p. [expr.delete]
func (c *Checker) deleteExpr(e *syntax.Delete) tree.Expr {
	pos := e.Pos()
	p := c.contextually(c.expr(e.X), func(t *tree.Type) bool { return t.Kind == tree.Pointer })
	if p.Type().Kind != tree.Pointer || p.Type().Elem.Kind == tree.Function {
		return c.badf(pos, "cannot delete expression of type %s", p.Type())
	}
	t := p.Type().Elem
	if !c.tryComplete(t, pos) {
		c.warnf(pos, "delete-incomplete", "deleting a pointer to the incomplete type %s runs no destructor", t)
	}
	isArray := e.Array || t.Kind == tree.Array
	x := &tree.Delete{Typed: prvalue(c.basic.void, pos), X: p, Array: isArray, Global: e.Global}
	x.Deallocator = c.deallocator(t, isArray, e.Global, pos)
	if x.Deallocator == nil || !c.useFunction(x.Deallocator, pos) {
		return c.bad(pos)
	}
	c.checkDeleteAccess(x)
	if !c.isDestroyingDelete(x.Deallocator) || c.hasVirtualDestructor(t.Class) {
		c.needDestructor(t, pos)
	} else {
		x.X = c.standardConversion(p, x.Deallocator.Type.Params[0])
	}
	if x.Array {
		x.Cookie = c.cookieSize(t, e.Global, pos)
	}
	return x
}

// checkDeleteAccess requires access to a class's own operator delete, and to the destructor of a whole object.
// A virtual destructor calls the operator itself.
func (c *Checker) checkDeleteAccess(x *tree.Delete) {
	class := x.X.Type().Elem.Innermost().Class
	if class == nil || !class.Complete {
		return
	}
	if x.Deallocator.Owner() != nil && (x.Array || !c.hasVirtualDestructor(class)) {
		f := c.lookupMember(class, x.Deallocator.Name, false, false)
		c.checkAccess(x.Deallocator, class, f.holder, x.At)
	}
	if destructor := c.class(class).destructor; destructor != nil && !c.isDestroyingDelete(x.Deallocator) {
		c.checkWholeObjectAccess(destructor, x.At)
	}
}
