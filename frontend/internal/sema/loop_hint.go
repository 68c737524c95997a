package sema

import (
	"math"
	"strings"

	"gocc/frontend/internal/syntax"
	"gocc/internal/core/lang"
	"gocc/internal/core/tree"
)

// loopHints turns the options of a loop's pragmas into LLVM's metadata.
func (c *Checker) loopHints(written []syntax.LoopHint) (hints []tree.LoopHint) {
	for _, hint := range written {
		count, ok := c.loopCount(hint)
		if !ok {
			continue
		}
		counted := func(name string, n int64) tree.LoopHint { return tree.LoopHint{Name: name, Type: "i32", Value: n} }
		switched := func(name string) tree.LoopHint {
			return tree.LoopHint{Name: name, Type: "i1", Value: tree.BoolValue(hint.State != "disable").Int()}
		}
		var item tree.LoopHint
		switch option := hint.Option; {
		case (option == "unroll" || option == "unroll_and_jam") && hint.State != "":
			item.Name = option + "." + hint.State
		case (option == "unroll_count" || option == "unroll_and_jam_count") && count <= 1:
			item.Name = strings.TrimSuffix(option, "_count") + ".disable"
		case option == "unroll_count" || option == "unroll_and_jam_count":
			item = counted(strings.TrimSuffix(option, "_count")+".count", count)
		case option == "interleave" && hint.State == "disable":
			item = counted("interleave.count", 1)
		case option == "vectorize" || option == "interleave":
			item = switched("vectorize.enable")
		case option == "vectorize_predicate":
			item = switched("vectorize.predicate.enable")
		case option == "distribute":
			item = switched("distribute.enable")
		case option == "vectorize_width":
			item = counted("vectorize.width", count)
		case option == "interleave_count":
			item = counted("interleave.count", count)
		case option == "pipeline" && hint.State == "disable":
			item = tree.LoopHint{Name: "pipeline.disable", Type: "i1", Value: 1}
		case option == "pipeline_initiation_interval":
			item = counted("pipeline.initiationinterval", count)
		default:
			c.errorf(hint.Pos(), "invalid option '%s' in a loop pragma", option)
			continue
		}
		hints = append(hints, item)
	}
	return hints
}

// loopCount returns the argument of a hint, or 0 if it has none, and whether the hint is to be used.
func (c *Checker) loopCount(hint syntax.LoopHint) (int64, bool) {
	if hint.Value == nil {
		return 0, true
	}
	count, ok := c.integerConstant(hint.Value, "the argument of a loop pragma")
	switch {
	case !ok || count >= 0 && count <= math.MaxInt32:
		return count, ok
	case c.Lang.Offload == lang.CUDA && hint.Option == "unroll_count":
		c.warnf(hint.Value.Pos(), "ignored-pragmas",
			"the count %d is out of range, so the pragma is ignored, as by nvcc", count)
	default:
		c.errorf(hint.Value.Pos(), "invalid value '%d' in a loop pragma", count)
	}
	return 0, false
}
