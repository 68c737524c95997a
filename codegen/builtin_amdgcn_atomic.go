package codegen

import (
	"slices"
	"strings"

	"github.com/llir/llvm/ir"
	"github.com/llir/llvm/ir/enum"
	"github.com/llir/llvm/ir/types"

	"gocc/codegen/internal/llvm"
	"gocc/internal/core/target"
	"gocc/internal/core/tree"
)

// amdgcnAtomic lowers AMD's own atomics and fences. Sema has turned each name of a scope into two constants.
func (c *builtinCall) amdgcnAtomic(routine string) (llvm.Value, bool) {
	operation := strings.TrimSuffix(c.detail, "|")
	switch routine {
	case "fence":
		c.amdgcnFence()
		return nil, true
	case "wrapping":
		return c.wrappingStep(operation), true
	case "float-atomic":
		return c.floatAtomic(operation, tree.Relaxed, tree.DeviceScope, c.pointsToVolatile()), true
	case "ordered-float-atomic":
		return c.floatAtomic(operation, tree.Ordering(c.immediateAt(2)), tree.NumberedScope(c.immediateAt(3)), c.immediateAt(4) != 0), true
	case "cooperative":
		n := len(c.args) - 2
		c.args = append(c.args[:n], &llvm.Literal{T: types.Metadata, Text: c.m.Node("!" + llvm.Quote(c.scopeAt(n))).Ident()})
		return c.intrinsic(c.detail), true
	}
	return nil, false
}

func (c *builtinCall) immediateAt(i int) int64 { return c.args[i].(*llvm.Integer).N }

func (c *builtinCall) scopeAt(i int) string {
	return c.amdScope(tree.Scope(c.immediateAt(i)), c.immediateAt(i+1) != 0)
}

// pointsToVolatile looks at the first argument as it was before its conversion to the prototype.
func (c *builtinCall) pointsToVolatile() bool {
	x := c.x.Args[0]
	for {
		cast, ok := x.(*tree.Cast)
		if !ok || cast.X.Type().Kind != tree.Pointer || cast.X.Type().Elem.Unqual != x.Type().Elem.Unqual {
			return x.Type().Elem.IsVolatile()
		}
		x = cast.X
	}
}

func (c *builtinCall) amdgcnFence() {
	const firstSpace = 3
	fence := &ir.InstFence{Ordering: ordering(tree.Ordering(c.immediateAt(0)), tree.AtomicFence), SyncScope: c.scopeAt(1)}
	c.b.Add(fence)
	// In LLVM 14 a fence covers every address space, which also meets a request for fewer.
	if len(c.args) == firstSpace || c.isLLVM14() {
		return
	}
	var tags []llvm.Node
	for _, space := range [...]struct {
		number target.Space
		name   string
	}{{target.Global, "global"}, {target.Shared, "local"}} {
		if slices.ContainsFunc(c.args[firstSpace:], func(v llvm.Value) bool { return v.(*llvm.Integer).N == int64(space.number) }) {
			tags = append(tags, c.m.Node(`!"amdgpu-synchronize-as"`, "!"+llvm.Quote(space.name)))
		}
	}
	if len(tags) == 2 {
		tags[0] = c.m.Node(tags[0].Ident(), tags[1].Ident())
	}
	llvm.Attach(&fence.Metadata, "mmra", tags[0])
}

// wrappingStep is an increment or decrement that wraps at its operand.
func (c *builtinCall) wrappingStep(direction string) llvm.Value {
	order, scope := tree.Ordering(c.immediateAt(2)), tree.Scope(c.immediateAt(3))
	if c.isLLVM14() {
		return c.oldWrappingStep(direction, c.args[0], c.args[1], order, scope, c.pointsToVolatile())
	}
	inst := c.readModifyWrite("u"+direction+"_wrap", c.args[0], c.args[1], ordering(order, tree.AtomicAdd), scope)
	inst.SyncScope, inst.Volatile = c.scopeAt(3), c.pointsToVolatile()
	c.describeMemory(inst, target.RemoteMemory)
	return inst
}

// oldWrappingStep calls LLVM 14's intrinsic, which orders nothing itself.
func (f *function) oldWrappingStep(direction string, ptr, limit llvm.Value, order tree.Ordering, scope tree.Scope, volatile bool) llvm.Value {
	t := limit.Type()
	ptr = f.b.PointingTo(ptr, t)
	return f.betweenFences(order, scope, tree.AtomicAdd, func() llvm.Value {
		name := "llvm.amdgcn.atomic." + direction + "." + f.m.Suffix(t) + "." + f.m.Suffix(ptr.Type())
		return f.b.CallNamed(name, t, ptr, limit, i32(0), i32(0), boolean(volatile))
	})
}

// floatAtomic asks for the hardware's instruction, whatever the options say of memory and denormals.
func (c *builtinCall) floatAtomic(operation string, order tree.Ordering, scope tree.Scope, volatile bool) llvm.Value {
	ptr, t := c.args[0], c.asBFloat(c.result)
	space, _ := llvm.SpaceOf(ptr.Type())
	if suffix := "." + c.m.Suffix(t); c.isLLVM14() && space == target.Shared {
		return c.betweenFences(order, scope, tree.AtomicAdd, func() llvm.Value {
			return c.b.CallNamed("llvm.amdgcn.ds."+operation+suffix, t, ptr, c.args[1], i32(0), i32(0), boolean(volatile))
		})
	} else if c.isLLVM14() {
		segment := "flat"
		if space == target.Global {
			segment = "global"
		}
		return c.b.CallNamed("llvm.amdgcn."+segment+".atomic."+operation+suffix+"."+c.m.Suffix(ptr.Type())+suffix, t, ptr, c.args[1])
	}
	inst := c.readModifyWrite(operation, ptr, c.b.Cast("bitcast", c.args[1], t, ""), enum.AtomicOrderingMonotonic, scope)
	inst.Ordering, inst.Volatile = ordering(order, tree.AtomicAdd), volatile
	if space != target.Shared {
		c.describeMemory(inst, target.RemoteMemory|target.IgnoreDenormalMode)
	}
	return c.b.Cast("bitcast", inst, c.result, "")
}
