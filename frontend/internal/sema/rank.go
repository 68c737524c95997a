package sema

import (
	"cmp"

	"gocc/internal/core/tree"
)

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

func standard(r rank, from, to *tree.Type) conversion {
	return conversion{rank: r, standard: r, from: from, to: to}
}

// conversionTo works out how x would initialize a parameter of type t, without building anything.
func (c *Checker) conversionTo(x tree.Expr, t *tree.Type, standardOnly bool) conversion {
	from := x.Type()
	if from.Kind == tree.Unresolved {
		if list, ok := x.(*braceList); ok {
			return c.listConversion(list, t, standardOnly)
		}
		if t.NonReference().Kind != tree.Record {
			if x = c.imagineFunction(x, t); x == nil {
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

func (r resolution) asConversion() conversion {
	switch {
	case r.best == nil:
		return noConversion
	case r.ambiguous:
		return conversion{rank: userDefined}
	}
	conv := r.best.result
	conv.rank, conv.user = userDefined, r.best.fn
	return conv
}

// objectConversion binds x as the object of a member function of type t in class. [over.match.funcs]
func (c *Checker) objectConversion(x tree.Expr, t *tree.Type, class *tree.Class) conversion {
	from, isRValue := x.Type(), x.Category() != tree.LValue
	if !t.ThisQuals.Includes(from.Quals&tree.CV) || t.Ref == tree.RValueOnly && !isRValue ||
		t.Ref == tree.LValueOnly && isRValue && t.ThisQuals != tree.Const {
		return noConversion
	}
	conv := standard(exact, from, c.types.Qualified(class.Type, t.ThisQuals))
	if from.Class != class {
		conv.rank, conv.standard = converted, converted
	}
	if conv.reference, conv.fromRValue, conv.anyValue = tree.LValueRef, isRValue, t.Ref == tree.AnyValue; t.Ref == tree.RValueOnly {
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

// compareConversions is negative if a is the better one. [over.ics.rank]
func (c *Checker) compareConversions(a, b *conversion) int {
	if a.ignored || b.ignored {
		return 0
	}
	if order := cmp.Or(cmp.Compare(max(a.rank, converted), max(b.rank, converted)), prefer(a.toList, b.toList)); order != 0 {
		return order
	}
	if a.rank >= userDefined && (a.user == nil || a.user != b.user) {
		return 0
	}
	return c.compareStandard(a, b)
}

func (c *Checker) compareStandard(a, b *conversion) int {
	if a.standard != b.standard || a.to == nil || b.to == nil {
		return cmp.Compare(a.standard, b.standard)
	}
	pointerToBool := func(conv *conversion) bool { return conv.to.Kind == tree.Bool && !conv.from.IsArithmetic() }
	toUnderlying := func(conv *conversion) bool {
		return conv.standard == promotion && conv.from.Kind == tree.Enumeration && conv.from.Enum.Fixed && conv.to.Unqual == conv.from.Enum.Underlying
	}
	isIdentity := func(conv *conversion) bool {
		return conv.standard == exact && (conv.to.Kind != tree.Pointer || conv.from.Unqual == conv.to.Unqual)
	}
	if order := cmp.Or(prefer(isIdentity(a), isIdentity(b)), prefer(pointerToBool(b), pointerToBool(a)), prefer(toUnderlying(a), toUnderlying(b)), c.compareBases(a, b)); order != 0 {
		return order
	}
	bothBind := a.reference != 0 && b.reference != 0
	if bothBind && !a.anyValue && !b.anyValue {
		suits := func(conv *conversion) bool {
			return conv.reference == tree.RValueRef && conv.fromRValue || conv.reference == tree.LValueRef && conv.to.Kind == tree.Function
		}
		if order := prefer(suits(a), suits(b)); order != 0 {
			return order
		}
	}
	switch x, y := a.to, b.to; {
	case bothBind && x.Unqual == y.Unqual:
		return prefer(y.Quals.Includes(x.Quals), x.Quals.Includes(y.Quals))
	case x.Kind == y.Kind && a.from.Kind == x.Kind && (x.Kind == tree.Pointer || x.Kind == tree.MemberPointer) && x.Owner == y.Owner:
		return prefer(c.onlyQualifies(x.Elem, y.Elem), c.onlyQualifies(y.Elem, x.Elem))
	case x.Kind == tree.Array && y.Kind == tree.Array && x.Elem == y.Elem:
		return cmp.Compare(x.Len, y.Len)
	}
	return 0
}

// compareBases prefers the shorter way through a class hierarchy.
func (c *Checker) compareBases(a, b *conversion) int {
	x, y, fromX, fromY := a.to, b.to, a.from, b.from
	if x.Kind == tree.MemberPointer && y.Kind == tree.MemberPointer {
		return prefer(c.derivesFrom(y.Owner, x.Owner), c.derivesFrom(x.Owner, y.Owner))
	}
	if x.Kind == tree.Pointer && y.Kind == tree.Pointer && fromX.Kind == tree.Pointer && fromY.Kind == tree.Pointer {
		x, y, fromX, fromY = x.Elem, y.Elem, fromX.Elem, fromY.Elem
	}
	if fromX.Kind != tree.Record || a.standard != converted {
		return 0
	}
	return cmp.Or(prefer(x.Kind == tree.Record, y.Kind == tree.Record),
		prefer(c.derivesFrom(x, y), c.derivesFrom(y, x)), prefer(c.derivesFrom(fromY, fromX), c.derivesFrom(fromX, fromY)))
}
