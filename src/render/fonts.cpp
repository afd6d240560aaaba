#include "minipong/render/fonts.hpp"

#include "minipong/base/utf8.hpp"

#include <array>

namespace minipong::render {
namespace {

constexpr std::array kFiles{"Medium.otf", "SemiBold.otf", "Bold.otf", "Black.otf"};

/// Resizing the window asks for ever new sizes; beyond this many, all are closed and opened on demand.
constexpr std::size_t kMaxOpenFaces = 48;

/// Longer lines would not fit a texture.
constexpr int kMaxLinePixels = 8192;

} // namespace

Fonts::Fonts(Path folder) : folder_(std::move(folder)) {
    if (TTF_Init() != 0) {
        platform::throwSdlError(Phrase("start the font library"));
    }
}

Fonts::~Fonts() {
    open_.clear();
    TTF_Quit();
}

Image Fonts::render(const std::string& line, Typeface face, Colour colour) {
    const SDL_Color ink{colour.red, colour.green, colour.blue, colour.alpha};
    const bool fits = widthOf(line, face) <= kMaxLinePixels;
    const platform::Surface surface(fits ? TTF_RenderUTF8_Blended(font(face), printable(line).c_str(), ink)
                                         : nullptr);
    return surface ? Image(*surface) : Image(Vec2{});
}

int Fonts::widthOf(const std::string& line, Typeface face) {
    int width = 0;
    TTF_SizeUTF8(font(face), printable(line).c_str(), &width, nullptr);
    return width;
}

TTF_Font* Fonts::font(Typeface face) {
    if (!open_.contains(face)) {
        if (open_.size() == kMaxOpenFaces) {
            open_.clear();
        }
        const Path file = folder_ / kFiles.at(static_cast<std::size_t>(face.weight));
        TTF_Font* opened = platform::required(TTF_OpenFont(file.string().c_str(), std::max(1, face.pixels)),
                                              Phrase("open the font"));
        TTF_SetFontHinting(opened, TTF_HINTING_LIGHT_SUBPIXEL);
        open_[face].reset(opened);
    }
    return open_[face].get();
}

} // namespace minipong::render
