// Where functions differ by side, a type or a constant is the same in both compilations, and is the vendor's.
// RUN: %gocc -fsyntax-only -w %s
// RUN: %gocc -fsyntax-only -w -x hip %s
#ifdef __HIP__
#include <hip/hip_runtime.h>
constexpr bool isHIP = true;
#else
constexpr bool isHIP = false;
#endif

using OnHost = char;
using OnDevice = double;
#define IS(Expected, ...) static_assert(__is_same(Expected, __VA_ARGS__))

__host__ OnHost twin(int);
__device__ OnDevice twin(int);
__host__ constexpr int number() { return 1; }
__device__ constexpr int number() { return 2; }

// A declaration has the side of what it declares.
__global__ void kernel(decltype(twin(0)) x) {}
IS(void(OnDevice), decltype(kernel));
__device__ decltype(twin(0)) deviceVariable;
IS(OnDevice, decltype(deviceVariable));
decltype(twin(0)) hostVariable;
IS(OnHost, decltype(hostVariable));

template <class T> __device__ auto deviceTemplate(T x) -> decltype(twin(x));
template <class T> auto hostTemplate(T x) -> decltype(twin(x));
template <class T, class R = decltype(twin(T()))> __device__ R byDefault(T) noexcept(number() == 2);
IS(OnDevice, decltype(deviceTemplate(0)));
IS(OnHost, decltype(hostTemplate(0)));
IS(OnDevice, decltype(byDefault(0)));
static_assert(noexcept(byDefault(0)));

// So has an initializer.
constexpr int hostConstant = number();
const int hostSize = sizeof twin(0);
__device__ constexpr int deviceConstant = number();
static_assert(hostConstant == 1 && hostSize == 1 && deviceConstant == 2);

// An alias template, a local class and a lambda's parameters have that of the function that they stand in.
template <class T> using Result = decltype(twin(T()));
template <class T> using Indirect = Result<T>;
template <class T> struct Box {
  __host__ Box(T);
  __device__ Box(T);
};

void host() {
  IS(OnHost, Result<int>);
  IS(OnHost, Indirect<int>);
  struct Local {
    decltype(twin(0)) x;
  };
  IS(OnHost, decltype(Local::x));
  auto identity = [](decltype(twin(0)) x) { return x; };
  IS(OnHost, decltype(identity(0)));
  auto *address = &twin;
  IS(OnHost, decltype(address(0)));
  IS(Box<float>, decltype(Box(1.0f)));
}

__device__ void device() {
  IS(OnDevice, Result<int>);
  IS(OnDevice, Indirect<int>);
  auto *address = twin;
  IS(OnDevice, decltype(address(0)));
  IS(Box<float>, decltype(Box(1.0f)));
}

// nvcc takes the best function whatever its side, and hipcc the best of those that could be called.
__host__ OnHost unequal(long);
__device__ OnDevice unequal(int);
struct DeviceOnly {
  __device__ int operator()(int);
};
template <class T> auto isCallable(int) -> decltype(T()(0), char());
template <class T> long isCallable(...);

void vendors() {
  static_assert(sizeof unequal(0) == sizeof(OnDevice) != isHIP);
  static_assert(sizeof isCallable<DeviceOnly>(0) == 1 != isHIP);
}
#ifndef __HIP__
IS(OnDevice, decltype(unequal(0)));
IS(OnHost, decltype(unequal(0L)));
#endif
