package main

import (
	"cmp"
	"fmt"
	"os"
	"strings"
)

// A growth is a source that repeats two lines, each with %[1]d for its number.
type growth struct {
	name                string
	usualCount          int
	head, outer, inside string
}

func (g growth) write(count int) error {
	var text strings.Builder
	repeat := func(line string) {
		for n := 0; n < count && line != ""; n++ {
			fmt.Fprintf(&text, line+"\n", n)
		}
	}
	before, after, _ := strings.Cut(g.head, "@")
	text.WriteString(before)
	repeat(g.outer)
	text.WriteString(after + "__attribute__((global)) void all(int *x) {\n")
	repeat(g.inside)
	return os.WriteFile(g.path(count), []byte(text.String()+"}\n"), 0o666)
}

func (g growth) path(count int) string { return fmt.Sprint(g.name, "-", count, ".cu") }

// scalingRows set gocc on the usual size beside itself on ten times that.
func scalingRows() (all []row) {
	for _, g := range []growth{
		{"functions", 3000, "", "__attribute__((device)) int f%[1]d(int x) { return x > %[1]d ? x * 3 : x + %[1]d; }", "*x = f%[1]d(*x);"},
		{"macros", 10000, "", "#define M%[1]d(x) ((x) ^ %[1]d)", "*x = M%[1]d(*x);"},
		{"elements", 50000, "__attribute__((device)) int table[] = {@};\n", "%[1]d,", ""},
		{"instances", 1000, "#include \"templates.cu\"\n", "", "*x = step<%[1]d>(*x);"},
	} {
		compile := func(count int) []string { return irFlags("-nogpuinc", g.path(count)) }
		prepare := func() error { return cmp.Or(g.write(g.usualCount), g.write(10*g.usualCount)) }
		all = append(all, row{
			name: "tenfold-" + g.name, peer: "ten times", prepare: prepare,
			ours: append(command{"gocc"}, compile(g.usualCount)...), theirs: append(command{"gocc"}, compile(10*g.usualCount)...),
		})
		if g.name == "instances" {
			beside := besideClang("templates-ir", compile(10*g.usualCount))
			beside.prepare = prepare
			all = append(all, beside)
		}
	}
	return all
}
