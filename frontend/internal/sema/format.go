package sema

import (
	"strings"

	"gocc/internal/core/tree"
)

// checkFormat compares the arguments of printf, which have been promoted, with its format.
func (c *Checker) checkFormat(f *tree.Func, args []tree.Expr) {
	if !f.Type.Variadic || len(f.Type.Params) != 1 || c.text(f.Name) != "printf" || c.inBuiltIn() || !c.Diags.Enabled("format") {
		return
	}
	pos := args[0].Pos()
	v, known := c.folded(args[0])
	if !known || v.Object == nil || !v.Object.IsString || v.Lo != 0 {
		return
	}
	format, args := string(v.Object.Bytes), args[1:]
	for {
		_, rest, found := strings.Cut(format, "%")
		if !found {
			break
		}
		afterFlags := strings.TrimLeft(rest, "-+ #'0123456789.*")
		tail := strings.TrimLeft(afterFlags, "hljztL")
		if tail == "" || !strings.Contains("%diouxXcfFeEgGaAspn", tail[:1]) {
			c.warnf(pos, "format-invalid-specifier", "invalid or incomplete conversion specifier in the format")
			return
		}
		specifier, stars := rest[:len(rest)-len(tail)+1], strings.Count(rest[:len(rest)-len(afterFlags)], "*")
		if format = tail[1:]; tail[0] == '%' {
			continue
		}
		if len(args) <= stars {
			c.warnf(pos, "format-insufficient-args", "more '%%' conversions than data arguments")
			return
		}
		if x := args[stars]; !suitsConversion(tail[0], afterFlags[:len(afterFlags)-len(tail)], x.Type()) {
			c.warnf(x.Pos(), "format", "the format specifies '%%%s' but the argument has type %s", specifier, x.Type())
		}
		args = args[stars+1:]
	}
	if len(args) > 0 {
		c.warnf(args[0].Pos(), "format-extra-args", "data argument not used by format string")
	}
}

func suitsConversion(conversion byte, length string, t *tree.Type) bool {
	switch conversion {
	case 's':
		return t.Kind == tree.Pointer && (t.Elem.Size() == 1 || length != "")
	case 'p', 'n':
		return t.Kind == tree.Pointer
	case 'd', 'i', 'o', 'u', 'x', 'X', 'c':
		isLong := conversion != 'c' && length != "" && length[0] != 'h'
		return t.IsIntegral() && (t.Size() == 8) == isLong
	}
	if length == "L" {
		return t.Kind == tree.Float80 || t.Kind == tree.LongDouble
	}
	return t.Kind == tree.Double || t.Kind == tree.LongDouble
}
