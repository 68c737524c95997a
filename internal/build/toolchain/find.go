package toolchain

import (
	"os"
	"os/exec"
	"path/filepath"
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
