package ptx

// This file reads the instructions on memory that has a copy on each of several devices. With one device, each is
// an ordinary access.

const multimemTypes = atomicTypes | e4m3 | e5m2 | e4m3x2 | e5m2x2 | e4m3x4 | e5m2x4

var multimemRows = []row{
	{"multimem.ld_reduce", types{multimemTypes}, loadReduced},
	{"multimem.st", types{multimemTypes}, func(in *instruction) { in.onOneDevice(store) }},
	{"multimem.red", types{atomicTypes}, func(in *instruction) { in.onOneDevice(atomic) }},
}

func (in *instruction) onOneDevice(read func(*instruction)) {
	in.needNVIDIA()
	read(in)
}

func loadReduced(in *instruction) {
	in.choice("add", "min", "max", "and", "or", "xor")
	in.option("acc::f32", "acc::f16")
	in.onOneDevice(load)
}
