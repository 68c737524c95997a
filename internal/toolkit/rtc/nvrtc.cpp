// The functions of libnvrtc. Their types are those of nvrtc.h, but for the names.
API const char *nvrtcGetErrorString(unsigned status) {
  const char *const later_names[] = {"NVRTC_ERROR_TIME_FILE_WRITE_FAILED", "NVRTC_ERROR_NO_PCH_CREATE_ATTEMPTED",
                                     "NVRTC_ERROR_PCH_CREATE_HEAP_EXHAUSTED", "NVRTC_ERROR_PCH_CREATE",
                                     "NVRTC_ERROR_CANCELLED"};
  if (status <= INTERNAL_ERROR) return STATUS_NAMES[status];
  return status <= CANCELLED ? later_names[status - INTERNAL_ERROR - 1] : "NVRTC_ERROR unknown";
}

API Status nvrtcVersion(int *major, int *minor) {
  if (!major || !minor) return INVALID_INPUT;
  *major = VERSION_MAJOR;
  *minor = VERSION_MINOR;
  return SUCCESS;
}

static const int ARCHITECTURES[] = {CAPABILITIES};

API Status nvrtcGetNumSupportedArchs(int *out) {
  if (!out) return INVALID_INPUT;
  *out = sizeof ARCHITECTURES / sizeof *ARCHITECTURES;
  return SUCCESS;
}

API Status nvrtcGetSupportedArchs(int *out) {
  if (!out) return INVALID_INPUT;
  memcpy(out, ARCHITECTURES, sizeof ARCHITECTURES);
  return SUCCESS;
}

API Status nvrtcCreateProgram(Program **out, const char *text, const char *name, int count, const char *const *headers,
                              const char *const *header_names) {
  return create(out, text, name, count, headers, header_names);
}
API Status nvrtcDestroyProgram(Program **p) { return destroy(p); }
API Status nvrtcAddNameExpression(Program *p, const char *expression) { return add_expression(p, expression); }
API Status nvrtcCompileProgram(Program *p, int count, const char *const *options) {
  return compile(p, "nvrtc", count, options);
}
API Status nvrtcGetLoweredName(Program *p, const char *expression, const char **out) {
  return find_lowered_name(p, expression, out);
}

API Status nvrtcSetFlowCallback(Program *p, int (*callback)(void *, void *), void *payload) {
  if (!p) return INVALID_PROGRAM;
  if (!callback) return INVALID_INPUT;
  p->canceller = {callback, payload};
  return SUCCESS;
}

API Status nvrtcGetProgramLogSize(Program *p, size_t *out) { return give_size(p, &Program::log, TEXT, out); }
API Status nvrtcGetProgramLog(Program *p, char *out) { return give(p, &Program::log, TEXT, out); }
API Status nvrtcGetPTXSize(Program *p, size_t *out) { return give_size(p, &Program::code, TEXT, out); }
API Status nvrtcGetPTX(Program *p, char *out) { return give(p, &Program::code, TEXT, out); }
API Status nvrtcGetCUBINSize(Program *p, size_t *out) { return give_size(p, &Program::binary, BYTES, out); }
API Status nvrtcGetCUBIN(Program *p, char *out) { return give(p, &Program::binary, BYTES, out); }

// The options that ask for these outputs are errors, so they are always empty.
static Status give_nothing(const Program *p, const void *out) {
  if (!p) return INVALID_PROGRAM;
  return out ? SUCCESS : INVALID_INPUT;
}

static Status give_no_size(const Program *p, size_t *out) {
  if (p && out) *out = 0;
  return give_nothing(p, out);
}

API Status nvrtcGetLTOIRSize(Program *p, size_t *out) { return give_no_size(p, out); }
API Status nvrtcGetLTOIR(Program *p, char *out) { return give_nothing(p, out); }
API Status nvrtcGetNVVMSize(Program *p, size_t *out) { return give_no_size(p, out); }
API Status nvrtcGetNVVM(Program *p, char *out) { return give_nothing(p, out); }
API Status nvrtcGetOptiXIRSize(Program *p, size_t *out) { return give_no_size(p, out); }
API Status nvrtcGetOptiXIR(Program *p, char *out) { return give_nothing(p, out); }

// gocc precompiles no header, so the size of the heap for them is only remembered.
static size_t pch_heap_size = 256 << 20;

API Status nvrtcGetPCHHeapSize(size_t *out) {
  if (!out) return INVALID_INPUT;
  *out = __atomic_load_n(&pch_heap_size, __ATOMIC_RELAXED);
  return SUCCESS;
}

API Status nvrtcSetPCHHeapSize(size_t size) {
  const size_t page = 4096;
  __atomic_store_n(&pch_heap_size, (size + page - 1) / page * page, __ATOMIC_RELAXED);
  return SUCCESS;
}

API int nvrtcGetPCHCreateStatus(Program *p) {
  const int no_pch_create_attempted = 13;
  return p ? no_pch_create_attempted : INVALID_PROGRAM;
}

API Status nvrtcGetPCHHeapSizeRequired(Program *p, size_t *out) { return give_no_size(p, out); }
