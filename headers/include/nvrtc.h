// NVRTC, which compiles CUDA while a program runs.
#ifndef __NVRTC_H__
#define __NVRTC_H__

#include <stdlib.h>

#ifdef __cplusplus
extern "C" {
#endif

typedef enum {
  NVRTC_SUCCESS,
  NVRTC_ERROR_OUT_OF_MEMORY,
  NVRTC_ERROR_PROGRAM_CREATION_FAILURE,
  NVRTC_ERROR_INVALID_INPUT,
  NVRTC_ERROR_INVALID_PROGRAM,
  NVRTC_ERROR_INVALID_OPTION,
  NVRTC_ERROR_COMPILATION,
  NVRTC_ERROR_BUILTIN_OPERATION_FAILURE,
  NVRTC_ERROR_NO_NAME_EXPRESSIONS_AFTER_COMPILATION,
  NVRTC_ERROR_NO_LOWERED_NAMES_BEFORE_COMPILATION,
  NVRTC_ERROR_NAME_EXPRESSION_NOT_VALID,
  NVRTC_ERROR_INTERNAL_ERROR,
  NVRTC_ERROR_TIME_FILE_WRITE_FAILED,
  NVRTC_ERROR_NO_PCH_CREATE_ATTEMPTED,
  NVRTC_ERROR_PCH_CREATE_HEAP_EXHAUSTED,
  NVRTC_ERROR_PCH_CREATE,
  NVRTC_ERROR_CANCELLED
} nvrtcResult;

typedef struct _nvrtcProgram *nvrtcProgram;

const char *nvrtcGetErrorString(nvrtcResult);
nvrtcResult nvrtcVersion(int *, int *);
nvrtcResult nvrtcGetNumSupportedArchs(int *);
nvrtcResult nvrtcGetSupportedArchs(int *);

// It takes the source, its name, and a number of headers with their texts and then their names.
nvrtcResult nvrtcCreateProgram(nvrtcProgram *, const char *, const char *, int, const char *const *,
                               const char *const *);
nvrtcResult nvrtcDestroyProgram(nvrtcProgram *);
nvrtcResult nvrtcAddNameExpression(nvrtcProgram, const char *);
nvrtcResult nvrtcSetFlowCallback(nvrtcProgram, int (*)(void *, void *), void *);
nvrtcResult nvrtcCompileProgram(nvrtcProgram, int, const char *const *);

nvrtcResult nvrtcGetLoweredName(nvrtcProgram, const char *, const char **);
nvrtcResult nvrtcGetProgramLogSize(nvrtcProgram, size_t *);
nvrtcResult nvrtcGetProgramLog(nvrtcProgram, char *);
nvrtcResult nvrtcGetPTXSize(nvrtcProgram, size_t *);
nvrtcResult nvrtcGetPTX(nvrtcProgram, char *);
nvrtcResult nvrtcGetCUBINSize(nvrtcProgram, size_t *);
nvrtcResult nvrtcGetCUBIN(nvrtcProgram, char *);
nvrtcResult nvrtcGetLTOIRSize(nvrtcProgram, size_t *);
nvrtcResult nvrtcGetLTOIR(nvrtcProgram, char *);
nvrtcResult nvrtcGetNVVMSize(nvrtcProgram, size_t *);
nvrtcResult nvrtcGetNVVM(nvrtcProgram, char *);
nvrtcResult nvrtcGetOptiXIRSize(nvrtcProgram, size_t *);
nvrtcResult nvrtcGetOptiXIR(nvrtcProgram, char *);

nvrtcResult nvrtcGetPCHHeapSize(size_t *);
nvrtcResult nvrtcSetPCHHeapSize(size_t);
nvrtcResult nvrtcGetPCHCreateStatus(nvrtcProgram);
nvrtcResult nvrtcGetPCHHeapSizeRequired(nvrtcProgram, size_t *);

#ifdef __cplusplus
}
#endif

#if defined NVRTC_GET_TYPE_NAME && NVRTC_GET_TYPE_NAME
#include <cxxabi.h>
#include <string>
#include <typeinfo>

// These spell a type of the host for a name expression.
inline nvrtcResult nvrtcGetTypeName(const std::type_info &__type, std::string *__spelling) {
  char *__text = abi::__cxa_demangle(__type.name(), nullptr, nullptr, nullptr);
  if (!__text) return NVRTC_ERROR_INTERNAL_ERROR;
  *__spelling = __text;
  free(__text);
  return NVRTC_SUCCESS;
}

// typeid would drop the qualifiers and the reference of the type itself.
template <class> struct __gocc_type_wrapper {};

template <class __T> nvrtcResult nvrtcGetTypeName(std::string *__spelling) {
  std::string __whole;
  const nvrtcResult __status = nvrtcGetTypeName(typeid(__gocc_type_wrapper<__T>), &__whole);
  if (__status != NVRTC_SUCCESS) return __status;
  const size_t __start = __whole.find('<') + 1;
  *__spelling = __whole.substr(__start, __whole.rfind('>') - __start);
  return NVRTC_SUCCESS;
}
#endif

#endif
