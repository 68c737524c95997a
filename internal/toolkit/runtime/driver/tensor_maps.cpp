// The driver's functions that make tensor maps, with the checks that its manual lists.

#define VALID(condition) do { if (!(condition)) return CUDA_ERROR_INVALID_VALUE; } while (0)

static TensorElement tensor_element(CUtensorMapDataType type) {
  switch (type) {
  case CU_TENSOR_MAP_DATA_TYPE_FLOAT64: return TensorElement::F64;
  case CU_TENSOR_MAP_DATA_TYPE_BFLOAT16: return TensorElement::BF16;
  case CU_TENSOR_MAP_DATA_TYPE_FLOAT32_FTZ: return TensorElement::F32_FTZ;
  default: return TensorElement(type);
  }
}

// Of the address and the strides.
static unsigned tensor_alignment(const TensorMap &map) {
  return map.interleave == Interleave::BY_32_BYTES || map.is_padded() ? 32 : 16;
}

// What the two kinds of map have in common.
struct TensorRequest {
  CUtensorMap *out;
  CUtensorMapDataType type;
  unsigned rank;
  void *address;
  const cuuint64_t *sizes, *strides;
  const cuuint32_t *steps;
  CUtensorMapInterleave interleave;
  CUtensorMapSwizzle swizzle;
  CUtensorMapL2promotion promotion;
  CUtensorMapFloatOOBfill fill;
};

static int describe_tensor(TensorMap &map, const TensorRequest &r) {
  const bool is_blackwell = device_for(false).sm >= 100;
  if (device_for(false).sm < 90) return CUDA_ERROR_NOT_SUPPORTED;
  VALID(r.out && (size_t)r.out % 64 == 0 && r.sizes && r.steps && (r.strides || r.rank == 1));
  VALID(r.rank >= (r.interleave ? 3 : 1) && r.rank <= MAX_TENSOR_RANK);
  VALID(r.type <= (is_blackwell ? CU_TENSOR_MAP_DATA_TYPE_16U6_ALIGN16B : CU_TENSOR_MAP_DATA_TYPE_TFLOAT32_FTZ));
  VALID(r.swizzle <= (is_blackwell ? CU_TENSOR_MAP_SWIZZLE_128B_ATOM_64B : CU_TENSOR_MAP_SWIZZLE_128B));
  VALID(r.interleave <= CU_TENSOR_MAP_INTERLEAVE_32B && r.promotion <= CU_TENSOR_MAP_L2_PROMOTION_L2_256B);
  VALID(r.interleave != CU_TENSOR_MAP_INTERLEAVE_32B || r.swizzle == CU_TENSOR_MAP_SWIZZLE_32B);
  VALID(r.fill <= CU_TENSOR_MAP_FLOAT_OOB_FILL_NAN_REQUEST_ZERO_FMA);

  map.address = (char *)r.address;
  map.element = tensor_element(r.type);
  map.last_dimension = r.rank - 1;
  map.interleave = Interleave(r.interleave);
  map.swizzle = Swizzle(least(r.swizzle, CU_TENSOR_MAP_SWIZZLE_128B));
  map.atom = SwizzleAtom(r.swizzle - (unsigned)map.swizzle);
  map.fills_with_nan = r.fill;
  VALID((size_t)r.address % tensor_alignment(map) == 0);
  VALID(!map.fills_with_nan || is_float(map.element));
  VALID(!map.is_padded() || map.swizzle == Swizzle::NONE || map.swizzle == Swizzle::OF_128_BYTES);
  for (unsigned d = 0; d < r.rank; d++) {
    VALID(r.sizes[d] >= 1 && r.sizes[d] <= bit(32) && r.steps[d] >= 1 && r.steps[d] <= 8);
    map.sizes[d] = r.sizes[d];
    map.steps[d] = r.steps[d];
  }
  for (unsigned d = 0; d + 1 < r.rank; d++) {
    VALID(r.strides[d] % tensor_alignment(map) == 0 && r.strides[d] < bit(40));
    map.strides[d] = r.strides[d];
  }
  VALID(r.sizes[0] % (map.is_padded() ? 128 : map.element == TensorElement::NIBBLES ? 2 : 1) == 0);
  return CUDA_SUCCESS;
}

// Checks the width of the box, and hands the map out.
static int finish_tensor_map(CUtensorMap *out, const TensorMap &map) {
  const unsigned row_bits = map.box[0] * bits_of(map.element);
  VALID(!map.is_padded() || map.box[0] == 128);
  if (map.interleave == Interleave::NONE)
    VALID(row_bits % 128 == 0 && (map.swizzle == Swizzle::NONE || row_bits / 8 <= map.swizzle_width()));
  *out = {};
  __builtin_memcpy(out, &map, sizeof map);
  return CUDA_SUCCESS;
}

API host_cuTensorMapEncodeTiled(CUtensorMap *out, CUtensorMapDataType type, unsigned rank, void *address,
                                const cuuint64_t *sizes, const cuuint64_t *strides, const cuuint32_t *box,
                                const cuuint32_t *steps, CUtensorMapInterleave interleave, CUtensorMapSwizzle swizzle,
                                CUtensorMapL2promotion promotion, CUtensorMapFloatOOBfill fill) {
  TensorMap map = {};
  const TensorRequest request = {out, type, rank, address, sizes, strides, steps, interleave, swizzle, promotion, fill};
  if (const int error = describe_tensor(map, request)) return error;
  VALID(box);
  for (unsigned d = 0; d < rank; d++) {
    VALID(box[d] >= 1 && box[d] <= 256);
    map.box[d] = box[d];
  }
  return finish_tensor_map(out, map);
}

API host_cuTensorMapEncodeIm2col(CUtensorMap *out, CUtensorMapDataType type, unsigned rank, void *address,
                                 const cuuint64_t *sizes, const cuuint64_t *strides, const int *lower, const int *upper,
                                 unsigned channels, unsigned pixels, const cuuint32_t *steps,
                                 CUtensorMapInterleave interleave, CUtensorMapSwizzle swizzle,
                                 CUtensorMapL2promotion promotion, CUtensorMapFloatOOBfill fill) {
  TensorMap map = {};
  const TensorRequest request = {out, type, rank, address, sizes, strides, steps, interleave, swizzle, promotion, fill};
  if (const int error = describe_tensor(map, request)) return error;
  VALID(rank >= 3 && lower && upper && channels >= 1 && channels <= 256 && pixels >= 1 && pixels <= 1024);
  map.is_im2col = true;
  map.box[0] = channels;
  map.box[1] = pixels;
  // The offsets of a corner share 16 bits.
  const int limit = 1 << (16 / (rank - 2) - 1);
  for (unsigned d = 0; d < rank - 2; d++) {
    VALID(lower[d] >= -limit && lower[d] < limit && upper[d] >= -limit && upper[d] < limit);
    VALID((long)sizes[d + 1] + upper[d] > lower[d]);
    map.lower[d] = lower[d];
    map.upper[d] = upper[d];
  }
  return finish_tensor_map(out, map);
}

API host_cuTensorMapReplaceAddress(CUtensorMap *opaque, void *address) {
  VALID(opaque && (size_t)opaque % 64 == 0);
  TensorMap &map = *(TensorMap *)opaque;
  VALID((size_t)address % tensor_alignment(map) == 0);
  map.address = (char *)address;
  return CUDA_SUCCESS;
}
