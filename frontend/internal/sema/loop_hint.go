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
		count, isUsed := c.loopCount(hint)
		if !isUsed {
			continue
		}
		metadata, isValid := loopMetadata(hint, count)
		if !isValid {
			c.errorf(hint.Pos(), "invalid option '%s' in a loop pragma", hint.Option)
			continue
		}
		hints = append(hints, metadata)
	}
	return hints
}

// loopMetadata returns what follows "llvm.loop." for one option of "#pragma clang loop", and whether there is such.
func loopMetadata(hint syntax.LoopHint, count int64) (tree.LoopHint, bool) {
	isDisabled := hint.State == "disable"
	counted := func(name string, n int64) tree.LoopHint { return tree.LoopHint{Name: name, Type: "i32", Value: n} }
	switched := func(name string, isOn bool) tree.LoopHint {
		return tree.LoopHint{Name: name, Type: "i1", Value: tree.BoolValue(isOn).Int()}
	}
	switch hint.Option {
	case "unroll", "unroll_and_jam":
		return tree.LoopHint{Name: hint.Option + "." + hint.State}, hint.State != ""
	case "unroll_count", "unroll_and_jam_count":
		transform := strings.TrimSuffix(hint.Option, "_count")
		if count <= 1 {
			return tree.LoopHint{Name: transform + ".disable"}, true
		}
		return counted(transform+".count", count), true
	case "interleave":
		if isDisabled {
			return counted("interleave.count", 1), true
		}
		return switched("vectorize.enable", true), true
	case "interleave_count":
		return counted("interleave.count", count), true
	case "vectorize":
		return switched("vectorize.enable", !isDisabled), true
	case "vectorize_predicate":
		return switched("vectorize.predicate.enable", !isDisabled), true
	case "vectorize_width":
		return counted("vectorize.width", count), true
	case "distribute":
		return switched("distribute.enable", !isDisabled), true
	case "pipeline":
		return switched("pipeline.disable", true), isDisabled
	case "pipeline_initiation_interval":
		return counted("pipeline.initiationinterval", count), true
	}
	return tree.LoopHint{}, false
}

// loopCount returns the argument of a hint, or 0 if it has none, and whether the hint is to be used.
func (c *Checker) loopCount(hint syntax.LoopHint) (int64, bool) {
	if hint.Value == nil {
		return 0, true
	}
	count, ok := c.integerConstant(hint.Value, "the argument of a loop pragma")
	switch {
	case !ok:
		return 0, false
	case count >= 0 && count <= math.MaxInt32:
		return count, true
	case c.Lang.Offload == lang.CUDA && hint.Option == "unroll_count":
		c.warnf(hint.Value.Pos(), "ignored-pragmas",
			"the count %d is out of range, so the pragma is ignored, as by nvcc", count)
	default:
		c.errorf(hint.Value.Pos(), "invalid value '%d' in a loop pragma", count)
	}
	return 0, false
}
