package driver

import (
	"io/fs"
	"strings"
	"testing"
)

type noFiles struct{}

func (noFiles) Read(string) (string, error) { return "", fs.ErrNotExist }
func (noFiles) Same(a, b string) bool       { return a == b }

// FuzzFlags goes as far as it can without reading a file or starting a tool.
func FuzzFlags(f *testing.F) {
	for _, s := range spellings() {
		f.Add(s.name + "\n1")
		f.Add("--offload-arch=gfx90a:xnack+\n" + s.name + "=sm_80,a=b")
	}
	f.Add("-gencode\narch=compute_80,code=[sm_80,compute_80]\n-Xcompiler\n-DA=1,-Ib\n-std=gnu11")
	f.Fuzz(func(t *testing.T, line string) {
		flags := strings.Split(line, "\n")
		if !strings.Contains(line, "@") && !strings.Contains(line, "-opt") {
			for _, m := range []mode{inDriver, inCC1} {
				if o, err := parse(flags, m); err == nil {
					_ = o.settle() // any outcome but a panic will do
				}
			}
		}
		_, job, err := Request{Name: "k.cu", Text: "int x;", Files: noFiles{}, Flags: flags}.job()
		if err != nil || job.Build.NeedsTools() {
			return
		}
		result, err := job.Run(t.Context(), nil)
		if err != nil {
			t.Fatal(err)
		}
		for _, m := range result.Messages {
			if strings.HasPrefix(m.Text, "internal error") {
				t.Error(m.Text)
			}
		}
	})
}
