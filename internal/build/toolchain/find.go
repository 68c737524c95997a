package toolchain

import (
	"cmp"
	"context"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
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

// LLVMTool returns the path of one of LLVM's programs that reads the IR of a release.
func (f *Finder) LLVMTool(ctx context.Context, name string, release target.LLVM) (string, error) {
	const linker = "ld.lld" // it reads no IR, so any release will do
	versioned, where, other := fmt.Sprintf("%s-%d", name, release), "on PATH", ""
	names := []string{versioned, name}
	if name == linker {
		names = append(names, fmt.Sprintf("%s-%d", name, target.LLVM22))
	}
	folder := cmp.Or(f.LLVMPath, os.Getenv("GOCC_LLVM_PATH"))
	for _, candidate := range names {
		var path string
		if folder == "" {
			path = executable(candidate)
		} else {
			path, where = cmp.Or(inFolder(folder, candidate), inFolder(folder, "bin", candidate)), "in '"+folder+"'"
		}
		if path == "" {
			continue
		}
		if candidate == versioned || name == linker {
			return path, nil
		}
		switch found := f.releaseOf(ctx, path); found {
		case release:
			return path, nil
		case 0:
			other = fmt.Sprintf(" ('%s' does not say its release)", path)
		default:
			other = fmt.Sprintf(" ('%s' is of LLVM %d)", path, found)
		}
	}
	debian := "llvm"
	if name == linker {
		debian = "lld"
	}
	return "", fmt.Errorf("cannot find '%s' of LLVM %d %s%s; install it (on Debian: apt install %s-%d), or name its folder with --llvm-path",
		name, release, where, other, debian, release)
}

// releaseOf starts the program only if its real folder, such as llvm-22/bin, does not tell.
func (f *Finder) releaseOf(ctx context.Context, path string) target.LLVM {
	if real, err := filepath.EvalSymlinks(path); err == nil {
		path = real
	}
	folder := filepath.Dir(path)
	if digits, ok := strings.CutPrefix(filepath.Base(filepath.Dir(folder)), "llvm-"); ok {
		if release, err := strconv.Atoi(digits); err == nil {
			return target.LLVM(release)
		}
	}
	f.mutex.Lock()
	defer f.mutex.Unlock()
	if f.releases[folder] == 0 {
		text, _ := exec.CommandContext(ctx, path, "--version").Output() // a program that fails has no release
		_, version, _ := strings.Cut(string(text), "LLVM version ")
		major, _, _ := strings.Cut(version, ".")
		release, _ := strconv.Atoi(major)
		if f.releases == nil {
			f.releases = map[string]target.LLVM{}
		}
		f.releases[folder] = target.LLVM(release)
	}
	return f.releases[folder]
}

// cudaRoots returns the folders that may hold a toolkit, and how to say where they are.
func (p *Paths) cudaRoots() (roots []string, where string) {
	if root := cmp.Or(p.CUDAPath, os.Getenv("CUDA_PATH")); root != "" {
		return []string{root}, "in '" + root + "'"
	}
	if ptxas := executable(cmp.Or(p.PtxasPath, "ptxas")); ptxas != "" {
		if real, err := filepath.EvalSymlinks(ptxas); err == nil {
			roots = append(roots, filepath.Dir(filepath.Dir(real)))
		}
		roots = append(roots, filepath.Dir(filepath.Dir(ptxas)))
	}
	return append(roots, "/usr/local/cuda"), "through PATH or in /usr/local/cuda"
}

// LibraryHeaders returns the include folder of the installed CUDA toolkit or ROCm, or "".
func (p *Paths) LibraryHeaders(hip bool) string {
	roots, landmark := []string{cmp.Or(p.ROCmPath, os.Getenv("ROCM_PATH"), "/opt/rocm")}, "hip/hip_version.h"
	if !hip {
		roots, _ = p.cudaRoots()
		landmark = "crt/host_defines.h"
	}
	for _, root := range roots {
		for _, folder := range [...]string{"include", "targets/x86_64-linux/include"} {
			if _, err := os.Stat(filepath.Join(root, folder, landmark)); err == nil {
				return filepath.Join(root, folder)
			}
		}
	}
	return ""
}

// CUDATool returns the path of one of the toolkit's programs.
func (p *Paths) CUDATool(name string) (string, error) {
	if name == "ptxas" && p.PtxasPath != "" {
		if path := executable(p.PtxasPath); path != "" {
			return path, nil
		}
		return "", fmt.Errorf("--ptxas-path names no program: '%s'", p.PtxasPath)
	}
	if p.CUDAPath == "" && os.Getenv("CUDA_PATH") == "" {
		if path := executable(name); path != "" {
			return path, nil
		}
	}
	roots, where := p.cudaRoots()
	for _, root := range roots {
		if path := inFolder(root, "bin", name); path != "" {
			return path, nil
		}
	}
	return "", fmt.Errorf("cannot find '%s' %s; install the CUDA toolkit (from conda-forge: cuda-nvcc-tools) and name its folder "+
		"with --cuda-path, or write PTX, which needs no toolkit", name, where)
}

// firstFile returns the absolute path of the first file of a name in any of the folders under any of the roots, or "".
func firstFile(roots, folders []string, name string) string {
	for _, root := range roots {
		for _, folder := range folders {
			path, err := filepath.Abs(filepath.Join(root, folder, name))
			if _, missing := os.Stat(path); err == nil && missing == nil {
				return path
			}
		}
	}
	return ""
}

// Libdevice returns the path of NVIDIA's math library.
func (p *Paths) Libdevice() (string, error) {
	roots, where := p.cudaRoots()
	if path := firstFile(roots, []string{"nvvm/libdevice", "lib/nvidia-cuda-toolkit/libdevice"}, "libdevice.10.bc"); path != "" {
		return path, nil
	}
	return "", fmt.Errorf("cannot find libdevice %s; install the CUDA toolkit (from conda-forge: cuda-nvvm-impl) "+
		"and name its folder with --cuda-path", where)
}

// ROCmLibraries returns the folder of AMD's device libraries.
func (p *Paths) ROCmLibraries() (string, error) {
	roots, where := []string{"/opt/rocm", "/usr"}, "in /opt/rocm or /usr"
	if root := cmp.Or(p.DeviceLibPath, p.ROCmPath, os.Getenv("HIP_DEVICE_LIB_PATH"), os.Getenv("ROCM_PATH")); root != "" {
		roots, where = []string{root}, "in '"+root+"'"
	}
	folders := []string{".", "amdgcn/bitcode", "lib/amdgcn/bitcode", "lib/" + multiarch + "/amdgcn/bitcode"}
	if path := firstFile(roots, folders, "ocml.bc"); path != "" {
		return filepath.Dir(path), nil
	}
	return "", fmt.Errorf("cannot find the ROCm device libraries %s; install rocm-device-libs, "+
		"and name its folder with --rocm-path or --rocm-device-lib-path", where)
}

// rocmFiles returns OCML and OCKL, and the files that hold the constants by which they choose their code.
func (p *Paths) rocmFiles(b *Build) (paths []string, err error) {
	folder, err := p.ROCmLibraries()
	if err != nil {
		return nil, err
	}
	control := func(name string, on bool) string {
		if on {
			return "oclc_" + name + "_on.bc"
		}
		return "oclc_" + name + "_off.bc"
	}
	version := "oclc_isa_version_" + strings.TrimPrefix(b.Target.Chip, "gfx") + ".bc"
	required := []string{"ocml.bc", "ockl.bc", version}
	// Which of these a release has varies.
	controls := []string{
		control("daz_opt", b.FlushDenormals), control("unsafe_math", b.FastMath), control("finite_only", b.FastMath),
		control("correctly_rounded_sqrt", !b.ApproximateSqrt), control("wavefrontsize64", b.Target.WarpSize() == 64),
		fmt.Sprintf("oclc_abi_version_%d00.bc", b.codeObjectVersion()),
	}
	for _, name := range append(required, controls...) {
		if path := firstFile([]string{folder}, []string{"."}, name); path != "" {
			paths = append(paths, path)
		} else if slices.Contains(required, name) {
			return nil, fmt.Errorf("the ROCm device libraries in '%s' lack %s; install a release that knows %s", folder, name, b.Target.Chip)
		}
	}
	return paths, nil
}
