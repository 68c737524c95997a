// The errors of the runtime API, which have the same numbers for both vendors.
// A function named gpuX serves as both cudaX and hipX; see exports.go.
#define API extern "C" int

// Every function of the API returns through this.
static int record(int error) {
  if (error && error != cudaErrorNotReady) host_thread()->last_error = error;
  return error;
}

#define REQUIRE(condition, error) do { if (!(condition)) return record(cudaError##error); } while (0)
#define TRY(call) do { if (int error_ = (call)) return record(error_); } while (0)

// In a shared runtime, this is each function of the API that has no other; see exports.go.
API hook_unsupported(const char *name) {
  fprintf(stderr, "gocc: error: the CPU runtime does not have '%s'\n", name);
  return record(cudaErrorNotSupported);
}

static int sticky() { return __atomic_load_n(&sticky_error, __ATOMIC_RELAXED); }

API gpuPeekAtLastError() { return sticky() ? sticky() : host_thread()->last_error; }

API gpuGetLastError() {
  int error = gpuPeekAtLastError();
  host_thread()->last_error = 0;
  return error;
}

struct ErrorName {
  int code;
  const char *name, *text;
};

#define NAMED(vendor, name, text) {vendor##Error##name, #vendor "Error" #name, text},
// CUDA_ERRORS and HIP_ERRORS list every name in the headers.
#define ONLY_NAMED(name) {name, #name, #name},
// Programs print and compare these texts, so they are the vendors' where the runtime can give the error.
#define COMMON_ERRORS(vendor) \
  {0, #vendor "Success", "no error"}, \
  NAMED(vendor, InvalidValue, "invalid argument") \
  NAMED(vendor, InvalidConfiguration, "invalid configuration argument") \
  NAMED(vendor, InvalidPitchValue, "invalid pitch argument") \
  NAMED(vendor, InvalidSymbol, "invalid device symbol") \
  NAMED(vendor, InvalidDevicePointer, "invalid device pointer") \
  NAMED(vendor, InvalidMemcpyDirection, "invalid copy direction for memcpy") \
  NAMED(vendor, MissingConfiguration, "__global__ function call is not configured") \
  NAMED(vendor, InvalidDeviceFunction, "invalid device function") \
  NAMED(vendor, InvalidDevice, "invalid device ordinal") \
  NAMED(vendor, UnsupportedLimit, "limit is not supported on this architecture") \
  NAMED(vendor, IllegalState, "the operation cannot be performed in the present state") \
  NAMED(vendor, NotReady, "device not ready") \
  NAMED(vendor, IllegalAddress, "an illegal memory access was encountered") \
  NAMED(vendor, LaunchOutOfResources, "too many resources requested for launch") \
  NAMED(vendor, Assert, "device-side assert triggered") \
  NAMED(vendor, HostMemoryAlreadyRegistered, "part or all of the requested memory range is already mapped") \
  NAMED(vendor, HostMemoryNotRegistered, "pointer does not correspond to a registered memory region") \
  NAMED(vendor, LaunchFailure, "unspecified launch failure") \
  NAMED(vendor, CooperativeLaunchTooLarge, "too many blocks in cooperative launch") \
  NAMED(vendor, NotSupported, "operation not supported") \
  NAMED(vendor, StreamCaptureUnsupported, "operation not permitted when stream is capturing") \
  NAMED(vendor, InvalidChannelDescriptor, "invalid channel descriptor") \
  NAMED(vendor, Unknown, "unknown error")

static const ErrorName cuda_errors[] = {
    COMMON_ERRORS(cuda)
    NAMED(cuda, MemoryAllocation, "out of memory")
    NAMED(cuda, InitializationError, "initialization error")
    NAMED(cuda, NoDevice, "no CUDA-capable device is detected")
    NAMED(cuda, InvalidResourceHandle, "invalid resource handle")
    NAMED(cuda, IllegalInstruction, "an illegal instruction was encountered")
    NAMED(cuda, MisalignedAddress, "misaligned address")
    NAMED(cuda, InvalidClusterSize, "a kernel launch error has occurred due to cluster misconfiguration")
    NAMED(cuda, InvalidFilterSetting, "linear filtering not supported for non-float type")
    NAMED(cuda, InvalidNormSetting, "read as normalized float not supported for data type")
    NAMED(cuda, InvalidKernelImage, "device kernel image is invalid")
    NAMED(cuda, NoKernelImageForDevice, "no kernel image is available for execution on the device")
    NAMED(cuda, InvalidPtx, "a PTX JIT compilation failed")
    NAMED(cuda, JitCompilerNotFound, "PTX JIT compiler library not found")
    NAMED(cuda, FileNotFound, "file not found")
    NAMED(cuda, SymbolNotFound, "named symbol not found")
    NAMED(cuda, NotPermitted, "operation not permitted")
    CUDA_ERRORS(ONLY_NAMED)};

static const ErrorName hip_errors[] = {
    COMMON_ERRORS(hip)
    NAMED(hip, OutOfMemory, "out of memory")
    NAMED(hip, NotInitialized, "initialization error")
    NAMED(hip, NoDevice, "no ROCm-capable device is detected")
    NAMED(hip, InvalidHandle, "invalid resource handle")
    NAMED(hip, InvalidImage, "device kernel image is invalid")
    NAMED(hip, NoBinaryForGpu, "no kernel image is available for execution on the device")
    NAMED(hip, FileNotFound, "file not found")
    NAMED(hip, NotFound, "named symbol not found")
    HIP_ERRORS(ONLY_NAMED)};

template <size_t count>
static ErrorName find_error(const ErrorName (&all)[count], int code, const char *name, const char *text) {
  for (const ErrorName &e : all)
    if (e.code == code) return e;
  return {code, name, text};
}

extern "C" const char *cudaGetErrorName(cudaError_t code) {
  return find_error(cuda_errors, code, "unrecognized error code", nullptr).name;
}
extern "C" const char *cudaGetErrorString(cudaError_t code) {
  return find_error(cuda_errors, code, nullptr, "unrecognized error code").text;
}
extern "C" const char *hipGetErrorName(hipError_t code) {
  return find_error(hip_errors, code, "hipErrorUnknown", nullptr).name;
}
extern "C" const char *hipGetErrorString(hipError_t code) {
  return find_error(hip_errors, code, nullptr, "unknown error").text;
}
