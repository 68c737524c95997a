package codegen

import (
	"github.com/llir/llvm/ir/enum"

	"gocc/codegen/internal/llvm"
	"gocc/internal/target"
	"gocc/internal/tree"
)

// amdgcn lowers the builtins of AMD's GPUs that are more than one intrinsic.
func (c *builtinCall) amdgcn(routine string) (llvm.Value, bool) {
	// Offsets in the HSA dispatch packet, and in the implicit arguments of code object version 5.
	const packetWorkgroupSize, packetGridSize, implicitWorkgroupSize = 4, 12, 12
	switch routine {
	case "grid-size":
		return c.launchField("dispatch", packetGridSize), true
	case "workgroup-size":
		if c.isLLVM14() {
			return c.launchField("dispatch", packetWorkgroupSize), true
		}
		return c.launchField("implicitarg", implicitWorkgroupSize), true
	case "lds-fadd":
		if c.isLLVM14() {
			return c.b.CallNamed("llvm.amdgcn.ds.fadd."+c.m.Suffix(c.result), c.result, c.args[0], c.args[1], i32(0), i32(0), boolean(false)), true
		}
		return c.readModifyWrite("fadd", c.args[0], c.args[1], enum.AtomicOrderingMonotonic, tree.DeviceScope), true
	}
	return nil, false
}

// launchField reads one of three fields, for x, y and z, that describe the launch.
func (c *builtinCall) launchField(segment string, first int64) llvm.Value {
	size := llvm.Width(c.result) / 8
	base := c.b.CallNamed("llvm.amdgcn."+segment+".ptr", c.m.Pointer(llvm.I8, target.Constant))
	field := c.b.Load(c.result, c.b.Offset(base, first+size*int64(c.detail[0]-'x')), size, false)
	llvm.Attach(&field.Metadata, "invariant.load", c.m.Node())
	return field
}
