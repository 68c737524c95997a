package cpu

import (
	"bytes"
	"fmt"
	"slices"
	"strconv"
	"strings"
)

// Optimizing the whole runtime would take longer than all the rest of a small build. So the program is written as
// two modules, each with only what it reaches. The runtime's source names the functions at which one hands over to
// the other by their sections. Any other function is copied into each module that calls it.
const (
	hotSection  = ".text.hot"
	coldSection = ".text.unlikely"
)

const header = `target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-unknown-linux-gnu"
`

// half is one of the two modules.
type half struct {
	section  string
	preamble strings.Builder
	members  []*symbol
	has      map[*symbol]bool
}

// home returns the section of the module that alone defines a symbol, or "" if any may.
func home(s *symbol) string {
	if s.unit == runtimeUnit && !s.isFunction && !s.isConstant && s.isDefined {
		return coldSection
	}
	return s.section
}

func (h *half) defines(s *symbol) bool { return s.isDefined && (home(s) == "" || home(s) == h.section) }

func (p *program) split(exports []export) Output {
	hot, cold := &half{section: hotSection, has: map[*symbol]bool{}}, &half{section: coldSection, has: map[*symbol]bool{}}
	for _, s := range p.order {
		if s.unit != runtimeUnit {
			s.section = ""
		}
	}
	var include func(h, other *half, s *symbol)
	include = func(h, other *half, s *symbol) {
		if h.has[s] {
			return
		}
		h.has[s], h.members = true, append(h.members, s)
		if h.defines(s) {
			for _, next := range p.referencesOf(s) {
				include(h, other, next)
			}
		} else if s.isDefined {
			include(other, h, s)
		}
	}
	for line := range strings.Lines(stackSwitch) {
		fmt.Fprintf(&cold.preamble, "module asm %s\n", quote(strings.TrimSuffix(line, "\n")))
	}
	for _, e := range exports {
		h, other := cold, hot
		if home(e.f) == hotSection {
			h, other = hot, cold
		}
		include(h, other, e.f)
		if e.name == withoutStreamSuffix(e.name) {
			fmt.Fprintf(&h.preamble, "@%s = weak alias void (), ptr %s\n", e.name, e.f.name)
			continue
		}
		choose := p.symbols[hook("choose_per_thread_stream")]
		include(h, other, choose)
		h.preamble.WriteString(perThreadForm(e, choose))
	}
	return Output{Hot: p.print(hot, cold), Cold: p.print(cold, hot)}
}

func (p *program) print(h, other *half) []byte {
	var out bytes.Buffer
	out.WriteString(header)
	for _, name := range p.typeOrder {
		fmt.Fprintf(&out, "%s = type %s\n", name, withoutSpaces(p.types[name]))
	}
	out.WriteString(h.preamble.String())
	nodes := map[int]bool{}
	p.noteNodes(p.parallel, nodes)
	for _, s := range h.members {
		linkage := "internal "
		switch {
		case !s.isDefined:
			linkage = ""
		case home(s) != "" && other.has[s]:
			linkage = "hidden "
		}
		if s.isFunction {
			p.printFunction(&out, s, linkage, h.defines(s), nodes)
			continue
		}
		kind := "global"
		if s.isConstant {
			kind = "constant"
		}
		if h.defines(s) {
			fmt.Fprintf(&out, "%s = %s%s %s %s, align %d\n", s.name, linkage, kind, s.typ, s.value, s.align)
		} else {
			fmt.Fprintf(&out, "%s = external %s%s %s, align %d\n", s.name, linkage, kind, s.typ, s.align)
		}
	}
	for i, node := range p.nodes {
		if nodes[i] {
			fmt.Fprintf(&out, "!%d = %s\n", i, node)
		}
	}
	return out.Bytes()
}

func (p *program) printFunction(out *bytes.Buffer, f *symbol, linkage string, withBody bool, nodes map[int]bool) {
	attributes := []string{"nounwind"}
	for _, a := range f.attributes {
		if slices.Contains([]string{"alwaysinline", "noinline", "noreturn"}, a) || !f.isDefined && strings.HasPrefix(a, "memory(") {
			attributes = append(attributes, a)
		}
	}
	if f.section == coldSection {
		attributes = append(attributes, "cold")
	}
	signature := fmt.Sprintf("%s%s %s(%s) %s", linkage, f.typ, f.name, strings.Join(f.params, ", "), strings.Join(attributes, " "))
	if !withBody {
		fmt.Fprintf(out, "declare %s\n", signature)
		return
	}
	write := func(lines ...string) {
		for _, line := range lines {
			out.WriteString("  " + line + "\n")
		}
	}
	fmt.Fprintf(out, "define %s {\n", signature)
	for i, b := range f.blocks {
		if out.WriteString(b.label[1:] + ":\n"); i == 0 {
			write(f.prologue...)
		}
		for _, in := range b.instructions {
			write(in.before...)
			write(in.String())
			write(in.after...)
			p.noteNodes(in.metadata, nodes)
		}
	}
	out.WriteString("}\n")
}

func (p *program) noteNodes(text string, nodes map[int]bool) {
	for _, name := range namesIn(text, "!") {
		if n, err := strconv.Atoi(name[1:]); err == nil && !nodes[n] {
			nodes[n] = true
			p.noteNodes(p.nodes[n], nodes)
		}
	}
}
