// Cycles defines these itself, which Clang refuses.
#define __float_as_int own_float_as_int
#define __int_as_float own_int_as_float
#define __float_as_uint own_float_as_uint
#define __uint_as_float own_uint_as_float
