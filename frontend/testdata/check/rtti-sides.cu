namespace std { class type_info { public: constexpr int rank() const { return 0; } }; }

struct Base { __host__ __device__ virtual void f() {} };
struct Derived : Base {};

// What belongs to the host is no error on the device's side.
const std::type_info &global = typeid(int);
Derived *converted = dynamic_cast<Derived *>(new Base);
struct Member { const std::type_info *type = &typeid(Member); };
void withDefault(const std::type_info & = typeid(float));
__host__ __device__ inline Derived *neverOnDevice(Base *p) { return dynamic_cast<Derived *>(p); }
Derived *onHost(Base *p) { return neverOnDevice(p); }

__host__ __device__ inline bool isDerived(Base *p) {
  return dynamic_cast<Derived *>(p); // device-error {{cannot use 'dynamic_cast' in device code}}
}

__global__ void kernel(Base *base, Derived *derived, int *out) {
  out[0] = isDerived(base) + sizeof(typeid(int));
  dynamic_cast<Base *>(derived)->f();
  out[1] = typeid(*base).rank(); // device-error {{cannot use 'typeid' in device code}}
}
// host-no-diagnostics
