package gpu

// This file holds the values of Go against the types of C++.

import (
	"cmp"
	"errors"
	"fmt"
	"math/bits"
	"reflect"
	"slices"
	"strconv"
	"unsafe"

	"gocc"
)

// packed is the arguments of a launch.
type packed struct {
	values []unsafe.Pointer // to a copy of each
	uses   []*resource      // what the buffers among them belong to
}

func (k *Kernel) pack(arguments []any) (packed, error) {
	var p packed
	params := k.described.Params
	if len(arguments) != len(params) {
		return p, fmt.Errorf("it takes %d arguments, not %d", len(params), len(arguments))
	}
	for i, param := range params {
		if err := p.add(k.module.result.Types, param.Type, arguments[i]); err != nil {
			name := cmp.Or(param.Name, strconv.Itoa(i+1))
			return p, fmt.Errorf("the parameter %s has the type %s, but %w", name, param.Type, err)
		}
	}
	return p, nil
}

func (p *packed) add(all types, spelling string, argument any) error {
	t := all[spelling]
	// The device is little-endian, so a word serves for any narrower integer.
	addWord := func(word uint64) { p.values = append(p.values, unsafe.Pointer(&word)) }
	switch argument := argument.(type) {
	case nil:
		if t.Kind != gocc.Pointer {
			return errors.New("the argument is nil")
		}
		addWord(0)
	case interface{ asView() *view }:
		v := argument.asView()
		if v == nil {
			return p.add(all, spelling, nil)
		}
		if t.Kind != gocc.Pointer || all[t.Elem].Size != 0 && !all.consistsOf(t.Elem, v.elem) {
			return fmt.Errorf("the argument is a buffer of %v", v.elem)
		}
		addWord(uint64(v.address))
		p.uses = append(p.uses, v.owner)
	case int:
		if !holds(t, argument) {
			return fmt.Errorf("the argument is the int %d", argument)
		}
		addWord(uint64(argument))
	default:
		value := reflect.ValueOf(argument)
		if !isPlain(value.Type()) || !fits(value.Type(), t) {
			return fmt.Errorf("the argument has the type %v, of %d bytes", value.Type(), value.Type().Size())
		}
		own := reflect.New(value.Type())
		own.Elem().Set(value)
		p.values = append(p.values, own.UnsafePointer())
	}
	return nil
}

// holds reports whether a type is an integer that has room for a value.
func holds(t gocc.Type, n int) bool {
	switch {
	case t.Size > 8:
		return false
	case t.Kind == gocc.Unsigned:
		return n >= 0 && bits.Len(uint(n)) <= 8*t.Size
	case t.Kind == gocc.Signed:
		return bits.Len(uint(max(n, ^n))) < 8*t.Size
	}
	return false
}

// types are those of a result.
type types map[string]gocc.Type

// consistsOf reports whether a type of C++ can be seen as some values of a type of Go.
func (all types) consistsOf(spelling string, part reflect.Type) bool {
	t := all[spelling]
	switch {
	case part.Size() == 0:
		return false
	case fits(part, t):
		return true
	case t.Kind == gocc.Array:
		return all.consistsOf(t.Elem, part)
	}
	// Nothing is known of the fields of a class, so any number may make it up.
	return t.Kind == gocc.Other && kindOf(part) != gocc.Other && t.Size%int(part.Size()) == 0
}

// fits reports whether plain data of Go means the same as a type of C++, as far as can be told.
func fits(have reflect.Type, want gocc.Type) bool {
	if int(have.Size()) != want.Size {
		return false
	}
	switch kind := kindOf(have); want.Kind {
	case gocc.Signed, gocc.Unsigned:
		return kind == gocc.Signed || kind == gocc.Unsigned || want.Size > 8
	case gocc.Float:
		const halfSize = 2 // for which Go has only the bits
		return kind == gocc.Float || kind == gocc.Unsigned && want.Size == halfSize
	case gocc.Bool, gocc.Pointer:
		return kind == want.Kind
	case gocc.Array:
		return kind == gocc.Other
	}
	return true
}

func kindOf(t reflect.Type) gocc.Kind {
	switch zero := reflect.Zero(t); {
	case t == reflect.TypeFor[Address]():
		return gocc.Pointer
	case t.Kind() == reflect.Bool:
		return gocc.Bool
	case zero.CanInt():
		return gocc.Signed
	case zero.CanUint():
		return gocc.Unsigned
	case zero.CanFloat():
		return gocc.Float
	}
	return gocc.Other
}

// isPlain reports whether a type holds nothing that points into Go's memory.
func isPlain(t reflect.Type) bool {
	switch t.Kind() {
	case reflect.Array:
		return isPlain(t.Elem())
	case reflect.Struct:
		isUnfit := func(f reflect.StructField) bool { return !isPlain(f.Type) }
		return !slices.ContainsFunc(slices.Collect(t.Fields()), isUnfit)
	case reflect.Complex64, reflect.Complex128:
		return true
	}
	return kindOf(t) != gocc.Other
}
