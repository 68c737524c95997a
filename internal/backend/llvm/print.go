package llvm

import (
	"fmt"
	"math"
	"strconv"

	llir "github.com/llir/llvm/ir"
	"github.com/llir/llvm/ir/constant"
	"github.com/llir/llvm/ir/enum"
	"github.com/llir/llvm/ir/metadata"
	"github.com/llir/llvm/ir/types"
	"github.com/llir/llvm/ir/value"
)

// printer spells llir's model. It knows nothing of the IR, or of dialects.
type printer struct {
	// The text is kept in pages, so that a long one is never moved to make room.
	full [][]byte
	page []byte
}

// take returns the pages so far, and starts afresh.
func (p *printer) take() [][]byte {
	pages := p.full
	pages = append(pages, p.page)
	*p = printer{}
	return pages
}

// makeRoom starts a new page when one is nearly full.
func (p *printer) makeRoom() {
	const margin, smallest, largest = 512, 4 << 10, 1 << 20
	if cap(p.page)-len(p.page) < margin {
		p.full = append(p.full, p.page)
		p.page = make([]byte, 0, min(max(2*cap(p.page), smallest), largest))
	}
}

func (p *printer) write(text string) { p.page = append(p.page, text...) }

// number writes one in decimal. Every line has several short ones, for which this is faster than strconv.
func (p *printer) number(n uint64) {
	switch {
	case n < 10:
		p.page = append(p.page, '0'+byte(n))
	case n < 100:
		p.page = append(p.page, '0'+byte(n/10), '0'+byte(n%10))
	default:
		p.number(n / 100)
		p.page = append(p.page, '0'+byte(n/10%10), '0'+byte(n%10))
	}
}

// word writes one and a space, if it is present.
func (p *printer) word(isPresent bool, word string) {
	if isPresent {
		p.write(word)
		p.write(" ")
	}
}

// separate writes what stands before the i-th item of a list.
func (p *printer) separate(i int) {
	if i > 0 {
		p.write(", ")
	}
}

func spell(t types.Type) string {
	var p printer
	p.typ(t)
	return string(p.page)
}

func spellValue(v value.Value) string {
	var p printer
	p.value(v)
	return string(p.page)
}

// Strings and names.

func quote(text string) string {
	p := printer{page: make([]byte, 0, len(text)+2)}
	p.quoted(text)
	return string(p.page)
}

func (p *printer) quoted(text string) {
	const digits = "0123456789ABCDEF"
	p.write(`"`)
	for i := range len(text) {
		if c := text[i]; c < ' ' || c > '~' || c == '"' || c == '\\' {
			p.page = append(p.page, '\\', digits[c>>4], digits[c&15])
		} else {
			p.page = append(p.page, c)
		}
	}
	p.write(`"`)
}

func isDigit(c byte) bool { return '0' <= c && c <= '9' }

// isNameByte holds what a name may consist of without quotes.
var isNameByte = func() (table [256]bool) {
	for _, c := range "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789_.$" {
		table[c] = true
	}
	return table
}()

func needsQuotes(name string) bool {
	for i := range len(name) {
		if !isNameByte[name[i]] {
			return true
		}
	}
	return name != "" && isDigit(name[0])
}

func (p *printer) name(sigil, name string) {
	p.write(sigil)
	if needsQuotes(name) {
		p.quoted(name)
	} else {
		p.write(name)
	}
}

// local writes a number, a name, or a name with its suffix.
func (p *printer) local(sigil string, id llir.LocalIdent) {
	name := id.LocalName
	if name == "" {
		p.write(sigil)
		p.number(uint64(id.LocalID))
		return
	}
	p.name(sigil, name)
	if id.LocalID == 0 {
		return
	}
	// The suffix belongs within the quotes.
	isQuoted := p.page[len(p.page)-1] == '"'
	if isQuoted {
		p.page = p.page[:len(p.page)-1]
	}
	if isDigit(name[len(name)-1]) {
		p.write(".") // or a1 with the suffix 2 would be a with 12
	}
	p.number(uint64(id.LocalID))
	if isQuoted {
		p.write(`"`)
	}
}

// Types.

func (p *printer) typ(t types.Type) {
	switch t := t.(type) {
	case *types.IntType:
		p.write("i")
		p.number(t.BitSize)
	case *opaquePointer:
		p.write("ptr")
		p.addressSpace(" ", t.AddrSpace)
	case *types.PointerType:
		p.typ(t.ElemType)
		p.addressSpace(" ", t.AddrSpace)
		p.write("*")
	case *types.FloatType:
		if t.TypeName != "" {
			p.write(t.TypeName)
		} else {
			p.write(t.Kind.String())
		}
	case *types.ArrayType:
		p.sequence("[", t.Len, t.ElemType, "]")
	case *types.VectorType:
		p.sequence("<", t.Len, t.ElemType, ">")
	case *types.StructType:
		p.structType(t)
	case *types.FuncType:
		p.typ(t.RetType)
		p.write(" (")
		p.types(t.Params)
		p.ellipsis(t)
		p.write(")")
	case *types.MetadataType:
		p.write("metadata")
	case *types.LabelType:
		p.write("label")
	case *types.VoidType:
		p.write("void")
	}
}

func (p *printer) types(list []types.Type) {
	for i, t := range list {
		p.separate(i)
		p.typ(t)
	}
}

func (p *printer) addressSpace(before string, space types.AddrSpace) {
	if space != 0 {
		p.write(before)
		p.write("addrspace(")
		p.number(uint64(space))
		p.write(")")
	}
}

func (p *printer) sequence(opener string, n uint64, elem types.Type, closer string) {
	p.write(opener)
	p.number(n)
	p.write(" x ")
	p.typ(elem)
	p.write(closer)
}

func braces(t *types.StructType) (opener, closer string) {
	if t.Packed {
		return "<{ ", " }>"
	}
	return "{ ", " }"
}

func (p *printer) structType(t *types.StructType) {
	switch {
	case t.TypeName != "":
		p.name("%", t.TypeName)
	case t.Opaque:
		p.write("opaque")
	default:
		opener, closer := braces(t)
		p.write(opener)
		p.types(t.Fields)
		p.write(closer)
	}
}

func (p *printer) ellipsis(t *types.FuncType) {
	if t.Variadic {
		p.separate(len(t.Params))
		p.write("...")
	}
}

// Values.

// typed writes a value after its type, and an argument's attributes between them.
func (p *printer) typed(v value.Value) {
	p.typ(v.Type())
	p.write(" ")
	if arg, ok := v.(*llir.Arg); ok {
		writeWords(p, arg.Attrs)
		v = arg.Value
	}
	p.value(v)
}

func writeWords[W fmt.Stringer](p *printer, words []W) {
	for _, word := range words {
		p.word(true, word.String())
	}
}

func writeTyped[V value.Value](p *printer, opener string, values []V, closer string) {
	p.write(opener)
	for i, v := range values {
		p.separate(i)
		p.typed(v)
	}
	p.write(closer)
}

func (p *printer) value(v value.Value) {
	switch v := v.(type) {
	case *local:
		p.local("%", v.LocalIdent)
	case *llir.Block:
		p.local("%", v.LocalIdent)
	case *variable:
		p.name("@", v.GlobalName)
	case *function:
		p.name("@", v.GlobalName)
	case *llir.Func:
		p.name("@", v.GlobalName)
	case *llir.InlineAsm:
		p.write("asm ")
		p.word(v.SideEffect, "sideeffect")
		p.quoted(v.Asm)
		p.write(", ")
		p.quoted(v.Constraint)
	case *metadata.Value:
		p.write(v.Value.String())

	case *number:
		p.scalar(*v)
	case *constant.Int:
		p.page = v.X.Append(p.page, 10)
	case *null:
		p.write("null")
	case *constant.ZeroInitializer, *constant.Undef, *constant.Poison:
		p.write(v.Ident())
	case *constant.CharArray:
		p.write("c")
		p.quoted(string(v.X))
	case *numbers:
		p.numbers(v)
	case *constant.Array:
		writeTyped(p, "[", v.Elems, "]")
	case *constant.Vector:
		writeTyped(p, "<", v.Elems, ">")
	case *constant.Struct:
		opener, closer := braces(v.Typ)
		writeTyped(p, opener, v.Fields, closer)
	case *blockAddress:
		p.write("blockaddress(")
		p.value(v.Func)
		p.write(", ")
		p.value(v.Block)
		p.write(")")

	case *constant.ExprSub:
		writeTyped(p, "sub (", []constant.Constant{v.X, v.Y}, ")")
	case *constant.ExprTrunc:
		p.constantCast("trunc", v.From, v.To)
	case *constant.ExprPtrToInt:
		p.constantCast("ptrtoint", v.From, v.To)
	case *constant.ExprIntToPtr:
		p.constantCast("inttoptr", v.From, v.To)
	case *constant.ExprBitCast:
		p.constantCast("bitcast", v.From, v.To)
	case *constant.ExprAddrSpaceCast:
		p.constantCast("addrspacecast", v.From, v.To)
	case *constant.ExprGetElementPtr:
		p.write("getelementptr ")
		p.word(v.InBounds, "inbounds")
		p.write("(")
		p.typ(v.ElemType)
		p.write(", ")
		p.typed(v.Src)
		writeTyped(p, ", ", v.Indices, ")")
	default:
		panic(fmt.Sprintf("llvm: cannot print a %T", v))
	}
}

func (p *printer) constantCast(opcode string, from value.Value, to types.Type) {
	p.write(opcode)
	p.write(" (")
	p.typed(from)
	p.write(" to ")
	p.typ(to)
	p.write(")")
}

func (p *printer) numbers(array *numbers) {
	elem := array.Typ.ElemType
	unused := 64 - array.data.Type.Elem.Bits
	p.write("[")
	for i := range int64(array.Typ.Len) {
		p.makeRoom()
		p.separate(int(i))
		p.typ(elem)
		p.write(" ")
		p.scalar(number{typ: elem, bits: int64(array.data.DataBits(i)) << unused >> unused})
	}
	p.write("]")
}

func (p *printer) scalar(n number) {
	if _, isInteger := n.typ.(*types.IntType); isInteger {
		if n.typ == types.I1 {
			p.page = strconv.AppendBool(p.page, n.bits != 0)
		} else {
			p.page = strconv.AppendInt(p.page, n.bits, 10)
		}
		return
	}
	switch bits := uint64(n.bits); n.typ {
	case types.Half:
		p.page = fmt.Appendf(p.page, "0xH%04X", uint16(bits))
	case bfloat:
		p.page = fmt.Appendf(p.page, "0xR%04X", uint16(bits))
	case types.Float:
		p.double(widen(uint32(bits)))
	case types.Double:
		p.double(bits)
	case types.X86_FP80:
		p.page = fmt.Appendf(p.page, "0xK%04X%016X", n.high, bits)
	case types.FP128:
		p.page = fmt.Appendf(p.page, "0xL%016X%016X", bits, n.high)
	}
}

// widen returns the double as which LLVM writes a float. A conversion would make a signaling NaN quiet.
func widen(bits uint32) uint64 {
	const fractionBits, extraBits = 23, 52 - 23
	f := math.Float32frombits(bits)
	if !math.IsNaN(float64(f)) {
		return math.Float64bits(float64(f))
	}
	return uint64(bits>>31)<<63 | 0x7ff<<52 | uint64(bits&(1<<fractionBits-1))<<extraBits
}

// double writes a number in decimal if seven digits are exact, and otherwise its bits.
func (p *printer) double(bits uint64) {
	f := math.Float64frombits(bits)
	text := strconv.FormatFloat(f, 'e', 6, 64)
	if back, _ := strconv.ParseFloat(text, 64); back == f && !math.IsInf(f, 0) {
		p.write(text)
	} else {
		p.page = fmt.Appendf(p.page, "0x%016X", bits)
	}
}

// What stands outside functions.

func (p *printer) typeDefinition(name string, fields *types.StructType) {
	p.makeRoom()
	p.name("%", name)
	p.write(" = type ")
	p.typ(fields)
	p.write("\n")
}

func (p *printer) comdat(c *llir.ComdatDef) {
	p.makeRoom()
	p.name("$", c.Name)
	p.write(" = comdat " + c.Kind.String() + "\n")
}

func (p *printer) metadataDefinition(n *node) {
	p.makeRoom()
	p.word(true, n.ident)
	p.word(true, "=")
	p.write(n.text)
	p.write("\n")
}

func (p *printer) binding(linkage enum.Linkage, preemption enum.Preemption, visibility enum.Visibility) {
	p.word(linkage != enum.LinkageNone, linkage.String())
	p.word(preemption != enum.PreemptionNone, preemption.String())
	p.word(visibility != enum.VisibilityNone, visibility.String())
}

func (p *printer) threadLocal(model enum.TLSModel) {
	switch model {
	case enum.TLSModelNone:
	case enum.TLSModelGeneric:
		p.write("thread_local ")
	default:
		p.write("thread_local(" + model.String() + ") ")
	}
}

func (p *printer) align(before string, align llir.Align) {
	if align != 0 {
		p.write(before)
		p.write("align ")
		p.number(uint64(align))
	}
}

func (p *printer) beginSymbol(id llir.GlobalIdent) {
	p.makeRoom()
	p.name("@", id.GlobalName)
	p.write(" = ")
}

func (p *printer) global(g *llir.Global) {
	p.beginSymbol(g.GlobalIdent)
	p.binding(g.Linkage, g.Preemption, g.Visibility)
	p.threadLocal(g.TLSModel)
	p.word(g.UnnamedAddr != enum.UnnamedAddrNone, "unnamed_addr")
	if g.AddrSpace != 0 {
		p.addressSpace("", g.AddrSpace)
		p.write(" ")
	}
	p.word(g.ExternallyInitialized, "externally_initialized")
	p.word(g.Immutable, "constant")
	p.word(!g.Immutable, "global")
	p.typ(g.ContentType)
	if g.Init != nil {
		p.write(" ")
		p.value(g.Init)
	}
	if g.Section != "" {
		p.write(", section ")
		p.quoted(g.Section)
	}
	if g.Comdat != nil {
		p.write(", comdat")
	}
	p.align(", ", g.Align)
	p.attachments(", ", g.Metadata)
	p.write("\n")
}

func (p *printer) alias(content types.Type, a *llir.Alias) {
	p.beginSymbol(a.GlobalIdent)
	p.binding(a.Linkage, a.Preemption, a.Visibility)
	p.threadLocal(a.TLSModel)
	p.write("alias ")
	p.typ(content)
	writeTyped(p, ", ", []constant.Constant{a.Aliasee}, "\n")
}

func (p *printer) ifunc(content types.Type, f *llir.IFunc) {
	p.beginSymbol(f.GlobalIdent)
	p.binding(f.Linkage, f.Preemption, f.Visibility)
	p.write("ifunc ")
	p.typ(content)
	writeTyped(p, ", ", []constant.Constant{f.Resolver}, "\n")
}

func (p *printer) declaration(f *llir.Func) {
	p.header("declare", f)
	p.write("\n")
}

func (p *printer) beginDefinition(f *llir.Func) {
	p.header("define", f)
	if f.Personality != nil {
		p.write(" personality ")
		p.typed(f.Personality)
	}
	p.attachments(" ", f.Metadata)
	p.write(" {")
}

func (p *printer) endDefinition() { p.write("}\n") }

func (p *printer) header(keyword string, f *llir.Func) {
	p.makeRoom()
	p.write("\n")
	p.word(true, keyword)
	p.binding(f.Linkage, f.Preemption, f.Visibility)
	p.word(f.CallingConv != enum.CallingConvNone, f.CallingConv.String())
	writeWords(p, f.ReturnAttrs)
	p.typ(f.Sig.RetType)
	p.name(" @", f.GlobalName)
	p.write("(")
	for i, param := range f.Params {
		p.separate(i)
		p.typ(param.Typ)
		for _, attr := range param.Attrs {
			p.write(" ")
			p.write(attr.String())
		}
		if keyword == "define" {
			p.local(" %", param.LocalIdent)
		}
	}
	p.ellipsis(f.Sig)
	p.write(")")
	if f.UnnamedAddr != enum.UnnamedAddrNone {
		p.write(" unnamed_addr")
	}
	p.functionAttributes(f.FuncAttrs)
	if f.Section != "" {
		p.write(" section ")
		p.quoted(f.Section)
	}
	if f.Comdat != nil {
		p.write(" comdat")
	}
	p.align(" ", f.Align)
}

func (p *printer) functionAttributes(attrs []llir.FuncAttribute) {
	for _, attr := range attrs {
		p.write(" ")
		p.write(attr.String())
	}
}

func (p *printer) attachments(separator string, attached llir.Metadata) {
	for _, a := range attached {
		p.write(separator)
		p.write("!")
		p.word(true, a.Name)
		p.write(a.Node.Ident())
	}
}
