package sema

import (
	"cmp"

	"gocc/internal/core/tree"
)

// rank orders conversions from the best to the worst. Those before userDefined are standard ones. [over.ics.scs]
type rank uint8

const (
	exact rank = iota
	promotion
	converted
	betweenDomains // a real number becomes complex, or the reverse
	deprecated     // a string literal loses its const, or only C has the conversion
	userDefined
	ellipsis
	impossible
)

func rankIf(possible bool, r rank) rank {
	if possible {
		return r
	}
	return impossible
}

// conversion is an implicit conversion sequence. [over.best.ics]
type conversion struct {
	rank rank
	// standard ranks the part from the type from to the type to, which follows any user-defined conversion.
	standard rank
	from, to *tree.Type
	user     tree.Decl // the function, or the aggregate; nil if it is ambiguous

	reference  tree.Kind // of the reference that is bound, or 0
	fromRValue bool
	copies     bool // the reference is bound to a temporary that the conversion makes
	anyValue   bool // it is the object of a member function with no ref-qualifier
	ignored    bool // it is the object of a static member function
	toList     bool // a braced list becomes a std::initializer_list
}

var noConversion = conversion{rank: impossible}

// standard returns a sequence that has no user-defined conversion.
func standard(r rank, from, to *tree.Type) conversion {
	return conversion{rank: r, standard: r, from: from, to: to}
}

// conversionTo works out how x would initialize a parameter of type t, without building anything. [over.best.ics]
func (c *Checker) conversionTo(x tree.Expr, t *tree.Type, standardOnly bool) conversion {
	from := x.Type()
	if from.Kind == tree.Unresolved {
		if list, ok := x.(*braceList); ok {
			return c.listConversion(list, t, standardOnly)
		}
		if t.NonReference().Kind != tree.Record {
			x = c.imagineFunction(x, t)
			if x == nil {
				return noConversion
			}
			from = x.Type()
		}
	}
	switch {
	case t.IsReference():
		return c.referenceConversion(x, t, standardOnly)
	case t.Kind != tree.Record && from.Kind != tree.Record:
		r := c.standardRank(x, t.Unqual)
		// C allows more, such as void* to int*.
		if r == impossible && c.isC() && c.succeeds(func() { c.initializeScalar(t, x, false, "") }) {
			r = deprecated
		}
		return standard(r, c.decayed(from), t.Unqual)
	case from.Class == t.Class:
		return standard(exact, from.Unqual, t.Unqual)
	case c.derivesFrom(from, t):
		return standard(converted, from.Unqual, t.Unqual)
	case standardOnly:
		return noConversion
	}
	return c.userConversion(x, t.Unqual, false).asConversion()
}

// asConversion returns the user-defined conversion that r has chosen. An ambiguous one still ranks as user-defined,
// and is an error only if its candidate wins. [over.best.ics]
func (r resolution) asConversion() conversion {
	switch {
	case r.best == nil:
		return noConversion
	case r.ambiguous:
		return conversion{rank: userDefined}
	}
	conv := r.best.result
	conv.rank = userDefined
	conv.user = r.best.fn
	return conv
}

// objectConversion binds x as the object of a member function of type t in class.
// Without a ref-qualifier even an rvalue binds, as in S().mutate(). [over.match.funcs]
func (c *Checker) objectConversion(x tree.Expr, t *tree.Type, class *tree.Class) conversion {
	from := x.Type()
	isRValue := x.Category() != tree.LValue
	switch {
	case !t.ThisQuals.Includes(from.Quals & tree.CV),
		t.Ref == tree.RValueOnly && !isRValue,
		t.Ref == tree.LValueOnly && isRValue && t.ThisQuals != tree.Const:
		return noConversion
	}
	conv := standard(exact, from, c.types.Qualified(class.Type, t.ThisQuals))
	if from.Class != class {
		conv.rank = converted
		conv.standard = converted
	}
	conv.reference = tree.LValueRef
	conv.fromRValue = isRValue
	conv.anyValue = t.Ref == tree.AnyValue
	if t.Ref == tree.RValueOnly {
		conv.reference = tree.RValueRef
	}
	return conv
}

// prefer returns -1 if only the first holds, and 1 if only the second does.
func prefer(first, second bool) int {
	switch {
	case first == second:
		return 0
	case first:
		return -1
	}
	return 1
}

// disagree reports whether one of two comparisons is for the first, and the other for the second.
func disagree(x, y int) bool { return x < 0 && y > 0 || x > 0 && y < 0 }

// compareConversions is negative if a is the better one. [over.ics.rank]
func (c *Checker) compareConversions(a, b *conversion) int {
	if a.ignored || b.ignored {
		return 0
	}
	// The three ranks of the standard count alike here, since becoming a std::initializer_list outweighs them.
	if order := cmp.Compare(max(a.rank, converted), max(b.rank, converted)); order != 0 {
		return order
	}
	if order := prefer(a.toList, b.toList); order != 0 {
		return order
	}
	// User-defined conversions can be compared only if they call the same function.
	if a.rank >= userDefined && (a.user == nil || a.user != b.user) {
		return 0
	}
	return c.compareStandard(a, b)
}

func (conv *conversion) isIdentity() bool {
	return conv.standard == exact && (conv.to.Kind != tree.Pointer || conv.from.Unqual == conv.to.Unqual)
}

// length returns that of the array which is initialized or referred to.
func (conv *conversion) length() int64 { return max(conv.to.Len, conv.from.Len) }

func (conv *conversion) isPointerToBool() bool {
	return conv.to.Kind == tree.Bool && !conv.from.IsArithmetic()
}

// isToUnderlying reports whether an enumeration is promoted to its fixed underlying type, and no further.
func (conv *conversion) isToUnderlying() bool {
	if conv.standard != promotion || conv.from.Kind != tree.Enumeration {
		return false
	}
	return conv.from.Enum.Fixed && conv.to.Unqual == conv.from.Enum.Underlying
}

// suitsCategory reports whether && binds an rvalue, or & a function.
func (conv *conversion) suitsCategory() bool {
	if conv.reference == tree.RValueRef {
		return conv.fromRValue
	}
	return conv.reference == tree.LValueRef && conv.to.Kind == tree.Function
}

// compareStandard compares the standard conversions of two sequences, by the tie-breakers of [over.ics.rank].
func (c *Checker) compareStandard(a, b *conversion) int {
	if a.standard != b.standard || a.to == nil || b.to == nil {
		return cmp.Compare(a.standard, b.standard)
	}
	order := cmp.Or(
		prefer(a.isIdentity(), b.isIdentity()),
		prefer(!a.isPointerToBool(), !b.isPointerToBool()),
		prefer(a.isToUnderlying(), b.isToUnderlying()),
		c.compareBases(a, b),
	)
	if order != 0 {
		return order
	}
	bothBind := a.reference != 0 && b.reference != 0
	if bothBind && !a.anyValue && !b.anyValue {
		if order := prefer(a.suitsCategory(), b.suitsCategory()); order != 0 {
			return order
		}
	}

	// What adds fewer qualifiers is better, and so is the shorter array for a braced list.
	x, y := a.to, b.to
	arePointers := isAnyPointer(x) && y.Kind == x.Kind && a.from.Kind == x.Kind
	switch {
	case x.Kind == tree.Array && y.Kind == tree.Array && x.Elem == y.Elem && a.length() != b.length():
		return cmp.Compare(a.length(), b.length())
	case x.Kind == tree.Array && lacksBound(x) != lacksBound(y):
		return prefer(!lacksBound(x), !lacksBound(y))
	case bothBind && x.Unqual == y.Unqual:
		return prefer(y.Quals.Includes(x.Quals), x.Quals.Includes(y.Quals))
	case arePointers && x.Owner == y.Owner:
		return prefer(c.onlyQualifies(x.Elem, y.Elem), c.onlyQualifies(y.Elem, x.Elem))
	}
	return 0
}

// compareBases prefers the shorter way through a class hierarchy. [over.ics.rank]
//
//	struct A {}; struct B : A {}; struct C : B {};  // C* to B* is better than to A*, and that than to void*
func (c *Checker) compareBases(a, b *conversion) int {
	x, y := a.to, b.to
	fromX, fromY := a.from, b.from
	if x.Kind == tree.MemberPointer && y.Kind == tree.MemberPointer {
		return prefer(c.derivesFrom(y.Owner, x.Owner), c.derivesFrom(x.Owner, y.Owner))
	}
	if x.Kind == tree.Pointer && y.Kind == tree.Pointer && fromX.Kind == tree.Pointer && fromY.Kind == tree.Pointer {
		x, y = x.Elem, y.Elem
		fromX, fromY = fromX.Elem, fromY.Elem
	}
	if fromX.Kind != tree.Record || a.standard != converted {
		return 0
	}
	return cmp.Or(
		prefer(x.Kind == tree.Record, y.Kind == tree.Record),
		prefer(c.derivesFrom(x, y), c.derivesFrom(y, x)),
		prefer(c.derivesFrom(fromY, fromX), c.derivesFrom(fromX, fromY)),
	)
}
