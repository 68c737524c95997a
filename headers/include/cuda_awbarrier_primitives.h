#pragma once

#include "stddef.h"
#include "stdint.h"

#define __gocc_memory_barriers
