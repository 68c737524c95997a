package driver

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

// isBinaryName reports whether a file is an object or a library, and so no source.
func isBinaryName(path string) bool {
	return filepath.Ext(path) == ".o" || filepath.Ext(path) == ".a" || isSharedName(path)
}

func isSharedName(path string) bool {
	return filepath.Ext(path) == ".so" || strings.Contains(filepath.Base(path), ".so.")
}

// argument returns a word as the linker itself gets it.
func (w linkWord) argument() string { return strings.TrimPrefix(w.text, "-Wl,") }

// linkedFiles returns the files that the command line gives the linker: by path, by -l, or through -Wl.
func (o *options) linkedFiles() (files []linkedFile) {
	// The values of these look like libraries, but are only names.
	namingOptions := []string{"-soname", "--soname", "-h", "--exclude-libs", "-f", "-F", "-o"}
	isStatic := slices.ContainsFunc(o.link.words, func(w linkWord) bool { return w.text == "-static" })
	previous := ""
	for _, word := range o.link.words {
		argument := word.argument()
		library, isLibrary := strings.CutPrefix(argument, "-l")
		switch {
		case slices.Contains(namingOptions, previous):
		case argument == "-Bstatic" || argument == "-Bdynamic":
			isStatic = argument == "-Bstatic"
		case isLibrary:
			names := libraryNames(library, isStatic)
			files = append(files, linkedFile{word.text, names[0], firstIn(o.libraryFolders(), names)})
		case word.isFile || !strings.HasPrefix(argument, "-") && isBinaryName(argument):
			files = append(files, linkedFile{word.text, filepath.Base(argument), argument})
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
func (o *options) libraryFolders() (folders []string) {
	for _, word := range o.link.words {
		if folder, isFolder := strings.CutPrefix(word.argument(), "-L"); isFolder {
			folders = append(folders, folder)
		}
	}
	system := []string{"/usr/local/lib", "/usr/lib/x86_64-linux-gnu", "/usr/lib64", "/usr/lib"}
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
func (o *options) linkerScripts() (paths []string) {
	options := []string{"T", "script", "version-script", "dynamic-list", "retain-symbols-file"}
	isValue := false
	for _, word := range o.link.words {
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
