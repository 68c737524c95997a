package ir

import (
	"strings"

	"gocc/internal/core/target"
)

// In the text form, what is neither a name, a type nor an argument is a property: a word, perhaps with a value, as in
// "volatile align 4". This file describes the properties of each thing once, for printing and for reading.

// properties is the printer or the reader. The printer writes each property whose value is not zero. The reader sets
// the one that comes next in the text, if it is the one described.
type properties interface {
	// word handles a property that is one word, or two if key is not empty. It reports whether it has read it.
	word(key, name string, isSet bool) bool
	integer(key string, n *int64)
	text(key string, s *string)
	texts(key string, list *[]string)
	typ(key string, t **Type)
	class(key string, c **AliasClass)
	integers(key string, list *[]int64)
	description(key string, d **Description)
	descriptions(key string, list *[]*Description)
}

func boolean(p properties, name string, b *bool) {
	if p.word("", name, *b) {
		*b = true
	}
}

func flagSet[F ~uint16 | ~uint32 | ~uint64](p properties, flags *F, names []string) {
	for i, name := range names {
		if p.word("", name, *flags&(1<<i) != 0) {
			*flags |= 1 << i
		}
	}
}

// choice handles an enumeration, whose first value is the default.
func choice[E ~uint8](p properties, key string, e *E, names []string) {
	for i := 1; i < len(names); i++ {
		if p.word(key, names[i], *e == E(i)) {
			*e = E(i)
		}
	}
}

func describeTarget(p properties, t *target.Target) {
	boolean(p, "hosted", &t.Hosted)
	describeFeatures(p, &t.Features)
}

func describeFeatures(p properties, features *target.Features) {
	before := features.String()
	after := before
	p.text("features", &after)
	if after != before {
		*features = strings.FieldsFunc(after, func(r rune) bool { return r == ',' })
	}
}

func (s *Symbol) describe(p properties) {
	choice(p, "", &s.Linkage, linkageNames)
	choice(p, "", &s.Visibility, visibilityNames)
	boolean(p, "local", &s.Local)
	boolean(p, "used", &s.Used)
	boolean(p, "retained", &s.Retained)
	boolean(p, "mergeable", &s.Mergeable)
	p.text("section", &s.Section)
	p.integer("align", &s.Align)
	p.text("named", &s.SourceName)
	p.description("described", &s.Description)
}

func (g *Global) describe(p properties) {
	g.Symbol.describe(p)
	boolean(p, "read_only", &g.ReadOnly)
	choice(p, "thread_local", &g.ThreadLocal, tlsModelNames)
	boolean(p, "host_visible", &g.HostVisible)
	boolean(p, "managed", &g.Managed)
}

func (f *Func) describe(p properties) {
	f.Symbol.describe(p)
	boolean(p, "resolved", &f.IsResolved)
	flagSet(p, &f.Flags, funcFlagNames)
	p.text("chip", &f.Chip)
	describeFeatures(p, &f.Features)
	p.integer("max_threads", &f.Launch.MaxThreads)
	p.integer("min_blocks", &f.Launch.MinBlocks)
	p.integer("max_cluster_blocks", &f.Launch.MaxClusterBlocks)
	p.integer("max_registers", &f.Launch.MaxRegisters)
	p.integer("cluster_x", &f.Launch.Cluster[X])
	p.integer("cluster_y", &f.Launch.Cluster[Y])
	p.integer("cluster_z", &f.Launch.Cluster[Z])

	var settings []string
	for _, setting := range f.Settings {
		settings = append(settings, setting.Name+"="+setting.Value)
	}
	p.texts("settings", &settings)
	for _, setting := range settings[len(f.Settings):] {
		name, value, _ := strings.Cut(setting, "=")
		f.Settings = append(f.Settings, Setting{name, value})
	}
}

func (param *Param) describe(p properties) {
	flagSet(p, &param.Flags, paramFlagNames)
	p.typ("pointee", &param.Pointee)
	p.integer("align", &param.Align)
	p.integer("readable", &param.Readable)
}

func (a *Access) describe(p properties) {
	choice(p, "", &a.Order, orderingNames)
	choice(p, "else", &a.FailureOrder, orderingNames)
	choice(p, "scope", &a.Scope, scopeNames)
	p.integer("from_align", &a.FromAlign)
	p.integer("low", &a.Low)
	p.integer("high", &a.High)
	p.class("class", &a.Alias.Class)
	p.class("in", &a.Alias.Base)
	p.integer("offset", &a.Alias.Offset)
}

func (h *LoopHints) describe(p properties) {
	boolean(p, "must_progress", &h.MustProgress)
	boolean(p, "parallel_loop", &h.Parallel)
	choice(p, "unroll", &h.Unroll, wishNames)
	choice(p, "vectorize", &h.Vectorize, wishNames)
	choice(p, "distribute", &h.Distribute, wishNames)
	p.integer("unroll_count", &h.UnrollCount)
	p.integer("vector_width", &h.VectorWidth)
	p.integer("interleave_count", &h.InterleaveCount)
}

func (a *Asm) describe(p properties) {
	p.texts("outputs", &a.Outputs)
	p.texts("inputs", &a.Inputs)
	p.texts("clobbers", &a.Clobbers)
	boolean(p, "volatile", &a.Volatile)
	flagSet(p, &a.Flags, funcFlagNames)
}

func (v *Value) describe(p properties) {
	switch v.Op {
	case OpAlloca, OpIndex, OpElement, OpField:
		t, _ := v.Aux.(*Type)
		p.typ("of", &t)
		if t != nil && v.Aux != t {
			v.Aux = t
		}
	}
	switch v.Op {
	case OpField, OpExtract, OpInsert:
		p.integer("part", &v.AuxInt)
	case OpAlloca, OpLoad, OpStore, OpMemCopy, OpMemMove, OpMemSet:
		p.integer("align", &v.AuxInt)
	}
	switch v.Op {
	case OpLoad, OpStore, OpMemCopy, OpMemMove, OpAtomic, OpCompareSwap, OpFence:
		access := v.Access()
		access.describe(p)
		if access != v.Access() {
			v.Aux = &access
		}
	case OpJump, OpBranch:
		hints := v.LoopHints()
		hints.describe(p)
		if hints != v.LoopHints() {
			v.Aux = &hints
		}
	case OpCall, OpInvoke:
		call := v.Aux.(*Call)
		call.Sig.Result.describe(p)
		flagSet(p, &call.Flags, funcFlagNames)
	case OpIntrinsic:
		intrinsic := v.Aux.(*Intrinsic)
		p.integer("align", &intrinsic.Align)
		p.integer("readable", &intrinsic.Readable)
		boolean(p, "scoped", &intrinsic.IsScoped)
		choice(p, "scope", &intrinsic.Scope, scopeNames)
	case OpDescribe:
		v.Aux.(*Home).describe(p)
	case OpAsm:
		v.Aux.(*Asm).describe(p)
	}
	flagSet(p, &v.Flags, flagNames)
}
