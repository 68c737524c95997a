package build

import (
	"os"
	"strings"
	"testing"
)

// contents returns the files of the current folder, each as name=text.
func contents(t *testing.T) string {
	t.Helper()
	entries, err := os.ReadDir(".")
	if err != nil {
		t.Fatal(err)
	}
	var files []string
	for _, entry := range entries {
		text, err := os.ReadFile(entry.Name())
		if err != nil {
			t.Fatal(err)
		}
		files = append(files, entry.Name()+"="+string(text))
	}
	return strings.Join(files, " ")
}

func TestCommitWritesAllOrNothing(t *testing.T) {
	file := func(path string, kind fileKind) pendingFile { return pendingFile{path, kind, []byte("new")} }
	for _, c := range []struct {
		name      string
		files     []pendingFile
		failed    bool
		want, err string
	}{
		{name: "all", files: []pendingFile{file("a", plainFile), file("b", plainFile)}, want: "a=new b=new in=old"},
		{name: "rules are joined", files: []pendingFile{file("d", ruleFile), file("./d", ruleFile)},
			want: "d=newnew in=old"},
		{name: "a failure keeps intermediates", files: []pendingFile{file("a", plainFile), file("t", intermediateFile)},
			failed: true, want: "in=old t=new"},
		{name: "one cannot be written", files: []pendingFile{file("a", plainFile), file("absent/b", plainFile)},
			want: "in=old", err: "unable to write output file 'absent/b'"},
		{name: "one is an input", files: []pendingFile{file("a", plainFile), file("./in", plainFile)},
			want: "in=old", err: "the output './in' is also an input"},
		{name: "two have one place", files: []pendingFile{file("a", plainFile), file("./a", ruleFile)},
			want: "in=old", err: "two outputs would be called './a'"},
	} {
		t.Run(c.name, func(t *testing.T) {
			t.Chdir(t.TempDir())
			if err := os.WriteFile("in", []byte("old"), 0o666); err != nil {
				t.Fatal(err)
			}
			disk := &Disk{pending: c.files}
			if _, _, err := disk.ReadInput("in"); err != nil {
				t.Fatal(err)
			}
			err := disk.Commit(c.failed)
			if (err == nil) != (c.err == "") || err != nil && !strings.Contains(err.Error(), c.err) {
				t.Errorf("got the error %v, want %q", err, c.err)
			}
			if got := contents(t); got != c.want {
				t.Errorf("got %q, want %q", got, c.want)
			}
		})
	}
}
