#include "minipong/render/picture_header.hpp"

#include "minipong/base/strings.hpp"
#include "minipong/platform/sdl.hpp"

#include <SDL_image.h>

#include <algorithm>
#include <array>
#include <charconv>

// Each function reads the size where SDL_image's decoder does, and throws std::out_of_range if the file ends
// first.

namespace minipong::render {
namespace {

using Bytes = std::string_view;

struct Size {
    std::int64_t width = 0;
    std::int64_t height = 0;
};

std::int64_t bigEndian(Bytes bytes, std::size_t at, std::size_t length) {
    std::int64_t value = 0;
    for (std::size_t index = 0; index < length; ++index) {
        value = value << 8 | static_cast<unsigned char>(bytes.at(at + index));
    }
    return value;
}

std::int64_t littleEndian(Bytes bytes, std::size_t at, std::size_t length) {
    std::int64_t value = 0;
    for (std::size_t index = 0; index < length; ++index) {
        value |= bigEndian(bytes, at + index, 1) << (8 * index);
    }
    return value;
}

/// For the formats that have the width and the height side by side in a fixed place.
template <auto Read, std::size_t At, std::size_t Length>
Size sizeAt(Bytes bytes) {
    return {Read(bytes, At, Length), Read(bytes, At + Length, Length)};
}

/// The first two numbers that are not in a comment.
Size sizeInText(Bytes text) {
    const auto takeNumber = [&text] {
        while (!isDigit(text.at(0))) {
            text = text.substr(text.front() == '#' ? text.find_first_of("\r\n") : 1);
        }
        std::int64_t number = 0;
        text.remove_prefix(std::from_chars(text.data(), text.data() + text.size(), number).ptr - text.data());
        return number;
    };
    const std::int64_t width = takeNumber();
    return {width, takeNumber()};
}

Size pngSize(Bytes bytes) {
    // It is the first chunk, except in Apple's variant.
    std::size_t chunk = 8;
    while (bytes.substr(chunk + 4, 4) != "IHDR") {
        chunk += 12 + bigEndian(bytes, chunk, 4);
    }
    return sizeAt<bigEndian, 8, 4>(bytes.substr(chunk));
}

/// In the frame's header. Segments before it may hold a thumbnail, with a header of its own.
Size jpegSize(Bytes bytes) {
    for (std::size_t at = 2;;) {
        at = bytes.find_first_not_of('\xFF', bytes.find('\xFF', at));
        const std::int64_t marker = bigEndian(bytes, at++, 1);
        if ((marker & 0xF0) == 0xC0 && marker != 0xC4 && marker != 0xC8 && marker != 0xCC) {
            return {bigEndian(bytes, at + 5, 2), bigEndian(bytes, at + 3, 2)};
        }
        const bool standsAlone = marker <= 0x01 || (marker >= 0xD0 && marker <= 0xD9);
        at += standsAlone ? 0 : bigEndian(bytes, at, 2);
    }
}

/// That of the first frame, which need not be the size of the whole.
Size gifSize(Bytes bytes) {
    const std::int64_t flags = bigEndian(bytes, 10, 1);
    std::size_t at = 13 + ((flags & 0x80) != 0 ? 6 << (flags & 7) : 0);
    while (bytes.at(at) != ',') {
        if (bytes.at(at++) == '!') {
            ++at;
            while (const std::int64_t blockLength = bigEndian(bytes, at++, 1)) {
                at += blockLength;
            }
        }
    }
    return sizeAt<littleEndian, 5, 2>(bytes.substr(at));
}

/// From the bitmap header that BMP and icons share. A negative height means that the rows run downward.
Size bitmapSize(Bytes header) {
    constexpr int kOldHeaderLength = 12;
    if (littleEndian(header, 0, 4) == kOldHeaderLength) {
        return sizeAt<littleEndian, 4, 2>(header);
    }
    const Size size = sizeAt<littleEndian, 4, 4>(header);
    return {size.width, std::abs(std::int64_t{static_cast<std::int32_t>(size.height)})};
}

/// That of the first icon with the most colours. Its height counts the mask too.
Size iconSize(Bytes bytes) {
    std::int64_t mostColours = 0;
    std::size_t start = 0;
    for (std::size_t index = 0, count = littleEndian(bytes, 4, 2); index < count; ++index) {
        const Bytes entry = bytes.substr(6 + 16 * index);
        const std::int64_t colours = entry.at(2) == 0 ? 256 : littleEndian(entry, 2, 1);
        if (colours > mostColours) {
            mostColours = colours;
            start = littleEndian(entry, 12, 4);
        }
    }
    const Size size = bitmapSize(bytes.substr(start));
    return {size.width, size.height / 2};
}

Size webpSize(Bytes bytes) {
    constexpr std::int64_t kFourteenBits = 0x3FFF;
    if (bytes.at(15) == 'X') {
        const Size lessOne = sizeAt<littleEndian, 24, 3>(bytes);
        return {lessOne.width + 1, lessOne.height + 1};
    }
    if (bytes.at(15) == 'L') {
        const std::int64_t bits = littleEndian(bytes, 21, 4);
        return {(bits & kFourteenBits) + 1, (bits >> 14 & kFourteenBits) + 1};
    }
    const Size withScale = sizeAt<littleEndian, 26, 2>(bytes);
    return {withScale.width & kFourteenBits, withScale.height & kFourteenBits};
}

Size tiffSize(Bytes bytes) {
    constexpr int kWidthTag = 256;
    constexpr int kHeightTag = 257;
    constexpr int kShortType = 3;
    const auto read = bytes.starts_with("II") ? littleEndian : bigEndian;
    const Bytes directory = bytes.substr(read(bytes, 4, 4));
    const auto valueOf = [&](int tag) {
        Bytes entry = directory.substr(2);
        while (read(entry, 0, 2) != tag) {
            entry = entry.substr(12);
        }
        return read(entry, 8, read(entry, 2, 2) == kShortType ? 2 : 4);
    };
    return {valueOf(kWidthTag), valueOf(kHeightTag)};
}

Size pcxSize(Bytes bytes) {
    const auto span = [bytes](std::size_t at) {
        return static_cast<std::int16_t>(littleEndian(bytes, at + 4, 2)) -
               static_cast<std::int16_t>(littleEndian(bytes, at, 2)) + 1;
    };
    return {span(4), span(6)};
}

struct Format {
    int (*matches)(SDL_RWops*);
    SDL_Surface* (*decode)(SDL_RWops*);
    Size (*sizeOf)(Bytes);
};

constexpr Format kTga{nullptr, IMG_LoadTGA_RW, sizeAt<littleEndian, 12, 2>};

constexpr auto kFormats = std::to_array<Format>({
    {IMG_isPNG, IMG_LoadPNG_RW, pngSize},
    {IMG_isJPG, IMG_LoadJPG_RW, jpegSize},
    {IMG_isGIF, IMG_LoadGIF_RW, gifSize},
    {IMG_isBMP, IMG_LoadBMP_RW, [](Bytes bytes) { return bitmapSize(bytes.substr(14)); }},
    {IMG_isICO, IMG_LoadICO_RW, iconSize},
    {IMG_isCUR, IMG_LoadCUR_RW, iconSize},
    {IMG_isWEBP, IMG_LoadWEBP_RW, webpSize},
    {IMG_isTIF, IMG_LoadTIF_RW, tiffSize},
    {IMG_isPCX, IMG_LoadPCX_RW, pcxSize},
    {IMG_isQOI, IMG_LoadQOI_RW, sizeAt<bigEndian, 4, 4>},
    {IMG_isXCF, IMG_LoadXCF_RW, sizeAt<bigEndian, 14, 4>},
    {IMG_isLBM, IMG_LoadLBM_RW,
     [](Bytes bytes) { return sizeAt<bigEndian, 8, 2>(bytes.substr(bytes.find("BMHD"))); }},
    {IMG_isPNM, IMG_LoadPNM_RW, [](Bytes bytes) { return sizeInText(bytes.substr(2)); }},
    {IMG_isXV, IMG_LoadXV_RW,
     [](Bytes bytes) { return sizeInText(bytes.substr(bytes.find("#END_OF_COMMENTS"))); }},
    {IMG_isXPM, IMG_LoadXPM_RW, [](Bytes bytes) { return sizeInText(bytes.substr(bytes.find('"'))); }},
});

const Format* formatOf(Bytes bytes, const Path& file) {
    if (lowerCase(file.extension().string()) == ".tga") {
        return &kTga;
    }
    const platform::Handle<SDL_RWops, SDL_RWclose> source(
        SDL_RWFromConstMem(bytes.data(), static_cast<int>(bytes.size())));
    const auto* found = std::ranges::find_if(
        kFormats, [&](const Format& format) { return source && format.matches(source.get()) != 0; });
    return found == kFormats.end() ? nullptr : found;
}

} // namespace

std::optional<PictureHeader> readPictureHeader(std::string_view bytes, const Path& file) {
    try {
        const Format* format = formatOf(bytes, file);
        const Size size = format != nullptr ? format->sizeOf(bytes) : Size{};
        if (size.width <= 0 || size.height <= 0) {
            return std::nullopt;
        }
        return PictureHeader{{static_cast<double>(size.width), static_cast<double>(size.height)},
                             format->decode};
    } catch (const std::out_of_range&) {
        return std::nullopt;
    }
}

} // namespace minipong::render
