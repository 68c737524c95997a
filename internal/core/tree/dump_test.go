package tree

import (
	"go/ast"
	"go/parser"
	gotoken "go/token"
	"math/bits"
	"path/filepath"
	"slices"
	"testing"
)

// The outline of real programs is tested in package frontend, which can build a tree.

// TestEveryNodeKindHasADump reads this package's source: a struct that embeds Typed, stmt, Entity or Symbol
// is a node, and must be a case in dump.go.
func TestEveryNodeKindHasADump(t *testing.T) {
	paths, err := filepath.Glob("*.go")
	if err != nil {
		t.Fatal(err)
	}
	var kinds, cases []string
	for _, path := range paths {
		file, err := parser.ParseFile(gotoken.NewFileSet(), path, nil, parser.SkipObjectResolution)
		if err != nil {
			t.Fatal(err)
		}
		for n := range ast.Preorder(file) {
			if spec, ok := n.(*ast.TypeSpec); ok && isNodeKind(spec) {
				kinds = append(kinds, spec.Name.Name)
			}
			if clause, ok := n.(*ast.CaseClause); ok && path == "dump.go" {
				cases = append(cases, pointerTypes(clause.List)...)
			}
		}
	}
	for _, known := range []string{"Binary", "Loop", "Class", "Func"} {
		if !slices.Contains(kinds, known) {
			t.Errorf("the search for kinds has missed %s", known)
		}
	}
	for _, kind := range kinds {
		if !slices.Contains(cases, kind) {
			t.Errorf("dump.go has no case for %s", kind)
		}
	}
}

func isNodeKind(spec *ast.TypeSpec) bool {
	fields, ok := spec.Type.(*ast.StructType)
	if !ok || spec.Name.Name == "Symbol" {
		return false
	}
	return slices.ContainsFunc(fields.Fields.List, func(f *ast.Field) bool {
		name, ok := f.Type.(*ast.Ident)
		return ok && f.Names == nil && slices.Contains([]string{"Typed", "stmt", "Entity", "Symbol"}, name.Name)
	})
}

func pointerTypes(list []ast.Expr) (names []string) {
	for _, x := range list {
		if star, ok := x.(*ast.StarExpr); ok {
			names = append(names, star.X.(*ast.Ident).Name)
		}
	}
	return names
}

func TestEveryFlagHasAName(t *testing.T) {
	if want := bits.Len(uint(MustProgress)); len(funcFlagNames) != want {
		t.Errorf("%d flags of functions have %d names", want, len(funcFlagNames))
	}
	if want := bits.Len(uint(Unavailable)); len(markNames) != want {
		t.Errorf("%d marks have %d names", want, len(markNames))
	}
}
