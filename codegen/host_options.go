package codegen

import (
	"gocc/codegen/internal/llvm"
	"gocc/internal/core/tree"
)

// StackProtector says which of the host's functions check their frames before they return.
type StackProtector string

// The stack protectors, by LLVM's names.
const (
	ProtectNone    StackProtector = ""
	ProtectBuffers StackProtector = "ssp"
	ProtectStrong  StackProtector = "sspstrong"
	ProtectAll     StackProtector = "sspreq"
)

// frameAttrs returns what the options ask of the frame of a function that the host's side defines.
func (g *generator) frameAttrs() (attrs llvm.Attr) {
	if g.StackProtector != ProtectNone {
		attrs = llvm.Attr(g.StackProtector)
	}
	if g.KeepsFramePointer {
		attrs = attrs.With(llvm.Setting("frame-pointer", "all"))
	}
	if g.ProbesStack {
		attrs = attrs.With(llvm.Setting("probe-stack", "inline-asm"))
	}
	return attrs
}

// isHiddenInline reports whether -fvisibility-inlines-hidden applies to a function that is defined.
func (g *generator) isHiddenInline(f *tree.Func) bool {
	isInline := f.Inline && f.Linkage == tree.Discardable
	return g.HiddenInlines && g.Target.IsHost() && isInline && f.Visibility == "" && f.Side != tree.Kernel
}
