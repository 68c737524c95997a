// Package headers holds gocc's built-in headers.
//
// The files in include/ are the ones that programs name. They hold macros only. Declarations
// stand in library/, in sections that blank lines separate. A section is parsed when one of its
// names is first looked up. The file library/x.h takes part once the program has defined the macro
// __gocc_x, by including a header. Its first section holds the macros that the others use.
//
// The package serves gocc's front end, and is no interface for other programs.
package headers

import (
	"embed"
	"io/fs"
	"path"
	"sort"
	"strconv"
	"strings"
	"sync"
	"unsafe"
)

//go:generate go test ../frontend -run TestIndex -update

//go:embed all:include library
var files embed.FS

// index has a sorted line "name<tab>file<tab>section" for each name that a section declares.
//
//go:embed index.txt
var index string

// Root is the folder in which the headers appear to be.
const Root = "<gocc>"

// Read returns the text of a file under Root.
func Read(name string) (string, error) {
	name = strings.TrimPrefix(path.Clean(name), Root+"/")
	if public := publicHeader(strings.TrimPrefix(name, "include/")); public != "" {
		return includeOf(public), nil
	}
	if text, isKnown := copied.Load(name); isKnown {
		return text.(string), nil
	}
	data, err := fs.ReadFile(files, name)
	if err != nil {
		return "", err
	}
	text := unsafe.String(unsafe.SliceData(data), len(data)) // the bytes are a copy already
	copied.Store(name, text)
	return text, nil
}

// copied holds the text of each file that has been read, since package embed copies it every time.
var copied sync.Map

// Place is a section of a file in library/, which is named without its folder and extension.
type Place struct {
	File    string
	Section int
}

// Find returns the sections that declare a name.
func Find(name string) (places []Place) {
	key := name + "\t"
	fromLineOf := func(offset int) string { return index[strings.LastIndexByte(index[:offset], '\n')+1:] }
	first := sort.Search(len(index), func(offset int) bool { return fromLineOf(offset) >= key })
	for line := range strings.Lines(index[first:]) {
		place, matches := strings.CutPrefix(line, key)
		if !matches {
			break
		}
		file, number, _ := strings.Cut(strings.TrimSpace(place), "\t")
		section, _ := strconv.Atoi(number) // the index is generated
		places = append(places, Place{File: file, Section: section})
	}
	return places
}
