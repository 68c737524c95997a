package tree

import (
	"testing"

	"gocc/internal/core/target"
	"gocc/internal/core/token"
)

func TestTypesAreInternedAndPrinted(t *testing.T) {
	ts := NewTypes(target.NewHost(target.LLVM22, nil))
	build := func() map[string]*Type {
		integer := ts.Basic(Int)
		function := ts.Function(integer, []*Type{ts.Basic(Char)}, Traits{Variadic: true})
		return map[string]*Type{
			"const int *volatile": ts.Qualified(ts.Pointer(ts.Qualified(integer, Const)), Volatile),
			"const int[2][3]":     ts.Qualified(ts.Array(ts.Array(integer, 3), 2), Const),
			"int (*)[3]":          ts.Pointer(ts.Array(integer, 3)),
			"int (*)(char, ...)":  ts.Pointer(ts.Qualified(function, Const)),
			"int &":               ts.Reference(RValueRef, ts.Reference(LValueRef, integer)),
			"int &&":              ts.Qualified(ts.Reference(RValueRef, ts.Reference(RValueRef, integer)), Const),
		}
	}
	printer := Printer{Names: token.NewNames()}
	again := build()
	for want, typ := range build() {
		if got := printer.Type(typ); got != want {
			t.Errorf("got %s, want %s", got, want)
		}
		if typ != again[want] {
			t.Errorf("%s is made twice", want)
		}
	}
}

func TestAnObjectKeepsPointersApartFromBytes(t *testing.T) {
	pointer := Value{Lo: 4, Object: &Object{}}
	var o Object
	o.Store(0, 4, IntValue(-2))
	o.Store(8, 8, pointer)
	o.Copy(8, &o, 0, 16) // over its own source
	if got := o.Load(8, 4).Extended(32, false); got != IntValue(-2) {
		t.Errorf("the integer has become %+v", got)
	}
	if got := o.Load(16, 8); got != pointer || len(o.Relocs) != 1 {
		t.Errorf("the pointer has become %+v, of %d", got, len(o.Relocs))
	}
	o.Clear(8, 16)
	if !o.IsZero(4, 100) || o.IsZero(0, 4) {
		t.Errorf("clearing has left %v and %v", o.Bytes, o.Relocs)
	}
}
