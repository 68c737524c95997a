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
	"sync"

	"gocc/internal/core/target"
)

// Paths are the places that a command line names. A place named there or in the environment is the only one tried.
type Paths struct {
	LLVMPath      string // the folder of the programs, or its parent
	CUDAPath      string
	PtxasPath     string
	ROCmPath      string
	DeviceLibPath string
}

// Finder finds tools and libraries as they are asked for. It is safe for concurrent use.
type Finder struct {
	Paths

	mutex    sync.Mutex
	releases map[string]target.LLVM // by folder

	askPtxas  sync.Once
	newestPTX int // that ptxas reads; 0 if that is not known
}

// executable returns the absolute path of a program, or "". A name without a folder is looked for on PATH.
func executable(name string) string {
	path, err := exec.LookPath(name)
	if err == nil {
		path, err = filepath.Abs(path)
	}
	if err != nil {
		return ""
	}
	return path
}

// inFolder is like executable, but never looks on PATH.
func inFolder(parts ...string) string {
	path, err := filepath.Abs(filepath.Join(parts...))
	if err != nil {
		return ""
	}
	return executable(path)
}

// firstFile returns the absolute path of the first file of a name in any of the folders under any of the roots, or "".
func firstFile(roots, folders []string, name string) string {
	for _, root := range roots {
		for _, folder := range folders {
			path, err := filepath.Abs(filepath.Join(root, folder, name))
			if err == nil && isPresent(path) {
				return path
			}
		}
	}
	return ""
}

func isPresent(path string) bool {
	_, err := os.Stat(path)
	return err == nil
}

const lld = "ld.lld"

// LLVMTool returns the path of one of LLVM's programs that reads the IR of a release.
func (f *Finder) LLVMTool(ctx context.Context, name string, release target.LLVM) (string, error) {
	locate := executable
	where := "on PATH"
	if folder := cmp.Or(f.LLVMPath, os.Getenv("GOCC_LLVM_PATH")); folder != "" {
		locate = func(name string) string { return cmp.Or(inFolder(folder, name), inFolder(folder, "bin", name)) }
		where = "in '" + folder + "'"
	}
	if path := locate(fmt.Sprintf("%s-%d", name, release)); path != "" {
		return path, nil
	}
	debianPackage := "llvm"
	path := locate(name)
	if name == lld {
		// It reads no IR, so any release will do.
		if path == "" {
			path = locate(fmt.Sprintf("%s-%d", name, target.LLVM22))
		}
		if path != "" {
			return path, nil
		}
		debianPackage = "lld"
	} else if path != "" {
		switch found := f.releaseOf(ctx, path); found {
		case release:
			return path, nil
		case 0:
			where += fmt.Sprintf(" ('%s' does not say its release)", path)
		default:
			where += fmt.Sprintf(" ('%s' is of LLVM %d)", path, found)
		}
	}
	return "", fmt.Errorf("cannot find '%s' of LLVM %d %s; install it (on Debian: apt install %s-%d), "+
		"or name its folder with --llvm-path", name, release, where, debianPackage, release)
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
