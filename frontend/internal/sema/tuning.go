package sema

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"gocc/frontend/internal/syntax"
	"gocc/internal/core/target"
	"gocc/internal/core/tree"
)

// This file has the attributes that tell the back end how a kernel is launched and what it may use.

// tuning passes an attribute of the AMD back end on under its own name. A zero leaves the default.
func (c *Checker) tuning(f *tree.Func, a *syntax.Attr, least, most int) {
	var parts []string
	values := c.integerArguments(a, least, most)
	for _, n := range values {
		if n != 0 {
			parts = append(parts, strconv.FormatInt(n, 10))
		}
	}
	if len(parts) == 2 && values[0] > values[1] {
		c.errorf(a.Pos(), "the minimum of '%s' is greater than its maximum", a.Name)
	}
	setTuning(f, strings.ReplaceAll(a.Name, "_", "-"), strings.Join(parts, ","))
}

// setTuning replaces a setting, or removes it if the value is empty. It copies the list, which the specializations
// of a template may share.
func setTuning(f *tree.Func, name, value string) {
	f.Tuning = slices.DeleteFunc(slices.Clone(f.Tuning), func(old [2]string) bool { return old[0] == name })
	if value != "" {
		f.Tuning = append(f.Tuning, [2]string{name, value})
	}
}

// gridLimit applies amdgpu_max_num_work_groups.
func (c *Checker) gridLimit(f *tree.Func, a *syntax.Attr) {
	if counts := c.integerArguments(a, 1, 3); counts != nil {
		counts = append(counts, 1, 1)
		setTuning(f, "amdgpu-max-num-workgroups", fmt.Sprintf("%d,%d,%d", counts[0], counts[1], counts[2]))
	}
}

// registerLimit applies __maxnreg__. On AMD's GPUs it limits the vector registers.
func (c *Checker) registerLimit(f *tree.Func, a *syntax.Attr) {
	n := c.integerArguments(a, 1, 1)
	if n == nil {
		return
	}
	switch {
	case f.Side != tree.Kernel:
		c.errorf(a.Pos(), "the attribute '%s' applies only to a __global__ function", a.Name)
	case n[0] == 0:
		c.errorf(a.Pos(), "the argument of '%s' must be positive", a.Name)
	case c.gpu().Arch == target.AMDGCN:
		setTuning(f, "amdgpu-num-vgpr", strconv.FormatInt(n[0], 10))
	default:
		f.MaxRegisters = n[0]
	}
}

// clusterShape applies __cluster_dims__, and HIP's __no_cluster__.
func (c *Checker) clusterShape(f *tree.Func, a *syntax.Attr) {
	shape := []int64{0, 0, 0}
	if a.Name == "cluster_dims" {
		shape = c.integerArguments(a, 1, 3)
		if shape == nil {
			return
		}
		shape = append(shape, 1, 1)
	}
	gpu := c.gpu()
	value := fmt.Sprintf("%d,%d,%d", shape[0], shape[1], shape[2])
	switch {
	case f.Side != tree.Kernel:
		c.errorf(a.Pos(), "the attribute '%s' applies only to a __global__ function", a.Name)
	case a.Name == "cluster_dims" && slices.Contains(shape, 0):
		c.errorf(a.Pos(), "the arguments of '%s' must be positive", a.Name)
	case c.Target.IsHost():
		// The rest is for each GPU's compilation to say.
	case !gpu.Supports(gpu.Features, "sm_90|clusters"):
		c.errorf(a.Pos(), "'%s' is not supported for this GPU architecture", a.Name)
	case gpu.Arch == target.AMDGCN:
		setTuning(f, "amdgpu-cluster-dims", value)
	case a.Name == "cluster_dims":
		setTuning(f, "nvvm.cluster_dim", value)
	}
}
