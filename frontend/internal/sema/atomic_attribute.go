package sema

import (
	"strings"

	"gocc/frontend/internal/syntax"
	"gocc/internal/core/target"
)

// atomicAttributes returns the changes that hold inside a statement, given those around it:
//
//	[[clang::atomic(no_remote_memory, ignore_denormal_mode)]] { ... }
func (c *Checker) atomicAttributes(s *syntax.Attributed, changes target.AtomicChanges) target.AtomicChanges {
	for _, a := range s.Attrs {
		if a.Name != "atomic" {
			continue
		}
		if _, isBlock := s.Stmt.(*syntax.Block); !isBlock {
			c.errorf(a.Pos(), "the attribute 'atomic' applies only to a compound statement")
		} else if len(a.Args) == 0 {
			c.errorf(a.Pos(), "the attribute 'atomic' takes at least one argument")
		}
		for _, arg := range a.Args {
			word := ""
			if id, ok := arg.(*syntax.Ident); ok {
				word = c.text(id.Name)
			}
			name, off := strings.CutPrefix(word, "no_")
			if option := target.ParseAtomicOption(name); option != 0 {
				changes = changes.With(option, !off)
			} else {
				c.errorf(arg.Pos(), "invalid argument to the attribute 'atomic': "+
					"expected remote_memory, fine_grained_memory or ignore_denormal_mode, each perhaps after no_")
			}
		}
	}
	return changes
}
