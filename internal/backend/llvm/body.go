package llvm

import (
	"slices"
	"strconv"
	"strings"

	llir "github.com/llir/llvm/ir"
	"github.com/llir/llvm/ir/enum"
	"github.com/llir/llvm/ir/metadata"
	"github.com/llir/llvm/ir/types"
	"github.com/llir/llvm/ir/value"

	"gocc/internal/core/ir"
)

// local refers to a parameter or to the result of an instruction, which may be long gone or still to come.
type local struct {
	llir.LocalIdent
	typ types.Type
}

func (l *local) Type() types.Type { return l.typ }
func (l *local) String() string   { return spell(l.typ) + " " + spellValue(l) }

// body is the function being written. Its memory serves the next one too.
type body struct {
	*Writer
	f      *ir.Func
	lines  lineTable
	locals []local      // by ID
	blocks []llir.Block // likewise

	names    map[string]bool
	repeated []*llir.LocalIdent

	// These hold the parts of the current instruction.
	numbers     []number
	values      []value.Value
	args        []llir.Arg
	attachments []metadata.Attachment
	attached    llir.Metadata
	mathFlags   []enum.FastMathFlag
	name        []byte
}

func (b *body) write(f *ir.Func) {
	b.f = f
	var pointers *typedPointers
	if b.isLLVM14 {
		pointers = b.typePointers(f)
	}
	b.nameLocals()
	for _, v := range f.Params {
		b.locals[v.ID].typ = b.typeOf(v, pointers)
	}
	for v := range f.Values() {
		b.locals[v.ID].typ = b.typeOf(v, pointers)
	}

	header := b.function(f)
	for i, param := range header.Params {
		param.LocalIdent = b.locals[f.Params[i].ID].LocalIdent
	}
	if personality := f.Personality(); personality != nil {
		header.Personality = b.constantAs(personality)
	}
	b.lines = b.newLineTable(f)
	if b.lines.subprogram != nil {
		header.Metadata = llir.Metadata{{Name: "dbg", Node: b.lines.subprogram.node}}
	}
	b.out.beginDefinition(header)
	for _, block := range f.Blocks {
		b.out.label(&b.blocks[block.ID])
		for _, v := range block.Values {
			b.numbers = b.numbers[:0]
			b.values = b.values[:0]
			b.args = b.args[:0]
			b.attachments = b.attachments[:0]
			b.attached = b.attached[:0]
			b.instruction(v)
		}
	}
	b.out.endDefinition()
}

func (b *body) typeOf(v *ir.Value, pointers *typedPointers) types.Type {
	if pointers != nil {
		return pointers.typeOf(v)
	}
	return b.typ(v.Type)
}

// nameLocals numbers the values and blocks that have no name, and gives each repeated name a suffix, in LocalID.
func (b *body) nameLocals() {
	b.locals = slices.Grow(b.locals[:0], b.f.NumValues())[:b.f.NumValues()]
	b.blocks = slices.Grow(b.blocks[:0], b.f.NumBlocks())[:b.f.NumBlocks()]
	if b.names == nil {
		b.names = map[string]bool{}
	}
	clear(b.names)
	b.repeated = b.repeated[:0]

	var unnamed int64
	var lastRepeated string
	assign := func(id *llir.LocalIdent, name string) {
		*id = llir.LocalIdent{LocalName: name}
		switch {
		case name == "":
			id.LocalID = unnamed
			unnamed++
		case name == lastRepeated || b.names[name]:
			b.repeated = append(b.repeated, id)
			lastRepeated = name
		default:
			b.names[name] = true
		}
	}
	for _, param := range b.f.Params {
		assign(&b.locals[param.ID].LocalIdent, param.Name)
	}
	for _, block := range b.f.Blocks {
		assign(&b.blocks[block.ID].LocalIdent, block.Name)
		for _, v := range block.Values {
			if v.Type != ir.Void {
				assign(&b.locals[v.ID].LocalIdent, v.Name)
			}
		}
	}
	b.addSuffixes()
}

// addSuffixes skips a number if any name ends in it, which is cheaper than spelling each suffixed name to see.
func (b *body) addSuffixes() {
	if len(b.repeated) == 0 {
		return
	}
	var endings []int64
	for name := range b.names {
		digits := name[len(strings.TrimRight(name, "0123456789")):]
		if digits == "" {
			continue
		}
		if n, err := strconv.ParseInt(digits, 10, 64); err == nil {
			endings = append(endings, n)
		}
	}
	slices.Sort(endings)
	suffix := int64(1)
	for _, id := range b.repeated {
		for len(endings) > 0 && endings[0] <= suffix {
			if endings[0] == suffix {
				suffix++
			}
			endings = endings[1:]
		}
		id.LocalID = suffix
		suffix++
	}
}

// operand returns an argument of the current instruction.
func (b *body) operand(v *ir.Value) value.Value {
	switch {
	case !v.IsConst():
		return &b.locals[v.ID]
	case v.Op == ir.OpConst && v.Type.Bits <= 64:
		return b.integer(b.typ(v.Type), v.AuxInt)
	}
	return b.constant(v)
}

func (b *body) integer(t types.Type, n int64) value.Value {
	b.numbers = append(b.numbers, number{typ: t, bits: n})
	return &b.numbers[len(b.numbers)-1]
}

// list starts or continues the one list of operands that an instruction has.
func (b *body) list(operands ...value.Value) []value.Value {
	b.values = append(b.values, operands...)
	return b.values
}

func (b *body) operands(args []*ir.Value) []value.Value {
	for _, arg := range args {
		b.values = append(b.values, b.operand(arg))
	}
	return b.values
}

func (b *body) withAttributes(v value.Value, attrs []llir.ParamAttribute) value.Value {
	if attrs == nil {
		return v
	}
	b.args = append(b.args, llir.Arg{Value: v, Attrs: attrs})
	return &b.args[len(b.args)-1]
}

func (b *body) attach(kind string, n *node) {
	b.attachments = append(b.attachments, metadata.Attachment{Name: kind, Node: n})
	b.attached = append(b.attached, &b.attachments[len(b.attachments)-1])
}

func (b *body) block(block *ir.Block) *llir.Block { return &b.blocks[block.ID] }
