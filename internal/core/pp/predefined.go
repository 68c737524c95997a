package pp

import (
	"strconv"
	"strings"

	"gocc/internal/core/lang"
	"gocc/internal/core/target"
)

// Predefined returns the text that defines the macros with which Clang 22 starts.
func Predefined(l lang.Options, t *target.Target) string {
	var m macroText
	m.Grow(16 << 10)
	m.all(compilerMacros)
	m.language(l)
	m.integers(t.Hosted)
	m.floats(t.Hosted)
	m.define("__BIGGEST_ALIGNMENT__", strconv.FormatInt(t.LargestAlignment(), 10))
	if t.IsHost() {
		m.host(t.GPU)
	} else {
		m.device(l, t)
	}
	if t.Hosted {
		m.all(hostMacros)
		for _, name := range t.ProcessorMacros() {
			m.define(name, "1")
		}
		if l.GNU {
			m.all("linux unix")
		}
		if l.CXX {
			m.all("__cpp_threadsafe_static_init=200806L")
		}
		if l.GNU && l.CXX {
			m.all("__GLIBCXX_TYPE_INT_N_0=__int128 __GLIBCXX_BITSIZE_INT_N_0=128")
		}
	}
	switch l.Offload {
	case lang.CUDA:
		m.all("__CUDA__")
		gpu := t
		if t.GPU != nil {
			gpu = t.GPU
		}
		if gpu.Arch == target.NVPTX {
			list := gpu.ArchListMacro()
			m.define(list.Name, list.Value)
		}
	case lang.HIP:
		m.all(hipMacros)
	}
	return m.String()
}

// DeviceMacros returns the text that defines what only the device's side starts with.
func DeviceMacros(l lang.Options, gpu *target.Target) string {
	var m macroText
	m.device(l, gpu)
	return m.String()
}

func (m *macroText) device(l lang.Options, gpu *target.Target) {
	for _, macro := range gpu.Macros() {
		m.define(macro.Name, macro.Value)
	}
	if l.Offload == lang.HIP {
		m.all("__HIP_DEVICE_COMPILE__")
	}
}

// host names, of a GPU, only the vendor.
func (m *macroText) host(gpu *target.Target) {
	m.WriteString("#undef __NO_MATH_ERRNO__\n")
	m.all("__gocc_host_side __code_model_small__ __GCC_CONSTRUCTIVE_SIZE=64 __GCC_DESTRUCTIVE_SIZE=64")
	if gpu == nil {
		return
	}
	switch gpu.Arch {
	case target.NVPTX:
		m.all("__NVPTX__ __PTX__")
	case target.AMDGCN:
		m.all("__AMD__ __AMDGPU__ __AMDGCN__")
	}
}

// macroText is a text of #define lines.
type macroText struct{ strings.Builder }

func (m *macroText) define(name string, value ...string) {
	m.WriteString("#define ")
	m.WriteString(name)
	m.WriteByte(' ')
	for _, part := range value {
		m.WriteString(part)
	}
	m.WriteByte('\n')
}

// all defines each NAME or NAME=VALUE of a list; a bare name is 1.
func (m *macroText) all(list string) {
	for item := range strings.FieldsSeq(list) {
		name, value, hasValue := strings.Cut(item, "=")
		if !hasValue {
			value = "1"
		}
		m.define(name, value)
	}
}

const compilerMacros = `
	__gocc__ __llvm__ __clang__ __clang_major__=22 __clang_minor__=1 __clang_patchlevel__=0
	__clang_version__="22.1.0" __VERSION__="gocc" __clang_literal_encoding__="UTF-8"
	__clang_wide_literal_encoding__="UTF-32" __GNUC__=4 __GNUC_MINOR__=2 __GNUC_PATCHLEVEL__=1
	__PRAGMA_REDEFINE_EXTNAME
	__GXX_ABI_VERSION=1002 __STDC__ __STDC_UTF_16__ __STDC_UTF_32__ __ELF__ _LP64 __LP64__ __LITTLE_ENDIAN__
	__ORDER_LITTLE_ENDIAN__=1234 __ORDER_BIG_ENDIAN__=4321 __ORDER_PDP_ENDIAN__=3412
	__BYTE_ORDER__=__ORDER_LITTLE_ENDIAN__ __CHAR_BIT__=8 __BOOL_WIDTH__=1 __POINTER_WIDTH__=64
	__USER_LABEL_PREFIX__= __NO_INLINE__ __NO_MATH_ERRNO__ __FINITE_MATH_ONLY__=0 __FLT_RADIX__=2
	__DECIMAL_DIG__=__LDBL_DECIMAL_DIG__ __FLT_EVAL_METHOD__=0 __SIZEOF_SHORT__=2 __SIZEOF_INT__=4 __SIZEOF_LONG__=8
	__SIZEOF_LONG_LONG__=8 __SIZEOF_INT128__=16 __SIZEOF_POINTER__=8 __SIZEOF_FLOAT__=4 __SIZEOF_DOUBLE__=8
	__SIZEOF_SIZE_T__=8 __SIZEOF_PTRDIFF_T__=8 __SIZEOF_WCHAR_T__=4 __SIZEOF_WINT_T__=4 __SCHAR_MAX__=127
	__SHRT_MAX__=32767 __SHRT_WIDTH__=16 __INT_MAX__=2147483647 __INT_WIDTH__=32 __LONG_MAX__=9223372036854775807L
	__LONG_WIDTH__=64 __LONG_LONG_MAX__=9223372036854775807LL __LLONG_WIDTH__=64 __SIG_ATOMIC_MAX__=2147483647
	__SIG_ATOMIC_WIDTH__=32 __ATOMIC_RELAXED=0 __ATOMIC_CONSUME=1 __ATOMIC_ACQUIRE=2 __ATOMIC_RELEASE=3
	__ATOMIC_ACQ_REL=4 __ATOMIC_SEQ_CST=5 __GCC_ATOMIC_TEST_AND_SET_TRUEVAL __MEMORY_SCOPE_SYSTEM=0
	__MEMORY_SCOPE_DEVICE=1 __MEMORY_SCOPE_WRKGRP=2 __MEMORY_SCOPE_WVFRNT=3 __MEMORY_SCOPE_SINGLE=4
	__MEMORY_SCOPE_CLUSTR=5 __OPENCL_MEMORY_SCOPE_WORK_ITEM=0 __OPENCL_MEMORY_SCOPE_WORK_GROUP=1
	__OPENCL_MEMORY_SCOPE_DEVICE=2 __OPENCL_MEMORY_SCOPE_ALL_SVM_DEVICES=3 __OPENCL_MEMORY_SCOPE_SUB_GROUP=4
	__FPCLASS_SNAN=0x0001 __FPCLASS_QNAN=0x0002 __FPCLASS_NEGINF=0x0004 __FPCLASS_NEGNORMAL=0x0008
	__FPCLASS_NEGSUBNORMAL=0x0010 __FPCLASS_NEGZERO=0x0020 __FPCLASS_POSZERO=0x0040 __FPCLASS_POSSUBNORMAL=0x0080
	__FPCLASS_POSNORMAL=0x0100 __FPCLASS_POSINF=0x0200`

const hostMacros = `
	__x86_64 __x86_64__ __amd64 __amd64__ __linux __linux__ __gnu_linux__ __unix __unix__
	__FXSR__ __MMX__ __SSE__ __SSE2__ __SSE_MATH__ __SSE2_MATH__ __NO_MATH_INLINES __REGISTER_PREFIX__=
	__WINT_UNSIGNED__ __GCC_HAVE_SYNC_COMPARE_AND_SWAP_1 __GCC_HAVE_SYNC_COMPARE_AND_SWAP_2
	__GCC_HAVE_SYNC_COMPARE_AND_SWAP_4 __GCC_HAVE_SYNC_COMPARE_AND_SWAP_8 __FLOAT128__ __SIZEOF_FLOAT128__=16`

const hipMacros = `
	__HIP__ __HIPCC__ __HIP_MEMORY_SCOPE_SINGLETHREAD=1 __HIP_MEMORY_SCOPE_WAVEFRONT=2
	__HIP_MEMORY_SCOPE_WORKGROUP=3 __HIP_MEMORY_SCOPE_AGENT=4 __HIP_MEMORY_SCOPE_SYSTEM=5
	__HIP_MEMORY_SCOPE_CLUSTER=6`

const cxx11Macros = `
	_GNU_SOURCE __GNUG__=4 __GXX_WEAK__ __GXX_RTTI __GXX_EXPERIMENTAL_CXX0X__ __GNUC_GNU_INLINE__ __DEPRECATED
	__EXCEPTIONS __STDCPP_THREADS__ __STDCPP_DEFAULT_NEW_ALIGNMENT__=16UL __cpp_alias_templates=200704L
	__cpp_attributes=200809L __cpp_constexpr_in_decltype=201711L __cpp_decltype=200707L
	__cpp_delegating_constructors=200604L __cpp_exceptions=199711L __cpp_inheriting_constructors=201511L
	__cpp_initializer_lists=200806L __cpp_lambdas=200907L __cpp_nsdmi=200809L __cpp_raw_strings=200710L
	__cpp_ref_qualifiers=200710L __cpp_rtti=199711L __cpp_rvalue_references=200610L __cpp_static_assert=201411L
	__cpp_unicode_characters=200704L __cpp_unicode_literals=200710L __cpp_user_defined_literals=200809L
	__cpp_variadic_templates=200704L __cpp_deleted_function=202403L __cpp_impl_destroying_delete=201806L
	__cpp_named_character_escapes=202207L __cpp_static_call_operator=202207L __cpp_placeholder_variables=202306L
	__cpp_template_template_args=201611L`

const cxx14Macros = `
	__cpp_aggregate_nsdmi=201304L __cpp_binary_literals=201304L __cpp_decltype_auto=201304L
	__cpp_digit_separators=201309L
	__cpp_return_type_deduction=201304L __cpp_sized_deallocation=201309L __cpp_variable_templates=201304L`

// cxx14LambdaMacros have other values in C++20.
const cxx14LambdaMacros = "__cpp_generic_lambdas=201304L __cpp_init_captures=201304L"

const cxx17Macros = `
	__cpp_aggregate_bases=201603L __cpp_aligned_new=201606L __cpp_capture_star_this=201603L
	__cpp_deduction_guides=201703L __cpp_enumerator_attributes=201411L __cpp_fold_expressions=201603L
	__cpp_guaranteed_copy_elision=201606L __cpp_hex_float=201603L __cpp_if_constexpr=201606L
	__cpp_inline_variables=201606L __cpp_namespace_attributes=201411L __cpp_nested_namespace_definitions=201411L
	__cpp_noexcept_function_type=201510L __cpp_nontype_template_args=201411L
	__cpp_nontype_template_parameter_auto=201606L __cpp_structured_bindings=201606L __cpp_template_auto=201606L
	__cpp_variadic_using=201611L`

const cxx20Macros = `
	__cpp_aggregate_paren_init=201902L __cpp_designated_initializers=201707L __cpp_using_enum=201907L
	__cpp_concepts=202002 __cpp_generic_lambdas=201707L __cpp_init_captures=201803L
	__cpp_conditional_explicit=201806L __cpp_impl_three_way_comparison=201907L
	__cpp_consteval=202211L __cpp_constexpr=202002L __cpp_constexpr_dynamic_alloc=201907L __cpp_constinit=201907L
`

func (m *macroText) language(l lang.Options) {
	if l.Freestanding {
		m.all("__STDC_HOSTED__=0")
	} else {
		m.all("__STDC_HOSTED__")
	}
	if l.OpenMP == lang.FullOpenMP {
		m.all("_OPENMP=201511")
	}
	if l.UnsignedChar {
		m.all("__CHAR_UNSIGNED__")
	}
	if l.HasCoroutines() {
		m.all("__cpp_impl_coroutine=201902L")
	}
	if l.HasChar8() {
		m.all("__cpp_char8_t=202207L __CLANG_ATOMIC_CHAR8_T_LOCK_FREE=2 __GCC_ATOMIC_CHAR8_T_LOCK_FREE=2")
	}
	if !l.GNU {
		m.all("__STRICT_ANSI__")
	}
	for name := range strings.FieldsSeq("BOOL CHAR CHAR16_T CHAR32_T WCHAR_T SHORT INT LONG LLONG POINTER") {
		m.define("__CLANG_ATOMIC_"+name+"_LOCK_FREE", "2")
		m.define("__GCC_ATOMIC_"+name+"_LOCK_FREE", "2")
	}
	switch {
	case l.HasCXX20():
		m.all("__cplusplus=202002L __cpp_range_based_for=201603L")
		m.all(cxx11Macros)
		m.all(cxx14Macros)
		m.all(cxx17Macros)
		m.all(cxx20Macros)
	case l.CXX && l.Year >= 2017:
		m.all("__cplusplus=201703L __cpp_constexpr=201603L __cpp_range_based_for=201603L")
		m.all(cxx11Macros)
		m.all(cxx14Macros)
		m.all(cxx14LambdaMacros)
		m.all(cxx17Macros)
	case l.CXX && l.Year >= 2014:
		m.all("__cplusplus=201402L __cpp_constexpr=201304L __cpp_range_based_for=200907")
		m.all(cxx11Macros)
		m.all(cxx14Macros)
		m.all(cxx14LambdaMacros)
	case l.CXX:
		m.all("__cplusplus=201103L __cpp_constexpr=200704 __cpp_range_based_for=200907")
		m.all(cxx11Macros)
	case l.Year >= 2017:
		m.all("__STDC_VERSION__=201710L __GNUC_STDC_INLINE__")
	case l.Year >= 2011:
		m.all("__STDC_VERSION__=201112L __GNUC_STDC_INLINE__")
	case l.Year >= 1999:
		m.all("__STDC_VERSION__=199901L __GNUC_STDC_INLINE__")
	default:
		m.all("__GNUC_GNU_INLINE__")
	}
}

// integerType is what the macros say about one integer type.
type integerType struct {
	spelling, width, maximum string
	suffix                   string // of a literal
	modifier, formats        string // printf's letters for its length, and for its conversions
}

var (
	signedChar    = integerType{"signed char", "8", "127", "", "hh", "di"}
	unsignedChar  = integerType{"unsigned char", "8", "255", "", "hh", "ouxX"}
	signedShort   = integerType{"short", "16", "32767", "", "h", "di"}
	unsignedShort = integerType{"unsigned short", "16", "65535", "", "h", "ouxX"}
	signedInt     = integerType{"int", "32", "2147483647", "", "", "di"}
	unsignedInt   = integerType{"unsigned int", "32", "4294967295", "U", "", "ouxX"}
	signedLong    = integerType{"long int", "64", "9223372036854775807", "L", "l", "di"}
	unsignedLong  = integerType{"long unsigned int", "64", "18446744073709551615", "UL", "l", "ouxX"}
	signedWide    = integerType{"long long int", "64", "9223372036854775807", "LL", "ll", "di"}
	unsignedWide  = integerType{"long long unsigned int", "64", "18446744073709551615", "ULL", "ll", "ouxX"}
)

// The optional macros of an integer type.
const (
	withWidth = 1 << iota
	withFormats
	withConstant
)

func (m *macroText) integer(name string, t integerType, parts int) {
	m.define(name+"_TYPE__", t.spelling)
	m.define(name+"_MAX__", t.maximum, t.suffix)
	if parts&withWidth != 0 {
		m.define(name+"_WIDTH__", t.width)
	}
	if parts&withFormats != 0 {
		for i := range len(t.formats) {
			format := t.formats[i : i+1]
			m.define(name+"_FMT"+format+"__", `"`, t.modifier, format, `"`)
		}
	}
	if parts&withConstant != 0 {
		m.define(name+"_C_SUFFIX__", t.suffix)
		m.define(name+"_C(c)", strings.TrimSuffix("c##"+t.suffix, "##"))
	}
}

func (m *macroText) integers(hosted bool) {
	// glibc makes int64_t a long. Without a host it is a long long.
	widest, widestUnsigned := signedWide, unsignedWide
	wint := signedInt
	if hosted {
		widest, widestUnsigned = signedLong, unsignedLong
		wint = unsignedInt
	}
	for _, pair := range [...]struct{ signed, unsigned integerType }{
		{signedChar, unsignedChar}, {signedShort, unsignedShort}, {signedInt, unsignedInt}, {signedLong, unsignedLong},
	} {
		width := pair.signed.width
		for _, family := range [...]string{"INT_LEAST", "INT_FAST"} {
			m.integer("__"+family+width, pair.signed, withWidth|withFormats)
			m.integer("__U"+family+width, pair.unsigned, withFormats)
		}
		if width == "64" {
			pair.signed, pair.unsigned = widest, widestUnsigned
		}
		m.integer("__INT"+width, pair.signed, withFormats|withConstant)
		m.integer("__UINT"+width, pair.unsigned, withFormats|withConstant)
	}
	m.integer("__INTMAX", widest, withWidth|withFormats|withConstant)
	m.integer("__UINTMAX", widestUnsigned, withWidth|withFormats|withConstant)
	m.integer("__INTPTR", signedLong, withWidth|withFormats)
	m.integer("__UINTPTR", unsignedLong, withWidth|withFormats)
	m.integer("__PTRDIFF", signedLong, withWidth|withFormats)
	m.integer("__SIZE", unsignedLong, withWidth|withFormats)
	m.integer("__WCHAR", signedInt, withWidth)
	m.integer("__WINT", wint, withWidth)
	m.define("__CHAR16_TYPE__", unsignedShort.spelling)
	m.define("__CHAR32_TYPE__", unsignedInt.spelling)
}

func (m *macroText) floats(hosted bool) {
	// Each format lists the values of the properties below, in their order.
	const (
		binary16 = "11 3 5 (-13) 16 (-4) 4 6.103515625e-5 6.5504e+4 6.5504e+4 9.765625e-4 5.9604644775390625e-8"
		binary32 = "24 6 9 (-125) 128 (-37) 38 1.17549435e-38 3.40282347e+38 " +
			"3.40282347e+38 1.19209290e-7 1.40129846e-45"
		binary64 = "53 15 17 (-1021) 1024 (-307) 308 2.2250738585072014e-308 1.7976931348623157e+308 " +
			"1.7976931348623157e+308 2.2204460492503131e-16 4.9406564584124654e-324"
		x87 = "64 18 21 (-16381) 16384 (-4931) 4932 3.36210314311209350626e-4932 1.18973149535723176502e+4932 " +
			"1.18973149535723176502e+4932 1.08420217248550443401e-19 3.64519953188247460253e-4951"
		firstFloating = 7 // the properties from MIN on are literals of the type
	)
	longDouble, size := binary64, "8"
	if hosted {
		longDouble, size = x87, "16"
	}
	m.define("__SIZEOF_LONG_DOUBLE__", size)
	properties := [...]string{
		"MANT_DIG", "DIG", "DECIMAL_DIG", "MIN_EXP", "MAX_EXP", "MIN_10_EXP", "MAX_10_EXP",
		"MIN", "MAX", "NORM_MAX", "EPSILON", "DENORM_MIN",
	}
	for _, t := range [...]struct{ prefix, suffix, values string }{
		{"__FLT16_", "F16", binary16},
		{"__FLT_", "F", binary32},
		{"__DBL_", "", binary64},
		{"__LDBL_", "L", longDouble},
	} {
		for i, value := range strings.Fields(t.values) {
			if i >= firstFloating {
				value += t.suffix
			}
			m.define(t.prefix+properties[i]+"__", value)
		}
		for _, name := range [...]string{"HAS_DENORM__", "HAS_INFINITY__", "HAS_QUIET_NAN__"} {
			m.define(t.prefix+name, "1")
		}
	}
}
