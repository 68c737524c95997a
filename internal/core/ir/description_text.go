package ir

import (
	"slices"
	"strconv"
)

// This file prints and reads descriptions. Each has a line after the symbols, and is named by a number:
//
//	global @count: i32 described #0
//	description #0 = global name "count" type #1 unit #2

func (d *Description) describe(p properties) {
	p.text("name", &d.Name)
	p.text("linkage_name", &d.LinkageName)
	p.text("file", &d.File)
	p.integer("line", &d.Line)
	p.description("scope", &d.Scope)
	p.description("type", &d.Type)
	p.description("class", &d.Class)
	p.description("declaration", &d.Declaration)
	p.description("length", &d.Length)
	p.description("unit", &d.Unit)
	p.descriptions("members", &d.Members)
	p.descriptions("arguments", &d.Arguments)
	p.integer("bits", &d.Bits)
	p.integer("offset", &d.Offset)
	p.integer("number", &d.Number)
	p.text("value", &d.Value)
	p.text("directory", &d.Directory)
	p.texts("paths", (*[]string)(&d.Paths))
	choice(p, "", &d.Encoding, encodingNames)
	flagSet(p, &d.Flags, descriptionFlagNames)
}

func (h *Home) describe(p properties) {
	p.description("as", &h.Variable)
	p.integers("offsets", &h.Offsets)
}

// mentioned holds the descriptions that a printer has met, in that order.
type mentioned struct {
	list    []*Description
	numbers map[*Description]int
}

func (p *printer) mention(d *Description) {
	m := &p.mentioned
	if _, isKnown := m.numbers[d]; !isKnown {
		if m.numbers == nil {
			m.numbers = map[*Description]int{}
		}
		m.numbers[d] = len(m.list)
		m.list = append(m.list, d)
	}
	p.write(" #", strconv.Itoa(m.numbers[d]))
}

// descriptionLines writes those that have been mentioned, and all that they lead to.
func (p *printer) descriptionLines() {
	if p.mentioned.list != nil {
		p.write("\n")
	}
	for i := 0; i < len(p.mentioned.list); i++ {
		d := p.mentioned.list[i]
		p.writef("description #%d = %s", i, tagNames[d.Tag])
		d.describe(p)
		p.write("\n")
	}
}

func (p *printer) description(key string, d **Description) {
	if *d != nil {
		p.write(" ", key)
		p.mention(*d)
	}
}

func (p *printer) descriptions(key string, list *[]*Description) {
	if len(*list) > 0 {
		p.write(" ", key)
	}
	for _, d := range *list {
		p.mention(d)
	}
}

func (p *printer) integers(key string, list *[]int64) {
	if len(*list) > 0 {
		p.write(" ", key)
	}
	for _, n := range *list {
		p.writef(" %d", n)
	}
}

// namedDescription is one that the parser has met, perhaps before its line.
type namedDescription struct {
	Description
	name      string
	firstLine int
	isDefined bool
}

// descriptionRef = "#" name
func (p *parser) descriptionRef() *namedDescription {
	p.expect("#")
	name := p.name()
	if p.descriptionNames[name] == nil {
		p.descriptionNames[name] = &namedDescription{name: name, firstLine: p.line}
		p.descriptionOrder = append(p.descriptionOrder, p.descriptionNames[name])
	}
	return p.descriptionNames[name]
}

// descriptionLine = descriptionRef "=" tag properties
func (p *parser) descriptionLine() {
	d := p.descriptionRef()
	if d.isDefined {
		p.fail("the description '%s' is declared twice", d.name)
	}
	d.isDefined = true
	p.expect("=")
	tag := slices.Index(tagNames, p.token)
	if tag < 0 {
		p.expected("what is described")
	}
	p.next()
	d.Tag = Tag(tag)
	p.properties(d.describe)
}

func (p *parser) checkDescriptions() {
	for _, d := range p.descriptionOrder {
		p.line = d.firstLine
		isDefinition := d.Tag == TagGlobal || d.Tag == TagFunction && !d.Has(IsDeclaration)
		switch {
		case !d.isDefined:
			p.fail("the description '%s' is not declared", d.name)
		case isDefinition && (d.Unit == nil || d.Unit.Tag != TagUnit):
			p.fail("the description '%s' of a definition needs a unit", d.name)
		}
	}
}

// scope = ["in" descriptionRef]
func (p *parser) scope(f *Func) SourceScope {
	if !p.accept("in") {
		return 0
	}
	return f.scopeOf(&p.descriptionRef().Description)
}

func (p *parser) description(key string, d **Description) {
	if p.accept(key) {
		*d = &p.descriptionRef().Description
	}
}

func (p *parser) descriptions(key string, list *[]*Description) {
	if p.accept(key) {
		for p.token == "#" {
			*list = append(*list, &p.descriptionRef().Description)
		}
	}
}

func (p *parser) integers(key string, list *[]int64) {
	if p.accept(key) {
		for p.atNumber() {
			*list = append(*list, p.number())
		}
	}
}
