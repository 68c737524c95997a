package llvm

import "github.com/llir/llvm/ir"

// indirection defines a symbol through another.
type indirection struct {
	keyword string
	to      Value
}

// DefineAsAlias makes a function or variable that has no definition a second symbol for another.
func (m *Module) DefineAsAlias(symbol, of Value) {
	m.defineThrough(symbol, indirection{"alias", m.ConstPointer(of, symbol.Type())})
}

// DefineByResolver makes the loader call resolver for the address of f.
func (m *Module) DefineByResolver(f, resolver *ir.Func) {
	t := m.Pointer(m.Signature(f.Type(), nil, false), 0)
	m.defineThrough(f, indirection{"ifunc", m.ConstPointer(resolver, t)})
}

func (m *Module) defineThrough(symbol Value, through indirection) {
	if m.indirect == nil {
		m.indirect = map[Value]indirection{}
	}
	m.indirect[symbol] = through
}

// appendIndirect prints a symbol that is defined through another.
func (m *Module) appendIndirect(b []byte, symbol Value) []byte {
	var content Type
	b = append(m.appendValue(b, symbol), " = "...)
	switch s := symbol.(type) {
	case *ir.Func:
		content = s.Sig
		b = appendBinding(b, s.Linkage, s.Preemption, s.Visibility)
	case *ir.Global:
		content = s.ContentType
		b = appendBinding(b, s.Linkage, s.Preemption, s.Visibility)
		b = appendThreadLocal(b, s.TLSModel)
	}
	through := m.indirect[symbol]
	b = m.appendType(appendWord(b, true, through.keyword), content)
	b = m.appendTyped(append(b, ", "...), through.to)
	return append(b, '\n')
}

func (m *Module) isIndirect(symbol Value) bool {
	_, found := m.indirect[symbol]
	return found
}
