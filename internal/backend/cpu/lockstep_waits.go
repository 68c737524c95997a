package cpu

// This file turns the calls in which a thread waits into the waits of package steps, and describes the steps to the
// runtime.

import (
	"slices"
	"strings"

	"gocc/internal/backend/cpu/steps"
	"gocc/internal/core/ir"
)

// isWaitingFunction reports whether replaceWait takes the calls of a function.
func isWaitingFunction(f *ir.Func) bool {
	if f == nil {
		return false
	}
	name, isOfRuntime := strings.CutPrefix(f.Name, runtimePrefix)
	switch name {
	case "wait_at_barrier", "wait_for_mask", "wait_for_path", "hook_keep_step_if_shared", "device_amdgcn_ds_bpermute":
		return isOfRuntime
	}
	return isOfRuntime && strings.HasPrefix(name, "op_shuffle_")
}

// replaceWait builds a wait whose operands are the site, which findSite removes, and then as many as it needs of the
// runtime's mask, value and operation.
func (fl *flattener) replaceWait(b *ir.Builder, call *ir.Value) *ir.Value {
	build := func(w wait, result *ir.Type, site *ir.Value, operands ...*ir.Value) *ir.Value {
		fl.waits = append(fl.waits, w)
		return b.Intrinsic(steps.Wait, result, append([]*ir.Value{i32(len(fl.waits) - 1), site}, operands...)...)
	}
	ownSite := func() *ir.Value { return b.Call(fl.runtime("hook_site"), fl.own) }
	ownLane := func() *ir.Value { return b.Call(fl.runtime("op_lane_id"), fl.own) }
	noMask := i64(0)
	args := call.Args[1:]
	switch name := strings.TrimPrefix(call.Callee().Name, runtimePrefix); name {
	case "wait_at_barrier":
		site, number, count, vote := args[1], args[3], args[4], args[5]
		fl.failed = fl.failed || !isZero(number) || !isZero(count)
		if len(fl.users[call.ID]) == 0 {
			return build(wait{name: "barrier", others: wholeBlock}, ir.Void, site)
		}
		return build(wait{name: "counting_barrier", others: wholeBlock}, ir.I32, site, noMask, resize(b, vote, ir.I64))
	case "wait_for_mask":
		site, operation, mask, value := args[1], args[2], args[3], args[4]
		if isZero(operation) { // SYNC_WARP
			build(wait{name: "warp_barrier", others: maskedLanes}, ir.Void, site, mask)
			return mask
		}
		fl.failed = fl.failed || !operation.IsConst()
		return build(wait{name: "meeting", others: maskedLanes}, ir.I64, site, mask, value, operation)
	case "wait_for_path":
		site, value, isYielding := args[1], args[3], args[4]
		if isZero(isYielding) {
			return build(wait{name: "meeting", converges: true}, ir.I64, site, noMask, value)
		}
		build(wait{name: "keep_step", converges: true}, ir.Void, site)
		return noMask
	case "hook_keep_step_if_shared":
		if fl.isArgument(rootOf(args[1])) {
			return nil
		}
		return build(wait{name: "keep_step", converges: true}, ir.Void, ownSite())
	case "device_amdgcn_ds_bpermute":
		own := build(wait{name: "shuffle", converges: true}, ir.Ptr, ownSite(), noMask, args[2])
		return b.Call(fl.runtime("hook_shuffled_by_address"), own, ownLane(), args[1])
	default:
		name, isMasked := strings.CutSuffix(strings.TrimPrefix(name, "op_shuffle_"), "_masked")
		var own *ir.Value
		if isMasked {
			mask := resize(b, args[4], ir.I64)
			own = build(wait{name: "shuffle", others: maskedLanes}, ir.Ptr, ownSite(), mask, args[1])
		} else {
			own = build(wait{name: "shuffle", converges: true}, ir.Ptr, ownSite(), noMask, args[1])
		}
		return b.Call(fl.runtime("hook_shuffled_"+name), own, ownLane(), args[2], args[3])
	}
}

// finishShuffles inlines how each reads the values of its warp. That has waited for loops to be unrolled, since
// the usual ones with xor are faster if they are known to flip one bit.
func (fl *flattener) finishShuffles() {
	var readers []string
	for v := range fl.f.Values() {
		if isRuntimes(v.Callee(), "hook_shuffled_xor") {
			if bit, isKnown := v.Args[3].Int(); isKnown && bit&(bit-1) == 0 {
				v.Args[0] = fl.runtime("hook_shuffled_xor_of_bit").Addr()
			}
		}
		if callee := v.Callee(); callee != nil && strings.HasPrefix(callee.Name, runtimePrefix+"hook_shuffled_") {
			readers = append(readers, strings.TrimPrefix(callee.Name, runtimePrefix))
		}
	}
	if readers != nil {
		fl.inlineFromRuntime(readers...)
	}
}

func isWait(v *ir.Value) bool {
	return v.Op == ir.OpIntrinsic && v.Aux.(*ir.Intrinsic).Name == steps.Wait
}

func isZero(v *ir.Value) bool {
	n, isKnown := v.Int()
	return isKnown && n == 0
}

// isArgument reports whether a pointer comes from the host, and so does not lead to shared memory.
func (fl *flattener) isArgument(pointer *ir.Value) bool {
	return pointer.Op == ir.OpLoad && rootOf(pointer.Args[0]) == fl.f.Params[1]
}

// passes says when lockstep_waits.cpp would do nothing for a wait.
func (fl *flattener) passes(v *ir.Value) steps.Company {
	switch fl.waits[v.Args[0].AuxInt].name {
	case "barrier", "warp_barrier", "keep_step":
		return steps.Everyone
	case "shuffle":
		return steps.WholeWarps
	}
	return steps.Never
}

// findSite notes that of a wait, which by now is a constant if the program has a line for it.
func (fl *flattener) findSite(_ *ir.Builder, v *ir.Value) *ir.Value {
	if isWait(v) {
		if site := v.Args[1]; site.IsConst() {
			fl.waits[v.Args[0].AuxInt].site = site
		}
		v.Args = slices.Delete(v.Args, 1, 2)
	}
	return v
}

// describeLockstep returns the fields of a Kernel from its steps on.
func (p *program) describeLockstep(l *lockstep) []*ir.Value {
	if l == nil {
		return append(p.table("steps", nil), i64(0), i64(0), i64(0))
	}
	var rows [][]*ir.Value
	mayPause := false
	for _, step := range l.Steps {
		row := []*ir.Value{step.Func.Addr(), boolField(step.MayPause), boolField(step.SetsSlots)}
		rows = append(rows, append(row, p.describeWait(l, step.Wait)...))
		mayPause = mayPause || step.MayPause
	}
	converges := slices.ContainsFunc(l.waits, func(w wait) bool { return w.converges })
	return append(p.table("steps", rows), i64(alignUp(l.SlotsSize, 8)), boolField(mayPause), boolField(converges))
}

// describeWait takes nil for a step that has none.
func (p *program) describeWait(l *lockstep, at *steps.WaitSite) []*ir.Value {
	var w wait
	var homes [4]steps.Home
	if at != nil {
		w = l.waits[at.Tag]
		homes[0] = at.Result
		copy(homes[1:], at.Operands)
	}
	hook := func(suffix string) *ir.Value {
		if f := p.runtime("hook_" + w.name + suffix); f != nil {
			return f.Addr()
		}
		return ir.Zero(ir.Ptr)
	}
	site := w.site
	if site == nil {
		site = ir.Zero(ir.Ptr)
	}
	fields := []*ir.Value{i64(w.others), hook("_together"), hook("_alone"), site}
	for _, home := range homes {
		fields = append(fields, i64(home.Kind), i64(home.Number))
	}
	return fields
}
