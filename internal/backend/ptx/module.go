package ptx

// This file reads a whole module: first what it declares, so that order does not matter, and then what it defines.

import (
	"strings"

	"gocc/internal/core/ir"
	"gocc/internal/core/target"
)

// Module is what ReadModule gives.
type Module struct {
	IR      *ir.Module // with the lines that .loc gives, or else those of the text
	Kernels []Kernel
}

// Kernel is what a launch must know of one. Its bounds are in the Launch of its function.
type Kernel struct {
	Func          *ir.Func
	Params        []Param
	RequiredBlock [3]int64 // from .reqntid, or zeros
	NeedsCluster  bool     // a launch must have clusters
}

// Param is a parameter of a kernel.
type Param struct{ Size, Align int64 }

// ChipOf returns the one that a module's .target names.
func ChipOf(text string) (chip string, err *Error) {
	err = catch(func() { chip = newParser(text).header() })
	return chip, err
}

// ReadModule reads the text of a file for one of NVIDIA's chips. It gives either a module, or the first error of each
// function that has one.
func ReadModule(name, text string, t *target.Target) (*Module, []*Error) {
	m := &moduleReader{Module: Module{IR: ir.NewModule(t)}, scope: newScope()}
	m.IR.SourceName = name
	err := catch(func() {
		m.syntax = parseModule(strings.TrimRight(text, "\x00"))
		m.declareAll()
	})
	if err != nil {
		return nil, []*Error{err}
	}
	var errs []*Error
	for _, f := range m.syntax.functions {
		if f.body == nil {
			continue
		}
		if err := catch(func() { m.define(f) }); err != nil {
			errs = append(errs, err)
		}
	}
	if errs != nil {
		return nil, errs
	}
	return &m.Module, nil
}

type moduleReader struct {
	Module
	syntax *moduleSyntax
	scope  *scope // of its variables
}

func (m *moduleReader) declareAll() {
	defined := map[string]bool{}
	noteDefinition := func(line int, name string) {
		if defined[name] {
			invalid(line, "'%s' is defined twice", name)
		}
		defined[name] = true
	}
	for _, f := range m.syntax.functions {
		m.declareFunction(f, defined[f.name])
		if f.body != nil {
			noteDefinition(f.line, f.name)
		}
	}
	for _, d := range m.syntax.variables {
		for _, v := range d.variables {
			m.declareVariable(d, v, defined[v.name])
			if d.linkage != "extern" {
				noteDefinition(d.line, v.name)
			}
		}
	}
	for _, a := range m.syntax.aliases {
		noteDefinition(a.line, a.name)
	}
	for _, a := range m.syntax.aliases {
		m.defineAlias(a)
	}
	for _, d := range m.syntax.variables {
		for _, v := range d.variables {
			initialize(m.IR, m.IR.Lookup(v.name).Global, d, v, nil)
		}
	}
}

// declareFunction lets the definition, if there is one, decide the linkage and the signature.
func (m *moduleReader) declareFunction(f *function, isDefined bool) {
	if isDefined {
		return
	}
	if m.IR.Lookup(f.name) == nil {
		m.IR.NewFunc(f.name, nil)
	}
	declared := m.IR.Lookup(f.name).Func
	declared.SourceName = f.name
	declared.Sig = signatureOf(m.IR, f)
	declared.Linkage = linkageNamed(f.linkage)
	if f.body == nil && declared.Linkage == ir.Internal {
		declared.Linkage = ir.External
	}
	declared.Flags = ir.MayConverge | ir.NoUnwind
	if f.isKernel {
		declared.Flags |= ir.Kernel
	}
}

func (m *moduleReader) declareVariable(d *declaration, v declarator, isDefined bool) {
	earlier := m.IR.Lookup(v.name)
	switch {
	case earlier == nil:
		newGlobal(m.IR, v.name, d, v)
	case earlier.Global == nil || earlier.Global.Space() != staticSpace(d):
		invalid(d.line, "'%s' is declared as two different things", v.name)
	case isDefined:
		return
	default:
		describeGlobal(m.IR, earlier.Global, d, v)
	}
	g := m.IR.Lookup(v.name).Global
	m.scope.variables[v.name] = variableAt(g.Addr(), g.Space(), d, v)
}

func (m *moduleReader) defineAlias(a alias) {
	name, of := m.IR.Lookup(a.name), m.IR.Lookup(a.of)
	hasBody := false
	for _, f := range m.syntax.functions {
		hasBody = hasBody || f.name == a.of && f.body != nil && !f.isKernel
	}
	if name == nil || name.Func == nil || !hasBody || !name.Func.Sig.SameTypes(of.Func.Sig) {
		invalid(a.line, "'.alias' needs a function that is declared, and one like it that is defined")
	}
	name.AliasOf = of
}
