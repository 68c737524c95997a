// What a CUtensorMap holds here. The host's API writes one, and a kernel's copies follow it. To a program it is opaque.
constexpr unsigned MAX_TENSOR_RANK = 5;

// The numbers of these four are those that tensormap.replace takes.
enum class TensorElement : u8 {
  U8, U16, U32, S32, U64, S64, F16, F32, F32_FTZ, F64, BF16, TF32, TF32_FTZ,
  NIBBLES, PADDED_NIBBLES, PADDED_SIX_BITS // in shared memory, each 16 of the last two take 16 bytes
};
enum class Interleave : u8 { NONE, BY_16_BYTES, BY_32_BYTES };
enum class Swizzle : u8 { NONE, OF_32_BYTES, OF_64_BYTES, OF_128_BYTES };
enum class SwizzleAtom : u8 { OF_16_BYTES, OF_32_BYTES, FLIPPED_32_BYTES, OF_64_BYTES };

struct TensorMap {
  char *address;
  TensorElement element;
  u8 last_dimension;
  Interleave interleave; // CUTLASS clears bit 5 of this byte, to mend what some drivers write
  Swizzle swizzle;
  SwizzleAtom atom;
  bool fills_with_nan, is_im2col;
  u64 sizes[MAX_TENSOR_RANK];
  u64 strides[MAX_TENSOR_RANK - 1]; // in bytes, from the second dimension on
  u16 box[MAX_TENSOR_RANK];         // for im2col, the channels of a pixel and the number of pixels
  u8 steps[MAX_TENSOR_RANK];
  // For im2col, how far the corners of the box are from those of the image.
  short lower[MAX_TENSOR_RANK - 2], upper[MAX_TENSOR_RANK - 2];

  INLINE unsigned rank() const { return last_dimension + 1; }
  INLINE bool is_padded() const { return element >= TensorElement::PADDED_NIBBLES; }
  INLINE unsigned swizzle_width() const { return 16 << (unsigned)swizzle; }
};
static_assert(sizeof(TensorMap) <= 128);

// The room that an element takes in global memory.
static INLINE unsigned bits_of(TensorElement e) {
  using E = TensorElement;
  switch (e) {
  case E::NIBBLES: case E::PADDED_NIBBLES: return 4;
  case E::PADDED_SIX_BITS: return 6;
  case E::U8: return 8;
  case E::U16: case E::F16: case E::BF16: return 16;
  case E::U64: case E::S64: case E::F64: return 64;
  default: return 32;
  }
}

static INLINE bool is_float(TensorElement e) { return e >= TensorElement::F16 && e <= TensorElement::TF32_FTZ; }
