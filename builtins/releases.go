package builtins

import (
	"path"
	"strings"
)

// lateIntrinsics names the builtins whose intrinsics came after LLVM 18, or got their present names then.
// A name lacks its prefix, and may have wildcards. The first row that matches counts.
var lateIntrinsics = [...]struct {
	release int
	names   string
}{
	{22, "amdgcn_make_buffer_rsrc amdgcn_s_barrier_init amdgcn_s_barrier_join amdgcn_s_barrier_leave"},
	{22, "amdgcn_wave_reduce_f* nvvm_add_*sat_f nvvm_fma_r?_sat_f nvvm_fma_r?_ftz_sat_f"},
	{22, "nvvm_ex2_approx_[df] nvvm_ex2_approx_ftz_f nvvm_ex2_approx_f16x2"},
	{22, "nvvm_f2bf16_*_satfinite nvvm_f2f16_r[nz] nvvm_f2f16_r[nz]_* nvvm_f32x4_to_*"},
	{22, "nvvm_ff2*16x2_rs* nvvm_ff2*16x2_*_satfinite"},

	{21, "modf* sincospi* amdgcn_cvt_off_f32_i4 amdgcn_ds_bpermute_fi_b32 amdgcn_ds_bvh_stack_push*"},
	{21, "amdgcn_image_bvh8_* amdgcn_image_bvh_dual_* amdgcn_load_to_lds amdgcn_wave_reduce_[aosx]*"},
	{21, "amdgcn_wave_reduce_m??_i* nvvm_abs_bf16* nvvm_barrier_sync* nvvm_fabs_f* nvvm_pm_event_mask"},
	{21, "nvvm_redux_sync_f* nvvm_*ue8m0x2* nvvm_*e2m?x2* nvvm_*e3m2x2*"},

	{20, "atan2* sincos* *maximum_num* *minimum_num* elementwise_m*imumnum elementwise_atan2"},
	{20, "amdgcn_s_barrier_signal_var amdgcn_s_get_named_barrier_state amdgcn_s_*prefetch_data"},
	{20, "nvvm_*e4m3x2* nvvm_*e5m2x2* nvvm_f2tf32_r[nz] nvvm_f2tf32_r[nz]_* nvvm_f2tf32_rna_satfinite"},

	{19, "va_start va_copy va_end readsteadycounter"},
	{19, "acos acos[fl]* asin asin[fl]* atan atan[fl]* cosh* sinh* tan* elementwise_tan* elementwise_a[cst]??"},
	{19, "elementwise_cosh elementwise_sinh nvvm_exit nvvm_nanosleep nvvm_read_ptx_sreg_globaltimer*"},
	{19, "amdgcn_fdot2_*bf16 amdgcn_permlane16 amdgcn_permlanex16 amdgcn_permlane64 amdgcn_read*lane"},
	{19, "amdgcn_*_atomic_fadd_v2*"},
}

// firstRelease returns that of LLVM from which on the row's first intrinsic is there.
func (b *Builtin) firstRelease() int {
	const oldest, oldestOpaque = 14, 18
	name := strings.TrimPrefix(strings.TrimPrefix(b.Name, "__builtin_"), "__")
	for _, row := range &lateIntrinsics {
		for pattern := range strings.FieldsSeq(row.names) {
			if matches, _ := path.Match(pattern, name); matches { // every pattern is well formed
				return row.release
			}
		}
	}
	if strings.Contains(b.Operand, "|") {
		return oldestOpaque
	}
	return oldest
}

// IsNewerThan reports whether a release of LLVM lacks the builtin's intrinsic under its present name.
func (b *Builtin) IsNewerThan(release int) bool {
	const newest = 22
	return release < newest && release < b.firstRelease()
}

// IsIn reports whether the dialect of a release of LLVM has the builtin, under any name.
func (b *Builtin) IsIn(release int) bool {
	if !b.IsNewerThan(release) {
		return true
	}
	_, older, hasBar := strings.Cut(b.Operand, "|")
	return older != "" || !hasBar && b.Lowering != Intrinsic // a routine without a bar knows another way
}
