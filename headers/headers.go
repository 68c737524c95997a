// Package headers holds gocc's built-in headers.
//
// The files in include/ are the ones that programs name. They hold macros only. Declarations
// stand in library/, in paragraphs that are parsed when one of their names is first looked up.
// The file library/x.h takes part once the program has defined the macro __gocc_x, by including
// a header. Its first paragraph holds the macros that the others use.
//
// The package serves gocc's front end, and is no interface for other programs.
package headers

import (
	"embed"
	"io/fs"
	"path"
	"strconv"
	"strings"
	"unsafe"
)

//go:generate go test ../frontend -run TestIndex -update

//go:embed all:include library
var files embed.FS

// index has a sorted line "name<tab>file<tab>paragraph" for each name that a paragraph declares.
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
	text, err := fs.ReadFile(files, name)
	return unsafe.String(unsafe.SliceData(text), len(text)), err // the bytes are a copy already
}

// Place is a paragraph of a file in library/, which is named without its folder and extension.
type Place struct {
	File      string
	Paragraph int
}

// Find returns the paragraphs that declare a name.
func Find(name string) (places []Place) {
	key, low, high := name+"\t", 0, len(index)
	for low < high {
		start := strings.LastIndexByte(index[:(low+high)/2], '\n') + 1
		if index[start:] < key {
			low = start + strings.IndexByte(index[start:], '\n') + 1
		} else {
			high = start
		}
	}
	for line := range strings.Lines(index[low:]) {
		place, matches := strings.CutPrefix(line, key)
		if !matches {
			break
		}
		file, number, _ := strings.Cut(strings.TrimSpace(place), "\t")
		paragraph, _ := strconv.Atoi(number)
		places = append(places, Place{file, paragraph})
	}
	return places
}
