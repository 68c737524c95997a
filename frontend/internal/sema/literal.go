package sema

import (
	"encoding/binary"
	"slices"
	"strings"

	"gocc/frontend/internal/syntax"
	"gocc/internal/core/source"
	"gocc/internal/core/token"
	"gocc/internal/core/tree"
)

// literal checks an expression of one token that is no name or string. The last of those is this.
func (c *Checker) literal(e *syntax.Literal) tree.Expr {
	pos := e.Pos()
	switch e.Kind {
	case token.Number:
		return c.number(e)
	case token.CharLit:
		return c.character(token.SplitQuoted(c.text(e.Text)), pos)
	case token.True, token.False:
		return c.boolConstant(e.Kind == token.True, pos)
	case token.Nullptr:
		return constant(c.basic.nullptr, tree.Value{}, pos)
	case token.Null:
		// __null is an integer as wide as a pointer.
		return &tree.Constant{Typed: prvalue(c.basic.long, pos), IsLiteral: true}
	}
	if this := c.thisExpr(pos); this != nil {
		return this
	}
	return c.badf(pos, "invalid use of 'this' outside of a non-static member function")
}

// number remembers what each spelling means, since macros repeat the same few.
func (c *Checker) number(e *syntax.Literal) tree.Expr {
	if known := c.numbers[e.Text]; known != nil {
		again := *known
		again.At = e.Pos()
		return &again
	}
	if len(c.text(e.Text)) > numberLengthLimit {
		return c.badf(e.Pos(), "a number can have at most %d characters", numberLengthLimit)
	}
	n, err := token.SplitNumber(c.text(e.Text))
	if err != nil {
		return c.badf(e.Pos(), "%s", err.Error())
	}
	x := c.builtInNumber(n, e.Pos())
	if x == nil {
		if z := c.imaginary(n, e.Pos()); z != nil {
			return z
		}
		return c.userNumber(n, e)
	}
	const mostKept = 1 << 12 // beyond that they are a table's, and seldom come again
	if len(c.numbers) < mostKept {
		c.numbers[e.Text] = x
	}
	return x
}

// builtInNumber returns the value of a literal, or nil if its suffix is none of the standard's.
func (c *Checker) builtInNumber(n token.NumberParts, pos source.Pos) *tree.Constant {
	if n.IsFloat {
		return c.floating(n, pos)
	}
	return c.integer(n, pos)
}

// floating rounds a literal once, to the type that its suffix names. [lex.fcon]
func (c *Checker) floating(n token.NumberParts, pos source.Pos) *tree.Constant {
	var kind tree.Kind
	switch strings.ToLower(n.Suffix) {
	case "":
		kind = tree.Double
	case "f":
		kind = tree.Float
	case "l":
		kind = tree.LongDouble
	case "q":
		kind = tree.Float128
	case "f16":
		kind = tree.Float16
	case "bf16":
		kind = tree.BFloat16
	default:
		return nil
	}
	x := constant(c.types.Basic(kind), tree.Value{}, pos)
	kind = x.T.Kind // the target decides what long double is
	switch kind {
	case tree.Double, tree.LongDouble:
		x.Value = tree.FloatValue(kind, n.Float64())
	case tree.Float:
		x.Value = tree.FloatValue(kind, float64(n.Float32()))
	default:
		x.Value = tree.RoundedValue(kind, n.SetFloat(tree.Truncating()))
	}
	if x.Value.IsInf(kind) {
		c.warnf(pos, "literal-range", "magnitude of floating-point constant too large for type %s", x.T)
	}
	return x
}

// integer gives a literal the first type that holds it. [lex.icon]
func (c *Checker) integer(n token.NumberParts, pos source.Pos) *tree.Constant {
	unsigned, longs, ok := n.IntegerSuffix()
	if !ok || c.isC() && strings.ContainsAny(n.Suffix, "zZ") {
		return nil
	}
	value, err := n.Uint()
	if err != nil {
		c.errorf(pos, "%s", err.Error())
	}
	x := constant(c.types.Basic(tree.ULongLong), tree.Value{Lo: value}, pos)
	x.IsLiteral = true
	// The kinds run int, unsigned, long, unsigned long and so on. A decimal literal is unsigned only by its suffix.
	mayTurnUnsigned := !unsigned && n.Base != 10
	for kind := tree.Int + 2*tree.Kind(longs); kind <= tree.ULongLong; kind++ {
		t := c.types.Basic(kind)
		if (t.IsUnsigned() == unsigned || mayTurnUnsigned) && x.Value.Wrapped(t) == x.Value {
			x.T = t
			return x
		}
	}
	c.warnf(pos, "implicitly-unsigned-literal",
		"integer literal is too large to be represented in a signed integer type, interpreting as unsigned")
	return x
}

func (c *Checker) lookupLiteralOperator(suffix string) found {
	return c.lookup(c.Names.Intern(`operator""`+suffix), false)
}

// literalOperators returns the functions that define a suffix, or nil after an error.
func (c *Checker) literalOperators(suffix string, pos source.Pos) *overloadSet {
	f := c.lookupLiteralOperator(suffix)
	if f.overloads == nil {
		c.errorf(pos, "invalid suffix '%s' on a literal", suffix)
		return nil
	}
	return c.overloadSetOf(f, pos)
}

// userNumber calls the literal operator that takes the value, or else the spelling. [lex.ext]
func (c *Checker) userNumber(n token.NumberParts, e *syntax.Literal) tree.Expr {
	pos := e.Pos()
	set := c.literalOperators(n.Suffix, pos)
	if set == nil {
		return c.bad(pos)
	}
	spelling := strings.TrimSuffix(c.text(e.Text), n.Suffix)

	// operator""_x(unsigned long long) or operator""_x(long double)
	var cooked *tree.Constant
	if n.IsFloat {
		n.Suffix = "l"
		cooked = c.floating(n, pos)
	} else {
		n.Suffix = "ull"
	}
	for _, d := range set.overloads {
		f, ok := d.(*tree.Func)
		if !ok || len(f.Type.Params) != 1 {
			continue
		}
		switch t := f.Type.Params[0]; {
		case n.IsFloat && t == cooked.T:
			return c.call(set, []tree.Expr{cooked}, pos)
		case !n.IsFloat && t.Kind == tree.ULongLong:
			return c.call(set, []tree.Expr{c.integer(n, pos)}, pos)
		}
	}

	// template <char...> operator""_x()
	for _, d := range set.overloads {
		if _, isTemplate := d.(*tree.Template); isTemplate && !isUnitsTemplate(d) {
			set.hasArgs = true
			for _, digit := range []byte(spelling) {
				arg := constant(c.basic.char, tree.IntValue(int64(digit)), pos)
				set.args = append(set.args, writtenArg{x: arg, pos: pos})
			}
			return c.call(set, nil, pos)
		}
	}

	// operator""_x(const char *)
	return c.call(set, []tree.Expr{c.narrowString(spelling, pos)}, pos)
}

var unitKinds = [...]tree.Kind{
	token.Plain: tree.Char,
	token.UTF8:  tree.Char,
	token.UTF16: tree.Char16,
	token.UTF32: tree.Char32,
	token.Wide:  tree.WChar,
}

// unitType returns the type of the characters in an encoding. In C the wide ones are typedefs of integers.
func (c *Checker) unitType(e token.Encoding) *tree.Type {
	if c.isC() && e >= token.UTF16 {
		return c.types.Integer(int64(e.UnitSize()), e != token.Wide)
	}
	if e == token.UTF8 && c.Lang.HasChar8() {
		return c.types.Basic(tree.Char8)
	}
	return c.types.Basic(unitKinds[e])
}

// character checks a character literal. One of several characters, such as 'ab', is an int. [lex.ccon]
func (c *Checker) character(q token.Quoted, pos source.Pos) tree.Expr {
	value, multi, err := q.CharValue()
	if err != nil {
		return c.badf(pos, "%s", err.Error())
	}
	t := c.unitType(q.Encoding)
	if multi {
		t = c.basic.integer
	} else if c.isC() && t.Kind == tree.Char {
		// In C it is an int, with the value that it would have as a char.
		if t.IsUnsigned() {
			value = int64(uint8(value))
		}
		t = c.basic.integer
	}
	return c.withSuffix(q.Suffix, pos, constant(t, tree.IntValue(value).Wrapped(t), pos))
}

// withSuffix passes args to the literal operator of a suffix. Without a suffix, the first of them is the literal.
func (c *Checker) withSuffix(suffix string, pos source.Pos, args ...tree.Expr) tree.Expr {
	if suffix == "" {
		return args[0]
	}
	set := c.literalOperators(suffix, pos)
	if set == nil {
		return c.bad(pos)
	}
	// The literal is not converted. [lex.ext]
	t := c.decayed(args[0].Type())
	takesLiteral := func(d tree.Decl) bool {
		params := c.prototypeOf(d).Type.Params
		return len(params) == len(args) && params[0] == t
	}
	if !slices.ContainsFunc(set.overloads, takesLiteral) {
		return c.badf(pos, "no literal operator for the suffix '%s' takes %s", suffix, t)
	}
	return c.call(set, args, pos)
}

// stringKey identifies a string literal, so that equal ones are one object.
type stringKey struct {
	unit  *tree.Type
	bytes string
}

// joinStrings returns the bytes of adjacent literals, without a terminator. [lex.string]
func (c *Checker) joinStrings(e *syntax.StringLiteral) (key stringKey, suffix string) {
	encoding := token.Plain
	for _, part := range e.Parts {
		q := token.SplitQuoted(c.text(part))
		if q.Encoding != token.Plain && encoding != token.Plain && q.Encoding != encoding {
			c.errorf(e.Pos(), "unsupported non-standard concatenation of string literals")
		}
		if q.Suffix != "" && suffix != "" && q.Suffix != suffix {
			c.errorf(e.Pos(), "the suffixes '%s' and '%s' of adjacent string literals differ", suffix, q.Suffix)
		}
		// A prefix or a suffix on any part counts for all.
		encoding = max(encoding, q.Encoding)
		suffix = max(suffix, q.Suffix)
	}
	var bytes []byte
	for _, part := range e.Parts {
		units, err := token.SplitQuoted(c.text(part)).AppendUnits(nil, encoding)
		if err != nil {
			c.errorf(e.Pos(), "%s", err.Error())
		}
		for _, unit := range units {
			end := len(bytes) + encoding.UnitSize()
			bytes = binary.LittleEndian.AppendUint32(bytes, unit)[:end]
		}
	}
	c.countSize(len(bytes) / bytesInANode)
	return stringKey{c.unitType(encoding), string(bytes)}, suffix
}

func (c *Checker) stringText(e *syntax.StringLiteral) string {
	key, _ := c.joinStrings(e)
	return key.bytes
}

func (c *Checker) stringLiteral(e *syntax.StringLiteral) tree.Expr {
	key, suffix := c.joinStrings(e)
	if suffix != "" && c.takesUnits(c.lookupLiteralOperator(suffix).overloads) {
		return c.callWithUnits(key, suffix, e.Pos())
	}
	x := c.stringObject(key, e.Pos())
	if set := c.stringTemplates(suffix, x); set != nil {
		return c.call(set, nil, e.Pos())
	}
	return c.withSuffix(suffix, e.Pos(), x, c.sizeConstant(x.Type().Len-1, e.Pos()))
}

// stringTemplates returns the literal operators of a suffix with text as their template argument, or nil if none of
// them takes that. [lex.ext]
//
//	template <FixedString text> auto operator""_x();
func (c *Checker) stringTemplates(suffix string, text tree.Expr) *overloadSet {
	if suffix == "" || !c.Lang.HasCXX20() {
		return nil
	}
	pos := text.Pos()
	set := c.overloadSetOf(c.lookupLiteralOperator(suffix), pos)
	set.hasArgs = true
	set.args = []writtenArg{{x: text, pos: pos}}
	if c.resolve(set.overloads, &callSite{written: set.args, hasArgs: true, pos: pos}).best == nil {
		return nil
	}
	return set
}

// takesUnits reports whether a string goes to GNU's form of literal operator, for lack of the standard one:
//
//	template <class Unit, Unit... Text> auto operator""_x();
func (c *Checker) takesUnits(operators []tree.Decl) bool {
	isStandard := func(d tree.Decl) bool { return len(c.prototypeOf(d).Type.Params) == 2 }
	return slices.ContainsFunc(operators, isUnitsTemplate) && !slices.ContainsFunc(operators, isStandard)
}

func isUnitsTemplate(d tree.Decl) bool {
	t, ok := d.(*tree.Template)
	return ok && len(t.Params) == 2 && t.Params[0].Kind == tree.IsType
}

// callWithUnits calls such an operator.
func (c *Checker) callWithUnits(text stringKey, suffix string, pos source.Pos) tree.Expr {
	set := c.literalOperators(suffix, pos)
	set.hasArgs = true
	set.args = []writtenArg{{Arg: tree.TypeArg(text.unit), pos: pos}}
	units := tree.Object{Bytes: []byte(text.bytes)}
	size := text.unit.Size()
	for at := int64(0); at < int64(len(text.bytes)); at += size {
		unit := constant(text.unit, units.Load(at, size).Wrapped(text.unit), pos)
		set.args = append(set.args, writtenArg{x: unit, pos: pos})
	}
	return c.call(set, nil, pos)
}

func (c *Checker) narrowString(text string, pos source.Pos) tree.Expr {
	return c.stringObject(stringKey{c.basic.char, text}, pos)
}

func (c *Checker) stringObject(key stringKey, pos source.Pos) tree.Expr {
	object := c.strings[key]
	if object == nil {
		length := int64(len(key.bytes))/key.unit.Size() + 1
		t := c.types.Array(c.types.Qualified(key.unit, tree.Const), length)
		object = &tree.Object{Type: t, IsString: true, Bytes: []byte(key.bytes)}
		c.strings[key] = object
	}
	if c.isC() {
		// Its characters are not const in C, though they may not be changed.
		return &tree.String{Typed: lvalue(object.Type.Unqual, pos), Object: object}
	}
	return &tree.String{Typed: lvalue(object.Type, pos), Object: object}
}
