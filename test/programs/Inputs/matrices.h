// Small integers in each of the types that tensor cores take, and matrices of them.
#include <cuda_fp16.h>
#include <cuda_fp8.h>

// A type of element holds the integers from least on, and so many of them are used.
struct Element {
  int bits, least, count;
  unsigned (*encode)(int);
};
static unsigned as_float(int n) { return __builtin_bit_cast(unsigned, float(n)); }
static unsigned as_integer(int n) { return n; }
const Element F16 = {16, -3, 7, [](int n) -> unsigned { return __half_as_ushort(__float2half(n)); }},
              BF16 = {16, -3, 7, [](int n) { return as_float(n) >> 16; }}, F32 = {32, -3, 7, as_float},
              E4M3 = {8, -3, 7, [](int n) -> unsigned { return __nv_fp8_e4m3(float(n)).__x; }},
              E5M2 = {8, -3, 7, [](int n) -> unsigned { return __nv_fp8_e5m2(float(n)).__x; }},
              S32 = {32, -3, 7, as_integer}, S8 = {8, -128, 251, as_integer}, U8 = {8, 0, 251, as_integer},
              S4 = {4, -8, 13, as_integer}, U4 = {4, 0, 13, as_integer}, B1 = {1, 0, 2, as_integer};

static int entry(Element e, int row, int column) { return e.least + (row * 37 + column * column * 11) / 3 % e.count; }

// Of each four quarters of a chunk, a row of a sparse factor has two. A chunk of tf32 has one of its two elements.
struct Sparsity {
  int bits;
  int width() const { return bits == 32 ? 2 : bits == 4 ? 8 : 4; }
  unsigned metadata(int row, int chunk) const {
    const unsigned pairs[] = {0x4, 0xe, 0x8, 0x9, 0xc, 0xd};
    return pairs[(row * 5 + chunk + row / 8 + chunk * chunk / 3) % (bits == 32 ? 2 : 6)];
  }
  int column(int row, int stored) const {
    const int chunk = stored / (width() / 2), code = metadata(row, chunk);
    if (bits == 32) return 2 * chunk + (code == 0xe);
    if (bits == 4) return 8 * chunk + 2 * (stored & 2 ? code >> 2 : code & 3) + stored % 2;
    return 4 * chunk + (stored & 1 ? code >> 2 : code & 3);
  }
  // The metadata of a lane that is so many after the first one that the selector names.
  unsigned word(int row, int part) const {
    unsigned all = 0;
    for (int i = 0; i < 8; i++)
      all |= (bits >= 16 ? metadata(row + i / 4 * 8, part * 4 + i % 4) : metadata(row + part % 2 * 8, part / 2 * 8 + i)) << 4 * i;
    return all;
  }
};

// A lane holds a run of neighbours in a row, then the run 8 rows below, and then goes on to the right.
template <class Value> static void deal(unsigned *words, int lane, Element e, int rows, int columns, int run, Value value) {
  int filled = 0;
  for (int left = lane % 4 * run; left < columns; left += 4 * run)
    for (int row = lane / 4; row < rows; row += 8)
      for (int column = left; column < left + run; column++, filled += e.bits)
        words[filled / 32] |= (e.encode(value(row, column)) & ((1ull << e.bits) - 1)) << filled % 32;
}
