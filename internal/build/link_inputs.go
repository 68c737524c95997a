package build

import (
	"os"
	"path/filepath"
	"slices"
	"strings"
)

// linkedFile is an object or a library that the linker will read.
type linkedFile struct {
	word string // that names it among the linker's words
	name string // of the file, such as libm.so
	path string // empty for a library that is in none of the known folders
}

// IsBinaryName reports whether a file is an object or a library, and so no source.
func IsBinaryName(path string) bool {
	return isObjectName(path) || isArchiveName(path) || isSharedName(path)
}

// nvcc takes the extensions of Windows on every system.
func isObjectName(path string) bool {
	return filepath.Ext(path) == ".o" || filepath.Ext(path) == ".obj"
}
func isArchiveName(path string) bool {
	return filepath.Ext(path) == ".a" || filepath.Ext(path) == ".lib"
}

func isSharedName(path string) bool {
	return filepath.Ext(path) == ".so" || strings.Contains(filepath.Base(path), ".so.")
}

// argument returns a word as the linker itself gets it.
func (w LinkWord) argument() string { return strings.TrimPrefix(w.Text, "-Wl,") }

// binaryInputs returns the paths of the files, other than sources and headers, that the plan reads.
func (p *Plan) binaryInputs() []string {
	paths := append(p.linkerScripts(), p.DeviceCode...)
	for _, file := range p.linkedFiles() {
		paths = append(paths, file.path)
	}
	if p.ImagePath != "" {
		paths = append(paths, p.ImagePath)
	}
	return paths
}

// linkedFiles returns the files that the request gives the linker: by path, by -l, or through -Wl.
func (p *Plan) linkedFiles() (files []linkedFile) {
	// The values of these look like libraries, but are only names.
	namingOptions := []string{"-soname", "--soname", "-h", "--exclude-libs", "-f", "-F", "-o"}
	isStatic := p.Linker.Has("-static")
	previous := ""
	for _, word := range p.Linker.Words {
		argument := word.argument()
		library, isLibrary := strings.CutPrefix(argument, "-l")
		switch {
		case slices.Contains(namingOptions, previous):
			// This is its value.
		case argument == "-Bstatic" || argument == "-Bdynamic":
			isStatic = argument == "-Bstatic"
		case isLibrary:
			names := libraryNames(library, isStatic)
			path := firstIn(p.libraryFolders(), names)
			files = append(files, linkedFile{word: word.Text, name: names[0], path: path})
		case word.IsFile || !strings.HasPrefix(argument, "-") && IsBinaryName(argument):
			files = append(files, linkedFile{word: word.Text, name: filepath.Base(argument), path: argument})
		}
		previous = argument
	}
	return files
}

// libraryNames returns the files that the value of -l stands for, in the linker's order.
func libraryNames(library string, isStatic bool) []string {
	if name, isExact := strings.CutPrefix(library, ":"); isExact {
		return []string{name}
	}
	if isStatic {
		return []string{"lib" + library + ".a"}
	}
	return []string{"lib" + library + ".so", "lib" + library + ".a"}
}

// libraryFolders returns those of -L, and then the ones that are searched without it.
func (p *Plan) libraryFolders() (folders []string) {
	for _, word := range p.Linker.Words {
		if folder, isFolder := strings.CutPrefix(word.argument(), "-L"); isFolder {
			folders = append(folders, folder)
		}
	}
	system := []string{"/usr/local/lib", "/usr/lib/x86_64-linux-gnu", "/usr/lib64", "/usr/lib"}
	if toolkit, err := p.tools.CUDALibraries(); err == nil && p.AsNVCC {
		folders = append(folders, toolkit)
	}
	return slices.Concat(folders, filepath.SplitList(os.Getenv("LIBRARY_PATH")), system)
}

// firstIn returns the path of the first file with one of the names in the first folder that has any, or "".
func firstIn(folders, names []string) string {
	for _, folder := range folders {
		for _, name := range names {
			path := filepath.Join(folder, name)
			if _, err := os.Stat(path); err == nil {
				return path
			}
		}
	}
	return ""
}

// linkerScripts returns the files of instructions that the linker will read.
func (p *Plan) linkerScripts() (paths []string) {
	options := []string{"T", "script", "version-script", "dynamic-list", "retain-symbols-file"}
	isValue := false
	for _, word := range p.Linker.Words {
		argument := word.argument()
		name, value, hasValue := strings.Cut(strings.TrimLeft(argument, "-"), "=")
		isOption := strings.HasPrefix(argument, "-") && slices.Contains(options, name)
		switch {
		case isValue:
			paths = append(paths, argument)
		case isOption && hasValue:
			paths = append(paths, value)
		case strings.HasPrefix(argument, "-T"), strings.HasPrefix(argument, "@"):
			paths = append(paths, strings.TrimPrefix(argument[1:], "T"))
		}
		isValue = isOption && !hasValue
	}
	return paths
}
