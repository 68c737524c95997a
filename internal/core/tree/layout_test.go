package tree

import (
	"fmt"
	"testing"

	"gocc/internal/core/target"
)

// describe gives a class's size and alignment, and then where its bases, virtual bases and fields lie.
// A bit-field is its unit's offset, the bit in that, and the unit's size.
func describe(c *Class) string {
	text := fmt.Sprintf("%d/%d", c.Size, c.Align)
	for _, b := range c.Bases {
		if !b.Virtual {
			text += fmt.Sprint(" base@", b.Offset)
		}
	}
	for _, v := range c.VirtualBases {
		text += fmt.Sprint(" virtual@", v.Offset)
	}
	for _, f := range c.Fields {
		if !f.IsBitField {
			text += fmt.Sprint(" ", f.Offset)
		} else if !f.IsPadding() {
			text += fmt.Sprintf(" %d.%d[%d]", f.Offset, f.Shift, f.Unit)
		}
	}
	return text
}

func laidOut(c Class, fields ...*Field) *Class {
	c.Fields = fields
	NewClassType(&c)
	c.LayOut(true)
	return &c
}

func TestLayout(t *testing.T) {
	types := NewTypes(target.NewHost(target.LLVM22, nil))
	field := func(kind Kind) *Field { return &Field{Entity: Entity{Name: 1}, Type: types.Basic(kind)} }
	bits := func(kind Kind, width int64) *Field {
		f := field(kind)
		f.IsBitField = true
		f.Width = width
		return f
	}
	derived := func(base *Class) Class { return Class{Bases: []*Base{{Class: base}}} }
	var (
		pod       = Class{IsPOD: true}
		empty     = laidOut(pod)
		podPair   = laidOut(pod, field(Int), field(Char))
		otherPair = laidOut(Class{}, field(Int), field(Char))
		dynamic   = laidOut(Class{Virtuals: []*Func{{}}})
		left      = laidOut(Class{Bases: []*Base{{Class: dynamic, Virtual: true}}}, field(Int))
		right     = laidOut(Class{Bases: []*Base{{Class: dynamic, Virtual: true}}}, field(Int))
		zeroWidth = &Field{Type: types.Basic(Int), IsBitField: true}
	)
	for _, c := range []struct {
		name  string
		class *Class
		want  string
	}{
		{"padding", laidOut(pod, field(Char), field(Double), field(Short)), "24/8 0 8 16"},
		{"union", laidOut(Class{Key: UnionKeyword}, field(Char), field(Int)), "4/4 0 0"},
		{"packed", laidOut(Class{Packed: true}, field(Char), field(Int)), "5/1 0 1"},
		{"pragma pack", laidOut(Class{MaxFieldAlign: 2}, field(Char), field(Int)), "6/2 0 2"},
		{"aligned", laidOut(Class{MinAlign: 32}, field(Char)), "32/32 0"},

		{"empty", empty, "1/1"},
		{"empty base", laidOut(derived(empty), field(Int)), "4/4 base@0 0"},
		{"empty base and field of one type", laidOut(derived(empty), &Field{Type: empty.Type}), "2/1 base@0 1"},
		{"no_unique_address", laidOut(Class{}, field(Int), &Field{Type: empty.Type, NoUniqueAddress: true}), "4/4 0 0"},
		{"tail padding of a POD", laidOut(derived(podPair), field(Char)), "12/4 base@0 8"},
		{"tail padding of another", laidOut(derived(otherPair), field(Char)), "8/4 base@0 5"},

		{"primary base", laidOut(Class{Bases: []*Base{{Class: podPair}, {Class: dynamic}}}), "16/8 base@8 base@0"},
		{"virtual base", laidOut(Class{Bases: []*Base{{Class: podPair, Virtual: true}}}), "16/8 virtual@8"},
		{"nearly empty virtual base", left, "16/8 virtual@0 8"},
		{"diamond", laidOut(Class{Bases: []*Base{{Class: left}, {Class: right}}}), "32/8 base@0 base@16 virtual@0"},

		{"bit-fields share a unit", laidOut(pod, bits(Int, 3), bits(Int, 20)), "4/4 0.0[4] 0.3[4]"},
		{"bit-field would straddle", laidOut(pod, bits(Int, 30), bits(Int, 4)), "8/4 0.0[4] 4.0[1]"},
		{"packed bit-field", laidOut(Class{Packed: true}, bits(Int, 30), bits(Int, 4)), "5/1 0.0[5] 0.30[5]"},
		{"unit stops at a field", laidOut(pod, bits(Int, 24), field(Char)), "4/4 0.0[3] 3"},
		{"zero width", laidOut(pod, bits(Char, 1), zeroWidth, bits(Char, 1)), "5/1 0.0[1] 4.0[1]"},
	} {
		if got := describe(c.class); got != c.want {
			t.Errorf("%s: got %s, want %s", c.name, got, c.want)
		}
	}
}

func TestAnEmptyStructHasNoSizeInC(t *testing.T) {
	var c Class
	c.LayOut(false)
	if got := describe(&c); got != "0/1" {
		t.Errorf("got %s", got)
	}
}
