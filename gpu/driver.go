package gpu

// This file binds the functions of the driver's library.

import (
	"fmt"
	"runtime"
	"unsafe"

	"github.com/ebitengine/purego"
)

// status is a CUresult.
type status int32

const (
	success     status = 0
	stubLibrary status = 34
	noDevice    status = 100
)

// handle stands for a context, a module, a function or a stream.
type handle uintptr

// driver is one libcuda, which stays loaded for as long as the process lives.
type driver struct {
	// translate, if set, turns PTX into what the library loads.
	translate func(ptx []byte) ([]byte, error)

	init               func(flags uint32) status
	getErrorName       func(code status, name **byte) status
	getErrorString     func(code status, text **byte) status
	deviceGetCount     func(count *int32) status
	deviceGet          func(device *int32, ordinal int32) status
	deviceGetName      func(name *byte, size, device int32) status
	deviceGetAttribute func(value *int32, attribute, device int32) status
	primaryCtxRetain   func(context *handle, device int32) status
	primaryCtxRelease  func(device int32) status
	ctxPushCurrent     func(context handle) status
	ctxPopCurrent      func(context *handle) status
	ctxSynchronize     func() status
	moduleLoadDataEx   func(module *handle, image *byte, count uint32, names *int32, values *jitValues) status
	moduleUnload       func(module handle) status
	moduleGetFunction  func(function *handle, module handle, name string) status
	moduleGetGlobal    func(address *Address, size *uintptr, module handle, name string) status
	funcSetAttribute   func(function handle, attribute, value int32) status
	memAlloc           func(address *Address, size uintptr) status
	memFree            func(address Address) status
	memsetD8           func(address Address, value byte, size uintptr) status
	memcpyHtoD         func(to Address, from unsafe.Pointer, size uintptr) status
	memcpyDtoH         func(to unsafe.Pointer, from Address, size uintptr) status
	streamCreate       func(stream *handle, flags uint32) status
	streamDestroy      func(stream handle) status
	streamSynchronize  func(stream handle) status
	launchKernelEx     func(config *launchConfig, function handle, arguments *unsafe.Pointer, extra uintptr) status
}

// symbols returns where each function goes, by its name in the library.
func (d *driver) symbols() map[string]any {
	return map[string]any{
		"cuInit":                       &d.init,
		"cuGetErrorName":               &d.getErrorName,
		"cuGetErrorString":             &d.getErrorString,
		"cuDeviceGetCount":             &d.deviceGetCount,
		"cuDeviceGet":                  &d.deviceGet,
		"cuDeviceGetName":              &d.deviceGetName,
		"cuDeviceGetAttribute":         &d.deviceGetAttribute,
		"cuDevicePrimaryCtxRetain":     &d.primaryCtxRetain,
		"cuDevicePrimaryCtxRelease_v2": &d.primaryCtxRelease,
		"cuCtxPushCurrent_v2":          &d.ctxPushCurrent,
		"cuCtxPopCurrent_v2":           &d.ctxPopCurrent,
		"cuCtxSynchronize":             &d.ctxSynchronize,
		"cuModuleLoadDataEx":           &d.moduleLoadDataEx,
		"cuModuleUnload":               &d.moduleUnload,
		"cuModuleGetFunction":          &d.moduleGetFunction,
		"cuModuleGetGlobal_v2":         &d.moduleGetGlobal,
		"cuFuncSetAttribute":           &d.funcSetAttribute,
		"cuMemAlloc_v2":                &d.memAlloc,
		"cuMemFree_v2":                 &d.memFree,
		"cuMemsetD8_v2":                &d.memsetD8,
		"cuMemcpyHtoD_v2":              &d.memcpyHtoD,
		"cuMemcpyDtoH_v2":              &d.memcpyDtoH,
		"cuStreamCreate":               &d.streamCreate,
		"cuStreamDestroy_v2":           &d.streamDestroy,
		"cuStreamSynchronize":          &d.streamSynchronize,
		"cuLaunchKernelEx":             &d.launchKernelEx,
	}
}

// bind finds the functions in a library that has been loaded, and starts the driver.
func bind(library uintptr) (*driver, error) {
	d := &driver{}
	for name, function := range d.symbols() {
		address, err := findSymbol(library, name)
		if err != nil {
			return nil, fmt.Errorf("gpu: the driver is too old: %w", err)
		}
		purego.RegisterFunc(function, address)
	}
	code := d.init(0)
	if code == noDevice || code == stubLibrary {
		return nil, fmt.Errorf("%w (%w)", ErrNoGPU, d.check("cuInit", code))
	}
	return d, d.check("cuInit", code)
}

// check returns the *Error for what a function has returned, or nil.
func (d *driver) check(function string, code status) error {
	if code == success {
		return nil
	}
	var name, text *byte
	if d.getErrorName(code, &name) != success || d.getErrorString(code, &text) != success {
		return &Error{function, int(code), fmt.Sprint("error ", code), "the driver does not describe it"}
	}
	return &Error{function, int(code), fromC(name), fromC(text)}
}

// within makes calls in a context. That belongs to the thread, which the goroutine must keep meanwhile.
func (d *driver) within(context handle, calls func() error) error {
	runtime.LockOSThread()
	defer runtime.UnlockOSThread()
	if err := d.check("cuCtxPushCurrent", d.ctxPushCurrent(context)); err != nil {
		return err
	}
	defer d.ctxPopCurrent(new(handle))
	return calls()
}

func fromC(text *byte) string {
	length := 0
	for *(*byte)(unsafe.Add(unsafe.Pointer(text), length)) != 0 {
		length++
	}
	return string(unsafe.Slice(text, length))
}
