// The forms in which a program hands device code over: PTX, fat binaries, and ELF files.
// Of ELF files only gocc's own modules for the CPU can run. The others are cubins and AMD's code objects.

struct ElfHeader {
  char identity[16];
  u16 type, machine;
  u32 version;
  u64 entry, segments, sections;
  u32 flags;
  u16 header_size, segment_size, segment_count, section_size, section_count, names;
};

struct FatHeader {
  static constexpr u32 MAGIC = 0xba55ed50;
  u32 magic;
  u16 version, header_size;
  u64 size; // of the entries
};

struct FatEntry {
  enum { PTX = 1, LZ4 = 0x2000, ZSTD = 0x8000 };
  u16 kind, version;
  u32 header_size;
  u64 size;
  u32 packed_size, options;
  u32 ptx_version, sm, name, name_size;
  u64 flags, reserved, unpacked_size;

  const char *contents() const { return (const char *)this + header_size; }
};

enum Form { PTX_TEXT, FAT_BINARY, CPU_MODULE, GPU_BINARY, NO_CODE };

// The host's code of nvcc and Clang holds a fat binary in a wrapper.
static const char *unwrap(const void *image) {
  const bool is_wrapped = starts_with((const char *)image, "\xb1\x43\x62\x46");
  return is_wrapped ? ((const FatBinary *)image)->code : (const char *)image;
}

static Form form_of(const char *image) {
  if (starts_with(image, "\x50\xed\x55\xba")) return FAT_BINARY;
  if (starts_with(image, "__CLANG_OFFLOAD_BUNDLE__") || starts_with(image, "CCOB")) return GPU_BINARY;
  if (starts_with(image, "\177ELF")) {
    const u16 shared_object = 3, x86_64 = 62;
    const ElfHeader *elf = (const ElfHeader *)image;
    if (elf->machine != x86_64) return GPU_BINARY;
    return elf->type == shared_object ? CPU_MODULE : NO_CODE;
  }
  return strstr(image, ".version") || strstr(image, ".target") || strstr(image, ".entry") ? PTX_TEXT : NO_CODE;
}

// Most calls pass no size. It is known for the forms that can run.
static size_t size_of(const char *image, Form form) {
  const FatHeader *fat = (const FatHeader *)image;
  const ElfHeader *elf = (const ElfHeader *)image;
  if (form == FAT_BINARY) return fat->header_size + fat->size;
  if (form == CPU_MODULE) return elf->sections + elf->section_count * elf->section_size; // linkers put them last
  return strlen(image);
}

// Returns the newest PTX that the device could run, or else the oldest, which makes the device newer; or null.
static const FatEntry *choose_ptx(const char *image, unsigned sm) {
  auto distance = [=](const FatEntry *e) { return e->sm <= sm ? sm - e->sm : e->sm; };
  const FatEntry *chosen = nullptr;
  const char *at = image + ((const FatHeader *)image)->header_size, *end = image + size_of(image, FAT_BINARY);
  while (at + sizeof(FatEntry) <= end) {
    const FatEntry *e = (const FatEntry *)at;
    if (e->header_size < sizeof *e || e->contents() > end || e->size > size_t(end - e->contents())) break;
    if (e->kind == FatEntry::PTX && (!chosen || distance(e) < distance(chosen))) chosen = e;
    at = e->contents() + e->size;
  }
  return chosen;
}

// A block of LZ4 is a row of sequences. Each has some bytes as they are, and then repeats some earlier ones.
static bool unpack_lz4(const u8 *in, size_t size, char *out, size_t unpacked_size) {
  const u8 *end = in + size;
  auto length = [&](size_t start) {
    for (bool goes_on = start == 15; goes_on && in < end; in++) {
      start += *in;
      goes_on = *in == 255;
    }
    return start;
  };
  size_t done = 0;
  while (in < end) {
    const u8 token = *in++;
    const size_t literals = length(token >> 4);
    if (literals > size_t(end - in) || literals > unpacked_size - done) return false;
    __builtin_memcpy(out + done, in, literals);
    in += literals;
    done += literals;
    if (end - in < 2) break;
    const size_t distance = in[0] | in[1] << 8;
    in += 2;
    const size_t repeated = length(token & 15) + 4;
    if (distance == 0 || distance > done || repeated > unpacked_size - done) return false;
    for (const size_t stop = done + repeated; done < stop; done++) out[done] = out[done - distance];
  }
  return done == unpacked_size;
}

// Returns what is wrong, or null.
static const char *unpack(const FatEntry *e, Buffer &out) {
  const char *damaged = "the fat binary is damaged";
  if (!(e->flags & (FatEntry::LZ4 | FatEntry::ZSTD))) {
    out.add(e->contents(), e->size);
    return nullptr;
  }
  if (e->packed_size > e->size || e->unpacked_size > KB * KB * KB) return damaged;
  char *room = out.room(e->unpacked_size);
  if (e->flags & FatEntry::LZ4) {
    if (!unpack_lz4((const u8 *)e->contents(), e->packed_size, room, e->unpacked_size)) return damaged;
  } else {
    // LLVM's programs, without which nothing is translated, mostly need this library too.
    void *zstd = dlopen("libzstd.so.1", RTLD_NOW);
    if (!zstd) return "the fat binary is compressed with Zstandard, and libzstd.so.1 is not installed";
    auto *decompress = (size_t(*)(void *, size_t, const void *, size_t))dlsym(zstd, "ZSTD_decompress");
    if (decompress(room, e->unpacked_size, e->contents(), e->packed_size) != e->unpacked_size) return damaged;
  }
  out.grow(e->unpacked_size);
  return nullptr;
}

// Returns the next fat binary that lies wholly within an object file or an archive, or null.
static const char *find_fat_binary(const char *from, const char *end) {
  const FatHeader start = {FatHeader::MAGIC, 1, sizeof(FatHeader)};
  for (; (from = (const char *)memmem(from, end - from, &start, sizeof start - sizeof start.size)); from++)
    if (from + sizeof start <= end && ((const FatHeader *)from)->size <= end - from - sizeof start) return from;
  return nullptr;
}
