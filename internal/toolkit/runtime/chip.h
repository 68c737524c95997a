// The limits of the chip that is imitated.
constexpr size_t KB = 1024;

constexpr unsigned MAX_THREADS = 1024, MAX_CLUSTER = 16, MAX_GRID_X = 0x7fffffff, MAX_GRID_YZ = 65535;

// These hold for every chip.
constexpr unsigned NARROWEST_WARP = 32, WIDEST_WARP = 64, MAX_WARPS = MAX_THREADS / NARROWEST_WARP;
constexpr size_t LARGEST_SHARED = 320 * KB;

// This does not follow the CPU's cores, so that a program chooses the same grid on every machine.
constexpr unsigned PROCESSORS = 16;

constexpr bool starts_with(const char *text, const char *prefix) {
  return !*prefix || (*text == *prefix && starts_with(text + 1, prefix + 1));
}

struct Chip {
  char name[32];
  bool is_amd;
  unsigned sm, warp_size;

  // AMD's chips are named by a major version, and then a hexadecimal digit each for the minor one and the stepping.
  constexpr int major() const {
    if (!is_amd) return sm / 10;
    return name[3] == '1' ? 10 + name[4] - '0' : name[3] - '0';
  }
  constexpr int minor() const {
    if (!is_amd) return sm % 10;
    char digit = name[major() < 10 ? 4 : 5];
    return digit == '-' ? 0 : digit - '0';
  }

  constexpr unsigned max_block_z() const { return is_amd ? 1024 : 64; }

  // What a kernel gets without asking.
  constexpr size_t shared_per_block() const {
    if (!is_amd) return 48 * KB;
    if (starts_with(name, "gfx950")) return 160 * KB;
    return starts_with(name, "gfx125") ? 320 * KB : 64 * KB;
  }
  // What it can ask for.
  constexpr size_t most_shared_per_block() const {
    if (sm < 70) return shared_per_block();
    if (sm < 75) return 96 * KB;
    if (sm == 75) return 64 * KB;
    if (sm == 80 || sm == 87) return 163 * KB;
    return sm < 90 || sm >= 120 ? 99 * KB : 227 * KB;
  }
  constexpr size_t reserved_shared() const { return sm >= 80 ? KB : 0; }
  constexpr size_t shared_per_processor() const {
    if (sm == 52 || sm == 61) return 96 * KB;
    return is_amd || sm >= 70 ? most_shared_per_block() + reserved_shared() : 64 * KB;
  }

  constexpr unsigned threads_per_processor() const {
    if (sm == 75) return 1024;
    return (sm > 80 && sm < 90) || sm >= 110 ? 1536 : 2048;
  }
  constexpr unsigned blocks_per_processor() const {
    if (sm == 89 || sm >= 110) return 24;
    return sm == 75 || (sm > 80 && sm < 90) ? 16 : 32;
  }
};
