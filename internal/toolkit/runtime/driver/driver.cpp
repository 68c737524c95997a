// The third part of the runtime: CUDA's driver API, HIP's calls in that style, and those of the runtime API that few
// programs make. It follows runtime.cpp in a toolkit's library, and in a program that calls any of it.
// GIVEN_COMPILER and DRIVER_ERRORS come from driver.go of package toolkit.
//
// Most functions put their arguments into the terms of the runtime API, whose errors have the same numbers.
// A function's prefix says what must be so when it is called, and package cpu wraps it in that check:
//
//   host_cuX      nothing
//   driver_cuX    cuInit has been called
//   context_cuX   the thread has a context too
#include <cuda.h>

#include "system.h"

// Gives a function of the same parameters another name.
#define SAME(name, function) extern "C" decltype(function) name __attribute__((alias(#function)));

struct Context {
  static constexpr u64 LIVE = 0x434f4e54455854;
  u64 state, number;
  unsigned flags;
  bool is_active;
};

// A thread's contexts are a stack, and these are under the current one.
struct CoveredContext {
  CoveredContext *next;
  Context *context;
};

namespace driver {
#include "errors.cpp"
#include "images.cpp"
#include "translation.cpp"
#include "modules.cpp"
#include "linking.cpp"
#include "contexts.cpp"
#include "entries.cpp"
#include "devices.cpp"
#include "functions.cpp"
#include "memory.cpp"
#include "virtual_memory.cpp"
#include "ipc.cpp"
#include "copies.cpp"
#include "arrays.cpp"
#include "tensor_maps.cpp"
#include "streams.cpp"
#include "graphs.cpp"
#include "nodes.cpp"
} // namespace driver
