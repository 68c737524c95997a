// The instructions of the tensor cores. A matrix is held in tiles of 8 rows, where four lanes share a row. That is
// how PTX lays out those of mma, and sm_80 an accumulator of wmma.

// These are numbered as in emulate_matrix.go, and in matrix.go of package ptx.
enum Element { F16, BF16, TF32, F32, F64, S32, S8, U8, S4, U4, B1, E4M3, E5M2 };

static INLINE unsigned bits_of(Element e) {
  return e <= BF16 ? 16 : e == F64 ? 64 : e <= S32 ? 32 : e <= U8 ? 8 : e <= U4 ? 4 : e == B1 ? 1 : 8;
}

static INLINE u64 get_bits(const void *array, size_t index, unsigned bits) {
  if (bits < 8) return ((const u8 *)array)[index * bits / 8] >> index * bits % 8 & (bit(bits) - 1);
  return bits == 8    ? ((const u8 *)array)[index]
         : bits == 16 ? ((const u16 *)array)[index]
         : bits == 32 ? ((const u32 *)array)[index]
                      : ((const u64 *)array)[index];
}

// Elements of less than a byte are set in order.
static INLINE void set_bits(void *array, size_t index, unsigned bits, u64 value) {
  u8 *p = (u8 *)array + index * bits / 8;
  if (bits < 8) *p = (*p & (bit(index * bits % 8) - 1)) | value << index * bits % 8;
  else __builtin_memcpy(p, &value, bits / 8);
}

// What each lane holds of a matrix.
struct Fragment {
  unsigned rows, columns;
  Element element;
  bool is_accumulator;

  INLINE unsigned bits() const { return bits_of(element); }
  INLINE unsigned count() const { return rows * columns / WARP_SIZE; }
  // A factor of halves repeats its elements to fill eight registers.
  INLINE unsigned slots() const { return element == F16 && !is_accumulator ? 16 : count(); }
  INLINE unsigned bytes() const { return slots() * bits() / 8; }
  INLINE unsigned run() const { return is_accumulator ? 2 : most(32 / bits(), 1u); }
  INLINE unsigned row(unsigned lane, unsigned i) const { return i / run() % (rows / 8) * 8 + lane / 4; }
  INLINE unsigned column(unsigned lane, unsigned i) const {
    return (i / run() / (rows / 8) * 4 + lane % 4) * run() + i % run();
  }

  INLINE size_t offset(unsigned lane, unsigned i, unsigned stride, bool is_transposed) const {
    return is_transposed ? (size_t)column(lane, i) * stride + row(lane, i)
                         : (size_t)row(lane, i) * stride + column(lane, i);
  }
};

struct MatrixSource {
  const char *start;
  unsigned stride;
};

// The lanes meet on both sides of an access, since the warp makes it as one.
HOOK void hook_matrix_load(Thread *t, const MatrixSource *in, void *out, unsigned rows, unsigned columns,
                           Element element, bool is_accumulator, bool is_transposed) {
  const Fragment f = {rows, columns, element, is_accumulator};
  meet_mask(t, MATRIX, WHOLE_WARP, 0);
  for (unsigned i = 0; i < f.slots(); i++) {
    size_t at = f.offset(lane_number(t), i % f.count(), in->stride, is_transposed);
    check_use(t, in->start + at * f.bits() / 8, in->start, most(f.bits() / 8, 1u), 0);
    set_bits(out, i, f.bits(), get_bits(in->start, at, f.bits()));
  }
  meet_mask(t, MATRIX, WHOLE_WARP, 0);
}

// The operands are the address, the registers and the stride.
HOOK void hook_matrix_store(Thread *t, char *const *in, void *, unsigned rows, unsigned columns, Element element, bool,
                            bool is_transposed) {
  const Fragment f = {rows, columns, element, true};
  const unsigned stride = *(const unsigned *)((const char *)(in + 1) + f.bytes());
  meet_mask(t, MATRIX, WHOLE_WARP, 0);
  for (unsigned i = 0; i < f.count(); i++) {
    size_t at = f.offset(lane_number(t), i, stride, is_transposed);
    check_use(t, *in + at * f.bits() / 8, *in, f.bits() / 8, WRITES);
    set_bits(*in, at, f.bits(), get_bits(in + 1, i, f.bits()));
  }
  meet_mask(t, MATRIX, WHOLE_WARP, 0);
}

// A double holds every element, and every sum of integers, exactly.
static INLINE double value_of(u64 bits, Element e) {
  if (e == F16) return half_to_float(bits);
  if (e == F64) return bits_as<double>(bits);
  if (e == E5M2) return half_to_float(bits << 8);
  if (e == E4M3)
    return (bits & 0x7f) == 0x7f ? __builtin_nan("") : half_to_float((bits & 0x80) << 8 | (bits & 0x7f) << 7) * 256;
  if (e <= F32) return bits_as<float>(u32(e == BF16 ? bits << 16 : e == TF32 ? bits & 0xffffe000 : bits));
  return e == S32 || e == S8 || e == S4 ? long(bits << (64 - bits_of(e))) >> (64 - bits_of(e)) : long(bits);
}

static INLINE u64 bits_for(double x, Element e, bool saturates) {
  if (e == S32) return saturates ? most<long>(-__INT_MAX__ - 1, least<long>(x, __INT_MAX__)) : (long)x;
  return e == F16 ? to_16_bits(x, 10) : e == F32 ? bits_as<u32>((float)x) : bits_as<u64>(x);
}

// Where a lane's registers are while it waits: the two factors and the addend, and the result.
struct Registers {
  const char *in;
  void *out;
};

static INLINE void collect(double *matrix, Meeting m, Fragment f, size_t offset) {
  EACH_LANE (lane, m.lanes)
    for (unsigned i = 0; i < f.count(); i++)
      matrix[f.row(lane, i) * f.columns + f.column(lane, i)] =
          value_of(get_bits(((Registers *)m.value_of(lane))->in + offset, i, f.bits()), f.element);
}

// The second factor is held as its transpose.
struct Product {
  Fragment a, b, c, d;
  size_t b_offset, c_offset; // among a lane's registers
  bool saturates, is_xor;
};

constexpr unsigned MOST_ELEMENTS = 16 * 256;

// A kernel has many products in a row, so a copy of this for each would take long to compile.
__attribute__((noinline)) static void multiply_matrices(Meeting meeting, const Product &p) {
  double left[MOST_ELEMENTS], right[MOST_ELEMENTS], sums[MOST_ELEMENTS];
  collect(left, meeting, p.a, 0);
  collect(right, meeting, p.b, p.b_offset);
  collect(sums, meeting, p.c, p.c_offset);
  const unsigned k = p.a.columns;
  for (unsigned lane = 0; lane < WARP_SIZE; lane++)
    for (unsigned i = 0; i < p.d.count(); i++) {
      const unsigned row = p.d.row(lane, i), column = p.d.column(lane, i);
      const double *x = left + row * k, *y = right + column * k;
      double sum = sums[row * p.d.columns + column];
      for (unsigned j = 0; j < k; j++) sum = p.is_xor ? sum + (x[j] != y[j]) : __builtin_fma(x[j], y[j], sum);
      set_bits(((Registers *)meeting.value_of(lane))->out, i, p.d.bits(), bits_for(sum, p.d.element, p.saturates));
    }
}

// The first lane goes on before the others, and works out the results of all.
static INLINE void multiply_in_warp(Thread *t, Registers own, const Product &p) {
  const Meeting meeting = meet_mask(t, MATRIX, WHOLE_WARP, (u64)&own);
  if (lane_number(t) != lowest(meeting.lanes)) return;
  if (meeting.lanes != WHOLE_WARP) device_trap(t);
  multiply_matrices(meeting, p);
}

HOOK void hook_matrix_multiply(Thread *t, const char *in, void *out, unsigned m, unsigned n, unsigned k, Element factor,
                               Element addend, Element result, bool saturates, bool is_xor) {
  const Fragment a = {m, k, factor, false}, b = {n, k, factor, false}, c = {m, n, addend, true},
                 d = {m, n, result, true};
  multiply_in_warp(t, {in, out}, {a, b, c, d, a.bytes(), a.bytes() + b.bytes(), saturates, is_xor});
}

// Unlike wmma, mma repeats no elements.
HOOK void hook_mma(Thread *t, const char *in, void *out, unsigned m, unsigned k, Element result, Element left,
                   Element right, Element addend, bool saturates, bool is_xor) {
  const unsigned n = 8;
  const Fragment a = {m, k, left, false}, b = {n, k, right, false}, c = {m, n, addend, true}, d = {m, n, result, true};
  const size_t b_offset = a.count() * a.bits() / 8, c_offset = b_offset + b.count() * b.bits() / 8;
  multiply_in_warp(t, {in, out}, {a, b, c, d, b_offset, c_offset, saturates, is_xor});
}

// Each of up to four matrices has 8 rows of 8 halves, and each lane brings the address of one row.
// This returns where the running lane's two halves of a matrix are.
static INLINE u16 *half_in_matrix(Thread *t, Meeting rows, unsigned matrix, unsigned half, bool is_transposed) {
  const unsigned row = lane_number(t) / 4, column = lane_number(t) % 4 * 2 + half;
  return (u16 *)rows.value_of(8 * matrix + (is_transposed ? column : row)) + (is_transposed ? row : column);
}

static INLINE Meeting meet_with_rows(Thread *t, const void *row, unsigned matrices, unsigned flags) {
  const Meeting rows = meet_mask(t, MATRIX, WHOLE_WARP, (u64)row);
  if (rows.lanes != WHOLE_WARP) device_trap(t);
  if (lane_number(t) < 8 * matrices) check_use(t, row, row, 16, flags);
  return rows;
}

HOOK void hook_ldmatrix(Thread *t, const void *, u16 *out, const void *row, unsigned matrices, bool is_transposed) {
  const Meeting rows = meet_with_rows(t, row, matrices, 0);
  for (unsigned i = 0; i < 8; i++)
    out[i] = i < 2 * matrices ? *half_in_matrix(t, rows, i / 2, i % 2, is_transposed) : 0;
  meet_mask(t, MATRIX, WHOLE_WARP, 0);
}

HOOK void hook_stmatrix(Thread *t, const u16 *in, void *, const void *row, unsigned matrices, bool is_transposed) {
  const Meeting rows = meet_with_rows(t, row, matrices, WRITES);
  for (unsigned i = 0; i < 2 * matrices; i++) *half_in_matrix(t, rows, i / 2, i % 2, is_transposed) = in[i];
  meet_mask(t, MATRIX, WHOLE_WARP, 0);
}

DEVICE_FUNCTION unsigned device_ptx_movmatrix(Thread *t, unsigned pair) {
  const Meeting m = meet_mask(t, MATRIX, WHOLE_WARP, pair);
  const unsigned column = lane_number(t) / 4, first = lane_number(t) % 4 * 8 + column / 2, shift = column % 2 * 16;
  return u16(m.value_of(first) >> shift) | (unsigned)u16(m.value_of(first + 4) >> shift) << 16;
}
