#!/usr/bin/env bash
# Installs the outside tools that some tests need, where it is allowed to, and says what it could not install.
# It fails in that case; the tests that need no tool still run. internal/testenv finds what it installs.
# Arguments name more of Debian's packages. With --linter it installs only golangci-lint, and prints its path.
set -uo pipefail

debian=(clang-22 clang-tools-22 llvm-22 llvm-22-tools llvm-22-runtime lld-22 libclang-common-22-dev llvm-14 cmake make meson ninja-build ccache sccache clangd-22 g++ gdb hashcat-data libamdhip64-dev csmith libcsmith-dev libgtest-dev zip "$@")
cuda=(cuda-version=12.9 cuda-nvcc-tools cuda-nvcc-impl cuda-nvvm-tools cuda-nvvm-impl cuda-nvrtc-dev cuda-cudart-dev cuda-cccl libcurand-dev)
cublas=(--no-deps libcublas-dev=12.9)
driver=(--no-deps cuda-driver-dev_linux-64=12.9)
hip=(--no-deps hip-runtime-amd=6.3)
rocm=(--no-deps rocm-device-libs=6.4)
cache=${GOCC_TEST_TOOLS:-${XDG_CACHE_HOME:-$HOME/.cache}/gocc-test-tools}
status=0

give_up() {
  echo "Not installed: $1, because $2. The tests that need them will be skipped." >&2
  status=1
  return 1
}

install_debian() {
  local package missing=() root=()
  for package in "${debian[@]}"; do
    [[ $(dpkg-query -Wf '${db:Status-Status}' "$package" 2>/dev/null) == installed ]] || missing+=("$package")
  done
  ((${#missing[@]})) || return 0
  ((EUID == 0)) || root=(sudo -n)
  local apt=("${root[@]}" env DEBIAN_FRONTEND=noninteractive apt-get -qq -o DPkg::Lock::Timeout=300)
  if ! command -v apt-get >/dev/null; then
    give_up "${missing[*]}" "this system has no apt-get"
  elif ! "${root[@]}" true 2>/dev/null; then
    give_up "${missing[*]}" "installing them takes root"
  else
    echo "Installing from Debian: ${missing[*]}"
    "${apt[@]}" update # one source that fails need not stop the others
    "${apt[@]}" install -y --no-install-recommends "${missing[@]}" >/dev/null || give_up "${missing[*]}" "apt-get failed"
  fi
}

# install_conda NAME PACKAGE... fills $cache/conda-NAME, unless it holds just these packages already.
install_conda() {
  local prefix=$cache/conda-$1
  shift
  [[ $(cat "$prefix/.packages" 2>/dev/null) == "$*" ]] && return 0
  command -v micromamba >/dev/null || give_up "$*" "micromamba is missing" || return
  echo "Installing from conda-forge into $prefix: $*"
  micromamba create -qy -p "$prefix" --override-channels -c conda-forge "$@" >/dev/null || give_up "$*" "micromamba failed" || return
  echo "$*" >"$prefix/.packages"
}

# Debian has HIP 6's headers only in a later release than it has Clang for, so they are unpacked, not installed.
unpack_hip_headers() (
  [[ -d $cache/hip/include/hip ]] && exit
  work=$(mktemp -d) && trap 'rm -rf "$work"' EXIT && cd "$work" && chmod 755 . && mkdir -p lists/partial || exit
  mirror=$(apt-get indextargets --format '$(REPO_URI)' 'Label: Debian' | head -1)
  echo "deb [signed-by=/usr/share/keyrings/debian-archive-keyring.gpg] $mirror forky main" >sources.list
  apt=(apt-get -qq -o "Dir::Etc::SourceList=$work/sources.list" -o Dir::Etc::SourceParts=- -o "Dir::State::Lists=$work/lists" -o "Dir::Cache=$work")
  "${apt[@]}" update && "${apt[@]}" download 'libamdhip64-dev=6.4.*' && dpkg-deb -x ./*.deb . && mkdir -p "$cache/hip" && mv usr/include "$cache/hip"
)

if [[ ${1:-} == --linter ]]; then
  install_conda lint golangci-lint=2.12 >&2 && echo "$cache/conda-lint/bin/golangci-lint"
  exit
fi

install_debian
unpack_hip_headers 2>/dev/null || echo "Not installed: HIP 6.4's headers. The tests will use their recorded listing." >&2
install_conda driver "${driver[@]}"
install_conda cmake cmake=4
install_conda sccache sccache
for release in 18 19 20 21; do
  install_conda "llvm-$release" "llvm-tools=$release"
done

# Compilers expect the vendors' layouts, which conda does not keep.
if [[ -z ${CUDA_PATH:-} ]] && install_conda cuda "${cuda[@]}"; then
  target=$(cd "$cache" && echo conda-cuda/targets/*-linux)
  mkdir -p "$cache/cuda"
  ln -sfn ../conda-cuda/bin "$cache/cuda/bin"
  ln -sfn ../conda-cuda/nvvm "$cache/cuda/nvvm"
  ln -sfn ../conda-cuda/targets "$cache/cuda/targets"
  ln -sfn "../$target/include" "$cache/cuda/include"
  ln -sfn "../$target/lib" "$cache/cuda/lib64"
  install_conda cublas "${cublas[@]}" && ln -sf "$cache"/conda-cublas/targets/*/include/cublas*.h "$cache/cuda/include"
fi
if [[ -z ${ROCM_PATH:-} ]] && install_conda rocm "${rocm[@]}" && install_conda hip "${hip[@]}"; then
  mkdir -p "$cache/rocm"
  ln -sfn ../conda-rocm/lib/amdgcn "$cache/rocm/amdgcn"
  ln -sfn ../conda-hip/lib "$cache/rocm/lib"
fi
exit $status
