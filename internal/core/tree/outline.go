package tree

import "gocc/internal/core/token"

// Outline tells what a program declares beyond what its code needs. Only debug information asks.
type Outline interface {
	// Declared returns what stands outside system headers. A declaration may be listed twice.
	Declared() []Decl
	// Members returns the functions and static variables that a class's definition declares, in its order.
	// It leaves out templates, and whatever still has a type to be deduced.
	Members(*Class) []Decl
	// ParameterNames returns those of a template, with 0 for a parameter that has none.
	ParameterNames(*Template) []token.Name
}
