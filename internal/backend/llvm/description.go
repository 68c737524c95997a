package llvm

import (
	"cmp"
	"fmt"
	"strconv"
	"strings"

	"gocc/internal/core/ir"
	"gocc/internal/core/target"
)

// This file spells the IR's descriptions as LLVM's nodes, in a form that releases 14 to 22 all read.

// fields collects those of one node. The methods leave out a field that has its default.
type fields struct {
	*Writer
	unit    *debugUnit
	spelled []string
}

func (f *fields) as(kind string) string { return kind + "(" + strings.Join(f.spelled, ", ") + ")" }

func (f *fields) word(key, value string) {
	if value != "" {
		f.spelled = append(f.spelled, key+": "+value)
	}
}

func (f *fields) text(key, s string) {
	if s != "" {
		f.word(key, quote(s))
	}
}

func (f *fields) number(key string, n int64) {
	if n != 0 {
		f.word(key, strconv.FormatUint(uint64(n), 10))
	}
}

func (f *fields) list(key string, operands []string) {
	if len(operands) > 0 {
		f.word(key, f.tuple(operands...).ident)
	}
}

func (f *fields) ident(d *ir.Description) string {
	if d == nil {
		return "null"
	}
	return f.describedIn(f.unit, d).node.ident
}

func (f *fields) idents(list []*ir.Description) []string {
	idents := make([]string, len(list))
	for i, d := range list {
		idents[i] = f.ident(d)
	}
	return idents
}

func (f *fields) link(key string, d *ir.Description) {
	if d != nil {
		f.word(key, f.ident(d))
	}
}

// place adds where something is declared.
func (f *fields) place(d *ir.Description) {
	if d.File != "" {
		f.word("file", f.file(f.unit, d.File).ident)
		f.number("line", d.Line)
	}
}

func (f *fields) linkageName(d *ir.Description) {
	if d.LinkageName != d.Name {
		f.text("linkageName", d.LinkageName)
	}
}

var debugFlags = [...]struct {
	flag ir.DescriptionFlags
	name string
}{
	{ir.IsPublic, "DIFlagPublic"},
	{ir.IsProtected, "DIFlagProtected"},
	{ir.IsPrivate, "DIFlagPrivate"},
	{ir.IsArtificial, "DIFlagArtificial"},
	{ir.IsThis, "DIFlagObjectPointer"},
	{ir.IsDeclaration, "DIFlagFwdDecl"},
	{ir.IsVirtual, "DIFlagVirtual"},
	{ir.IsStatic, "DIFlagStaticMember"},
	{ir.IsBitField, "DIFlagBitField"},
	{ir.IsScoped, "DIFlagEnumClass"},
	{ir.IsTransparent, "DIFlagExportSymbols"},
	{ir.IsPrototyped, "DIFlagPrototyped"},
	{ir.IsForLValues, "DIFlagLValueReference"},
	{ir.IsForRValues, "DIFlagRValueReference"},
	{ir.IsPassedByValue, "DIFlagTypePassByValue"},
	{ir.IsPassedByAddress, "DIFlagTypePassByReference"},
}

func (f *fields) flags(flags ir.DescriptionFlags, more ...string) {
	for _, known := range debugFlags {
		if flags&known.flag != 0 {
			more = append(more, known.name)
		}
	}
	f.word("flags", strings.Join(more, " | "))
}

var dwarfTags = [...]string{
	ir.TagTypedef:          "DW_TAG_typedef",
	ir.TagConst:            "DW_TAG_const_type",
	ir.TagVolatile:         "DW_TAG_volatile_type",
	ir.TagRestrict:         "DW_TAG_restrict_type",
	ir.TagAtomic:           "DW_TAG_atomic_type",
	ir.TagPointer:          "DW_TAG_pointer_type",
	ir.TagReference:        "DW_TAG_reference_type",
	ir.TagRValueReference:  "DW_TAG_rvalue_reference_type",
	ir.TagMemberPointer:    "DW_TAG_ptr_to_member_type",
	ir.TagArray:            "DW_TAG_array_type",
	ir.TagVector:           "DW_TAG_array_type",
	ir.TagEnum:             "DW_TAG_enumeration_type",
	ir.TagStruct:           "DW_TAG_structure_type",
	ir.TagClass:            "DW_TAG_class_type",
	ir.TagUnion:            "DW_TAG_union_type",
	ir.TagBase:             "DW_TAG_inheritance",
	ir.TagField:            "DW_TAG_member",
	ir.TagStaticMember:     "DW_TAG_member",
	ir.TagTemplateArgument: "DW_TAG_GNU_template_template_param",
	ir.TagPack:             "DW_TAG_GNU_template_parameter_pack",
}

var dwarfEncodings = [...]string{
	ir.AsBoolean:      "DW_ATE_boolean",
	ir.AsSigned:       "DW_ATE_signed",
	ir.AsUnsigned:     "DW_ATE_unsigned",
	ir.AsSignedChar:   "DW_ATE_signed_char",
	ir.AsUnsignedChar: "DW_ATE_unsigned_char",
	ir.AsUnicode:      "DW_ATE_UTF",
	ir.AsFloat:        "DW_ATE_float",
	ir.AsComplex:      "DW_ATE_complex_float",
}

func (w *Writer) spellDescription(node *described) string {
	d := node.Description
	f := &fields{Writer: w, unit: node.unit}
	f.word("tag", dwarfTags[d.Tag])
	f.text("name", d.Name)
	switch d.Tag {
	case ir.TagNamespace:
		f.word("scope", f.ident(d.Scope))
		f.word("exportSymbols", strconv.FormatBool(d.Has(ir.IsTransparent)))
		return f.as("!DINamespace")
	case ir.TagFunction:
		return f.subprogram(node)
	case ir.TagBlock:
		f.word("scope", f.ident(d.Scope))
		f.place(d)
		return f.as("distinct !DILexicalBlock")
	case ir.TagLocal:
		f.number("arg", d.Number)
		f.word("scope", f.ident(d.Scope))
		f.place(d)
		f.link("type", d.Type)
		f.flags(d.Flags)
		return f.as("!DILocalVariable")
	case ir.TagGlobal:
		return f.globalVariable(node)

	case ir.TagBasic:
		if d.Encoding == ir.NoEncoding {
			f.word("tag", "DW_TAG_unspecified_type")
		}
		f.number("size", d.Bits)
		f.word("encoding", dwarfEncodings[d.Encoding])
		return f.as("!DIBasicType")
	case ir.TagSignature:
		return f.subroutineType(d)
	case ir.TagArray, ir.TagVector:
		return f.arrayType(d)
	case ir.TagEnum, ir.TagStruct, ir.TagClass, ir.TagUnion:
		return f.compositeType(d)
	case ir.TagEnumerator:
		f.word("value", d.Value)
		f.word("isUnsigned", strconv.FormatBool(d.Encoding == ir.AsUnsigned))
		return f.as("!DIEnumerator")

	case ir.TagTypeArgument:
		f.word("type", f.ident(d.Type))
		return f.as("!DITemplateTypeParameter")
	case ir.TagValueArgument:
		f.link("type", d.Type)
		f.word("value", cmp.Or(constantOf(d), "null"))
		return f.as("!DITemplateValueParameter")
	case ir.TagTemplateArgument:
		f.word("value", stringOperand(d.Value))
		return f.as("!DITemplateValueParameter")
	case ir.TagPack:
		f.word("value", f.tuple(f.idents(d.Arguments)...).ident)
		return f.as("!DITemplateValueParameter")
	}
	return f.derivedType(d)
}

// constantOf returns a description's value with a type, or "".
func constantOf(d *ir.Description) string {
	if d.Value == "" {
		return ""
	}
	return fmt.Sprintf("i%d %s", d.Bits, d.Value)
}

func (f *fields) subprogram(node *described) string {
	d := node.Description
	f.linkageName(d)
	if d.Scope == nil && d.File != "" {
		f.word("scope", f.file(f.unit, d.File).ident)
	}
	f.link("scope", d.Scope)
	f.place(d)
	if d.Type == nil {
		f.word("type", f.node(fmt.Sprintf("!DISubroutineType(types: %s)", f.tuple())).ident)
	}
	f.link("type", d.Type)
	f.flags(d.Flags &^ (ir.IsDeclaration | ir.IsVirtual))
	f.list("templateParams", f.idents(d.Arguments))

	if d.Has(ir.IsDeclaration) {
		kind := "0"
		if d.Has(ir.IsVirtual) {
			kind = "DISPFlagVirtual"
			f.link("containingType", d.Scope)
			f.number("virtualIndex", d.Number)
		}
		if d.Has(ir.IsPure) {
			kind = "DISPFlagPureVirtual"
		}
		f.word("spFlags", kind)
		return f.as("!DISubprogram")
	}

	kind := "DISPFlagDefinition"
	if node.isLocal {
		kind += " | DISPFlagLocalToUnit"
	}
	if d.Unit.Has(ir.IsOptimized) {
		kind += " | DISPFlagOptimized"
		// A debugger can then say that a variable has been optimized out.
		f.list("retainedNodes", f.idents(d.Members))
	}
	f.number("scopeLine", d.Number)
	f.word("spFlags", kind)
	f.word("unit", f.unitOf(d.Unit).node.ident)
	f.link("declaration", d.Declaration)
	return f.as("distinct !DISubprogram")
}

func (f *fields) globalVariable(node *described) string {
	d := node.Description
	f.linkageName(d)
	if d.Scope == nil {
		f.word("scope", f.unit.node.ident)
	}
	f.link("scope", d.Scope)
	f.place(d)
	f.link("type", d.Type)
	f.word("isLocal", strconv.FormatBool(node.isLocal))
	f.word("isDefinition", "true")
	f.link("declaration", d.Declaration)
	f.list("templateParams", f.idents(d.Arguments))
	return f.as("distinct !DIGlobalVariable")
}

func (f *fields) subroutineType(d *ir.Description) string {
	types := append([]string{f.ident(d.Type)}, f.idents(d.Members)...)
	if d.Has(ir.IsVariadic) {
		types = append(types, "null")
	}
	f.flags(d.Flags)
	f.list("types", types)
	return f.as("!DISubroutineType")
}

func (f *fields) arrayType(d *ir.Description) string {
	count := strconv.FormatInt(d.Number, 10)
	if d.Length != nil {
		count = f.ident(d.Length)
	}
	f.link("baseType", d.Type)
	f.number("size", d.Bits)
	if d.Tag == ir.TagVector {
		f.flags(0, "DIFlagVector")
	}
	f.list("elements", []string{f.node("!DISubrange(count: " + count + ")").ident})
	return f.as("!DICompositeType")
}

func (f *fields) compositeType(d *ir.Description) string {
	f.link("scope", d.Scope)
	f.place(d)
	f.link("baseType", d.Type)
	f.number("size", d.Bits)
	f.flags(d.Flags)
	f.word("elements", f.tuple(f.idents(d.Members)...).ident)
	f.link("vtableHolder", d.Class)
	f.list("templateParams", f.idents(d.Arguments))
	return f.as("distinct !DICompositeType")
}

// derivedType is also what LLVM makes of a base and of a data member.
func (f *fields) derivedType(d *ir.Description) string {
	f.link("scope", d.Scope)
	f.place(d)
	f.word("baseType", f.ident(d.Type))
	if d.Tag == ir.TagStaticMember {
		f.flags(d.Flags | ir.IsStatic)
		f.word("extraData", constantOf(d))
		return f.as("!DIDerivedType")
	}
	f.number("size", d.Bits)
	f.number("offset", d.Offset)
	f.flags(d.Flags)
	switch {
	case d.Tag == ir.TagPointer:
		f.number("dwarfAddressSpace", f.addressClass(target.Space(d.Number)))
	case d.Tag == ir.TagMemberPointer:
		f.link("extraData", d.Class)
	case d.Tag == ir.TagBase && d.Has(ir.IsVirtual):
		f.number("offset", d.Number)
	case d.Has(ir.IsBitField):
		f.word("extraData", intOperand(64, d.Number))
	}
	return f.as("!DIDerivedType")
}
