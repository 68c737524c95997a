// Launches, and what can be asked about a kernel.

static int find_kernel(const void *handle, Binding **found) {
  const Binding *b = *found = binding_of(handle);
  if (b && !b->program) {
    fprintf(stderr, "gocc: error: a kernel that was compiled for a real GPU cannot run on the CPU; rebuild it\n");
    return record(cudaErrorNoKernelImageForDevice);
  }
  REQUIRE(b && b->kernel, InvalidDeviceFunction);
  return 0;
}

#define KERNEL_BINDING(b, handle) Binding *b; TRY(find_kernel(handle, &b))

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
  const Chip &chip = device_for(b->program);
  size_t shared = round_up(b->kernel->static_shared + dynamic_shared + chip.reserved_shared(), 128);
  size_t by_threads = chip.threads_per_processor() / round_up(threads, chip.warp_size);
  size_t by_shared = chip.shared_per_processor() / most<size_t>(shared, 1);
  return least<size_t>(chip.blocks_per_processor(), least(by_threads, by_shared));
}

// Clusters need the code of a chip that has them.
static unsigned largest_cluster(const Binding *b) {
  if (b->program->chip.sm < 90) return 1;
  return b->allows_large_clusters ? MAX_CLUSTER : MAX_CLUSTER / 2;
}

static int check_configuration(const Binding *b, const Configuration &c) {
  const Chip &chip = device_for(b->program);
  REQUIRE(volume(c.grid) && c.grid.x <= MAX_GRID_X && c.grid.y <= MAX_GRID_YZ && c.grid.z <= MAX_GRID_YZ,
          InvalidConfiguration);
  REQUIRE(c.block.x <= MAX_THREADS && c.block.y <= MAX_THREADS && c.block.z <= chip.max_block_z(),
          InvalidConfiguration);
  REQUIRE(volume(c.block) && volume(c.block) <= MAX_THREADS, InvalidConfiguration);
  REQUIRE(!chip.is_amd || (u64)c.grid.x * c.block.x <= ~0u, InvalidConfiguration);
  REQUIRE(volume(c.block) <= max_threads_of(c.kernel) && c.shared <= b->max_dynamic_shared &&
              c.kernel->static_shared <= chip.shared_per_block(),
          InvalidValue);
  const size_t *block = c.kernel->required_block;
  REQUIRE(!block[0] || (c.block.x == block[0] && c.block.y == block[1] && c.block.z == block[2]), InvalidValue);
  REQUIRE(!c.kernel->max_cluster || volume(c.cluster) <= c.kernel->max_cluster, InvalidClusterSize);
  REQUIRE(!c.kernel->needs_cluster || c.has_clusters, InvalidClusterSize);
  REQUIRE(!c.is_cooperative || volume(c.grid) <= PROCESSORS * resident_blocks(b, volume(c.block), c.shared),
          CooperativeLaunchTooLarge);
  REQUIRE(volume(c.cluster) && volume(c.cluster) <= largest_cluster(b), InvalidClusterSize);
  REQUIRE(c.grid.x % c.cluster.x == 0 && c.grid.y % c.cluster.y == 0 && c.grid.z % c.cluster.z == 0,
          InvalidClusterSize);
  return 0;
}

// Makes the task of a launch, still without its arguments.
static int make_launch(Task **task, const void *handle, dim3 grid, dim3 block, size_t shared, bool is_cooperative,
                       const Triple *cluster) {
  KERNEL_BINDING(b, handle);
  const Kernel *k = b->kernel;
  Triple required = {(unsigned)k->cluster[0], (unsigned)k->cluster[1], (unsigned)k->cluster[2]};
  REQUIRE(!cluster || !required.x || memcmp(cluster, &required, sizeof required) == 0, InvalidClusterSize);
  Configuration c = {b->program,
                     k,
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
  c.resident = PROCESSORS * resident_blocks(b, volume(c.block), c.shared);
  *task = make_task(nullptr, sizeof c + k->arguments_size);
  *(Configuration *)(*task)->data() = c;
  return 0;
}

static const Kernel *kernel_of(Task *task) { return ((Configuration *)task->data())->kernel; }
static char *arguments_of(Task *task) { return task->data() + sizeof(Configuration); }

static bool is_set(const char *variable) {
  const char *value = getenv(variable);
  return value && atol(value) != 0;
}

// The vendors' switches for debugging make each launch wait for its kernel.
static Timing timing_of_launch(const Stream *stream) {
  static int once;
  static bool blocks;
  pthread_once(&once, [] { blocks = is_set("CUDA_LAUNCH_BLOCKING") || is_set("HIP_LAUNCH_BLOCKING"); });
  return blocks && stream && !stream->capture ? BLOCKING : ASYNC;
}

static int launch(const void *handle, dim3 grid, dim3 block, void **arguments, size_t shared, void *stream,
                  bool is_cooperative, const Triple *cluster = nullptr) {
  TRY(sticky());
  Task *task;
  TRY(make_launch(&task, handle, grid, block, shared, is_cooperative, cluster));
  const Table<Parameter> parameters = kernel_of(task)->parameters;
  if (!arguments && parameters.count > 0) {
    free(task);
    return record(cudaErrorInvalidValue);
  }
  for (const Parameter &p : parameters) __builtin_memcpy(arguments_of(task) + p.offset, *arguments++, p.size);
  limit_backlog();
  return record(submit(stream, task, timing_of_launch(stream_of(stream))));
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

API host_cudaLaunchKernelExC(const cudaLaunchConfig_t *c, const void *kernel, void **arguments) {
  REQUIRE(c, InvalidValue);
  bool is_cooperative = false;
  const Triple *cluster = nullptr;
  for (const cudaLaunchAttribute *a = c->attrs; a < c->attrs + c->numAttrs; a++) {
    if (a->id == cudaLaunchAttributeCooperative) is_cooperative = a->val.cooperative;
    if (a->id == cudaLaunchAttributeClusterDimension) cluster = (const Triple *)&a->val.clusterDim;
  }
  TRY(launch(kernel, c->gridDim, c->blockDim, arguments, c->dynamicSmemBytes, c->stream, is_cooperative, cluster));
  // A GPU may record these while the kernel runs, and does so when it ends at the latest.
  for (const cudaLaunchAttribute *a = c->attrs; a < c->attrs + c->numAttrs; a++)
    if (a->id == cudaLaunchAttributeProgrammaticEvent || a->id == cudaLaunchAttributeLaunchCompletionEvent)
      TRY(gpuEventRecord((Event *)a->val.programmaticEvent.event, c->stream));
  return 0;
}

template <class Attributes> static int get_attributes(Attributes *out, const void *kernel) {
  REQUIRE(out, InvalidValue);
  KERNEL_BINDING(b, kernel);
  *out = {};
  for (const Variable &v : b->program->tables->variables)
    out->constSizeBytes += v.is_constant && v.is_host_visible && v.unit == b->kernel->unit ? v.size : 0;
  out->sharedSizeBytes = b->kernel->static_shared;
  out->maxThreadsPerBlock = max_threads_of(b->kernel);
  out->numRegs = 32;
  out->ptxVersion = out->binaryVersion = b->program->chip.sm;
  out->maxDynamicSharedSizeBytes = b->max_dynamic_shared;
  out->preferredShmemCarveout = b->carveout;
  return 0;
}

extern "C" cudaError_t cudaFuncGetAttributes(cudaFuncAttributes *out, const void *kernel) {
  if (int error = get_attributes(out, kernel)) return (cudaError_t)error;
  const Binding *b = binding_of(kernel);
  out->requiredClusterWidth = b->kernel->cluster[0];
  out->requiredClusterHeight = b->kernel->cluster[1];
  out->requiredClusterDepth = b->kernel->cluster[2];
  out->clusterDimMustBeSet = b->kernel->cluster[0] != 0;
  out->nonPortableClusterSizeAllowed = b->allows_large_clusters;
  return cudaSuccess;
}
extern "C" hipError_t hipFuncGetAttributes(hipFuncAttributes *out, const void *kernel) {
  return (hipError_t)get_attributes(out, kernel);
}

API gpuFuncSetAttribute(const void *kernel, int attribute, int value) {
  KERNEL_BINDING(b, kernel);
  if (attribute == cudaFuncAttributeMaxDynamicSharedMemorySize) {
    const size_t most_shared = device_for(b->program).most_shared_per_block();
    REQUIRE(value >= 0 && b->kernel->static_shared + value <= most_shared, InvalidValue);
    b->max_dynamic_shared = value;
    if (b->kernel->handle) binding_of(b->kernel->handle)->max_dynamic_shared = value;
  } else if (attribute == cudaFuncAttributePreferredSharedMemoryCarveout) {
    REQUIRE(value >= -1 && value <= 100, InvalidValue);
    b->carveout = value;
  } else if (attribute == cudaFuncAttributeClusterSchedulingPolicyPreference) {
    REQUIRE(unsigned(value) <= cudaClusterSchedulingPolicyLoadBalancing, InvalidValue);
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
  REQUIRE(largest_cluster(b) > 1, NotSupported);
  return give<int>(out, largest_cluster(b));
}

API gpuOccupancyMaxActiveClusters(int *out, const void *kernel, const cudaLaunchConfig_t *c) {
  KERNEL_BINDING(b, kernel);
  REQUIRE(c, InvalidValue);
  u64 size = b->kernel->cluster[0] * b->kernel->cluster[1] * b->kernel->cluster[2];
  for (const cudaLaunchAttribute *a = c->attrs; a < c->attrs + c->numAttrs; a++)
    if (a->id == cudaLaunchAttributeClusterDimension) size = volume(*(const Triple *)&a->val.clusterDim);
  REQUIRE(largest_cluster(b) > 1 && size, InvalidClusterSize);
  return give<int>(
      out, PROCESSORS * resident_blocks(b, c->blockDim.x * c->blockDim.y * c->blockDim.z, c->dynamicSmemBytes) / size);
}

API gpuOccupancyAvailableDynamicSMemPerBlock(size_t *out, const void *kernel, int blocks, int threads) {
  KERNEL_BINDING(b, kernel);
  REQUIRE(blocks > 0 && (int)resident_blocks(b, threads, 0) >= blocks, InvalidValue);
  const Chip &chip = device_for(b->program);
  size_t share = chip.shared_per_processor() / blocks / 128 * 128;
  return give(out, least(share - chip.reserved_shared() - b->kernel->static_shared, b->max_dynamic_shared));
}

API gpuOccupancyMaxPotentialBlockSize(int *grid, int *block, const void *kernel, size_t shared, int limit) {
  KERNEL_BINDING(b, kernel);
  REQUIRE(grid && block, InvalidValue);
  const int warp_size = b->program->chip.warp_size;
  *grid = *block = 0;
  for (int threads = limit > 0 ? least<int>(limit, max_threads_of(b->kernel)) : max_threads_of(b->kernel); threads > 0;
       threads = (threads - 1) / warp_size * warp_size)
    if (int blocks = PROCESSORS * resident_blocks(b, threads, shared); blocks * threads > *grid * *block) {
      *grid = blocks;
      *block = threads;
    }
  return 0;
}
