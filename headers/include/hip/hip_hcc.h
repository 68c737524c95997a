// A part of hip_runtime.h.
#include "hip_runtime.h"
