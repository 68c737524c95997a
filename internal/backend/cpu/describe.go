package cpu

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
)

// This file writes the tables that runtime/program.h declares, and the entries of kernels.

func number(n int64) string { return fmt.Sprint("i64 ", n) }

func flag(b bool) string {
	if b {
		return number(1)
	}
	return number(0)
}

func (p *program) constant(typ, value string) string {
	name := fmt.Sprint("@table.", len(p.order))
	p.add(&symbol{name: name, typ: typ, value: value, isDefined: true, isConstant: true, align: 8})
	return name
}

// text returns the name of a C string.
func (p *program) text(s string) string {
	if p.texts[s] == "" {
		p.texts[s] = p.constant(fmt.Sprintf("[%d x i8]", len(s)+1), "c"+quote(s+"\x00"))
	}
	return p.texts[s]
}

func (p *program) textField(s string) string { return "ptr " + p.text(s) }

func record(fields []string) (typ, value string) {
	var types []string
	for _, field := range fields {
		types = append(types, typeOf(field))
	}
	return "{ " + strings.Join(types, ", ") + " }", "{ " + strings.Join(fields, ", ") + " }"
}

// table returns the fields of a Table: its address and length. Every field of a row has 8 bytes.
func (p *program) table(rows [][]string) []string {
	return []string{"ptr " + p.constant(record(slices.Concat(rows...))), number(int64(len(rows)))}
}

func (p *program) describe(variables []*symbol) {
	var kernelRows, variableRows [][]string
	for _, k := range p.kernels {
		kernelRows = append(kernelRows, p.describeKernel(k))
	}
	for _, v := range variables {
		// AMD's code reaches a managed variable through a pointer of its name, which the loader sets.
		if name, isManaged := strings.CutSuffix(v.original, ".managed"); isManaged {
			pointer := p.deviceSymbol(v.unit, name)
			pointer.value, pointer.references, pointer.isHostVisible, v.original = v.name, nil, false, name
		}
	}
	for _, v := range variables {
		if v.isHostVisible || v.isInConstantSpace || p.Check {
			variableRows = append(variableRows, p.describeVariable(v))
		}
	}
	s := p.symbols["@gocc_program"]
	s.typ, s.value = record(slices.Concat(p.table(kernelRows), p.table(variableRows), p.table(p.sharedTable)))
	s.isDefined, s.isConstant, s.section, s.references = true, true, hotSection, nil
}

func (p *program) describeVariable(v *symbol) []string {
	size, _ := p.measure(v.typ)
	unit := p.units[v.unit].Key
	if strings.HasPrefix(bareName(v.name), "device.") {
		unit = -1
	}
	row := []string{
		p.textField(v.original), number(unit), p.textField(sourceName(v.original)), "ptr " + v.name,
		flag(v.isInConstantSpace), flag(v.isHostVisible), flag(v.value == "zeroinitializer"), number(size),
	}
	// The padding takes a small overrun, and keeps the end of one variable from being the start of the next.
	const padding = "[256 x i8]"
	v.typ, v.value = record([]string{v.typ + " " + v.value, padding + " zeroinitializer"})
	v.align = max(v.align, 16)
	return row
}

func (p *program) describeKernel(k kernel) []string {
	var params [][]string
	var size int64
	for _, param := range k.Params {
		params, size = append(params, []string{number(param.Offset), number(param.Size)}), param.Offset+param.Size
	}
	cluster := []string{number(0), number(0), number(0)}
	for _, attribute := range k.attributes {
		if dims, found := strings.CutPrefix(attribute, `"nvvm.cluster_dim"=`); found {
			for i, dim := range strings.Split(unquote(dims)+",1,1", ",")[:3] {
				cluster[i] = "i64 " + dim
			}
		}
	}
	return slices.Concat([]string{p.textField(k.Symbol), number(p.units[k.unit].Key), p.textField(k.Name), "ptr " + p.entry(k, size)}, p.table(params),
		[]string{number(size), number(p.staticShared(k)), number(k.MaxThreads), flag(k.effects&waits != 0), number(int64(k.rows))}, cluster)
}

// entry defines the function that runs a kernel's threads: the runtime's loop, around a call that unpacks the arguments.
func (p *program) entry(k kernel, size int64) string {
	name := prefixed(k.name, "threads.")
	if p.symbols[name] != nil {
		return name
	}
	inline := []string{"alwaysinline"}
	k.attributes = append(slices.DeleteFunc(slices.Clone(k.attributes), func(a string) bool { return a == "noinline" }), inline...)
	one := &symbol{name: prefixed(k.name, "thread."), typ: "void", params: []string{threadArgument, "ptr %arguments"}, attributes: inline}
	var lines []string
	args := []string{threadArgument}
	for i, param := range k.Params {
		at, value, declared := one.temp(), one.temp(), k.params[i+1]
		lines = append(lines, fmt.Sprintf("%s = getelementptr inbounds i8, ptr %%arguments, i64 %d", at, param.Offset))
		if k.isInMemory[i] {
			value = at
		} else {
			lines = append(lines, fmt.Sprintf("%s = load %s, ptr %s, align %d, !invariant.load !{}, !llvm.access.group %s", value, typeOf(declared), at, min(param.Align, 8), p.parallel))
		}
		args = append(args, strings.TrimSuffix(declared, valueOf(declared))+value)
	}
	p.define(one, append(lines, "call "+call{head: "void", callee: k.name, args: args}.String(), "ret void")...)
	// Saying that the arguments never change lets the loop keep them in registers.
	arguments := fmt.Sprintf("ptr noalias readonly align 64 dereferenceable(%d) %%arguments", max(size, 1))
	run := fmt.Sprintf("%%lane = call ptr %s(ptr %%block, ptr %%arguments, ptr %s)", hook("run_threads"), one.name)
	if k.effects&waits == 0 {
		run = fmt.Sprintf("%%lane = call ptr %s(ptr %%block, ptr %%arguments, ptr %s, i64 %d, i1 %t, i1 %t)", hook("run_rows"), p.defineRow(k, one.name), k.rows,
			k.usesShared(), k.isFused)
	}
	p.define(&symbol{name: name, typ: "ptr", params: []string{"ptr %block", arguments}}, run, "ret ptr %lane")
	return name
}

func (p *program) define(f *symbol, lines ...string) {
	b := &block{label: "%entry"}
	for _, line := range lines {
		b.instructions = append(b.instructions, parseInstruction(line))
	}
	f.isFunction, f.isDefined, f.blocks = true, true, []*block{b}
	p.add(f)
}

// sourceName picks the identifier out of a mangled name: a local variable's is the last, and another's the last before its parameters.
func sourceName(symbol string) string {
	rest, isMangled := strings.CutPrefix(symbol, "_Z")
	if !isMangled {
		return symbol
	}
	identifier := func(s string) (name, rest string) {
		after := strings.TrimLeft(s, "0123456789")
		if n, err := strconv.Atoi(s[:len(s)-len(after)]); err == nil && n <= len(after) {
			return after[:n], after[n:]
		}
		return "", s
	}
	if strings.HasPrefix(rest, "Z") {
		for i := range rest {
			if name, after := identifier(rest[i+1:]); rest[i] == 'E' && name != "" && strings.Trim(after, "_0123456789") == "" {
				return name
			}
		}
		return symbol
	}
	isNested := strings.HasPrefix(rest, "N")
	for {
		name, after := identifier(strings.TrimLeft(rest, "NKL"))
		if name == "" {
			return symbol
		}
		if symbol, rest = name, after; !isNested {
			return symbol
		}
	}
}
