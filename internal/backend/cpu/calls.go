package cpu

import (
	"fmt"
	"slices"
	"strings"
)

const (
	runtimePrefix  = "gocc."
	threadArgument = "ptr %cpu.thread"
)

func hook(name string) string { return "@" + runtimePrefix + "hook_" + name }

// standIn returns the runtime's function for one of the GPU, or nil.
func (p *program) standIn(name string) *symbol {
	return p.symbols["@"+runtimePrefix+"device_"+strings.ReplaceAll(strings.TrimPrefix(name, "llvm."), ".", "_")]
}

func (l *lowering) call(c call) {
	for i, arg := range c.args {
		c.args[i] = removeCalls(arg, " byref(")
		l.checkDefined(arg)
	}
	callee := l.symbols[c.callee]
	switch {
	case strings.HasPrefix(c.callee, "asm "):
		l.asm(c)
	case callee == nil || callee.isDefined:
		c.args = slices.Insert(c.args, 0, threadArgument)
		if signature := lastType(c.head); signature[0] == '(' { // a variadic call spells it out
			c.head = strings.TrimSuffix(c.head, signature) + "(ptr, " + signature[1:]
		}
		l.finish("call %s", c)
	case l.memoryIntrinsic(callee.original, c) || l.callRuntime(l.standIn(callee.original), c) ||
		l.byElement(callee.original, c) || l.matrix(callee.original, c):
	case isPortable(callee.original):
		c.callee = l.portable(callee)
		l.finish("call %s", c)
	case strings.HasPrefix(callee.original, "llvm.") || strings.HasPrefix(callee.original, "__") || !l.f.hasLines:
		l.cannotRun("'" + callee.original + "'")
	default:
		l.checkDefined(c.callee)
	}
}

func isPortable(name string) bool {
	rest, isIntrinsic := strings.CutPrefix(name, "llvm.")
	family, _, _ := strings.Cut(rest, ".")
	return isIntrinsic && !slices.Contains([]string{"nvvm", "amdgcn", "r600", "read_register", "get", "set"}, family)
}

// portable returns the CPU's form of an intrinsic that every target has.
func (l *lowering) portable(s *symbol) string {
	parts := strings.Split(s.name, ".")
	for i, part := range parts {
		switch {
		case len(part) == 2 && part[0] == 'p' && part[1] <= '9':
			parts[i] = "p0"
		case part == "minnum" || part == "maxnum": // a GPU takes -0 to be less than +0
			parts[i] = part[:3] + "imumnum"
		}
	}
	var params []string
	for _, param := range s.params {
		params = append(params, withoutSpaces(param))
	}
	return l.declare(strings.Join(parts, "."), withoutSpaces(s.typ), params...)
}

// callRuntime calls a stand-in, if its parameters fit. It may take the thread first, and a short vector as its bits.
func (l *lowering) callRuntime(f *symbol, c call) bool {
	if f == nil || len(f.params) != len(c.args) && len(f.params) != len(c.args)+1 {
		return false
	}
	var args []string
	if len(f.params) > len(c.args) {
		args = append(args, threadArgument)
	}
	fits := func(have, want string) bool {
		return have == want || isVector(have) && scalarBits(want) == 8*l.accessSize(have)
	}
	result, returned := lastType(c.head), lastType(f.typ)
	if !fits(result, returned) {
		return false
	}
	for _, arg := range c.args {
		have, want, value := typeOf(arg), typeOf(f.params[len(args)]), valueOf(arg)
		if !fits(have, want) {
			return false
		} else if have != want {
			value = l.compute("bitcast %s %s to %s", have, value, want)
		}
		args = append(args, want+" "+value)
	}
	if inner := (call{head: returned, callee: f.name, args: args}); result == returned {
		l.finish("call %s", inner)
	} else {
		l.finish("bitcast %s %s to %s", returned, l.compute("call %s", inner), result)
	}
	return true
}

// byElement applies the stand-in for a scalar intrinsic to each element of its vector form.
func (l *lowering) byElement(name string, c call) bool {
	vector := lastType(c.head)
	if !isVector(vector) || slices.ContainsFunc(c.args, func(arg string) bool { return typeOf(arg) != vector }) {
		return false
	}
	count, element := sequence(vector)
	f := l.standIn(strings.TrimSuffix(name, mangled(vector)) + mangled(element))
	if f == nil || len(f.params) != len(c.args) {
		return false
	}
	result := "poison"
	for i := range count {
		inner := call{head: element, callee: f.name}
		for _, arg := range c.args {
			inner.args = append(inner.args, element+" "+l.compute("extractelement %s %s, i32 %d", vector, valueOf(arg), i))
		}
		result = l.compute("insertelement %s %s, %s %s, i32 %d", vector, result, element, l.compute("call %s", inner), i)
	}
	l.finish("bitcast %s %s to %[1]s", vector, result)
	return true
}

// memoryIntrinsic turns NVIDIA's fences, scoped atomics and cached loads into instructions, which later steps understand.
func (l *lowering) memoryIntrinsic(name string, c call) bool {
	rest, isNVIDIA := strings.CutPrefix(name, "llvm.nvvm.")
	parts := strings.Split(rest, ".")
	switch {
	case !isNVIDIA:
		return false
	case rest == "membar.cta":
		l.finish(`fence syncscope("singlethread") seq_cst`)
	case parts[0] == "membar" || rest == "fence.sc.cluster":
		l.finish("fence seq_cst")
	case parts[0] == "ldu" || parts[0] == "ldg":
		l.finish("load %s, %s, align %s", lastType(c.head), c.args[0], valueOf(c.args[1]))
	case parts[0] == "atomic" && parts[1] == "cas":
		pair := l.compute("cmpxchg %s monotonic monotonic, align %d", strings.Join(c.args, ", "), l.accessSize(lastType(c.head)))
		l.finish("extractvalue { %s, i1 } %s, 0", lastType(c.head), pair)
	case parts[0] == "atomic":
		l.finish("%s", l.atomic(parts[1], parts[3] == "f", false, c.args[0], c.args[1]))
	default:
		return false
	}
	return true
}

// atomic returns the instruction for one of PTX's atomic operations.
func (l *lowering) atomic(op string, isFloat, isUnsigned bool, pointer, value string) string {
	switch {
	case isFloat:
		op = "f" + op
	case op == "exch":
		op = "xchg"
	case op == "inc" || op == "dec":
		op = "u" + op + "_wrap"
	case isUnsigned && (op == "min" || op == "max"):
		op = "u" + op
	}
	return fmt.Sprintf("atomicrmw %s %s, %s monotonic, align %d", op, pointer, value, l.accessSize(typeOf(value)))
}
