// half and half2.
#include "small_floats.h"

typedef half T;
typedef half2 P;
#define NAME half
#define FORMAT F16
#include "half_checks.h"
