package builtins

import (
	"regexp"
	"strings"
	"testing"
)

func TestTablesAreSortedUnderTheirPrefix(t *testing.T) {
	for _, family := range families {
		for i, row := range family.rows {
			if i > 0 && family.rows[i-1].Name >= row.Name {
				t.Errorf("%s must come before %s", row.Name, family.rows[i-1].Name)
			}
			if !strings.HasPrefix(row.Name, family.prefix) {
				t.Errorf("%s is in a table for %s", row.Name, family.prefix)
			}
		}
	}
}

func TestEveryNameHasOneRow(t *testing.T) {
	all := All()
	for i, row := range all {
		if i > 0 && all[i-1].Name == row.Name {
			t.Errorf("%s has two rows", row.Name)
		} else if Find(row.Name) != row {
			t.Errorf("%s is not found", row.Name)
		}
	}
	for _, name := range []string{"", "__", "memcpy", "__builtin_", "__builtin_nothing", "__nvvm_nothing"} {
		if Find(name) != nil {
			t.Errorf("%q is found", name)
		}
	}
}

func TestRowsAreWellFormed(t *testing.T) {
	const typ = `((any|imm|const|volatile|global|shared|constant|private|buffer) )*\w+(<\d+e?>)?\**`
	const param = `(` + typ + `( -?\w+\.\.-?\w+)?( =\d*)?|\.\.\.)`
	prototype := regexp.MustCompile(`^(\?[\w -]+|` + typ + `\((` + param + `(, ` + param + `)*)?\))$`)
	for _, row := range All() {
		if !prototype.MatchString(row.Prototype) {
			t.Errorf("%s has the prototype %q", row.Name, row.Prototype)
		}
		if row.Operand == "" {
			t.Errorf("%s has no operand", row.Name)
		}
	}
}
