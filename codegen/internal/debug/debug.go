// Package debug describes the declarations and types of the typed tree for a debugger. It emits no code: codegen says
// where the variables are, and a back end writes the descriptions.
//
// A type is described once something has it. A class that is complete is described in full in every unit, so no
// object depends on the debug information of another.
package debug

import (
	"cmp"
	"strconv"
	"strings"

	"gocc/internal/core/ir"
	"gocc/internal/core/source"
	"gocc/internal/core/tree"
)

// Tables answers what only the layout of the virtual tables can, in bytes from where an object points into its table.
type Tables interface {
	// SlotOf returns where the entry of a virtual function lies.
	SlotOf(f *tree.Func) int64
	// OffsetEntryOf returns where the offset of a virtual base does.
	OffsetEntryOf(class, base *tree.Class) int64
}

// A Describer makes the descriptions of one unit.
type Describer struct {
	unit    *tree.Unit
	sources *source.Map
	tables  Tables
	printer tree.Printer
	root    *ir.Description

	types map[writtenType]*ir.Description
	// decls holds namespaces, classes, enumerations, typedefs, and what classes declare.
	decls map[tree.Decl]*ir.Description
	// definitions holds those of global variables and of functions, and for a function with several the first.
	definitions map[tree.Decl]*ir.Description
	// lengths holds the variables for the bounds of the current function's variable-length arrays.
	lengths map[*tree.Var]*ir.Description
}

// New returns a describer for a unit, which root describes as a whole.
func New(unit *tree.Unit, sources *source.Map, tables Tables, root *ir.Description) *Describer {
	return &Describer{
		unit:        unit,
		sources:     sources,
		tables:      tables,
		printer:     tree.Printer{Names: unit.Names},
		root:        root,
		types:       map[writtenType]*ir.Description{},
		decls:       map[tree.Decl]*ir.Description{},
		definitions: map[tree.Decl]*ir.Description{},
		lengths:     map[*tree.Var]*ir.Description{},
	}
}

// start begins the description of something that has been declared.
func (d *Describer) start(tag ir.Tag, decl tree.Decl) *ir.Description {
	e := decl.Info()
	described := &ir.Description{Tag: tag}
	if e.Name != 0 {
		described.Name = d.printer.Unqualified(decl)
	}
	return described.At(d.sources.Locate(e.Pos))
}

// scope returns the description of a declaration's parent.
func (d *Describer) scope(parent tree.Decl) *ir.Description {
	switch parent := parent.(type) {
	case *tree.Namespace:
		return d.namespace(parent)
	case *tree.Class:
		return d.class(parent)
	case *tree.Func:
		if d.definitions[parent] == nil && (parent.Body == nil || parent.Type == nil) {
			return d.scope(parent.Parent)
		}
		return d.firstDefinition(parent)
	}
	return nil
}

func (d *Describer) namespace(ns *tree.Namespace) *ir.Description {
	if ns.Parent != nil && d.decls[ns] == nil {
		described := &ir.Description{Tag: ir.TagNamespace, Name: d.unit.Names.Text(ns.Name), Scope: d.scope(ns.Parent)}
		if ns.Inline {
			described.Flags = ir.IsTransparent
		}
		d.decls[ns] = described
	}
	return d.decls[ns]
}

// Function returns the description of one body that is emitted for f, under a symbol.
func (d *Describer) Function(f *tree.Func, symbol string) *ir.Description {
	clear(d.lengths)
	described := d.firstDefinition(f)
	if described.LinkageName != "" {
		another := *described
		another.Members = nil
		described = &another
	}
	described.LinkageName = symbol
	return described
}

// firstDefinition returns the scope of what f declares. A local class may ask for it before f is emitted, if f ever is.
func (d *Describer) firstDefinition(f *tree.Func) *ir.Description {
	if known := d.definitions[f]; known != nil {
		return known
	}
	described := d.start(ir.TagFunction, f)
	d.definitions[f] = described
	described.At(d.sources.Locate(cmp.Or(f.DefinedAt, f.Pos)))
	described.Number = described.Line
	if f.Body != nil && f.Body.Start != 0 {
		described.Number = int64(d.sources.Locate(f.Body.Start).Line)
	}
	described.Flags = functionFlags(f)
	described.Unit = d.root
	described.Scope = d.scope(f.Parent)
	described.Type = d.signatureOf(f)
	described.Arguments = d.arguments(f.Instance)
	if f.Owner() != nil {
		described.Declaration = d.method(f)
	}
	return described
}

// Block returns the description of one within another block or a function.
func (d *Describer) Block(outer *ir.Description, pos source.Pos) *ir.Description {
	block := &ir.Description{Tag: ir.TagBlock, Scope: outer, File: outer.File, Line: outer.Line}
	if pos != 0 {
		block.At(d.sources.Locate(pos))
	}
	return block
}

// Local returns the description of an automatic variable.
func (d *Describer) Local(v *tree.Var, scope *ir.Description) *ir.Description {
	described := d.start(ir.TagLocal, v)
	described.Scope = scope
	described.Type = d.typ(v.Type, v.Typedef)
	// The compiler's own variables have names that are reserved, or no identifiers at all.
	if strings.Contains(described.Name, ".") || isOfRangeFor(described.Name) {
		described.Name = strings.ReplaceAll(described.Name, ".", "_")
		described.Flags = ir.IsArtificial
	}
	return described
}

func isOfRangeFor(name string) bool { return name == "__range" || name == "__begin" || name == "__end" }

// Length is Local for the bound of a variable-length array. It returns nil if that has been described already.
func (d *Describer) Length(bound *tree.Var, scope *ir.Description) *ir.Description {
	if d.lengths[bound] != nil {
		return nil
	}
	d.lengths[bound] = d.Local(bound, scope)
	d.lengths[bound].Name = "__vla_length" + strconv.Itoa(len(d.lengths))
	return d.lengths[bound]
}

// This returns the description of the first parameter of a member function.
func (d *Describer) This(f *tree.Func, scope *ir.Description) *ir.Description {
	const flags = ir.IsArtificial | ir.IsThis
	object := d.unit.Types.Qualified(f.Owner().Type, f.Type.ThisQuals)
	t := d.typ(d.unit.Types.Pointer(object), nil)
	return &ir.Description{Tag: ir.TagLocal, Name: "this", Scope: scope, Type: t, Number: 1, Flags: flags}
}

// Global returns the description of a variable that is not automatic. Its symbol is "" if it has none.
func (d *Describer) Global(v *tree.Var, symbol string) *ir.Description {
	described := d.start(ir.TagGlobal, v)
	d.definitions[v] = described
	described.Unit = d.root
	described.Type = d.typ(v.Type, v.Typedef)
	described.Arguments = d.arguments(v.Instance)
	switch parent := v.Parent.(type) {
	case *tree.Func:
		described.Scope = d.scope(parent) // where a debugger looks for its plain name
	case *tree.Class:
		described.LinkageName = symbol
		described.Declaration = d.staticMember(v)
	default:
		described.LinkageName = symbol
		described.Scope = d.scope(parent)
	}
	return described
}

// Finish adds what the program can name although no code or variable of the unit leads to it: constants, enumerations,
// and the types of the main file.
func (d *Describer) Finish() {
	isListed := map[tree.Decl]bool{}
	for _, decl := range d.unit.Outline.Declared() {
		if isListed[decl] || decl.Info().Invalid || tree.InstanceOf(decl).Template != nil {
			continue
		}
		isListed[decl] = true
		if described := d.unreferenced(decl); described != nil {
			d.root.Members = append(d.root.Members, described)
		}
	}
}

// unreferenced returns nil for a declaration that is not worth keeping.
func (d *Describer) unreferenced(decl tree.Decl) *ir.Description {
	e := decl.Info()
	_, isInNamespace := e.Parent.(*tree.Namespace)
	if v, isVar := decl.(*tree.Var); isVar {
		isInSight := isInNamespace || d.definitions[v.Parent] != nil
		if !isInSight || d.definitions[v] != nil {
			return nil
		}
		return d.constant(v)
	}
	if !isInNamespace {
		return nil
	}
	isInMainFile := d.sources.FileOf(e.Pos).IncludedAt == 0
	switch decl := decl.(type) {
	case *tree.Enum:
		return d.enum(decl)
	case *tree.Class:
		if isInMainFile && decl.Complete {
			return d.class(decl)
		}
	case *tree.Alias:
		if isInMainFile {
			return d.typedef(decl)
		}
	}
	return nil
}

// constant describes a variable that has no memory by its value. It returns nil if that is no number.
func (d *Describer) constant(v *tree.Var) *ir.Description {
	const widest = 8
	if !hasNumber(v) || v.Type.Size() > widest {
		return nil
	}
	value := v.Value.Load(0, v.Type.Size())
	described := d.Global(v, "")
	described.Value = strconv.FormatUint(value.Lo, 10)
	return described
}

func hasNumber(v *tree.Var) bool {
	isNumber := v.Type.IsIntegral() || v.Type.IsFloating()
	return isNumber && v.Type.IsConst() && v.Value != nil && v.Value.Relocs == nil
}

// setNumber gives a description the value of an integer, or the bits of a floating-point number.
func setNumber(described *ir.Description, value tree.Value, t *tree.Type) {
	described.Bits = t.Size() * byteBits
	switch {
	case t.IsIntegral():
		described.Value = value.Big(t).String()
	case t.Kind == tree.Float || t.Kind == tree.Double:
		described.Value = strconv.FormatUint(value.Lo, 10)
	}
}
