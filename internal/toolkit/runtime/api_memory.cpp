// Allocating memory, and what can be asked about it.
constexpr size_t PITCH_ALIGNMENT = 512;

static int allocate_for_host(void **out, Memory kind, size_t size, unsigned flags) {
  REQUIRE(out, InvalidValue);
  TRY(sticky());
  *out = size ? allocate(kind, size, flags) : nullptr;
  REQUIRE(*out || !size, MemoryAllocation);
  if (*out) live_allocation(*out)->context = host_thread()->context;
  return 0;
}

// For a call that changes at once what memory there is, which neither a callback nor a capture may.
static int check_unordered_call() {
  if (host_thread()->is_in_callback) return cudaErrorNotPermitted;
  Locked locked(mutex);
  return check_unsafe_call();
}

static int allocate_now(void **out, Memory kind, size_t size, unsigned flags) {
  TRY(check_unordered_call());
  return allocate_for_host(out, kind, size, flags);
}

API gpuMalloc(void **out, size_t size) { return allocate_now(out, DEVICE, size, 0); }
API gpuExtMallocWithFlags(void **out, size_t size, unsigned) { return gpuMalloc(out, size); }

API gpuMallocManaged(void **out, size_t size, unsigned flags) {
  REQUIRE(flags == cudaMemAttachGlobal || flags == cudaMemAttachHost, InvalidValue);
  return allocate_now(out, MANAGED, size, flags);
}

API gpuHostAlloc(void **out, size_t size, unsigned flags) { return allocate_now(out, PINNED, size, flags); }
API host_cudaHostAlloc(void **out, size_t size, unsigned flags) {
  REQUIRE(flags < 2 * cudaHostAllocWriteCombined, InvalidValue); // HIP has more
  return gpuHostAlloc(out, size, flags);
}
API gpuHostMalloc(void **out, size_t size, unsigned flags) { return gpuHostAlloc(out, size, flags); }
API gpuMallocHost(void **out, size_t size) { return gpuHostAlloc(out, size, 0); }
API gpuMemAllocHost(void **out, size_t size) { return gpuHostAlloc(out, size, 0); }

API gpuMallocPitch(void **out, size_t *pitch, size_t width, size_t height) {
  REQUIRE(out && pitch, InvalidValue);
  size_t size;
  REQUIRE(width <= total_memory() && !__builtin_mul_overflow(*pitch = round_up(width, PITCH_ALIGNMENT), height, &size),
          MemoryAllocation);
  return gpuMalloc(out, size);
}
API gpuMemAllocPitch(void **out, size_t *pitch, size_t width, size_t height) {
  return gpuMallocPitch(out, pitch, width, height);
}

API gpuMalloc3D(cudaPitchedPtr *out, cudaExtent extent) {
  REQUIRE(out, InvalidValue);
  size_t rows;
  REQUIRE(!__builtin_mul_overflow(extent.height, extent.depth, &rows), MemoryAllocation);
  out->xsize = extent.width;
  out->ysize = extent.height;
  return gpuMallocPitch(&out->ptr, &out->pitch, extent.width, rows);
}

static Allocation *allocation_at(const void *start, Memory kind, Memory other_kind) {
  Allocation *a = live_allocation(start);
  return a && a->start == start && (a->kind == kind || a->kind == other_kind) ? a : nullptr;
}

// Each launch of a graph uses its memory again, so that is never released.
constexpr unsigned IN_GRAPH = 1;
constexpr unsigned IMPORTED = 2; // from another process
static size_t graph_bytes;

static int allocate_in_graph(void **out, size_t size) {
  TRY(allocate_for_host(out, DEVICE, size, IN_GRAPH));
  __atomic_add_fetch(&graph_bytes, size, __ATOMIC_RELAXED);
  return 0;
}

static bool belongs_to_graph(const Allocation *a) { return a->kind == DEVICE && a->flags == IN_GRAPH; }

static int free_for_host(void *p, Memory kind, Memory other_kind) {
  if (!p) return record(sticky());
  TRY(check_unordered_call());
  TRY(await_device());
  Allocation *a = allocation_at(p, kind, other_kind);
  REQUIRE(a, InvalidValue);
  if (!belongs_to_graph(a)) release(a);
  return 0;
}

API gpuFree(void *p) { return free_for_host(p, DEVICE, MANAGED); }
API gpuFreeHost(void *p) { return free_for_host(p, PINNED, PINNED); }
API gpuHostFree(void *p) { return gpuFreeHost(p); }

constexpr Pool NEW_POOL = {{0, 1, 1, 1}};
static Pool default_pool = NEW_POOL, *current_pool = &default_pool;

// The task of a node that allocates or frees. It does nothing, since the memory of a graph is kept between launches.
struct GraphMemory {
  void *start;
  void operator()() const {}
};

static Task *task_for_graph_memory(void *start, int type) {
  Task *task = task_for(GraphMemory{start}, type);
  task->is_brief = true;
  return task;
}

static void add_to_pool(Allocation *a, Pool *pool) {
  a->pool = pool;
  const u64 used = __atomic_add_fetch(&pool->attributes[cudaMemPoolAttrUsedMemCurrent], a->size, __ATOMIC_RELAXED);
  __atomic_fetch_max(&pool->attributes[cudaMemPoolAttrUsedMemHigh], used, __ATOMIC_RELAXED);
  __atomic_fetch_max(&pool->attributes[cudaMemPoolAttrReservedMemHigh], used, __ATOMIC_RELAXED);
}

API gpuMallocFromPoolAsync(void **out, size_t size, Pool *pool, void *stream) {
  REQUIRE(pool, InvalidValue);
  REQUIRE_STREAM(stream);
  if (stream_of(stream)->capture) {
    TRY(allocate_in_graph(out, size));
    return record(submit(stream, task_for_graph_memory(*out, cudaGraphNodeTypeMemAlloc)));
  }
  TRY(allocate_for_host(out, DEVICE, size, 0));
  if (*out) add_to_pool(live_allocation(*out), pool);
  return 0;
}
API gpuMallocAsync(void **out, size_t size, void *stream) {
  return gpuMallocFromPoolAsync(out, size, current_pool, stream);
}
API gpuDeviceGetDefaultMemPool(Pool **out, int device) {
  REQUIRE(device == 0, InvalidDevice);
  return give(out, &default_pool);
}
API gpuDeviceGetMemPool(Pool **out, int device) {
  REQUIRE(device == 0, InvalidDevice);
  return give(out, current_pool);
}
API gpuDeviceSetMemPool(int device, Pool *pool) {
  REQUIRE(device == 0, InvalidDevice);
  REQUIRE(pool, InvalidValue);
  return give(&current_pool, pool);
}
API gpuMemPoolCreate(Pool **out, const void *properties) {
  REQUIRE(out && properties, InvalidValue);
  return give(*out = make<Pool>(), NEW_POOL);
}
API gpuMemPoolTrimTo(Pool *pool, size_t) {
  REQUIRE(pool, InvalidValue);
  return 0;
}

// Its allocations may outlive it, so the record stays.
API gpuMemPoolDestroy(Pool *pool) {
  REQUIRE(pool && pool != &default_pool, InvalidValue);
  if (pool == current_pool) current_pool = &default_pool;
  return 0;
}

API gpuMemPoolSetAttribute(Pool *pool, unsigned name, const void *value) {
  REQUIRE(pool && value && name, InvalidValue);
  if (name < cudaMemPoolAttrReleaseThreshold) return give<u64>(pool->attributes + name, *(const int *)value);
  if (name == cudaMemPoolAttrReleaseThreshold) return give(pool->attributes + name, *(const u64 *)value);
  const bool is_watermark = name == cudaMemPoolAttrReservedMemHigh || name == cudaMemPoolAttrUsedMemHigh;
  REQUIRE(is_watermark && *(const u64 *)value == 0, InvalidValue);
  return give<u64>(pool->attributes + name, 0);
}

API gpuMemPoolGetAttribute(const Pool *pool, unsigned name, void *out) {
  REQUIRE(pool && name && name <= cudaMemPoolAttrUsedMemHigh, InvalidValue);
  if (name < cudaMemPoolAttrReleaseThreshold) return give<int>((int *)out, pool->attributes[name]);
  if (name == cudaMemPoolAttrReservedMemCurrent) name = cudaMemPoolAttrUsedMemCurrent;
  return give((u64 *)out, pool->attributes[name]);
}

API gpuFreeAsync(void *p, void *stream) {
  REQUIRE_STREAM(stream);
  if (!p) return record(sticky());
  Allocation *a = allocation_at(p, DEVICE, MANAGED);
  REQUIRE(a, InvalidValue);
  if (stream_of(stream)->capture) {
    REQUIRE(belongs_to_graph(a), InvalidValue);
    return record(submit(stream, task_for_graph_memory(p, cudaGraphNodeTypeMemFree)));
  }
  if (belongs_to_graph(a)) return 0;
  auto action = [=] {
    if (IS_CHECKING) checker::note_free(a);
    release(a);
  };
  Task *task = task_for(action, cudaGraphNodeTypeMemFree);
  task->is_brief = task->outlives_failure = true;
  return record(submit(stream, task));
}

API gpuHostRegister(char *p, size_t size, unsigned flags) {
  REQUIRE(p && size, InvalidValue);
  TRY(check_unordered_call());
  TRY(sticky());
  if (const Allocation *a = live_allocation(p))
    return record(a->kind == REGISTERED ? cudaErrorHostMemoryAlreadyRegistered : cudaErrorInvalidValue);
  REQUIRE(!starts_within(p, size), HostMemoryAlreadyRegistered);
  add_allocation(REGISTERED, p, size, 0, flags);
  return 0;
}

API gpuHostUnregister(void *p) {
  TRY(check_unordered_call());
  TRY(await_device());
  Allocation *a = allocation_at(p, REGISTERED, REGISTERED);
  REQUIRE(a, HostMemoryNotRegistered);
  release(a);
  return 0;
}

static bool is_pinned(const Allocation *a) { return a && (a->kind == PINNED || a->kind == REGISTERED); }
static bool is_managed(const Allocation *a) { return a && (a->kind == MANAGED || (a->kind == VARIABLE && a->flags)); }
static bool is_device_only(const Allocation *a) { return a && !is_pinned(a) && !is_managed(a); }

API gpuHostGetDevicePointer(void **out, void *p, unsigned flags) {
  REQUIRE(is_pinned(live_allocation(p)) && flags == 0, InvalidValue);
  return give(out, p);
}
API gpuHostGetFlags(unsigned *out, void *p) {
  REQUIRE(is_pinned(live_allocation(p)), InvalidValue);
  return give(out, live_allocation(p)->flags);
}

API gpuMemGetInfo(size_t *available, size_t *total) {
  if (available) *available = total_memory() - device_bytes;
  if (total) *total = total_memory();
  return record(sticky());
}

API gpuMemGetAddressRange(char **start, size_t *size, void *p) {
  const Allocation *a = live_allocation(p);
  REQUIRE(a, SymbolNotFound);
  if (start) *start = a->start;
  if (size) *size = a->size;
  return 0;
}

API gpuMemPtrGetInfo(void *p, size_t *size) {
  REQUIRE(size && live_allocation(p), InvalidValue);
  return gpuMemGetAddressRange(nullptr, size, p);
}

template <class Attributes> static int describe_pointer(Attributes *out, const void *p) {
  REQUIRE(out, InvalidValue);
  const Allocation *a = live_allocation(p);
  *out = {};
  out->type = decltype(out->type)(!a              ? cudaMemoryTypeUnregistered
                                  : is_pinned(a)  ? cudaMemoryTypeHost
                                  : is_managed(a) ? cudaMemoryTypeManaged
                                                  : cudaMemoryTypeDevice);
  out->device = a ? 0 : cudaInvalidDeviceId;
  out->devicePointer = a ? (void *)p : nullptr;
  out->hostPointer = is_device_only(a) ? nullptr : (void *)p;
  return 0;
}

extern "C" cudaError_t cudaPointerGetAttributes(cudaPointerAttributes *out, const void *p) {
  return (cudaError_t)describe_pointer(out, p);
}

extern "C" hipError_t hipPointerGetAttributes(hipPointerAttribute_t *out, const void *p) {
  if (int error = describe_pointer(out, p)) return (hipError_t)error;
  if (const Allocation *a = live_allocation(p)) {
    out->isManaged = is_managed(a);
    out->allocationFlags = a->flags;
  }
  return hipSuccess;
}

// All memory is in one place, so advice changes nothing. It is remembered for those who ask.
enum Residence : u8 { NOWHERE, ON_DEVICE, ON_HOST };

struct Advice {
  bool is_read_mostly;
  Residence preferred, last_prefetch;
  bool is_accessed_by[ON_HOST + 1];
};

static Residence residence_of(int device) {
  return device == 0 ? ON_DEVICE : device == cudaCpuDeviceId ? ON_HOST : NOWHERE;
}
static int device_at(cudaMemLocation at) { return at.type == cudaMemLocationTypeDevice ? at.id : cudaCpuDeviceId; }

// Visits the advice for each page of some managed memory.
template <class Visit> static int visit_advice(const void *p, size_t size, Visit visit) {
  Allocation *a = live_allocation(p);
  REQUIRE(is_managed(a) && a->holds(p, size), InvalidValue);
  TRY(sticky());
  Locked locked(allocations_mutex);
  if (!a->advice) a->advice = make<Advice>(a->size / PAGE + 1);
  const size_t offset = (const char *)p - a->start;
  for (size_t page = offset / PAGE; page * PAGE < offset + size; page++) visit(a->advice[page]);
  return 0;
}

API gpuMemPrefetchAsync(const void *p, size_t size, int device, void *stream) {
  REQUIRE_STREAM(stream);
  REQUIRE(residence_of(device), InvalidDevice);
  return visit_advice(p, size, [=](Advice &page) { page.last_prefetch = residence_of(device); });
}
API gpuMemPrefetchAsync_v2(const void *p, size_t size, cudaMemLocation location, unsigned, void *stream) {
  return gpuMemPrefetchAsync(p, size, device_at(location), stream);
}

API gpuMemAdvise(const void *p, size_t size, int advice, int device) {
  const bool is_of_access = advice == cudaMemAdviseSetAccessedBy || advice == cudaMemAdviseUnsetAccessedBy;
  const Residence place = residence_of(device);
  REQUIRE(place || !(is_of_access || advice == cudaMemAdviseSetPreferredLocation), InvalidDevice);
  return visit_advice(p, size, [=](Advice &page) {
    if (advice == cudaMemAdviseSetReadMostly) page.is_read_mostly = true;
    if (advice == cudaMemAdviseUnsetReadMostly) page.is_read_mostly = false;
    if (advice == cudaMemAdviseSetPreferredLocation) page.preferred = place;
    if (advice == cudaMemAdviseUnsetPreferredLocation) page.preferred = NOWHERE;
    if (is_of_access) page.is_accessed_by[place] = advice == cudaMemAdviseSetAccessedBy;
  });
}
API gpuMemAdvise_v2(const void *p, size_t size, int advice, cudaMemLocation location) {
  return gpuMemAdvise(p, size, advice, device_at(location));
}

API gpuStreamAttachMemAsync(void *stream, void *p, size_t size) {
  REQUIRE_STREAM(stream);
  return visit_advice(p, size, [](Advice &) {});
}
