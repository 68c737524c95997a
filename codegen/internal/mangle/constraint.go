package mangle

import "gocc/internal/core/tree"

// The constraints of a function are part of its symbol, as Clang has proposed for the ABI. Unlike the signature they
// are not substituted, so they name the parameters of the templates around, and the members of those templates.

// requiresClause writes a clause, which may be nil.
//
//	<requires-clause> ::= Q <constraint-expression>
func (m *mangler) requiresClause(clause *tree.Term) {
	if clause == nil {
		return
	}
	outer := m.inClause
	m.inClause = true
	m.write("Q")
	m.term(clause)
	m.inClause = outer
}

// templateAround writes d as the class template itself, if a constraint names it around the function being written.
// It reports whether it has.
func (m *mangler) templateAround(d tree.Decl) bool {
	class, ok := d.(*tree.Class)
	if !ok || !m.inClause || class.Template == nil || m.function == nil {
		return false
	}
	around := parentOf(m.function)
	for around != nil && around != d {
		around = around.Info().Parent
	}
	if around == nil {
		return false
	}
	unspecialized := candidate{t: class.Type, decl: class.Template}
	if !m.substitute(unspecialized) {
		m.prefix(class.Parent)
		m.unqualified(class)
		m.seen = append(m.seen, unspecialized)
	}
	return true
}

// parameterDeclaration is declaration for a parameter with a type-constraint, which may be nil.
//
//	<template-param-decl> ::= [Tp] Tk <type-constraint>
func (m *mangler) parameterDeclaration(p tree.Parameter, constraint *tree.Term) {
	if constraint == nil {
		m.declaration(p)
		return
	}
	if p.IsPack {
		m.write("Tp")
	}
	m.write("Tk")
	m.typeConstraint(constraint)
}

// closureHead writes the template parameters that a lambda declares, and their requires-clause.
//
//	<lambda-sig> ::= <template-param-decl>* [<requires-clause>] <parameter type>+
func (m *mangler) closureHead(head *tree.ClosureHead) {
	for i, p := range head.Params {
		m.parameterDeclaration(p, head.Constraints.OfParam(i))
	}
	if head.Constraints != nil {
		m.requiresClause(head.Constraints.Requires)
	}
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
