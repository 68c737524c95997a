package codegen

import (
	"strings"

	"github.com/llir/llvm/ir"
	"github.com/llir/llvm/ir/types"

	"gocc/codegen/internal/llvm"
	"gocc/internal/core/tree"
)

// onMemory lowers the builtins on memory. Their pointers stay in their own address spaces.
func (c *builtinCall) onMemory(routine string) (llvm.Value, bool) {
	variant := strings.TrimSuffix(c.detail, "|")
	switch routine {
	case "memcpy", "memmove":
		c.memoryIntrinsic(routine+variant, c.pointer(0), c.pointer(1), c.args[2], false)
	case "memset":
		c.memoryIntrinsic(routine+variant, c.pointer(0), address{ptr: c.b.Resize(c.args[1], llvm.I8, false, "")}, c.args[2], false)
	case "mempcpy":
		c.memoryIntrinsic("memcpy", c.pointer(0), c.pointer(1), c.args[2], false)
		return c.b.Adapt(c.b.Element(llvm.I8, c.args[0], c.args[2], ""), c.result), true
	case "bzero":
		c.memoryIntrinsic("memset", c.pointer(0), address{ptr: llvm.Zero(llvm.I8)}, c.args[1], false)
	case "bcopy":
		c.memoryIntrinsic("memmove", c.pointer(1), c.pointer(0), c.args[2], false)
	case "prefetch":
		const dataCache = 1
		c.args = append(c.asBytes(), i32(dataCache))
		c.intrinsic("prefetch.{0}")
	case "assume-aligned":
		assumption := c.b.CallNamed("llvm.assume", llvm.Void, boolean(true))
		assumption.OperandBundles = []*ir.OperandBundle{ir.NewOperandBundle("align", c.args...)}
	case "object-size":
		const lowerBound = 2
		c.args = append(c.asBytes()[:1], boolean(c.immediate(1)&lowerBound != 0), boolean(true), boolean(c.detail == "dynamic"))
		return c.intrinsic("objectsize.{r}.{0}"), true
	case "alloca":
		return c.dynamicAlloca(), true
	case "nontemporal-load", "nontemporal-store":
		return c.nontemporal(), true
	default:
		return nil, false
	}
	if c.result == llvm.Void {
		return nil, true
	}
	return c.b.Adapt(c.args[0], c.result), true
}

// asBytes returns the arguments with the first as a pointer to bytes.
func (c *builtinCall) asBytes() []llvm.Value {
	c.args[0] = c.b.PointingTo(c.args[0], llvm.I8)
	return c.args
}

func (c *builtinCall) dynamicAlloca() llvm.Value {
	align, space := c.Target.LargestAlignment(), c.Target.StackSpace()
	if len(c.args) > 1 {
		align = c.immediate(1) / 8
	}
	inst := &ir.InstAlloca{ElemType: llvm.I8, NElems: c.args[0], Align: ir.Align(align), AddrSpace: types.AddrSpace(space)}
	inst.Typ = c.m.Pointer(llvm.I8, space).(*types.PointerType)
	c.b.Add(inst)
	return c.b.Adapt(inst, c.result)
}

func (c *builtinCall) nontemporal() llvm.Value {
	last := len(c.args) - 1
	t, once := c.typeOf(last).Elem, c.m.Node("i32 1")
	if last == 0 {
		load := c.b.Load(c.Memory(t), c.args[0], c.aligns[0], t.IsVolatile())
		llvm.Attach(&load.Metadata, "nontemporal", once)
		if c.isNarrowed(t) {
			return c.eachPart(load, t, c.x87ToDouble)
		}
		return c.b.Cast("trunc", load, c.result, "loadedv")
	}
	v := c.args[0]
	if t.Underlying().Kind == tree.Bool {
		v = c.b.Resize(v, llvm.I8, false, "storedv")
	} else if c.isNarrowed(t) {
		v = c.eachPart(v, t, c.doubleToX87)
	}
	llvm.Attach(&c.b.Store(v, c.args[1], c.aligns[1], t.IsVolatile()).Metadata, "nontemporal", once)
	return nil
}
