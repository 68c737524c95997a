package ptx

// This file reads branches, and the instructions that stop or pace a thread.

import "gocc/internal/core/ir"

var controlRows = []row{
	{"bra", nil, branch},
	{"brx.idx", nil, branchByIndex},
	{"exit", nil, exit},
	{"trap", nil, func(in *instruction) { in.Op(ir.OpTrap, ir.Void) }},
	{"brkpt", nil, func(in *instruction) { in.Op(ir.OpTrap, ir.Void) }}, // as it is without a debugger
	{"nanosleep", types{u32}, func(in *instruction) { in.native("nvvm.nanosleep", ir.Void, in.source(0, u32)) }},
	{"pmevent", nil, countEvent},
	{"setmaxnreg", types{u32}, setRegisterLimit},
	{"griddepcontrol.wait", nil, controlDependents},
	{"griddepcontrol.launch_dependents", nil, controlDependents},
}

func (in *instruction) label(name string) *ir.Block {
	label := find(in.reader, name, func(s *scope) map[string]*ir.Block { return s.labels })
	switch {
	case label == nil && in.definition == nil:
		unsupported(in.line, "a branch to '%s' outside its asm statement", name)
	case label == nil:
		invalid(in.line, "the label '%s' is not defined", name)
	}
	return label
}

func branch(in *instruction) {
	in.has("uni")
	label := in.label(in.operand(0).spelling())
	if in.condition == nil {
		in.Jump(label)
		return
	}
	onward := in.newBlock("")
	in.Branch(in.condition, label, onward)
	in.start(onward)
}

// list returns the statement that a label names, or nil.
func (r *reader) list(name string) *statement {
	return find(r, name, func(s *scope) map[string]*statement { return s.lists })
}

// branchByIndex traps if the index is beyond the list.
func branchByIndex(in *instruction) {
	in.has("uni")
	index, list := in.source(0, u32), in.list(in.operand(1).name)
	if list == nil || list.kind != branchTargetsStatement {
		in.fail("needs the label of some .branchtargets")
	}
	beyond := in.newBlock("beyond")
	choice := in.Switch(index, beyond)
	for i, name := range list.targets {
		choice.AddCase(i32(int64(i)), in.label(name))
	}
	in.start(beyond)
	in.Op(ir.OpTrap, ir.Void)
	in.Unreachable()
}

func exit(in *instruction) {
	if in.Func.Flags.Has(ir.Kernel) {
		in.Return(nil)
	} else {
		in.native("nvvm.exit", ir.Void)
	}
}

// countEvent concerns only a profiler.
func countEvent(in *instruction) {
	in.has("mask")
	in.immediate(0)
}

// setRegisterLimit concerns only the GPU's register file.
func setRegisterLimit(in *instruction) {
	in.choice("inc", "dec")
	in.choice("sync")
	in.choice("aligned")
	in.immediate(0)
}

func controlDependents(in *instruction) { in.native("ptx."+in.opcode(), ir.Void) }
