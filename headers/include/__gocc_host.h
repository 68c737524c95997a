// For library/: how a function of the host's C library is declared.
#pragma once

#if defined __CUDA__ || defined __HIP__
#define C_HOST_SIDE __attribute__((host))
#else
#define C_HOST_SIDE
#endif
#define C_HOST extern "C" C_HOST_SIDE
