package codegen

import (
	"gocc/internal/core/ir"
	"gocc/internal/core/token"
	"gocc/internal/core/tree"
)

func (f *function) loop(s *tree.Loop) {
	breaks, continues := f.breaks, f.continues
	if s.Keyword == token.Do {
		f.doLoop(s)
	} else {
		f.forLoop(s)
	}
	f.breaks, f.continues = breaks, continues
}

func isEndless(s *tree.Loop) bool {
	known, isKnown := s.Cond.(*tree.Constant)
	return s.Cond == nil || isKnown && !known.Value.IsZero()
}

func (f *function) doLoop(s *tree.Loop) {
	body, test, done := f.newBlock("do.body"), f.newBlock("do.cond"), f.newBlock("do.end")
	f.breaks = jumpTarget{done, len(f.cleanups)}
	f.continues = jumpTarget{test, len(f.cleanups)}
	if f.isDescribed() {
		f.at(s.Body.Start) // a breakpoint on the condition must not stop here
	}
	f.b.Start(body)
	f.block(s.Body)

	f.at(statementPos(s))
	f.b.Start(test)
	// A macro's do { } while (0) is no loop.
	if _, isKnown := s.Cond.(*tree.Constant); !isKnown || isEndless(s) {
		f.markLoop(f.b.Branch(f.fullValue(s.Cond, s.Cond.Type()), body, done), s)
	}
	f.b.Start(done)
}

// forLoop also emits a while statement, which has no step.
func (f *function) forLoop(s *tree.Loop) {
	newBlock := func(suffix string) *ir.Block { return f.newBlock(s.Keyword.String() + suffix) }
	test, body, step, done := newBlock(".cond"), newBlock(".body"), newBlock(".inc"), newBlock(".end")
	exit := jumpTarget{done, len(f.cleanups)}

	f.b.Start(test)
	f.statements(s.Setup)
	if !isEndless(s) && len(f.cleanups) == exit.depth {
		f.branchOn(s.Cond, body, done)
	} else if !isEndless(s) {
		// The condition has declared a variable, which must die on the way out.
		leave := newBlock(".cond.cleanup")
		f.branchOn(s.Cond, body, leave)
		f.b.Start(leave)
		f.jump(exit, nil)
	}
	// Clang ends the loop's variable here, and ptxas unrolls and allocates registers by the order of the blocks.
	exitComesFirst := f.Optimize && s.HasVariable && !isEndless(s) && !f.InSourceOrder
	if exitComesFirst {
		f.b.Reserve(done)
	}

	f.breaks = exit
	f.continues = jumpTarget{step, len(f.cleanups)}
	f.b.Start(body)
	f.block(s.Body)

	f.at(statementPos(s))
	f.b.Start(step)
	if s.Step != nil {
		f.evaluate(s.Step)
	}
	f.endScopes(exit.depth)
	f.markLoop(f.b.Jump(test), s)
	if !exitComesFirst {
		f.b.Reserve(done)
	}
	f.b.Resume(done)
}

// markLoop puts the loop's hints on its back edge, which is nil if the step never ends.
func (f *function) markLoop(backEdge *ir.Value, s *tree.Loop) {
	hints := ir.LoopHints{MustProgress: f.mustEnd() && !isEndless(s)}
	for _, hint := range s.Hints {
		applyHint(&hints, hint)
	}
	if backEdge != nil && hints != (ir.LoopHints{}) {
		backEdge.Aux = new(hints)
	}
}

func applyHint(hints *ir.LoopHints, hint tree.LoopHint) {
	wish := ir.Disable
	if hint.Value != 0 {
		wish = ir.Enable
	}
	switch hint.Name {
	case "unroll.enable":
		hints.Unroll = ir.Enable
	case "unroll.disable":
		hints.Unroll = ir.Disable
	case "unroll.full":
		hints.Unroll = ir.Full
	case "unroll.count":
		hints.UnrollCount = hint.Value
	case "vectorize.enable":
		hints.Vectorize = wish
	case "vectorize.width":
		hints.VectorWidth = hint.Value
	case "interleave.count":
		hints.InterleaveCount = hint.Value
	case "distribute.enable":
		hints.Distribute = wish
	}
}
