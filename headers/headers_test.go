package headers

import (
	"io/fs"
	"regexp"
	"strings"
	"testing"
)

// The files of the library share one preprocessor, and are opened in whatever order a program names things.
func TestNoTwoFilesDefineOneMacro(t *testing.T) {
	paths, err := fs.Glob(files, "library/*.h")
	if err != nil || len(paths) == 0 {
		t.Fatal(paths, err)
	}
	definition := regexp.MustCompile(`(?m)^#define (\w+)`)
	owners := map[string]string{}
	for _, path := range paths {
		text, err := Read(path)
		if err != nil {
			t.Fatal(err)
		}
		for _, m := range definition.FindAllStringSubmatch(text, -1) {
			if owner, taken := owners[m[1]]; taken && owner != path {
				t.Errorf("%s and %s both define %s", owner, path, m[1])
			}
			owners[m[1]] = path
		}
	}
}

func TestFindAgreesWithTheIndex(t *testing.T) {
	places := 0
	for _, name := range Names() {
		places += len(Find(name))
	}
	if want := strings.Count(index, "\n"); places != want {
		t.Errorf("the names are found in %d places, want %d", places, want)
	}
	for _, name := range []string{"", "threadId", "threadIdxx", "~"} {
		if found := Find(name); found != nil {
			t.Errorf("%q is found in %v", name, found)
		}
	}
}
