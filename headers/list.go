package headers

import (
	"io/fs"
	"slices"
	"strings"
)

// Names returns, in order, every name that the library declares.
func Names() (names []string) {
	for line := range strings.Lines(index) {
		name, _, _ := strings.Cut(line, "\t")
		names = append(names, name)
	}
	return slices.Compact(names)
}

// List returns the files under "include" or "library", without that folder.
func List(folder string) (names []string) {
	// Walking what is embedded fails only for a folder that is not there, which has no files.
	_ = fs.WalkDir(files, folder, func(path string, entry fs.DirEntry, err error) error {
		if err == nil && !entry.IsDir() {
			names = append(names, strings.TrimPrefix(path, folder+"/"))
		}
		return err
	})
	return names
}
