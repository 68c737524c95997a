package ir

import (
	"fmt"
	"math"
	"slices"
	"strconv"

	"gocc/internal/core/source"
	"gocc/internal/core/target"
)

// Print returns the text form of a module, which docs/ir.md describes. Parse reads it, and printing what was read
// gives the same text.
func Print(m *Module) []byte {
	p := &printer{m: m, classes: map[*AliasClass]int{}}
	p.header()
	p.structs()
	head := p.take()
	p.symbols()
	p.descriptionLines()
	return slices.Concat(head, p.classLines, p.take())
}

// String returns the text form of one function.
func (f *Func) String() string {
	p := &printer{m: f.Module, classes: map[*AliasClass]int{}}
	p.function(f)
	return string(p.out)
}

type printer struct {
	m   *Module
	out []byte

	// An alias class is declared when it is first met, in lines that go before the symbols.
	classes    map[*AliasClass]int
	classLines []byte
	mentioned  mentioned

	// Of the function being printed:
	valueNames, blockNames []string // by ID
	file                   string
}

func (p *printer) take() []byte {
	out := p.out
	p.out = nil
	return out
}

func (p *printer) write(parts ...string) {
	for _, part := range parts {
		p.out = append(p.out, part...)
	}
}

func (p *printer) writef(format string, args ...any) { p.out = fmt.Appendf(p.out, format, args...) }

// separate writes what stands before the i-th item of a list.
func (p *printer) separate(i int) {
	if i > 0 {
		p.write(", ")
	}
}

func (p *printer) header() {
	t := p.m.Target
	p.writef("target %s %q llvm %d", t.Arch, t.Chip, t.LLVM)
	describeTarget(p, t)
	p.write("\n")
	if p.m.SourceName != "" {
		p.writef("source %q\n", p.m.SourceName)
	}
	for _, line := range p.m.Asm {
		p.writef("asm %q\n", line)
	}
}

// structs declares each named struct after those that it holds.
func (p *printer) structs() {
	done := map[*Type]bool{}
	var declare func(t *Type)
	declare = func(t *Type) {
		if t == nil || done[t] {
			return
		}
		done[t] = true
		declare(t.Elem)
		for _, field := range t.Fields {
			declare(field)
		}
		if t.Name != "" {
			p.write("type ", t.String(), " = ", string(appendFields(nil, t)), "\n")
		}
	}
	for _, t := range p.m.NamedStructs() {
		declare(t)
	}
}

func (p *printer) symbols() {
	for _, g := range p.m.Globals {
		p.write("global @", spellName(g.Name), ": ", g.Content.String())
		if g.Space() != target.Generic {
			p.writef(" space %d", g.Space())
		}
		g.describe(p)
		if g.Init != nil {
			p.write(" = ")
			p.literal(g.Init)
		}
		p.alias(&g.Symbol)
		p.write("\n")
	}
	for _, f := range p.m.Funcs {
		p.write("\n")
		p.function(f)
	}
	for _, hook := range p.m.Constructors {
		p.writef("constructor @%s %d\n", spellName(hook.Func.Name), hook.Priority)
	}
	for _, hook := range p.m.Destructors {
		p.writef("destructor @%s %d\n", spellName(hook.Func.Name), hook.Priority)
	}
}

func (p *printer) function(f *Func) {
	p.nameLocals(f)
	p.write("func @", spellName(f.Name), "(")
	for i, param := range f.Sig.Params {
		p.separate(i)
		if f.HasBody() {
			p.write("%", p.valueNames[f.Params[i].ID], ": ")
		}
		p.write(param.Type.String())
		param.describe(p)
	}
	if f.Sig.Variadic {
		p.separate(len(f.Sig.Params))
		p.write("...")
	}
	p.write(")")
	f.describe(p)
	p.file = ""
	p.position(f.Pos)
	p.file = p.m.Positions.Locate(f.Pos).File
	if result := f.Sig.Result; result.Type != Void {
		p.write(" -> ", result.Type.String())
		result.describe(p)
	}
	if f.HasBody() {
		p.write(" {\n")
		for _, block := range f.Blocks {
			p.write(p.blockNames[block.ID], ":\n")
			for _, v := range block.Values {
				p.instruction(v, f.Pos != 0)
			}
		}
		p.write("}")
	}
	p.alias(&f.Symbol)
	p.write("\n")
}

func (p *printer) alias(s *Symbol) {
	if s.AliasOf != nil {
		p.write(" alias @", spellName(s.AliasOf.Name))
	}
}

// nameLocals numbers the values and the blocks that have no name, and gives a repeated name a suffix.
func (p *printer) nameLocals(f *Func) {
	var taken uniqueNames
	unnamed := 0
	spell := func(name string) string {
		if isWritable(name) {
			return spellName(taken.take(name))
		}
		unnamed++
		return strconv.Itoa(unnamed - 1)
	}
	p.valueNames = make([]string, f.NumValues())
	for _, param := range f.Params {
		p.valueNames[param.ID] = spell(param.Name)
	}
	for v := range f.Values() {
		if v.Type != Void {
			p.valueNames[v.ID] = spell(v.Name)
		}
	}

	taken, unnamed = nil, 0
	p.blockNames = make([]string, f.NumBlocks())
	for _, block := range f.Blocks {
		p.blockNames[block.ID] = spell(block.Name)
	}
}

// isWritable reports whether the text keeps the name of a local. One that starts with a digit counts as none.
func isWritable(name string) bool { return name != "" && !isDigit(name[0]) }

func spellName(name string) string {
	if name == "" || wordLength(name) < len(name) || name[0] == '.' && len(name) > 1 && name[1] == '.' {
		return strconv.Quote(name)
	}
	return name
}

func (p *printer) position(pos source.Pos) {
	at := p.m.Positions.Locate(pos)
	switch {
	case at == source.Location{}:
	case at.File == p.file:
		p.writef(" at %d:%d", at.Line, at.Column)
	default:
		p.writef(" at %q:%d:%d", at.File, at.Line, at.Column)
	}
}

func (p *printer) instruction(v *Value, withPosition bool) {
	p.write("  ")
	if v.Type != Void {
		p.write("%", p.valueNames[v.ID], ": ", v.Type.String(), " = ")
	}
	p.operation(v)
	if withPosition {
		p.position(v.Pos)
	}
	if v.Scope != 0 && v.Pos != 0 && withPosition {
		p.write(" in")
		p.mention(v.Block.Func.DescribeScope(v.Scope))
	}
	p.write("\n")
}

func (p *printer) operation(v *Value) {
	p.write(v.Op.String())
	if variants := ops[v.Op].variants; variants != nil {
		p.write(".", variants[v.AuxInt])
	}
	switch aux := v.Aux.(type) {
	case *Call:
		p.write(" ")
		p.operand(v.Args[0])
		p.callArguments(v.Args[1:], aux)
	case *Intrinsic:
		p.write(" ", strconv.Quote(aux.Name))
		p.pointeeArguments(v.Args, aux.Pointees)
	case *Asm:
		p.write(" ", strconv.Quote(aux.Template))
		p.pointeeArguments(v.Args, aux.Pointees)
	default:
		p.arguments(v)
	}
	if lanes, ok := v.Aux.(Lanes); ok {
		p.write(" lanes")
		for _, lane := range lanes {
			p.writef(" %d", lane)
		}
	}
	if v.Op.Is(Terminator) && len(v.Block.Succs) > 0 {
		p.write(" -> ")
		for i, succ := range v.Block.Succs {
			p.separate(i)
			p.write(p.blockNames[succ.ID])
		}
	}
	v.describe(p)
}

func (p *printer) arguments(v *Value) {
	if len(v.Args) > 0 {
		p.write(" ")
	}
	for i, arg := range v.Args {
		p.separate(i)
		p.operand(arg)
		if v.Op == OpPhi {
			p.write(" from ", p.blockNames[v.Edges()[i].ID])
		}
	}
}

func (p *printer) callArguments(args []*Value, call *Call) {
	fixed := len(call.Sig.Params)
	p.write("(")
	for i, param := range call.Sig.Params {
		p.separate(i)
		p.operand(args[i])
		param.describe(p)
	}
	if call.Sig.Variadic {
		p.separate(fixed)
		p.write("...")
	}
	for i, arg := range args[fixed:] {
		p.write(", ")
		p.operand(arg)
		if len(call.Extra) > 0 {
			call.Extra[i].describe(p)
		}
	}
	p.write(")")
}

func (p *printer) pointeeArguments(args []*Value, pointees []*Type) {
	p.write("(")
	for i, arg := range args {
		p.separate(i)
		p.operand(arg)
		if len(pointees) > 0 {
			p.typ("pointee", &pointees[i])
		}
	}
	p.write(")")
}

// operand writes a name, or a constant with its type.
func (p *printer) operand(v *Value) {
	if !v.IsConst() {
		p.write("%", p.valueNames[v.ID])
		return
	}
	if v.Op != OpAddr {
		p.write(v.Type.String(), " ")
	}
	p.literal(v)
}

// literal writes a constant whose type is known.
func (p *printer) literal(v *Value) {
	switch v.Op {
	case OpConst:
		p.write(spellNumber(v))
	case OpZero, OpUndef, OpPoison:
		p.write(v.Op.String())
	case OpAggregate:
		p.write("{")
		for i, part := range v.Args {
			p.separate(i)
			p.literal(part)
		}
		p.write("}")
	case OpData:
		p.out = strconv.AppendQuoteToASCII(p.out, string(v.Aux.(Text)))
	case OpAddr:
		p.write("@", spellName(v.Symbol().Name))
	case OpBlockAddr:
		p.write("blockaddr @", spellName(v.Args[0].Symbol().Name), " ", spellName(string(v.Aux.(Text))))
	default:
		p.write("(")
		p.operation(v)
		p.write(")")
	}
}

// spellNumber writes a finite f32 or f64 in decimal, and any other float as its bits.
func spellNumber(v *Value) string {
	var f float64
	switch v.Type {
	case I1:
		return strconv.FormatBool(v.AuxInt != 0)
	case F32:
		f = float64(math.Float32frombits(uint32(v.AuxInt)))
	case F64:
		f = math.Float64frombits(uint64(v.AuxInt))
	default:
		if v.Type.Kind == KindInt {
			return v.Signed().String()
		}
		f = math.NaN()
	}
	if math.IsNaN(f) || math.IsInf(f, 0) {
		return "0x" + v.Unsigned().Text(16)
	}
	return strconv.FormatFloat(f, 'g', -1, int(v.Type.Bits))
}

func appendType(b []byte, t *Type) []byte {
	switch t.Kind {
	case KindInt:
		return strconv.AppendInt(append(b, 'i'), t.Bits, 10)
	case KindFloat:
		if t == BF16 {
			b = append(b, 'b')
		}
		return strconv.AppendInt(append(b, 'f'), t.Bits, 10)
	case KindPointer:
		if t.Space == target.Generic {
			return append(b, "ptr"...)
		}
		return strconv.AppendUint(append(b, "ptr"...), uint64(t.Space), 10)
	case KindVector:
		return fmt.Appendf(b, "<%d x %s>", t.Len, t.Elem)
	case KindArray:
		return fmt.Appendf(b, "[%d x %s]", t.Len, t.Elem)
	case KindStruct:
		if t.Name != "" {
			return append(append(b, '$'), spellName(t.Name)...)
		}
		return appendFields(b, t)
	}
	return append(b, "void"...)
}

func appendFields(b []byte, t *Type) []byte {
	if t.Opaque {
		return append(b, "opaque"...)
	}
	if t.Packed {
		b = append(b, "packed "...)
	}
	b = append(b, '{')
	for i, field := range t.Fields {
		if i > 0 {
			b = append(b, ", "...)
		}
		b = appendType(b, field)
	}
	return append(b, '}')
}

// The printer's side of properties.

func (p *printer) word(key, name string, isSet bool) bool {
	switch {
	case !isSet:
	case key == "":
		p.write(" ", name)
	default:
		p.write(" ", key, " ", name)
	}
	return false
}

func (p *printer) integer(key string, n *int64) {
	if *n != 0 {
		p.write(" ", key, " ")
		p.out = strconv.AppendInt(p.out, *n, 10)
	}
}

func (p *printer) text(key string, s *string) {
	if *s != "" {
		p.write(" ", key, " ", strconv.Quote(*s))
	}
}

func (p *printer) texts(key string, list *[]string) {
	if len(*list) > 0 {
		p.write(" ", key)
	}
	for _, s := range *list {
		p.write(" ", strconv.Quote(s))
	}
}

func (p *printer) typ(key string, t **Type) {
	if *t != nil {
		p.write(" ", key, " ")
		p.out = appendType(p.out, *t)
	}
}

func (p *printer) class(key string, c **AliasClass) {
	if *c != nil {
		p.write(" ", key, " ", p.classRef(*c))
	}
}

func (p *printer) classRef(c *AliasClass) string {
	if c == nil {
		return "any"
	}
	if _, isDeclared := p.classes[c]; !isDeclared {
		members := ""
		for _, member := range c.Members {
			members += fmt.Sprintf(", %d: %s", member.Offset, p.classRef(member.Class))
		}
		number := len(p.classes)
		p.classes[c] = number
		p.classLines = fmt.Appendf(p.classLines, "class !%d = %q%s\n", number, c.Name, members)
	}
	return "!" + strconv.Itoa(p.classes[c])
}
