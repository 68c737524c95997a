// The functions by which the host's code of each unit makes its kernels and variables known when it is loaded.

// Ties what the host's code has for a kernel or a variable to the real one.
struct Binding {
  Binding *next;
  const void *handle;
  const Program *program; // null if the code is for a real GPU
  const Kernel *kernel;
  const Variable *variable;
  size_t max_dynamic_shared;
  int carveout;
  bool allows_large_clusters;
};

constexpr unsigned BUCKETS = 257;
static Binding *bindings[BUCKETS];

static Binding *bind(const void *handle, const Program *program) {
  Locked locked(loaded_mutex);
  Binding *b = make<Binding>(), *&bucket = bindings[(size_t)handle % BUCKETS];
  b->handle = handle;
  b->program = program;
  b->next = bucket;
  return bucket = b;
}

static Binding *binding_of(const void *handle) {
  Locked locked(loaded_mutex);
  Binding *b = bindings[(size_t)handle % BUCKETS];
  while (b && b->handle != handle) b = b->next;
  return b;
}

// Is called with the mutex.
static void unbind_all(const Program *program) {
  for (Binding *&bucket : bindings)
    for (Binding **link = &bucket; *link;) {
      Binding *b = *link;
      if (b->program != program) {
        link = &b->next;
        continue;
      }
      *link = b->next;
      free(b);
    }
}

static void bind_kernel(const void *handle, const Program *program, const Kernel *kernel) {
  const size_t shared = program->chip.shared_per_block();
  Binding *b = bind(handle, program);
  b->kernel = kernel;
  b->max_dynamic_shared = shared - least(kernel->static_shared, shared);
  b->carveout = -1;
}

struct FatBinary {
  int magic, version;
  const char *code;
  const Unit *unit;
};

static void register_program(const Program *program) {
  {
    Locked locked(loaded_mutex);
    load(program);
  }
  for (const Kernel &k : program->tables->kernels)
    if (k.handle && !binding_of(k.handle)) bind_kernel(k.handle, program, &k);
}

static void unregister_program(const Program *program) {
  await_kernels_of(program);
  Locked locked(loaded_mutex);
  if (unload(program)) unbind_all(program);
}

// Returns null for code that was compiled for a real GPU.
extern "C" const Unit *__gpuRegisterFatBinary(const FatBinary *image) {
  host_thread();
  if (!starts_with(image->code, IMAGE_PREFIX)) return nullptr;
  will_finish_at_exit = false; // that must come before this unit is unregistered, and so be arranged later
  register_program(image->unit->program);
  return image->unit;
}

extern "C" void __gpuUnregisterFatBinary(const Unit *unit) {
  if (unit) unregister_program(unit->program);
}

extern "C" void __gpuRegisterFatBinaryEnd(const Unit *) {}
extern "C" char __gpuInitModule(const Unit *) { return 1; }

API __gpuRegisterFunction(const Unit *unit, const void *handle, const char *, const char *symbol) {
  if (!unit) {
    bind(handle, nullptr);
    return 0;
  }
  for (const Kernel &k : unit->program->tables->kernels)
    if (unit->has(k.unit) && strcmp(k.symbol, symbol) == 0) bind_kernel(handle, unit->program, &k);
  return 0;
}

static const Variable *find_variable(const Unit *unit, const char *symbol) {
  if (!unit) return nullptr;
  for (const Variable &v : unit->program->tables->variables)
    if (v.is_host_visible && unit->has(v.unit) && strcmp(v.symbol, symbol) == 0) return &v;
  return nullptr;
}

extern "C" void __gpuRegisterVar(const Unit *unit, const void *handle, const char *, const char *symbol) {
  if (const Variable *v = find_variable(unit, symbol)) bind(handle, unit->program)->variable = v;
}

extern "C" void __gpuRegisterManagedVar(const Unit *unit, void **pointer, const void *, const char *symbol) {
  const Variable *v = find_variable(unit, symbol);
  if (!v) return;
  *pointer = v->address;
  bind(v->address, unit->program)->variable = v;
  bind(pointer, unit->program)->variable = v;
  live_allocation(v->address)->flags = cudaMemAttachGlobal;
  if (IS_CHECKING) checker::watch_host_accesses(live_allocation(v->address));
}
