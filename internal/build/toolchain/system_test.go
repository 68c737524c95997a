package toolchain

import (
	"strings"
	"testing"
	"testing/fstest"
)

func TestSystemHeaders(t *testing.T) {
	for _, c := range []struct {
		files, want string
		cxx         bool
	}{
		{
			// GCC 13 has no C++ headers, and 12 is newer than 9.
			"usr/lib/gcc/x86_64-linux-gnu/9 usr/lib/gcc/x86_64-linux-gnu/12 usr/lib/gcc/x86_64-linux-gnu/13 " +
				"usr/include/c++/9 usr/include/c++/12/backward usr/include/x86_64-linux-gnu/c++/12",
			"usr/include/c++/12 usr/include/x86_64-linux-gnu/c++/12 usr/include/c++/12/backward " +
				"usr/include/x86_64-linux-gnu usr/include", true,
		},
		{
			"usr/lib/gcc/x86_64-redhat-linux/14 usr/include/c++/14/x86_64-redhat-linux usr/local/include",
			"usr/include/c++/14 usr/include/c++/14/x86_64-redhat-linux usr/local/include usr/include", true,
		},
		{"usr/lib/gcc/x86_64-linux-gnu/12 usr/include/c++/12", "usr/include", false},
		{"", "", true},
	} {
		root := fstest.MapFS{}
		for folder := range strings.FieldsSeq(c.files) {
			root[folder+"/file"] = &fstest.MapFile{}
		}
		if got := strings.Join(SystemHeaders(root, c.cxx), " "); got != c.want {
			t.Errorf("got %q, want %q", got, c.want)
		}
	}
}
