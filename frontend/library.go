package frontend

import (
	"slices"
	"strings"

	"gocc/frontend/internal/syntax"
	"gocc/headers"
	"gocc/internal/core/pp"
	"gocc/internal/core/token"
)

// library parses the sections of the built-in headers as their names are looked up.
type library struct {
	source *Source
	// preprocessor has the compiler's macros and the headers' own, but none of the user's.
	preprocessor *pp.Preprocessor
	shared       *syntax.Shared
	find         func(name string) []headers.Place

	isReading bool                 // its preprocessor is at work, and not the program's
	files     map[string][]section // nil for one that takes no part
	loaded    nameSet
	exhausted nameSet                   // sema has taken all that declares them
	waiting   map[token.Name][]*section // that have been parsed for a name, and that sema has not taken
}

// nameSet is indexed by name.
type nameSet []bool

func (s nameSet) has(name token.Name) bool { return int(name) < len(s) && s[name] }

func (s *nameSet) add(name token.Name) {
	if missing := int(name) + 1 - len(*s); missing > 0 {
		*s = append(*s, make([]bool, missing)...)
	}
	(*s)[name] = true
}

// section is the text between two blank lines of a file.
type section struct {
	text   string
	line   int
	parsed bool
	decls  []syntax.Decl // that sema has not taken yet
}

func newLibrary(s *Source) *library {
	l := &library{
		source:       s,
		preprocessor: s.preprocessor.Fork(),
		find:         headers.Find,
		files:        map[string][]section{},
		waiting:      map[token.Name][]*section{},
	}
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

// sections returns those of a file, or nil if the file takes no part. The first call reads the file's macros.
func (l *library) sections(file string) []section {
	sections, known := l.files[file]
	if !known {
		sections = l.open(file)
		l.files[file] = sections
	}
	return sections
}

// takesPart reports whether a file's switch is on. The math library has none, since a GPU's builtins need it.
func (l *library) takesPart(file string) bool {
	if strings.HasPrefix(file, "math_") {
		return !l.source.Target.IsHost() || l.source.Target.GPU != nil
	}
	return l.source.isDefined("__gocc_" + file)
}

func (l *library) open(file string) []section {
	if !l.takesPart(file) {
		return nil
	}
	text, err := headers.Read(libraryPath(file))
	first := firstSection(text)
	if err != nil || len(l.definedIn(first, "Unless")) > 0 {
		return nil
	}
	for _, name := range l.definedIn(first, "Sees") {
		l.preprocessor.ReadText("<built-in>", "#define "+name+" 1\n", 1, true)
	}
	l.read(libraryPath(file), first, 1)
	return splitSections(text)
}

func firstSection(text string) string {
	first, _, _ := strings.Cut(text, "\n\n")
	return first
}

// splitSections goes by lines, which is several times faster than searching for two newlines and then counting them.
func splitSections(text string) []section {
	const typicalLength = 128
	sections := make([]section, 0, len(text)/typicalLength+1)
	start, firstLine := 0, 1
	offset, line := 0, 1
	for written := range strings.Lines(text) {
		if written == "\n" && offset > start {
			sections = append(sections, section{text: text[start : offset-1], line: firstLine})
			start, firstLine = offset+1, line+1
		}
		offset += len(written)
		line++
	}
	return append(sections, section{text: text[start:], line: firstLine})
}

// definedIn returns the macros that the program has defined, of those on a line of a file's first section:
//
//	// Unless: NAME ...   the file takes no part if one of these is defined
//	// Sees: NAME ...     these are defined for the file too
func (l *library) definedIn(first, label string) []string {
	_, names, _ := strings.Cut(first, "// "+label+": ")
	names, _, _ = strings.Cut(names, "\n")
	return slices.DeleteFunc(strings.Fields(names), func(name string) bool { return !l.source.isDefined(name) })
}

// selectors returns the macros, beyond those that every file starts with, that decide what the library declares.
func (l *library) selectors() (names []string) {
	for _, file := range headers.List("library") {
		file = strings.TrimSuffix(file, ".h")
		if selector := "__gocc_" + file; l.source.isDefined(selector) {
			text, _ := headers.Read(libraryPath(file)) // it has just been listed
			first := firstSection(text)
			names = append(names, selector)
			names = append(names, l.definedIn(first, "Unless")...)
			names = append(names, l.definedIn(first, "Sees")...)
		}
	}
	slices.Sort(names)
	isFromPrelude := func(name string) bool {
		program := l.source.preprocessor
		return program.IsDefined(name) && !program.DefinedAfter(name, l.source.preludeEnd)
	}
	return slices.DeleteFunc(slices.Compact(names), isFromPrelude)
}

func (l *library) parse(file string, s *section) {
	if s.parsed {
		return
	}
	s.parsed = true
	l.read(libraryPath(file), s.text, s.line)
	parser := l.shared.NewParser(l.preprocessor.Take(), true)
	for d := parser.Next(); d != nil; d = parser.Next() {
		s.decls = append(s.decls, d)
	}
}

// Load implements syntax.Library.
func (l *library) Load(name token.Name) {
	if l.loaded.has(name) {
		return
	}
	l.loaded.add(name)
	for _, place := range l.find(l.source.Names.Text(name)) {
		if sections := l.sections(place.File); place.Section < len(sections) {
			s := &sections[place.Section]
			l.waiting[name] = append(l.waiting[name], s)
			l.parse(place.File, s)
		}
	}
}

// Take implements sema.Library. It returns one section at a time, since checking that may ask for the next.
func (l *library) Take(name token.Name) []syntax.Decl {
	if l.exhausted.has(name) {
		return nil
	}
	l.Load(name)
	for waiting := l.waiting[name]; len(waiting) > 0; waiting = waiting[1:] {
		// A section is empty if it has been taken under another of its names.
		if s := waiting[0]; s.decls != nil {
			decls := s.decls
			s.decls = nil
			l.waiting[name] = waiting[1:]
			return decls
		}
	}
	delete(l.waiting, name)
	l.exhausted.add(name)
	return nil
}
