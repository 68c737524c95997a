package gpu_test

import (
	"context"
	"fmt"
	"log"

	"gocc"
	"gocc/gpu"
)

func Example() {
	device, err := gpu.OpenAny()
	if err != nil {
		log.Fatal(err)
	}
	source := gocc.Source{Text: `__global__ void scale(float *x, float a) { x[threadIdx.x] *= a; }`}
	result, err := gocc.Compile(context.Background(), source, gocc.Options{Arch: device.Arch(), Format: gocc.Assembly})
	if err != nil {
		log.Fatal(err)
	}
	module, err := device.Load(result)
	if err != nil {
		log.Fatal(err)
	}
	scale, err := module.Kernel("scale")
	if err != nil {
		log.Fatal(err)
	}
	x, err := gpu.Upload(device, []float32{1, 2, 3})
	if err != nil {
		log.Fatal(err)
	}
	if err := scale.Launch(gpu.Config{Grid: gpu.Dim{X: 1}, Block: gpu.Dim{X: x.Len()}}, x, float32(10)); err != nil {
		log.Fatal(err)
	}
	fmt.Println(x.Download())
	fmt.Println(device.Close())
}
