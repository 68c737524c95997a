package tree

import "strings"

// BindingsName returns the name of the variable that holds the whole of a structured binding: [a, b].
func BindingsName(names []string) string { return "[" + strings.Join(names, ", ") + "]" }

// BoundNames undoes BindingsName. It returns nil for any other name.
func BoundNames(name string) []string {
	if !strings.HasPrefix(name, "[") {
		return nil
	}
	return strings.Split(strings.Trim(name, "[]"), ", ")
}
