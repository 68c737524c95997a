// Complex numbers as pairs of floats or doubles.
#pragma once

#define CU_COMPLEX_H_
#define __gocc_complex_numbers
#define __gocc_vectors
