// How NVIDIA's matrices lie in the registers of a warp, and the instructions that move them.

// What each lane holds of a matrix: its part of tiles of 8 rows, where four lanes share a row. That is how PTX lays out
// those of mma, and sm_80 an accumulator of wmma. A right factor is held as its transpose.
struct Fragment {
  unsigned rows, columns;
  Element element;
  bool is_accumulator;

  INLINE unsigned bits() const { return bits_of(element); }
  INLINE unsigned count() const { return rows * columns / WARP_SIZE; }
  INLINE unsigned words() const { return count() * bits() / 32; }
  // So many elements that follow each other in a row belong to one lane.
  INLINE unsigned run() const { return is_accumulator ? 2 : most(32 / bits(), 1u); }

  // Where a lane's element is in the matrix.
  INLINE unsigned row(unsigned lane, unsigned i) const { return i / run() % (rows / 8) * 8 + lane / 4; }
  INLINE unsigned column(unsigned lane, unsigned i) const {
    return (i / run() / (rows / 8) * 4 + lane % 4) * run() + i % run();
  }
  INLINE size_t offset(unsigned lane, unsigned i, unsigned stride, bool is_transposed) const {
    return is_transposed ? (size_t)column(lane, i) * stride + row(lane, i)
                         : (size_t)row(lane, i) * stride + column(lane, i);
  }

  // Which lane has an element of the matrix, and where.
  INLINE unsigned lane(unsigned row, unsigned column) const { return row % 8 * 4 + column / run() % 4; }
  INLINE unsigned index(unsigned row, unsigned column) const {
    return (column / run() / 4 * (rows / 8) + row / 8) * run() + column % run();
  }
};

// The operands of a load or a store.
struct MatrixAccess {
  char *address;
  u32 rest[1]; // the registers that are stored, and then any stride
};

WARP_FUNCTION void warp_load_fragment(Thread *t, const Registers *lanes, unsigned rows, unsigned columns,
                                      Element element, bool is_accumulator, bool is_transposed) {
  const Fragment f = {rows, columns, element, is_accumulator};
  // A factor of halves repeats its elements to fill eight registers.
  const unsigned slots = element == F16 && !is_accumulator ? 16 : f.count();
  for (unsigned lane = 0; lane < WARP_SIZE; lane++) {
    const MatrixAccess from = lanes[lane].as<MatrixAccess>();
    // The elements go through registers, so that one is read only once, and neighbours are moved together.
    u64 loaded[8] = {};
    const unsigned word_bits = most(f.bits(), 32u), per_word = word_bits / f.bits();
#pragma unroll
    for (unsigned i = 0; i < f.count(); i++) {
      const size_t at = f.offset(lane, i, from.rest[0], is_transposed);
      check_use(t, from.address + at * f.bits() / 8, from.address, most(f.bits() / 8, 1u), 0);
      loaded[i / per_word] |= get_bits(from.address, at, f.bits()) << i % per_word * f.bits();
    }
    u32 *const out = lanes[lane].out;
#pragma unroll
    for (unsigned word = 0; word < slots / per_word; word++)
      set_bits(out, word, word_bits, loaded[word % (f.count() / per_word)]);
  }
}

WARP_FUNCTION void warp_store_fragment(Thread *t, const Registers *lanes, unsigned rows, unsigned columns,
                                       Element element, bool is_accumulator, bool is_transposed) {
  const Fragment f = {rows, columns, element, is_accumulator};
  for (unsigned lane = 0; lane < WARP_SIZE; lane++) {
    char *const to = lanes[lane].as<MatrixAccess>().address;
    const u32 *const registers = lanes[lane].as<MatrixAccess>().rest;
    const unsigned stride = registers[f.words()];
    for (unsigned i = 0; i < f.count(); i++) {
      const size_t at = f.offset(lane, i, stride, is_transposed);
      check_use(t, to + at * f.bits() / 8, to, f.bits() / 8, WRITES);
      set_bits(to, at, f.bits(), get_bits(registers, i, f.bits()));
    }
  }
}

// For ldmatrix and stmatrix each lane brings the address of a row of 16 bytes, and each register takes eight of those.
static INLINE char *row_of(const Registers *lanes, unsigned row) { return lanes[row].as<MatrixAccess>().address; }

static INLINE void check_rows(Thread *t, const Registers *lanes, unsigned registers, unsigned flags) {
  for (unsigned row = 0; row < 8 * registers; row++) check_use(t, row_of(lanes, row), row_of(lanes, row), 16, flags);
}

// Elements of fewer bits than 8 become bytes.
WARP_FUNCTION void warp_ldmatrix(Thread *t, const Registers *lanes, unsigned registers, unsigned bits,
                                 bool is_transposed) {
  check_rows(t, lanes, registers, 0);
  const unsigned width = most(bits, 8u), run = 32 / width;
  for (unsigned lane = 0; lane < WARP_SIZE; lane++)
    for (unsigned r = 0; r < registers; r++) {
      u32 word = 0;
      for (unsigned i = 0; i < run; i++) {
        unsigned row = 8 * r + lane / 4, column = lane % 4 * run + i;
        if (is_transposed) {
          // A matrix of bytes has 16 rows, and fills two registers.
          const unsigned span = run / 2;
          row = r / span * span * 8 + column;
          column = r % span * 8 + lane / 4;
        }
        word |= get_bits(row_of(lanes, row), column, bits) << i * width;
      }
      lanes[lane].out[r] = word;
    }
}

WARP_FUNCTION void warp_stmatrix(Thread *t, const Registers *lanes, unsigned registers, unsigned bits,
                                 bool is_transposed) {
  check_rows(t, lanes, registers, WRITES);
  for (unsigned lane = 0; lane < WARP_SIZE; lane++)
    for (unsigned r = 0; r < registers; r++) {
      const u32 word = ((const u32 *)lanes[lane].as<MatrixAccess>().rest)[r];
      for (unsigned i = 0; i < 32 / bits; i++) {
        const unsigned row = i / 2 * 8 + lane / 4, column = lane % 4 * 2 + i % 2;
        set_bits(row_of(lanes, 8 * r + (is_transposed ? column : row)), is_transposed ? row : column, bits,
                 word >> i * bits);
      }
    }
}

DEVICE_FUNCTION unsigned device_ptx_movmatrix(Thread *t, unsigned pair) {
  const Meeting m = meet_mask(t, MATRIX, WHOLE_WARP, pair);
  const unsigned column = lane_number(t) / 4, first = lane_number(t) % 4 * 8 + column / 2, shift = column % 2 * 16;
  return u16(m.value_of(first) >> shift) | (unsigned)u16(m.value_of(first + 4) >> shift) << 16;
}
