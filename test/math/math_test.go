package math

import (
	"flag"
	"path/filepath"
	"strconv"
	"strings"
	"testing"

	"gocc/internal/testenv"
)

var (
	samples = flag.Int("samples", 2500, "try each function on so many arguments")
	every   = flag.Bool("every", false, "try each function of one float on every float instead")
	middle  = flag.Bool("middle", false, "or on every float from 2^-16 to 2^17 in size")
	only    = flag.String("only", "", "the functions to try, such as expf,pow")
)

func TestErrorsAreWithinTheBounds(t *testing.T) {
	testenv.NeedAll(t, "opt", "llc", "libstdc++")
	level, mode := "-O1", strconv.Itoa(*samples)
	if *every {
		level, mode = "-O3", "every"
	} else if *middle {
		level, mode = "-O3", "middle"
	}
	program := filepath.Join(t.TempDir(), "accuracy")
	const source = "testdata/accuracy.cpp"
	testenv.Output(t, "", testenv.Gocc(t), "-std=gnu++17", level, "-march=native", source, "-o", program)

	names := strings.FieldsFunc(*only, func(r rune) bool { return r == ',' })
	printed, err := testenv.Run("", program, append([]string{mode}, names...)...)
	if err != nil || !strings.Contains(printed, "ok ") {
		t.Fatalf("%v\n%s", err, printed)
	}
	t.Log("\n" + printed)
}
