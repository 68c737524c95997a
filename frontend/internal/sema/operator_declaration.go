package sema

import (
	"slices"
	"strings"

	"gocc/internal/core/tree"
)

// operatorProblem checks the parameters of an overloaded operator. [over.oper]
func (c *Checker) operatorProblem(d *declarator, f *tree.Func) string {
	name := c.text(f.Name)
	op := strings.TrimPrefix(name, "operator")
	isMember := f.Owner() != nil
	operands := len(f.Type.Params)
	if isMember {
		operands++
	}
	if isAllocationName(name) {
		return c.allocationProblem(d, f)
	}
	if f.Type.Dependent && d.qualified {
		return "" // the declaration in the class has been checked
	}
	if f.Static && isMember && (op == "()" || op == "[]" && takesOperands(op, operands)) {
		return "" // as in C++23
	}
	mustBeMember := op == "=" || op == "()" || op == "[]" || op == "->"
	switch {
	case !f.HasThis() && (isMember || mustBeMember):
		return "overloaded '" + name + "' must be a non-static member function"
	case !isMember && !slices.ContainsFunc(f.Type.Params, mayBeClassOrEnum):
		return "overloaded '" + name + "' must have at least one parameter of class or enumeration type"
	case !f.Type.Dependent && !takesOperands(op, operands):
		return "overloaded '" + name + "' has the wrong number of parameters"
	case op == "()":
		return ""
	case f.Type.Variadic:
		return "overloaded '" + name + "' cannot be variadic"
	case slices.ContainsFunc(d.params, param.hasDefault):
		return "a parameter of overloaded '" + name + "' cannot have a default argument"
	case (op == "++" || op == "--") && operands == 2 && !mayBeInt(f.Type.Params[len(f.Type.Params)-1]):
		return "the last parameter of a postfix '" + name + "' must have type 'int'"
	}
	return ""
}

func mayBeClassOrEnum(param *tree.Type) bool {
	t := param.NonReference()
	return t.Kind == tree.Record || t.Kind == tree.Enumeration || t.Dependent
}

// takesOperands reports whether an operator can have n operands.
func takesOperands(op string, n int) bool {
	switch op {
	case "()":
		return true
	case "!", "~", "->", " co_await":
		return n == 1
	case "+", "-", "*", "&", "++", "--":
		return n == 1 || n == 2
	}
	return n == 2
}

func mayBeInt(t *tree.Type) bool { return t.Kind == tree.Int || t.Dependent }
