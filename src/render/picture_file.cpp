#include "minipong/base/text.hpp"
#include "minipong/render/image.hpp"
#include "minipong/render/picture_header.hpp"

#include <SDL_image.h>

namespace minipong::render {
namespace {

/// In pixels, for the longer side.
constexpr int kLargestKept = 2048;
constexpr int kSvgSize = 1024;

platform::Surface decoded(SDL_Surface* surface) {
    if (surface == nullptr) {
        throw platform::SystemError(IMG_GetError());
    }
    return platform::Surface(surface);
}

platform::Surface decode(const Path& file) {
    const std::string bytes = readFile(file, kMaxPictureMegabytes).bytes;
    const platform::Handle<SDL_RWops, SDL_RWclose> source(
        SDL_RWFromConstMem(bytes.data(), static_cast<int>(bytes.size())));
    if (const std::optional<PictureHeader> header = readPictureHeader(bytes, file)) {
        if (header->size.x * header->size.y > kMaxPictureMegapixels * 1e6) {
            throw platform::SystemError(
                tr("it has {width} by {height} pixels, and the limit is {limit} million in all",
                   header->size.x, header->size.y, kMaxPictureMegapixels));
        }
        return decoded(header->decode(source.get()));
    }
    if (IMG_isSVG(source.get()) == 0) {
        throw platform::SystemError(tr("it is damaged, or not a picture such as PNG, JPEG or SVG"));
    }
    requireSizeWithin(file, kMaxSvgMegabytes);
    return decoded(IMG_LoadSizedSVG_RW(source.get(), kSvgSize, kSvgSize));
}

/// Every `stride`th pixel each way. Going by rows saves a second copy of the whole picture.
Image thinnedOut(SDL_Surface& surface, int stride) {
    Image result(Vec2{static_cast<double>(surface.w), static_cast<double>(surface.h)} / stride);
    SDL_SetSurfaceBlendMode(&surface, SDL_BLENDMODE_NONE);
    for (int y = 0; y < result.height(); ++y) {
        Image row(Vec2{static_cast<double>(surface.w), 1});
        const SDL_Rect from{0, y * stride, surface.w, 1};
        SDL_BlitSurface(&surface, &from, row.surface().get(), nullptr);
        for (int x = 0; x < result.width(); ++x) {
            result.at(x, y) = row.at(x * stride, 0);
        }
    }
    return result;
}

} // namespace

Image loadPicture(const Path& file) {
    const platform::Surface surface = decode(file);
    return thinnedOut(*surface, 1 + (std::max(surface->w, surface->h) - 1) / kLargestKept);
}

} // namespace minipong::render
