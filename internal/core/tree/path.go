package tree

// An offset alone does not say what a pointer points to: a class starts where its first member does, the members of a
// union overlap, and the end of one array is the start of the next. So a constant pointer also names a Path.

// Path leads from a complete object to one of its subobjects. It has no indices, which follow from the pointer's
// offset, so all elements of an array share one. Paths are interned.
type Path struct {
	Parent *Path // nil for the complete object
	Kind   PathKind
	Type   *Type  // as it is declared, without the qualifiers of the objects around it
	Field  *Field // of a FieldPath
	Offset int64  // of a field or base in its parent

	// Quals are the const and volatile of the subobject, with those that it has from the objects around it.
	Quals Quals
	// These say that the subobject is such a member, or lies in one.
	InMutable, InUnion bool

	id       uint64
	children []*Path
}

// PathKind is the last step of a Path.
type PathKind uint8

// The steps. The parent of a BasePath is the most derived object, however many classes lie between.
const (
	WholePath PathKind = iota
	FieldPath
	BasePath
	ElementPath
)

// The Hi of a pointer holds the id of its Path, above one bit.
const (
	pastEndBit = 1
	lostID     = 1 // a complete object has the id 0
	firstID    = 2
)

// Paths holds those of one compilation.
type Paths struct {
	wholes map[*Type]*Path
	parts  []*Path // by id, from firstID
}

// Of returns the Path of a pointer. It is nil if that points to no known object, or has been reinterpreted.
func (ps *Paths) Of(pointer Value) *Path {
	id := pointer.Hi >> 1
	o := pointer.Object
	switch {
	case o == nil || o.Type == nil || id == lostID:
		return nil
	case id >= firstID:
		return ps.parts[id-firstID]
	case o.whole == nil || o.whole.Type != o.Type:
		o.whole = ps.whole(o.Type)
	}
	return o.whole
}

func (ps *Paths) whole(t *Type) *Path {
	p := ps.wholes[t]
	if p == nil {
		if ps.wholes == nil {
			ps.wholes = map[*Type]*Path{}
		}
		p = &Path{Type: t, Quals: t.Quals & CV}
		ps.wholes[t] = p
	}
	return p
}

// Field returns the path to a field of the class that p leads to.
func (ps *Paths) Field(p *Path, f *Field) *Path {
	return ps.child(p, FieldPath, f.Type, f, f.Offset)
}

// Base returns the path to the base at an offset in the most derived object p.
func (ps *Paths) Base(p *Path, base *Class, offset int64) *Path {
	return ps.child(p, BasePath, base.Type, nil, offset)
}

// Element returns the path to the elements of the array that p leads to.
func (ps *Paths) Element(p *Path) *Path { return ps.child(p, ElementPath, p.Type.Elem, nil, 0) }

func (ps *Paths) child(parent *Path, kind PathKind, t *Type, f *Field, offset int64) *Path {
	for _, p := range parent.children {
		if p.Field == f && p.Type == t && p.Offset == offset {
			return p
		}
	}
	p := &Path{Parent: parent, Kind: kind, Type: t, Field: f, Offset: offset, id: uint64(len(ps.parts) + firstID)}
	p.Quals = parent.Quals | t.Quals&CV
	p.InMutable = parent.InMutable || f != nil && f.Mutable
	p.InUnion = parent.InUnion || p.IsUnionMember()
	if f != nil && f.Mutable {
		p.Quals &^= Const
	}
	parent.children = append(parent.children, p)
	ps.parts = append(ps.parts, p)
	return p
}

// IsUnionMember reports whether the last step of p selects a member of a union.
func (p *Path) IsUnionMember() bool { return p.Field != nil && p.Parent.Type.Class.IsUnion() }

// Start returns the offset of the subobject that p leads to, given a pointer into that or just past it.
func (p *Path) Start(pointer Value) int64 {
	if p.Parent == nil {
		return 0
	}
	outer := p.Parent.Start(pointer)
	if p.Kind != ElementPath {
		return outer + p.Offset
	}
	within := max(pointer.Int()-int64(pointer.Hi&pastEndBit)-outer, 0)
	return outer + within - within%max(p.Type.Size(), 1)
}

// Along returns a pointer into the object of v, to the subobject that p leads to at an offset. p may be nil.
func (v Value) Along(p *Path, offset int64) Value {
	v.Lo = uint64(offset)
	switch {
	case v.Object == nil:
		v.Hi = 0
	case p == nil:
		v.Hi = lostID << 1
	default:
		v.Hi = p.id << 1
	}
	return v
}

// IsPastEnd reports whether a pointer points just past the last element of an array, or past an object in none.
func (v Value) IsPastEnd() bool { return v.Object != nil && v.Hi&pastEndBit != 0 }

// PastEnd returns the pointer v, marked as IsPastEnd.
func (v Value) PastEnd() Value {
	v.Hi |= pastEndBit
	return v
}
