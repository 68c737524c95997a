# HIP's device code over a program and a static library.
cmake_minimum_required(VERSION 3.21)
project(steps LANGUAGES HIP)
add_library(step STATIC step.hip)
target_compile_options(step PUBLIC -fgpu-rdc)
target_link_options(step PUBLIC -fgpu-rdc)
add_executable(app main.hip)
target_link_libraries(app PRIVATE step)
