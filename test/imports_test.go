package test

import (
	"slices"
	"strings"
	"testing"

	"gocc/internal/testenv"
)

// layers says which of the module's packages, and which libraries, each package may import.
// A name covers the packages under it, unless they have a row of their own.
func layers() map[string]string {
	const (
		base   = "internal/core/source internal/core/token internal/core/lang internal/core/target internal/core/diag "
		typed  = base + "builtins internal/core/tree "
		parser = typed + "internal/core/pp frontend/internal/syntax "
		above  = typed + "internal/core/pp headers frontend codegen internal/driver/conform internal/build/toolchain "
	)
	return map[string]string{
		"builtins":             "",
		"headers":              "",
		"internal/core/source": "",
		"internal/core/lang":   "",
		"internal/core/target": "",
		"internal/testenv":     "",
		"internal/core/token":  "internal/core/source internal/core/lang",
		"internal/core/diag":   base,
		"internal/core/pp":     base,
		"internal/core/tree":   typed,
		"internal/core/ir":     base,

		"frontend/internal/syntax": parser,
		"frontend/internal/cparse": parser + "modernc.org/cc/v4 modernc.org/token",
		"frontend/internal/eval":   typed,
		"frontend/internal/reach":  typed,
		"frontend/internal/sema":   typed + "frontend/internal/syntax frontend/internal/eval frontend/internal/reach github.com/agnivade/levenshtein",
		"frontend":                 parser + "headers frontend",
		"codegen":                  typed + "codegen github.com/llir/llvm/ir",

		"internal/build/toolchain": base,
		"internal/driver/conform":  above,
		"internal/build/sides":     typed + "codegen",
		"internal/build/compile":   above + "internal/build/sides",
		"internal/backend/cpu":     above,
		"internal/driver/gobind":   above,
		"internal/driver":          above + "internal/build/compile internal/backend/cpu internal/driver/gobind github.com/agnivade/levenshtein",
		".":                        above + "internal/build internal/driver",
		"cmd":                      above + "internal/driver .",
		"examples":                 ".",
		"test/bench/many":          ".",
		"test/fuzz":                ". internal/testenv",
		"test":                     "internal/testenv test mvdan.cc/sh/v3",
	}
}

func isUnder(path, folder string) bool { return path == folder || strings.HasPrefix(path, folder+"/") }

// wrongImports takes a package and its imports, as `go list` names them.
func wrongImports(paths []string) (wrong []string) {
	name := func(path string) string {
		if path == "gocc" {
			return "."
		}
		return strings.TrimPrefix(path, "gocc/")
	}
	row := ""
	for folder := range layers() {
		if isUnder(name(paths[0]), folder) && len(folder) > len(row) {
			row = folder
		}
	}
	for _, path := range paths[1:] {
		first, _, _ := strings.Cut(path, "/")
		isStandard := first != "gocc" && first != "C" && !strings.Contains(first, ".")
		if !isStandard && !slices.ContainsFunc(strings.Fields(layers()[row]), func(folder string) bool { return isUnder(name(path), folder) }) {
			wrong = append(wrong, path)
		}
	}
	return wrong
}

func TestImportsFollowTheLayers(t *testing.T) {
	list := testenv.Output(t, "", "go", "list", "-f", `{{.ImportPath}} {{join .Imports " "}}`, "gocc/...")
	for line := range strings.Lines(list) {
		paths := strings.Fields(line)
		for _, path := range wrongImports(paths) {
			t.Errorf("%s may not import %s", paths[0], path)
		}
	}
}

func TestWrongImportsAreNoticed(t *testing.T) {
	for _, line := range []string{
		"gocc/codegen/internal/abi gocc/frontend", "gocc/frontend/internal/syntax gocc/frontend/internal/sema",
		"gocc/frontend github.com/llir/llvm/ir", "gocc/codegen github.com/llir/llvm/asm", "gocc/frontend/internal/sema modernc.org/cc/v4",
		"gocc/internal/core/pp gocc/internal/core/tree", "gocc/internal/driver gocc", "gocc/internal/new gocc/internal/core/diag", "gocc/cmd/gocc C",
	} {
		if wrongImports(strings.Fields(line)) == nil {
			t.Errorf("%s is allowed", line)
		}
	}
}
