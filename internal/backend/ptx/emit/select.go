package emit

import "gocc/internal/core/ir"

// This file leads each value to the file that selects instructions for it. Each is selected where it stands, also if
// its users will look through it, as a load does through the addition of an offset. The sweep drops it then.

func (f *function) selectAll() {
	f.declarePhis()
	for i := range f.blocks {
		b := &f.blocks[i]
		f.here = int32(i)
		b.start = int32(len(f.instructions))
		firstRegister := len(f.registers)
		if i == 0 {
			f.receiveParams()
		}
		for _, v := range b.Values {
			f.pos = v.Pos
			f.selectValue(v)
		}
		b.end = int32(len(f.instructions))
		for r := firstRegister; r < len(f.registers); r++ {
			f.registers[r].block = f.here
		}
	}
}

func (f *function) selectValue(v *ir.Value) {
	s := &f.values[v.ID]
	switch {
	case v.Op.Is(ir.Terminator):
		f.terminate(v)
	case v.Op == ir.OpAlloca, isAddressing(v):
		s.place = f.locate(v)
		s.operands = f.list(f.pointerTo(s.place, v.Type))
	default:
		f.define(v, f.compute(v))
	}
}

func (f *function) define(v *ir.Value, operands []operand) {
	s := &f.values[v.ID]
	s.operands = operands
	if v.Type.IsPointer() {
		s.place = place{space: v.Type.Space, base: operands[0]}
	}
}

// operands returns those of a value that has been selected, or of a constant.
func (f *function) operands(v *ir.Value) []operand {
	if v.IsConst() {
		return f.constant(v)
	}
	return f.values[v.ID].operands
}

// operand is operands for a value that has one.
func (f *function) operand(v *ir.Value) operand {
	if v.Op == ir.OpConst {
		return immediate(classOf(v.Type), v.AuxInt)
	}
	return f.operands(v)[0]
}

// compute selects an instruction, or an operation on constants, and returns its result.
func (f *function) compute(v *ir.Value) []operand {
	if o, ok := f.idiom(v); ok {
		return f.list(o)
	}
	switch v.Op {
	case ir.OpPhi:
		return f.unpackPhi(v)
	case ir.OpFreeze, ir.OpExpect:
		return f.operands(v.Args[0])
	case ir.OpBitCast:
		return f.reinterpret(f.operands(v.Args[0]), v.Args[0].Type, v.Type)
	case ir.OpExtract, ir.OpInsert, ir.OpExtractLane, ir.OpInsertLane, ir.OpPermute:
		return f.rearrange(v)
	case ir.OpSelect:
		return f.selection(v)

	case ir.OpLoad, ir.OpStore, ir.OpMemCopy, ir.OpMemMove, ir.OpMemSet:
		return f.memory(v)
	case ir.OpAtomic, ir.OpCompareSwap:
		return f.atomic(v)
	case ir.OpFence:
		f.fence(v.Access().Order, v.Access().Scope)
		return nil
	case ir.OpStackSave, ir.OpStackRestore:
		return f.moveStack(v)
	case ir.OpLifetimeStart, ir.OpLifetimeEnd, ir.OpDescribe, ir.OpAssume, ir.OpAssumeAligned:
		return nil

	case ir.OpCall:
		return f.call(v)
	case ir.OpIntrinsic:
		return f.intrinsic(v)
	case ir.OpAsm:
		return f.asm(v)
	case ir.OpTrap:
		f.op("trap")
		return nil
	}
	if v.Op.Is(ir.GPU) {
		return f.threads(v)
	}
	return f.laneByLane(v)
}

// laneArgs holds one lane of each argument of an arithmetic operation.
type laneArgs [3][]operand

func (f *function) laneByLane(v *ir.Value) []operand {
	var args laneArgs
	for i, arg := range v.Args {
		args[i] = f.operands(arg)
	}
	if !v.Type.IsVector() {
		return f.arithmetic(v, args)
	}
	if worksOnPairs(v) {
		return f.onPairs(v, args)
	}
	result := f.take(countOperands(v.Type))
	for lane := range v.Type.Len {
		one := args
		for i, arg := range v.Args {
			if arg.Type.IsVector() {
				one[i] = partOf(args[i], arg.Type, lane)
			}
		}
		result = append(result, f.arithmetic(v, one)...)
	}
	return result
}

// arithmetic computes a scalar, or one lane of a vector.
func (f *function) arithmetic(v *ir.Value, args laneArgs) []operand {
	if len(v.Args) == 0 {
		f.refuse("PTX has no operation '%s'", v.Opcode())
	}
	from, to := v.Args[0].Type.Lane(), v.Type.Lane()
	switch v.Op {
	case ir.OpTrunc, ir.OpZExt, ir.OpSExt, ir.OpPtrToInt, ir.OpIntToPtr:
		return f.resizeWords(args[0], bitsOf(from), bitsOf(to), signedIf(v.Op == ir.OpSExt))
	case ir.OpFPExt, ir.OpFPTrunc, ir.OpFPToSI, ir.OpFPToUI, ir.OpSIToFP, ir.OpUIToFP:
		return f.list(f.convert(v.Op, args[0][0], from, to))
	}
	if isWide(from) {
		return f.wide(v, from.Bits, args[0], args[1])
	}
	var first [len(args)]operand
	for i := range v.Args {
		first[i] = args[i][0]
	}
	if from.IsFloat() {
		return f.list(f.float(v, floatType(from), first[:len(v.Args)]))
	}
	return f.list(f.integer(v, bitsOf(from), first[0], first[1], first[2]))
}

func (f *function) constant(v *ir.Value) []operand {
	switch v.Op {
	case ir.OpConst:
		if isWide(v.Type) {
			return f.wideConstant(v)
		}
		return f.list(f.operand(v))
	case ir.OpZero:
		return f.fill(f.take(countOperands(v.Type)), v.Type, operand{})
	case ir.OpUndef, ir.OpPoison:
		return f.fill(f.take(countOperands(v.Type)), v.Type, operand{isUndef: true})
	case ir.OpAggregate:
		list := f.take(countOperands(v.Type))
		for _, part := range v.Args {
			list = append(list, f.constant(part)...)
		}
		return list
	case ir.OpData:
		list := f.take(int(v.Type.Len))
		for i := range v.Type.Len {
			list = append(list, immediate(classOf(v.Type.Elem), int64(v.DataBits(i))))
		}
		return list
	case ir.OpBlockAddr:
		return f.list(immediate(b64, blockAddress(v)))
	}
	if v.Op == ir.OpAddr || isAddressing(v) {
		return f.list(f.pointerTo(f.locate(v), v.Type))
	}
	return f.compute(v)
}

// fill appends a number like the given one for each operand of a type.
func (f *function) fill(list []operand, t *ir.Type, like operand) []operand {
	if isComposite(t) {
		for i := range t.NumParts() {
			list = f.fill(list, t.Part(i), like)
		}
		return list
	}
	like.class = classOf(t)
	for range countOperands(t) {
		list = append(list, like)
	}
	return list
}
