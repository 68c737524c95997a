# find_package(hip): hip::host for code that calls the runtime, and hip::device for C++ files that have kernels.
get_filename_component(HIP_PACKAGE_PREFIX_DIR "${CMAKE_CURRENT_LIST_DIR}/../../.." ABSOLUTE)

set(HIP_PLATFORM amd)
set(HIP_COMPILER clang)
set(HIP_RUNTIME rocclr)
set(HIP_HIPCC_EXECUTABLE "${HIP_PACKAGE_PREFIX_DIR}/bin/hipcc")
set(HIP_HIPCONFIG_EXECUTABLE "${HIP_PACKAGE_PREFIX_DIR}/bin/hipconfig")
foreach(_gocc_name IN ITEMS hip HIP)
  set(${_gocc_name}_FOUND TRUE)
  set(${_gocc_name}_INCLUDE_DIR "${HIP_PACKAGE_PREFIX_DIR}/include")
  set(${_gocc_name}_INCLUDE_DIRS "${HIP_PACKAGE_PREFIX_DIR}/include")
  set(${_gocc_name}_LIB_INSTALL_DIR "${HIP_PACKAGE_PREFIX_DIR}/lib64")
  set(${_gocc_name}_BIN_INSTALL_DIR "${HIP_PACKAGE_PREFIX_DIR}/bin")
  set(${_gocc_name}_LIBRARY hip::host hip::device)
  set(${_gocc_name}_LIBRARIES hip::host hip::device)
endforeach()
unset(_gocc_name)

if(TARGET hip::host)
  return()
endif()

add_library(hip::amdhip64 SHARED IMPORTED)
set_target_properties(hip::amdhip64 PROPERTIES
  IMPORTED_LOCATION "${HIP_PACKAGE_PREFIX_DIR}/lib64/libamdhip64.so"
  INTERFACE_INCLUDE_DIRECTORIES "${HIP_PACKAGE_PREFIX_DIR}/include")

add_library(hip::host INTERFACE IMPORTED)
set_target_properties(hip::host PROPERTIES
  INTERFACE_COMPILE_DEFINITIONS __HIP_PLATFORM_AMD__=1
  INTERFACE_LINK_LIBRARIES hip::amdhip64)

add_library(hip::device INTERFACE IMPORTED)
set_target_properties(hip::device PROPERTIES
  INTERFACE_COMPILE_OPTIONS "$<$<COMPILE_LANGUAGE:CXX>:SHELL:-x hip>"
  INTERFACE_LINK_LIBRARIES hip::host)

# AMDGPU_TARGETS is the older name.
if(NOT GPU_TARGETS)
  set(GPU_TARGETS ${AMDGPU_TARGETS})
endif()
foreach(_gocc_gpu IN LISTS GPU_TARGETS)
  set_property(TARGET hip::device APPEND PROPERTY
    INTERFACE_COMPILE_OPTIONS "$<$<COMPILE_LANGUAGE:CXX>:--offload-arch=${_gocc_gpu}>")
endforeach()
unset(_gocc_gpu)
