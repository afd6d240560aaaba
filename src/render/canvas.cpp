#include "minipong/render/canvas.hpp"

#include "minipong/physics/trig.hpp"
#include "minipong/platform/gpu.hpp"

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

SDL_Rect boundsOf(std::span<const Vec2> points) {
    Rect bounds = Rect::around(points.front(), {});
    for (const Vec2 point : points) {
        bounds = bounds.united(Rect::around(point, {}));
    }
    return toPixels(bounds.grown(2));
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

std::span<const SDL_Rect> Canvas::endFrame() {
    if (platform::isAccelerated(*renderer_)) {
        invalidate(); // A GPU does not keep the last frame.
    }
    return displayList_.finish(*renderer_, {rounded(size_.x), rounded(size_.y)});
}

void Canvas::forgetAll() {
    invalidate();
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

bool Canvas::hasIcon(std::string_view name) const {
    std::error_code unreadable;
    return exists(iconFolder_ / (std::string(name) + ".svg"), unreadable);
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

void Canvas::submit(DrawCommand command) {
    if (targetArea_) {
        command.run(*renderer_, *targetArea_);
        return;
    }
    const SDL_Rect clip = toPixels(clip_.value_or(Rect::between({}, size_)));
    if (const SDL_Rect whole = command.bounds;
        SDL_IntersectRect(&whole, &clip, &command.bounds) == SDL_TRUE) {
        displayList_.add(std::move(command));
    }
}

void Canvas::draw(Sprite& sprite, Vec2 centre, double degrees, double opacity) {
    const Sprite& shown = degrees == 0 ? sprite : turned(sprite, degrees);
    copy(shown.texture, Rect::between({}, shown.size()), centre - shown.size() / 2, opacity);
}

void Canvas::copy(const Texture& texture, const Rect& part, Vec2 topLeft, double opacity) {
    const SDL_Rect source = toPixels(part);
    const SDL_Rect target{rounded(topLeft.x), rounded(topLeft.y), source.w, source.h};
    submit({target, DrawCommand::Copy{texture,
                                      {source.x - target.x, source.y - target.y},
                                      toByte(255 * saturated(opacity))}});
}

void Canvas::fill(const Rect& rect, Colour colour) {
    submit({toPixels(rect), DrawCommand::Fill{colour}});
}

void Canvas::fillQuad(const std::array<Vec2, 4>& corners, Colour colour) {
    DrawCommand::Quad quad{{}, colour};
    std::ranges::transform(corners, quad.corners.begin(), [](Vec2 corner) {
        return SDL_FPoint{static_cast<float>(corner.x), static_cast<float>(corner.y)};
    });
    submit({boundsOf(corners), quad});
}

void Canvas::line(Vec2 from, Vec2 to, Colour colour) {
    submit({boundsOf(std::array{from, to}),
            DrawCommand::Line{{rounded(from.x), rounded(from.y)}, {rounded(to.x), rounded(to.y)}, colour}});
}

Texture Canvas::makeTarget() {
    // With an odd width, SDL copies from it with memcpy, and not with stores that bypass the cache.
    const int width = rounded(size_.x) | 1;
    return platform::Texture(
        platform::required(SDL_CreateTexture(renderer_, SDL_PIXELFORMAT_RGB888, SDL_TEXTUREACCESS_TARGET,
                                             width, rounded(size_.y)),
                           Phrase("make a texture to draw on")));
}

void Canvas::drawOn(const Texture& target, const Rect& area, const std::function<void()>& drawing) {
    targetArea_ = toPixels(area);
    displayList_.repainted(target, *targetArea_);
    SDL_SetRenderTarget(renderer_, target.get());
    drawing();
    SDL_SetRenderTarget(renderer_, nullptr);
    targetArea_.reset();
}

} // namespace minipong::render
