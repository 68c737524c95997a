#pragma once

#include "__gocc_math.h"

#define __gocc_global_math
