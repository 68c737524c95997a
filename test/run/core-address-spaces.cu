// Pointers and references into named address spaces, and variables in each memory.
#define SPACE(n) __attribute__((address_space(n)))
struct Cell { int key; float weight[2]; };
__device__ Cell cells[16];
__constant__ Cell fixed[2] = {{1, {2, 3}}, {4, {5, 6}}};
__device__ const Cell *chosen = &fixed[1];
__device__ int which(SPACE(1) int *) { return 1; }
__device__ int which(SPACE(3) int *) { return 3; }
__device__ int which(int *) { return 0; }
__device__ void add(int &to, int v) { to += v; }
template <class T> __device__ T *scratch() { __shared__ T memory[8]; return memory; }

extern "C" __global__ void test(unsigned *out) {
  const int t = bid() * 8 + tid();
  SPACE(1) unsigned *o = (SPACE(1) unsigned *)out + t * 64;
  __shared__ int tile[8][2];
  __shared__ Cell one;
  SPACE(3) int *mine = (SPACE(3) int *)tile[tid()];
  mine[0] = t; *++mine = t * t;
  add(tile[tid()][0], 5);
  if (tid() == 0) one = fixed[bid()];
  scratch<int>()[tid()] = t; scratch<float>()[tid()] = -t;
  barrier();
  *o++ = tile[7 - tid()][0] + tile[7 - tid()][1] * 100;
  *o++ = one.key + one.weight[1] + chosen->weight[t & 1];
  *o++ = scratch<int>()[tid() ^ 1] * 100 - scratch<float>()[tid() ^ 2];
  SPACE(1) Cell *cell = (SPACE(1) Cell *)&cells[t];
  cell->key = t; cell->weight[t & 1] = 2.5f; cell->key++;
  Cell copy = cells[t]; *o++ = copy.key + copy.weight[0] * 10;
  SPACE(4) const Cell *constant = (SPACE(4) const Cell *)fixed;
  *o++ = constant[t & 1].key + constant->weight[1];
  *o++ = which(mine) + 10 * which(&cell->key) + 100 * which(&copy.key);
  SPACE(3) int &reference = *mine; reference += 3; *o++ = *(int *)mine;
  *o++ = 1 + (mine - (SPACE(3) int *)tile) + 100 * (mine > (SPACE(3) int *)tile[2]);
  SPACE(3) int *maybe = t & 1 ? mine : nullptr, *none{};
  *o++ = (maybe ? 1 : 2) + 4 * !none + 8 * (maybe == none);
  int *generic = t & 2 ? &tile[0][0] : t & 1 ? &cells[t].key : &copy.key; *o++ = *generic;
  volatile int *polled = &tile[1][1]; *o++ = *polled > 0;
}
