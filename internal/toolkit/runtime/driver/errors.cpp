// The errors of the driver API.
#define DRIVER_REQUIRE(condition, error) do { if (!(condition)) return record(CUDA_ERROR_##error); } while (0)

// The runtime API tells apart, by numbers that the driver's lacks, many kinds of invalid argument.
static int as_driver_error(int error) {
  if (error == cudaErrorInvalidDeviceFunction) return CUDA_ERROR_INVALID_HANDLE;
  const bool is_runtimes = error >= cudaErrorInvalidConfiguration && error < cudaErrorInvalidDeviceFunction;
  return is_runtimes ? CUDA_ERROR_INVALID_VALUE : error;
}

// Where there is no text, the runtime's serves.
#define DESCRIBED(name, text) {CUDA_ERROR_##name, "CUDA_ERROR_" #name, text},
#define UNDESCRIBED(name) {name, #name, nullptr},
static const ErrorName driver_errors[] = {
    {CUDA_SUCCESS, "CUDA_SUCCESS", nullptr},
    DESCRIBED(INVALID_CONTEXT, "invalid device context")
    DESCRIBED(CONTEXT_IS_DESTROYED, "context is destroyed")
    DESCRIBED(PEER_ACCESS_UNSUPPORTED, "peer access is not supported between these two devices")
    DESCRIBED(PEER_ACCESS_NOT_ENABLED, "peer access has not been enabled")
    DRIVER_ERRORS(UNDESCRIBED)};

API host_cuGetErrorName(int code, const char **out) {
  TRY(give(out, find_error(driver_errors, code, nullptr, nullptr).name));
  REQUIRE(*out, InvalidValue);
  return 0;
}

API host_cuGetErrorString(int code, const char **out) {
  TRY(host_cuGetErrorName(code, out));
  const char *text = find_error(driver_errors, code, nullptr, nullptr).text;
  if (!text) text = find_error(cuda_errors, code, nullptr, *out).text;
  // The runtime has only a name for the errors that it never gives.
  if (!starts_with(text, "cudaError")) *out = text;
  return 0;
}

API host_hipDrvGetErrorName(hipError_t code, const char **out) {
  TRY(give(out, find_error(hip_errors, code, nullptr, nullptr).name));
  REQUIRE(*out, InvalidValue);
  return 0;
}

API host_hipDrvGetErrorString(hipError_t code, const char **out) {
  TRY(host_hipDrvGetErrorName(code, out));
  return give(out, hipGetErrorString(code));
}
