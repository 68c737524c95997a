package frontend

import (
	"flag"
	"os"
	"testing"

	"gocc/internal/core/lang"
)

var updateDump = flag.Bool("update-dump", false, "rewrite testdata/dump.txt")

func TestDump(t *testing.T) {
	const golden = "testdata/dump.txt"
	s := preprocessCase(t, "testdata/dump.cu", lang.Defaults().Standard)
	unit := s.Check()
	if s.Diags.Errors() > 0 {
		t.Fatalf("testdata/dump.cu has %d errors", s.Diags.Errors())
	}
	got := s.Dump(unit)
	if *updateDump {
		if err := os.WriteFile(golden, got, 0o644); err != nil {
			t.Fatal(err)
		}
	}
	want, err := os.ReadFile(golden)
	if err != nil {
		t.Fatal(err)
	}
	if string(got) != string(want) {
		t.Errorf("the dump differs from %s, which -update-dump rewrites:\n%s", golden, got)
	}
}
