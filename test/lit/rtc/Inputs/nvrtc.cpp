// Uses both libraries, and prints FAILED for each thing that is not as it should be.
#include <errno.h>
#include <fcntl.h>
#include <hip/hiprtc.h>
#include <nvrtc.h>
#include <pthread.h>
#include <signal.h>
#include <stdio.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

#include <initializer_list>

#define EXPECT(...) ((__VA_ARGS__) || printf("FAILED at line %d: %s\n", __LINE__, #__VA_ARGS__))

using Words = std::initializer_list<const char *>;
static const char *const KERNEL = "extern \"C\" __global__ void k(float *p) { *p = *p * p[1] + 1; }";

struct Compiled {
  nvrtcProgram program;
  nvrtcResult status;
  char *ptx, *log;

  Compiled(const char *source, Words options = {}, Words names = {}, Words headers = {}, Words header_names = {}) {
    EXPECT(!nvrtcCreateProgram(&program, source, "k.cu", headers.size(), headers.begin(), header_names.begin()));
    for (const char *name : names) EXPECT(!nvrtcAddNameExpression(program, name));
    status = nvrtcCompileProgram(program, options.size(), options.begin());
    size_t size;
    EXPECT(!nvrtcGetPTXSize(program, &size) && !nvrtcGetPTX(program, ptx = new char[size]) && strlen(ptx) + 1 == size);
    EXPECT(!nvrtcGetProgramLogSize(program, &size) && !nvrtcGetProgramLog(program, log = new char[size]));
    fputs(log, stdout);
  }
  ~Compiled() {
    EXPECT(!nvrtcDestroyProgram(&program) && !program);
    delete[] ptx;
    delete[] log;
  }
  bool has(const char *text) const { return status == NVRTC_SUCCESS && strstr(ptx, text); }
  bool lowers(const char *expression, const char *symbol) const {
    const char *name;
    return !nvrtcGetLoweredName(program, expression, &name) && !strcmp(name, symbol) && has(symbol);
  }
};

static void outputs() {
  const Compiled virtual_one(KERNEL, {"--gpu-architecture", "compute_75"}), real(KERNEL, {"-arch=sm_80", "-ftz=true"});
  EXPECT(virtual_one.has(".target sm_75") && real.has(".target sm_80") && real.has(".ftz"));
  EXPECT(Compiled(KERNEL).has(".target sm_52") && !Compiled(KERNEL, {"--fmad=false"}).has("fma."));
  EXPECT(Compiled("__device__ int f() { return 1; }", {"-dc"}).has("_Z1fv"));
  size_t size;
  EXPECT(!nvrtcGetCUBINSize(virtual_one.program, &size) && size == 0);
  static char cubin[1 << 16];
  EXPECT(!nvrtcGetCUBINSize(real.program, &size) && size < sizeof cubin && !nvrtcGetCUBIN(real.program, cubin));
  EXPECT(!memcmp(cubin, "\177ELF", 4));
}

static void environment() {
  const char *source = R"(
    #if !__CUDACC_RTC__ || __CUDACC_VER_MAJOR__ != 12 || __CUDA_ARCH__ != 520 || __cplusplus != 201402
    #error
    #endif
    #if defined __GNUC__ || defined __clang__ || defined __NVCC__ || defined __linux__ || defined INT_MAX
    #error
    #endif
    #include <cuda_fp16.h>
    #include <type_traits>
    #include <on_disk.h>
    #include "beside.h"
    #include "a/outer.h"
    static_assert(ON_DISK + BESIDE + INNER + FIRST + PAIR == 2 && SPACED == 4, "");
    typedef float uint8_t;
    namespace std { struct size_t; int min, sqrt; }
    int twice(int x) { return 2 * x; }
    __global__ void k(half *p, int x) { for (int i : {1, 2}) p[i] = twice(std::move(x)) + sizeof(size_t); })";
  EXPECT(Compiled(source, {"-std=c++14", "-default-device", "-I", "folder", "-DPAIR=(1,2)", "-D SPACED=4", "-w", "--pch",
                           "--minimal", "--pre-include=first.h"}, {},
                  {"namespace std { template <class> struct is_same; }", "#include \"inner.h\"", "#define INNER -4",
                   "#define FIRST 2"},
                  {"type_traits", "a/outer.h", "inner.h", "first.h"}).has(".entry"));
  EXPECT(Compiled("#if !__has_include(\"beside.h\")\n__global__ void k() {}\n#endif", {"-no-source-include"}).has("_Z1kv"));
}

static void names() {
  const Compiled c("template <class T> __global__ void k(T) {} __global__ void o(int) {} __global__ void o(float) {}"
                   "namespace n { __constant__ int c[4]; template <class T> __device__ T v; } __device__ int unused;",
                   {}, {"k<int>", "&k<char>", "(void (*)(float))o", "n::c", "&n::v<int>"});
  EXPECT(c.lowers("k<int>", "_Z1kIiEvT_") && c.lowers("&k<char>", "_Z1kIcEvT_") && c.lowers("(void (*)(float))o", "_Z1of"));
  EXPECT(c.lowers("n::c", "_ZN1n1cE") && c.lowers("&n::v<int>", "_ZN1n1vIiEE") && c.has("unused") && !c.has("__gocc"));
  const char *name;
  EXPECT(nvrtcGetLoweredName(c.program, "k<long>", &name) == NVRTC_ERROR_NAME_EXPRESSION_NOT_VALID);
  EXPECT(nvrtcAddNameExpression(c.program, "k<long>") == NVRTC_ERROR_NO_NAME_EXPRESSIONS_AFTER_COMPILATION);
}

static void errors() {
  EXPECT(Compiled("__global__ void k() {\nint x = missing;\n}").status == NVRTC_ERROR_COMPILATION);
  EXPECT(Compiled("#include <stdint.h>").status == NVRTC_ERROR_COMPILATION);
  EXPECT(Compiled("__device__ void f() {}", {}, {"&f"}).status == NVRTC_ERROR_COMPILATION);
  for (const char *option : {"-O3", "-arch=sm_35", "-dlto"})
    EXPECT(Compiled(KERNEL, {option}).status == NVRTC_ERROR_INVALID_OPTION);
  EXPECT(!strcmp(nvrtcGetErrorString(NVRTC_ERROR_CANCELLED), "NVRTC_ERROR_CANCELLED"));

  nvrtcProgram program;
  EXPECT(nvrtcCreateProgram(&program, nullptr, nullptr, 0, nullptr, nullptr) == NVRTC_ERROR_INVALID_INPUT);
  EXPECT(!nvrtcCreateProgram(&program, KERNEL, nullptr, 0, nullptr, nullptr));
  EXPECT(!nvrtcSetFlowCallback(program, [](void *, void *) { return 1; }, nullptr));
  EXPECT(nvrtcCompileProgram(program, 0, nullptr) == NVRTC_ERROR_CANCELLED);
}

static hiprtcProgram compile_hip(const char *source, Words options, hiprtcResult expected, const char *name = nullptr) {
  hiprtcProgram program;
  EXPECT(!hiprtcCreateProgram(&program, source, "k.hip", 0, nullptr, nullptr));
  EXPECT(!name || !hiprtcAddNameExpression(program, name));
  EXPECT(hiprtcCompileProgram(program, options.size(), options.begin()) == expected);
  char log[1000] = "";
  size_t size;
  EXPECT(!hiprtcGetProgramLogSize(program, &size) && size < sizeof log && !hiprtcGetProgramLog(program, log));
  if (size > 0) puts(log);
  return program;
}

static void hip() {
  static char code[1 << 16];
  size_t size;
  const char *name;
  hiprtcProgram p = compile_hip("template <class T> __global__ void k(T *p) { *p = __HIPCC_RTC__ + threadIdx.x; }",
                                {"--gpu-architecture=gfx1100", "-O2"}, HIPRTC_SUCCESS, "k<half>");
  EXPECT(!hiprtcGetLoweredName(p, "k<half>", &name) && !hiprtcGetCodeSize(p, &size) && !hiprtcGetCode(p, code));
  EXPECT(!memcmp(code, "\177ELF", 4) && memmem(code, size, name, strlen(name)) && memmem(code, size, "gfx1100", 7));
  compile_hip("int x = missing;", {}, HIPRTC_ERROR_COMPILATION);

  hiprtcLinkState link;
  EXPECT(!hiprtcLinkCreate(0, nullptr, nullptr, &link));
  for (const char *source : {"__device__ int f(); __global__ void k(int *p) { *p = f(); }", "__device__ int f() { return 1; }"}) {
    p = compile_hip(source, {"-fgpu-rdc", "--offload-arch=gfx942"}, HIPRTC_SUCCESS);
    EXPECT(!hiprtcGetBitcodeSize(p, &size) && !hiprtcGetBitcode(p, code));
    EXPECT(!hiprtcLinkAddData(link, HIPRTC_JIT_INPUT_LLVM_BITCODE, code, size, nullptr, 0, nullptr, nullptr));
  }
  void *linked;
  EXPECT(!hiprtcLinkComplete(link, &linked, &size) && memmem(linked, size, "gfx942", 6) && !hiprtcLinkDestroy(link));
}

static void *compile_often(void *) {
  for (int i = 0; i < 5; i++) EXPECT(Compiled(KERNEL).has(".entry k"));
  return nullptr;
}

static volatile int child_signals;

static void host_is_left_alone() {
  EXPECT(child_signals == 0 && waitpid(-1, nullptr, WNOHANG | __WALL) < 0 && errno == ECHILD);

  // A fork may come while other threads compile.
  pthread_t threads[3];
  for (pthread_t &thread : threads) pthread_create(&thread, nullptr, compile_often, nullptr);
  if (fork() == 0) {
    compile_often(nullptr);
    _exit(0);
  }
  for (pthread_t thread : threads) pthread_join(thread, nullptr);
  int status;
  EXPECT(wait(&status) > 0 && status == 0);

  // A daemon closes all descriptors, and uses their numbers again. A new compiler keeps none of those open.
  for (int descriptor = 3; descriptor < 100; descriptor++) close(descriptor);
  int ends[2];
  char byte;
  EXPECT(pipe2(ends, O_NONBLOCK) == 0);
  compile_often(nullptr);
  EXPECT(close(ends[1]) == 0 && read(ends[0], &byte, 1) == 0);
}

static void without_compiler() {
  for (int descriptor = 3; descriptor < 100; descriptor++) close(descriptor);
  EXPECT(rename("kit/libexec", "kit/elsewhere") == 0 && Compiled(KERNEL).status == NVRTC_ERROR_INTERNAL_ERROR);
}

int main() {
  setvbuf(stdout, nullptr, _IOLBF, 0);
  signal(SIGCHLD, [](int) { child_signals = child_signals + 1; });
  outputs();
  environment();
  names();
  errors();
  hip();
  host_is_left_alone();
  without_compiler();
  puts("done");
}
