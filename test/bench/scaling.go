package main

import (
	"fmt"
	"os"
	"strings"
)

// A growth is a source that repeats two lines, each with %[1]d for its number.
type growth struct {
	name       string
	usualCount int
	head       string // starts the source
	outer      string // is repeated at the head's @, or else after it
	inside     string // is repeated in the kernel
}

func (g growth) write(count int) error {
	var text strings.Builder
	repeat := func(line string) {
		if line == "" {
			return
		}
		for n := range count {
			fmt.Fprintf(&text, line+"\n", n)
		}
	}
	before, after, _ := strings.Cut(g.head, "@")
	text.WriteString(before)
	repeat(g.outer)
	text.WriteString(after + "__attribute__((global)) void all(int *x) {\n")
	repeat(g.inside)
	return os.WriteFile(g.path(count), []byte(text.String()+";}\n"), 0o666)
}

func (g growth) path(count int) string { return fmt.Sprint(g.name, "-", count, ".cu") }

// writeBoth writes the source at its usual size and at ten times that.
func (g growth) writeBoth() error {
	if err := g.write(g.usualCount); err != nil {
		return err
	}
	return g.write(10 * g.usualCount)
}

var growths = []growth{
	{
		name: "functions", usualCount: 3000,
		outer:  "__attribute__((device)) int f%[1]d(int x) { return x > %[1]d ? x * 3 : x + %[1]d; }",
		inside: "*x = f%[1]d(*x);",
	},
	{name: "macros", usualCount: 10000, outer: "#define M%[1]d(x) ((x) ^ %[1]d)", inside: "*x = M%[1]d(*x);"},
	{name: "elements", usualCount: 50000, head: "__attribute__((device)) int table[] = {@};\n", outer: "%[1]d,"},
	{name: "branches", usualCount: 2000, inside: "if (*x == %[1]d) *x = 0; else if (x[1] == %[1]d) x[1] = 0; else"},
	{
		name: "virtuals", usualCount: 500, inside: "*x += S().f%[1]d();",
		head:  "struct S {\n@};\n",
		outer: "__attribute__((device)) virtual int f%[1]d() { return %[1]d; }",
	},
	{name: "instances", usualCount: 1000, head: "#include \"templates.cu\"\n", inside: "*x = step<%[1]d>(*x);"},
}

// scalingRows set gocc on the usual size beside itself on ten times that.
func scalingRows() (all []row) {
	for _, g := range growths {
		usual := irFlags("-nogpuinc", g.path(g.usualCount))
		tenfold := irFlags("-nogpuinc", g.path(10*g.usualCount))
		all = append(all, row{
			name: "tenfold-" + g.name, peer: "ten times", prepare: g.writeBoth,
			ours:   append(command{"gocc"}, usual...),
			theirs: append(command{"gocc"}, tenfold...),
		})
		if g.name == "instances" {
			beside := besideClang("templates-ir", tenfold)
			beside.prepare = g.writeBoth
			all = append(all, beside)
		}
	}
	return all
}
