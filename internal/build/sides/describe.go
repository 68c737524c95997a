// Package sides makes the compilations of one source, for the host and for each GPU, agree.
//
// Each compilation describes its kernels and device variables, with the layouts of their types. A GPU takes its
// symbols from the GPUs before it. The host takes them from all, and reports what it and a GPU disagree on.
package sides

import (
	"strconv"

	"gocc/codegen"
	"gocc/internal/core/source"
	"gocc/internal/core/tree"
)

// Interface is what one side shows to the other. It keeps nothing of its compilation alive.
type Interface struct {
	// ID tells a relocatable unit from the others of its program. It is empty for any other.
	ID string

	chip    string // empty for the host
	entries []*entry
	omitted []span // that a GPU leaves out because of its chip
}

// entry is a kernel or a device variable.
type entry struct {
	symbol string
	// identity is the symbol with places in the source instead of the numbers of lambdas and of local and unnamed
	// types. Those numbers count what stands before, which #if can make differ between the sides.
	identity string
	name     string // unqualified
	place    place
	isKernel bool
	shapes   []*shape // of a kernel's parameters, or of the variable
}

// place is a position that means the same in every compilation of a source.
type place struct {
	file   string
	offset int
}

// form is the little that matters of a type's kind.
type form uint8

const (
	otherForm form = iota
	integerForm
	floatingForm
	pointerForm
	arrayForm
	structForm
	unionForm
	closureForm
)

// shape is the layout of a type. A type that has none, such as void or an incomplete class, has the nil shape.
type shape struct {
	form form
	size int64
	elem *shape // of a pointer or an array

	// The rest describes a class.
	name    string
	place   place
	members []member
	// isAccessed says that device code names one of its members.
	isAccessed bool
}

// member is a base, a field or a capture.
type member struct {
	name  string // for one that has none, a number
	place place
	start int64 // in bits
	width int64 // of a bit-field, or 0
	shape *shape
}

type describer struct {
	unit    *tree.Unit
	sources *source.Map
	classes map[*tree.Class]*shape
}

// describe returns the interface of a unit, whose entries are in the order of the unit's.
func describe(unit *tree.Unit, sources *source.Map, chip, id string) *Interface {
	d := describer{unit: unit, sources: sources, classes: map[*tree.Class]*shape{}}
	described := &Interface{ID: id, chip: chip}
	for _, e := range unit.Entries {
		described.entries = append(described.entries, d.entry(e.Decl, uniqueSymbol(unit, e, id)))
	}
	return described
}

func (d *describer) entry(decl tree.Decl, symbol string) *entry {
	e := &entry{
		symbol:   symbol,
		identity: codegen.EntrySymbol(d.unit, decl, d.label),
		name:     d.unit.Names.Text(decl.Info().Name),
		place:    placeOf(d.sources, decl.Info().Pos),
	}
	switch decl := decl.(type) {
	case *tree.Func:
		e.isKernel = true
		for _, t := range decl.Type.Params {
			e.shapes = append(e.shapes, d.shape(t))
		}
	case *tree.Var:
		e.shapes = []*shape{d.shape(decl.Type)}
	}
	return e
}

func placeOf(sources *source.Map, pos source.Pos) place {
	pos = sources.Expanded(pos)
	file := sources.FileOf(pos)
	if file == nil {
		return place{}
	}
	return place{file.Name, int(pos - file.Base)}
}

// label tells pos from every other position, even within one use of a macro.
func (d *describer) label(pos source.Pos) string {
	used := placeOf(d.sources, pos)
	written := placeOf(d.sources, d.sources.Spelled(pos))
	return "<" + used.file + ":" + strconv.Itoa(used.offset) + ":" + strconv.Itoa(written.offset) + ">"
}

func (d *describer) shape(t *tree.Type) *shape {
	switch {
	case t.Kind == tree.Void || t.Kind == tree.Function:
		return nil
	case t.Kind == tree.Record:
		return d.class(t.Class)
	case t.Kind == tree.Pointer || t.IsReference():
		return &shape{form: pointerForm, size: t.Size(), elem: d.shape(t.Elem)}
	case t.Kind == tree.Array:
		return &shape{form: arrayForm, size: t.Size(), elem: d.shape(t.Elem)}
	case t.IsFloating():
		return &shape{form: floatingForm, size: t.Size()}
	case t.IsIntegral():
		return &shape{form: integerForm, size: t.Size()}
	}
	return &shape{size: t.Size()}
}

func (d *describer) class(class *tree.Class) *shape {
	if known := d.classes[class]; known != nil || !class.Complete {
		return known
	}
	s := &shape{
		form:       structForm,
		size:       class.Size,
		name:       d.unit.Names.Text(max(class.Name, class.TypedefName)), // it has at most one of the two
		place:      placeOf(d.sources, class.Pos),
		isAccessed: class.IsAccessedOnDevice,
	}
	if class.CallOperator != nil {
		s.form = closureForm
	} else if class.IsUnion() {
		s.form = unionForm
	}
	d.classes[class] = s // before its members, which may point to it

	for _, base := range class.Bases {
		if !base.Virtual {
			d.addBase(s, base.Class, base.Offset)
		}
	}
	for _, base := range class.VirtualBases {
		d.addBase(s, base.Class, base.Offset)
	}
	unnamed := 0
	for _, f := range class.Fields {
		if f.IsPadding() {
			continue
		}
		name := d.unit.Names.Text(max(f.Name, f.Captured)) // a capture has no name of its own
		if name == "" {
			unnamed++
			name = "(unnamed " + strconv.Itoa(unnamed) + ")"
		}
		s.members = append(s.members, member{
			name:  name,
			place: placeOf(d.sources, f.Pos),
			start: 8*f.Offset + f.Shift,
			width: f.Width,
			shape: d.shape(f.Type),
		})
	}
	return s
}

func (d *describer) addBase(derived *shape, base *tree.Class, offset int64) {
	s := d.class(base)
	derived.isAccessed = derived.isAccessed || s.isAccessed
	if !base.Empty {
		m := member{name: s.name, place: derived.place, start: 8 * offset, shape: s}
		derived.members = append(derived.members, m)
	}
}
