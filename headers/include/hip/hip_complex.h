// Complex numbers as pairs of floats or doubles.
#pragma once

#define HIP_INCLUDE_HIP_HIP_COMPLEX_H
#define HIP_INCLUDE_HIP_AMD_DETAIL_HIP_COMPLEX_H
#define __gocc_complex_numbers
#define __gocc_vectors
