package cpu

import (
	"slices"

	"gocc/internal/core/ir"
)

// marks follows, for --check, values that were read from memory which nothing had set. Beside each value goes a byte,
// its mark, which is 0 if the value is set. The runtime objects only when one that is not comes to matter:
//
//	int x = tile[i];               the read gives a mark, which is kept beside x
//	if (i < n) out[i] = 2 * x;     the product has it too, and the store objects to it
//
// Marks go through arithmetic, calls, shared memory, and locals whose address stays in the function. A pointer has one
// only from its index up to its use, since an unset pointer leads nowhere.
type marks struct {
	f       *function
	ofValue map[*ir.Value]*ir.Value // a value without an entry is set
	ofLocal map[*ir.Value]*ir.Value // a local of the same size, or of one byte for a scalar
	printed map[*ir.Value]bool      // the locals that hold the arguments of printf
	phis    []*ir.Value
}

// suspicion is the runtime's Suspicion, the high bits of a mark. The greater of two marks has the higher one.
type suspicion int64

const (
	mayBePadding suspicion = 1 // every mark is at least this
	isData       suspicion = 0x40
	isFromGlobal suspicion = 0xc0
)

func (s suspicion) value() *ir.Value { return ir.ConstInt(ir.I8, int64(s)) }

func orSet(mark *ir.Value) *ir.Value {
	if mark == nil {
		return ir.Zero(ir.I8)
	}
	return mark
}

// hasMark reports whether a mark goes along when a value of a type is passed or returned.
func hasMark(t *ir.Type) bool { return t != ir.Void && !t.IsPointer() }

// mostPassedMarks fit in the word that a call brings.
const mostPassedMarks = 8

// marked returns those of a call's arguments, or of a function's parameters, whose marks are passed.
func marked(values []*ir.Value) []*ir.Value {
	values = slices.DeleteFunc(slices.Clone(values), func(v *ir.Value) bool { return !hasMark(v.Type) })
	return values[:min(len(values), mostPassedMarks)]
}

// startMarks gives the parameters and the locals theirs.
func (f *function) startMarks() *marks {
	m := &marks{f: f, ofValue: map[*ir.Value]*ir.Value{}, ofLocal: map[*ir.Value]*ir.Value{}}
	locals, isInParts := m.findLocals()
	b := ir.NewBuilder(f.Func)
	b.AtEntry(func() {
		if params := marked(f.Params); len(params) > 0 && !f.Flags.Has(ir.Kernel) {
			passed := f.program.hook(b, "passed_marks")
			for i, param := range params {
				m.ofValue[param] = resize(b, b.Apply(ir.OpLShr, passed, i64(8*i)), ir.I8)
			}
		}
		for _, local := range locals {
			t := ir.I8
			if isInParts[local] {
				t = f.Module.Array(ir.I8, f.Module.SizeOf(local.AuxType()))
			}
			m.ofLocal[local] = b.Alloca(t, 1)
			m.fill(b, m.ofLocal[local], nil, i64(f.Module.SizeOf(t)))
		}
	})
	b.Finish()
	return m
}

// findLocals returns those whose marks can be followed, and of each whether it is ever accessed other than whole.
func (m *marks) findLocals() (locals []*ir.Value, isInParts map[*ir.Value]bool) {
	const largest = 4096
	isInParts = map[*ir.Value]bool{}
	m.printed = map[*ir.Value]bool{}
	isLost := map[*ir.Value]bool{}
	printf := m.f.program.runtime("device_vprintf")
	for v := range m.f.Values() {
		if v.Op == ir.OpAlloca && hasFixedSize(v) && hasMark(v.AuxType()) {
			locals = append(locals, v)
		}
		for _, arg := range v.Args {
			local := localOf(arg)
			if local == nil {
				continue
			}
			isLost[local] = isLost[local] || useOf(v, local) == escapes
			m.printed[local] = m.printed[local] || v.Callee() == printf
		}
		for _, a := range accessesOf(v) {
			if local := localOf(a.pointer); local != nil && (a.pointer != local || a.typ != local.AuxType()) {
				isInParts[local] = true
			}
		}
	}
	return slices.DeleteFunc(locals, func(local *ir.Value) bool {
		return isLost[local] || m.f.Module.SizeOf(local.AuxType()) > largest
	}), isInParts
}

func (m *marks) of(v *ir.Value) *ir.Value { return m.ofValue[v] }

// at returns the address of the marks of what a pointer into a local leads to, or nil if it has none.
func (m *marks) at(b *ir.Builder, pointer *ir.Value) *ir.Value {
	local := localOf(pointer)
	own := m.ofLocal[local]
	if own == nil || pointer == local {
		return own
	}
	offset := b.Apply(ir.OpSub, b.Op(ir.OpPtrToInt, ir.I64, pointer), b.Op(ir.OpPtrToInt, ir.I64, local))
	return b.Index(ir.I8, own, offset)
}

func isOneMark(address *ir.Value) bool {
	return address.Op == ir.OpAlloca && address.AuxType() == ir.I8
}

func (m *marks) fill(b *ir.Builder, address, mark, size *ir.Value) {
	if isOneMark(address) {
		b.Store(orSet(mark), address, 1)
	} else {
		b.MemSet(address, 1, orSet(mark), size)
	}
}

// accessLocal is for a load, a store or a fill.
func (m *marks) accessLocal(b *ir.Builder, v *ir.Value, a access) {
	address := m.at(b, a.pointer)
	switch {
	case address == nil && m.printed[localOf(a.pointer)]:
		m.use(b, v, m.ofWritten(v), mayBePadding)
	case address == nil:
		m.use(b, v, m.ofWritten(v), isFromGlobal)
	case a.writes:
		m.fill(b, address, m.ofWritten(v), sizeOf(b, a))
	case isOneMark(address):
		m.ofValue[v] = b.Load(ir.I8, address, 1)
	default:
		// A value is set if any part of it is.
		last := b.Offset(address, max(m.f.Module.AccessSize(a.typ)-1, 0))
		m.ofValue[v] = b.Apply(ir.OpUMin, b.Load(ir.I8, address, 1), b.Load(ir.I8, last, 1))
	}
}

func (m *marks) copyLocal(b *ir.Builder, to, from access) {
	address := m.at(b, to.pointer)
	if address == nil {
		return
	}
	if source := m.at(b, from.pointer); source != nil {
		b.Copy(ir.OpMemMove, address, 1, source, 1, to.size)
	} else {
		m.fill(b, address, nil, to.size)
	}
}

// ofWritten returns the mark of the value that an access writes.
func (m *marks) ofWritten(v *ir.Value) *ir.Value {
	switch {
	case v.Op == ir.OpStore && !setsBitField(v):
		return m.of(v.Args[0])
	case v.Op == ir.OpAtomic:
		return m.of(v.Args[1])
	}
	return nil
}

// setsBitField reports whether a store puts back what it has just read, with some bits replaced.
func setsBitField(store *ir.Value) bool {
	kept := store.Args[0]
	if kept.Op == ir.OpOr {
		kept = kept.Args[0]
	}
	return kept.Op == ir.OpAnd && kept.Args[0].Op == ir.OpLoad && kept.Args[0].Args[0] == store.Args[1]
}

// noteRead takes the mark that the runtime gives for a read.
func (m *marks) noteRead(b *ir.Builder, v, mark *ir.Value) {
	// A struct is copied in integers, so no float is its padding.
	if v.Type.IsFloat() {
		mark = asData(b, mark)
	}
	m.ofValue[v] = mark
}

func asData(b *ir.Builder, mark *ir.Value) *ir.Value {
	isSet := b.ICmp(ir.EQ, mark, ir.Zero(ir.I8))
	return b.Select(isSet, mark, b.Apply(ir.OpOr, mark, isData.value()))
}

// use has the runtime object, before an instruction, to a mark of at least some suspicion.
func (m *marks) use(b *ir.Builder, v, mark *ir.Value, least suspicion) {
	if mark == nil {
		return
	}
	if m.f.hasSite(v) {
		m.f.setSite(b, v)
	}
	m.f.program.hook(b, "use", mark, least.value())
}

// greatest returns the mark of what is computed from some values.
func (m *marks) greatest(b *ir.Builder, values []*ir.Value) *ir.Value {
	var greatest *ir.Value
	for _, v := range values {
		switch mark := m.of(v); {
		case mark == nil:
		case greatest == nil:
			greatest = mark
		default:
			greatest = b.Apply(ir.OpUMax, greatest, mark)
		}
	}
	return greatest
}

func (m *marks) callsProgram(v *ir.Value) bool {
	return isIndirectCall(v) || m.f.program.functionOf[v.Callee()] != nil
}

// before is for an instruction that makes no access.
func (m *marks) before(b *ir.Builder, v *ir.Value) {
	switch {
	case v.Op == ir.OpBranch, v.Op == ir.OpSwitch:
		m.use(b, v, m.of(v.Args[0]), mayBePadding)
	case v.Op == ir.OpReturn:
		m.pass(b, marked(v.Args))
	case m.callsProgram(v):
		m.pass(b, marked(v.Args))
	case m.f.program.callees(v) != nil && !m.isFormula(v):
		m.use(b, v, m.greatest(b, v.Args), isFromGlobal)
	}
}

// isFormula reports whether an emulation computes its result from the thread's own arguments, as a shuffle does not.
func (m *marks) isFormula(v *ir.Value) bool { return hasMark(v.Type) && !m.f.effectsOf(v).has(waits) }

func (m *marks) pass(b *ir.Builder, values []*ir.Value) {
	if len(values) == 0 {
		return
	}
	word := i64(0)
	for i, v := range values {
		if mark := m.of(v); mark != nil {
			word = b.Apply(ir.OpOr, word, b.Apply(ir.OpShl, resize(b, mark, ir.I64), i64(8*i)))
		}
	}
	m.f.program.hook(b, "pass_marks", word)
}

// after gives the result of such an instruction its mark.
func (m *marks) after(b *ir.Builder, v *ir.Value) {
	var mark *ir.Value
	switch {
	case v.Op == ir.OpPhi:
		mark = b.Op(ir.OpPhi, ir.I8)
		mark.Aux = &ir.Edges{}
		m.phis = append(m.phis, v)
	case m.callsProgram(v):
		if hasMark(v.Type) {
			mark = resize(b, m.f.program.hook(b, "passed_marks"), ir.I8)
		}
	case v.Op == ir.OpSelect && v.Args[0].Type == ir.I1:
		mark = m.ofChoice(b, v)
	case movesBits(v.Op):
		mark = m.greatest(b, v.Args)
	case v.IsPure(), v.Op.Is(ir.MayTrap) && !v.IsCall() && hasMark(v.Type),
		m.f.program.callees(v) != nil && m.isFormula(v):
		mark = m.ofComputed(b, v)
	}
	if mark != nil {
		m.ofValue[v] = mark
	}
}

func (m *marks) ofChoice(b *ir.Builder, v *ir.Value) *ir.Value {
	condition, then, otherwise := m.of(v.Args[0]), m.of(v.Args[1]), m.of(v.Args[2])
	if then == nil && otherwise == nil {
		return condition
	}
	chosen := b.Select(b.Apply(ir.OpFreeze, v.Args[0]), orSet(then), orSet(otherwise))
	return b.Apply(ir.OpUMax, chosen, orSet(condition))
}

func (m *marks) ofComputed(b *ir.Builder, v *ir.Value) *ir.Value {
	// Putting a set part beside an unset one gives a value that is set in part, and so counts as set.
	if v.Op == ir.OpInsert || v.Op == ir.OpInsertLane {
		return nil
	}
	if mark := m.greatest(b, v.Args); mark != nil {
		return asData(b, mark)
	}
	return nil
}

// movesBits reports whether an operation may be a step in copying a struct word by word.
func movesBits(op ir.Op) bool {
	return op == ir.OpBitCast || op == ir.OpFreeze || op == ir.OpTrunc || op == ir.OpZExt || op == ir.OpLShr ||
		op == ir.OpExtract || op == ir.OpExtractLane
}

// finish completes the marks of the phis, whose arguments may stand after them.
func (m *marks) finish() {
	for _, phi := range m.phis {
		for i, from := range phi.Edges() {
			m.of(phi).AddIncoming(ir.Incoming{Value: orSet(m.of(phi.Args[i])), From: from})
		}
	}
}
