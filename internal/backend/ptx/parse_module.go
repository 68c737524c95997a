package ptx

// This file parses a module: its header, its functions, and the directives for a debugger.

import (
	"path"
	"strconv"
	"strings"
)

// moduleSyntax is a module that has been parsed.
type moduleSyntax struct {
	chip      string
	variables []*declaration
	functions []*function
	aliases   []alias
	files     map[int64]string
}

type alias struct {
	line     int
	name, of string
}

// function is a definition, a declaration or a prototype.
type function struct {
	line            int
	name            string
	linkage         string
	isKernel        bool
	results, params []*declaration // each with one variable
	directives      map[string][]int64
	body            []statement // with its braces; nil for a declaration
}

// A place is a line and a column in one of the files that the module lists.
type place struct{ file, line, column int64 }

type location struct {
	place
	inlinedAt place // or zero
}

// header = ".version" number ".target" name {"," name} [".address_size" number]
func (p *parser) header() (chip string) {
	if !p.acceptDirective("version") || p.token.kind != numberToken {
		p.expected("'.version' and a number")
	}
	p.advance()
	if !p.acceptDirective("target") {
		p.expected("'.target'")
	}
	line := p.token.line
	for more := true; more; more = p.accept(",") {
		switch word := strings.Replace(p.name(), "compute_", "sm_", 1); {
		case strings.HasPrefix(word, "sm_"):
			chip = word
		case word == "map_f64_to_f32" && !strings.Contains(p.rest, ".f64"):
			continue // there is nothing to map
		case word != "debug" && word != "texmode_unified":
			unsupported(line, "the target '%s'", word)
		}
	}
	if chip == "" {
		invalid(line, "'.target' needs a chip, such as sm_80")
	}
	line = p.token.line
	if p.acceptDirective("address_size") && p.size() != 64 {
		unsupported(line, "a size of addresses other than 64")
	}
	return chip
}

// module = header {file | section | pragma | alias | linkage (function | declarations)}
func parseModule(text string) *moduleSyntax {
	p := newParser(text)
	m := &moduleSyntax{chip: p.header(), files: map[int64]string{}}
	for p.token.kind != endToken {
		switch line := p.token.line; {
		case p.accept(";"), p.skipPragma():
			continue
		case p.acceptDirective("file"):
			number := p.integer(p.unary())
			m.files[number] = p.file()
		case p.acceptDirective("section"):
			p.skipSection()
		case p.acceptDirective("alias"):
			name := p.name()
			p.expect(",")
			m.aliases = append(m.aliases, alias{line, name, p.name()})
		default:
			p.definition(m)
		}
	}
	return m
}

func (p *parser) definition(m *moduleSyntax) {
	linkage := p.linkage()
	isKernel := p.acceptDirective("entry")
	if !isKernel && !p.acceptDirective("func") {
		m.variables = append(m.variables, p.declarations(linkage))
		return
	}
	if p.acceptDirective("attribute") {
		p.attributes()
	}
	f := p.prototype()
	f.linkage = linkage
	f.isKernel = isKernel
	if p.at("{") {
		f.body = p.body()
	}
	m.functions = append(m.functions, f)
}

// prototype = [parameters] name [parameters] {pragma | directive [number {"," number}]}
func (p *parser) prototype() *function {
	f := &function{line: p.token.line, directives: map[string][]int64{}}
	f.results = p.parameters()
	f.name = p.name()
	f.params = p.parameters()
	for p.token.kind == dottedToken {
		if p.skipPragma() {
			continue
		}
		switch word := p.token.text; word {
		case "noreturn", "explicitcluster":
			p.advance()
			f.directives[word] = nil
		case "maxntid", "reqntid", "minnctapersm", "maxnctapersm", "maxnreg", "reqnctapercluster", "maxclusterrank",
			"abi_preserve", "abi_preserve_control":
			p.advance()
			f.directives[word] = p.extents()
		case "blocksareclusters":
			unsupported(p.token.line, "the directive '.%s'", word)
		default:
			return f // a declaration needs no semicolon
		}
	}
	return f
}

// extents takes up to three numbers, and gives 1 for the rest.
func (p *parser) extents() []int64 {
	const largest = 1 << 20
	all := []int64{1, 1, 1}
	for i := range all {
		all[i] = p.integer(p.unary())
		if all[i] < 0 || all[i] > largest {
			invalid(p.token.line, "%d is out of range", all[i])
		}
		if i == len(all)-1 || !p.accept(",") {
			break
		}
	}
	return all
}

// parameters = "(" [specifiers declarator {"," specifiers declarator}] ")"
func (p *parser) parameters() (all []*declaration) {
	if !p.accept("(") {
		return nil
	}
	for !p.accept(")") {
		if all != nil {
			p.expect(",")
		}
		d := p.specifiers()
		v := p.declarator(d)
		isPlain := v.count == 0 && v.initializer == nil
		if !isPlain || d.space != "param" && (d.space != "reg" || v.extents != nil) {
			invalid(d.line, "'%s' cannot be a parameter", v.name)
		}
		d.variables = []declarator{v}
		all = append(all, d)
	}
	return all
}

// body = "{" {statement} "}"
func (p *parser) body() (statements []statement) {
	for depth := 0; depth > 0 || statements == nil; {
		if p.token.kind == endToken {
			p.expected("'}'")
		}
		if p.accept(";") || p.skipPragma() {
			continue
		}
		s := p.statement()
		switch s.kind {
		case openingBrace:
			depth++
		case closingBrace:
			depth--
		}
		statements = append(statements, s)
	}
	return statements
}

// file = ".file" number [folder] name ["," time "," size]
func (p *parser) file() (name string) {
	if p.token.kind != stringToken {
		p.expected("the name of a file")
	}
	for p.token.kind == stringToken {
		quoted := p.advance().text
		part, err := strconv.Unquote(quoted)
		if err != nil {
			part = strings.Trim(quoted, `"`) // a path of Windows
		}
		if name != "" && !path.IsAbs(part) {
			part = path.Join(name, part)
		}
		name = part
	}
	for p.accept(",") {
		p.unary()
	}
	return name
}

// location = ".loc" place ["," "function_name" name offset "," "inlined_at" place]
func (p *parser) location() *location {
	l := &location{place: p.place()}
	for p.accept(",") {
		switch word := p.name(); word {
		case "function_name":
			p.advance() // a label or a section
			p.offset()
		case "inlined_at":
			l.inlinedAt = p.place()
		default:
			unsupported(p.token.line, "'%s' after '.loc'", word)
		}
	}
	return l
}

func (p *parser) place() place {
	number := func() int64 {
		if p.token.kind != numberToken {
			p.expected("a number")
		}
		return p.integer(literal(p.advance()))
	}
	return place{file: number(), line: number(), column: number()}
}

// skipSection passes over DWARF.
//
// section = ".section" name "{" {token} "}"
func (p *parser) skipSection() {
	p.advance()
	p.expect("{")
	for !p.accept("}") {
		if p.advance().kind == endToken {
			p.expected("'}'")
		}
	}
}
