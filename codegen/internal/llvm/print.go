package llvm

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/llir/llvm/ir"
	"github.com/llir/llvm/ir/enum"
)

// Text returns the whole module.
func (m *Module) Text() []byte {
	head := fmt.Appendf(nil, "; ModuleID = %s\nsource_filename = %[1]s\ntarget datalayout = %q\ntarget triple = %q\n\n",
		Quote(m.SourceName), m.Target.DataLayout(), m.Target.Arch.Triple())
	for _, line := range m.Asm {
		head = fmt.Appendf(head, "module asm %s\n", Quote(line))
	}
	for _, t := range m.structs {
		head = append(m.appendFields(append(m.appendType(head, t), " = type "...), t), '\n')
	}
	if len(m.structs) > 0 {
		head = append(head, '\n')
	}
	head = m.appendComdats(head)
	for _, g := range m.globals {
		if m.isIndirect(g) {
			head = m.appendIndirect(head, g)
		} else {
			head = m.appendGlobal(head, g)
		}
	}
	var tail []byte
	for _, f := range m.funcs {
		if m.isIndirect(f) {
			head = m.appendIndirect(head, f)
		} else if !m.defined[f] {
			tail = m.appendFunc(tail, f)
		}
	}
	tail = append(tail, '\n')
	for i, group := range m.groups.texts {
		tail = fmt.Appendf(tail, "attributes #%d = { %s }\n", i, group)
	}
	for _, line := range m.named {
		tail = append(append(tail, '\n'), line...)
	}
	for i, node := range m.nodes.texts {
		tail = fmt.Appendf(tail, "!%d = %s\n", i, node)
	}
	return slices.Concat(slices.Concat([][]byte{head}, m.definitions, [][]byte{m.page, tail})...)
}

// hasComdat reports whether the linker should keep only one of the copies of a definition.
func (m *Module) hasComdat(linkage enum.Linkage) bool {
	return m.Target.IsHost() && (linkage == enum.LinkageLinkOnceODR || linkage == enum.LinkageWeakODR)
}

func (m *Module) appendComdats(b []byte) []byte {
	add := func(name string, linkage enum.Linkage) {
		if m.hasComdat(linkage) {
			b = append(appendName(append(b, '$'), name), " = comdat any\n"...)
		}
	}
	for _, g := range m.globals {
		add(g.GlobalName, g.Linkage)
	}
	for _, f := range m.funcs {
		add(f.GlobalName, f.Linkage)
	}
	return b
}

func appendWord(b []byte, present bool, word string) []byte {
	if present {
		return append(append(b, word...), ' ')
	}
	return b
}

func appendBinding(b []byte, linkage enum.Linkage, preemption enum.Preemption, visibility enum.Visibility) []byte {
	b = appendWord(b, linkage != enum.LinkageNone, linkage.String())
	b = appendWord(b, preemption != enum.PreemptionNone, preemption.String())
	return appendWord(b, visibility != enum.VisibilityNone, visibility.String())
}

func appendAlign(b []byte, align ir.Align) []byte {
	if align == 0 {
		return b
	}
	return strconv.AppendUint(append(b, ", align "...), uint64(align), 10)
}

func appendThreadLocal(b []byte, model enum.TLSModel) []byte {
	if model == enum.TLSModelNone || model == enum.TLSModelGeneric {
		return appendWord(b, model == enum.TLSModelGeneric, "thread_local")
	}
	return fmt.Appendf(b, "thread_local(%s) ", model)
}

func (m *Module) appendGlobal(b []byte, g *ir.Global) []byte {
	b = appendBinding(append(m.appendValue(b, g), " = "...), g.Linkage, g.Preemption, g.Visibility)
	b = appendThreadLocal(b, g.TLSModel)
	b = appendWord(b, g.UnnamedAddr != enum.UnnamedAddrNone, "unnamed_addr")
	b = appendWord(appendSpace(b, "", g.AddrSpace), g.AddrSpace != 0, "")
	b = appendWord(b, g.ExternallyInitialized, "externally_initialized")
	b = m.appendType(appendWord(appendWord(b, g.Immutable, "constant"), !g.Immutable, "global"), g.ContentType)
	if g.Init != nil {
		b = m.appendValue(append(b, ' '), g.Init)
	}
	if g.Section != "" {
		b = appendQuoted(append(b, ", section "...), g.Section)
	}
	if m.hasComdat(g.Linkage) {
		b = append(b, ", comdat"...)
	}
	return append(appendAlign(b, g.Align), '\n')
}

func appendAttrs[A fmt.Stringer](b []byte, attrs []A) []byte {
	for _, a := range attrs {
		text := a.String()
		b = appendWord(b, text != "", text)
	}
	return b
}

func (m *Module) appendGroup(b []byte, attrs []ir.FuncAttribute) []byte {
	for _, a := range attrs {
		b = strconv.AppendInt(append(b, " #"...), int64(m.groups.of(a.String())), 10)
	}
	return b
}

func (m *Module) appendFunc(b []byte, f *ir.Func) []byte {
	defines := f.Blocks != nil
	if b = append(b, '\n'); defines {
		m.numberLocals(f)
	}
	b = appendBinding(appendWord(appendWord(b, defines, "define"), !defines, "declare"), f.Linkage, f.Preemption, f.Visibility)
	b = appendAttrs(appendWord(b, f.CallingConv != enum.CallingConvNone, f.CallingConv.String()), f.ReturnAttrs)
	b = append(m.appendValue(append(m.appendType(b, f.Sig.RetType), ' '), f), '(')
	for i, p := range f.Params {
		if b = appendAttrs(append(m.appendType(appendComma(b, i), p.Typ), ' '), p.Attrs); defines {
			b = m.appendValue(b, p)
		} else {
			b = b[:len(b)-1]
		}
	}
	if b = append(appendEllipsis(b, f.Sig), ')'); f.UnnamedAddr != enum.UnnamedAddrNone {
		b = append(b, " unnamed_addr"...)
	}
	if b = m.appendGroup(b, f.FuncAttrs); f.Section != "" {
		b = appendQuoted(append(b, " section "...), f.Section)
	}
	if m.hasComdat(f.Linkage) {
		b = append(b, " comdat"...)
	}
	if f.Align != 0 {
		b = strconv.AppendUint(append(b, " align "...), uint64(f.Align), 10)
	}
	if !defines {
		return append(b, '\n')
	}
	for _, a := range f.Metadata {
		b = fmt.Appendf(b, " !%s %s", a.Name, a.Node.Ident())
	}
	b = append(b, " {"...)
	ending := "\n"
	for _, block := range f.Blocks {
		b = append(appendLocal(append(b, '\n'), &block.LocalIdent), ":\n"...)
		for _, inst := range block.Insts {
			if at, ok := inst.(*location); ok {
				ending = ", !dbg " + at.node.Ident() + "\n"
			} else {
				b = append(m.appendInstruction(append(m.turnPage(b), "  "...), inst), ending...)
			}
		}
		b = append(m.appendTerminator(append(b, "  "...), block.Term), ending...)
	}
	return append(b, "}\n"...)
}

// turnPage starts a new page when one is nearly full, so that long text is never moved to make room.
func (m *Module) turnPage(page []byte) []byte {
	const margin, smallest, largest = 512, 8 << 10, 1 << 20
	if cap(page)-len(page) >= margin {
		return page
	}
	m.definitions = append(m.definitions, page)
	return make([]byte, 0, min(max(2*cap(page), smallest), largest))
}

// numberLocals numbers the values that have no name, and gives each repeated name a suffix, in LocalID.
func (m *Module) numberLocals(f *ir.Func) {
	clear(m.localNames)
	var unnamed, repeats int64
	repeated := m.repeated[:0]
	var last string
	number := func(id *ir.LocalIdent) {
		switch {
		case id == nil:
		case id.LocalName == "":
			id.LocalID, unnamed = unnamed, unnamed+1
		case id.LocalName == last || m.localNames[id.LocalName]:
			repeated, last = append(repeated, id), id.LocalName
		default:
			m.localNames[id.LocalName] = true
		}
	}
	for _, p := range f.Params {
		number(&p.LocalIdent)
	}
	for _, block := range f.Blocks {
		number(&block.LocalIdent)
		for _, inst := range block.Insts {
			if v, ok := inst.(Value); ok && v.Type() != Void {
				number(localOf(v))
			}
		}
	}
	// A suffix is skipped if any name ends in those digits, which is cheaper than spelling each name to see.
	endings := map[int64]bool{}
	largest := int64(0)
	for name := range m.localNames {
		digits := name[len(strings.TrimRight(name, "0123456789")):]
		if digits == "" {
			continue
		}
		if n, err := strconv.ParseInt(digits, 10, 64); err == nil {
			endings[n], largest = true, max(largest, n)
		}
	}
	for _, id := range repeated {
		for repeats++; repeats <= largest && endings[repeats]; {
			repeats++
		}
		id.LocalID = repeats
	}
	m.repeated = repeated
}

// appendSuffixed puts a dot after a name that ends in a digit, or a1 with 2 would be a with 12.
func appendSuffixed(b []byte, id *ir.LocalIdent) []byte {
	if b = append(b, id.LocalName...); id.LocalName != "" && id.LocalID == 0 {
		return b
	}
	if n := len(id.LocalName); n > 0 && id.LocalName[n-1] >= '0' && id.LocalName[n-1] <= '9' {
		b = append(b, '.')
	}
	return strconv.AppendInt(b, id.LocalID, 10)
}

func appendLocal(b []byte, id *ir.LocalIdent) []byte {
	if needsQuotes(id.LocalName) {
		return appendQuoted(b, string(appendSuffixed(nil, id)))
	}
	return appendSuffixed(b, id)
}

func (m *Module) appendValue(b []byte, v Value) []byte {
	switch v := v.(type) {
	case *Integer:
		return v.append(b)
	case *Literal:
		return append(b, v.Text...)
	case *ir.Global:
		return appendName(append(b, '@'), v.GlobalName)
	case *ir.Func:
		return appendName(append(b, '@'), v.GlobalName)
	case *ir.InlineAsm:
		b = appendQuoted(appendWord(append(b, "asm "...), v.SideEffect, "sideeffect"), v.Asm)
		return appendQuoted(append(b, ", "...), v.Constraint)
	}
	return appendLocal(append(b, '%'), localOf(v))
}

func (m *Module) appendTyped(b []byte, v Value) []byte {
	b = append(m.appendType(b, v.Type()), ' ')
	if arg, ok := v.(*ir.Arg); ok {
		b, v = appendAttrs(b, arg.Attrs), arg.Value
	}
	return m.appendValue(b, v)
}

func (m *Module) appendOperands(b []byte, operands ...Value) []byte {
	for i, v := range operands {
		b = m.appendTyped(appendComma(b, i), v)
	}
	return b
}
