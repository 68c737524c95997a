package ptx

// This file reads branches, and the instructions that stop or pace a thread.

import "gocc/internal/core/ir"

var controlRows = []row{
	{"bra", nil, branch},
	{"exit", nil, exit},
	{"trap", nil, func(in *instruction) { in.Op(ir.OpTrap, ir.Void) }},
	{"brkpt", nil, func(in *instruction) { in.Op(ir.OpTrap, ir.Void) }}, // as it is without a debugger
	{"nanosleep", types{u32}, func(in *instruction) { in.native("nvvm.nanosleep", ir.Void, in.source(0, u32)) }},
	{"pmevent", nil, countEvent},
	{"setmaxnreg", types{u32}, setRegisterLimit},
	{"griddepcontrol.wait", nil, controlDependents},
	{"griddepcontrol.launch_dependents", nil, controlDependents},
}

func branch(in *instruction) {
	in.has("uni")
	name := in.operand(0).spelling()
	label := find(in.reader, name, func(s *scope) map[string]*ir.Block { return s.labels })
	if label == nil {
		unsupported(in.line, "a branch to '%s' outside its asm statement", name)
	}
	in.Jump(label)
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
