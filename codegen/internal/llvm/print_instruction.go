package llvm

import (
	"fmt"
	"strconv"

	"github.com/llir/llvm/ir"
	"github.com/llir/llvm/ir/enum"
)

func localOf(v Value) *ir.LocalIdent {
	switch v := v.(type) {
	case *ir.InstLoad:
		return &v.LocalIdent
	case *cast:
		return &v.LocalIdent
	case *ir.InstAlloca:
		return &v.LocalIdent
	case *binary:
		return &v.LocalIdent
	case *elementPointer:
		return &v.LocalIdent
	case *call:
		return &v.LocalIdent
	case *ir.InstCall:
		return &v.LocalIdent
	case *ir.Block:
		return &v.LocalIdent
	case *ir.Param:
		return &v.LocalIdent
	case *ir.InstPhi:
		return &v.LocalIdent
	case *ir.InstSelect:
		return &v.LocalIdent
	case *ir.InstFreeze:
		return &v.LocalIdent
	case *ir.InstFNeg:
		return &v.LocalIdent
	case *ir.InstExtractValue:
		return &v.LocalIdent
	case *ir.InstInsertValue:
		return &v.LocalIdent
	case *ir.InstExtractElement:
		return &v.LocalIdent
	case *ir.InstInsertElement:
		return &v.LocalIdent
	case *ir.InstShuffleVector:
		return &v.LocalIdent
	case *ReadModifyWrite:
		return &v.LocalIdent
	case *CompareExchange:
		return &v.LocalIdent
	}
	panic(fmt.Sprintf("%T is no local value", v))
}

func appendMetadata(b []byte, attached ir.Metadata) []byte {
	for _, a := range attached {
		b = append(append(append(append(b, ", !"...), a.Name...), ' '), a.Node.Ident()...)
	}
	return b
}

func appendOrdering(b []byte, scope string, orderings ...enum.AtomicOrdering) []byte {
	if scope != "" {
		b = append(appendQuoted(append(b, " syncscope("...), scope), ')')
	}
	for _, ordering := range orderings {
		if ordering != enum.AtomicOrderingNone {
			b = append(append(b, ' '), ordering.String()...)
		}
	}
	return b
}

func (m *Module) appendInstruction(b []byte, inst ir.Instruction) []byte {
	if v, ok := inst.(Value); ok && v.Type() != Void {
		b = append(m.appendValue(b, v), " = "...)
	}
	switch i := inst.(type) {
	case *ir.InstLoad:
		b = m.appendType(appendWord(appendWord(append(b, "load "...), i.Atomic, "atomic"), i.Volatile, "volatile"), i.ElemType)
		return appendMetadata(appendAlign(appendOrdering(m.appendTyped(append(b, ", "...), i.Src), i.SyncScope, i.Ordering), i.Align), i.Metadata)
	case *ir.InstStore:
		b = m.appendOperands(appendWord(appendWord(append(b, "store "...), i.Atomic, "atomic"), i.Volatile, "volatile"), i.Src, i.Dst)
		return appendMetadata(appendAlign(appendOrdering(b, i.SyncScope, i.Ordering), i.Align), i.Metadata)
	case *binary:
		return m.appendValue(append(m.appendTyped(appendOpcode(b, i.opcode, i.FastMathFlags), i.X), ", "...), i.Y)
	case *cast:
		return m.appendType(append(m.appendTyped(appendWord(b, true, i.opcode), i.From), " to "...), i.To)
	case *elementPointer:
		b = m.appendTyped(append(m.appendType(append(append(b, "getelementptr "...), i.flags...), i.ElemType), ", "...), i.Src)
		return m.appendOperands(append(b, ", "...), i.Indices...)
	case *ir.InstAlloca:
		if b = m.appendType(append(b, "alloca "...), i.ElemType); i.NElems != nil {
			b = m.appendTyped(append(b, ", "...), i.NElems)
		}
		return appendSpace(appendAlign(b, i.Align), ", ", i.AddrSpace)
	case *call:
		b = appendWord(b, i.Tail != enum.TailNone, i.Tail.String())
		b = appendAttrs(appendOpcode(b, "call", i.FastMathFlags), i.ReturnAttrs)
		if i.sig.Variadic {
			b = m.appendType(b, i.sig)
		} else {
			b = m.appendType(b, i.Typ)
		}
		b = m.appendOperands(append(m.appendValue(append(b, ' '), i.Callee), '('), i.Args...)
		return appendMetadata(m.appendBundles(m.appendGroup(append(b, ')'), i.FuncAttrs), i.OperandBundles), i.Metadata)
	}
	return m.appendRareInstruction(b, inst)
}

func (m *Module) appendBundles(b []byte, bundles []*ir.OperandBundle) []byte {
	if bundles == nil {
		return b
	}
	b = append(b, " [ "...)
	for i, bundle := range bundles {
		b = append(m.appendOperands(append(appendQuoted(appendComma(b, i), bundle.Tag), '('), bundle.Inputs...), ')')
	}
	return append(b, " ]"...)
}

// appendOpcode puts the flags after the first word, which for a comparison is before its predicate.
func appendOpcode(b []byte, opcode string, flags []enum.FastMathFlag) []byte {
	const width = len("fcmp")
	if flags == nil {
		return appendWord(b, true, opcode)
	}
	return appendWord(appendAttrs(appendWord(b, true, opcode[:width]), flags), len(opcode) > width, opcode[min(width+1, len(opcode)):])
}

func (m *Module) appendRareInstruction(b []byte, inst ir.Instruction) []byte {
	switch i := inst.(type) {
	case *ir.InstPhi:
		b = append(m.appendType(appendAttrs(append(b, "phi "...), i.FastMathFlags), i.Typ), ' ')
		for n, in := range i.Incs {
			b = append(m.appendValue(append(m.appendValue(append(appendComma(b, n), "[ "...), in.X), ", "...), in.Pred), " ]"...)
		}
		return b
	case *ir.InstSelect:
		return m.appendOperands(appendAttrs(append(b, "select "...), i.FastMathFlags), i.Cond, i.ValueTrue, i.ValueFalse)
	case *ir.InstFreeze:
		return m.appendTyped(append(b, "freeze "...), i.X)
	case *ir.InstFNeg:
		return m.appendTyped(appendOpcode(b, "fneg", i.FastMathFlags), i.X)
	case *ir.InstExtractValue:
		return strconv.AppendUint(append(m.appendTyped(append(b, "extractvalue "...), i.X), ", "...), i.Indices[0], 10)
	case *ir.InstInsertValue:
		return strconv.AppendUint(append(m.appendOperands(append(b, "insertvalue "...), i.X, i.Elem), ", "...), i.Indices[0], 10)
	case *ir.InstExtractElement:
		return m.appendOperands(append(b, "extractelement "...), i.X, i.Index)
	case *ir.InstInsertElement:
		return m.appendOperands(append(b, "insertelement "...), i.X, i.Elem, i.Index)
	case *ir.InstShuffleVector:
		return m.appendOperands(append(b, "shufflevector "...), i.X, i.Y, i.Mask)
	case *ir.InstFence:
		return appendMetadata(appendOrdering(append(b, "fence"...), i.SyncScope, i.Ordering), i.Metadata)
	case *ReadModifyWrite:
		b = m.appendOperands(appendWord(appendWord(append(b, "atomicrmw "...), i.Volatile, "volatile"), true, i.Operation), i.Dst, i.X)
		return appendMetadata(appendAlign(appendOrdering(b, i.SyncScope, i.Ordering), ir.Align(i.Align)), i.Metadata)
	case *CompareExchange:
		b = m.appendOperands(appendWord(appendWord(append(b, "cmpxchg "...), i.Weak, "weak"), i.Volatile, "volatile"), i.Ptr, i.Cmp, i.New)
		return appendMetadata(appendAlign(appendOrdering(b, i.SyncScope, i.SuccessOrdering, i.FailureOrdering), ir.Align(i.Align)), i.Metadata)
	}
	panic(fmt.Sprintf("cannot print %T", inst))
}

func (m *Module) appendTerminator(b []byte, term ir.Terminator) []byte {
	label := func(b []byte, block Value) []byte { return m.appendValue(append(b, "label "...), block) }
	switch t := term.(type) {
	case *ir.TermBr:
		return appendMetadata(label(append(b, "br "...), t.Target), t.Metadata)
	case *ir.TermCondBr:
		b = label(append(m.appendTyped(append(b, "br "...), t.Cond), ", "...), t.TargetTrue)
		return appendMetadata(label(append(b, ", "...), t.TargetFalse), t.Metadata)
	case *ir.TermSwitch:
		b = append(label(append(m.appendTyped(append(b, "switch "...), t.X), ", "...), t.TargetDefault), " [\n"...)
		for _, c := range t.Cases {
			b = append(label(append(m.appendTyped(append(b, "    "...), c.X), ", "...), c.Target), '\n')
		}
		return append(b, "  ]"...)
	case *ir.TermIndirectBr:
		b = append(m.appendTyped(append(b, "indirectbr "...), t.Addr), ", ["...)
		for i, block := range t.ValidTargets {
			b = label(appendComma(b, i), block)
		}
		return append(b, ']')
	case *ir.TermRet:
		if t.X == nil {
			return append(b, "ret void"...)
		}
		return m.appendTyped(append(b, "ret "...), t.X)
	}
	return append(b, "unreachable"...)
}
