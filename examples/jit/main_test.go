package main

import (
	"slices"
	"testing"

	"gocc/gpu"
	"gocc/internal/testenv"
)

func TestApply(t *testing.T) {
	testenv.NeedAll(t, "opt", "llc")
	device, err := gpu.OpenAny()
	if err != nil {
		t.Fatal(err)
	}
	got, err := apply(t.Context(), device, "x * x + 1", []float32{0, 1, 2, 3})
	if want := []float32{1, 2, 5, 10}; err != nil || !slices.Equal(got, want) {
		t.Errorf("got %v and the error %v, want %v", got, err, want)
	}
	if err := device.Close(); err != nil {
		t.Error(err)
	}
}
