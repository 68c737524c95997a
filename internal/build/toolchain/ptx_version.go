package toolchain

import (
	"context"
	"fmt"
	"strings"

	"gocc/internal/core/target"
)

// FitPTXVersion lowers the PTX version of a build to what the installed ptxas reads, as that toolkit's nvcc would.
// It must precede the front end, since the version decides which builtins there are.
func (r *Runner) FitPTXVersion(ctx context.Context, b *Build) {
	if b.Target.Arch != target.NVPTX || b.Product < Assembly || r.DryRun {
		return
	}
	r.askPtxas.Do(func() {
		path, err := r.CUDATool("ptxas")
		if err != nil {
			return // PTX needs no toolkit
		}
		ptxas := newProcess(ctx, command{path: path, args: []string{"--version"}})
		banner, _ := ptxas.Output() // a ptxas that fails is reported when it is needed
		r.newestPTX = ptxOfRelease(string(banner))
	})
	if r.newestPTX != 0 {
		b.Target = b.Target.WithPTXUpTo(r.newestPTX)
	}
}

// ptxOfRelease returns the PTX version of the release of CUDA 11 or 12 that a banner names, or 0.
func ptxOfRelease(banner string) int {
	_, release, _ := strings.Cut(banner, "release ")
	var major, minor int
	_, err := fmt.Sscanf(release, "%d.%d", &major, &minor)
	switch {
	case err != nil:
		return 0
	case major == 11:
		return 70 + minor
	case major == 12 && minor <= 5:
		return 80 + minor
	case major == 12: // 12.6 brought no new version
		return 79 + minor
	}
	return 0
}
