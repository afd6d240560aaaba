# Shared by the other scripts, which source it.
# shellcheck shell=bash

root=$(cd "$(dirname "$(readlink -f "${BASH_SOURCE[0]}")")/.." && pwd)

# shellcheck disable=SC2034  # The other scripts use it.
game_packages=(g++ cmake ninja-build libsdl2-dev libsdl2-image-dev libsdl2-mixer-dev libsdl2-ttf-dev
  nlohmann-json3-dev libcli11-dev libfmt-dev libutfcpp-dev fonts-inter)

# shellcheck disable=SC2034  # Likewise.
sanitized=(-DMINIPONG_SANITIZE=ON -DCMAKE_CXX_COMPILER=clang++ -DCMAKE_BUILD_TYPE=Debug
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
  CCACHE_BASEDIR=$root CCACHE_NOHASHDIR=1 \
    cmake --build "$folder" --target "$target" --parallel "$(getconf _NPROCESSORS_ONLN)"
}
