package mangle

import "gocc/internal/core/tree"

// The constraints of a function are part of its symbol, as Clang has proposed for the ABI. Unlike the signature they
// are not substituted, so they can name the parameters of the templates around.

// requiresClause writes one of the two clauses of the function being written, which may be nil.
//
//	<requires-clause> ::= Q <constraint-expression>
func (m *mangler) requiresClause(clause *tree.Term) {
	if clause != nil {
		m.write("Q")
		m.inConstraint(func() { m.term(clause) })
	}
}

// inConstraint runs write with the function's own template parameters at their real depth.
func (m *mangler) inConstraint(write func()) {
	outer := m.level
	m.level = m.constraints.Depth
	write()
	m.level = outer
}

// constrainedParameter declares the template parameter at an index if it has a type-constraint, and reports whether.
//
//	<template-param-decl> ::= [Tp] Tk <type-constraint>
func (m *mangler) constrainedParameter(template *tree.Template, index int) bool {
	if template != m.template || m.constraints == nil || m.constraints.Params[index] == nil {
		return false
	}
	if template.Params[index].IsPack {
		m.write("Tp")
	}
	m.write("Tk")
	m.inConstraint(func() { m.typeConstraint(m.constraints.Params[index]) })
	return true
}

// <type-constraint> ::= <name>
func (m *mangler) typeConstraint(t *tree.Term) {
	concept := t.Decl.(*tree.Template)
	isNested := m.nests(concept.Parent)
	if isNested {
		m.write("N")
	}
	if len(t.Args.List) == 0 {
		m.component(concept)
	} else {
		m.templatePrefix(concept)
		m.templateArgs(nil, t.Args)
	}
	if isNested {
		m.write("E")
	}
}

// <type> ::= Dk <type-constraint> | DK <type-constraint>
func (m *mangler) constrainedPlaceholder(t *tree.Type) {
	if t.Kind == tree.Auto {
		m.write("Dk")
	} else {
		m.write("DK")
	}
	m.typeConstraint(t.Term)
}
