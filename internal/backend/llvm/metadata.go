package llvm

import (
	"cmp"
	"fmt"
	"strconv"
	"strings"

	"github.com/llir/llvm/ir/metadata"

	"gocc/internal/core/ir"
	"gocc/internal/core/target"
)

// A node of metadata is interned by its text, in which it names other nodes by their numbers.
type node struct{ ident, text string }

func (n *node) Ident() string    { return n.ident }
func (n *node) String() string   { return n.ident }
func (n *node) LLString() string { return n.text }

// nodes holds the module's metadata.
type nodes struct {
	all          []*node
	byText       map[string]*node
	aliasTags    map[ir.AliasTag]*node
	aliasClasses map[*ir.AliasClass]*node
	parallel     *node // the access group
}

func newNodes() nodes {
	return nodes{
		byText:       map[string]*node{},
		aliasTags:    map[ir.AliasTag]*node{},
		aliasClasses: map[*ir.AliasClass]*node{},
	}
}

func (ns *nodes) newNode(text string) *node {
	n := &node{"!" + strconv.Itoa(len(ns.all)), text}
	ns.all = append(ns.all, n)
	return n
}

func (ns *nodes) node(text string) *node {
	if ns.byText[text] == nil {
		ns.byText[text] = ns.newNode(text)
	}
	return ns.byText[text]
}

func (ns *nodes) tuple(operands ...string) *node { return ns.node(spellTuple(operands)) }

func spellTuple(operands []string) string { return "!{" + strings.Join(operands, ", ") + "}" }

func stringOperand(s string) string { return "!" + quote(s) }

func intOperand(bits, n int64) string { return fmt.Sprintf("i%d %d", bits, n) }

// metadataArgument returns an argument of an intrinsic whose type is metadata.
func metadataArgument(m metadata.Metadata) *metadata.Value { return &metadata.Value{Value: m} }

// Type-based alias analysis.

func (ns *nodes) aliasTag(tag ir.AliasTag) *node {
	if ns.aliasTags[tag] == nil {
		access := ns.aliasClass(tag.Class)
		base := ns.aliasClass(cmp.Or(tag.Base, tag.Class))
		ns.aliasTags[tag] = ns.tuple(base.ident, access.ident, intOperand(64, tag.Offset))
	}
	return ns.aliasTags[tag]
}

// aliasClass gives nil the node of char. The root is not Clang's, whose tree tells more types apart.
func (ns *nodes) aliasClass(class *ir.AliasClass) *node {
	if known := ns.aliasClasses[class]; known != nil {
		return known
	}
	if class == nil {
		ns.aliasClasses[nil] = ns.tuple(`!"omnipotent char"`, ns.tuple(`!"gocc TBAA"`).ident, "i64 0")
		return ns.aliasClasses[nil]
	}
	// A scalar is written like a struct that holds only a char.
	operands := []string{stringOperand(class.Name)}
	if len(class.Members) == 0 || class.Members[0].Offset > 0 {
		operands = append(operands, ns.aliasClass(nil).ident, "i64 0")
	}
	for _, member := range class.Members {
		operands = append(operands, ns.aliasClass(member.Class).ident, intOperand(64, member.Offset))
	}
	ns.aliasClasses[class] = ns.tuple(operands...)
	return ns.aliasClasses[class]
}

// Loops.

func (ns *nodes) accessGroup() *node {
	if ns.parallel == nil {
		ns.parallel = ns.newNode("distinct !{}")
	}
	return ns.parallel
}

// loop returns a new node, whose first operand is itself.
func (ns *nodes) loop(hints ir.LoopHints) *node {
	operands := []string{""}
	add := func(name string, values ...string) {
		hint := ns.tuple(append([]string{stringOperand("llvm.loop." + name)}, values...)...)
		operands = append(operands, hint.ident)
	}
	addCount := func(name string, n int64) {
		if n != 0 {
			add(name, intOperand(32, n))
		}
	}
	addSwitch := func(name string, wish ir.Wish) {
		switch wish {
		case ir.Enable:
			add(name, "i1 1")
		case ir.Disable:
			add(name, "i1 0")
		}
	}
	if hints.MustProgress {
		add("mustprogress")
	}
	if hints.Parallel {
		add("parallel_accesses", ns.accessGroup().ident)
	}
	if hints.Unroll != ir.NoWish {
		add([...]string{ir.Enable: "unroll.enable", ir.Disable: "unroll.disable", ir.Full: "unroll.full"}[hints.Unroll])
	}
	addCount("unroll.count", hints.UnrollCount)
	addSwitch("vectorize.enable", hints.Vectorize)
	addCount("vectorize.width", hints.VectorWidth)
	addCount("interleave.count", hints.InterleaveCount)
	addSwitch("distribute.enable", hints.Distribute)

	loop := ns.newNode("")
	operands[0] = loop.ident
	loop.text = "distinct " + spellTuple(operands)
	return loop
}

// The module's own.

func (w *Writer) writeMetadata() {
	w.writeNamed("llvm.dbg.cu", w.finishDebugInfo())
	w.writeNamed("llvm.module.flags", w.moduleFlags())
	w.writeNamed("nvvm.annotations", w.annotations())
	for _, n := range w.all {
		w.out.metadataDefinition(n)
	}
}

func (w *Writer) writeNamed(name string, operands []string) {
	if len(operands) > 0 {
		w.out.write("\n!" + name + " = " + spellTuple(operands) + "\n")
	}
}

func (w *Writer) moduleFlags() (flags []string) {
	// What LLVM does when it links two modules that have the same flag.
	const mustAgree, warns, overrides, takesMost, takesLeast = 1, 2, 4, 7, 8
	add := func(behaviour int64, name, value string) {
		flags = append(flags, w.tuple(intOperand(32, behaviour), stringOperand(name), value).ident)
	}
	add(mustAgree, "wchar_size", "i32 4")
	switch w.m.Target.Arch {
	case target.X86:
		add(takesMost, "PIC Level", "i32 2")
		if !w.SharedLibrary {
			add(takesMost, "PIE Level", "i32 2")
		}
		if w.MarksBranchTargets {
			add(overrides, "cf-protection-branch", "i32 1")
		}
		if w.HasShadowStack {
			add(overrides, "cf-protection-return", "i32 1")
		}
	case target.NVPTX:
		flushes := "i32 0"
		if w.FlushDenormals {
			flushes = "i32 1"
		}
		add(overrides, "nvvm-reflect-ftz", flushes)
	case target.AMDGCN:
		if !w.isLLVM14 {
			add(mustAgree, "amdhsa_code_object_version", intOperand(32, 100*int64(w.codeObjectVersion())))
			add(mustAgree, "amdgpu_printf_kind", `!"hostcall"`)
			add(takesLeast, "PIC Level", "i32 2")
		}
	}
	if w.units != nil {
		add(takesMost, "Dwarf Version", intOperand(32, w.dwarfVersion()))
		add(warns, "Debug Info Version", "i32 3")
	}
	return flags
}

func (w *Writer) codeObjectVersion() int {
	return cmp.Or(w.CodeObjectVersion, w.m.Target.LLVM.CodeObjectVersion())
}

// annotations says what NVPTX's back end has no attribute for.
func (w *Writer) annotations() (list []string) {
	if w.m.Target.Arch != target.NVPTX {
		return nil
	}
	annotate := func(s *ir.Symbol, key, operand string) {
		address := spell(w.symbol(s).Type()) + " " + spellValue(w.symbol(s))
		list = append(list, w.tuple(address, stringOperand(key), operand).ident)
	}
	add := func(s *ir.Symbol, key string, n int64) {
		if n != 0 {
			annotate(s, key, intOperand(32, n))
		}
	}
	for _, g := range w.m.Globals {
		if g.Managed {
			add(&g.Symbol, "managed", 1)
		}
	}
	for _, f := range w.m.Funcs {
		if !f.Flags.Has(ir.Kernel) {
			continue
		}
		if w.isLLVM14 {
			add(&f.Symbol, "kernel", 1)
		}
		if w.lacks(target.LaunchAttributes) {
			add(&f.Symbol, "maxntidx", f.Launch.MaxThreads)
			add(&f.Symbol, "minctasm", f.Launch.MinBlocks)
			add(&f.Symbol, "maxnreg", f.Launch.MaxRegisters)
			add(&f.Symbol, "maxclusterrank", f.Launch.MaxClusterBlocks)
			for axis, size := range f.Launch.Cluster {
				add(&f.Symbol, "cluster_dim_"+ir.Axis(axis).String(), size)
			}
		}
		if numbers := gridConstants(f); numbers != nil && w.lacks(target.GridConstantAttributes) {
			annotate(&f.Symbol, "grid_constant", w.tuple(numbers...).ident)
		}
	}
	return list
}

// gridConstants returns the parameters that a kernel uses in place, counted from 1.
func gridConstants(f *ir.Func) (numbers []string) {
	for i, param := range f.Sig.Params {
		if param.Has(ir.GridConstant) {
			numbers = append(numbers, intOperand(32, int64(i+1)))
		}
	}
	return numbers
}
