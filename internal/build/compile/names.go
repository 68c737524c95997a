package compile

import (
	"fmt"
	"slices"
	"strings"

	"gocc/codegen"
	"gocc/internal/core/diag"
	"gocc/internal/core/tree"
)

// A name expression of NVRTC or HIPRTC is evaluated like the name of an instance; see instantiate.go. It may be any
// constant that points to a kernel or to a variable of the device:
//
//	k<int>      &ns::table      static_cast<void (*)(float)>(overloaded)

// nameExpressions returns the text that is put after the source and its instantiations.
func (j *Job) nameExpressions() string {
	var text strings.Builder
	for i, expression := range j.NameExpressions {
		fmt.Fprintf(&text, "\n\n#line %d \"<name expression>\"\n", i+1)
		fmt.Fprintf(&text, "__attribute__((device, used)) auto *%s%d = (\n", instancePrefix, len(j.Instantiate)+i)
		fmt.Fprintf(&text, "#line %d\n%s);\n", i+1, expression)
	}
	return text.String()
}

// lowerNames returns the symbol that each expression names, and sees to it that the output has that.
func (j *Job) lowerNames(unit *tree.Unit, diags *diag.List) (symbols []string) {
	for i, expression := range j.NameExpressions {
		var named tree.Decl
		if object := takeInstance(unit, len(j.Instantiate)+i); object != nil && !object.IsTemporary {
			named = object.Decl
		}
		symbol := codegen.SymbolForHost(unit, named)
		if symbol == "" {
			const format = "the name expression '%s' is not the address of a kernel or of a device variable"
			diags.Errorf(0, format, expression)
			continue
		}
		if !slices.Contains(unit.Roots, named) {
			unit.Roots = append(unit.Roots, named)
		}
		symbols = append(symbols, symbol)
	}
	return symbols
}
