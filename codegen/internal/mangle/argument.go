package mangle

import (
	"slices"
	"strconv"
	"strings"

	"gocc/internal/tree"
)

// templateArgs writes a list of arguments. Those of a function template, which can be overloaded,
// come with the declaration of any value parameter whose type they do not imply.
func (m *mangler) templateArgs(template *tree.Template, args *tree.Args) {
	m.write("I")
	for i, arg := range args.List {
		if template != nil && template.Kind == tree.FuncTemplate {
			if p := template.Params[i]; p.Kind == tree.IsValue && (p.Type.Dependent || p.Type.Kind == tree.Auto || p.IsPack && len(arg.Pack.List) == 0) {
				if p.IsPack {
					m.write("Tp")
				}
				m.write("Tn")
				m.typ(p.Type)
			}
		}
		m.argument(arg)
	}
	m.write("E")
}

func (m *mangler) argument(arg tree.Arg) {
	switch arg.Kind {
	case tree.IsPack:
		m.write("J")
		for _, element := range arg.Pack.List {
			m.argument(element)
		}
		m.write("E")
	case tree.IsTemplate:
		m.templateArgument(arg.Template)
	case tree.IsTerm:
		if t := arg.Term; t.Op == tree.NameTerm && isEntity(t) {
			m.term(t)
			return
		}
		m.write("X")
		m.operand(arg)
		m.write("E")
	default:
		isAddress := arg.Kind == tree.IsValue && arg.Value.Object != nil && !arg.Type.IsReference()
		if isAddress {
			m.write("Xad")
		}
		if m.operand(arg); isAddress {
			m.write("E")
		}
	}
}

func (m *mangler) templateArgument(t *tree.Template) {
	isNested := t.Kind != tree.ParamTemplate && !isRoot(t.Parent) && !m.isStd(t.Parent) && !slices.Contains(m.seen, candidate{decl: t})
	if isNested {
		m.write("N")
	}
	if m.templatePrefix(t); isNested {
		m.write("E")
	}
}

func (m *mangler) operand(arg tree.Arg) {
	if arg.Expanded {
		m.write("sp")
	}
	switch arg.Kind {
	case tree.IsType:
		m.typ(arg.Type)
	case tree.IsTerm:
		m.term(arg.Term)
	case tree.IsValue:
		m.value(arg.Value, arg.Type)
	default:
		m.argument(arg)
	}
}

func (m *mangler) value(v tree.Value, t *tree.Type) {
	if v.Object != nil {
		m.entity(v.Object.Decl)
		return
	}
	m.write("L")
	switch m.typ(t); {
	case t.IsFloating():
		digits := strconv.FormatUint(v.Lo, 16)
		m.write(strings.Repeat("0", int(2*t.Size())-len(digits)), digits)
	case t.Kind != tree.NullPtr:
		m.write(strings.Replace(v.Big(t).String(), "-", "n", 1))
	}
	m.write("E")
}

func (m *mangler) entity(d tree.Decl) {
	m.write("L_Z")
	if f, ok := d.(*tree.Func); ok {
		m.encoding(f)
	} else {
		m.name(d)
	}
	m.write("E")
}

func isEntity(t *tree.Term) bool {
	_, isVar := t.Decl.(*tree.Var)
	return isVar
}

func (m *mangler) term(t *tree.Term) {
	switch t.Op {
	case tree.ParamTerm:
		if t.Index < 0 {
			m.write("_SUBSTPACK_")
		} else {
			m.parameter(t.Index)
		}
	case tree.FuncParamTerm:
		m.write("fp")
		if m.qualifiers(t.Type.Quals); t.Index > 0 {
			m.write(strconv.Itoa(t.Index - 1))
		}
		m.write("_")
	case tree.NameTerm:
		m.unresolvedName(t)
	default:
		m.write(t.Code)
		for _, operand := range t.Operands.List {
			if t.Code == "sZ" && operand.Kind == tree.IsType && operand.Type.Kind == tree.TemplateParam {
				m.term(operand.Type.Term)
			} else {
				m.operand(operand)
			}
		}
	}
}

func (m *mangler) unresolvedName(t *tree.Term) {
	switch {
	case isEntity(t):
		m.entity(t.Decl)
		return
	case t.Type != nil:
		m.qualifierType(t.Type)
	case t.Decl != nil && isGlobal(t.Decl):
		m.write("gs")
	case t.Decl != nil:
		m.write("sr")
		m.qualifierLevels(t.Decl)
		m.write("E")
	}
	m.write(t.Code)
	m.simpleID(m.Names.Text(t.Name), t.Args)
}

func (m *mangler) simpleID(name string, args *tree.Args) {
	start := len(m.out)
	if m.write("on"); !m.operatorName(name, false) {
		m.out = m.out[:start]
		m.source(name)
	}
	if args != nil {
		m.write("I")
		for _, arg := range args.List {
			if arg.Kind != tree.IsPack {
				m.argument(arg)
				continue
			}
			for _, element := range arg.Pack.List {
				m.argument(element)
			}
		}
		m.write("E")
	}
}

// qualifierLevels spells a scope in full, where Clang spells as much of it as the program did.
func (m *mangler) qualifierLevels(d tree.Decl) {
	if isRoot(d) {
		return
	}
	if m.qualifierLevels(d.Info().Parent); d.Info().Name != 0 {
		if ns, ok := d.(*tree.Namespace); !ok || !ns.Inline {
			m.simpleID(m.Names.Text(d.Info().Name), instanceOf(d).Args)
		}
	}
}

func (m *mangler) qualifierType(t *tree.Type) {
	var levels []*tree.Term
	for ; t.Kind == tree.DependentName; t = t.Owner {
		levels = slices.Insert(levels, 0, t.Term)
	}
	m.write("sr")
	template, _ := t.Term.Decl.(*tree.Template)
	isNamed := t.Kind == tree.Specialization && template.Kind != tree.ParamTemplate
	switch {
	case isNamed:
		m.qualifierLevels(template.Parent)
		m.simpleID(m.Names.Text(template.Name), t.Term.Args)
	case levels != nil:
		m.write("N")
		fallthrough
	default:
		m.typ(t)
	}
	for _, level := range levels {
		m.simpleID(m.Names.Text(level.Name), level.Args)
	}
	if isNamed || levels != nil {
		m.write("E")
	}
}
