# Shared by the other scripts, which source it.
# shellcheck shell=bash

root=$(cd "$(dirname "$(readlink -f "${BASH_SOURCE[0]}")")/.." && pwd)

# shellcheck disable=SC2034  # The other scripts use it.
game_packages=(ninja-build libsdl2-dev libsdl2-image-dev libsdl2-mixer-dev libsdl2-ttf-dev
  nlohmann-json3-dev libcli11-dev libfmt-dev libutfcpp-dev fonts-inter)

# Left to itself, Clang would take the C++ library of an older GCC.
gcc_library=--gcc-install-dir=$(dirname "$(g++ -print-libgcc-file-name)")
with_clang=(-DCMAKE_CXX_COMPILER=clang++-22 "-DCMAKE_CXX_FLAGS=$gcc_library")

# shellcheck disable=SC2034  # Likewise.
sanitized=("${with_clang[@]}" -DMINIPONG_SANITIZE=ON -DCMAKE_BUILD_TYPE=Debug
  '-DCMAKE_CXX_FLAGS_DEBUG=-O1 -gline-tables-only')

# Installs those of the named Debian packages that are missing.
install_packages() {
  if ! command -v apt-get >/dev/null; then
    echo "There is no apt here. If the build fails, install your system's counterparts of: $*" >&2
    return
  fi
  local package missing=() as_root=()
  for package in "$@"; do
    [[ $(dpkg-query --show --showformat='${db:Status-Status}\n' "$package" 2>/dev/null) =~ (^|$'\n')installed ]] ||
      missing+=("$package")
  done
  ((${#missing[@]} > 0)) || return 0
  if ((EUID != 0)); then
    if ! command -v sudo >/dev/null; then
      echo "Run this as root first: apt-get install ${missing[*]}" >&2
      exit 1
    fi
    as_root=(sudo)
  fi
  echo "Installing ${missing[*]}" >&2
  "${as_root[@]}" apt-get update -qq >&2
  "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends "${missing[@]}" >&2
}

# conda_environment FOLDER PACKAGE...: installs packages of conda-forge, for what Debian has too old.
conda_environment() {
  if ! command -v micromamba >/dev/null; then
    echo "This needs micromamba to fetch ${*:2}, and it is not installed." >&2
    exit 1
  fi
  micromamba create --quiet --yes --prefix "$1" --override-channels --channel conda-forge "${@:2}" >&2
}

# Puts the cross compiler for Windows on the PATH.
use_mingw() {
  mingw=${XDG_CACHE_HOME:-$HOME/.cache}/minipong/mingw
  [[ -x $mingw/bin/x86_64-w64-mingw32-g++ ]] || conda_environment "$mingw" 'gxx_impl_win-64>=15'
  PATH=$mingw/bin:$PATH
}

# build FOLDER TARGET [CMAKE OPTIONS]: configures FOLDER, below the checkout, and builds TARGET.
build() {
  local folder=$root/$1 target=$2
  shift 2
  local options=("$@")
  if [[ ! -e $folder/CMakeCache.txt ]]; then
    if command -v ninja >/dev/null; then options+=(-G Ninja); fi
    if command -v ccache >/dev/null; then options+=(-DCMAKE_CXX_COMPILER_LAUNCHER=ccache); fi
  fi
  cmake -S "$root" -B "$folder" --log-level=WARNING "${options[@]}" >/dev/null
  CCACHE_BASEDIR=$root CCACHE_NOHASHDIR=1 CCACHE_SLOPPINESS=pch_defines,time_macros \
    cmake --build "$folder" --target "$target" --parallel "$(getconf _NPROCESSORS_ONLN)"
}
