package ptx

// This file reads statements into a function: blocks, labels, guards and the names that they see.

import (
	"slices"
	"strconv"
	"strings"

	"gocc/internal/core/ir"
)

// A register keeps its value in a slot on the stack. One that cannot change where control parts needs none.
type register struct {
	typ   *ir.Type
	slot  *ir.Value
	value *ir.Value // without a slot

	product *product // or nil
}

// A scope holds what one block declares.
type scope struct {
	registers map[string]*register // those of a vector are there as v.x and so on
	vectors   map[string]int       // their lengths
	ranges    map[string]registerRange
	variables map[string]*variable
	labels    map[string]*ir.Block
	lists     map[string]*statement // prototypes, and the targets of calls and branches
}

// registerRange is a declaration such as %r<100>. Its registers are made when they are first named.
type registerRange struct {
	typ    *ir.Type
	length int // of each vector, or 1
	count  int64
}

type reader struct {
	builder
	scopes []*scope // the innermost last
	// ahead lists the blocks that have been made and not yet started.
	ahead []*ir.Block
	// definition is the function of a module that is being read. It is nil for an asm statement.
	definition *definition
}

func (r *reader) openScope() { r.scopes = append(r.scopes, newScope()) }

func newScope() *scope {
	return &scope{
		registers: map[string]*register{},
		vectors:   map[string]int{},
		ranges:    map[string]registerRange{},
		variables: map[string]*variable{},
		lists:     map[string]*statement{},
		labels:    map[string]*ir.Block{},
	}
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
			r.declare(s.declaration)
		case locationStatement:
			if r.definition != nil {
				r.definition.moveTo(s.location)
			}
		case instructionStatement:
			if r.definition != nil {
				r.Pos = r.definition.position(s.line)
			}
			r.guarded(s)
		}
	}
}

// declareLabels makes a block for each label of the innermost scope, since a branch may come before its label.
func (r *reader) declareLabels(statements []statement) {
	labels := r.innermost().labels
	depth := 0
	for i := range statements {
		switch s := &statements[i]; {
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
		case s.kind >= prototypeStatement && depth == 0:
			r.innermost().lists[s.name] = s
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
	if s.name == "bra" {
		in.condition = holds
		in.read()
		return
	}
	r.when(holds, in.read)
}

// when builds something that runs only if a condition holds.
func (r *reader) when(holds *ir.Value, build func()) {
	then, after := r.newBlock("guarded"), r.newBlock("")
	r.Branch(holds, then, after)
	r.start(then)
	build()
	r.start(after)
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
	reg.product = nil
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

// declaring returns the innermost scope that has a register, or nil. It makes one of a range.
func (r *reader) declaring(name string) *scope {
	whole, _, _ := strings.Cut(name, ".")
	for _, scope := range slices.Backward(r.scopes) {
		if scope.registers[whole] != nil || scope.vectors[whole] != 0 {
			return scope
		}
		if scope.variables[whole] != nil {
			return nil
		}
		if declared, found := scope.rangeOf(whole); found {
			r.addRegister(scope, whole, declared.typ, declared.length)
			return scope
		}
	}
	return nil
}

// rangeOf finds the range that has a name. That of the range may itself end in digits.
func (s *scope) rangeOf(name string) (registerRange, bool) {
	for end := len(name) - 1; len(s.ranges) > 0 && end > 0 && isDigit(name[end]); end-- {
		declared, found := s.ranges[name[:end]]
		if !found {
			continue
		}
		if number, err := strconv.ParseInt(name[end:], 10, 64); err == nil && number < declared.count {
			return declared, true
		}
	}
	return registerRange{}, false
}

// findRegister returns nil if none has the name.
func (r *reader) findRegister(name string) *register {
	if scope := r.declaring(name); scope != nil {
		return scope.registers[name]
	}
	return nil
}

// findVariable returns one that a block or the module declares, or nil.
func (r *reader) findVariable(name string) *variable {
	if v := find(r, name, func(s *scope) map[string]*variable { return s.variables }); v != nil {
		return v
	}
	// That of an asm statement is declared by the source around it.
	if s := r.Func.Module.Lookup(name); s != nil && s.Global != nil {
		return &variable{address: s.Addr(), space: s.Global.Space(), elementSize: 1}
	}
	return nil
}

// findFunction returns nil if none has the name.
func (r *reader) findFunction(name string) *ir.Func {
	if s := r.Func.Module.Lookup(name); s != nil {
		return s.Func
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
