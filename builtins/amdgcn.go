package builtins

// amdgcn lists the builtins of AMD's GPUs.
var amdgcn = [...]Builtin{
	{"__builtin_amdgcn_ds_atomic_fadd_f32", "float(shared float*, float)", "gfx8-insts", Custom, "lds-fadd"},
	{"__builtin_amdgcn_fence", "?amdgcn-fence", "amdgcn", Folded, "amdgcn-fence"},
	{"__builtin_amdgcn_grid_size_x", "uint()", "amdgcn", Custom, "grid-size x"},
	{"__builtin_amdgcn_grid_size_y", "uint()", "amdgcn", Custom, "grid-size y"},
	{"__builtin_amdgcn_grid_size_z", "uint()", "amdgcn", Custom, "grid-size z"},
	{"__builtin_amdgcn_s_barrier", "void()", "amdgcn", Intrinsic, "amdgcn.s.barrier"},
	{"__builtin_amdgcn_workgroup_id_x", "uint()", "amdgcn", Intrinsic, "amdgcn.workgroup.id.x"},
	{"__builtin_amdgcn_workgroup_id_y", "uint()", "amdgcn", Intrinsic, "amdgcn.workgroup.id.y"},
	{"__builtin_amdgcn_workgroup_id_z", "uint()", "amdgcn", Intrinsic, "amdgcn.workgroup.id.z"},
	{"__builtin_amdgcn_workgroup_size_x", "ushort()", "amdgcn", Custom, "workgroup-size x"},
	{"__builtin_amdgcn_workgroup_size_y", "ushort()", "amdgcn", Custom, "workgroup-size y"},
	{"__builtin_amdgcn_workgroup_size_z", "ushort()", "amdgcn", Custom, "workgroup-size z"},
	{"__builtin_amdgcn_workitem_id_x", "uint()", "amdgcn", Intrinsic, "amdgcn.workitem.id.x"},
	{"__builtin_amdgcn_workitem_id_y", "uint()", "amdgcn", Intrinsic, "amdgcn.workitem.id.y"},
	{"__builtin_amdgcn_workitem_id_z", "uint()", "amdgcn", Intrinsic, "amdgcn.workitem.id.z"},
}
