// nvrtc CALLS SOURCE OUTPUT [OPTION...] compiles to PTX so many times, as a program that uses NVRTC would.
#include <nvrtc.h>
#include <stdio.h>
#include <stdlib.h>

// Returns the PTX, or prints the log and ends the process.
static char *compile(const char *name, const char *source, int count, const char **options) {
  nvrtcProgram program;
  size_t size;
  if (nvrtcCreateProgram(&program, source, name, 0, NULL, NULL)) exit(2);
  if (nvrtcCompileProgram(program, count, options)) {
    nvrtcGetProgramLogSize(program, &size);
    char *log = malloc(size);
    nvrtcGetProgramLog(program, log);
    fputs(log, stderr);
    exit(1);
  }
  nvrtcGetPTXSize(program, &size);
  char *ptx = malloc(size);
  nvrtcGetPTX(program, ptx);
  nvrtcDestroyProgram(&program);
  return ptx;
}

int main(int count, const char **args) {
  FILE *input = fopen(args[2], "r"), *output = fopen(args[3], "w");
  char *source = NULL, *ptx = NULL;
  size_t size = 0;
  if (!input || !output || getdelim(&source, &size, 0, input) < 0) return 2;
  for (int left = atoi(args[1]); left > 0; left--) {
    free(ptx);
    ptx = compile(args[2], source, count - 4, args + 4);
  }
  return fputs(ptx, output) < 0;
}
