package ptx

// This file reads statements into a function: declarations, blocks, labels and guards.

import (
	"slices"
	"strconv"
	"strings"

	"gocc/internal/core/ir"
	"gocc/internal/core/target"
)

// A register keeps its value in a slot on the stack. One that cannot change where control parts needs none.
type register struct {
	typ   *ir.Type
	slot  *ir.Value
	value *ir.Value // without a slot
}

// A scope holds what one block declares.
type scope struct {
	registers map[string]*register // those of a vector are there as v.x and so on
	vectors   map[string]int       // their lengths
	ranges    map[string]registerRange
	variables map[string]*ir.Value // their addresses
	labels    map[string]*ir.Block
}

// registerRange is a declaration such as %r<100>. Its registers are made when they are first named.
type registerRange struct {
	typ   *ir.Type
	count int64
}

type reader struct {
	builder
	scopes []*scope // the innermost last
	// ahead lists the blocks that have been made and not yet started.
	ahead []*ir.Block
	// carry is the flag of add.cc, for a target that has no place for it in the thread. It is nil until it is set.
	carry *register
}

func (r *reader) openScope() {
	r.scopes = append(r.scopes, &scope{
		registers: map[string]*register{},
		vectors:   map[string]int{},
		ranges:    map[string]registerRange{},
		variables: map[string]*ir.Value{},
		labels:    map[string]*ir.Block{},
	})
}

func (r *reader) innermost() *scope { return r.scopes[len(r.scopes)-1] }

func (r *reader) read(statements []statement) {
	outermost := len(r.scopes)
	r.declareLabels(statements)
	for i := range statements {
		switch s := &statements[i]; s.kind {
		case openingBrace:
			if len(r.scopes) > maxNesting {
				unsupported(s.line, "a block that nests more than %d deep", maxNesting)
			}
			r.openScope()
			r.declareLabels(statements[i+1:])
		case closingBrace:
			if len(r.scopes) == 1 {
				invalid(s.line, "'}' closes no block")
			}
			r.scopes = r.scopes[:len(r.scopes)-1]
			// The block may have been opened by an earlier asm statement, so that the labels after it are new.
			if len(r.scopes) < outermost {
				outermost = len(r.scopes)
				r.declareLabels(statements[i+1:])
			}
		case labelStatement:
			r.start(r.innermost().labels[s.name])
		case declarationStatement:
			r.declare(s)
		case instructionStatement:
			r.guarded(s)
		}
	}
}

// declareLabels makes a block for each label of the innermost scope, since a branch may come before its label.
func (r *reader) declareLabels(statements []statement) {
	labels := r.innermost().labels
	depth := 0
	for _, s := range statements {
		switch {
		case s.kind == openingBrace:
			depth++
		case s.kind == closingBrace && depth == 0:
			return
		case s.kind == closingBrace:
			depth--
		case s.kind == labelStatement && depth == 0:
			if labels[s.name] != nil {
				invalid(s.line, "the label '%s' is defined twice", s.name)
			}
			labels[s.name] = r.newBlock("")
		}
	}
}

func (r *reader) newBlock(name string) *ir.Block {
	block := r.Func.NewBlock(name)
	r.ahead = append(r.ahead, block)
	return block
}

func (r *reader) start(block *ir.Block) {
	i := slices.Index(r.ahead, block)
	r.ahead = slices.Delete(r.ahead, i, i+1)
	r.Start(block)
}

// abandon leaves valid IR behind after an error.
func (r *reader) abandon() {
	for _, block := range r.ahead {
		r.Start(block)
	}
	r.ahead = nil
}

func (r *reader) guarded(s *statement) {
	in := newInstruction(r, s)
	if s.guard == nil {
		in.read()
		return
	}
	holds := in.value(*s.guard, pred)
	then, after := r.newBlock("guarded"), r.newBlock("")
	r.Branch(holds, then, after)
	r.start(then)
	in.read()
	r.start(after)
}

// laneNames are the selectors of a vector register. The second four mean the same as the first.
const laneNames = "xyzwrgba"

func (r *reader) declare(s *statement) {
	var t dataType
	length := 1
	for _, word := range s.modifiers {
		switch {
		case word == "v2" || word == "v4":
			length = int(word[1] - '0')
		case t == 0 && typeNamed(word).in(storable|halves|pred):
			t = typeNamed(word)
		default:
			unsupported(s.line, "'.%s' in a declaration", word)
		}
	}
	if t == 0 {
		invalid(s.line, "a declaration needs a type")
	}
	for _, d := range s.variables {
		if s.name == "reg" {
			r.declareRegister(s.line, d, r.intType(t.bits()), length)
		} else {
			r.declareVariable(s, d, t.bits()/8*int64(length))
		}
	}
}

func (r *reader) declareRegister(line int, d declarator, t *ir.Type, length int) {
	scope := r.innermost()
	switch {
	case d.elements > 1 || d.count > 0 && length > 1:
		unsupported(line, "the array of registers '%s'", d.name)
	case d.count > 0:
		scope.ranges[d.name] = registerRange{t, d.count}
	case length == 1:
		scope.registers[d.name] = r.newRegister(t)
	default:
		scope.vectors[d.name] = length
		for i := range length {
			lane := r.newRegister(t)
			scope.registers[d.name+"."+laneNames[i:i+1]] = lane
			scope.registers[d.name+"."+laneNames[4+i:5+i]] = lane
		}
	}
}

func (r *reader) declareVariable(s *statement, d declarator, elementSize int64) {
	m := r.Func.Module
	align := max(s.align, elementSize)
	if elementSize == 0 || d.count > 0 || align&(align-1) != 0 {
		invalid(s.line, "'%s' cannot be declared so in memory", d.name)
	}
	content := m.Array(ir.I8, d.elements*elementSize)
	if s.name == "local" {
		r.innermost().variables[d.name] = r.Alloca(content, align)
		return
	}
	g := m.NewGlobal("ptx."+d.name, content, target.Shared)
	g.SourceName = d.name
	g.Linkage = ir.Internal
	g.Align = align
	g.Init = ir.Undef(content)
	r.innermost().variables[d.name] = g.Addr()
}

func (r *reader) newRegister(t *ir.Type) *register {
	return &register{typ: t, slot: r.Alloca(t, r.Func.Module.AlignOf(t))}
}

func (r *reader) load(reg *register) *ir.Value {
	if reg.slot == nil {
		return reg.value
	}
	return r.Load(reg.typ, reg.slot, reg.slot.AuxInt)
}

// store extends a value that is narrower than the register.
func (r *reader) store(reg *register, v *ir.Value, isSigned bool) {
	if reg.slot != nil {
		r.Store(r.reinterpret(v, reg.typ, isSigned), reg.slot, reg.slot.AuxInt)
		return
	}
	// A float or a pointer that fits keeps its type, so that a later pass can follow it.
	if v.Type.Bits != reg.typ.Bits && (!v.Type.IsPointer() || reg.typ != ir.I64) {
		v = r.reinterpret(v, reg.typ, isSigned)
	}
	reg.value = v
}

// findRegister returns nil if none has the name.
func (r *reader) findRegister(name string) *register {
	prefix := strings.TrimRight(name, "0123456789")
	number, err := strconv.ParseInt(name[len(prefix):], 10, 64)
	for _, scope := range slices.Backward(r.scopes) {
		if reg := scope.registers[name]; reg != nil {
			return reg
		}
		if declared := scope.ranges[prefix]; err == nil && number < declared.count {
			scope.registers[name] = r.newRegister(declared.typ)
			return scope.registers[name]
		}
	}
	return nil
}

// findVariable returns the address of one that a block or the module declares, or nil.
func (r *reader) findVariable(name string) *ir.Value {
	if address := find(r, name, func(s *scope) map[string]*ir.Value { return s.variables }); address != nil {
		return address
	}
	if s := r.Func.Module.Lookup(name); s != nil && s.Global != nil {
		return s.Addr()
	}
	return nil
}

// find looks a name up in one table of each scope, from the innermost on. It returns the zero value for none.
func find[T any](r *reader, name string, table func(*scope) map[string]T) (none T) {
	for _, scope := range slices.Backward(r.scopes) {
		if found, ok := table(scope)[name]; ok {
			return found
		}
	}
	return none
}
