package sides

import (
	"cmp"
	"slices"
	"strings"

	"gocc/internal/core/diag"
	"gocc/internal/core/source"
	"gocc/internal/core/tree"
)

const group = "host-device-mismatch"

// Device returns the interface of a GPU's unit, after giving its entries the symbols that earlier GPUs have for them.
func Device(unit *tree.Unit, sources *source.Map, chip, id string, earlier []*Interface) *Interface {
	ours := describe(unit, sources, chip, id)
	ours.omitted = omittedForChip(sources)
	var own []string
	for _, e := range ours.entries {
		own = append(own, e.symbol)
	}
	adoptSymbols(ours, earlier)
	for i, e := range ours.entries {
		if e.symbol != own[i] || id != "" && unit.Entries[i].Linkage == tree.Internal {
			symbolOf(unit.Entries[i].Decl).AsmLabel = e.symbol
		}
	}
	return ours
}

func symbolOf(d tree.Decl) *tree.Symbol {
	if f, isKernel := d.(*tree.Func); isKernel {
		return &f.Symbol
	}
	return &d.(*tree.Var).Symbol
}

// Host reports where the host's unit and the GPUs disagree. It returns the symbol that each of the unit's entries
// has on the GPUs, which is empty if none has it.
func Host(unit *tree.Unit, diags *diag.List, gpus []*Interface) map[tree.Decl]string {
	ours := describe(unit, diags.Sources, "", gpus[0].ID)
	h := host{unit: unit, diags: diags, ours: ours, said: map[difference]bool{}}
	for _, g := range gpus {
		layouts := comparison{chip: g.chip, seen: map[[2]*shape]bool{}}
		h.gpus = append(h.gpus, gpu{Interface: g, counterparts: counterparts(h.ours, g), layouts: layouts})
	}
	symbols := map[tree.Decl]string{}
	for i, e := range h.ours.entries {
		symbols[unit.Entries[i].Decl] = h.check(unit.Entries[i], e)
	}
	return symbols
}

type host struct {
	unit  *tree.Unit
	diags *diag.List
	ours  *Interface
	gpus  []gpu
	said  map[difference]bool // many kernels may have one class in common
}

type gpu struct {
	*Interface
	counterparts map[*entry]*entry // of the host's entries
	layouts      comparison
}

// check compares an entry with that of each GPU, and returns its symbol there.
func (h *host) check(declared tree.Entry, ours *entry) (symbol string) {
	// Another file can launch a kernel, but a variable is this file's.
	matters := ours.isKernel || declared.UsedAt != nil
	var lacking []string
	for _, g := range h.gpus {
		theirs := g.counterparts[ours]
		if theirs == nil {
			lacking = append(lacking, g.chip)
			continue
		}
		if symbol == "" {
			symbol = theirs.symbol
		}
		if matters {
			differs := h.compareLayouts(declared, ours, theirs, &g.layouts)
			matters = !differs // one report is enough
		}
	}
	if lacking != nil {
		h.reportMissing(declared, ours, lacking)
	}
	return symbol
}

// compareLayouts reports whether there is a difference.
func (h *host) compareLayouts(declared tree.Entry, ours, theirs *entry, layouts *comparison) bool {
	if len(ours.shapes) != len(theirs.shapes) {
		const format = "kernel '%s' has another number of parameters on the host than on %s"
		h.report(diag.New(diag.Error, declared.Decl.Info().Pos, format, h.name(declared.Decl), layouts.chip))
		return true
	}
	for i := range ours.shapes {
		var found *difference
		if ours.isKernel {
			found = layouts.parameter(ours.shapes[i], theirs.shapes[i])
		} else {
			found = layouts.object(ours.shapes[i], theirs.shapes[i], subject{text: "the variable"})
		}
		if found == nil {
			continue
		}
		isRepeat := found.place != (place{}) && h.said[*found]
		if !isRepeat {
			h.said[*found] = true
			h.reportDifference(declared, i, found)
		}
		return true
	}
	return false
}

// reportDifference is about a variable, or the parameter of a kernel that has an index.
func (h *host) reportDifference(declared tree.Entry, index int, found *difference) {
	name := h.name(declared.Decl)
	pos := declared.Decl.Info().Pos
	var d *diag.Diagnostic
	if kernel, isKernel := declared.Decl.(*tree.Func); isKernel {
		d = diag.New(diag.Error, cmp.Or(h.position(found.place), kernel.Params[index].Pos, pos), "%s", found.text)
		d.Notef(pos, "both sides use it through parameter %d of kernel '%s'", index+1, name)
	} else {
		d = diag.New(diag.Error, cmp.Or(h.position(found.place), pos), "%s", found.text)
		d.Notef(pos, "both sides use it through the variable '%s'", name)
	}
	if declared.UsedAt != nil {
		d.Notef(h.ownUse(declared), "which the host uses here")
	}
	h.report(d)
}

// reportMissing is about an entry that some chips do not have.
func (h *host) reportMissing(declared tree.Entry, ours *entry, lacking []string) {
	name := h.name(declared.Decl)
	chips := strings.Join(lacking, ", ")
	pos := declared.Decl.Info().Pos
	isTemplate := tree.InstanceOf(declared.Decl).Template != nil
	if !isTemplate && slices.ContainsFunc(h.gpus, func(g gpu) bool { return g.hasWithOtherTypes(ours) }) {
		h.report(diag.New(diag.Error, pos, "kernel '%s' has other parameter types on the host than on %s", name, chips))
		return
	}
	// The host has a copy of a constant, which is all that code for both sides needs there.
	isConstant := !ours.isKernel && symbolOf(declared.Decl).Type.IsConst()
	if declared.UsedAt == nil || isConstant {
		return
	}
	severity := diag.Warning
	if len(lacking) == len(h.gpus) && !h.isOmittedForChips(declared) {
		severity = diag.Error
	}
	kind := "device variable"
	if ours.isKernel {
		kind = "kernel"
	}
	const format = "the host uses %s '%s', which is not in the code for %s"
	d := diag.New(severity, h.ownUse(declared), format, kind, name, chips)
	if isTemplate {
		d.Notef(pos, "the device's side must instantiate this too, with the same arguments")
	} else {
		d.Notef(pos, "the device's side does not define this")
	}
	h.report(d)
}

// isOmittedForChips reports whether every GPU has skipped an entry, or the way to it, because of its chip.
func (h *host) isOmittedForChips(e tree.Entry) bool {
	positions := append([]source.Pos{e.Decl.Info().Pos}, e.UsedAt...)
	for _, g := range h.gpus {
		isOmitted := func(pos source.Pos) bool { return g.omits(placeOf(h.diags.Sources, pos)) }
		if !slices.ContainsFunc(positions, isOmitted) {
			return false
		}
	}
	return true
}

// hasWithOtherTypes reports whether the GPU has made another kernel of the declaration that gave one of ours.
func (g *gpu) hasWithOtherTypes(ours *entry) bool {
	if g.counterparts[ours] != nil {
		return false
	}
	return slices.ContainsFunc(g.entries, func(e *entry) bool {
		isSameDeclaration := e.isKernel && e.place == ours.place && e.name == ours.name
		return isSameDeclaration && !g.isPaired(e)
	})
}

func (g *gpu) isPaired(theirs *entry) bool {
	for _, paired := range g.counterparts {
		if paired == theirs {
			return true
		}
	}
	return false
}

func (h *host) report(d *diag.Diagnostic) {
	d.Group = group
	h.diags.Report(d)
}

func (h *host) name(d tree.Decl) string { return tree.Printer{Names: h.unit.Names}.Name(d) }

// ownUse returns the innermost use of an entry that is not in a system header, if there is one.
func (h *host) ownUse(e tree.Entry) source.Pos {
	for _, pos := range e.UsedAt {
		if !h.diags.Sources.InSystemHeader(pos) {
			return pos
		}
	}
	return e.UsedAt[0]
}

// position returns where a place is in the host's compilation, or 0 if that has not read the file.
func (h *host) position(p place) source.Pos {
	for _, file := range h.diags.Sources.Files() {
		if file.Name == p.file && p.offset < len(file.Text) {
			return file.Base + source.Pos(p.offset)
		}
	}
	return 0
}
