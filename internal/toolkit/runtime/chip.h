// The limits of the chosen chip.
constexpr size_t KB = 1024;

constexpr bool starts_with(const char *text, const char *prefix) {
  return !*prefix || (*text == *prefix && starts_with(text + 1, prefix + 1));
}

constexpr unsigned MAX_THREADS = 1024, MAX_WARPS = MAX_THREADS / WARP_SIZE, MAX_CLUSTER = 16;
constexpr unsigned MAX_BLOCK_Z = IS_AMD ? 1024 : 64, MAX_GRID_X = 0x7fffffff, MAX_GRID_YZ = 65535;

// What a kernel gets without asking, and what it can ask for.
constexpr size_t SHARED_PER_BLOCK = !IS_AMD                       ? 48 * KB
                                    : starts_with(CHIP, "gfx950") ? 160 * KB
                                    : starts_with(CHIP, "gfx125") ? 320 * KB
                                                                  : 64 * KB;
constexpr size_t MOST_SHARED_PER_BLOCK = SM < 70                ? SHARED_PER_BLOCK
                                         : SM < 75              ? 96 * KB
                                         : SM == 75             ? 64 * KB
                                         : SM == 80 || SM == 87 ? 163 * KB
                                         : SM < 90 || SM >= 120 ? 99 * KB
                                                                : 227 * KB;
constexpr size_t RESERVED_SHARED = SM >= 80 ? KB : 0;
constexpr size_t SHARED_PER_PROCESSOR = SM == 52 || SM == 61 ? 96 * KB
                                        : IS_AMD || SM >= 70 ? MOST_SHARED_PER_BLOCK + RESERVED_SHARED
                                                             : 64 * KB;

constexpr unsigned THREADS_PER_PROCESSOR = SM == 75 ? 1024 : (SM > 80 && SM < 90) || SM >= 110 ? 1536 : 2048;
constexpr unsigned BLOCKS_PER_PROCESSOR = SM == 89 || SM >= 110 ? 24 : SM == 75 || (SM > 80 && SM < 90) ? 16 : 32;

// This does not follow the CPU's cores, so that a program chooses the same grid on every machine.
constexpr unsigned PROCESSORS = 16;
constexpr unsigned MAX_RESIDENT_BLOCKS = PROCESSORS * BLOCKS_PER_PROCESSOR;
