package codegen

import (
	"gocc/codegen/internal/mangle"
	"gocc/internal/core/tree"
)

// Variable is one of the device that the host can find in the code by its symbol.
type Variable struct {
	Name   string // qualified, with any template arguments
	Symbol string
	Type   *tree.Type
}

// Variables returns those that a unit defines. One that is static has no symbol, and may be optimized away.
func Variables(unit *tree.Unit) (variables []Variable) {
	printer := tree.Printer{Names: unit.Names}
	for _, entry := range unit.Entries {
		v, isVar := entry.Decl.(*tree.Var)
		if isVar && !v.Promoted && v.Linkage != tree.Internal && v.Linkage != tree.Discardable {
			variables = append(variables, Variable{printer.Name(v), mangle.Var(unit, v), v.Type})
		}
	}
	return variables
}
