package ir

import (
	"errors"
	"math"
	"math/big"
	"slices"
	"strconv"
	"strings"

	"gocc/internal/core/source"
	"gocc/internal/core/target"
)

// The limits of the text form, which keep a damaged text from exhausting the stack or the memory.
const (
	maxNesting = 2000 // of types and constants
	maxIntBits = 1 << 16
	maxLanes   = 1 << 16
	maxSpace   = 1<<24 - 1
)

// Parse reads the text form and verifies the module. An error is a *ParseError.
func Parse(text string) (m *Module, err error) {
	p := &parser{
		scanner:     scanner{line: 1, rest: text},
		classes:     map[string]*AliasClass{},
		symbolLines: map[*Symbol]int{},

		descriptionNames: map[string]*namedDescription{},
	}
	defer func() {
		switch fault := recover().(type) {
		case nil:
		case *ParseError:
			m, err = nil, fault
		default:
			panic(fault)
		}
	}()
	p.module()

	var fault *VerifyError
	if errors.As(Verify(p.m), &fault) {
		return nil, &ParseError{p.lineOf(fault), fault.Text}
	}
	return p.m, nil
}

// parser reads a module in two passes, since a symbol may be used before it is declared. The first declares every
// symbol, and puts off whatever may name one.
type parser struct {
	scanner
	m        *Module
	classes  map[string]*AliasClass
	deferred []deferred
	depth    int
	locals   *locals // nil outside a function

	descriptionNames map[string]*namedDescription
	descriptionOrder []*namedDescription

	// These say where a fault lies that the verifier finds.
	symbolLines map[*Symbol]int
	bodies      []*locals
}

type deferred struct {
	at   scanner
	read func()
}

// later reads from the current token in the second pass.
func (p *parser) later(read func()) { p.deferred = append(p.deferred, deferred{p.scanner, read}) }

// restOfLineLater puts off the rest of the line.
func (p *parser) restOfLineLater(read func()) {
	p.later(func() {
		read()
		p.endLine()
	})
	p.skipLine()
}

func (p *parser) lineOf(fault *VerifyError) int {
	for _, body := range p.bodies {
		switch {
		case body.f != fault.Symbol.Func:
		case fault.Value != nil:
			return body.valueLines[fault.Value.ID]
		case fault.Block != nil:
			return body.blockLines[fault.Block.ID]
		}
	}
	return p.symbolLines[fault.Symbol]
}

func (p *parser) module() {
	p.next()
	for p.accept("\n") {
	}
	p.m = NewModule(p.target())
	p.endLine()
	for p.token != "" {
		p.declaration()
		p.endLine()
	}
	for _, d := range p.deferred {
		p.scanner = d.at
		d.read()
	}
	p.checkDescriptions()
}

// target = "target" arch string "llvm" integer properties
func (p *parser) target() *target.Target {
	p.expect("target")
	arches := []target.Arch{target.NVPTX, target.AMDGCN, target.X86}
	i := slices.IndexFunc(arches, func(arch target.Arch) bool { return arch.String() == p.token })
	if i < 0 {
		p.expected("nvptx, amdgcn or x86")
	}
	p.next()
	chip := p.quoted()
	p.expect("llvm")
	dialect := target.LLVM(p.number())
	if !dialect.IsSupported() {
		p.fail("there is no dialect of LLVM %d", dialect)
	}
	t := target.NewHost(dialect, nil)
	if arches[i] != target.X86 {
		var err error
		t, err = target.New(arches[i], chip, dialect, nil)
		if err != nil {
			p.fail("%v", err)
		}
	}
	p.properties(func(props properties) { describeTarget(props, t) })
	return t
}

func (p *parser) declaration() {
	switch {
	case p.accept("source"):
		p.m.SourceName = p.quoted()
	case p.accept("asm"):
		p.m.Asm = append(p.m.Asm, p.quoted())
	case p.accept("type"):
		p.namedStruct()
	case p.accept("class"):
		p.aliasClass()
	case p.accept("description"):
		p.descriptionLine()
	case p.accept("global"):
		p.global()
	case p.accept("func"):
		p.function()
	case p.accept("constructor"):
		p.hook(&p.m.Constructors)
	case p.accept("destructor"):
		p.hook(&p.m.Destructors)
	default:
		p.expected("a declaration")
	}
}

// namedStruct = "$" name "=" ("opaque" | struct)
func (p *parser) namedStruct() {
	p.expect("$")
	name := p.name()
	if name == "" || p.m.byName[name] != nil {
		p.fail("the type '%s' is declared twice", name)
	}
	p.expect("=")
	if p.accept("opaque") {
		p.m.NewStruct(name)
		return
	}
	fields, packed := p.fields()
	p.m.NewStruct(name).SetFields(fields, packed)
}

// aliasClass = "!" name "=" string {"," integer ":" class}
func (p *parser) aliasClass() {
	p.expect("!")
	name := p.name()
	p.expect("=")
	class := &AliasClass{Name: p.quoted()}
	for p.accept(",") {
		member := AliasMember{Offset: p.number()}
		p.expect(":")
		member.Class = p.classRef()
		class.Members = append(class.Members, member)
	}
	p.classes[name] = class
}

// class = "any" | "!" name
func (p *parser) classRef() *AliasClass {
	if p.accept("any") {
		return nil
	}
	p.expect("!")
	name := p.name()
	if p.classes[name] == nil {
		p.fail("the alias class '%s' is not declared", name)
	}
	return p.classes[name]
}

func (p *parser) newSymbolName() string {
	p.expect("@")
	name := p.name()
	if p.m.Lookup(name) != nil {
		p.fail("the symbol '%s' is declared twice", name)
	}
	return name
}

func (p *parser) symbol() *Symbol {
	p.expect("@")
	name := p.name()
	if p.m.Lookup(name) == nil {
		p.fail("the symbol '%s' is not declared", name)
	}
	return p.m.Lookup(name)
}

// global = "@" name ":" type ["space" integer] properties ["=" literal | alias]
func (p *parser) global() {
	name := p.newSymbolName()
	p.expect(":")
	content := p.parseType()
	space := target.Generic
	if p.accept("space") {
		space = target.Space(p.numberIn(0, maxSpace, "an address space"))
	}
	g := p.m.NewGlobal(name, content, space)
	p.symbolLines[&g.Symbol] = p.line
	p.properties(g.describe)
	if p.accept("=") {
		p.restOfLineLater(func() { g.Init = p.literal(content) })
	}
	p.alias(&g.Symbol)
}

// alias = "alias" "@" name
func (p *parser) alias(s *Symbol) {
	if p.accept("alias") {
		p.restOfLineLater(func() { s.AliasOf = p.symbol() })
	}
}

// hook = "@" name integer
func (p *parser) hook(list *[]Hook) {
	p.restOfLineLater(func() {
		f := p.symbol().Func
		if f == nil {
			p.fail("a constructor or destructor must be a function")
		}
		*list = append(*list, Hook{f, p.number()})
	})
}

// function = "@" name "(" {["%" name ":"] type properties | "..."} ")" properties [position]
//
//	["->" type properties] [body | alias]
func (p *parser) function() {
	sig := NewSignature(Void)
	f := p.m.NewFunc(p.newSymbolName(), sig)
	p.symbolLines[&f.Symbol] = p.line
	var names []string
	p.expect("(")
	p.list(")", func() {
		if sig.Variadic {
			p.fail("'...' must come last")
		}
		if p.accept("...") {
			sig.Variadic = true
			return
		}
		if p.accept("%") {
			names = append(names, p.name())
			p.expect(":")
		}
		sig.Params = append(sig.Params, p.param(p.parseType()))
	})
	p.properties(f.describe)
	f.Pos = p.position("")
	if p.accept("->") {
		sig.Result = p.param(p.parseType())
	}
	if p.token != "{" {
		p.alias(&f.Symbol)
		return
	}
	if len(names) != len(sig.Params) {
		p.fail("each parameter of a definition needs a name")
	}
	p.later(func() { p.body(f, names) })
	for !p.accept("}") {
		p.skipLine()
		if p.token == "" {
			p.expected("'}'")
		}
		p.endLine()
	}
}

func (p *parser) param(t *Type) Param {
	param := Param{Type: t}
	p.properties(param.describe)
	return param
}

// position = "at" [string ":"] integer ":" integer
func (p *parser) position(file string) source.Pos {
	if !p.accept("at") {
		return 0
	}
	if p.atString() {
		file = p.quoted()
		p.expect(":")
	}
	line := p.number()
	p.expect(":")
	return p.m.Positions.At(source.Location{File: file, Line: int(line), Column: int(p.number())})
}

// nest counts a level of recursion, until the function that it returns is called.
func (p *parser) nest() (leave func()) {
	p.depth++
	if p.depth > maxNesting {
		p.fail("types or constants are nested more than %d deep", maxNesting)
	}
	return func() { p.depth-- }
}

// scalarType returns the type that the current word names, or nil.
func (p *parser) scalarType() *Type {
	prefix := strings.TrimRight(p.token, "0123456789")
	n, err := strconv.ParseInt(p.token[len(prefix):], 10, 64)
	switch {
	case p.token == "ptr":
		return Ptr
	case err != nil:
		return nil
	case prefix == "ptr" && n <= maxSpace:
		return p.m.Pointer(target.Space(n))
	case prefix == "i" && 0 < n && n <= maxIntBits:
		return p.m.Int(n)
	case p.token == "bf16":
		return BF16
	}
	for _, t := range [...]*Type{F16, F32, F64, F80, F128} {
		if prefix == "f" && n == t.Bits {
			return t
		}
	}
	return nil
}

func (p *parser) atType() bool {
	return slices.Contains([]string{"<", "[", "{", "$", "packed"}, p.token) || p.scalarType() != nil
}

// type = scalar | "<" integer "x" type ">" | "[" integer "x" type "]" | "$" name | struct
//
// No value and no part of one is void, so the text never says so.
func (p *parser) parseType() *Type {
	if t := p.scalarType(); t != nil {
		p.next()
		return t
	}
	defer p.nest()()
	switch {
	case p.accept("<"):
		n := p.numberIn(1, maxLanes, "the number of lanes")
		p.expect("x")
		lane := p.parseType()
		if lane.Kind != KindInt && lane.Kind != KindFloat {
			p.fail("the lanes of a vector must be numbers")
		}
		p.expect(">")
		return p.m.Vector(lane, n)
	case p.accept("["):
		n := p.numberIn(0, math.MaxInt64, "the length of an array")
		p.expect("x")
		elem := p.parseType()
		p.expect("]")
		return p.m.Array(elem, n)
	case p.accept("$"):
		name := p.name()
		if p.m.byName[name] == nil {
			p.fail("the type '%s' is not declared", name)
		}
		return p.m.byName[name]
	case !p.atType():
		p.expected("a type")
	}
	fields, packed := p.fields()
	return p.m.internStruct(&Type{Kind: KindStruct, Fields: fields, Packed: packed})
}

// struct = ["packed"] "{" {type} "}"
func (p *parser) fields() (fields []*Type, packed bool) {
	packed = p.accept("packed")
	p.expect("{")
	p.list("}", func() { fields = append(fields, p.parseType()) })
	return fields, packed
}

// literal = number | "zero" | "undef" | "poison" | "{" {literal} "}" | string | "@" name
//
//	| "blockaddr" "@" name name | "(" operation ")"
func (p *parser) literal(t *Type) *Value {
	switch {
	case p.accept("zero"):
		return Zero(t)
	case p.accept("undef"):
		return Undef(t)
	case p.accept("poison"):
		return Poison(t)
	case p.atString():
		return &Value{Op: OpData, Type: t, Aux: Text(p.quoted())}
	case p.token == "@":
		return p.requireType(p.symbol().Addr(), t)
	case p.accept("blockaddr"):
		f := p.symbol()
		return &Value{Op: OpBlockAddr, Type: t, Args: []*Value{f.Addr()}, Aux: Text(p.name())}
	case p.accept("{"):
		defer p.nest()()
		v := ConstAggregate(t)
		p.list("}", func() {
			n := int64(len(v.Args))
			if n >= t.NumParts() {
				p.fail("%s has no part %d", t, n)
			}
			v.Args = append(v.Args, p.literal(t.Part(n)))
		})
		return v
	case p.accept("("):
		defer p.nest()()
		v := &Value{Type: t}
		p.opcode(v)
		if !v.Op.Is(foldable) {
			p.fail("%s cannot be a constant", v.Op)
		}
		p.operands(v)
		p.expect(")")
		return v
	}
	return p.numberLiteral(t)
}

func (p *parser) requireType(v *Value, t *Type) *Value {
	if v.Type != t {
		p.fail("the constant has type %s, not %s", v.Type, t)
	}
	return v
}

func (p *parser) numberLiteral(t *Type) *Value {
	if p.token == "true" || p.token == "false" {
		return p.requireType(ConstBool(p.next() == "true"), t)
	}
	if !p.atNumber() || t.Kind != KindInt && t.Kind != KindFloat {
		p.expected("a constant of type " + t.String())
	}
	text := p.next()
	if n, err := strconv.ParseInt(text, 10, int(min(t.Bits, 64))); err == nil && t.Kind == KindInt {
		return ConstInt(t, n)
	}
	if t.Kind == KindInt || strings.HasPrefix(text, "0x") {
		bits, ok := new(big.Int).SetString(text, 0)
		if !ok || int64(bits.BitLen()) > t.Bits {
			p.fail("'%s' is no %s", text, t)
		}
		return ConstBits(t, bits)
	}
	f, err := strconv.ParseFloat(text, int(t.Bits))
	switch {
	case err != nil:
		p.fail("'%s' is no %s", text, t)
	case t == F32:
		return ConstInt(t, int64(math.Float32bits(float32(f))))
	case t != F64:
		p.fail("a constant of type %s is written as its bits, in hexadecimal", t)
	}
	return ConstInt(t, int64(math.Float64bits(f)))
}

// properties reads those that describe lists, in any order.
func (p *parser) properties(describe func(properties)) {
	for wordLength(p.token) > 0 {
		left := len(p.rest)
		describe(p)
		if len(p.rest) == left {
			return
		}
	}
}

// The parser's side of properties.

func (p *parser) word(key, name string, _ bool) bool {
	if key == "" {
		return p.accept(name)
	}
	start := p.scanner
	if p.accept(key) && p.accept(name) {
		return true
	}
	p.scanner = start
	return false
}

func (p *parser) integer(key string, n *int64) {
	if p.accept(key) {
		*n = p.number()
	}
}

func (p *parser) text(key string, s *string) {
	if p.accept(key) {
		*s = p.quoted()
	}
}

func (p *parser) texts(key string, list *[]string) {
	if p.accept(key) {
		for p.atString() {
			*list = append(*list, p.quoted())
		}
	}
}

func (p *parser) typ(key string, t **Type) {
	if p.accept(key) {
		*t = p.parseType()
	}
}

func (p *parser) class(key string, c **AliasClass) {
	if p.accept(key) {
		*c = p.classRef()
	}
}
