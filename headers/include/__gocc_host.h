// For library/: on which side a function of the standard libraries runs.
#pragma once

#if defined __CUDA__ || defined __HIP__
#define C_HOST_SIDE __attribute__((host))
#define CXX_BOTH __attribute__((host, device))
#else
#define C_HOST_SIDE
#define CXX_BOTH
#endif
#define C_HOST extern "C" C_HOST_SIDE
