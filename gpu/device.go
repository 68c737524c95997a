package gpu

import (
	"errors"
	"fmt"
	"slices"
	"sync"
)

// Device is a GPU, or the CPU in the place of one. It works in the driver's primary context, so it shares
// addresses and streams with any other code in the process that uses CUDA.
type Device struct {
	driver     *driver
	number     int32 // the CUdevice
	context    handle
	name, arch string

	// Every call holds closing for reading, so that nothing is freed under it.
	closing  sync.RWMutex
	isClosed bool
	mutex    sync.Mutex // for the resources
	open     map[*resource]bool
}

var loadDriver = sync.OnceValues(func() (*driver, error) {
	library, err := loadLibrary(driverLibrary)
	if err != nil {
		return nil, fmt.Errorf("%w (%w)", ErrNoGPU, err)
	}
	return bind(library)
})

// Count returns the number of GPUs, which is 0 without a driver.
func Count() (int, error) {
	d, err := loadDriver()
	if errors.Is(err, ErrNoGPU) {
		return 0, nil
	}
	if err != nil {
		return 0, err
	}
	var count int32
	err = d.check("cuDeviceGetCount", d.deviceGetCount(&count))
	return int(count), err
}

// Open returns a GPU by its number, from 0. The error is [ErrNoGPU] if the machine has none.
func Open(ordinal int) (*Device, error) {
	d, err := loadDriver()
	if err != nil {
		return nil, err
	}
	return open(d, ordinal)
}

// OpenAny returns the first GPU, or if the machine has none what [OpenCPU] does.
func OpenAny() (*Device, error) {
	device, err := Open(0)
	if errors.Is(err, ErrNoGPU) {
		return OpenCPU()
	}
	return device, err
}

func open(d *driver, ordinal int) (*Device, error) {
	device := &Device{driver: d, open: map[*resource]bool{}}
	if err := d.check("cuDeviceGet", d.deviceGet(&device.number, int32(ordinal))); err != nil {
		return nil, err
	}
	const majorVersion, minorVersion = 75, 76 // of CUdevice_attribute
	var name [256]byte
	var major, minor int32
	err := errors.Join(
		d.check("cuDeviceGetName", d.deviceGetName(&name[0], int32(len(name)-1), device.number)),
		d.check("cuDeviceGetAttribute", d.deviceGetAttribute(&major, majorVersion, device.number)),
		d.check("cuDeviceGetAttribute", d.deviceGetAttribute(&minor, minorVersion, device.number)),
	)
	if err != nil {
		return nil, err
	}
	device.name = fromC(&name[0])
	device.arch = fmt.Sprintf("sm_%d%d", major, minor)
	if err := d.check("cuDevicePrimaryCtxRetain", d.primaryCtxRetain(&device.context, device.number)); err != nil {
		return nil, err
	}
	return device, nil
}

// Name returns what the driver calls the device.
func (d *Device) Name() string { return d.name }

// Arch returns what [gocc.Options] must name for this device, such as sm_80.
func (d *Device) Arch() string { return d.arch }

// Wait returns when all the work that the device has been given is done, or has failed.
func (d *Device) Wait() error {
	return d.do(func() error { return d.driver.check("cuCtxSynchronize", d.driver.ctxSynchronize()) })
}

// Close waits for the device's work, and closes the modules, buffers and streams that are still open.
// It does not report a failure of that work, as Wait does.
func (d *Device) Close() error {
	d.closing.Lock()
	defer d.closing.Unlock()
	if d.isClosed {
		return nil
	}
	d.isClosed = true
	// After a kernel has failed, all these fail too. Releasing the context then frees what they could not.
	_ = d.driver.within(d.context, func() error {
		d.driver.ctxSynchronize()
		for r := range d.open {
			_ = r.free()
		}
		return nil
	})
	return d.driver.check("cuDevicePrimaryCtxRelease", d.driver.primaryCtxRelease(d.number))
}

// do makes calls of the driver in the device's context, unless the device or one of the resources has been closed.
func (d *Device) do(calls func() error, uses ...*resource) error {
	d.closing.RLock()
	defer d.closing.RUnlock()
	if d.isClosed || !d.areOpen(uses) {
		return ErrClosed
	}
	return d.driver.within(d.context, calls)
}

func (d *Device) areOpen(resources []*resource) bool {
	d.mutex.Lock()
	defer d.mutex.Unlock()
	return !slices.ContainsFunc(resources, func(r *resource) bool { return !d.open[r] })
}

// A resource is something of the driver that must be freed.
type resource struct {
	device *Device
	free   func() error
}

// acquire returns the resource that a call of the driver makes.
func (d *Device) acquire(create, free func() error) (*resource, error) {
	r := &resource{d, free}
	return r, d.do(func() error {
		if err := create(); err != nil {
			return err
		}
		d.mutex.Lock()
		defer d.mutex.Unlock()
		d.open[r] = true
		return nil
	})
}

// close does nothing the second time.
func (r *resource) close() error {
	d := r.device
	err := d.do(func() error {
		d.mutex.Lock()
		isOpen := d.open[r]
		delete(d.open, r)
		d.mutex.Unlock()
		if !isOpen {
			return nil
		}
		return r.free()
	})
	if errors.Is(err, ErrClosed) {
		return nil // with the device
	}
	return err
}
