// What the made-up calls need: a type for each word of a prototype.
#define TEST extern "C" __attribute__((device)) void

using t_void = void;
using t_bool = bool;
using t_char = char;
using t_wchar = wchar_t;
using t_schar = signed char;
using t_uchar = unsigned char;
using t_short = short;
using t_ushort = unsigned short;
using t_int = int;
using t_uint = unsigned;
using t_long = long;
using t_ulong = unsigned long;
using t_llong = long long;
using t_ullong = unsigned long long;
using t_int128 = __int128;
using t_uint128 = unsigned __int128;
using t_int64 = __INT64_TYPE__;
using t_uint64 = __UINT64_TYPE__;
using t_size_t = __SIZE_TYPE__;
using t_bfloat = __bf16;
using t_half = _Float16;
using t_fp16 = __fp16;
using t_float = float;
using t_double = double;
using t_ldouble = long double;
#ifdef __AMDGCN__
using t_texture = __amdgpu_texture_t;
using t_buffer_rsrc = __amdgpu_buffer_rsrc_t;
#endif

template <class T, int N> struct vector { typedef T type __attribute__((vector_size(N * sizeof(T)))); };
template <class T, int N> struct extended { typedef T type __attribute__((ext_vector_type(N))); };

template <class A, class B> constexpr bool same = false;
template <class A> constexpr bool same<A, A> = true;
