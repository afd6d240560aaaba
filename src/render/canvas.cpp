#include "minipong/render/canvas.hpp"

#include "minipong/physics/trig.hpp"

namespace minipong::render {
namespace {

/// Unused sprites are dropped once so many pixels of new ones have been made, if they have gone undrawn
/// for so many frames.
constexpr std::size_t kPixelsPerSweep = 500'000;
constexpr std::uint64_t kIdleFrames = 30;

constexpr std::size_t kMaxTextWidths = 4096;
constexpr double kIconAspect = 1.5;

int rounded(double value) {
    return static_cast<int>(std::floor(value + 0.5));
}

SDL_Rect toPixels(const Rect& rect) {
    const int x = rounded(rect.x);
    const int y = rounded(rect.y);
    return {x, y, rounded(rect.right()) - x, rounded(rect.bottom()) - y};
}

} // namespace

Canvas::Canvas(SDL_Renderer* renderer, const platform::Resources& resources)
    : renderer_(renderer), iconFolder_(resources.icons()), placeFolder_(resources.places()),
      fonts_(resources.fonts()) {
    beginFrame();
}

void Canvas::beginFrame() {
    SDL_Point pixels{};
    SDL_GetRendererOutputSize(renderer_, &pixels.x, &pixels.y);
    const Vec2 size{static_cast<double>(pixels.x), static_cast<double>(pixels.y)};
    if (size != size_) {
        size_ = size;
        forgetAll();
    }
    ++frame_;
    if (pixelsMade_ > kPixelsPerSweep) {
        pixelsMade_ = 0;
        std::erase_if(sprites_,
                      [this](const auto& entry) { return entry.second.lastUsed + kIdleFrames < frame_; });
    }
    if (textWidths_.size() > kMaxTextWidths) {
        textWidths_.clear();
    }
}

void Canvas::forgetAll() {
    sprites_.clear();
}

void Canvas::setLanguage(Language language) {
    language_ = std::move(language);
    forgetAll();
}

Sprite& Canvas::turnedRoughly(Sprite& upright, double degrees, double step) {
    const double rough = step * std::round(physics::wrapped(degrees) / step);
    return rough == 0
               ? upright
               : sprite(SpriteKey("turned", upright.key, rough), [&] { return upright.image.turned(rough); });
}

Sprite& Canvas::text(const std::string& line, Typeface face, Colour colour) {
    return sprite(SpriteKey("text", line, face.weight, face.pixels, colour),
                  [&] { return fonts_.render(line, face, colour); });
}

int Canvas::textWidth(const std::string& line, Typeface face) {
    const auto [width, isNew] = textWidths_.try_emplace(SpriteKey(line, face.weight, face.pixels).bits());
    if (isNew) {
        width->second = fonts_.widthOf(line, face);
    }
    return width->second;
}

Image Canvas::icon(std::string_view name, double height) const {
    return loadSvg(iconFolder_ / (std::string(name) + ".svg"), {height * kIconAspect, height});
}

Sprite Canvas::makeSprite(Image image) {
    // This format has SDL's fastest blending onto a window.
    platform::Texture texture(SDL_CreateTexture(renderer_, SDL_PIXELFORMAT_ARGB8888, SDL_TEXTUREACCESS_STATIC,
                                                image.width(), image.height()));
    // SDL's own conversion takes several times as long.
    converted_.resize(std::max(converted_.size(), image.pixels().size()));
    std::ranges::transform(image.pixels(), converted_.begin(), [](Colour colour) {
        static_assert(std::endian::native == std::endian::little);
        const auto bits = std::bit_cast<Uint32>(colour);
        return (bits & 0xFF00FF00U) | std::rotl(bits & 0x00FF00FFU, 16);
    });
    SDL_UpdateTexture(texture.get(), nullptr, converted_.data(),
                      image.width() * static_cast<int>(sizeof(Uint32)));
    SDL_SetTextureBlendMode(texture.get(), SDL_BLENDMODE_BLEND);
    pixelsMade_ += static_cast<std::size_t>(image.width()) * image.height();
    return {std::move(image), std::move(texture), frame_, nullptr, 0};
}

const Sprite& Canvas::turned(Sprite& sprite, double degrees) {
    if (!sprite.turned || degrees != sprite.turnedBy) {
        sprite.turned = std::make_unique<Sprite>(makeSprite(sprite.image.turned(degrees)));
        sprite.turnedBy = degrees;
    }
    return *sprite.turned;
}

void Canvas::draw(Sprite& sprite, Vec2 centre, double degrees, double opacity) {
    const Sprite& shown = degrees == 0 ? sprite : turned(sprite, degrees);
    const Vec2 topLeft = centre - shown.size() / 2;
    const SDL_Rect target{rounded(topLeft.x), rounded(topLeft.y), shown.image.width(), shown.image.height()};
    SDL_SetTextureAlphaMod(shown.texture.get(), toByte(255 * saturated(opacity)));
    SDL_RenderCopy(renderer_, shown.texture.get(), nullptr, &target);
}

void Canvas::copy(SDL_Texture& texture, const Rect& part, Vec2 topLeft) {
    const SDL_Rect source = toPixels(part);
    const SDL_Rect target{rounded(topLeft.x), rounded(topLeft.y), source.w, source.h};
    SDL_RenderCopy(renderer_, &texture, &source, &target);
}

void Canvas::fill(const Rect& rect, Colour colour) {
    const SDL_Rect pixels = toPixels(rect);
    if (pixels.w > 0 && pixels.h > 0) {
        SDL_SetRenderDrawBlendMode(renderer_, colour.alpha == 255 ? SDL_BLENDMODE_NONE : SDL_BLENDMODE_BLEND);
        SDL_SetRenderDrawColor(renderer_, colour.red, colour.green, colour.blue, colour.alpha);
        SDL_RenderFillRect(renderer_, &pixels);
    }
}

void Canvas::fillQuad(const std::array<Vec2, 4>& corners, Colour colour) {
    constexpr std::array kTriangles{0, 1, 2, 0, 2, 3};
    std::array<SDL_Vertex, 4> vertices{};
    std::ranges::transform(corners, vertices.begin(), [colour](Vec2 corner) {
        return SDL_Vertex{{static_cast<float>(corner.x), static_cast<float>(corner.y)},
                          {colour.red, colour.green, colour.blue, colour.alpha},
                          {}};
    });
    SDL_RenderGeometry(renderer_, nullptr, vertices.data(), vertices.size(), kTriangles.data(),
                       kTriangles.size());
}

void Canvas::line(Vec2 from, Vec2 to, Colour colour) {
    SDL_SetRenderDrawBlendMode(renderer_, SDL_BLENDMODE_BLEND);
    SDL_SetRenderDrawColor(renderer_, colour.red, colour.green, colour.blue, colour.alpha);
    SDL_RenderDrawLine(renderer_, rounded(from.x), rounded(from.y), rounded(to.x), rounded(to.y));
}

void Canvas::clipTo(const std::optional<Rect>& area) {
    clip_ = area;
    const SDL_Rect clip = toPixels(area.value_or(Rect{}));
    SDL_RenderSetClipRect(renderer_, area ? &clip : nullptr);
}

platform::Texture Canvas::makeTarget() {
    // With an odd width, SDL copies from it with memcpy, and not with stores that bypass the cache.
    const int width = rounded(size_.x) | 1;
    return platform::Texture(
        platform::required(SDL_CreateTexture(renderer_, SDL_PIXELFORMAT_RGB888, SDL_TEXTUREACCESS_TARGET,
                                             width, rounded(size_.y)),
                           Phrase("make a texture to draw on")));
}

void Canvas::drawOn(SDL_Texture& target, const Rect& area, const std::function<void()>& drawing) {
    const SDL_Rect clip = toPixels(area);
    SDL_SetRenderTarget(renderer_, &target);
    SDL_RenderSetClipRect(renderer_, &clip);
    drawing();
    SDL_SetRenderTarget(renderer_, nullptr);
}

} // namespace minipong::render
