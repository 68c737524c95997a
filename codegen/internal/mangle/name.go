// Package mangle gives functions and variables their symbols, by the Itanium C++ ABI.
package mangle

import (
	"slices"
	"strconv"
	"strings"

	"gocc/internal/core/source"
	"gocc/internal/core/token"
	"gocc/internal/core/tree"
)

// Variant is which of a constructor's or destructor's entry points is meant.
type Variant byte

// The variants, as their symbols spell them.
const (
	Deleting Variant = '0'
	Complete Variant = '1'
	Base     Variant = '2'
)

// candidate is something that a later mention can be shortened to: a type, a declaration, or a member template of a dependent type.
type candidate struct {
	t      *tree.Type
	decl   tree.Decl
	member token.Name
}

type mangler struct {
	*tree.Unit
	out     []byte
	seen    []candidate
	variant Variant
	// template is the one whose signature is being written, or nil.
	template *tree.Template
	// depth counts the lists of parameters around what is being written.
	depth int
	// A trial only finds out which ABI tags are mentioned.
	isTrial   bool
	mentioned []string
	// label, if set, gives what is written instead of the number of a lambda or of a local or unnamed entity.
	label func(source.Pos) string
}

// Func returns the symbol of a function.
func Func(unit *tree.Unit, f *tree.Func, variant Variant) string {
	m := mangler{Unit: unit, variant: variant}
	return m.funcSymbol(f)
}

func (m *mangler) funcSymbol(f *tree.Func) string {
	if plain := plainName(m.Unit, &f.Symbol, f.ExternC); plain != "" {
		return plain
	}
	m.write("_Z")
	m.encoding(f)
	return string(m.out)
}

// Var returns the symbol of a variable.
func Var(unit *tree.Unit, v *tree.Var) string {
	m := mangler{Unit: unit}
	return m.varSymbol(v)
}

func (m *mangler) varSymbol(v *tree.Var) string {
	isPlain := v.ExternC || isGlobal(v.Parent) && !v.Static && v.Template == nil && len(m.tagsOf(v)) == 0
	if plain := plainName(m.Unit, &v.Symbol, isPlain); plain != "" {
		return plain
	}
	m.write("_Z")
	m.name(v)
	return string(m.out)
}

// Entry returns the symbol of a kernel or a variable. If label is not nil, it writes the position of each lambda,
// and of each local or unnamed entity, in the place of the number that the ABI gives it.
func Entry(unit *tree.Unit, d tree.Decl, label func(source.Pos) string) string {
	m := mangler{Unit: unit, variant: Complete, label: label}
	if f, isKernel := d.(*tree.Func); isKernel {
		return m.funcSymbol(f)
	}
	return m.varSymbol(d.(*tree.Var))
}

// Table returns the symbol of a class's table: prefix is TV for its virtual table, and TT for the table of those.
func Table(unit *tree.Unit, prefix string, class *tree.Class) string {
	m := mangler{Unit: unit, out: []byte("_Z" + prefix)}
	m.typ(class.Type)
	return string(m.out)
}

// ConstructionTable returns the symbol of the virtual table that a base has while it is being built inside a class.
func ConstructionTable(unit *tree.Unit, class *tree.Class, offset int64, base *tree.Class) string {
	m := mangler{Unit: unit, out: []byte("_ZTC")}
	m.typ(class.Type)
	m.write(strconv.FormatInt(offset, 10), "_")
	m.typ(base.Type)
	return string(m.out)
}

// Adjustment moves a pointer by some bytes, and by the offset that its virtual table holds at Entry, unless that is 0.
type Adjustment struct{ Bytes, Entry int64 }

func (a Adjustment) code() string {
	if a.Entry == 0 {
		return "h" + signed(a.Bytes) + "_"
	}
	return "v" + signed(a.Bytes) + "_" + signed(a.Entry) + "_"
}

// Thunk returns the symbol of a function that adjusts this and the result around a call of f.
func Thunk(unit *tree.Unit, f *tree.Func, variant Variant, this, result Adjustment) string {
	m := mangler{Unit: unit, out: []byte("_ZT"), variant: variant}
	if result == (Adjustment{}) {
		m.write(this.code())
	} else {
		m.write("c", this.code(), result.code())
	}
	m.encoding(f)
	return string(m.out)
}

func signed(n int64) string { return strings.Replace(strconv.FormatInt(n, 10), "-", "n", 1) }

func plainName(unit *tree.Unit, s *tree.Symbol, isPlain bool) string {
	if s.AsmLabel == "" && isPlain {
		return unit.Names.Text(s.Name)
	}
	return s.AsmLabel
}

func (m *mangler) write(texts ...string) {
	for _, text := range texts {
		m.out = append(m.out, text...)
	}
}

func (m *mangler) source(text string) { m.write(strconv.Itoa(len(text)), text) }

func isGlobal(d tree.Decl) bool { return d.Info().Parent == nil }

func (m *mangler) isStd(d tree.Decl) bool {
	_, isNamespace := d.(*tree.Namespace)
	return isNamespace && !isGlobal(d) && isGlobal(d.Info().Parent) && m.Names.Text(d.Info().Name) == "std"
}

func keyOf(d tree.Decl) candidate {
	switch d := d.(type) {
	case *tree.Class:
		return candidate{t: d.Type}
	case *tree.Enum:
		return candidate{t: d.Type}
	}
	return candidate{decl: d}
}

// substitute writes the short form of something that has been written before.
func (m *mangler) substitute(c candidate) bool {
	i := slices.Index(m.seen, c)
	if i == 0 {
		m.write("S_")
	} else if i > 0 {
		m.write("S", strings.ToUpper(strconv.FormatInt(int64(i-1), 36)), "_")
	}
	return i >= 0
}

// shortened writes d by a substitution, or by an abbreviation that the ABI has for the standard library.
func (m *mangler) shortened(d tree.Decl) bool {
	if parent := d.Info().Parent; parent != nil && m.isStd(parent) {
		const chars = "<char, std::char_traits<char>"
		abbreviations := map[string]string{
			"std::allocator": "Sa", "std::basic_string": "Sb", "std::basic_string" + chars + ", std::allocator<char>>": "Ss",
			"std::basic_istream" + chars + ">": "Si", "std::basic_ostream" + chars + ">": "So", "std::basic_iostream" + chars + ">": "Sd",
		}
		if name := m.Names.Text(d.Info().Name); name == "allocator" || strings.HasPrefix(name, "basic_") {
			if short := abbreviations[tree.Printer{Names: m.Names}.Name(d)]; short != "" {
				m.write(short)
				return true
			}
		}
	}
	return m.substitute(keyOf(d))
}

func (m *mangler) encoding(f *tree.Func) {
	defer func(template *tree.Template, depth int) { m.template, m.depth = template, depth }(m.template, m.depth)
	m.template, m.depth = f.Template, 0
	if m.name(f); f.ExternC {
		return
	}
	t := f.Type
	if f.Template != nil {
		if t = f.Template.Signature; f.Kind == tree.Ordinary {
			m.typ(t.Elem)
		}
	}
	m.params(t)
}

// parentOf puts a closure inside the variable or field that it initializes.
func parentOf(d tree.Decl) tree.Decl {
	if class, ok := d.(*tree.Class); ok && class.Context != nil {
		return class.Context
	}
	return d.Info().Parent
}

func (m *mangler) name(d tree.Decl) {
	outermost := d
	for ; !isGlobal(outermost); outermost = parentOf(outermost) {
		if f, isLocal := parentOf(outermost).(*tree.Func); isLocal {
			m.localName(f, outermost, d)
			return
		}
	}
	m.scopedName(d)
}

func (m *mangler) localName(f *tree.Func, outermost, d tree.Decl) {
	variant := m.variant
	m.write("Z")
	m.variant = Complete
	m.encoding(f)
	m.write("E")
	m.variant = variant
	if closure, ok := outermost.(*tree.Class); ok && closure.InDefault > 0 {
		m.write("d")
		if closure.InDefault > 1 {
			m.write(strconv.Itoa(int(closure.InDefault - 2)))
		}
		m.write("_")
	}
	m.scopedName(d)
	switch n := int(outermost.Info().Discriminator) - 1; {
	case m.identifier(outermost) == 0:
	case m.label != nil:
		m.write(m.label(outermost.Info().Pos))
	case n < 0:
	case n < 10:
		m.write("_", strconv.Itoa(n))
	default:
		m.write("__", strconv.Itoa(n), "_")
	}
}

func isRoot(d tree.Decl) bool {
	_, isFunc := d.(*tree.Func)
	return isFunc || isGlobal(d)
}

func (m *mangler) scopedName(d tree.Decl) {
	if parent := parentOf(d); isRoot(parent) || m.isStd(parent) {
		m.component(d)
		return
	}
	m.write("N")
	if f, ok := d.(*tree.Func); ok {
		m.qualifiers(f.Type.ThisQuals)
		m.write([...]string{"", "R", "O"}[f.Type.Ref])
	}
	m.component(d)
	m.write("E")
}

// prefix writes the scopes that lead to a name.
func (m *mangler) prefix(d tree.Decl) {
	switch {
	case isRoot(d):
	case m.isStd(d):
		m.write("St")
	case !m.shortened(d):
		m.component(d)
		m.seen = append(m.seen, keyOf(d))
		switch d.(type) {
		case *tree.Var, *tree.Field:
			m.write("M")
		}
	}
}

// component writes d after its prefix, with its template arguments.
func (m *mangler) component(d tree.Decl) {
	instance := tree.InstanceOf(d)
	if instance.Template == nil || !m.shortened(instance.Template) {
		m.prefix(parentOf(d))
		f, _ := d.(*tree.Func)
		if m.unqualified(d); instance.Template != nil && (f == nil || f.Inherited == nil) {
			m.seen = append(m.seen, candidate{decl: instance.Template})
		}
	}
	if instance.Template != nil {
		m.templateArgs(instance.Template, instance.Args)
	}
}

func (m *mangler) identifier(d tree.Decl) token.Name {
	switch d := d.(type) {
	case *tree.Class:
		return max(d.Name, d.TypedefName)
	case *tree.Enum:
		return max(d.Name, d.TypedefName)
	}
	return d.Info().Name
}

func (m *mangler) unqualified(d tree.Decl) {
	name := m.Names.Text(m.identifier(d))
	m.mentioned = append(m.mentioned, d.Info().ABITags...)
	switch d := d.(type) {
	case *tree.Func:
		m.functionName(d, name)
	case *tree.Var:
		m.internalMark(&d.Symbol, d.Constexpr && !d.Inline && d.Template == nil && d.Linkage != tree.Weak && d.Storage == tree.HostMemory)
		m.source(name)
	case *tree.Namespace:
		if name == "" {
			name = "_GLOBAL__N_1"
		}
		m.source(name)
		return
	default:
		if name == "" {
			m.unnamed(d)
		} else {
			m.source(name)
		}
	}
	for _, tag := range m.tagsOf(d) {
		m.write("B")
		m.source(tag)
	}
}

func (m *mangler) internalMark(s *tree.Symbol, isConstant bool) {
	if ns, ok := s.Parent.(*tree.Namespace); ok && (s.Static || isConstant) && (ns.Name != 0 || isGlobal(ns)) {
		m.write("L")
	}
}

func (m *mangler) unnamed(d tree.Decl) {
	if class, ok := d.(*tree.Class); ok && class.CallOperator != nil {
		m.write("Ul")
		if generic, ok := class.CallOperator.(*tree.Template); ok {
			m.params(generic.Signature)
		} else {
			m.params(class.CallOperator.(*tree.Func).Type)
		}
		m.write("E")
	} else {
		m.write("Ut")
	}
	if n := d.Info().Discriminator; m.label != nil {
		m.write(m.label(d.Info().Pos))
	} else if n > 0 {
		m.write(strconv.Itoa(int(n - 1)))
	}
	m.write("_")
}

func (m *mangler) functionName(f *tree.Func, name string) {
	switch f.Kind {
	case tree.Constructor:
		if f.Inherited == nil {
			m.write("C", string(m.variant))
			return
		}
		m.write("CI", string(m.variant))
		m.name(f.Inherited.Owner())
	case tree.Destructor:
		m.write("D", string(m.variant))
	case tree.Conversion:
		if m.write("cv"); f.Template != nil {
			m.typ(f.Template.Signature.Elem)
		} else {
			m.typ(f.Type.Elem)
		}
	default:
		if !m.operatorName(name, len(f.Type.Params) == 0 || len(f.Type.Params) == 1 && !f.HasThis()) {
			m.internalMark(&f.Symbol, false)
			m.source(name)
		}
	}
}

func (m *mangler) operatorName(name string, unary bool) bool {
	spelling, isOperator := strings.CutPrefix(name, "operator")
	if suffix, isLiteral := strings.CutPrefix(spelling, `""`); isOperator && isLiteral {
		m.write("li")
		m.source(suffix)
		return true
	}
	if !isOperator || spelling == "" || spelling[0] == '_' || spelling[0]|0x20 >= 'a' && spelling[0]|0x20 <= 'z' || spelling[0] >= '0' && spelling[0] <= '9' {
		return false
	}
	m.write(tree.OperatorCode(spelling, unary))
	return true
}

// NamesPrivate reports whether a symbol may be made from a name that only its own unit knows.
func NamesPrivate(symbol string) bool {
	return strings.Contains(symbol, "_GLOBAL__N_") || strings.Contains(symbol, "ZL") || strings.Contains(symbol, "$_")
}
