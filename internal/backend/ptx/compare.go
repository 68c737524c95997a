package ptx

// This file reads comparisons and selections.

import "gocc/internal/core/ir"

var compareRows = []row{
	{"setp", types{scalars | halves}, setPredicates},
	{"set", types{u16 | s16 | u32 | s32 | f32 | halves, scalars | halves}, setNumber},
	{"selp", types{scalars}, selectByPredicate},
	{"slct", types{scalars, s32 | f32}, selectBySign},
	{"testp", types{floats}, testClass},
}

var (
	signedRelations = []named[ir.Predicate]{
		{"eq", ir.EQ}, {"ne", ir.NE}, {"lt", ir.SLT}, {"le", ir.SLE}, {"gt", ir.SGT}, {"ge", ir.SGE},
	}
	unsignedRelations = []named[ir.Predicate]{
		{"eq", ir.EQ}, {"ne", ir.NE}, {"lt", ir.ULT}, {"le", ir.ULE}, {"gt", ir.UGT}, {"ge", ir.UGE},
		{"lo", ir.ULT}, {"ls", ir.ULE}, {"hi", ir.UGT}, {"hs", ir.UGE},
	}
	floatRelations = []named[ir.FloatPredicate]{
		{"eq", ir.FOEQ}, {"ne", ir.FONE}, {"lt", ir.FOLT}, {"le", ir.FOLE}, {"gt", ir.FOGT}, {"ge", ir.FOGE},
		{"equ", ir.FUEQ}, {"neu", ir.FUNE}, {"ltu", ir.FULT}, {"leu", ir.FULE}, {"gtu", ir.FUGT}, {"geu", ir.FUGE},
		{"num", ir.FORD}, {"nan", ir.FUNO},
	}
	logicOperations = []named[ir.Op]{{"and", ir.OpAnd}, {"or", ir.OpOr}, {"xor", ir.OpXor}}
)

// compare returns whether the relation holds, for each lane of the sources.
func (in *instruction) compare() (holds []*ir.Value) {
	x := in.sources(2)
	if !in.t.isFloat() {
		return []*ir.Value{in.ICmp(choose(in, bySign(in.t, signedRelations, unsignedRelations)), x[0], x[1])}
	}
	relation, flush := choose(in, floatRelations), in.flusher()
	right := in.lanes(in.t, x[1])
	for i, left := range in.lanes(in.t, x[0]) {
		holds = append(holds, in.FCmp(relation, flush(left), flush(right[i])))
	}
	return holds
}

// combine joins each truth with the predicate in the last operand, if there is one.
func (in *instruction) combine(truths []*ir.Value) {
	if !in.hasOperand(3) {
		return
	}
	op, other := choose(in, logicOperations), in.source(3, pred)
	for i, truth := range truths {
		truths[i] = in.Apply(op, truth, other)
	}
}

// setPredicates gives as its second result the opposite, or for a pair that of the upper lane.
func setPredicates(in *instruction) {
	first, second := in.results()
	truths := in.compare()
	if !in.t.isPair() && !second.isSink() {
		truths = append(truths, in.not(truths[0]))
	}
	in.combine(truths)
	in.assign(first, pred, truths[0])
	in.assign(second, pred, truths[len(truths)-1])
}

// setNumber gives 1.0 or all ones for true.
func setNumber(in *instruction) {
	to := in.types[0]
	lanes := in.compare()
	if to.isFloat() && to.isPair() != in.t.isPair() {
		in.refuseWhole()
	}
	in.combine(lanes)
	truth := ir.ConstInt(in.intType(to.bits()/int64(len(lanes))), -1)
	if to.isFloat() {
		truth = like(truth, formatOf(to.lane()).one())
	}
	for i, holds := range lanes {
		lanes[i] = in.Select(holds, truth, like(truth, 0))
	}
	in.set(to, in.pack(lanes...))
}

func selectByPredicate(in *instruction) {
	in.set(in.t, in.Select(in.source(3, pred), in.source(1, in.t), in.source(2, in.t)))
}

func selectBySign(in *instruction) {
	t, decider := in.types[0], in.source(3, in.t)
	var isFirst *ir.Value
	if in.t == f32 {
		isFirst = in.FCmp(ir.FOGE, in.flusher()(decider), like(decider, 0))
	} else {
		isFirst = in.is(ir.SGE, decider, 0)
	}
	in.set(t, in.Select(isFirst, in.source(1, t), in.source(2, t)))
}

// testClass counts a zero as normal, as PTX does.
func testClass(in *instruction) {
	f := formatOf(in.t)
	magnitude := in.masked(in.bitsOf(in.source(1, in.t)), ^f.sign())
	isFinite := in.is(ir.ULT, magnitude, f.infinity())
	isSubnormal := in.and(in.is(ir.NE, magnitude, 0), in.is(ir.ULT, magnitude, 1<<f.fraction))
	in.set(pred, choose(in, []named[*ir.Value]{
		{"finite", isFinite},
		{"infinite", in.is(ir.EQ, magnitude, f.infinity())},
		{"number", in.is(ir.ULE, magnitude, f.infinity())},
		{"notanumber", in.is(ir.UGT, magnitude, f.infinity())},
		{"normal", in.and(isFinite, in.not(isSubnormal))},
		{"subnormal", isSubnormal},
	}))
}
