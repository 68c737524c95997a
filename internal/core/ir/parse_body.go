package ir

import (
	"strings"
)

// locals are the names within one function. A value or a block is made when it is first mentioned.
type locals struct {
	f      *Func
	values map[string]*Value
	blocks map[string]*Block
	// These give by ID the line of the definition, or until then that of the first mention.
	valueLines, blockLines []int
}

func (p *parser) newValue(name string) *Value {
	l := p.locals
	v := l.f.NewValue(OpInvalid, Void).Named(name)
	l.valueLines = append(l.valueLines, p.line)
	return v
}

func (p *parser) value(name string) *Value {
	if p.locals.values[name] == nil {
		p.locals.values[name] = p.newValue(name)
	}
	return p.locals.values[name]
}

// newlyDefined is value for a definition.
func (p *parser) newlyDefined(name string) *Value {
	v := p.value(name)
	if v.Op != OpInvalid {
		p.fail("'%%%s' is defined twice", name)
	}
	p.locals.valueLines[v.ID] = p.line
	return v
}

func (p *parser) block() *Block {
	l, name := p.locals, p.name()
	if l.blocks[name] == nil {
		l.blocks[name] = l.f.NewBlock(name)
		l.blockLines = append(l.blockLines, p.line)
	}
	return l.blocks[name]
}

// body = "{" {name ":" | instruction} "}"
func (p *parser) body(f *Func, paramNames []string) {
	l := &locals{f: f, values: map[string]*Value{}, blocks: map[string]*Block{}, valueLines: []int{0}}
	p.locals = l
	p.bodies = append(p.bodies, l)
	for i, name := range paramNames {
		param := p.newlyDefined(name)
		param.Op = OpParam
		param.Type = f.Sig.Params[i].Type
		f.Params = append(f.Params, param)
	}
	p.expect("{")
	p.endLine()

	b := NewBuilder(f)
	isDefined := map[*Block]bool{}
	file := p.m.Positions.Locate(f.Pos).File
	for p.token != "}" {
		switch {
		case p.atLabel():
			block := p.block()
			if isDefined[block] {
				p.fail("the block '%s' is defined twice", block.Name)
			}
			isDefined[block] = true
			l.blockLines[block.ID] = p.line
			p.expect(":")
			b.Reserve(block)
			b.AtEnd(block)
		case !b.Reachable():
			p.expected("a label")
		default:
			v := p.instruction(b)
			v.Pos = p.position(file)
			v.Scope = p.scope(f)
		}
		p.endLine()
	}
	if !f.HasBody() {
		p.expected("a label")
	}
	p.resolve(isDefined)
	p.locals = nil
}

func (p *parser) atLabel() bool {
	ahead := p.scanner
	ahead.next()
	return ahead.token == ":"
}

// resolve checks that all that was mentioned has been defined, and gives each call the types of its arguments.
func (p *parser) resolve(isDefined map[*Block]bool) {
	l := p.locals
	for v := range l.f.Values() {
		p.line = l.valueLines[v.ID]
		for _, arg := range v.Args {
			if arg.Op == OpInvalid {
				p.fail("'%%%s' is not defined", arg.Name)
			}
		}
		var mentioned []*Block
		switch {
		case v.Op == OpPhi:
			mentioned = v.Edges()
		case v.Op.Is(Terminator):
			mentioned = v.Block.Succs
		}
		for _, block := range mentioned {
			if !isDefined[block] {
				p.fail("the block '%s' is not defined", block.Name)
			}
		}
		if call, ok := v.Aux.(*Call); ok {
			for i := range call.Sig.Params {
				call.Sig.Params[i].Type = v.Args[1+i].Type
			}
			for i := range call.Extra {
				call.Extra[i].Type = v.Args[1+len(call.Sig.Params)+i].Type
			}
		}
	}
	for _, v := range l.values {
		if !isWritable(v.Name) {
			v.Name = ""
		}
	}
	for _, block := range l.f.Blocks {
		if !isWritable(block.Name) {
			block.Name = ""
		}
	}
}

// instruction = ["%" name ":" type "="] operation [position scope]
func (p *parser) instruction(b *Builder) *Value {
	var v *Value
	if p.accept("%") {
		v = p.newlyDefined(p.name())
		p.expect(":")
		v.Type = p.parseType()
		p.expect("=")
	} else {
		v = p.newValue("")
	}
	b.Add(v)
	p.opcode(v)
	p.operands(v)
	return v
}

// opcode = name ["." variant]
func (p *parser) opcode(v *Value) {
	var ok bool
	v.Op, v.AuxInt, ok = OpNamed(p.token)
	switch {
	case v.Op == OpInvalid:
		p.expected("an operation")
	case !ok:
		_, variant, _ := strings.Cut(p.token, ".")
		p.fail("%s has no variant '%s'", v.Op, variant)
	}
	p.next()
}

// operands reads all that follows an opcode: its arguments, its successors and its properties.
func (p *parser) operands(v *Value) {
	switch v.Op {
	case OpCall, OpInvoke:
		p.callArguments(v)
	case OpIntrinsic:
		v.Aux = &Intrinsic{Name: p.quoted(), Pointees: p.pointeeArguments(v)}
	case OpAsm:
		v.Aux = &Asm{Template: p.quoted(), Pointees: p.pointeeArguments(v)}
	case OpDescribe:
		v.Aux = &Home{}
		v.Args = append(v.Args, p.operand())
	case OpPhi:
		v.Aux = &Edges{}
		for more := p.atOperand(); more; more = p.accept(",") {
			arg := p.operand()
			p.expect("from")
			v.AddIncoming(Incoming{arg, p.block()})
		}
	default:
		for more := p.atOperand(); more; more = p.accept(",") {
			v.Args = append(v.Args, p.operand())
		}
	}
	if v.Op == OpPermute {
		p.expect("lanes")
		var lanes Lanes
		for p.atNumber() {
			lanes = append(lanes, int(p.number()))
		}
		v.Aux = lanes
	}
	if v.Op.Is(Terminator) {
		for more := p.accept("->"); more; more = p.accept(",") {
			v.Block.Succs = append(v.Block.Succs, p.block())
		}
	}
	p.properties(v.describe)
}

func (p *parser) atOperand() bool { return p.token == "%" || p.token == "@" || p.atType() }

// operand = "%" name | "@" name | type literal
func (p *parser) operand() *Value {
	switch {
	case p.accept("%"):
		if p.depth > 0 {
			p.fail("'%%%s' is no constant", p.token)
		}
		return p.value(p.name())
	case p.token == "@":
		return p.symbol().Addr()
	}
	return p.literal(p.parseType())
}

// callArguments = operand "(" {operand properties | "..."} ")"
func (p *parser) callArguments(v *Value) {
	call := &Call{Sig: NewSignature(v.Type)}
	v.Aux = call
	v.Args = append(v.Args, p.operand())
	p.expect("(")
	p.list(")", func() {
		if !call.Sig.Variadic && p.accept("...") {
			call.Sig.Variadic = true
			return
		}
		v.Args = append(v.Args, p.operand())
		// The argument may be defined further on, so resolve fills in its type.
		if call.Sig.Variadic {
			call.Extra = append(call.Extra, p.param(nil))
		} else {
			call.Sig.Params = append(call.Sig.Params, p.param(nil))
		}
	})
}

// pointeeArguments = "(" {operand ["pointee" type]} ")"
func (p *parser) pointeeArguments(v *Value) (pointees []*Type) {
	p.expect("(")
	p.list(")", func() {
		v.Args = append(v.Args, p.operand())
		var pointee *Type
		p.typ("pointee", &pointee)
		pointees = append(pointees, pointee)
	})
	return pointees
}
