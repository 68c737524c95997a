package ir

import (
	"errors"
	"fmt"
	"slices"

	"gocc/internal/core/source"
	"gocc/internal/core/target"
)

// A Linker copies symbols from other modules into one. That also serves to take a part out of a module, and to move
// code to another target. The hooks may be nil.
type Linker struct {
	// Into must not borrow its positions from the front end.
	Into *Module
	// Rename gives the name under which a symbol is linked.
	Rename func(*Symbol) string
	// MapSpace gives the address space that takes the place of one, in every type.
	MapSpace func(target.Space) target.Space
	// OnlyDeclare picks the definitions that are to become external declarations.
	OnlyDeclare func(*Symbol) bool
}

// A LinkError says that two symbols of one name cannot be joined.
type LinkError struct {
	Symbol *Symbol // the later one
	Reason string
}

func (e *LinkError) Error() string { return fmt.Sprintf("'%s' %s", e.Symbol.Name, e.Reason) }

// Link copies a whole module, which stays as it is. It returns what each symbol has become.
//
// A local symbol is always new, and gets a suffix if its name is taken. Of two others with one name, a definition
// wins over a declaration, an External one over the rest, and otherwise the first.
func (l *Linker) Link(from *Module) (map[*Symbol]*Symbol, error) {
	linked, err := l.LinkReached(from, slices.Collect(from.Symbols()))
	copyHooks := func(to, hooks []Hook) []Hook {
		for _, hook := range hooks {
			to = append(to, Hook{linked[&hook.Func.Symbol].Func, hook.Priority})
		}
		return to
	}
	l.Into.Constructors = copyHooks(l.Into.Constructors, from.Constructors)
	l.Into.Destructors = copyHooks(l.Into.Destructors, from.Destructors)
	l.Into.Asm = append(l.Into.Asm, from.Asm...)
	return linked, err
}

// LinkReached is Link for only the roots and what their definitions refer to.
func (l *Linker) LinkReached(from *Module, roots []*Symbol) (map[*Symbol]*Symbol, error) {
	c := newCopier(*l, from)
	c.link(roots...)
	return c.symbols, errors.Join(c.errors...)
}

// Gradually returns a function that is LinkReached for one root after another, and copies nothing twice.
// The module may grow between its calls. None of its definitions may clash with one that is there.
func (l *Linker) Gradually(from *Module) func(root *Symbol) *Symbol {
	c := newCopier(*l, from)
	return func(root *Symbol) *Symbol {
		c.link(root)
		return c.symbols[root]
	}
}

// Clone adds a copy of f to its module. A recursive call in it still goes to f.
func (f *Func) Clone(name string) *Func {
	clone := f.Module.NewFunc(name, f.Sig)
	c := newCopier(Linker{Into: f.Module}, f.Module)
	c.describe(&clone.Symbol, &f.Symbol)
	c.body(clone, f)
	clone.Description = nil // each has only one body
	return clone
}

// copier copies from one module. Within a single module it leaves types, symbols and positions as they are.
type copier struct {
	Linker
	from       *Module
	symbols    map[*Symbol]*Symbol
	types      map[*Type]*Type
	signatures map[*Signature]*Signature
	pending    []*Symbol // whose definitions are still to be copied
	errors     []error
}

func newCopier(l Linker, from *Module) *copier {
	return &copier{
		Linker:     l,
		from:       from,
		symbols:    map[*Symbol]*Symbol{},
		types:      map[*Type]*Type{},
		signatures: map[*Signature]*Signature{},
	}
}

func (c *copier) link(roots ...*Symbol) {
	for _, root := range roots {
		c.symbol(root)
	}
	for i := 0; i < len(c.pending); i++ {
		c.define(c.pending[i])
	}
	c.pending = nil
}

func (c *copier) symbol(s *Symbol) *Symbol {
	if c.from == c.Into {
		return s
	}
	if known := c.symbols[s]; known != nil {
		return known
	}
	name := s.Name
	if c.Rename != nil {
		name = c.Rename(s)
	}
	defines := s.IsDefined() && (c.OnlyDeclare == nil || !c.OnlyDeclare(s))
	isLocal := defines && s.Linkage.IsLocal()

	to := c.Into.Lookup(name)
	switch {
	case to == nil || isLocal:
		to = c.declare(s, name)
	case to.Linkage.IsLocal():
		// The name belongs to the symbol that other modules can see.
		local := to
		c.Into.enter(local, name, local.addr.Type.Space)
		delete(c.Into.symbols, name)
		to = c.declare(s, name)
	case (to.Func == nil) != (s.Func == nil) || to.addr.Type != c.typ(s.addr.Type):
		c.errors = append(c.errors, &LinkError{s, "is declared as two different kinds of symbol"})
		to = c.declare(s, name)
	case defines && to.IsDefined() && to.Linkage == External && s.Linkage == External:
		c.errors = append(c.errors, &LinkError{s, "is defined more than once"})
		defines = false
	case to.IsDefined() && s.Linkage != External:
		defines = false
	}
	c.symbols[s] = to
	switch {
	case defines:
		c.describe(to, s)
		c.pending = append(c.pending, s)
	case s.IsDefined() && !to.IsDefined():
		to.Linkage = External
	}
	return to
}

func (c *copier) declare(s *Symbol, name string) *Symbol {
	var to *Symbol
	if s.Global != nil {
		to = &c.Into.NewGlobal(name, nil, c.typ(s.addr.Type).Space).Symbol
	} else {
		to = &c.Into.NewFunc(name, nil).Symbol
	}
	c.describe(to, s)
	return to
}

// describe copies all but the name and the definition.
func (c *copier) describe(to, from *Symbol) {
	to.SourceName = from.SourceName
	to.Description = from.Description
	to.Linkage = from.Linkage
	to.Visibility = from.Visibility
	to.Local = from.Local
	to.Used = from.Used
	to.Retained = from.Retained
	to.Mergeable = from.Mergeable
	to.Section = from.Section
	to.Align = from.Align
	if from.Global != nil {
		to.Global.Content = c.typ(from.Global.Content)
		to.Global.ReadOnly = from.Global.ReadOnly
		to.Global.ThreadLocal = from.Global.ThreadLocal
		to.Global.HostVisible = from.Global.HostVisible
		to.Global.Managed = from.Global.Managed
	} else {
		to.Func.IsResolved = from.Func.IsResolved
		to.Func.Sig = c.signature(from.Func.Sig)
		to.Func.Attributes = from.Func.Attributes
	}
}

func (c *copier) define(s *Symbol) {
	to := c.symbols[s]
	to.AliasOf = nil
	if s.AliasOf != nil {
		to.AliasOf = c.symbol(s.AliasOf)
	}
	switch {
	case s.Func != nil:
		c.body(to.Func, s.Func)
	case s.AliasOf != nil:
		to.Global.Init = nil
	default:
		to.Global.Init = c.constant(s.Global.Init)
	}
}

func (c *copier) body(to, from *Func) {
	to.DropBody()
	to.Pos = c.pos(from.Pos)
	to.scopes = slices.Clone(from.scopes)
	blocks := make([]*Block, from.NumBlocks())
	values := make([]*Value, from.NumValues())
	copyBlocks := func(list []*Block) []*Block {
		return mapSlice(list, func(block *Block) *Block { return blocks[block.ID] })
	}
	copyValue := func(v *Value) *Value {
		like := to.NewValue(v.Op, nil, v.Args...)
		c.fill(like, v)
		if from.Pos != 0 {
			like.Pos = c.pos(v.Pos)
			like.Scope = v.Scope
		}
		values[v.ID] = like
		return like
	}

	// A use may stand before its definition, so everything is made first and connected afterwards.
	to.Params = mapSlice(from.Params, copyValue)
	for _, block := range from.Blocks {
		blocks[block.ID] = to.NewBlock(block.Name)
		blocks[block.ID].Values = mapSlice(block.Values, copyValue)
	}
	to.Blocks = copyBlocks(from.Blocks)
	for i, block := range to.Blocks {
		block.Succs = copyBlocks(from.Blocks[i].Succs)
		for _, v := range block.Values {
			v.Block = block
			if v.Op == OpPhi {
				v.Aux = &Edges{copyBlocks(v.Edges())}
			}
			for n, arg := range v.Args {
				if arg.IsConst() {
					v.Args[n] = c.constant(arg)
				} else {
					v.Args[n] = values[arg.ID]
				}
			}
		}
	}
}

// fill copies all of a value that does not lead to other values or to blocks.
func (c *copier) fill(to, from *Value) {
	to.Type = c.typ(from.Type)
	to.Flags = from.Flags
	to.AuxInt = from.AuxInt
	to.Aux = c.aux(from.Aux)
	to.Name = from.Name
	if from.Op == OpSpaceCast && to.Type == c.typ(from.Args[0].Type) {
		to.Op = OpBitCast // the two spaces have become one
	}
}

func (c *copier) constant(v *Value) *Value {
	switch {
	case c.from == c.Into || v.Op == OpConst && c.typ(v.Type) == v.Type:
		return v
	case v.Op == OpAddr:
		return c.symbol(v.Symbol()).Addr()
	}
	like := &Value{Op: v.Op, Args: mapSlice(v.Args, c.constant)}
	c.fill(like, v)
	if like.Op == OpBitCast {
		return ConstCast(OpBitCast, like.Args[0], like.Type)
	}
	return like
}

func (c *copier) aux(aux Aux) Aux {
	switch aux := aux.(type) {
	case *Type:
		return c.typ(aux)
	case *Call:
		return &Call{Sig: c.signature(aux.Sig), Extra: mapSlice(aux.Extra, c.param), Flags: aux.Flags}
	case *Intrinsic:
		like := *aux
		like.Pointees = mapSlice(aux.Pointees, c.typ)
		return &like
	case *Asm:
		like := *aux
		like.Pointees = mapSlice(aux.Pointees, c.typ)
		return &like
	}
	return aux
}

func (c *copier) signature(sig *Signature) *Signature {
	if c.signatures[sig] == nil {
		c.signatures[sig] = &Signature{c.param(sig.Result), mapSlice(sig.Params, c.param), sig.Variadic}
	}
	return c.signatures[sig]
}

func (c *copier) param(p Param) Param {
	p.Type = c.typ(p.Type)
	p.Pointee = c.typ(p.Pointee)
	return p
}

func (c *copier) typ(t *Type) *Type {
	if t == nil || c.from == c.Into {
		return t
	}
	switch t.Kind {
	case KindInt:
		return c.Into.Int(t.Bits)
	case KindPointer:
		if c.MapSpace != nil {
			return c.Into.Pointer(c.MapSpace(t.Space))
		}
		return c.Into.Pointer(t.Space)
	case KindVector:
		return c.Into.Vector(c.typ(t.Elem), t.Len)
	case KindArray:
		return c.Into.Array(c.typ(t.Elem), t.Len)
	case KindStruct:
		if c.types[t] == nil {
			c.types[t] = c.structType(t)
		}
		return c.types[t]
	}
	return t
}

// structType takes a named struct to be one that the module has already, if that has its name and its fields.
// So a function that two modules declare has the same signature in both.
func (c *copier) structType(t *Type) *Type {
	like := Type{Kind: KindStruct, Packed: t.Packed, Opaque: t.Opaque, Fields: mapSlice(t.Fields, c.typ)}
	if t.Name == "" {
		return c.Into.internStruct(&like)
	}
	known := c.Into.byName[t.Name]
	if known != nil && known.Packed == t.Packed && known.Opaque == t.Opaque && slices.Equal(known.Fields, like.Fields) {
		return known
	}
	named := c.Into.NewStruct(t.Name)
	if !t.Opaque {
		named.SetFields(like.Fields, t.Packed)
	}
	return named
}

func (c *copier) pos(pos source.Pos) source.Pos {
	if c.from == c.Into {
		return pos
	}
	return c.Into.Positions.At(c.from.Positions.Locate(pos))
}

func mapSlice[T any](list []T, convert func(T) T) []T {
	if len(list) == 0 {
		return nil
	}
	converted := make([]T, len(list))
	for i, element := range list {
		converted[i] = convert(element)
	}
	return converted
}
