package llvm

import (
	"slices"
	"strconv"
	"strings"

	"github.com/llir/llvm/ir"
	"github.com/llir/llvm/ir/metadata"
	"github.com/llir/llvm/ir/types"

	"gocc/internal/core/target"
)

// Module is the IR of one unit. A function is printed as soon as it is finished, and its instructions are dropped.
type Module struct {
	Target        *target.Target
	TypedPointers bool
	SourceName    string
	Asm           []string

	types        map[typeKey]Type
	spelled      map[string]Type
	measured     map[*Struct][2]int64
	bytePointers [8]types.PointerType
	structs      []*Struct

	taken    map[string]int
	globals  []*ir.Global
	funcs    []*ir.Func
	symbols  map[string]Value
	defined  map[*ir.Func]bool
	indirect map[Value]indirection
	// definitions are the full pages of the functions' text, and page is the one being filled.
	definitions [][]byte
	page        []byte

	groups, nodes numbering
	named         []string
	pools
	zero       Integer
	repeated   []*ir.LocalIdent
	localNames map[string]bool
}

type numbering struct {
	texts   []string
	numbers map[string]int
}

func (n *numbering) of(text string) int {
	number, known := n.numbers[text]
	if !known {
		if n.numbers == nil {
			n.numbers = map[string]int{}
		}
		number, n.texts = len(n.texts), append(n.texts, text)
		n.numbers[text] = number
	}
	return number
}

// NewModule returns an empty module in the target's dialect.
func NewModule(t *target.Target) *Module {
	m := &Module{
		Target: t, TypedPointers: t.LLVM == target.LLVM14, types: map[typeKey]Type{}, spelled: map[string]Type{}, measured: map[*Struct][2]int64{},
		taken: map[string]int{}, symbols: map[string]Value{}, defined: map[*ir.Func]bool{}, localNames: map[string]bool{}, zero: Integer{I64, 0},
	}
	for space := range m.bytePointers {
		m.bytePointers[space] = types.PointerType{ElemType: I8, AddrSpace: types.AddrSpace(space)}
	}
	return m
}

func (m *Module) unique(name string) string {
	n := m.taken[name]
	if m.taken[name]++; n == 0 {
		return name
	}
	return m.unique(name + "." + strconv.Itoa(n))
}

// Attr is any number of attributes of a function, parameter or result, as they are printed.
type Attr string

func (a Attr) String() string { return string(a) }

// IsFuncAttribute implements llir's FuncAttribute.
func (Attr) IsFuncAttribute() {}

// IsParamAttribute implements llir's ParamAttribute.
func (Attr) IsParamAttribute() {}

// IsReturnAttribute implements llir's ReturnAttribute.
func (Attr) IsReturnAttribute() {}

// With returns a and then more.
func (a Attr) With(more Attr) Attr {
	if a == "" || more == "" {
		return a + more
	}
	return a + " " + more
}

// TypeAttr returns an attribute that names a type, such as byval(T).
func (m *Module) TypeAttr(name string, t Type) Attr {
	return Attr(append(m.appendType([]byte(name+"("), t), ')'))
}

// Setting returns the attribute "name"="value".
func Setting(name, value string) Attr { return Attr(Quote(name) + "=" + Quote(value)) }

// Node is a metadata node, by its number.
type Node int

// Ident implements llir's MDNode.
func (n Node) Ident() string { return "!" + strconv.Itoa(int(n)) }

// LLString implements llir's MDNode.
func (n Node) LLString() string { return n.Ident() }

// Node returns the tuple of some operands, each as it is printed.
func (m *Module) Node(operands ...string) Node {
	return Node(m.nodes.of("!{" + strings.Join(operands, ", ") + "}"))
}

// SelfNode returns a new tuple whose first operand is itself, as a loop's is.
func (m *Module) SelfNode(operands ...string) Node {
	self := Node(len(m.nodes.texts))
	m.nodes.texts = append(m.nodes.texts, "distinct !{"+strings.Join(slices.Insert(operands, 0, self.Ident()), ", ")+"}")
	return self
}

// Operand returns a constant as an operand of a node.
func (m *Module) Operand(v Value) string { return string(m.appendTyped(nil, v)) }

// NameNodes adds named metadata.
func (m *Module) NameNodes(name string, nodes []Node) {
	idents := make([]string, len(nodes))
	for i, n := range nodes {
		idents[i] = n.Ident()
	}
	m.named = append(m.named, "!"+name+" = !{"+strings.Join(idents, ", ")+"}\n")
}

// Attach adds metadata to an instruction's.
func Attach(to *ir.Metadata, kind string, n Node) {
	*to = append(*to, &metadata.Attachment{Name: kind, Node: n})
}

// Tag attaches a node that is given as it is printed, unless that is empty.
func Tag(to *ir.Metadata, kind, node string) {
	if node != "" {
		*to = append(*to, &metadata.Attachment{Name: kind, Node: printedNode(node)})
	}
}

type printedNode string

func (n printedNode) Ident() string    { return string(n) }
func (n printedNode) LLString() string { return string(n) }

// Symbol returns the function or variable that has a name, or nil.
func (m *Module) Symbol(name string) Value { return m.symbols[name] }

// NewGlobal adds a variable, under another name if its own is taken.
func (m *Module) NewGlobal(name string, content Type, space target.Space) *ir.Global {
	g := &ir.Global{ContentType: content, Typ: m.Pointer(content, space).(*types.PointerType), AddrSpace: types.AddrSpace(space)}
	g.GlobalName, m.globals = m.unique(name), append(m.globals, g)
	m.symbols[g.GlobalName] = g
	return g
}

// NewFunc adds a function, which is a declaration unless a Builder defines it.
func (m *Module) NewFunc(name string, sig *Signature) *ir.Func {
	f := &ir.Func{Sig: sig, Typ: m.Pointer(sig, target.Generic).(*types.PointerType)}
	for _, t := range sig.Params {
		f.Params = append(f.Params, &ir.Param{Typ: t})
	}
	f.GlobalName, m.funcs = m.unique(name), append(m.funcs, f)
	m.symbols[f.GlobalName] = f
	return f
}
