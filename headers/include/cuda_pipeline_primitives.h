#pragma once

#include "cuda_awbarrier_primitives.h"

#define __gocc_pipeline
