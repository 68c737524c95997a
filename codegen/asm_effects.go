package codegen

import (
	"slices"
	"strings"

	"gocc/internal/core/tree"
)

// asmEffects is what an asm statement does besides computing its outputs from its inputs.
type asmEffects uint8

const (
	noEffects asmEffects = iota
	readsMemory
	anyEffects
)

// effectsOf reads the PTX of a statement that is not volatile. nvcc never merges two such statements,
// so kernels leave volatile off loads, atomics, clocks and chains of carries, which LLVM would merge or reorder.
func (g *generator) effectsOf(s *tree.Asm) asmEffects {
	if s.Volatile {
		return anyEffects
	}
	effects := noEffects
	if g.followsNVCC() {
		for instruction := range strings.SplitSeq(s.Template, ";") {
			effects = max(effects, effectsOfPTX(instruction))
		}
	}
	return effects
}

func effectsOfPTX(instruction string) asmEffects {
	words := strings.FieldsFunc(instruction, func(r rune) bool { return strings.ContainsRune(" \t\r\n.,{}()", r) })
	hasAny := func(wanted ...string) bool {
		return slices.ContainsFunc(words, func(word string) bool { return slices.Contains(wanted, word) })
	}
	switch {
	case hasAny("cc", "addc", "subc", "madc", "bar", "barrier", "call", "activemask", "wgmma", "alloca"),
		hasAny("volatile", "relaxed", "acquire", "mmio", "cv"),
		slices.ContainsFunc(words, isChangingRegister):
		return anyEffects
	case !strings.Contains(instruction, "[") || hasAny("nc"):
		return noEffects
	case hasAny("ld", "ldu", "ldmatrix", "load", "tex", "tld4", "suld"):
		return readsMemory
	}
	return anyEffects
}

func isChangingRegister(word string) bool {
	prefixes := []string{"%clock", "%globaltimer", "%pm", "%smid", "%warpid"}
	return slices.ContainsFunc(prefixes, func(prefix string) bool { return strings.HasPrefix(word, prefix) })
}
