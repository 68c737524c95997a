# An ordinary CUDA project, which knows nothing of gocc. To build and test it with no GPU:
#
#   gocc toolkit --cpu nogpu && . nogpu/activate
#   cmake -S examples/cmake -B build/sum && cmake --build build/sum && ctest --test-dir build/sum
cmake_minimum_required(VERSION 3.18)
project(sum LANGUAGES CXX CUDA)

add_library(sum sum.cu)

enable_testing()
add_executable(sum_test sum_test.cpp)
target_link_libraries(sum_test PRIVATE sum)
add_test(NAME sum COMMAND sum_test)
