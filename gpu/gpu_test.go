package gpu_test

import (
	"errors"
	"slices"
	"strings"
	"sync"
	"testing"

	"gocc"
	"gocc/gpu"
	"gocc/internal/testenv"
)

const source = `
struct Step { char count; double size; const int *offset; };
enum class Sign : short { minus = -1, plus = 1 };
namespace tuning { __constant__ int weights[2][2] = {{1, 2}, {3, 4}}; }
__device__ unsigned long long launches;

__global__ void walk(float *out, Step step, Sign sign, bool is_weighted, void *) {
  const int weight = is_weighted ? tuning::weights[1][threadIdx.x] : 1;
  out[threadIdx.x] = *step.offset + int(sign) * step.count * step.size * weight;
}
__global__ void reverse(int2 *pairs) {
  extern __shared__ int2 kept[];
  kept[8000 + threadIdx.x] = pairs[threadIdx.x];
  __syncthreads();
  pairs[threadIdx.x] = kept[8000 + blockDim.x - 1 - threadIdx.x];
  if (threadIdx.x == 0) atomicAdd(&launches, 1);
}
__global__ void set(int *out) { *out = 1; }
__global__ void set(float *out) { *out = 1; }
`

type step struct {
	count  int8
	size   float64
	offset gpu.Address
}

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

// TestDevice has one module for all its parts, since loading takes the longest.
func TestDevice(t *testing.T) {
	testenv.NeedAll(t, "opt", "llc")
	device := must(gpu.OpenAny())
	options := gocc.Options{Arch: device.Arch(), Format: gocc.Assembly}
	module := must(device.Load(must(gocc.Compile(t.Context(), gocc.Source{Text: source}, options))))

	t.Run("arguments", func(t *testing.T) { testArguments(t, device, module) })
	t.Run("mistakes", func(t *testing.T) { testMistakes(t, device, module) })
	t.Run("goroutines", func(t *testing.T) { testGoroutines(t, device, module) })
	t.Run("faults", func(t *testing.T) { testFaults(t, device, module) })
}

func testArguments(t *testing.T, device *gpu.Device, module *gpu.Module) {
	weights := must(gpu.Variable[int32](module, "tuning::weights"))
	if err := weights.Slice(3, 4).CopyFrom([]int32{10}); err != nil {
		t.Fatal(err)
	}
	out := must(gpu.Alloc[float32](device, 3))
	offset := must(gpu.Upload(device, []int32{100}))
	walk := must(module.Kernel("walk"))
	if err := walk.Launch(gpu.Cover(2, 2), out.Slice(1, 3), step{2, 1.5, offset.Address()}, -1, true, nil); err != nil {
		t.Fatal(err)
	}
	if got, want := must(out.Download()), []float32{0, 91, 70}; !slices.Equal(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
	if got := must(must(gpu.Upload(device, []bool{})).Download()); len(got) != 0 {
		t.Errorf("an empty buffer holds %v", got)
	}
}

func errorOf[T any](_ T, err error) error { return err }

func testMistakes(t *testing.T, device *gpu.Device, module *gpu.Module) {
	walk := must(module.Kernel("walk"))
	floats := must(gpu.Alloc[float32](device, 1))
	integers := must(gpu.Alloc[int32](device, 1))
	closed := must(gpu.Alloc[float32](device, 1))
	if err := errors.Join(closed.Close(), closed.Close()); err != nil {
		t.Fatal(err)
	}
	one := gpu.Cover(1, 1)
	for want, err := range map[string]error{
		"takes 5 arguments, not 1":         walk.Launch(one, floats),
		"float *, but the argument is a b": walk.Launch(one, integers, step{}, 1, true, nil),
		"the type uint64":                  walk.Launch(one, uint64(8), step{}, 1, true, nil),
		"the type []float32":               walk.Launch(one, []float32{1}, step{}, 1, true, nil),
		"step has the type Step":           walk.Launch(one, floats, [2]float64{}, 1, true, nil),
		"the int 32768":                    walk.Launch(one, floats, step{}, 1<<15, true, nil),
		"the type int32":                   walk.Launch(one, floats, step{}, int32(1), true, nil),
		"bool, but the argument is nil":    walk.Launch(one, floats, step{}, 1, nil, nil),
		"use after Close":                  walk.Launch(one, floats, step{}, 1, true, closed.Slice(0, 1)),
		"out of range":                     walk.Launch(gpu.Config{Shared: -1}, floats, step{}, 1, true, nil),
		"Ex: CUDA_ERROR_INVALID_VALUE":     walk.Launch(gpu.Cover(1, 2000), floats, step{}, 1, true, nil),
		"CUDA_ERROR_COOPERATIVE_LAUNCH_TOO_LARGE": walk.Launch(
			gpu.Config{Grid: gpu.Dim{X: 1 << 20}, Block: gpu.Dim{X: 1}, Cooperative: true}, nil, step{}, 1, true, nil),
		"name one of [\"_Z3setPi\"": errorOf(module.Kernel("set")),
		"no kernel \"run\"":         errorOf(module.Kernel("run")),
		"holds no float32":          errorOf(gpu.Variable[float32](module, "tuning::weights")),
		"not plain data":            errorOf(gpu.Alloc[struct{ s string }](device, 1)),
		"CUDA_ERROR_OUT_OF_MEMORY":  errorOf(gpu.Alloc[byte](device, 1<<50)),
		"Format: gocc.Assembly":     errorOf(device.Load(&gocc.Result{})),
		"no.such":                   errorOf(device.Load(&gocc.Result{Output: []byte(wrongPTX)})),
		"copy 2 values":             floats.CopyFrom([]float32{1, 2}),
	} {
		if err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}

const wrongPTX = ".version 7.0\n.target sm_52\n.address_size 64\n.entry k() { no.such; }"

// The goroutines move between threads, and their kernel needs more shared memory than it gets without asking.
func testGoroutines(t *testing.T, device *gpu.Device, module *gpu.Module) {
	const goroutines, rounds = 8, 25
	var all sync.WaitGroup
	for i := range int32(goroutines) {
		all.Go(func() {
			stream := must(device.NewStream())
			pairs := must(gpu.Upload(device, [][2]int32{{i, 1}, {i, 2}}))
			config := gpu.Config{Grid: gpu.Dim{X: 1}, Block: gpu.Dim{X: 2}, Shared: 8002 * 8, Stream: stream}
			var err error
			for range rounds {
				err = errors.Join(err, must(module.Kernel("reverse")).Launch(config, pairs))
			}
			err = errors.Join(err, stream.Wait(), stream.Close())
			if got := must(pairs.Download()); err != nil || got[0] != [2]int32{i, 2} {
				t.Errorf("goroutine %d got %v and the error %v", i, got, err)
			}
		})
	}
	all.Wait()
	if got := must(must(gpu.Variable[uint64](module, "launches")).Download()); got[0] != goroutines*rounds {
		t.Errorf("%v launches", got)
	}
}

// The faults of Go and those of kernels each go to their own handler.
func testFaults(t *testing.T, device *gpu.Device, module *gpu.Module) {
	func() {
		defer func() { _ = recover() }()
		var none *gocc.Result
		t.Error(none.Log)
	}()
	if err := must(module.Kernel("_Z3setPi")).Launch(gpu.Cover(1, 1), nil); err != nil {
		t.Fatal(err)
	}
	err := device.Wait()
	if failure, ok := errors.AsType[*gpu.Error](err); !ok || failure.Name != "CUDA_ERROR_ILLEGAL_ADDRESS" {
		t.Errorf("got %v", err)
	}
	if err := errors.Join(device.Close(), module.Close()); err != nil || !errors.Is(device.Wait(), gpu.ErrClosed) {
		t.Errorf("closing gives %v, and waiting then %v", err, device.Wait())
	}
	again := must(gpu.OpenAny())
	if err := errors.Join(errorOf(gpu.Alloc[int32](again, 1)), again.Close()); err != nil {
		t.Errorf("the failure has outlived the device: %v", err)
	}
}
