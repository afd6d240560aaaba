#pragma once

#include "minipong/base/hashing.hpp"
#include "minipong/base/language.hpp"
#include "minipong/platform/folders.hpp"
#include "minipong/render/display_list.hpp"
#include "minipong/render/fonts.hpp"

#include <bit>
#include <functional>
#include <unordered_map>

namespace minipong::render {

/// Tells sprites apart by everything that their pixels depend on.
class SpriteKey {
public:
    template <typename... Parts>
    explicit SpriteKey(const Parts&... parts) {
        (add(parts), ...);
    }

    std::uint64_t bits() const { return bits_; }
    bool operator==(const SpriteKey&) const = default;

private:
    template <typename Scalar>
        requires std::is_integral_v<Scalar> || std::is_enum_v<Scalar>
    void add(Scalar value) {
        bits_ = combine(bits_, static_cast<std::uint64_t>(value));
    }
    void add(double value) { add(std::bit_cast<std::uint64_t>(value)); }
    void add(Colour colour) { add(std::bit_cast<std::uint32_t>(colour)); }
    void add(std::string_view words) { add(std::hash<std::string_view>{}(words)); }
    void add(const SpriteKey& other) { add(other.bits_); }
    void add(Vec2 v) {
        add(v.x);
        add(v.y);
    }

    std::uint64_t bits_ = 0;
};

/// A picture that was painted at the window's real resolution, ready to be copied without scaling or
/// tinting, which is what keeps drawing cheap without a GPU.
struct Sprite {
    Image image;
    Texture texture;
    std::uint64_t lastUsed = 0;
    std::unique_ptr<Sprite> turned; ///< The last turned copy, since all on a field turn alike.
    double turnedBy = 0;
    std::uint64_t key = 0; ///< If the canvas keeps it.

    Vec2 size() const { return image.size(); }
};

/// Draws on a renderer in its own pixels, and keeps the sprites that are in use. A frame is collected, and
/// drawn at its end.
class Canvas {
public:
    Canvas(SDL_Renderer* renderer, const platform::Resources& resources);

    /// Takes on the renderer's present size, and drops sprites that have not been drawn for a while.
    void beginFrame();

    /// Draws the frame, and gives the areas in which it differs from the last.
    std::span<const SDL_Rect> endFrame();

    /// The next frame is drawn whole, for when the window has lost the last.
    void invalidate() { displayList_.invalidate(); }

    /// Drops all sprites, for when the renderer has lost its textures.
    void forgetAll();

    Vec2 size() const { return size_; }
    Fonts& fonts() { return fonts_; }
    const Path& placeFolder() const { return placeFolder_; }

    /// All that is written on the canvas is in this.
    void setLanguage(Language language);
    std::string say(const Text& text) const { return language_.say(text); }

    /// The sprite for `key`, from `paint()` if it is new. It lasts until the end of the frame at least.
    template <typename Painter>
    Sprite& sprite(const SpriteKey& key, Painter paint) {
        auto found = sprites_.find(key.bits());
        if (found == sprites_.end()) {
            found = sprites_.emplace(key.bits(), makeSprite(paint())).first;
            found->second.key = key.bits();
        }
        found->second.lastUsed = frame_;
        return found->second;
    }

    /// A copy of one of those, turned to the nearest multiple of `step` degrees, for things that each have
    /// their own angle.
    Sprite& turnedRoughly(Sprite& upright, double degrees, double step = 2);

    Sprite& text(const std::string& line, Typeface face, Colour colour);
    int textWidth(const std::string& line, Typeface face);

    /// One of the game's icons, as a mask.
    Image icon(std::string_view name, double height) const;
    bool hasIcon(std::string_view name) const;

    Sprite makeSprite(Image image);

    void draw(Sprite& sprite, Vec2 centre, double degrees = 0, double opacity = 1);

    /// Copies a part of a texture to the same size elsewhere.
    void copy(const Texture& texture, const Rect& part, Vec2 topLeft, double opacity = 1);
    void fill(const Rect& rect, Colour colour);
    /// These two have hard edges.
    void fillQuad(const std::array<Vec2, 4>& corners, Colour colour);
    void line(Vec2 from, Vec2 to, Colour colour);

    /// Until the next call, nothing is drawn outside `area`.
    void clipTo(const std::optional<Rect>& area) { clip_ = area; }

    /// Whether `rect` lies wholly within that area, if there is one.
    bool shows(const Rect& rect) const { return !clip_ || clip_->contains(rect); }

    /// An opaque texture of the canvas's size, to draw on with drawOn().
    Texture makeTarget();

    /// Runs `drawing` with its output going to `target`, within `area` only.
    void drawOn(const Texture& target, const Rect& area, const std::function<void()>& drawing);

private:
    const Sprite& turned(Sprite& sprite, double degrees);
    void submit(DrawCommand command);

    SDL_Renderer* renderer_;
    DisplayList displayList_;
    std::optional<SDL_Rect> targetArea_; ///< During drawOn(), which draws at once.
    Path iconFolder_;
    Path placeFolder_;
    Fonts fonts_;
    Language language_;
    Vec2 size_;
    std::optional<Rect> clip_;
    std::uint64_t frame_ = 0;
    std::size_t pixelsMade_ = 0; ///< Since the last sweep.
    std::unordered_map<std::uint64_t, Sprite> sprites_;
    std::unordered_map<std::uint64_t, int> textWidths_;
    std::vector<Uint32> converted_; ///< Room for the pixels of a new sprite.
};

} // namespace minipong::render
