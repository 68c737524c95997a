package gpu

import (
	"bytes"
	"errors"
	"fmt"
	"reflect"
	"runtime"
	"slices"
	"strings"
	"sync"

	"gocc"
)

// Module is the code of one compilation, loaded on a device, with its own copy of the variables.
type Module struct {
	resource *resource
	handle   handle
	result   gocc.Result // without the code

	mutex   sync.Mutex
	kernels map[handle]*Kernel
}

// jitValues go with the options CU_JIT_ERROR_LOG_BUFFER and CU_JIT_ERROR_LOG_BUFFER_SIZE_BYTES.
type jitValues struct {
	log  *byte
	size uintptr
}

// Load takes a result in the format [gocc.Assembly], or for a real GPU also [gocc.Binary].
func (d *Device) Load(result *gocc.Result) (*Module, error) {
	image, err := d.driver.imageOf(result.Output)
	if err != nil {
		return nil, err
	}
	m := &Module{
		result:  gocc.Result{Kernels: result.Kernels, Variables: result.Variables, Types: result.Types},
		kernels: map[handle]*Kernel{},
	}
	m.resource, err = d.acquire(
		func() error { return d.driver.load(&m.handle, image) },
		func() error { return d.driver.check("cuModuleUnload", d.driver.moduleUnload(m.handle)) })
	if err != nil {
		return nil, err
	}
	return m, nil
}

func (d *driver) imageOf(code []byte) ([]byte, error) {
	isBinary := bytes.HasPrefix(code, []byte("\x7fELF"))
	switch {
	case isBinary:
		return code, nil
	case !bytes.Contains(code, []byte("\n.target sm_")):
		return nil, errors.New("gpu: the result holds neither PTX nor a cubin; compile it with Format: gocc.Assembly")
	case d.translate == nil:
		return append(slices.Clip(code), 0), nil
	}
	image, err := d.translate(code)
	if err != nil {
		return nil, fmt.Errorf("gpu: %w", err)
	}
	return image, nil
}

func (d *driver) load(module *handle, image []byte) error {
	var log [4096]byte
	options := [...]int32{5, 6} // see jitValues
	values := jitValues{&log[0], uintptr(len(log) - 1)}
	var pinner runtime.Pinner
	pinner.Pin(&log)
	defer pinner.Unpin()
	code := d.moduleLoadDataEx(module, &image[0], uint32(len(options)), &options[0], &values)
	err := d.check("cuModuleLoadDataEx", code)
	if failure, ok := errors.AsType[*Error](err); ok && log[0] != 0 {
		failure.Text += "\n" + strings.TrimSpace(fromC(&log[0]))
	}
	return err
}

// Close unloads the module, after which its kernels and variables are closed too.
func (m *Module) Close() error { return m.resource.close() }

// find returns the one item that has a name, or a mangled name.
func find[T any](what, wanted string, items []T, namesOf func(T) (name, mangled string)) (found T, err error) {
	var all, overloads []string
	for _, item := range items {
		name, mangled := namesOf(item)
		if mangled == wanted {
			return item, nil
		}
		all = append(all, name)
		if name == wanted {
			found = item
			overloads = append(overloads, mangled)
		}
	}
	switch len(overloads) {
	case 0:
		return found, fmt.Errorf("gpu: the module has no %s %q, but %q", what, wanted, all)
	case 1:
		return found, nil
	}
	return found, fmt.Errorf("gpu: the %s %q is overloaded; name one of %q", what, wanted, overloads)
}

// Kernel returns one by the Name or the MangledName that it has in the result.
func (m *Module) Kernel(name string) (*Kernel, error) {
	namesOf := func(k gocc.Kernel) (string, string) { return k.Name, k.MangledName }
	described, err := find("kernel", name, m.result.Kernels, namesOf)
	if err != nil {
		return nil, err
	}
	k := &Kernel{module: m, described: described}
	d := m.resource.device.driver
	err = m.resource.device.do(func() error {
		return d.check("cuModuleGetFunction", d.moduleGetFunction(&k.handle, m.handle, described.MangledName))
	}, m.resource)
	if err != nil {
		return nil, err
	}
	// The driver keeps attributes by the function, so each has one Kernel that remembers them.
	m.mutex.Lock()
	defer m.mutex.Unlock()
	if m.kernels[k.handle] == nil {
		m.kernels[k.handle] = k
	}
	return m.kernels[k.handle], nil
}

// Variable returns a __device__, __constant__ or __managed__ variable of a module as a buffer, by the Name or the
// MangledName that it has in the result. T is the variable's type, or that of its elements.
func Variable[T any](m *Module, name string) (*Buffer[T], error) {
	namesOf := func(v gocc.Variable) (string, string) { return v.Name, v.MangledName }
	v, err := find("variable", name, m.result.Variables, namesOf)
	if err != nil {
		return nil, err
	}
	b := &Buffer[T]{view: view{owner: m.resource, elem: reflect.TypeFor[T]()}}
	if !isPlain(b.elem) || !types(m.result.Types).consistsOf(v.Type, b.elem) {
		return nil, fmt.Errorf("gpu: the variable %s has the type %s, and holds no %v", v.Name, v.Type, b.elem)
	}
	b.length = v.Size / int(b.elem.Size())
	d := m.resource.device.driver
	err = m.resource.device.do(func() error {
		return d.check("cuModuleGetGlobal", d.moduleGetGlobal(&b.address, new(uintptr), m.handle, v.MangledName))
	}, m.resource)
	if err != nil {
		return nil, err
	}
	return b, nil
}
