package llvm

import (
	"strconv"
	"strings"

	llir "github.com/llir/llvm/ir"
	"github.com/llir/llvm/ir/enum"
	"github.com/llir/llvm/ir/metadata"
	"github.com/llir/llvm/ir/types"
	"github.com/llir/llvm/ir/value"

	"gocc/internal/core/ir"
	"gocc/internal/core/target"
)

// newCall returns the instruction for a value that LLVM computes by a call.
func (b *body) newCall(v *ir.Value, callee value.Value, args []value.Value, flags ir.FuncFlags) instCall {
	// In a strict function no callee may be treated as if the environment were the default one.
	flags |= b.f.Flags & ir.StrictFloat
	call := llir.InstCall{
		LocalIdent:    b.locals[v.ID].LocalIdent,
		Typ:           b.locals[v.ID].typ,
		Callee:        callee,
		Args:          args,
		FastMathFlags: b.fastMathFlags(v),
		FuncAttrs:     b.callAttributes(flags),
		Metadata:      b.attached,
	}
	if flags.Has(ir.NoTailCall) {
		call.Tail = enum.TailNoTail
	} else if flags.Has(ir.MustTailCall) {
		call.Tail = enum.TailMustTail
	}
	return instCall{InstCall: call}
}

func (b *body) call(v *ir.Value, callee value.Value) {
	info := v.Aux.(*ir.Call)
	args := b.operands(v.Args[1:])
	for i, param := range info.Sig.Params {
		args[i] = b.withAttributes(args[i], b.paramAttributes(param).asParam)
	}
	for i, param := range info.Extra {
		i += len(info.Sig.Params)
		args[i] = b.withAttributes(args[i], b.paramAttributes(param).asParam)
	}
	call := b.newCall(v, callee, args, info.Flags)
	call.ReturnAttrs = b.paramAttributes(info.Sig.Result).asResult
	if info.Sig.Variadic {
		call.Sig = b.calleeType(v)
	}
	if v.Op == ir.OpInvoke {
		call.Tail = enum.TailNone
		call.Returned = b.block(v.Block.Succs[0])
		call.Pad = b.block(v.Block.Succs[1])
	}
	b.out.instruction(&call)
}

func (b *body) landingPad(v *ir.Value) {
	pad := llir.InstLandingPad{
		LocalIdent: b.locals[v.ID].LocalIdent,
		ResultType: b.typ(v.Type),
		Cleanup:    v.Has(ir.Cleanup),
		Metadata:   b.attached,
	}
	for _, clause := range v.Args[1:] {
		kind := enum.ClauseTypeFilter
		if clause.Type.IsPointer() {
			kind = enum.ClauseTypeCatch
		}
		pad.Clauses = append(pad.Clauses, llir.NewClause(kind, b.constantAs(clause)))
	}
	b.out.instruction(&pad)
}

func (b *body) asm(v *ir.Value) {
	asm := v.Aux.(*ir.Asm)
	var constraints []string
	add := func(prefix, constraint string) {
		if constraint == ir.InMemory {
			constraint = "*m"
		}
		constraints = append(constraints, prefix+constraint)
	}
	for _, output := range asm.Outputs {
		add("=", output)
	}
	for _, input := range asm.Inputs {
		add("", input)
	}
	for _, clobber := range asm.Clobbers {
		add("~", "{"+clobber+"}")
	}
	if b.m.Target.IsHost() {
		// GCC lets any statement change these.
		constraints = append(constraints, "~{dirflag}", "~{fpsr}", "~{flags}")
	}
	args := b.operands(v.Args)
	for i, constraint := range asm.ArgConstraints() {
		if constraint == ir.InMemory {
			elementType := spelled("elementtype(" + spell(b.typ(asm.Pointees[i])) + ")")
			args[i] = b.withAttributes(args[i], []llir.ParamAttribute{elementType})
		}
	}
	text := &llir.InlineAsm{Asm: asm.Template, Constraint: strings.Join(constraints, ","), SideEffect: asm.Volatile}
	call := b.newCall(v, text, args, asm.Flags)
	b.out.instruction(&call)
}

// intrinsicNames holds the operations that are an intrinsic in LLVM, spelled as ir.Intrinsic describes.
var intrinsicNames = [1 << 8]string{
	ir.OpSMin:        "smin.{0}",
	ir.OpSMax:        "smax.{0}",
	ir.OpUMin:        "umin.{0}",
	ir.OpUMax:        "umax.{0}",
	ir.OpAbs:         "abs.{0}",
	ir.OpCtlz:        "ctlz.{0}",
	ir.OpCttz:        "cttz.{0}",
	ir.OpCtpop:       "ctpop.{0}",
	ir.OpBitReverse:  "bitreverse.{0}",
	ir.OpByteSwap:    "bswap.{0}",
	ir.OpFunnelLeft:  "fshl.{0}",
	ir.OpFunnelRight: "fshr.{0}",

	ir.OpFMA:       "fma.{0}",
	ir.OpFMulAdd:   "fmuladd.{0}",
	ir.OpFAbs:      "fabs.{0}",
	ir.OpCopySign:  "copysign.{0}",
	ir.OpMinNum:    "minnum.{0}",
	ir.OpMaxNum:    "maxnum.{0}",
	ir.OpSqrt:      "sqrt.{0}",
	ir.OpFloor:     "floor.{0}",
	ir.OpCeil:      "ceil.{0}",
	ir.OpRint:      "rint.{0}",
	ir.OpFPToSISat: "fptosi.sat.{r}.{0}",
	ir.OpFPToUISat: "fptoui.sat.{r}.{0}",

	ir.OpMemCopy:       "memcpy.{0}.{1}.{2}",
	ir.OpMemMove:       "memmove.{0}.{1}.{2}",
	ir.OpMemSet:        "memset.{0}.{2}",
	ir.OpLifetimeStart: "lifetime.start.{0}",
	ir.OpLifetimeEnd:   "lifetime.end.{0}",
	ir.OpStackSave:     "stacksave.{r}",
	ir.OpStackRestore:  "stackrestore.{0}",

	ir.OpExpect:        "expect.{0}",
	ir.OpAssume:        "assume",
	ir.OpAssumeAligned: "assume",
	ir.OpTrap:          "trap",
	ir.OpTypeID:        "eh.typeid.for.{0}",
}

func (b *body) intrinsic(v *ir.Value) {
	name, args := intrinsicNames[v.Op], b.operands(v.Args)
	var bundles []*llir.OperandBundle
	var result ir.Param
	switch v.Op {
	case ir.OpMemCopy, ir.OpMemMove, ir.OpMemSet:
		if v.Has(ir.Inline) {
			name = strings.Replace(name, ".", ".inline.", 1)
		}
		args = b.list(b.operand(ir.ConstBool(v.Has(ir.Volatile))))
		args[0] = b.aligned(args[0], v.AuxInt)
		args[1] = b.aligned(args[1], v.Access().FromAlign)
	case ir.OpTypeID:
		args[0] = b.constantAs(v.Args[0]) // the back end must see the symbol
		if b.lacks(target.OverloadedRuntimeIntrinsics) {
			name = "eh.typeid.for"
		}
	case ir.OpAssumeAligned:
		bundles = []*llir.OperandBundle{llir.NewOperandBundle("align", args...)}
		args = []value.Value{b.operand(ir.ConstBool(true))}
	case ir.OpIntrinsic:
		intrinsic := v.Aux.(*ir.Intrinsic)
		name = intrinsic.Name
		result = ir.Param{Align: intrinsic.Align, Readable: intrinsic.Readable}
		if intrinsic.IsScoped {
			scope := b.syncScope(intrinsic.Scope, v.Has(ir.OneSpace))
			args = b.list(metadataArgument(b.tuple(stringOperand(scope))))
		}
	}
	call := b.newCall(v, b.declareIntrinsic(name, b.locals[v.ID].typ, args), args, 0)
	call.ReturnAttrs = b.paramAttributes(result).asResult
	call.OperandBundles = bundles
	b.out.instruction(&call)
}

func (b *body) aligned(pointer value.Value, align int64) value.Value {
	return b.withAttributes(pointer, b.paramAttributes(ir.Param{Align: align}).asParam)
}

// declareIntrinsic returns the function for a name in which {r}, {0} and so on stand for types.
func (b *body) declareIntrinsic(pattern string, result types.Type, args []value.Value) *llir.Func {
	name := b.name[:0]
	name = append(name, "llvm."...)
	for {
		before, rest, found := strings.Cut(pattern, "{")
		name = append(name, before...)
		if !found {
			break
		}
		var which string
		which, pattern, _ = strings.Cut(rest, "}")
		if which == "r" {
			name = appendSuffix(name, result)
		} else {
			i, _ := strconv.Atoi(which)
			name = appendSuffix(name, args[i].Type())
		}
	}
	b.name = name
	if known := b.intrinsics[string(name)]; known != nil {
		return known
	}
	f := &llir.Func{GlobalIdent: llir.GlobalIdent{GlobalName: string(name)}, Sig: types.NewFunc(result)}
	for _, arg := range args {
		f.Params = append(f.Params, &llir.Param{Typ: arg.Type()})
	}
	b.intrinsics[f.GlobalName] = f
	b.intrinsicOrder = append(b.intrinsicOrder, f)
	return f
}

// constrained prints a Strict operation as the intrinsic that the optimizer neither folds nor moves.
// It reports whether LLVM has one.
func (b *body) constrained(v *ir.Value) bool {
	name := v.Op.String()
	if v.Op == ir.OpIntrinsic {
		name, _, _ = strings.Cut(v.Aux.(*ir.Intrinsic).Name, ".")
	}
	const dynamicRounding = "round.dynamic"
	var overloads, detail string
	switch name {
	case "fadd", "fsub", "fmul", "fdiv", "frem", "fma", "fmuladd", "sqrt", "rint", "nearbyint":
		overloads, detail = ".{0}", dynamicRounding
	case "sitofp", "uitofp", "fptrunc", "lrint", "llrint":
		overloads, detail = ".{r}.{0}", dynamicRounding
	case "fptosi", "fptoui", "fpext":
		overloads = ".{r}.{0}"
	case "fcmp":
		overloads, detail = ".{0}", floatPredicates[v.AuxInt].String()
		if p := ir.FloatPredicate(v.AuxInt); ir.FOLT <= p && p <= ir.FOGE {
			name = "fcmps" // an ordering signals for any NaN
		}
	default:
		return false
	}
	b.operands(v.Args)
	if detail != "" {
		b.list(metadataArgument(&metadata.String{Value: detail}))
	}
	args := b.list(metadataArgument(&metadata.String{Value: "fpexcept.strict"}))
	callee := b.declareIntrinsic("experimental.constrained."+name+overloads, b.locals[v.ID].typ, args)
	call := b.newCall(v, callee, args, ir.StrictFloat)
	if !v.Type.IsFloat() {
		call.FastMathFlags = nil
	}
	b.out.instruction(&call)
	return true
}
