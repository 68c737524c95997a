package mangle

import (
	"strconv"

	"gocc/internal/core/tree"
)

// basicCodes has the <builtin-type> of each kind that has one, and "" for the others.
var basicCodes = [tree.Expansion + 1]string{
	tree.Void: "v", tree.Bool: "b", tree.NullPtr: "Dn", tree.Auto: "Da", tree.DecltypeAuto: "Dc",
	tree.Char: "c", tree.WChar: "w", tree.Char8: "Du", tree.Char16: "Ds", tree.Char32: "Di",
	tree.SChar: "a", tree.UChar: "h",
	tree.Short: "s", tree.UShort: "t", tree.Int: "i", tree.UInt: "j", tree.Long: "l", tree.ULong: "m",
	tree.LongLong: "x", tree.ULongLong: "y", tree.Int128: "n", tree.UInt128: "o",
	tree.BFloat16: "DF16b", tree.Float16: "DF16_", tree.Half: "Dh", tree.Float: "f", tree.Double: "d",
	tree.LongDouble: "e", tree.Float80: "e", tree.Float128: "g",
}

var (
	pointerCodes      = [...]string{tree.Pointer: "P", tree.LValueRef: "R", tree.RValueRef: "O"}
	refQualifierCodes = [...]string{tree.LValueOnly: "R", tree.RValueOnly: "O"}
)

// qualifiers writes an address space as a vendor's extension, and then the qualifiers of the language.
//
//	<qualifiers> ::= [U <source-name>] [r] [V] [K]
func (m *mangler) qualifiers(quals tree.Quals) {
	if space := quals.Space(); space != 0 {
		m.write("U")
		m.source("AS" + strconv.Itoa(int(space)))
	}
	if quals&tree.Restrict != 0 {
		m.write("r")
	}
	if quals&tree.Volatile != 0 {
		m.write("V")
	}
	if quals&tree.Const != 0 {
		m.write("K")
	}
}

// params writes the parameters of the function type t: v for none, and z for an ellipsis.
// typ writes a <type>. Any but an unqualified basic one becomes a candidate for substitution, after its parts.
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
	isQualified := t.Quals != 0 && t.Kind != tree.Array // an array leaves that to its elements
	if !isQualified && basicCodes[t.Kind] != "" && t.Term == nil {
		m.write(basicCodes[t.Kind])
		return
	}
	if !isQualified && t.Kind == tree.Record && m.shortened(t.Class) {
		return
	}
	if !isQualified && t.Kind == tree.Placeholder {
		// The type of a parameter as in template <Text text> is written as its template.
		m.templateArgument(t.Term.Decl.(*tree.Template))
		return
	}
	if m.substitute(candidate{t: t}) {
		return
	}
	switch {
	case !isQualified:
		m.compound(t)
	case t.Quals == tree.AtomicQual:
		m.write("U7_Atomic")
		m.typ(t.Unqual)
	default:
		// To the ABI, _Atomic(T) is a type of its own, on which the qualifiers stand.
		m.qualifiers(t.Quals)
		m.typ(m.Types.Qualified(t.Unqual, t.Quals&tree.AtomicQual))
	}
	m.seen = append(m.seen, candidate{t: t})
}

func (m *mangler) compound(t *tree.Type) {
	switch t.Kind {
	case tree.Pointer, tree.LValueRef, tree.RValueRef:
		m.write(pointerCodes[t.Kind])
		m.typ(t.Elem)
	case tree.MemberPointer:
		m.write("M")
		m.typ(t.Owner)
		if t.Elem.Kind == tree.Function {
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
		m.qualifiers(t.ThisQuals)
		if t.Noexcept {
			m.write("Do")
		} else if t.NoexceptIf != nil {
			m.write("DO")
			m.term(t.NoexceptIf)
			m.write("E")
		}
		m.write("F")
		m.typ(t.Elem)
		m.params(t)
		m.write(refQualifierCodes[t.Ref], "E")
	case tree.Auto, tree.DecltypeAuto:
		m.constrainedPlaceholder(t)
	case tree.Record:
		m.name(t.Class)
	case tree.Enumeration:
		m.name(t.Enum)
	default:
		m.dependentType(t)
	}
}

// sequence writes an array or a vector.
//
//	<array-type> ::= A [<number> | <expression>] _ <type>
func (m *mangler) sequence(code string, t *tree.Type) {
	m.write(code)
	if t.Term != nil {
		m.term(t.Term)
	} else if t.Len != tree.UnknownLen {
		m.write(strconv.FormatInt(t.Len, 10))
	}
	m.write("_")
	m.typ(t.Elem)
}

// dependentType writes a type that stands only in the signature of a template.
func (m *mangler) dependentType(t *tree.Type) {
	switch t.Kind {
	case tree.TemplateParam:
		m.term(t.Term)
	case tree.Expansion:
		m.write("Dp")
		m.typ(t.Elem)
	case tree.Decltype:
		// Dt is for a name or a member access, of which decltype gives the declared type.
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
		isNested := t.Kind == tree.DependentName || m.isNestedTemplate(template)
		if isNested {
			m.write("N")
		}
		m.dependentComponent(t)
		if isNested {
			m.write("E")
		}
	}
}

func (m *mangler) isNestedTemplate(t *tree.Template) bool {
	return t.Kind != tree.ParamTemplate && m.nests(t.Parent)
}

// dependentComponent writes A<T> or T::name<U> as it stands between N and E.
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
	m.source(m.Names.Text(t.Term.Name))
	if t.Term.Args != nil {
		m.seen = append(m.seen, member)
		m.templateArgs(nil, t.Term.Args)
	}
}

// packed gathers the arguments for the pack of a template template parameter, which sema leaves unmatched.
func (m *mangler) packed(template *tree.Template, args *tree.Args) *tree.Args {
	if template.Kind != tree.ParamTemplate || m.template == nil {
		return args
	}
	if template.Index < 0 || template.Index >= len(m.template.Params) {
		return args
	}
	params := m.template.Params[template.Index].Params
	last := len(params) - 1
	if last < 0 || !params[last].IsPack || len(args.List) < last {
		return args
	}
	rest := args.List[last:]
	if len(rest) == 1 && rest[0].Kind == tree.IsPack {
		return args
	}
	pack := tree.Arg{Kind: tree.IsPack, Pack: m.Types.Args(rest)}
	return m.Types.Args(append(args.List[:last:last], pack))
}

// templatePrefix writes the name of a template, without arguments.
func (m *mangler) templatePrefix(t *tree.Template) {
	if m.shortened(t) {
		return
	}
	if t.Kind == tree.ParamTemplate {
		m.parameter(t.Index, t.Depth)
	} else {
		m.component(t)
	}
	m.seen = append(m.seen, candidate{decl: t})
}

// <template-param> ::= T [L <level> _] [<number>] _
func (m *mangler) parameter(index, depth int) {
	m.write("T")
	if depth > 0 {
		m.write("L")
		m.index(depth)
	}
	m.index(index)
}
