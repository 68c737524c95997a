// HIP's runtime API.
#pragma once

#include "../__gocc_runtime.h"
