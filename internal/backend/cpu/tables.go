package cpu

import (
	"slices"
	"strings"

	"gocc/internal/core/ir"
	"gocc/internal/core/target"
)

// defineTables describes the kernels and variables to the runtime, in the structs of program.h. Every field of those
// has 8 bytes. The host's code registers its kernels and variables by name and unit, and the runtime finds them here.
//
//	global @gocc_tables       =>    global @gocc_tables = {@kernels, 2, @variables, 1, @shared, 1}
//
// A variable that is listed gets padding, which takes a small overrun, and keeps its end from being the start of
// the next.
func defineTables(p *program) {
	var kernels, variables, shared [][]*ir.Value
	for _, k := range p.kernels {
		kernels = append(kernels, p.describeKernel(k))
	}
	p.resolveManaged()
	for _, g := range p.variables {
		if from := p.origins[&g.Symbol]; from.isHostVisible || from.space == target.Constant || p.Check {
			variables = append(variables, p.describeVariable(g))
			p.pad(g)
		}
	}
	for _, place := range p.sharedPlaces {
		shared = append(shared, p.describeShared(place))
	}

	g := p.module.Lookup("gocc_tables").Global
	tables := slices.Concat(p.table("kernels", kernels), p.table("variables", variables), p.table("shared", shared))
	g.Init = p.record(append(tables, p.describeWaiting()...))
	g.Content = g.Init.Type
	g.ReadOnly = true
	g.Section = hotSection
	p.defineUnits()
}

// describeWaiting returns the functions that the runtime needs only when a block stands still.
func (p *program) describeWaiting() []*ir.Value {
	if !slices.ContainsFunc(p.kernels, func(k *kernel) bool { return k.function.effects.has(waits) }) {
		return []*ir.Value{ir.Zero(ir.Ptr), ir.Zero(ir.Ptr)}
	}
	return []*ir.Value{p.runtime("hook_give_up_converging").Addr(), p.runtime("hook_report_deadlock").Addr()}
}

// schedulerOf returns the function that runs a kernel's blocks. Only that for fibers is optimized, which matters
// where blocks are not taken in batches.
func (p *program) schedulerOf(f *function) *ir.Func {
	switch {
	case f.lockstep != nil:
		return p.runtime("hook_run_in_lockstep")
	case f.effects.has(waits) || p.Check:
		return p.runtime("hook_run_blocks")
	}
	return p.runtime("hook_run_batches")
}

// defineUnits gives each unit the record that its host side refers to.
func (p *program) defineUnits() {
	whole := p.module.Lookup(runtimePrefix + "gocc_program").Addr()
	for _, unit := range p.Units {
		name, key := UnitSymbol(Image(unit.Key)), unit.Key
		if unit.isModule() {
			name, key = moduleSymbol, everyUnit
		}
		if p.module.Lookup(name) != nil {
			continue // all modules share one, and an archive may be named twice
		}
		record := p.record([]*ir.Value{i64(key), whole})
		g := p.module.NewGlobal(name, record.Type, target.Generic)
		g.Init = record
		g.ReadOnly = true
		g.Section = hotSection
		p.units = append(p.units, g)
	}
}

// listedUnit returns the key by which the runtime finds what a unit has. All modules of PTX are one to it.
func listedUnit(key int64) *ir.Value { return i64(max(key, everyUnit)) }

func boolField(isSet bool) *ir.Value {
	if isSet {
		return i64(1)
	}
	return i64(0)
}

func (p *program) record(fields []*ir.Value) *ir.Value {
	types := make([]*ir.Type, len(fields))
	for i, field := range fields {
		types[i] = field.Type
	}
	return ir.ConstAggregate(p.module.Struct(types...), fields...)
}

// table returns the fields of a Table: the address of its rows, and their number.
func (p *program) table(name string, rows [][]*ir.Value) []*ir.Value {
	if len(rows) == 0 {
		return []*ir.Value{ir.Zero(ir.Ptr), i64(0)}
	}
	records := make([]*ir.Value, len(rows))
	for i, row := range rows {
		records[i] = p.record(row)
	}
	array := ir.ConstAggregate(p.module.Array(records[0].Type, int64(len(rows))), records...)
	return []*ir.Value{p.constant(name, array), i64(len(rows))}
}

func (p *program) describeKernel(k *kernel) []*ir.Value {
	f := k.function
	offsets, size := k.offsets()
	var params [][]*ir.Value
	for i, param := range k.Params {
		params = append(params, []*ir.Value{i64(offsets[i]), i64(param.Size)})
	}
	row := []*ir.Value{p.text(k.Symbol), listedUnit(k.unit), p.text(k.Name), f.entry.Addr(), p.schedulerOf(f).Addr()}
	row = append(row, p.table("parameters", params)...)
	row = append(row, p.table("uses", p.sharedPlacesOf(k))...)
	row = append(row, i64(size), i64(p.staticShared(k)), i64(k.MaxThreads))
	row = append(row, boolField(f.effects.has(waits)), boolField(k.flushes), i64(f.rows))
	row = append(row, p.describeLockstep(f.lockstep)...)
	for _, blocks := range k.cluster {
		if k.cluster[ir.X] != 0 {
			blocks = max(blocks, 1)
		}
		row = append(row, i64(blocks))
	}
	for _, threads := range k.RequiredBlock {
		row = append(row, i64(threads))
	}
	row = append(row, i64(k.MaxCluster), boolField(k.NeedsCluster))
	if handle := p.handleOf(k.symbol); handle != nil {
		return append(row, handle.Addr())
	}
	return append(row, ir.Zero(ir.Ptr))
}

// sharedPlacesOf returns a row with the number of each that a kernel has.
func (p *program) sharedPlacesOf(k *kernel) (rows [][]*ir.Value) {
	for i, place := range p.sharedPlaces {
		if place.variable == nil || slices.Contains(k.shared, place.variable) {
			rows = append(rows, []*ir.Value{i64(i)})
		}
	}
	return rows
}

// resolveManaged does what AMD's loader does for a managed variable x. The code reaches it through a pointer named x,
// and its storage is named x.managed.
func (p *program) resolveManaged() {
	for _, storage := range p.variables {
		const suffix = ".managed"
		if !strings.HasSuffix(p.origins[&storage.Symbol].name, suffix) {
			continue
		}
		pointer := p.module.Lookup(strings.TrimSuffix(storage.Name, suffix))
		pointer.Global.Init = storage.Addr()
		// The host registers the pointer's name, and means the storage.
		ofPointer, ofStorage := p.origins[pointer], p.origins[&storage.Symbol]
		ofStorage.name = ofPointer.name
		ofPointer.isHostVisible = false
		p.origins[pointer] = ofPointer
		p.origins[&storage.Symbol] = ofStorage
	}
}

func (p *program) describeVariable(g *ir.Global) []*ir.Value {
	from := p.origins[&g.Symbol]
	return []*ir.Value{
		p.text(from.name), listedUnit(from.unit), p.text(p.sourceName(&g.Symbol)), g.Addr(),
		boolField(from.space == target.Constant), boolField(from.isHostVisible), boolField(g.Init.Op == ir.OpZero),
		boolField(from.isManaged), i64(p.module.SizeOf(g.Content)),
	}
}

func (p *program) pad(g *ir.Global) {
	const padding, leastAlign = 256, 16
	g.Init = p.record([]*ir.Value{g.Init, ir.Zero(p.module.Array(ir.I8, padding))})
	g.Content = g.Init.Type
	g.Align = max(g.Align, leastAlign)
}

func (p *program) describeShared(place sharedPlace) []*ir.Value {
	name := ir.Zero(ir.Ptr)
	if place.variable != nil {
		name = p.text(p.sourceName(&place.variable.Symbol))
	}
	return []*ir.Value{name, i64(place.offset), i64(place.packedOffset), i64(place.size)}
}
