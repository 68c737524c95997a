package eval

import (
	"bytes"
	"cmp"
	"slices"

	"gocc/internal/core/source"
	"gocc/internal/core/token"
	"gocc/internal/core/tree"
)

// This file moves pointers to subobjects and along arrays, and compares them. A pointer that leaves its subobject, as
// folding allows, loses its Path and is from then on checked only against the complete object.

// unknownObject stands for what a reference parameter or this refers to. It can be named but not read.
func unknownObject() tree.Value { return tree.Value{Object: &tree.Object{}} }

func isUnknown(o *tree.Object) bool { return o != nil && o.Type == nil }

// moved keeps the Path, and so is for a step that is known to stay within an array.
func moved(pointer tree.Value, bytes int64) tree.Value {
	pointer.Lo += uint64(bytes)
	return pointer
}

// astray returns a pointer that is moved by some bytes, to no subobject that is known.
func astray(pointer tree.Value, bytes int64) tree.Value {
	return pointer.Along(nil, pointer.Int()+bytes)
}

// enter returns the Path of the object at, to which a step to one of its parts is about to be added.
func (r *run) enter(at tree.Value, pos source.Pos) *tree.Path {
	if at.IsPastEnd() {
		r.tolerate(pos, "cannot access a part of what is past the end of an object")
		return nil
	}
	return r.paths.Of(at)
}

// member returns the address of a field.
func (r *run) member(object tree.Value, f *tree.Field, pos source.Pos) tree.Value {
	if object.Object == nil {
		r.tolerateAsNVCC(pos, "cannot access a field of a null pointer", nil)
	}
	p := r.enter(object, pos)
	if p == nil || p.Type.Class != f.Owner() {
		return astray(object, f.Offset)
	}
	return object.Along(r.paths.Field(p, f), object.Int()+f.Offset)
}

// firstElement returns the pointer that an array decays to.
func (r *run) firstElement(array tree.Value, pos source.Pos) tree.Value {
	p := r.enter(array, pos)
	if p == nil || p.Type.Kind != tree.Array {
		return astray(array, 0)
	}
	first := array.Along(r.paths.Element(p), array.Int())
	if p.Type.Len == 0 && p.Kind == tree.WholePath {
		return first.PastEnd()
	}
	return first
}

// mostDerived returns the object of which at is a base, or else at itself, with its Path if that is known.
func (r *run) mostDerived(at tree.Value) (tree.Value, *tree.Path) {
	p := r.paths.Of(at)
	if p == nil || p.Kind != tree.BasePath {
		return at, p
	}
	return at.Along(p.Parent, at.Int()-p.Offset), p.Parent
}

// asClass returns the address of the base or derived class that lies some bytes from the object at.
// [conv.ptr], [expr.static.cast]
func (r *run) asClass(at tree.Value, class *tree.Class, bytes int64, pos source.Pos) tree.Value {
	p := r.enter(at, pos)
	if p == nil || p.Type.Class == nil {
		return astray(at, bytes)
	}
	if p.Type.Class == class && bytes == 0 {
		return at
	}
	whole, p := r.mostDerived(at)
	offset := at.Int() + bytes - whole.Int()
	switch {
	case p.Type.Class == class && offset == 0:
		return whole
	case hasBaseAt(p.Type.Class, class, offset):
		return whole.Along(r.paths.Base(p, class, offset), whole.Int()+offset)
	}
	r.tolerateOn(pos, "cannot cast to '%s', since the object is not of that class", class)
	return astray(at, bytes)
}

// hasBaseAt reports whether a complete object of a class has base at an offset.
func hasBaseAt(class, base *tree.Class, offset int64) bool {
	holdsIt := func(v tree.VirtualBase) bool { return hasDirectPartAt(v.Class, base, offset-v.Offset) }
	return hasDirectPartAt(class, base, offset) || slices.ContainsFunc(class.VirtualBases, holdsIt)
}

// hasDirectPartAt reports whether class is base, or has it at an offset and not by way of a virtual base.
func hasDirectPartAt(class, base *tree.Class, offset int64) bool {
	if class == base {
		return offset == 0
	}
	for _, b := range class.Bases {
		if !b.Virtual && hasDirectPartAt(b.Class, base, offset-b.Offset) {
			return true
		}
	}
	return false
}

// memberAt returns the member of type t that lies some bytes from the object at. [expr.mptr.oper]
func (r *run) memberAt(at tree.Value, t *tree.Type, bytes int64, pos source.Pos) tree.Value {
	if at.Object == nil {
		r.tolerate(pos, "cannot access a field of a null pointer")
	}
	if p := r.enter(at, pos); p == nil || p.Type.Class == nil {
		return astray(at, bytes)
	}
	whole, _ := r.mostDerived(at)
	if found, ok := r.findMember(whole, t, at.Int()+bytes, pos); ok {
		return found
	}
	r.tolerate(pos, "the object does not have the member that the member pointer selects")
	return astray(at, bytes)
}

// findMember searches an object of a class, its bases and its anonymous members. A member pointer is only an offset,
// so among the members of a union that have one type it takes the active one.
func (r *run) findMember(object tree.Value, t *tree.Type, offset int64, pos source.Pos) (tree.Value, bool) {
	class := r.paths.Of(object).Type.Class
	fields := class.Fields
	if class.IsUnion() {
		if active := object.Object.ActiveMemberOf(class, object.Int()); active != nil {
			fields = append([]*tree.Field{active}, fields...)
		}
	}
	for _, f := range fields {
		if object.Int()+f.Offset == offset && !f.IsBitField && isSimilar(f.Type, t) {
			return r.member(object, f, pos), true
		}
		if f.Name == 0 && f.Type.Kind == tree.Record {
			if found, ok := r.findMember(r.member(object, f, pos), t, offset, pos); ok {
				return found, true
			}
		}
	}
	for _, base := range class.Bases {
		if base.Virtual {
			continue
		}
		if found, ok := r.findMember(r.asClass(object, base.Class, base.Offset, pos), t, offset, pos); ok {
			return found, true
		}
	}
	return tree.Value{}, false
}

// isSimilar reports whether two types differ at most in qualifiers, or in whether an array has a bound. [conv.qual]
func isSimilar(a, b *tree.Type) bool {
	for a.Unqual != b.Unqual {
		hasLevel := a.Kind == tree.Pointer || a.Kind == tree.MemberPointer || a.Kind == tree.Array
		sameLength := a.Len == b.Len || a.Len == tree.UnknownLen || b.Len == tree.UnknownLen
		if !hasLevel || a.Kind != b.Kind || !sameLength {
			return false
		}
		a, b = a.Elem, b.Elem
	}
	return true
}

// arrayOf returns where the array starts that a pointer with the Path p points into, and its length. An object that
// is no element counts as an array of one. [basic.compound]
func arrayOf(pointer tree.Value, p *tree.Path) (start, length int64) {
	if p.Kind == tree.ElementPath {
		return p.Parent.Start(pointer), p.Parent.Type.Len
	}
	return p.Start(pointer), 1
}

// advanced moves a pointer by count elements of a size. It must stay within its array, or just past it. [expr.add]
func (r *run) advanced(pointer tree.Value, count, size int64, pos source.Pos) tree.Value {
	if count == 0 {
		return pointer
	}
	p := r.paths.Of(pointer)
	if p == nil || p.Type.Size() != size || size == 0 {
		pointer = astray(pointer, count*size)
		o := pointer.Object
		if o == nil {
			r.tolerate(pos, "cannot do arithmetic on a null pointer")
		} else if !isUnknown(o) && !hasOpenEnd(o.Type) && (pointer.Int() < 0 || pointer.Int() > o.Type.Size()) {
			r.tolerate(pos, "the pointer goes outside its object")
		}
		return pointer
	}
	start, length := arrayOf(pointer, p)
	index := (pointer.Int()-start)/size + count
	if index < 0 || index > length && length != tree.UnknownLen {
		if p.Kind == tree.ElementPath {
			r.tolerate(pos, "the index is outside the array")
		} else {
			r.tolerate(pos, "the pointer goes outside its object")
		}
		return astray(pointer, count*size)
	}
	pointer = pointer.Along(p, start+index*size)
	if index == length {
		return pointer.PastEnd()
	}
	return pointer
}

// hasOpenEnd reports whether t is, or ends in, an array with no bound.
func hasOpenEnd(t *tree.Type) bool {
	if t.Kind == tree.Record && len(t.Class.Fields) > 0 {
		t = t.Class.Fields[len(t.Class.Fields)-1].Type
	}
	return t.Kind == tree.Array && t.Len == tree.UnknownLen
}

// relatePointers subtracts or compares two pointers. Those into different objects can at most be told to be unequal.
// [expr.add], [expr.rel], [expr.eq]
func (r *run) relatePointers(op token.Kind, a, b tree.Value, t *tree.Type, pos source.Pos) tree.Value {
	isEquality := op == token.Eq || op == token.Ne
	switch {
	case t.IsMethodPointer() && a.Object != nil && b.Object != nil && (isVirtual(a.Object) || isVirtual(b.Object)):
		r.tolerateAsNVCC(pos, "the comparison of a pointer to a virtual member function is unspecified", nil)
		return tree.BoolValue((a == b) == (op == token.Eq))
	case t.IsMethodPointer() && a.Object == nil && b.Object == nil:
		return tree.BoolValue(op == token.Eq)
	case a.Object == b.Object && op == token.Minus:
		if !r.shareArray(a, b) {
			r.tolerate(pos, "the subtracted pointers are not elements of the same array")
		}
		return tree.IntValue((a.Int() - b.Int()) / max(t.Elem.Size(), 1))
	case a.Object == b.Object:
		return tree.BoolValue(holds(op, cmp.Compare(a.Lo, b.Lo)))
	case !isEquality || !areDistinct(a, b) || !areDistinct(b, a):
		return r.fail(pos, "the relation between pointers to different objects is not known at compile time")
	}
	return tree.BoolValue(op == token.Ne)
}

func isVirtual(method *tree.Object) bool { return method.Decl.(*tree.Func).Virtual }

// shareArray reports whether two pointers into one object may be into the same array.
func (r *run) shareArray(a, b tree.Value) bool {
	p, q := r.paths.Of(a), r.paths.Of(b)
	if p == nil || p != q {
		return p == nil || q == nil
	}
	startA, _ := arrayOf(a, p)
	startB, _ := arrayOf(b, p)
	return startA == startB
}

// areDistinct reports whether nothing about a lets it equal b, which points into another object.
// A weak symbol may be null, string literals may overlap, and the end of one object may be the start of another.
func areDistinct(a, b tree.Value) bool {
	o := a.Object
	switch {
	case o == nil:
		return a.Lo == 0
	case isUnknown(o) || isWeak(o):
		return false
	case b.Object == nil || o.Type.Kind == tree.Function:
		return true
	case o.IsString && b.Object.IsString && mayOverlap(a, b):
		return false
	}
	return a.Int() < o.Type.Size() || b.Lo != 0 || hasOpenEnd(o.Type)
}

// mayOverlap reports whether two string literals agree where they would overlap if a and b were the same address.
func mayOverlap(a, b tree.Value) bool {
	before := min(a.Int(), b.Int())
	after := min(a.Object.Type.Size()-a.Int(), b.Object.Type.Size()-b.Int())
	if before < 0 || after < 0 {
		return true
	}
	shared := func(v tree.Value) []byte {
		return bytes.TrimRight(v.Object.BytesIn(v.Int()-before, before+after), "\x00")
	}
	return bytes.Equal(shared(a), shared(b))
}

func isWeak(o *tree.Object) bool {
	symbol := tree.SymbolOf(o.Decl)
	return symbol != nil && symbol.Linkage == tree.Weak
}
