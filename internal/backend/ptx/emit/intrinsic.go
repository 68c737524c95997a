package emit

import (
	"strconv"
	"strings"

	"gocc/internal/core/ir"
	"gocc/internal/core/target"
)

// An intrinsic of NVIDIA's is one instruction, and its name mostly spells that: nvvm.add.rz.ftz.f is add.rz.ftz.f32.
// So rules derive a template from the name, and only the irregular ones are listed. A template numbers the results and
// then the arguments. If it has no operands, they follow in that order.

func (f *function) intrinsic(v *ir.Value) []operand {
	whole := v.Aux.(*ir.Intrinsic).Name
	name, isNVIDIAs := strings.CutPrefix(whole, "nvvm.")
	name, _, _ = strings.Cut(name, ".{")
	switch {
	case name == "pm.event.mask":
		f.op("pmevent.mask ").sayNumber(extendNumber(v.Args[0].AuxInt, 16, unsigned))
		return nil
	case strings.HasPrefix(name, "wmma."):
		return f.matrix(v, strings.Split(name, ".")[1:])
	case strings.HasPrefix(name, "ldu."):
		from := f.inSpace(v.Args[0], target.Global)
		return f.load(access{place: from, align: v.Args[1].AuxInt, isUniform: true}, v.Type)
	}
	template, isKnown := f.templates[whole]
	if !isKnown && isNVIDIAs {
		template = TemplateOf(name, v.Type)
		f.templates[whole] = template
	}
	if template == "" {
		f.refuse("PTX has no instruction for '%s'", name)
	}
	return f.instantiate(template, v)
}

// instantiate writes a template for the operands of v.
func (f *function) instantiate(template string, v *ir.Value) []operand {
	var few [8]asmOperand
	operands := few[:0]
	results := []*ir.Type{v.Type}
	switch v.Type.Kind {
	case ir.KindVoid:
		results = nil
	case ir.KindStruct:
		results = v.Type.Fields
	}
	for _, t := range results {
		operands = append(operands, asmOperand{operands: f.resultRegisters(t), isWritten: true})
	}
	for _, arg := range v.Args {
		operands = append(operands, asmOperand{operands: f.argumentOperands(arg)})
	}

	switch {
	case strings.Contains(template, ";"):
		f.verbatim("\t{ ")
		f.fillTemplate(template, operands)
		f.say("; }\n")
	case strings.Contains(template, "$"):
		f.op()
		f.fillTemplate(template, operands)
	default:
		f.op(template)
		for _, o := range operands {
			f.next().group(o.operands, o.isWritten)
		}
	}
	f.keep()

	result := f.take(countOperands(v.Type))
	for i, t := range results {
		result = append(result, f.fromResult(operands[i].operands, t)...)
	}
	return result
}

func (f *function) resultRegisters(t *ir.Type) []operand {
	if isPacked(t) {
		return f.newRegisters(b32, int(t.Len*t.Elem.Bits/32))
	}
	return f.newRegisters(classOf(t.Lane()), countOperands(t))
}

func (f *function) fromResult(registers []operand, t *ir.Type) []operand {
	if isPacked(t) {
		return f.unpack(registers, t)
	}
	return registers
}

// argumentOperands leaves numbers only where every instruction takes them.
func (f *function) argumentOperands(v *ir.Value) []operand {
	list := f.operands(v)
	if isPacked(v.Type) {
		list = f.pack(list, v.Type)
	}
	if v.Type == ir.I32 || v.Type == ir.I64 || v.Type == ir.F32 || v.Type == ir.F64 {
		return list
	}
	return f.allInRegisters(list)
}

func (f *function) allInRegisters(list []operand) []operand {
	registers := f.take(len(list))
	for _, o := range list {
		registers = append(registers, f.inRegister(o))
	}
	return registers
}

// TemplateOf returns the template of the intrinsic with a name after "nvvm.", or "".
func TemplateOf(name string, result *ir.Type) string {
	if template := irregularTemplate(name); template != "" {
		return template
	}
	if register, ok := strings.CutPrefix(name, "read.ptx.sreg."); ok {
		register = strings.Replace(register, "lanemask.", "lanemask_", 1)
		return "mov" + classOf(result).unsigned() + " $0, %" + strings.Replace(register, "cluster.", "cluster_", 1)
	}
	words := strings.Split(name, ".")
	switch words[0] {
	case "membar":
		return name
	case "isspacep":
		return strings.Replace(name, "shared.cluster", "shared::cluster", 1)
	case "redux":
		return reductionTemplate(words[2:])
	case "mbarrier":
		return barrierTemplate(name)
	case "cp":
		return copyTemplate(name, words)
	}
	if template := arithmeticTemplate(words, result); template != "" {
		return template
	}
	return conversionTemplate(words)
}

func irregularTemplate(name string) string {
	switch name {
	case "exit", "barrier.cluster.arrive", "barrier.cluster.arrive.relaxed", "barrier.cluster.wait", "fence.sc.cluster":
		return name
	case "barrier.cta.sync.all", "barrier.cta.sync.count":
		return "barrier.sync"
	case "brkpt":
		return "brkpt"
	case "nanosleep":
		return "nanosleep.u32"
	case "is_explicit_cluster":
		return "mov.pred $0, %is_explicit_cluster"
	case "match.any.sync.i32", "match.any.sync.i64":
		return "match.any.sync.b" + name[len(name)-2:] + " $0, $2, $1"
	case "match.all.sync.i32p", "match.all.sync.i64p":
		return "match.all.sync.b" + name[len(name)-3:len(name)-1] + " $0|$1, $3, $2"
	case "getctarank":
		return "getctarank.u64"
	case "getctarank.shared.cluster":
		return "getctarank.shared::cluster.u32"
	case "mapa":
		return "mapa.u64"
	case "mapa.shared.cluster":
		return ".reg .b32 %mapped; mapa.shared::cluster.u32 %mapped, $1, $2; cvt.u64.u32 $0, %mapped"
	case "prmt", "fns":
		return name + ".b32"
	case "d2i.lo":
		return "mov.b64 {$0, _}, $1"
	case "d2i.hi":
		return "mov.b64 {_, $0}, $1"
	case "lohi.i2d":
		return "mov.b64 $0, {$1, $2}"
	case "cp.async.commit.group":
		return "cp.async.commit_group"
	case "cp.async.wait.group":
		return "cp.async.wait_group"
	case "cp.async.wait.all":
		return "cp.async.wait_all"
	case "mbarrier.pending.count":
		return "mbarrier.pending_count.b64"
	}
	return ""
}

// modifiers joins words, each after a dot.
func modifiers(words []string) string {
	if len(words) == 0 {
		return ""
	}
	return strings.Replace("."+strings.Join(words, "."), ".nan", ".NaN", 1)
}

// scalarType returns PTX's name for a type in the name of an intrinsic, or "".
func scalarType(word string) string {
	switch word {
	case "i":
		return ".s32"
	case "ui":
		return ".u32"
	case "ll":
		return ".s64"
	case "ull":
		return ".u64"
	case "f", "ff", "f32x4":
		return ".f32"
	case "d":
		return ".f64"
	case "h":
		return ".f16"
	case "f16", "f16x2", "bf16", "bf16x2", "tf32":
		return "." + word
	}
	return ""
}

// arithmeticTemplate takes an operation, its modifiers, and a word for the type.
func arithmeticTemplate(words []string, result *ir.Type) string {
	if len(words) < 2 {
		return ""
	}
	operation, options := words[0], modifiers(words[1:len(words)-1])
	suffix := scalarType(words[len(words)-1])
	switch {
	case result.IsVector():
		suffix = pairType(result.Elem)
	case result.IsFloat():
		suffix = floatType(result)
	}
	if result.Lane() == ir.BF16 {
		options = strings.Replace(options, ".ftz", "", 1) // its instructions have no such mode
	}
	switch operation {
	case "add", "mul", "div", "fma", "rcp", "sqrt", "rsqrt", "sin", "cos", "ex2", "lg2", "tanh", "neg", "sad":
		return operation + options + suffix
	case "fabs", "fmax", "fmin":
		return operation[1:] + options + suffix
	case "mul24":
		return "mul24.lo" + suffix
	case "mulhi":
		return "mul.hi" + suffix
	case "ceil":
		return "cvt.rpi" + options + suffix + suffix
	case "floor":
		return "cvt.rmi" + options + suffix + suffix
	case "trunc":
		return "cvt.rzi" + options + suffix + suffix
	case "round":
		return "cvt.rni" + options + suffix + suffix
	case "saturate":
		return "cvt" + options + ".sat" + suffix + suffix
	}
	return ""
}

// conversionTemplate takes f2i.rn, or for the formats of 8 bits and fewer ff.to.e4m3x2.rn.
func conversionTemplate(words []string) string {
	if len(words) > 2 && words[1] == "to" {
		return smallFormatTemplate(words[0], words[2], modifiers(words[3:]))
	}
	from, to, _ := strings.Cut(words[0], "2")
	from, to = scalarType(from), scalarType(to)
	if from == "" || to == "" || len(words) < 2 {
		return ""
	}
	toInteger := when(to[1] == 's' || to[1] == 'u', "i")
	return "cvt." + words[1] + toInteger + modifiers(words[2:]) + to + from
}

func smallFormatTemplate(from, to, options string) string {
	if to[0] == 'e' && !strings.Contains(options, "satfinite") {
		options = strings.Replace(options, ".rn", ".rn.satfinite", 1)
	}
	if options == "" {
		options = ".rn"
	}
	source := scalarType(from)
	if source == "" {
		source = "." + from
	}
	opcode := "cvt" + options + "." + to + source
	// A pair of four bits each needs a register of eight.
	switch {
	case from == "e2m1x2":
		return ".reg .b8 %pair; cvt.u8.u16 %pair, $1; " + opcode + " $0, %pair"
	case to == "e2m1x2":
		return ".reg .b8 %pair; " + opcode + " %pair, $1, $2; cvt.u16.u8 $0, %pair"
	}
	return opcode
}

func reductionTemplate(words []string) string {
	switch operation := words[0]; operation {
	case "and", "or", "xor":
		return "redux.sync." + operation + ".b32"
	case "umin", "umax":
		return "redux.sync." + operation[1:] + ".u32"
	case "fmin", "fmax":
		return "redux.sync." + operation[1:] + modifiers(words[1:]) + ".f32"
	default:
		return "redux.sync." + operation + ".s32"
	}
}

func barrierTemplate(name string) string {
	opcode := strings.NewReplacer("arrive.drop", "arrive_drop", "test.wait", "test_wait").Replace(name) + ".b64"
	switch {
	case strings.Contains(name, "init"):
		return opcode + " [$0], $1"
	case strings.Contains(name, "inval"):
		return opcode + " [$0]"
	case strings.Contains(name, "noComplete"), strings.Contains(name, "test.wait"):
		return opcode + " $0, [$1], $2"
	}
	return opcode + " $0, [$1]"
}

// copyTemplate takes cp.async.ca.shared.global.16, which ends in .s if the source has a size of its own.
func copyTemplate(name string, words []string) string {
	const size = 5
	if strings.Contains(name, "mbarrier") {
		return name + ".b64 [$0]"
	}
	if _, err := strconv.Atoi(words[min(size, len(words)-1)]); err != nil {
		return ""
	}
	return strings.Join(words[:size], ".") + " [$0], [$1], " + words[size] + when(len(words) > size+1, ", $2")
}
