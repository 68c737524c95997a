package compile

import (
	"gocc/codegen"
	"gocc/internal/core/target"
	"gocc/internal/core/tree"
)

// Kernel is what the host must know to launch a kernel, free of the compilation. Its JSON is promised for good.
type Kernel struct {
	Name         string       `json:"name"`
	MangledName  string       `json:"mangledName"`
	Params       []Param      `json:"params"`
	LaunchBounds LaunchBounds `json:"launchBounds"`
}

// Param is a parameter of a kernel.
type Param struct {
	Name   string `json:"name"`
	Type   string `json:"type"`
	Offset int    `json:"offset"`
	Size   int    `json:"size"`
}

// LaunchBounds are the arguments of __launch_bounds__, each 0 if it is not given.
type LaunchBounds struct {
	MaxThreads       int `json:"maxThreads"`
	MinBlocks        int `json:"minBlocks"`
	MaxClusterBlocks int `json:"maxClusterBlocks"`
}

// Describe returns kernels as plain data.
func Describe(kernels []codegen.Kernel) []Kernel {
	described := make([]Kernel, len(kernels))
	for i, k := range kernels {
		params := make([]Param, len(k.Params))
		for n, p := range k.Params {
			params[n] = Param{Name: p.Name, Type: p.Spelling, Offset: int(p.Offset), Size: int(p.Size)}
		}
		bounds := LaunchBounds{
			MaxThreads:       int(k.Bounds.MaxThreads),
			MinBlocks:        int(k.Bounds.MinBlocks),
			MaxClusterBlocks: int(k.Bounds.MaxClusterBlocks),
		}
		described[i] = Kernel{Name: k.Name, MangledName: k.Symbol, Params: params, LaunchBounds: bounds}
	}
	return described
}

// placeParams gives a kernel's parameters the offsets that they have in the machine code for a chip.
func placeParams(params []codegen.KernelParam, chip string) {
	if len(params) == 0 {
		return
	}
	last := params[len(params)-1]
	base := target.ParameterBase(chip, last.Offset+last.Size)
	end := base
	for i, p := range params {
		address := tree.AlignUp(end, p.Align)
		params[i].Offset = address - base
		end = address + p.Size
	}
}
