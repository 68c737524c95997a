package toolchain

import (
	"cmp"
	"context"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strconv"
	"strings"

	"gocc/internal/core/target"
)

// This file finds LLVM's programs, and tells which release they are of.

const lld = "ld.lld"

// llvmPlace returns the path of the program of a name that it has, or "".
type llvmPlace func(name string) string

func llvmIn(folder string) llvmPlace {
	return func(name string) string { return cmp.Or(inFolder(folder, name), inFolder(folder, "bin", name)) }
}

// llvmPlaces returns where to look, in order, and says that in words.
func (f *Finder) llvmPlaces() (places []llvmPlace, where string) {
	if folder := cmp.Or(f.LLVMPath, os.Getenv("GOCC_LLVM_PATH")); folder != "" {
		return []llvmPlace{llvmIn(folder)}, "in '" + folder + "'"
	}
	return []llvmPlace{executable, llvmIn(filepath.Join(f.rocmRoot(), "llvm"))}, "on PATH"
}

// InstalledLLVM returns the newest release that is there, or else the one to install.
//
// The LLVM that comes with ROCm may have no back end for NVIDIA, so for other code than AMD's it is the last resort.
// For AMD's it may be the only one that is new enough to read ROCm's device libraries.
func (f *Finder) InstalledLLVM(ctx context.Context, isForAMD bool) target.LLVM {
	places, _ := f.llvmPlaces()
	var newest target.LLVM
	for _, place := range places {
		if newest == 0 || isForAMD {
			newest = max(newest, f.newestIn(ctx, place))
		}
	}
	return cmp.Or(newest, target.CurrentLLVMs[0])
}

// newestIn returns 0 if a place has no current release.
func (f *Finder) newestIn(ctx context.Context, place llvmPlace) target.LLVM {
	for _, release := range target.CurrentLLVMs {
		if f.ofRelease(ctx, place, "llc", release) != "" {
			return release
		}
	}
	return 0
}

// ofRelease returns the path of a program, such as llc-22 or llc, or "".
func (f *Finder) ofRelease(ctx context.Context, place llvmPlace, name string, release target.LLVM) string {
	if path := place(fmt.Sprintf("%s-%d", name, release)); path != "" {
		return path
	}
	if path := place(name); path != "" && f.releaseOf(ctx, path) == release {
		return path
	}
	return ""
}

// LLVMTool returns the path of one of LLVM's programs that reads the IR of a release.
func (f *Finder) LLVMTool(ctx context.Context, name string, release target.LLVM) (string, error) {
	places, where := f.llvmPlaces()
	debianPackage := "llvm"
	if name == lld {
		debianPackage = "lld"
	}
	for _, place := range places {
		var path string
		if name == lld {
			path = anyLinker(place, release)
		} else {
			path = f.ofRelease(ctx, place, name, release)
		}
		if path != "" {
			return path, nil
		}
	}
	if other := places[0](name); other != "" {
		if found := f.releaseOf(ctx, other); found != 0 {
			where += fmt.Sprintf(" ('%s' is of LLVM %d)", other, found)
		} else {
			where += fmt.Sprintf(" ('%s' does not say its release)", other)
		}
	}
	return "", fmt.Errorf("cannot find '%s' of LLVM %d %s; install it (on Debian: apt install %s-%d), "+
		"or name its folder with --llvm-path", name, release, where, debianPackage, release)
}

// anyLinker prefers that of a release. It reads no IR, so another will do.
func anyLinker(place llvmPlace, release target.LLVM) string {
	path := cmp.Or(place(fmt.Sprintf("%s-%d", lld, release)), place(lld))
	for _, other := range target.CurrentLLVMs {
		if path == "" {
			path = place(fmt.Sprintf("%s-%d", lld, other))
		}
	}
	return path
}

// releaseOf starts the program only if its real folder, such as llvm-22/bin, does not tell.
func (f *Finder) releaseOf(ctx context.Context, path string) target.LLVM {
	if resolved, err := filepath.EvalSymlinks(path); err == nil {
		path = resolved
	}
	folder := filepath.Dir(path)
	if digits, ok := strings.CutPrefix(filepath.Base(filepath.Dir(folder)), "llvm-"); ok {
		if release, err := strconv.Atoi(digits); err == nil {
			return target.LLVM(release)
		}
	}
	f.mutex.Lock()
	defer f.mutex.Unlock()
	if f.releases == nil {
		f.releases = map[string]target.LLVM{}
	}
	if f.releases[folder] == 0 {
		f.releases[folder] = askRelease(ctx, path)
	}
	return f.releases[folder]
}

// askRelease returns 0 for a program that fails, or does not say.
func askRelease(ctx context.Context, path string) target.LLVM {
	banner, _ := exec.CommandContext(ctx, path, "--version").Output()
	_, version, _ := strings.Cut(string(banner), "LLVM version ")
	major, _, _ := strings.Cut(version, ".")
	release, _ := strconv.Atoi(major)
	return target.LLVM(release)
}
