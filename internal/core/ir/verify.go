package ir

import (
	"fmt"
	"slices"
	"strings"
)

// A VerifyError is a rule of the IR that a symbol breaks.
type VerifyError struct {
	Symbol *Symbol
	Block  *Block // nil if the fault lies outside any
	Value  *Value // likewise
	Text   string
}

func (e *VerifyError) Error() string {
	where := "@" + e.Symbol.Name
	if e.Block != nil {
		where += fmt.Sprintf(", block %d %s", slices.Index(e.Symbol.Func.Blocks, e.Block), e.Block.Name)
	}
	return where + ": " + e.Text
}

// Verify returns a *VerifyError for the first fault in a module, or nil.
func Verify(m *Module) error {
	for s := range m.Symbols() {
		if err := VerifySymbol(m, s); err != nil {
			return err
		}
	}
	return nil
}

// VerifySymbol is Verify for one symbol.
func VerifySymbol(m *Module, s *Symbol) (err error) {
	c := &verifier{m: m, at: VerifyError{Symbol: s}}
	defer func() {
		switch fault := recover().(type) {
		case nil:
		case *VerifyError:
			err = fault
		default:
			panic(fault)
		}
	}()
	c.require(isAlignment(s.Align) || s.Align == 0, "the alignment is no power of two")
	c.require(s.IsDefined() || s.Linkage == External || s.Linkage == Weak, "a declaration must be external or weak")
	if to := s.AliasOf; to != nil {
		c.require(to.IsDefined() && to != s, "an alias must name another symbol that is defined")
		isAlike := (to.Func == nil) == (s.Func == nil) && to.addr.Type == s.addr.Type
		c.require(isAlike, "an alias must be the same kind of symbol as its target, in the same address space")
	}
	if d := s.Description; d != nil {
		fits := d.Tag == TagGlobal && s.Global != nil || d.Tag == TagFunction && s.Func != nil
		c.require(fits && d.Unit != nil, "the description is not that of such a symbol")
	}
	if s.Global != nil {
		c.checkGlobal(s.Global)
	} else {
		c.checkFunc(s.Func)
	}
	return nil
}

// verifier checks one symbol. It panics with a *VerifyError at the first fault, so each check may rely on those before.
type verifier struct {
	m  *Module
	at VerifyError

	f           *Func
	cfg         *CFG
	personality *Symbol // of the first landing pad
	// values holds by ID those that the function defines, and places where each stands in its block.
	values []*Value
	places []int
}

func (c *verifier) fail(format string, args ...any) {
	c.at.Text = fmt.Sprintf(format, args...)
	panic(&c.at)
}

func (c *verifier) require(holds bool, rule string) {
	if !holds {
		c.fail("%s", rule)
	}
}

func (c *verifier) requireType(v *Value, want *Type, what string) {
	if v.Type != want {
		c.fail("%s has type %s, not %s", what, v.Type, want)
	}
}

func isAlignment(n int64) bool { return n > 0 && n&(n-1) == 0 }

func (c *verifier) checkGlobal(g *Global) {
	c.require(g.Content != Void, "a variable cannot be void")
	if g.Init != nil {
		c.require(g.Init.IsConst(), "the initializer is no constant")
		c.checkConstant(g.Init)
		c.requireType(g.Init, g.Content, "the initializer")
	}
}

func (c *verifier) checkConstant(v *Value) {
	if !v.Op.Is(literal | foldable) {
		c.fail("%s cannot be a constant", v.Op)
	}
	for _, arg := range v.Args {
		c.require(arg.IsConst(), "a part of a constant is no constant")
		c.checkConstant(arg)
	}
	c.checkOperation(v)
}

func (c *verifier) checkParam(p Param) {
	c.require(p.Type != Void, "a parameter cannot be void")
	c.require(p.Pointee != nil || !p.Has(ByValue|ByRef|StructResult), "byval, byref and sret need a pointee")
}

func (c *verifier) checkFunc(f *Func) {
	for _, p := range f.Sig.Params {
		c.checkParam(p)
	}
	if !f.HasBody() {
		return
	}
	c.f = f
	c.values = make([]*Value, f.NumValues())
	c.places = make([]int, f.NumValues())
	c.require(len(f.Params) == len(f.Sig.Params), "the parameters are not those of the signature")
	for i, p := range f.Params {
		c.requireType(p, f.Sig.Params[i].Type, "a parameter")
		c.define(p, 0)
	}
	c.checkBlocks()

	c.cfg = NewCFG(f)
	c.at.Block = f.Blocks[0]
	c.require(len(c.cfg.Preds(f.Blocks[0])) == 0, "the entry block has a predecessor")
	for v := range f.Values() {
		c.at.Block = v.Block
		c.at.Value = v
		c.checkInstruction(v)
	}
}

func (c *verifier) define(v *Value, place int) {
	c.require(!v.IsConst() && int(v.ID) < len(c.values) && c.values[v.ID] == nil, "a value has no ID of its own")
	c.values[v.ID] = v
	c.places[v.ID] = place
}

// checkBlocks checks what must hold before a CFG can be built.
func (c *verifier) checkBlocks() {
	blocks := make([]*Block, c.f.NumBlocks())
	for _, block := range c.f.Blocks {
		c.at.Block = block
		c.at.Value = nil
		c.require(block.Func == c.f && blocks[block.ID] == nil, "the block is another function's, or is listed twice")
		blocks[block.ID] = block
		c.require(len(block.Values) > 0 && block.Terminator().Op.Is(Terminator), "the block has no terminator")
		phis := len(block.Phis())
		for i, v := range block.Values {
			c.at.Value = v
			c.require(v.Block == block, "the instruction names another block as its own")
			c.require(v.Op != OpPhi || i < phis, "a phi stands after another instruction")
			c.require(!v.Op.Is(Terminator) || v == block.Terminator(), "a terminator stands within the block")
			c.define(v, i)
		}
	}
	for _, block := range c.f.Blocks {
		c.at.Block = block
		c.at.Value = block.Terminator()
		for _, succ := range block.Succs {
			c.require(succ.Func == c.f && blocks[succ.ID] == succ, "a successor is not among the function's blocks")
		}
	}
}

func (c *verifier) checkInstruction(v *Value) {
	if v.Op == OpInvalid || v.Op == OpParam || v.Op.Is(literal) {
		c.fail("%s cannot be an instruction", v.Op)
	}
	if v.Op == OpPhi {
		c.checkEdges(v)
	}
	for i, arg := range v.Args {
		c.require(arg != nil, "an argument is missing")
		if arg.IsConst() {
			c.checkConstant(arg)
			continue
		}
		c.require(int(arg.ID) < len(c.values) && c.values[arg.ID] == arg, "an argument is not in the function")
		c.require(arg.Type != Void, "an argument has no value")
		c.require(c.isAvailable(arg, v, i), "the definition of an argument does not dominate its use")
	}
	c.checkOperation(v)
}

// isAvailable reports whether def has been computed wherever it is the i-th argument of user.
func (c *verifier) isAvailable(def, user *Value, i int) bool {
	switch {
	case def.Op == OpParam:
		return true
	case def.Op == OpInvoke && len(def.Block.Succs) > 0:
		// There is a result only where the call has returned.
		returned := def.Block.Succs[0]
		if user.Op == OpPhi {
			return c.cfg.Dominates(returned, user.Edges()[i])
		}
		return c.cfg.Dominates(returned, user.Block)
	case user.Op == OpPhi:
		return c.cfg.Dominates(def.Block, user.Edges()[i])
	case def.Block == user.Block:
		return c.places[def.ID] < c.places[user.ID]
	}
	return c.cfg.Dominates(def.Block, user.Block)
}

func (c *verifier) checkEdges(phi *Value) {
	edges := auxOf[*Edges](c, phi).From
	unmatched := map[*Block]int{}
	for _, pred := range c.cfg.Preds(phi.Block) {
		unmatched[pred]++
	}
	const rule = "a phi needs one argument for each edge into its block"
	c.require(len(edges) == len(phi.Args) && len(edges) == len(c.cfg.Preds(phi.Block)), rule)
	for _, from := range edges {
		unmatched[from]--
		c.require(unmatched[from] >= 0, rule)
	}
}

func auxOf[A Aux](c *verifier, v *Value) A {
	aux, ok := v.Aux.(A)
	if !ok {
		c.fail("%s lacks its auxiliary data", v.Op)
	}
	return aux
}

// checkRow checks what the table of operations says.
func (c *verifier) checkRow(v *Value) {
	row := &ops[v.Op]
	if !matchesTyping(v, row.typing) {
		types := make([]string, len(v.Args))
		for i, arg := range v.Args {
			types[i] = arg.Type.String()
		}
		c.fail("%s is '%s', not '%s'", v.Op, row.typing, strings.Join(append(types, "->", v.Type.String()), " "))
	}
	if v.Flags&^row.flags != 0 {
		c.fail("%s cannot have one of its flags", v.Op)
	}
	if row.variants != nil {
		c.require(0 <= v.AuxInt && v.AuxInt < int64(len(row.variants)), "the operation has no such variant")
	}
	if v.Op.Is(lanewise) {
		c.require(v.Type.Len == v.Args[0].Type.Len, "the result has another number of lanes than the argument")
	}
}

// matchesTyping interprets opInfo.typing.
func matchesTyping(v *Value, typing string) bool {
	type binding struct {
		word string
		t    *Type
	}
	bindings := make([]binding, 0, 8)
	matches := func(word string, t *Type) bool {
		for _, b := range bindings {
			if b.word == word {
				return b.t == t
			}
		}
		bindings = append(bindings, binding{word, t})
		return isInClass(t, word)
	}
	params, result, _ := strings.Cut(typing, "-> ")
	args := v.Args
	for word := range strings.FieldsSeq(params) {
		word, isOptional := strings.CutSuffix(word, "?")
		switch {
		case word == "...":
			args = nil
		case len(args) > 0 && matches(word, args[0].Type):
			args = args[1:]
		case len(args) > 0 || !isOptional:
			return false
		}
	}
	return len(args) == 0 && matches(result, v.Type)
}

func isInClass(t *Type, word string) bool {
	switch word[0] {
	case 'I':
		return t.IsInt()
	case 'B':
		return t.Lane() == I1
	case 'N':
		return t.Kind == KindInt
	case 'F':
		return t.IsFloat()
	case 'P':
		return t.IsPointer()
	case 'V':
		return t.IsVector()
	case 'T':
		return t != Void
	case 'R':
		return true
	}
	return t.String() == word
}

// checkOperation checks the types and the auxiliary data of an instruction or a constant.
func (c *verifier) checkOperation(v *Value) {
	c.checkRow(v)
	t := v.Type
	var first *Type
	if len(v.Args) > 0 {
		first = v.Args[0].Type
	}
	switch v.Op {
	case OpConst:
		c.require(t.Kind == KindInt || t.Kind == KindFloat, "a number needs the type of one")
	case OpZero:
		c.require(t.Kind != KindInt && t.Kind != KindFloat, "the zero of a number is written as a number")
	case OpAggregate:
		c.require(t.Kind >= KindVector && t.NumParts() == int64(len(v.Args)), "the parts are not those of the type")
		for i, part := range v.Args {
			c.requireType(part, t.Part(int64(i)), "a part")
		}
	case OpData:
		isNumbers := t.Kind == KindArray && slices.Contains([]int64{8, 16, 32, 64}, t.Elem.Bits)
		c.require(isNumbers, "data needs an array of numbers")
		c.require(int64(len(auxOf[Text](c, v))) <= c.m.SizeOf(t), "the data is longer than its array")
	case OpAddr:
		c.require(c.m.Lookup(v.Symbol().Name) == v.Symbol(), "a symbol is not in the module")
	case OpBlockAddr:
		c.checkBlockAddr(v)

	case OpICmp:
		c.require(first.IsInt() || first.IsPointer(), "icmp compares integers or pointers")
	case OpTrunc, OpFPTrunc:
		c.require(t.Lane().Bits < first.Lane().Bits, "the result must be narrower")
	case OpZExt, OpSExt, OpFPExt:
		c.require(t.Lane().Bits > first.Lane().Bits, "the result must be wider")
	case OpBitCast:
		c.require(t == first || totalBits(t) != 0 && totalBits(t) == totalBits(first), "bitcast must keep the size")
	case OpSpaceCast:
		c.require(t != first, "spacecast must change the address space")

	case OpPhi:
		for _, arg := range v.Args {
			c.requireType(arg, t, "an argument")
		}
	case OpSelect:
		c.require(first == I1 || t.IsVector() && first.Len == t.Len, "the condition has another number of lanes")
	case OpExtract:
		c.requireType(v, c.partAt(first, v.AuxInt), "the result")
	case OpInsert:
		c.requireType(v.Args[1], c.partAt(first, v.AuxInt), "the new part")
	case OpExtractLane:
		c.requireType(v, first.Elem, "the result")
	case OpInsertLane:
		c.requireType(v.Args[1], first.Elem, "the new lane")
	case OpPermute:
		lanes := auxOf[Lanes](c, v)
		c.require(t.Elem == first.Elem && t.Len == int64(len(lanes)), "the result does not fit the lanes")
		c.require(slices.Min(lanes) >= -1 && int64(slices.Max(lanes)) < 2*first.Len, "a lane is out of range")

	case OpAlloca:
		c.require(auxOf[*Type](c, v) != Void, "alloca cannot reserve void")
		c.require(isAlignment(v.AuxInt), "the alignment is no power of two")
		c.require(t.Space == c.m.Target.StackSpace(), "alloca gives a pointer into the stack's address space")
	case OpDescribe:
		variable := auxOf[*Home](c, v).Variable
		c.require(variable != nil && variable.Tag == TagLocal, "describe needs a local variable")
	case OpIndex:
		c.require(auxOf[*Type](c, v) != Void, "index cannot step through void")
	case OpElement:
		c.require(auxOf[*Type](c, v).Kind == KindArray, "element needs an array")
	case OpField:
		c.require(auxOf[*Type](c, v).Kind == KindStruct, "field needs a struct")
		c.partAt(v.AuxType(), v.AuxInt)
	case OpLoad, OpStore, OpMemCopy, OpMemMove, OpMemSet, OpAtomic, OpCompareSwap, OpFence:
		c.checkAccess(v)

	case OpBarrierReduce:
		c.require(t == I1 && v.AuxInt != int64(ReduceCount) || t == I32 && v.AuxInt == int64(ReduceCount),
			"a count is an i32, and the other reductions are i1")
	case OpShuffle:
		c.require(t == I32 || t == F32, "shuffle moves an i32 or an f32")

	case OpCall:
		c.checkCall(v, auxOf[*Call](c, v))
	case OpIntrinsic:
		c.checkPointees(v, auxOf[*Intrinsic](c, v).Pointees)
	case OpAsm:
		c.checkAsm(v, auxOf[*Asm](c, v))

	case OpInvoke:
		c.checkCall(v, auxOf[*Call](c, v))
		c.checkTerminator(v)
		c.checkInvoke(v)
	case OpLandingPad:
		c.checkLandingPad(v)
	case OpTypeID:
		c.require(v.Args[0].IsConst(), "a clause is no constant")
	case OpResume:
		c.requireType(v.Args[0], c.m.ExceptionType(), "the exception")
		c.checkTerminator(v)

	case OpJump, OpBranch, OpSwitch, OpReturn, OpUnreachable:
		c.checkTerminator(v)
	}
}

func totalBits(t *Type) int64 {
	if t.IsVector() {
		return t.Len * t.Elem.Bits
	}
	return t.Bits
}

func (c *verifier) partAt(t *Type, index int64) *Type {
	if t.IsVector() || index < 0 || index >= t.NumParts() {
		c.fail("%s has no part %d", t, index)
	}
	return t.Part(index)
}

func (c *verifier) checkBlockAddr(v *Value) {
	s := v.Args[0].Symbol()
	c.require(s != nil && s.Func != nil, "blockaddr needs a function")
	name, found := string(auxOf[Text](c, v)), 0
	for _, block := range s.Func.Blocks {
		if block.Name == name {
			found++
		}
	}
	c.require(found == 1 && isWritable(name), "blockaddr needs the name of exactly one block")
}

func (c *verifier) checkAccess(v *Value) {
	access := v.Access()
	switch v.Op {
	case OpLoad:
		c.require(isAlignment(v.AuxInt), "the alignment is no power of two")
		c.require(access.Order != Release && access.Order != AcquireRelease, "a load cannot release")
	case OpStore:
		c.require(isAlignment(v.AuxInt), "the alignment is no power of two")
		c.require(access.Order != Acquire && access.Order != AcquireRelease, "a store cannot acquire")
	case OpMemCopy, OpMemMove:
		c.require(isAlignment(v.AuxInt) && isAlignment(access.FromAlign), "an alignment is no power of two")
	case OpMemSet:
		c.require(isAlignment(v.AuxInt), "the alignment is no power of two")
	case OpAtomic:
		c.require(access.Order != NotAtomic, "an atomic operation needs an order")
		op := AtomicOp(v.AuxInt)
		fits := op.IsFloat() && v.Type.IsFloat() || !op.IsFloat() && v.Type.Kind == KindInt
		c.require(fits || op == AtomicExchange, "the operand is of the wrong kind for the operation")
	case OpCompareSwap:
		c.require(access.Order != NotAtomic && access.FailureOrder != NotAtomic, "compare_swap needs two orders")
		c.require(slices.Equal(v.Type.Fields, []*Type{v.Args[1].Type, I1}), "compare_swap gives a value and an i1")
	case OpFence:
		c.require(access.Order > Relaxed, "a fence must acquire or release")
	}
}

func (c *verifier) checkCall(v *Value, call *Call) {
	sig, args := call.Sig, v.Args[1:]
	extra := len(args) - len(sig.Params)
	c.require(extra == 0 || extra > 0 && sig.Variadic, "the call has the wrong number of arguments")
	c.require(len(call.Extra) == 0 || len(call.Extra) == extra, "the call describes other arguments than it has")
	for i, param := range slices.Concat(sig.Params, call.Extra) {
		c.checkParam(param)
		c.requireType(args[i], param.Type, "an argument")
	}
	c.requireType(v, sig.Result.Type, "the result")
}

func (c *verifier) checkInvoke(v *Value) {
	returned, pad := v.Block.Succs[0], v.Block.Succs[1]
	c.require(len(c.cfg.Preds(returned)) == 1, "another edge leads to the block in which an invoke goes on")
	c.require(pad.Values[0].Op == OpLandingPad, "an invoke must unwind to a landing pad")
}

func (c *verifier) checkLandingPad(v *Value) {
	c.requireType(v, c.m.ExceptionType(), "the result")
	c.require(v == v.Block.Values[0] && v.Block != c.f.Blocks[0], "a landing pad must start a block after the entry")
	for _, pred := range c.cfg.Preds(v.Block) {
		unwindsHere := pred.Terminator().Op == OpInvoke && pred.Succs[0] != v.Block
		c.require(unwindsHere, "only unwinding may lead to a landing pad")
	}
	if c.personality == nil {
		c.personality = v.Args[0].Symbol()
	}
	c.require(c.personality != nil && v.Args[0].Symbol() == c.personality, "a function needs one personality routine")
	c.require(len(v.Args) > 1 || v.Has(Cleanup), "a landing pad needs a clause, or the flag cleanup")
	for _, clause := range v.Args[1:] {
		isFilter := clause.Type.Kind == KindArray && clause.Type.Elem == Ptr
		c.require(clause.IsConst() && (clause.Type == Ptr || isFilter),
			"a clause is a constant pointer, or an array of them")
	}
}

func (c *verifier) checkPointees(v *Value, pointees []*Type) {
	c.require(len(pointees) == 0 || len(pointees) == len(v.Args), "the pointees are not those of the arguments")
}

func (c *verifier) checkAsm(v *Value, asm *Asm) {
	c.checkPointees(v, asm.Pointees)
	constraints, results := asm.ArgConstraints(), int64(0)
	for _, constraint := range asm.Outputs {
		if constraint != InMemory {
			results++
		}
	}
	c.require(len(constraints) == len(v.Args), "the constraints are not those of the arguments")
	for i, constraint := range constraints {
		if constraint == InMemory {
			hasPointee := len(asm.Pointees) > 0 && asm.Pointees[i] != nil
			c.require(v.Args[i].Type.IsPointer() && hasPointee, "an operand in memory needs a pointer and a pointee")
		}
	}
	fits := results == 0 && v.Type == Void || results == 1 && v.Type != Void || int64(len(v.Type.Fields)) == results
	c.require(fits, "the result is not that of the outputs")
}

func (c *verifier) checkTerminator(v *Value) {
	succs := 0
	switch v.Op {
	case OpJump:
		succs = 1
	case OpBranch, OpInvoke:
		succs = 2
	case OpSwitch:
		succs = len(v.Args)
		seen := map[string]bool{}
		for _, label := range v.Args[1:] {
			c.requireType(label, v.Args[0].Type, "a case")
			c.require(label.Op == OpConst, "a case is no number")
			c.require(!seen[label.Signed().String()], "two cases are equal")
			seen[label.Signed().String()] = true
		}
	case OpReturn:
		if result := c.f.Sig.Result.Type; len(v.Args) > 0 {
			c.requireType(v.Args[0], result, "the result")
		} else {
			c.require(result == Void, "the result is missing")
		}
	}
	if len(v.Block.Succs) != succs {
		c.fail("%s has %d successors, not %d", v.Op, len(v.Block.Succs), succs)
	}
}
