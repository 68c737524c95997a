package toolchain

import (
	"bytes"
	"debug/elf"
	"slices"
	"strconv"
)

// Undefined returns the symbols that an object or an archive needs from elsewhere. A file of another kind is left to the linker.
func Undefined(file []byte) (names []string) {
	isDefined := map[string]bool{}
	for _, member := range membersOf(file) {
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
	return slices.DeleteFunc(names, func(name string) bool { return isDefined[name] })
}

// membersOf returns the files in an archive, or else the file itself.
func membersOf(file []byte) (members [][]byte) {
	rest, isArchive := bytes.CutPrefix(file, []byte("!<arch>\n"))
	if !isArchive {
		return [][]byte{file}
	}
	const headerSize, sizeStart, sizeEnd = 60, 48, 58
	for len(rest) >= headerSize {
		size, err := strconv.Atoi(string(bytes.TrimSpace(rest[sizeStart:sizeEnd])))
		if rest = rest[headerSize:]; err != nil || size < 0 || size > len(rest) {
			break
		}
		members, rest = append(members, rest[:size]), rest[min(size+size%2, len(rest)):]
	}
	return members
}
