package sema

import (
	"strconv"
	"strings"

	"gocc/internal/core/tree"
)

// This file has the texts of __func__ and __PRETTY_FUNCTION__. Libraries cut the names of types and enumerators out of
// the latter, so its list of template arguments has Clang's form:
//
//	static int Box<float>::get(int) [T = float, Side = Axis::x]

func (c *Checker) functionName() string {
	switch {
	case c.fn == nil:
		return ""
	case c.fn.Kind == tree.Ordinary:
		return c.text(c.fn.Name)
	}
	return c.printer.Unqualified(c.fn.Func)
}

func (c *Checker) prettyFunctionName() string {
	if c.fn == nil {
		return ""
	}
	f := c.fn.Func
	t := f.Type
	if declared := c.function(f).declared; declared != nil && placeholderIn(declared.Elem) != nil {
		t = declared
	}
	name := strings.TrimSuffix(c.printer.Name(f), c.printer.Args(f.Args))
	text := c.printer.Declaration(t, name)
	switch {
	case f.Kind == tree.Constructor || f.Kind == tree.Destructor:
		text = strings.TrimPrefix(text, "void ")
	case f.Static && f.Owner() != nil:
		text = "static " + text
	}
	if f.Virtual {
		text = "virtual " + text
	}
	bindings := append(c.classBindings(f.Owner()), c.spelledBindings(f.Template, f.Args)...)
	if len(bindings) > 0 {
		text += " [" + strings.Join(bindings, ", ") + "]"
	}
	return text
}

// classBindings is spelledBindings for a class, which may be nil, and those around it.
func (c *Checker) classBindings(class *tree.Class) []string {
	if class == nil {
		return nil
	}
	return append(c.classBindings(class.Owner()), c.spelledBindings(class.Template, class.Args)...)
}

// spelledBindings returns "name = argument" for each parameter that has a name. template may be nil.
func (c *Checker) spelledBindings(template *tree.Template, args *tree.Args) (bindings []string) {
	if template == nil || args == nil {
		return nil
	}
	for i, param := range c.template(template).params {
		if param.Name != 0 && i < len(args.List) {
			bindings = append(bindings, c.text(param.Name)+" = "+c.spelledArg(args.List[i]))
		}
	}
	return bindings
}

func (c *Checker) spelledArg(arg tree.Arg) string {
	switch {
	case arg.Kind == tree.IsPack:
		elements := make([]string, len(arg.Pack.List))
		for i, element := range arg.Pack.List {
			elements[i] = c.spelledArg(element)
		}
		return "<" + strings.Join(elements, ", ") + ">"
	case arg.Kind == tree.IsValue && arg.Type.Kind == tree.Char:
		return strconv.QuoteRuneToASCII(rune(byte(arg.Value.Lo)))
	case arg.Kind == tree.IsValue && arg.Type.Kind == tree.Enumeration:
		return c.spelledEnumerator(arg)
	}
	return c.printer.Arg(arg)
}

// spelledEnumerator returns the name of the first enumerator that has a value, or else a cast of the number.
func (c *Checker) spelledEnumerator(arg tree.Arg) string {
	enum := arg.Type.Enum
	var first *tree.Enumerator
	if enum.Defined && !enum.IsBuiltIn() {
		for _, e := range c.enums[enum.ID].names.All {
			enumerator, ok := e.decl.(*tree.Enumerator)
			if ok && enumerator.Value == arg.Value && (first == nil || enumerator.Pos < first.Pos) {
				first = enumerator
			}
		}
	}
	prefix := c.printer.Name(enum) + "::"
	switch {
	case first == nil:
		return "(" + c.printer.Name(enum) + ")" + c.printer.Arg(arg)
	case !enum.Scoped:
		prefix = strings.TrimSuffix(c.printer.Name(enum), c.printer.Unqualified(enum))
	}
	return prefix + c.text(first.Name)
}
