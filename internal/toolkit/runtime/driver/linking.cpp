// Linking several pieces of PTX. What stands for the cubin that comes of it is a module for the CPU.

struct Link {
  static constexpr u64 LIVE = 0x4c494e4b;
  u64 state = LIVE;
  Translation translation;
  Buffer output;

  explicit Link(JitOptions options) : translation(options) {}
  static void *operator new(size_t size) { return make<char>(size); }
  static void operator delete(void *link) { free(link); }
};

#define REQUIRE_LINK(link) REQUIRE((link) && (link)->state == Link::LIVE, InvalidResourceHandle)

API gpuLinkCreate(unsigned count, const int *names, void **values, Link **out) {
  const JitOptions options = {count, names, values};
  REQUIRE(out, InvalidValue);
  TRY(check_options(options));
  return give(out, new Link(options));
}

// Each unit of device code in an object file or an archive is a fat binary.
static int add_objects(Translation &translation, const Buffer &file) {
  const char *end = file.bytes + file.size;
  for (const char *at = file.bytes; (at = find_fat_binary(at, end)); at += size_of(at, FAT_BINARY))
    TRY(translation.add_and_check(at, end - at, FAT_BINARY, nullptr));
  return 0;
}

static int add_input(Link *link, int type, Buffer &input, const char *name, JitOptions options) {
  REQUIRE_LINK(link);
  TRY(check_options(options));
  Translation &translation = link->translation;
  input.room(sizeof(ElfHeader)); // which is read before the size is looked at
  switch (type) {
  case CU_JIT_INPUT_PTX: return translation.add_and_check(input.bytes, strlen(input.bytes), PTX_TEXT, name);
  case CU_JIT_INPUT_CUBIN:
  case CU_JIT_INPUT_FATBINARY: return translation.add_and_check(input.bytes, input.size, form_of(input.bytes), name);
  case CU_JIT_INPUT_OBJECT:
  case CU_JIT_INPUT_LIBRARY: return add_objects(translation, input);
  }
  REQUIRE(type == CU_JIT_INPUT_NVVM || type >= hipJitInputLLVMBitcode, InvalidValue);
  return translation.fail(cudaErrorNotSupported, "the CPU runtime links PTX, and no bitcode");
}

API gpuLinkAddData(Link *link, int type, const void *data, size_t size, const char *name, unsigned count,
                   const int *names, void **values) {
  REQUIRE(data && size, InvalidValue);
  Buffer input;
  input.add(data, size);
  return add_input(link, type, input, name, {count, names, values});
}

API gpuLinkAddFile(Link *link, int type, const char *path, unsigned count, const int *names, void **values) {
  REQUIRE(path, InvalidValue);
  Buffer input;
  DRIVER_REQUIRE(read_file(path, input), FILE_NOT_FOUND);
  return add_input(link, type, input, path, {count, names, values});
}

API gpuLinkComplete(Link *link, char **image, size_t *size) {
  REQUIRE_LINK(link);
  if (link->output.size == 0) {
    TRY(link->translation.finish());
    DRIVER_REQUIRE(read_file(link->translation.module(), link->output), OPERATING_SYSTEM);
  }
  if (size) *size = link->output.size;
  return give(image, link->output.bytes);
}

API gpuLinkDestroy(Link *link) {
  REQUIRE_LINK(link);
  link->state = 0;
  delete link;
  return 0;
}

SAME(context_cuLinkCreate, gpuLinkCreate)
SAME(context_cuLinkCreate_v2, gpuLinkCreate)
SAME(driver_cuLinkAddData, gpuLinkAddData)
SAME(driver_cuLinkAddData_v2, gpuLinkAddData)
SAME(driver_cuLinkAddFile, gpuLinkAddFile)
SAME(driver_cuLinkAddFile_v2, gpuLinkAddFile)
SAME(driver_cuLinkComplete, gpuLinkComplete)
SAME(driver_cuLinkDestroy, gpuLinkDestroy)
