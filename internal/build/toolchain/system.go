// Package toolchain finds the programs, libraries and headers of this machine, and runs the programs.
package toolchain

import (
	"cmp"
	"io/fs"
	"path"
	"slices"
	"strconv"
	"strings"
)

// multiarch is Debian's name for the one host whose types gocc knows.
const multiarch = "x86_64-linux-gnu"

// SystemHeaders returns the folders of a system's headers in Clang's order, relative to its root.
// Those of the C++ library come first, if asked for.
func SystemHeaders(root fs.FS, cxx bool) []string {
	var folders []string
	if cxx {
		folders = libstdcxx(root)
	}
	folders = append(folders, "usr/local/include", "usr/include/"+multiarch, "usr/include")
	return slices.DeleteFunc(folders, func(folder string) bool { return !exists(root, folder) })
}

func exists(root fs.FS, name string) bool {
	_, err := fs.Stat(root, name)
	return err == nil
}

// libstdcxx returns the candidate folders of the newest GCC that has its C++ headers installed.
func libstdcxx(root fs.FS) []string {
	for _, lib := range [...]string{"usr/lib/gcc", "usr/lib64/gcc"} {
		triples, _ := fs.ReadDir(root, lib) // a system need not have GCC
		for _, entry := range triples {
			triple := entry.Name()
			if !strings.HasPrefix(triple, "x86_64-") || !strings.Contains(triple, "linux") {
				continue
			}
			for _, version := range newestFirst(root, path.Join(lib, triple)) {
				if folders := libstdcxxOf(root, lib, triple, version); folders != nil {
					return folders
				}
			}
		}
	}
	return nil
}

// libstdcxxOf returns the candidate folders of one GCC, or nil if it has no C++ headers.
func libstdcxxOf(root fs.FS, lib, triple, version string) []string {
	major, _, _ := strings.Cut(version, ".")
	usual := "usr/include/c++/" + version
	gentoo := path.Join(lib, triple, version, "include/g++-v"+major)
	for _, base := range [...]string{usual, gentoo} {
		if exists(root, base) {
			debian := path.Join("usr/include", multiarch, "c++", version)
			return []string{base, debian, path.Join(base, triple), base + "/backward"}
		}
	}
	return nil
}

// newestFirst returns the names in a folder that are versions.
func newestFirst(root fs.FS, folder string) (versions []string) {
	entries, _ := fs.ReadDir(root, folder) // an unreadable folder has none
	for _, entry := range entries {
		if name := entry.Name(); name[0] >= '0' && name[0] <= '9' {
			versions = append(versions, name)
		}
	}
	slices.SortFunc(versions, func(a, b string) int {
		return slices.CompareFunc(strings.Split(b, "."), strings.Split(a, "."), func(x, y string) int {
			first, _ := strconv.Atoi(x)
			second, _ := strconv.Atoi(y)
			return cmp.Compare(first, second)
		})
	})
	return versions
}
