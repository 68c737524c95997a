// Turns PTX into a module for the CPU, by running gocc on it in a folder of its own.

// The options of a call that loads or links. Some are also written to. HIP's have the same numbers.
struct JitOptions {
  unsigned count;
  const int *names;
  void **values;

  void **find(int name) const {
    for (unsigned i = 0; i < count; i++)
      if (names[i] == name) return values + i;
    return nullptr;
  }
  unsigned number(int name, unsigned otherwise) const { return find(name) ? (size_t)*find(name) : otherwise; }
};

// The others tune code for a GPU.
static int check_options(JitOptions options) {
  REQUIRE(options.count == 0 || (options.names && options.values), InvalidValue);
  for (unsigned i = 0; i < options.count; i++) REQUIRE(unsigned(options.names[i]) < CU_JIT_NUM_OPTIONS, InvalidValue);
  REQUIRE(!options.number(CU_JIT_GLOBAL_SYMBOL_COUNT, 0) && !options.number(CU_JIT_LTO, 0), NotSupported);
  return 0;
}

// One of the two logs that the options may ask for. The option after the buffer's has its size, and gets the length.
struct Log {
  char *buffer = nullptr;
  void **length = nullptr;
  size_t capacity = 0;

  Log(JitOptions options, int name) {
    if (!options.find(name) || !*options.find(name) || !options.number(name + 1, 0)) return;
    buffer = (char *)*options.find(name);
    length = options.find(name + 1);
    capacity = options.number(name + 1, 0);
    *buffer = 0;
  }
  void set(const char *text) const {
    if (!buffer) return;
    snprintf(buffer, capacity, "%s", text);
    *length = (void *)strlen(buffer);
  }
};

class Translation {
public:
  explicit Translation(JitOptions options)
      : errors(options, CU_JIT_ERROR_LOG_BUFFER), remarks(options, CU_JIT_INFO_LOG_BUFFER),
        wall_time(options.find(CU_JIT_WALL_TIME)), optimizes(options.number(CU_JIT_OPTIMIZATION_LEVEL, 1) != 0) {}

  ~Translation() {
    if (folder.size == 0) return;
    for (const char *name = inputs.bytes; *name; name += strlen(name) + 1) unlink(path_of(name));
    unlink(path_of(OUTPUT));
    unlink(path_of(LOG));
    rmdir(folder.bytes);
  }

  // The name is for messages, and may be null.
  int add(const char *image, size_t size, Form form, const char *name) {
    if (form == GPU_BINARY)
      return fail(CUDA_ERROR_NO_BINARY_FOR_GPU, "machine code for a GPU cannot run on the CPU; load PTX instead");
    if (form == NO_CODE) return fail(CUDA_ERROR_INVALID_IMAGE, "the image is neither PTX nor a fat binary");
    if (form == PTX_TEXT) return add_ptx(image, size, name);
    const size_t header_size = form == FAT_BINARY ? sizeof(FatHeader) : sizeof(ElfHeader);
    if (size < header_size || size < size_of(image, form))
      return fail(CUDA_ERROR_INVALID_IMAGE, "the image has been cut short");
    if (form == CPU_MODULE) return add_module(image, size);
    const FatEntry *entry = choose_ptx(image, device_for(AS_CUDA).sm);
    if (!entry)
      return fail(CUDA_ERROR_NO_BINARY_FOR_GPU,
                  "the fat binary has no PTX, and machine code for a GPU cannot run on the CPU");
    Buffer ptx;
    if (const char *fault = unpack(entry, ptx)) return fail(CUDA_ERROR_INVALID_IMAGE, fault);
    return add_ptx(ptx.bytes, ptx.size, name);
  }

  // Is add for an input of a link, whose own errors are told at once. The link can then go on without it.
  int add_and_check(const char *image, size_t size, Form form, const char *name) {
    const size_t start = inputs.size;
    TRY(add(image, size, form, name));
    if (inputs.size == start) return 0;
    const char *const flags[] = {"-fsyntax-only", nullptr};
    Buffer log;
    TRY(run_compiler(flags, inputs.bytes + start, log));
    if (!strstr(log.bytes, "error: ")) return 0;
    unlink(path_of(inputs.bytes + start));
    inputs.size = start;
    inputs.add("");
    input_count--;
    return refuse_ptx(log);
  }

  // Makes the file that module() names.
  int finish() {
    const u64 start = nanoseconds_now();
    if (has_module && input_count > 0) return fail(CUDA_ERROR_INVALID_IMAGE, LINKED_ALREADY);
    if (!has_module) {
      REQUIRE(input_count > 0, InvalidValue);
      TRY(translate());
    }
    if (wall_time) *(float *)wall_time = (nanoseconds_now() - start) / float(MILLISECOND);
    errors.set("");
    remarks.set("");
    return 0;
  }

  const char *module() { return path_of(OUTPUT); }

  // No vendor's error says that the device is no GPU, so the reason is always printed.
  int fail(int error, const char *reason, const char *detail = "") const {
    char line[KB];
    snprintf(line, sizeof line, "gocc: error: %s%s\n", reason, detail);
    fprintf(stderr, "%s", line);
    errors.set(line);
    return record(error);
  }

private:
  static constexpr const char *OUTPUT = "module.so", *LOG = "log";
  static constexpr const char *LINKED_ALREADY = "a module that has been linked cannot be linked with more";

  const Log errors, remarks;
  void **const wall_time;
  const bool optimizes;
  Buffer folder, path;
  Buffer inputs; // their names, each with its zero
  unsigned input_count = 0;
  bool has_module = false;

  // The result holds until the next call.
  const char *path_of(const char *name) {
    path.size = 0;
    path.add(folder.bytes);
    path.add("/");
    path.add(name);
    return path.bytes;
  }

  int fail_on_file(const char *reason) const {
    return fail(CUDA_ERROR_OPERATING_SYSTEM, reason, strerror(*__errno_location()));
  }

  int make_folder() {
    if (folder.size > 0) return 0;
    const char *temporary = getenv("TMPDIR");
    folder.add(temporary && *temporary ? temporary : "/tmp");
    folder.add("/gocc-module-XXXXXX");
    if (mkdtemp(folder.bytes)) return 0;
    folder.size = 0;
    return fail_on_file("cannot make a temporary folder: ");
  }

  int write(const char *name, const char *bytes, size_t size) {
    TRY(make_folder());
    return write_file(path_of(name), bytes, size) ? 0 : fail_on_file("cannot write a temporary file: ");
  }

  int add_module(const char *image, size_t size) {
    if (has_module) return fail(CUDA_ERROR_INVALID_IMAGE, LINKED_ALREADY);
    has_module = true;
    return write(OUTPUT, image, size);
  }

  int add_ptx(const char *text, size_t size, const char *name) {
    TRY(make_folder());
    if (name && strrchr(name, '/')) name = strrchr(name, '/') + 1;
    char numbered[32];
    snprintf(numbered, sizeof numbered, "input%u.ptx", ++input_count);
    const bool is_usable = name && ends_with(name, ".ptx") && !strchr("-@", *name) && !starts_with(name, "input");
    if (!is_usable || access(path_of(name), 0) == 0) name = numbered;
    inputs.add(name, strlen(name) + 1);
    while (size > 0 && text[size - 1] == 0) size--;
    return write(name, text, size);
  }

  // Only what gocc writes shows how it went, since the program may take the status of every child for itself.
  int run_compiler(const char *const *flags, const char *first_input, Buffer &log) {
    const unsigned most_others = 8;
    const char **words = make<const char *>(input_count + most_others), **next = words;
    // A program may have been copied to a machine where gocc is elsewhere.
    const int may_execute = 1;
    *next++ = access(GIVEN_COMPILER, may_execute) == 0 ? GIVEN_COMPILER : "gocc";
    *next++ = "--cpu";
    while (*flags) *next++ = *flags++;
    for (const char *name = first_input; *name; name += strlen(name) + 1) *next++ = name;

    SpawnActions actions;
    posix_spawn_file_actions_init(&actions);
    posix_spawn_file_actions_addchdir_np(&actions, folder.bytes);
    posix_spawn_file_actions_addopen(&actions, 1, LOG, O_WRONLY | O_CREAT | O_TRUNC, 0600);
    posix_spawn_file_actions_adddup2(&actions, 1, 2);
    int process;
    const int error = posix_spawnp(&process, words[0], &actions, nullptr, words, environ);
    posix_spawn_file_actions_destroy(&actions);
    free(words);
    if (error) return fail(CUDA_ERROR_JIT_COMPILER_NOT_FOUND, "cannot start gocc to translate PTX: ", strerror(error));
    while (waitpid(process, nullptr, 0) < 0 && *__errno_location() == EINTR) continue;
    read_file(path_of(LOG), log);
    return 0;
  }

  int refuse_ptx(const Buffer &log) const {
    errors.set(log.bytes);
    if (!errors.buffer) fprintf(stderr, "%s", log.bytes);
    return record(CUDA_ERROR_INVALID_PTX);
  }

  int translate() {
    const char *flags[6] = {"-shared", "-o", OUTPUT}, **next = flags + 3;
    if (!optimizes) *next++ = "-O0";
    if (is_checking) *next++ = "--check";
    Buffer log;
    TRY(run_compiler(flags, inputs.bytes, log));
    return access(module(), 0) == 0 ? 0 : refuse_ptx(log);
  }
};
