package sema

import (
	"cmp"
	"slices"

	"gocc/frontend/internal/syntax"
	"gocc/internal/core/source"
	"gocc/internal/core/tree"
)

// filling is an aggregate while its parts are being given. A part's value is another filling while that is open.
type filling struct {
	tree.Typed
	parts   []tree.Element // of a class, all of them; otherwise those given, in any order
	places  map[int64]int  // in parts, by index, once the order has been broken
	next    int64
	mayGrow bool // its flexible array member can be given elements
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
	if f.next++; f.T.Kind == tree.Record {
		part := &f.parts[i]
		if f.T.Class.IsUnion() {
			kept := part.Value
			for j := range f.parts {
				f.parts[j].Value = nil
			}
			part.Value, f.next = kept, int64(len(f.parts))
		}
		return part, partType(part)
	}
	if n := len(f.parts); f.places == nil && n > 0 && f.parts[n-1].Index >= i {
		f.places = map[int64]int{}
		for place, part := range f.parts {
			f.places[part.Index] = place
		}
	}
	if place, given := f.places[i]; given {
		return &f.parts[place], f.T.Elem
	}
	if f.places != nil {
		f.places[i] = len(f.parts)
	}
	f.parts = append(f.parts, tree.Element{Index: i})
	return &f.parts[len(f.parts)-1], f.T.Elem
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
	open := []*filling{c.newFilling(t, list.At)}
	if open[0].mayGrow = list.isStatic; t.Kind != tree.Record {
		open[0].parts = make([]tree.Element, 0, len(list.elements))
	}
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
	return c.finishFilling(open[0])
}

// fillNext gives x to the next part, and returns the aggregates that are then open, or nil after an error.
func (c *Checker) fillNext(open []*filling, x tree.Expr) []*filling {
	for {
		for len(open) > 1 && open[len(open)-1].isFull() {
			open = open[:len(open)-1]
		}
		f := open[len(open)-1]
		if f.isFull() && c.isC() {
			c.warnf(x.Pos(), "excess-initializers", "excess elements in the initializer of %s", f.T)
			return open
		} else if f.isFull() {
			c.errorf(x.Pos(), "excess elements in the initializer of %s", f.T)
			return nil
		}
		part, t := f.take()
		if t.Kind == tree.Array && t.Len == tree.UnknownLen && !f.mayGrow {
			c.errorf(x.Pos(), "a flexible array member can be initialized only at the top of a variable that is static")
			return nil
		}
		if c.initializesWhole(t, x) {
			if part.Value = c.withoutNarrowing(t, x, "an element"); isBad(part.Value) {
				return nil
			}
			return open
		}
		inner := c.openPart(part, t, x.Pos())
		if inner.next = 0; inner.isFull() {
			c.errorf(x.Pos(), "initializer for aggregate with no elements requires explicit braces")
			return nil
		}
		open = append(open, inner)
	}
}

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

func (c *Checker) openPart(part *tree.Element, t *tree.Type, pos source.Pos) *filling {
	if inner, ok := part.Value.(*filling); ok {
		return inner
	}
	inner := c.newFilling(t, pos)
	// A designator may change one part of what earlier braces gave.
	if given, ok := part.Value.(*tree.Aggregate); ok && t.Kind != tree.Record {
		inner.parts = slices.Clone(given.Elements)
	} else if ok {
		for _, e := range given.Elements {
			inner.parts[slices.IndexFunc(inner.parts, func(p tree.Element) bool { return p.Field == e.Field && p.Base == e.Base })] = e
		}
	}
	part.Value = inner
	return inner
}

func (c *Checker) designate(open []*filling, path []syntax.Designator, x tree.Expr) []*filling {
	f, step := open[len(open)-1], path[0]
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
		if f.next = i; len(rest) == 0 {
			result = c.fillNext(slices.Clip(open), x)
			continue
		}
		part, t := f.take()
		if !c.isAggregate(t) {
			c.errorf(step.Pos(), "a designator cannot go into the type %s", t)
			return nil
		}
		result = c.designate(append(slices.Clip(open), c.openPart(part, t, step.Pos())), rest, x)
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
	if !c.hasSideEffects(x, 0) {
		return false
	}
	if x.Type().IsScalar() && x.Category() == tree.PRValue {
		_, isConstant := c.folded(x)
		return !isConstant
	}
	return true
}

// designatedRange returns the parts that the first designator means, or -1, and the designators that apply inside them.
func (c *Checker) designatedRange(f *filling, path []syntax.Designator) (first, last int64, rest []syntax.Designator) {
	step := path[0]
	if (step.Field != 0) != (f.T.Kind == tree.Record) {
		c.errorf(step.Pos(), "this designator cannot initialize the type %s", f.T)
		return -1, -1, nil
	}
	if step.Field != 0 {
		named := c.lookupMember(f.T.Class, step.Field, false, false).decl
		field, _ := named.(*tree.Field)
		if rest = path[1:]; field == nil {
			if indirect, ok := named.(*indirectField); ok {
				field, rest = indirect.path[0], path
			}
		}
		first = int64(slices.IndexFunc(f.parts, func(p tree.Element) bool { return p.Field != nil && p.Field == field }))
		if first < 0 {
			c.errorf(step.Pos(), "field designator %s does not refer to any field in type %s", step.Field, f.T)
		}
		return first, first, rest
	}
	first, ok := c.integerConstant(step.Index, "array designator")
	if last = first; ok && step.Last != nil {
		last, ok = c.integerConstant(step.Last, "array designator")
	}
	if ok && first >= 0 && last > first {
		if c.effort.rangeElements += int(min(last-first, rangeLimit+1)); c.effort.rangeElements > rangeLimit {
			c.exceeded(step.Pos(), "ranges of designators cover more than %d elements", rangeLimit)
			ok = false
		}
	}
	if ok && (first < 0 || last < first || f.T.Len != tree.UnknownLen && last >= f.T.Len) {
		c.errorf(step.Pos(), "array designator is outside the bounds of %s", f.T)
	} else if ok {
		return first, last, path[1:]
	}
	return -1, -1, nil
}

func (c *Checker) finishFilling(f *filling) tree.Expr {
	x := &tree.Aggregate{Typed: f.Typed, Elements: f.parts}
	if f.T.Kind == tree.Record && f.T.Class.IsUnion() {
		active := slices.IndexFunc(f.parts, func(p tree.Element) bool { return p.Value != nil })
		if active < 0 {
			active = slices.IndexFunc(f.parts, func(p tree.Element) bool { return c.class(f.T.Class).defaults[p.Field].x != nil })
		}
		if active < 0 && (len(f.parts) == 0 || c.class(f.T.Class).plain) {
			return &tree.Zero{Typed: f.Typed}
		}
		x.Elements = f.parts[max(active, 0):][:1]
	}
	for i := range x.Elements {
		part := &x.Elements[i]
		if inner, ok := part.Value.(*filling); ok {
			part.Value = c.finishFilling(inner)
		} else if part.Value == nil {
			part.Value = c.omittedMember(part, f.At)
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
	if n := len(x.Elements); f.T.Len == tree.UnknownLen {
		if x.T = c.types.Array(f.T.Elem, 0); n > 0 {
			x.T = c.types.Array(f.T.Elem, x.Elements[n-1].Index+1)
		}
	}
	if int64(len(x.Elements)) < x.T.Len {
		if x.Filler = c.omitted(x.T.Elem, f.At); isBad(x.Filler) {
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
	if f := last.Field; f == nil || f.Type.Kind != tree.Array || f.Type.Len != tree.UnknownLen || last.Value.Type().Len <= 0 {
		return 0
	}
	return max(x.T.Size(), last.Field.Offset+last.Value.Type().Size())
}

func (c *Checker) omittedMember(part *tree.Element, pos source.Pos) tree.Expr {
	if field := part.Field; field != nil {
		if x := c.defaultMemberInit(field, pos); x != nil {
			return &tree.DefaultInit{Typed: like(x, x.Type()), X: x}
		}
		if field.Type.IsReference() {
			return c.badf(pos, "reference member %s is not initialized", field)
		}
	}
	return c.omitted(partType(part), pos)
}

// omitted initializes as from empty braces.
func (c *Checker) omitted(t *tree.Type, pos source.Pos) tree.Expr {
	if class := t.Innermost().Class; class == nil || c.class(class).plain {
		return &tree.Zero{Typed: prvalue(t, pos)}
	}
	return c.initializeFromList(t, &braceList{Typed: prvalue(c.basic.unresolved, pos)}, false, "an element")
}
