package gpu

import (
	"cmp"
	"errors"
	"fmt"
	"math"
	"runtime"
	"sync"
	"unsafe"

	"gocc"
)

// Kernel is a __global__ function of a module.
type Kernel struct {
	module    *Module
	described gocc.Kernel
	handle    handle

	mutex  sync.Mutex
	shared int // so much dynamic shared memory has been asked for
}

// Dim is a size in up to three dimensions. A Y or a Z of 0 counts as 1.
type Dim struct{ X, Y, Z int }

// Config says how a kernel is launched.
type Config struct {
	Grid  Dim // in blocks
	Block Dim // in threads
	// Shared is the size of the dynamic shared memory, in bytes. It may be all that the device has for a block.
	Shared int
	// Cooperative lets the whole grid synchronize. Its blocks must then fit on the device together.
	Cooperative bool
	// Stream takes the launch, if it is not nil.
	Stream *Stream
}

// Cover returns a Config of one dimension that has at least n threads, in blocks of a size.
func Cover(n, blockSize int) Config {
	return Config{Grid: Dim{X: max(1, (n+blockSize-1)/max(1, blockSize))}, Block: Dim{X: blockSize}}
}

// launchConfig is a CUlaunchConfig.
type launchConfig struct {
	grid, block    [3]uint32
	shared         uint32
	stream         handle
	attributes     *launchAttribute
	attributeCount uint32
}

// launchAttribute is a CUlaunchAttribute whose value is a number.
type launchAttribute struct {
	name  uint64
	value [8]uint64
}

// Launch starts the kernel and returns. [Device.Wait], [Stream.Wait] and [Buffer.CopyTo] wait for it.
//
// Each argument is checked against its parameter:
//
//	parameter                  argument
//	T *                        a *Buffer whose elements fit T, an Address, or nil
//	an integer or enumeration  an integer type of that size, or an int whose value fits
//	float, double, bool        float32, float64, bool
//	any other                  plain data of that size, such as a struct, or a uint16 for a half
//
// The elements of a buffer fit T by the same rules. They may also be the numbers that make up an array or a class,
// as float32 for float4, and anything fits void.
func (k *Kernel) Launch(c Config, arguments ...any) error {
	config, err := c.forDriver()
	if err != nil {
		return fmt.Errorf("gpu: cannot launch %s: %w", k.described.Name, err)
	}
	packed, err := k.pack(arguments)
	if err != nil {
		return fmt.Errorf("gpu: cannot launch %s: %w", k.described.Name, err)
	}
	uses := append([]*resource{k.module.resource}, packed.uses...)
	if c.Stream != nil {
		uses = append(uses, c.Stream.resource)
	}
	device := k.module.resource.device
	for _, r := range uses {
		if r.device != device {
			return fmt.Errorf("gpu: cannot launch %s with a buffer or a stream of another Device", k.described.Name)
		}
	}
	return device.do(func() error {
		if err := k.allowShared(c.Shared); err != nil {
			return err
		}
		return device.driver.launch(k.handle, &config, packed.values)
	}, uses...)
}

func (c Config) forDriver() (launchConfig, error) {
	isInRange := true
	narrow := func(n int) uint32 {
		isInRange = isInRange && n >= 0 && n <= math.MaxInt32
		return uint32(n)
	}
	triple := func(d Dim) [3]uint32 { return [3]uint32{narrow(d.X), narrow(cmp.Or(d.Y, 1)), narrow(cmp.Or(d.Z, 1))} }
	config := launchConfig{grid: triple(c.Grid), block: triple(c.Block), shared: narrow(c.Shared)}
	if !isInRange {
		return config, errors.New("a size in its Config is out of range")
	}
	if c.Stream != nil {
		config.stream = c.Stream.handle
	}
	if c.Cooperative {
		const cooperative = 2 // of CUlaunchAttributeID
		config.attributes = &launchAttribute{name: cooperative, value: [8]uint64{1}}
		config.attributeCount = 1
	}
	return config, nil
}

// allowShared asks for dynamic shared memory, as a kernel must if it has more than 48 KB with its static variables.
func (k *Kernel) allowShared(size int) error {
	k.mutex.Lock()
	defer k.mutex.Unlock()
	if size <= k.shared {
		return nil
	}
	const mostDynamicShared = 8 // of CUfunction_attribute
	d := k.module.resource.device.driver
	if err := d.check("cuFuncSetAttribute", d.funcSetAttribute(k.handle, mostDynamicShared, int32(size))); err != nil {
		return err
	}
	k.shared = size
	return nil
}

func (d *driver) launch(function handle, config *launchConfig, values []unsafe.Pointer) error {
	// The driver follows these pointers, which Go does not see it get.
	var pinner runtime.Pinner
	defer pinner.Unpin()
	for _, value := range values {
		pinner.Pin(value)
	}
	if config.attributes != nil {
		pinner.Pin(config.attributes)
	}
	return d.check("cuLaunchKernelEx", d.launchKernelEx(config, function, unsafe.SliceData(values), 0))
}
