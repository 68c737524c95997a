package sema

import (
	"strings"

	"gocc/internal/core/tree"
)

// checkFormat compares the arguments of printf, which have been promoted, with its format.
func (c *Checker) checkFormat(f *tree.Func, args []tree.Expr) {
	isPrintf := f.Type.Variadic && len(f.Type.Params) == 1 && c.text(f.Name) == "printf"
	if !isPrintf || c.inBuiltIn() || !c.Diags.Enabled("format") {
		return
	}
	pos := args[0].Pos()
	v, known := c.folded(args[0])
	if !known || v.Object == nil || !v.Object.IsString || v.Lo != 0 {
		return
	}
	format := string(v.Object.Bytes)
	data := args[1:]
	for {
		_, rest, found := strings.Cut(format, "%")
		if !found {
			break
		}
		spec, ok := parseSpecification(rest)
		if !ok {
			c.warnf(pos, "format-invalid-specifier", "invalid or incomplete conversion specifier in the format")
			return
		}
		format = rest[len(spec.text):]
		if spec.conversion == '%' {
			continue
		}
		if len(data) <= spec.stars {
			c.warnf(pos, "format-insufficient-args", "more '%%' conversions than data arguments")
			return
		}
		if x := data[spec.stars]; !spec.accepts(x.Type()) {
			c.warnf(x.Pos(), "format", "the format specifies '%%%s' but the argument has type %s", spec.text, x.Type())
		}
		data = data[spec.stars+1:]
	}
	if len(data) > 0 {
		c.warnf(data[0].Pos(), "format-extra-args", "data argument not used by format string")
	}
}

// specification is what follows a percent sign in a format, such as -*.3lld. (C17 7.21.6.1)
type specification struct {
	text       string
	stars      int    // each takes an argument, for the width or the precision
	length     string // such as ll
	conversion byte
}

// parseSpecification reads one from the start of text.
func parseSpecification(text string) (_ specification, ok bool) {
	afterFlags := strings.TrimLeft(text, "-+ #'0123456789.*")
	afterLength := strings.TrimLeft(afterFlags, "hljztL")
	if !startsWithAny(afterLength, "%diouxXcfFeEgGaAspn") {
		return specification{}, false
	}
	return specification{
		text:       strings.TrimSuffix(text, afterLength[1:]),
		stars:      strings.Count(strings.TrimSuffix(text, afterFlags), "*"),
		length:     strings.TrimSuffix(afterFlags, afterLength),
		conversion: afterLength[0],
	}, true
}

// accepts minds the kind and the size of a promoted argument, but not its sign.
func (s specification) accepts(t *tree.Type) bool {
	switch s.conversion {
	case 's':
		return t.Kind == tree.Pointer && (t.Elem.Size() == 1 || s.length != "")
	case 'p', 'n':
		return t.Kind == tree.Pointer
	case 'd', 'i', 'o', 'u', 'x', 'X', 'c':
		isLong := s.conversion != 'c' && s.length != "" && s.length[0] != 'h'
		return t.IsIntegral() && (t.Size() == 8) == isLong
	}
	if s.length == "L" {
		return t.Kind == tree.Float80 || t.Kind == tree.LongDouble
	}
	return t.Kind == tree.Double || t.Kind == tree.LongDouble
}
