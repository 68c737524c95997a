package frontend

import (
	"flag"
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"gocc/frontend/internal/syntax"
	"gocc/headers"
	"gocc/internal/core/diag"
	"gocc/internal/core/lang"
	"gocc/internal/core/source"
	"gocc/internal/core/target"
	"gocc/internal/core/token"
)

var update = flag.Bool("update", false, "rewrite headers/index.txt")

// libraryFor returns a source in which every file of the library takes part.
func libraryFor(t *testing.T, offload lang.Offload, chip string, files []string) *Source {
	t.Helper()
	gpu, err := target.New(target.ArchOfChip(chip), chip, target.LLVM22, nil)
	if err != nil {
		t.Fatal(err)
	}
	gpu.Hosted = true
	options := lang.Defaults()
	options.Offload = offload
	if slices.ContainsFunc(files, isForCXX20) {
		options.Year = 2020
	}
	config := Config{Lang: options, Target: gpu, Names: token.NewNames(), Diags: &diag.List{Sources: &source.Map{}}}
	for _, file := range files {
		config.Defines += "#define __gocc_" + file + "\n"
	}
	return Preprocess(config, "empty", "")
}

func isForCXX20(file string) bool { return strings.HasPrefix(file, "cxx20_") }

func eachConfiguration(t *testing.T, visit func(s *Source, files []string)) {
	t.Helper()
	files, _ := filepath.Glob("../headers/library/*.h")
	for i, file := range files {
		files[i] = strings.TrimSuffix(filepath.Base(file), ".h")
	}
	visit(libraryFor(t, lang.CUDA, "sm_120", files), files)
	files = slices.DeleteFunc(files, isForCXX20)
	visit(libraryFor(t, lang.CUDA, "sm_50", files), files)
	visit(libraryFor(t, lang.CUDA, "sm_80", append(slices.Clone(files), "flush_denormals")), files)
	visit(libraryFor(t, lang.HIP, "gfx90a", files), files)
	visit(libraryFor(t, lang.HIP, "gfx1100", append(slices.Clone(files), "lacks_ocml")), files)
}

func eachSection(s *Source, files []string, visit func(place headers.Place, decls []syntax.Decl)) {
	for _, file := range files {
		sections := s.library.sections(file)
		for i := 1; i < len(sections); i++ {
			s.library.parse(file, &sections[i])
			visit(headers.Place{File: file, Section: i}, sections[i].decls)
		}
	}
}

// declaredNames returns those that d adds to a namespace. A namespace counts only where it is empty.
func declaredNames(d syntax.Decl) (names []token.Name) {
	var inner []syntax.Decl
	switch d := d.(type) {
	case *syntax.Namespace:
		inner = d.Decls
		if inner == nil {
			names = append(names, d.Name)
		}
	case *syntax.LinkageSpec:
		inner = d.Decls
	case *syntax.TemplateDecl:
		inner = []syntax.Decl{d.Decl}
	case *syntax.NamespaceAlias:
		names = append(names, d.Name)
	case *syntax.ConceptDecl:
		names = append(names, d.Name)
	case *syntax.AliasDecl:
		names = append(names, d.Name)
	case *syntax.UsingDecl:
		for _, n := range d.Names {
			names = append(names, n.Ident)
		}
	case *syntax.SimpleDecl:
		names = simpleNames(d)
	}
	for _, d := range inner {
		names = append(names, declaredNames(d)...)
	}
	return names
}

func simpleNames(d *syntax.SimpleDecl) (names []token.Name) {
	add := func(n *syntax.Name) {
		if n != nil && !n.IsQualified() {
			names = append(names, n.Ident)
		}
	}
	switch spec := d.Type.(type) {
	case *syntax.ClassSpec:
		add(spec.Name)
	case *syntax.EnumSpec:
		add(spec.Name)
		for _, e := range spec.Enumerators {
			if !spec.Scoped {
				names = append(names, e.Name)
			}
		}
	}
	for _, item := range d.Items {
		add(item.Name)
	}
	return names
}

// buildIndex parses every section with the names found so far, since it takes the types to parse what uses them.
func buildIndex(t *testing.T) string {
	t.Helper()
	found := map[string][]headers.Place{}
	lines := map[string]bool{}
	for before := -1; len(lines) > before; {
		before = len(lines)
		eachConfiguration(t, func(s *Source, files []string) {
			s.library.find = func(name string) []headers.Place { return found[name] }
			eachSection(s, files, func(place headers.Place, decls []syntax.Decl) {
				for _, name := range declaredNames(&syntax.LinkageSpec{Decls: decls}) {
					text := s.Names.Text(name)
					if line := fmt.Sprintf("%s\t%s\t%04d\n", text, place.File, place.Section); !lines[line] {
						lines[line] = true
						found[text] = append(found[text], place)
					}
				}
			})
		})
	}
	return strings.Join(slices.Sorted(maps.Keys(lines)), "")
}

func TestIndex(t *testing.T) {
	const path = "../headers/index.txt"
	want := buildIndex(t)
	if *update {
		if err := os.WriteFile(path, []byte(want), 0o644); err != nil {
			t.Fatal(err)
		}
	}
	if got, _ := os.ReadFile(path); string(got) != want {
		t.Fatal("headers/index.txt is out of date; run go generate ./headers")
	}
}

// noteNamespaces records each namespace in decls, and whether it is anywhere empty.
func noteNamespaces(names *token.Names, outer string, decls []syntax.Decl, isIndexed map[string]bool) {
	for _, d := range decls {
		if n, ok := d.(*syntax.Namespace); ok {
			path := outer + "::" + names.Text(n.Name)
			isIndexed[path] = isIndexed[path] || n.Decls == nil
			noteNamespaces(names, path, n.Decls, isIndexed)
		}
	}
}

func TestEveryNamespaceIsFoundBeforeItsMembers(t *testing.T) {
	eachConfiguration(t, func(s *Source, files []string) {
		isIndexed := map[string]bool{}
		eachSection(s, files, func(_ headers.Place, decls []syntax.Decl) {
			noteNamespaces(s.Names, "", decls, isIndexed)
		})
		for path, ok := range isIndexed {
			if !ok {
				t.Errorf("for %s, no section declares %s empty", s.Target.Chip, path)
			}
		}
	})
}

func TestEveryDeclarationChecks(t *testing.T) {
	index, err := os.ReadFile("../headers/index.txt")
	if err != nil {
		t.Fatal(err)
	}
	eachConfiguration(t, func(s *Source, _ []string) {
		s.Check()
		for line := range strings.Lines(string(index)) {
			name, _, _ := strings.Cut(line, "\t")
			s.checker.CheckLibrary(s.Names.Intern(name))
		}
		if s.Diags.Errors() > 0 {
			t.Errorf("for %s:\n%s", s.Target.Chip, s.Diags.Format(s.Names))
		}
	})
}
