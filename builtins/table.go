package builtins

import (
	"slices"
	"strings"
)

// A table is the builtins of one file. The tables are static data, so they cost nothing at start-up.
type table struct {
	prefix   string // of every name
	families []family
}

// A family is the rows that need the same features, and whose prototypes may end alike.
type family struct {
	needs    string
	trailing string // the parameters that follow those of each row
	rows     []row  // sorted by name
}

// A row is a Builtin without what its table and its family say.
type row struct {
	name      string
	prototype string
	lowering  Lowering
	// In the operand, {name} is the intrinsic that is named as the builtin is:
	// amdgcn.s.sleep for __builtin_amdgcn_s_sleep, and nvvm.add.rn.f for __nvvm_add_rn_f.
	operand string
}

var tables = [...]*table{
	&amdgcn, &amdgcnConvert, &amdgcnImage, &amdgcnMatrix,
	&generic, &mathematical, &integer, &memory, &vector,
	&nvvm, &nvvmArithmetic, &nvvmConvert, &nvvmMemory, &nvvmMatrix, &syncthreads,
	&atomics, &x86,
}

// Find returns the builtin of a name, or nil.
func Find(name string) *Builtin {
	for _, t := range &tables {
		rest, hasPrefix := strings.CutPrefix(name, t.prefix)
		if !hasPrefix {
			continue
		}
		for _, f := range t.families {
			if i, found := slices.BinarySearchFunc(f.rows, rest, compareName); found {
				return f.builtin(name, f.rows[i])
			}
		}
	}
	return nil
}

func compareName(r row, name string) int { return strings.Compare(r.name, name) }

// All returns every builtin, sorted by name.
func All() []*Builtin {
	var all []*Builtin
	for _, t := range &tables {
		for _, f := range t.families {
			for _, r := range f.rows {
				all = append(all, f.builtin(t.prefix+r.name, r))
			}
		}
	}
	slices.SortFunc(all, func(a, b *Builtin) int { return strings.Compare(a.Name, b.Name) })
	return all
}

// builtin spells out a row of f, whose whole name is given.
func (f family) builtin(name string, r row) *Builtin {
	b := &Builtin{Name: name, Prototype: r.prototype, Needs: f.needs, Lowering: r.lowering, Operand: r.operand}
	if f.trailing != "" {
		b.Prototype = strings.TrimSuffix(r.prototype, ")") + ", " + f.trailing + ")"
	}
	if strings.Contains(r.operand, "{name}") {
		bare := strings.TrimPrefix(strings.TrimPrefix(name, "__"), "builtin_")
		b.Operand = strings.ReplaceAll(r.operand, "{name}", strings.ReplaceAll(bare, "_", "."))
	}
	return b
}
