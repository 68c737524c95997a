package test

import (
	"os"
	"path/filepath"
	"testing"

	"gocc/internal/testenv"
)

// copyOfDriverPrograms returns a folder in which those of driver/ can be built.
func copyOfDriverPrograms(t *testing.T) string {
	t.Helper()
	folder := t.TempDir()
	if err := os.CopyFS(folder, os.DirFS("driver")); err != nil {
		t.Fatal(err)
	}
	return folder
}

func TestDriverLoadsImages(t *testing.T) {
	t.Parallel()
	testenv.NeedAll(t, "opt", "llc")
	vendors := filepath.Dir(testenv.Need(t, "ptxas"))
	commands := `exec 2>&1 && PATH=` + vendors + `:$PATH && nvcc=$CUDA_HOME/bin/nvcc &&
		$nvcc -ptx kernel.cu && $nvcc -fatbin -gencode arch=compute_70,code=sm_70 -arch=sm_90 kernel.cu &&
		ptxas -arch=sm_80 kernel.ptx -o kernel.cubin &&
		cubin=--image3=kind=elf,sm=80,file=kernel.cubin && ptx=--image3=kind=ptx,sm=52,file=kernel.ptx &&
		fatbinary -64 --create=lz4 --compress-all --compress-mode=speed $cubin $ptx &&
		fatbinary -64 --create=zstd --compress-all --compress-mode=size $ptx &&
		fatbinary -64 --create=no-ptx $cubin && head -c 100 lz4 > short &&
		cc load.c -I$CUDA_HOME/include -L$CUDA_HOME/lib64/stubs -lcuda -o load &&
		./load kernel.fatbin lz4 zstd kernel.cubin no-ptx short load.c &&
		hipcc --genco kernel.cu -o kernel.co && hipcc load_hip.cpp -o load_hip && ./load_hip kernel.co`
	const want = `kernel.fatbin: CUDA_SUCCESS 42
lz4: CUDA_SUCCESS 42
zstd: CUDA_SUCCESS 42
gocc: error: machine code for a GPU cannot run on the CPU; load PTX instead
kernel.cubin: CUDA_ERROR_NO_BINARY_FOR_GPU 0
gocc: error: the fat binary has no PTX, and machine code for a GPU cannot run on the CPU
no-ptx: CUDA_ERROR_NO_BINARY_FOR_GPU 0
gocc: error: the image has been cut short
short: CUDA_ERROR_INVALID_IMAGE 0
gocc: error: the image is neither PTX nor a fat binary
load.c: CUDA_ERROR_INVALID_IMAGE 0
major version 8
HIP: 289
`
	if got := inToolkit(t, makeToolkit(t, "--cpu"), copyOfDriverPrograms(t), commands); got != want {
		t.Errorf("got:\n%swant:\n%s", got, want)
	}
}

func TestLoadedLibrarySharesTheDevice(t *testing.T) {
	t.Parallel()
	testenv.NeedAll(t, "opt", "llc")
	const commands = `cd "$1" && "$0" --cpu -shared -fPIC -DPLUGIN plugin.cu -o plugin.so && "$0" run plugin.cu`
	if got := testenv.Output(t, "", "sh", "-c", commands, testenv.Gocc(t), copyOfDriverPrograms(t)); got != "42\n" {
		t.Errorf("got %q", got)
	}
}
