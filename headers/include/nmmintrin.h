#include "smmintrin.h"
