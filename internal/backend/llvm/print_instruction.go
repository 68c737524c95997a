package llvm

import (
	llir "github.com/llir/llvm/ir"
	"github.com/llir/llvm/ir/enum"
	"github.com/llir/llvm/ir/types"
	"github.com/llir/llvm/ir/value"
)

func (p *printer) label(block *llir.Block) {
	p.makeRoom()
	p.local("\n", block.LocalIdent)
	p.write(":\n")
}

// instruction writes a line. It keeps no pointer to inst, which can therefore live on its maker's stack.
func (p *printer) instruction(inst llir.Instruction) {
	p.makeRoom()
	p.write("  ")
	switch i := inst.(type) {
	case *llir.InstAdd:
		p.wrapping(i.LocalIdent, "add", i.OverflowFlags).pair(i.X, i.Y).end(i.Metadata)
	case *llir.InstSub:
		p.wrapping(i.LocalIdent, "sub", i.OverflowFlags).pair(i.X, i.Y).end(i.Metadata)
	case *llir.InstMul:
		p.wrapping(i.LocalIdent, "mul", i.OverflowFlags).pair(i.X, i.Y).end(i.Metadata)
	case *llir.InstShl:
		p.wrapping(i.LocalIdent, "shl", i.OverflowFlags).pair(i.X, i.Y).end(i.Metadata)
	case *llir.InstSDiv:
		p.begin(i.LocalIdent, "sdiv").flag(i.Exact, "exact").pair(i.X, i.Y).end(i.Metadata)
	case *llir.InstUDiv:
		p.begin(i.LocalIdent, "udiv").flag(i.Exact, "exact").pair(i.X, i.Y).end(i.Metadata)
	case *llir.InstLShr:
		p.begin(i.LocalIdent, "lshr").flag(i.Exact, "exact").pair(i.X, i.Y).end(i.Metadata)
	case *llir.InstAShr:
		p.begin(i.LocalIdent, "ashr").flag(i.Exact, "exact").pair(i.X, i.Y).end(i.Metadata)
	case *llir.InstSRem:
		p.begin(i.LocalIdent, "srem").pair(i.X, i.Y).end(i.Metadata)
	case *llir.InstURem:
		p.begin(i.LocalIdent, "urem").pair(i.X, i.Y).end(i.Metadata)
	case *llir.InstAnd:
		p.begin(i.LocalIdent, "and").pair(i.X, i.Y).end(i.Metadata)
	case *llir.InstOr:
		p.begin(i.LocalIdent, "or").pair(i.X, i.Y).end(i.Metadata)
	case *llir.InstXor:
		p.begin(i.LocalIdent, "xor").pair(i.X, i.Y).end(i.Metadata)
	case *llir.InstICmp:
		p.begin(i.LocalIdent, "icmp").flag(true, i.Pred.String()).pair(i.X, i.Y).end(i.Metadata)

	case *llir.InstFAdd:
		p.floating(i.LocalIdent, "fadd", i.FastMathFlags).pair(i.X, i.Y).end(i.Metadata)
	case *llir.InstFSub:
		p.floating(i.LocalIdent, "fsub", i.FastMathFlags).pair(i.X, i.Y).end(i.Metadata)
	case *llir.InstFMul:
		p.floating(i.LocalIdent, "fmul", i.FastMathFlags).pair(i.X, i.Y).end(i.Metadata)
	case *llir.InstFDiv:
		p.floating(i.LocalIdent, "fdiv", i.FastMathFlags).pair(i.X, i.Y).end(i.Metadata)
	case *llir.InstFRem:
		p.floating(i.LocalIdent, "frem", i.FastMathFlags).pair(i.X, i.Y).end(i.Metadata)
	case *llir.InstFNeg:
		p.floating(i.LocalIdent, "fneg", i.FastMathFlags).operands(i.X).end(i.Metadata)
	case *llir.InstFCmp:
		p.floating(i.LocalIdent, "fcmp", i.FastMathFlags).flag(true, i.Pred.String()).pair(i.X, i.Y).end(i.Metadata)

	case *llir.InstTrunc:
		p.begin(i.LocalIdent, "trunc").cast(i.From, i.To).end(i.Metadata)
	case *llir.InstZExt:
		p.begin(i.LocalIdent, "zext").cast(i.From, i.To).end(i.Metadata)
	case *llir.InstSExt:
		p.begin(i.LocalIdent, "sext").cast(i.From, i.To).end(i.Metadata)
	case *instFPTrunc:
		p.floating(i.LocalIdent, "fptrunc", i.FastMathFlags).cast(i.From, i.To).end(i.Metadata)
	case *instFPExt:
		p.floating(i.LocalIdent, "fpext", i.FastMathFlags).cast(i.From, i.To).end(i.Metadata)
	case *llir.InstFPToSI:
		p.begin(i.LocalIdent, "fptosi").cast(i.From, i.To).end(i.Metadata)
	case *llir.InstFPToUI:
		p.begin(i.LocalIdent, "fptoui").cast(i.From, i.To).end(i.Metadata)
	case *llir.InstSIToFP:
		p.begin(i.LocalIdent, "sitofp").cast(i.From, i.To).end(i.Metadata)
	case *llir.InstUIToFP:
		p.begin(i.LocalIdent, "uitofp").cast(i.From, i.To).end(i.Metadata)
	case *llir.InstPtrToInt:
		p.begin(i.LocalIdent, "ptrtoint").cast(i.From, i.To).end(i.Metadata)
	case *llir.InstIntToPtr:
		p.begin(i.LocalIdent, "inttoptr").cast(i.From, i.To).end(i.Metadata)
	case *llir.InstBitCast:
		p.begin(i.LocalIdent, "bitcast").cast(i.From, i.To).end(i.Metadata)
	case *llir.InstAddrSpaceCast:
		p.begin(i.LocalIdent, "addrspacecast").cast(i.From, i.To).end(i.Metadata)

	case *llir.InstPhi:
		p.floating(i.LocalIdent, "phi", i.FastMathFlags).incoming(i.Typ, i.Incs).end(i.Metadata)
	case *llir.InstSelect:
		p.floating(i.LocalIdent, "select", i.FastMathFlags).operands(i.Cond, i.ValueTrue, i.ValueFalse).end(i.Metadata)
	case *llir.InstFreeze:
		p.begin(i.LocalIdent, "freeze").operands(i.X).end(i.Metadata)
	case *llir.InstExtractValue:
		p.begin(i.LocalIdent, "extractvalue").operands(i.X).indices(i.Indices).end(i.Metadata)
	case *llir.InstInsertValue:
		p.begin(i.LocalIdent, "insertvalue").operands(i.X, i.Elem).indices(i.Indices).end(i.Metadata)
	case *llir.InstExtractElement:
		p.begin(i.LocalIdent, "extractelement").operands(i.X, i.Index).end(i.Metadata)
	case *llir.InstInsertElement:
		p.begin(i.LocalIdent, "insertelement").operands(i.X, i.Elem, i.Index).end(i.Metadata)
	case *llir.InstShuffleVector:
		p.begin(i.LocalIdent, "shufflevector").operands(i.X, i.Y, i.Mask).end(i.Metadata)

	case *llir.InstAlloca:
		p.begin(i.LocalIdent, "alloca").typ(i.ElemType)
		if i.NElems != nil {
			p.write(", ")
			p.typed(i.NElems)
		}
		p.align(", ", i.Align)
		p.addressSpace(", ", i.AddrSpace)
		p.end(i.Metadata)
	case *instGetElementPtr:
		p.begin(i.LocalIdent, "getelementptr").flag(i.InBounds, "inbounds").flag(i.NoUnsignedWrap, "nuw")
		p.typeAndPointer(i.ElemType, i.Src)
		p.write(", ")
		p.operands(i.Indices...).end(i.Metadata)
	case *llir.InstLoad:
		p.begin(i.LocalIdent, "load").flag(i.Atomic, "atomic").flag(i.Volatile, "volatile")
		p.typeAndPointer(i.ElemType, i.Src).ordering(i.SyncScope, i.Ordering).aligned(i.Align).end(i.Metadata)
	case *llir.InstStore:
		p.flag(true, "store").flag(i.Atomic, "atomic").flag(i.Volatile, "volatile")
		p.operands(i.Src, i.Dst).ordering(i.SyncScope, i.Ordering).aligned(i.Align).end(i.Metadata)
	case *instAtomicRMW:
		p.begin(i.LocalIdent, "atomicrmw").flag(i.Volatile, "volatile").flag(true, atomicOpName(i.Op))
		p.operands(i.Dst, i.X).ordering(i.SyncScope, i.Ordering).aligned(i.Align).end(i.Metadata)
	case *instCmpXchg:
		p.begin(i.LocalIdent, "cmpxchg").flag(i.Weak, "weak").flag(i.Volatile, "volatile").operands(i.Ptr, i.Cmp, i.New)
		p.ordering(i.SyncScope, i.SuccessOrdering).ordering("", i.FailureOrdering).aligned(i.Align).end(i.Metadata)
	case *llir.InstFence:
		p.write("fence")
		p.ordering(i.SyncScope, i.Ordering).end(i.Metadata)

	case *instCall:
		p.call(i)
	case *llir.InstLandingPad:
		p.begin(i.LocalIdent, "landingpad").typ(i.ResultType)
		if i.Cleanup {
			p.write(" cleanup")
		}
		for _, clause := range i.Clauses {
			p.write(" ")
			p.flag(true, clause.Type.String()).operands(clause.X)
		}
		p.end(i.Metadata)
	default:
		panic("llvm: cannot print an instruction")
	}
}

func (p *printer) terminator(term llir.Terminator) {
	p.makeRoom()
	p.write("  ")
	switch t := term.(type) {
	case *llir.TermBr:
		p.flag(true, "br").operands(t.Target).end(t.Metadata)
	case *llir.TermCondBr:
		p.flag(true, "br").operands(t.Cond, t.TargetTrue, t.TargetFalse).end(t.Metadata)
	case *llir.TermSwitch:
		p.flag(true, "switch").operands(t.X, t.TargetDefault).write(" [\n")
		for _, c := range t.Cases {
			p.write("    ")
			p.operands(c.X, c.Target).write("\n")
		}
		p.write("  ]")
		p.end(t.Metadata)
	case *llir.TermIndirectBr:
		p.flag(true, "indirectbr").operands(t.Addr).write(", [")
		p.operands(t.ValidTargets...).write("]")
		p.end(t.Metadata)
	case *llir.TermResume:
		p.flag(true, "resume").operands(t.X).end(t.Metadata)
	case *llir.TermRet:
		p.write("ret ")
		if t.X == nil {
			p.write("void")
		} else {
			p.typed(t.X)
		}
		p.end(t.Metadata)
	case *llir.TermUnreachable:
		p.write("unreachable")
		p.end(t.Metadata)
	default:
		panic("llvm: cannot print a terminator")
	}
}

func (p *printer) call(call *instCall) {
	if call.Typ != types.Void {
		p.local("%", call.LocalIdent)
		p.write(" = ")
	}
	if call.Tail != enum.TailNone {
		p.word(true, call.Tail.String())
	}
	if call.Pad != nil {
		p.write("invoke ")
	} else {
		p.write("call ")
	}
	writeWords(p, call.FastMathFlags)
	writeWords(p, call.ReturnAttrs)
	if call.Sig != nil {
		p.typ(call.Sig)
	} else {
		p.typ(call.Typ)
	}
	p.write(" ")
	p.value(call.Callee)
	p.write("(")
	p.operands(call.Args...).write(")")
	p.functionAttributes(call.FuncAttrs)
	if len(call.OperandBundles) > 0 {
		p.write(" [ ")
		for i, bundle := range call.OperandBundles {
			p.separate(i)
			p.quoted(bundle.Tag)
			writeTyped(p, "(", bundle.Inputs, ")")
		}
		p.write(" ]")
	}
	if call.Pad != nil {
		p.write(" to ")
		p.operands(call.Returned).write(" unwind ")
		p.typed(call.Pad)
	}
	p.end(call.Metadata)
}

func atomicOpName(op enum.AtomicOp) string {
	switch op {
	case atomicOpFMin:
		return "fmin"
	case atomicOpFMax:
		return "fmax"
	case atomicOpUIncWrap:
		return "uinc_wrap"
	case atomicOpUDecWrap:
		return "udec_wrap"
	}
	return op.String()
}

// The parts of a line, in the order in which they stand. Each returns the printer, so that a case reads like its line.

func (p *printer) begin(result llir.LocalIdent, opcode string) *printer {
	p.local("%", result)
	p.write(" = ")
	return p.flag(true, opcode)
}

func (p *printer) wrapping(result llir.LocalIdent, opcode string, flags []enum.OverflowFlag) *printer {
	writeWords(p.begin(result, opcode), flags)
	return p
}

func (p *printer) floating(result llir.LocalIdent, opcode string, flags []enum.FastMathFlag) *printer {
	writeWords(p.begin(result, opcode), flags)
	return p
}

func (p *printer) flag(isPresent bool, word string) *printer {
	p.word(isPresent, word)
	return p
}

func (p *printer) operands(values ...value.Value) *printer {
	for i, v := range values {
		p.separate(i)
		p.typed(v)
	}
	return p
}

// pair writes two operands that share their type.
func (p *printer) pair(x, y value.Value) *printer {
	p.typed(x)
	p.write(", ")
	p.value(y)
	return p
}

func (p *printer) cast(from value.Value, to types.Type) *printer {
	p.typed(from)
	p.write(" to ")
	p.typ(to)
	return p
}

func (p *printer) typeAndPointer(t types.Type, pointer value.Value) *printer {
	p.typ(t)
	p.write(", ")
	p.typed(pointer)
	return p
}

func (p *printer) incoming(t types.Type, incoming []*llir.Incoming) *printer {
	p.typ(t)
	p.write(" ")
	for i, in := range incoming {
		p.separate(i)
		p.write("[ ")
		p.value(in.X)
		p.write(", ")
		p.value(in.Pred)
		p.write(" ]")
	}
	return p
}

func (p *printer) indices(indices []uint64) *printer {
	for _, index := range indices {
		p.write(", ")
		p.number(index)
	}
	return p
}

func (p *printer) ordering(scope string, order enum.AtomicOrdering) *printer {
	if scope != "" {
		p.write(" syncscope(")
		p.quoted(scope)
		p.write(")")
	}
	if order != enum.AtomicOrderingNone {
		p.write(" ")
		p.write(order.String())
	}
	return p
}

func (p *printer) aligned(align llir.Align) *printer {
	p.align(", ", align)
	return p
}

func (p *printer) end(attached llir.Metadata) {
	p.attachments(", ", attached)
	p.write("\n")
}
