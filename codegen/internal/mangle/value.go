package mangle

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"gocc/internal/core/tree"
)

// constant writes the argument of a value parameter. typeIsDeduced says that nothing else tells its exact type.
//
//	<template-arg> ::= X <expression> E | <expr-primary>
func (m *mangler) constant(v tree.Value, t *tree.Type, typeIsDeduced bool) {
	isWhole := v.Object != nil && !m.isSubobject(v)
	isConverted := typeIsDeduced && isWhole && (t.Kind == tree.Pointer || t.IsReference()) && t.Elem != v.Object.Type
	isPrimary := v.Object == nil && (t.Kind != tree.MemberPointer || v.IsZero()) ||
		t.IsReference() && isWhole && !isConverted ||
		t.Kind == tree.Record && tree.Part{Object: v.Object, Type: t}.IsVacant()
	if isPrimary {
		m.exactValue(v, t)
		return
	}
	m.write("X")
	if isConverted {
		m.write("cv")
		m.typ(t)
	}
	m.exactValue(v, t)
	m.write("E")
}

// value writes a constant as it stands in a dependent expression, where a pointer is just what it names.
func (m *mangler) value(v tree.Value, t *tree.Type) {
	switch {
	case t.Kind == tree.NullPtr:
		m.write("LDnE")
	case t.Kind == tree.Complex:
		m.complexNumber(v, t)
	case v.Object != nil && t.Kind != tree.Record:
		m.entity(v.Object.Decl)
	default:
		m.exactValue(v, t)
	}
}

// exactValue writes a constant as an expression.
func (m *mangler) exactValue(v tree.Value, t *tree.Type) {
	switch {
	case t.Kind == tree.Record:
		m.part(tree.Part{Object: v.Object, Type: t})
	case t.Kind == tree.MemberPointer && !v.IsZero():
		m.memberPointer(v, t)
	case v.Object != nil:
		m.address(v, t)
	default:
		m.number(v, t)
	}
}

// <expr-primary> ::= L <type> <value> E
func (m *mangler) number(v tree.Value, t *tree.Type) {
	m.write("L")
	m.typ(t.Unqual)
	m.digits(v, t)
	m.write("E")
}

// <expr-primary> ::= L <type> <real part> _ <imaginary part> E
func (m *mangler) complexNumber(v tree.Value, t *tree.Type) {
	size := t.Elem.Size()
	m.write("L")
	m.typ(t.Unqual)
	m.digits(v.Object.Load(0, size), t.Elem)
	m.write("_")
	m.digits(v.Object.Load(size, size), t.Elem)
	m.write("E")
}

func (m *mangler) digits(v tree.Value, t *tree.Type) {
	if t.IsFloating() {
		// Its bits, in hexadecimal.
		digits := fmt.Sprintf("%016x%016x", v.Hi, v.Lo)
		m.write(digits[len(digits)-t.Bits()/4:])
	} else {
		m.write(strings.Replace(v.Big(t).String(), "-", "n", 1))
	}
}

// part writes an object as the list that would initialize it.
//
//	<expression> ::= tl <type> <braced-expression>* E
//	<braced-expression> ::= <expression> | di <field source-name> <braced-expression>
func (m *mangler) part(p tree.Part) {
	if !p.HasParts() {
		m.exactValue(p.Scalar(), p.Type)
		return
	}
	if p.IsVacant() {
		m.write("L")
	} else {
		m.write("tl")
	}
	m.typ(m.Types.WithQuals(p.Type, 0))
	for _, inner := range p.Parts() {
		if p.IsUnion() {
			m.write("di")
			m.source(m.Names.Text(firstNamed(inner.Field).Name))
		}
		m.part(inner)
	}
	m.write("E")
}

// firstNamed returns f, or if that is an anonymous member the first one in it that has a name.
func firstNamed(f *tree.Field) *tree.Field {
	for f.Name == 0 && f.Type.Class != nil && f.Type.Class.FirstMember() != nil {
		f = f.Type.Class.FirstMember()
	}
	return f
}

func (m *mangler) isSubobject(pointer tree.Value) bool {
	p := m.Types.Paths.Of(pointer)
	return p != nil && p.Parent != nil || pointer.IsPastEnd()
}

// address writes a pointer or reference.
//
//	<expression> ::= so <referent type> <expression> [<offset number>] <union-selector>* [p] E
//	<union-selector> ::= _ [<number>]
func (m *mangler) address(v tree.Value, t *tree.Type) {
	if !t.IsReference() {
		m.write("ad")
	}
	if !m.isSubobject(v) {
		m.entity(v.Object.Decl)
		return
	}
	path := m.Types.Paths.Of(v)
	m.write("so")
	if t.Elem.Kind == tree.Void {
		m.typ(m.Types.Qualified(path.Type, path.Quals))
	} else {
		m.typ(t.Elem)
	}
	m.entity(v.Object.Decl)
	m.offset(v.Int())
	m.unionSelectors(path)
	if v.IsPastEnd() {
		m.write("p")
	}
	m.write("E")
}

func (m *mangler) unionSelectors(p *tree.Path) {
	if !p.InUnion {
		return
	}
	m.unionSelectors(p.Parent)
	if p.IsUnionMember() {
		m.write("_")
		if i := slices.Index(p.Field.Owner().Fields, p.Field); i > 0 {
			m.write(strconv.Itoa(i - 1))
		}
	}
}

// offset writes a number that is left out if it is zero.
func (m *mangler) offset(n int64) {
	if n != 0 {
		m.write(strings.Replace(strconv.FormatInt(n, 10), "-", "n", 1))
	}
}

// memberPointer writes &C::m, with its conversion to a member of another class.
//
//	<expression> ::= mc <parameter type> <expression> [<offset number>] E
func (m *mangler) memberPointer(v tree.Value, t *tree.Type) {
	var member tree.Decl
	var class *tree.Class
	offset := v.Int()
	if t.IsMethodPointer() {
		member = v.Object.Decl
		class = member.Info().Owner()
	} else {
		// The value keeps only the member's offset, plus one.
		field, at := t.Owner.Class.MemberAt(offset-1, t.Elem)
		if field == nil {
			m.number(v, t) // it is a member of some derived class
			return
		}
		member, offset = field, at
		class = field.Owner()
		for class.Name == 0 && class.TypedefName == 0 && class != t.Owner.Class && class.Owner() != nil {
			class = class.Owner()
		}
	}
	isConverted := class != t.Owner.Class
	if isConverted {
		m.write("mc")
		m.typ(t.Unqual)
	}
	m.write("ad")
	m.entity(member)
	if isConverted {
		m.offset(offset)
		m.write("E")
	}
}

// parameterObject writes the name of a template parameter object.
//
//	<special-name> ::= TA <template-arg>
func (m *mangler) parameterObject(v *tree.Var) {
	m.write("TA")
	m.constant(tree.Value{Object: v.Value}, v.Type.Unqual, false)
}
