package tree

import (
	"hash/maphash"
	"slices"

	"gocc/internal/core/target"
)

// Types makes and interns the types, argument lists and terms of one compilation.
type Types struct {
	target   *target.Target
	basic    [NullPtr + 1]Type
	compound map[typeKey]*Type
	lists    map[uint64][]*Args // by hash
	terms    map[Term]*Term
	seed     maphash.Seed
	// UnspecifiedBound stands for the length in [*].
	UnspecifiedBound Var
	Paths            Paths
}

// typeKey is all that tells one unqualified compound type from another.
type typeKey struct {
	kind        Kind
	traits      Traits
	len         int64
	elem, owner *Type
	term        *Term
	bound       *Var
	params      *Args
}

// NewTypes returns the basic types of a target.
func NewTypes(t *target.Target) *Types {
	ts := &Types{
		target:   t,
		compound: map[typeKey]*Type{},
		lists:    map[uint64][]*Args{},
		terms:    map[Term]*Term{},
		seed:     maphash.MakeSeed(),
	}
	for kind := range ts.basic {
		ts.basic[kind] = Type{Kind: Kind(kind), Unqual: &ts.basic[kind]}
	}
	if t.Hosted {
		ts.basic[LongDouble].Kind = Float80
	}
	return ts
}

// MakeCharUnsigned takes the sign from plain char. It must precede any use of the types.
func (ts *Types) MakeCharUnsigned() { ts.basic[Char].isUnsignedChar = true }

// Basic returns the type of a kind up to NullPtr.
func (ts *Types) Basic(kind Kind) *Type { return &ts.basic[kind] }

// Integer returns the first integer type of a size in bytes.
func (ts *Types) Integer(size int64, unsigned bool) *Type {
	for kind := SChar; kind <= UInt128; kind++ {
		if int64(basics[kind].size) == size && basics[kind].unsigned == unsigned {
			return ts.Basic(kind)
		}
	}
	return ts.Basic(Invalid)
}

func (ts *Types) intern(key typeKey) *Type {
	if t := ts.compound[key]; t != nil {
		return t
	}
	t := &Type{Kind: key.kind, Len: key.len, Elem: key.elem, Owner: key.owner, Term: key.term, Bound: key.bound}
	t.Unqual = t
	t.Dependent = key.isDependent()
	t.weigh(key.elem)
	if key.params != nil {
		t.Signature = &Signature{Traits: key.traits, Params: make([]*Type, len(key.params.List))}
		for i, param := range key.params.List {
			t.Params[i] = param.Type
			t.weigh(param.Type)
		}
	}
	ts.compound[key] = t
	return t
}

// isDependent reports whether the type depends on a template parameter [temp.dep.type].
func (key *typeKey) isDependent() bool {
	switch {
	case key.kind > Placeholder:
		return true
	case key.kind >= Auto:
		return key.term != nil && key.term.Args != nil && key.term.Args.Dependent // Concept<T> auto
	case key.term != nil: // T[N]
		return true
	case key.params != nil && (key.params.Dependent || key.traits.NoexceptIf != nil):
		return true
	}
	return key.elem != nil && key.elem.Dependent || key.owner != nil && key.owner.Dependent
}

// weigh adds a part of t to its Depth and Weight.
func (t *Type) weigh(part *Type) {
	const heaviest = 1 << 29
	if part != nil {
		t.Depth = max(t.Depth, part.Depth+1)
		t.Weight = min(t.Weight+part.Weight+1, heaviest)
	}
}

// Qualified returns t with more qualifiers. An address space or alignment replaces the one that t has.
func (ts *Types) Qualified(t *Type, quals Quals) *Type {
	kept := t.Quals
	for _, mask := range [...]Quals{AlignMask, SpaceMask} {
		if quals&mask != 0 {
			kept &^= mask
		}
	}
	return ts.WithQuals(t, kept|quals)
}

// WithQuals returns t with exactly these qualifiers, if it can have any.
func (ts *Types) WithQuals(t *Type, quals Quals) *Type {
	// const and volatile mean nothing on a reference [dcl.ref] or a function [dcl.fct].
	if t.IsReference() {
		quals &= Restrict
	}
	switch {
	case t.Quals == quals || t.Kind == Function || t.Kind == Invalid:
		return t
	case quals == 0:
		return t.Unqual
	}
	base := t.Unqual
	for _, variant := range base.variants {
		if variant.Quals == quals {
			return variant
		}
	}
	variant := *base
	variant.Quals = quals
	variant.pointer = nil
	variant.variants = nil
	// An array and its elements have the same qualifiers [basic.type.qualifier].
	if t.Kind == Array {
		variant.Elem = ts.WithQuals(base.Elem, quals)
	}
	base.variants = append(base.variants, &variant)
	return &variant
}

// Pointer returns the type of a pointer to t.
func (ts *Types) Pointer(t *Type) *Type {
	if t.Kind == Invalid {
		return t
	}
	if t.pointer == nil {
		p := &Type{Kind: Pointer, Dependent: t.Dependent, Elem: t, Len: ts.target.PointerSize(t.Quals.Space())}
		p.Unqual = p
		p.weigh(t)
		t.pointer = p
	}
	return t.pointer
}

// Reference returns an LValueRef or RValueRef to t. References collapse, and only && on && stays && [dcl.ref].
func (ts *Types) Reference(kind Kind, t *Type) *Type {
	if t.Kind == Invalid {
		return t
	}
	if t.Kind == LValueRef {
		kind = LValueRef
	}
	if t.IsReference() {
		t = t.Elem
	}
	return ts.intern(typeKey{kind: kind, elem: t, len: ts.target.PointerSize(t.Quals.Space())})
}

// MemberPointer returns the type of a pointer to a member of class that has type t.
func (ts *Types) MemberPointer(class, t *Type) *Type {
	size := int64(8)
	if t.Kind == Function {
		size = 16 // a function, and an adjustment of this
	}
	return ts.intern(typeKey{kind: MemberPointer, elem: t, owner: class.Unqual, len: size})
}

// Array returns the type of length elements.
func (ts *Types) Array(elem *Type, length int64) *Type { return ts.Sequence(Array, elem, length, nil) }

// VariableArray returns the type of as many elements as bound holds.
func (ts *Types) VariableArray(elem *Type, bound *Var) *Type {
	return ts.WithQuals(ts.intern(typeKey{kind: Array, elem: elem.Unqual, len: UnknownLen, bound: bound}), elem.Quals)
}

// Complex returns the type of a complex number with parts of an unqualified type.
func (ts *Types) Complex(part *Type) *Type { return ts.Sequence(Complex, part, 2, nil) }

// Sequence returns an array or vector type. A length that depends on a template parameter is a term.
func (ts *Types) Sequence(kind Kind, elem *Type, length int64, term *Term) *Type {
	if elem.Kind == Invalid {
		return elem
	}
	return ts.WithQuals(ts.intern(typeKey{kind: kind, elem: elem.Unqual, len: length, term: term}), elem.Quals)
}

// Function returns a function type. The parameters have been adjusted already.
func (ts *Types) Function(result *Type, params []*Type, traits Traits) *Type {
	list := make([]Arg, len(params))
	for i, param := range params {
		list[i] = TypeArg(param)
	}
	return ts.intern(typeKey{kind: Function, elem: result, params: ts.Args(list), traits: traits})
}

// Unknown returns a type of one of the kinds from Auto on, from the parts that the kind has.
func (ts *Types) Unknown(kind Kind, elem, owner *Type, term *Term) *Type {
	return ts.intern(typeKey{kind: kind, elem: elem, owner: owner, term: term})
}

// WithElem returns the compound type t around another element type.
func (ts *Types) WithElem(t, elem *Type) *Type {
	switch t.Kind {
	case Pointer:
		return ts.WithQuals(ts.Pointer(elem), t.Quals)
	case LValueRef, RValueRef:
		return ts.WithQuals(ts.Reference(t.Kind, elem), t.Quals)
	case MemberPointer:
		return ts.WithQuals(ts.MemberPointer(t.Owner, elem), t.Quals)
	case Function:
		return ts.Function(elem, t.Params, t.Traits)
	}
	if t.Bound != nil {
		return ts.VariableArray(elem, t.Bound)
	}
	return ts.Sequence(t.Kind, elem, t.Len, t.Term)
}

// Canonical returns t without the alignment of any typedef in it, which is no part of a type's identity.
func (ts *Types) Canonical(t *Type) *Type {
	if t.Kind >= Pointer && t.Kind <= Array {
		if elem := ts.Canonical(t.Elem); elem != t.Elem {
			t = ts.WithElem(t, elem)
		}
	}
	return ts.WithQuals(t, t.Quals&^AlignMask)
}

// NewClassType gives a class its type.
func NewClassType(class *Class) {
	class.Type = &Type{Kind: Record, Class: class}
	class.Type.Unqual = class.Type
}

// NewEnumType gives an enumeration its type.
func NewEnumType(enum *Enum) {
	enum.Type = &Type{Kind: Enumeration, Enum: enum}
	enum.Type.Unqual = enum.Type
}

// Args interns a list of template arguments.
func (ts *Types) Args(list []Arg) *Args {
	hash := uint64(len(list))
	dependent := false
	for _, arg := range list {
		hash = hash*31 + maphash.Comparable(ts.seed, arg)
		dependent = dependent || arg.IsDependent()
	}
	for _, known := range ts.lists[hash] {
		if slices.Equal(known.List, list) {
			return known
		}
	}
	args := &Args{List: slices.Clone(list), Dependent: dependent}
	ts.lists[hash] = append(ts.lists[hash], args)
	return args
}

// Term interns a term.
func (ts *Types) Term(term Term) *Term {
	known := ts.terms[term]
	if known == nil {
		known = &term
		ts.terms[term] = known
	}
	return known
}

// Target returns the one that the types are laid out for.
func (ts *Types) Target() *target.Target { return ts.target }
