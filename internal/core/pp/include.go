package pp

import (
	"errors"
	"io/fs"
	"path"
	"slices"
	"strings"
	"syscall"

	"gocc/internal/core/source"
	"gocc/internal/core/token"
)

// Files is where headers come from.
type Files interface {
	// Read returns the contents of a file.
	Read(path string) (string, error)
	// Same reports whether two paths lead to one file.
	Same(a, b string) bool
}

// Dir is one folder of the search path.
type Dir struct {
	Path      string
	System    bool
	QuoteOnly bool // -iquote
	Standard  bool // it holds the C or C++ library
}

// header is a file's text, and what is known about including it again.
type header struct {
	path, text string
	guard      token.Name // the macro that, while it is defined, makes the file empty
	once       bool       // by #pragma once or #import
}

type includeState struct {
	headers map[string]*header // nil for a path with no file
	once    []*header
	lastEnd source.Pos // of the file that was left last, which is where EOF stands
	entered int        // the inclusions so far
	size    int        // and their bytes
}

func (s *includeState) remember(path, text string) *header {
	h := &header{path: path, text: text}
	s.set(path, h)
	return h
}

func (s *includeState) set(path string, h *header) {
	if s.headers == nil {
		s.headers = map[string]*header{}
	}
	s.headers[path] = h
}

// inclusion is a header as one search found it.
type inclusion struct {
	header *header
	dir    int // its place in the search path, from which #include_next goes on
	system bool
}

// notSearched is the place of a file that the search path did not lead to.
const notSearched = -1

// include reads the rest of an #include, and returns the file to enter, if any.
func (p *Preprocessor) include(directive token.Token, kind string) inclusion {
	p.file.skipSpace()
	pos := p.file.pos(p.file.off)
	name, angled, ok := p.headerName()
	if !ok {
		p.diags.Errorf(pos, `expected "FILENAME" or <FILENAME>`)
		return inclusion{}
	}
	if t := p.expanded(); t.Kind != token.EndOfLine {
		p.diags.Warnf(t.Pos, "extra-tokens", "extra tokens at end of #%s directive", kind)
	}
	found := p.find(name, angled, kind == "include_next", pos)
	h := found.header
	switch {
	case h == nil:
		p.diags.Fatalf(pos, "'%s' file not found", name)
	case len(p.stack) >= includeDepthLimit:
		p.diags.Fatalf(directive.Pos, "#include nested too deeply")
	case p.includes.entered >= inclusionLimit || p.includes.size > includedSizeLimit:
		p.diags.Fatalf(directive.Pos, "too much is included: more than %d files, or %d MB",
			inclusionLimit, includedSizeLimit>>20)
	case !p.isGuarded(h) && !p.wasOnce(h):
		if kind == "import" {
			p.markOnce(h)
		}
		return found
	}
	return inclusion{}
}

func (p *Preprocessor) isGuarded(h *header) bool { return h.guard != 0 && p.macro(h.guard) != nil }

func (p *Preprocessor) markOnce(h *header) {
	h.once = true
	p.includes.once = append(p.includes.once, h)
}

// wasOnce reports whether #pragma once has been seen in a file, under this path or another.
func (p *Preprocessor) wasOnce(h *header) bool {
	if !h.once {
		h.once = slices.ContainsFunc(p.includes.once, func(seen *header) bool {
			return seen.text == h.text && p.config.Files.Same(seen.path, h.path)
		})
	}
	return h.once
}

// headerName reads a header's name, written out or made by macros.
func (p *Preprocessor) headerName() (name string, angled, ok bool) {
	if p.currentContext() == nil {
		if name, angled, ok := p.file.headerName(); ok {
			return name, angled, name != ""
		}
	}
	t := p.expanded()
	if text := p.spelling(t); t.Kind == token.StringLit && text[0] == '"' {
		return strings.Trim(text, `"`), false, len(text) > 2
	}
	if t.Kind != token.Lt {
		return "", false, false
	}
	var parts []token.Token
	for t = p.expanded(); t.Kind != token.Gt; t = p.expanded() {
		if t.Kind == token.EndOfLine || t.Kind == token.EOF {
			return "", false, false
		}
		parts = append(parts, t)
	}
	return p.joined(parts), true, parts != nil
}

// find searches for a header as Clang does. next is for #include_next, which goes on after the folder of the
// current file. Whatever a system header includes is one too.
func (p *Preprocessor) find(name string, angled, next bool, pos source.Pos) inclusion {
	inSystem := p.sources.InSystemHeader(pos)
	isBuiltIn := strings.HasPrefix(name, "<") // the compiler's own folder is in angle brackets
	isFromBuiltIn := isInBuiltInFolder(p.file.header.path)
	_, isInMemory := p.config.InMemory[name]
	if path.IsAbs(name) || isBuiltIn || isInMemory && !next && !isFromBuiltIn {
		return inclusion{header: p.load(name, pos), dir: notSearched, system: inSystem || isBuiltIn}
	}
	start := 0
	isInMainFile := len(p.stack) == 0
	switch {
	case next && p.file.dir != notSearched:
		start = p.file.dir + 1
	case !angled && (!next || isInMainFile) && (!p.config.NoSourceFolder || isFromBuiltIn):
		// "name" is looked for beside the current file first.
		if h := p.load(joinPath(folderOf(p.file.header.path), name), pos); h != nil {
			return inclusion{header: h, dir: p.file.dir, system: inSystem}
		}
	}
	for i := start; i < len(p.config.Search); i++ {
		dir := p.config.Search[i]
		if angled && dir.QuoteOnly {
			continue
		}
		if h := p.load(joinPath(dir.Path, name), pos); h != nil {
			return inclusion{header: h, dir: i, system: dir.System || inSystem}
		}
	}
	return inclusion{}
}

func isInBuiltInFolder(file string) bool {
	return strings.HasPrefix(file, "<") && strings.Contains(file, ">/")
}

// folderOf and joinPath leave ".." alone, which may follow a symbolic link.
func folderOf(file string) string {
	if folder, _ := path.Split(file); folder != "" {
		return folder
	}
	return "."
}

func joinPath(folder, name string) string { return strings.TrimSuffix(folder, "/") + "/" + name }

// load returns the file at a path, or nil if there is none. It asks for each path once.
func (p *Preprocessor) load(path string, pos source.Pos) *header {
	if h, known := p.includes.headers[path]; known {
		return h
	}
	if text, isInMemory := p.config.InMemory[path]; isInMemory {
		return p.includes.remember(path, p.decode(path, text, pos))
	}
	text, err := p.config.Files.Read(path)
	if err == nil {
		return p.includes.remember(path, p.decode(path, text, pos))
	}
	isMissing := errors.Is(err, fs.ErrNotExist) || errors.Is(err, syscall.ENOTDIR) || errors.Is(err, syscall.EISDIR)
	if !isMissing {
		p.diags.Fatalf(pos, "%v", err)
	}
	p.includes.set(path, nil)
	return nil
}

// enter makes h the current file, and reports whether there were positions left for it.
func (p *Preprocessor) enter(h *header, at source.Pos, system bool, dir int) bool {
	file := p.sources.AddFile(h.path, h.text, at, system)
	if file == nil {
		p.diags.Fatalf(at, "the source is too large: all its files together must stay under 2 GB")
		return false
	}
	p.includes.size += len(h.text)
	p.includes.entered++
	if p.file != nil {
		p.endSuppressions()
		p.stack = append(p.stack, p.file)
	}
	p.file = &openFile{
		lexer:    lexer{p: p, text: h.text, base: file.Base, flags: token.StartsLine},
		source:   file,
		header:   h,
		dir:      dir,
		standard: p.standardName(h.path, dir),
	}
	p.fitDisguise()
	p.startSuppressions(file.Base)
	p.startStretch()
	if slices.Contains(p.config.Early, p.file.standard) {
		p.hideLateMacros()
	}
	return true
}

// leave ends the current file, and reports whether another included it.
func (p *Preprocessor) leave() bool {
	f := p.file
	for _, open := range f.conditionals {
		p.diags.Errorf(open.pos, "unterminated conditional directive")
	}
	p.restoreHiddenMacros()
	if f.guard.state == guardSeen {
		f.header.guard = f.guard.name
	}
	p.includes.lastEnd = f.pos(len(strings.TrimRight(f.text, "\r\n")))
	if len(p.stack) == 0 {
		p.file = nil
		return false
	}
	p.file = p.stack[len(p.stack)-1]
	p.stack = p.stack[:len(p.stack)-1]
	p.fitDisguise()
	p.startSuppressions(p.file.pos(p.file.off))
	p.startStretch()
	p.enterCompanion(f)
	return true
}
