// Contexts. All share the one device with its streams, and each owns the memory and the modules that were made in it.
// Their records are never freed.

static Mutex contexts_mutex;
static Context primary = {Context::LIVE, 1};
static unsigned primary_users, created_contexts;
static bool has_runtime_retained; // the primary context

static bool is_context(const Context *c) { return c && c->state == Context::LIVE; }
static Context *or_primary(const Context *c) { return c ? (Context *)c : &primary; }

// A null context stands for the current one.
static int find_context(Context **c) {
  if (!*c) *c = host_thread()->context;
  DRIVER_REQUIRE(is_context(*c), INVALID_CONTEXT);
  DRIVER_REQUIRE((*c)->is_active, CONTEXT_IS_DESTROYED);
  return 0;
}

// Is called with the mutex.
static void deactivate(Context *c) {
  if (!c->is_active) return;
  c->is_active = false;
  await_device();
  unload_modules_of(c);
  if (!primary.is_active && created_contexts == 0) {
    gpuDeviceReset();
    return;
  }
  release_if([=](const Allocation *a) { return a->kind != HEAP && or_primary(a->context) == c; });
  Locked locked(mutex);
  sticky_error = pending_error = 0;
}

// The runtime API works in the thread's context, and if there is none makes the primary one current.
static void enter_primary_for_runtime() {
  Locked locked(contexts_mutex);
  primary_users += !has_runtime_retained;
  has_runtime_retained = primary.is_active = true;
  host_thread()->context = &primary;
}

static bool are_context_flags(unsigned flags) {
  const unsigned schedule = flags & CU_CTX_SCHED_MASK;
  return flags <= CU_CTX_FLAGS_MASK && (schedule & (schedule - 1)) == 0;
}

static unsigned &flags_of(Context *c) { return c == &primary ? device_flags : c->flags; }

API gpuDevicePrimaryCtxRetain(Context **out, int device) {
  REQUIRE_DEVICE(device);
  TRY(give(out, &primary));
  Locked locked(contexts_mutex);
  primary_users++;
  primary.is_active = true;
  return 0;
}

API gpuDevicePrimaryCtxRelease(int device) {
  REQUIRE_DEVICE(device);
  Locked locked(contexts_mutex);
  DRIVER_REQUIRE(primary_users > 0, INVALID_CONTEXT);
  if (--primary_users == 0) deactivate(&primary);
  return 0;
}

API gpuDevicePrimaryCtxReset(int device) {
  REQUIRE_DEVICE(device);
  REQUIRE(!host_thread()->is_in_callback, NotPermitted);
  Locked locked(contexts_mutex);
  deactivate(&primary);
  return host_thread()->last_error = 0;
}

API gpuDevicePrimaryCtxSetFlags(int device, unsigned flags) {
  REQUIRE_DEVICE(device);
  REQUIRE(are_context_flags(flags), InvalidValue);
  return give(&device_flags, flags);
}

API gpuDevicePrimaryCtxGetState(int device, unsigned *flags, int *is_active) {
  REQUIRE_DEVICE(device);
  TRY(give(flags, device_flags));
  return give<int>(is_active, primary.is_active);
}

API host_cudaSetDevice(int device) {
  REQUIRE_DEVICE(device);
  enter_primary_for_runtime();
  return 0;
}

API host_cudaDeviceReset() { return gpuDevicePrimaryCtxReset(0); }
SAME(host_cudaThreadExit, host_cudaDeviceReset)

API gpuCtxPushCurrent(Context *c) {
  DRIVER_REQUIRE(is_context(c), INVALID_CONTEXT);
  HostThread *self = host_thread();
  CoveredContext *covered = make<CoveredContext>();
  *covered = {self->covered_contexts, self->context};
  self->covered_contexts = covered;
  return give(&self->context, c);
}

API gpuCtxPopCurrent(Context **out) {
  HostThread *self = host_thread();
  if (out) *out = self->context;
  DRIVER_REQUIRE(self->context, INVALID_CONTEXT);
  CoveredContext *covered = self->covered_contexts;
  self->context = covered ? covered->context : nullptr;
  self->covered_contexts = covered ? covered->next : nullptr;
  free(covered);
  return 0;
}

API gpuCtxSetCurrent(Context *c) {
  if (!c) return host_thread()->context ? gpuCtxPopCurrent(nullptr) : 0;
  DRIVER_REQUIRE(is_context(c), INVALID_CONTEXT);
  return give(&host_thread()->context, c);
}

API gpuCtxGetCurrent(Context **out) { return give(out, host_thread()->context); }

API gpuCtxCreate(Context **out, unsigned flags, int device) {
  REQUIRE(out && are_context_flags(flags), InvalidValue);
  REQUIRE_DEVICE(device);
  *out = make<Context>();
  **out = {Context::LIVE, next_handle_number(), flags, true};
  Locked locked(contexts_mutex);
  created_contexts++;
  return gpuCtxPushCurrent(*out);
}

API driver_cuCtxCreate_v3(Context **out, const void *, int affinities, unsigned flags, int device) {
  DRIVER_REQUIRE(affinities == 0, UNSUPPORTED_EXEC_AFFINITY);
  return gpuCtxCreate(out, flags, device);
}

API driver_cuCtxCreate_v4(Context **out, const CUctxCreateParams *p, unsigned flags, int device) {
  REQUIRE(!p || !p->cigParams, NotSupported);
  return driver_cuCtxCreate_v3(out, nullptr, p ? p->numExecAffinityParams : 0, flags, device);
}

API gpuCtxDestroy(Context *c) {
  REQUIRE(c, InvalidValue);
  REQUIRE(!host_thread()->is_in_callback, NotPermitted);
  Locked locked(contexts_mutex);
  DRIVER_REQUIRE(is_context(c) && c != &primary && c->is_active, INVALID_CONTEXT);
  created_contexts--;
  deactivate(c);
  return host_thread()->context == c ? gpuCtxPopCurrent(nullptr) : 0;
}

API gpuCtxGetFlags(unsigned *out) { return give(out, flags_of(or_primary(host_thread()->context))); }

API context_cuCtxSetFlags(unsigned flags) {
  REQUIRE(are_context_flags(flags), InvalidValue);
  return give(&flags_of(host_thread()->context), flags);
}

API driver_cuCtxGetId(Context *c, u64 *out) {
  TRY(find_context(&c));
  return give(out, c->number);
}

API driver_cuCtxGetApiVersion(Context *c, unsigned *out) {
  TRY(find_context(&c));
  const unsigned with_wide_pointers = 3020;
  return give(out, with_wide_pointers);
}

// No context of a device is the peer of another.
API driver_cuCtxEnablePeerAccess(Context *, unsigned) { return record(CUDA_ERROR_PEER_ACCESS_UNSUPPORTED); }
API driver_cuCtxDisablePeerAccess(Context *) { return record(CUDA_ERROR_PEER_ACCESS_NOT_ENABLED); }

SAME(driver_cuDevicePrimaryCtxRetain, gpuDevicePrimaryCtxRetain)
SAME(driver_cuDevicePrimaryCtxRelease, gpuDevicePrimaryCtxRelease)
SAME(driver_cuDevicePrimaryCtxRelease_v2, gpuDevicePrimaryCtxRelease)
SAME(driver_cuDevicePrimaryCtxReset, gpuDevicePrimaryCtxReset)
SAME(driver_cuDevicePrimaryCtxReset_v2, gpuDevicePrimaryCtxReset)
SAME(driver_cuDevicePrimaryCtxSetFlags, gpuDevicePrimaryCtxSetFlags)
SAME(driver_cuDevicePrimaryCtxSetFlags_v2, gpuDevicePrimaryCtxSetFlags)
SAME(driver_cuDevicePrimaryCtxGetState, gpuDevicePrimaryCtxGetState)
SAME(driver_cuCtxCreate, gpuCtxCreate)
SAME(driver_cuCtxCreate_v2, gpuCtxCreate)
SAME(driver_cuCtxDestroy, gpuCtxDestroy)
SAME(driver_cuCtxDestroy_v2, gpuCtxDestroy)
SAME(driver_cuCtxDetach, gpuCtxDestroy)
SAME(driver_cuCtxPushCurrent, gpuCtxPushCurrent)
SAME(driver_cuCtxPushCurrent_v2, gpuCtxPushCurrent)
SAME(driver_cuCtxPopCurrent, gpuCtxPopCurrent)
SAME(driver_cuCtxPopCurrent_v2, gpuCtxPopCurrent)
SAME(driver_cuCtxSetCurrent, gpuCtxSetCurrent)
SAME(driver_cuCtxGetCurrent, gpuCtxGetCurrent)
SAME(context_cuCtxGetFlags, gpuCtxGetFlags)
SAME(context_cuCtxGetDevice, gpuGetDevice)
SAME(context_cuCtxSynchronize, gpuDeviceSynchronize)
SAME(context_cuCtxGetLimit, gpuDeviceGetLimit)
SAME(context_cuCtxSetLimit, gpuDeviceSetLimit)
SAME(context_cuCtxGetCacheConfig, gpuDeviceGetCacheConfig)
SAME(context_cuCtxSetCacheConfig, gpuDeviceSetCacheConfig)
SAME(context_cuCtxGetSharedMemConfig, gpuDeviceGetSharedMemConfig)
SAME(context_cuCtxSetSharedMemConfig, gpuDeviceSetSharedMemConfig)
SAME(context_cuCtxGetStreamPriorityRange, gpuDeviceGetStreamPriorityRange)
SAME(context_cuCtxResetPersistingL2Cache, gpuCtxResetPersistingL2Cache)
SAME(gpuCtxGetDevice, gpuGetDevice)
SAME(gpuCtxSynchronize, gpuDeviceSynchronize)
SAME(gpuCtxGetCacheConfig, gpuDeviceGetCacheConfig)
SAME(gpuCtxSetCacheConfig, gpuDeviceSetCacheConfig)
SAME(gpuCtxGetSharedMemConfig, gpuDeviceGetSharedMemConfig)
SAME(gpuCtxSetSharedMemConfig, gpuDeviceSetSharedMemConfig)
