// hashcat is written for NVRTC's -default-device. This is the nearest that Clang has.
#pragma clang force_cuda_host_device begin
