package build

import (
	"cmp"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"gocc/internal/build/compile"
	"gocc/internal/build/toolchain"
	"gocc/internal/core/lang"
	"gocc/internal/core/pp"
)

// searchPathFor returns the folders that come before the built-in headers, and those that come after, in Clang's order.
func (o *Options) searchPathFor(j *compile.Job, hermetic bool) (before, after []pp.Dir) {
	l := j.Frontend.Lang
	angled := o.Search.Angled
	system := o.Search.System
	var standard, vendors []string
	if !hermetic {
		variable := "C_INCLUDE_PATH"
		if l.CXX {
			variable = "CPLUS_INCLUDE_PATH"
		}
		angled = slices.Concat(angled, foldersIn("CPATH"))
		system = slices.Concat(system, foldersIn(variable))
	}
	searchesMachine := !hermetic && !o.NoSystemHeaders
	if searchesMachine && j.Build.Target.Hosted {
		standard = o.standardFolders(l.CXX && !o.NoCXXHeaders)
	}
	// nvcc lets C and C++ see its toolkit too.
	if searchesMachine && (j.Frontend.Prelude || j.Frontend.Disguise != "") {
		if folder := o.Tools.LibraryHeaders(l.Offload == lang.HIP); folder != "" {
			vendors = []string{folder}
		}
	}
	before = slices.Concat(
		dirsLike(pp.Dir{QuoteOnly: true}, o.Search.Quoted),
		dirsLike(pp.Dir{}, angled),
		dirsLike(pp.Dir{System: true}, system),
		dirsLike(pp.Dir{System: true, Standard: true}, standard),
	)
	after = dirsLike(pp.Dir{System: true}, slices.Concat(vendors, o.Search.After))
	return o.distinct(before), o.distinct(after)
}

// standardFolders returns those of the C library, and before them those of the C++ library if it is wanted.
func (o *Options) standardFolders(withCXX bool) (folders []string) {
	for _, folder := range o.LibraryHeaders {
		if withCXX || !strings.Contains(folder, "/c++/") {
			folders = append(folders, folder)
		}
	}
	if folders != nil {
		return folders
	}
	root := o.SystemRoot()
	for _, folder := range toolchain.SystemHeaders(os.DirFS(root), withCXX) {
		folders = append(folders, filepath.Join(root, folder))
	}
	return folders
}

// foldersIn returns those that a variable of the environment lists. An empty one is the current folder.
func foldersIn(variable string) (folders []string) {
	for _, path := range filepath.SplitList(os.Getenv(variable)) {
		folders = append(folders, cmp.Or(path, "."))
	}
	return folders
}

func dirsLike(kind pp.Dir, paths []string) (dirs []pp.Dir) {
	for _, path := range paths {
		kind.Path = path
		dirs = append(dirs, kind)
	}
	return dirs
}

// distinct keeps one place for each folder: its first as a system folder, or else its first.
// #include_next relies on that.
func (o *Options) distinct(dirs []pp.Dir) (kept []pp.Dir) {
	for _, dir := range dirs {
		if path, isRooted := strings.CutPrefix(dir.Path, "="); isRooted {
			dir.Path = o.Sysroot + path
		}
		dir.Path = filepath.ToSlash(dir.Path)
		i := slices.IndexFunc(kept, func(old pp.Dir) bool {
			isSameFolder := strings.TrimSuffix(old.Path, "/") == strings.TrimSuffix(dir.Path, "/")
			return isSameFolder && old.QuoteOnly == dir.QuoteOnly
		})
		switch {
		case i < 0:
			kept = append(kept, dir)
		case dir.System && !kept[i].System:
			kept = append(slices.Delete(kept, i, i+1), dir)
		case dir.Standard:
			kept[i].Standard = true
		}
	}
	return kept
}
