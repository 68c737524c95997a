// Registration, launches, and what can be asked about a kernel.

// Ties what the host's code has for a kernel or a variable to the real one.
struct Binding {
  Binding *next;
  const void *handle;
  const Kernel *kernel;
  const Variable *variable;
  size_t max_dynamic_shared;
  int carveout;
  bool allows_large_clusters;
};

constexpr unsigned BUCKETS = 257;
static Binding *bindings[BUCKETS];

static Binding *bind(const void *handle) {
  Binding *b = make<Binding>(), *&bucket = bindings[(size_t)handle % BUCKETS];
  b->handle = handle;
  b->next = bucket;
  return bucket = b;
}

static Binding *binding_of(const void *handle) {
  Binding *b = bindings[(size_t)handle % BUCKETS];
  while (b && b->handle != handle) b = b->next;
  return b;
}

static Binding *kernel_binding(const void *handle) {
  Binding *b = binding_of(handle);
  return b && b->kernel ? b : nullptr;
}

struct FatBinary {
  int magic, version;
  const char *unit;
};
// Code that was compiled for a real GPU belongs to no unit.
static long unit_of(const FatBinary *image) {
  const size_t length = sizeof IMAGE_PREFIX - 1;
  return memcmp(image->unit, IMAGE_PREFIX, length) == 0 ? atol(image->unit + length) : -2;
}

extern "C" const FatBinary *__gpuRegisterFatBinary(const FatBinary *image) {
  host_thread();
  return image;
}
extern "C" void __gpuRegisterFatBinaryEnd(const FatBinary *) {}
extern "C" void __gpuUnregisterFatBinary(const FatBinary *) {}
extern "C" char __gpuInitModule(const FatBinary *) { return 1; }

API __gpuRegisterFunction(const FatBinary *image, const void *handle, const char *, const char *symbol) {
  for (const Kernel &k : gocc_program.kernels) {
    if (k.unit != unit_of(image) || strcmp(k.symbol, symbol) != 0) continue;
    Binding *b = bind(handle);
    b->kernel = &k;
    b->max_dynamic_shared = SHARED_PER_BLOCK - least(k.static_shared, SHARED_PER_BLOCK);
    b->carveout = -1;
  }
  return 0;
}

static const Variable *find_variable(const FatBinary *image, const char *symbol) {
  for (const Variable &v : gocc_program.variables)
    if (v.is_host_visible && (v.unit == unit_of(image) || v.unit == -1) && strcmp(v.symbol, symbol) == 0) return &v;
  return nullptr;
}

extern "C" void __gpuRegisterVar(const FatBinary *image, const void *handle, const char *, const char *symbol) {
  bind(handle)->variable = find_variable(image, symbol);
}

extern "C" void __gpuRegisterManagedVar(const FatBinary *image, void **pointer, const void *, const char *symbol) {
  const Variable *v = find_variable(image, symbol);
  if (!v) return;
  *pointer = v->address;
  bind(v->address)->variable = bind(pointer)->variable = v;
  live_allocation(v->address)->flags = cudaMemAttachGlobal;
}

API __gpuPushCallConfiguration(dim3 grid, dim3 block, size_t shared, void *stream) {
  HostThread *self = host_thread();
  REQUIRE(self->configuration_count < sizeof self->configurations / sizeof *self->configurations, InvalidConfiguration);
  self->configurations[self->configuration_count++] = {grid, block, shared, stream};
  return 0;
}

API __gpuPopCallConfiguration(dim3 *grid, dim3 *block, size_t *shared, void **stream) {
  HostThread *self = host_thread();
  *grid = *block = dim3(0, 0, 0);
  *shared = 0;
  *stream = nullptr;
  REQUIRE(self->configuration_count > 0, MissingConfiguration);
  const auto &c = self->configurations[--self->configuration_count];
  *grid = c.grid;
  *block = c.block;
  *shared = c.shared;
  *stream = c.stream;
  return 0;
}

static unsigned max_threads_of(const Kernel *k) {
  return k->max_threads ? least<size_t>(k->max_threads, MAX_THREADS) : MAX_THREADS;
}

// Registers are not counted, since there is no machine code for the GPU.
static unsigned resident_blocks(const Binding *b, unsigned threads, size_t dynamic_shared) {
  if (threads == 0 || threads > max_threads_of(b->kernel) || dynamic_shared > b->max_dynamic_shared) return 0;
  size_t shared = round_up(b->kernel->static_shared + dynamic_shared + RESERVED_SHARED, 128);
  return least<size_t>(least<size_t>(BLOCKS_PER_PROCESSOR, THREADS_PER_PROCESSOR / round_up(threads, WARP_SIZE)),
                       SHARED_PER_PROCESSOR / most<size_t>(shared, 1));
}

static int check_configuration(const Binding *b, const Configuration &c) {
  REQUIRE(volume(c.grid) && c.grid.x <= MAX_GRID_X && c.grid.y <= MAX_GRID_YZ && c.grid.z <= MAX_GRID_YZ,
          InvalidConfiguration);
  REQUIRE(c.block.x <= MAX_THREADS && c.block.y <= MAX_THREADS && c.block.z <= MAX_BLOCK_Z, InvalidConfiguration);
  REQUIRE(volume(c.block) && volume(c.block) <= MAX_THREADS, InvalidConfiguration);
  REQUIRE(!IS_AMD || (u64)c.grid.x * c.block.x <= ~0u, InvalidConfiguration);
  REQUIRE(volume(c.block) <= max_threads_of(c.kernel) && c.shared <= b->max_dynamic_shared &&
              c.kernel->static_shared <= SHARED_PER_BLOCK,
          InvalidValue);
  REQUIRE(!c.is_cooperative || volume(c.grid) <= PROCESSORS * resident_blocks(b, volume(c.block), c.shared),
          CooperativeLaunchTooLarge);
  REQUIRE(volume(c.cluster) && volume(c.cluster) <= (SM < 90                    ? 1
                                                     : b->allows_large_clusters ? MAX_CLUSTER
                                                                                : MAX_CLUSTER / 2),
          InvalidClusterSize);
  REQUIRE(c.grid.x % c.cluster.x == 0 && c.grid.y % c.cluster.y == 0 && c.grid.z % c.cluster.z == 0,
          InvalidClusterSize);
  return 0;
}

static int launch(const void *handle, dim3 grid, dim3 block, void **arguments, size_t shared, void *stream,
                  bool is_cooperative, const Triple *cluster = nullptr) {
  TRY(sticky());
  const Binding *b = kernel_binding(handle);
  REQUIRE(b, InvalidDeviceFunction);
  const Kernel *k = b->kernel;
  Triple required = {(unsigned)k->cluster[0], (unsigned)k->cluster[1], (unsigned)k->cluster[2]};
  REQUIRE(!cluster || !required.x || memcmp(cluster, &required, sizeof required) == 0, InvalidClusterSize);
  Configuration c = {k,
                     handle,
                     {grid.x, grid.y, grid.z},
                     {block.x, block.y, block.z},
                     cluster      ? *cluster
                     : required.x ? required
                                  : Triple{1, 1, 1},
                     shared,
                     is_cooperative,
                     cluster || required.x};
  TRY(check_configuration(b, c));
  REQUIRE(arguments || k->parameters.count == 0, InvalidValue);
  Task *task = make_task(nullptr, sizeof c + k->arguments_size);
  *(Configuration *)task->data() = c;
  for (const Parameter &p : k->parameters) __builtin_memcpy(task->data() + sizeof c + p.offset, *arguments++, p.size);
  return record(submit(stream, task));
}

API gpuLaunchKernel(const void *kernel, dim3 grid, dim3 block, void **arguments, size_t shared, void *stream) {
  return launch(kernel, grid, block, arguments, shared, stream, false);
}

// HIP passes the size in 32 bits, and no larger one is valid.
API gpuLaunchCooperativeKernel(const void *kernel, dim3 grid, dim3 block, void **arguments, unsigned shared,
                               void *stream) {
  return launch(kernel, grid, block, arguments, shared, stream, true);
}

API host_hipExtLaunchKernel(const void *kernel, dim3 grid, dim3 block, void **arguments, size_t shared, void *stream,
                            Event *start, Event *end) {
  if (start) TRY(gpuEventRecord(start, stream));
  TRY(gpuLaunchKernel(kernel, grid, block, arguments, shared, stream));
  return end ? gpuEventRecord(end, stream) : 0;
}

extern "C" cudaError_t cudaLaunchKernelExC(const cudaLaunchConfig_t *c, const void *kernel, void **arguments) {
  if (!c) return (cudaError_t)record(cudaErrorInvalidValue);
  bool is_cooperative = false;
  const Triple *cluster = nullptr;
  for (const cudaLaunchAttribute *a = c->attrs; a < c->attrs + c->numAttrs; a++) {
    if (a->id == cudaLaunchAttributeCooperative) is_cooperative = a->val.cooperative;
    if (a->id == cudaLaunchAttributeClusterDimension) cluster = (const Triple *)&a->val.clusterDim;
    if (a->id == cudaLaunchAttributeProgrammaticEvent || a->id == cudaLaunchAttributeLaunchCompletionEvent)
      return (cudaError_t)record(cudaErrorNotSupported);
  }
  return (cudaError_t)launch(kernel, c->gridDim, c->blockDim, arguments, c->dynamicSmemBytes, c->stream, is_cooperative,
                             cluster);
}

#define KERNEL_BINDING(b, handle) Binding *b = kernel_binding(handle); REQUIRE(b, InvalidDeviceFunction)

template <class Attributes> static int get_attributes(Attributes *out, const void *kernel) {
  REQUIRE(out, InvalidValue);
  KERNEL_BINDING(b, kernel);
  *out = {};
  for (const Variable &v : gocc_program.variables)
    out->constSizeBytes += v.is_constant && v.is_host_visible && v.unit == b->kernel->unit ? v.size : 0;
  out->sharedSizeBytes = b->kernel->static_shared;
  out->maxThreadsPerBlock = max_threads_of(b->kernel);
  out->numRegs = 32;
  out->ptxVersion = out->binaryVersion = SM;
  out->maxDynamicSharedSizeBytes = b->max_dynamic_shared;
  out->preferredShmemCarveout = b->carveout;
  return 0;
}

extern "C" cudaError_t cudaFuncGetAttributes(cudaFuncAttributes *out, const void *kernel) {
  return (cudaError_t)get_attributes(out, kernel);
}
extern "C" hipError_t hipFuncGetAttributes(hipFuncAttributes *out, const void *kernel) {
  return (hipError_t)get_attributes(out, kernel);
}

API gpuFuncSetAttribute(const void *kernel, int attribute, int value) {
  KERNEL_BINDING(b, kernel);
  if (attribute == cudaFuncAttributeMaxDynamicSharedMemorySize) {
    REQUIRE(value >= 0 && b->kernel->static_shared + value <= MOST_SHARED_PER_BLOCK, InvalidValue);
    b->max_dynamic_shared = value;
  } else if (attribute == cudaFuncAttributePreferredSharedMemoryCarveout) {
    REQUIRE(value >= -1 && value <= 100, InvalidValue);
    b->carveout = value;
  } else {
    REQUIRE(attribute == cudaFuncAttributeNonPortableClusterSizeAllowed, InvalidValue);
    b->allows_large_clusters = value;
  }
  return 0;
}

API gpuFuncSetCacheConfig(const void *kernel, int) {
  KERNEL_BINDING(b, kernel);
  return 0;
}
API gpuFuncSetSharedMemConfig(const void *kernel, int) {
  KERNEL_BINDING(b, kernel);
  return 0;
}
API gpuFuncGetName(const char **out, const void *kernel) {
  KERNEL_BINDING(b, kernel);
  return give(out, b->kernel->symbol);
}

API gpuFuncGetParamInfo(const void *kernel, size_t index, size_t *offset, size_t *size) {
  KERNEL_BINDING(b, kernel);
  REQUIRE(index < b->kernel->parameters.count, InvalidValue);
  if (size) *size = b->kernel->parameters.rows[index].size;
  return give(offset, b->kernel->parameters.rows[index].offset);
}

API gpuOccupancyMaxActiveBlocksPerMultiprocessor(int *out, const void *kernel, int threads, size_t shared) {
  KERNEL_BINDING(b, kernel);
  REQUIRE(threads > 0, InvalidValue);
  return give(out, (int)resident_blocks(b, threads, shared));
}

API gpuOccupancyMaxActiveBlocksPerMultiprocessorWithFlags(int *out, const void *kernel, int threads, size_t shared,
                                                          unsigned) {
  return gpuOccupancyMaxActiveBlocksPerMultiprocessor(out, kernel, threads, shared);
}

API gpuOccupancyMaxPotentialClusterSize(int *out, const void *kernel) {
  KERNEL_BINDING(b, kernel);
  REQUIRE(SM >= 90, NotSupported);
  return give<int>(out, b->allows_large_clusters ? MAX_CLUSTER : MAX_CLUSTER / 2);
}

API gpuOccupancyMaxActiveClusters(int *out, const void *kernel, const cudaLaunchConfig_t *c) {
  KERNEL_BINDING(b, kernel);
  REQUIRE(c, InvalidValue);
  u64 size = b->kernel->cluster[0] * b->kernel->cluster[1] * b->kernel->cluster[2];
  for (const cudaLaunchAttribute *a = c->attrs; a < c->attrs + c->numAttrs; a++)
    if (a->id == cudaLaunchAttributeClusterDimension) size = volume(*(const Triple *)&a->val.clusterDim);
  REQUIRE(SM >= 90 && size, InvalidClusterSize);
  return give<int>(
      out, PROCESSORS * resident_blocks(b, c->blockDim.x * c->blockDim.y * c->blockDim.z, c->dynamicSmemBytes) / size);
}

API gpuOccupancyAvailableDynamicSMemPerBlock(size_t *out, const void *kernel, int blocks, int threads) {
  KERNEL_BINDING(b, kernel);
  REQUIRE(blocks > 0 && (int)resident_blocks(b, threads, 0) >= blocks, InvalidValue);
  return give(out, least(SHARED_PER_PROCESSOR / blocks / 128 * 128 - RESERVED_SHARED - b->kernel->static_shared,
                         b->max_dynamic_shared));
}

API gpuOccupancyMaxPotentialBlockSize(int *grid, int *block, const void *kernel, size_t shared, int limit) {
  KERNEL_BINDING(b, kernel);
  REQUIRE(grid && block, InvalidValue);
  *grid = *block = 0;
  for (int threads = limit > 0 ? least<int>(limit, max_threads_of(b->kernel)) : max_threads_of(b->kernel); threads > 0;
       threads = (threads - 1) / WARP_SIZE * WARP_SIZE)
    if (int blocks = PROCESSORS * resident_blocks(b, threads, shared); blocks * threads > *grid * *block) {
      *grid = blocks;
      *block = threads;
    }
  return 0;
}
