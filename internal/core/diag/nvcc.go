package diag

// nvccMessages has those of nvcc's messages that gocc gives too. A program names one by its number or by its tag.
var nvccMessages = [...]struct{ number, tag, group string }{
	{"39", "divide_by_zero", "division-by-zero"},
	{"47", "bad_macro_redef", "macro-redefined"},
	{"69", "integer_truncated", "constant-conversion"},
	{"174", "expr_has_no_effect", "unused-value"},
	{"177", "declared_but_not_referenced", "unused"},
	{"179", "mod_by_zero", "division-by-zero"},
	{"181", "printf_arg_mismatch", "format"},
	{"224", "too_few_printf_args", "format-insufficient-args"},
	{"225", "too_many_printf_args", "format-extra-args"},
	{"940", "implicit_return_from_non_void_function", "return-type"},
	{"1056", "returning_ptr_to_local_variable", "return-stack-address"},
	{"1097", "unrecognized_attribute", "unknown-attributes"},
	{"2361", "narrowing_conversion", "c++11-narrowing"},
	{"2464", "deprecated_string_conv", "writable-strings"},
	{"2809", "nodiscard_routine", "unused-result"},
}

// GroupForNVCC returns the group of the warning that stands for one of nvcc's messages, or "".
func GroupForNVCC(name string) string {
	for _, m := range nvccMessages {
		if name == m.number || name == m.tag {
			return m.group
		}
	}
	return ""
}
