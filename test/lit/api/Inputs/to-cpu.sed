# Moves IR for an AMD GPU to this machine, where wave.c stands in for the hardware.
/^target (triple|datalayout)/d
/^@llvm\.(compiler\.)?used/d
s/amdgpu_kernel //
s/addrspacecast/bitcast/g
s/,? addrspace\([0-9]+\)//g
s/ syncscope\("[^"]*"\)//
s/"target-(cpu|features)"="[^"]*"//g
s/immarg|nocallback|speculatable|memory\(none\)//g
s/@llvm\.amdgcn\.([a-z0-9]+)\.([a-z0-9]+)\.[a-z0-9.]+\(/@gpu_\1_\2(/
s/@llvm\.amdgcn\.([a-z0-9]+)\.([a-z0-9]+)\(/@gpu_\1_\2(/
s/@llvm\.amdgcn\.([a-z0-9]+)\(/@gpu_\1(/
