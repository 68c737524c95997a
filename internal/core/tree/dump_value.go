package tree

import (
	"fmt"
	"math/big"
	"strconv"
	"strings"
)

// value writes a constant of any type.
func (d *dumper) value(v Value, t *Type) string {
	switch {
	case t.LivesInMemory() || t.HasLanes():
		if v.Object == nil {
			return "{}"
		}
		return d.contents(v.Object, 0, t)
	case v.Object != nil && v.Lo != 0:
		return fmt.Sprintf("&%s%+d", d.object(v.Object), v.Int())
	case v.Object != nil:
		return "&" + d.object(v.Object)
	case t.IsFloating():
		return shortestFloat(v, t.Kind)
	case t.IsIntegral():
		return d.printer.Value(v, t)
	case v.IsZero():
		return "nullptr"
	case t.Kind == MemberPointer:
		return fmt.Sprint("offset=", v.Int()-1)
	}
	return fmt.Sprintf("%#x", v.Lo)
}

// shortestFloat writes the fewest digits that tell a value from the others of its kind.
func shortestFloat(v Value, kind Kind) string {
	if v.IsNaN(kind) {
		return "NaN"
	}
	fraction, _ := FloatFormat(kind)
	return v.Exact(kind).SetPrec(fraction+1).Text('g', -1)
}

// signed returns all 128 bits of an integer, read as a signed one.
func (v Value) signed() *big.Int { return v.Big(&Type{Kind: Int128}) }

// object names what a pointer points into.
func (d *dumper) object(o *Object) string {
	switch decl := o.Decl.(type) {
	case *LabelPlace:
		return fmt.Sprintf("(label %d)", decl.Discriminator)
	case *LabelDistance:
		return "(" + d.object(decl.To) + " - " + d.object(decl.From) + ")"
	}
	switch {
	case o.IsString:
		return d.stringLiteral(o)
	case o.IsTemporary || o.Decl == nil:
		return "(temporary " + d.typ(o.Type) + ")"
	}
	return d.printer.Name(o.Decl)
}

func (d *dumper) stringLiteral(o *Object) string {
	if o.Type.Elem.Size() != 1 {
		return d.contents(o, 0, o.Type)
	}
	text := make([]byte, max(o.Type.Len-1, 0)) // without the terminator
	copy(text, o.Bytes)
	return strconv.Quote(string(text))
}

// contents writes the part of an object that has type t and starts at an offset, as a braced list if it has parts.
func (d *dumper) contents(o *Object, offset int64, t *Type) string {
	if !t.LivesInMemory() && !t.HasLanes() {
		return d.value(o.Scalar(offset, t), t)
	}
	if o.IsZero(offset, t.Size()) {
		return "{}"
	}
	var parts []string
	if t.Kind == Record {
		for _, base := range t.Class.Bases {
			if !base.Virtual {
				parts = append(parts, d.contents(o, offset+base.Offset, base.Class.Type))
			}
		}
		for _, f := range t.Class.Fields {
			if !f.IsPadding() && (!t.Class.IsUnion() || f == o.ActiveMemberOf(t.Class, offset)) {
				parts = append(parts, d.fieldName(f)+" = "+d.fieldContents(o, offset+f.Offset, f))
			}
		}
		return "{" + strings.Join(parts, ", ") + "}"
	}
	const mostElements = 16
	for i := range min(t.Len, mostElements) {
		parts = append(parts, d.contents(o, offset+i*t.Elem.Size(), t.Elem))
	}
	if t.Len > mostElements {
		parts = append(parts, "...")
	}
	return "{" + strings.Join(parts, ", ") + "}"
}

func (d *dumper) fieldContents(o *Object, offset int64, f *Field) string {
	if !f.IsBitField {
		return d.contents(o, offset, f.Type)
	}
	return d.value(Part{o, offset, f.Type, f}.Scalar(), f.Type)
}
