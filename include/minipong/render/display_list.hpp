#pragma once

#include "minipong/platform/sdl.hpp"
#include "minipong/settings/colour.hpp"

#include <array>
#include <memory>
#include <span>
#include <variant>
#include <vector>

namespace minipong::render {

/// Shared, so that a display list keeps alive what it still has to draw.
using Texture = std::shared_ptr<SDL_Texture>;

/// One thing to draw, in pixels.
struct DrawCommand {
    struct Copy {
        Texture texture;
        SDL_Point shift; ///< From a pixel of the target to its place in the texture.
        std::uint8_t alpha;
    };
    struct Fill {
        settings::Colour colour;
    };
    struct Quad {
        std::array<SDL_FPoint, 4> corners;
        settings::Colour colour;
    };
    struct Line {
        SDL_Point from;
        SDL_Point to;
        settings::Colour colour;
    };

    SDL_Rect bounds; ///< It changes no pixel outside these.
    std::variant<Copy, Fill, Quad, Line> shape;

    /// Draws as much of it as lies in `area`.
    void run(SDL_Renderer& renderer, const SDL_Rect& area) const;
};

/// Collects a frame's commands and compares them with the last frame's, tile by tile. Without a GPU, most
/// of a frame's cost would go into pixels that do not change.
class DisplayList {
public:
    void add(DrawCommand command) { commands_.push_back(std::move(command)); }

    /// Notes that `area` of a texture has been drawn on, which the commands that copy it do not show.
    void repainted(const Texture& texture, const SDL_Rect& area) {
        repainted_.push_back({texture.get(), area});
    }

    /// The next frame is drawn whole: the target may no longer hold the last.
    void invalidate();

    /// Draws what has changed on a target of `size`, and gives those areas, which do not overlap.
    std::span<const SDL_Rect> finish(SDL_Renderer& renderer, SDL_Point size);

private:
    struct Repainted {
        const SDL_Texture* texture;
        SDL_Rect area;
    };

    void hashTiles(SDL_Point tiles);
    void findDamage(SDL_Point size, SDL_Point tiles);

    std::vector<DrawCommand> commands_;
    /// Kept so that no new texture can have the address of one in the last frame.
    std::vector<DrawCommand> lastCommands_;
    std::vector<Repainted> repainted_;
    std::vector<std::uint64_t> hashes_; ///< Of the commands that touch each tile, row by row.
    std::vector<std::uint64_t> lastHashes_;
    std::vector<SDL_Rect> damage_;
    std::uint64_t frame_ = 0;
};

} // namespace minipong::render
