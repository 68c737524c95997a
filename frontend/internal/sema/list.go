package sema

import (
	"slices"

	"gocc/frontend/internal/syntax"
	"gocc/internal/core/tree"
)

// braceList is a braced list whose elements have been checked.
type braceList struct {
	tree.Typed
	elements []tree.Expr
	isStatic bool // it is the whole initializer of a variable that is not automatic
	isDirect bool // it follows a designator without an "="
}

// designated is an element of a braced list such as .a[1] = value.
type designated struct {
	tree.Typed
	path  []syntax.Designator
	value tree.Expr
}

func (c *Checker) braceListOf(e *syntax.InitList) *braceList {
	return &braceList{Typed: prvalue(c.basic.unresolved, e.Pos()), elements: c.exprs(e.Elements)}
}

func (c *Checker) designatedOf(e *syntax.Designated) *designated {
	value := c.expr(e.Value)
	if list, ok := value.(*braceList); ok {
		list.isDirect = e.Direct
	}
	return &designated{Typed: prvalue(c.basic.unresolved, e.Pos()), path: e.Path, value: value}
}

func isList(x tree.Expr) bool {
	_, ok := x.(*braceList)
	return ok
}

// only returns the one element of a list if that is an expression, and otherwise nil.
func (l *braceList) only() tree.Expr {
	if len(l.elements) != 1 {
		return nil
	}
	switch x := l.elements[0]; x.(type) {
	case *braceList, *designated:
		return nil
	default:
		return x
	}
}

// listElement returns E for std::initializer_list<E>, which may be dependent, and otherwise nil.
func (c *Checker) listElement(t *tree.Type) *tree.Type {
	template, args := specializationOf(t)
	if template == nil || template.Name != c.words.initializerList || !c.isStd(template.Parent) {
		return nil
	}
	return args.List[0].Type
}

func (c *Checker) isAggregate(t *tree.Type) bool {
	return t.Kind == tree.Array || t.IsVector() || t.Kind == tree.Record && c.class(t.Class).aggregate
}

// initializeFromList follows the cases of [dcl.init.list] in order.
func (c *Checker) initializeFromList(t *tree.Type, list *braceList, direct bool, what string) tree.Expr {
	pos := list.At
	direct = direct || list.isDirect
	only := list.only()
	switch {
	case isBad(list.elements...):
		return c.bad(pos)
	case t.Kind == tree.Record && !c.complete(t, pos, "initialization of incomplete type %s"):
		return c.bad(pos)
	case t.IsReference():
		if only != nil && c.isRelated(only.Type(), t.Elem) {
			return c.bindReference(t, only, direct, what)
		}
		if t.Elem.Kind == tree.Record && !c.completeObject(t.Elem, pos, "temporary") {
			return c.bad(pos)
		}
		x := c.initializeFromList(t.Elem, list, direct, what)
		if lacksBound(t.Elem) && bindsRValues(t) && !isBad(x) {
			// The list gives the array a bound, which the reference forgets.
			return c.retyped(c.materialize(x), t.Elem, tree.XValue)
		}
		return c.bindReference(t, x, direct, what)
	case c.isAggregate(t):
		// char s[] = {"text"} and S copy = {s} initialize the whole, and not its first part.
		if only != nil && (isStringFor(t, only) || t.Kind != tree.Array && c.isRelated(only.Type(), t)) {
			return c.initialize(t, initializer{pos: pos, given: true, direct: direct, args: list.elements}, what)
		}
		if t.Kind == tree.Record && len(list.elements) > 0 {
			c.checkPartsDestructible(t.Class, pos)
		}
		return c.aggregate(t, list)
	case c.listElement(t) != nil:
		if only != nil && only.Type().Class == t.Class {
			return c.implicit(t, only, what)
		}
		return c.initializerList(t, list)
	case t.Kind == tree.Record:
		return c.constructFromList(t, list, direct)
	case len(list.elements) == 0:
		return c.valueInitialize(t, pos)
	case isComplex(t) && len(list.elements) == 2:
		re := c.withoutNarrowing(t.Elem, list.elements[0], what)
		im := c.withoutNarrowing(t.Elem, list.elements[1], what)
		if isBad(re, im) {
			return c.bad(pos)
		}
		return c.complexOf(t.Unqual, re, im, pos)
	case len(list.elements) > 1:
		return c.badf(list.elements[1].Pos(), "excess elements in scalar initializer")
	case only != nil && direct && t.Kind == tree.Enumeration && t.Enum.Fixed && only.Type().Unqual != t.Unqual:
		// enum class byte : unsigned char {}; byte b{42};
		return c.convertScalar(c.withoutNarrowing(t.Enum.Underlying, only, what), t)
	case only != nil && direct && only.Type().Kind == tree.Record:
		c.checkConvertedNarrowing(only, t, true)
		return c.initializeScalar(t, only, true, what)
	}
	return c.withoutNarrowing(t, list.elements[0], what)
}

// withoutNarrowing is implicit for an element of a braced list.
func (c *Checker) withoutNarrowing(t *tree.Type, x tree.Expr, what string) tree.Expr {
	if x.Type().IsScalar() && t.IsScalar() {
		x = c.value(x)
	}
	// Tables have many thousands of numbers, which take a short way.
	isNumberConstant := isConstant(x) && x.Type().IsArithmetic()
	if isNumberConstant && (t.IsInteger() || t.IsFloating()) && !c.isC() {
		c.checkNarrowing(x, t)
		return c.convertScalar(x, t)
	}
	result := c.implicit(t, x, what)
	switch {
	case isBad(result):
		return result
	case x.Type().IsScalar():
		c.checkNarrowing(x, t)
	case x.Type().Kind == tree.Record:
		c.checkConvertedNarrowing(x, t, false)
	}
	return result
}

// resolveList tries the initializer-list constructors, and then all of them. It returns the arguments too.
// [over.match.list]
func (c *Checker) resolveList(class *tree.Class, list *braceList) (resolution, []tree.Expr) {
	all := c.constructors(class)
	var takingList []tree.Decl
	for _, d := range all {
		params := c.prototypeOf(d).Type.Params
		if len(params) > 0 && c.listElement(params[0].NonReference()) != nil {
			takingList = append(takingList, d)
		}
	}
	// Empty braces prefer a default constructor.
	isDefault := func(d tree.Decl) bool { return c.arityProblem(c.prototypeOf(d), 0) == nil }
	if takingList != nil && (len(list.elements) > 0 || !slices.ContainsFunc(all, isDefault)) {
		whole := []tree.Expr{list}
		if r := c.resolve(takingList, &callSite{args: whole, pos: list.At}); r.best != nil {
			return r, whole
		}
	}
	if len(list.elements) == 1 && isList(list.elements[0]) {
		// {{x}} must not reach the copy constructor by way of another one. [over.best.ics]
		all = slices.DeleteFunc(slices.Clone(all), func(d tree.Decl) bool {
			params := c.prototypeOf(d).Type.Params
			return len(params) > 0 && params[0].NonReference().Class == class
		})
	}
	return c.resolve(all, &callSite{args: list.elements, pos: list.At}), list.elements
}

// constructFromList initializes a class that is no aggregate.
func (c *Checker) constructFromList(t *tree.Type, list *braceList, direct bool) tree.Expr {
	pos := list.At
	r, args := c.resolveList(t.Class, list)
	only := list.only()
	unresolved := r.best == nil || r.ambiguous
	if unresolved && direct && only != nil && only.Type().Kind == tree.Record {
		// As in parentheses, the element's own conversion function may settle it. [over.match.copy]
		return c.initializeClass(t, directly(pos, only), "an object")
	}
	f := c.chosen(r, pos, constructorOf, t)
	switch {
	case f == nil:
		return c.bad(pos)
	case !direct && c.function(f).explicit:
		return c.badf(pos, "chosen constructor is explicit in copy-initialization")
	case len(args) == 0:
		return c.valueInitialize(t, pos)
	case len(args) == 1 && args[0].Type().Class == t.Class && args[0].Category() == tree.PRValue:
		return args[0]
	case only != nil && args[0] == only && c.function(f).special&(copyConstructor|moveConstructor) != 0 &&
		!c.isRelated(only.Type(), t) && only.Type().Kind == tree.Record:
		// The result of a conversion function is not moved, any more than in parentheses. (CWG 2327)
		return c.initializeClass(t, directly(pos, only), "an object")
	}
	for i, arg := range args[:min(len(args), len(f.Type.Params))] {
		if param := f.Type.Params[i].NonReference(); arg.Type().IsScalar() && param.Unqual != arg.Type().Unqual {
			c.checkNarrowing(c.value(arg), param)
		}
	}
	return c.construct(f, t, args, pos)
}

// initializerList makes the array behind a std::initializer_list, which holds a pointer and a length.
func (c *Checker) initializerList(t *tree.Type, list *braceList) tree.Expr {
	pos := list.At
	fields := t.Class.Fields
	length := int64(len(list.elements))
	if len(fields) != 2 || fields[0].Type.Kind != tree.Pointer || !fields[1].Type.IsInteger() {
		return c.badf(pos, "std::initializer_list must consist of a pointer and a length")
	}
	if length == 0 {
		return &tree.Zero{Typed: prvalue(t, pos)}
	}
	elem := c.listElement(t)
	array := &tree.Aggregate{Typed: prvalue(c.types.Array(c.types.Qualified(elem, tree.Const), length), pos)}
	for i, x := range list.elements {
		x = c.withoutNarrowing(elem, x, "an element")
		if isBad(x) {
			return x
		}
		array.Elements = append(array.Elements, tree.Element{Index: int64(i), Value: x})
	}
	return &tree.Aggregate{Typed: prvalue(t, pos), Elements: []tree.Element{
		{Field: fields[0], Value: c.value(array)},
		{Field: fields[1], Value: constant(fields[1].Type, tree.IntValue(length), pos)},
	}}
}

// listConversion ranks a braced list as an argument. [over.ics.list]
func (c *Checker) listConversion(list *braceList, t *tree.Type, standardOnly bool) (conv conversion) {
	only := list.only()
	if t.IsReference() {
		if only != nil && c.isRelated(only.Type(), t.Elem) {
			return c.conversionTo(only, t, standardOnly)
		}
		if !bindsRValues(t) {
			return noConversion
		}
		conv = c.listConversion(list, t.Elem, standardOnly)
		// The reference binds to a temporary.
		conv.to = t.Elem
		conv.reference = t.Kind
		conv.fromRValue = true
		conv.copies = true
		return conv
	}
	switch elem := c.listElement(t); {
	case elem != nil:
		conv = c.worstConversion(list, elem, t)
		conv.toList = true
		return conv
	case t.Kind == tree.Array:
		if lacksBound(t) && c.Lang.HasCXX20() {
			t = c.types.Array(t.Elem, int64(len(list.elements)))
		}
		if int64(len(list.elements)) > t.Len {
			return noConversion
		}
		return c.worstConversion(list, t.Elem, t)
	case only != nil && (t.IsScalar() || isComplex(t) || c.isRelated(only.Type(), t)):
		return c.conversionTo(only, t, standardOnly)
	case t.IsScalar() || isComplex(t):
		return standard(rankIf(len(list.elements) == 0, exact), t, t)
	case standardOnly || !c.tryComplete(t, list.At):
		return noConversion
	case c.isAggregate(t):
		defer func(outer purpose) { c.purpose = outer }(c.purpose)
		c.purpose = forRanking
		if !c.succeeds(func() { c.aggregate(t, list) }) {
			return noConversion
		}
	default:
		// An explicit constructor could not make the argument, so nvcc and Clang let another overload take it.
		r, _ := c.resolveList(t.Class, list)
		if r.best == nil || !r.ambiguous && c.function(r.best.fn).explicit {
			return noConversion
		}
	}
	byUser := conversion{rank: userDefined, from: t.Unqual, to: t.Unqual}
	if t.Class != nil {
		byUser.user = t.Class
	}
	return byUser
}

// worstConversion ranks a list for t by the element that converts worst to elem.
func (c *Checker) worstConversion(list *braceList, elem, t *tree.Type) conversion {
	worst := standard(exact, t, t)
	for _, x := range list.elements {
		if conv := c.conversionTo(x, elem.Unqual, false); conv.rank > worst.rank {
			worst.rank = conv.rank
			worst.standard = conv.standard
			worst.user = conv.user
		}
	}
	return worst
}
