// A read of a sparse texture also says whether its texels are resident.
// RUN: %gocc -ptx -arch=sm_80 -nogpulib %s -o %t.ptx
// RUN: FileCheck %s < %t.ptx
// RUN: ptxas -arch=sm_80 %t.ptx -o %t.cubin
// REQUIRES: llc, opt, ptxas
extern "C" __global__ void k(cudaTextureObject_t t, float4 *out, bool *there, float x, float2 d, float4 e) {
  // CHECK-DAG: tex.2d.v4.f32.f32 {{.*}}|p, [[[T:%rd[0-9]+]], {{.*}} selp.u64 [[T]], 1, 0, p;
  out[0] = tex2D<float4>(t, x, x, there);
  // CHECK-DAG: tex.level.3d.v4.s32.f32 {{.*}}|p
  out[1].x = tex3DLod<int>(t, x, x, x, x, there + 1);
  // CHECK-DAG: tex.grad.a2d.v4.f32.f32 {{.*}}|p
  tex2DLayeredGrad(out + 2, t, x, x, 1, d, d, there + 2);
  // CHECK-DAG: tld4.b.2d.v4.f32.f32 {{.*}}|p
  out[3] = tex2Dgather<float4>(t, x, x, there + 3, 2);
  // CHECK-DAG: tex.grad.3d.v4.f32.f32 {{.*}}|p
  out[4] = tex3DGrad<float4>(t, x, x, x, e, e, there + 4);
}
