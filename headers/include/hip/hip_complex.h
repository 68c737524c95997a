// Complex numbers as pairs of floats or doubles.
#pragma once

#define __gocc_complex_numbers
#define __gocc_vectors
