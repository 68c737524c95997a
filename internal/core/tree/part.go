package tree

import "slices"

// Part is a subobject of a constant, or all of it, to be read by its type.
type Part struct {
	Object *Object
	Offset int64
	Type   *Type
	Field  *Field // if it is a member
}

// Scalar returns the value of type t at an offset.
func (o *Object) Scalar(offset int64, t *Type) Value {
	v := o.Load(offset, t.Size())
	if t.IsIntegral() && v.Object == nil {
		return v.Wrapped(t)
	}
	return v
}

// HasParts reports whether p is no scalar or reference.
func (p Part) HasParts() bool { return p.Type.LivesInMemory() || p.Type.HasLanes() }

// Scalar returns the value of a part that has no parts.
func (p Part) Scalar() Value {
	if f := p.Field; f != nil && f.IsBitField {
		unit := p.Object.Load(p.Offset, f.Unit).unsigned()
		return BigValue(unit.Rsh(unit, uint(f.Shift))).Extended(int(f.Width), f.Type.IsUnsigned())
	}
	return p.Object.Scalar(p.Offset, p.Type)
}

// Parts returns the elements, the bases and members, or a union's active member. It leaves out those at the end that
// are as zero-initialization would make them, as an initializer may.
func (p Part) Parts() []Part {
	parts := p.storedParts()
	for len(parts) > 0 && parts[len(parts)-1].isZero() {
		if last := parts[len(parts)-1]; p.IsUnion() && last.Field != p.Type.Class.FirstMember() {
			break
		}
		parts = parts[:len(parts)-1]
	}
	return parts
}

// IsUnion reports whether p is a union.
func (p Part) IsUnion() bool { return p.Type.Kind == Record && p.Type.Class.IsUnion() }

// IsVacant reports whether p is a union that has members, none of which is active.
func (p Part) IsVacant() bool {
	return p.IsUnion() && p.Type.Class.FirstMember() != nil && p.Object.ActiveMemberOf(p.Type.Class, p.Offset) == nil
}

func (p Part) storedParts() (parts []Part) {
	o, t := p.Object, p.Type
	if t.Kind != Record {
		if o.IsZero(p.Offset, t.Size()) && t.Innermost().Class == nil {
			return nil
		}
		for i := range t.Len {
			parts = append(parts, Part{o, p.Offset + i*t.Elem.Size(), t.Elem, nil})
		}
		return parts
	}
	for _, base := range t.Class.Bases {
		if !base.Virtual {
			parts = append(parts, Part{o, p.Offset + base.Offset, base.Class.Type, nil})
		}
	}
	for _, f := range t.Class.Fields {
		if !f.IsPadding() && (!p.IsUnion() || f == o.ActiveMemberOf(t.Class, p.Offset)) {
			parts = append(parts, Part{o, p.Offset + f.Offset, f.Type, f})
		}
	}
	return parts
}

func (p Part) isZero() bool {
	if !p.HasParts() {
		return p.Scalar().IsZero()
	}
	return !p.IsVacant() && len(p.Parts()) == 0
}

// MemberAt returns the data member of type t at an offset in c, with the offset of its own class, or nil.
func (c *Class) MemberAt(offset int64, t *Type) (*Field, int64) {
	for _, f := range c.Fields {
		if f.Offset == offset && f.Type.Unqual == t.Unqual && !f.IsBitField {
			return f, 0
		}
		if f.Name == 0 && f.Type.Kind == Record {
			if inner, _ := f.Type.Class.MemberAt(offset-f.Offset, t); inner != nil {
				return inner, 0
			}
		}
	}
	for _, b := range slices.DeleteFunc(slices.Clone(c.Bases), func(b *Base) bool { return b.Virtual }) {
		if inner, at := b.Class.MemberAt(offset-b.Offset, t); inner != nil {
			return inner, b.Offset + at
		}
	}
	return nil, 0
}
