#pragma once

#include "stddef.h"
#ifndef __CUDACC_RTC__
#include "stdint.h"
#endif

#define __gocc_memory_barriers
