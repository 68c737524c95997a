package debug

import (
	"gocc/codegen/internal/mangle"
	"gocc/internal/core/ir"
	"gocc/internal/core/tree"
)

// This file describes classes and their members.

var (
	classTags = [...]ir.Tag{
		tree.StructKeyword: ir.TagStruct, tree.ClassKeyword: ir.TagClass, tree.UnionKeyword: ir.TagUnion,
	}
	accessFlags = [...]ir.DescriptionFlags{
		tree.Public: ir.IsPublic, tree.Protected: ir.IsProtected, tree.Private: ir.IsPrivate,
	}
)

func (d *Describer) class(class *tree.Class) *ir.Description {
	if known := d.decls[class]; known != nil {
		return known
	}
	described := d.start(classTags[class.Key], class)
	d.decls[class] = described // its members may lead back to it
	described.Scope = d.scope(class.Parent)
	if !class.Complete {
		described.Flags = ir.IsDeclaration
		return described
	}
	described.Bits = class.Size * byteBits
	described.Flags |= ir.IsPassedByValue
	if class.PassedIndirectly {
		described.Flags ^= ir.IsPassedByValue | ir.IsPassedByAddress
	}
	described.Arguments = d.arguments(class.Instance)

	var parts []*ir.Description
	for _, base := range class.Bases {
		parts = append(parts, d.base(class, base))
	}
	if class.Dynamic {
		described.Class = d.class(tableHolder(class))
	}
	if class.Dynamic && class.Primary == nil {
		parts = append(parts, d.tablePointer(class))
	}
	for _, f := range class.Fields {
		if !f.IsPadding() {
			parts = append(parts, d.field(class, f))
		}
	}
	// Describing the parts may have added other members already.
	described.Members = append(parts, described.Members...)

	for _, member := range d.unit.Outline.Members(class) {
		switch member := member.(type) {
		case *tree.Func:
			d.method(member)
		case *tree.Var:
			d.staticMember(member)
		}
	}
	return described
}

// tableHolder returns the class that brings the pointer to the virtual table into a dynamic one.
func tableHolder(class *tree.Class) *tree.Class {
	for class.Primary != nil {
		class = class.Primary
	}
	return class
}

// tablePointer has the names that gdb knows it by.
func (d *Describer) tablePointer(class *tree.Class) *ir.Description {
	function := &ir.Description{Tag: ir.TagSignature, Type: d.typ(d.unit.Types.Basic(tree.Int), nil)}
	entry := &ir.Description{Tag: ir.TagPointer, Name: "__vtbl_ptr_type", Type: function, Bits: pointerBits}
	return &ir.Description{
		Tag:   ir.TagField,
		Name:  "_vptr$" + d.unit.Names.Text(class.Name),
		Scope: d.class(class),
		Type:  &ir.Description{Tag: ir.TagPointer, Type: entry, Bits: pointerBits},
		Bits:  pointerBits,
		Flags: ir.IsArtificial,
	}
}

// access leaves out what the class's keyword implies.
func access(class *tree.Class, a tree.Access) ir.DescriptionFlags {
	implied := tree.Public
	if class.Key == tree.ClassKeyword {
		implied = tree.Private
	}
	if a == implied {
		return 0
	}
	return accessFlags[a]
}

func (d *Describer) base(class *tree.Class, base *tree.Base) *ir.Description {
	described := &ir.Description{Tag: ir.TagBase, Scope: d.class(class), Type: d.class(base.Class)}
	described.Flags = accessFlags[base.Access]
	if base.Virtual {
		described.Flags |= ir.IsVirtual
		described.Number = -d.tables.OffsetEntryOf(class, base.Class)
	} else {
		described.Offset = base.Offset * byteBits
	}
	return described
}

func (d *Describer) field(class *tree.Class, f *tree.Field) *ir.Description {
	described := d.start(ir.TagField, f)
	described.Scope = d.class(class)
	described.Type = d.typ(f.Type, f.Typedef)
	described.Bits = f.Type.Size() * byteBits
	described.Offset = f.Offset * byteBits
	described.Flags = access(class, f.Access)
	switch {
	case f.IsBitField:
		described.Flags |= ir.IsBitField
		described.Number = described.Offset
		described.Offset += f.Shift
		described.Bits = f.Width
	case f.Captured != 0:
		// In the body of a lambda, a debugger then finds a capture by its name.
		described.Name = d.unit.Names.Text(f.Captured)
		if described.Name == "this" {
			described.Name = "__this"
		}
	case f.IsAnonymous():
		d.class(f.Type.Class).Flags |= ir.IsTransparent
	}
	return described
}

// member returns the description that a class has of one, and whether that is new and still to be filled in.
// The specializations of member templates, and what the compiler declares, are added only once they are emitted.
func (d *Describer) member(tag ir.Tag, decl tree.Decl) (described *ir.Description, isNew bool) {
	e := decl.Info()
	class := d.class(e.Owner())
	if known := d.decls[decl]; known != nil {
		return known, false
	}
	described = d.start(tag, decl)
	d.decls[decl] = described
	described.Scope = class
	described.Flags = access(e.Owner(), e.Access)
	class.Members = append(class.Members, described)
	return described, true
}

func (d *Describer) method(f *tree.Func) *ir.Description {
	described, isNew := d.member(ir.TagFunction, f)
	if !isNew {
		return described
	}
	described.Flags |= ir.IsDeclaration | functionFlags(f)
	described.Type = d.signatureOf(f)
	described.Arguments = d.arguments(f.Instance)
	// A constructor or a destructor has several symbols.
	if f.Kind != tree.Constructor && f.Kind != tree.Destructor {
		described.LinkageName = mangle.Func(d.unit, f, mangle.Complete)
	}
	if f.Static {
		described.Flags |= ir.IsStatic
	}
	if f.Virtual {
		described.Flags |= ir.IsVirtual
		described.Number = d.tables.SlotOf(f) * byteBits / pointerBits
	}
	if f.Pure {
		described.Flags |= ir.IsPure
	}
	return described
}

func functionFlags(f *tree.Func) ir.DescriptionFlags {
	if f.Type.NoPrototype {
		return 0
	}
	return ir.IsPrototyped | refFlags[f.Type.Ref]
}

func (d *Describer) staticMember(v *tree.Var) *ir.Description {
	described, isNew := d.member(ir.TagStaticMember, v)
	if !isNew {
		return described
	}
	described.Type = d.typ(v.Type, v.Typedef)
	if hasNumber(v) {
		setNumber(described, v.Value.Load(0, v.Type.Size()).Wrapped(v.Type), v.Type)
	}
	return described
}
