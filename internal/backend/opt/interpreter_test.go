package opt

// This file runs the IR of one thread, as far as the random programs need: integers, vectors of them, and memory.

import (
	"fmt"
	"math/big"
	"slices"

	"gocc/internal/core/ir"
)

type machine struct {
	m       *ir.Module
	memory  []byte
	symbols map[*ir.Symbol]int64
	thread  int64
	// isUndefined says that a flag such as nsw has not held.
	isUndefined bool
}

// lanes is an integer or a pointer, or a vector of up to 16.
type lanes []int64

func (c *machine) allocate(size int64) int64 {
	const align = 16
	start := int64(len(c.memory))
	c.memory = append(c.memory, make([]byte, (size+align)/align*align)...)
	return start
}

func (c *machine) constant(v *ir.Value) lanes {
	switch v.Op {
	case ir.OpConst:
		return lanes{v.AuxInt}
	case ir.OpAddr:
		if c.symbols[v.Symbol()] == 0 && v.Symbol().Global != nil {
			c.symbols[v.Symbol()] = c.allocate(c.m.SizeOf(v.Symbol().Global.Content))
		}
		return lanes{c.symbols[v.Symbol()]}
	case ir.OpUndef, ir.OpPoison, ir.OpZero:
		return make(lanes, max(v.Type.Len, 1))
	}
	args := make([]lanes, len(v.Args))
	for i, arg := range v.Args {
		args[i] = c.constant(arg)
	}
	if v.Op == ir.OpAggregate {
		return slices.Concat(args...)
	}
	return c.execute(v, args)
}

func (c *machine) call(f *ir.Func, args []lanes) lanes {
	values := make([]lanes, f.NumValues())
	for i, param := range f.Params {
		values[param.ID] = args[i]
	}
	get := func(list ...*ir.Value) []lanes {
		got := make([]lanes, len(list))
		for i, v := range list {
			got[i] = values[v.ID]
			if v.IsConst() {
				got[i] = c.constant(v)
			}
		}
		return got
	}
	for block := f.Blocks[0]; ; {
		for _, v := range block.Values[len(block.Phis()) : len(block.Values)-1] {
			values[v.ID] = c.execute(v, get(v.Args...))
		}
		end := block.Terminator()
		args := get(end.Args...)
		if end.Op == ir.OpReturn {
			return slices.Concat(args...)
		}
		next := block.Succs[successor(end, args)]
		var entering []*ir.Value
		for _, phi := range next.Phis() {
			entering = append(entering, incoming(phi, block))
		}
		for i, value := range get(entering...) {
			values[next.Values[i].ID] = value
		}
		block = next
	}
}

func successor(end *ir.Value, args []lanes) int {
	if end.Op == ir.OpBranch && args[0][0] == 0 {
		return 1
	}
	for i := 1; i < len(args); i++ {
		if args[i][0] == args[0][0] {
			return i
		}
	}
	return 0
}

func (c *machine) encode(t *ir.Type, value lanes) (bytes []byte) {
	for _, lane := range value {
		for i := range c.m.AccessSize(t.Lane()) {
			bytes = append(bytes, byte(unsigned(lane, t.Lane())>>(8*i)))
		}
	}
	return bytes
}

func (c *machine) decode(t *ir.Type, bytes []byte) (value lanes) {
	for lane := range slices.Chunk(bytes[:c.m.AccessSize(t)], int(c.m.AccessSize(t.Lane()))) {
		var n int64
		for i, b := range lane {
			n |= int64(b) << (8 * i)
		}
		if !t.IsPointer() {
			n = wrap(n, t.Lane())
		}
		value = append(value, n)
	}
	return value
}

func (c *machine) at(address, align int64) []byte {
	if address%align != 0 {
		panic(fmt.Sprintf("the address %d is not aligned to %d", address, align))
	}
	return c.memory[address:]
}

func (c *machine) execute(v *ir.Value, args []lanes) lanes {
	var n [3]int64
	for i := range min(len(args), len(n)) {
		n[i] = args[i][0]
	}
	switch v.Op {
	case ir.OpAlloca:
		return lanes{c.allocate(c.m.SizeOf(v.AuxType()))}
	case ir.OpLoad:
		return c.decode(v.Type, c.at(n[0], v.AuxInt))
	case ir.OpStore:
		copy(c.at(n[1], v.AuxInt), c.encode(v.Args[0].Type, args[0]))
	case ir.OpMemCopy, ir.OpMemMove:
		copy(c.at(n[0], v.AuxInt), c.at(n[1], v.Access().FromAlign)[:n[2]])
	case ir.OpMemSet:
		copy(c.at(n[0], v.AuxInt), slices.Repeat([]byte{byte(n[1])}, int(n[2])))
	case ir.OpLifetimeStart, ir.OpLifetimeEnd, ir.OpBarrier:
	case ir.OpCall:
		return c.call(v.Callee(), args[1:])
	case ir.OpIndex:
		return lanes{n[0] + n[1]*strideOf(c.m, v)}
	case ir.OpThreadID:
		return lanes{c.thread}
	case ir.OpSelect:
		return args[2+n[0]]
	case ir.OpICmp:
		return lanes{ir.ConstBool(holds(ir.Predicate(v.AuxInt), n[0], n[1])).AuxInt}
	case ir.OpSpaceCast, ir.OpFreeze, ir.OpSExt, ir.OpPtrToInt, ir.OpIntToPtr:
		return args[0]
	case ir.OpZExt:
		return lanes{int64(unsigned(n[0], v.Args[0].Type))}
	case ir.OpTrunc, ir.OpBitCast:
		return c.decode(v.Type, c.encode(v.Args[0].Type, args[0]))
	case ir.OpExtractLane:
		return lanes{args[0][n[1]]}
	case ir.OpInsertLane:
		return slices.Replace(slices.Clone(args[0]), int(n[2]), int(n[2])+1, n[1])
	case ir.OpIntrinsic:
		isSigned := intrinsicName(v) == "nvvm.mulhi.i" || intrinsicName(v) == "nvvm.mulhi.ll"
		product := exactly(ir.OpMul, v.Type, isSigned, n[0], n[1])
		return lanes{ir.ConstBits(v.Type, product.Rsh(product, uint(v.Type.Bits))).AuxInt}
	default:
		return lanes{c.compute(v, n[0], n[1], n[2])}
	}
	return nil
}

func (c *machine) compute(v *ir.Value, x, y, z int64) int64 {
	result, ok := evaluate(v.Op, v.Type, x, y, z)
	if !ok {
		c.isUndefined = true
	}
	if v.Has(ir.NoSignedWrap) && exactly(v.Op, v.Type, true, x, y).Cmp(big.NewInt(result)) != 0 {
		c.isUndefined = true
	}
	return result
}

// exactly computes a sum, a difference or a product without wrapping.
func exactly(op ir.Op, t *ir.Type, signed bool, x, y int64) *big.Int {
	left, right := ir.ConstInt(t, x).Unsigned(), ir.ConstInt(t, y).Unsigned()
	if signed {
		left, right = big.NewInt(x), big.NewInt(y)
	}
	switch op {
	case ir.OpAdd:
		return left.Add(left, right)
	case ir.OpSub:
		return left.Sub(left, right)
	case ir.OpShl:
		return left.Lsh(left, uint(y&63))
	}
	return left.Mul(left, right)
}
