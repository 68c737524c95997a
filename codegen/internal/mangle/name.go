// Package mangle gives functions and variables their symbols, by the Itanium C++ ABI.
//
// A method writes one production of the grammar in section 5.1 of the ABI, which its comment quotes.
// Where the ABI leaves room, or Clang departs from it, the symbols are Clang's.
package mangle

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"gocc/internal/core/source"
	"gocc/internal/core/target"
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

// candidate is something that a later mention can be shortened to, by a substitution:
// a type, a declaration, or a member template of a dependent type.
type candidate struct {
	t      *tree.Type
	decl   tree.Decl
	member token.Name
}

type mangler struct {
	*tree.Unit
	out     []byte
	seen    []candidate // in the order of their numbers
	variant Variant
	// template is the one whose signature is being written, or nil.
	template *tree.Template
	// function is the one whose encoding is being written, or nil. inClause says that its requires-clause is.
	function *tree.Func
	inClause bool
	// depth counts the lists of parameters around what is being written.
	depth int
	// unary is the name in a call with one argument. Clang takes an operator there for a unary one, even after a dot.
	unary *tree.Term
	// A trial only finds out which ABI tags are mentioned.
	isTrial   bool
	mentioned []string
	// isEntry says that the symbol is the device's, even if the unit is the host's.
	isEntry bool
	// label, if set, gives what is written instead of the number of a lambda or of a local or unnamed entity.
	label func(source.Pos) string
}

// Func returns the symbol of a function.
func Func(unit *tree.Unit, f *tree.Func, variant Variant) string {
	m := mangler{Unit: unit, variant: variant}
	return m.funcSymbol(f)
}

func (m *mangler) funcSymbol(f *tree.Func) string {
	if plain := m.plainName(&f.Symbol, f.ExternC); plain != "" {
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
	// An ordinary global variable is not mangled either.
	isOrdinary := isGlobal(v.Parent) && !v.Static && v.Template == nil && v.Marks&tree.ParameterObject == 0 &&
		tree.BoundNames(m.Names.Text(v.Name)) == nil
	isPlain := v.ExternC || isOrdinary && len(m.tagsOf(v)) == 0
	if plain := m.plainName(&v.Symbol, isPlain); plain != "" {
		return plain
	}
	m.write("_Z")
	m.name(v)
	return string(m.out)
}

// Entry returns the symbol of a kernel or a variable. If label is not nil, it writes the position of each lambda,
// and of each local or unnamed entity, in the place of the number that the ABI gives it.
func Entry(unit *tree.Unit, d tree.Decl, label func(source.Pos) string) string {
	m := mangler{Unit: unit, variant: Complete, label: label, isEntry: true}
	if f, isKernel := d.(*tree.Func); isKernel {
		return m.funcSymbol(f)
	}
	return m.varSymbol(d.(*tree.Var))
}

// Type returns the name of a type, as std::type_info gives it.
func Type(unit *tree.Unit, t *tree.Type) string {
	m := mangler{Unit: unit}
	m.typ(t)
	return string(m.out)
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

// <call-offset> ::= h <offset> _ | v <offset> _ <virtual offset> _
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

// plainName returns the symbol of what is not mangled, and "" for what is.
func (m *mangler) plainName(s *tree.Symbol, isPlain bool) string {
	if s.AsmLabel == "" && isPlain {
		return m.spelled(m.Names.Text(s.Name))
	}
	return s.AsmLabel
}

func (m *mangler) write(texts ...string) {
	for _, text := range texts {
		m.out = append(m.out, text...)
	}
}

// <source-name> ::= <length> <identifier>
func (m *mangler) source(text string) {
	text = m.spelled(text)
	m.write(strconv.Itoa(len(text)), text)
}

// spelled returns an identifier as the symbols of the target have it. PTX knows only ASCII, so ö becomes $F6$ there.
func (m *mangler) spelled(identifier string) string {
	isForeign := func(r rune) bool { return r > unicode.MaxASCII }
	if !strings.ContainsFunc(identifier, isForeign) || !m.isForPTX() {
		return identifier
	}
	var text []byte
	for _, r := range identifier {
		if isForeign(r) {
			text = fmt.Appendf(text, "$%X$", r)
		} else {
			text = append(text, byte(r))
		}
	}
	return string(text)
}

func (m *mangler) isForPTX() bool {
	t := m.Types.Target()
	if m.isEntry && t.GPU != nil {
		t = t.GPU
	}
	return t.Arch == target.NVPTX
}

// index writes a number that the ABI counts in the series "", 0, 1, ... and the underscore that ends it.
func (m *mangler) index(n int) {
	if n > 0 {
		m.write(strconv.Itoa(n - 1))
	}
	m.write("_")
}

// isGlobal reports whether d is the global namespace.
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

// substitute writes the short form of something that has been written before, and reports whether it has been.
//
//	<substitution> ::= S_ | S <seq-id> _
func (m *mangler) substitute(c candidate) bool {
	switch i := slices.Index(m.seen, c); {
	case i < 0:
		return false
	case i == 0:
		m.write("S_")
	default:
		m.write("S", strings.ToUpper(strconv.FormatInt(int64(i-1), 36)), "_")
	}
	return true
}

// shortened writes d by a substitution, or by an abbreviation that the ABI has for the standard library.
func (m *mangler) shortened(d tree.Decl) bool {
	if short := m.abbreviation(d); short != "" {
		m.write(short)
		return true
	}
	return m.substitute(keyOf(d))
}

func (m *mangler) abbreviation(d tree.Decl) string {
	if isGlobal(d) || !m.isStd(d.Info().Parent) {
		return ""
	}
	if name := m.Names.Text(d.Info().Name); name != "allocator" && !strings.HasPrefix(name, "basic_") {
		return ""
	}
	printer := tree.Printer{Names: m.Names}
	switch printer.Name(d) {
	case "std::allocator":
		return "Sa"
	case "std::basic_string":
		return "Sb"
	case "std::basic_string<char, std::char_traits<char>, std::allocator<char>>":
		return "Ss"
	case "std::basic_istream<char, std::char_traits<char>>":
		return "Si"
	case "std::basic_ostream<char, std::char_traits<char>>":
		return "So"
	case "std::basic_iostream<char, std::char_traits<char>>":
		return "Sd"
	}
	return ""
}

// encoding writes a function's name and parameters. The instance of a template has those of the template,
// and its result before them.
//
//	<encoding> ::= <name> <bare-function-type>
func (m *mangler) encoding(f *tree.Func) {
	// f may stand inside another function's symbol.
	outerTemplate := m.template
	outerDepth := m.depth
	outerFunction := m.function
	defer func() {
		m.function = outerFunction
		m.template = outerTemplate
		m.depth = outerDepth
	}()
	m.template = f.Template
	if !m.inClause {
		m.function = f
	}
	m.depth = 0

	m.name(f)
	if f.ExternC {
		return
	}
	t := f.Type
	if f.Template != nil {
		t = f.Template.Signature
		if f.Kind == tree.Ordinary {
			m.typ(t.Elem)
		}
	}
	m.params(t)
	if f.Constraints != nil {
		m.requiresClause(f.Constraints.Trailing)
	}
}

// parentOf puts a closure inside the variable or field that it initializes, and a friend whose constraints depend on
// its class inside that.
func parentOf(d tree.Decl) tree.Decl {
	if class, ok := d.(*tree.Class); ok && class.Context != nil {
		return class.Context
	}
	if f, ok := d.(*tree.Func); ok && isMemberLike(f) {
		return f.Constraints.FriendOf
	}
	return d.Info().Parent
}

func isMemberLike(f *tree.Func) bool { return f.Constraints != nil && f.Constraints.FriendOf != nil }

// <name> ::= <nested-name> | <unscoped-name> | <local-name>
func (m *mangler) name(d tree.Decl) {
	if v, ok := d.(*tree.Var); ok && v.Marks&tree.ParameterObject != 0 {
		m.parameterObject(v)
		return
	}
	outermost := d
	for ; !isGlobal(outermost); outermost = parentOf(outermost) {
		if f, isLocal := parentOf(outermost).(*tree.Func); isLocal {
			m.localName(f, outermost, d)
			return
		}
	}
	m.scopedName(d)
}

// localName writes d, which is or lies in outermost, a declaration of the function f.
//
//	<local-name> ::= Z <encoding> E <name> [<discriminator>]
//	             ::= Z <encoding> Ed [<parameter number>] _ <name>
func (m *mangler) localName(f *tree.Func, outermost, d tree.Decl) {
	variant := m.variant
	m.write("Z")
	m.variant = Complete
	m.encoding(f)
	m.write("E")
	m.variant = variant
	if closure, ok := outermost.(*tree.Class); ok && closure.InDefault > 0 {
		m.write("d")
		m.index(int(closure.InDefault - 1))
	}
	m.scopedName(d)
	if identifier(outermost) != 0 {
		m.discriminator(outermost.Info())
	}
}

// discriminator tells apart the entities of one name in a function. The first has none.
//
//	<discriminator> ::= _ <digit> | __ <number> _
func (m *mangler) discriminator(e *tree.Entity) {
	switch n := int(e.Discriminator) - 1; {
	case m.label != nil:
		m.write(m.label(e.Pos))
	case n >= 10:
		m.write("__", strconv.Itoa(n), "_")
	case n >= 0:
		m.write("_", strconv.Itoa(n))
	}
}

// isRoot reports whether the names in the scope d need no prefix.
func isRoot(d tree.Decl) bool {
	_, isFunc := d.(*tree.Func)
	return isFunc || isGlobal(d)
}

// <unscoped-name> ::= [St] <unqualified-name>
// <nested-name>   ::= N [<CV-qualifiers>] [<ref-qualifier>] <prefix> <unqualified-name> E
func (m *mangler) scopedName(d tree.Decl) {
	if !m.nests(parentOf(d)) {
		m.component(d)
		return
	}
	m.write("N")
	if f, ok := d.(*tree.Func); ok {
		m.qualifiers(f.Type.ThisQuals)
		m.write(refQualifierCodes[f.Type.Ref])
	}
	m.component(d)
	m.write("E")
}

// nests reports whether a name in a scope is a nested one, between N and E.
func (m *mangler) nests(scope tree.Decl) bool { return !isRoot(scope) && !m.isStd(scope) }

// prefix writes the scopes that lead to a name.
func (m *mangler) prefix(d tree.Decl) {
	if isRoot(d) {
		return
	}
	if m.isStd(d) {
		m.write("St")
		return
	}
	if m.templateAround(d) || m.shortened(d) {
		return
	}
	m.component(d)
	m.seen = append(m.seen, keyOf(d))
	switch d.(type) {
	case *tree.Var, *tree.Field:
		m.write("M") // a closure in its initializer follows
	}
}

// component writes d after its prefix, with its template arguments.
func (m *mangler) component(d tree.Decl) {
	instance := tree.InstanceOf(d)
	if instance.Template == nil || !m.shortened(instance.Template) {
		m.prefix(parentOf(d))
		m.unqualified(d)
		f, isFunc := d.(*tree.Func)
		isInherited := isFunc && f.Inherited != nil
		if instance.Template != nil && !isInherited {
			m.seen = append(m.seen, candidate{decl: instance.Template})
		}
	}
	if instance.Template != nil {
		m.templateArgs(instance.Template, instance.Args)
	}
}

// identifier returns the name of d, or that of the typedef which gives an unnamed type its linkage [dcl.typedef].
func identifier(d tree.Decl) token.Name {
	if name := d.Info().Name; name != 0 {
		return name
	}
	switch d := d.(type) {
	case *tree.Class:
		return d.TypedefName
	case *tree.Enum:
		return d.TypedefName
	}
	return 0
}

// <unqualified-name> ::= (<operator-name> | <ctor-dtor-name> | <source-name> | <unnamed-type-name>) [<abi-tags>]
func (m *mangler) unqualified(d tree.Decl) {
	name := m.Names.Text(identifier(d))
	m.mentioned = append(m.mentioned, d.Info().ABITags...)
	switch d := d.(type) {
	case *tree.Func:
		if isMemberLike(d) {
			m.write("F")
		}
		m.functionName(d, name)
	case *tree.Var:
		if bound := tree.BoundNames(name); bound != nil {
			m.write("DC")
			for _, part := range bound {
				m.source(part)
			}
			m.write("E")
			break
		}
		// A constant of the host is private to its unit, unless it is inline, an instance or weak [basic.link].
		isShared := d.Inline || d.Template != nil || d.Linkage == tree.Weak
		m.internalMark(&d.Symbol, d.Constexpr && d.Storage == tree.HostMemory && !isShared)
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

// internalMark writes the L that Clang and GCC put before a name with internal linkage.
func (m *mangler) internalMark(s *tree.Symbol, isConstant bool) {
	namespace, ok := s.Parent.(*tree.Namespace)
	if !ok || !s.Static && !isConstant {
		return
	}
	// An unnamed namespace has said it already.
	if namespace.Name != 0 || isGlobal(namespace) {
		m.write("L")
	}
}

// <unnamed-type-name> ::= Ut [<number>] _ | Ul <lambda-sig> E [<number>] _
func (m *mangler) unnamed(d tree.Decl) {
	if class, ok := d.(*tree.Class); ok && class.CallOperator != nil {
		m.write("Ul")
		if class.Head != nil {
			m.closureHead(class.Head)
		}
		if generic, ok := class.CallOperator.(*tree.Template); ok {
			m.params(generic.Signature)
		} else {
			m.params(class.CallOperator.(*tree.Func).Type)
		}
		m.write("E")
	} else {
		m.write("Ut")
	}
	if m.label != nil {
		m.write(m.label(d.Info().Pos), "_")
	} else {
		m.index(int(d.Info().Discriminator))
	}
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
		m.write("cv")
		if f.Template != nil {
			m.typ(f.Template.Signature.Elem)
		} else {
			m.typ(f.Type.Elem)
		}
	default:
		isUnary := len(f.Type.Params) == 0 || len(f.Type.Params) == 1 && !f.HasThis()
		if isOperator(name) {
			m.operatorName(name, isUnary)
		} else {
			m.internalMark(&f.Symbol, false)
			m.source(name)
		}
	}
}

// isOperator tells a name such as "operator+" or "operator new" from an identifier such as operator_t.
func isOperator(name string) bool {
	spelling, ok := strings.CutPrefix(name, "operator")
	if !ok || spelling == "" {
		return false
	}
	next := rune(spelling[0])
	goesOn := next == '_' || next == '$' || next >= utf8.RuneSelf || unicode.IsLetter(next) || unicode.IsDigit(next)
	return !goesOn
}

// <operator-name> ::= <two letters> | li <source-name>
func (m *mangler) operatorName(name string, unary bool) {
	spelling := strings.TrimPrefix(name, "operator")
	if suffix, isLiteral := strings.CutPrefix(spelling, `""`); isLiteral {
		m.write("li")
		m.source(suffix)
		return
	}
	m.write(tree.OperatorCode(spelling, unary))
}
