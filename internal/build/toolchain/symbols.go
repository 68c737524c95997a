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
	var members [][]byte
	for _, file := range files {
		members = append(members, membersOf(file)...)
	}
	isDefined := map[string]bool{}
	for _, member := range members {
		object, err := elf.NewFile(bytes.NewReader(member))
		if err != nil || object.Type != elf.ET_REL {
			continue
		}
		symbols, _ := object.Symbols() // one that is stripped needs nothing
		for _, symbol := range symbols {
			if symbol.Section == elf.SHN_UNDEF {
				names = append(names, symbol.Name)
			} else if elf.ST_BIND(symbol.Info) != elf.STB_LOCAL {
				isDefined[symbol.Name] = true
			}
		}
	}
	slices.Sort(names)
	return slices.DeleteFunc(slices.Compact(names), func(name string) bool { return isDefined[name] })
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
