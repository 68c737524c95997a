// The names of <cstdlib>.
// Sees: _GLIBCXX_BITS_STD_ABS_H
#include "../include/__gocc_host.h"

namespace std { using ::malloc; }

namespace std { using ::free; }

namespace std { using ::calloc; }

namespace std { using ::realloc; }

namespace std { using ::aligned_alloc; }

namespace std { using ::abort; }

namespace std { using ::exit; }

namespace std { using ::_Exit; }

namespace std { using ::quick_exit; }

namespace std { using ::atexit; }

namespace std { using ::at_quick_exit; }

namespace std { using ::getenv; }

namespace std { using ::system; }

namespace std { using ::atoi; }

namespace std { using ::atol; }

namespace std { using ::atoll; }

namespace std { using ::atof; }

namespace std { using ::strtof; }

namespace std { using ::strtod; }

namespace std { using ::strtold; }

namespace std { using ::strtol; }

namespace std { using ::strtoll; }

namespace std { using ::strtoul; }

namespace std { using ::strtoull; }

namespace std { using ::rand; }

namespace std { using ::srand; }

namespace std { using ::qsort; }

namespace std { using ::bsearch; }

namespace std { using ::labs; }

namespace std { using ::llabs; }

namespace std { using ::div_t; }

namespace std { using ::ldiv_t; }

namespace std { using ::lldiv_t; }

namespace std { using ::div; }

namespace std { using ::ldiv; }

namespace std { using ::lldiv; }

#ifndef _GLIBCXX_BITS_STD_ABS_H
C_HOST_SIDE inline long abs(long x) { return x < 0 ? -x : x; }
C_HOST_SIDE inline long long abs(long long x) { return x < 0 ? -x : x; }
C_HOST_SIDE inline float abs(float x) { return __builtin_fabsf(x); }
C_HOST_SIDE inline double abs(double x) { return __builtin_fabs(x); }
C_HOST_SIDE inline long double abs(long double x) { return __builtin_fabsl(x); }
namespace std { using ::abs; }
#endif
