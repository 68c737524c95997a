package toolchain

import (
	"bufio"
	"bytes"
	"context"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"strconv"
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
		// To start ptxas takes longer than to compile a small kernel, so the header beside it is asked first.
		r.newestPTX = ptxOfHeader(filepath.Join(filepath.Dir(path), "..", "include", "cuda.h"))
		if r.newestPTX != 0 && r.PtxasPath == "" && b.Product == Assembly {
			return
		}
		ptxas := newProcess(ctx, command{path: path, args: []string{"--version"}})
		banner, _ := ptxas.Output() // a ptxas that fails is reported when it is needed
		r.newestPTX = ptxOfBanner(string(banner))
	})
	if r.newestPTX != 0 {
		b.Target = b.Target.WithPTXUpTo(r.newestPTX)
	}
}

// ptxOfHeader returns the PTX version of the release whose cuda.h is at a path, or 0.
func ptxOfHeader(path string) int {
	const searched = 32 << 10 // of its megabyte
	file, err := os.Open(path)
	if err != nil {
		return 0
	}
	defer func() { _ = file.Close() }() // it was only read
	for lines := bufio.NewScanner(io.LimitReader(file, searched)); lines.Scan(); {
		if digits, found := bytes.CutPrefix(lines.Bytes(), []byte("#define CUDA_VERSION ")); found {
			version, _ := strconv.Atoi(string(digits))
			return ptxOfRelease(version/1000, version%1000/10)
		}
	}
	return 0
}

// ptxOfBanner does the same for what ptxas --version prints.
func ptxOfBanner(banner string) int {
	_, release, _ := strings.Cut(banner, "release ")
	var major, minor int
	if _, err := fmt.Sscanf(release, "%d.%d", &major, &minor); err != nil {
		return 0
	}
	return ptxOfRelease(major, minor)
}

// ptxOfRelease returns the PTX version of a release of CUDA 11 or 12, and 0 for any other.
func ptxOfRelease(major, minor int) int {
	switch {
	case major == 11:
		return 70 + minor
	case major == 12 && minor <= 5:
		return 80 + minor
	case major == 12: // 12.6 brought no new version
		return 79 + minor
	}
	return 0
}
