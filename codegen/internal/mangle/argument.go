package mangle

import (
	"math"
	"slices"
	"strconv"

	"gocc/internal/core/tree"
)

// templateArgs writes a list of arguments. Those of a function template, which can be overloaded,
// come with the declaration of any parameter that they do not imply.
//
//	<template-args> ::= I <template-arg>+ [<requires-clause>] E
func (m *mangler) templateArgs(template *tree.Template, args *tree.Args) {
	isOverloadable := template != nil && template.Kind == tree.FuncTemplate &&
		(template.Owner() == nil || template.Owner().CallOperator == nil)
	var constraints *tree.Constraints
	if isOverloadable && m.function != nil && m.function.Template == template {
		constraints = m.function.Constraints
	}
	m.write("I")
	for i, arg := range args.List {
		constraint := constraints.OfParam(i)
		if constraint != nil || isOverloadable && !implies(arg, template.Params[i]) {
			m.parameterDeclaration(template.Params[i], constraint)
		}
		if arg.Kind == tree.IsValue && template != nil && i < len(template.Params) && isDeduced(template.Params[i]) {
			m.constant(arg.Value, arg.Type, true)
		} else {
			m.argument(arg)
		}
	}
	if constraints != nil {
		m.requiresClause(constraints.Requires)
	}
	m.write("E")
}

// implies reports whether an argument tells how its parameter is declared. 1 does for <int N>, but not for <auto N>.
func implies(arg tree.Arg, p tree.Parameter) bool {
	switch {
	case p.Kind == tree.IsType:
		return true
	case arg.Kind == tree.IsPack:
		return len(arg.Pack.List) > 0 && implies(arg.Pack.List[0], p)
	case p.Kind == tree.IsValue:
		return !p.Type.Dependent && !isDeduced(p)
	}
	return arg.Template == nil || sameParameters(arg.Template.Params, p.Params)
}

// isDeduced reports whether p is a value parameter whose type is a placeholder.
func isDeduced(p tree.Parameter) bool {
	return p.Kind == tree.IsValue && p.Type.Kind >= tree.Auto && p.Type.Kind <= tree.Placeholder
}

func sameParameters(a, b []tree.Parameter) bool {
	return slices.EqualFunc(a, b, func(p, q tree.Parameter) bool {
		return p.Kind == q.Kind && p.IsPack == q.IsPack && sameParameters(p.Params, q.Params) &&
			(p.Type == q.Type || p.Type.Dependent && q.Type.Dependent)
	})
}

// <template-param-decl> ::= Ty | Tn <type> | Tt <template-param-decl>* E | Tp <template-param-decl>
func (m *mangler) declaration(p tree.Parameter) {
	if p.IsPack {
		m.write("Tp")
	}
	switch p.Kind {
	case tree.IsType:
		m.write("Ty")
	case tree.IsValue:
		m.write("Tn")
		m.typ(p.Type)
	default:
		m.write("Tt")
		for _, inner := range p.Params {
			m.declaration(inner)
		}
		m.write("E")
	}
}

// <template-arg> ::= <type> | X <expression> E | <expr-primary> | J <template-arg>* E
func (m *mangler) argument(arg tree.Arg) {
	switch arg.Kind {
	case tree.IsPack:
		m.write("J")
		for _, element := range arg.Pack.List {
			m.argument(element)
		}
		m.write("E")
	case tree.IsTemplate:
		m.templateArgument(arg.Template)
	case tree.IsTerm:
		if t := arg.Term; t.Op == tree.NameTerm && isEntity(t) {
			m.term(t)
			return
		}
		m.write("X")
		m.operand(arg)
		m.write("E")
	case tree.IsValue:
		m.constant(arg.Value, arg.Type, false)
	default:
		m.operand(arg)
	}
}

func (m *mangler) templateArgument(t *tree.Template) {
	isNested := m.isNestedTemplate(t) && !slices.Contains(m.seen, candidate{decl: t})
	if isNested {
		m.write("N")
	}
	m.templatePrefix(t)
	if isNested {
		m.write("E")
	}
}

// operand writes an argument as it stands inside an expression, where it needs no X and E.
func (m *mangler) operand(arg tree.Arg) {
	if arg.Expanded {
		m.write("sp")
	}
	switch arg.Kind {
	case tree.IsType:
		m.typ(arg.Type)
	case tree.IsTerm:
		m.term(arg.Term)
	case tree.IsValue:
		m.value(arg.Value, arg.Type)
	default:
		m.argument(arg)
	}
}

func (m *mangler) entity(d tree.Decl) {
	m.write("L_Z")
	if f, ok := d.(*tree.Func); ok {
		m.encoding(f)
	} else {
		m.name(d)
	}
	m.write("E")
}

func isEntity(t *tree.Term) bool {
	switch t.Decl.(type) {
	case *tree.Var, *tree.Func:
		return true
	}
	return false
}

// term writes an <expression>. Sema has given each operator its code.
func (m *mangler) term(t *tree.Term) {
	switch t.Op {
	case tree.ParamTerm:
		if t.Index < 0 {
			m.write("_SUBSTPACK_") // Clang's mark for a pack that is known, but not expanded yet
		} else {
			m.parameter(t.Index, int(t.Depth))
		}
	case tree.FuncParamTerm:
		// <function-param> ::= fp <CV-qualifiers> [<number>] _ | fL <depth> p <CV-qualifiers> [<number>] _
		if depth := m.depth - int(t.Depth); depth <= 0 {
			m.write("fp")
		} else {
			m.write("fL", strconv.Itoa(depth-1), "p")
		}
		m.qualifiers(t.Type.Quals)
		m.index(t.Index)
	case tree.NameTerm:
		m.unresolvedName(t)
	default:
		if name := calledWithOne(t); name != nil {
			m.unary = name
		}
		// Clang leaves out the underscore that tells ++x from x++.
		if t.Code == "pp_" || t.Code == "mm_" {
			m.write(t.Code[:2])
		} else {
			m.write(t.Code)
		}
		if t.Code == "R" {
			m.typeConstraint(t.Operands.List[0].Term)
			return
		}
		if t.Code == "rQ" {
			m.depth++
			defer func() { m.depth-- }()
		}
		for _, operand := range t.Operands.List {
			// sizeof...(T) names the parameter itself, which makes no candidate for substitution.
			if t.Code == "sZ" && operand.Kind == tree.IsType && operand.Type.Kind == tree.TemplateParam {
				m.term(operand.Type.Term)
			} else {
				m.operand(operand)
			}
		}
	}
}

// calledWithOne returns the name of the function if t is a call with one argument, and otherwise nil.
func calledWithOne(t *tree.Term) *tree.Term {
	const withCalleeAndEnd = 3
	operands := t.Operands.List
	if t.Code != "cl" || len(operands) != withCalleeAndEnd || operands[1].IsExpansion() {
		return nil
	}
	callee := operands[0].Term
	if callee != nil && (callee.Code == "dt" || callee.Code == "pt") {
		return callee.Operands.List[1].Term
	}
	return callee
}

// <unresolved-name> ::= [gs] [sr <qualifiers>] <base-unresolved-name>
func (m *mangler) unresolvedName(t *tree.Term) {
	switch {
	case isEntity(t):
		m.entity(t.Decl)
		return
	case t.Type != nil:
		m.qualifierType(t)
	case t.Decl != nil && isGlobal(t.Decl):
		m.write("gs")
	case t.Decl != nil:
		m.qualifierLevels(t.Decl, m.openQualifier(t))
		m.write("E")
	}
	m.write(t.Code)
	name := m.Names.Text(t.Name)
	if isOperator(name) {
		m.write("on")
		m.operatorName(name, t == m.unary)
		m.unary = nil
		m.spelledArgs(t.Args)
	} else {
		m.simpleID(name, t.Args)
	}
}

// <simple-id> ::= <source-name> [<template-args>]
func (m *mangler) simpleID(name string, args *tree.Args) {
	m.source(name)
	m.spelledArgs(args)
}

// spelledArgs writes arguments, if there are any, as the program spelled them: a pack shows only its elements.
func (m *mangler) spelledArgs(args *tree.Args) {
	if args != nil {
		m.write("I")
		for _, arg := range args.List {
			if arg.Kind != tree.IsPack {
				m.argument(arg)
				continue
			}
			for _, element := range arg.Pack.List {
				m.argument(element)
			}
		}
		m.write("E")
	}
}

// openQualifier starts a qualified name, and returns the number of scopes that the program wrote before it.
func (m *mangler) openQualifier(name *tree.Term) int {
	order := int32(math.MaxInt32)
	if m.template != nil {
		order = m.template.Order
	}
	written := name.SpellingAt(order)
	if written.Global {
		m.write("gs")
	}
	m.write("sr")
	return written.Qualifiers
}

// qualifierLevels spells the last n levels of a scope.
func (m *mangler) qualifierLevels(d tree.Decl, n int) {
	if isRoot(d) || n <= 0 {
		return
	}
	// The program did not write an inline namespace, nor one with no name.
	if ns, ok := d.(*tree.Namespace); ok && ns.Inline || d.Info().Name == 0 {
		m.qualifierLevels(d.Info().Parent, n)
		return
	}
	m.qualifierLevels(d.Info().Parent, n-1)
	m.simpleID(m.Names.Text(d.Info().Name), tree.InstanceOf(d).Args)
}

// qualifierType writes the dependent type before a name, as in T::x, T::a::x or A<T>::x.
func (m *mangler) qualifierType(name *tree.Term) {
	var levels []*tree.Term
	t := name.Type
	for ; t.Kind == tree.DependentName; t = t.Owner {
		levels = slices.Insert(levels, 0, t.Term)
	}
	written := m.openQualifier(name)
	template, _ := t.Term.Decl.(*tree.Template)
	isNamed := t.Kind == tree.Specialization && template.Kind != tree.ParamTemplate
	switch {
	case isNamed:
		m.qualifierLevels(template.Parent, written-len(levels)-1)
		m.simpleID(m.Names.Text(template.Name), t.Term.Args)
	case levels != nil:
		m.write("N")
		fallthrough
	default:
		m.typ(t)
	}
	for _, level := range levels {
		m.simpleID(m.Names.Text(level.Name), level.Args)
	}
	if isNamed || levels != nil {
		m.write("E")
	}
}
