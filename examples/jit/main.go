// Jit turns a formula into a kernel while it runs, and tabulates it on a GPU, or on the CPU if there is none.
//
//	go run ./examples/jit 'x * x + 1'
package main

import (
	"context"
	"errors"
	"fmt"
	"log"
	"os"

	"gocc"
	"gocc/gpu"
)

const source = `
__global__ void apply(float *values, int n) {
  int i = blockIdx.x * blockDim.x + threadIdx.x;
  if (i < n) {
    float x = values[i];
    values[i] = FORMULA;
  }
}`

// apply returns the value of a formula in x for each of the inputs. What it leaves on the device is closed with that.
func apply(ctx context.Context, device *gpu.Device, formula string, inputs []float32) ([]float32, error) {
	options := gocc.Options{Arch: device.Arch(), Format: gocc.Assembly, Flags: []string{"-DFORMULA=" + formula}}
	result, err := gocc.Compile(ctx, gocc.Source{Name: "apply.cu", Text: source}, options)
	if err != nil {
		return nil, err
	}
	module, err := device.Load(result)
	if err != nil {
		return nil, err
	}
	kernel, err := module.Kernel("apply")
	if err != nil {
		return nil, err
	}
	values, err := gpu.Upload(device, inputs)
	if err != nil {
		return nil, err
	}
	if err := kernel.Launch(gpu.Cover(len(inputs), 256), values, len(inputs)); err != nil {
		return nil, err
	}
	return values.Download()
}

func run(formula string) error {
	device, err := gpu.OpenAny()
	if err != nil {
		return err
	}
	inputs := []float32{0, 1, 2, 3, 4}
	outputs, err := apply(context.Background(), device, formula, inputs)
	if err == nil {
		fmt.Printf("on %s, %v gives %v\n", device.Name(), inputs, outputs)
	}
	return errors.Join(err, device.Close())
}

func main() {
	log.SetFlags(0)
	if len(os.Args) != 2 {
		log.Fatal("usage: jit FORMULA")
	}
	if err := run(os.Args[1]); err != nil {
		log.Fatal(err)
	}
}
