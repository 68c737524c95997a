// Hopper's wgmma. Each of a group's four warps works out its 16 rows of the product as soon as it asks for it.
constexpr unsigned GROUP_THREADS = 4 * WARP_SIZE;

// A factor in shared memory. It is made of blocks of 8 lines, each of which is as wide as the swizzle, or 16 bytes.
struct SharedMatrix {
  const char *start;
  unsigned leading_offset, stride_offset; // between blocks
  unsigned width, first_line;

  INLINE const char *chunk(Thread *t, unsigned offset) const {
    const size_t plain = (size_t)start + offset;
    const char *p = (const char *)(plain ^ ((plain / 128 - first_line) * 16 & (width - 1)));
    check_use(t, p, start, 16, 0);
    return p;
  }
};

static INLINE SharedMatrix described_by(Thread *t, u64 descriptor) {
  auto bytes_at = [=](unsigned shift) { return unsigned(descriptor >> shift & 0x3fff) * 16; };
  const unsigned swizzle = descriptor >> 62;
  return {shared_by_low_bits(t, bytes_at(0)), bytes_at(16), bytes_at(32), swizzle ? 256u >> swizzle : 16,
          unsigned(descriptor >> 49 & 7)};
}

// Each line holds a part of one row.
static INLINE void fill_from_rows(Thread *t, Tile &tile, unsigned first_row, const SharedMatrix &matrix,
                                  unsigned columns, Element e) {
  const unsigned chunk_offset = matrix.width == 16 ? matrix.leading_offset : 16;
  u32 rows[8][16];
  for (unsigned row = 0; row < 8; row++)
    for (unsigned chunk = 0; chunk < columns * bits_of(e) / 128; chunk++) {
      const unsigned offset = first_row / 8 * matrix.stride_offset + row * matrix.width + chunk * chunk_offset;
      __builtin_memcpy(&rows[row][4 * chunk], matrix.chunk(t, offset), 16);
    }
  fill_tile(tile, columns, e,
            [&](unsigned row, unsigned column) ALWAYS { return rows[row][column * bits_of(e) / 32]; });
}

// Each line holds a part of one column. The elements have 16 bits.
static INLINE void fill_from_columns(Thread *t, Tile &tile, unsigned first_row, const SharedMatrix &matrix,
                                     unsigned columns, Element e) {
  const bool is_swizzled = matrix.width > 16;
  const unsigned along_rows = is_swizzled ? matrix.leading_offset : matrix.stride_offset;
  const unsigned along_columns = is_swizzled ? matrix.stride_offset : matrix.leading_offset;
  const unsigned first = 2 * first_row / matrix.width * along_rows + 2 * first_row % matrix.width;
  u16 halves[32][8];
  for (unsigned j = 0; j < columns; j++)
    __builtin_memcpy(halves[j], matrix.chunk(t, first + j / 8 * along_columns + j % 8 * matrix.width), 16);
  for (unsigned i = 0; i < 8 * columns; i++) ((double *)tile.columns)[i] = value_of(((const u16 *)halves)[i], e);
}

struct GroupOperands {
  u64 left_descriptor, right_descriptor;
  u32 metadata, adds;
  u32 left[4], sums[1];
};

#define WORD_OFFSET(member) unsigned(__builtin_offsetof(GroupOperands, member) / sizeof(u32))

WARP_FUNCTION void warp_wgmma(Thread *t, const Registers *lanes, unsigned n, unsigned k, int selector, Element result,
                              Element left, Element right, bool is_left_in_registers, bool is_left_transposed,
                              bool is_right_transposed, bool is_negated, bool saturates) {
  const unsigned m = 16, first_row = t->rank % GROUP_THREADS / WARP_SIZE * m;
  const GroupOperands &operands = lanes[0].as<GroupOperands>();
  const Product p = {m, n, k, result, left, right, result, saturates, false, selector,
                     WORD_OFFSET(sums), WORD_OFFSET(metadata), !operands.adds};
  const unsigned stored = p.stored_columns();
  const SharedMatrix a = is_left_in_registers ? SharedMatrix() : described_by(t, operands.left_descriptor);
  const SharedMatrix b = described_by(t, operands.right_descriptor);
  auto fill_left = [&](Tile &tile, unsigned row) ALWAYS {
    if (is_left_in_registers) fill_from_registers(tile, row, lanes, WORD_OFFSET(left), {m, stored, left});
    else if (is_left_transposed) fill_from_columns(t, tile, first_row + row, a, stored, left);
    else fill_from_rows(t, tile, first_row + row, a, stored, left);
    if (is_negated)
      for (unsigned j = 0; j < stored; j++) tile.columns[j] = -tile.columns[j];
  };
  auto fill_right = [&](Tile &tile, unsigned row) ALWAYS {
    if (is_right_transposed) fill_from_columns(t, tile, row, b, k, right);
    else fill_from_rows(t, tile, row, b, k, right);
  };
  multiply(lanes, p, fill_left, fill_right);
}

DEVICE_FUNCTION void device_nvvm_wgmma_fence_sync_aligned() {}
DEVICE_FUNCTION void device_nvvm_wgmma_commit_group_sync_aligned() {}

// One thread may now tell a producer that the whole group has read its factors, so all four warps must have.
DEVICE_FUNCTION void device_nvvm_wgmma_wait_group_sync_aligned(Thread *t, u64) {
  device_nvvm_barrier_cta_sync_count(t, FIRST_GROUP_BARRIER + t->rank / GROUP_THREADS, GROUP_THREADS);
}
