// What the handles of arrays, textures and surfaces point to.

// An array, or a view of linear memory. Layers and the faces of a cube count as depth.
struct Array {
  static constexpr u64 LIVE = 0x4152524159;
  u64 state;
  cudaChannelFormatDesc format;
  cudaExtent extent;      // as it was asked for, with 0 for a dimension that it lacks
  unsigned flags, levels; // the levels of a mipmap follow each other, and the first has their number
  char *data;
  size_t texel_size, pitch;
  int size[3];

  char *at(size_t x, size_t y, size_t z) const { return data + x * texel_size + (y + z * size[1]) * pitch; }
};

struct Image {
  static constexpr u64 LIVE = 0x494d414745;
  u64 state;
  const Array *array;
  Array view;
  cudaResourceDesc resource;
  cudaTextureDesc sampling;
  bool is_surface;
  unsigned driver_flags; // with which the driver API made it
};

static INLINE bool normalizes(const Image &image) {
  return image.sampling.readMode == cudaReadModeNormalizedFloat && image.array->format.f != cudaChannelFormatKindFloat;
}
