// The ways into the driver: the checks around each call, and finding a function by its name.

static bool is_initialized;

API host_cuInit(unsigned flags) {
  TRY(gpuInit(flags));
  is_initialized = true;
  return 0;
}

API host_cuDriverGetVersion(int *out) { return give(out, CUDA_VERSION); }

// driver.go calls these around each function. The driver's errors are not the runtime's last.
API hook_enter_driver() { return host_thread()->last_error; }
API hook_check_host() { return 0; }
API hook_check_driver() { return is_initialized ? 0 : CUDA_ERROR_NOT_INITIALIZED; }
API hook_check_context() {
  TRY(hook_check_driver());
  Context *current = nullptr;
  return find_context(&current);
}
API hook_leave_driver(int last_error, int status) {
  host_thread()->last_error = last_error;
  return as_driver_error(status);
}

// And these before each function of the runtime API: one that only asks about the device, and any other.
extern "C" void hook_initialize() { is_initialized = true; }
extern "C" void hook_enter_runtime() {
  is_initialized = true;
  const HostThread *self = host_thread();
  const Context *c = self->context;
  if (self->is_in_callback) return; // whoever waits for it may hold the mutex
  if (!c || (c == &primary && !(c->is_active && has_runtime_retained))) enter_primary_for_runtime();
}

// driver.go writes this table.
struct DriverFunction {
  const char *symbol;
  const char *name; // without the version and the stream
  long release;     // of CUDA, that brought this form
  size_t is_per_thread;
  void *address;
};
extern "C" {
Table<DriverFunction> gocc_driver_functions;
}

API host_cuGetProcAddress_v2(const char *name, void **out, int release, u64 flags, int *status) {
  REQUIRE(name && out && release <= CUDA_VERSION, InvalidValue);
  REQUIRE(flags <= CU_GET_PROC_ADDRESS_PER_THREAD_DEFAULT_STREAM, InvalidValue);
  const bool is_per_thread = flags == CU_GET_PROC_ADDRESS_PER_THREAD_DEFAULT_STREAM;
  const DriverFunction *newest = nullptr;
  bool is_known = false;
  // The form for per-thread streams follows the plain one.
  for (const DriverFunction &f : gocc_driver_functions) {
    if (strcmp(f.name, name) != 0 || (f.is_per_thread && !is_per_thread)) continue;
    is_known = true;
    if (f.release <= release && (!newest || f.release >= newest->release)) newest = &f;
  }
  if (status)
    *status = newest     ? CU_GET_PROC_ADDRESS_SUCCESS
              : is_known ? CU_GET_PROC_ADDRESS_VERSION_NOT_SUFFICIENT
                         : CU_GET_PROC_ADDRESS_SYMBOL_NOT_FOUND;
  return give(out, newest ? newest->address : nullptr);
}

API host_cuGetProcAddress(const char *name, void **out, int release, u64 flags) {
  TRY(host_cuGetProcAddress_v2(name, out, release, flags, nullptr));
  DRIVER_REQUIRE(*out, NOT_FOUND);
  return 0;
}

API host_cudaGetDriverEntryPointByVersion(const char *name, void **out, unsigned release, u64 flags, int *status) {
  if (flags == cudaEnableDefault && host_thread()->prefers_own_stream) flags = cudaEnablePerThreadDefaultStream;
  return host_cuGetProcAddress_v2(name, out, release, flags, status);
}

API host_cudaGetDriverEntryPoint(const char *name, void **out, u64 flags, int *status) {
  return host_cudaGetDriverEntryPointByVersion(name, out, CUDART_VERSION, flags, status);
}

API host_cuGetExportTable() {
  fprintf(stderr, "gocc: error: one of NVIDIA's own libraries, such as libcudart or cuBLAS, needs NVIDIA's driver; "
                  "on the CPU, link with the libcudart of a toolkit that 'gocc toolkit --cpu' makes\n");
  return record(cudaErrorNotSupported);
}

// A program that has the runtime linked in may still load the driver by its name. The linker then puts these two in the
// place of dlopen and dlsym, and the program itself stands for the library.
extern "C" void *hook_dlopen(const char *path, int flags) {
  const bool is_driver = path && (strcmp(path, "libcuda.so.1") == 0 || strcmp(path, "libcuda.so") == 0);
  return __real_dlopen(is_driver ? nullptr : path, flags);
}

extern "C" void *hook_dlsym(void *library, const char *symbol) {
  if (starts_with(symbol, "cu") && library == __real_dlopen(nullptr, RTLD_NOW))
    for (const DriverFunction &f : gocc_driver_functions)
      if (strcmp(f.symbol, symbol) == 0) return f.address;
  return __real_dlsym(library, symbol);
}
