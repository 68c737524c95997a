package toolchain

import (
	"bytes"
	"debug/elf"
	"encoding/binary"
	"io"
	"os"
	"path/filepath"
	"slices"
	"strings"
)

// A vendor's library has hundreds of megabytes, so these functions read only its tables.
// What is wrong with a file is left for the linker to say.

// SharedLibrary is what one says about its needs.
type SharedLibrary struct {
	Needed, RunPath []string
	DeviceCode      []byte // its first bytes, if there is any
}

// ReadSharedLibrary returns the needs of the library at a path. Any other file has none.
func ReadSharedLibrary(path string) (library SharedLibrary) {
	file, err := elf.Open(path)
	if err != nil {
		return library
	}
	defer func() { _ = file.Close() }() // it was only read
	library.Needed, _ = file.ImportedLibraries()
	runPath, _ := file.DynString(elf.DT_RUNPATH)
	oldRunPath, _ := file.DynString(elf.DT_RPATH)
	for _, list := range slices.Concat(runPath, oldRunPath) {
		list = strings.ReplaceAll(list, "$ORIGIN", filepath.Dir(path))
		library.RunPath = append(library.RunPath, filepath.SplitList(list)...)
	}
	for _, name := range []string{".nv_fatbin", ".hip_fatbin"} {
		if section := file.Section(name); section != nil {
			const firstBytes = 64
			library.DeviceCode, _ = io.ReadAll(io.LimitReader(section.Open(), firstBytes))
		}
	}
	return library
}

// Exported returns the symbols that the shared library or archive at a path defines.
func Exported(path string) map[string]bool {
	file, err := os.Open(path)
	if err != nil {
		return nil
	}
	defer func() { _ = file.Close() }() // it was only read
	library, err := elf.NewFile(file)
	if err != nil {
		return archiveIndex(file)
	}
	defined := map[string]bool{}
	symbols, _ := library.DynamicSymbols()
	for _, symbol := range symbols {
		// A weak one is an instance of a template or an inline function, of which the program has its own.
		if symbol.Section != elf.SHN_UNDEF && elf.ST_BIND(symbol.Info) == elf.STB_GLOBAL {
			defined[symbol.Name] = true
		}
	}
	return defined
}

// archiveIndex returns the names in an archive's first member: a count, an offset for each symbol, and their names.
func archiveIndex(archive io.Reader) map[string]bool {
	start := make([]byte, len(archiveMagic)+headerSize)
	_, err := io.ReadFull(archive, start)
	header, hasIndex := bytes.CutPrefix(start, []byte(archiveMagic))
	if err != nil || !hasIndex || !bytes.HasPrefix(header, []byte("/ ")) {
		return nil
	}
	size, _ := memberSize(header)
	index, _ := io.ReadAll(io.LimitReader(archive, int64(size)))
	const word = 4
	if len(index) < word {
		return nil
	}
	count := int(binary.BigEndian.Uint32(index))
	names := index[min(word+count*word, len(index)):]
	defined := map[string]bool{}
	for name := range strings.FieldsFuncSeq(string(names), func(r rune) bool { return r == 0 }) {
		defined[name] = true
	}
	return defined
}

// FilesBehind returns the paths of the members of a thin archive, which holds only their names.
// Any other file stands for itself.
func FilesBehind(path string) (paths []string) {
	const thinMagic = "!<thin>\n"
	file, err := os.Open(path)
	if err != nil {
		return []string{path}
	}
	defer func() { _ = file.Close() }() // it was only read
	magic, _ := io.ReadAll(io.LimitReader(file, int64(len(thinMagic))))
	if string(magic) != thinMagic {
		return []string{path}
	}
	rest, _ := io.ReadAll(file)

	// The index and the table of names come first, and are the only members with contents.
	var names string
	for len(rest) >= headerSize && names == "" {
		size, err := memberSize(rest)
		if err != nil || size < 0 || headerSize+size > len(rest) {
			break
		}
		if bytes.HasPrefix(rest, []byte("// ")) {
			names = string(rest[headerSize : headerSize+size])
		}
		rest = rest[min(headerSize+size+size%2, len(rest)):]
	}
	for name := range strings.FieldsFuncSeq(names, func(r rune) bool { return r == '\n' }) {
		name = strings.TrimSuffix(name, "/")
		if !filepath.IsAbs(name) {
			name = filepath.Join(filepath.Dir(path), name)
		}
		paths = append(paths, name)
	}
	return paths
}
