// REQUIRES: llc, opt, ptxas
// RUN: %gocc --cuda-device-only --offload-arch=sm_80 -nogpulib -S -emit-llvm %s -o - | opt -O1 | llc -mcpu=sm_80 -o %t.ptx
// RUN: FileCheck --check-prefix=NV %s < %t.ptx
// RUN: ptxas -arch=sm_80 %t.ptx -o %t.cubin
// RUN: %gocc -x hip --cuda-device-only --offload-arch=gfx90a -nogpulib -S -emit-llvm %s -o - | opt -O1 -S | FileCheck --check-prefix=AMD %s

typedef unsigned long long Handle;

// NV-LABEL: .entry plain(
// NV-DAG: tex.1d.v4.s32.s32
// NV-DAG: tex.2d.v4.f32.f32
// NV-DAG: tex.3d.v4.u32.f32
// NV-DAG: tex.a2d.v4.f32.f32
// NV-DAG: tld4.b.2d.v4.f32.f32
// AMD-LABEL: @plain(
// AMD: getelementptr {{.*}} i64 48
// AMD: @__ockl_image_sample_2D(ptr addrspace(4) {{.*}}, <2 x float> <float 1.000000e+00, float 2.000000e+00>)
// AMD: @__ockl_image_sample_2Da({{.*}}, <4 x float> <float 1.000000e+00, float 2.000000e+00, float 3.000000e+00, float 0.000000e+00>)
// AMD: @__ockl_image_gather4b_2D(
// AMD: @__ockl_image_load_1Db({{.*}}, i32 {{.*}}7)
extern "C" __global__ void plain(Handle t, float *f, float4 *v, short *s, uchar4 *u) {
  f[0] = tex2D<float>(t, 1, 2);
  tex2DLayered(v, t, 1, 2, 3);
  v[1] = tex2Dgather<float4>(t, 1, 2, 2);
  *s = tex1Dfetch<short>(t, 7);
  *u = tex3D<uchar4>(t, 1, 2, 3);
}

extern "C" __global__ void every_shape(Handle t, float *f, float2 d2, float4 d4) {
  *f = tex1D<float>(t, 1) + tex1DLod<float>(t, 1, 2) + tex1DGrad<float>(t, 1, 2, 3) + tex2DLod<float>(t, 1, 2, 3) +
       tex2DGrad<float>(t, 1, 2, d2, d2) + tex3DLod<float>(t, 1, 2, 3, 4) + tex3DGrad<float>(t, 1, 2, 3, d4, d4) +
       tex1DLayered<float>(t, 1, 2) + tex1DLayeredLod<float>(t, 1, 2, 3) + tex1DLayeredGrad<float>(t, 1, 2, 3, 4) +
       tex2DLayeredLod<float>(t, 1, 2, 3, 4) + tex2DLayeredGrad<float>(t, 1, 2, 3, d2, d2) + texCubemap<float>(t, 1, 2, 3) +
       texCubemapLod<float>(t, 1, 2, 3, 4) + texCubemapLayered<float>(t, 1, 2, 3, 4) + texCubemapLayeredLod<float>(t, 1, 2, 3, 4, 5);
#ifdef __NVPTX__
  *f += texCubemapGrad<float>(t, 1, 2, 3, d4, d4) + texCubemapLayeredGrad<float>(t, 1, 2, 3, 4, d4, d4);
#endif
}

// NV-LABEL: .entry surfaces(
// NV: suld.b.2d.v4.b32.trap
// NV: sust.b.3d.v4.b32.clamp
// NV: suld.b.1d.b8.zero
// NV: sust.b.a2d.b8.trap
// AMD-LABEL: @surfaces(
// HIP counts x by the surface's own elements, whose size is known only at run time.
// AMD: @__ockl_image_channel_data_type_2D(
// AMD: [[FROM:%[^ ]+]] = insertelement <2 x i32> <i32 poison, i32 5>
// AMD: @__ockl_image_load_2D({{.*}}, <2 x i32> [[FROM]])
// AMD: [[TO:%[^ ]+]] = insertelement <4 x i32> <i32 poison, i32 2, i32 3, i32 0>
// AMD: @__ockl_image_store_3D({{.*}}, <4 x i32> [[TO]],
extern "C" __global__ void surfaces(Handle s) {
  surf3Dwrite(surf2Dread<float4>(s, 32, 5), s, 16, 2, 3, 1);
  surf2DLayeredwrite(surf1Dread<unsigned char>(s, 1, 0), s, 1, 2, 3);
  surf1DLayeredwrite(surfCubemapread<short>(s, 2, 2, 3), s, 2, 2);
  surfCubemapLayeredwrite(surf1DLayeredread<int2>(s, 8, 2), s, 8, 2, 9);
}
