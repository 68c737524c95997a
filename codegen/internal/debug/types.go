package debug

import (
	"gocc/internal/core/ir"
	"gocc/internal/core/tree"
)

// This file describes all types but classes, and the arguments of templates.

const (
	byteBits    = 8
	pointerBits = 64
)

// writtenType is a type with the typedef, or nil, that its declaration starts with.
type writtenType struct {
	t       *tree.Type
	typedef *tree.Alias
}

// typ returns nil for void. The typedef takes the place of the part of t that it stands for:
//
//	const size_t *p[2];  // an array of pointers to a const size_t, and not to a const unsigned long
func (d *Describer) typ(t *tree.Type, typedef *tree.Alias) *ir.Description {
	if t.IsVariablyModified() {
		return d.newType(t, typedef) // its bounds belong to one function
	}
	key := writtenType{t, typedef}
	if d.types[key] == nil {
		d.types[key] = d.newType(t, typedef)
	}
	return d.types[key]
}

func (d *Describer) newType(t *tree.Type, typedef *tree.Alias) *ir.Description {
	if typedef != nil && typedef.Type.Unqual == t.Unqual && t.Quals.Includes(typedef.Type.Quals) && t.Bound == nil {
		return qualified(d.typedef(typedef), t.Quals&^typedef.Type.Quals)
	}
	// An array has only the qualifiers of its elements.
	if t != t.Unqual && t.Kind != tree.Array {
		return qualified(d.typ(t.Unqual, typedef), t.Quals)
	}
	derived := func(tag ir.Tag) *ir.Description {
		return &ir.Description{Tag: tag, Type: d.typ(t.Elem, typedef), Bits: t.Size() * byteBits}
	}
	switch t.Kind {
	case tree.Void:
		return nil
	case tree.Pointer:
		pointer := derived(ir.TagPointer)
		pointer.Number = int64(t.Elem.Quals.Space())
		return pointer
	case tree.LValueRef:
		return derived(ir.TagReference)
	case tree.RValueRef:
		return derived(ir.TagRValueReference)
	case tree.MemberPointer:
		pointer := derived(ir.TagMemberPointer)
		pointer.Class = d.typ(t.Owner, nil)
		if t.IsMethodPointer() {
			pointer.Type = d.signature(t.Elem, t.Owner, typedef, nil)
		}
		return pointer
	case tree.Array:
		array := derived(ir.TagArray)
		array.Number = t.Len
		array.Length = d.lengths[t.Bound]
		return array
	case tree.Vector, tree.ExtVector, tree.Complex:
		if t.Kind == tree.Complex && t.Elem.IsFloating() {
			return d.basic(t, ir.AsComplex)
		}
		vector := derived(ir.TagVector)
		vector.Number = t.Len
		return vector
	case tree.Function:
		return d.signature(t, nil, typedef, nil)
	case tree.Record:
		return d.class(t.Class)
	case tree.Enumeration:
		return d.enum(t.Enum)
	case tree.NullPtr:
		return &ir.Description{Tag: ir.TagBasic, Name: "decltype(nullptr)"}
	}
	return d.basic(t, encodingOf(t))
}

func qualified(t *ir.Description, quals tree.Quals) *ir.Description {
	wrap := func(qual tree.Quals, tag ir.Tag) {
		if quals&qual != 0 {
			t = &ir.Description{Tag: tag, Type: t}
		}
	}
	wrap(tree.AtomicQual, ir.TagAtomic)
	wrap(tree.Restrict, ir.TagRestrict)
	wrap(tree.Volatile, ir.TagVolatile)
	wrap(tree.Const, ir.TagConst)
	return t
}

func (d *Describer) basic(t *tree.Type, encoding ir.Encoding) *ir.Description {
	described := &ir.Description{Tag: ir.TagBasic, Name: d.printer.Type(t), Encoding: encoding}
	if encoding != ir.NoEncoding {
		described.Bits = t.Size() * byteBits
	}
	return described
}

// encodingOf gives none for a type that is still to be deduced.
func encodingOf(t *tree.Type) ir.Encoding {
	switch isChar := t.Kind == tree.Char || t.Kind == tree.SChar || t.Kind == tree.UChar; {
	case t.IsFloating():
		return ir.AsFloat
	case !t.IsInteger():
		return ir.NoEncoding
	case t.Kind == tree.Bool:
		return ir.AsBoolean
	case t.Kind == tree.Char8 || t.Kind == tree.Char16 || t.Kind == tree.Char32:
		return ir.AsUnicode
	case isChar && t.IsUnsigned():
		return ir.AsUnsignedChar
	case isChar:
		return ir.AsSignedChar
	case t.IsUnsigned():
		return ir.AsUnsigned
	}
	return ir.AsSigned
}

func (d *Describer) typedef(alias *tree.Alias) *ir.Description {
	if known := d.decls[alias]; known != nil {
		return known
	}
	described := d.start(ir.TagTypedef, alias)
	d.decls[alias] = described
	described.Scope = d.scope(alias.Parent)
	described.Type = d.typ(alias.Type, alias.Typedef)
	return described
}

func (d *Describer) enum(enum *tree.Enum) *ir.Description {
	if known := d.decls[enum]; known != nil {
		return known
	}
	described := d.start(ir.TagEnum, enum)
	d.decls[enum] = described
	described.Scope = d.scope(enum.Parent)
	described.Type = d.typ(enum.Underlying, nil)
	described.Bits = enum.Type.Size() * byteBits
	if enum.Scoped {
		described.Flags = ir.IsScoped
	}
	encoding := ir.AsSigned
	if enum.Type.IsUnsigned() {
		encoding = ir.AsUnsigned
	}
	for _, e := range enum.Enumerators {
		described.Members = append(described.Members, &ir.Description{
			Tag:      ir.TagEnumerator,
			Name:     d.unit.Names.Text(e.Name),
			Value:    e.Value.Big(enum.Type).String(),
			Encoding: encoding,
		})
	}
	return described
}

// signatureOf describes the type of a function.
func (d *Describer) signatureOf(f *tree.Func) *ir.Description {
	var owner *tree.Type
	if f.HasThis() {
		owner = f.Owner().Type
	}
	return d.signature(f.Type, owner, f.Typedef, f.Params)
}

// signature describes a function's type, which takes this if it has an owner. The variables of its parameters,
// if they are known, say how those were written.
func (d *Describer) signature(t, owner *tree.Type, typedef *tree.Alias, params []*tree.Var) *ir.Description {
	described := &ir.Description{Tag: ir.TagSignature, Type: d.typ(t.Elem, typedef), Flags: refFlags[t.Ref]}
	if t.Variadic || t.NoPrototype {
		described.Flags |= ir.IsVariadic
	}
	if owner != nil {
		described.Members = append(described.Members, &ir.Description{
			Tag:   ir.TagPointer,
			Type:  d.typ(d.unit.Types.Qualified(owner, t.ThisQuals), nil),
			Bits:  pointerBits,
			Flags: ir.IsArtificial | ir.IsThis,
		})
	}
	for i, param := range t.Params {
		var written *tree.Alias
		if i < len(params) {
			written = params[i].Typedef
		}
		described.Members = append(described.Members, d.typ(param, written))
	}
	return described
}

var refFlags = [...]ir.DescriptionFlags{tree.LValueOnly: ir.IsForLValues, tree.RValueOnly: ir.IsForRValues}

// arguments describes those of a specialization, under the names of the template's parameters.
func (d *Describer) arguments(instance tree.Instance) (list []*ir.Description) {
	if instance.Template == nil || instance.Args == nil {
		return nil
	}
	names := d.unit.Outline.ParameterNames(instance.Template)
	for i, arg := range instance.Args.List {
		described := d.argument(arg)
		if i < len(names) {
			described.Name = d.unit.Names.Text(names[i])
		}
		list = append(list, described)
	}
	return list
}

func (d *Describer) argument(arg tree.Arg) *ir.Description {
	switch arg.Kind {
	case tree.IsType:
		return &ir.Description{Tag: ir.TagTypeArgument, Type: d.typ(arg.Type, nil)}
	case tree.IsTemplate:
		return &ir.Description{Tag: ir.TagTemplateArgument, Value: d.printer.Name(arg.Template)}
	case tree.IsPack:
		pack := &ir.Description{Tag: ir.TagPack}
		for _, element := range arg.Pack.List {
			pack.Arguments = append(pack.Arguments, d.argument(element))
		}
		return pack
	case tree.IsValue:
		described := &ir.Description{Tag: ir.TagValueArgument, Type: d.typ(arg.Type, nil)}
		setNumber(described, arg.Value, arg.Type)
		return described
	}
	return &ir.Description{Tag: ir.TagTypeArgument}
}
