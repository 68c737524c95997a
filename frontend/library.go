package frontend

import (
	"slices"
	"strings"

	"gocc/frontend/internal/syntax"
	"gocc/headers"
	"gocc/internal/core/pp"
	"gocc/internal/core/token"
)

// library parses the paragraphs of the built-in headers as their names are looked up.
type library struct {
	source *Source
	// preprocessor has the compiler's macros and the headers' own, but none of the user's.
	preprocessor *pp.Preprocessor
	shared       *syntax.Shared
	find         func(name string) []headers.Place

	isReading bool
	files     map[string][]paragraph // nil for one that takes no part
	loaded    []bool                 // by name
	waiting   map[token.Name][]*paragraph
}

type paragraph struct {
	text   string
	line   int
	parsed bool
	decls  []syntax.Decl // that sema has not taken yet
}

func newLibrary(s *Source) *library {
	l := &library{source: s, preprocessor: s.preprocessor.Fork(), find: headers.Find, files: map[string][]paragraph{}, waiting: map[token.Name][]*paragraph{}}
	if s.Target.GPU != nil {
		// Both sides must see the same declarations, though the host's program sees no chip.
		l.read("<built-in>", pp.DeviceMacros(s.Lang, s.Target.GPU), 1)
	}
	l.shared = syntax.NewShared(s.Names, s.keywords, s.Diags, l)
	return l
}

func (l *library) read(path, text string, line int) {
	l.isReading = true
	l.preprocessor.ReadText(path, text, line, true)
	l.isReading = false
}

func libraryPath(file string) string { return headers.Root + "/library/" + file + ".h" }

func (l *library) paragraphs(file string) []paragraph {
	paragraphs, known := l.files[file]
	if known {
		return paragraphs
	}
	if text, err := headers.Read(libraryPath(file)); err == nil && l.source.isDefined("__gocc_"+file) && len(l.definedIn(text, "Unless")) == 0 {
		line := 1
		paragraphs = make([]paragraph, 0, strings.Count(text, "\n\n")+1)
		for part := range strings.SplitSeq(text, "\n\n") {
			paragraphs, line = append(paragraphs, paragraph{text: part, line: line}), line+strings.Count(part, "\n")+2
		}
		for _, name := range l.definedIn(text, "Sees") {
			l.preprocessor.ReadText("<built-in>", "#define "+name+" 1\n", 1, true)
		}
		l.read(libraryPath(file), paragraphs[0].text, 1)
	}
	l.files[file] = paragraphs
	return paragraphs
}

// definedIn returns the macros that the program has defined, of those on a line such as "// Sees: NAME ..." in a file's first paragraph.
func (l *library) definedIn(text, label string) []string {
	first, _, _ := strings.Cut(text, "\n\n")
	_, names, _ := strings.Cut(first, "// "+label+": ")
	names, _, _ = strings.Cut(names, "\n")
	return slices.DeleteFunc(strings.Fields(names), func(name string) bool { return !l.source.isDefined(name) })
}

// selectors returns the macros, beyond those that every file starts with, that decide what the library declares.
func (l *library) selectors() (names []string) {
	for _, file := range headers.List("library") {
		if file = strings.TrimSuffix(file, ".h"); l.source.isDefined("__gocc_" + file) {
			text, _ := headers.Read(libraryPath(file)) // it has just been listed
			names = slices.Concat(names, []string{"__gocc_" + file}, l.definedIn(text, "Unless"), l.definedIn(text, "Sees"))
		}
	}
	slices.Sort(names)
	isFromPrelude := func(name string) bool {
		program := l.source.preprocessor
		return program.IsDefined(name) && !program.DefinedAfter(name, l.source.preludeEnd)
	}
	return slices.DeleteFunc(slices.Compact(names), isFromPrelude)
}

func (l *library) parse(file string, p *paragraph) {
	if p.parsed {
		return
	}
	p.parsed = true
	l.read(libraryPath(file), p.text, p.line)
	parser := l.shared.NewParser(l.preprocessor.Take(), true)
	for d := parser.Next(); d != nil; d = parser.Next() {
		p.decls = append(p.decls, d)
	}
}

// Load implements syntax.Library.
func (l *library) Load(name token.Name) {
	if missing := int(name) + 1 - len(l.loaded); missing > 0 {
		l.loaded = append(l.loaded, make([]bool, missing)...)
	}
	if l.loaded[name] {
		return
	}
	l.loaded[name] = true
	for _, place := range l.find(l.source.Names.Text(name)) {
		if paragraphs := l.paragraphs(place.File); place.Paragraph < len(paragraphs) {
			l.waiting[name] = append(l.waiting[name], &paragraphs[place.Paragraph])
			l.parse(place.File, &paragraphs[place.Paragraph])
		}
	}
}

// Take implements sema.Library. It returns one paragraph at a time, since checking that may ask for the next.
func (l *library) Take(name token.Name) (decls []syntax.Decl) {
	l.Load(name)
	for decls == nil && len(l.waiting) > 0 && l.waiting[name] != nil {
		waiting := l.waiting[name]
		if decls, waiting[0].decls = waiting[0].decls, nil; len(waiting) == 1 {
			delete(l.waiting, name)
		} else {
			l.waiting[name] = waiting[1:]
		}
	}
	return decls
}
