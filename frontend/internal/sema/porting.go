package sema

import (
	"strings"

	"gocc/internal/core/lang"
	"gocc/internal/core/source"
	"gocc/internal/core/target"
	"gocc/internal/core/token"
	"gocc/internal/core/tree"
)

// One source compiles for either vendor's GPUs. This file finds what cannot cross over.
// It counts only in code that is emitted, since ported programs keep the other vendor's functions lying about.

// asmDialect returns the target whose rules hold for the constraints and escapes of an asm statement. On AMD's GPUs
// that is NVIDIA's if the text is PTX, which is read into the IR later.
func (c *Checker) asmDialect(text string, pos source.Pos) *target.Target {
	switch c.Target.Arch {
	case target.AMDGCN:
		if target.IsPTX(text) {
			return &target.Target{Arch: target.NVPTX}
		}
	case target.NVPTX:
		if word := target.AMDInstructionIn(text); word != "" {
			c.deferErrorf(pos, "'%s' is an instruction of AMD's, which an NVIDIA GPU cannot run", word)
		}
	}
	return c.Target
}

// withAMDRegisters serves a statement without text, which only stands in the optimizer's way on any GPU.
//
//	asm volatile("" : "+f"(x));
func withAMDRegisters(constraints []asmConstraint) {
	for i, constraint := range constraints {
		switch constraint.letters {
		case "c", "h", "l", "f", "d", "q":
			constraints[i].letters = "v"
		}
	}
}

// checkShuffleWidth refuses one that is wider than a warp, unless the code can be meant for other GPUs
// only: a template is often instantiated for both widths, and a function may ask for warpSize.
func (c *Checker) checkShuffleWidth(f *tree.Func, args []tree.Expr) {
	if c.Lang.Offload != lang.HIP || c.Target.IsHost() {
		return
	}
	isShuffle := f.IsBuiltIn() && len(args) >= 3 && strings.HasPrefix(c.text(f.Name), "__shfl")
	inPlainUserCode := c.fn != nil && !c.inTemplate && !c.inBuiltIn() && !c.isUnevaluated()
	if !isShuffle || !inPlainUserCode {
		return
	}
	last := args[len(args)-1]
	lanes := c.Target.WarpSize()
	if width, known := c.folded(last); !known || width.Int() <= int64(lanes) {
		return
	}
	def := c.function(c.fn.Func).definition
	if def != nil && !def.Body.Mentions([]token.Name{c.Names.Intern("warpSize")}) {
		c.deferErrorf(last.Pos(), "this shuffle is wider than a warp, which has %d lanes on this GPU", lanes)
	}
}
