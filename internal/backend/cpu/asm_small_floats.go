package cpu

import (
	"fmt"
	"strings"
)

// floatTypes gives LLVM's type for each of PTX's.
var floatTypes = map[string]string{
	"f16": "half", "f16x2": "<2 x half>", "bf16": "bfloat", "bf16x2": "<2 x bfloat>", "f32": "float", "f64": "double",
}

// floatIntrinsics gives LLVM's name for an instruction, whose types are left out.
var floatIntrinsics = map[string]string{
	"fma.rn": "fma", "abs": "fabs", "min": "minnum", "max": "maxnum", "min.NaN": "minimum", "max.NaN": "maximum",
	"tanh.approx": "tanh", "cvt.rmi": "floor", "cvt.rpi": "ceil",
}

// asmSmallFloat turns the instructions that the headers name for half and bfloat16 into LLVM's.
func (l *lowering) asmSmallFloat(parts []string, c call) bool {
	typed := len(parts)
	for typed > 1 && floatTypes[parts[typed-1]] != "" {
		typed--
	}
	operation := strings.Join(parts[:typed], ".")
	if typed == len(parts) || parts[0] == "set" {
		return false
	}
	to, from := floatTypes[parts[typed]], floatTypes[parts[len(parts)-1]]
	var values []string
	for _, arg := range c.args {
		values = append(values, l.compute("bitcast %s to %s", arg, from))
	}
	var result string
	switch name := parts[0]; {
	case floatIntrinsics[operation] != "":
		result = l.callIntrinsic(floatIntrinsics[operation], from, values)
	case name == "add" || name == "sub" || name == "mul" || name == "neg":
		result = l.compute("f%s %s %s", name, from, strings.Join(values, ", "))
	case name == "setp":
		holds := l.compute("fcmp %s %s %s", predicate(parts[1]), from, strings.Join(values, ", "))
		l.finish("zext i1 %s to %s", holds, lastType(c.head))
		return true
	case name == "cvt":
		result = l.convertFloats(values, from, to)
	default:
		return false
	}
	l.finish("bitcast %s %s to %s", to, result, lastType(c.head))
	return true
}

// predicate returns LLVM's name for a relation of PTX: oeq for eq, and ueq for equ.
func predicate(relation string) string {
	if ordered, found := strings.CutSuffix(relation, "u"); found {
		return "u" + ordered
	}
	return "o" + relation
}

// callIntrinsic lowers a call whose arguments and result have one type, as if the program had made it.
func (l *lowering) callIntrinsic(name, typ string, values []string) string {
	var params, args []string
	for _, value := range values {
		params = append(params, typ)
		args = append(args, typ+" "+value)
	}
	callee := l.declare(fmt.Sprintf("@llvm.%s.%s", name, mangled(typ)), typ, params...)
	outer := l.in
	l.in = &instruction{result: l.f.temp(), site: outer.site}
	l.call(call{head: typ, callee: callee, args: args})
	result := l.in.result
	l.in = outer
	return result
}

// convertFloats converts one value, or two into the lanes of a pair.
func (l *lowering) convertFloats(values []string, from, to string) string {
	if isVector(to) {
		low := l.compute("insertelement <2 x %s> poison, %[1]s %s, i32 0", from, values[0])
		both := l.compute("insertelement <2 x %s> %s, %[1]s %[3]s, i32 1", from, low, values[1])
		return l.compute("fptrunc <2 x %s> %s to %s", from, both, to)
	}
	if scalarBits(to) < scalarBits(from) {
		return l.compute("fptrunc %s %s to %s", from, values[0], to)
	}
	return l.compute("fpext %s %s to %s", from, values[0], to)
}
