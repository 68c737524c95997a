// A large inline function is inlined wherever it is called, so that the tile it works on stays in registers.
// REQUIRES: opt, llc
// RUN: %gocc -arch=sm_80 -ptx %s -o - | FileCheck %s --implicit-check-not=.local --implicit-check-not=call

struct Tile { float at[64]; };

__device__ inline void advance(Tile &tile, const float *in) {
#pragma unroll
  for (int step = 0; step < 12; step++) {
#pragma unroll
    for (int i = 0; i < 64; i++) tile.at[i] = tile.at[i] * in[step * 64 + i] + tile.at[63 - i];
  }
}

// CHECK: .entry twice(
extern "C" __global__ void twice(Tile *out, const float *first, const float *second) {
  Tile tile = *out;
  advance(tile, first);
  advance(tile, second);
  *out = tile;
}
