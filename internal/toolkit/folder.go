package toolkit

import (
	"encoding/json"
	"errors"
	"fmt"
	"hash/fnv"
	"io/fs"
	"maps"
	"math/rand/v2"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"
)

// A toolkit's folder may hold the user's files too. A record lists what gocc has written there, and nothing else is
// ever replaced or removed.

const recordPath = "libexec/written.json"

// File is one of a toolkit: a symbolic link if it has a target.
type File struct {
	Data       []byte
	Executable bool
	Target     string
}

// Files has paths that are relative to a folder, with slashes.
type Files map[string]File

// fingerprint tells a file from any other.
func (f File) fingerprint() string {
	if f.Target != "" {
		return "link:" + f.Target
	}
	return "fnv128a:" + digest(f.Data)
}

// digest need only tell accidents apart. A package of crypto would add to the start of every compilation.
func digest(data []byte) string {
	hash := fnv.New128a()
	hash.Write(data)
	return fmt.Sprintf("%x", hash.Sum(nil))
}

// record gives for each path the fingerprints that gocc may have left there. There are two while it is being replaced.
type record map[string][]string

func (r record) file() File {
	text, _ := json.MarshalIndent(r, "", " ") // strings always can be
	return File{Data: append(text, '\n')}
}

// folder is a toolkit that is being updated.
type folder struct {
	root    string
	written record
}

// update makes a folder hold the files, and none that an earlier update wrote. After an error it can be run again.
func update(root string, files Files) error {
	f := folder{root: root, written: record{}}
	text, err := os.ReadFile(f.path(recordPath))
	if err == nil {
		err = json.Unmarshal(text, &f.written)
	}
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return fmt.Errorf("cannot tell which files in '%s' are gocc's: %s: %w", root, recordPath, err)
	}
	if conflicts := f.conflicts(files); conflicts != nil {
		return fmt.Errorf("the toolkit would replace files in '%s' that gocc did not write, or that have been "+
			"changed: %s; move them away, or choose another folder", root, summary(conflicts))
	}

	before := slices.Sorted(maps.Keys(f.written))
	during := maps.Clone(f.written)
	after := record{}
	for name, file := range files {
		after[name] = []string{file.fingerprint()}
		during[name] = slices.Concat(during[name], after[name])
	}
	if err := f.write(recordPath, during.file()); err != nil {
		return err
	}
	for _, name := range before {
		if _, isWanted := files[name]; !isWanted && f.isOwn(name) {
			f.remove(name)
		}
	}
	for _, name := range slices.Sorted(maps.Keys(files)) {
		// An unchanged file keeps its time, so that builds stay up to date.
		if f.fingerprintOf(name) == after[name][0] {
			continue
		}
		if err := f.write(name, files[name]); err != nil {
			return err
		}
	}
	return f.write(recordPath, after.file())
}

func (f folder) path(name string) string { return filepath.Join(f.root, filepath.FromSlash(name)) }

// fingerprintOf returns "" for what is neither a link nor a file that can be read.
func (f folder) fingerprintOf(name string) string {
	if target, err := os.Readlink(f.path(name)); err == nil {
		return File{Target: target}.fingerprint()
	}
	data, err := os.ReadFile(f.path(name))
	if err != nil {
		return ""
	}
	return File{Data: data}.fingerprint()
}

// isOwn reports whether a file is as gocc left it, and lies within the folder.
func (f folder) isOwn(name string) bool {
	return fs.ValidPath(name) && f.obstacleAbove(name) == "" && slices.Contains(f.written[name], f.fingerprintOf(name))
}

// obstacleAbove returns the outermost of a path's folders that is a file or a link, or "".
func (f folder) obstacleAbove(name string) (obstacle string) {
	for parent := path.Dir(name); parent != "."; parent = path.Dir(parent) {
		if info, err := os.Lstat(f.path(parent)); err == nil && !info.IsDir() {
			obstacle = parent
		}
	}
	return obstacle
}

// conflicts returns the paths of what is in the way of some files, and is not gocc's.
func (f folder) conflicts(files Files) (paths []string) {
	for _, name := range slices.AppendSeq([]string{recordPath}, maps.Keys(files)) {
		place := name
		if obstacle := f.obstacleAbove(name); obstacle != "" {
			place = obstacle
		}
		if place == recordPath {
			continue
		}
		// A folder is in the way only if it has something that stays.
		_ = filepath.WalkDir(f.path(place), func(found string, entry fs.DirEntry, err error) error {
			inner := place + filepath.ToSlash(strings.TrimPrefix(found, f.path(place)))
			if err == nil && !entry.IsDir() && !f.isOwn(inner) {
				paths = append(paths, inner)
			}
			return nil
		})
	}
	slices.Sort(paths)
	return slices.Compact(paths)
}

func summary(paths []string) string {
	const most = 5
	if len(paths) <= most {
		return strings.Join(paths, ", ")
	}
	return fmt.Sprintf("%s and %d more", strings.Join(paths[:most], ", "), len(paths)-most)
}

// remove also takes away the folders that are then empty.
func (f folder) remove(name string) {
	for name != "." && os.Remove(f.path(name)) == nil {
		name = path.Dir(name)
	}
}

// write replaces a file in one step, so that a compiler that is running from it is not disturbed.
func (f folder) write(name string, file File) error {
	place := f.path(name)
	if err := os.MkdirAll(filepath.Dir(place), 0o777); err != nil {
		return err
	}
	draft := filepath.Join(filepath.Dir(place), fmt.Sprintf(".gocc-%x.tmp", rand.Uint64()))
	var err error
	switch {
	case file.Target != "":
		err = os.Symlink(file.Target, draft)
	case file.Executable:
		err = os.WriteFile(draft, file.Data, 0o777)
	default:
		err = os.WriteFile(draft, file.Data, 0o666)
	}
	if err == nil {
		err = os.Rename(draft, place)
	}
	if err != nil {
		_ = os.Remove(draft) // it may not have been made
	}
	return err
}
