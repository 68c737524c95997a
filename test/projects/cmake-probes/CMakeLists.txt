# A project that asks about its compiler, and checks the answers.
cmake_minimum_required(VERSION 3.18)
project(probes LANGUAGES CXX CUDA)
find_package(CUDAToolkit 12.9 REQUIRED)

if(NOT CMAKE_CUDA_COMPILER_ID STREQUAL EXPECTED_ID)
  message(FATAL_ERROR "the compiler is taken for ${CMAKE_CUDA_COMPILER_ID}")
endif()
if(NOT CMAKE_CUDA_ARCHITECTURES MATCHES "^[0-9]+$")
  message(FATAL_ERROR "the default GPU is '${CMAKE_CUDA_ARCHITECTURES}'")
endif()

add_library(scale SHARED scale.cu)
target_compile_features(scale PRIVATE cuda_std_17)
add_executable(app main.cpp)
target_link_libraries(app PRIVATE scale CUDA::cudart)
