level __INCLUDE_LEVEL__
#if __INCLUDE_LEVEL__ < 3
#include "recursive.h"
#endif
