package vendors

import (
	"regexp"
	"slices"
	"strings"
)

// declarations are those of the global namespace.
type declarations struct {
	functions []string // each as "name type"
	numbers   []string // constant expressions: enumerators, sizes, alignments and offsets
}

type node struct{ kind, name string }

// readDump collects what Clang's -ast-dump shows of the files under a folder.
func readDump(dump, folder string) (d declarations) {
	// The name stands before the quoted type, or before the word "definition".
	named := regexp.MustCompile(`(\w+) (?:'([^']*)'|definition$)`)
	var open []node
	file := ""
	for text := range strings.Lines(dump) {
		// A location names its file only where that differs from the last one's.
		head := text[:strings.IndexAny(text+`"`, `'"`)]
		if at := max(strings.LastIndex(head, " /"), strings.LastIndex(head, "</")); at >= 0 {
			file = head[at+1:]
		}
		indent, rest, _ := strings.Cut(strings.TrimRight(text, "\n"), "-")
		kind, _, _ := strings.Cut(rest, " ")
		depth := len(indent) / 2
		if !strings.HasSuffix(kind, "Decl") || depth > len(open) {
			continue
		}
		n, spelling := node{kind: kind}, ""
		if m := named.FindStringSubmatch(rest); m != nil && m[1] != "struct" && m[1] != "union" {
			n.name, spelling = m[1], m[2]
		}
		open = append(open[:depth], n)
		parents := slices.DeleteFunc(slices.Clone(open[:depth]), func(n node) bool { return n.kind == "LinkageSpecDecl" })
		if strings.HasPrefix(file, folder) && n.name != "" && !strings.Contains(head, " implicit ") && !strings.Contains(head, " operator") {
			d.add(n, spelling, parents)
		}
	}
	slices.Sort(d.functions)
	slices.Sort(d.numbers)
	return declarations{slices.Compact(d.functions), slices.Compact(d.numbers)}
}

func (d *declarations) add(n node, spelling string, parents []node) {
	global, member := len(parents) == 0, len(parents) == 1
	switch {
	case global && n.kind == "FunctionDecl" && spelling != "":
		spelling, _, _ = strings.Cut(spelling, " noexcept")
		d.functions = append(d.functions, n.name+" "+spelling)
	case global && (n.kind == "TypedefDecl" || n.kind == "TypeAliasDecl" || n.kind == "CXXRecordDecl"):
		d.numbers = append(d.numbers, "sizeof("+n.name+")", "alignof("+n.name+")")
	case member && n.kind == "EnumConstantDecl":
		d.numbers = append(d.numbers, n.name)
	case member && n.kind == "FieldDecl" && parents[0].kind == "CXXRecordDecl" && parents[0].name != "":
		d.numbers = append(d.numbers, "__builtin_offsetof("+parents[0].name+", "+n.name+")")
	}
}
