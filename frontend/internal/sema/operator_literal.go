package sema

import (
	"slices"

	"gocc/internal/core/tree"
)

// literalOperatorProblem says what is wrong with the declaration of a literal operator, or returns "". [over.literal]
func (c *Checker) literalOperatorProblem(d *declarator, f *tree.Func) string {
	params := f.Type.Params
	switch {
	case f.Owner() != nil:
		return "a literal operator must be in a namespace"
	case f.ExternC:
		return "a literal operator must have C++ linkage"
	case slices.ContainsFunc(d.params, param.hasDefault):
		return "a literal operator cannot have default arguments"
	case f.Type.Variadic:
		return "a literal operator cannot be variadic"
	case d.header.isPresent() && len(params) > 0:
		return "a literal operator template cannot have any parameters"
	case d.header.params != nil && !c.suitLiteralTemplate(d.header.kinds):
		return "the template parameters of a literal operator must be 'char...' or 'typename T, T...'"
	case !d.header.isPresent() && !d.Name.HasArgs && !c.suitLiteral(params):
		return "a literal operator must take 'unsigned long long', 'long double', a character, 'const char *', " +
			"or a pointer to constant characters and a 'std::size_t'"
	}
	return ""
}

// suitLiteral reports whether some kind of literal is passed as these parameters.
func (c *Checker) suitLiteral(params []*tree.Type) bool {
	switch len(params) {
	case 1:
		t := params[0]
		isNumber := t.Kind == tree.ULongLong || t.Kind == tree.LongDouble || t.Kind == tree.Float80
		isSpelling := isStringPointer(t) && t.Elem.Kind == tree.Char
		return isNumber || isSpelling || isCharacter(t)
	case 2:
		return isStringPointer(params[0]) && params[1] == c.basic.size
	}
	return false
}

// suitLiteralTemplate reports whether the template parameters can take the characters of a literal.
//
//	template <char...> int operator""_a();           // a number
//	template <class T, T...> int operator""_b();     // a string, in GNU's C++
//	template <FixedString text> int operator""_c();  // a string, in C++20
func (c *Checker) suitLiteralTemplate(params []tree.Parameter) bool {
	last := params[len(params)-1]
	switch {
	case last.Kind != tree.IsValue || len(params) > 2:
		return false
	case len(params) == 2:
		return params[0].Kind == tree.IsType && !params[0].IsPack && last.IsPack && last.Type.Dependent
	case last.IsPack:
		return last.Type.Unqual == c.basic.char
	}
	return c.Lang.Year >= 2020 && !last.Type.IsScalar()
}

// isCharacter reports whether t is the type of some character literal.
func isCharacter(t *tree.Type) bool { return t.Kind >= tree.Char && t.Kind < tree.SChar }

func isStringPointer(t *tree.Type) bool {
	return t.Kind == tree.Pointer && isCharacter(t.Elem) && t.Elem.Quals&tree.CV == tree.Const
}
