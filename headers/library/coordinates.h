// Where a thread stands in its launch.
#include "../include/__gocc_attributes.h"

struct uint3 { unsigned x, y, z; };
