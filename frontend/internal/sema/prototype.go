package sema

import (
	"math"
	"slices"
	"strconv"
	"strings"

	"gocc/builtins"
	"gocc/internal/core/target"
	"gocc/internal/core/tree"
)

// prototype is the signature in a row of the builtin tables.
type prototype struct {
	result   *tree.Type
	params   []builtInParam
	variadic bool
}

type builtInParam struct {
	t           *tree.Type
	isImmediate bool
	least, most int64
	keepsType   bool
	isOptional  bool
	byDefault   string // a number, or empty if a missing argument stays missing
}

func (c *Checker) prototypeFor(row *builtins.Builtin) *prototype {
	if known := c.prototypes[row.Prototype]; known != nil {
		return known
	}
	result, params, _ := strings.Cut(strings.TrimSuffix(row.Prototype, ")"), "(")
	p := &prototype{result: c.prototypeParam(result).t}
	for text := range strings.SplitSeq(params, ",") {
		if text = strings.TrimSpace(text); text == "..." {
			p.variadic = true
		} else if text != "" {
			p.params = append(p.params, c.prototypeParam(text))
		}
	}
	c.prototypes[row.Prototype] = p
	return p
}

var prototypeWords = [...]string{
	tree.Void: "void", tree.Bool: "bool", tree.Char: "char", tree.SChar: "schar", tree.UChar: "uchar", tree.Short: "short", tree.UShort: "ushort",
	tree.Int: "int", tree.UInt: "uint", tree.Long: "long", tree.ULong: "ulong", tree.LongLong: "llong", tree.ULongLong: "ullong",
	tree.Int128: "int128", tree.UInt128: "uint128", tree.BFloat16: "bfloat", tree.Float16: "half", tree.Half: "fp16", tree.Float: "float",
	tree.Double: "double", tree.LongDouble: "ldouble", tree.Float128: "float128", tree.WChar: "wchar",
}

var spaceWords = [...]string{target.Global: "global", target.Shared: "shared", target.Constant: "constant", target.Private: "private", target.Buffer: "buffer"}

func (c *Checker) prototypeParam(text string) builtInParam {
	param, quals := builtInParam{least: math.MinInt64, most: math.MaxInt64}, tree.Quals(0)
	for word := range strings.FieldsSeq(text) {
		switch least, most, isRange := strings.Cut(word, ".."); {
		case word == "imm":
			param.isImmediate = true
		case word == "any":
			param.keepsType = true
		case word[0] == '=':
			param.isOptional, param.byDefault = true, word[1:]
		case word == "const":
			quals |= tree.Const
		case word == "volatile":
			quals |= tree.Volatile
		case slices.Contains(spaceWords[:], word):
			quals |= tree.InSpace(target.Space(slices.Index(spaceWords[:], word)))
		case isRange:
			param.least, _ = strconv.ParseInt(least, 0, 64)
			param.most, _ = strconv.ParseInt(most, 0, 64)
		default:
			param.t = c.prototypeType(word, quals)
		}
	}
	return param
}

func (c *Checker) prototypeType(word string, quals tree.Quals) *tree.Type {
	if pointee, isPointer := strings.CutSuffix(word, "*"); isPointer {
		return c.types.Pointer(c.prototypeType(pointee, quals))
	}
	name, lanes, isVector := strings.Cut(strings.TrimSuffix(word, ">"), "<")
	var t *tree.Type
	switch name {
	case "size_t":
		t = c.basic.size
	case "int64", "uint64":
		kind := tree.Long
		if c.Target.Arch == target.NVPTX && !c.Target.Hosted {
			kind = tree.LongLong
		}
		if t = c.types.Basic(kind); name == "uint64" {
			t = c.types.Basic(kind.Unsigned())
		}
	case "va_list":
		t = c.decayed(c.argumentListType())
	default:
		t = c.types.Basic(tree.Kind(max(slices.Index(prototypeWords[:], name), 0)))
	}
	if isVector {
		kind := tree.Vector
		lanes, isExtended := strings.CutSuffix(lanes, "e")
		if isExtended {
			kind = tree.ExtVector
		}
		length, _ := strconv.ParseInt(lanes, 10, 64)
		t = c.types.Sequence(kind, t, length, nil)
	}
	return c.types.Qualified(t, quals)
}

// required returns how many arguments a call must have.
func (p *prototype) required() int {
	if i := slices.IndexFunc(p.params, func(param builtInParam) bool { return param.isOptional }); i >= 0 {
		return i
	}
	return len(p.params)
}
