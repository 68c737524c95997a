// Measures the errors of the math library, compiled for the host. It prints a line for each function, and fails if one
// is beyond its bound.
//
//	accuracy SAMPLES [NAME...]   samples each function, and those for float also with denormals flushed
//	accuracy every [NAME...]     tries the functions of one float on every float
//	accuracy middle [NAME...]    or on every one from 2^-16 to 2^17 in size, which is an eighth of them
#include <float.h>
#include <math.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <xmmintrin.h>

#include <algorithm>
#include <limits>
#include <memory>
#include <string>
#include <vector>

#define __NVPTX__
#include "../../../headers/library/math_shorthand.h"
#undef __device__
#define __device__

#include "hardware.h"

// Each file uses only those before it.
#include "../../../headers/library/math_support.h"
#include "../../../headers/library/math_tables.h"
#include "../../../headers/library/math_polynomials.h"
#include "../../../headers/library/math_special_polynomials.h"
#include "../../../headers/library/math_bessel_polynomials.h"
#include "../../../headers/library/math_exponential.h"
#include "../../../headers/library/math_logarithm.h"
#include "../../../headers/library/math_power.h"
#include "../../../headers/library/math_length.h"
#include "../../../headers/library/math_trigonometric.h"
#include "../../../headers/library/math_arcs.h"
#include "../../../headers/library/math_hyperbolic.h"
#include "../../../headers/library/math_exact.h"
#include "../../../headers/library/math_error_function.h"
#include "../../../headers/library/math_gamma.h"
#include "../../../headers/library/math_bessel.h"

#include "functions.h"
#include "error.h"
#include "every_float.h"
#include "samples.h"

static std::vector<std::string> chosen;
static bool has_failed = false;

template <class T> static std::string name_of(const Function<T> &f) { return std::string(f.name) + BY_TYPE("f", ""); }

template <class T> static bool is_chosen(const Function<T> &f) {
  return chosen.empty() || std::count(chosen.begin(), chosen.end(), name_of(f)) > 0;
}

template <class T> static void report(const Function<T> &f, const char *how, const Record<T> &worst) {
  const bool is_within = worst.error < (f.domain == FROM_8 ? f.bound : f.bound + 0.5);
  printf("%-4s %-15s %-8s error %-9.3g bound %-7g result %a of", is_within ? "ok" : "FAIL", name_of(f).c_str(), how,
         worst.error, f.bound, worst.result);
  for (int i = 0; i < f.arity; i++) printf(" %a", worst.arguments[i]);
  printf("\n");
  fflush(stdout);
  has_failed |= !is_within;
}

template <class T> static void sample_all(long count) {
  for (const Function<T> &f : functions<T>()) {
    if (!is_chosen(f)) continue;
    report(f, "sampled", try_samples(f, count, false));
    if (sizeof(T) == 4) report(f, "flushed", try_samples(f, count, true));
  }
}

int main(int count, char **arguments) {
  if (count < 2) return 2;
  chosen.assign(arguments + 2, arguments + count);
  const char *mode = arguments[1];
  if (atol(mode) > 0) {
    sample_all<float>(atol(mode));
    sample_all<double>(atol(mode));
    return has_failed;
  }
  const int reach = strcmp(mode, "middle") == 0 ? 16 : 128;
  for (const Function<float> &f : functions<float>())
    if (f.arity == 1 && f.domain != FROM_8 && is_chosen(f))
      report(f, mode, std::make_unique<EveryFloat>(f)->run(reach));
  return has_failed;
}
