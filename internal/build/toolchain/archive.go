package toolchain

import (
	"cmp"
	"context"
	"fmt"
	"os"
	"path/filepath"
	"strconv"
)

// Archive says how objects become a static library.
type Archive struct {
	Members  []LinkInput
	Archiver string // empty for the system's ar
	Options  []string
}

// Archive returns the contents of the library.
func (r *Runner) Archive(ctx context.Context, a Archive) ([]byte, error) {
	name := cmp.Or(a.Archiver, "ar")
	c := command{doing: "making the library", path: executable(name)}
	if c.path == "" {
		return nil, fmt.Errorf("cannot find '%s', which makes libraries; "+
			"install it (on Debian: apt install binutils)", name)
	}
	output, err := r.temporaryPath(outputFile)
	if err != nil {
		return nil, err
	}
	// q keeps members that have one name, and D leaves the time out.
	c.add("qcsD")
	c.add(a.Options...)
	c.add(output)
	for i, member := range a.Members {
		path := member.Word
		if member.Object != nil {
			path, err = r.temporary(filepath.Join(strconv.Itoa(i), member.Word), member.Object)
		}
		if err != nil {
			return nil, err
		}
		c.add(path)
	}
	if err := r.inPlace(ctx, c); err != nil || r.DryRun {
		return nil, err
	}
	return os.ReadFile(output)
}
