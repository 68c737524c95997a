// TMA: copies between a box of a tensor and shared memory, as a tensor map describes them.
//
// A copy is a sequence of rows along the tensor's first dimension. They follow each other in shared memory, where the
// swizzle then moves each chunk within its line of 128 bytes.

// These are numbered as in tensor.go of package ptx.
enum class Traversal : unsigned { TILE, PIXELS, FOUR_ROWS };

struct TensorCopy {
  const TensorMap *map;
  char *box;
  MemoryBarrier *barrier; // null for a copy into the tensor
  int start[MAX_TENSOR_RANK];
  unsigned offsets[MAX_TENSOR_RANK - 2];
  unsigned rank;
  Traversal traversal;
  int receivers;
  Reduction reduction;
};

// Steps through the rows of a copy.
struct RowCursor {
  const TensorMap &map;
  const TensorCopy &copy;
  long at[MAX_TENSOR_RANK] = {};
  unsigned taken = 0;

  INLINE RowCursor(const TensorMap &map, const TensorCopy &copy) : map(map), copy(copy) {
    for (unsigned d = 0; d < map.rank(); d++) at[d] = copy.start[d];
  }

  // Returns null for a row outside the tensor.
  INLINE char *row() const {
    char *address = map.address;
    for (unsigned d = 1; d < map.rank(); d++) {
      const u64 coordinate = at[d] + (map.is_im2col && d < map.last_dimension ? copy.offsets[d - 1] : 0);
      if (coordinate >= map.sizes[d]) return nullptr;
      address += coordinate * map.strides[d - 1];
    }
    return address;
  }

  INLINE bool next_in_tile() {
    for (unsigned d = 1; d < map.rank(); d++) {
      at[d] += map.steps[d];
      if (at[d] - copy.start[d] < map.box[d]) return true;
      at[d] = copy.start[d];
    }
    return false;
  }

  // The pixels go through the box of one image, and on into that of the next.
  INLINE void next_pixel() {
    for (unsigned d = 1; d < map.last_dimension; d++) {
      at[d] += map.steps[d];
      if (at[d] < (long)map.sizes[d] + map.upper[d - 1]) return;
      at[d] = map.lower[d - 1];
    }
    at[map.last_dimension]++;
  }

  // Returns false after the last row.
  INLINE bool next() {
    taken++;
    if (copy.traversal == Traversal::TILE) return next_in_tile();
    if (copy.traversal == Traversal::PIXELS) {
      next_pixel();
      return taken < map.box[1];
    }
    if (taken < 4) at[1] = copy.start[1 + taken];
    return taken < 4;
  }
};

// Where the chunks of each row lie in the tensor. All is in bytes.
struct RowLayout {
  long first, end;     // of what is copied, and of the tensor's row
  unsigned chunks;     // so many are copied
  unsigned chunk_size; // less than CHUNK for padded elements
  unsigned run, step;  // so many follow each other, and then the next run starts so far from the last
  unsigned pitch;      // between rows in shared memory

  INLINE long offset(unsigned chunk) const { return first + chunk / run * step + chunk % run * chunk_size; }
};

static INLINE RowLayout layout_of_rows(Thread *t, const TensorMap &map, int start) {
  // An interleaved tensor counts its first dimension in slices of channels.
  if (map.interleave != Interleave::NONE) {
    const unsigned run = (unsigned)map.interleave, slice = run * CHUNK;
    const unsigned chunks = (map.box[0] + map.steps[0] - 1) / map.steps[0] * run;
    return {(long)start * slice, long(map.sizes[0] * slice), chunks, CHUNK, run, map.steps[0] * slice, chunks * CHUNK};
  }
  const long bits = bits_of(map.element);
  const unsigned chunk_size = map.is_padded() ? 2 * bits : CHUNK, chunks = map.box[0] * bits / 8 / chunk_size;
  require(t, start * bits % (8 * chunk_size) == 0, cudaErrorIllegalInstruction,
          "the box of a tensor copy must start at a multiple of 16 bytes");
  return {start * bits / 8, long(map.sizes[0] * bits / 8), chunks, chunk_size, 1, chunk_size,
          most(chunks * CHUNK, map.swizzle_width())};
}

static INLINE char *swizzled(const TensorMap &map, char *plain) {
  const unsigned atom = map.atom == SwizzleAtom::OF_16_BYTES ? 16 : map.atom == SwizzleAtom::OF_64_BYTES ? 64 : 32;
  return (char *)((size_t)plain ^ ((size_t)plain / 128 * atom & (map.swizzle_width() - 1)));
}

// To the nearest, and to an even one from halfway.
static INLINE u32 rounded_to_tf32(u32 bits) {
  const u32 exponent = 0x7f800000, kept = 0xffffe000;
  return (bits & exponent) == exponent ? bits : (bits + 0xfff + (bits >> 13 & 1)) & kept;
}

// Only so many bytes lie within the tensor.
static INLINE void load_chunk(const TensorMap &map, char *to, const char *from, unsigned inside) {
  const u32 filler = map.fills_with_nan ? 0x7ff77ff7 : 0;
  u32 words[CHUNK / 4] = {filler, filler, filler, filler};
  if (inside == CHUNK) __builtin_memcpy(words, from, CHUNK);
  else __builtin_memcpy(words, from, inside);
  if (map.element == TensorElement::TF32 || map.element == TensorElement::TF32_FTZ)
    for (u32 &word : words) word = rounded_to_tf32(word);
  __builtin_memcpy(to, words, CHUNK);
}

static INLINE void check_tensor_copy(Thread *t, const TensorMap &map, const TensorCopy &copy, const char *box) {
  const int illegal = cudaErrorIllegalInstruction;
  require(t, (size_t)box % 128 == 0, cudaErrorMisalignedAddress,
          "the shared memory of a tensor copy must be aligned to 128 bytes");
  require(t, map.rank() == copy.rank && map.is_im2col == (copy.traversal == Traversal::PIXELS), illegal,
          "the tensor map has another rank or mode than the copy");
  for (unsigned d = 0; d < map.rank(); d++) {
    require(t, map.steps[d] > 0 && (map.is_im2col || map.box[d] > 0), illegal, "the tensor map is not valid");
    require(t, copy.barrier || copy.start[d] >= 0, illegal, "a copy into a tensor cannot start before it");
  }
  const bool has_known_swizzle = map.swizzle <= Swizzle::OF_128_BYTES && map.atom != SwizzleAtom::FLIPPED_32_BYTES;
  const bool has_known_rows = copy.traversal == Traversal::TILE || map.interleave == Interleave::NONE;
  require(t, has_known_swizzle && has_known_rows && (copy.barrier || !map.is_padded()), cudaErrorNotSupported,
          "a copy by this kind of tensor map cannot run on the CPU");
}

// Returns the bytes that a barrier counts, which include those outside the tensor.
__attribute__((noinline)) static unsigned copy_box(Thread *t, const TensorCopy &copy, char *box) {
  check_use(t, copy.map, copy.map, 64, 0);
  const TensorMap map = *copy.map;
  check_tensor_copy(t, map, copy, box);
  const RowLayout layout = layout_of_rows(t, map, copy.start[0]);
  const bool is_load = copy.barrier, reduces = copy.reduction != Reduction::NONE;
  RowCursor rows(map, copy);
  do {
    char *const row = rows.row();
    for (unsigned chunk = 0; chunk < layout.chunks; chunk++) {
      char *const in_box = swizzled(map, box + rows.taken * layout.pitch + chunk * CHUNK);
      const long offset = layout.offset(chunk);
      const unsigned inside = row && offset >= 0 ? most(0l, least<long>(layout.end - offset, layout.chunk_size)) : 0;
      char *const in_tensor = inside ? row + offset : in_box;
      check_use(t, in_box, box, CHUNK, is_load ? WRITES : 0);
      if (inside) check_use(t, in_tensor, map.address, inside, is_load ? 0 : reduces ? WRITES | IS_ATOMIC : WRITES);
      if (is_load) load_chunk(map, in_box, in_tensor, inside);
      else if (reduces) reduce_elements(in_tensor, in_box, inside, copy.reduction, map.element);
      else __builtin_memcpy(in_tensor, in_box, inside);
    }
  } while (rows.next());
  return rows.taken * layout.chunks * layout.chunk_size;
}

HOOK void hook_copy_tensor(Thread *t, const TensorCopy *copy, void *) {
  deliver(t, copy->box, copy->barrier, copy->receivers, [=](char *box) ALWAYS { return copy_box(t, *copy, box); });
}

// These are numbered as in tensor.go of package ptx.
enum class TensorField : unsigned { ADDRESS, RANK, ELEMENT, INTERLEAVE, SWIZZLE, ATOM, FILL, BOX, SIZE, STRIDE, STEP };

DEVICE_FUNCTION void device_ptx_tensormap_replace(Thread *t, TensorMap *map, TensorField field, unsigned dimension,
                                                  u64 value) {
  check_use(t, map, map, 64, WRITES);
  switch (field) {
  case TensorField::ADDRESS: map->address = (char *)value; break;
  case TensorField::RANK: map->last_dimension = value; break;
  case TensorField::ELEMENT: map->element = TensorElement(value); break;
  case TensorField::INTERLEAVE: map->interleave = Interleave(value); break;
  case TensorField::SWIZZLE: map->swizzle = Swizzle(value); break;
  case TensorField::ATOM: map->atom = SwizzleAtom(value); break;
  case TensorField::FILL: map->fills_with_nan = value; break;
  case TensorField::BOX: map->box[dimension] = value; break;
  case TensorField::SIZE: map->sizes[dimension] = value; break;
  case TensorField::STEP: map->steps[dimension] = value; break;
  case TensorField::STRIDE:
    if (dimension + 1 < MAX_TENSOR_RANK) map->strides[dimension] = value;
  }
}

// Each lane copies a word, once all have finished with the source.
DEVICE_FUNCTION void device_ptx_copy_tensor_map(Thread *t, u32 *to, const u32 *from) {
  const unsigned lane = lane_number(t);
  meet_mask(t, SYNC_WARP, WHOLE_WARP, 0);
  check_use(t, from + lane, from, sizeof *from, 0);
  check_use(t, to + lane, to, sizeof *to, WRITES);
  to[lane] = from[lane];
  meet_mask(t, SYNC_WARP, WHOLE_WARP, 0);
}
