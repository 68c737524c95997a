package target

import (
	"os"
	"strings"
	"testing"
)

func TestFeatureChanges(t *testing.T) {
	for _, c := range []struct {
		chip          string
		llvm          LLVM
		changes       string
		want, wantNot string // in the spelled features, or in the error
	}{
		{"gfx1030", LLVM22, "+wavefrontsize64", "+wavefrontsize64", "wavefrontsize32"},
		{"gfx1030", LLVM22, "+wavefrontsize64 -wavefrontsize64", "+wavefrontsize32", "wavefrontsize64"},
		{"gfx90a", LLVM22, "-wavefrontsize64", "+wavefrontsize64", "image-insts"},
		{"gfx90a", LLVM22, "+wavefrontsize32", "cannot be forced on gfx90a", "+"},
		{"gfx803", LLVM22, "+atomic-fadd-insts", "+atomic-fadd-no-rtn-insts", "atomic-fadd-insts"},
		{"gfx803", LLVM14, "+atomic-fadd-no-rtn-insts", "+atomic-fadd-insts", "no-rtn"},
		{"gfx1010", LLVM14, "+atomic-fadd-insts", "gfx10 has no encoding", "+"},
		{"gfx90a:xnack-", LLVM14, "", "-xnack", "dot10-insts"},
		{"gfx1100:xnack+", LLVM22, "", "has no setting 'xnack+'", "insts"},
		{"gfx942", LLVM14, "", "LLVM 14 does not know", "+"},
		{"gfx700", LLVM22, "", "unsupported GPU architecture", "+"},
	} {
		target, err := New(AMDGCN, c.chip, c.llvm, strings.Fields(c.changes))
		got := target.Spelled(target.Features)
		if err != nil {
			got = err.Error()
		}
		if !strings.Contains(got, c.want) || strings.Contains(got, c.wantNot) {
			t.Errorf("%s with %q in LLVM %d: got %q, want %q without %q",
				c.chip, c.changes, c.llvm, got, c.want, c.wantNot)
		}
	}
}

// cell says under which conditions an atomic at device scope is an instruction.
func cell(t *Target, a FloatAtomic) string {
	a.Features = t.Features
	a.UsesResult = true
	if t.Predict(a).Native {
		return "yes"
	}
	a.Options = IgnoreDenormalMode
	if t.Predict(a).Native {
		return "flag"
	}
	a.UsesResult = false
	if t.Predict(a).Native {
		return "flag, unused"
	}
	return "loop"
}

func predictionTable(t *testing.T, llvm LLVM, chips string) string {
	type column struct {
		title string
		FloatAtomic
	}
	var columns []column
	for _, kind := range []column{
		{"add float", FloatAtomic{Op: FloatAdd, Type: Float}},
		{"add double", FloatAtomic{Op: FloatAdd, Type: Double}},
		{"min/max float", FloatAtomic{Op: FloatExtreme, Type: Float}},
		{"min/max double", FloatAtomic{Op: FloatExtreme, Type: Double}},
	} {
		if kind.Op == FloatAdd || llvm != LLVM14 {
			columns = append(columns, kind)
		}
	}
	table := "| chip | memory |"
	for _, c := range columns {
		table += " " + c.title + " |"
	}
	table += "\n|---|---|" + strings.Repeat("---|", len(columns)) + "\n"
	for chip := range strings.FieldsSeq(chips) {
		target, err := New(ArchOfChip(chip), chip, llvm, nil)
		if err != nil {
			t.Fatal(err)
		}
		// Spaces that fare alike share a row.
		var rows []string
		spaces := map[string][]string{}
		for _, space := range []Space{Global, Generic, Shared} {
			row := ""
			for _, c := range columns {
				c.Space = space
				row += " " + cell(target, c.FloatAtomic) + " |"
			}
			if spaces[row] == nil {
				rows = append(rows, row)
			}
			name := [...]string{Global: "global", Generic: "unknown", Shared: "shared"}[space]
			spaces[row] = append(spaces[row], name)
		}
		for _, row := range rows {
			table += "| " + chip + " | " + strings.Join(spaces[row], ", ") + " |" + row + "\n"
		}
	}
	return table
}

func TestDocumentedPredictions(t *testing.T) {
	page, err := os.ReadFile("../../../docs/atomics.md")
	if err != nil {
		t.Fatal(err)
	}
	for _, table := range []string{
		predictionTable(t, LLVM22, "gfx803 gfx908 gfx90a gfx942 gfx1030 gfx1100 gfx1200 gfx1250 sm_52 sm_60"),
		predictionTable(t, LLVM14, "gfx803 gfx908 gfx90a gfx1030 sm_52 sm_60"),
	} {
		if !strings.Contains(string(page), table) {
			t.Errorf("docs/atomics.md lacks this table:\n%s", table)
		}
	}
}
