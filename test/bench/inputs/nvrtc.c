// nvrtc SOURCE OUTPUT [OPTION...] compiles to PTX, as a program that uses NVRTC would.
#include <nvrtc.h>
#include <stdio.h>
#include <stdlib.h>

int main(int count, const char **args) {
  char *text = NULL;
  size_t size = 0;
  FILE *source = fopen(args[1], "r"), *output = fopen(args[2], "w");
  nvrtcProgram program;
  if (!source || !output || getdelim(&text, &size, 0, source) < 0 || nvrtcCreateProgram(&program, text, args[1], 0, NULL, NULL)) return 2;
  if (nvrtcCompileProgram(program, count - 3, args + 3)) {
    nvrtcGetProgramLogSize(program, &size);
    nvrtcGetProgramLog(program, text = malloc(size));
    fputs(text, stderr);
    return 1;
  }
  nvrtcGetPTXSize(program, &size);
  nvrtcGetPTX(program, text = malloc(size));
  return fputs(text, output) < 0;
}
