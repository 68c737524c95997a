// The programs that the process has loaded, and the one device that they all run on.

// A program is loaded for as long as the host's code of any of its units is.
struct Loaded {
  Loaded *next;
  const Program *program;
  unsigned units;
};

static Mutex loaded_mutex; // for all that follows, and for the bindings
static Loaded *loaded;

// For each vendor, the newest chip that any code is for. A GPU, too, runs the code of older ones.
static Chip newest_chips[2];

// Returns the device as the API of a vendor describes it. Code of either language may be for either vendor's chips.
static const Chip &device_for(bool is_amd) {
  static constexpr Chip without_code[2] = {GIVEN_CHIP_FOR_CUDA, GIVEN_CHIP_FOR_HIP};
  if (newest_chips[is_amd].warp_size) return newest_chips[is_amd];
  if (newest_chips[!is_amd].warp_size) return newest_chips[!is_amd];
  return without_code[is_amd];
}

static const Chip &device_for(const Program *program) { return device_for(program->chip.is_amd); }

static void add_variables(const Program *program) {
  for (const Variable &v : program->tables->variables) {
    Allocation *a = add_allocation(VARIABLE, v.address, v.size, 64, v.is_managed ? cudaMemAttachGlobal : 0);
    a->name = v.name;
    if (!v.is_zero && v.is_host_visible)
      a->initial = (char *)__builtin_memcpy(make<char>(v.size + 1), v.address, v.size);
  }
}

static void reset_variables() {
  Locked locked(loaded_mutex);
  for (const Loaded *l = loaded; l; l = l->next)
    for (const Variable &v : l->program->tables->variables) {
      if (!v.is_host_visible) continue;
      if (v.is_zero) __builtin_memset(v.address, 0, v.size);
      else __builtin_memcpy(v.address, find_allocation(v.address)->initial, v.size);
    }
}

static Loaded *find_loaded(const Program *program) {
  Loaded *l = loaded;
  while (l && l->program != program) l = l->next;
  return l;
}

// Is called with the mutex, once for each unit.
static void load(const Program *program) {
  if (strcmp(program->runtime_id, RUNTIME_ID) != 0) {
    fprintf(stderr, "gocc: error: this program has kernels from another release of gocc than its toolkit; rebuild it\n");
    _exit(1);
  }
  Loaded *l = find_loaded(program);
  if (!l) {
    l = make<Loaded>();
    *l = {loaded, program, 0};
    loaded = l;
    is_checking |= program->is_checked;
    add_variables(program);
    Chip &newest = newest_chips[program->chip.is_amd];
    if (!newest.warp_size || newest.sm < program->chip.sm) newest = program->chip;
  }
  l->units++;
}

// Undoes that, and returns whether the program is gone.
static bool unload(const Program *program) {
  Loaded *l = find_loaded(program);
  if (--l->units > 0) return false;
  for (const Variable &v : program->tables->variables) {
    Allocation *a = find_allocation(v.address);
    // A worker may still remember it, so it stays behind as freed.
    a->is_freed = true;
    remove_allocation(a);
    free(a->initial);
  }
  unlink_from(loaded, l);
  free(l);
  return true;
}
