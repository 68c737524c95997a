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
		if len(words) == 0 {
			continue
		}
		switch {
		case c.Target.Arch == target.AMDGCN && isPTX(words[0]):
			c.deferErrorf(pos, "'%s' is NVIDIA's PTX, which an AMD GPU cannot run", words[0])
			return
		case c.Target.Arch == target.NVPTX && isAMDInstruction(words[0]):
			c.deferErrorf(pos, "'%s' is an instruction of AMD's, which an NVIDIA GPU cannot run", words[0])
			return
		}
	}
}

// isPTX knows a few words, and otherwise the form add.s32, which a label such as L.1: does not have.
func isPTX(word string) bool {
	switch word {
	case ".reg", ".pragma", "trap", "exit", "brkpt":
		return true
	}
	operation, _, hasSuffix := strings.Cut(word, ".")
	isMnemonic := operation != "" && strings.Trim(operation, "abcdefghijklmnopqrstuvwxyz0123456789") == ""
	return hasSuffix && isMnemonic && !strings.HasSuffix(word, ":")
}

// isAMDInstruction knows the form v_add_u32, which starts with the unit that runs it.
func isAMDInstruction(word string) bool {
	unit, _, found := strings.Cut(word, "_")
	switch unit {
	case "s", "v", "ds", "buffer", "tbuffer", "flat", "global", "scratch", "image":
		return found && !strings.Contains(word, ":")
	}
	return false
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
