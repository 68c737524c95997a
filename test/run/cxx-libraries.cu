// Idioms of Eigen, Boost and libstdc++.
template <class T> struct Operand { T value; };
struct Base {
  template <class T> __device__ Base &operator=(const Operand<T> &) { tag = 1; return *this; }
  __device__ Base &operator=(int) { tag = 2; return *this; }
  int tag = 0;
};
// A member template hides what a using-declaration brings in, whatever it returns.
struct Derived : Base {
  using Base::operator=;
  template <class T> __device__ Derived &operator=(const Operand<T> &x) { tag = x.value; return *this; }
};

// A defaulted assignment may call its base's protected one.
class Counted {
protected:
  Counted() = default;
  __device__ Counted &operator=(const Counted &other) { copies = other.copies + 1; return *this; }

public:
  int copies = 0;
};
struct Holder : Counted {};

#pragma clang diagnostic ignored "-Wuser-defined-literals"
__device__ int operator""if(unsigned long long x) { return x + 1; }

extern "C" __global__ void test(unsigned *out) {
  Derived d;
  out[0] = (d = Operand<int>{7}).tag;
  out[1] = (d = 5).tag;
  Holder a, b;
  a = b;
  out[2] = a.copies;
  out[3] = operator""if(4);
}
