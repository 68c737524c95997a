# FindOpenMP finds the flag and the library of gocc, both under its own name and as nvcc.
cmake_minimum_required(VERSION 3.31)
project(openmp LANGUAGES C CUDA)
find_package(OpenMP 4.5 REQUIRED)

add_library(total total.c)
target_link_libraries(total PRIVATE OpenMP::OpenMP_C)
add_executable(app main.cu)
target_link_libraries(app PRIVATE total OpenMP::OpenMP_CUDA)
