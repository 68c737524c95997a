package mangle

import (
	"strconv"

	"gocc/internal/core/tree"
)

var basicCodes = [...]string{
	tree.Void: "v", tree.Bool: "b", tree.Char: "c", tree.WChar: "w", tree.Char16: "Ds", tree.Char32: "Di", tree.SChar: "a", tree.UChar: "h",
	tree.Short: "s", tree.UShort: "t", tree.Int: "i", tree.UInt: "j", tree.Long: "l", tree.ULong: "m", tree.LongLong: "x", tree.ULongLong: "y",
	tree.Int128: "n", tree.UInt128: "o", tree.BFloat16: "DF16b", tree.Float16: "DF16_", tree.Half: "Dh", tree.Float: "f", tree.Double: "d",
	tree.LongDouble: "e", tree.Float80: "e", tree.Float128: "g", tree.NullPtr: "Dn", tree.Auto: "Da", tree.DecltypeAuto: "Dc", tree.Expansion: "",
}

func (m *mangler) qualifiers(quals tree.Quals) {
	if space := quals.Space(); space != 0 {
		m.write("U")
		m.source("AS" + strconv.Itoa(int(space)))
	}
	for i, letter := range "rVK" {
		if quals&(tree.Restrict>>i) != 0 {
			m.write(string(letter))
		}
	}
}

func (m *mangler) params(t *tree.Type) {
	m.depth++
	for _, param := range t.Params {
		m.typ(param)
	}
	m.depth--
	if t.Variadic {
		m.write("z")
	} else if len(t.Params) == 0 {
		m.write("v")
	}
}

func (m *mangler) typ(t *tree.Type) {
	t = m.Types.Canonical(t)
	isQualified := t.Quals != 0 && t.Kind != tree.Array
	switch {
	case !isQualified && basicCodes[t.Kind] != "":
		m.write(basicCodes[t.Kind])
		return
	case !isQualified && t.Kind == tree.Record && m.shortened(t.Class) || m.substitute(candidate{t: t}):
		return
	case isQualified && t.Quals&^tree.AtomicQual == 0:
		m.write("U7_Atomic")
		m.typ(t.Unqual)
	case isQualified && t.Quals&tree.AtomicQual != 0:
		m.qualifiers(t.Quals)
		m.typ(m.Types.Qualified(t.Unqual, tree.AtomicQual))
	case isQualified:
		m.qualifiers(t.Quals)
		m.typ(t.Unqual)
	default:
		m.compound(t)
	}
	m.seen = append(m.seen, candidate{t: t})
}

func (m *mangler) compound(t *tree.Type) {
	switch t.Kind {
	case tree.Pointer, tree.LValueRef, tree.RValueRef:
		m.write([...]string{"P", "R", "O"}[t.Kind-tree.Pointer])
		m.typ(t.Elem)
	case tree.MemberPointer:
		m.write("M")
		if m.typ(t.Owner); t.Elem.Kind == tree.Function {
			// The type of a member function takes a number, but equals no other type.
			m.compound(t.Elem)
			m.seen = append(m.seen, candidate{})
		} else {
			m.typ(t.Elem)
		}
	case tree.Complex:
		m.write("C")
		m.typ(t.Elem)
	case tree.Array:
		m.sequence("A", t)
	case tree.Vector, tree.ExtVector:
		m.sequence("Dv", t)
	case tree.Function:
		if m.qualifiers(t.ThisQuals); t.Noexcept {
			m.write("Do")
		}
		m.write("F")
		m.typ(t.Elem)
		m.params(t)
		m.write([...]string{"", "R", "O"}[t.Ref], "E")
	case tree.Record:
		m.name(t.Class)
	case tree.Enumeration:
		m.name(t.Enum)
	default:
		m.dependentType(t)
	}
}

func (m *mangler) sequence(code string, t *tree.Type) {
	if m.write(code); t.Term != nil {
		m.term(t.Term)
	} else if t.Len != tree.UnknownLen {
		m.write(strconv.FormatInt(t.Len, 10))
	}
	m.write("_")
	m.typ(t.Elem)
}

func (m *mangler) dependentType(t *tree.Type) {
	switch t.Kind {
	case tree.TemplateParam:
		m.term(t.Term)
	case tree.Expansion:
		m.write("Dp")
		m.typ(t.Elem)
	case tree.Decltype:
		if code := t.Term.Code; t.Term.Op != tree.OperatorTerm || code == "dt" || code == "pt" {
			m.write("Dt")
		} else {
			m.write("DT")
		}
		m.term(t.Term)
		m.write("E")
	case tree.Trait:
		m.write("u")
		m.source(t.Term.Code)
		m.write("I")
		m.typ(t.Elem)
		m.write("E")
	default:
		template, _ := t.Term.Decl.(*tree.Template)
		isNested := t.Kind == tree.DependentName || template.Kind != tree.ParamTemplate && !isRoot(template.Parent) && !m.isStd(template.Parent)
		if isNested {
			m.write("N")
		}
		if m.dependentComponent(t); isNested {
			m.write("E")
		}
	}
}

func (m *mangler) dependentComponent(t *tree.Type) {
	if t.Kind != tree.DependentName {
		template := t.Term.Decl.(*tree.Template)
		m.templatePrefix(template)
		m.templateArgs(template, m.packed(template, t.Term.Args))
		return
	}
	member := candidate{t: t.Owner, member: t.Term.Name}
	if t.Term.Args != nil && m.substitute(member) {
		m.templateArgs(nil, t.Term.Args)
		return
	}
	switch owner := t.Owner; {
	case owner.Kind != tree.DependentName && owner.Kind != tree.Specialization:
		m.typ(owner)
	case !m.substitute(candidate{t: owner}):
		m.dependentComponent(owner)
		m.seen = append(m.seen, candidate{t: owner})
	}
	if m.source(m.Names.Text(t.Term.Name)); t.Term.Args != nil {
		m.seen = append(m.seen, member)
		m.templateArgs(nil, t.Term.Args)
	}
}

// packed gathers the arguments for the pack of a template template parameter, which sema leaves unmatched.
func (m *mangler) packed(template *tree.Template, args *tree.Args) *tree.Args {
	if template.Kind != tree.ParamTemplate || m.template == nil || template.Index < 0 || template.Index >= len(m.template.Params) {
		return args
	}
	params := m.template.Params[template.Index].Params
	last := len(params) - 1
	if last < 0 || !params[last].IsPack || len(args.List) < last {
		return args
	}
	if rest := args.List[last:]; len(rest) != 1 || rest[0].Kind != tree.IsPack {
		return m.Types.Args(append(args.List[:last:last], tree.Arg{Kind: tree.IsPack, Pack: m.Types.Args(rest)}))
	}
	return args
}

func (m *mangler) templatePrefix(t *tree.Template) {
	if m.shortened(t) {
		return
	}
	if t.Kind == tree.ParamTemplate {
		m.parameter(t.Index)
	} else {
		m.component(t)
	}
	m.seen = append(m.seen, candidate{decl: t})
}

func (m *mangler) parameter(index int) {
	if m.write("T"); index > 0 {
		m.write(strconv.Itoa(index - 1))
	}
	m.write("_")
}
