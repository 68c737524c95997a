// Makes sinf and kin stand for __sinf and kin. The library cannot see the macro of the command line that asks for it.
#include "shorthand.h"

__host__ __device__ int __gocc_approximates(int);
