package builtins

// nvvm lists the builtins of NVIDIA's GPUs.
var nvvm = [...]Builtin{
	{"__nvvm_membar_cta", "void()", "nvptx", Intrinsic, "nvvm.membar.cta"},
	{"__nvvm_membar_gl", "void()", "nvptx", Intrinsic, "nvvm.membar.gl"},
	{"__nvvm_membar_sys", "void()", "nvptx", Intrinsic, "nvvm.membar.sys"},
	{"__nvvm_read_ptx_sreg_ctaid_x", "int()", "nvptx", Intrinsic, "nvvm.read.ptx.sreg.ctaid.x"},
	{"__nvvm_read_ptx_sreg_ctaid_y", "int()", "nvptx", Intrinsic, "nvvm.read.ptx.sreg.ctaid.y"},
	{"__nvvm_read_ptx_sreg_ctaid_z", "int()", "nvptx", Intrinsic, "nvvm.read.ptx.sreg.ctaid.z"},
	{"__nvvm_read_ptx_sreg_nctaid_x", "int()", "nvptx", Intrinsic, "nvvm.read.ptx.sreg.nctaid.x"},
	{"__nvvm_read_ptx_sreg_nctaid_y", "int()", "nvptx", Intrinsic, "nvvm.read.ptx.sreg.nctaid.y"},
	{"__nvvm_read_ptx_sreg_nctaid_z", "int()", "nvptx", Intrinsic, "nvvm.read.ptx.sreg.nctaid.z"},
	{"__nvvm_read_ptx_sreg_ntid_x", "int()", "nvptx", Intrinsic, "nvvm.read.ptx.sreg.ntid.x"},
	{"__nvvm_read_ptx_sreg_ntid_y", "int()", "nvptx", Intrinsic, "nvvm.read.ptx.sreg.ntid.y"},
	{"__nvvm_read_ptx_sreg_ntid_z", "int()", "nvptx", Intrinsic, "nvvm.read.ptx.sreg.ntid.z"},
	{"__nvvm_read_ptx_sreg_tid_x", "int()", "nvptx", Intrinsic, "nvvm.read.ptx.sreg.tid.x"},
	{"__nvvm_read_ptx_sreg_tid_y", "int()", "nvptx", Intrinsic, "nvvm.read.ptx.sreg.tid.y"},
	{"__nvvm_read_ptx_sreg_tid_z", "int()", "nvptx", Intrinsic, "nvvm.read.ptx.sreg.tid.z"},
	{"__syncthreads", "void()", "nvptx", Custom, "syncthreads"},
}
