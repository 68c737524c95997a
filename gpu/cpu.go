package gpu

import (
	"context"
	"errors"
	"fmt"
	"os"
	"sync"

	"gocc/internal/build"
)

// OpenCPU returns a device that runs kernels on the CPU, as an sm_80 would.
//
// It needs what gocc run does: x86-64 Linux, opt and llc of LLVM 18 or later, and the system's c++ to link.
// With GOCC_CHECK=1 in the environment, kernels are checked for races and bad accesses as by gocc run --check.
// The first call of a process takes a second or two, in which it builds the driver.
func OpenCPU() (*Device, error) {
	d, err := buildDriver()
	if err != nil {
		return nil, fmt.Errorf("gpu: cannot run kernels on the CPU: %w", err)
	}
	return open(d, 0)
}

var buildDriver = sync.OnceValues(func() (*driver, error) {
	built, err := build.NewCPUDriver(context.Background())
	if err != nil {
		return nil, err
	}
	library, err := loadBytes(built.Library)
	if err != nil {
		return nil, err
	}
	d, err := bind(library)
	if err != nil {
		return nil, err
	}
	// The library would run the gocc command for that, which need not be installed.
	d.translate = func(ptx []byte) ([]byte, error) { return built.Translate(context.Background(), ptx) }
	return d, nil
})

func loadBytes(library []byte) (uintptr, error) {
	file, err := os.CreateTemp("", "gocc-libcuda-*.so")
	if err != nil {
		return 0, err
	}
	defer func() { _ = os.Remove(file.Name()) }() // a library that is loaded needs no name
	_, err = file.Write(library)
	if err := errors.Join(err, file.Close()); err != nil {
		return 0, err
	}
	return loadLibrary(file.Name())
}
