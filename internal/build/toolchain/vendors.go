package toolchain

import (
	"cmp"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
)

// This file finds the parts of the CUDA toolkit and of ROCm, in the layouts of the vendors, of Debian and of conda.

// cudaRoots returns the folders that may hold a toolkit, and how to say where they are.
func (p *Paths) cudaRoots() (roots []string, where string) {
	if root := p.namedCUDARoot(); root != "" {
		return []string{root}, "in '" + root + "'"
	}
	if ptxas := executable(cmp.Or(p.PtxasPath, "ptxas")); ptxas != "" {
		if resolved, err := filepath.EvalSymlinks(ptxas); err == nil {
			roots = append(roots, filepath.Dir(filepath.Dir(resolved)))
		}
		roots = append(roots, filepath.Dir(filepath.Dir(ptxas)))
	}
	return append(roots, "/usr/local/cuda"), "through PATH or in /usr/local/cuda"
}

func (p *Paths) namedCUDARoot() string { return cmp.Or(p.CUDAPath, os.Getenv("CUDA_PATH")) }

// CUDARoot returns the folder of the toolkit, or "" if there is none.
func (p *Paths) CUDARoot() string {
	roots, _ := p.cudaRoots()
	if i := slices.IndexFunc(roots, isPresent); i >= 0 {
		return roots[i]
	}
	return ""
}

// NamedROCmRoot returns the folder of ROCm if a flag or a variable names it, and else "".
func (p *Paths) NamedROCmRoot() string { return cmp.Or(p.ROCmPath, os.Getenv("ROCM_PATH")) }

func (p *Paths) rocmRoot() string { return cmp.Or(p.NamedROCmRoot(), "/opt/rocm") }

// LibraryHeaders returns the include folder of the installed CUDA toolkit or ROCm, or "".
func (p *Paths) LibraryHeaders(hip bool) string {
	if hip {
		return includeFolder([]string{p.rocmRoot()}, "hip/hip_version.h")
	}
	roots, _ := p.cudaRoots()
	if folder := includeFolder(roots, "crt/host_defines.h"); folder != "" {
		return folder
	}
	return includeFolder(roots, "cub/cub.cuh") // CCCL may be installed alone
}

// includeFolder returns the first under the roots that has a header, or "".
func includeFolder(roots []string, header string) string {
	for _, root := range roots {
		for _, folder := range [...]string{"include", "targets/x86_64-linux/include"} {
			if isPresent(filepath.Join(root, folder, header)) {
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
	if p.namedCUDARoot() == "" {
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
	return "", fmt.Errorf("cannot find '%s' %s; install the CUDA toolkit (from conda-forge: cuda-nvcc-tools) "+
		"and name its folder with --cuda-path, or write PTX, which needs no toolkit", name, where)
}

// Libdevice returns the path of NVIDIA's math library.
func (p *Paths) Libdevice() (string, error) {
	roots, where := p.cudaRoots()
	folders := []string{"nvvm/libdevice", "lib/nvidia-cuda-toolkit/libdevice"}
	if path := firstFile(roots, folders, "libdevice.10.bc"); path != "" {
		return path, nil
	}
	return "", fmt.Errorf("cannot find libdevice %s; install the CUDA toolkit (from conda-forge: cuda-nvvm-impl) "+
		"and name its folder with --cuda-path", where)
}

// CUDALibraries returns the folder of libcudart.
func (p *Paths) CUDALibraries() (string, error) {
	roots, where := p.cudaRoots()
	folders := []string{"lib64", "lib", "targets/x86_64-linux/lib", "lib/" + multiarch}
	if path := firstFile(roots, folders, "libcudart.so"); path != "" {
		return filepath.Dir(path), nil
	}
	return "", fmt.Errorf("cannot find libcudart %s; install the CUDA toolkit (from conda-forge: cuda-cudart-dev) "+
		"and name its folder with --cuda-path, or use 'gocc run', which needs no GPU", where)
}

// HIPLibraries returns the folder of libamdhip64.
// A named ROCm that has only the device libraries leaves it to the system.
func (p *Paths) HIPLibraries() (string, error) {
	root := p.rocmRoot()
	folders := []string{"lib", "lib64", "lib/" + multiarch}
	if path := firstFile([]string{root, "/usr"}, folders, "libamdhip64.so"); path != "" {
		return filepath.Dir(path), nil
	}
	return "", fmt.Errorf("cannot find libamdhip64 in '%s' or /usr; install HIP's runtime "+
		"and name its folder with --rocm-path, or use 'gocc run', which needs no GPU", root)
}

// ROCmLibraries returns the folder of AMD's device libraries.
func (p *Paths) ROCmLibraries() (string, error) {
	roots, where := []string{"/opt/rocm", "/usr"}, "in /opt/rocm or /usr"
	named := cmp.Or(p.DeviceLibPath, p.ROCmPath, os.Getenv("HIP_DEVICE_LIB_PATH"), os.Getenv("ROCM_PATH"))
	if named != "" {
		roots, where = []string{named}, "in '"+named+"'"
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
	isa := "oclc_isa_version_" + strings.TrimPrefix(b.Target.Chip, "gfx") + ".bc"
	for _, name := range []string{"ocml.bc", "ockl.bc", isa} {
		path := filepath.Join(folder, name)
		if !isPresent(path) {
			return nil, fmt.Errorf("the ROCm device libraries in '%s' lack %s; install a release that knows %s",
				folder, name, b.Target.Chip)
		}
		paths = append(paths, path)
	}
	// Which of these a release has varies.
	for _, name := range []string{
		controlFile("daz_opt", b.FlushDenormals),
		controlFile("unsafe_math", b.FastMath),
		controlFile("finite_only", b.FastMath),
		controlFile("correctly_rounded_sqrt", !b.ApproximateSqrt),
		controlFile("wavefrontsize64", b.Target.WarpSize() == 64),
		fmt.Sprintf("oclc_abi_version_%d00.bc", b.codeObjectVersion()),
	} {
		if path := filepath.Join(folder, name); isPresent(path) {
			paths = append(paths, path)
		}
	}
	return paths, nil
}

func controlFile(name string, on bool) string {
	if on {
		return "oclc_" + name + "_on.bc"
	}
	return "oclc_" + name + "_off.bc"
}
