package cpu

import (
	"fmt"

	"gocc/internal/core/ir"
)

// noteSites tells the runtime the source line of each instruction that may end in a report: of a deadlock, a failure
// or what --check finds. A header's function sets none, so a report from within it names the user's call.
//
//	barrier i32 0 at 7:3      =>    call @gocc.hook_set_site(%thread, @text)      "sum.cu:7:3"
//	                                barrier i32 0
func noteSites(p *program) {
	for _, f := range p.functions {
		if !f.isUsers {
			continue
		}
		f.Rewrite(func(b *ir.Builder, v *ir.Value) *ir.Value {
			mayReport := f.effectsOf(v).has(needsSite) || p.Check && f.mayFault(v)
			if mayReport && f.hasSite(v) {
				f.setSite(b, v)
			}
			return v
		})
	}
}

func (f *function) hasSite(v *ir.Value) bool { return f.isUsers && v.Pos != 0 }

func (f *function) setSite(b *ir.Builder, v *ir.Value) {
	f.program.hook(b, "set_site", f.program.text(siteText(f.Module, v)))
}

func siteText(m *ir.Module, v *ir.Value) string {
	at := m.Positions.Locate(v.Pos)
	return fmt.Sprintf("%s:%d:%d", at.File, at.Line, at.Column)
}
