package gpu

import (
	"fmt"
	"math"
	"reflect"
	"unsafe"
)

// Address is a place in the memory of a device. It stands for a pointer in a struct or a buffer that a kernel reads.
type Address uint64

// Buffer is an array in the memory of a device.
//
// T must be plain data: numbers, and arrays and structs of them. Go lays a struct out as C++ does, but it knows nothing
// of alignas, so that of a type such as float4 must be written out as padding.
type Buffer[T any] struct {
	view
	isOwner bool
}

// view is what a launch needs to know of a buffer of any type.
type view struct {
	owner   *resource // the allocation, or the module of a variable
	address Address
	length  int
	elem    reflect.Type
}

func (b *Buffer[T]) asView() *view {
	if b == nil {
		return nil
	}
	return &b.view
}

func (v *view) size() uintptr { return uintptr(v.length) * v.elem.Size() }

// Alloc returns a buffer of zeros.
func Alloc[T any](d *Device, length int) (*Buffer[T], error) {
	return alloc[T](d, length, func(v *view) error {
		return d.driver.check("cuMemsetD8", d.driver.memsetD8(v.address, 0, v.size()))
	})
}

// Upload returns a buffer that holds a copy of the values.
func Upload[T any](d *Device, values []T) (*Buffer[T], error) {
	return alloc[T](d, len(values), func(v *view) error { return v.write(unsafe.Pointer(&values[0]), d.driver) })
}

func alloc[T any](d *Device, length int, fill func(*view) error) (*Buffer[T], error) {
	b := &Buffer[T]{view{length: length, elem: reflect.TypeFor[T]()}, true}
	if !isPlain(b.elem) || b.elem.Size() == 0 {
		return nil, fmt.Errorf("gpu: a buffer cannot hold %v, which is not plain data", b.elem)
	}
	if length < 0 || uintptr(length) > math.MaxInt/b.elem.Size() {
		return nil, fmt.Errorf("gpu: a buffer cannot have %d elements", length)
	}
	var err error
	// The driver allocates nothing that is empty.
	b.owner, err = d.acquire(
		func() error { return d.driver.check("cuMemAlloc", d.driver.memAlloc(&b.address, max(b.size(), 1))) },
		func() error { return d.driver.check("cuMemFree", d.driver.memFree(b.address)) })
	if err != nil {
		return nil, err
	}
	if err := b.access(func(*driver) error { return fill(&b.view) }); err != nil {
		_ = b.Close() // the first failure says more
		return nil, err
	}
	return b, nil
}

// access makes a call that reads or writes the elements, if there are any.
func (v *view) access(call func(*driver) error) error {
	d := v.owner.device
	return d.do(func() error {
		if v.length == 0 {
			return nil
		}
		return call(d.driver)
	}, v.owner)
}

func (v *view) write(from unsafe.Pointer, d *driver) error {
	return d.check("cuMemcpyHtoD", d.memcpyHtoD(v.address, from, v.size()))
}

// Len returns the number of elements.
func (b *Buffer[T]) Len() int { return b.length }

// Address returns that of the first element.
func (b *Buffer[T]) Address() Address { return b.address }

// Slice returns a buffer that shares the elements from start up to end. Like a slice expression, it panics if those
// are out of range.
func (b *Buffer[T]) Slice(start, end int) *Buffer[T] {
	if start < 0 || start > end || end > b.length {
		panic(fmt.Sprintf("gpu: slice bounds out of range [%d:%d] with length %d", start, end, b.length))
	}
	address := b.address + Address(uintptr(start)*b.elem.Size())
	return &Buffer[T]{view: view{b.owner, address, end - start, b.elem}}
}

// CopyFrom sets the elements to as many values, after the work that the device has been given.
func (b *Buffer[T]) CopyFrom(values []T) error {
	if len(values) != b.length {
		return fmt.Errorf("gpu: cannot copy %d values to a buffer of %d", len(values), b.length)
	}
	return b.access(func(d *driver) error { return b.write(unsafe.Pointer(&values[0]), d) })
}

// CopyTo waits for the work that the device has been given, and copies the elements to as many values.
func (b *Buffer[T]) CopyTo(values []T) error {
	if len(values) != b.length {
		return fmt.Errorf("gpu: cannot copy a buffer of %d to %d values", b.length, len(values))
	}
	return b.access(func(d *driver) error {
		return d.check("cuMemcpyDtoH", d.memcpyDtoH(unsafe.Pointer(&values[0]), b.address, b.size()))
	})
}

// Download is CopyTo for a new slice.
func (b *Buffer[T]) Download() ([]T, error) {
	values := make([]T, b.length)
	if err := b.CopyTo(values); err != nil {
		return nil, err
	}
	return values, nil
}

// Close frees the memory, once the device's work is done. It does nothing to a slice of a buffer, or to a variable.
func (b *Buffer[T]) Close() error {
	if !b.isOwner {
		return nil
	}
	return b.owner.close()
}
