package sema

import "gocc/frontend/internal/syntax"

// places is a set of the things that an attribute can stand on.
type places uint16

const (
	onFunction places = 1 << iota
	onVariable        // one that is static or outside a function
	onLocal
	onParameter
	onField
	onTypedef
	onClass
	onEnum
	onNamespace
	onStatement
	onTypeName

	onSymbol = onFunction | onVariable
	onType   = onSymbol | onLocal | onParameter | onField | onTypedef | onTypeName
	anywhere = onType | onClass | onEnum | onNamespace | onStatement
)

// honouredOn returns where an attribute changes what gocc compiles, or 0 if it does so nowhere.
// In other places the vendors' compilers ignore it too.
func honouredOn(name string) places {
	switch name {
	case "host", "global", "device_kernel", "amdgpu_kernel", "nvptx_kernel",
		"launch_bounds", "maxnreg", "cluster_dims", "no_cluster", "amdgpu_flat_work_group_size", "amdgpu_waves_per_eu",
		"amdgpu_num_sgpr", "amdgpu_num_vgpr", "amdgpu_max_num_work_groups",
		"convergent", "noduplicate", "noipa", "nv_inline_hint", "flatten", "gnu_inline", "minsize", "optnone",
		"optimize", "no_builtin",
		"disable_tail_calls", "not_tail_called", "malloc", "returns_twice", "naked", "target", "ifunc",
		"constructor", "destructor", "overloadable", "error", "zero_call_used_regs", "speculative_load_hardening",
		"patchable_function_entry", syntax.ConditionalExplicit:
		return onFunction
	case "const", "pure", "nv_pure", "noreturn", "nothrow", "force_align_arg_pointer":
		return onType // on a pointer to a function they are promises, which need not be used
	case "always_inline", "noinline", "nomerge", "noconvergent", "cold", "hot":
		return onFunction | onStatement // on a statement or a label they only guide the optimizer
	case "no_sanitize", "no_sanitize_address", "no_address_safety_analysis", "disable_sanitizer_instrumentation":
		return onSymbol
	case "device":
		return onSymbol | onLocal
	case "constant", "shared", "managed":
		return onVariable | onLocal | onField
	case "alias", "weakref", "weak", "weak_import", "nv_weak", "section":
		return onSymbol
	case "used", "retain":
		return anywhere // elsewhere they only silence a warning
	case "init_priority", "no_destroy", "tls_model", "common", "selectany":
		return onVariable
	case "visibility", "abi_tag":
		return onSymbol | onClass | onEnum | onNamespace
	case "internal_linkage", "exclude_from_explicit_instantiation":
		return onSymbol | onClass
	case "aligned", "may_alias":
		return onType | onClass | onEnum
	case "packed":
		return onField | onClass | onEnum
	case "mode":
		return onType | onEnum
	case "address_space", "vector_size", "ext_vector_type",
		"opencl_constant", "opencl_generic", "opencl_global", "opencl_local", "opencl_private":
		return onType
	case "no_unique_address", "property":
		return onField
	case "trivial_abi", "ms_struct":
		return onClass
	case "transparent_union", "scalar_storage_order":
		return onClass | onTypedef
	case "cleanup":
		return onLocal
	case "grid_constant", "maybe_undef":
		return onParameter
	case "atomic":
		return onStatement
	case "likely", "unlikely", "unavailable":
		return anywhere
	}
	return 0
}

// isRefused reports whether an attribute would change the program in a way that gocc does not implement.
func isRefused(name string) bool {
	switch name {
	case // overloading and hidden arguments
		"enable_if", "pass_object_size", "pass_dynamic_object_size", "clang_builtin_alias", "using_if_exists",
		// calling conventions
		"ms_abi", "vectorcall", "regcall", "preserve_all", "preserve_most", "preserve_none", "intel_ocl_bicc",
		"swiftcall", "swiftasynccall", "swift_context", "swift_async_context", "swift_error_result",
		"swift_indirect_result", "interrupt", "no_caller_saved_registers", "vecreturn", "musttail",
		// types
		"matrix_type", "neon_vector_type", "neon_polyvector_type", "arm_sve_vector_bits", "riscv_rvv_vector_bits",
		"vector_mask", "signed_bool_precision", "opencl_global_device", "opencl_global_host", "blocks",
		"device_builtin_surface_type", "device_builtin_texture_type",
		// symbols and the form of machine code
		"copy", "symver", "cpu_dispatch", "cpu_specific", "model", "noinit", "persistent", "ms_hook_prologue",
		"function_return", "indirect_branch", "stack_protect", "code_seg", "allocate",
		// the shape of a launch
		"block_size", "reqd_work_group_size", "intel_reqd_sub_group_size":
		return true
	}
	return false
}

// hasNoEffect reports whether a valid program means the same without an attribute. Each case gives the reason.
func hasNoEffect(name string) bool {
	switch name {
	// They ask for a diagnostic, or silence one.
	case "deprecated", "warning", "diagnose_if", "diagnose_as_builtin", "availability", "nodiscard", "warn_unused",
		"warn_unused_result", "unused", "maybe_unused", "fallthrough", "format", "format_arg", "format_matches",
		"sentinel", "nonstring", "access", "lifetimebound", "lifetime_capture_by", "flag_enum", "enum_extensibility",
		"preferred_name", "designated_init", "warn_if_not_aligned", "require_constant_initialization",
		"require_explicit_initialization", "no_specializations", "noderef", "called_once", "unsafe_buffer_usage",
		"argument_with_type_tag", "pointer_with_type_tag", "type_tag_for_datatype", "enforce_tcb", "enforce_tcb_leaf",
		"enforce_read_only_placement", "available_only_in_default_eval_method",
		"nonblocking", "nonallocating", "blocking", "allocating":
	// They are for Clang's analyses of locks and states, and for static analyzers.
	case "capability", "shared_capability", "reentrant_capability", "lockable", "scoped_lockable", "guarded_by",
		"guarded_var", "pt_guarded_by", "pt_guarded_var", "acquired_after", "acquired_before", "acquire_capability",
		"acquire_shared_capability", "try_acquire_capability", "try_acquire_shared_capability", "release_capability",
		"release_shared_capability", "release_generic_capability", "requires_capability", "requires_shared_capability",
		"assert_capability", "assert_shared_capability", "assert_exclusive_lock", "assert_shared_lock",
		"exclusive_lock_function", "shared_lock_function", "exclusive_trylock_function", "shared_trylock_function",
		"unlock_function", "exclusive_locks_required", "shared_locks_required", "locks_excluded", "lock_returned",
		"no_thread_safety_analysis", "consumable", "consumable_auto_cast_state", "consumable_set_state_on_read",
		"callable_when", "param_typestate", "return_typestate", "set_typestate", "test_typestate", "reinitializes",
		"acquire_handle", "release_handle", "use_handle", "ownership_holds", "ownership_returns", "ownership_takes",
		"analyzer_noreturn", "suppress", "tainted_args", "bounded", "gsl::Owner", "gsl::Pointer", "gsl::suppress":
	// They promise the optimizer something, and a promise need not be used.
	case "nonnull", "returns_nonnull", "assume", "assume_aligned", "align_value", "alloc_align", "alloc_size",
		"malloc_span", "counted_by", "counted_by_or_null", "sized_by", "sized_by_or_null", "noescape", "noalias",
		"leaf", "callback", "carries_dependency",
		"modular_format", "uninitialized", "loader_uninitialized", "novtable":
	// They choose among machine code that computes the same.
	case "code_align", "min_vector_width", "opencl_unroll_hint", "vec_type_hint", "work_group_size_hint",
		"local_maxnreg", "target_clones", "simd", "noclone", "no_icf", "noplt", "nouwtable", "nodirect_extern_access":
	// They describe the program to debuggers and other tools.
	case "annotate", "annotate_type", "artificial", "nodebug", "standalone_debug", "preferred_type", "btf_decl_tag",
		"btf_type_tag", "external_source_symbol", "uuid", "allocator", "device_builtin", "cudart_builtin":
	// They concern instrumentation and transformations that gocc never applies.
	case "no_sanitize_memory", "no_sanitize_thread", "no_sanitize_undefined", "no_sanitize_coverage",
		"no_instrument_function", "no_profile_instrument_function", "no_split_stack", "no_stack_limit",
		"no_stack_protector", "no_speculative_load_hardening", "nocf_check", "cf_check", "indirect_return",
		"cfi_canonical_jump_table", "cfi_salt", "cfi_unchecked_callee", "xray_always_instrument", "xray_log_args",
		"xray_never_instrument", "fentry_name", "fentry_section", "randomize_layout", "no_randomize_layout",
		"lto_visibility_public", "externally_visible", "transaction_safe", "transaction_safe_dynamic",
		"transaction_unsafe", "transaction_pure", "transaction_callable":
	// They ask for what holds already on Linux for x86-64 and on the GPUs.
	case "cdecl", "sysv_abi", "stdcall", "fastcall", "thiscall", "pascal", "regparm", "sseregparm",
		"callee_pop_aggregate_return", "gcc_struct", "nocommon", "always_destroy", "type_visibility",
		"dllimport", "dllexport", "empty_bases":
	default:
		return false
	}
	return true
}

// HasAttribute reports whether gocc accepts an attribute, by its name as the parser gives it.
func HasAttribute(name string) bool { return honouredOn(name) != 0 || hasNoEffect(name) }
