package toolchain

import (
	"bytes"
	"debug/elf"
	"slices"
	"strconv"
)

// Undefined returns the symbols that objects and archives need from elsewhere, sorted.
// A file of another kind is left to the linker.
func Undefined(files ...[]byte) (names []string) {
	isDefined := map[string]bool{}
	for _, object := range objectsIn(files...) {
		names = append(names, readSymbols(object, isDefined)...)
	}
	slices.Sort(names)
	return slices.DeleteFunc(slices.Compact(names), func(name string) bool { return isDefined[name] })
}

// Defined returns the symbols that an object gives to others. Those of an archive are in its index; see Exported.
func Defined(file []byte) map[string]bool {
	isDefined := map[string]bool{}
	for _, object := range objectsIn(file) {
		readSymbols(object, isDefined)
	}
	return isDefined
}

// readSymbols notes what an object defines for others, and returns what it leaves undefined.
func readSymbols(object *elf.File, isDefined map[string]bool) (undefined []string) {
	symbols, _ := object.Symbols() // one that is stripped needs nothing
	for _, symbol := range symbols {
		if symbol.Section == elf.SHN_UNDEF {
			undefined = append(undefined, symbol.Name)
		} else if elf.ST_BIND(symbol.Info) != elf.STB_LOCAL {
			isDefined[symbol.Name] = true
		}
	}
	return undefined
}

// objectsIn returns those of some files that are objects, and the objects in those that are archives.
func objectsIn(files ...[]byte) (objects []*elf.File) {
	for _, file := range files {
		for _, member := range membersOf(file) {
			object, err := elf.NewFile(bytes.NewReader(member))
			if err == nil && object.Type == elf.ET_REL {
				objects = append(objects, object)
			}
		}
	}
	return objects
}

// An archive is its magic, and then a header before each member.
const (
	archiveMagic = "!<arch>\n"
	headerSize   = 60
)

func memberSize(header []byte) (int, error) {
	const start, end = 48, 58
	return strconv.Atoi(string(bytes.TrimSpace(header[start:end])))
}

// membersOf returns the files in an archive, or else the file itself.
func membersOf(file []byte) (members [][]byte) {
	rest, isArchive := bytes.CutPrefix(file, []byte(archiveMagic))
	if !isArchive {
		return [][]byte{file}
	}
	for len(rest) >= headerSize {
		size, err := memberSize(rest)
		rest = rest[headerSize:]
		if err != nil || size < 0 || size > len(rest) {
			break
		}
		members = append(members, rest[:size])
		padded := size + size%2
		rest = rest[min(padded, len(rest)):]
	}
	return members
}
