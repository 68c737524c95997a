// Package cpu moves a program's device IR to x86-64, and links it with a runtime that stands in for the GPU and its driver.
//
// It works on the text that gocc's printer writes, before any optimizer has seen it, so blocks and loops still
// stand as in the source. Every device function gets one more parameter, the runtime's Thread. A function of the
// GPU, such as llvm.nvvm.activemask, becomes the runtime's device_nvvm_activemask. Code that is added to a kernel
// calls the runtime's functions named hook_*.
package cpu

import (
	"fmt"
	"slices"
)

// Config holds for a whole program.
type Config struct {
	GPU   GPU
	Check bool // look for faults that a GPU hides
}

// Input is all that a program is made of. The host side of each unit embeds its Image.
type Input struct {
	Config
	Units   []Unit
	Hosts   [][]byte // the IR of every file's host side
	Runtime []byte   // the IR of RuntimeSource
	// Undefined is what the object files and libraries need, whose IR is not among the hosts.
	Undefined []string
}

// Output is two modules to be linked with the host sides.
type Output struct {
	Hot  []byte // the kernels and their scheduler, which are worth optimizing
	Cold []byte // the rest of the runtime
}

// Problem is something that the CPU cannot run.
type Problem struct {
	Site string // file:line:column, or empty
	Text string
	// HostFunction names the function of the API that is missing, if that is the problem. See WithHostSites.
	HostFunction string
}

// program is the runtime and the device code, linked.
type program struct {
	Config
	units     []Unit
	symbols   map[string]*symbol
	order     []*symbol
	types     map[string]string
	typeOrder []string
	nodes     []string
	texts     map[string]string // the names of string constants

	kernels      []kernel
	addressTaken []*symbol
	shared       []*symbol
	sharedTable  [][]string
	flows        map[*symbol]*flow
	parallel     string // the metadata that marks an access; see markParallel
	problems     []Problem
}

type kernel struct {
	Kernel
	*symbol
	unit    int
	reached []*symbol
	isFused bool
}

func (k kernel) usesShared() bool {
	return slices.ContainsFunc(k.reached, func(s *symbol) bool { return s.isShared })
}

func newProgram(config Config) *program {
	return &program{Config: config, symbols: map[string]*symbol{}, types: map[string]string{}, texts: map[string]string{}, flows: map[*symbol]*flow{}}
}

// Move builds the CPU's side of a program, or says why it cannot.
func Move(in Input) (Output, []Problem) {
	p := newProgram(in.Config)
	p.read(string(in.Runtime), runtimeUnit)
	for _, unit := range in.Units {
		if !slices.ContainsFunc(p.units, func(old Unit) bool { return old.Key == unit.Key }) { // an archive may be named twice
			p.units = append(p.units, unit)
			p.read(unit.IR, len(p.units)-1)
		}
	}
	p.resolveAliases()
	for i, unit := range p.units {
		for _, k := range unit.Kernels {
			if s := p.deviceSymbol(i, k.Symbol); s != nil && s.isDefined {
				p.kernels = append(p.kernels, kernel{Kernel: k, symbol: s, unit: i})
			}
		}
	}
	functions, variables := p.findReached()
	p.lowerAll(functions, variables)
	exports := p.exports(in.Hosts, in.Undefined, functions)
	if p.problems != nil {
		return Output{}, p.problems
	}
	p.placeShared()
	p.findEffects(functions)
	for i, k := range p.kernels {
		p.kernels[i].isFused = p.canFuse(k)
		p.flows[k.symbol].prepareRows(k.reached)
	}
	p.parallel = p.node("distinct !{}")
	for _, f := range functions {
		p.instrument(f)
	}
	p.describe(variables)
	return p.split(exports), nil
}

func (p *program) deviceSymbol(unit int, original string) *symbol {
	for _, prefix := range []string{fmt.Sprintf("device%d.", unit), "device."} {
		for _, name := range []string{"@" + prefix + original, "@" + quote(prefix+original)} {
			if s := p.symbols[name]; s != nil {
				return s
			}
		}
	}
	return nil
}

func (p *program) refuse(site, format string, args ...any) {
	if problem := (Problem{Site: site, Text: fmt.Sprintf(format, args...)}); !slices.Contains(p.problems, problem) {
		p.problems = append(p.problems, problem)
	}
}

// findReached returns the definitions that a kernel or the host can reach.
// A function that only a variable names, and no kernel could call, loses its body.
func (p *program) findReached() (functions, variables []*symbol) {
	var roots []*symbol
	for _, k := range p.kernels {
		roots = append(roots, k.symbol)
	}
	for _, s := range p.order {
		if s.isHostVisible {
			roots = append(roots, s)
		}
	}
	all, callsIndirectly := p.reach(roots...), map[*symbol]bool{}
	taken := func(text string) {
		for _, name := range namesIn(text, "@") {
			if s := p.symbols[name]; s != nil && s.isFunction && !slices.Contains(p.addressTaken, s) {
				p.addressTaken = append(p.addressTaken, s)
			}
		}
	}
	for _, s := range all {
		taken(s.value)
		for in := range s.instructions {
			if in.op != "call" {
				taken(in.operands)
				continue
			}
			c := parseCall(in.operands)
			callsIndirectly[s] = callsIndirectly[s] || c.callee[0] == '%'
			for _, arg := range c.args {
				taken(arg)
			}
		}
	}
	runs := map[*symbol]bool{}
	for i := range p.kernels {
		k := &p.kernels[i]
		if k.reached = p.reach(k.symbol); slices.ContainsFunc(k.reached, func(s *symbol) bool { return callsIndirectly[s] }) {
			k.reached = p.reach(append([]*symbol{k.symbol}, p.addressTaken...)...)
		}
		for _, s := range k.reached {
			runs[s] = true
		}
	}
	for _, s := range all {
		switch {
		case s.isShared:
			p.shared = append(p.shared, s)
		case !s.isDefined:
		case !s.isFunction:
			variables = append(variables, s)
		default:
			if functions = append(functions, s); !runs[s] {
				s.blocks = []*block{{label: "%entry", instructions: []*instruction{{op: "unreachable"}}}}
			}
		}
	}
	return functions, variables
}
