// The driver API beside the runtime's: contexts, modules, linking, memory, streams and graphs.
// GPUs: sm_80
#include "Inputs/report.h"
#include <cudaTypedefs.h>
#include <dlfcn.h>
#include <initializer_list>
#include <string.h>

static const char *name_of(CUresult status) {
  const char *name = "?";
  cuGetErrorName(status, &name);
  return name;
}
#define TELL(call) printf("%s: %s\n", #call, name_of(call))
#define HOLDS(condition) MUST(!(condition))

#define HEADER ".version 7.0\n.target sm_52\n.address_size 64\n"

// Sets each of n words to word * factor + term, by a function of the second module.
const char *caller = HEADER R"(
.extern .func (.param .b32 result) affine(.param .b32 x, .param .b32 factor);
.visible .entry apply(.param .u32 factor, .param .u64 words) {
  .reg .b32 %r<4>; .reg .b64 %rd<4>;
  ld.param.u64 %rd1, [words]; ld.param.u32 %r1, [factor];
  mov.u32 %r2, %tid.x; mul.wide.u32 %rd2, %r2, 4; add.u64 %rd3, %rd1, %rd2;
  ld.global.u32 %r3, [%rd3];
  { .param .b32 a; .param .b32 b; .param .b32 r;
    st.param.b32 [a], %r3; st.param.b32 [b], %r1; call (r), affine, (a, b); ld.param.b32 %r3, [r]; }
  st.global.u32 [%rd3], %r3;
  ret;
})";
const char *callee = HEADER R"(
.visible .global .align 4 .u32 term = 1;
.visible .func (.param .b32 result) affine(.param .b32 x, .param .b32 factor) {
  .reg .b32 %r<4>;
  ld.param.b32 %r1, [x]; ld.param.b32 %r2, [factor]; ld.global.u32 %r3, [term];
  mad.lo.u32 %r1, %r1, %r2, %r3; st.param.b32 [result], %r1;
  ret;
})";

__global__ void add(unsigned *words, unsigned term) { words[threadIdx.x] += term; }
__global__ void sample(cudaTextureObject_t texture, float *out) { *out = tex2D<float>(texture, 1, 1); }

CUdeviceptr words;
CUfunction apply;

static void show(const char *what, CUdeviceptr from = words) {
  unsigned got[3];
  MUST(cuMemcpyDtoH(got, from, sizeof got));
  printf("%s: %u %u %u\n", what, got[0], got[1], got[2]);
}

static void use_contexts() {
  CUdevice device;
  CUcontext created, primary, current;
  TELL(cuDeviceGet(&device, 0));
  MUST(cuInit(0) || cuDeviceGet(&device, 0));
  TELL(cuMemAlloc(&words, 4));
  MUST(cuCtxCreate(&created, 0, device) || cuMemAlloc(&words, 4));
  MUST(cuDevicePrimaryCtxRetain(&primary, device) || cuCtxPushCurrent(primary));
  MUST(cuPointerGetAttribute(&current, CU_POINTER_ATTRIBUTE_CONTEXT, words) || current != created);
  MUST(cuCtxPopCurrent(&current) || current != primary || cuCtxDestroy(created));
  TELL(cuCtxSynchronize());
  // The runtime makes the primary context current, and knows nothing of the driver's errors.
  MUST(cudaFree(nullptr) || cuCtxGetCurrent(&current) || current != primary);
  TELL(cuMemFree(words));
  MUST(cudaGetLastError());
}

static void use_modules() {
  char log[1000];
  CUjit_option options[] = {CU_JIT_ERROR_LOG_BUFFER, CU_JIT_ERROR_LOG_BUFFER_SIZE_BYTES};
  void *values[] = {log, (void *)sizeof log};
  CUmodule module;
  TELL(cuModuleLoadDataEx(&module, HEADER ".entry k() { no.such; }", 2, options, values));
  HOLDS(strstr(log, "no.such") && (size_t)values[1] == strlen(log));
  TELL(cuModuleLoad(&module, "no such file"));

  CUlinkState link;
  void *image;
  CUlibrary library;
  values[1] = (void *)sizeof log;
  MUST(cuLinkCreate(2, options, values, &link));
  char wrong[] = HEADER ".entry k() { no.such; }";
  TELL(cuLinkAddData(link, CU_JIT_INPUT_PTX, wrong, sizeof wrong, "wrong.ptx", 0, nullptr, nullptr));
  HOLDS(strstr(log, "wrong.ptx"));
  for (const char *text : {caller, callee})
    MUST(cuLinkAddData(link, CU_JIT_INPUT_PTX, (void *)text, strlen(text) + 1, nullptr, 0, nullptr, nullptr));
  MUST(cuLinkComplete(link, &image, nullptr) || cuModuleLoadData(&module, image));
  MUST(cuLibraryLoadData(&library, image, nullptr, nullptr, 0, nullptr, nullptr, 0) || cuLinkDestroy(link));
  TELL(cuModuleGetFunction(&apply, module, "affine"));
  int major;
  MUST(cuDeviceGetAttribute(&major, CU_DEVICE_ATTRIBUTE_COMPUTE_CAPABILITY_MAJOR, 0) || major < 8);

  // Each load has its own variables.
  CUdeviceptr term;
  CUkernel other;
  size_t size;
  MUST(cuModuleGetFunction(&apply, module, "apply") || cuLibraryGetKernel(&other, library, "apply"));
  MUST(cuLibraryGetGlobal(&term, &size, library, "term") || size != 4 || cuMemsetD32(term, 100, 1));
  const unsigned start[] = {1, 2, 3};
  MUST(cudaMalloc((void **)&words, sizeof start) || cuMemcpyHtoD(words, start, sizeof start));
  struct {
    unsigned factor;
    CUdeviceptr words;
  } buffer = {2, words};
  size = sizeof buffer;
  void *each[] = {&buffer.factor, &buffer.words};
  void *extra[] = {CU_LAUNCH_PARAM_BUFFER_POINTER, &buffer, CU_LAUNCH_PARAM_BUFFER_SIZE, &size, CU_LAUNCH_PARAM_END};
  MUST(cuLaunchKernel(apply, 1, 1, 1, 3, 1, 1, 0, nullptr, each, nullptr));
  MUST(cuLaunchKernel(apply, 1, 1, 1, 2, 1, 1, 0, nullptr, nullptr, extra));
  MUST(cudaLaunchKernel((void *)other, 1, 1, each) || cuLibraryUnload(library));
  show("launches");
  TELL(cuLaunchKernel(apply, 1, 1, 1, 2000, 1, 1, 0, nullptr, each, nullptr));
  TELL(cuLaunchKernel(apply, 1, 1, 1, 1, 1, 1, 0, nullptr, each, extra));

  cudaFunction_t own;
  void *arguments[] = {&words, &buffer.factor};
  CUlaunchAttribute started = {CU_LAUNCH_ATTRIBUTE_LAUNCH_COMPLETION_EVENT};
  CUevent &event = started.value.launchCompletionEvent.event;
  const CUlaunchConfig configuration = {1, 1, 1, 3, 1, 1, 0, nullptr, &started, 1};
  MUST(cudaGetFuncBySymbol(&own, (void *)add) || cuEventCreate(&event, CU_EVENT_DISABLE_TIMING));
  MUST(cuLaunchKernelEx(&configuration, own, arguments, nullptr) || cuEventSynchronize(event));
  show("the program's kernel");
}

static void find_functions() {
  void *found;
  CUdriverProcAddressQueryResult result;
  auto get = (PFN_cuGetProcAddress_v12000)dlsym(dlopen("libcuda.so.1", RTLD_NOW), "cuGetProcAddress_v2");
  MUST(get("cuCtxCreate", &found, 11030, 0, &result) || found != dlsym(dlopen("libcuda.so.1", 1), "cuCtxCreate_v2"));
  MUST(get("cuLibraryUnload", &found, 11030, 0, &result) || result != CU_GET_PROC_ADDRESS_VERSION_NOT_SUFFICIENT);
  MUST(get("cuNothing", &found, 12000, 0, &result) || found || result != CU_GET_PROC_ADDRESS_SYMBOL_NOT_FOUND);
  unsigned long long own, legacy, given;
  MUST(cudaGetDriverEntryPoint("cuStreamGetId", &found, cudaEnablePerThreadDefaultStream));
  MUST(decltype(&cuStreamGetId)(found)(nullptr, &given) || cuStreamGetId(nullptr, &legacy));
  MUST(cuStreamGetId(CU_STREAM_PER_THREAD, &own) || given != own || given == legacy);
}

// Two neighbours show the same memory, and a copy goes across their border.
static void map_memory() {
  const CUmemAllocationProp properties = {CU_MEM_ALLOCATION_TYPE_PINNED, {}, {CU_MEM_LOCATION_TYPE_DEVICE, 0}};
  const CUmemAccessDesc access = {properties.location, CU_MEM_ACCESS_FLAGS_PROT_READWRITE};
  size_t size;
  CUdeviceptr start;
  CUmemGenericAllocationHandle memory;
  MUST(cuMemGetAllocationGranularity(&size, &properties, CU_MEM_ALLOC_GRANULARITY_MINIMUM));
  MUST(cuMemAddressReserve(&start, 2 * size, 0, 0, 0) || cuMemCreate(&memory, size, &properties, 0));
  MUST(cuMemMap(start, size, 0, memory, 0) || cuMemMap(start + size, size, 0, memory, 0) || cuMemRelease(memory));
  TELL(cuMemsetD8(start, 0, 1));
  MUST(cuMemSetAccess(start, 2 * size, &access, 1) || cuMemsetD8(start, 0, size));
  add<<<1, 1>>>((unsigned *)start, 7);
  show("mapped twice", start + size - 4);
  MUST(cuMemUnmap(start, 2 * size) || cuMemAddressFree(start, 2 * size));
}

static void ask_about_memory() {
  char *p = managed<char>(1 << 16);
  int is_read_mostly, preferred;
  MUST(cuMemAdvise((CUdeviceptr)p, 1 << 15, CU_MEM_ADVISE_SET_READ_MOSTLY, 0));
  MUST(cudaMemAdvise(p, 1 << 16, cudaMemAdviseSetPreferredLocation, cudaCpuDeviceId));
  MUST(cudaMemRangeGetAttribute(&is_read_mostly, 4, cudaMemRangeAttributeReadMostly, p, 1 << 16));
  MUST(cudaMemRangeGetAttribute(&preferred, 4, cudaMemRangeAttributePreferredLocation, p, 1 << 16));
  printf("read mostly %d, preferred %d\n", is_read_mostly, preferred);

  CUmemoryPool pool;
  CUdeviceptr pooled;
  cuuint64_t now, most;
  MUST(cuDeviceGetDefaultMemPool(&pool, 0) || cuMemAllocAsync(&pooled, 512, nullptr));
  MUST(cuMemFreeAsync(pooled, nullptr) || cuStreamSynchronize(nullptr));
  MUST(cuMemPoolGetAttribute(pool, CU_MEMPOOL_ATTR_USED_MEM_CURRENT, &now));
  MUST(cuMemPoolGetAttribute(pool, CU_MEMPOOL_ATTR_USED_MEM_HIGH, &most) || now != 0 || most != 512);
}

static void use_textures() {
  const unsigned char texels[2][3] = {{0, 0, 0}, {0, 0, 51}};
  const CUDA_ARRAY_DESCRIPTOR shape = {2, 2, CU_AD_FORMAT_UNSIGNED_INT8, 1};
  CUDA_RESOURCE_DESC resource = {CU_RESOURCE_TYPE_ARRAY};
  MUST(cuArrayCreate(&resource.res.array.hArray, &shape));
  CUDA_MEMCPY2D copy = {1, 0, CU_MEMORYTYPE_HOST, texels, 0, nullptr, sizeof *texels};
  copy.dstMemoryType = CU_MEMORYTYPE_ARRAY;
  copy.dstArray = resource.res.array.hArray;
  copy.WidthInBytes = copy.Height = 2;
  const CUDA_TEXTURE_DESC sampling = {};
  CUtexObject texture;
  MUST(cuMemcpy2D(&copy) || cuTexObjectCreate(&texture, &resource, &sampling, nullptr));
  float *out = managed<float>(1);
  sample<<<1, 1>>>(texture, out);
  MUST(cuCtxSynchronize() || cuTexObjectDestroy(texture) || cuArrayDestroy(copy.dstArray));
  printf("texel %.1f\n", *out);
}

static void use_graphs() {
  CUstream stream, signaller;
  CUgraph graph;
  CUgraphNode fill, kernel;
  MUST(cuStreamCreate(&stream, CU_STREAM_NON_BLOCKING) || cuStreamCreate(&signaller, CU_STREAM_NON_BLOCKING));
  MUST(cuStreamBeginCapture(stream, CU_STREAM_CAPTURE_MODE_GLOBAL) || cuMemsetD32Async(words, 5, 3, stream));
  size_t count = 1;
  CUDA_MEMSET_NODE_PARAMS filled;
  MUST(cuStreamEndCapture(stream, &graph) || cuGraphGetNodes(graph, &fill, &count));
  MUST(cuGraphMemsetNodeGetParams(fill, &filled) || filled.dst != words || filled.value != 5 || filled.width != 3);

  unsigned factor = 2;
  void *each[] = {&factor, &words};
  CUgraphNodeParams launch = {CU_GRAPH_NODE_TYPE_KERNEL};
  launch.kernel = {apply, 1, 1, 1, 3, 1, 1, 0, each};
  static volatile bool is_destroyed;
  CUuserObject object;
  CUgraphExec exec;
  MUST(cuUserObjectCreate(&object, nullptr, [](void *) { is_destroyed = true; }, 1, CU_USER_OBJECT_NO_DESTRUCTOR_SYNC));
  MUST(cuGraphAddNode(&kernel, graph, &fill, 1, &launch));
  MUST(cuGraphRetainUserObject(graph, object, 1, CU_GRAPH_USER_OBJECT_MOVE) || cuGraphInstantiate(&exec, graph, 0));
  factor = 3;
  MUST(cuGraphExecNodeSetParams(exec, kernel, &launch) || cuGraphDestroy(graph));

  // The launch is held back until another stream writes a word, and keeps the object alive so long.
  const CUdeviceptr flag = (CUdeviceptr)managed<unsigned>(1);
  MUST(cuStreamWaitValue32(stream, flag, 9, CU_STREAM_WAIT_VALUE_GEQ));
  MUST(cuGraphLaunch(exec, stream) || cuGraphExecDestroy(exec) || is_destroyed);
  TELL(cuStreamQuery(stream));
  MUST(cuStreamWriteValue32(signaller, flag, 10, 0) || cuStreamSynchronize(stream));
  while (!is_destroyed) continue;
  show("graph");
}

int main() {
  use_contexts();
  use_modules();
  find_functions();
  map_memory();
  ask_about_memory();
  use_textures();
  use_graphs();
}
