package opt

// The pass "inline" puts the body of a function in the place of a call. Callees are optimised before their callers,
// so what is copied is small already, and its size is known.
//
// A call on a GPU is dear: arguments go through memory, the caller's variables must stay there if their addresses are
// passed, and pointers lose their address spaces. So, as with nvcc, only a large function with many callers stays.

import "gocc/internal/core/ir"

const (
	// smallCallee is the size up to which a function is inlined before the caller's dead code is known.
	smallCallee = 100
	// copyBudget bounds the instructions that all the copies of a function add up to, unless the function is
	// declared inline or is handed a caller's variable.
	copyBudget = 20_000
	// largestCaller is the size from which a function takes in only what it must.
	largestCaller = 400_000
)

func inlineSmall(f *function) bool {
	return inlineCalls(f, func(call *ir.Value) bool {
		callee := f.program.finished(call)
		return callee != nil && callee.size <= smallCallee
	})
}

func inlineRest(f *function) bool {
	total := size(f.Func)
	return inlineCalls(f, func(call *ir.Value) bool {
		callee := f.program.finished(call)
		if callee == nil || !isWorthInlining(call, callee, total) {
			return false
		}
		total += callee.size
		return true
	})
}

func isWorthInlining(call *ir.Value, callee *node, callerSize int) bool {
	flags := callee.symbol.Func.Flags | call.Aux.(*ir.Call).Flags
	switch {
	case flags.Has(ir.AlwaysInline) || callee.size <= smallCallee:
		return true
	case callerSize > largestCaller:
		return false
	case flags.Has(ir.InlineHint) || callee.size*(callee.uses-1) <= copyBudget:
		return true
	}
	for _, arg := range call.Args[1:] {
		if rootOf(arg).Op == ir.OpAlloca {
			return true
		}
	}
	return false
}

// canInline reports whether a call means the same as the body of its callee.
func canInline(caller *ir.Func, call *ir.Value) bool {
	callee := call.Callee()
	if callee == nil || callee == caller || !callee.HasBody() || callee.Linkage == ir.Weak {
		return false
	}
	sig := call.Aux.(*ir.Call).Sig
	const modes = ir.FlushDenormals | ir.StrictFloat
	return !callee.Sig.Variadic && sig.SameTypes(callee.Sig) && callee.Flags&modes == caller.Flags&modes
}

// isCopyable reports whether the body of a function can stand within another.
func isCopyable(f *ir.Func) bool {
	for v := range f.Values() {
		if v.Op == ir.OpAlloca && (len(v.Args) > 0 || v.Block != f.Blocks[0]) || v.Op == ir.OpCall && v.Callee() == f {
			return false
		}
	}
	return isOptimizable(f)
}

func inlineCalls(f *function, wanted func(call *ir.Value) bool) bool {
	var chosen []bool
	for v := range f.Values() {
		if v.Op == ir.OpCall && canInline(f.Func, v) && wanted(v) {
			chosen = extended(chosen, v)
			chosen[v.ID] = true
		}
	}
	if chosen == nil {
		return false
	}
	f.Rewrite(func(b *ir.Builder, v *ir.Value) *ir.Value {
		if !entry(chosen, v) || f.isCancelled() {
			return v
		}
		return inlineCall(f, b, v)
	})
	f.pruneEdges()
	return true
}

// inlineCall builds the callee's body, and returns its result.
func inlineCall(f *function, b *ir.Builder, call *ir.Value) *ir.Value {
	callee := call.Callee()
	c := f.newCloner(callee)
	temporaries := passArguments(b, &c, call)
	if f.program != nil && f.program.nodes[&callee.Symbol].keepsRestrictions {
		restrictArguments(b, &c, callee)
	}

	c.blocks[callee.Blocks[0].ID] = b.Here()
	for _, block := range callee.Blocks[1:] {
		b.Reserve(c.newBlock(block))
	}
	start := len(b.Here().Values)
	var returns []*ir.Block
	for _, block := range callee.Blocks {
		like := c.block(block)
		for _, v := range block.Values {
			switch v.Op {
			case ir.OpAlloca:
				c.setValue(v, b.Alloca(v.AuxType(), v.AuxInt).Named(v.Name))
			case ir.OpDescribe:
			case ir.OpReturn:
				returns = append(returns, block)
			default:
				copied := c.copy(v)
				copied.Block = like
				copied.Scope = call.Scope
				// A function without lines, such as a built-in one, counts as the line that calls it.
				if copied.Pos == 0 || callee.Pos == 0 && f.Pos != 0 {
					copied.Pos = call.Pos
				}
				like.Values = append(like.Values, copied)
			}
		}
		if len(block.Succs) > 0 || block.Terminator().Op == ir.OpUnreachable {
			like.Succs = c.blockList(block.Succs)
		}
	}
	c.connect(b.Here().Values[start:])
	for _, block := range callee.Blocks[1:] {
		c.connect(c.block(block).Values)
	}

	result := joinReturns(b, &c, returns, call.Type)
	for _, temporary := range temporaries {
		b.Op(ir.OpLifetimeEnd, ir.Void, temporary)
	}
	return result
}

// passArguments gives each parameter its value. It returns the copies of the objects that are passed by value.
func passArguments(b *ir.Builder, c *cloner, call *ir.Value) (temporaries []*ir.Value) {
	callee := call.Callee()
	m := callee.Module
	for i, param := range callee.Sig.Params {
		arg := call.Args[1+i]
		if param.Has(ir.ByValue) {
			align := max(param.Align, 1)
			temporary := b.Alloca(param.Pointee, max(align, m.AlignOf(param.Pointee)))
			b.Op(ir.OpLifetimeStart, ir.Void, temporary)
			b.Copy(ir.OpMemCopy, temporary, align, arg, align, m.ConstInt(ir.I64, m.SizeOf(param.Pointee)))
			temporaries = append(temporaries, temporary)
			arg = b.SpaceCast(temporary, param.Type)
		}
		c.setValue(callee.Params[i], arg)
	}
	return temporaries
}

// joinReturns leaves the builder where the caller goes on, and returns the result there.
func joinReturns(b *ir.Builder, c *cloner, returns []*ir.Block, t *ir.Type) *ir.Value {
	resultOf := func(block *ir.Block) *ir.Value {
		if t == ir.Void {
			return nil
		}
		return c.value(block.Terminator().Args[0])
	}
	if len(returns) == 1 {
		b.AtEnd(c.block(returns[0]))
		return resultOf(returns[0])
	}
	after := c.into.NewBlock("")
	var results []ir.Incoming
	for _, block := range returns {
		b.AtEnd(c.block(block))
		results = append(results, b.Leaving(resultOf(block)))
		b.Jump(after)
	}
	b.Reserve(after)
	b.AtEnd(after)
	if t == ir.Void || results == nil {
		return ir.Poison(t)
	}
	return b.Phi(results...)
}
