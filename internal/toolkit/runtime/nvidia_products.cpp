// The products of NVIDIA's tensor cores. Each factor is widened to doubles, eight rows at a time, so that a row of
// the result is a sum of vectors. The products of the elements are exact, and only the result is rounded.
typedef double Eight __attribute__((vector_size(8 * sizeof(double))));

// Eight rows of a left factor, or of the transpose of a right one.
struct Tile {
  Eight columns[256];
};

// Word gives the 32 bits of a row that start at a column.
template <class Word> static INLINE void fill_tile(Tile &tile, unsigned columns, Element e, Word word) {
  const unsigned run = 32 / bits_of(e);
  for (unsigned column = 0; column < columns; column += run) {
    u32 words[8];
    for (unsigned row = 0; row < 8; row++) words[row] = word(row, column);
    for (unsigned i = 0; i < run; i++) {
      double *const values = (double *)&tile.columns[column + i];
#pragma clang loop unroll(disable) vectorize_width(8)
      for (unsigned row = 0; row < 8; row++) values[row] = value_of(words[row] >> i * bits_of(e), e);
    }
  }
}

// The fragment starts at an offset among each lane's words.
static INLINE void fill_from_registers(Tile &tile, unsigned first_row, const Registers *lanes, unsigned offset,
                                       Fragment f) {
  fill_tile(tile, f.columns, f.element, [&](unsigned row, unsigned column) ALWAYS {
    return lanes[f.lane(row, column)].in[offset + f.index(first_row, column) / f.run()];
  });
}

constexpr int DENSE = -1;

struct Product {
  unsigned m, n, k;
  Element result, left, right, addend;
  bool saturates, is_xor;
  int selector; // which lanes of each four have the metadata of a sparse left factor, or DENSE
  // Among each lane's words:
  unsigned addend_offset, metadata_offset;
  bool lacks_addend;

  INLINE bool is_sparse() const { return selector != DENSE; }
  INLINE unsigned stored_columns() const { return is_sparse() ? k / 2 : k; }
};

// Returns the column of a sparse factor in which an element that is stored stands. Each chunk of a row has four bits
// of metadata, which name two of its four quarters.
static INLINE unsigned sparse_column(const Registers *lanes, const Product &p, unsigned row, unsigned stored) {
  const unsigned bits = bits_of(p.left), chunk_width = bits == 32 ? 2 : bits == 4 ? 8 : 4;
  const unsigned chunk = stored / (chunk_width / 2), within = stored % (chunk_width / 2);
  const unsigned first_lane = row % 8 * 4 + p.selector * (p.k / chunk_width / 4);
  // A lane has either a part of two rows, or twice as much of one.
  const unsigned lane = first_lane + (bits >= 16 ? chunk / 4 : chunk / 8 * 2 + row / 8);
  const unsigned shift = 4 * (bits >= 16 ? row / 8 * 4 + chunk % 4 : chunk % 8);
  const unsigned quarter = lanes[lane].in[p.metadata_offset] >> (shift + within * 4 / chunk_width * 2) & 3;
  return chunk * chunk_width + quarter * chunk_width / 4 + (bits == 4 ? within % 2 : 0);
}

// The two functions fill a tile with the rows of a factor from some row on.
template <class FillLeft, class FillRight>
static INLINE void multiply(const Registers *lanes, const Product &p, FillLeft fill_left, FillRight fill_right) {
#pragma clang fp contract(fast) // it changes no result
  const Fragment sums = {p.m, p.n, p.result, true};
  Tile left[32 / 8], right;
  u8 places[16][64];
  for (unsigned row = 0; row < p.m; row += 8) fill_left(left[row / 8], row);
  if (p.is_sparse())
    for (unsigned row = 0; row < p.m; row++)
      for (unsigned j = 0; j < p.stored_columns(); j++) places[row][j] = sparse_column(lanes, p, row, j);

  for (unsigned first = 0; first < p.n; first += 8) {
    fill_right(right, first);
    // Four rows at once keep the processor busy.
    for (unsigned top = 0; top < p.m; top += 4) {
      Eight sum[4] = {};
      for (unsigned j = 0; j < p.stored_columns(); j++)
        for (unsigned row = top; row < top + 4; row++) {
          const double x = ((const double *)&left[top / 8].columns[j])[top % 8 + row - top];
          const Eight y = right.columns[p.is_sparse() ? places[row][j] : j];
          sum[row - top] += p.is_xor ? (x - y) * (x - y) : x * y;
        }
      const unsigned index = sums.index(top, first);
#pragma unroll
      for (unsigned i = 0; i < 4; i++)
#pragma unroll
        for (unsigned column = 0; column < 8; column += 2) {
          const Registers own = lanes[sums.lane(top, 0) + sums.lane(i, column)];
          double pair[2] = {sum[i][column], sum[i][column + 1]};
          if (!p.lacks_addend)
            for (unsigned j = 0; j < 2; j++) pair[j] += get_element(own.in + p.addend_offset, index + j, p.addend);
          for (unsigned j = 0; j < 2; j++) set_element(own.out, index + j, p.result, pair[j], p.saturates);
        }
    }
  }
}

// What each lane gives for the scales of a factor.
struct ScaleOperands {
  u8 scales[4];
  unsigned first_byte, selector;
};

// Lane gives the one that has the scales of a row, given the selector.
template <class LaneOfRow>
static INLINE void scale_tile(Tile &tile, unsigned columns, const Registers *lanes, unsigned offset,
                              unsigned scales_in_row, Element scale, LaneOfRow lane) {
  if (scales_in_row == 0) return;
  const ScaleOperands choice = *(const ScaleOperands *)(lanes[0].in + offset);
  for (unsigned row = 0; row < 8; row++) {
    const ScaleOperands &own = *(const ScaleOperands *)(lanes[row * 4 + lane(choice.selector) % 4].in + offset);
    for (unsigned j = 0; j < columns; j++)
      tile.columns[j][row] *= value_of(own.scales[(choice.first_byte + j * scales_in_row / columns) % 4], scale);
  }
}

// A lane's operands are the two factors and the addend, and then any metadata and scales.
WARP_FUNCTION void warp_mma(Thread *, const Registers *lanes, unsigned m, unsigned n, unsigned k, Element result,
                            Element left, Element right, Element addend, bool saturates, bool is_xor, int selector,
                            unsigned scales_in_row, Element scale) {
  Product p = {m, n, k, result, left, right, addend, saturates, is_xor, selector};
  const Fragment a = {m, p.stored_columns(), left}, b = {n, k, right}, c = {m, n, addend, true};
  p.addend_offset = a.words() + b.words();
  p.metadata_offset = p.addend_offset + c.words();
  const unsigned left_scales = p.metadata_offset + p.is_sparse();
  const unsigned right_scales = left_scales + sizeof(ScaleOperands) / sizeof(u32);
  auto fill_left = [&](Tile &tile, unsigned row) ALWAYS {
    fill_from_registers(tile, row, lanes, 0, a);
    scale_tile(tile, a.columns, lanes, left_scales, scales_in_row, scale,
               [=](unsigned pair) { return 2 * pair + row / 8; });
  };
  auto fill_right = [&](Tile &tile, unsigned row) ALWAYS {
    fill_from_registers(tile, row, lanes, a.words(), b);
    scale_tile(tile, b.columns, lanes, right_scales, scales_in_row, scale, [](unsigned lane) { return lane; });
  };
  multiply(lanes, p, fill_left, fill_right);
}

// Each step is a fused multiplication and addition, rounded in a direction that is numbered as x86 numbers it.
WARP_FUNCTION void warp_mma_f64(Thread *, const Registers *lanes, unsigned m, unsigned k, unsigned rounding) {
  const Fragment a = {m, k, F64}, b = {8, k, F64}, c = {m, 8, F64, true};
  auto element = [&](Fragment f, unsigned offset, unsigned row, unsigned column) ALWAYS {
    return get_element(lanes[f.lane(row, column)].in + offset, f.index(row, column), F64);
  };
  if (rounding) fesetround(rounding * FE_DOWNWARD);
  for (unsigned row = 0; row < m; row++)
    for (unsigned column = 0; column < 8; column++) {
      double sum = element(c, a.words() + b.words(), row, column);
      for (unsigned j = 0; j < k; j++)
        sum = __builtin_fma(element(a, 0, row, j), element(b, a.words(), column, j), sum);
      set_element(lanes[c.lane(row, column)].out, c.index(row, column), F64, sum);
    }
  if (rounding) fesetround(FE_TONEAREST);
}

// Volta's mma of 8 by 4 and 4 by 8 halves. Each four lanes share a product with the four that are 16 further on.
WARP_FUNCTION void warp_mma_quads(Thread *, const Registers *lanes, Element result, Element addend,
                                  bool is_left_by_rows, bool is_right_by_rows) {
  const unsigned right_offset = 2, addend_offset = 4;
  for (unsigned first = 0; first < WARP_SIZE / 2; first += 4)
    for (unsigned row = 0; row < 8; row++)
      for (unsigned column = 0; column < 8; column++) {
        // A lane has either four elements along k, or one of each of four rows.
        auto factor = [&](unsigned offset, unsigned i, unsigned j, bool is_along_k) ALWAYS {
          const Registers &own = lanes[first + i / 4 * 16 + (is_along_k ? i % 4 : j)];
          return get_element(own.in + offset, is_along_k ? j : i % 4, F16);
        };
        auto owner = [&](Element e) ALWAYS {
          return lanes[first + row / 4 * 16 + (e == F16 ? row % 4 : (row & 1) + (column & 2))];
        };
        auto index = [&](Element e) ALWAYS { return e == F16 ? column : (column & 5) + (row & 2); };
        double sum = get_element(owner(addend).in + addend_offset, index(addend), addend);
        for (unsigned j = 0; j < 4; j++)
          sum += factor(0, row, j, is_left_by_rows) * factor(right_offset, column, j, !is_right_by_rows);
        set_element(owner(result).out, index(result), result, sum);
      }
}
