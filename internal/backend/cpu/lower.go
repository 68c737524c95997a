package cpu

import (
	"fmt"
	"slices"
	"strings"
)

// lowering rewrites the instructions of one function so that they mean to a CPU what they meant to the GPU.
type lowering struct {
	*program
	f       *symbol
	in      *instruction
	out     []*instruction
	callers map[*symbol]caller
}

// caller is the first place that names a symbol.
type caller struct {
	f    *symbol
	site string
}

func (p *program) lowerAll(functions, variables []*symbol) {
	l := &lowering{program: p, callers: map[*symbol]caller{}}
	for _, f := range functions {
		for in := range f.instructions {
			for _, name := range namesIn(in.operands, "@") {
				if s := p.symbols[name]; l.callers[s].f == nil && s != f {
					l.callers[s] = caller{f, in.site}
				}
			}
		}
	}
	for _, f := range functions {
		l.function(f)
	}
	for _, v := range variables {
		v.typ, v.value = withoutSpaces(v.typ), withoutSpaces(v.value)
		for _, s := range p.referencesOf(v) {
			if s.isShared || !s.isDefined {
				p.refuse("", "the initializer of '%s' names '%s', which has no fixed address on the CPU", sourceName(v.original), sourceName(s.original))
			}
		}
	}
}

// site returns the user's line that leads to the current instruction.
func (l *lowering) site() string {
	at := caller{l.f, l.in.site}
	for steps := 0; at.site == "" && at.f != nil && steps < len(l.callers); steps++ {
		at = l.callers[at.f]
	}
	return at.site
}

// cannotRun refuses the current instruction. Within a header, it is the function that the user called that is named.
func (l *lowering) cannotRun(what string) {
	f := l.f
	for steps := 0; !f.hasLines && l.callers[f].f != nil && !l.callers[f].f.hasLines && steps < len(l.callers); steps++ {
		f = l.callers[f].f
	}
	if !f.hasLines {
		what = fmt.Sprintf("'%s', which uses %s,", sourceName(f.original), what)
	}
	l.refuse(l.site(), "%s cannot run on the CPU", what)
}

const gridConstant = ` "nvvm.grid_constant"`

func (l *lowering) function(f *symbol) {
	l.f, f.typ, f.references = f, withoutSpaces(f.typ), nil
	for i, param := range f.params {
		f.isInMemory = append(f.isInMemory, strings.Contains(param, " byval(") || strings.Contains(param, " byref("))
		f.params[i] = removeCalls(withoutSpaces(param), " byref(")
		if strings.Contains(param, gridConstant) {
			// Every thread gets the address of the launch's own arguments.
			f.params[i] = removeCalls(strings.Replace(f.params[i], gridConstant, "", 1), " byval(")
		}
	}
	for _, b := range f.blocks {
		l.out = nil
		for _, l.in = range b.instructions {
			l.instruction(l.in)
		}
		b.instructions = l.out
	}
}

// emit adds an instruction in the place of the current one.
func (l *lowering) emit(format string, args ...any) {
	in := parseInstruction(fmt.Sprintf(format, args...))
	in.site, l.out = l.in.site, append(l.out, in)
}

// compute adds an instruction, and returns its result.
func (l *lowering) compute(format string, args ...any) string {
	name := l.f.temp()
	l.emit("%s = %s", name, fmt.Sprintf(format, args...))
	return name
}

// finish adds the instruction that gives the current one's result, if it has one.
func (l *lowering) finish(format string, args ...any) {
	if text := fmt.Sprintf(format, args...); l.in.result == "" {
		l.emit("%s", text)
	} else {
		l.emit("%s = %s", l.in.result, text)
	}
}

func (l *lowering) instruction(in *instruction) {
	if l.hasShortPointers(in) {
		l.cannotRun("a class or array that holds 32-bit pointers")
	}
	spaced := in.operands
	in.operands = withoutScope(withoutSpaces(spaced))
	if in.op != "call" {
		l.checkDefined(in.operands)
	}
	switch in.op {
	case "addrspacecast":
		in.op = "bitcast"
	case "call":
		l.call(parseCall(in.operands))
		return
	case "ptrtoint", "inttoptr":
		if l.sharedAddress(spaced) {
			return
		}
	case "fptosi", "fptoui":
		l.saturate()
		return
	case "sdiv", "udiv", "srem", "urem", "shl", "lshr", "ashr":
		if l.guardOperand() {
			return
		}
	}
	l.out = append(l.out, in)
}

func (l *lowering) checkDefined(text string) {
	for _, name := range namesIn(text, "@") {
		if s := l.symbols[name]; s != nil && !s.isDefined && !s.isShared {
			l.refuse(l.site(), "device code uses '%s', which is not defined", sourceName(s.original))
		}
	}
}

// hasShortPointers reports whether an instruction relies on a layout with AMD's 32-bit pointers, which are 64 bits here.
func (l *lowering) hasShortPointers(in *instruction) bool {
	if !l.GPU.IsAMD || in.op != "getelementptr" {
		return false
	}
	var holds func(typ string) bool
	holds = func(typ string) bool {
		return strings.Contains(typ, "addrspace(3)") || strings.Contains(typ, "addrspace(5)") ||
			slices.ContainsFunc(namesIn(typ, "%"), func(name string) bool { return holds(l.types[name]) })
	}
	return holds(splitList(withoutFlags(in.operands))[0])
}

// withoutScope maps a GPU's scopes to the CPU's two. The threads of a block share one thread of the CPU.
func withoutScope(operands string) string {
	before, rest, found := strings.Cut(" "+operands, ` syncscope("`)
	if !found {
		return operands
	}
	scope, after, _ := strings.Cut(rest, `")`)
	switch strings.TrimSuffix(scope, "-one-as") {
	case "singlethread", "wavefront", "workgroup", "block":
		before += ` syncscope("singlethread")`
	}
	return strings.TrimSpace(before + after)
}

// sharedAddress converts between a pointer to shared memory and its number, which is an offset and fits 32 bits.
func (l *lowering) sharedAddress(spaced string) bool {
	const pointer = "ptr addrspace(3)"
	from, to := cutCast(l.in.operands)
	switch {
	case l.in.op == "ptrtoint" && strings.HasPrefix(spaced, pointer):
		l.finish("%s", resize(l.compute("call i64 %s(%s, %s)", hook("shared_offset"), threadArgument, from), 64, to))
	case l.in.op == "inttoptr" && strings.HasSuffix(spaced, pointer):
		offset := l.compute("%s", resize(valueOf(from), scalarBits(typeOf(from)), "i64"))
		l.finish("call ptr %s(%s, i64 %s)", hook("shared"), threadArgument, offset)
	case l.in.op == "inttoptr" && strings.HasSuffix(spaced, "ptr addrspace(5)") && typeOf(from) == "i32": // AMD's private memory
		l.finish("call ptr %s(%s, %s)", hook("local"), threadArgument, from)
	default:
		return false
	}
	return true
}

func cutCast(operands string) (from, to string) {
	at := strings.LastIndex(operands, " to ")
	return operands[:at], operands[at+len(" to "):]
}

// resize returns the instruction that brings an integer to another width.
func resize(value string, bits int64, to string) string {
	op := "bitcast"
	if bits < scalarBits(to) {
		op = "zext"
	} else if bits > scalarBits(to) {
		op = "trunc"
	}
	return fmt.Sprintf("%s i%d %s to %s", op, bits, value, to)
}

// mangled spells a type as it stands in the name of an intrinsic.
func mangled(typ string) string {
	switch {
	case isVector(typ):
		count, element := sequence(typ)
		return fmt.Sprint("v", count, mangled(element))
	case typ == "bfloat":
		return "bf16"
	case typ[0] == 'i':
		return typ
	}
	return fmt.Sprint("f", scalarBits(typ))
}

// declare returns the name of an intrinsic that the module may not have yet.
func (p *program) declare(name, result string, params ...string) string {
	p.add(&symbol{name: name, original: name[1:], unit: runtimeUnit, isFunction: true, typ: result, params: params})
	return name
}

// saturate clamps a float that an integer cannot hold, as both vendors' GPUs do.
func (l *lowering) saturate() {
	from, to := cutCast(l.in.operands)
	name := fmt.Sprintf("@llvm.%s.sat.%s.%s", l.in.op, mangled(to), mangled(typeOf(from)))
	l.finish("call %s %s(%s)", to, l.declare(name, to, typeOf(from)), from)
}

// guardOperand keeps a division from trapping, which it never does on a GPU, and clamps the count of a shift as NVIDIA's do.
func (l *lowering) guardOperand() bool {
	op, items := l.in.op, splitList(withoutFlags(l.in.operands))
	typ, x := cutType(items[0])
	y, bits := items[1], scalarBits(typ)
	isShift := op == "shl" || op == "lshr" || op == "ashr"
	if y[0] != '%' || bits == 0 || isShift && l.GPU.IsAMD {
		return false
	}
	choose := func(test, yes, no string) string {
		return fmt.Sprintf("select i1 %s, %s %s, %[2]s %[4]s", test, typ, yes, no)
	}
	apply := func(y string) string { return fmt.Sprintf("%s %s %s, %s", op, typ, x, y) }
	switch op {
	case "shl", "lshr":
		l.finish("%s", choose(l.compute("icmp ult %s %s, %d", typ, y, bits), l.compute("%s", apply(y)), "0"))
	case "ashr":
		l.finish("%s", apply(l.compute("%s", choose(l.compute("icmp ult %s %s, %d", typ, y, bits), y, fmt.Sprint(bits-1)))))
	case "udiv", "urem":
		l.finish("%s", apply(l.compute("%s", choose(l.compute("icmp eq %s %s, 0", typ, y), "1", y))))
	default:
		isZeroOrMinusOne := l.compute("icmp ult %s %s, 2", typ, l.compute("add %s %s, 1", typ, y))
		result, otherwise := l.compute("%s", apply(l.compute("%s", choose(isZeroOrMinusOne, "1", y)))), "0"
		if op == "sdiv" {
			otherwise = l.compute("sub %s 0, %s", typ, x)
		}
		l.finish("%s", choose(isZeroOrMinusOne, otherwise, result))
	}
	return true
}
