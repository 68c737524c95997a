package sema

import (
	"cmp"
	"slices"

	"gocc/frontend/internal/syntax"
	"gocc/internal/core/source"
	"gocc/internal/core/tree"
)

// Aggregate initialization walks the list once, with a stack of the aggregates that are open. Elided braces open
// and close the inner ones, and a designator moves the cursor:
//
//	struct { int a[2], b; } s = {1, 2, 3};         // a is open for the first two elements
//	struct { int a[2], b; } t = {.a[1] = 2, 3};    // the 3 goes on from there, to b

// filling is an aggregate while its parts are being given. A part's value is another filling while that is open.
type filling struct {
	tree.Typed
	parts         []tree.Element // of a class, all of them; otherwise those given, in any order
	places        map[int64]int  // in parts, by index, once the order has been broken
	next          int64          // the part that the next element initializes
	mayGrow       bool           // its flexible array member can be given elements
	inParentheses bool           // and not in braces
	whole         *tree.Bound    // the value that it was given before some parts were changed, or nil
}

func (c *Checker) newFilling(t *tree.Type, pos source.Pos) *filling {
	f := &filling{Typed: prvalue(t, pos)}
	if t.Kind == tree.Record {
		for _, base := range t.Class.Bases {
			f.parts = append(f.parts, tree.Element{Base: base})
		}
		for _, field := range t.Class.Fields {
			if !field.IsPadding() {
				f.parts = append(f.parts, tree.Element{Field: field})
			}
		}
	}
	return f
}

func (f *filling) isFull() bool {
	if f.T.Kind == tree.Record {
		return f.next >= int64(len(f.parts))
	}
	return f.next >= f.T.Len && f.T.Len != tree.UnknownLen
}

// take returns the next part and its type, and moves on.
func (f *filling) take() (*tree.Element, *tree.Type) {
	i := f.next
	f.next++
	if f.T.Kind != tree.Record {
		return f.element(i), f.T.Elem
	}
	part := &f.parts[i]
	if f.T.Class.IsUnion() {
		// The member that is given last is the active one, and fills the union.
		kept := part.Value
		for j := range f.parts {
			f.parts[j].Value = nil
		}
		part.Value = kept
		f.next = int64(len(f.parts))
	}
	return part, partType(part)
}

// element returns the part at an index of an array or vector, which it adds if that has not been given yet.
func (f *filling) element(i int64) *tree.Element {
	if n := len(f.parts); f.places == nil && n > 0 && f.parts[n-1].Index >= i {
		f.places = map[int64]int{}
		for place, part := range f.parts {
			f.places[part.Index] = place
		}
	}
	if place, given := f.places[i]; given {
		return &f.parts[place]
	}
	if f.places != nil {
		f.places[i] = len(f.parts)
	}
	f.parts = append(f.parts, tree.Element{Index: i})
	return &f.parts[len(f.parts)-1]
}

func partType(part *tree.Element) *tree.Type {
	if part.Base != nil {
		return part.Base.Class.Type
	}
	return part.Field.Type
}

// aggregate initializes part by part, with braces elided and designators as in C. [dcl.init.aggr]
func (c *Checker) aggregate(t *tree.Type, list *braceList) tree.Expr {
	if t.Kind == tree.Array && !c.complete(t.Elem, list.At, "array has incomplete element type %s") {
		return c.bad(list.At)
	}
	outermost := c.newFilling(t, list.At)
	outermost.mayGrow = list.isStatic
	if t.Kind != tree.Record {
		outermost.parts = make([]tree.Element, 0, len(list.elements))
	} else {
		c.checkDesignatorOrder(t.Class, list)
	}
	open := []*filling{outermost}
	for _, x := range list.elements {
		if d, ok := x.(*designated); ok {
			open = c.designate(open[:1], d.path, d.value)
		} else {
			open = c.fillNext(open, x)
		}
		if open == nil {
			return c.bad(list.At)
		}
	}
	return c.finishFilling(outermost)
}

// fillNext gives x to the next part, and returns the aggregates that are then open, or nil after an error.
func (c *Checker) fillNext(open []*filling, x tree.Expr) []*filling {
	for {
		for len(open) > 1 && open[len(open)-1].isFull() {
			open = open[:len(open)-1]
		}
		f := open[len(open)-1]
		if f.isFull() {
			const excess = "excess elements in the initializer of %s"
			if c.isC() {
				c.warnf(x.Pos(), "excess-initializers", excess, f.T)
				return open
			}
			c.errorf(x.Pos(), excess, f.T)
			return nil
		}
		part, t := f.take()
		if lacksBound(t) && !f.mayGrow {
			c.errorf(x.Pos(),
				"a flexible array member can be initialized only at the top of a variable that is static")
			return nil
		}
		if c.initializesWhole(t, x) {
			part.Value = c.withoutNarrowing(t, x, "an element")
			if isBad(part.Value) {
				return nil
			}
			return open
		}
		// The braces of this part are elided, so x goes to its first part.
		inner := c.openPart(part, t, x.Pos())
		inner.next = 0
		if inner.isFull() {
			c.errorf(x.Pos(), "initializer for aggregate with no elements requires explicit braces")
			return nil
		}
		open = append(open, inner)
	}
}

// initializesWhole reports whether x is for a part of type t itself, and not for the first part within that.
func (c *Checker) initializesWhole(t *tree.Type, x tree.Expr) bool {
	switch {
	case !c.isAggregate(t) || isList(x) || isBad(x):
		return true
	case t.Kind == tree.Array:
		return isStringFor(t, x)
	case t.IsVector():
		return x.Type().IsVector()
	case c.class(t.Class).plain && x.Type().Kind != tree.Record:
		return false
	}
	return c.conversionTo(x, t, false).rank != impossible
}

// openPart returns the filling of a part that is an aggregate of type t.
func (c *Checker) openPart(part *tree.Element, t *tree.Type, pos source.Pos) *filling {
	if inner, ok := part.Value.(*filling); ok {
		return inner
	}
	inner := c.newFilling(t, pos)
	// A designator may change one part of what earlier braces gave, or one character of a string.
	switch given := part.Value.(type) {
	case *tree.Aggregate:
		inner.startFrom(given)
	case *tree.Constant:
		if t.Kind == tree.Array {
			inner.startFromString(given)
		}
	case nil, *tree.Zero:
	default:
		if c.isC() && !t.IsVector() {
			c.startFromValue(inner, given)
		}
	}
	part.Value = inner
	return inner
}

func (f *filling) startFrom(given *tree.Aggregate) {
	if f.T.Kind != tree.Record {
		f.parts = slices.Clone(given.Elements)
		return
	}
	for _, e := range given.Elements {
		i := slices.IndexFunc(f.parts, func(p tree.Element) bool { return p.Field == e.Field && p.Base == e.Base })
		f.parts[i] = e
	}
}

func (f *filling) startFromString(text *tree.Constant) {
	unit := f.T.Elem.Unqual
	for i := range text.T.Len {
		if v := text.Value.Object.Load(i*unit.Size(), unit.Size()); !v.IsZero() {
			f.parts = append(f.parts, tree.Element{Index: i, Value: constant(unit, v.Wrapped(unit), text.At)})
		}
	}
}

// startFromValue gives each part of f what it has in x, which is evaluated once. (DR 413)
//
//	struct Line line = {.from = origin(), .from.y = 1};
func (c *Checker) startFromValue(f *filling, x tree.Expr) {
	object := c.materialize(x)
	f.whole = &tree.Bound{Typed: like(object, object.Type()), X: object}
	for i := range f.parts {
		if field := f.parts[i].Field; !lacksBound(field.Type) {
			f.parts[i].Value = c.copyParts(field.Type, c.field(f.whole, field, f.At), f.At)
		}
	}
	if f.T.Kind != tree.Array {
		return
	}
	for i := range f.T.Len {
		element := c.builtInSubscript(f.whole, c.sizeConstant(i, f.At), f.At)
		f.parts = append(f.parts, tree.Element{Index: i, Value: c.copyParts(f.T.Elem, element, f.At)})
	}
}

// designate gives x to the part that path leads to from the innermost open aggregate. Its result is as fillNext's.
func (c *Checker) designate(open []*filling, path []syntax.Designator, x tree.Expr) []*filling {
	f := open[len(open)-1]
	step := path[0]
	first, last, rest := c.designatedRange(f, path)
	if first < 0 {
		return nil
	}
	if last > first && c.fn != nil && c.wouldRepeatEffects(x) {
		c.unsupported(x.Pos(), "an initializer with side effects for a range of elements")
		return nil
	}
	result := open
	for i := first; i <= last && result != nil; i++ {
		f.next = i
		if len(rest) == 0 {
			result = c.fillNext(slices.Clip(open), x)
			continue
		}
		part, t := f.take()
		if !c.isAggregate(t) {
			c.errorf(step.Pos(), "a designator cannot go into the type %s", t)
			return nil
		}
		inner := c.openPart(part, t, step.Pos())
		result = c.designate(append(slices.Clip(open), inner), rest, x)
	}
	return result
}

// wouldRepeatEffects reports whether it matters that a range evaluates x for each element, where GCC does so once.
func (c *Checker) wouldRepeatEffects(x tree.Expr) bool {
	switch x := x.(type) {
	case *braceList:
		return slices.ContainsFunc(x.elements, c.wouldRepeatEffects)
	case *designated:
		return c.wouldRepeatEffects(x.value)
	}
	if !c.hasSideEffects(x) {
		return false
	}
	if x.Type().IsScalar() && x.Category() == tree.PRValue {
		_, isConstant := c.folded(x)
		return !isConstant
	}
	return true
}

// designatedRange returns the parts that the first designator means, or -1, and the designators that apply inside
// them.
func (c *Checker) designatedRange(f *filling, path []syntax.Designator) (first, last int64, rest []syntax.Designator) {
	step := path[0]
	namesField := step.Field != 0
	if namesField != (f.T.Kind == tree.Record) {
		c.errorf(step.Pos(), "this designator cannot initialize the type %s", f.T)
		return -1, -1, nil
	}
	rest = path[1:]
	if !namesField {
		first, last = c.designatedElements(f.T, step)
		return first, last, rest
	}
	var field *tree.Field
	switch named := c.lookupMember(f.T.Class, step.Field, false, false).decl.(type) {
	case *tree.Field:
		field = named
	case *indirectField:
		// Go into the anonymous member, and look for the same name there.
		field = named.path[0]
		rest = path
	}
	c.checkNameAvailable(field, step.Pos())
	isField := func(p tree.Element) bool { return p.Field != nil && p.Field == field }
	first = int64(indexFrom(f.parts, min(int(f.next), len(f.parts)), isField))
	if first < 0 {
		c.errorf(step.Pos(), "field designator %s does not refer to any field in type %s", step.Field, f.T)
	}
	return first, first, rest
}

// designatedElements checks [i], or GNU's [i ... j], for an array of type t. It returns -1 after an error.
func (c *Checker) designatedElements(t *tree.Type, step syntax.Designator) (first, last int64) {
	first, ok := c.integerConstant(step.Index, "array designator")
	last = first
	if ok && step.Last != nil {
		last, ok = c.integerConstant(step.Last, "array designator")
	}
	if !ok {
		return -1, -1
	}
	if first >= 0 && last > first {
		c.effort.rangeElements += int(min(last-first, rangeLimit+1))
		if c.effort.rangeElements > rangeLimit {
			c.exceeded(step.Pos(), "ranges of designators cover more than %d elements", rangeLimit)
			return -1, -1
		}
	}
	isPastEnd := t.Len != tree.UnknownLen && last >= t.Len
	if first < 0 || last < first || isPastEnd {
		c.errorf(step.Pos(), "array designator is outside the bounds of %s", t)
		return -1, -1
	}
	return first, last
}

// finishFilling initializes the parts that were not given, and gives an array of unknown bound its length.
func (c *Checker) finishFilling(f *filling) tree.Expr {
	x := &tree.Aggregate{Typed: f.Typed, Elements: f.parts}
	if f.T.Kind == tree.Record && f.T.Class.IsUnion() {
		// The active member is the one given, or else the one with a default initializer, or else the first.
		info := c.class(f.T.Class)
		active := slices.IndexFunc(f.parts, func(p tree.Element) bool { return p.Value != nil })
		if active < 0 {
			active = slices.IndexFunc(f.parts, func(p tree.Element) bool { return info.defaults[p.Field].x != nil })
		}
		if active < 0 && (len(f.parts) == 0 || info.plain) {
			return &tree.Zero{Typed: f.Typed}
		}
		active = max(active, 0)
		x.Elements = f.parts[active : active+1]
	}
	for i := range x.Elements {
		part := &x.Elements[i]
		if inner, ok := part.Value.(*filling); ok {
			part.Value = c.finishFilling(inner)
			if inner.whole != nil && !isBad(part.Value) {
				part.Value = &tree.Let{Typed: inner.Typed, Bound: inner.whole, Body: part.Value}
			}
		} else if part.Value == nil {
			part.Value = c.omittedMember(f, part)
		}
		if isBad(part.Value) {
			return part.Value
		}
	}
	if f.T.Kind == tree.Record {
		return x
	}
	if f.places != nil {
		slices.SortFunc(x.Elements, func(a, b tree.Element) int { return cmp.Compare(a.Index, b.Index) })
	}
	if f.T.Len == tree.UnknownLen {
		var length int64
		if n := len(x.Elements); n > 0 {
			length = x.Elements[n-1].Index + 1
		}
		x.T = c.types.Array(f.T.Elem, length)
	}
	if int64(len(x.Elements)) < x.T.Len {
		x.Filler = c.omittedFrom(f, x.T.Elem)
		if isBad(x.Filler) {
			return x.Filler
		}
	}
	return x
}

// extent returns the bytes that an initializer needs if it gives a flexible array member elements, and otherwise 0.
func extent(init tree.Expr) int64 {
	x, ok := init.(*tree.Aggregate)
	if !ok || len(x.Elements) == 0 {
		return 0
	}
	last := x.Elements[len(x.Elements)-1]
	if last.Field == nil || !lacksBound(last.Field.Type) || last.Value.Type().Len <= 0 {
		return 0
	}
	return max(x.T.Size(), last.Field.Offset+last.Value.Type().Size())
}

// lacksBound reports whether t is an array of unknown bound, T[].
func lacksBound(t *tree.Type) bool { return t.Kind == tree.Array && t.Len == tree.UnknownLen }

// omittedMember initializes a base or field that the list leaves out, by its default member initializer if it has one.
func (c *Checker) omittedMember(f *filling, part *tree.Element) tree.Expr {
	pos := f.At
	if field := part.Field; field != nil {
		if x := c.defaultMemberInit(field, pos); x != nil {
			return &tree.DefaultInit{Typed: like(x, x.Type()), X: x}
		}
		if field.Type.IsReference() {
			return c.badf(pos, "reference member %s is not initialized", field)
		}
	}
	return c.omittedFrom(f, partType(part))
}

// omittedFrom initializes a part of type t that has no initializer at all.
func (c *Checker) omittedFrom(f *filling, t *tree.Type) tree.Expr {
	if f.inParentheses {
		return c.valueInitialize(t, f.At)
	}
	return c.omitted(t, f.At)
}

// omitted initializes as from empty braces.
func (c *Checker) omitted(t *tree.Type, pos source.Pos) tree.Expr {
	if c.isPlainData(t) {
		return &tree.Zero{Typed: prvalue(t, pos)}
	}
	return c.initializeFromList(t, &braceList{Typed: prvalue(c.basic.unresolved, pos)}, false, "an element")
}
