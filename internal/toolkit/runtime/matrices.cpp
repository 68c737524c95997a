// What the matrix instructions of both vendors share: the types of their elements, and the way a warp carries one out.

// These are numbered as in matrix.go of package ptx.
enum Element {
  F16, BF16, TF32, F32, F64, S32, S8, U8, S4, U4, B1,
  E4M3, E5M2, E3M2, E2M3, E2M1, UE4M3, UE8M0, PADDED_E2M1, E4M3_FNUZ, E5M2_FNUZ
};

// The room that an element takes.
static INLINE unsigned bits_of(Element e) {
  switch (e) {
  case B1: return 1;
  case S4: case U4: case E2M1: return 4;
  case F16: case BF16: return 16;
  case TF32: case F32: case S32: return 32;
  case F64: return 64;
  default: return 8;
  }
}

// An element of at most 8 bits may straddle two bytes.
static INLINE u64 get_bits(const void *array, size_t index, unsigned bits) {
  const u8 *first = (const u8 *)array + index * bits / 8;
  const unsigned shift = index * bits % 8;
  u64 value = 0;
  __builtin_memcpy(&value, first, (bits + 7) / 8);
  if (bits >= 8) return value;
  if (8 % bits != 0 && shift + bits > 8) value |= first[1] << 8;
  return value >> shift & (bit(bits) - 1);
}

// Elements of less than a byte are set in order.
static INLINE void set_bits(void *array, size_t index, unsigned bits, u64 value) {
  u8 *p = (u8 *)array + index * bits / 8;
  if (bits < 8) *p = (*p & (bit(index * bits % 8) - 1)) | value << index * bits % 8;
  else __builtin_memcpy(p, &value, bits / 8);
}

// Returns a number of a narrow format, whose magnitudes from first_special on are infinite or NaN as in a float.
// It computes with no denormal float, which would be slow and might be flushed.
static INLINE float widen(u32 bits, int exponent, int fraction, int bias, u32 first_special = ~0u) {
  const int magnitude = bits & (bit(exponent + fraction) - 1);
  const u32 sign = bits >> (exponent + fraction) << 31, shifted = magnitude << (23 - fraction);
  const float least_denormal = bits_as<float>((128 - bias - fraction) << 23);
  u32 wide = shifted + ((127 - bias) << 23);
  if (magnitude >> fraction == 0) wide = bits_as<u32>(magnitude * least_denormal);
  if (magnitude >= first_special) wide = shifted | 0x7f800000;
  return bits_as<float>(wide | sign);
}

// Takes the low bits. A double holds every element, and every sum of integers, exactly.
static INLINE double value_of(u32 bits, Element e) {
  const float nan = __builtin_nanf("");
  switch (e) {
  case F16: return widen(bits, 5, 10, 15, 0x7c00);
  case BF16: return bits_as<float>(bits << 16);
  case TF32: return bits_as<float>(bits & 0xffffe000);
  case F32: return bits_as<float>(bits);
  case E4M3: return widen(bits, 4, 3, 7, 0x7f);
  case E5M2: return widen(bits, 5, 2, 15, 0x7c);
  case E3M2: return widen(bits, 3, 2, 3);
  case E2M3: return widen(bits, 2, 3, 1);
  case E2M1: return widen(bits, 2, 1, 1);
  case PADDED_E2M1: return widen(bits >> 2, 2, 1, 1);
  case UE4M3: return widen(bits & 0x7f, 4, 3, 7, 0x7f);
  case UE8M0: return u8(bits) == 0xff ? nan : bits_as<double>(u64(u8(bits) - 127 + 1023) << 52);
  case E4M3_FNUZ: return u8(bits) == 0x80 ? nan : widen(bits, 4, 3, 8);
  case E5M2_FNUZ: return u8(bits) == 0x80 ? nan : widen(bits, 5, 2, 16);
  case S32: case S8: case S4: return int(bits << (32 - bits_of(e))) >> (32 - bits_of(e));
  default: return int(bits & (bit(bits_of(e)) - 1));
  }
}

static INLINE double get_element(const void *array, size_t index, Element e) {
  return e == F64 ? ((const double *)array)[index] : value_of(get_bits(array, index, bits_of(e)), e);
}

static INLINE double nearest_finite(double x, Element e) {
  const double largest = e == S32 ? __INT_MAX__ : e == F16 ? 65504 : __FLT_MAX__;
  return x != x ? 0 : most(-largest - (e == S32), least(x, largest));
}

// Rounds a sum to the type of an accumulator. An integer wraps around unless it saturates.
static INLINE void set_element(void *array, size_t index, Element e, double x, bool saturates = false) {
  if (saturates) x = nearest_finite(x, e);
  switch (e) {
  case F64: ((double *)array)[index] = x; break;
  case F32: ((float *)array)[index] = x; break;
  case S32: ((u32 *)array)[index] = (long)x; break;
  default: ((u16 *)array)[index] = to_16_bits(x, e == F16 ? 10 : 7);
  }
}

// Where a lane's operands are while it waits, and where its results go.
struct Registers {
  const u32 *in;
  u32 *out;

  template <class Operands> INLINE const Operands &as() const { return *(const Operands *)in; }
};

// A function named warp_X carries out an instruction for all lanes. It takes the first one's thread, the registers of
// each, and the instruction's form; see emulate_matrix.go.
#define WARP_FUNCTION HOOK
typedef void WarpFunction(Thread *, const Registers *lanes);

__attribute__((noinline)) static void work_for_warp(Block *b, unsigned rank, const char *site, Meeting meeting,
                                                    WarpFunction *work) {
  Thread first = thread_of(b);
  first.rank = rank;
  first.lane = b->lanes + rank;
  first.site = site;
  require(&first, meeting.lanes == WHOLE_WARP, cudaErrorIllegalInstruction,
          "a matrix instruction needs all the lanes of its warp");
  Registers lanes[WARP_SIZE];
  for (unsigned lane = 0; lane < WARP_SIZE; lane++) lanes[lane] = *(const Registers *)meeting.value_of(lane);
  work(&first, lanes);
}

// The first lane goes on before the others, and works for all.
HOOK void hook_as_warp(Thread *t, const u32 *in, u32 *out, WarpFunction *work) {
  const Registers own = {in, out};
  const Meeting meeting = meet_mask(t, MATRIX, WHOLE_WARP, (u64)&own);
  if (lane_number(t) == lowest(meeting.lanes)) work_for_warp(t->block, t->rank, t->site, meeting, work);
  // What it has read or written counts as done by each.
  if (CHECK) meet_mask(t, MATRIX, WHOLE_WARP, 0);
}
