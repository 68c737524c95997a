package vendors

import (
	"regexp"
	"slices"
	"strings"
)

// A declaration is a line of Clang's -ast-dump.
type declaration struct {
	kind, name, spelling string
	parents              []*declaration
	file                 string
	onHost, onDevice     bool
}

// readDump returns the declarations that are written in files, and not made up by the compiler.
//
//	`-NamespaceDecl 0x1f0 </usr/include/x.h:1:1, line:3:1> line:1:11 n
//	  `-FunctionDecl 0x2a8 <line:2:1, col:23> col:16 f 'int (float)'
//	    `-CUDADeviceAttr 0x350 <col:1>
func readDump(dump string) (all []*declaration) {
	var open []*declaration // those that enclose the line, by depth
	file := ""
	for text := range strings.Lines(dump) {
		head := text // what stands before any type or string
		if quote := strings.IndexAny(text, `'"`); quote >= 0 {
			head = text[:quote]
		}
		// A location names its file only where that differs from the last one's.
		if at := max(strings.LastIndex(head, " /"), strings.LastIndex(head, "</")); at >= 0 {
			file, _, _ = strings.Cut(head[at+1:], ":")
		}
		indent, node, _ := strings.Cut(strings.TrimRight(text, "\n"), "-")
		kind, _, _ := strings.Cut(node, " ")
		depth := len(indent) / 2
		if depth > len(open) {
			continue // it lies in a statement or a type
		}
		open = open[:depth]
		switch {
		case kind == "CUDAHostAttr" && depth > 0:
			open[depth-1].onHost = true
		case kind == "CUDADeviceAttr" && depth > 0:
			open[depth-1].onDevice = true
		case strings.HasSuffix(kind, "Decl"):
			d := &declaration{kind: kind, file: file}
			d.name, d.spelling = nameAndType(node)
			d.parents = slices.DeleteFunc(slices.Clone(open), (*declaration).isTransparent)
			open = append(open, d)
			if d.name != "" && !strings.Contains(head, " implicit ") {
				all = append(all, d)
			}
		}
	}
	return all
}

// The name stands before the quoted type, or before the word "definition".
var namePattern = regexp.MustCompile(`((?:operator ?[^']*?)|\w+)(?: '([^']*)'| definition$|$)`)

func nameAndType(node string) (name, spelling string) {
	m := namePattern.FindStringSubmatch(node)
	if m == nil {
		return "", ""
	}
	name = m[1]
	// What has no name ends in its keyword or in its column.
	if name == "struct" || name == "union" || name[0] <= '9' {
		return "", ""
	}
	spelling, _, _ = strings.Cut(m[2], " noexcept")
	return name, spelling
}

// isTransparent reports whether d holds declarations without being their scope.
func (d *declaration) isTransparent() bool {
	return d.kind == "LinkageSpecDecl" || d.kind == "FriendDecl"
}

func (d *declaration) isOperator() bool { return strings.HasPrefix(d.name, "operator") }

func (d *declaration) isGlobal() bool { return len(d.parents) == 0 }

// class returns the name of the global class of which d is a member.
func (d *declaration) class() string {
	if len(d.parents) == 1 && d.parents[0].kind == "CXXRecordDecl" {
		return d.parents[0].name
	}
	return ""
}

// numbers returns the constant expressions that describe a type, a field or an enumerator.
func (d *declaration) numbers() []string {
	switch {
	case d.isGlobal() && (d.kind == "TypedefDecl" || d.kind == "TypeAliasDecl" || d.kind == "CXXRecordDecl"):
		return []string{"sizeof(" + d.name + ")", "alignof(" + d.name + ")"}
	case len(d.parents) == 1 && d.kind == "EnumConstantDecl":
		return []string{d.name}
	case d.class() != "" && d.kind == "FieldDecl":
		return []string{"__builtin_offsetof(" + d.class() + ", " + d.name + ")"}
	}
	return nil
}

// call returns an expression that calls a function with arguments of its parameters' types, and the type of that.
func (d *declaration) call() (call, result string) {
	result, rest, isFunction := strings.Cut(d.spelling, "(")
	parameters, qualifiers, _ := strings.Cut(rest, ")")
	if !isFunction || strings.Contains(rest, "(") {
		return "", ""
	}
	var arguments []string
	for parameter := range strings.SplitSeq(parameters, ", ") {
		if parameter != "" {
			arguments = append(arguments, "val<"+strings.TrimPrefix(parameter, "struct ")+">()")
		}
	}
	result = strings.TrimSpace(result)
	list := "(" + strings.Join(arguments, ", ") + ")"
	class := d.class()
	isInClass := class != ""
	object := "val<" + class + qualifiers + " &>()"
	operator, isOperator := strings.CutPrefix(d.name, "operator")
	switch {
	case d.kind == "CXXConstructorDecl" && isInClass:
		return "(" + class + list + ")", class
	case d.kind == "CXXConversionDecl" && isInClass:
		return "static_cast<" + result + ">(" + object + ")", result
	case d.kind == "CXXMethodDecl" && isInClass && isOperator:
		return applied(operator, append([]string{object}, arguments...)), result
	case d.kind == "CXXMethodDecl" && isInClass:
		return object + "." + d.name + list, result
	case d.kind != "FunctionDecl", !d.isGlobal() && !isInClass:
		return "", ""
	case isOperator:
		return applied(operator, arguments), result
	}
	return d.name + list, result
}

// applied writes an operator as programs do, since it may be a member in one set of headers and not in the other.
func applied(operator string, operands []string) string {
	switch {
	case len(operands) == 1:
		return "(" + operator + operands[0] + ")"
	case operator == "++" || operator == "--":
		return "(" + operands[0] + operator + ")"
	}
	return "(" + strings.Join(operands, " "+operator+" ") + ")"
}

// path returns the qualified name of a member of named namespaces.
func (d *declaration) path() (path string) {
	for _, parent := range d.parents {
		if parent.kind != "NamespaceDecl" {
			return ""
		}
		if parent.name != "__v1" && parent.name != "inline" {
			path += parent.name + "::"
		}
	}
	return path + d.name
}
