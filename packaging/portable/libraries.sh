# Builds the static libraries of the portable packages from Debian's source packages, with only the parts
# that the game uses. scripts/package sources it.
# shellcheck shell=bash

# Each comes after those that it needs.
libraries=(fmtlib nlohmann-json3 cli11 utfcpp freetype harfbuzz libsdl2 libsdl2-image libsdl2-mixer libsdl2-ttf)

# Pictures and sounds are decoded by the code that SDL_image and SDL_mixer bring along. HarfBuzz does the kerning.
declare -A library_options=(
  [fmtlib]="-DFMT_DOC=OFF -DFMT_TEST=OFF"
  [nlohmann-json3]="-DJSON_BuildTests=OFF"
  [cli11]="-DCLI11_BUILD_DOCS=OFF -DCLI11_BUILD_EXAMPLES=OFF -DCLI11_BUILD_TESTS=OFF"
  [utfcpp]="-DUTF8_TESTS=OFF -DUTF8_SAMPLES=OFF -DUTF8_INSTALL=ON"
  [freetype]="$(echo -DFT_DISABLE_{BROTLI,BZIP2,HARFBUZZ,PNG,ZLIB}=ON)"
  [harfbuzz]="-DHB_HAVE_FREETYPE=ON -DHB_BUILD_SUBSET=OFF -DCMAKE_BUILD_TYPE=MinSizeRel"
  [libsdl2]="$(echo -DSDL_{SHARED,TEST,JACK,KMSDRM,LIBSAMPLERATE,NAS,OSS,SNDIO,VULKAN}=OFF)"
  [libsdl2-image]="$(echo -DSDL2IMAGE_{SAMPLES,VENDORED}=OFF)"
  [libsdl2-mixer]="$(echo -DSDL2MIXER_{SAMPLES,VENDORED,CMD,FLAC,MIDI,MOD,OPUS}=OFF)"
  [libsdl2-ttf]="$(echo -DSDL2TTF_{SAMPLES,VENDORED}=OFF) -DSDL2TTF_HARFBUZZ=ON"
)

# fetch_sources FOLDER: unpacks each library as FOLDER/NAME. apt gets a source list and a state of its own,
# for the system's Debian mirrors, so that the system stays as it is and root is not needed.
fetch_sources() (
  [[ -e $1/complete ]] && return
  rm -rf "$1"
  mkdir -p "$1/apt/lists/partial"
  cd "$1/apt" || return
  # shellcheck disable=SC2016  # apt fills these in.
  apt-get indextargets --format 'deb-src $(REPO_URI) $(RELEASE) $(COMPONENT)' 'Identifier: Packages' \
    'Origin: Debian' | sort -u >sources.list
  if [[ ! -s sources.list ]]; then
    echo "apt knows no Debian mirror. Run this as root first: apt-get update" >&2
    exit 1
  fi
  local library apt=(apt-get -qq -o "Dir::Etc::SourceList=$PWD/sources.list" -o Dir::Etc::SourceParts=-
    -o "Dir::State::Lists=$PWD/lists" -o "Dir::Cache=$PWD")
  "${apt[@]}" update
  "${apt[@]}" source --download-only --only-source "${libraries[@]}"
  for library in "${libraries[@]}"; do
    # apt has checked the files against the signed index.
    dpkg-source --no-check --no-copy --extract "$library"_*.dsc "$1/$library" >/dev/null
  done
  touch "$1/complete"
)

# build_libraries SOURCES PREFIX [CMAKE OPTIONS]: installs into PREFIX each library that is not yet there
# with these options, and its licence into PREFIX/licences.
build_libraries() {
  local sources=$1 prefix=$2 library options
  shift 2
  mkdir -p "$prefix/licences" "$prefix/work"
  for library in "${libraries[@]}"; do
    local work=$prefix/work/$library
    read -ra options <<<"${library_options[$library]}"
    [[ -e $work.options && $(<"$work.options") == "${options[*]}" ]] && continue
    echo "Building $library; the log is $work.log" >&2
    rm -rf "$work"
    {
      # These sources are older than CMake 4 and C23.
      cmake -S "$sources/$library" -B "$work" -G Ninja -DCMAKE_BUILD_TYPE=Release -DBUILD_SHARED_LIBS=OFF \
        -DCMAKE_POLICY_VERSION_MINIMUM=3.10 -DCMAKE_C_STANDARD=17 \
        -DCMAKE_INSTALL_PREFIX="$prefix" -DCMAKE_PREFIX_PATH="$prefix" -DCMAKE_INSTALL_LIBDIR=lib "${options[@]}" "$@"
      cmake --build "$work" --target install --parallel "$(getconf _NPROCESSORS_ONLN)"
    } >"$work.log" 2>&1
    cp "$sources/$library/debian/copyright" "$prefix/licences/$library.txt"
    echo "${options[*]}" >"$work.options"
  done
}
