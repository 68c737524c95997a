// What may call and use what, and which side reports it.

int on_host();              // device-note {{'on_host' declared here}}
__device__ int on_device(); // host-note {{'on_device' declared here}}
int host_variable;
const int host_constant = 4;

__device__ int direct() { return on_host(); } // expected-error {{no matching function for call to 'on_host'}}

// A __host__ __device__ function has to suit only a side that emits it.
inline __host__ __device__ int never_called() { throw on_host() + on_device(); }
inline __host__ __device__ int only_for_host() { return on_host(); }
inline __host__ __device__ int needs_host() { return on_host(); } // device-error {{reference to __host__ function 'on_host' in device code}}
inline __host__ __device__ int needs_device() { return on_device(); } // host-error {{reference to __device__ function 'on_device' in host code}}
inline __host__ __device__ void throws() { throw 1; } // device-error {{cannot use 'throw' in device code}}
inline __host__ __device__ int between() { return needs_host(); } // device-note {{called by 'between'}}

__global__ void kernel(int *out) {
  out[0] = between() + needs_device(); // device-note {{called by 'kernel'}}
  out[1] = host_variable;              // device-error {{reference to __host__ variable 'host_variable' in device code}}
  out[2] = host_constant + sizeof(on_host());
  throws();
}

int main() { return only_for_host() + needs_host() + needs_device(); }

// Overloads by side.
__host__ char which();
__device__ long which();
void hosts() { static_assert(sizeof(which()) == 1, ""); }
__device__ void devices() { static_assert(sizeof(which()) == 8, ""); }

// As for nvcc, a later declaration can add the device.
int later();
__global__ void early(int *out) { *out = later(); }
__device__ int later() { return 1; }

#pragma nv_exec_check_disable
inline __host__ __device__ int excused() { return on_host(); } // device-warning {{traps if the other side reaches it}}
__global__ void calls_excused() { excused(); }
