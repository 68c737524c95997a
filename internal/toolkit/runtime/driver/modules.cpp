// Modules and libraries: device code that is loaded while the program runs.
// With one device the two differ only in that a module ends with its context. Their records are never freed.

struct Module {
  static constexpr u64 LIVE = 0x4d4f44554c45;
  u64 state;
  Module *next;
  const Program *program;
  void *library;          // of dlopen, or null if the code came with the program
  const Context *context; // null for a library
};

static Mutex modules_mutex;
static Module *modules;

#define REQUIRE_MODULE(m) REQUIRE((m) && (m)->state == Module::LIVE, InvalidResourceHandle)

// Is called with the mutex.
static Module *add_module(const Program *program, void *library, const Context *context) {
  Module *m = make<Module>();
  *m = {Module::LIVE, modules, program, library, context};
  return modules = m;
}

static Module *module_of(const Program *program) {
  Locked locked(modules_mutex);
  for (Module *m = modules; m; m = m->next)
    if (m->program == program) return m;
  return add_module(program, nullptr, nullptr);
}

// A module uses the runtime's variables, but the binary that has them may have been loaded with RTLD_LOCAL.
static void show_variables() {
  LibraryInfo self;
  if (dladdr(&mutex, &self)) dlopen(self.path, RTLD_NOW | RTLD_NOLOAD | RTLD_GLOBAL);
}

// The program may have asked what the device is, so code for an older chip must not change that.
static void keep_device(bool is_amd) {
  static constexpr Chip without_code[2] = {GIVEN_CHIP_FOR_CUDA, GIVEN_CHIP_FOR_HIP};
  Locked locked(loaded_mutex);
  if (!newest_chips[is_amd].warp_size && without_code[is_amd].is_amd == is_amd)
    newest_chips[is_amd] = without_code[is_amd];
}

// The size is 0 if the caller has given none.
static int open_image(void **library, const Unit **unit, const void *given, size_t size, const char *name,
                      JitOptions options) {
  TRY(check_options(options));
  const char *image = size ? (const char *)given : unwrap(given);
  const Form form = form_of(image);
  Translation translation(options);
  TRY(translation.add(image, size ? size : size_of(image, form), form, name));
  TRY(translation.finish());
  show_variables();
  *library = dlopen(translation.module(), RTLD_NOW);
  if (!*library) return translation.fail(CUDA_ERROR_SHARED_OBJECT_INIT_FAILED, "cannot load a module: ", dlerror());
  *unit = (const Unit *)dlsym(*library, "gocc_module");
  if (*unit && strcmp((*unit)->program->runtime_id, RUNTIME_ID) == 0) return 0;
  const char *reason = *unit ? "the module is from another release of gocc; rebuild it" : "the image has no kernels";
  dlclose(*library);
  return translation.fail(CUDA_ERROR_INVALID_IMAGE, reason);
}

static int load_module(Module **out, const void *image, size_t size, const char *name, JitOptions options,
                       const Context *context) {
  REQUIRE(out && image, InvalidValue);
  REQUIRE(!host_thread()->is_in_callback, NotPermitted);
  TRY(sticky());
  void *library;
  const Unit *unit;
  TRY(open_image(&library, &unit, image, size, name, options));
  keep_device(unit->program->chip.is_amd);
  register_program(unit->program);
  Locked locked(modules_mutex);
  return give(out, add_module(unit->program, library, context));
}

static int load_file(Module **out, const char *path, JitOptions options, const Context *context) {
  REQUIRE(path, InvalidValue);
  Buffer image;
  DRIVER_REQUIRE(read_file(path, image), FILE_NOT_FOUND);
  image.room(sizeof(ElfHeader)); // which is read before the size is looked at
  return load_module(out, image.bytes, image.size, path, options, context);
}

API unload_module(Module *m) {
  {
    Locked locked(modules_mutex);
    REQUIRE_MODULE(m);
    REQUIRE(m->library && !host_thread()->is_in_callback, NotPermitted);
    m->state = 0;
    unlink_from(modules, m);
  }
  unregister_program(m->program);
  // At the end of the process, its kernels have not been waited for.
  if (!is_exiting) dlclose(m->library);
  return 0;
}

static void unload_modules_of(const Context *context) {
  auto find = [=] {
    Locked locked(modules_mutex);
    Module *m = modules;
    while (m && m->context != context) m = m->next;
    return m;
  };
  while (Module *m = find()) unload_module(m);
}

API gpuModuleLoadDataEx(Module **out, const void *image, unsigned count, const int *names, void **values) {
  return load_module(out, image, 0, nullptr, {count, names, values}, host_thread()->context);
}
API gpuModuleLoadData(Module **out, const void *image) { return gpuModuleLoadDataEx(out, image, 0, nullptr, nullptr); }
API gpuModuleLoad(Module **out, const char *path) { return load_file(out, path, {}, host_thread()->context); }

// The library's own options say how long the image lives, and it is copied anyway.
API gpuLibraryLoadData(Module **out, const void *image, const int *names, void **values, unsigned count) {
  return load_module(out, image, 0, nullptr, {count, names, values}, nullptr);
}
API gpuLibraryLoadFromFile(Module **out, const char *path, const int *names, void **values, unsigned count) {
  return load_file(out, path, {count, names, values}, nullptr);
}

// A CUfunction and a CUkernel are both the handle of a Binding, as the address of a kernel's stub is.
static const void *handle_of(const Program *program, const Kernel &k) {
  const void *handle = k.handle ? k.handle : &k;
  Locked locked(modules_mutex);
  if (!binding_of(handle)) bind_kernel(handle, program, &k);
  return handle;
}

API gpuModuleGetFunction(const void **out, const Module *m, const char *symbol) {
  REQUIRE(out && symbol, InvalidValue);
  REQUIRE_MODULE(m);
  for (const Kernel &k : m->program->tables->kernels)
    if (strcmp(k.symbol, symbol) == 0) return give(out, handle_of(m->program, k));
  return record(cudaErrorSymbolNotFound);
}

API gpuLibraryGetKernelCount(unsigned *out, const Module *m) {
  REQUIRE_MODULE(m);
  return give<unsigned>(out, m->program->tables->kernels.count);
}

API gpuLibraryEnumerateKernels(const void **out, unsigned count, const Module *m) {
  REQUIRE(out, InvalidValue);
  REQUIRE_MODULE(m);
  const Table<Kernel> kernels = m->program->tables->kernels;
  for (size_t i = 0; i < least<size_t>(count, kernels.count); i++) out[i] = handle_of(m->program, kernels.rows[i]);
  return 0;
}

API gpuModuleGetGlobal(char **address, size_t *size, const Module *m, const char *symbol) {
  REQUIRE(symbol && (address || size), InvalidValue);
  REQUIRE_MODULE(m);
  for (const Variable &v : m->program->tables->variables) {
    if (!v.is_host_visible || strcmp(v.symbol, symbol) != 0) continue;
    if (address) *address = v.address;
    if (size) *size = v.size;
    return 0;
  }
  return record(cudaErrorSymbolNotFound);
}

API gpuLibraryGetManaged(char **address, size_t *size, const Module *m, const char *symbol) {
  char *found;
  TRY(gpuModuleGetGlobal(&found, nullptr, m, symbol));
  REQUIRE(is_managed(live_allocation(found)), SymbolNotFound);
  return gpuModuleGetGlobal(address, size, m, symbol);
}

API driver_cuLibraryGetModule(const Module **out, const Module *m) {
  REQUIRE_MODULE(m);
  return give(out, m);
}

API driver_cuFuncGetModule(Module **out, const void *kernel) {
  KERNEL_BINDING(b, kernel);
  return give(out, module_of(b->program));
}

API driver_cuModuleGetLoadingMode(int *out) { return give<int>(out, CU_MODULE_EAGER_LOADING); }

SAME(context_cuModuleLoad, gpuModuleLoad)
SAME(context_cuModuleLoadData, gpuModuleLoadData)
SAME(context_cuModuleLoadDataEx, gpuModuleLoadDataEx)
SAME(context_cuModuleLoadFatBinary, gpuModuleLoadData)
SAME(driver_cuModuleUnload, unload_module)
SAME(driver_cuModuleGetFunction, gpuModuleGetFunction)
SAME(driver_cuModuleGetFunctionCount, gpuLibraryGetKernelCount)
SAME(driver_cuModuleEnumerateFunctions, gpuLibraryEnumerateKernels)
SAME(driver_cuModuleGetGlobal_v2, gpuModuleGetGlobal)
SAME(driver_cuLibraryLoadData, gpuLibraryLoadData)
SAME(driver_cuLibraryLoadFromFile, gpuLibraryLoadFromFile)
SAME(driver_cuLibraryUnload, unload_module)
SAME(driver_cuLibraryGetKernel, gpuModuleGetFunction)
SAME(driver_cuLibraryGetKernelCount, gpuLibraryGetKernelCount)
SAME(driver_cuLibraryEnumerateKernels, gpuLibraryEnumerateKernels)
SAME(driver_cuLibraryGetGlobal, gpuModuleGetGlobal)
SAME(driver_cuLibraryGetManaged, gpuLibraryGetManaged)
SAME(driver_cuKernelGetLibrary, driver_cuFuncGetModule)
SAME(gpuModuleUnload, unload_module)
SAME(gpuLibraryUnload, unload_module)
SAME(gpuLibraryGetKernel, gpuModuleGetFunction)
SAME(gpuLibraryGetGlobal, gpuModuleGetGlobal)

// With this part, code that nvcc or Clang has built for a GPU runs too, if its fat binary has PTX.
extern "C" const Unit *__cudaRegisterFatBinary(const FatBinary *image) {
  // libcu++ loads the driver by its name. A toolkit's library finds itself by that, after which any other binary does.
  dlopen("libcuda.so.1", RTLD_NOW | RTLD_NOLOAD);
  if (starts_with(image->code, IMAGE_PREFIX)) return __gpuRegisterFatBinary(image);
  // Without PTX, the code fails only if it is launched.
  const Form form = form_of(image->code);
  if (form != PTX_TEXT && !(form == FAT_BINARY && choose_ptx(image->code, 0))) return nullptr;
  void *library;
  const Unit *unit;
  const int error_before = host_thread()->last_error;
  const bool has_loaded = open_image(&library, &unit, image->code, 0, nullptr, {}) == 0;
  host_thread()->last_error = error_before;
  if (!has_loaded) return nullptr;
  keep_device(AS_CUDA);
  const FatBinary translated = {image->magic, image->version, IMAGE_PREFIX, unit};
  return __gpuRegisterFatBinary(&translated);
}
