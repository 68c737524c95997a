package toolkit

import (
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"strings"
	"testing"
)

func text(data string) File { return File{Data: []byte(data)} }

// contents returns each file's text, or a link's target after an arrow, without the record.
func contents(t *testing.T, root string) map[string]string {
	t.Helper()
	found := map[string]string{}
	err := fs.WalkDir(os.DirFS(root), ".", func(name string, entry fs.DirEntry, err error) error {
		if err != nil || entry.IsDir() || name == recordPath {
			return err
		}
		if target, err := os.Readlink(filepath.Join(root, name)); err == nil {
			found[name] = "-> " + target
			return nil
		}
		data, err := os.ReadFile(filepath.Join(root, name))
		found[name] = string(data)
		return err
	})
	must(t, err)
	return found
}

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func put(t *testing.T, root, name, data string) {
	t.Helper()
	must(t, os.MkdirAll(filepath.Dir(filepath.Join(root, name)), 0o777))
	must(t, os.WriteFile(filepath.Join(root, name), []byte(data), 0o666))
}

func TestUpdateReplacesOnlyItsOwn(t *testing.T) {
	root := t.TempDir()
	put(t, root, "bin/mine", "the user's")
	must(t, update(root, Files{
		"bin/a": text("1"), "old/gone": text("1"), "edited": text("1"), "x": {Target: "bin"}, "y/inner": text("1"),
	}))
	put(t, root, "edited", "the user's")

	// A link becomes a folder, and a folder a link.
	must(t, update(root, Files{"bin/a": text("2"), "x/inner": text("2"), "y": {Target: "bin"}}))
	want := map[string]string{
		"bin/mine": "the user's", "edited": "the user's", "bin/a": "2", "x/inner": "2", "y": "-> bin",
	}
	if got := contents(t, root); !maps.Equal(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
}

func TestUpdateWritesNothingIfAFileIsInTheWay(t *testing.T) {
	for obstacle, prepare := range map[string]func(root string){
		"bin/new":        func(root string) { put(t, root, "bin/new", "the user's") },
		"bin/old":        func(root string) { put(t, root, "bin/old", "edited") },
		"bin/new/inside": func(root string) { put(t, root, "bin/new/inside", "the user's") },
		"include":        func(root string) { must(t, os.Symlink(t.TempDir(), filepath.Join(root, "include"))) },
	} {
		root := t.TempDir()
		must(t, update(root, Files{"bin/old": text("1")}))
		prepare(root)
		before := contents(t, root)
		err := update(root, Files{"a": text("2"), "bin/old": text("2"), "bin/new": text("2"), "include/h": text("2")})
		if err == nil || !strings.Contains(err.Error(), ": "+obstacle+";") {
			t.Errorf("%s is in the way, but the error is %v", obstacle, err)
		}
		if after := contents(t, root); !maps.Equal(before, after) {
			t.Errorf("%s is in the way, but %v became %v", obstacle, before, after)
		}
	}
}

// The folders of earlier releases must stay usable, so this is the text of one and not what the code writes today.
func TestFirstFormatIsRead(t *testing.T) {
	root := t.TempDir()
	put(t, root, settingsPath, `{"version": "0.2.0", "cpu": true, "cudaPath": "/cuda", "rocmPath": "/rocm"}`)
	got, err := Around(filepath.Join(root, compilerPath))
	must(t, err)
	if want := (Settings{Root: root, Version: "0.2.0", CPU: true, CUDAPath: "/cuda", ROCmPath: "/rocm"}); got != want {
		t.Errorf("got %+v, want %+v", got, want)
	}

	put(t, root, "empty", "")
	must(t, os.Symlink("empty", filepath.Join(root, "link")))
	put(t, root, recordPath, `{"link": ["link:other", "link:empty"],
		"empty": ["fnv128a:6c62272e07bb014262b821756295c58d"]}`)
	must(t, update(root, Files{"empty": text("2"), "link": text("2")}))
}
