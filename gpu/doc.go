// Package gpu loads what [gocc.Compile] has made, and launches its kernels through NVIDIA's driver. It needs no cgo.
//
//	device, err := gpu.OpenAny()
//	result, err := gocc.Compile(ctx, source, gocc.Options{Arch: device.Arch(), Format: gocc.Assembly})
//	module, err := device.Load(result)
//	kernel, err := module.Kernel("scale")
//	data, err := gpu.Upload(device, []float32{1, 2, 3})
//	err = kernel.Launch(gpu.Config{Grid: gpu.Dim{X: 1}, Block: gpu.Dim{X: 3}}, data, float32(10))
//	values, err := data.Download()
//
// Where there is no GPU, [OpenCPU] and [OpenAny] give a device that runs the same kernels on the CPU,
// so that go test can test them on any x86-64 Linux machine.
//
// All of the package is safe for concurrent use, and no goroutine has to keep to one thread.
// What the driver refuses is an [Error], which has the vendor's name for it.
package gpu
