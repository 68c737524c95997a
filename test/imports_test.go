package test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"gocc/internal/testenv"
)

// floors lists the module's folders from the top down. A package imports from the floors below its own, and from
// within its folder. So the folders of one floor, such as the stages, do not know each other.
var floors = [][]string{
	{"cmd", "examples", "test", "internal/testenv"},
	{"gpu"},
	{"."}, // package gocc alone
	{"internal/driver"},
	{"internal/build"},
	{"frontend", "codegen", "internal/backend"},
	{"internal/core", "internal/toolkit"},
	{"builtins", "headers"},
}

// within orders the packages of some folders in the same way, from the top down.
var within = [][][]string{
	{{"internal/driver/rtc"}, {"internal/driver/clang", "internal/driver/nvcc", "internal/driver/hipcc"}},
	{{"internal/driver/clang", "internal/driver/nvcc", "internal/driver/hipcc"}, {"internal/driver/cli"}},
	{{"internal/build/compile"}, {"internal/build/sides", "internal/build/toolchain"}},
	{{"internal/backend/cpu", "internal/backend/llvm"}, {"internal/backend/opt", "internal/backend/ptx"}},
	{
		{"frontend/internal/sema", "frontend/internal/cparse"},
		{"frontend/internal/syntax", "frontend/internal/eval", "frontend/internal/reach"},
	},
	{
		{"internal/core/pp", "internal/core/tree", "internal/core/ir"},
		{"internal/core/diag"},
		{"internal/core/token"},
		{"internal/core/source", "internal/core/lang", "internal/core/target"},
	},
}

// libraries names the one package that may import each.
var libraries = map[string]string{
	"github.com/ebitengine/purego": "gpu",
	"github.com/llir/llvm":         "internal/backend/llvm",
	"golang.org/x/text":            "internal/core/token",
	"modernc.org":                  "frontend/internal/cparse",
	"mvdan.cc/sh/v3":               "test/internal/lit",
}

// anyPackageMayUse is a library that is too small to need a package around it.
const anyPackageMayUse = "github.com/agnivade/levenshtein"

func isUnder(path, folder string) bool { return path == folder || strings.HasPrefix(path, folder+"/") }

// inModule returns a package's path from the module's root, and whether it is in the module at all.
func inModule(path string) (string, bool) {
	if path == "gocc" {
		return ".", true
	}
	return strings.CutPrefix(path, "gocc/")
}

// locate returns the index of the floor that a package is on, or -1, and its folder there.
func locate(path string, floors [][]string) (floor int, folder string) {
	for floor, folders := range floors {
		for _, folder := range folders {
			if isUnder(path, folder) {
				return floor, folder
			}
		}
	}
	return -1, ""
}

// pointsDown reports whether an import keeps to some floors. They say nothing of a package that is not on them.
func pointsDown(importer, imported string, floors [][]string) bool {
	from, fromFolder := locate(importer, floors)
	to, toFolder := locate(imported, floors)
	return from < 0 || to < 0 || from < to || fromFolder == toFolder
}

// checkImport takes a package and one that it imports, as `go list` names them.
func checkImport(importerPath, importedPath string) error {
	importer, _ := inModule(importerPath)
	floor, folder := locate(importer, floors)
	if floor < 0 {
		return fmt.Errorf("%s is on no floor", importerPath)
	}
	imported, isOwn := inModule(importedPath)
	if !isOwn {
		return checkLibrary(importer, importedPath)
	}
	// Tests see gocc as its users do.
	if folder == "test" || folder == "examples" {
		if imported == "." || imported == "gpu" || isUnder(imported, folder) || imported == "internal/testenv" {
			return nil
		}
		return fmt.Errorf("%s reaches into %s", importerPath, importedPath)
	}
	// purego would make the command depend on the C library.
	if imported == "gpu" {
		return fmt.Errorf("%s must stay a static binary", importerPath)
	}
	if imported == "internal/driver" && folder != "cmd" {
		return fmt.Errorf("%s goes through the command's driver", importerPath)
	}
	goesUp := func(floors [][]string) bool { return !pointsDown(importer, imported, floors) }
	if goesUp(floors) || slices.ContainsFunc(within, goesUp) {
		return fmt.Errorf("%s imports %s, which is not below it", importerPath, importedPath)
	}
	return nil
}

func checkLibrary(importer, imported string) error {
	host, _, _ := strings.Cut(imported, "/")
	isStandard := !strings.Contains(host, ".") && imported != "C"
	if isStandard || imported == anyPackageMayUse {
		return nil
	}
	// Nothing parses LLVM's text.
	if !isUnder(imported, "github.com/llir/llvm/asm") {
		for library, user := range libraries {
			if isUnder(imported, library) && importer == user {
				return nil
			}
		}
	}
	return fmt.Errorf("%s may not use %s", importer, imported)
}

func TestImportsPointDown(t *testing.T) {
	usesLLIR := map[string]bool{}
	list := testenv.Output(t, "", "go", "list", "-f", `{{.ImportPath}} {{join .Imports " "}}`, "gocc/...")
	for line := range strings.Lines(list) {
		paths := strings.Fields(line)
		for _, imported := range paths[1:] {
			if err := checkImport(paths[0], imported); err != nil {
				t.Error(err)
			}
			if isUnder(imported, "github.com/llir") {
				usesLLIR[paths[0]] = true
			}
		}
	}
	if len(usesLLIR) != 1 {
		t.Errorf("exactly one package must import llir, not %v", usesLLIR)
	}
}

func TestWrongImportsAreNoticed(t *testing.T) {
	for _, wrong := range [][2]string{
		{"gocc/internal/build", "gocc/internal/driver/cli"},
		{"gocc/internal/driver", "gocc"},
		{"gocc", "gocc/internal/driver"},
		{"gocc/internal/driver/nvcc", "gocc/internal/driver/clang"},
		{"gocc/internal/backend/cpu", "gocc/internal/build/toolchain"},
		{"gocc/internal/backend/cpu", "gocc/codegen"},
		{"gocc/internal/backend/ptx", "gocc/internal/backend/cpu"},
		{"gocc/codegen/internal/abi", "gocc/frontend"},
		{"gocc/frontend/internal/syntax", "gocc/frontend/internal/sema"},
		{"gocc/internal/core/pp", "gocc/internal/core/tree"},
		{"gocc/internal/core/ir", "gocc/codegen"},
		{"gocc/internal/new", "gocc/internal/core/diag"},
		{"gocc/test/bench", "gocc/internal/build"},
		{"gocc/codegen", "github.com/llir/llvm/ir"},
		{"gocc/internal/backend/llvm", "github.com/llir/llvm/asm"},
		{"gocc/frontend/internal/sema", "modernc.org/cc/v4"},
		{"gocc/cmd/gocc", "C"},
		{"gocc/cmd/gocc", "gocc/gpu"},
	} {
		if checkImport(wrong[0], wrong[1]) == nil {
			t.Errorf("%s may import %s", wrong[0], wrong[1])
		}
	}
}
