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
func readDump(dump string) (all []*declaration) {
	// The name stands before the quoted type, or before the word "definition".
	named := regexp.MustCompile(`((?:operator ?[^']*?)|\w+)(?: '([^']*)'| definition$|$)`)
	var open []*declaration
	file := ""
	for text := range strings.Lines(dump) {
		// A location names its file only where that differs from the last one's.
		head := text[:strings.IndexAny(text+`"`, `'"`)]
		if at := max(strings.LastIndex(head, " /"), strings.LastIndex(head, "</")); at >= 0 {
			file, _, _ = strings.Cut(head[at+1:], ":")
		}
		indent, rest, _ := strings.Cut(strings.TrimRight(text, "\n"), "-")
		kind, _, _ := strings.Cut(rest, " ")
		depth := len(indent) / 2
		if depth > len(open) {
			continue
		}
		if open = open[:depth]; depth > 0 && strings.HasSuffix(kind, "Attr") {
			owner := open[depth-1]
			owner.onHost, owner.onDevice = owner.onHost || kind == "CUDAHostAttr", owner.onDevice || kind == "CUDADeviceAttr"
		}
		if !strings.HasSuffix(kind, "Decl") {
			continue
		}
		d := &declaration{kind: kind, file: file}
		if m := named.FindStringSubmatch(rest); m != nil && m[1] != "struct" && m[1] != "union" && m[1][0] > '9' {
			d.name = m[1]
			d.spelling, _, _ = strings.Cut(m[2], " noexcept")
		}
		d.parents = slices.DeleteFunc(slices.Clone(open), func(d *declaration) bool { return d.kind == "LinkageSpecDecl" || d.kind == "FriendDecl" })
		if open = append(open, d); d.name != "" && !strings.Contains(head, " implicit ") {
			all = append(all, d)
		}
	}
	return all
}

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
	result, list := strings.TrimSpace(result), "("+strings.Join(arguments, ", ")+")"
	object := "val<" + d.class() + qualifiers + " &>()"
	operator, isOperator := strings.CutPrefix(d.name, "operator")
	switch {
	case d.kind == "CXXConstructorDecl" && d.class() != "":
		return "(" + d.class() + list + ")", d.class()
	case d.kind == "CXXConversionDecl" && d.class() != "":
		return "static_cast<" + result + ">(" + object + ")", result
	case d.kind == "CXXMethodDecl" && d.class() != "" && isOperator:
		return applied(operator, append([]string{object}, arguments...)), result
	case d.kind == "CXXMethodDecl" && d.class() != "":
		return object + "." + d.name + list, result
	case d.kind != "FunctionDecl" || !d.isGlobal() && d.class() == "":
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
