// CUDA's driver API.
#pragma once

#define CUDA_VERSION 12090
