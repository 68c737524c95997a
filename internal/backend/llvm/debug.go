package llvm

import (
	"cmp"
	"fmt"
	"strconv"
	"strings"

	llir "github.com/llir/llvm/ir"
	"github.com/llir/llvm/ir/types"

	"gocc/internal/core/ir"
	"gocc/internal/core/source"
	"gocc/internal/core/target"
)

// This file ties code and variables to their descriptions, which description.go spells.
// A function that has only a line table gets a description here, which says no more than its name.

// debugInfo is what a module's debug information needs until its end.
type debugInfo struct {
	units     []*debugUnit
	lineUnit  *ir.Description // of the functions that have only a line table, or nil
	described map[*ir.Description]*described
	unspelled []*described
}

// debugUnit is one of LLVM's compile units. A module that has been linked may have several.
type debugUnit struct {
	*ir.Description
	node, file *node
	globals    []string
	files      map[string]*node
}

// described is the node of a description. It gets its text only at the end, since a class may still gain members.
type described struct {
	*ir.Description
	node    *node
	unit    *debugUnit
	isLocal bool // its symbol is private to the module
}

func (w *Writer) unitOf(d *ir.Description) *debugUnit {
	for _, u := range w.units {
		if u.Description == d {
			return u
		}
	}
	u := &debugUnit{Description: d, files: map[string]*node{}}
	u.file = w.file(u, d.File)
	u.node = w.newNode("")
	w.units = append(w.units, u)
	return u
}

func (w *Writer) describedIn(u *debugUnit, d *ir.Description) *described {
	if w.described[d] == nil {
		w.described[d] = &described{Description: d, node: w.newNode(""), unit: u}
		w.unspelled = append(w.unspelled, w.described[d])
	}
	return w.described[d]
}

func (w *Writer) file(u *debugUnit, name string) *node {
	if u.files[name] == nil {
		const format = "!DIFile(filename: %s, directory: %s)"
		u.files[name] = w.node(fmt.Sprintf(format, quote(u.Paths.Apply(name)), quote(u.Paths.Apply(u.Directory))))
	}
	return u.files[name]
}

// startLineTables makes the unit of a module that has no other debug information.
func (w *Writer) startLineTables() {
	w.lineUnit = &ir.Description{
		Tag:       ir.TagUnit,
		File:      cmp.Or(w.m.SourceName, "<unnamed>"),
		Directory: w.Directory,
		Paths:     w.Paths,
		Number:    int64(w.DWARFVersion),
	}
	if w.Optimized {
		w.lineUnit.Flags = ir.IsOptimized
	}
	w.unitOf(w.lineUnit)
}

// lineTable is that of one function.
type lineTable struct {
	subprogram *described // nil if the function has none

	// Instructions come in runs of one position.
	lastPos      source.Pos
	lastScope    ir.SourceScope
	lastLocation *node
}

func (w *Writer) newLineTable(f *ir.Func) lineTable {
	d := f.Description
	if d == nil && (!w.LineTables || f.Pos == 0) {
		return lineTable{}
	}
	if d == nil {
		d = &ir.Description{Tag: ir.TagFunction, Name: f.SourceName, LinkageName: f.Name, Unit: w.lineUnit}
		d.At(w.m.Positions.Locate(f.Pos))
		d.Number = d.Line
	}
	subprogram := w.describedIn(w.unitOf(d.Unit), d)
	subprogram.isLocal = f.Description != nil && f.Linkage.IsLocal()
	return lineTable{subprogram: subprogram}
}

// location returns the node for the position of an instruction, or nil.
func (b *body) location(v *ir.Value) *node {
	table := &b.lines
	switch {
	case table.subprogram == nil:
		return nil
	case v.Op == ir.OpDescribe:
		variable := v.Aux.(*ir.Home).Variable
		at := source.Location{File: variable.File, Line: int(variable.Line)}
		return b.locationIn(cmp.Or(variable.Scope, table.subprogram.Description), at)
	case v.Pos == 0 && v.IsCall():
		// LLVM refuses to inline a call that has no location.
		return b.locationIn(table.subprogram.Description, source.Location{})
	case v.Pos == 0:
		return nil
	case v.Pos != table.lastPos || v.Scope != table.lastScope:
		scope := cmp.Or(b.f.DescribeScope(v.Scope), table.subprogram.Description)
		table.lastPos = v.Pos
		table.lastScope = v.Scope
		table.lastLocation = b.locationIn(scope, b.m.Positions.Locate(v.Pos))
	}
	return table.lastLocation
}

func (b *body) locationIn(scope *ir.Description, at source.Location) *node {
	const lastColumn = 1<<16 - 1
	u := b.lines.subprogram.unit
	within := b.describedIn(u, scope).node
	if at.File != scope.File && at.File != "" {
		const format = "!DILexicalBlockFile(scope: %s, file: %s, discriminator: 0)"
		within = b.node(fmt.Sprintf(format, within, b.file(u, at.File)))
	}
	const format = "!DILocation(line: %d, column: %d, scope: %s)"
	return b.node(fmt.Sprintf(format, at.Line, min(at.Column, lastColumn), within))
}

// describeLocal writes an OpDescribe as the intrinsic that every release reads.
func (b *body) describeLocal(v *ir.Value) {
	if b.f.Description == nil {
		return
	}
	home, pointer := v.Aux.(*ir.Home), v.Args[0]
	var steps []string
	for i, offset := range home.Offsets {
		if i > 0 {
			steps = append(steps, "DW_OP_deref")
		}
		if offset != 0 {
			steps = append(steps, "DW_OP_plus_uconst", strconv.FormatInt(offset, 10))
		}
	}
	if len(home.Offsets) < 2 {
		steps = append(steps, b.inAddressClass(pointer.Type.Space)...)
	}
	address := b.operand(pointer)
	args := b.list(
		metadataArgument(&node{ident: spell(address.Type()) + " " + spellValue(address)}),
		metadataArgument(b.describedIn(b.lines.subprogram.unit, home.Variable).node),
		metadataArgument(&node{ident: expression(steps...)}))
	call := b.newCall(v, b.declareIntrinsic("dbg.declare", types.Void, args), args, 0)
	b.out.instruction(&call)
}

func expression(steps ...string) string { return "!DIExpression(" + strings.Join(steps, ", ") + ")" }

// addressClass returns the number by which a vendor's debugger knows an address space, or 0 if it needs none.
func (w *Writer) addressClass(space target.Space) int64 {
	switch arch := w.m.Target.Arch; {
	case arch == target.NVPTX && space == target.Constant:
		return 4
	case arch == target.NVPTX && space == target.Shared:
		return 8
	case arch == target.AMDGCN && space == target.Private:
		return 1
	case arch == target.AMDGCN && space == target.Shared:
		return 2
	}
	return 0
}

// inAddressClass returns the steps of an expression from which LLVM learns where a variable lies.
func (w *Writer) inAddressClass(space target.Space) []string {
	class := w.addressClass(space)
	if class == 0 {
		return nil
	}
	return []string{"DW_OP_constu", strconv.FormatInt(class, 10), "DW_OP_swap", "DW_OP_xderef"}
}

// describeGlobal returns what is attached to a variable.
func (w *Writer) describeGlobal(g *ir.Global) llir.Metadata {
	// The launch gives memory to a shared variable that is only declared.
	if g.Description == nil || !g.IsDefined() && g.Space() != target.Shared {
		return nil
	}
	variable := w.describedIn(w.unitOf(g.Description.Unit), g.Description)
	variable.isLocal = g.Linkage.IsLocal()
	return llir.Metadata{{Name: "dbg", Node: w.listGlobal(variable, w.inAddressClass(g.Space())...)}}
}

func (w *Writer) listGlobal(variable *described, steps ...string) *node {
	n := w.newNode(fmt.Sprintf("!DIGlobalVariableExpression(var: %s, expr: %s)", variable.node, expression(steps...)))
	variable.unit.globals = append(variable.unit.globals, n.ident)
	return n
}

// finishDebugInfo gives every node its text, and returns those of the units.
func (w *Writer) finishDebugInfo() (units []string) {
	for i := 0; i < len(w.units); i++ {
		u := w.units[i]
		u.node.text = w.spellUnit(u)
		units = append(units, u.node.ident)
		for len(w.unspelled) > 0 {
			d := w.unspelled[0]
			w.unspelled = w.unspelled[1:]
			d.node.text = w.spellDescription(d)
		}
	}
	return units
}

func (w *Writer) spellUnit(u *debugUnit) string {
	var enums, retained []string
	for _, member := range u.Members {
		d := w.describedIn(u, member)
		switch member.Tag {
		case ir.TagGlobal:
			d.isLocal = true
			w.listGlobal(d, "DW_OP_constu", member.Value, "DW_OP_stack_value")
		case ir.TagEnum:
			enums = append(enums, d.node.ident)
		default:
			retained = append(retained, d.node.ident)
		}
	}
	language, kind := "DW_LANG_C_plus_plus_14", "FullDebug"
	if u.Has(ir.IsC) {
		language = "DW_LANG_C99"
	}
	switch {
	case u.Description != w.lineUnit:
	case w.m.Target.Arch == target.NVPTX:
		kind = "DebugDirectivesOnly" // ptxas refuses to optimize PTX that has more
	default:
		kind = "LineTablesOnly"
	}
	f := fields{Writer: w, unit: u}
	f.word("language", language)
	f.word("file", u.file.ident)
	f.text("producer", "gocc")
	f.word("isOptimized", strconv.FormatBool(u.Has(ir.IsOptimized)))
	f.word("emissionKind", kind)
	f.list("enums", enums)
	f.list("retainedTypes", retained)
	f.list("globals", u.globals)
	f.word("nameTableKind", "None")
	return f.as("distinct !DICompileUnit")
}

// dwarfVersion returns that of a module with debug information.
func (w *Writer) dwarfVersion() int64 {
	if w.m.Target.Arch == target.NVPTX {
		return 2 // ptxas knows no other
	}
	return cmp.Or(w.units[0].Number, 5)
}
