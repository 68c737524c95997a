// The products of AMD's matrix cores: MFMA on CDNA, and WMMA on RDNA. The sums are doubles until they are stored.
//
// A lane holds a part of one row of the left factor, or of one column of the right one. In a sparse left factor, two
// bits of an index say for each element in which of four columns it stands.

// Where an element is.
struct Place {
  unsigned lane, index;
};

// A matrix among each lane's operands, at an offset in bytes.
struct Operand {
  unsigned offset;
  Element element;

  INLINE double at(const Registers *lanes, Place place) const {
    return get_element((const char *)lanes[place.lane].in + offset, place.index, element);
  }
};

// An instruction works out some products side by side, which are called blocks.
struct Blocks {
  unsigned count, rows, columns, k;
  Operand left, right, addend;
  bool is_sparse;
  unsigned index_offset, index_shift; // in bytes, and then in bits
  bool saturates;
  double product_sign = 1, addend_sign = 1;
};

// The functions give the place of an element from its block, its row or column, and how far along that it is stored.
template <class Left, class Right, class Sum>
static INLINE void multiply_blocks(const Registers *lanes, const Blocks &p, Left left, Right right, Sum sum) {
#pragma clang fp contract(fast) // it changes no result, since only a product of doubles is inexact
  for (unsigned block = 0; block < p.count; block++) {
    double factors[64][32];
    for (unsigned column = 0; column < p.columns; column++)
      for (unsigned j = 0; j < p.k; j++) factors[j][column] = p.right.at(lanes, right(block, column, j));
    for (unsigned row = 0; row < p.rows; row++) {
      double sums[32];
      for (unsigned column = 0; column < p.columns; column++)
        sums[column] = p.addend_sign * p.addend.at(lanes, sum(block, row, column));
      for (unsigned j = 0; j < (p.is_sparse ? p.k / 2 : p.k); j++) {
        const Place place = left(block, row, j);
        const double x = p.product_sign * p.left.at(lanes, place);
        const char *index = (const char *)lanes[place.lane].in + p.index_offset;
        const double *y = factors[p.is_sparse ? j / 2 * 4 + get_bits(index, p.index_shift / 2 + place.index, 2) : j];
        for (unsigned column = 0; column < p.columns; column++) {
          if (p.left.element == F64) sums[column] = __builtin_fma(x, y[column], sums[column]);
          else sums[column] += x * y[column];
        }
      }
      for (unsigned column = 0; column < p.columns; column++) {
        const Place place = sum(block, row, column);
        set_element(lanes[place.lane].out, place.index, p.addend.element, sums[column], p.saturates);
      }
    }
  }
}

// The form of each instruction starts with these; see emulate_amd_matrix.go. The left factor is the first operand.
#define BLOCKS_FORM \
  unsigned size, unsigned k, Element left, Element right, Element addend, unsigned right_offset, \
      unsigned addend_offset, unsigned index_offset
#define BLOCKS(count, rows) \
  {count, rows, size, k, {0, left}, {right_offset, right}, {addend_offset, addend}, index_offset != 0, index_offset}

// Returns the lane from which another takes the right factor, under a value of the field blgp.
static INLINE unsigned permuted_lane(unsigned lane, unsigned pattern) {
  switch (pattern) {
  case 0: return lane;
  case 1: return lane % 32;
  case 2: return lane % 32 + 32;
  case 3: return (lane + 16) % 64;
  default: return lane % 16 + pattern % 4 * 16;
  }
}

// Each group of 2^cbsz blocks takes the left factor of the one that is number abid among them.
WARP_FUNCTION void warp_mfma(Thread *, const Registers *lanes, BLOCKS_FORM, unsigned count, unsigned cbsz,
                             unsigned abid, unsigned blgp) {
  Blocks p = BLOCKS(count, size);
  const unsigned groups = WARP_SIZE / (size * count); // so many lanes share a row
  const unsigned right_run = k / groups, left_run = p.is_sparse ? right_run / 2 : right_run;
  // For sparse factors and for doubles the fields mean something else.
  if (p.is_sparse && cbsz == 0) p.index_shift = abid * 2 * left_run % 32;
  if (addend == F64 && !starts_with(CHIP.name, "gfx90a")) {
    p.product_sign = (blgp ^ blgp >> 1) & 1 ? -1 : 1;
    p.addend_sign = blgp & 4 ? -1 : 1;
  }
  if (p.is_sparse || addend == F64) cbsz = blgp = 0;

  auto factor = [=](unsigned block, unsigned line, unsigned j, unsigned run) ALWAYS {
    return Place{(j / run * count + block) * size + line, j % run};
  };
  auto left_place = [=](unsigned block, unsigned row, unsigned j) ALWAYS {
    return factor(((block >> cbsz << cbsz) + abid % bit(cbsz)) % count, row, j, left_run);
  };
  auto right_place = [=](unsigned block, unsigned column, unsigned j) ALWAYS {
    const Place plain = factor(block, column, j, right_run);
    return Place{permuted_lane(plain.lane, blgp), plain.index};
  };
  // A lane has some rows that follow each other. The smallest blocks lie side by side among the lanes.
  const unsigned height = addend == F64 ? 1 : 4, beside = size == 4 ? count : 1, below = WARP_SIZE / size / beside;
  auto sum_place = [=](unsigned block, unsigned row, unsigned column) ALWAYS {
    return Place{(row / height % below * beside + block % beside) * size + column,
                 block / beside * size / below + row / height / below * height + row % height};
  };
  multiply_blocks(lanes, p, left_place, right_place, sum_place);
}

// On RDNA 3 each 16 lanes have their own copy of both factors, and take turns with the rows of the result. A sum of
// 16 bits takes the lower or the upper half of a register, whose other half stays.
WARP_FUNCTION void warp_wmma_copied(Thread *, const Registers *lanes, BLOCKS_FORM, bool saturates, bool is_upper) {
  const unsigned copies = WARP_SIZE / size, spacing = 32 / bits_of(addend);
  Blocks p = BLOCKS(copies, size / copies);
  p.saturates = saturates;
  if (spacing > 1)
    for (unsigned lane = 0; lane < WARP_SIZE; lane++)
      __builtin_memcpy(lanes[lane].out, (const char *)lanes[lane].in + addend_offset, p.rows * sizeof(u32));
  multiply_blocks(
      lanes, p, [=](unsigned copy, unsigned row, unsigned j) { return Place{copy * size + row * copies + copy, j}; },
      [=](unsigned copy, unsigned column, unsigned j) { return Place{copy * size + column, j}; },
      [=](unsigned copy, unsigned row, unsigned column) {
        return Place{copy * size + column, row * spacing + is_upper};
      });
}

// On RDNA 4 two or four groups of 16 lanes share each line of a matrix. Each lane has at least a whole register.
WARP_FUNCTION void warp_wmma_shared(Thread *, const Registers *lanes, BLOCKS_FORM, bool saturates) {
  Blocks p = BLOCKS(1, size);
  p.saturates = saturates;
  auto place = [=](unsigned line, unsigned j, unsigned length, Element e) ALWAYS {
    const unsigned run = most(length * size / WARP_SIZE, 32 / bits_of(e)), part = j / run;
    return Place{(length / run == 4 ? part % 2 * 2 + part / 2 : part) * size + line, j % run};
  };
  multiply_blocks(
      lanes, p, [=](unsigned, unsigned row, unsigned j) ALWAYS { return place(row, j, p.is_sparse ? k / 2 : k, left); },
      [=](unsigned, unsigned column, unsigned j) ALWAYS { return place(column, j, k, right); },
      [=](unsigned, unsigned row, unsigned column) ALWAYS { return place(column, row, size, addend); });
}
