package builtins

import (
	"regexp"
	"testing"
)

func TestEveryNameHasOneRow(t *testing.T) {
	all := All()
	for i, b := range all {
		if i > 0 && all[i-1].Name == b.Name {
			t.Errorf("%s has two rows", b.Name)
		} else if found := Find(b.Name); found == nil || *found != *b {
			t.Errorf("%s is not found", b.Name)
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

func TestFamiliesAreSorted(t *testing.T) {
	for _, table := range tables {
		for _, family := range table.families {
			for i := 1; i < len(family.rows); i++ {
				if before, r := family.rows[i-1], family.rows[i]; before.name >= r.name {
					t.Errorf("%s must come before %s", r.name, before.name)
				}
			}
		}
	}
}

func TestARowIsSpelledOut(t *testing.T) {
	for _, want := range []Builtin{
		{"__builtin_trap", "void()", "", Operation, "trap"},
		{"__nvvm_nanosleep", "void(uint)", "sm_70,ptx63", Intrinsic, "nvvm.nanosleep|"},
		{
			"__builtin_amdgcn_image_store_1d_v4f32_i32", "void(float<4>, imm int, int, texture, imm int, imm int)",
			"image-insts", Custom, "image amdgcn.image.store.1d.v4f32.i32.v8i32|amdgcn.image.store.1d.v4f32.i32",
		},
	} {
		if got := Find(want.Name); got == nil || *got != want {
			t.Errorf("got %+v, want %+v", got, want)
		}
	}
}
