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

// prototype is the signature in a row of the builtin tables. docs/builtins.md gives its notation.
type prototype struct {
	result   *tree.Type
	params   []builtInParam
	variadic bool
}

type builtInParam struct {
	t           *tree.Type
	isImmediate bool  // the argument must be a constant
	least, most int64 // the range of that constant
	keepsType   bool  // a pointer stays in its own address space
	isOptional  bool
	byDefault   string // a number, or empty if a missing argument stays missing
}

// prototypeFor reads the prototype of a row, once for all rows that have the same.
func (c *Checker) prototypeFor(row *builtins.Builtin) *prototype {
	if known := c.prototypes[row.Prototype]; known != nil {
		return known
	}
	result, params, _ := strings.Cut(strings.TrimSuffix(row.Prototype, ")"), "(")
	p := &prototype{result: c.prototypeParam(result).t}
	for text := range strings.SplitSeq(params, ",") {
		switch text := strings.TrimSpace(text); {
		case text == "...":
			p.variadic = true
		case text != "":
			p.params = append(p.params, c.prototypeParam(text))
		}
	}
	c.prototypes[row.Prototype] = p
	return p
}

var prototypeWords = [...]string{
	tree.Void: "void", tree.Bool: "bool", tree.Char: "char", tree.WChar: "wchar",
	tree.SChar: "schar", tree.UChar: "uchar",
	tree.Short: "short", tree.UShort: "ushort",
	tree.Int: "int", tree.UInt: "uint",
	tree.Long: "long", tree.ULong: "ulong",
	tree.LongLong: "llong", tree.ULongLong: "ullong",
	tree.Int128: "int128", tree.UInt128: "uint128",
	tree.BFloat16: "bfloat", tree.Float16: "half", tree.Half: "fp16",
	tree.Float: "float", tree.Double: "double", tree.LongDouble: "ldouble", tree.Float128: "float128",
}

var spaceWords = [...]string{
	target.Global:   "global",
	target.Shared:   "shared",
	target.Constant: "constant",
	target.Private:  "private",
	target.Buffer:   "buffer",
}

// prototypeParam reads words such as "imm int 0..3 =0" or "const shared void*".
func (c *Checker) prototypeParam(text string) builtInParam {
	param := builtInParam{least: math.MinInt64, most: math.MaxInt64}
	var quals tree.Quals
	for word := range strings.FieldsSeq(text) {
		least, most, isRange := strings.Cut(word, "..")
		switch {
		case word == "imm":
			param.isImmediate = true
		case word == "any":
			param.keepsType = true
		case word[0] == '=':
			param.isOptional = true
			param.byDefault = word[1:]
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

// prototypeType reads a word such as "uint", "float<4>" or "char**". The qualifiers are for the innermost type.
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
		if name == "uint64" {
			kind = kind.Unsigned()
		}
		t = c.types.Basic(kind)
	case "va_list":
		t = c.decayed(c.argumentListType())
	default:
		kind := tree.Invalid
		if i := slices.Index(prototypeWords[:], name); i >= 0 {
			kind = tree.Kind(i)
		}
		t = c.types.Basic(kind)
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

// matches reports whether the function type t has the same result and parameters.
func (p *prototype) matches(t *tree.Type) bool {
	sameType := func(t *tree.Type, param builtInParam) bool { return t == param.t }
	return t.Elem == p.result && slices.EqualFunc(t.Params, p.params, sameType)
}

// required returns how many arguments a call must have.
func (p *prototype) required() int {
	if i := slices.IndexFunc(p.params, func(param builtInParam) bool { return param.isOptional }); i >= 0 {
		return i
	}
	return len(p.params)
}
