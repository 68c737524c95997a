package nvcc

import "gocc/internal/driver/cli"

// This file has nvcc's flags for debug information. Its -g, which Clang has too, concerns only the host.

func (d *dialect) debugFlags(s cli.Section) {
	s.Bare("-lineinfo --generate-line-info", "record source lines", cli.Set(&d.Job.Codegen.LineTables, true))
	s.Bare("-G --device-debug", "describe the device's code for a debugger, and do not optimize it", cli.Does(func() {
		d.Debug.OnDevice = true
		d.Define("__CUDACC_DEBUG__")
	}))
	s.Named("-dopt --dopt", "on: optimize in spite of -G, which then records only lines",
		cli.OneOf("on", cli.Set(&d.Debug.KeepsOptimizing, true)))
}

func (d *dialect) settleDebugInfo() {
	d.Debug.IsForHost = d.isInUse && d.CalledAs != cli.HIPCC
	if d.Debug.OnDevice && !d.Debug.KeepsOptimizing {
		d.Linker.NVLinkArgs = append(d.Linker.NVLinkArgs, "-g")
		d.FatBinaryArgs = append(d.FatBinaryArgs, "-g")
	}
}
