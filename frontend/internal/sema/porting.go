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

// checkAsmVendor knows the other vendor's instructions by their form.
func (c *Checker) checkAsmVendor(text string, pos source.Pos) {
	for line := range strings.Lines(text) {
		// On AMD's GPUs the rest of the line is a comment.
		line, _, _ = strings.Cut(line, ";")
		words := strings.Fields(strings.TrimLeft(line, "{ \t"))
		switch {
		case len(words) == 0:
		case c.Target.Arch == target.AMDGCN && isPTX(words[0]):
			c.deferErrorf(pos, "'%s' is NVIDIA's PTX, which an AMD GPU cannot run", words[0])
			return
		case c.Target.Arch == target.NVPTX && isAMDInstruction(words[0]):
			c.deferErrorf(pos, "'%s' is an instruction of AMD's, which an NVIDIA GPU cannot run", words[0])
			return
		}
	}
}

func isPTX(word string) bool {
	operation, _, hasSuffix := strings.Cut(word, ".")
	return isListed(" .reg .pragma trap exit brkpt ", word) ||
		hasSuffix && operation != "" && strings.Trim(operation, "abcdefghijklmnopqrstuvwxyz0123456789") == "" && !strings.HasSuffix(word, ":")
}

func isAMDInstruction(word string) bool {
	unit, _, found := strings.Cut(word, "_")
	return found && isListed(" s v ds buffer tbuffer flat global scratch image ", unit) && !strings.Contains(word, ":")
}

// checkShuffleWidth refuses one that is wider than a warp, unless the code can be meant for other GPUs
// only: a template is often instantiated for both widths, and a function may ask for warpSize.
func (c *Checker) checkShuffleWidth(f *tree.Func, args []tree.Expr) {
	if c.Lang.Offload != lang.HIP || c.Target.IsHost() || !f.IsBuiltIn() || c.fn == nil || c.inTemplate || c.inBuiltIn() || c.isUnevaluated() ||
		len(args) < 3 || !strings.HasPrefix(c.text(f.Name), "__shfl") {
		return
	}
	last, lanes := args[len(args)-1], c.Target.WarpSize()
	if width, known := c.folded(last); !known || width.Int() <= int64(lanes) {
		return
	}
	if def := c.function(c.fn.Func).definition; def != nil && !def.Body.Mentions([]token.Name{c.Names.Intern("warpSize")}) {
		c.deferErrorf(last.Pos(), "this shuffle is wider than a warp, which has %d lanes on this GPU", lanes)
	}
}
